#include "search/solver/zone.h"

// Adds every cell that the exact test for a foul on `cell` depends on.
static void add_foul_test(CellSet *zone, Board *board, Cell cell) {
    cells_add(zone, cell);
    cells_add_spokes(zone, cell, board_empty_spokes(board, cell));
    if (!threats_has_two_threes(board, cell))
        return;
    uint64_t spokes = threats_straight_four_spokes(board, cell);
    board_place(board, cell, BLACK);
    for (; spokes; spokes &= spokes - 1)
        add_foul_test(zone, board, spoke_cell(cell, lowest_bit(spokes)));
    board_undo(board);
}

void zone_add_attack(CellSet *zone, Board *board, Cell move) {
    cells_add(zone, move);
    // A white stone can make a false three real, by removing the foul that held it back.
    if (board_has_fouls(board, board->to_move) && threats_has_two_threes(board, move))
        add_foul_test(zone, board, move);
}

// Adds a threat's cell, and those that its lines of `least` or more need on their way to a five.
static void add_lines(CellSet *zone, const Board *board, Cell cell, Tactic least) {
    Stone attacker = stone_opponent(board->to_move);
    cells_add(zone, cell);
    for (uint64_t spokes = board_empty_spokes(board, cell); spokes; spokes &= spokes - 1) {
        int spoke = lowest_bit(spokes);
        Tactic tactic = line_tactic(board_axes(board, cell)[spoke / SPOKE_STRIDE].line, attacker);
        // In caro, a stone beyond the five can close it.
        if (tactic >= least &&
            (board_is_caro(board) ||
             line_tactic(board_line_with(board, cell, spoke, attacker), attacker) > tactic))
            cells_add(zone, spoke_cell(cell, spoke));
    }
}

// Adds the cells that, with one free move, could turn the forced block of a four into a four.
static void add_counter_threats(CellSet *zone, const Board *board, Cell four) {
    uint64_t blocks = threats_block_spokes(board, four, stone_opponent(board->to_move));
    for (; blocks; blocks &= blocks - 1) {
        Cell block = spoke_cell(four, lowest_bit(blocks));
        uint64_t spokes = board_empty_spokes(board, block);
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            if (board_kind(board, block, direction, board->to_move) >= KIND_TWO)
                cells_add_spokes(zone, block, spokes & spokes_along(direction));
    }
}

// Adds the cells that would give the defender a new four to play.
static void add_new_fours(CellSet *zone, const Board *board) {
    Cell cells[MAX_POINTS];
    for (int i = board_list_near(board, false, cells) - 1; i >= 0; i--)
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            if (board_kind(board, cells[i], direction, board->to_move) >= KIND_THREE)
                cells_add(zone, cells[i]);
    // Two fours become one legal four if a stone turns the other into an overline.
    const CellSet *fouls = &board->threat_cells[board->to_move][THREAT_FOUL];
    for (int i = cells_list(fouls, cells) - 1; i >= 0; i--)
        cells_add_spokes(zone, cells[i], board_empty_spokes(board, cells[i]));
}

void zone_add_defence(CellSet *zone, Board *board, const Replies *replies) {
    Threat threat = replies->loss_plies == 2   ? THREAT_FIVE
                    : replies->loss_plies == 4 ? THREAT_OPEN_FOUR
                                               : THREAT_FOUR_THREE;
    Cell cells[MAX_POINTS];
    int count = cells_list(&board->threat_cells[stone_opponent(board->to_move)][threat], cells);
    for (int i = 0; i < count; i++) {
        add_lines(zone, board, cells[i],
                  threat == THREAT_FOUR_THREE ? TACTIC_OPEN_THREE : TACTIC_FOUR);
        if (threat == THREAT_FOUR_THREE)
            add_counter_threats(zone, board, cells[i]);
    }
    // A stone that makes a four would let the defender finish first.
    for (int four = THREAT_FOUR; four <= THREAT_FOUL; four++)
        cells_add_all(zone, &board->threat_cells[board->to_move][four]);
    if (threat != THREAT_FIVE)
        add_new_fours(zone, board);
    for (int i = 0; i < replies->count; i++)
        if (threats_is_foul(board, replies->cells[i]))
            add_foul_test(zone, board, replies->cells[i]);
}
