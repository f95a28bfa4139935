#include "engine/web/course.h"

#include "engine/base/scan.h"
#include "engine/formats/variation.h"

#include <stdio.h>
#include <string.h>

static const char *const WORDS[] = {
    [ACTION_SWAP] = "swap", [ACTION_STAY] = "stay", [ACTION_EXTEND] = "extend"};

OpeningRule course_opening_rule(const Tree *tree) {
    const char *name = tree_get(tree->root, OPENING_PROPERTY);
    OpeningRule rule = OPENING_FREE;
    return name && opening_rule_parse(name, &rule, NULL) ? rule : OPENING_FREE;
}

static bool start_opening(Course *course, OpeningRule rule) {
    const Position *board = &course->game.start;
    return opening_start(&course->opening, rule, board->rule, board->width, board->height, NULL);
}

void course_begin(Course *course, const Tree *tree) {
    game_init(&course->game, tree->rule, tree->width, tree->height);
    if (!start_opening(course, course_opening_rule(tree)))
        start_opening(course, OPENING_FREE);
}

// False when the node does not keep to the opening rule.
static bool step_opening(Course *course, const TreeNode *node) {
    OpeningAction action = {.kind = ACTION_POINT, .point = node->move};
    const char *text = node->parent ? tree_get(node, OPENING_PROPERTY) : NULL;
    if (text && !course_read_action(text, &action, NULL))
        return false;
    if ((text || node->colour != EMPTY) && !opening_act(&course->opening, action, NULL))
        return false;
    const Position *laid = &course->opening.game.position;
    return laid->to_move == course->game.position.to_move &&
           memcmp(laid->stones, course->game.position.stones, sizeof laid->stones) == 0;
}

bool course_step(Course *course, const TreeNode *node, Origin origin, Error *error) {
    if (!variation_step(node, origin, &course->game, error))
        return false;
    if (course_is_opening(course) && !step_opening(course, node))
        start_opening(course, OPENING_FREE);
    return true;
}

bool course_reach(Course *course, const Tree *tree, const TreeNode *node, Origin origin,
                  Error *error) {
    const TreeNode *path[TREE_MAX_DEPTH + 1];
    int length = 0;
    for (; node; node = node->parent)
        path[length++] = node;
    course_begin(course, tree);
    while (length > 0)
        if (!course_step(course, path[--length], origin, error))
            return false;
    return true;
}

bool course_is_opening(const Course *course) {
    return opening_task(&course->opening).phase != PHASE_OVER;
}

Stone course_due(const Course *course) {
    bool is_first = course_is_opening(course) ? opening_task(&course->opening).seat == SEAT_FIRST
                                              : opening_colour(&course->opening, SEAT_FIRST) ==
                                                    course->game.position.to_move;
    return is_first ? BLACK : WHITE;
}

bool course_read_action(const char *text, OpeningAction *action, Error *error) {
    for (int kind = ACTION_SWAP; kind <= ACTION_EXTEND; kind++) {
        *action = (OpeningAction){.kind = (ActionKind)kind};
        if (scan_equal(text, WORDS[kind]))
            return true;
    }
    const char *cursor = text;
    int64_t number = 0;
    if (scan_next_integer(&cursor, &number) && !*cursor && number > 0 && number <= MAX_POINTS) {
        *action = (OpeningAction){.kind = ACTION_NUMBER, .number = (int)number};
        return true;
    }
    MoveList list;
    if (!notation_read_list(text, MAX_SIDE, MAX_SIDE, ORIGIN_TOP, &list, NULL) || list.count != 1)
        return FAIL(error, "'%.20s' is no move and no choice", text);
    *action = (OpeningAction){.kind = ACTION_POINT, .point = list.moves[0]};
    return true;
}

const char *course_write_action(char text[ACTION_TEXT_SIZE], OpeningAction action) {
    if (action.kind == ACTION_POINT)
        return notation_write_point(text, action.point, MAX_SIDE, ORIGIN_TOP);
    if (action.kind != ACTION_NUMBER)
        return WORDS[action.kind];
    snprintf(text, ACTION_TEXT_SIZE, "%d", action.number);
    return text;
}
