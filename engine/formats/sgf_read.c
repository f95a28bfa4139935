// A game is read twice: first for its syntax, size and rule, which may stand anywhere, and then
// for its stones. The main line is all that comes before the first ')'.
#include "engine/base/scan.h"
#include "engine/formats/sgf.h"

#include <string.h>

// On boards of up to 19 a side, the point "tt" is a pass.
enum { PASS_COORDINATE = 19 };

static bool is_named(const SgfScanner *scanner, const char *name) {
    return strcmp(scanner->name, name) == 0;
}

static bool read_size(const char *value, Position *board, Error *error) {
    const char *cursor = value;
    int64_t width = 0;
    if (!scan_next_integer(&cursor, &width))
        return FAIL(error, "SZ[%.20s] is not a board size", value);
    int64_t height = width;
    if ((scan_char(&cursor, ':') && !scan_next_integer(&cursor, &height)) || *cursor)
        return FAIL(error, "SZ[%.20s] is not a board size", value);
    if (!notation_check_size(width, height, error))
        return false;
    board->width = (int)width;
    board->height = (int)height;
    return true;
}

// Go editors leave rules such as "Japanese" in the file; those say nothing, and change nothing.
static void read_rule(const char *value, Rule *rule) {
    if (scan_prefix(value, "renju") || scan_equal(value, "rif"))
        *rule = RULE_RENJU;
    else
        rule_parse(value, rule);
}

static Status read_result(const char *value) {
    if (scan_prefix(value, "B+"))
        return STATUS_BLACK_WON;
    if (scan_prefix(value, "W+"))
        return STATUS_WHITE_WON;
    return scan_equal(value, "0") || scan_equal(value, "draw") ? STATUS_DRAW : STATUS_PLAYING;
}

static bool read_fact(const SgfScanner *scanner, Record *record, Error *error) {
    const struct {
        const char *name;
        char *text;
    } texts[] = {{"PB", record->players[BLACK]}, {"PW", record->players[WHITE]},
                 {"GN", record->name},           {"EV", record->event},
                 {"DT", record->date},           {"RO", record->round}};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (is_named(scanner, texts[i].name))
            utf8_copy(texts[i].text, RECORD_TEXT_SIZE, scanner->value);
    // In the standard, TE[1] and TE[2] praise a move.
    if (is_named(scanner, "TE") && !scan_is_digit(scanner->value[0]))
        utf8_copy(record->ending, RECORD_TEXT_SIZE, scanner->value);
    if (is_named(scanner, "RE"))
        record->result = read_result(scanner->value);
    if (is_named(scanner, "RU"))
        read_rule(scanner->value, &record->game.start.rule);
    return !is_named(scanner, "SZ") || read_size(scanner->value, &record->game.start, error);
}

static bool read_facts(SgfScanner *scanner, Record *record, Error *error) {
    bool on_main_line = true;
    bool is_sound = true;
    do {
        SgfToken token = sgf_scan_next(scanner, error);
        Error cause;
        if (token == SGF_BROKEN)
            return false;
        on_main_line &= token != SGF_CLOSE;
        if (token == SGF_VALUE && on_main_line && is_sound && !read_fact(scanner, record, &cause))
            is_sound = FAIL(error, "line %d: %s", scanner->line, cause.text);
    } while (scanner->depth > 0);
    return is_sound;
}

static bool read_point(const char *text, Point *point) {
    if (!scan_is_letter(text[0]) || !scan_is_letter(text[1]))
        return false;
    *point = point_at(scan_lower(text[0]) - 'a', scan_lower(text[1]) - 'a');
    return true;
}

// The state of the second reading.
typedef struct {
    Record *record;
    const RecordOptions *options;
    bool side_is_stated; // by PL, since the last move
} Replay;

// The value is a point, or two corners of a rectangle: "aa:cc".
static bool set_up(Replay *replay, const SgfScanner *scanner, Stone stone, Error *error) {
    const char *value = scanner->value;
    if (!*value)
        return true;
    Position position = replay->record->game.position;
    size_t length = strlen(value);
    Point from = {0};
    Point to = {0};
    if ((length != 2 && (length != 5 || value[2] != ':')) || !read_point(value, &from) ||
        !read_point(value + length - 2, &to) || from.x > to.x || from.y > to.y)
        return FAIL(error, "%s[%.20s] is not a point such as hh", scanner->name, value);
    if (!position_contains(&position, to))
        return FAIL(error, "%s[%s] is off the %dx%d board", scanner->name, value, position.width,
                    position.height);
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            position_set(&position, point_at(x, y), stone);
    if (!replay->side_is_stated)
        position.to_move =
            position_count(&position, BLACK) > position_count(&position, WHITE) ? WHITE : BLACK;
    record_set_up(replay->record, &position);
    return true;
}

