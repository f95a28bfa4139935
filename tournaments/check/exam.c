#include "tournaments/check/exam.h"

#include "engine/base/scan.h"
#include "tournaments/referee/requests.h"

#include <string.h>

static void send_lines(Exam *exam, const char *lines, int64_t limit_ms) {
    Text text = {0};
    for (const char *c = lines; *c; c++) {
        if (*c == '\n' && exam->uses_crlf)
            text_add_char(&text, '\r');
        text_add_char(&text, *c);
    }
    link_ask(&exam->link, text_string(&text), limit_ms);
    text_free(&text);
}

static void note_errors(Exam *exam) {
    if (*exam->link.last_error_line && !*exam->error_line.text)
        error_set(&exam->error_line, "%s", exam->link.last_error_line);
}

bool exam_ask(Exam *exam, const char *lines, int64_t limit_ms, bool (*fits)(const char *line),
              const char *awaited, const char **reply) {
    send_lines(exam, lines, limit_ms + exam->link.spec->tolerance_ms);
    for (;;) {
        LinkEvent event = link_read(&exam->link, reply);
        note_errors(exam);
        if (event != LINK_LINE) {
            link_explain(&exam->link, event, awaited, &exam->finding);
            return false;
        }
        if (fits(*reply))
            return true;
        if (reply_is_refusal(*reply))
            return FAIL(&exam->finding, "said \"%s\" in place of its %s", *reply, awaited);
        if (!reply_is_remark(*reply) && !*exam->stray_line.text)
            error_set(&exam->stray_line, "wrote \"%.200s\" when its %s was due", *reply, awaited);
    }
}

static bool is_ok(const char *line) {
    return strcmp(line, "OK") == 0;
}

bool exam_order(Exam *exam, const char *lines) {
    const char *reply;
    return exam_ask(exam, lines, 0, is_ok, "OK", &reply);
}

bool exam_start(Exam *exam) {
    const EngineSpec *spec = exam->link.spec;
    Text text = {0};
    const char *reply;
    game_init_from(&exam->game, &exam->board);
    request_start(&text, exam->board.width, exam->board.height);
    bool started =
        exam_ask(exam, text_string(&text), spec->startup_ms, is_ok, "OK to START", &reply);
    text_clear(&text);
    request_settings(&text, spec, exam->board.rule);
    text_printf(&text, "INFO game_type 2\nINFO time_left %lld\n",
                (long long)(spec->match_ms > 0 ? spec->match_ms : UNLIMITED_MS));
    if (started)
        send_lines(exam, text_string(&text), 0);
    text_free(&text);
    return started;
}

static bool is_move(const char *line) {
    Point points[REPLY_MAX_POINTS];
    return reply_points(line, points) == 1;
}

static bool is_move_or_suggestion(const char *line) {
    const char *suggestion = scan_prefix(line, "SUGGEST ");
    return is_move(suggestion ? suggestion : line);
}

bool exam_move(Exam *exam, const char *lines, int64_t limit_ms) {
    const char *reply;
    Point points[REPLY_MAX_POINTS];
    bool answered = exam_ask(exam, lines, limit_ms, is_move_or_suggestion, "move", &reply);
    int64_t elapsed_ms = link_elapsed_us(&exam->link) / 1000;
    if (elapsed_ms > exam->slowest_ms)
        exam->slowest_ms = elapsed_ms;
    if (!answered)
        return false;
    if (reply_points(reply, points) != 1)
        return FAIL(&exam->finding, "answered with SUGGEST, which only Piskvork understands");
    return game_play(&exam->game, points[0], &exam->finding) ||
           FAIL(&exam->finding, "made the illegal move %s: %s", reply, exam->finding.text);
}

bool exam_move_by_board(Exam *exam, const char *preamble, int64_t limit_ms) {
    Text text = {0};
    text_add(&text, preamble);
    request_board(&text, &exam->game);
    bool moved = exam_move(exam, text_string(&text), limit_ms);
    text_free(&text);
    return moved;
}

void exam_dismiss(Exam *exam) {
    link_is_over_memory(&exam->link);
    if (exam->link.peak_bytes > exam->peak_bytes)
        exam->peak_bytes = exam->link.peak_bytes;
    link_kill(&exam->link);
}
