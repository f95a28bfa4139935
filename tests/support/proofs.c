#include "tests/support/proofs.h"

#include "engine/game/game.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

#include <stdlib.h>

static bool is_foul(const Position *position, Point move) {
    return position->to_move == BLACK && rules_foul(position, move) != FOUL_NONE;
}

static bool makes_five(const Position *position, Point move) {
    return position_at(position, move) == EMPTY &&
           rules_wins(position, move, position->to_move, NULL);
}

static void take_back(Position *position, Point move) {
    position_set(position, move, EMPTY);
    position->to_move = stone_opponent(position->to_move);
}

static int list_empty(const Position *position, Point *points) {
    int count = 0;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position->stones[y][x] == EMPTY)
                points[count++] = point_at(x, y);
    return count;
}

static bool side_wins(Prover *prover, Position *position, int plies) {
    if (plies < 1)
        return false;
    if (makes_five(position, prover->five))
        return true;
    Point moves[MAX_POINTS];
    for (int i = list_empty(position, moves) - 1; i >= 0; i--) {
        if (makes_five(position, moves[i])) {
            prover->five = moves[i];
            return true;
        }
    }
    int count = plies > 1 ? prover->advise(position, plies, moves, prover->context) : 0;
    for (int i = 0; i < count; i++)
        if (proof_move_wins(prover, position, moves[i], plies))
            return true;
    return false;
}

bool proof_move_loses(Prover *prover, Position *position, Point move, int plies) {
    if (plies < 1 || makes_five(position, move))
        return false;
    position_play(position, move);
    bool loses = side_wins(prover, position, plies - 1);
    take_back(position, move);
    return loses || is_foul(position, move);
}

bool proof_move_wins(Prover *prover, Position *position, Point move, int plies) {
    if (plies < 1 || position_at(position, move) != EMPTY || is_foul(position, move))
        return false;
    if (makes_five(position, move))
        return true;
    position_play(position, move);
    Point replies[MAX_POINTS];
    int count = list_empty(position, replies);
    bool wins = count > 0;
    for (int i = 0; i < count && wins; i++)
        wins = proof_move_loses(prover, position, replies[i], plies - 1);
    take_back(position, move);
    return wins;
}

// Results are kept as SOONEST - plies for a win and the negative for a loss, so that more is
// better.
enum { SOONEST = 50, STORED_OFFSET = 2 * SOONEST };

typedef struct {
    Position position;
    int count;
    Point points[MAX_POINTS];
    int weights[EXHAUSTIVE_POINTS]; // a state is a number in base three, with a digit for each
                                    // point
    uint8_t *results;               // by state; 0 while unknown
} Tree;

static int best_result(Tree *tree, int state);

static int move_result(Tree *tree, int state, int i) {
    Position *position = &tree->position;
    Point move = tree->points[i];
    if (makes_five(position, move))
        return SOONEST - 1;
    if (is_foul(position, move))
        return 1 - SOONEST;
    state += tree->weights[i] * (1 + (int)position->to_move);
    position_play(position, move);
    int result = -best_result(tree, state);
    take_back(position, move);
    return result - (result > 0) + (result < 0);
}

static int best_result(Tree *tree, int state) {
    if (tree->results[state])
        return tree->results[state] - STORED_OFFSET;
    int best = -SOONEST;
    for (int i = 0; i < tree->count; i++)
        if (makes_five(&tree->position, tree->points[i]))
            best = SOONEST - 1;
    for (int i = 0; i < tree->count && best < SOONEST - 1; i++) {
        if (position_at(&tree->position, tree->points[i]) == EMPTY) {
            int result = move_result(tree, state, i);
            best = result > best ? result : best;
        }
    }
    best = best == -SOONEST ? 0 : best;
    tree->results[state] = (uint8_t)(best + STORED_OFFSET);
    return best;
}

int proof_exhaustive(const Position *position, const Point *first) {
    Tree tree = {.position = *position};
    tree.count = list_empty(position, tree.points);
    CHECK(tree.count <= EXHAUSTIVE_POINTS && (!first || position_at(position, *first) == EMPTY));
    int states = 1;
    int first_index = 0;
    for (int i = 0; i < tree.count; i++, states *= 3) {
        tree.weights[i] = states;
        if (first && point_equal(*first, tree.points[i]))
            first_index = i;
    }
    tree.results = calloc((size_t)states, 1);
    CHECK(tree.results);
    int result = first ? move_result(&tree, 0, first_index) : best_result(&tree, 0);
    free(tree.results);
    return result > 0 ? SOONEST - result : result < 0 ? -SOONEST - result : 0;
}

Stone proof_replay(const Position *position, const Point *line, int length) {
    Game game;
    game_init_from(&game, position);
    for (int i = 0; i < length; i++)
        CHECK_THAT(game_play(&game, line[i], NULL), "move %d of the line cannot be played in %s",
                   i + 1, sample_text(position));
    return game.status == STATUS_BLACK_WON   ? BLACK
           : game.status == STATUS_WHITE_WON ? WHITE
                                             : EMPTY;
}
