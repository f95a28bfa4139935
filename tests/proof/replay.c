#include "tests/proof/replay.h"

#include "engine/proof/format.h"

#include <string.h>

typedef struct {
    const Tree *tree;
    Position position;
    long moves_left;
} Rehearsal;

static bool defences_lose(Rehearsal *replay, const TreeNode *parent);

static const TreeNode *follow_link(const Tree *tree, const TreeNode *node) {
    const char *wanted = tree_get(node, PROOF_SAME_AS);
    for (const TreeNode *other = tree->root; wanted && other; other = tree_next(other))
        if (tree_get(other, PROOF_NUMBER) && strcmp(tree_get(other, PROOF_NUMBER), wanted) == 0)
            return other;
    return node;
}

static bool is_foul(const Position *position, Point move) {
    return position->to_move == BLACK && rules_foul(position, move) != FOUL_NONE;
}

static bool goes_on_to_win(Rehearsal *replay, Point move, const TreeNode *node,
                           bool (*rest)(Rehearsal *, const TreeNode *)) {
    Position *position = &replay->position;
    position_play(position, move);
    bool wins = --replay->moves_left > 0 && rest(replay, node);
    position_set(position, move, EMPTY);
    position->to_move = stone_opponent(position->to_move);
    return wins;
}

static bool attack_wins(Rehearsal *replay, const TreeNode *parent) {
    const Position *position = &replay->position;
    const TreeNode *node = parent ? parent->child : NULL;
    if (!node || position_at(position, node->move) != EMPTY)
        return false;
    return rules_wins(position, node->move, position->to_move, NULL) ||
           (!is_foul(position, node->move) &&
            goes_on_to_win(replay, node->move, follow_link(replay->tree, node), defences_lose));
}

static bool defences_lose(Rehearsal *replay, const TreeNode *parent) {
    const Position *position = &replay->position;
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            Point move = point_at(x, y);
            if (position->stones[y][x] != EMPTY)
                continue;
            const TreeNode *node = tree_find(parent, position->to_move, move);
            node = node ? node : tree_find(parent, position->to_move, POINT_PASS);
            if (rules_wins(position, move, position->to_move, NULL) ||
                (!goes_on_to_win(replay, move, node, attack_wins) && !is_foul(position, move)))
                return false;
        }
    }
    return position_count(position, EMPTY) > 0;
}

ReplayEnd replay_proof(const Tree *tree, const Position *position, Stone winner, long moves) {
    Rehearsal replay = {tree, *position, moves};
    bool wins = (winner == position->to_move ? attack_wins : defences_lose)(&replay, tree->root);
    return replay.moves_left <= 0 ? REPLAY_TOO_LONG : wins ? REPLAY_WINS : REPLAY_FAILS;
}