static void set_side(Record *record, Stone side) {
    Position position = record->game.position;
    if (position.to_move == side)
        return;
    position.to_move = side;
    record_set_up(record, &position);
}

static bool read_side(Replay *replay, const char *value, Error *error) {
    bool is_black = scan_equal(value, "B") || scan_equal(value, "1");
    if (!is_black && !scan_equal(value, "W") && !scan_equal(value, "2"))
        return FAIL(error, "PL[%.20s] is not a colour, B or W", value);
    set_side(replay->record, is_black ? BLACK : WHITE);
    replay->side_is_stated = true;
    return true;
}

static bool is_pass(const char *value, const Position *board) {
    return !*value || (scan_equal(value, "tt") && board->width <= PASS_COORDINATE &&
                       board->height <= PASS_COORDINATE);
}

static bool read_move(Replay *replay, const SgfScanner *scanner, Stone colour, Error *error) {
    Record *record = replay->record;
    const Game *game = &record->game;
    int number = game->move_count + 1;
    Point point = {0};
    if (is_pass(scanner->value, &game->position))
        return game->status != STATUS_PLAYING ||
               FAIL(error, "move %d is a pass, which the rules do not allow", number);
    if (strlen(scanner->value) != 2 || !read_point(scanner->value, &point))
        return FAIL(error, "move %d: %s[%.20s] is not a point such as hh", number, scanner->name,
                    scanner->value);
    if (game->move_count == 0)
        set_side(record, colour);
    if (colour != game->position.to_move && !record_is_complete(record, replay->options))
        return FAIL(error, "move %d: %s moves twice in a row", number, notation_colour(colour));
    replay->side_is_stated = false;
    return record_play(record, point, 0, replay->options, error);
}

// Match runners comment each move with "opening move" or "123ms".
static void read_comment(Record *record, const char *value) {
    int count = record->game.move_count;
    int64_t time_ms = 0;
    if (count == record->opening_count + 1 && scan_equal(value, "opening move"))
        record->opening_count = count;
    if (count > 0 && scan_next_integer(&value, &time_ms) && time_ms > 0 && scan_equal(value, "ms"))
        record->times_ms[count - 1] = time_ms;
}

static bool read_stones(Replay *replay, const SgfScanner *scanner, Error *error) {
    static const char *const set_up_names[] = {
        [BLACK] = "AB", [WHITE] = "AW", [EMPTY] = "AE", [DEAD] = "XD"};
    for (int stone = BLACK; stone <= DEAD; stone++)
        if (is_named(scanner, set_up_names[stone]))
            return set_up(replay, scanner, (Stone)stone, error);
    if (is_named(scanner, "B") || is_named(scanner, "W"))
        return read_move(replay, scanner, is_named(scanner, "B") ? BLACK : WHITE, error);
    if (is_named(scanner, "PL"))
        return read_side(replay, scanner->value, error);
    if (is_named(scanner, "C"))
        read_comment(replay->record, scanner->value);
    return true;
}

static bool read_main_line(SgfScanner *scanner, Replay *replay, Error *error) {
    for (SgfToken token; (token = sgf_scan_next(scanner, NULL)) != SGF_CLOSE;) {
        if (token != SGF_VALUE)
            continue;
        bool is_move = is_named(scanner, "B") || is_named(scanner, "W");
        bool is_last = is_move && record_is_complete(replay->record, replay->options);
        Error cause;
        if (!read_stones(replay, scanner, &cause))
            return is_last || FAIL(error, "line %d: %s", scanner->line, cause.text);
        if (is_last)
            break;
    }
    return true;
}

bool sgf_read(SgfScanner *scanner, const RecordOptions *options, Record *record, Error *error) {
    SgfScanner again = *scanner;
    record_init(record, options->rule, options->width, options->height);
    if (!read_facts(scanner, record, error))
        return false;
    const Position *board = &record->game.start;
    game_init(&record->game, board->rule, board->width, board->height);
    Replay replay = {.record = record, .options = options};
    return read_main_line(&again, &replay, error);
}
