#include "engine/formats/notation.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// How a board string writes each Stone; empty cells are counted instead.
static const char STONE_LETTERS[] = {[BLACK] = 'x', [WHITE] = 'o', [EMPTY] = '.', [DEAD] = '#'};

static const char PASS[] = "pass";

enum { EXCERPT_SIZE = 17 };

// Writes a number from 1 to 99.
static char *write_number(char *text, int number) {
    if (number >= 10)
        *text++ = (char)('0' + number / 10);
    *text++ = (char)('0' + number % 10);
    return text;
}

char *notation_write_point(char text[POINT_TEXT_SIZE], Point point, int height, Origin origin) {
    if (point_is_pass(point))
        return memcpy(text, PASS, sizeof PASS);
    text[0] = (char)('a' + point.x);
    *write_number(text + 1, origin == ORIGIN_TOP ? point.y + 1 : height - point.y) = '\0';
    return text;
}

char *notation_write_moves(char text[MOVES_TEXT_SIZE], const Point *moves, int count, int height,
                           Origin origin) {
    char *end = text;
    *end = '\0';
    for (int i = 0; i < count; i++)
        end += strlen(notation_write_point(end, moves[i], height, origin));
    return text;
}

static char *write_row(char *text, const Position *position, int y) {
    int empty = 0;
    for (int x = 0; x < position->width; x++) {
        Stone stone = position_at(position, point_at(x, y));
        if (stone == EMPTY) {
            empty++;
            continue;
        }
        if (empty > 0)
            text = write_number(text, empty);
        empty = 0;
        *text++ = STONE_LETTERS[stone];
    }
    return empty > 0 ? write_number(text, empty) : text;
}

char *notation_write_board(char text[BOARD_TEXT_SIZE], const Position *position) {
    char *end = text;
    for (int y = 0; y < position->height; y++) {
        if (y > 0)
            *end++ = '/';
        end = write_row(end, position, y);
    }
    snprintf(end, (size_t)(BOARD_TEXT_SIZE - (end - text)), " %c %s",
             position->to_move == BLACK ? 'b' : 'w', rule_name(position->rule));
    return text;
}

// The start of the word at `text`, for a message.
static char *excerpt(char word[EXCERPT_SIZE], const char *text) {
    utf8_copy(word, EXCERPT_SIZE, text);
    word[strcspn(word, " \t\r\n")] = '\0';
    return word;
}

const char *notation_skip_separators(const char *text) {
    // Spaces that do not break, thin and ideographic ones, and the East Asian punctuation.
    static const uint32_t wide[] = {0xa0,   0x2009, 0x200b, 0x202f, 0x3000,
                                    0x3001, 0x3002, 0xff0c, 0xff0e, 0xff1b};
    for (;;) {
        const char *next = text;
        uint32_t c = utf8_next(&next);
        bool separates = scan_is_space(*text) || (c && strchr(",;_-", *text));
        for (int i = 0; i < COUNT(wide) && c >= wide[0]; i++)
            separates |= c == wide[i];
        if (!separates)
            return text;
        text = next;
    }
}

bool notation_read_result(const char *text, Status *result) {
    static const struct {
        const char *spelling;
        Status result;
    } results[] = {
        {"1-0", STATUS_BLACK_WON},        {"1:0", STATUS_BLACK_WON}, {"B+", STATUS_BLACK_WON},
        {"0-1", STATUS_WHITE_WON},        {"0:1", STATUS_WHITE_WON}, {"W+", STATUS_WHITE_WON},
        {"1/2-1/2", STATUS_DRAW},         {"0.5-0.5", STATUS_DRAW},  {"0.5:0.5", STATUS_DRAW},
        {u8"\u00bd-\u00bd", STATUS_DRAW}, {"draw", STATUS_DRAW},     {"resign", STATUS_PLAYING},
        {"resigns", STATUS_PLAYING},      {"*", STATUS_PLAYING}};
    text += *text == '(';
    for (int i = 0; i < COUNT(results); i++) {
        const char *rest = scan_prefix(text, results[i].spelling);
        while (rest && results[i].spelling[1] == '+' && (scan_is_letter(*rest) || *rest == '1'))
            rest++;
        if (rest && !*notation_skip_separators(rest + (*rest == ')'))) {
            *result = results[i].result;
            return true;
        }
    }
    return false;
}

// A number counts as a move number only before a move, so that "7,7" is not an empty list.
static const char *skip_move_number(const char *text) {
    const char *end = text;
    while (scan_is_digit(*end))
        end++;
    if (end == text)
        return text;
    end = notation_skip_separators(end + strspn(end, ".):"));
    Status result = STATUS_PLAYING;
    return scan_is_letter(*end) || notation_read_result(end, &result) ? end : text;
}

