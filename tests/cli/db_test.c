#include "engine/base/numbers.h"
#include "tests/cli/records.h"

#include <stdlib.h>

#define START "h8i9j8", "--rule", "renju"
#define GROW(db, ...)                                                                              \
    records_of(RUN("fivefold", "db", "grow", db, START, "--nodes", "300", __VA_ARGS__))

static int number(const char *output, const char *name) {
    return (int)strtol(records_column(output, name), NULL, 10);
}

static int count_positions(const char *db) {
    return number(records_of(RUN("fivefold", "db", "stats", db, "--json")), "positions");
}

static const char *query(const char *db, const char *moves) {
    return records_of(RUN("fivefold", "db", "query", db, moves, "--rule", "renju", "--json"));
}

TEST(db_query_answers_in_the_orientation_asked) {
    run_write("s.sgf",
              "(;RU[renju];B[hh];W[ii];B[jh]C[say \"hi\"\n<b>]LB[ih:A];W[ih]V[-29990]XDEPTH[4])");
    CHECK_CONTAINS(records_of(RUN("fivefold", "db", "import", "a.fdb", "s.sgf")),
                   "read 5 positions");
    const char *output = query("a.fdb", "f8g7h8");
    CHECK_CONTAINS(output, "\"known\":true,\"best\":\"g8\",\"score\":29989,");
    CHECK_CONTAINS(output, "\"proven\":\"win\",\"plies\":11,");
    CHECK_TEXT(records_column(output, "imported"), "true");
    CHECK_CONTAINS(output, "\"labels\":{\"g8\":\"A\"},\"children\":[{\"move\":\"g8\"");
    CHECK_CONTAINS(query("a.fdb", "a1"), "\"known\":false,\"best\":null,\"score\":null");
    output = records_of(RUN("fivefold", "db", "query", "a.fdb", START));
    CHECK_CONTAINS(output, "imported)\n> say \"hi\"\n> <b>\nlabel i8: A\n  i8:   +M11");
}

TEST(db_grow_resumes_and_backs_its_scores_up) {
    CHECK_EQ(number(GROW("a.fdb", "--positions", "10", "--json"), "added"), 10);
    CHECK_EQ(count_positions("a.fdb"), 10);
    const char *output = GROW("a.fdb", "--positions", "10", "--json");
    CHECK(number(output, "searches") < 15);
    CHECK_EQ(count_positions("a.fdb"), 20);
    const char *root = query("a.fdb", "h8i9j8");
    CHECK_TEXT(records_column(root, "best"), records_column(output, "best"));
    const char *child = query("a.fdb", run_format("h8i9j8%s", records_column(root, "best")));
    CHECK_EQ(number(root, "score"), -number(child, "score"));
}

TEST(db_merge_joins_shards_in_any_order) {
    GROW("1.fdb", "--positions", "25", "--shard", "1/2");
    GROW("2.fdb", "--positions", "25", "--shard", "2/2");
    records_of(RUN("fivefold", "db", "merge", "a.fdb", "1.fdb", "2.fdb"));
    records_of(RUN("fivefold", "db", "merge", "b.fdb", "2.fdb", "1.fdb", "2.fdb"));
    CHECK(count_positions("a.fdb") > 32);
    CHECK_EQ(count_positions("b.fdb"), count_positions("a.fdb"));
    const char *root = query("a.fdb", "h8i9j8");
    CHECK_EQ(number(query("b.fdb", "h8i9j8"), "score"), number(root, "score"));
    CHECK_TEXT(records_column(root, "imported"), "false");
}

TEST(db_grow_refuses_a_second_writer_and_survives_a_kill) {
    GROW("a.fdb", "--positions", "3");
    Dialogue *grower = DIALOGUE("fivefold", "db", "grow", "a.fdb", START, "--nodes", "300");
    int seen = 3;
    for (int tries = 0; seen < 8; tries++) {
        Outcome outcome = RUN("fivefold", "db", "stats", "a.fdb", "--json");
        CHECK(tries < 5000 && outcome.status == 0 && number(outcome.output, "positions") >= seen);
        seen = number(outcome.output, "positions");
    }
    Outcome second = RUN("fivefold", "db", "grow", "a.fdb", "h8", "--positions", "1");
    CHECK_EQ(second.status, 1);
    CHECK_CONTAINS(second.errors, "another writer");
    process_kill(dialogue_process(grower));
    dialogue_wait(grower);
    CHECK_EQ(
        RUN("fivefold", "db", "grow", "a.fdb", START, "--nodes", "300", "--positions", "2").status,
        0);
    CHECK(count_positions("a.fdb") >= seen + 2);
}

