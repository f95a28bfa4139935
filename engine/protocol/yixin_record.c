#include "engine/protocol/yixin_record.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/protocol/book.h"
#include "engine/protocol/report.h"
#include "engine/protocol/wire.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Yixin's values: an evaluation, and from DISTANT_MATE up a mate, which there has no distance.
enum { MAX_EVALUATION = 6000, DISTANT_MATE = 29500 };

YixinRecord yixin_record(const Finding *own, const Finding *imported) {
    const Finding *shown = finding_choose(own, imported);
    const BrainLine *line = &shown->line;
    YixinRecord record = {
        .label = imported->mark ? imported->mark : YIXIN_UNDECIDED,
        .value = clamp_int(line->score, -MAX_EVALUATION, MAX_EVALUATION),
        .depth = shown->depth,
        .bound = shown == own && own->has_score ? YIXIN_EXACT : imported->bound,
    };
    if (line->proven != PROVEN_NOTHING) {
        record.label = line->proven == PROVEN_LOSS ? 'w' : 'l';
        record.plies = line->plies > 0 ? line->plies + 1 : 0;
        record.value = (line->plies > 0 ? BRAIN_SCORE_WIN - line->plies : DISTANT_MATE) *
                       (line->proven == PROVEN_WIN ? 1 : -1);
    }
    if (record.plies > 0)
        snprintf(record.display, sizeof record.display, "%c%d", record.label, record.plies % 1000);
    else if (record.label != YIXIN_UNDECIDED)
        snprintf(record.display, sizeof record.display, "%c%s", record.label,
                 line->proven ? "*" : "");
    else if (shown->has_score)
        snprintf(record.display, sizeof record.display, "%d%%",
                 clamp_int((int)lround(100 - 100 * line->win_rate), 0, 99));
    return record;
}

Finding yixin_finding(const YixinRecord *record) {
    int label =
        record->label == 'W' || record->label == 'L' ? record->label + 'a' - 'A' : record->label;
    bool is_mate = abs(record->value) >= DISTANT_MATE;
    Finding finding = {0};
    if (label == 'w' || label == 'l' || is_mate) {
        bool wins = label == 'l' || (label != 'w' && record->value > 0);
        bool has_distance = abs(record->value) > DISTANT_MATE && wins == (record->value > 0);
        finding =
            finding_proof(wins ? PROVEN_WIN : PROVEN_LOSS,
                          has_distance ? max_int(BRAIN_SCORE_WIN - abs(record->value), 0) : 0);
    } else if (record->bound > 0) {
        finding = finding_guess(record->value, record->depth);
    }
    finding.bound = record->bound;
    finding.mark = (char)(label > ' ' && label <= '~' && !finding.line.proven ? label : 0);
    return finding;
}

static bool read_path(const ProtocolSession *session, Game *game, Error *error) {
    const Stones *path = &session->block.stones;
    if (!session->block.command) {
        session_game(session, session->mover, game);
        return true;
    }
    game_init(game, session_rule(session), path->width, path->height);
    for (int i = 0; i < path->count; i++)
        if (!game_play(game, path->order[i], error))
            return FAIL(error, "move %d: %s", i + 1, error->text);
    return true;
}

bool yixin_visit(ProtocolSession *session, const char *arguments, bool writes, YixinWork *work,
                 Error *error) {
    YixinVisit visit = {.session = session, .arguments = arguments};
    Db *db = book_get(session);
    report_complaints(session);
    if (!db)
        return FAIL(error, "no database is open");
    if (!read_path(session, &visit.game, error))
        return false;
    visit.database = db_begin(db);
    database_refresh(visit.database);
    visit.is_stored = database_get(visit.database, &visit.game.position, &visit.entry);
    if (writes && database_is_read_only(visit.database))
        database_fail(visit.database, "the database is open for reading only");
    else if (!work(&visit, error))
        database_fail(visit.database, "%s", error->text);
    return db_end(db, error);
}

// The original board draws two characters, and the fork four.
static int pack_tag(const ProtocolSession *session, const char *display) {
    size_t length = strlen(display);
    if (session->is_original && length > 2)
        length = scan_is_digit(display[0]) ? 2 : 1;
    int tag = 0;
    for (size_t i = 0; i < length; i++)
        tag = tag * 256 + display[i];
    return length > 0 ? tag : -1;
}

void yixin_send_moves(YixinVisit *visit) {
    ProtocolSession *session = visit->session;
    const Position *position = &visit->game.position;
    DatabaseEntry child;
    wire_send(session, "MESSAGE DATABASE REFRESH");
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        if (position_at(position, point) != EMPTY)
            continue;
        Position after = *position;
        position_play(&after, point);
        const char *label = entry_label(&visit->entry, point);
        if (!database_get(visit->database, &after, &child) && !label)
            continue;
        YixinRecord record = yixin_record(&child.own, &child.imported);
        point = wire_order(session, point);
        wire_send(session, "MESSAGE DATABASE %d %d %d %d %d %d %d %s", point.x, point.y,
                  pack_tag(session, record.display), record.value, record.depth, record.bound,
                  child.comment[0] != '\0', label ? label : "");
    }
    wire_send(session, "MESSAGE DATABASE DONE");
}
