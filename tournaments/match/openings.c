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

// The work can take long, so a path that cannot be written is found out before it.
static bool check_path(const char *path, Error *error) {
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
    bool done = generate_openings(&suite, &options, error) && save_suite(&suite, path, error);
    suite_free(&suite);
    return done;
}