TEST(db_refuses_wrong_usage_and_changes_nothing) {
    run_write("game.sgf", "(;B[hh])");
    CHECK_EQ(RUN("fivefold", "db", "import", "ours.db", "game.sgf").status, 0);
    const struct {
        const char *const *arguments;
        int status;
        const char *cause;
    } cases[] = {
        {ARGUMENTS("fivefold", "db"), 2, "db needs query"},
        {ARGUMENTS("fivefold", "db", "import", "a.fdb"), 2, "needs DB FILE"},
        {ARGUMENTS("fivefold", "db", "stats", "a.fdb", "b"), 2, "unexpected argument"},
        {ARGUMENTS("fivefold", "db", "export", "ours.db", "a.txt"), 2, "must end in"},
        {ARGUMENTS("fivefold", "db", "export", "ours.db", "ours.db"), 2, "does not replace"},
        {ARGUMENTS("fivefold", "db", "grow", "a.fdb", "h8", "--shard", "0/2"), 2, "I/N"},
        {ARGUMENTS("fivefold", "db", "grow", "a.fdb", "h8h8"), 1, "h8"},
        {ARGUMENTS("fivefold", "db", "grow", "a.fdb", BLACK_HAS_WON), 1, "game is over"},
        {ARGUMENTS("fivefold", "db", "query", "a.fdb", "h8"), 1, "no such file"},
        {ARGUMENTS("fivefold", "db", "import", "a.fdb", "none.sgf"), 1, "no such file"},
        {ARGUMENTS("fivefold", "db", "import", "game.sgf", "ours.db"), 1, "not a Fivefold"},
        {ARGUMENTS("fivefold", "db", "merge", "a.fdb", "game.sgf"), 1, "not a Fivefold"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Outcome outcome = run_program("", cases[i].arguments);
        CHECK_CONTAINS(outcome.errors, cases[i].cause);
        CHECK_EQ(outcome.status, cases[i].status);
    }
    CHECK(!run_exists("a.fdb"));
    CHECK_TEXT(run_read("game.sgf"), "(;B[hh])");
    CHECK_EQ(count_positions("ours.db"), 2);
}

#define WITH_DB "--db", "a.fdb", "--json"

TEST(db_answers_analyze_for_a_transposed_mirror_image) {
    const char *first =
        records_of(RUN("fivefold", "analyze", "h8i9j8i7", "--nodes", "2000", WITH_DB));
    const char *second =
        records_of(RUN("fivefold", "analyze", "f8g7h8g9", "--nodes", "2000", WITH_DB));
    CHECK_TEXT(records_column(first, "from_db"), "-");
    CHECK_TEXT(records_column(second, "from_db"), "true");
    CHECK_TEXT(records_column(second, "score"), records_column(first, "score"));
    int count = count_positions("a.fdb");
    records_of(RUN("fivefold", "analyze", "h8a1", "--nodes", "200", "--db-readonly", WITH_DB));
    const char *weak = records_of(RUN("fivefold", "analyze", "h8i9j8i7", "h8a1", "--nodes", "200",
                                      "--level", "novice", WITH_DB));
    CHECK_TEXT(records_column(weak, "from_db"), "- -");
    CHECK_EQ(count_positions("a.fdb"), count);
}

TEST(db_serves_review_serve_and_play) {
    records_of(RUN("fivefold", "review", "h8i9j8i7", "--nodes", "500", WITH_DB));
    const char *reply = records_of(
        RUN_WITH_INPUT("{\"id\":1,\"command\":\"analyze\",\"position\":\"h8i9j8\",\"nodes\":500}\n",
                       "fivefold", "serve", "--db", "a.fdb"));
    CHECK_TEXT(records_column(reply, "from_db"), "true");
    run_write("s.sgf", "(;RU[freestyle];B[hh];W[ab]V[-29000]XDEPTH[9])");
    records_of(RUN("fivefold", "db", "import", "b.fdb", "s.sgf"));
    Outcome game = RUN_WITH_INPUT("h8\nquit\n", "fivefold", "play", "--db", "b.fdb", "--level",
                                  "max", "--nodes", "100");
    CHECK_CONTAINS(game.output, "b1");
}

TEST(db_answers_solve_with_the_whole_line) {
    static const char WON[] = "h8a1i8a3h9a5i9o1";
    const char *first = records_of(RUN("fivefold", "solve", WON, "--nodes", "200000", WITH_DB));
    const char *second = records_of(RUN("fivefold", "solve", WON, "--nodes", "1", WITH_DB));
    CHECK_TEXT(records_column(first, "from_db"), "-");
    CHECK_TEXT(records_column(second, "from_db"), "true");
    CHECK_TEXT(records_column(second, "result"), "win");
}
