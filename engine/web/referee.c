// The rules and the file formats, for the page. Nothing is kept between calls.
#include "engine/web/bridge.h"

#include "engine/formats/archive.h"
#include "engine/formats/draw.h"
#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"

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

static void add_string(Text *reply, const char *key, const char *value) {
    text_printf(reply, ",\"%s\":", key);
    text_add_json(reply, value);
}

static const char *foul_or_null(Foul foul) {
    return foul == FOUL_NONE ? NULL : foul_name(foul);
}

static void add_cell(Text *reply, const Diagram *diagram, Point point) {
    static const char *const stones[] = {[BLACK] = "black", [WHITE] = "white", [DEAD] = "dead"};
    const DiagramMark *mark = &diagram->marks[point.y][point.x];
    char name[POINT_TEXT_SIZE];
    text_printf(reply, "{\"number\":%d", mark->number);
    add_string(reply, "name", notation_write_point(name, point, MAX_SIDE, ORIGIN_TOP));
    add_string(reply, "stone", stones[position_at(&diagram->position, point)]);
    add_string(reply, "foul",
               mark->is_forbidden ? foul_name(rules_foul(&diagram->position, point)) : NULL);
    text_add_char(reply, '}');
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
    char board[BOARD_TEXT_SIZE];
    Text *reply = reply_begin();
    text_printf(reply, "{\"width\":%d,\"height\":%d", position->width, position->height);
    add_string(reply, "board", notation_write_board(board, position));
    add_string(reply, "toMove", notation_colour(position->to_move));
    add_string(reply, "status", status_name(game->status));
    add_string(reply, "foul", foul_or_null(game->foul));
    text_add(reply, ",\"moves\":");
    reply_add_points(reply, game->moves, game->move_count);
    text_add(reply, ",\"run\":");
    reply_add_points(reply, game->run.points, game->run.length);
    text_add(reply, ",\"cells\":[");
    for (int i = 0; i < position->width * position->height; i++) {
        text_add(reply, i ? "," : "");
        add_cell(reply, &diagram, point_at(i % position->width, i / position->width));
    }
    text_add(reply, "]}");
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
    Text *reply = reply_begin();
    text_add_json(reply, text_string(&file));
    reply->failed |= file.failed;
    text_free(&file);
    return reply_end();
}

static void add_game(Text *reply, const Record *record) {
    const Game *game = &record->game;
    char board[BOARD_TEXT_SIZE];
    text_printf(reply, "{\"size\":\"%d", game->start.width);
    if (game->start.height != game->start.width)
        text_printf(reply, "x%d", game->start.height);
    text_add(reply, "\",\"moves\":");
    reply_add_points(reply, game->moves, game->move_count);
    add_string(reply, "rule", rule_name(game->start.rule));
    add_string(reply, "setup", record->is_diagram ? notation_write_board(board, &game->start) : "");
    add_string(reply, "black", record->players[BLACK]);
    add_string(reply, "white", record->players[WHITE]);
    text_add_char(reply, '}');
}

// A pasted move list may run over several lines, where a file would hold a game on each.
static const char *read_position(char *text, const RecordOptions *options) {
    Record record;
    Error error;
    if (!record_read_position(scan_trim(text), options, &record, &error))
        return reply_failure(&error);
    Text *reply = reply_begin();
    text_add(reply, "{\"games\":[");
    add_game(reply, &record);
    text_add(reply, "],\"hasMore\":false}");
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
    Text *reply = reply_begin();
    text_add(reply, "{\"games\":[");
    for (int i = 0; i < MAX_GAMES && archive_has_next(&archive); i++) {
        Record record;
        text_add(reply, i ? "," : "");
        if (archive_next(&archive, &record, &error))
            add_game(reply, &record);
        else
            text_add_json(reply, error.text);
    }
    text_printf(reply, "],\"hasMore\":%s}", archive_has_next(&archive) ? "true" : "false");
    archive_close(&archive);
    return reply_end();
}
