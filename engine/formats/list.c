#include "engine/formats/list.h"

#include <stdlib.h>
#include <string.h>

static size_t line_length(const char *text) {
    return strcspn(text, "\r\n");
}

// A board string can begin with '#' too, but then its first word holds a '/'.
bool list_skips_line(const char *line) {
    line = scan_skip_space(line);
    return !*line || (*line == '#' && line[strcspn(line, "/ \t\r\n")] != '/');
}

const char *list_find_line(const char *text) {
    for (text = scan_skip_space(text); *text && list_skips_line(text);)
        text = scan_skip_space(text + line_length(text));
    return text;
}

static bool begins_like_position(const char *line) {
    size_t first_row = strspn(line, "0123456789xoXO#.");
    if ((first_row > 0 && line[first_row] == '/') || scan_prefix(line, "empty"))
        return true;
    char start[32];
    utf8_copy(start, sizeof start, line + strspn(line, "0123456789.):,; \t"));
    start[line_length(start)] = '\0';
    line = notation_skip_separators(start);
    return (scan_is_letter(line[0]) && scan_is_digit(line[1])) || scan_prefix(line, "pass");
}

// Text of some other kind deserves one error, not one for each of its lines.
bool list_holds_positions(const char *text) {
    int lead = 0;
    int count = 0;
    for (text = list_find_line(text); *text;
         text = list_find_line(text + line_length(text)), count++)
        lead += begins_like_position(text) ? 3 : -1;
    return count > 0 && lead >= 0;
}

// `is_centred` is set by an offset that could not be a coordinate counted from 1.
static bool looks_like_offsets(const char *line, bool *is_centred) {
    const char *end = line + line_length(line);
    int count = 0;
    for (int64_t offset = 0; line < end; line += strspn(line, ",; \t"), count++) {
        if (!scan_next_integer(&line, &offset) || llabs(offset) > MAX_SIDE / 2)
            return false;
        *is_centred |= offset <= 0;
    }
    return count % 2 == 0;
}

bool list_holds_offsets(const char *text) {
    int lead = 0;
    bool is_centred = false;
    for (text = list_find_line(text); *text; text = list_find_line(text + line_length(text)))
        lead += looks_like_offsets(text, &is_centred) ? 1 : -1;
    return lead >= 0 && is_centred;
}

bool list_has_next(ScanLines *lines) {
    for (;;) {
        const char *next = scan_skip_space(lines->rest);
        if (!*next || !list_skips_line(next))
            return *next != '\0';
        scan_filled_line(lines);
    }
}

// The move number that begins a line, or 0. `*moves` is what follows it.
static int64_t read_number(const char *line, const char **moves) {
    int64_t number = 0;
    if (!scan_is_digit(*line) || !scan_next_integer(&line, &number))
        return 0;
    *moves = notation_skip_separators(line + strspn(line, ".):"));
    return *moves > line && number <= MAX_POINTS && scan_is_letter(**moves) ? number : 0;
}

void numbered_begin(NumberedGame *game, const char *line) {
    const char *moves = NULL;
    game->gap = 0;
    text_clear(&game->text);
    text_add(&game->text, line);
    game->number = read_number(line, &moves) == 1;
}

// Lists of games have numbers too: "1. h8i9", "2. h8h9". So the second line must bear the number of
// the next move or pair of moves, and not look like a game of its own.
static bool is_second_line(const char *first, int64_t number, const char *moves,
                           const RecordOptions *options) {
    MoveList list;
    int64_t row = 0;
    const char *end = moves + 1;
    if (!notation_read_list(first, options->width, options->height, ORIGIN_TOP, &list, NULL))
        return !scan_next_integer(&end, &row) || !scan_is_letter(*end);
    if (list.count != number - 1 && list.count != 2 * (number - 1))
        return false;
    if (!scan_next_integer(&end, &row))
        return true;
    for (int i = 0; i < list.count; i++)
        if (list.moves[i].x == scan_lower(*moves) - 'a' && list.moves[i].y + 1 == row)
            return false;
    return !scan_is_letter(*end);
}

// Numbers count moves, or pairs of moves.
static bool fits_number(const NumberedGame *game, int64_t number) {
    MoveList list;
    return !notation_read_list(text_string(&game->text), MAX_SIDE, MAX_SIDE, ORIGIN_TOP, &list,
                               NULL) ||
           list.count == number - 1 || list.count == 2 * (number - 1);
}

bool numbered_check(const NumberedGame *game, Error *error) {
    if (game->text.failed)
        return FAIL(error, "out of memory");
    return game->gap == 0 ||
           FAIL(error, "the line numbered %d does not follow from the moves before it", game->gap);
}

bool numbered_continue(NumberedGame *game, const char *text, const RecordOptions *options) {
    if (game->number == 0)
        return false;
    Text line = {0};
    text = scan_skip_space(text);
    text_add_bytes(&line, text, line_length(text));
    const char *moves = NULL;
    int64_t number = read_number(text_string(&line), &moves);
    Status result = STATUS_PLAYING;
    bool goes_on =
        number > game->number &&
        (game->number > 1 || is_second_line(text_string(&game->text), number, moves, options));
    goes_on |= notation_read_result(text_string(&line), &result);
    if (goes_on && game->gap == 0 && number > 0 && !fits_number(game, number))
        game->gap = (int)number;
    game->text.failed |= line.failed;
    if (game->text.failed) // the rest of the game must not pass for games of their own
        goes_on = scan_is_digit(*text);
    else if (goes_on)
        text_printf(&game->text, " %s", line.data);
    if (goes_on && !game->text.failed)
        game->number = number;
    text_free(&line);
    return goes_on;
}

bool list_read(ScanLines *lines, const RecordOptions *options, Record *record, Error *error) {
    NumberedGame game = {0};
    numbered_begin(&game, scan_filled_line(lines));
    int first_line = lines->number;
    while (list_has_next(lines) && numbered_continue(&game, lines->rest, options))
        scan_filled_line(lines);
    Error cause;
    bool is_read = numbered_check(&game, &cause) &&
                   record_read_position(game.text.data, options, record, &cause);
    text_free(&game.text);
    if (is_read)
        record_note_rule(&record->notes, record->game.start.rule, options);
    return is_read || FAIL(error, "line %d: %s", first_line, cause.text);
}

bool list_read_offsets(ScanLines *lines, const RecordOptions *options, Record *record,
                       Error *error) {
    Error cause;
    return record_read_offsets(scan_filled_line(lines), options, record, &cause) ||
           FAIL(error, "line %d: %s", lines->number, cause.text);
}
