#include "engine/board/threats.h"

// The empty spokes on those lines of a cell where `colour` would make from `least` to `most`.
static uint64_t spokes_making(const Board *board, Cell cell, Stone colour, Tactic least,
                              Tactic most) {
    const Axis *axes = board_axes(board, cell);
    uint64_t lines = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Tactic tactic = line_tactic(axes[direction].line, colour);
        lines |= tactic >= least && tactic <= most ? spokes_along(direction) : 0;
    }
    return lines & board_empty_spokes(board, cell);
}

// What `colour` would make on a cell, with a `stone` on one of its empty spokes.
static Threat threat_with(const Board *board, Cell cell, Stone colour, int spoke, Stone stone) {
    const Axis *axes = board_axes(board, cell);
    unsigned direction = (unsigned)spoke / SPOKE_STRIDE;
    unsigned threats = patterns_threats(board->patterns, board_line_with(board, cell, spoke, stone),
                                        axes[direction ^ 1U].line, axes[direction ^ 2U].line,
                                        axes[direction ^ 3U].line);
    return (Threat)(threats >> (8 * colour) & 0xffU);
}

uint64_t threats_straight_four_spokes(const Board *board, Cell cell) {
    uint64_t found = 0;
    uint64_t spokes = spokes_making(board, cell, BLACK, TACTIC_OPEN_THREE, TACTIC_OPEN_THREE);
    for (; spokes; spokes &= spokes - 1) {
        int spoke = lowest_bit(spokes);
        if (line_tactic(board_line_with(board, cell, spoke, BLACK), BLACK) == TACTIC_OPEN_FOUR)
            found |= (uint64_t)1 << spoke;
    }
    return found;
}

bool threats_has_two_threes(const Board *board, Cell cell) {
    int threes = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        threes += line_tactic(board_axes(board, cell)[direction].line, BLACK) == TACTIC_OPEN_THREE;
    return threes >= 2;
}

bool threats_is_black_foul(Board *board, Cell cell) {
    Threat threat = board_threat(board, cell, BLACK);
    if (threat != THREAT_DOUBLE_THREE && threat != THREAT_FOUR)
        return threat == THREAT_FOUL;
    if (!threats_has_two_threes(board, cell))
        return false;

    // A three is real if its straight four can be made by a move that is no foul and no five.
    uint64_t spokes = threats_straight_four_spokes(board, cell);
    int real = 0;
    board_place(board, cell, BLACK);
    while (spokes && real < 2) {
        int spoke = lowest_bit(spokes);
        Cell next = spoke_cell(cell, spoke);
        spokes &= spokes - 1;
        if (board_threat(board, next, BLACK) != THREAT_FIVE &&
            !threats_is_black_foul(board, next)) {
            real++;
            spokes &= ~spokes_along(spoke / SPOKE_STRIDE);
        }
    }
    board_undo(board);
    return real >= 2;
}

uint64_t threats_block_spokes(const Board *board, Cell cell, Stone attacker) {
    uint64_t found = 0;
    uint64_t spokes = spokes_making(board, cell, attacker, TACTIC_FOUR, TACTIC_FOUR);
    for (; spokes; spokes &= spokes - 1) {
        int spoke = lowest_bit(spokes);
        Line line = board_line_with(board, cell, spoke, stone_opponent(attacker));
        found |= (uint64_t)(line_tactic(line, attacker) < TACTIC_FOUR) << spoke;
    }
    return found;
}

// Whether black's three on `cell` leads to an open four that cannot be a foul.
static bool three_is_safe(const Board *board, Cell cell) {
    for (uint64_t spokes = threats_straight_four_spokes(board, cell); spokes;
         spokes &= spokes - 1) {
        Cell next = spoke_cell(cell, lowest_bit(spokes));
        int back = board_spoke_to(board, next, cell);
        if (threat_with(board, next, BLACK, back, BLACK) == THREAT_OPEN_FOUR)
            return true;
    }
    return false;
}

