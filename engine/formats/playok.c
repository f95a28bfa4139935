#include "engine/formats/playok.h"

#include "engine/base/text.h"
#include "engine/formats/variation.h"

#include <string.h>

enum { GOMOKU_TYPE = 61 };

enum { TAG_TYPE, TAG_RESULT, TAG_BLACK, TAG_WHITE, TAG_EVENT, TAG_DATE, TAG_ROUND, TAG_COUNT = 11 };

// Those that a record has no place for go into the tree, as SGF's properties.
static const struct {
    const char *name, *property;
} TAGS[TAG_COUNT] = {{"GameType", NULL}, {"Result", NULL},   {"Black", NULL},      {"White", NULL},
                     {"Event", NULL},    {"Date", NULL},     {"Round", NULL},      {"Site", "PC"},
                     {"BlackElo", "BR"}, {"WhiteElo", "WR"}, {"TimeControl", "TM"}};

typedef struct {
    char tags[TAG_COUNT][RECORD_TEXT_SIZE];
    Text moves;
    bool has_swap;
} PlayokGame;

bool playok_begins(const char *text) {
    if (!scan_char(&text, '[') || !scan_is_letter(*text))
        return false;
    while (scan_is_letter(*text))
        text++;
    return *text == ' ' && scan_char(&text, '"');
}

bool playok_has_gomoku(const char *text) {
    return strstr(text, "[GameType \"61") != NULL;
}

static void read_tag(char *line, PlayokGame *game) {
    char *cursor = line + 1;
    const char *name = scan_word(&cursor);
    char *value = strchr(cursor, '"');
    char *end = value ? strrchr(++value, '"') : NULL;
    if (!end)
        return;
    *end = '\0';
    for (int i = 0; i < TAG_COUNT; i++)
        if (scan_equal(name, TAGS[i].name) && strcmp(value, "?") != 0 && strcmp(value, "-") != 0)
            record_set_text(game->tags[i], value);
}

// "white", "black" and "--" tell how the colours were chosen, and have move numbers of their own.
static void add_moves(char *line, PlayokGame *game) {
    for (const char *word; (word = scan_word(&line)) != NULL;) {
        bool is_number = strcmp(word + strspn(word, "0123456789"), ".") == 0;
        bool is_colour = scan_equal(word, "white") || scan_equal(word, "black");
        game->has_swap |= is_colour;
        if (!is_number && !is_colour)
            text_printf(&game->moves, "%s ", word);
    }
}

static bool read_game(PlayokGame *game, const RecordOptions *options, Record *record,
                      Error *error) {
    const char *cursor = game->tags[TAG_TYPE];
    int64_t type = 0;
    int64_t side = DEFAULT_SIDE;
    if (!scan_next_integer(&cursor, &type) || type != GOMOKU_TYPE)
        return FAIL(error, "not a game of gomoku, whose GameType is %d", GOMOKU_TYPE);
    if (scan_char(&cursor, ','))
        scan_next_integer(&cursor, &side);
    if (!notation_check_size(side, side, error))
        return false;
    record_begin(record, options, (int)side, (int)side);
    record_suggest_rule(record, RULE_STANDARD, options);
    record_set_text(record->players[BLACK], game->tags[TAG_BLACK]);
    record_set_text(record->players[WHITE], game->tags[TAG_WHITE]);
    record->unread = game->has_swap ? "choice of colours" : NULL;
    record_set_text(record->event, game->tags[TAG_EVENT]);
    record_set_text(record->round, game->tags[TAG_ROUND]);
    record_set_text(record->date, game->tags[TAG_DATE]);
    for (char *dot = record->date; (dot = strchr(dot, '.')) != NULL;)
        *dot = '-';
    notation_read_result(game->tags[TAG_RESULT], &record->result);
    const char *moves = notation_skip_separators(text_string(&game->moves));
    if (game->moves.failed)
        return FAIL(error, "out of memory");
    return notation_read_result(moves, &record->result) ||
           record_play_list(record, moves, ORIGIN_BOTTOM, options, error);
}

bool playok_read(ScanLines *lines, const RecordOptions *options, Record *record, Tree *tree,
                 Error *error) {
    PlayokGame game = {0};
    int first_line = 0;
    while (playok_begins(lines->rest)) {
        read_tag(scan_filled_line(lines), &game);
        first_line = first_line ? first_line : lines->number;
    }
    for (char *line; !playok_begins(lines->rest) && (line = scan_filled_line(lines)) != NULL;)
        add_moves(line, &game);
    Error cause;
    bool is_read = read_game(&game, options, record, &cause);
    text_free(&game.moves);
    if (!is_read)
        return FAIL(error, "line %d: %s", first_line, cause.text);
    if (tree)
        variation_plant(tree, record);
    for (int i = 0; tree && i < TAG_COUNT; i++)
        if (TAGS[i].property && *game.tags[i])
            tree_append(tree, tree->root, TAGS[i].property, game.tags[i]);
    return true;
}
