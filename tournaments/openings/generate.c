#include "tournaments/openings/generate.h"

#include "engine/api/opening_random.h"
#include "engine/base/numbers.h"
#include "engine/base/parallel.h"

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
    uint64_t *seen; // a hash set of the suite's positions, with 0 for a free slot
    size_t seen_size;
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

// The same for all images of a position, in any order of moves; never 0.
static uint64_t canonical_hash(const Game *game) {
    int width = game->start.width;
    int height = game->start.height;
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT / (width == height ? 1 : 2); symmetry++) {
        uint64_t hash = 0;
        for (int i = 0; i < game->move_count; i++) {
            Point point = point_transform(game->moves[i], symmetry, width, height);
            hash ^= random_mix((uint64_t)(point.y * MAX_SIDE + point.x) * 2 + (uint64_t)i % 2 + 1);
        }
        least = hash < least ? hash : least;
    }
    return least | 1;
}

static bool note_if_new(Generator *generator, const Game *game) {
    uint64_t hash = canonical_hash(game);
    size_t slot = (size_t)(hash % generator->seen_size);
    while (generator->seen[slot] != 0 && generator->seen[slot] != hash)
        slot = (slot + 1) % generator->seen_size;
    bool is_new = generator->seen[slot] == 0;
    generator->seen[slot] = hash;
    return is_new;
}

static bool run_batch(Generator *generator, Judge *judges, Error *error) {
    const GenerateOptions *options = generator->options;
    atomic_store(&generator->next, 0);
    parallel_for(options->threads, judge_batch, judges);
    if (is_stopped(generator))
        return FAIL(error, "interrupted");
    for (int i = 0; i < BATCH && generator->suite->count < options->count; i++) {
        Game game;
        draw_candidate(generator, i, &game);
        if (generator->is_balanced[i] && note_if_new(generator, &game) &&
            !suite_add(generator->suite, &game))
            return FAIL(error, "out of memory");
    }
    generator->first += BATCH;
    return true;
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
    Generator generator = {.suite = suite, .options = options, .seen_size = 2 * options->count + 1};
    generator.seen = calloc(generator.seen_size, sizeof *generator.seen);
    Judge *judges = calloc((size_t)options->threads, sizeof *judges);
    bool filled = generator.seen && judges ? fill_suite(&generator, judges, error)
                                           : FAIL(error, "out of memory");
    for (int i = 0; judges && i < options->threads && judges[i].brain; i++)
        brain_destroy(judges[i].brain);
    free(judges);
    free(generator.seen);
    return filled;
}
