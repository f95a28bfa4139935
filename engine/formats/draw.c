#include "engine/formats/draw.h"

#include <stdio.h>

// Indexed by Stone, with one more for a forbidden point.
enum { FORBIDDEN = DEAD + 1, SYMBOL_COUNT };
static const char *const ASCII_SYMBOLS[SYMBOL_COUNT] = {"X", "O", ".", "#", "*"};
static const char *const UNICODE_SYMBOLS[SYMBOL_COUNT] = {u8"\u25cf", u8"\u25cb", u8"\u00b7", "#",
                                                          u8"\u00d7"};

// Colours of the terminal's palette of 256.
static const int INKS[SYMBOL_COUNT] = {16, 231, 94, 240, 160};
enum { PAPER = 179, WINNING_PAPER = 71 };

static void mark_position(Diagram *diagram, const Position *position, Status status,
                          const Run *run) {
    *diagram = (Diagram){.position = *position};
    for (int i = 0; i < run->length; i++)
        diagram->marks[run->points[i].y][run->points[i].x].is_winning = true;
    if (status != STATUS_PLAYING || position->to_move != BLACK)
        return;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            diagram->marks[y][x].is_forbidden = position_at(position, point_at(x, y)) == EMPTY &&
                                                rules_foul(position, point_at(x, y)) != FOUL_NONE;
}

void diagram_from_game(Diagram *diagram, const Game *game) {
    mark_position(diagram, &game->position, game->status, &game->run);
    for (int i = 0; i < game->move_count; i++) {
        if (point_is_pass(game->moves[i]))
            continue;
        DiagramMark *mark = &diagram->marks[game->moves[i].y][game->moves[i].x];
        mark->number = (int16_t)(i + 1);
        mark->is_last = i + 1 == game->move_count;
    }
}

void diagram_from_position(Diagram *diagram, const Position *position, const Point *last) {
    Run run = {0};
    Status status = rules_status(position, &run);
    mark_position(diagram, position, status, &run);
    if (last && position_contains(position, *last))
        diagram->marks[last->y][last->x].is_last = true;
}

static int number_width(const Diagram *diagram) {
    int highest = 0;
    for (int y = 0; y < diagram->position.height; y++)
        for (int x = 0; x < diagram->position.width; x++)
            if (diagram->marks[y][x].number > highest)
                highest = diagram->marks[y][x].number;
    return (highest > 0) + (highest > 9) + (highest > 99);
}

static void draw_column_labels(Text *text, int width, int digits, const DrawOptions *options) {
    text_add(text, "  ");
    for (int x = 0; x < width; x++) {
        int room = x == 0 ? 3 : 3 + digits;
        if (options->protocol_coordinates)
            text_printf(text, "%*d", room, x);
        else
            text_printf(text, "%*c", room, 'a' + x);
    }
    text_add_char(text, '\n');
}

// Takes 3 + digits columns.
static void draw_cell(Text *text, const Diagram *diagram, Point point, int digits,
                      const DrawOptions *options) {
    const DiagramMark *mark = &diagram->marks[point.y][point.x];
    int kind = mark->is_forbidden ? FORBIDDEN : (int)position_at(&diagram->position, point);
    const char *symbol = (options->unicode ? UNICODE_SYMBOLS : ASCII_SYMBOLS)[kind];
    if (options->colour) {
        text_printf(text, "\033[38;5;%d;48;5;%dm", INKS[kind],
                    mark->is_winning ? WINNING_PAPER : PAPER);
        if (options->unicode && kind == WHITE)
            symbol = UNICODE_SYMBOLS[BLACK]; // a disc in white ink
    }
    const char *brackets = mark->is_winning ? "()" : "  ";
    if (mark->is_last)
        brackets = "[]";
    char number[8] = "";
    int used = digits > 0 && mark->number ? snprintf(number, sizeof number, "%d", mark->number) : 0;
    text_printf(text, "%c%s%s%c%*s", brackets[0], symbol, number, brackets[1], digits - used, "");
}

void draw_text(Text *text, const Diagram *diagram, const DrawOptions *options) {
    const Position *position = &diagram->position;
    int digits = options->numbers ? number_width(diagram) : 0;
    draw_column_labels(text, position->width, digits, options);
    for (int y = 0; y < position->height; y++) {
        int label = options->origin == ORIGIN_TOP ? y + 1 : position->height - y;
        text_printf(text, "%2d ", options->protocol_coordinates ? y : label);
        for (int x = 0; x < position->width; x++)
            draw_cell(text, diagram, point_at(x, y), digits, options);
        if (options->colour)
            text_add(text, "\033[0m");
        while (text->length > 0 && text->data[text->length - 1] == ' ')
            text->length--;
        text_add_char(text, '\n');
    }
}
