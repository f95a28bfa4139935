// What a search or a proof adds to the database.
#include "engine/api/db.h"
#include "engine/base/numbers.h"
#include "engine/store/backup.h"

#include <string.h>

// What a line says of the position after its first move.
static Finding lower(const BrainLine *line, int depth) {
    Finding child = finding_guess(-line->score, depth - 1);
    if (line->proven)
        finding_set_score(&child, -finding_proof(line->proven, line->plies - 1).line.score);
    child.rest = child.line.score;
    child.line.length = line->length - 1;
    child.line_count = child.line.length > 0;
    memcpy(child.line.pv, line->pv + 1, (size_t)child.line.length * sizeof *line->pv);
    return child;
}

// Stores the positions after the first `count` moves of the line.
static void learn_line(Database *database, const Position *position, const BrainLine *line,
                       int depth, int count) {
    Game game;
    game_init_from(&game, position);
    Finding finding = {.line = *line, .depth = depth};
    for (; count > 0 && finding.line.length > 0; count--) {
        if (!game_play(&game, finding.line.pv[0], NULL) || game.status != STATUS_PLAYING)
            return;
        finding = lower(&finding.line, finding.depth);
        backup_add(database, &game.position, &finding);
    }
}

static void learn_position(Database *database, const Position *position, const DbLesson *lesson) {
    const BrainResult *found = &lesson->found;
    Finding own = {.has_score = true,
                   .line = found->lines[0],
                   .depth = found->depth,
                   .nodes = found->nodes / (uint64_t)found->line_count,
                   .time_ms = found->time_us / 1000 / found->line_count,
                   .line_count = found->line_count,
                   .rest = found->lines[found->line_count - 1].score,
                   .is_book = lesson->is_analysis};
    backup_add(database, position, &own);
}

// The best of the moves that had no child yet bounds all the others.
static void learn_rest(Database *database, const Position *position, const BrainResult *found) {
    Finding own;
    Finding imported;
    database_get_findings(database, position, &own, &imported);
    if (!own.has_score || own.line.proven)
        return;
    const BrainLine *line = &found->lines[0];
    own.rest = found->line_count > 0 ? line->score : -BRAIN_SCORE_WIN;
    if (found->line_count > 0 && !line->proven && line->score > own.line.score)
        own.line = *line;
    database_put_own(database, position, &own);
    backup_settle(database, position);
}

static bool can_learn(const Db *db, const Position *position) {
    return db && !database_is_read_only(db->database) &&
           rules_status(position, NULL) == STATUS_PLAYING;
}

bool db_remember(Db *db, const Game *game, const DbLesson *lesson, Error *error) {
    const Position *position = &game->position;
    const BrainResult *found = &lesson->found;
    if (lesson->scope == DB_NOTHING || found->failed || !can_learn(db, position))
        return true;
    Database *database = db_begin(db);
    if (lesson->scope == DB_ALL_MOVES && found->line_count > 0)
        learn_position(database, position, lesson);
    else if (lesson->scope == DB_NEW_MOVES)
        learn_rest(database, position, found);
    for (int i = 0; i < found->line_count; i++)
        learn_line(database, position, &found->lines[i], found->depth, 1);
    backup_along(database, game);
    return (lesson->is_analysis ? db_end : db_end_quickly)(db, error);
}

bool db_replays(const Position *position, Proven proven, const Point *line, int length) {
    Game game;
    game_init_from(&game, position);
    for (int i = 0; i < length; i++)
        if (!game_play(&game, line[i], NULL))
            return false;
    bool black_wins = (proven == PROVEN_WIN) == (position->to_move == BLACK);
    return proven && length > 0 &&
           game.status == (black_wins ? STATUS_BLACK_WON : STATUS_WHITE_WON);
}

bool db_add_proof(Db *db, const Game *game, const BrainProof *proof, int plies, Error *error) {
    const Position *position = &game->position;
    if (!can_learn(db, position) ||
        !db_replays(position, proof->proven, proof->line, proof->length))
        return true;
    Finding own = finding_proof(proof->proven, max_int(plies, proof->length));
    own.line_count = 1;
    own.line.length = min_int(proof->length, BRAIN_MAX_PV);
    memcpy(own.line.pv, proof->line, (size_t)own.line.length * sizeof *proof->line);
    Database *database = db_begin(db);
    backup_add(database, position, &own);
    // A player has to find the win again after each reply, so the whole line is kept.
    learn_line(database, position, &own.line, 0, own.line.length);
    backup_along(database, game);
    return db_end(db, error);
}
