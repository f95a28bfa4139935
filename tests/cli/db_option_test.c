#include "tests/cli/records.h"

#define ANALYZE(...)                                                                               \
    RUN("fivefold", "analyze", "--json", "--nodes", "2000", "--db", "a.db", __VA_ARGS__)

TEST(analyze_answers_from_a_database_what_it_has_put_there) {
    const char *output = records_of(ANALYZE("h8i9", "h8i9", BLACK_HAS_WON));
    CHECK_TEXT(records_column(output, "from_db"), "- true -");
    CHECK_TEXT(records_column(records_of(ANALYZE("h8g7", "--jobs", "2")), "from_db"), "true");
    CHECK_TEXT(records_column(records_of(ANALYZE("h8i9", "--level", "novice")), "from_db"), "-");
    CHECK_TEXT(records_column(records_of(ANALYZE("c3", "c3", "h8i9", "--db-readonly")), "from_db"),
               "- - true");
    CHECK_CONTAINS(records_of(RUN("fivefold", "analyze", "h8i9", "--nodes", "9", "--db", "a.db")),
                   "(from the database, ");
}

TEST(a_server_shares_its_database_between_requests) {
    const char *request = "{\"command\":\"analyze\",\"position\":\"h8i9\",\"nodes\":900}\n";
    Outcome outcome =
        RUN_WITH_INPUT(run_format("%s%s", request, request), "fivefold", "serve", "--db", "a.db");
    CHECK_TEXT(records_column(records_of(outcome), "from_db"), "- true");
}

TEST(a_database_that_cannot_be_used_stops_the_run) {
    CHECK_EQ(RUN("fivefold", "analyze", "h8", "--db-readonly").status, 2);
    CHECK_EQ(ANALYZE("h8", "--db-readonly").status, 1);
    CHECK(!run_exists("a.db"));
    run_write("a.db", "some other file, which must stay as it is\n");
    Outcome outcome = ANALYZE("h8");
    CHECK_TEXT(outcome.output, "");
    CHECK_EQ(outcome.status, 1);
    CHECK_EQ(RUN("fivefold", "serve", "--db", "a.db").status, 1);
    CHECK_TEXT(run_read("a.db"), "some other file, which must stay as it is\n");
}
