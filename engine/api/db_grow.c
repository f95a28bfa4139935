// Drop-out expansion. A line costs a little for each move, and more by as much as the
// move is worse than the best. Each pass searches whatever lies within a budget, and the next has a
// larger one.
#include "engine/api/db_grow.h"

#include "engine/base/numbers.h"
#include "engine/game/canonical.h"
#include "engine/store/backup.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// In points of score. Each better sibling costs too, or a quiet position would have all its moves
// tried.
enum { PLY_COST = 20, RANK_COST = 15, BUDGET_STEP = 10 };

// Shards share the first plies, and divide the positions after them.
enum { SHARED_PLIES = 2, MANY_SHARDS = 16 };

enum { VISITS_KEPT = 1 << 16 };

typedef struct {
    uint64_t hash;
    int cost;
} GrowVisit;

typedef struct {
    Db *db;
    Brain *brain;
    const GrowRequest *request;
    GrowResult *result;
    Error *error;
    Game game;
    int start;
    int budget, next_budget; // the least that would reach something more
    bool is_over, failed;
    GrowVisit *visits; // of this pass, by hash; some are forgotten
} Grower;

typedef struct {
    Point move;
    int score;
} GrowBranch;

// A position's searched moves. Of mirror images only one is a branch, and none that is lost.
typedef struct {
    Finding own;
    int branch_count, known_count;
    GrowBranch branches[MAX_POINTS]; // the best first
    Point known[MAX_POINTS];
} GrowFork;

static void check(Grower *grower, bool succeeded) {
    grower->failed |= !succeeded;
    grower->is_over |= !succeeded;
}

static bool is_first_image(const Position *position, unsigned symmetries, Point move) {
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        Point image = point_transform(move, symmetry, position->width, position->height);
        if (symmetries >> symmetry & 1 && (image.y != move.y ? image.y < move.y : image.x < move.x))
            return false;
    }
    return true;
}

static void list_branches(const Position *position, const Outlook *outlook, GrowFork *fork) {
    unsigned symmetries = 0;
    for (int symmetry = 1; symmetry < symmetry_count(position); symmetry++)
        symmetries |= (unsigned)symmetry_keeps(position, symmetry) << symmetry;
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        if (!move->own.has_score)
            continue;
        fork->known[fork->known_count++] = move->move;
        if (move->own.line.proven || !is_first_image(position, symmetries, move->move))
            continue;
        int at = fork->branch_count++;
        for (; at > 0 && fork->branches[at - 1].score < move->own.line.score; at--)
            fork->branches[at] = fork->branches[at - 1];
        fork->branches[at] = (GrowBranch){move->move, move->own.line.score};
    }
}

// False when there is nothing more to do at this position.
static bool read_fork(Grower *grower, GrowFork *fork) {
    Outlook *outlook = backup_outlook(db_begin(grower->db), &grower->game.position);
    bool is_read = db_end(grower->db, grower->error);
    check(grower, is_read);
    fork->own = is_read ? outlook->own : (Finding){0};
    fork->branch_count = fork->known_count = 0;
    if (is_read)
        list_branches(&grower->game.position, outlook, fork);
    if (is_read && grower->game.move_count == grower->start)
        grower->result->own = fork->own;
    free(outlook);
    grower->is_over |= brain_is_stopped(grower->brain);
    return !grower->is_over && !fork->own.line.proven;
}

// How many of the position and its child by `move` the database lacks.
static int count_missing(Grower *grower, const Point *move) {
    Game *game = &grower->game;
    Finding own;
    Finding imported;
    Database *database = db_begin(grower->db);
    int count = !database_get_findings(database, &game->position, &own, &imported);
    if (move && game_play(game, *move, NULL)) {
        count += game->status == STATUS_PLAYING &&
                 !database_get_findings(database, &game->position, &own, &imported);
        game_undo(game);
    }
    check(grower, db_end(grower->db, grower->error));
    return count;
}

// Searches the position, or with `fork` the moves that it does not know.
static void search(Grower *grower, const GrowFork *fork) {
    const GrowRequest *request = grower->request;
    GrowResult *result = grower->result;
    const Game *game = &grower->game;
    if (request->progress)
        request->progress(result, game, request->context);
    BrainLimits limits = request->limits;
    limits.analyse = true;
    limits.lines = 1;
    DbLesson *lesson = calloc(1, sizeof *lesson);
    if (!lesson) {
        check(grower, FAIL(grower->error, "not enough memory to grow the database"));
        return;
    }
    brain_clear(grower->brain);
    if (fork) {
        limits.exclude = fork->known;
        limits.exclude_count = fork->known_count;
        lesson->scope = DB_NEW_MOVES;
        lesson->is_analysis = true;
        brain_search(grower->brain, &game->position, &limits, &lesson->found);
    } else {
        BrainResult answer;
        check(grower,
              db_think(grower->db, grower->brain, game, &limits, &answer, lesson, grower->error));
    }
    const BrainResult *found = &lesson->found;
    if (found->failed)
        check(grower, FAIL(grower->error, "%s", found->shortage));
    // A search that was cut short would pass for a whole one at the next run.
    grower->is_over |= brain_is_stopped(grower->brain);
    if (!grower->is_over) {
        result->added += count_missing(grower, found->line_count > 0 ? found->lines[0].pv : NULL);
        result->searches++;
        result->longest = max_int(result->longest, game->move_count - grower->start);
        check(grower, db_remember(grower->db, game, lesson, grower->error));
    }
    grower->is_over |= request->positions > 0 && result->added >= request->positions;
    free(lesson);
}