// A four-three wins unless a block of the four makes a four in return.
static bool four_three_wins(const Board *board, Cell cell, Stone attacker) {
    for (uint64_t blocks = threats_block_spokes(board, cell, attacker); blocks;
         blocks &= blocks - 1) {
        Cell block = spoke_cell(cell, lowest_bit(blocks));
        if (board_threat(board, block, stone_opponent(attacker)) >= THREAT_FOUR)
            return false;
    }
    return !board_has_fouls(board, attacker) || three_is_safe(board, cell);
}

static Cell find_winning_four_three(const Board *board, Stone attacker) {
    Cell cells[MAX_POINTS];
    int count = cells_list(&board->threat_cells[attacker][THREAT_FOUR_THREE], cells);
    for (int i = 0; i < count; i++)
        if (four_three_wins(board, cells[i], attacker))
            return cells[i];
    return NO_CELL;
}

// A foul counts, since the other side's next stone may turn it into a legal four.
static bool can_make_four(const Board *board, Stone colour) {
    const CellSet *sets = board->threat_cells[colour];
    return (sets[THREAT_FOUR].used | sets[THREAT_FOUR_THREE].used | sets[THREAT_OPEN_FOUR].used |
            sets[THREAT_FOUL].used) != 0;
}

int threats_quick_win(const Board *board, Cell *move) {
    Stone us = board->to_move;
    const CellSet *ours = board->threat_cells[us];
    if (ours[THREAT_FIVE].used) {
        *move = cells_first(&ours[THREAT_FIVE]);
        return 1;
    }
    if (board_has(board, stone_opponent(us), THREAT_FIVE))
        return 0;
    if (ours[THREAT_OPEN_FOUR].used) {
        *move = cells_first(&ours[THREAT_OPEN_FOUR]);
        return 3;
    }
    if (ours[THREAT_FOUR_THREE].used) {
        *move = find_winning_four_three(board, us);
        if (*move != NO_CELL)
            return 5;
    }
    if (ours[THREAT_DOUBLE_THREE].used && !board_has_fouls(board, us) &&
        !can_make_four(board, stone_opponent(us))) {
        *move = cells_first(&ours[THREAT_DOUBLE_THREE]);
        return 5;
    }
    return 0;
}

// Whether a stone of the side to move on `stone` takes away the opponent's threat on `cell`.
static bool stops(const Board *board, Cell stone, Cell cell, Threat threat) {
    if (stone == cell)
        return true;
    int spoke = board_spoke_to(board, cell, stone);
    return spoke != NO_SPOKE && threat_with(board, cell, stone_opponent(board->to_move), spoke,
                                            board->to_move) != threat;
}

// Lists `cell`, and each of `spokes` that takes away the opponent's threat on it.
static int list_stoppers(const Board *board, Cell cell, uint64_t spokes, Cell *list) {
    Stone them = stone_opponent(board->to_move);
    Threat threat = board_threat(board, cell, them);
    int count = 0;
    list[count++] = cell;
    for (; spokes; spokes &= spokes - 1) {
        int spoke = lowest_bit(spokes);
        list[count] = spoke_cell(cell, spoke);
        count += threat_with(board, cell, them, spoke, board->to_move) != threat;
    }
    return count;
}

// Lists the moves that leave the opponent no cell with `threat`.
static int list_common_stoppers(const Board *board, Threat threat, Cell *list) {
    Stone them = stone_opponent(board->to_move);
    Cell cells[MAX_POINTS];
    int cell_count = cells_list(&board->threat_cells[them][threat], cells);
    if (cell_count == 0)
        return 0;
    uint64_t spokes = spokes_making(board, cells[0], them, TACTIC_FOUR, TACTIC_FIVE);
    int count = list_stoppers(board, cells[0], spokes, list);
    for (int i = 1; i < cell_count; i++) {
        int kept = 0;
        for (int j = 0; j < count; j++)
            if (stops(board, list[j], cells[i], threat))
                list[kept++] = list[j];
        count = kept;
    }
    return count;
}

