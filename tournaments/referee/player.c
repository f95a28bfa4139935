#include "tournaments/referee/player.h"

#include "engine/base/scan.h"
#include "tournaments/referee/command.h"
#include "tournaments/referee/remarks.h"

#include <string.h>

void player_leave(Player *player) {
    link_quit(&player->link);
    text_free(&player->request);
}

static bool fail(Player *player, LinkEvent event, const char *awaited) {
    link_explain(&player->link, event, awaited, &player->detail);
    if (event == LINK_CLOSED)
        player->fault = REASON_CRASH;
    else
        player->fault = event == LINK_OVER_MEMORY ? REASON_MEMORY : REASON_TIMEOUT;
    return false;
}

bool player_check_memory(Player *player) {
    return !link_is_over_memory(&player->link) || fail(player, LINK_OVER_MEMORY, "move");
}

static int64_t startup_ms(const EngineSpec *spec) {
    return spec->startup_ms > spec->tolerance_ms ? spec->startup_ms : spec->tolerance_ms;
}

static void warn(const Player *player, const char *cause, const char *quote) {
    Text text = {0};
    text_printf(&text, "%s %s", player->link.spec->name, cause);
    text_add_printable(&text, quote);
    player->on_warning.call(player->on_warning.context, text_string(&text));
    text_free(&text);
}

static void heed_complaint(const Player *player, const char *line) {
    const EngineSpec *spec = player->link.spec;
    const char *complaint = player->has_answered ? NULL : remark_complaint(line, spec);
    if (!complaint)
        return;
    warn(player, "complained of a setting: ", complaint);
    for (int i = 0; i < spec->option_count; i++) {
        const char *value = strchr(spec->options[i], '=') + 1;
        if (!strchr("/\\", *value) && !strchr(value, ':') && strstr(complaint, value) &&
            os_path_kind(value) == OS_FILE)
            warn(player, "may run in another folder than this one: try an absolute path in option.",
                 spec->options[i]);
    }
}

bool player_begin(Player *player, const Position *board) {
    Link *link = &player->link;
    player->left_us = 1000 * link->spec->match_ms;
    player->overshoot_us = 0;
    player->has_moved = player->has_answered = false;
    text_clear(&player->request);
    request_start(&player->request, board->width, board->height);
    link_ask(link, text_string(&player->request), startup_ms(link->spec));
    const char *line;
    do {
        LinkEvent event = link_read(link, &line);
        if (event != LINK_LINE)
            return fail(player, event, "OK to START");
        if (reply_is_refusal(line)) {
            player->fault = REASON_CRASH;
            return FAIL(&player->detail, "refused START: %s", line);
        }
        heed_complaint(player, line);
    } while (!scan_equal(line, "OK"));
    heed_complaint(player, link->last_error_line);
    text_clear(&player->request);
    request_settings(&player->request, link->spec, board->rule);
    link_send(link, text_string(&player->request));
    return true;
}

// Begins the request, and returns the time for its answer, before the tolerance.
static int64_t start_turn(Player *player) {
    const EngineSpec *spec = player->link.spec;
    int64_t limit_ms = spec->turn_ms > 0 ? spec->turn_ms : UNTIMED_MOVE_MS;
    int64_t left_ms = UNLIMITED_MS;
    if (spec->match_ms > 0) {
        player->left_us += 1000 * spec->increment_ms;
        left_ms = player->left_us / 1000;
        limit_ms = spec->turn_ms > 0 && spec->turn_ms < left_ms ? spec->turn_ms : left_ms;
    }
    text_clear(&player->request);
    text_printf(&player->request, "INFO time_left %lld\n", (long long)(left_ms > 0 ? left_ms : 0));
    return limit_ms;
}

