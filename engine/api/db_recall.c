// What the database can answer, and how it narrows a search.
#include "engine/api/db.h"
#include "engine/base/numbers.h"
#include "engine/game/canonical.h"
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
