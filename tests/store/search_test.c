#include "engine/api/db_grow.h"
#include "engine/base/parallel.h"
#include "engine/formats/notation.h"
#include "tests/store/stores.h"

static const char QUIET[] = "h8i9j8i8i7";
static const char WON[] = "h8a1i8a3h9a5i9o1";

typedef struct {
    Db *db;
    Brain *brain;
    Game game;
    BrainResult result;
} SearchBench;

static void release(void *resource) {
    SearchBench *bench = resource;
    db_close(bench->db);
    brain_destroy(bench->brain);
}

static SearchBench *start(const char *moves) {
    static SearchBench bench;
    bench.db = db_open(run_path("a.fdb"), false, NULL);
    bench.brain = brain_create();
    test_defer(release, &bench);
    game_init(&bench.game, RULE_STANDARD, 15, 15);
    CHECK(bench.db && bench.brain && notation_read_moves(moves, ORIGIN_TOP, &bench.game, NULL));
    return &bench;
}

// Whether the answer came from the database.
static bool ask(SearchBench *bench, BrainLimits limits) {
    bool from_db = false;
    Error error;
    brain_clear(bench->brain);
    CHECK_THAT(
        db_search(bench->db, bench->brain, &bench->game, &limits, &bench->result, &from_db, &error),
        "%s", error.text);
    CHECK(bench->result.line_count > 0);
    return from_db;
}

static void put_child(SearchBench *bench, Point move, Finding own, Finding imported) {
    Position child = bench->game.position;
    position_play(&child, move);
    DatabaseEntry *entry = stores_entry();
    entry->own = own;
    entry->own.rest = own.line.score;
    entry->imported = imported;
    database_put(db_begin(bench->db), &child, entry);
    backup_settle(bench->db->database, &child);
    CHECK(db_end(bench->db, NULL));
}

TEST(db_answers_only_what_it_has_searched_as_hard) {
    SearchBench *bench = start(QUIET);
    CHECK(!ask(bench, (BrainLimits){.nodes = 3000, .analyse = true}));
    BrainLine first = bench->result.lines[0];
    int depth = bench->result.depth;
    CHECK(ask(bench, (BrainLimits){.nodes = 3000, .analyse = true}));
    CHECK(bench->result.nodes == 0 && bench->result.depth == depth);
    CHECK(bench->result.lines[0].score == first.score &&
          bench->result.lines[0].length == first.length);
    CHECK(memcmp(bench->result.lines[0].pv, first.pv, (size_t)first.length * sizeof(Point)) == 0);
    CHECK(ask(bench, (BrainLimits){.depth = depth, .analyse = true}));
    CHECK(!ask(bench, (BrainLimits){.depth = depth + 1, .analyse = true}));
    CHECK(!ask(bench, (BrainLimits){
                          .depth = 1, .analyse = true, .exclude = first.pv, .exclude_count = 1}));
    CHECK(!point_equal(bench->result.lines[0].pv[0], first.pv[0]));
}

TEST(db_answers_several_lines_once_it_has_searched_them) {
    SearchBench *bench = start(QUIET);
    CHECK(!ask(bench, (BrainLimits){.depth = 4, .analyse = true}));
    CHECK(!ask(bench, (BrainLimits){.depth = 4, .lines = 3, .analyse = true}));
    int third = bench->result.lines[2].score;
    CHECK(ask(bench, (BrainLimits){.depth = 4, .lines = 3, .analyse = true}));
    CHECK(bench->result.line_count == 3 && bench->result.lines[2].score >= third);
    CHECK(!ask(bench, (BrainLimits){.depth = 4, .lines = 4, .analyse = true}));
}

TEST(db_does_not_take_a_wide_search_for_a_deep_one) {
    SearchBench *bench = start(QUIET);
    BrainLimits wide = {.nodes = 6000, .lines = 10, .analyse = true};
    CHECK(!ask(bench, wide));
    CHECK(ask(bench, wide));
    CHECK(!ask(bench, (BrainLimits){.nodes = 6000, .analyse = true}));
}

TEST(db_looks_for_another_move_when_the_best_has_turned_out_bad) {
    SearchBench *bench = start(QUIET);
    BrainLimits limits = {.depth = 4, .analyse = true};
    CHECK(!ask(bench, limits));
    Point first = bench->result.lines[0].pv[0];
    put_child(bench, first, finding_guess(5000, 30), (Finding){0});
    CHECK(!ask(bench, limits));
    Point second = bench->result.lines[0].pv[0];
    CHECK(!point_equal(second, first));
    CHECK(ask(bench, limits) && point_equal(bench->result.lines[0].pv[0], second));
    put_child(bench, second, finding_proof(PROVEN_WIN, 21), (Finding){0});
    ask(bench, limits);
    CHECK(ask(bench, limits) && !bench->result.lines[0].proven);
    CHECK(!point_equal(bench->result.lines[0].pv[0], first));
    CHECK(!point_equal(bench->result.lines[0].pv[0], second));
}

