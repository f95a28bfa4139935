#include "engine/formats/psq.h"

#include <string.h>

// The last line: -1 when the game was saved by hand or by Gomocup, else how a tournament game
// ended.
enum { CODE_SAVED = -1, CODE_NORMAL = 0, CODE_TIMEOUT = 15, CODE_ERROR = -2 };

static const char MAGIC[] = "Piskvorky";

bool psq_begins(const char *text) {
    return scan_prefix(scan_skip_space(text), MAGIC) != NULL;
}

// The next line of this game that is not blank, or NULL.
static const char *next_line(ScanLines *lines) {
    return psq_begins(lines->rest) ? NULL : scan_filled_line(lines);
}

// "Piskvorky 20x20, 11:11, 0". The last number is the slot of the player who has black.
static bool read_header(const char *line, Rule rule, Record *record, int *black_slot,
                        Error *error) {
    const char *cursor = line ? scan_prefix(line, MAGIC) : NULL;
    int64_t width = 0;
    int64_t height = 0;
    if (!cursor || !scan_next_integer(&cursor, &width) || !scan_char(&cursor, 'x') ||
        !scan_next_integer(&cursor, &height))
        return FAIL(error, "expected a psq header such as 'Piskvorky 20x20, 11:11, 0'");
    if (!notation_check_size(width, height, error))
        return false;
    const char *slot = strrchr(cursor, ',');
    if (slot)
        scan_int(slot + 1, 0, 1, black_slot);
    record_init(record, rule, (int)width, (int)height);
    return true;
}

static bool begins_like_move(const char *line) {
    int64_t number = 0;
    return scan_next_integer(&line, &number) && scan_char(&line, ',');
}

static bool read_move(const char *line, const RecordOptions *options, Record *record,
                      Error *error) {
    const Position *board = &record->game.position;
    const char *cursor = line;
    int64_t x = 0;
    int64_t y = 0;
    int64_t time_ms = 0;
    bool is_move =
        scan_next_integer(&cursor, &x) && scan_char(&cursor, ',') && scan_next_integer(&cursor, &y);
    if (is_move && scan_char(&cursor, ','))
        scan_next_integer(&cursor, &time_ms);
    if (!is_move || *cursor)
        return FAIL(error, "'%.40s' is not a move such as 8,8,0", line);
    if (x < 1 || x > board->width || y < 1 || y > board->height)
        return FAIL(error, "move %d: %.40s is off the %dx%d board", record->game.move_count + 1,
                    line, board->width, board->height);
    if (record_play(record, point_at((int)x - 1, (int)y - 1), time_ms, options, error))
        return true;
    if (record->game.status != STATUS_PLAYING)
        error_set(error, "%s (a psq does not store its rule: give it with --rule)", error->text);
    return false;
}

static bool is_code(const char *line) {
    int code = 0;
    return scan_int(line, CODE_ERROR, CODE_TIMEOUT, &code) &&
           (code == CODE_SAVED || code == CODE_NORMAL || code == CODE_TIMEOUT ||
            code == CODE_ERROR);
}

// After the moves come two names or none, and a code. Anything else is a damaged move, and taking
// it for a name would cut the game short unnoticed.
static bool read_trailer(ScanLines *lines, const char *line, int black_slot, Record *record,
                         Error *error) {
    if (!line || is_code(line))
        return true;
    int number = lines->number;
    const char *second = next_line(lines);
    const char *third = next_line(lines);
    if (!second || is_code(second) || begins_like_move(second) ||
        (third && begins_like_move(third)))
        return FAIL(error, "line %d: '%.40s' is not a move such as 8,8,0", number, line);
    utf8_copy(record->players[black_slot], RECORD_TEXT_SIZE, line);
    utf8_copy(record->players[1 - black_slot], RECORD_TEXT_SIZE, second);
    return true;
}

static bool read_game(ScanLines *lines, const RecordOptions *options, Record *record,
                      Error *error) {
    int black_slot = 0;
    Error cause;
    if (!read_header(scan_filled_line(lines), options->rule, record, &black_slot, &cause))
        return FAIL(error, "line %d: %s", lines->number, cause.text);
    const char *line = next_line(lines);
    for (; line && begins_like_move(line); line = next_line(lines))
        if (!read_move(line, options, record, &cause))
            return FAIL(error, "line %d: %s", lines->number, cause.text);
    return read_trailer(lines, line, black_slot, record, error);
}

bool psq_read(ScanLines *lines, const RecordOptions *options, Record *record, Error *error) {
    bool is_read = read_game(lines, options, record, error);
    while (next_line(lines))
        continue;
    return is_read;
}

// A name that would read as a move, a code or a header is put in quotes.
static void write_player(Text *text, const char *name) {
    Text plain = {0};
    text_add_printable(&plain, name);
    const char *shown = scan_skip_space(text_string(&plain));
    bool misleads = begins_like_move(shown) || is_code(shown) || psq_begins(shown);
    text_printf(text, misleads ? "\"%s\"\n" : "%s\n", *shown ? shown : "?");
    text->failed |= plain.failed;
    text_free(&plain);
}

void psq_write(Text *text, const Record *record) {
    const Game *game = &record->game;
    text_printf(text, "%s %dx%d, 11:11, 0\n", MAGIC, game->start.width, game->start.height);
    for (int i = 0; i < game->move_count; i++)
        text_printf(text, "%d,%d,%lld\n", game->moves[i].x + 1, game->moves[i].y + 1,
                    (long long)record->times_ms[i]);
    if (*record->players[BLACK] || *record->players[WHITE]) {
        write_player(text, record->players[BLACK]);
        write_player(text, record->players[WHITE]);
    }
    text_printf(text, "%d\n", CODE_SAVED);
}
