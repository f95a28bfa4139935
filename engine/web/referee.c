// The rules and the file formats, for the page. Nothing is kept between calls.
#include "engine/web/bridge.h"

#include "engine/formats/archive.h"
#include "engine/formats/draw.h"
#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"

#include <stdio.h>

// Of one file; reading more would hold the page up.
enum { MAX_GAMES = 1000 };

static bool read_options(const char *rule, const char *size, RecordOptions *options, Error *error) {
    *options = (RecordOptions){.origin = ORIGIN_TOP};
    return notation_read_rule(rule, &options->rule, error) &&
           notation_read_size(size, &options->width, &options->height, error);
}

static bool replay(const char *rule, const char *size, const char *setup, const char *moves,
                   Record *record, Error *error) {
    RecordOptions options;
    if (!read_options(rule, size, &options, error))
        return false;
    record_init(record, options.rule, options.width, options.height);
    if (*setup) {
        Position start;
        if (!notation_read_board(setup, &start, error))
            return false;
        start.rule = options.rule;
        record_set_up(record, &start);
    }
    return notation_read_moves(moves, ORIGIN_TOP, &record->game, error);
}

static const char *foul_or_null(Foul foul) {
    return foul == FOUL_NONE ? NULL : foul_name(foul);
}

static void add_cell(Json *reply, const Diagram *diagram, Point point) {
    static const char *const stones[] = {[BLACK] = "black", [WHITE] = "white", [DEAD] = "dead"};
    const DiagramMark *mark = &diagram->marks[point.y][point.x];
    json_begin_object(reply, NULL);
    json_add_integer(reply, "number", mark->number);
    fields_add_point(reply, "name", point, WEB_AXES);
    json_add_string(reply, "stone", stones[position_at(&diagram->position, point)]);
    json_add_string(reply, "foul",
                    mark->is_forbidden ? foul_name(rules_foul(&diagram->position, point)) : NULL);
    json_end(reply);
}

const char *web_describe(const char *rule, const char *size, const char *setup, const char *moves) {
    Record record;
    Error error;
    if (!replay(rule, size, setup, moves, &record, &error))
        return reply_failure(&error);
    const Game *game = &record.game;
    const Position *position = &game->position;
    Diagram diagram;
    diagram_from_game(&diagram, game);
    Json *reply = reply_begin();
    fields_add_game(reply, game);
    json_add_string(reply, "foul", foul_or_null(game->foul));
    fields_add_points(reply, "moves", game->moves, game->move_count, WEB_AXES);
    fields_add_points(reply, "run", game->run.points, game->run.length, WEB_AXES);
    json_begin_array(reply, "cells");
    for (int i = 0; i < position->width * position->height; i++)
        add_cell(reply, &diagram, point_at(i % position->width, i / position->width));
    json_end(reply);
    return reply_end();
}

const char *web_write(const char *rule, const char *size, const char *setup, const char *moves,
                      const char *black, const char *white, const char *format) {
    Record record;
    Error error;
    bool is_psq = scan_equal(format, "psq");
    if (!replay(rule, size, setup, moves, &record, &error) ||
        (is_psq && !record_flatten(&record, &error)))
        return reply_failure(&error);
    utf8_copy(record.players[BLACK], RECORD_TEXT_SIZE, black);
    utf8_copy(record.players[WHITE], RECORD_TEXT_SIZE, white);
    Text file = {0};
    (is_psq ? psq_write : sgf_write)(&file, &record);
    Json *reply = reply_begin();
    json_add_string(reply, "text", text_string(&file));
    reply->text->failed |= file.failed;
    text_free(&file);
    return reply_end();
}

static void add_game(Json *reply, const Record *record) {
    const Game *game = &record->game;
    char board[BOARD_TEXT_SIZE];
    char size[16];
    snprintf(size, sizeof size, game->start.width == game->start.height ? "%d" : "%dx%d",
             game->start.width, game->start.height);
    json_begin_object(reply, NULL);
    json_add_string(reply, "size", size);
    fields_add_points(reply, "moves", game->moves, game->move_count, WEB_AXES);
    json_add_string(reply, "rule", rule_name(game->start.rule));
    json_add_string(reply, "setup",
                    record->is_diagram ? notation_write_board(board, &game->start) : "");
    json_add_string(reply, "black", record->players[BLACK]);
    json_add_string(reply, "white", record->players[WHITE]);
    json_end(reply);
}

// A pasted move list may run over several lines, where a file would hold a game on each.
static const char *read_position(char *text, const RecordOptions *options) {
    Record record;
    Error error;
    if (!record_read_position(scan_trim(text), options, &record, &error))
        return reply_failure(&error);
    Json *reply = reply_begin();
    json_begin_array(reply, "games");
    add_game(reply, &record);
    json_end(reply);
    json_add_bool(reply, "hasMore", false);
    return reply_end();
}

const char *web_read(const char *rule, const char *size, const char *name, char *bytes,
                     size_t length) {
    RecordOptions options;
    Error error;
    if (!read_options(rule, size, &options, &error))
        return reply_failure(&error);
    if (!*name && !psq_begins(bytes) && *scan_skip_space(bytes) != '(')
        return read_position(bytes, &options);
    Archive archive;
    if (!archive_open(&archive, name, bytes, length, &options, &error))
        return reply_failure(&error);
    Json *reply = reply_begin();
    json_begin_array(reply, "games");
    for (int i = 0; i < MAX_GAMES && archive_has_next(&archive); i++) {
        Record record;
        if (archive_next(&archive, &record, &error))
            add_game(reply, &record);
        else
            json_add_string(reply, NULL, error.text);
    }
    json_end(reply);
    json_add_bool(reply, "hasMore", archive_has_next(&archive));
    archive_close(&archive);
    return reply_end();
}
