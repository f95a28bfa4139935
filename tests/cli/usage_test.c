#include "engine/version.h"
#include "tests/cli/records.h"

static void check_misuse(Outcome outcome, const char *cause) {
    CHECK_CONTAINS(outcome.errors, cause);
    CHECK_TEXT(outcome.output, "");
    CHECK_EQ(outcome.status, 2);
}

TEST(wrong_usage_names_its_cause) {
    check_misuse(RUN("fivefold", "ponder"), "unknown command 'ponder'");
    check_misuse(RUN("fivefold", "analyze"), "needs a position");
    check_misuse(RUN("fivefold", "analyze", "h8", "--node", "5"), "unknown option '--node'");
    check_misuse(RUN("fivefold", "analyze", "h8", "--time"), "--time needs a value");
    check_misuse(RUN("fivefold", "analyze", "h8", "--time", "--json"), "--time needs a value");
    check_misuse(RUN("fivefold", "analyze", "h8", "--time", "-5"), "--time: '-5' is not");
    check_misuse(RUN("fivefold", "analyze", "h8", "--json=1"), "--json takes no value");
    check_misuse(RUN("fivefold", "analyze", "h8", "--level", "ma"), "not one of max|");
    check_misuse(RUN("fivefold", "analyze", "h8", "--only", "7,7"), "--only: move 1");
    check_misuse(RUN("fivefold", "show", "h8", "--size", "27"), "27x27 is not supported");
    check_misuse(RUN("fivefold", "show", "h8", "--rule", "2"), "unknown rule");
    check_misuse(RUN("fivefold", "solve", "h8", "--html", "a.html"), "unknown option");
    check_misuse(RUN("fivefold", "convert", "h8"), "needs --to");
    check_misuse(RUN("fivefold", "play", "--style", "svg"), "not one of ascii|unicode");
}

TEST(every_subcommand_has_help_and_a_version) {
    static const char *const names[] = {"analyze", "solve", "review", "show", "convert", "play"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        CHECK_CONTAINS(records_of(RUN("fivefold", names[i], "-h")),
                       run_format("Examples:\n  fivefold %s", names[i]));
    CHECK_CONTAINS(records_of(RUN("fivefold", "show", "--version")), FIVEFOLD_VERSION);
}

TEST(two_dashes_end_the_options) {
    run_write("--json", "h8\n");
    CHECK_TEXT(records_of(RUN("fivefold", "convert", "--to=MOVES", "--", "--json")), "h8\n");
}
