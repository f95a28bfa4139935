#include "engine/api/verdict.h"
#include "tests/cli/records.h"

#define REVIEW(...) RUN("fivefold", "review", "--nodes", "500", __VA_ARGS__)

// Each side has a four that nothing else can match, and neither sees it at first.
#define BLIND_GAME "(;PB[</script><b>]AB[aa:da]AW[ao:do]PL[B];B[hh];W[mc];B[ea])"

static const char *verdict_between(BrainLine best, BrainLine played) {
    played.pv[0].x = 1;
    return verdict_name(verdict_judge(&best, &played).verdict);
}

static BrainLine rated(double win_rate) {
    return (BrainLine){.win_rate = win_rate};
}

static BrainLine proven(Proven result, int plies) {
    return (BrainLine){.win_rate = result == PROVEN_WIN, .proven = result, .plies = plies};
}

TEST(verdicts_follow_the_loss_in_win_rate) {
    CHECK_TEXT(verdict_between(rated(0.6), rated(0.7)), "good");
    CHECK_TEXT(verdict_between(rated(0.6), rated(0.55)), "good");
    CHECK_TEXT(verdict_between(rated(0.6), rated(0.45)), "mistake");
    CHECK_TEXT(verdict_between(rated(0.6), rated(0.3)), "blunder");
}

TEST(proofs_override_the_win_rate) {
    CHECK_TEXT(verdict_between(proven(PROVEN_WIN, 3), rated(0.99)), "missed_win");
    CHECK_TEXT(verdict_between(proven(PROVEN_WIN, 3), proven(PROVEN_WIN, 3)), "best");
    CHECK_TEXT(verdict_between(proven(PROVEN_WIN, 3), proven(PROVEN_WIN, 7)), "good");
    CHECK_TEXT(verdict_between(rated(0.9), proven(PROVEN_WIN, 21)), "best");
    CHECK_TEXT(verdict_between(rated(0.05), proven(PROVEN_LOSS, 2)), "blunder");
    CHECK_TEXT(verdict_between(proven(PROVEN_LOSS, 8), proven(PROVEN_LOSS, 2)), "good");
}

TEST(review_gives_a_record_for_each_move_of_each_game) {
    run_write("a.sgf", BLIND_GAME "(;AB[aa:da]PL[W];W[hh])");
    const char *output = records_of(REVIEW("a.sgf", "--json", "--jobs", "2"));
    CHECK_TEXT(records_column(output, "game"), "1 1 1 2");
    CHECK_TEXT(records_column(output, "ply"), "1 2 3 1");
    CHECK_TEXT(records_column(output, "to_move"), "black white black white");
    CHECK_TEXT(records_column(output, "played"), "h8 m3 e1 h8");
    CHECK_TEXT(records_column(output, "best"), "e1 e15 e1 e1");
    CHECK_TEXT(records_column(output, "verdict"), "missed_win missed_win best blunder");
    CHECK_CONTAINS(records_column(output, "loss"), "1.0000 1.0000 0.0000 ");
}

TEST(a_foul_is_a_blunder) {
    run_write("a.sgf", "(;RU[4]SZ[5]AB[ba:da][ab:ad]AW[cc]PL[B];B[aa])");
    CHECK_TEXT(records_column(records_of(REVIEW("a.sgf", "--json")), "verdict"), "blunder");
}

TEST(the_review_page_stands_alone_and_keeps_names_as_text) {
    run_write("a.sgf", BLIND_GAME);
    const char *output = records_of(REVIEW("a.sgf", "--html", "a.html"));
    CHECK_CONTAINS(output, "missed_win; better (+M1): e1\n");
    CHECK_CONTAINS(output, "black: 1 best, 0 good, 0 mistake, 0 blunder, 1 missed_win\n");
    const char *page = run_read("a.html");
    CHECK_EQ(run_count(page, "\"verdict\":\""), 3);
    CHECK_EQ(run_count(page, "</script>"), 3);
    CHECK_CONTAINS(page, "\"black\":\"\\u003c/script>\\u003cb>\"");
    CHECK(!strstr(page, "src=") && !strstr(page, "href=") && !strstr(page, "http"));
}

TEST(review_reports_what_it_cannot_do) {
    Outcome outcome = REVIEW("5/5/2x2/3o1/5 b freestyle", "--html", "a.html");
    CHECK_CONTAINS(outcome.errors, "no moves to review");
    CHECK(!run_exists("a.html"));
    outcome = REVIEW("h8", "--html", "absent/a.html");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "absent/a.html");
}