int threats_list_blocks(const Board *board, Cell blocks[MAX_BLOCKS]) {
    if (board_is_caro(board))
        return list_common_stoppers(board, THREAT_FIVE, blocks);
    const CellSet *fives = &board->threat_cells[stone_opponent(board->to_move)][THREAT_FIVE];
    blocks[0] = cells_first(fives);
    uint32_t row = fives->rows[blocks[0] / ROW_STRIDE];
    return !(fives->used & (fives->used - 1)) && !(row & (row - 1));
}

// Adds the moves after which the side to move would make a four by blocking on `block`.
static void add_counter_threats(const Board *board, Cell block, CellSet *set) {
    Stone us = board->to_move;
    uint64_t spokes = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (board_kind(board, block, direction, us) >= KIND_THREE)
            spokes |= spokes_along(direction);
    for (spokes &= board_empty_spokes(board, block); spokes; spokes &= spokes - 1) {
        int spoke = lowest_bit(spokes);
        if (line_tactic(board_line_with(board, block, spoke, us), us) >= TACTIC_FOUR)
            cells_add(set, spoke_cell(block, spoke));
    }
}

// Lists the moves, fours apart, after which four_three_wins may no longer hold for `key`.
static int list_four_three_replies(const Board *board, Cell key, Cell *list) {
    Stone them = stone_opponent(board->to_move);
    CellSet set = {0};
    uint64_t spokes = spokes_making(board, key, them, TACTIC_OPEN_THREE, TACTIC_FOUR);
    for (int i = list_stoppers(board, key, spokes, list) - 1; i >= 0; i--)
        cells_add(&set, list[i]);
    // In caro, closing one end of the four makes its other end a second block.
    if (board_is_caro(board))
        cells_add_spokes(&set, key, spokes_making(board, key, them, TACTIC_FOUR, TACTIC_FOUR));
    // In renju, the three may be left with only a forbidden way to a straight four.
    if (board_has_fouls(board, them))
        cells_add_spokes(&set, key,
                         spokes_making(board, key, them, TACTIC_OPEN_THREE, TACTIC_OPEN_THREE));
    for (uint64_t blocks = threats_block_spokes(board, key, them); blocks; blocks &= blocks - 1)
        add_counter_threats(board, spoke_cell(key, lowest_bit(blocks)), &set);
    return cells_list(&set, list);
}

int threats_list_fours(const Board *board, Cell *list) {
    const CellSet *sets = board->threat_cells[board->to_move];
    int count = cells_list(&sets[THREAT_OPEN_FOUR], list);
    count += cells_list(&sets[THREAT_FOUR_THREE], list + count);
    return count + cells_list(&sets[THREAT_FOUR], list + count);
}

bool threats_list_replies(const Board *board, Replies *replies) {
    Stone them = stone_opponent(board->to_move);
    Cell *cells = replies->cells;
    if (board_has(board, them, THREAT_FIVE)) {
        replies->loss_plies = 2;
        replies->count = threats_list_blocks(board, cells);
        return true;
    }
    int count = 0;
    if (board_has(board, them, THREAT_OPEN_FOUR)) {
        replies->loss_plies = 4;
        count = list_common_stoppers(board, THREAT_OPEN_FOUR, cells);
    } else {
        Cell key = find_winning_four_three(board, them);
        if (key == NO_CELL)
            return false;
        replies->loss_plies = 6;
        count = list_four_three_replies(board, key, cells);
    }
    // Our fours are all added below, so those among the defences are dropped first.
    int kept = 0;
    for (int i = 0; i < count; i++) {
        cells[kept] = cells[i];
        kept += board_threat(board, cells[i], board->to_move) < THREAT_FOUR;
    }
    replies->count = kept + threats_list_fours(board, cells + kept);
    return true;
}
