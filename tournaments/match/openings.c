#include "tournaments/match/jobs.h"

#include "tournaments/openings/generate.h"

static bool save_suite(const Suite *suite, const char *path, Error *error) {
    Text text = {0};
    for (size_t i = 0; i < suite->count; i++) {
        Game game;
        char moves[MOVES_TEXT_SIZE];
        game_init(&game, suite->board.rule, suite->board.width, suite->board.height);
        suite_play(suite, i, 0, &game);
        text_printf(&text, "%s\n",
                    notation_write_moves(moves, game.moves, game.move_count, suite->board.height,
                                         ORIGIN_TOP));
    }
    bool saved = !text.failed || FAIL(error, "out of memory");
    if (saved && path)
        saved = os_file_replace(path, text_string(&text), text.length, error);
    else if (saved)
        fputs(text_string(&text), stdout);
    text_free(&text);
    return saved;
}

static bool has_content(const char *path) {
    FILE *file = os_path_kind(path) == OS_FILE ? os_file_open(path, "r", NULL) : NULL;
    bool has_bytes = file && fgetc(file) != EOF;
    if (file)
        fclose(file);
    return has_bytes;
}

// For any board, and under the rule by which the fewest rows win.
static bool is_suite(const char *path) {
    Suite suite = {0};
    position_init(&suite.board, RULE_CARO, MAX_SIDE, MAX_SIDE);
    bool is_read = suite_load(&suite, path, NOTATION_EITHER, &(Error){""});
    suite_free(&suite);
    return is_read;
}

// Part of a suite does not replace a file, but goes beside it. `error` has the cause of the end.
static void save_part(const Suite *suite, const char *path, Error *error) {
    char free_path[OS_PATH_SIZE];
    snprintf(free_path, sizeof free_path, "%s", path ? path : "");
    for (int copy = 1; path && has_content(free_path); copy++)
        snprintf(free_path, sizeof free_path, "%.4000s.part%d", path, copy);
    if (save_suite(suite, path ? free_path : NULL, error))
        error_set(error, "%s; the %llu openings made so far are %s%s", error->text,
                  (unsigned long long)suite->count, path ? "in " : "printed", free_path);
}

// The work can take long, so a path that cannot be written is found out before it.
static bool check_path(const char *path, Error *error) {
    if (has_content(path) && !is_suite(path))
        return FAIL(error,
                    "%s would be overwritten, and is no file of openings: choose another -out",
                    path);
    bool is_new = os_path_kind(path) == OS_MISSING;
    FILE *file = os_file_open(path, "a", error);
    if (!file)
        return false;
    fclose(file);
    if (is_new)
        os_path_remove(path);
    return true;
}

bool job_openings(MatchSettings *settings, atomic_bool *stop, Error *error) {
    const char *path = settings->out;
    if (path && os_path_kind(path) != OS_STREAM && !check_path(path, error))
        return false;
    Suite suite = {.board = settings->board};
    GenerateOptions options = {.count = (size_t)settings->opening_count,
                               .nodes = (uint64_t)settings->opening_nodes,
                               .seed = (uint64_t)settings->opening_seed,
                               .threads = (int)settings->concurrency,
                               .stop = stop};
    bool done = generate_openings(&suite, &options, error);
    if (done)
        done = save_suite(&suite, path, error);
    else if (suite.count > 0)
        save_part(&suite, path, error);
    suite_free(&suite);
    return done;
}
