#include "engine/formats/psq.h"

#include "engine/base/numbers.h"
#include "engine/formats/variation.h"

#include <string.h>

// The last line: -1 when the game was saved by hand or by Gomocup, else how a tournament game
// ended.
enum { CODE_SAVED = -1, CODE_NORMAL = 0, CODE_TIMEOUT = 15, CODE_ERROR = -2 };

enum { REC_SIDE = 20 };

static const char MAGIC[] = "Piskvorky";

// Piskvork takes any other name for the file of an engine, and hands it that side.
static const char HUMAN[] = "homo-";

// The moves wait here, since the rule that judges them comes last in the file.
typedef struct {
    struct {
        Point point;
        int64_t time_ms;
        const char *text;
        int line;
    } moves[MAX_POINTS + 1];
    int count;
    int first_coordinate;
    int black_slot;
    int code;
    bool has_league;
} PsqGame;

bool psq_begins(const char *text) {
    return scan_prefix(scan_skip_space(text), MAGIC) != NULL;
}

// The next line of this game that is not blank, or NULL.
static const char *next_line(ScanLines *lines) {
    return psq_begins(lines->rest) ? NULL : scan_filled_line(lines);
}

// "Piskvorky 20x20, 11:11, 0": the size, a time level for each player's slot that is 0 for a
// human, and the slot that has black.
static bool read_header(const char *line, const RecordOptions *options, PsqGame *game,
                        Record *record, Error *error) {
    const char *cursor = line ? scan_prefix(line, MAGIC) : NULL;
    int64_t width = 0;
    int64_t height = 0;
    if (!cursor || !scan_next_integer(&cursor, &width) || !scan_char(&cursor, 'x') ||
        !scan_next_integer(&cursor, &height))
        return FAIL(error, "expected a psq header such as 'Piskvorky 20x20, 11:11, 0'");
    if (!notation_check_size(width, height, error))
        return false;
    record_begin(record, options, (int)width, (int)height);
    const char *slot = strrchr(cursor, ',');
    if (slot)
        scan_int(slot + 1, 0, 1, &game->black_slot);
    int64_t levels[2] = {0};
    record->has_engines = scan_char(&cursor, ',') && scan_next_integer(&cursor, &levels[0]) &&
                          scan_char(&cursor, ':') && scan_next_integer(&cursor, &levels[1]) &&
                          levels[0] > 0 && levels[1] > 0;
    return true;
}

static bool begins_like_move(const char *line) {
    int64_t number = 0;
    return scan_next_integer(&line, &number) && scan_char(&line, ',');
}

static bool read_move(const char *line, int number, PsqGame *game, Error *error) {
    const char *cursor = line;
    int64_t x = 0;
    int64_t y = 0;
    int64_t time_ms = 0;
    bool is_move =
        scan_next_integer(&cursor, &x) && scan_char(&cursor, ',') && scan_next_integer(&cursor, &y);
    if (is_move && scan_char(&cursor, ','))
        scan_next_integer(&cursor, &time_ms);
    if (!is_move || *cursor)
        return FAIL(error, "line %d: '%.40s' is not a move such as 8,8,0", number, line);
    if (game->count == COUNT(game->moves))
        return FAIL(error, "line %d: more moves than a board has points", number);
    x -= game->first_coordinate;
    y -= game->first_coordinate;
    bool fits = x >= 0 && x < MAX_SIDE && y >= 0 && y < MAX_SIDE;
    game->moves[game->count].point = fits ? point_at((int)x, (int)y) : point_at(MAX_SIDE, MAX_SIDE);
    game->moves[game->count].time_ms = time_ms;
    game->moves[game->count].text = line;
    game->moves[game->count++].line = number;
    return true;
}

// Leaves `*line` at the first line that is no move, or NULL.
static bool read_moves(ScanLines *lines, PsqGame *game, const char **line, Error *error) {
    for (*line = next_line(lines); *line && begins_like_move(*line); *line = next_line(lines))
        if (!read_move(*line, lines->number, game, error))
            return false;
    return true;
}

static bool is_code(const char *line) {
    int code = 0;
    return scan_int(line, CODE_ERROR, CODE_TIMEOUT, &code) &&
           (code == CODE_SAVED || code == CODE_NORMAL || code == CODE_TIMEOUT ||
            code == CODE_ERROR);
}

static void read_player(const char *line, int slot, const PsqGame *game, Record *record) {
    const char *rest = scan_prefix(line, HUMAN);
    bool is_human = rest && scan_is_digit(rest[0]) && rest[1] == ' ';
    record_set_text(record->players[slot ^ game->black_slot], is_human ? rest + 2 : line);
    record->has_engines &= !rest;
}

