#include "engine/web/study.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"

// What the root says of the game that was played, and that holds for no other line.
static const char *const GAME_FACTS[] = {"PB", "PW", "BR", "WR", "RE", "TE"};
enum { FIRST_OF_RESULT = 4 };

// Takes the line through `node` to a leaf, and cuts it off before any fault.
static void lay_line(Study *study, TreeNode *node) {
    int count = 0;
    for (node = tree_leaf(node); node; node = node->parent, count++)
        study->line[node->depth] = node;
    Course course;
    course_begin(&course, &study->tree);
    study->length = 0;
    while (study->length < count &&
           course_step(&course, study->line[study->length], study->origin, NULL))
        study->length++;
    study->revision++;
}

bool study_is_on_main_line(const Study *study) {
    for (int i = 1; i < study->length; i++)
        if (study->line[i] != study->line[i - 1]->child)
            return false;
    return true;
}

bool study_go(Study *study, TreeNode *node, Error *error) {
    Course course;
    if (!course_reach(&course, &study->tree, node, study->origin, error))
        return false;
    if (!study_follows(study, node))
        lay_line(study, node);
    study->depth = node->depth;
    study->course = course;
    return true;
}

bool study_open(Study *study, Tree *tree, Error *error) {
    Course course;
    if (!tree_check(tree, error) ||
        !course_reach(&course, tree, tree->root, study->origin, error)) {
        tree_free(tree);
        return false;
    }
    tree_free(&study->tree);
    study->tree = *tree;
    study->tree.rule_is_default = false; // the page shows the rule, so a saved file states it
    lay_line(study, study->tree.root);
    return study_go(study, study_end(study), error);
}

// A node with no more than remarks leaves the position as it was.
static bool is_remark(const TreeNode *node) {
    static const char *const changes[] = {"AB", "AW", "AE", "XD", "PL", OPENING_PROPERTY};
    for (int i = 0; i < COUNT(changes); i++)
        if (tree_get(node, changes[i]))
            return false;
    return node->colour == EMPTY;
}

static TreeNode *find_move(const TreeNode *node, Stone colour, Point move) {
    for (; node; node = node->child && is_remark(node->child) ? node->child : NULL) {
        TreeNode *found = tree_find(node, colour, move);
        if (found)
            return found;
    }
    return NULL;
}

// A file may end its game with a word, as in W[tt], which a move after it would make a pass.
static TreeNode *before_last_word(TreeNode *node) {
    for (TreeNode *earlier = node; earlier->parent && is_remark(earlier); earlier = earlier->parent)
        if (tree_get(earlier, "B") || tree_get(earlier, "W"))
            return earlier->parent;
    return node;
}

static TreeNode *add_move(Study *study, Point move) {
    Tree *tree = &study->tree;
    TreeNode *node = before_last_word(study_node(study));
    Stone colour = study->course.game.position.to_move;
    TreeNode *found = find_move(node, colour, move);
    if (found)
        return found;
    // A game that was resigned ends here, and what follows is a variation like any other.
    if (tree_get(tree->root, "RE") && node->parent && node == tree_leaf(tree->root))
        tree_add(tree, node, EMPTY, POINT_PASS);
    return tree_add(tree, node, colour, move);
}

static TreeNode *add_choice(Study *study, OpeningAction action) {
    char buffer[ACTION_TEXT_SIZE];
    const char *text = course_write_action(buffer, action);
    for (TreeNode *child = study_node(study)->child; child; child = child->sibling) {
        const char *other = tree_get(child, OPENING_PROPERTY);
        if (other && scan_equal(other, text))
            return child;
    }
    TreeNode *node = tree_add(&study->tree, study_node(study), EMPTY, POINT_PASS);
    tree_set(&study->tree, node, OPENING_PROPERTY, text);
    return node;
}

bool study_act(Study *study, OpeningAction action, Error *error) {
    Course trial = study->course;
    bool is_point = action.kind == ACTION_POINT;
    bool is_move = is_point && opening_task(&trial.opening).phase != PHASE_OFFER;
    if (course_is_opening(&trial) || !is_point
            ? !opening_act(&trial.opening, action, error)
            : !game_play_or_pass(&trial.game, action.point, error))
        return false;
    TreeNode *node = is_move ? add_move(study, action.point) : add_choice(study, action);
    return tree_check(&study->tree, error) && study_go(study, node, error);
}

bool study_set_rule(Study *study, Rule rule, Error *error) {
    Tree other = study->tree;
    other.rule = rule;
    Course course;
    if (!course_reach(&course, &other, study_end(study), study->origin, error))
        return false;
    study->tree.rule = rule;
    lay_line(study, study_end(study));
    return study_go(study, study_node(study), error);
}

bool study_set_comment(Study *study, const char *text, Error *error) {
    tree_set(&study->tree, study_node(study), "C", *text ? text : NULL);
    study->revision++;
    return tree_check(&study->tree, error);
}

// Moves the root's facts to the first node of the main line that the line shown does not share.
static void hand_down_facts(Study *study) {
    Tree *tree = &study->tree;
    TreeNode *game = tree->root;
    while (game && study_follows(study, game))
        game = game->child;
    for (int i = 0; game && i < COUNT(GAME_FACTS); i++) {
        const char *value = tree_get(tree->root, GAME_FACTS[i]);
        if (value)
            tree_set(tree, game, GAME_FACTS[i], value);
        tree_set(tree, tree->root, GAME_FACTS[i], NULL);
    }
}

void study_promote(Study *study) {
    if (!study_is_on_main_line(study))
        hand_down_facts(study);
    tree_promote(study_end(study));
    study->revision++;
}

bool study_remove(Study *study, Error *error) {
    Tree *tree = &study->tree;
    TreeNode *node = study_node(study);
    if (!node->parent)
        return FAIL(error, "there is no move here to delete");
    const TreeNode *game_end = tree_leaf(tree->root);
    tree_remove(node);
    // What is left of the main line has no result, and a variation that takes over no players.
    bool is_cut = tree_leaf(tree->root) != game_end;
    for (int i = 0; is_cut && i < COUNT(GAME_FACTS); i++)
        if (node->parent->child || i >= FIRST_OF_RESULT)
            tree_set(tree, tree->root, GAME_FACTS[i], NULL);
    lay_line(study, node->parent);
    return study_go(study, node->parent, error);
}
