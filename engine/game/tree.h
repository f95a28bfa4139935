// A game with its variations, comments, labels, marks and set-up stones. It follows SGF's model: a
// node holds at most one move, and everything else as properties under SGF's names, so that those
// of other programs are kept. The tree judges no move; engine/formats/variation.h does.
#ifndef ENGINE_GAME_TREE_H
#define ENGINE_GAME_TREE_H

#include "engine/game/game.h"

#include <stddef.h>

enum { TREE_MAX_NODES = 20000000, TREE_MAX_DEPTH = 10000, TREE_MAX_NAMES = 200 }; // names a node

// One value. A property with several, as in AB[aa][bb], has an entry for each, side by side.
typedef struct TreeProperty {
    struct TreeProperty *next;
    struct TreeProperty *last; // in the first entry of a name: the last of that name
    const char *name;
    const char *value; // UTF-8, unescaped, with LF between lines
} TreeProperty;

typedef struct TreeNode {
    struct TreeNode *parent, *sibling;
    struct TreeNode *child, *last_child; // the first child goes on with the main line
    TreeProperty *properties;
    Stone colour; // of the move; EMPTY in a node without one, as the root always is
    Point move;   // may be POINT_PASS
    int depth;    // in nodes, from 0 at the root
    int line;     // of the file that it was read from, or 0
} TreeNode;

typedef struct TreeBlock TreeBlock;

// The tree owns its nodes and texts, which stay in place until tree_free, even if removed. It may
// be moved by assignment. When memory runs out or a limit is passed, `failed` is set and the call
// returns NULL; calls that add to a NULL node do nothing, so a builder checks once, at the end.
typedef struct {
    TreeNode *root;
    Rule rule;
    bool rule_is_default; // nobody stated it, so it is not written into a file
    int width, height;
    int node_count; // removed ones included
    bool failed;
    const char *failure;
    TreeBlock *blocks;
} Tree;

// A tree of only a root. Freeing one that is all zeros, or freed already, is fine.
void tree_init(Tree *tree, Rule rule, int width, int height);
void tree_free(Tree *tree);

// Initialises `copy` with the way from the root to `end`, and all the properties on it.
void tree_copy_line(Tree *copy, const Tree *tree, const TreeNode *end);

// False, with the cause, if `failed` is set.
bool tree_check(const Tree *tree, Error *error);

// Adds a last child. With `colour` EMPTY it holds no move.
TreeNode *tree_add(Tree *tree, TreeNode *parent, Stone colour, Point move);

// The first child with this move, or NULL; and that child, added if need be.
TreeNode *tree_find(const TreeNode *parent, Stone colour, Point move);
TreeNode *tree_find_or_add(Tree *tree, TreeNode *parent, Stone colour, Point move);

// Takes a node other than the root out, with all below it.
void tree_remove(TreeNode *node);

// How many nodes hold a move, and whether any has a second child.
int tree_count_moves(const Tree *tree);
bool tree_has_variations(const Tree *tree);

// Makes the way from the root to `node` the main line.
void tree_promote(TreeNode *node);

// The node after `node` in pre-order, and the one after all that lies below it. NULL at the end.
TreeNode *tree_next(const TreeNode *node);
TreeNode *tree_skip(const TreeNode *node);

// Where the first child at every fork leads. From the root, that is the end of the main line; and
// tree_leaf(tree_skip(leaf)) is the next leaf. NULL gives NULL.
TreeNode *tree_leaf(const TreeNode *node);

// A property's first value, or NULL. The comment is "C".
const char *tree_get(const TreeNode *node, const char *name);

// A property's first entry, and the one after an entry; NULL when it has no more.
TreeProperty *tree_first_value(const TreeNode *node, const char *name);
TreeProperty *tree_next_value(const TreeProperty *entry);

// tree_append adds one more value. tree_set replaces all values, and with NULL removes them.
void tree_append(Tree *tree, TreeNode *node, const char *name, const char *value);
void tree_set(Tree *tree, TreeNode *node, const char *name, const char *value);

// Adds a paragraph to the comment.
void tree_add_comment(Tree *tree, TreeNode *node, const char *text);

// Adds a point to a list: a mark ("MA", "TR", "CR", "SQ") or a set-up stone ("AB", "AW", "AE").
void tree_append_point(Tree *tree, TreeNode *node, const char *name, Point point);

// Whether such a list holds the point.
bool tree_has_point(const TreeNode *node, const char *name, Point point);

// The text shown on a point in the node's position, or NULL. Setting NULL or "" removes it.
const char *tree_label(const TreeNode *node, Point point);
void tree_set_label(Tree *tree, TreeNode *node, Point point, const char *text);

// Sets up the stones of `position`, and its side to move, on an empty board.
void tree_set_up(Tree *tree, TreeNode *node, const Position *position);

// Reads the two letters at the start of a value: "hh" is 7,7. A label is "hh:text".
bool tree_read_point(const char *value, Point *point);

// Reads a value of a list, which is a point or the corners of a rectangle: "aa:cc".
bool tree_read_rectangle(const char *value, Point *from, Point *to);

// Turns or mirrors the moves and the points of all known properties, as point_transform does.
void tree_transform(Tree *tree, int symmetry);

#endif
