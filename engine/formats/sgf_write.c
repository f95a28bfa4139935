#include "engine/formats/sgf.h"

enum { MOVES_PER_LINE = 8 };

static void write_text(Text *text, const char *name, const char *value) {
    if (!*value)
        return;
    text_printf(text, "%s[", name);
    text_add_escaped(text, value, "]\\");
    text_add_char(text, ']');
}

static void write_point(Text *text, Point point) {
    text_printf(text, "[%c%c]", 'a' + point.x, 'a' + point.y);
}

static void write_stones(Text *text, const char *name, const Position *position, Stone stone) {
    if (position_count(position, stone) > 0)
        text_add(text, name);
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) == stone)
                write_point(text, point_at(x, y));
}

static void write_root(Text *text, const Record *record) {
    static const char *const results[] = {[STATUS_PLAYING] = "",
                                          [STATUS_BLACK_WON] = "B+1",
                                          [STATUS_WHITE_WON] = "W+1",
                                          [STATUS_DRAW] = "0"};
    const Position *start = &record->game.start;
    text_add(text, ";FF[4]GM[4]CA[UTF-8]");
    write_text(text, "GN", record->name);
    write_text(text, "EV", record->event);
    write_text(text, "DT", record->date);
    write_text(text, "RO", record->round);
    text_printf(text, "RU[%d]SZ[%d", rule_number(start->rule), start->width);
    if (start->height != start->width)
        text_printf(text, ":%d", start->height);
    text_add_char(text, ']');
    write_text(text, "PB", record->players[BLACK]);
    write_text(text, "PW", record->players[WHITE]);
    write_text(text, "RE",
               results[record->result != STATUS_PLAYING ? record->result : record->game.status]);
    write_text(text, "TE", record->ending);
    if (!record->is_diagram)
        return;
    write_stones(text, "AB", start, BLACK);
    write_stones(text, "AW", start, WHITE);
    write_stones(text, "XD", start, DEAD);
    write_text(text, "PL", start->to_move == BLACK ? "B" : "W");
}

void sgf_write(Text *text, const Record *record) {
    const Game *game = &record->game;
    text_add_char(text, '(');
    write_root(text, record);
    Stone colour = game->start.to_move;
    for (int i = 0; i < game->move_count; i++, colour = stone_opponent(colour)) {
        if (i % MOVES_PER_LINE == 0)
            text_add_char(text, '\n');
        text_add(text, colour == BLACK ? ";B" : ";W");
        write_point(text, game->moves[i]);
        if (i < record->opening_count)
            text_add(text, "C[opening move]");
        else if (record->times_ms[i] > 0)
            text_printf(text, "C[%lldms]", (long long)record->times_ms[i]);
    }
    text_add(text, ")\n");
}
