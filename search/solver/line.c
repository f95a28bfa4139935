#include "search/solver/line.h"

#include "engine/board/vcf.h"
#include "search/solver/params.h"
#include "search/solver/proof_table.h"

// The shorter of the table's win and one by fours. All zeros if there is neither.
static Standing find_win(Board *board, const TranspositionTable *table) {
    Standing win = {0};
    win.plies = threats_quick_win(board, &win.move);
    if (win.plies)
        return win;
    win = proof_table_read(table, board->key, board->to_move);
    if (win.move >= CELL_COUNT || board->stones[win.move] != EMPTY)
        win = (Standing){0};
    for (int fours = win.plies ? win.plies / 2 - 1 : MAX_FOURS; fours > 0;) {
        Vcf vcf = {board, 0, SIMULATION_VCF_NODES};
        Cell move = NO_CELL;
        int plies = vcf_search(&vcf, fours, &move);
        if (plies && (!win.plies || plies < win.plies))
            win = (Standing){.plies = plies, .move = move};
        fours = min_int(fours, plies / 2 - 1) - 1;
    }
    return win;
}

Cell line_winning_move(Board *board, const TranspositionTable *table) {
    Cell move = find_win(board, table).move;
    Cell blocks[MAX_BLOCKS];
    if (move == NO_CELL && board_has(board, stone_opponent(board->to_move), THREAT_FIVE) &&
        threats_list_blocks(board, blocks) == 1)
        return blocks[0];
    return move;
}

// NO_CELL if all are fouls.
static Cell longest_defence(Board *board, const TranspositionTable *table, const Cell *cells,
                            int count) {
    Cell best = NO_CELL;
    int most = -1;
    for (int i = 0; i < count; i++) {
        if (threats_is_foul(board, cells[i]))
            continue;
        board_play(board, cells[i]);
        int plies = find_win(board, table).plies;
        board_undo(board);
        if (plies > most) {
            most = plies;
            best = cells[i];
        }
    }
    return best;
}

Cell line_losing_move(Board *board, const TranspositionTable *table) {
    const CellSet *theirs = board->threat_cells[stone_opponent(board->to_move)];
    Replies moves;
    Cell move = NO_CELL;
    if (threats_list_replies(board, &moves))
        move = longest_defence(board, table, moves.cells, moves.count);
    // When nothing helps, the loser takes one of the winning points.
    if (move == NO_CELL && theirs[THREAT_FIVE].used)
        move = cells_first(&theirs[THREAT_FIVE]);
    if (move == NO_CELL) {
        moves.count = cells_list(&theirs[THREAT_OPEN_FOUR], moves.cells);
        move = longest_defence(board, table, moves.cells, moves.count);
    }
    if (move == NO_CELL) {
        moves.count = board_list_near(board, false, moves.cells);
        moves.count += board_list_near(board, true, moves.cells + moves.count);
        move = longest_defence(board, table, moves.cells, moves.count);
    }
    return move != NO_CELL ? move : moves.cells[0];
}