// Other lines do not end the wait, not even ERROR: some engines say that to an unknown INFO key,
// and then move. The last such line is kept in `answer`, to explain a timeout.
static LinkEvent await_answer(Player *player, bool may_swap, EngineAnswer *answer) {
    Link *link = &player->link;
    answer->report = (MoveReport){NOT_GIVEN, NOT_GIVEN};
    answer->line[0] = '\0';
    for (;;) {
        const char *line;
        LinkEvent event = link_read(link, &line);
        if (event != LINK_LINE)
            return event;
        heed_complaint(player, line);
        if (reply_is_remark(line)) {
            remark_read_report(line, &answer->report);
            continue;
        }
        utf8_copy(answer->line, sizeof answer->line, line);
        const char *suggestion = scan_prefix(line, "SUGGEST ");
        if (suggestion && reply_points(suggestion, answer->points) == 1) {
            char order[32];
            snprintf(order, sizeof order, "PLAY %d,%d\n", answer->points[0].x, answer->points[0].y);
            link_send(link, order);
            continue;
        }
        answer->count = reply_points(line, answer->points);
        if (answer->count > 0 || (may_swap && scan_equal(line, "SWAP")))
            return LINK_LINE;
    }
}

static bool finish_turn(Player *player, int64_t limit_ms, bool may_swap, EngineAnswer *answer) {
    Link *link = &player->link;
    link_ask(link, text_string(&player->request), limit_ms + link->spec->tolerance_ms);
    LinkEvent event = await_answer(player, may_swap, answer);
    int64_t elapsed_us = link_elapsed_us(link);
    heed_complaint(player, link->last_error_line);
    player->has_answered = true;
    answer->time_ms = elapsed_us / 1000;
    player->left_us -= elapsed_us;
    if (elapsed_us - 1000 * limit_ms > player->overshoot_us)
        player->overshoot_us = elapsed_us - 1000 * limit_ms;
    if (event == LINK_LINE)
        return elapsed_us <= link->limit_us || fail(player, LINK_LATE, "move");
    fail(player, event, "move");
    if (*answer->line)
        error_set(&player->detail, "%s; its last line: %s", player->detail.text, answer->line);
    return false;
}

bool player_move(Player *player, const Game *game, bool sends_board, EngineAnswer *answer) {
    int64_t limit_ms = start_turn(player);
    if (game->move_count == 0) {
        text_add(&player->request, "BEGIN\n");
    } else if (player->has_moved && !sends_board) {
        Point last = game->moves[game->move_count - 1];
        text_printf(&player->request, "TURN %d,%d\n", last.x, last.y);
    } else {
        request_board(&player->request, game);
    }
    player->has_moved = true;
    return finish_turn(player, limit_ms, false, answer);
}

bool player_swap2(Player *player, const Game *game, EngineAnswer *answer) {
    int64_t limit_ms = start_turn(player);
    request_swap2(&player->request, game);
    return finish_turn(player, limit_ms, true, answer);
}

// START goes out with ABOUT, so that an engine that ignores ABOUT is not waited for.
static bool ask_name(Link *link, const Position *board, char name[RECORD_TEXT_SIZE]) {
    Text request = {0};
    text_add(&request, "ABOUT\n");
    request_start(&request, board->width, board->height);
    link_ask(link, text_string(&request), startup_ms(link->spec));
    text_free(&request);
    for (const char *line; link_read(link, &line) == LINK_LINE && !scan_equal(line, "OK");)
        if (reply_name(line, name))
            return true;
    return false;
}

bool player_introduce(EngineSpec *spec, const Position *board, const atomic_bool *stop,
                      Error *error) {
    Transcript transcript = {0};
    Link link = {.spec = spec, .transcript = &transcript, .stop = stop};
    EngineCommand command;
    if (!engine_command_parse(&command, spec->command, error) || !link_start(&link, error))
        return false;
    if (!*spec->name && !ask_name(&link, board, spec->name))
        utf8_copy(spec->name, sizeof spec->name, os_path_name(command.word_text));
    link_kill(&link);
    return true;
}
