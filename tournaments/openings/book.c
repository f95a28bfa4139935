#include "tournaments/openings/book.h"

#include "engine/base/random.h"
#include "engine/base/scan.h"
#include "engine/formats/decode.h"
#include "engine/formats/notation.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

void book_free(Book *book) {
    free(book->ends);
    free(book->points);
    *book = (Book){.board = book->board};
}

static size_t start_of(const Book *book, size_t index) {
    return index > 0 ? book->ends[index - 1] : 0;
}

bool book_add(Book *book, const Game *game) {
    size_t start = start_of(book, book->count);
    size_t end = start + (size_t)game->move_count;
    if (book->count == book->end_capacity) {
        size_t *ends = realloc(book->ends, (2 * book->count + 1) * sizeof *ends);
        if (!ends)
            return false;
        book->ends = ends;
        book->end_capacity = 2 * book->count + 1;
    }
    if (end >= book->point_capacity) {
        Point *points = realloc(book->points, (2 * end + 1) * sizeof *points);
        if (!points)
            return false;
        book->points = points;
        book->point_capacity = 2 * end + 1;
    }
    memcpy(book->points + start, game->moves, (end - start) * sizeof *game->moves);
    book->ends[book->count++] = end;
    return true;
}

// Spreadsheets separate with semicolons or tabs, and pad short rows with separators.
static const char *skip_separators(const char *text) {
    return text + strspn(text, ",; \t");
}

static bool read_offset(const char **cursor, int64_t *offset) {
    if (!scan_next_integer(cursor, offset))
        return false;
    const char *next = skip_separators(*cursor);
    bool is_separated = next > *cursor || !*next;
    *cursor = next;
    return is_separated;
}

static bool read_offsets(const char *line, Game *game, Error *error) {
    const Position *board = &game->start;
    while (*line) {
        int number = game->move_count + 1;
        const char *move = line;
        int64_t x, y;
        if (!read_offset(&line, &x) || !read_offset(&line, &y))
            return FAIL(error, "move %d: expected an offset such as 1,-2 at \"%.20s\"", number,
                        move);
        bool is_near = llabs(x) < MAX_SIDE && llabs(y) < MAX_SIDE;
        Point point = is_near ? point_at(board->width / 2 + (int)x, board->height / 2 + (int)y)
                              : point_at(MAX_SIDE, MAX_SIDE);
        if (!game_play(game, point, error))
            return FAIL(error, "move %d (%lld,%lld): %s", number, (long long)x, (long long)y,
                        error->text);
    }
    return true;
}

static bool has_letter(const char *text) {
    while (*text && !scan_is_letter(*text))
        text++;
    return *text != '\0';
}

static bool add_line(Book *book, const char *line, BookNotation notation, Error *error) {
    Game game;
    game_init(&game, book->board.rule, book->board.width, book->board.height);
    bool is_pos = notation == NOTATION_EITHER ? has_letter(line) : notation == NOTATION_POS;
    if (!(is_pos ? notation_read_moves(line, ORIGIN_TOP, &game, error)
                 : read_offsets(line, &game, error)))
        return false;
    if (game.move_count == 0)
        return FAIL(error, "no moves in \"%.20s\"", line);
    if (game.status != STATUS_PLAYING)
        return FAIL(error, "the game is over after this opening");
    return book_add(book, &game) || FAIL(error, "out of memory");
}

bool book_parse(Book *book, char *text, BookNotation notation, Error *error) {
    int number = 1;
    for (const char *line; (line = scan_line(&text)) != NULL; number++)
        if (*skip_separators(line) && *line != '#' && !add_line(book, line, notation, error))
            return FAIL(error, "line %d: %s", number, error->text);
    return book->count > 0 || FAIL(error, "no openings in it");
}

bool book_load(Book *book, const char *path, BookNotation notation, Error *error) {
    size_t size;
    char *bytes = os_file_read(path, (size_t)BOOK_MAX_MB << 20, &size, error);
    if (!bytes)
        return false;
    Text text = {0};
    bool loaded =
        decode_text(bytes, size, &text, error) && book_parse(book, text.data, notation, error);
    text_free(&text);
    free(bytes);
    return loaded || FAIL(error, "%s: %s", path, error->text);
}

void book_play(const Book *book, size_t index, int64_t symmetry, Game *game) {
    int width = book->board.width;
    int height = book->board.height;
    symmetry %= width == height ? SYMMETRY_COUNT : SYMMETRY_COUNT / 2;
    for (size_t i = start_of(book, index); i < book->ends[index]; i++)
        game_play(game, point_transform(book->points[i], (int)symmetry, width, height), NULL);
}

uint64_t book_fingerprint(const Book *book) {
    uint64_t hash = 0;
    for (size_t index = 0; index < book->count; index++) {
        hash = random_mix(hash + MAX_POINTS);
        for (size_t i = start_of(book, index); i < book->ends[index]; i++)
            hash = random_mix(hash + (uint64_t)(book->points[i].y * MAX_SIDE + book->points[i].x));
    }
    return hash;
}
