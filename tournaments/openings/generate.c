#include "tournaments/openings/generate.h"

#include "engine/base/random.h"
#include "engine/brain.h"
#include "engine/os/thread.h"

#include <math.h>
#include <stdlib.h>

enum {
    FEWEST_STONES = 3,
    MOST_STONES = 7,
    REACH = 3, // of the stones from the middle of their cluster
    BATCH = 256,
    BARREN_BATCHES = 100, // in a row, after which the board is taken to have no more openings
    HASH_BYTES = 16 << 20,
};

// Most candidates are lopsided, which a short search shows.
static const struct {
    uint64_t node_divisor;
    double margin; // of the win rate around one half
} TRIALS[] = {{64, 0.15}, {8, 0.09}, {1, 0.05}};

// Candidates are numbered, and each follows from its number. Threads judge a batch in any order,
// and it is then taken into the book in order.
typedef struct {
    Book *book;
    const GenerateOptions *options;
    uint64_t first; // of the batch
    atomic_int next;
    bool is_balanced[BATCH];
    uint64_t *seen; // a hash set of the book's positions, with 0 for a free slot
    size_t seen_size;
} Generator;

typedef struct {
    Generator *generator;
    Brain *brain;
    OsThread *thread;
    BrainResult result;
} Judge;

static void draw_candidate(const Generator *generator, int index, Game *game) {
    const Position *board = &generator->book->board;
    Random random = {random_mix(random_mix(generator->options->seed) + generator->first + index)};
    int stones = FEWEST_STONES + random_below(&random, MOST_STONES - FEWEST_STONES + 1);
    int middle_x = 1 + random_below(&random, board->width - 2);
    int middle_y = 1 + random_below(&random, board->height - 2);
    game_init(game, board->rule, board->width, board->height);
    // A point that is taken or off the board is refused, and drawn again.
    while (game->move_count < stones && game->status == STATUS_PLAYING) {
        int x = middle_x - REACH + random_below(&random, 2 * REACH + 1);
        int y = middle_y - REACH + random_below(&random, 2 * REACH + 1);
        game_play(game, point_at(x, y), NULL);
    }
}

static bool is_balanced(Judge *judge, const Game *game) {
    if (game->status != STATUS_PLAYING)
        return false;
    brain_clear(judge->brain);
    for (size_t i = 0; i < sizeof TRIALS / sizeof *TRIALS; i++) {
        BrainLimits limits = {.nodes = judge->generator->options->nodes / TRIALS[i].node_divisor,
                              .analyse = true};
        brain_search(judge->brain, &game->position, &limits, &judge->result);
        if (fabs(judge->result.lines[0].win_rate - 0.5) > TRIALS[i].margin)
            return false;
    }
    return true;
}

static bool is_stopped(const Generator *generator) {
    return generator->options->stop && atomic_load(generator->options->stop);
}

static void judge_batch(void *argument) {
    Judge *judge = argument;
    Generator *generator = judge->generator;
    for (int i; !is_stopped(generator) && (i = atomic_fetch_add(&generator->next, 1)) < BATCH;) {
        Game game;
        draw_candidate(generator, i, &game);
        generator->is_balanced[i] = is_balanced(judge, &game);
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
    // A thread that cannot be had leaves its share to the others.
    for (int i = 1; i < options->threads; i++)
        judges[i].thread = os_thread_start(judge_batch, &judges[i]);
    judge_batch(&judges[0]);
    for (int i = 1; i < options->threads; i++)
        if (judges[i].thread)
            os_thread_join(judges[i].thread);
    if (is_stopped(generator))
        return FAIL(error, "interrupted");
    for (int i = 0; i < BATCH && generator->book->count < options->count; i++) {
        Game game;
        draw_candidate(generator, i, &game);
        if (generator->is_balanced[i] && note_if_new(generator, &game) &&
            !book_add(generator->book, &game))
            return FAIL(error, "out of memory");
    }
    generator->first += BATCH;
    return true;
}

static bool fill_book(Generator *generator, Judge *judges, Error *error) {
    for (int i = 0; i < generator->options->threads; i++) {
        judges[i].generator = generator;
        judges[i].brain = brain_create();
        if (!judges[i].brain)
            return FAIL(error, "out of memory");
        brain_configure(judges[i].brain, &(BrainOptions){.hash_bytes = HASH_BYTES});
    }
    const Book *book = generator->book;
    for (int barren = 0; book->count < generator->options->count;) {
        size_t before = book->count;
        if (!run_batch(generator, judges, error))
            return false;
        barren = book->count > before ? 0 : barren + 1;
        if (barren == BARREN_BATCHES)
            return FAIL(error, "found only %llu balanced openings on this board",
                        (unsigned long long)book->count);
    }
    return true;
}

bool generate_openings(Book *book, const GenerateOptions *options, Error *error) {
    if (options->threads < 1)
        return FAIL(error, "no threads to work with");
    Generator generator = {.book = book, .options = options, .seen_size = 2 * options->count + 1};
    generator.seen = calloc(generator.seen_size, sizeof *generator.seen);
    Judge *judges = calloc((size_t)options->threads, sizeof *judges);
    bool filled = generator.seen && judges ? fill_book(&generator, judges, error)
                                           : FAIL(error, "out of memory");
    for (int i = 0; judges && i < options->threads && judges[i].brain; i++)
        brain_destroy(judges[i].brain);
    free(judges);
    free(generator.seen);
    return filled;
}
