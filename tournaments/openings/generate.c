#include "tournaments/openings/generate.h"

#include "engine/api/opening_random.h"
#include "engine/base/numbers.h"
#include "engine/base/parallel.h"
#include "engine/game/canonical.h"
#include "tournaments/records/keymap.h"

#include <stdlib.h>

enum {
    FEWEST_STONES = 3,
    MOST_STONES = 7,
    REACH = 3, // of the stones from the middle of their cluster
    BATCH = 256,
    BARREN_BATCHES = 100, // in a row, after which the board is taken to have no more openings
    HASH_BYTES = 16 << 20,
};

// Candidates are numbered, and each follows from its number. Threads judge a batch in any order,
// and it is then taken into the suite in order.
typedef struct {
    Suite *suite;
    const GenerateOptions *options;
    uint64_t first; // of the batch
    atomic_int next;
    bool is_balanced[BATCH];
    KeyMap seen; // the suite's positions
} Generator;

typedef struct {
    Generator *generator;
    Brain *brain;
} Judge;

static bool draw_candidate(const Generator *generator, int index, Game *game) {
    const Position *board = &generator->suite->board;
    Random random = {random_mix(random_mix(generator->options->seed) + generator->first + index)};
    int stones = FEWEST_STONES + random_below(&random, MOST_STONES - FEWEST_STONES + 1);
    int middle_x = 1 + random_below(&random, board->width - 2);
    int middle_y = 1 + random_below(&random, board->height - 2);
    game_init(game, board->rule, board->width, board->height);
    return opening_scatter(game, point_at(middle_x, middle_y), REACH, stones, &random);
}

static bool is_balanced(const Judge *judge, const Game *game) {
    uint64_t nodes = judge->generator->options->nodes;
    const OpeningTrial trials[] = {{nodes / 64, 0.15}, {nodes / 8, 0.09}, {nodes, 0.05}};
    brain_clear(judge->brain);
    return opening_is_even(judge->brain, &game->position, trials, COUNT(trials));
}

static bool is_stopped(const Generator *generator) {
    return generator->options->stop && atomic_load(generator->options->stop);
}

static void judge_batch(void *judges, int index) {
    Judge *judge = (Judge *)judges + index;
    Generator *generator = judge->generator;
    for (int i; !is_stopped(generator) && (i = atomic_fetch_add(&generator->next, 1)) < BATCH;) {
        Game game;
        generator->is_balanced[i] =
            draw_candidate(generator, i, &game) && is_balanced(judge, &game);
    }
}

static bool add_if_new(Generator *generator, const Game *game) {
    CanonicalKey key;
    canonical_key(&game->position, &key);
    uint64_t hash = canonical_hash(&key);
    return keymap_get(&generator->seen, hash) ||
           (keymap_set(&generator->seen, hash, 1) && suite_add(generator->suite, game));
}

static bool run_batch(Generator *generator, Judge *judges, Error *error) {
    const GenerateOptions *options = generator->options;
    atomic_store(&generator->next, 0);
    parallel_for(options->threads, judge_batch, judges);
    // A stop leaves no gap: every candidate that was taken has been judged.
    int judged = min_int(atomic_load(&generator->next), BATCH);
    for (int i = 0; i < judged && generator->suite->count < options->count; i++) {
        Game game;
        draw_candidate(generator, i, &game);
        if (generator->is_balanced[i] && !add_if_new(generator, &game))
            return FAIL(error, "out of memory");
    }
    generator->first += BATCH;
    return !is_stopped(generator) || generator->suite->count == options->count ||
           FAIL(error, "interrupted");
}

static bool fill_suite(Generator *generator, Judge *judges, Error *error) {
    for (int i = 0; i < generator->options->threads; i++) {
        judges[i].generator = generator;
        judges[i].brain = brain_create();
        if (!judges[i].brain)
            return FAIL(error, "out of memory");
        brain_configure(judges[i].brain, &(BrainOptions){.hash_bytes = HASH_BYTES});
    }
    const Suite *suite = generator->suite;
    for (int barren = 0; suite->count < generator->options->count;) {
        size_t before = suite->count;
        if (!run_batch(generator, judges, error))
            return false;
        barren = suite->count > before ? 0 : barren + 1;
        if (barren == BARREN_BATCHES)
            return FAIL(error, "found only %llu balanced openings on this board",
                        (unsigned long long)suite->count);
    }
    return true;
}

bool generate_openings(Suite *suite, const GenerateOptions *options, Error *error) {
    if (options->threads < 1)
        return FAIL(error, "no threads to work with");
    Generator generator = {.suite = suite, .options = options};
    Judge *judges = calloc((size_t)options->threads, sizeof *judges);
    bool filled = judges ? fill_suite(&generator, judges, error) : FAIL(error, "out of memory");
    for (int i = 0; judges && i < options->threads && judges[i].brain; i++)
        brain_destroy(judges[i].brain);
    free(judges);
    keymap_free(&generator.seen);
    return filled;
}
