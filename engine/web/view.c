#include "engine/web/view.h"

#include "engine/base/numbers.h"
#include "engine/formats/draw.h"
#include "engine/game/opening_shape.h"
#include "engine/web/reply.h"

#include <stdio.h>

static const char *foul_or_null(Foul foul) {
    return foul == FOUL_NONE ? NULL : foul_name(foul);
}

// The label that a file has put on a point, or else its mark.
static const char *find_label(const TreeNode *node, Point point) {
    static const struct {
        const char *name, *shape;
    } marks[] = {{"MA", u8"\u2715"}, {"TR", u8"\u25b3"}, {"CR", u8"\u25cb"}, {"SQ", u8"\u25a1"}};
    const char *label = tree_label(node, point);
    for (int i = 0; !label && i < COUNT(marks); i++)
        if (tree_has_point(node, marks[i].name, point))
            label = marks[i].shape;
    return label;
}

static void add_cell(Json *json, const Study *study, const Diagram *diagram, Point point) {
    static const char *const stones[] = {[BLACK] = "black", [WHITE] = "white", [DEAD] = "dead"};
    const Course *course = &study->course;
    Stone stone = position_at(&diagram->position, point);
    bool is_open = stone == EMPTY && course->game.status == STATUS_PLAYING;
    json_begin_object(json, NULL);
    fields_add_point(json, "point", point, WEB_AXES);
    json_add_string(json, "stone", stones[stone]);
    json_add_integer(json, "number", diagram->marks[point.y][point.x].number);
    json_add_string(json, "foul",
                    is_open ? foul_or_null(rules_foul(&diagram->position, point)) : NULL);
    json_add_string(json, "label", find_label(study_node(study), point));
    json_add_bool(json, "is_allowed", opening_allows(&course->opening, point, NULL));
    json_end(json);
}

static void add_cells(Json *json, const Study *study) {
    Diagram diagram;
    diagram_from_game(&diagram, &study->course.game);
    json_begin_array(json, "cells");
    for (int y = 0; y < diagram.position.height; y++)
        for (int x = 0; x < diagram.position.width; x++)
            add_cell(json, study, &diagram, point_at(x, y));
    json_end(json);
}

static void add_opening(Json *json, const Study *study) {
    static const char *const phases[] = {
        [PHASE_STONE] = "stone", [PHASE_SWAP] = "swap", [PHASE_NUMBER] = "number",
        [PHASE_OFFER] = "offer", [PHASE_KEEP] = "keep",
    };
    const Opening *opening = &study->course.opening;
    OpeningTask task = opening_task(opening);
    json_begin_object(json, "opening");
    json_add_string(json, "rule", opening_rule_name(course_opening_rule(&study->tree)));
    json_add_string(json, "name", opening_name(&study->course.game));
    json_add_string(json, "phase", phases[task.phase]);
    json_add_integer(json, "count", task.count);
    json_add_integer(json, "square", task.square);
    json_add_bool(json, "is_outside", task.is_outside);
    json_add_bool(json, "may_extend", task.may_extend);
    json_add_bool(json, "may_pass", opening_allows_pass(opening));
    json_add_bool(json, "is_swapped", opening->black != SEAT_FIRST);
    json_add_integer(json, "fifths", opening->fifths);
    fields_add_points(json, "offers", opening->offers, opening->offer_count, WEB_AXES);
    json_begin_array(json, "actions");
    char text[ACTION_TEXT_SIZE];
    for (int i = 0; i < opening->action_count; i++)
        json_add_string(json, NULL, course_write_action(text, opening->actions[i]));
    json_end(json);
    json_end(json);
}

static void add_start(Json *json, const Position *start) {
    char text[BOARD_TEXT_SIZE];
    snprintf(text, sizeof text, start->width == start->height ? "%d" : "%dx%d", start->width,
             start->height);
    json_add_string(json, "size", text);
    bool is_empty =
        start->to_move == BLACK && position_count(start, EMPTY) == start->width * start->height;
    json_add_string(json, "setup", is_empty ? "" : notation_write_board(text, start));
}

static void add_children(Json *json, const TreeNode *node) {
    json_begin_array(json, "next");
    for (const TreeNode *child = node->child; child; child = child->sibling)
        if (child->colour != EMPTY)
            fields_add_point(json, NULL, child->move, WEB_AXES);
    json_end(json);
}

static void add_siblings(Json *json, const TreeNode *node) {
    json_begin_array(json, "siblings");
    for (node = node->parent ? node->parent->child : node; node; node = node->sibling)
        view_add_node(json, NULL, node);
    json_end(json);
}

void view_add_comment(Json *json, const TreeNode *node) {
    Text comment = {0};
    for (TreeProperty *part = tree_first_value(node, "C"); part; part = tree_next_value(part))
        text_printf(&comment, "%s%s", comment.length > 0 ? "\n" : "", part->value);
    json_add_string(json, "comment", text_string(&comment));
    json->text->failed |= comment.failed;
    text_free(&comment);
}

void view_add(Json *json, const Study *study) {
    const Game *game = &study->course.game;
    const TreeNode *node = study_node(study);
    json_add_integer(json, "revision", study->revision);
    json_add_integer(json, "depth", study->depth);
    view_add_node(json, "node", node);
    fields_add_game(json, game);
    add_start(json, &game->start);
    json_add_string(json, "foul", foul_or_null(game->foul));
    fields_add_points(json, "moves", game->moves, game->move_count, WEB_AXES);
    fields_add_points(json, "run", game->run.points, game->run.length, WEB_AXES);
    json_add_string(json, "due", notation_colour(course_due(&study->course)));
    view_add_comment(json, node);
    add_children(json, node);
    add_siblings(json, node);
    add_opening(json, study);
    add_cells(json, study);
}