TEST(db_is_a_book_for_a_player_and_heeds_the_users_marks) {
    SearchBench *bench = start(QUIET);
    BrainLimits player = {.turn_ms = 60000, .depth = 5};
    CHECK(!ask(bench, (BrainLimits){.turn_ms = 60000, .depth = 2}));
    CHECK(!ask(bench, (BrainLimits){.depth = 3, .analyse = true}));
    CHECK(ask(bench, player));
    Point best = bench->result.lines[0].pv[0];
    put_child(bench, best, (Finding){0}, (Finding){.mark = 'x'});
    CHECK(!ask(bench, player) && !point_equal(bench->result.lines[0].pv[0], best));
    put_child(bench, point_at(0, 1), (Finding){0}, (Finding){.mark = '!'});
    CHECK(ask(bench, player) && point_equal(bench->result.lines[0].pv[0], point_at(0, 1)));
}

TEST(db_takes_no_imported_win_for_a_proof) {
    SearchBench *bench = start(QUIET);
    put_child(bench, point_at(0, 1), (Finding){0}, finding_proof(PROVEN_LOSS, 6));
    CHECK(!ask(bench, (BrainLimits){.depth = 2, .analyse = true}) &&
          !bench->result.lines[0].proven);
    CHECK(ask(bench, (BrainLimits){.depth = 2}) && !bench->result.lines[0].proven);
    CHECK(point_equal(bench->result.lines[0].pv[0], point_at(0, 1)));
    BrainProof proof;
    bool from_db = true;
    CHECK(db_solve(bench->db, bench->brain, &bench->game, &(BrainLimits){.nodes = 100}, &proof,
                   &from_db, NULL));
    CHECK(!from_db && !proof.proven);
}

TEST(db_takes_a_proofs_distance_from_its_bound_and_not_from_its_line) {
    SearchBench *bench = start("h8a1i8a3j8a5");
    BrainProof proof = {.proven = PROVEN_WIN, .length = 3, .line = {{10, 7}, {11, 7}, {6, 7}}};
    CHECK(db_add_proof(bench->db, &bench->game, &proof, 7, NULL));
    CHECK(ask(bench, (BrainLimits){.depth = 1, .analyse = true}));
    CHECK_EQ(bench->result.lines[0].plies, 7);
}

TEST(db_keeps_a_solved_line_for_the_solver_and_for_the_search) {
    SearchBench *bench = start(WON);
    BrainProof proofs[2];
    for (int i = 0; i < 2; i++) {
        bool from_db = false;
        CHECK(db_solve(bench->db, bench->brain, &bench->game,
                       &(BrainLimits){.nodes = i ? 1 : 200000}, &proofs[i], &from_db, NULL));
        CHECK(from_db == i && proofs[i].proven == PROVEN_WIN);
    }
    CHECK_EQ(proofs[1].length, proofs[0].length);
    for (int i = 0; i < proofs[1].length; i++) {
        CHECK(ask(bench, (BrainLimits){.depth = 1, .analyse = true}));
        CHECK_EQ(bench->result.lines[0].proven, i % 2 ? PROVEN_LOSS : PROVEN_WIN);
        CHECK(game_play(&bench->game, proofs[1].line[i], NULL));
    }
    CHECK_EQ(bench->game.status, STATUS_BLACK_WON);
}

enum { THREADS = 3, EACH = 4 };

static void search_some(void *context, int index) {
    static BrainResult results[THREADS];
    Brain *brain = brain_create();
    for (int i = 0; brain && i < EACH; i++) {
        Game game;
        Position position = stores_position(index * EACH + i + 135790);
        game_init_from(&game, &position);
        bool from_db = false;
        db_search(context, brain, &game, &(BrainLimits){.depth = 1}, &results[index], &from_db,
                  NULL);
    }
    brain_destroy(brain);
}

TEST(db_serves_several_jobs_side_by_side) {
    SearchBench *bench = start("");
    parallel_for(THREADS, search_some, bench->db);
    CHECK_EQ(database_count(stores_open("a.fdb", true)).positions, 2 * THREADS * EACH);
}

TEST(db_grow_proves_a_small_win_from_searches_too_shallow_to_see_it) {
    SearchBench *bench = start("h8a1i9o1j8a15");
    GrowRequest request = {.limits = {.depth = 2}, .positions = 400};
    CHECK(!ask(bench, (BrainLimits){.depth = 2, .analyse = true}) &&
          !bench->result.lines[0].proven);
    GrowResult result;
    CHECK(db_grow(bench->db, bench->brain, &bench->game, &request, &result, NULL));
    CHECK(result.is_complete && result.own.line.proven == PROVEN_WIN);
}

TEST(db_grow_ends_when_a_drawn_game_has_no_position_left) {
    SearchBench *bench = start("");
    Position position = sample_from_board("xoxox/oxoxo/xo1xo/1xo1x/o1xo1 b standard");
    game_init_from(&bench->game, &position);
    GrowRequest request = {.limits = {.nodes = 300}};
    GrowResult result;
    CHECK(db_grow(bench->db, bench->brain, &bench->game, &request, &result, NULL));
    CHECK(result.is_complete && result.added > 20 && !result.own.line.proven);
    CHECK(db_grow(bench->db, bench->brain, &bench->game, &request, &result, NULL));
    CHECK(result.is_complete && result.searches == 0);
}
