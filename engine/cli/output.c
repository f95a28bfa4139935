#include "engine/cli/output.h"

#include <string.h>

enum { FINAL_SCORE = 30000, TITLE_SIZE = 61 };

void output_complaint(const char *format, ...) {
    Text raw = {0};
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&raw, format, arguments);
    va_end(arguments);
    text_add_printable(&line, text_string(&raw));
    fprintf(stderr, "fivefold: %s\n", line.failed ? "out of memory" : text_string(&line));
    text_free(&raw);
    text_free(&line);
}

void output_title(Text *text, const Item *item) {
    char start[TITLE_SIZE];
    utf8_copy(start, sizeof start, item->input);
    if (item->is_file || strcmp(start, item->input) == 0) {
        text_add_printable(text, *item->input ? item->input : "empty");
    } else {
        text_add_printable(text, start);
        text_add(text, "...");
    }
    if (item->has_company)
        text_printf(text, ", game %d", item->game);
}

void output_failure(Job *job, const char *cause) {
    bool json = job->request->json;
    Text message = {0};
    if (!json || job->item.is_file) {
        output_title(&message, &job->item);
        text_add(&message, ": ");
    }
    text_add(&message, cause);
    if (json) {
        text_add(&job->output, "{\"input\":");
        text_add_json(&job->output, job->item.input);
        text_add(&job->output, ",\"error\":");
        text_add_json(&job->output, message.failed ? cause : message.data);
        output_close(job);
    } else {
        output_complaint("%s", message.failed ? cause : message.data);
    }
    text_free(&message);
}

void output_open(Job *job, const Game *game) {
    const Position *position = &game->position;
    char board[BOARD_TEXT_SIZE];
    text_add(&job->output, "{\"input\":");
    text_add_json(&job->output, job->item.input);
    text_printf(&job->output,
                ",\"game\":%d,\"position\":\"%s\",\"rule\":\"%s\",\"width\":%d,\"height\":%d,"
                "\"to_move\":\"%s\",\"status\":\"%s\"",
                job->item.game, notation_write_board(board, position), rule_name(position->rule),
                position->width, position->height, notation_colour(position->to_move),
                status_name(game->status));
}

void output_close(Job *job) {
    text_add(&job->output, "}\n");
}

static void add_point(Job *job, Point point) {
    char name[POINT_TEXT_SIZE];
    text_add_json(&job->output,
                  notation_write_point(name, point, job->item.record.game.start.height,
                                       (Origin)job->request->origin));
}

void output_list(Job *job, const char *name, const Point *points, int count) {
    text_printf(&job->output, ",\"%s\":[", name);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            text_add_char(&job->output, ',');
        add_point(job, points[i]);
    }
    text_add_char(&job->output, ']');
}

static void add_line(Job *job, const BrainLine *line) {
    Text *output = &job->output;
    text_add(output, "\"best\":");
    if (line->length > 0) {
        add_point(job, line->pv[0]);
        text_printf(output, ",\"xy\":[%d,%d]", line->pv[0].x, line->pv[0].y);
    } else {
        text_add(output, "null,\"xy\":null");
    }
    text_printf(output, ",\"score\":%d,\"win_rate\":%.4f", line->score, line->win_rate);
    if (line->proven == PROVEN_NOTHING)
        text_add(output, ",\"proven\":null,\"plies\":null");
    else
        text_printf(output, ",\"proven\":\"%s\",\"plies\":%d",
                    line->proven == PROVEN_WIN ? "win" : "loss", line->plies);
    output_list(job, "pv", line->pv, line->length);
}

BrainLine output_final_line(const Game *game) {
    if (game->status == STATUS_DRAW)
        return (BrainLine){.win_rate = 0.5};
    if ((game->status == STATUS_BLACK_WON) == (game->position.to_move == BLACK))
        return (BrainLine){.score = FINAL_SCORE, .win_rate = 1, .proven = PROVEN_WIN};
    return (BrainLine){.score = -FINAL_SCORE, .proven = PROVEN_LOSS};
}

// Short searches take less than a millisecond, and scripts add these times up.
void output_effort(Job *job, uint64_t nodes, int64_t time_us) {
    text_printf(&job->output, ",\"nodes\":%llu,\"time_ms\":%.3f", (unsigned long long)nodes,
                (double)time_us / 1000);
}

void output_analysis(Job *job, const Game *game, const BrainResult *result) {
    Text *output = &job->output;
    BrainLine best = result->line_count > 0 ? result->lines[0] : output_final_line(game);
    text_add_char(output, ',');
    add_line(job, &best);
    text_add(output, ",\"lines\":[");
    for (int i = 0; i < result->line_count; i++) {
        text_add(output, i > 0 ? ",{" : "{");
        add_line(job, &result->lines[i]);
        text_add_char(output, '}');
    }
    text_printf(output, "],\"depth\":%d", result->depth);
    output_effort(job, result->nodes, result->time_us);
}

void output_status(Text *text, const Game *game, Origin origin) {
    int height = game->position.height;
    char first[POINT_TEXT_SIZE];
    char last[POINT_TEXT_SIZE];
    if (game->status == STATUS_PLAYING)
        text_printf(text, "%s to move", notation_colour(game->position.to_move));
    else if (game->status == STATUS_DRAW)
        text_add(text, "game over, a draw");
    else
        text_printf(text, "game over, %s won",
                    notation_colour(game->status == STATUS_BLACK_WON ? BLACK : WHITE));
    if (game->foul != FOUL_NONE)
        text_printf(text, ": %s is a foul (%s)",
                    notation_write_point(last, game->moves[game->move_count - 1], height, origin),
                    foul_name(game->foul));
    else if (game->run.length > 0)
        text_printf(
            text, " with %s-%s", notation_write_point(first, game->run.points[0], height, origin),
            notation_write_point(last, game->run.points[game->run.length - 1], height, origin));
}

void output_heading(Job *job) {
    const Game *game = &job->item.record.game;
    output_title(&job->output, &job->item);
    text_printf(&job->output, ": %s %dx%d, ", rule_name(game->start.rule), game->start.width,
                game->start.height);
    output_status(&job->output, game, (Origin)job->request->origin);
    text_add_char(&job->output, '\n');
}

void output_points(Text *text, const Point *points, int count, int height, Origin origin) {
    char name[POINT_TEXT_SIZE];
    for (int i = 0; i < count; i++)
        text_printf(text, " %s", notation_write_point(name, points[i], height, origin));
}

char *output_score(char text[SCORE_TEXT_SIZE], const BrainLine *line) {
    if (line->proven == PROVEN_NOTHING)
        snprintf(text, SCORE_TEXT_SIZE, "%+d", line->score);
    else
        snprintf(text, SCORE_TEXT_SIZE, "%cM%d", line->proven == PROVEN_WIN ? '+' : '-',
                 line->plies);
    return text;
}
