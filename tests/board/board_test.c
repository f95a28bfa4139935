#include "engine/game/rules.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static bool same_set(const CellSet *a, const CellSet *b) {
    return a->used == b->used && memcmp(a->rows, b->rows, sizeof a->rows) == 0;
}

static bool same_cell(const Board *a, const Board *b, Cell cell) {
    if (a->stones[cell] != b->stones[cell] || a->threats[cell] != b->threats[cell])
        return false;
    if (a->stones[cell] != EMPTY)
        return true;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Axis x = board_axes(a, cell)[direction];
        Axis y = board_axes(b, cell)[direction];
        if (x.shape != y.shape || x.line.pattern != y.line.pattern ||
            x.line.tactics != y.line.tactics)
            return false;
    }
    return board_empty_spokes(a, cell) == board_empty_spokes(b, cell);
}

static void check_against_rebuilt(const Board *board, Board *rebuilt, const Position *position) {
    board_init(rebuilt, board->patterns, position);
    bool same = board->key == rebuilt->key && board->to_move == rebuilt->to_move &&
                board->empty_count == position_count(position, EMPTY) &&
                memcmp(board->played_rows, rebuilt->played_rows, sizeof board->played_rows) == 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        same &= same_cell(board, rebuilt, cell);
    for (Stone colour = BLACK; colour <= WHITE; colour++)
        for (int threat = THREAT_THREE; threat < THREAT_COUNT; threat++)
            same &= same_set(&board->threat_cells[colour][threat],
                             &rebuilt->threat_cells[colour][threat]);
    CHECK_THAT(same, "the board has drifted in %s", sample_text(position));
}

TEST(moves_and_undos_leave_the_board_as_if_rebuilt) {
    Board *board = sample_board();
    Board *rebuilt = sample_board();
    Random random = {1};
    for (int i = 0; i < 50 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, (Rule)(i % RULE_COUNT), THREAT_FOUL, &random);
        board_init(board, sample_patterns(position.rule), &position);
        for (int step = 0; step < 30; step++) {
            if (board->ply > 0 && (board->empty_count == 0 || random_below(&random, 3) == 0)) {
                position_set(&position, cell_point(board->steps[board->ply - 1].cell), EMPTY);
                position.to_move = stone_opponent(position.to_move);
                board_undo(board);
            } else {
                Point point = sample_empty_point(&position, &random);
                position_play(&position, point);
                board_play(board, cell_at(point));
            }
            check_against_rebuilt(board, rebuilt, &position);
        }
    }
}

TEST(the_largest_board_fills_and_empties) {
    Board *board = sample_board();
    Board *rebuilt = sample_board();
    Random random = {2};
    Position empty;
    position_init(&empty, RULE_CARO, MAX_SIDE, MAX_SIDE);
    board_init(board, sample_patterns(RULE_CARO), &empty);
    Position position = empty;
    while (board->empty_count > 0) {
        Point point = sample_empty_point(&position, &random);
        position_play(&position, point);
        board_play(board, cell_at(point));
    }
    check_against_rebuilt(board, rebuilt, &position);
    while (board->ply > 0)
        board_undo(board);
    check_against_rebuilt(board, rebuilt, &empty);
}

TEST(near_and_far_cells_are_the_empty_cells) {
    Board *board = sample_board();
    Random random = {3};
    for (int i = 0; i < 100 * TEST_EFFORT; i++) {
        Position position;
        sample_scattered(&position, RULE_FREESTYLE, THREAT_FOUL, &random);
        board_init(board, sample_patterns(RULE_FREESTYLE), &position);
        Cell cells[MAX_POINTS];
        int count = board_list_near(board, false, cells);
        count += board_list_near(board, true, cells + count);
        CHECK_EQ(count, position_count(&position, EMPTY));
        for (int j = 0; j < count; j++) {
            CHECK_EQ(position_at(&position, cell_point(cells[j])), EMPTY);
            position_set(&position, cell_point(cells[j]), DEAD);
        }
    }
}

TEST(keys_tell_rules_sizes_and_turns_apart) {
    static const char *const BOARDS[] = {
        "5/5/2x2/5/5 b freestyle", "5/5/2x2/5/5 w freestyle",   "5/5/2o2/5/5 b freestyle",
        "5/5/2x2/5/5 b standard",  "5/5/2x2/5/5/5 b freestyle", "6/6/2x3/6/6 b freestyle",
    };
    enum { COUNT = sizeof BOARDS / sizeof *BOARDS };
    Board *board = sample_board();
    uint64_t keys[COUNT];
    for (int i = 0; i < COUNT; i++) {
        Position position = sample_from_board(BOARDS[i]);
        board_init(board, sample_patterns(position.rule), &position);
        keys[i] = board->key;
        for (int j = 0; j < i; j++)
            CHECK(keys[i] != keys[j]);
    }
}
