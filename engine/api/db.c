#include "engine/api/db.h"

#include "engine/base/numbers.h"
#include "engine/game/canonical.h"
#include "engine/os/thread.h"
#include "engine/store/backup.h"

#include <stdlib.h>
#include <string.h>

// A player spends about this share of the match clock on a move.
enum { MOVES_AHEAD = 20 };

// A search ends a little before its time: this much, and a share of the time.
enum { EARLY_MS = 10, EARLY_SHARE = 8 };

// What the database gives a search to go on.
typedef struct {
    Finding known;          // without a line if there is nothing to compare the search with
    BrainLine longest_loss; // among the excluded moves
    int exclude_count;
    Point exclude[MAX_POINTS];
} Recollection;

Database *db_begin(Db *db) {
    os_monitor_lock(db->monitor);
    database_refresh(db->database);
    return db->database;
}

static bool end(Db *db, bool is_hurried, Error *error) {
    bool committed = is_hurried ? database_commit_quickly(db->database, error)
                                : database_commit(db->database, error);
    os_monitor_unlock(db->monitor);
    return committed;
}

bool db_end(Db *db, Error *error) {
    return end(db, false, error);
}

bool db_has_effort(const Finding *own, const BrainLimits *limits) {
    int64_t time_ms = limits->turn_ms;
    if (limits->left_ms > 0 && (time_ms == 0 || limits->left_ms / MOVES_AHEAD < time_ms))
        time_ms = limits->left_ms / MOVES_AHEAD + 1;
    int lines = max_int(limits->lines, 1);
    int64_t had_ms = (own->time_ms + own->time_ms / EARLY_SHARE) * lines + EARLY_MS;
    return own->depth >= (limits->depth > 0 ? limits->depth : BRAIN_MAX_DEPTH) ||
           (limits->nodes > 0 && own->nodes >= limits->nodes / (uint64_t)lines) ||
           (time_ms > 0 && (had_ms >= time_ms || (!limits->analyse && own->is_book)));
}

static void answer_with(const Finding *finding, BrainResult *result) {
    result->line_count = 1;
    result->lines[0] = finding->line;
    result->depth = max_int(finding->depth, 1);
}

// Adds the best of the other moves that count. False if there are too few.
static bool answer_with_more(const Outlook *outlook, int wanted, BrainResult *result) {
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        if (!backup_counts(&outlook->own, move) || point_equal(move->move, result->lines[0].pv[0]))
            continue;
        int at = result->line_count;
        result->line_count = min_int(at + 1, wanted);
        for (; at > 1 && result->lines[at - 1].score < move->own.line.score; at--)
            if (at < wanted)
                result->lines[at] = result->lines[at - 1];
        if (at < wanted)
            result->lines[at] = move->own.line;
    }
    return result->line_count == wanted;
}

static bool is_deep_enough(const Finding *own, const BrainLimits *limits) {
    return own->line.length > 0 && (own->line.proven || db_has_effort(own, limits));
}

static bool has_mirror_moves(const Position *position) {
    for (int symmetry = 1; symmetry < symmetry_count(position); symmetry++)
        if (symmetry_keeps(position, symmetry))
            return true;
    return false;
}

static bool answer_from_own(const Position *position, const Outlook *outlook,
                            const BrainLimits *limits, BrainResult *result) {
    const Finding *own = &outlook->own;
    if (!is_deep_enough(own, limits) || backup_is_doubtful(own))
        return false;
    answer_with(own, result);
    return limits->lines <= 1 ||
           (own->line_count >= limits->lines && !(limits->unique && has_mirror_moves(position)) &&
            answer_with_more(outlook, limits->lines, result));
}

// The first move that the user has marked so, or NULL.
static const OutlookMove *find_marked(const Outlook *outlook, char mark) {
    for (int i = 0; i < outlook->move_count; i++)
        if (outlook->moves[i].imported.mark == mark)
            return &outlook->moves[i];
    return NULL;
}

// The user's or another program's word picks a book move, but proves nothing.
static bool answer_from_imported(const Outlook *outlook, BrainResult *result) {
    const OutlookMove *forced = find_marked(outlook, '!');
    const Finding *finding = forced ? finding_choose(&forced->own, &forced->imported)
                                    : finding_choose(&outlook->own, &outlook->imported);
    if (!forced && (finding == &outlook->own || finding->line.length == 0 ||
                    finding->line.proven == PROVEN_LOSS))
        return false;
    Finding guess = finding_guess(finding->line.score, finding->depth);
    guess.line.pv[0] = forced ? forced->move : finding->line.pv[0];
    guess.line.length = 1;
    answer_with(&guess, result);
    return true;
}

static void exclude_moves(const Outlook *outlook, DbScope scope, Recollection *recalled) {
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        bool is_lost = move->own.line.proven == PROVEN_LOSS;
        if (is_lost || (scope == DB_NEW_MOVES && backup_counts(&outlook->own, move)) ||
            (scope == DB_SOME_MOVES && move->imported.mark == 'x'))
            recalled->exclude[recalled->exclude_count++] = move->move;
        if (is_lost && move->own.line.plies > recalled->longest_loss.plies)
            recalled->longest_loss = move->own.line;
    }
}

