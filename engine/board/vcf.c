#include "engine/board/vcf.h"

static int attack(Vcf *vcf, int fours, Cell last, Cell *move);

// Plays a four and every block of it. Returns the plies to the five, or 0.
static int try_four(Vcf *vcf, int fours, Cell four) {
    Board *board = vcf->board;
    if (threats_is_foul(board, four))
        return 0;
    vcf->nodes++;
    board_play(board, four);
    Cell blocks[MAX_BLOCKS];
    int count = threats_list_blocks(board, blocks);
    int plies = 3;
    for (int i = 0; i < count && plies; i++) {
        if (threats_is_foul(board, blocks[i]))
            continue;
        vcf->nodes++;
        board_play(board, blocks[i]);
        Cell next = NO_CELL;
        int rest = threats_quick_win(board, &next);
        if (!rest)
            rest = attack(vcf, fours - 1, four, &next);
        board_undo(board);
        plies = !rest ? 0 : rest + 2 > plies ? rest + 2 : plies;
    }
    board_undo(board);
    return plies;
}

// A four leads somewhere if it prepares another on a second line, or may force a foul.
static bool is_promising(const Board *board, Cell cell) {
    int lines = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        lines += board_kind(board, cell, direction, board->to_move) >= KIND_THREE;
    return lines >= 2 ||
           (board->patterns->rule == RULE_RENJU && board->to_move == WHITE &&
            (board_has(board, BLACK, THREAT_FOUL) || board_has(board, BLACK, THREAT_DOUBLE_THREE)));
}

static int attack(Vcf *vcf, int fours, Cell last, Cell *move) {
    Board *board = vcf->board;
    if (fours <= 0)
        return 0;
    // A block that made a four must be blocked in turn, and by a four.
    bool forced = board_has(board, stone_opponent(board->to_move), THREAT_FIVE);
    Cell cells[MAX_POINTS];
    int count = forced ? threats_list_blocks(board, cells) : threats_list_fours(board, cells);
    for (int i = 0; i < count && vcf->nodes < vcf->max_nodes; i++) {
        Cell cell = cells[i];
        bool worth_trying =
            forced ? board_threat(board, cell, board->to_move) >= THREAT_FOUR
                   : (last == NO_CELL || board_spoke_to(board, cell, last) != NO_SPOKE) &&
                         is_promising(board, cell);
        int plies = worth_trying ? try_four(vcf, fours, cell) : 0;
        if (plies) {
            *move = cell;
            return plies;
        }
    }
    return 0;
}

int vcf_search(Vcf *vcf, int max_fours, Cell *move) {
    return attack(vcf, max_fours, NO_CELL, move);
}
