#include "engine/api/bench.h"

#include "engine/formats/notation.h"

#include <assert.h>

enum { BENCH_HASH_BYTES = 16 << 20 };

static const struct {
    Rule rule;
    int side;
    const char *moves;
} POSITIONS[] = {
    {RULE_FREESTYLE, 15, "c3e4d6f5"},      {RULE_FREESTYLE, 15, "h2i4j3g4h4h5i6f3e2"},
    {RULE_FREESTYLE, 20, "b10d9e12e10c8"}, {RULE_FREESTYLE, 20, "r17p16q14o15n14p14p15q16"},
    {RULE_STANDARD, 15, "m4k5l7j6k7"},     {RULE_STANDARD, 15, "b13d12c10e11f10d10d11e12"},
    {RULE_RENJU, 15, "h8i9f6h9g9i7"},      {RULE_RENJU, 15, "h8h9h5i8j7g9i9g8g7"},
    {RULE_CARO, 15, "h8i9k7h9j9j8"},       {RULE_CARO, 15, "d4f5e7g6f7"},
    {RULE_CARO6, 15, "l12j11k9i10j9"},     {RULE_CARO6, 20, "j10k11m9j11l11l10"},
};

BenchTotal bench_run(Brain *brain, int depth, BenchReport *report, void *context) {
    brain_configure(brain, &(BrainOptions){.hash_bytes = BENCH_HASH_BYTES});
    BenchTotal total = {0};
    for (size_t i = 0; i < sizeof POSITIONS / sizeof *POSITIONS; i++) {
        Game game;
        game_init(&game, POSITIONS[i].rule, POSITIONS[i].side, POSITIONS[i].side);
        bool is_legal = notation_read_moves(POSITIONS[i].moves, ORIGIN_TOP, &game, NULL);
        assert(is_legal);
        (void)is_legal;
        brain_prepare(brain, POSITIONS[i].rule);
        brain_clear(brain);
        BrainResult result;
        brain_search(brain, &game.position, &(BrainLimits){.depth = depth, .analyse = true},
                     &result);
        total.shortage = result.shortage;
        if (total.shortage)
            break;
        total.nodes += result.nodes;
        total.time_us += result.time_us;
        if (report)
            report(&game.position, &result, context);
    }
    return total;
}