// Says which moves are still to be searched. With none, `result` holds the answer.
static DbScope recall(const Position *position, const Outlook *outlook, const BrainLimits *limits,
                      Recollection *recalled, BrainResult *result) {
    const Finding *own = &outlook->own;
    bool is_player = !limits->analyse && limits->lines <= 1;
    bool has_blocked = is_player && find_marked(outlook, 'x');
    if ((is_player && answer_from_imported(outlook, result)) ||
        (!has_blocked && answer_from_own(position, outlook, limits, result)))
        return DB_NOTHING;
    if (limits->lines > 1)
        return DB_ALL_MOVES;
    // With a finding this deep, the same search would choose the same move, which has turned out
    // worse than it looked.
    DbScope scope = is_deep_enough(own, limits) ? DB_NEW_MOVES : DB_ALL_MOVES;
    if (has_blocked)
        scope = DB_SOME_MOVES;
    else if (scope == DB_NEW_MOVES || !backup_is_doubtful(own))
        recalled->known = *own;
    exclude_moves(outlook, scope, recalled);
    return scope;
}

static void search_rest(Brain *brain, const Position *position, const BrainLimits *limits,
                        const Recollection *recalled, DbLesson *lesson) {
    BrainLimits narrowed = *limits;
    BrainResult *found = &lesson->found;
    if (recalled->exclude_count > 0) {
        narrowed.exclude = recalled->exclude;
        narrowed.exclude_count = recalled->exclude_count;
    }
    brain_search(brain, position, &narrowed, found);
    if (found->line_count == 0 && recalled->exclude_count > 0 && lesson->scope != DB_NEW_MOVES)
        brain_search(brain, position, limits, found);
    if (lesson->scope == DB_ALL_MOVES && found->line_count > 0 &&
        found->lines[0].proven == PROVEN_LOSS &&
        recalled->longest_loss.plies > found->lines[0].plies)
        found->lines[0] = recalled->longest_loss;
}

static bool knew_better(const Finding *known, const DbLesson *lesson) {
    const BrainResult *found = &lesson->found;
    if (known->line.length == 0 || found->failed)
        return false;
    if (lesson->scope == DB_NEW_MOVES)
        return found->line_count == 0 || known->line.score >= found->lines[0].score;
    return !found->lines[0].proven && known->depth > found->depth;
}

bool db_think(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
              BrainResult *result, DbLesson *lesson, Error *error) {
    lesson->is_analysis = limits->analyse;
    lesson->scope = db ? DB_SOME_MOVES : DB_NOTHING;
    lesson->from_db = false;
    Recollection recalled = {0};
    bool read = true;
    if (db && limits->only_count == 0 && limits->exclude_count == 0) {
        memset(result, 0, offsetof(BrainResult, lines));
        result->failed = false;
        Outlook *outlook = backup_outlook(db_begin(db), &game->position);
        read = db_end(db, error);
        lesson->scope =
            read ? recall(&game->position, outlook, limits, &recalled, result) : DB_NOTHING;
        lesson->from_db = read && lesson->scope == DB_NOTHING;
        free(outlook);
    }
    if (lesson->from_db) {
        if (limits->progress)
            limits->progress(result, limits->context);
        return true;
    }
    const BrainResult *found = &lesson->found;
    search_rest(brain, &game->position, limits, &recalled, lesson);
    memcpy(result, found,
           offsetof(BrainResult, lines) + (size_t)found->line_count * sizeof(BrainLine));
    result->failed = found->failed;
    lesson->from_db = knew_better(&recalled.known, lesson);
    if (lesson->from_db)
        answer_with(&recalled.known, result);
    return read;
}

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
    return end(db, !lesson->is_analysis, error);
}

static bool search(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                   BrainResult *result, bool *from_db, Error *error) {
    DbLesson lesson;
    bool read = db_think(db, brain, game, limits, result, &lesson, error);
    *from_db = lesson.from_db;
    return read && db_remember(db, game, &lesson, error);
}

static bool replays(const Position *position, Proven proven, const Point *line, int length) {
    Game game;
    game_init_from(&game, position);
    for (int i = 0; i < length; i++)
        if (!game_play(&game, line[i], NULL))
            return false;
    bool black_wins = (proven == PROVEN_WIN) == (position->to_move == BLACK);
    return proven && length > 0 &&
           game.status == (black_wins ? STATUS_BLACK_WON : STATUS_WHITE_WON);
}

bool db_add_proof(Db *db, const Game *game, const BrainProof *proof, Error *error) {
    const Position *position = &game->position;
    if (!can_learn(db, position) || !replays(position, proof->proven, proof->line, proof->length))
        return true;
    Finding own = finding_proof(proof->proven, proof->length);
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

static bool solve(Db *db, Brain *brain, const Game *game, const BrainLimits *limits,
                  BrainProof *proof, bool *from_db, Error *error) {
    Outlook *outlook = backup_outlook(db_begin(db), &game->position);
    bool read = db_end(db, error);
    BrainLine line = read ? outlook->own.line : (BrainLine){0};
    free(outlook);
    *from_db = replays(&game->position, line.proven, line.pv, line.length);
    if (!*from_db) {
        brain_solve(brain, &game->position, limits, proof);
        return read && db_add_proof(db, game, proof, error);
    }
    *proof = (BrainProof){.proven = line.proven, .length = line.length};
    memcpy(proof->line, line.pv, (size_t)line.length * sizeof *line.pv);
    return true;
}

Db *db_open(const char *path, bool read_only, Error *error) {
    Db *db = malloc(sizeof *db);
    if (db)
        *db = (Db){.search = search, .solve = solve, .monitor = os_monitor_create()};
    if (db && db->monitor)
        db->database = database_open(path, read_only, error);
    else
        error_set(error, "not enough memory for the database %s", path);
    if (db && db->database)
        return db;
    db_close(db);
    return NULL;
}

void db_close(Db *db) {
    if (!db)
        return;
    database_close(db->database);
    if (db->monitor)
        os_monitor_destroy(db->monitor);
    free(db);
}

const char *db_note(const Db *db) {
    return db ? database_note(db->database) : NULL;
}
