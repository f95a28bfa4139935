#include "engine/api/fields.h"

void fields_add_point(Json *json, const char *key, Point point, Axes axes) {
    char name[POINT_TEXT_SIZE];
    json_add_string(json, key, notation_write_point(name, point, axes.height, axes.origin));
}

void fields_add_points(Json *json, const char *key, const Point *points, int count, Axes axes) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++)
        fields_add_point(json, NULL, points[i], axes);
    json_end(json);
}

void fields_add_game(Json *json, const Game *game) {
    const Position *position = &game->position;
    char board[BOARD_TEXT_SIZE];
    json_add_string(json, "position", notation_write_board(board, position));
    json_add_string(json, "rule", rule_name(position->rule));
    json_add_integer(json, "width", position->width);
    json_add_integer(json, "height", position->height);
    json_add_string(json, "to_move", notation_colour(position->to_move));
    json_add_string(json, "status", status_name(game->status));
}

void fields_add_line(Json *json, const BrainLine *line, Axes axes) {
    static const char *const proofs[] = {[PROVEN_WIN] = "win", [PROVEN_LOSS] = "loss"};
    if (line->length > 0) {
        fields_add_point(json, "best", line->pv[0], axes);
        json_begin_array(json, "xy");
        json_add_integer(json, NULL, line->pv[0].x);
        json_add_integer(json, NULL, line->pv[0].y);
        json_end(json);
    } else {
        json_add_null(json, "best");
        json_add_null(json, "xy");
    }
    json_add_integer(json, "score", line->score);
    json_add_number(json, "win_rate", line->win_rate, 4);
    json_add_string(json, "proven", proofs[line->proven]);
    if (line->proven == PROVEN_NOTHING)
        json_add_null(json, "plies");
    else
        json_add_integer(json, "plies", line->plies);
    fields_add_points(json, "pv", line->pv, line->length, axes);
}

// Short searches take less than a millisecond, and scripts add these times up.
void fields_add_effort(Json *json, uint64_t nodes, int64_t time_us) {
    json_add_integer(json, "nodes", (int64_t)nodes);
    json_add_number(json, "time_ms", (double)time_us / 1000, 3);
}

void fields_add_search(Json *json, const BrainResult *result, Axes axes) {
    json_begin_array(json, "lines");
    for (int i = 0; i < result->line_count; i++) {
        json_begin_object(json, NULL);
        fields_add_line(json, &result->lines[i], axes);
        json_end(json);
    }
    json_end(json);
    json_add_integer(json, "depth", result->depth);
    fields_add_effort(json, result->nodes, result->time_us);
}