static bool read_point(const char **cursor, int width, int height, Origin origin, Point *point,
                       Error *error) {
    char word[EXCERPT_SIZE];
    const char *text = *cursor;
    if (scan_prefix(text, PASS)) {
        *cursor += strlen(PASS);
        *point = POINT_PASS;
        return true;
    }
    if (!scan_is_letter(text[0]) || !scan_is_digit(text[1]))
        return FAIL(error, "'%s' is not a point such as h8", excerpt(word, text));
    int x = scan_lower(text[0]) - 'a';
    int64_t row = 0;
    ++*cursor;
    scan_next_integer(cursor, &row);
    if (x >= width || row < 1 || row > height)
        return FAIL(error, "%.*s is off the %dx%d board", (int)(*cursor - text),
                    excerpt(word, text), width, height);
    *point = point_at(x, origin == ORIGIN_TOP ? (int)row - 1 : height - (int)row);
    return true;
}

bool notation_read_list(const char *text, int width, int height, Origin origin, MoveList *list,
                        Error *error) {
    list->count = 0;
    list->result = STATUS_PLAYING;
    for (text = notation_skip_separators(text); *text; text = notation_skip_separators(text)) {
        bool is_point = scan_is_letter(text[0]) && scan_is_digit(text[1]);
        if (!is_point && list->count > 0 &&
            (notation_read_result(text, &list->result) ||
             notation_read_result(skip_move_number(text), &list->result)))
            break;
        if (list->count == MAX_POINTS)
            return FAIL(error, "move %d: more moves than a board has points", MAX_POINTS + 1);
        text = skip_move_number(text);
        Error cause;
        if (!read_point(&text, width, height, origin, &list->moves[list->count++], &cause))
            return FAIL(error, "move %d: %s", list->count, cause.text);
    }
    return true;
}

bool notation_read_points(const char *text, int width, int height, Origin origin,
                          Point points[MAX_POINTS], int *count, Error *error) {
    MoveList list;
    if (!notation_read_list(text, width, height, origin, &list, error))
        return false;
    for (int i = 0; i < list.count; i++) {
        if (point_is_pass(list.moves[i]))
            return FAIL(error, "move %d: 'pass' is not a point such as h8", i + 1);
        points[i] = list.moves[i];
    }
    *count = list.count;
    return true;
}

bool notation_play(Game *game, Point point, Origin origin, Error *error) {
    const Position *position = &game->position;
    int number = game->move_count + 1;
    if (!position_contains(position, point) && !point_is_pass(point))
        return FAIL(error, "move %d is off the %dx%d board", number, position->width,
                    position->height);
    if (game_play_or_pass(game, point, NULL))
        return true;
    char name[POINT_TEXT_SIZE];
    notation_write_point(name, point, position->height, origin);
    if (game->status == STATUS_PLAYING && game->move_count == MAX_POINTS)
        return FAIL(error, "move %d: a game is limited to %d moves", number, MAX_POINTS);
    if (game->status == STATUS_PLAYING)
        return FAIL(error, "move %d: %s is already occupied", number, name);
    if (game->move_count > 0 && point_is_pass(game->moves[game->move_count - 1]))
        return FAIL(error, "move %d: %s comes after the game is over: two passes draw", number,
                    name);
    if (game->foul != FOUL_NONE)
        return FAIL(error, "move %d: %s comes after the game is over: move %d is a foul (%s)",
                    number, name, game->move_count, foul_name(game->foul));
    return FAIL(error, "move %d: %s comes after the game is over under the %s rule", number, name,
                rule_name(position->rule));
}

bool notation_read_moves(const char *text, Origin origin, Game *game, Error *error) {
    MoveList list;
    if (!notation_read_list(text, game->position.width, game->position.height, origin, &list,
                            error))
        return false;
    Game played = *game;
    for (int i = 0; i < list.count; i++)
        if (!notation_play(&played, list.moves[i], origin, error))
            return false;
    *game = played;
    return true;
}

// Spreadsheets separate with semicolons or tabs, and pad short rows with separators.
static bool read_offset(const char **cursor, int64_t *offset) {
    if (!scan_next_integer(cursor, offset))
        return false;
    size_t separators = strspn(*cursor, ",; \t");
    *cursor += separators;
    return separators > 0 || !**cursor;
}

bool notation_read_offsets(const char *text, Game *game, Error *error) {
    const Position *board = &game->start;
    while (*text) {
        int number = game->move_count + 1;
        const char *move = text;
        int64_t x = 0;
        int64_t y = 0;
        Error cause;
        if (!read_offset(&text, &x) || !read_offset(&text, &y))
            return FAIL(error, "move %d: expected an offset such as 1,-2 at \"%.20s\"", number,
                        move);
        bool is_near = llabs(x) < MAX_SIDE && llabs(y) < MAX_SIDE;
        Point point = is_near ? point_at(board->width / 2 + (int)x, board->height / 2 + (int)y)
                              : point_at(MAX_SIDE, MAX_SIDE);
        if (!game_play(game, point, &cause))
            return FAIL(error, "move %d (%lld,%lld): %s", number, (long long)x, (long long)y,
                        cause.text);
    }
    return true;
}

