// A line of a tree, played by the rules of the game and of its opening. The root names the opening
// rule in the property XO. A choice or an offer has a node without a move, whose XO is the action.
#ifndef ENGINE_WEB_COURSE_H
#define ENGINE_WEB_COURSE_H

#include "engine/formats/notation.h"
#include "engine/game/opening.h"
#include "engine/game/tree.h"

#define OPENING_PROPERTY "XO"

enum { ACTION_TEXT_SIZE = 12 };

typedef struct {
    Game game;
    Opening opening; // becomes the free one where the line breaks its rule
} Course;

// The opening rule that the root names.
OpeningRule course_opening_rule(const Tree *tree);

// Before the root, and then from a node's parent to the node.
void course_begin(Course *course, const Tree *tree);
bool course_step(Course *course, const TreeNode *node, Origin origin, Error *error);

// From the root to `node`.
bool course_reach(Course *course, const Tree *tree, const TreeNode *node, Origin origin,
                  Error *error);

bool course_is_opening(const Course *course);

// The colour with which the player who is to act began.
Stone course_due(const Course *course);

// An action is a point with row 1 at the top, "pass", "swap", "stay", "extend" or a number.
bool course_read_action(const char *text, OpeningAction *action, Error *error);
const char *course_write_action(char text[ACTION_TEXT_SIZE], OpeningAction action);

#endif
