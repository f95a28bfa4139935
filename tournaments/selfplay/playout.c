#include "tournaments/selfplay/playout.h"

#include "engine/api/opening_random.h"
#include "engine/base/numbers.h"

#include <stdlib.h>

// A proof this short is left unplayed: the search finds such wins without the network.
enum { SHORT_PROOF_PLIES = 7 };

enum { MOST_MOVES = 250 };

// A dead draw teaches little. All games but one in PATIENT_ODDS stop once so many searches in a row
// have scored about zero, this late.
enum { DULL_SEARCHES = 3, DULL_SCORE = 20, DULL_FROM_MOVE = 40, PATIENT_ODDS = 16 };

enum { STRAY_ODDS = 25, STRAY_REACH = 2 };

// Each move of a branch is one of the few that look best at a glance.
enum { BRANCH_WIDTH = 4 };

bool playout_search(Brain *brain, const Position *position, BrainLimits limits, BrainResult *result,
                    Error *error) {
    brain_search(brain, position, &limits, result);
    return !result->shortage || FAIL(error, "out of memory");
}

bool playout_duel(Brain *const players[2], int nodes, const Game *opening, double *black_points,
                  Error *error) {
    Game game = *opening;
    brain_clear(players[BLACK]);
    brain_clear(players[WHITE]);
    *black_points = 0.5;
    while (game.status == STATUS_PLAYING && game.move_count < opening->move_count + MOST_MOVES) {
        Stone mover = game.position.to_move;
        BrainResult result;
        if (!playout_search(players[mover], &game.position, (BrainLimits){.nodes = (uint64_t)nodes},
                            &result, error))
            return false;
        // Every five and every forced foul is proven before it is played.
        if (result.lines[0].proven != PROVEN_NOTHING) {
            *black_points = (result.lines[0].proven == PROVEN_WIN) == (mover == BLACK);
            break;
        }
        game_play(&game, result.lines[0].pv[0], NULL);
    }
    return true;
}

// A forced move is made at the first depth, whose score teaches nothing.
static bool is_label(const BrainResult *result) {
    return result->line_count > 0 && (result->lines[0].proven || result->depth > 1);
}

// Adds a branch that avoids the `best` move, unless the game has no open side lines here.
static bool add_branch(Brain *brain, Position position, Point best, Random *random,
                       PlayedGame *game, Error *error) {
    Branch branch = {.turn = game->turn_count};
    int length = max_int(random_below(random, MAX_BRANCH_MOVES + 1), 1);
    BrainResult result;
    while (branch.length < length) {
        BrainLimits limits = {.depth = 1,
                              .lines = BRANCH_WIDTH,
                              .exclude = &best,
                              .exclude_count = branch.length == 0};
        if (!playout_search(brain, &position, limits, &result, error))
            return false;
        int open = 0;
        while (open < result.line_count && result.lines[open].proven == PROVEN_NOTHING)
            open++;
        if (open == 0)
            break;
        branch.moves[branch.length] = result.lines[random_below(random, open)].pv[0];
        position_play(&position, branch.moves[branch.length++]);
    }
    if (branch.length == 0)
        return true;
    if (!playout_search(brain, &position, (BrainLimits){.nodes = game->provenance.nodes}, &result,
                        error))
        return false;
    if (is_label(&result)) {
        branch.best = result.lines[0].pv[0];
        branch.score = result.lines[0].score;
        game->branches[game->branch_count++] = branch;
    }
    return true;
}

// Positions a move apart teach much the same, so the next search comes further down the best line.
static void follow_line(const BrainLine *line, Game *referee, PlayedGame *game) {
    for (int i = 1; i < line->length && i <= game->provenance.follow; i++)
        if (game_play(referee, line->pv[i], NULL))
            game->turns[game->turn_count++] =
                (PlayedMove){.played = line->pv[i], .best = line->pv[i]};
}

static void record_opening(const Game *opening, PlayedGame *game) {
    game->rule = opening->start.rule;
    game->width = opening->start.width;
    game->height = opening->start.height;
    game->turn_count = opening->move_count;
    game->branch_count = 0;
    for (int i = 0; i < opening->move_count; i++)
        game->turns[i] = (PlayedMove){.played = opening->moves[i], .best = opening->moves[i]};
}

bool playout_record(Brain *brain, const Game *opening, Random *random, PlayedGame *game,
                    Error *error) {
    Game referee = *opening;
    record_opening(opening, game);
    brain_clear(brain);
    int end = game->turn_count + MOST_MOVES;
    int patience = random_below(random, PATIENT_ODDS) ? DULL_SEARCHES : MOST_MOVES;
    for (int dull = 0;
         referee.status == STATUS_PLAYING && game->turn_count < end && dull < patience;) {
        BrainResult result;
        if (!playout_search(brain, &referee.position,
                            (BrainLimits){.nodes = game->provenance.nodes}, &result, error))
            return false;
        const BrainLine *line = &result.lines[0];
        PlayedMove turn = {line->pv[0], is_label(&result), line->pv[0], line->score};
        bool open = turn.searched && !line->proven;
        if (open)
            dull =
                game->turn_count >= DULL_FROM_MOVE && abs(turn.score) <= DULL_SCORE ? dull + 1 : 0;
        if (open && random_below(random, 100) < game->provenance.branch_percent &&
            !add_branch(brain, referee.position, turn.best, random, game, error))
            return false;
        bool strays = open && random_below(random, STRAY_ODDS) == 0;
        if (!strays ||
            !opening_scatter(&referee, turn.best, STRAY_REACH, referee.move_count + 1, random))
            game_play(&referee, turn.best, NULL);
        turn.played = referee.moves[game->turn_count];
        game->turns[game->turn_count++] = turn;
        if (line->proven && line->plies <= SHORT_PROOF_PLIES)
            break;
        if (point_equal(turn.played, turn.best))
            follow_line(line, &referee, game);
    }
    game->status = referee.status;
    return true;
}