// Gomocup ends a file with the result and the league, as in "1,Freestyle15_2".
static void read_league(const char *line, const RecordOptions *options, PsqGame *game,
                        Record *record) {
    static const struct {
        const char *word;
        Rule rule;
    } leagues[] = {{"renju", RULE_RENJU},
                   {"standard", RULE_STANDARD},
                   {"caro", RULE_CARO},
                   {"freestyle", RULE_FREESTYLE},
                   {"fastgame", RULE_FREESTYLE}};
    if (!line || !begins_like_move(line))
        return;
    const char *league = strchr(line, ',') + 1;
    record_set_text(record->event, league);
    for (const char *at = league; *at && !game->has_league; at++) {
        for (int i = 0; i < COUNT(leagues); i++) {
            if (scan_prefix(at, leagues[i].word)) {
                record_suggest_rule(record, leagues[i].rule, options);
                game->has_league = true;
            }
        }
    }
}

static bool is_lone_name(const char *line) {
    return !line[strcspn(line, ",;")] && line[strspn(line, "0123456789+-.: \t")];
}

// After the moves come up to two names, and a code. Anything else is a damaged move, and taking it
// for a name would cut the game short unnoticed.
static bool read_trailer(ScanLines *lines, const char *line, const RecordOptions *options,
                         PsqGame *game, Record *record, Error *error) {
    const char *code = line;
    if (line && !is_code(line)) {
        int number = lines->number;
        const char *second = next_line(lines);
        bool is_lone = !second || is_code(second);
        code = is_lone ? second : next_line(lines);
        if (is_lone ? !is_lone_name(line)
                    : begins_like_move(second) || (code && begins_like_move(code)))
            return FAIL(error, "line %d: '%.40s' is not a move such as 8,8,0", number, line);
        // Piskvork's own engine has an empty name, which leaves a blank line in its slot.
        int last_move_line = game->count > 0 ? game->moves[game->count - 1].line : number;
        read_player(line, is_lone && number > last_move_line + 1, game, record);
        if (!is_lone)
            read_player(second, 1, game, record);
    }
    if (code)
        scan_int(code, CODE_ERROR, CODE_TIMEOUT, &game->code);
    read_league(next_line(lines), options, game, record);
    return true;
}

// Whether the game has ended in a way that another rule might not count.
static bool depends_on_rule(const Record *record) {
    const Game *game = &record->game;
    Position strict = game->position;
    strict.rule = RULE_CARO;
    return record->rule_is_default && !rules_wins(&strict, game->moves[game->move_count - 1],
                                                  stone_opponent(strict.to_move), NULL);
}

// In a continuous game the winning row, or a forbidden stone, dies, and play goes on.
static TreeNode *bury(Record *record, Tree *tree, TreeNode *node) {
    Position position = record->game.position;
    Run dead = record->game.run;
    if (dead.length == 0)
        dead = (Run){1, {record->game.moves[record->game.move_count - 1]}};
    if (tree) {
        node = node         ? variation_extend(tree, node, record)
               : tree->root ? NULL
                            : variation_plant(tree, record);
        tree_set(tree, tree->root, "RE", NULL);
        node = tree_add(tree, node, EMPTY, POINT_PASS);
        tree_set(tree, node, "PL", position.to_move == BLACK ? "B" : "W");
    }
    for (int i = 0; i < dead.length; i++) {
        position_set(&position, dead.points[i], DEAD);
        tree_append_point(tree, node, "XD", dead.points[i]);
    }
    record->earlier_moves += record->game.move_count;
    record_set_up(record, &position);
    notes_add(&record->notes, "read as a continuous game, in which the stones of a five die");
    return node;
}

static bool play_move(const PsqGame *game, int index, const RecordOptions *options, Record *record,
                      Error *error) {
    const Position *board = &record->game.position;
    if (position_contains(board, game->moves[index].point))
        return record_play(record, game->moves[index].point, game->moves[index].time_ms, options,
                           error);
    return FAIL(error, "move %d: %.40s is off the %dx%d board", index + 1, game->moves[index].text,
                board->width, board->height);
}

static void lose(Record *record, const char *ending) {
    record->result = record->game.position.to_move == BLACK ? STATUS_WHITE_WON : STATUS_BLACK_WON;
    record_set_text(record->ending, ending);
}

// Referees leave the move that forfeited a game in its file.
static void forfeit(Record *record, const Error *cause) {
    if (record->game.status != STATUS_PLAYING) {
        notes_add(&record->notes, "%s; it is left out", cause->text);
        return;
    }
    lose(record, "illegal move");
    notes_add(&record->notes, "%s; this illegal last move lost the game for %s, and is left out",
              cause->text, notation_colour(record->game.position.to_move));
}

