#include "tests/cli/records.h"

#define BALANCE(...) records_of(RUN("fivefold", "balance", "--nodes", "3000", __VA_ARGS__))

static int stones_in(const char *record) {
    char *moves = run_format("%s", strstr(record, "\"moves\":["));
    *strchr(moves, ']') = '\0';
    return run_count(moves, ",") + 1;
}

TEST(balance_lays_the_stones_asked_for_or_completes_the_opening) {
    CHECK_EQ(stones_in(BALANCE("empty", "--json")), 3);
    CHECK_EQ(stones_in(BALANCE("h8", "--json")), 2);
    CHECK_EQ(stones_in(BALANCE("h8h9", "--fifths", "2", "--json")), 2);
    CHECK_EQ(stones_in(BALANCE("h8h9i9j9", "--json")), 1);
    CHECK_EQ(stones_in(BALANCE("h8h9i9j9", "--stones", "3", "--json")), 3);
    CHECK_EQ(RUN("fivefold", "balance", "h8", "--stones", "4").status, 2);
}

TEST(balance_heeds_the_lines_the_candidates_and_the_seed) {
    const char *record = BALANCE("h8h9i9", "--only", "a1b2", "--multipv", "5", "--json");
    CHECK_EQ(run_count(record, "\"win_rate\""), 2);
    CHECK_CONTAINS(record, "\"moves\":[\"a1\"]");
    CHECK_CONTAINS(BALANCE("h8h9i9", "--only", "a1b2", "--exclude", "b2"), "most even a1 (");
    const char *first = records_untimed(BALANCE("empty", "--json"));
    CHECK_TEXT(records_untimed(BALANCE("empty", "--json")), first);
    CHECK(strcmp(records_untimed(BALANCE("empty", "--seed", "1", "--json")), first) != 0);
}

TEST(balance_never_ends_the_game) {
    CHECK_CONTAINS(BALANCE(BLACK_HAS_WON, "--json"), "\"lines\":[]");
    Outcome outcome = RUN("fivefold", "balance", WIN_IN_ONE, "--only", "e1", "--nodes", "100");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "leave the game going");
}
