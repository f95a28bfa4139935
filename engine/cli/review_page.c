#include "engine/cli/review_page.h"

#include "engine/cli/output.h"

static const unsigned char STYLE[] = {
#include "engine/cli/review_page.css.inc"
};
static const unsigned char BODY[] = {
#include "engine/cli/review_page.html.inc"
};
static const unsigned char SCRIPT[] = {
#include "engine/cli/review_page.js.inc"
};

static void add_points(Text *text, const Point *points, int count) {
    text_add_char(text, '[');
    for (int i = 0; i < count; i++)
        text_printf(text, "%s[%d,%d]", i > 0 ? "," : "", points[i].x, points[i].y);
    text_add_char(text, ']');
}

static void add_stones(Text *text, const char *name, const Position *position, Stone stone) {
    Point points[MAX_POINTS];
    int count = 0;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) == stone)
                points[count++] = point_at(x, y);
    text_printf(text, "\"%s\":", name);
    add_points(text, points, count);
}

// Frees the words.
static void add_words(Text *text, Text *words) {
    text_add_json(text, text_string(words));
    text->failed |= words->failed;
    text_free(words);
}

void review_page_open_game(Job *job) {
    const Record *record = &job->item.record;
    const Position *start = &record->game.start;
    Text *text = &job->product;
    Text title = {0};
    output_title(&title, &job->item);
    text_add(text, "{\"title\":");
    add_words(text, &title);
    text_add(text, ",\"players\":{\"black\":");
    text_add_json(text, record->players[BLACK]);
    text_add(text, ",\"white\":");
    text_add_json(text, record->players[WHITE]);
    text_printf(text, "},\"rule\":\"%s\",\"width\":%d,\"height\":%d,\"fromBottom\":%s,\"setUp\":{",
                rule_name(start->rule), start->width, start->height,
                job->request->origin == ORIGIN_BOTTOM ? "true" : "false");
    add_stones(text, "black", start, BLACK);
    text_add_char(text, ',');
    add_stones(text, "white", start, WHITE);
    text_add_char(text, ',');
    add_stones(text, "dead", start, DEAD);
    text_add(text, "},\"moves\":[");
}

static void add_line(Text *text, const char *name, const BrainLine *line) {
    char score[SCORE_TEXT_SIZE];
    text_printf(text, ",\"%s\":{\"score\":\"%s\",\"winRate\":%.3f,\"points\":", name,
                output_score(score, line), line->win_rate);
    add_points(text, line->pv, line->length);
    text_add_char(text, '}');
}

void review_page_add_move(Job *job, const Game *before, const Judgement *judgement) {
    Text *text = &job->product;
    text_printf(text, "%s\n{\"colour\":\"%s\",\"verdict\":\"%s\"", before->move_count ? "," : "",
                notation_colour(before->position.to_move), verdict_name(judgement->verdict));
    add_line(text, "played", &judgement->played);
    add_line(text, "best", &judgement->best);
    text_add_char(text, '}');
}

void review_page_close_game(Job *job, const Game *end) {
    Text *text = &job->product;
    Text status = {0};
    output_status(&status, end, (Origin)job->request->origin);
    text_add(text, "],\"status\":");
    add_words(text, &status);
    text_add(text, ",\"run\":");
    add_points(text, end->run.points, end->run.length);
    text_add_char(text, '}');
}

bool review_page_write(const char *path, const char *games, Error *error) {
    Text page = {0};
    text_add(&page, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<title>Fivefold review</title>\n<style>\n");
    text_add_bytes(&page, STYLE, sizeof STYLE);
    text_add(&page, "</style>\n</head>\n<body>\n");
    text_add_bytes(&page, BODY, sizeof BODY);
    text_add(&page, "<script id=\"data\" type=\"application/json\">{\"version\":1,\"games\":[");
    text_add(&page, games);
    text_add(&page, "]}</script>\n<script type=\"module\">\n");
    text_add_bytes(&page, SCRIPT, sizeof SCRIPT);
    text_add(&page, "</script>\n</body>\n</html>\n");
    bool is_written = page.failed ? FAIL(error, "out of memory")
                                  : os_file_replace(path, page.data, page.length, error);
    text_free(&page);
    return is_written;
}
