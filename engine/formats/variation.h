// Playing the lines of a game tree by the rules, and between trees and flat records.
#ifndef ENGINE_FORMATS_VARIATION_H
#define ENGINE_FORMATS_VARIATION_H

#include "engine/formats/record.h"
#include "engine/game/tree.h"

// Takes `game` from the position of the node's parent to that of the node; for the root, from the
// empty board. Set-up stones start the game afresh. `origin` is for the error, which names the
// move.
bool variation_step(const TreeNode *node, Origin origin, Game *game, Error *error);

// The game from the root to `end`, with the players and the other facts. Of the options, which may
// be NULL, it heeds the origin and the last move. On failure the record holds the legal part.
bool variation_read(const Tree *tree, const TreeNode *end, const RecordOptions *options,
                    Record *record, Error *error);

// Whether a comment is only what match runners write on each move: "opening move" or "123ms".
bool variation_is_timing(const char *comment);

// Finds the node of each move that variation_read gives for the main line, and returns the last
// node that it reads.
TreeNode *variation_find_moves(const Tree *tree, const RecordOptions *options,
                               TreeNode *nodes[MAX_POINTS]);

// Plays `count` moves from `node` on, `colour` first, along children that have them already and
// else in new ones. Returns the last node.
TreeNode *variation_add(Tree *tree, TreeNode *node, Stone colour, const Point *moves, int count);

// Adds the record's moves below `node` in new nodes, with their times. Returns the last node.
TreeNode *variation_extend(Tree *tree, TreeNode *node, const Record *record);

// Initialises `tree` with the record as its only line, and returns the last node.
TreeNode *variation_plant(Tree *tree, const Record *record);

// Visits every node in pre-order, with its game. Start with `VariationWalk walk = {.tree = tree}`.
typedef struct {
    const Tree *tree;
    Origin origin;
    TreeNode *node;
    Game game;     // after `node`, if that is legal
    bool is_legal; // if not, `error` says why, and the walk leaves out what lies below
    bool skips;    // set it to leave out what lies below `node`
    bool failed;   // the walk ended for want of memory
    Error error;
    Game *forks; // the games to return to
    int fork_count, fork_capacity;
} VariationWalk;

// False at the end. The caller frees the walk, ended or not.
bool variation_walk_next(VariationWalk *walk);
void variation_walk_free(VariationWalk *walk);

#endif