static bool play_moves(const PsqGame *game, const RecordOptions *options, Record *record,
                       Tree *tree, Error *error) {
    TreeNode *node = NULL;
    for (int i = 0; i < game->count && !record_is_complete(record, options); i++) {
        Status status = record->game.status;
        bool is_won = status != STATUS_PLAYING && status != STATUS_DRAW && record->game.move_count;
        bool is_doubtful = is_won && !record->is_diagram && depends_on_rule(record);
        bool is_last = i + 1 == game->count;
        if (is_won && !is_doubtful && !game->has_league && (!is_last || record->is_diagram))
            node = bury(record, tree, node);
        Error cause;
        if (play_move(game, i, options, record, &cause))
            continue;
        if (!is_last || is_doubtful)
            return FAIL(error, "line %d: %s%s", game->moves[i].line, cause.text,
                        is_doubtful ? " (a psq does not store its rule: give it with --rule)" : "");
        forfeit(record, &cause);
    }
    if ((game->code == CODE_TIMEOUT || game->code == CODE_ERROR) &&
        record->game.move_count == game->count && record->game.status == STATUS_PLAYING)
        lose(record, game->code == CODE_TIMEOUT ? "timeout" : "error");
    if (node)
        variation_extend(tree, node, record);
    return true;
}

static bool read_game(ScanLines *lines, const RecordOptions *options, Record *record, Tree *tree,
                      Error *error) {
    PsqGame game = {.first_coordinate = 1};
    const char *line = NULL;
    Error cause;
    if (!read_header(scan_filled_line(lines), options, &game, record, &cause))
        return FAIL(error, "line %d: %s", lines->number, cause.text);
    return read_moves(lines, &game, &line, error) &&
           read_trailer(lines, line, options, &game, record, error) &&
           play_moves(&game, options, record, tree, error);
}

bool psq_read(ScanLines *lines, const RecordOptions *options, Record *record, Tree *tree,
              Error *error) {
    bool is_read = read_game(lines, options, record, tree, error);
    while (next_line(lines))
        continue;
    return is_read;
}

// In "0108AIpb02.rec", an even number at the end means that the second player began.
static int find_black_slot(const char *file_name) {
    static const char pattern[] = "9999????99.";
    for (size_t i = 0; pattern[i]; i++)
        if (!file_name[i] || (pattern[i] == '9' && !scan_is_digit(file_name[i])))
            return 0;
    return file_name[10] == '.' && (file_name[9] - '0') % 2 == 0;
}

bool psq_read_rec(ScanLines *lines, const char *file_name, const RecordOptions *options,
                  Record *record, Tree *tree, Error *error) {
    PsqGame game = {.black_slot = find_black_slot(file_name)};
    record_begin(record, options, max_int(options->width, REC_SIDE),
                 max_int(options->height, REC_SIDE));
    record->has_engines = true;
    for (int slot = 0; slot < 2 && *lines->rest && !begins_like_move(lines->rest); slot++) {
        const char *name = scan_filled_line(lines);
        read_player(name ? name : "", slot, &game, record);
    }
    const char *line = NULL;
    if (!read_moves(lines, &game, &line, error))
        return false;
    if (line && is_code(line) && scan_int(line, CODE_ERROR, CODE_TIMEOUT, &game.code))
        line = next_line(lines);
    if (game.count == 0)
        return FAIL(error, "not a .rec file, which holds two names and then moves such as 9,9,0");
    if (line)
        return FAIL(error, "line %d: '%.40s' is not a move such as 8,8,0", lines->number, line);
    return play_moves(&game, options, record, tree, error);
}

// An engine's name that would read as a move, a code or a header is put in quotes.
static void write_player(Text *text, const Record *record, Stone colour) {
    Text plain = {0};
    text_add_printable(&plain, record->players[colour]);
    const char *shown = scan_skip_space(text_string(&plain));
    bool misleads = begins_like_move(shown) || is_code(shown) || psq_begins(shown);
    if (!record->has_engines && !scan_prefix(shown, HUMAN))
        text_printf(text, "%s%d %s\n", HUMAN, colour + 1, *shown ? shown : "?");
    else
        text_printf(text, misleads ? "\"%s\"\n" : "%s\n", *shown ? shown : "?");
    text->failed |= plain.failed;
    text_free(&plain);
}

void psq_write(Text *text, const Record *record) {
    const Game *game = &record->game;
    text_printf(text, "%s %dx%d, %s, 0\n", MAGIC, game->start.width, game->start.height,
                record->has_engines ? "11:11" : "0:0");
    for (int i = 0; i < game->move_count; i++)
        text_printf(text, "%d,%d,%lld\n", game->moves[i].x + 1, game->moves[i].y + 1,
                    (long long)record->times_ms[i]);
    if (*record->players[BLACK] || *record->players[WHITE]) {
        write_player(text, record, BLACK);
        write_player(text, record, WHITE);
    }
    text_printf(text, "%d\n", CODE_SAVED);
}
