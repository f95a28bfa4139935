#include "search/solver/proof_table.h"

// A number is split between an entry's score, where it must not look proven, and its value.
enum { LOW_BITS = 14, LOW_MASK = (1 << LOW_BITS) - 1 };

enum { SHELF_ESTIMATE, SHELF_FOURS, SHELF_REFUTED };

// Only the top of the key changes, so that all the entries of a position share a bucket.
static uint64_t shelf_key(uint64_t key, Stone attacker, unsigned shelf) {
    return key ^ (uint64_t)(1 + attacker) << 62 ^ (uint64_t)shelf << 59;
}

static Stone side_to_move(uint64_t key) {
    return (Stone)(key & 1U);
}

static uint32_t read_number(const TranspositionTable *table, uint64_t key) {
    TtEntry entry = tt_probe(table, key, 0);
    if (entry.bound == BOUND_NONE)
        return 0;
    return (uint32_t)entry.eval.value << LOW_BITS | (uint32_t)entry.score;
}

static void write_number(TranspositionTable *table, uint64_t key, uint32_t number, int depth) {
    TtEntry entry = {.score = (int)(number & LOW_MASK),
                     .eval.value = (int16_t)(number >> LOW_BITS),
                     .depth = depth,
                     .bound = BOUND_EXACT};
    tt_store(table, key, 0, entry);
}

Standing proof_table_proof(const TranspositionTable *table, uint64_t key, Stone attacker) {
    TtEntry entry = tt_probe(table, key, 0);
    if (!entry_is_proof(entry))
        return (Standing){0};
    int score = side_to_move(key) == attacker ? entry.score : -entry.score;
    return is_win(score) ? (Standing){.plies = SCORE_WIN - score, .move = entry.move}
                         : (Standing){.cost = HOPELESS};
}

Standing proof_table_read(const TranspositionTable *table, uint64_t key, Stone attacker) {
    Standing standing = proof_table_proof(table, key, attacker);
    if (!standing.plies && !standing.cost)
        standing.cost = read_number(table, shelf_key(key, attacker, SHELF_ESTIMATE));
    return standing;
}

void proof_table_write(TranspositionTable *table, uint64_t key, Stone attacker, Standing standing) {
    if (!standing.plies) {
        write_number(table, shelf_key(key, attacker, SHELF_ESTIMATE), standing.cost, 2 * PLY);
        return;
    }
    bool ours = side_to_move(key) == attacker;
    TtEntry entry = {.move = standing.move,
                     .score = ours ? win_at(standing.plies) : loss_at(standing.plies),
                     .eval = NO_EVAL,
                     .depth = standing.plies * PLY / 2,
                     .bound = ours ? BOUND_LOWER : BOUND_UPPER};
    tt_store(table, key, 0, entry);
}

Standing proof_table_read_fours(const TranspositionTable *table, uint64_t key) {
    Stone attacker = side_to_move(key);
    return proof_table_proof(table, shelf_key(key, attacker, SHELF_FOURS), attacker);
}

void proof_table_write_fours(TranspositionTable *table, uint64_t key, Standing win) {
    Stone attacker = side_to_move(key);
    proof_table_write(table, key, attacker, win);
    proof_table_write(table, shelf_key(key, attacker, SHELF_FOURS), attacker, win);
}

int proof_table_refuted(const TranspositionTable *table, uint64_t key, Stone attacker,
                        Refuted sort) {
    return (int)read_number(table, shelf_key(key, attacker, SHELF_REFUTED + sort));
}

void proof_table_refute(TranspositionTable *table, uint64_t key, Stone attacker, Refuted sort,
                        int plies, uint64_t nodes) {
    write_number(table, shelf_key(key, attacker, SHELF_REFUTED + sort), (uint32_t)plies,
                 highest_bit(nodes | 1U) * PLY / 4);
}
