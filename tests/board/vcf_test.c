#include "engine/board/vcf.h"
#include "tests/support/proofs.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

enum { NODES = 2000 };

static bool has_five(const Board *board) {
    return board_has(board, BLACK, THREAT_FIVE) || board_has(board, WHITE, THREAT_FIVE);
}

// A fresh search may take another, longer way, so the other fours are offered too.
static int advise(const Position *position, int plies, Point *moves, void *context) {
    Board *board = context;
    board_init(board, sample_patterns(position->rule), position);
    Cell cells[MAX_POINTS + 1];
    Vcf vcf = {board, 0, NODES};
    int count =
        threats_quick_win(board, cells) || (!has_five(board) && vcf_search(&vcf, plies / 2, cells));
    count += threats_list_fours(board, cells + count);
    for (int i = 0; i < count; i++)
        moves[i] = cell_point(cells[i]);
    return count;
}

TEST(wins_by_fours_beat_every_defence) {
    Board *board = sample_board();
    Prover prover = {.advise = advise, .context = sample_board()};
    Random random = {9};
    int long_wins[RULE_COUNT] = {0};
    for (int i = 0; i < 2000 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, (Rule)(i % RULE_COUNT), THREAT_NONE, &random);
        board_init(board, sample_patterns(position.rule), &position);
        uint64_t key = board->key;
        Vcf vcf = {board, 0, NODES};
        Cell move = NO_CELL;
        int plies = vcf_search(&vcf, 6, &move);
        CHECK(board->key == key && board->ply == 0);
        long_wins[position.rule] += plies >= 7;
        CHECK_THAT(!plies || proof_move_wins(&prover, &position, cell_point(move), plies),
                   "no win in %d plies in %s", plies, sample_text(&position));
    }
    for (int rule = 0; rule < RULE_COUNT; rule++)
        CHECK(long_wins[rule] > 0);
}