static bool can_afford(Grower *grower, int cost) {
    if (cost > grower->budget)
        grower->next_budget = min_int(grower->next_budget, cost);
    return cost <= grower->budget && !grower->is_over;
}

static int cost_of(const GrowFork *fork, int score, int rank) {
    return PLY_COST + RANK_COST * rank + max_int(fork->branches[0].score - score, 0);
}

// Whether the position is in our shard, and this pass has not reached it as cheaply before.
static bool is_due(Grower *grower, int cost) {
    const GrowRequest *request = grower->request;
    CanonicalKey key;
    canonical_key(&grower->game.position, &key);
    uint64_t hash = canonical_hash(&key);
    int plies = SHARED_PLIES + (request->shard_count > MANY_SHARDS);
    if (request->shard_count > 1 && grower->game.move_count - grower->start == plies &&
        (int)(hash % (uint64_t)request->shard_count) + 1 != request->shard)
        return false;
    GrowVisit *last = &grower->visits[hash % VISITS_KEPT];
    if ((last->hash == hash && last->cost <= cost) || !can_afford(grower, cost))
        return false;
    *last = (GrowVisit){hash, cost};
    return true;
}

// Adds moves for as long as the next may be within the budget. False as for read_fork.
static bool widen(Grower *grower, int cost, GrowFork *fork) {
    if (!read_fork(grower, fork))
        return false;
    if (fork->own.line.length == 0 || !db_has_effort(&fork->own, &grower->request->limits)) {
        search(grower, NULL);
        if (!read_fork(grower, fork))
            return false;
    }
    // The move that fills the board has no position after it, and would be found again and again.
    if (position_count(&grower->game.position, EMPTY) == 1)
        return false;
    for (int known = -1; fork->known_count > known && fork->own.rest >= -BRAIN_SCORE_PROVEN;) {
        if (fork->branch_count > 0 &&
            !can_afford(grower, cost + cost_of(fork, fork->own.rest, fork->branch_count)))
            break;
        known = fork->known_count;
        search(grower, fork->own.line.length > 0 ? fork : NULL);
        if (!read_fork(grower, fork))
            return false;
    }
    return true;
}

static void visit(Grower *grower, int cost) {
    GrowFork *fork = malloc(sizeof *fork);
    if (!fork) {
        check(grower, FAIL(grower->error, "not enough memory to grow the database"));
        return;
    }
    bool is_open = widen(grower, cost, fork);
    for (int i = 0; is_open && i < fork->branch_count; i++) {
        int sum = cost + cost_of(fork, fork->branches[i].score, i);
        if (!game_play(&grower->game, fork->branches[i].move, NULL))
            continue;
        if (grower->game.status == STATUS_PLAYING && is_due(grower, sum))
            visit(grower, sum);
        game_undo(&grower->game);
    }
    free(fork);
}

bool db_grow(Db *db, Brain *brain, const Game *game, const GrowRequest *request, GrowResult *result,
             Error *error) {
    *result = (GrowResult){0};
    if (game->status != STATUS_PLAYING)
        return FAIL(error, "the game is over");
    brain_prepare(brain, game->position.rule);
    Grower grower = {db, brain, request, result, error, *game, .start = game->move_count};
    grower.visits = malloc(VISITS_KEPT * sizeof *grower.visits);
    if (!grower.visits)
        return FAIL(error, "not enough memory to grow the database");
    while (!grower.is_over && !result->is_complete) {
        memset(grower.visits, 0, VISITS_KEPT * sizeof *grower.visits);
        int64_t searches = result->searches;
        grower.next_budget = INT_MAX;
        visit(&grower, 0);
        // New scores may have brought other lines within the budget.
        bool is_idle = result->searches == searches && !grower.is_over;
        if (grower.next_budget < INT_MAX)
            grower.budget = max_int(grower.budget + BUDGET_STEP, is_idle ? grower.next_budget : 0);
        GrowFork fork = {0};
        if (!grower.failed)
            read_fork(&grower, &fork);
        result->is_complete = fork.own.line.proven || (is_idle && grower.next_budget == INT_MAX);
    }
    free(grower.visits);
    return !grower.failed;
}
