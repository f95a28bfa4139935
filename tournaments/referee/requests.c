#include "tournaments/referee/requests.h"

#include "engine/base/scan.h"

#include <stdio.h>
#include <string.h>

void request_start(Text *text, int width, int height) {
    if (width == height)
        text_printf(text, "START %d\n", width);
    else
        text_printf(text, "RECTSTART %d,%d\n", width, height);
}

static void add_info(Text *text, const char *key, int64_t value) {
    text_printf(text, "INFO %s %lld\n", key, (long long)value);
}

void request_settings(Text *text, const EngineSpec *spec, Rule rule) {
    add_info(text, "rule", rule_number(rule));
    if (spec->turn_ms > 0)
        add_info(text, "timeout_turn", spec->turn_ms);
    add_info(text, "timeout_match", spec->match_ms);
    if (spec->depth > 0)
        add_info(text, "max_depth", spec->depth);
    if (spec->nodes > 0)
        add_info(text, "max_node", spec->nodes);
    add_info(text, "max_memory", spec->memory_bytes);
    if (spec->threads > 0)
        add_info(text, "thread_num", spec->threads);
    for (int i = 0; i < spec->option_count; i++) {
        const char *option = spec->options[i];
        int key_length = (int)strcspn(option, "=");
        text_printf(text, "INFO %.*s %s\n", key_length, option, option + key_length + 1);
    }
}

void request_board(Text *text, const Game *game) {
    text_add(text, "BOARD\n");
    for (int i = 0; i < game->move_count; i++)
        text_printf(text, "%d,%d,%d\n", game->moves[i].x, game->moves[i].y,
                    1 + (game->move_count - i) % 2);
    text_add(text, "DONE\n");
}

void request_swap2(Text *text, const Game *game) {
    text_add(text, "SWAP2BOARD\n");
    for (int i = 0; i < game->move_count; i++)
        text_printf(text, "%d,%d\n", game->moves[i].x, game->moves[i].y);
    text_add(text, "DONE\n");
}

static int coordinate(int64_t value) {
    return value < 0 || value > MAX_SIDE ? MAX_SIDE : (int)value;
}

int reply_points(const char *line, Point points[REPLY_MAX_POINTS]) {
    int count = 0;
    for (; *scan_skip_space(line); count++) {
        int64_t x, y;
        if (!scan_next_integer(&line, &x) || !scan_char(&line, ',') ||
            !scan_next_integer(&line, &y))
            return 0;
        if (count < REPLY_MAX_POINTS)
            points[count] = point_at(coordinate(x), coordinate(y));
    }
    return count;
}

bool reply_is_refusal(const char *line) {
    return scan_prefix(line, "ERROR") || scan_prefix(line, "UNKNOWN");
}

bool reply_is_remark(const char *line) {
    return scan_prefix(line, "MESSAGE") || scan_prefix(line, "DEBUG");
}

bool reply_name(const char *line, char name[RECORD_TEXT_SIZE]) {
    if (reply_is_remark(line))
        return false;
    for (const char *at = line; *at; at++) {
        const char *value = at == line || !scan_is_letter(at[-1]) ? scan_prefix(at, "name") : NULL;
        if (!value || !scan_char(&value, '='))
            continue;
        bool is_quoted = scan_char(&value, '"');
        Text text = {0};
        text_add_bytes(&text, value, strcspn(value, is_quoted ? "\"" : ","));
        utf8_copy(name, RECORD_TEXT_SIZE, text.data ? scan_trim(text.data) : "");
        text_free(&text);
        return *name != '\0';
    }
    return false;
}