// Reads row `y` into a board of the largest size.
static bool read_row(const char **cursor, Position *position, int y, int *width, Error *error) {
    int x = 0;
    while (**cursor && **cursor != '/' && !scan_is_space(**cursor)) {
        const char *letter = memchr(STONE_LETTERS, scan_lower(**cursor), sizeof STONE_LETTERS);
        int64_t cells = 1;
        char word[EXCERPT_SIZE];
        if (letter)
            ++*cursor;
        else if (**cursor == '0' || !scan_is_digit(**cursor) || !scan_next_integer(cursor, &cells))
            return FAIL(error, "row %d: expected x, o, # or a number at '%s'", y + 1,
                        excerpt(word, *cursor));
        if (cells > MAX_SIDE - x)
            return FAIL(error, "row %d has more than %d cells", y + 1, MAX_SIDE);
        if (letter)
            position_set(position, point_at(x, y), (Stone)(letter - STONE_LETTERS));
        x += (int)cells;
    }
    *width = x;
    return true;
}

static bool read_rows(const char **cursor, Position *position, Error *error) {
    position_init(position, RULE_FREESTYLE, MAX_SIDE, MAX_SIDE);
    int width = 0;
    int height = 0;
    for (;; ++*cursor) {
        int cells = 0;
        if (height == MAX_SIDE)
            return FAIL(error, "more than %d rows", MAX_SIDE);
        if (!read_row(cursor, position, height++, &cells, error))
            return false;
        if (height > 1 && cells != width)
            return FAIL(error, "row %d has %d cells, but row 1 has %d", height, cells, width);
        width = cells;
        if (**cursor != '/')
            break;
    }
    position->width = width;
    position->height = height;
    return notation_check_size(width, height, error);
}

bool notation_scan_board(const char **cursor, Position *position, Error *error) {
    Position rows;
    const char *text = scan_skip_space(*cursor);
    if (!read_rows(&text, &rows, error))
        return false;
    text = scan_skip_space(text);
    char side = scan_lower(*text);
    if ((side != 'b' && side != 'w') || (text[1] && !scan_is_space(text[1])))
        return FAIL(error, "expected the side to move, b or w, after the rows");
    char name[4 * EXCERPT_SIZE];
    text = scan_skip_space(text + 1);
    utf8_copy(name, sizeof name, text);
    name[strcspn(name, " \t\r\n")] = '\0';
    Rule rule = RULE_FREESTYLE;
    if (!*name)
        return FAIL(error, "expected a rule, such as freestyle, after the side to move");
    if (!notation_read_rule(name, &rule, error))
        return false;
    position_init(position, rule, rows.width, rows.height);
    position->to_move = side == 'b' ? BLACK : WHITE;
    for (int y = 0; y < rows.height; y++)
        memcpy(position->stones[y], rows.stones[y], (size_t)rows.width);
    *cursor = scan_skip_space(text + strlen(name));
    return true;
}

bool notation_read_board(const char *text, Position *position, Error *error) {
    char word[EXCERPT_SIZE];
    return notation_scan_board(&text, position, error) &&
           (!*text || FAIL(error, "expected nothing after the rule at '%s'", excerpt(word, text)));
}

const char *notation_read_opening_name(const char *text, Rule *rule) {
    static const struct {
        const char *name;
        Rule rule;
    } names[] = {
        {"rif", RULE_RENJU},        {"yamaguchi", RULE_RENJU},      {"soosyrv", RULE_RENJU},
        {"soosorv", RULE_RENJU},    {u8"soos\u00f5rv", RULE_RENJU}, {"taraguchi", RULE_RENJU},
        {"tarannikov", RULE_RENJU}, {"sakata", RULE_RENJU},         {"swap2", RULE_STANDARD}};
    for (int i = 0; i < COUNT(names); i++) {
        const char *end = scan_prefix(text, names[i].name);
        if (!end || scan_is_letter(*end))
            continue;
        end += (*end == '-' || *end == ' ') && scan_is_digit(end[1]);
        *rule = names[i].rule;
        return end + strspn(end, "0123456789");
    }
    return NULL;
}

bool notation_read_rule(const char *text, Rule *rule, Error *error) {
    if (rule_parse(text, rule))
        return true;
    return FAIL(error, "unknown rule '%.60s': use freestyle, standard, renju, caro or caro6", text);
}

bool notation_check_size(int64_t width, int64_t height, Error *error) {
    if (width >= MIN_SIDE && width <= MAX_SIDE && height >= MIN_SIDE && height <= MAX_SIDE)
        return true;
    return FAIL(error, "a board size of %lldx%lld is not supported: sides are %d to %d",
                (long long)width, (long long)height, MIN_SIDE, MAX_SIDE);
}

bool notation_read_size(const char *text, int *width, int *height, Error *error) {
    const char *cursor = text;
    int64_t across = 0;
    bool is_size = scan_next_integer(&cursor, &across);
    int64_t down = across;
    if (is_size && scan_lower(*cursor) == 'x') {
        cursor++;
        is_size = scan_next_integer(&cursor, &down);
    }
    if (!is_size || *scan_skip_space(cursor))
        return FAIL(error, "'%.60s' is not a board size such as 15 or 20x15", text);
    if (!notation_check_size(across, down, error))
        return false;
    *width = (int)across;
    *height = (int)down;
    return true;
}

const char *notation_colour(Stone colour) {
    return colour == BLACK ? "black" : "white";
}
