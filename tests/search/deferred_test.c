#include "search/deferred.h"
#include "search/threads.h"
#include "tests/support/brains.h"
#include "tests/support/test.h"

typedef struct {
    int count;
    RankedMove choices[MAX_POINTS];
} Order;

// A worker one move below the root of a quiet position, as one of several threads.
static Worker *start_worker(void) {
    static Position position;
    static Search search;
    static const BrainLimits LIMITS = {0};
    position_init(&position, RULE_FREESTYLE, DEFAULT_SIDE, DEFAULT_SIDE);
    position_play(&position, point_at(7, 7));
    position_play(&position, point_at(8, 8));
    Brain *brain = test_brain(1);
    CHECK(resources_prepare_search(brain, position.rule));
    threads_plan(brain, &search, &position, &LIMITS, 0);
    search.shared = true;
    Worker *worker = brain->workers[0];
    worker->search = &search;
    worker_begin(worker);
    board_play(&worker->board, cell_at(point_at(8, 6)));
    return worker;
}

static Order list_order_at(Worker *worker, bool cut, bool desperate) {
    Node node = {.ply = 1, .depth = 6 * PLY, .cut = cut, .eval = NO_EVAL};
    MoveQueue queue;
    queue_init(&queue, &node, NO_CELL);
    Order order = {0};
    for (RankedMove ranked; queue_next(&queue, worker, &node, desperate, &ranked);) {
        CHECK(order.count < MAX_POINTS);
        order.choices[order.count++] = ranked;
    }
    return order;
}

static Order list_order(Worker *worker, bool desperate) {
    return list_order_at(worker, false, desperate);
}

static void claim(Worker *worker, RankedMove ranked) {
    busy_add(&worker->search->busy, board_key_after(&worker->board, ranked.cell));
}

static bool is_same(RankedMove a, RankedMove b) {
    return a.cell == b.cell && a.number == b.number && a.gap == b.gap;
}

TEST(a_claimed_move_waits_unless_it_is_the_first) {
    Worker *worker = start_worker();
    Order alone = list_order(worker, false);
    CHECK(alone.count > 2);
    claim(worker, alone.choices[0]);
    claim(worker, alone.choices[1]);
    Order shared = list_order(worker, false);
    CHECK(shared.count == alone.count);
    CHECK(is_same(shared.choices[0], alone.choices[0]));
    CHECK(is_same(shared.choices[1], alone.choices[2]));
    CHECK(is_same(shared.choices[shared.count - 1], alone.choices[1]));

    busy_remove(&worker->search->busy, board_key_after(&worker->board, alone.choices[1].cell));
    CHECK(is_same(list_order(worker, false).choices[1], alone.choices[1]));
}

TEST(where_a_cut_is_expected_the_second_move_does_not_wait_either) {
    Worker *worker = start_worker();
    Order alone = list_order_at(worker, true, false);
    CHECK(alone.count > 3);
    claim(worker, alone.choices[1]);
    claim(worker, alone.choices[2]);
    Order shared = list_order_at(worker, true, false);
    CHECK(is_same(shared.choices[1], alone.choices[1]));
    CHECK(is_same(shared.choices[alone.count - 1], alone.choices[2]));
}

TEST(a_losing_node_gets_every_move_once_however_many_are_claimed) {
    Worker *worker = start_worker();
    Order alone = list_order(worker, true);
    CHECK(alone.count == worker->board.empty_count);
    for (int i = 0; i < alone.count; i++)
        claim(worker, alone.choices[i]);
    Order shared = list_order(worker, true);
    CHECK(shared.count == alone.count);
    CellSet seen = {0};
    for (int i = 0; i < shared.count; i++) {
        RankedMove ranked = shared.choices[i];
        CHECK(!cells_contain(&seen, ranked.cell));
        CHECK(is_same(ranked, alone.choices[ranked.number - 1]));
        cells_add(&seen, ranked.cell);
    }
}
