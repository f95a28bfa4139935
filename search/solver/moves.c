#include "search/solver/moves.h"

bool moves_are_all_fouls(Board *board) {
    if (!board_has_fouls(board, board->to_move) || board->empty_count == 0)
        return false;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (board->stones[cell] == EMPTY && !threats_is_foul(board, cell))
            return false;
    return true;
}

Cell moves_find_five(const Board *board, const CellSet *barred) {
    Cell cells[MAX_POINTS];
    int count = cells_list(&board->threat_cells[board->to_move][THREAT_FIVE], cells);
    for (int i = 0; i < count; i++)
        if (!cells_contain(barred, cells[i]))
            return cells[i];
    return NO_CELL;
}

int moves_quick_fours(const Board *board, Cell *move) {
    int plies = threats_quick_win(board, move);
    return plies && moves_makes_four(board, *move) ? plies : 0;
}

int moves_sort_best(Cell *cells, int32_t *scores, int count, int wanted) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Cell cell = cells[i];
        int32_t score = scores[i];
        if (kept == wanted && score <= scores[kept - 1])
            continue;
        int place = kept < wanted ? kept++ : kept - 1;
        for (; place > 0 && scores[place - 1] < score; place--) {
            cells[place] = cells[place - 1];
            scores[place] = scores[place - 1];
        }
        cells[place] = cell;
        scores[place] = score;
    }
    return kept;
}
