#include "engine/board/threats.h"
#include "engine/game/rules.h"
#include "tests/support/proofs.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

// Sparse samples have the slow threats, which the fast ones would hide. Trying every defence
// takes too long on a large board.
static void load_sample(Board *board, Position *position, int number, Random *random) {
    static const Threat MOST[] = {THREAT_NONE, THREAT_NONE, THREAT_DOUBLE_THREE, THREAT_FOUL};
    enum { MOST_EMPTY = 120 };
    do
        sample_scattered(position, (Rule)(number % RULE_COUNT), MOST[random_below(random, 4)],
                         random);
    while (position_count(position, EMPTY) > MOST_EMPTY);
    board_init(board, sample_patterns(position->rule), position);
}

// After the first move of a short win, every move is a four.
static int advise_fours(const Position *position, int plies, Point *moves, void *context) {
    (void)plies;
    Board *board = context;
    board_init(board, sample_patterns(position->rule), position);
    Cell cells[MAX_POINTS + 1];
    int count = threats_quick_win(board, cells) > 0;
    count += threats_list_fours(board, cells + count);
    for (int i = 0; i < count; i++)
        moves[i] = cell_point(cells[i]);
    return count;
}

TEST(fouls_and_fives_agree_with_the_plain_rules) {
    Board *board = sample_board();
    Random random = {5};
    int false_double_threes = 0;
    for (int i = 0; i < 1000 * TEST_EFFORT; i++) {
        Position position;
        load_sample(board, &position, i % 2 ? RULE_RENJU : i, &random);
        for (Cell cell = 0; cell < CELL_COUNT; cell++) {
            if (board->stones[cell] != EMPTY)
                continue;
            Point point = cell_point(cell);
            Threat threat = board_threat(board, cell, board->to_move);
            bool foul = position.to_move == BLACK && rules_foul(&position, point) != FOUL_NONE;
            CHECK_THAT(threats_is_foul(board, cell) == foul &&
                           (threat == THREAT_FIVE) ==
                               rules_wins(&position, point, position.to_move, NULL),
                       "%d,%d in %s", point.x, point.y, sample_text(&position));
            false_double_threes += position.rule == RULE_RENJU && position.to_move == BLACK &&
                                   threat == THREAT_DOUBLE_THREE && !foul;
        }
    }
    CHECK(false_double_threes > 0);
}

// Draws samples until each length of win, or of loss, has been checked this often under each rule.
// The longest are the rarest, and the likeliest to be wrong.
enum { LONGEST = 6, MOST_SAMPLES = 100000 * TEST_EFFORT };
static const int QUOTAS[LONGEST + 1] = {0, 4, 4, 8, 8, 20, 20};

static bool is_wanted(int checked[LONGEST + 1], int plies) {
    return checked[plies]++ < QUOTAS[plies] * TEST_EFFORT;
}

TEST(quick_wins_beat_every_defence) {
    Board *board = sample_board();
    Prover prover = {.advise = advise_fours, .context = sample_board()};
    Random random = {6};
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        int checked[LONGEST + 1] = {0};
        while (checked[5] < QUOTAS[5] * TEST_EFFORT) {
            Position position;
            load_sample(board, &position, rule, &random);
            Cell move = NO_CELL;
            int plies = threats_quick_win(board, &move);
            if (is_wanted(checked, plies))
                CHECK_THAT(proof_move_wins(&prover, &position, cell_point(move), plies),
                           "no win in %d plies in %s", plies, sample_text(&position));
            CHECK(checked[0] < MOST_SAMPLES);
        }
        CHECK(checked[1] && checked[3]);
    }
}

static void check_replies(Prover *prover, Position *position, const Replies *replies) {
    CellSet listed = {0};
    for (int i = 0; i < replies->count; i++) {
        Cell cell = replies->cells[i];
        CHECK(position_at(position, cell_point(cell)) == EMPTY && !cells_contain(&listed, cell));
        cells_add(&listed, cell);
    }
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Point point = cell_point(cell);
        if (position_at(position, point) == EMPTY && !cells_contain(&listed, cell))
            CHECK_THAT(proof_move_loses(prover, position, point, replies->loss_plies),
                       "%d,%d is left out in %s", point.x, point.y, sample_text(position));
    }
}

TEST(moves_left_out_of_the_replies_lose) {
    Board *board = sample_board();
    Prover prover = {.advise = advise_fours, .context = sample_board()};
    Random random = {7};
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        int checked[LONGEST + 1] = {0};
        while (checked[6] < QUOTAS[6] * TEST_EFFORT) {
            Position position;
            load_sample(board, &position, rule, &random);
            Replies replies;
            bool forced = !board_has(board, board->to_move, THREAT_FIVE) &&
                          threats_list_replies(board, &replies);
            if (is_wanted(checked, forced ? replies.loss_plies : 0))
                check_replies(&prover, &position, &replies);
            CHECK(checked[0] < MOST_SAMPLES);
        }
        CHECK(checked[2] && checked[4]);
    }
}

TEST(each_block_stops_every_five) {
    Board *board = sample_board();
    Random random = {8};
    int seen = 0;
    for (int i = 0; i < 1000 * TEST_EFFORT; i++) {
        Position position;
        load_sample(board, &position, i, &random);
        Stone them = stone_opponent(board->to_move);
        Cell blocks[MAX_BLOCKS];
        int count = board_has(board, them, THREAT_FIVE) ? threats_list_blocks(board, blocks) : 0;
        seen += count;
        for (int j = 0; j < count; j++) {
            board_play(board, blocks[j]);
            CHECK_THAT(!board_has(board, them, THREAT_FIVE), "%s", sample_text(&position));
            board_undo(board);
        }
    }
    CHECK(seen > 0);
}

TEST(a_caro_four_can_be_closed_from_afar) {
    Board *board = sample_board();
    Position position = sample_from_board("oxxxx3/8/8/8/8 w caro");
    board_init(board, sample_patterns(RULE_CARO), &position);
    Cell blocks[MAX_BLOCKS];
    CHECK_EQ(threats_list_blocks(board, blocks), 2);
    CHECK(blocks[0] == cell_at(point_at(5, 0)) && blocks[1] == cell_at(point_at(6, 0)));
}
