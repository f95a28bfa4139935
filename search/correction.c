#include "search/correction.h"

_Static_assert(CORRECTION_BITS <= 16, "a trait holds its slot");

// `kind` keeps apart the traits that share a cell.
static uint16_t find_slot(const Board *board, Cell cell, uint64_t context, unsigned kind) {
    return (uint16_t)history_slot(board, cell, context * 0x9e3779b1U + kind, CORRECTION_BITS);
}

static void add_move(const Board *board, int back, uint16_t *slots) {
    Cell cell = history_move(board, back);
    unsigned kind = (unsigned)back * MOVE_TRAITS;
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        unsigned pattern = cell != NO_CELL ? board_axes(board, cell)[direction].line.pattern : 0;
        slots[1 + direction] = find_slot(board, cell, pattern, kind + 1 + direction);
    }
    slots[0] = find_slot(board, cell, history_lines(board, cell), kind);
}

// The sets are joined row by row, since most are empty, and which ones is hard to foresee.
static int add_threats(const Board *board, Stone colour, uint16_t *slots, int count) {
    const CellSet *sets = board->threat_cells[colour];
    unsigned kind =
        2U * board_has(board, stone_opponent(board->to_move), THREAT_OPEN_FOUR) + colour;
    uint32_t used = 0;
    for (int threat = THREAT_DOUBLE_THREE; threat <= THREAT_FOUL; threat++)
        used |= sets[threat].used;
    for (; used; used &= used - 1) {
        int row = lowest_bit(used);
        uint32_t bits = 0;
        for (int threat = THREAT_DOUBLE_THREE; threat <= THREAT_FOUL; threat++)
            bits |= sets[threat].rows[row];
        for (; bits && count < MAX_TRAITS; bits &= bits - 1) {
            Cell cell = (Cell)(row * ROW_STRIDE + lowest_bit(bits));
            slots[count++] = find_slot(board, cell, history_lines(board, cell), kind);
        }
    }
    return count;
}

void correction_find_traits(const Board *board, Traits *traits) {
    add_move(board, 1, traits->slots);
    add_move(board, 2, traits->slots + MOVE_TRAITS);
    int count = add_threats(board, BLACK, traits->slots, 2 * MOVE_TRAITS);
    traits->count = add_threats(board, WHITE, traits->slots, count);
}

static int add_up(const History *history, const Traits *traits, int from, int end) {
    int total = 0;
    for (int i = from; i < end; i++)
        total += history->corrections[traits->slots[i]];
    return total;
}

int correction_of(const History *history, const Traits *traits) {
    enum { BEFORE = MOVE_TRAITS, THREATS = 2 * MOVE_TRAITS };
    return (add_up(history, traits, 0, 1) * CORRECT_LAST +
            add_up(history, traits, 1, BEFORE) * CORRECT_LAST_LINE +
            add_up(history, traits, BEFORE, BEFORE + 1) * CORRECT_BEFORE +
            add_up(history, traits, BEFORE + 1, THREATS) * CORRECT_BEFORE_LINE +
            add_up(history, traits, THREATS, traits->count) * CORRECT_THREAT) /
           MAX_HISTORY;
}

void correction_learn(History *history, const Traits *traits, int depth, int surprise) {
    if (surprise == 0)
        return;
    int rate = min_int(CORRECT_BASE + CORRECT_PER_PLY * depth / PLY, MAX_HISTORY / 2);
    for (int i = 0; i < traits->count; i++)
        history_nudge(&history->corrections[traits->slots[i]], rate * surprise / FULL_SURPRISE);
}
