#include "search/solver/proof_table.h"

// A cost is split between an entry's score, where it must not look proven, and its value.
enum { LOW_BITS = 14, LOW_MASK = (1 << LOW_BITS) - 1 };

// Only the top of the key changes, so that both entries share a bucket.
static uint64_t estimate_key(uint64_t key, Stone attacker) {
    return key ^ (uint64_t)(1 + attacker) << 62;
}

static bool is_attackers_turn(uint64_t key, Stone attacker) {
    return (key & 1U) == attacker;
}

Standing proof_table_read(const TranspositionTable *table, uint64_t key, Stone attacker) {
    TtEntry entry = tt_probe(table, key, 0);
    int score = is_attackers_turn(key, attacker) ? entry.score : -entry.score;
    if (entry_is_proof(entry))
        return is_win(score) ? (Standing){.plies = SCORE_WIN - score, .move = entry.move}
                             : (Standing){.cost = HOPELESS};
    entry = tt_probe(table, estimate_key(key, attacker), 0);
    if (entry.bound == BOUND_NONE)
        return (Standing){0};
    return (Standing){.cost = (ProofNumber)entry.eval.value << LOW_BITS | (ProofNumber)entry.score};
}

void proof_table_write(TranspositionTable *table, uint64_t key, Stone attacker, Standing standing) {
    if (!standing.plies) {
        TtEntry entry = {.score = (int)(standing.cost & LOW_MASK),
                         .eval.value = (int16_t)(standing.cost >> LOW_BITS),
                         .depth = 2 * PLY,
                         .bound = BOUND_EXACT};
        tt_store(table, estimate_key(key, attacker), 0, entry);
        return;
    }
    bool ours = is_attackers_turn(key, attacker);
    TtEntry entry = {.move = standing.move,
                     .score = ours ? win_at(standing.plies) : loss_at(standing.plies),
                     .eval = NO_EVAL,
                     .depth = standing.plies * PLY / 2,
                     .bound = ours ? BOUND_LOWER : BOUND_UPPER};
    tt_store(table, key, 0, entry);
}
