#include "engine/web/outline.h"

#include "engine/formats/variation.h"
#include "engine/web/reply.h"
#include "engine/web/view.h"

enum { PREVIEW_MOVES = 3 };

static bool sets_stones(const TreeNode *node) {
    return tree_get(node, "AB") || tree_get(node, "AW") || tree_get(node, "AE") ||
           tree_get(node, "XD");
}

// `count` moves came before the node.
static int count_after(const TreeNode *node, int count) {
    return (sets_stones(node) ? 0 : count) + (node->colour != EMPTY);
}

static void add_move(Json *json, const TreeNode *node) {
    if (node->colour == EMPTY)
        json_add_null(json, "move");
    else
        fields_add_point(json, "move", node->move, WEB_AXES);
}

static void add_preview(Json *json, const TreeNode *node) {
    json_begin_array(json, "preview");
    for (int count = 0; node && count < PREVIEW_MOVES; node = node->child) {
        if (node->colour != EMPTY)
            fields_add_point(json, NULL, node->move, WEB_AXES);
        count += node->colour != EMPTY;
    }
    json_end(json);
}

static void add_entry(Json *json, const TreeNode *node, int level, int number, bool is_folded) {
    json_begin_object(json, NULL);
    view_add_node(json, "node", node);
    json_add_integer(json, "level", level);
    json_add_integer(json, "number", number);
    add_move(json, node);
    json_add_string(json, "choice", node->parent ? tree_get(node, OPENING_PROPERTY) : NULL);
    json_add_bool(json, "sets_stones", sets_stones(node));
    view_add_comment(json, node);
    if (is_folded)
        add_preview(json, node->child);
    json_end(json);
}

// Each node is followed by its alternatives, and then by the rest of its own line.
static void add_entries(Json *json, const Study *study, const TreeNode *node, int level,
                        int count) {
    for (; node; count = count_after(node, count), node = node->child) {
        add_entry(json, node, level, count_after(node, count), false);
        if (!node->parent || node != node->parent->child)
            continue;
        for (const TreeNode *other = node->sibling; other; other = other->sibling) {
            if (study_follows(study, other))
                add_entries(json, study, other, level + 1, count);
            else
                add_entry(json, other, level + 1, count_after(other, count), true);
        }
    }
}

static void add_line(Json *json, const Study *study) {
    Course course;
    course_begin(&course, &study->tree);
    json_begin_array(json, "line");
    for (int i = 0; i < study->length; i++) {
        const TreeNode *node = study->line[i];
        char board[BOARD_TEXT_SIZE];
        course_step(&course, node, study->origin, NULL);
        json_begin_object(json, NULL);
        view_add_node(json, "node", node);
        add_move(json, node);
        json_add_integer(json, "number", course.game.move_count);
        json_add_string(json, "position", notation_write_board(board, &course.game.position));
        json_add_string(json, "to_move", notation_colour(course.game.position.to_move));
        json_add_string(json, "due", notation_colour(course_due(&course)));
        json_end(json);
    }
    json_end(json);
}

void outline_add(Json *json, const Study *study) {
    Record record;
    variation_read(&study->tree, study_end(study), NULL, &record, NULL);
    json_add_string(json, "black", record.players[BLACK]);
    json_add_string(json, "white", record.players[WHITE]);
    json_add_bool(json, "is_main", study_is_on_main_line(study));
    add_line(json, study);
    json_begin_array(json, "entries");
    add_entries(json, study, study->tree.root, 0, 0);
    json_end(json);
}
