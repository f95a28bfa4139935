#include "search/solver/ledger.h"

// A cost is split between an entry's score, where it must not look proven, and its value.
enum { LOW_BITS = 14, LOW_MASK = (1 << LOW_BITS) - 1 };

// Only the top of the key changes, so that both entries share a bucket.
static uint64_t estimate_key(uint64_t key, Stone attacker) {
    return key ^ (uint64_t)(1 + attacker) << 62;
}

static bool is_attackers_turn(uint64_t key, Stone attacker) {
    return (key & 1U) == attacker;
}

Standing ledger_read(const Table *table, uint64_t key, Stone attacker) {
    Entry entry = table_probe(table, key, 0);
    int score = is_attackers_turn(key, attacker) ? entry.score : -entry.score;
    if (entry_is_proof(entry))
        return is_win(score) ? (Standing){.plies = SCORE_WIN - score, .move = entry.move}
                             : (Standing){.cost = HOPELESS};
    entry = table_probe(table, estimate_key(key, attacker), 0);
    if (entry.bound == BOUND_NONE)
        return (Standing){0};
    return (Standing){.cost = (Cost)entry.appraisal.value << LOW_BITS | (Cost)entry.score};
}

void ledger_write(Table *table, uint64_t key, Stone attacker, Standing standing) {
    if (!standing.plies) {
        Entry entry = {.score = (int)(standing.cost & LOW_MASK),
                       .appraisal.value = (int16_t)(standing.cost >> LOW_BITS),
                       .depth = 2 * PLY,
                       .bound = BOUND_EXACT};
        table_store(table, estimate_key(key, attacker), 0, entry);
        return;
    }
    bool ours = is_attackers_turn(key, attacker);
    Entry entry = {.move = standing.move,
                   .score = ours ? win_at(standing.plies) : loss_at(standing.plies),
                   .appraisal = NO_APPRAISAL,
                   .depth = standing.plies * PLY / 2,
                   .bound = ours ? BOUND_LOWER : BOUND_UPPER};
    table_store(table, key, 0, entry);
}
