// The tree that the page shows, and the place in it.
#ifndef ENGINE_WEB_STUDY_H
#define ENGINE_WEB_STUDY_H

#include "engine/web/course.h"

typedef struct {
    Tree tree;
    // From the root on, as far as it is legal. Stepping back keeps it, so that stepping forward
    // returns the same way.
    TreeNode *line[TREE_MAX_DEPTH + 1];
    int length;
    int depth;     // of the node shown
    Course course; // after that node
    Origin origin;
    int revision; // changes whenever the tree or the line does
} Study;

static inline TreeNode *study_node(const Study *study) {
    return study->line[study->depth];
}

static inline TreeNode *study_end(const Study *study) {
    return study->line[study->length - 1];
}

static inline bool study_follows(const Study *study, const TreeNode *node) {
    return node->depth < study->length && study->line[node->depth] == node;
}

bool study_is_on_main_line(const Study *study);

// Takes the tree over, even on failure, and shows the end of its main line.
bool study_open(Study *study, Tree *tree, Error *error);

// The rest change nothing when they fail, unless memory has run out.

// Off the line, the line changes to the one that goes on from `node` by first children.
bool study_go(Study *study, TreeNode *node, Error *error);

bool study_act(Study *study, OpeningAction action, Error *error);
bool study_set_rule(Study *study, Rule rule, Error *error);
bool study_set_comment(Study *study, const char *text, Error *error);

// Makes the line the main one. The players and the result stay with the game that they belong to.
void study_promote(Study *study);

// Removes the node shown, with all below it.
bool study_remove(Study *study, Error *error);

#endif
