#include "tournaments/openings/suite.h"

#include "engine/base/random.h"
#include "engine/base/scan.h"
#include "engine/formats/decode.h"
#include "engine/formats/notation.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

void suite_free(Suite *suite) {
    free(suite->ends);
    free(suite->points);
    *suite = (Suite){.board = suite->board};
}

static size_t start_of(const Suite *suite, size_t index) {
    return index > 0 ? suite->ends[index - 1] : 0;
}

bool suite_add(Suite *suite, const Game *game) {
    size_t start = start_of(suite, suite->count);
    size_t end = start + (size_t)game->move_count;
    if (suite->count == suite->end_capacity) {
        size_t *ends = realloc(suite->ends, (2 * suite->count + 1) * sizeof *ends);
        if (!ends)
            return false;
        suite->ends = ends;
        suite->end_capacity = 2 * suite->count + 1;
    }
    if (end >= suite->point_capacity) {
        Point *points = realloc(suite->points, (2 * end + 1) * sizeof *points);
        if (!points)
            return false;
        suite->points = points;
        suite->point_capacity = 2 * end + 1;
    }
    memcpy(suite->points + start, game->moves, (end - start) * sizeof *game->moves);
    suite->ends[suite->count++] = end;
    return true;
}

// Spreadsheets separate with semicolons or tabs, and pad short rows with separators.
static const char *skip_separators(const char *text) {
    return text + strspn(text, ",; \t");
}

static bool has_letter(const char *text) {
    while (*text && !scan_is_letter(*text))
        text++;
    return *text != '\0';
}

static bool add_line(Suite *suite, const char *line, SuiteNotation notation, Error *error) {
    Game game;
    game_init(&game, suite->board.rule, suite->board.width, suite->board.height);
    bool is_pos = notation == NOTATION_EITHER ? has_letter(line) : notation == NOTATION_POS;
    if (!(is_pos ? notation_read_moves(line, ORIGIN_TOP, &game, error)
                 : notation_read_offsets(line, &game, error)))
        return false;
    if (game.move_count == 0)
        return FAIL(error, "no moves in \"%.20s\"", line);
    for (int i = 0; i < game.move_count; i++)
        if (point_is_pass(game.moves[i]))
            return FAIL(error, "move %d: the protocol has no pass", i + 1);
    if (game.status != STATUS_PLAYING)
        return FAIL(error, "the game is over after this opening");
    return suite_add(suite, &game) || FAIL(error, "out of memory");
}

bool suite_parse(Suite *suite, char *text, SuiteNotation notation, Error *error) {
    int number = 1;
    for (const char *line; (line = scan_line(&text)) != NULL; number++)
        if (*skip_separators(line) && *line != '#' && !add_line(suite, line, notation, error))
            return FAIL(error, "line %d: %s", number, error->text);
    return suite->count > 0 || FAIL(error, "no openings in it");
}

bool suite_load(Suite *suite, const char *path, SuiteNotation notation, Error *error) {
    size_t size;
    char *bytes = os_file_read(path, (size_t)SUITE_MAX_MB << 20, &size, error);
    if (!bytes)
        return false;
    Text text = {0};
    bool loaded =
        decode_text(bytes, size, &text, error) && suite_parse(suite, text.data, notation, error);
    text_free(&text);
    free(bytes);
    return loaded || FAIL(error, "%s: %s", path, error->text);
}

void suite_play(const Suite *suite, size_t index, int64_t symmetry, Game *game) {
    int width = suite->board.width;
    int height = suite->board.height;
    symmetry %= width == height ? SYMMETRY_COUNT : SYMMETRY_COUNT / 2;
    for (size_t i = start_of(suite, index); i < suite->ends[index]; i++)
        game_play(game, point_transform(suite->points[i], (int)symmetry, width, height), NULL);
}

uint64_t suite_fingerprint(const Suite *suite) {
    uint64_t hash = 0;
    for (size_t index = 0; index < suite->count; index++) {
        hash = random_mix(hash + MAX_POINTS);
        for (size_t i = start_of(suite, index); i < suite->ends[index]; i++)
            hash =
                random_mix(hash + (uint64_t)(suite->points[i].y * MAX_SIDE + suite->points[i].x));
    }
    return hash;
}
