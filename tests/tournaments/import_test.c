#include "tests/tournaments/matches.h"

// Black wins along the row that it opens on.
static void write_won(const char *name, int row, int reply, const char *black, const char *white) {
    const char *moves = run_format("1,%d,0\r\n1,%d,%d\r\n", row, reply, reply % 8);
    for (int x = 2; x < 5; x++)
        moves = run_format("%s%d,%d,10\r\n%d,15,30\r\n", moves, x, row, 2 * x);
    run_write(name, run_format("Piskvorky 20x20, 11:11, 0\r\n%s5,%d,10\r\n%s\r\n%s\r\n-1\r\n",
                               moves, row, black, white));
}

TEST(a_folder_of_psq_files_is_paired_by_opening_and_rated) {
    write_won("psq/a.psq", 1, 8, "A", "B");
    write_won("psq/b.psq", 2, 8, "A", "B");
    write_won("psq/c.PSQ", 2, 9, "B", "A");
    run_write("psq/d.txt", "no game");
    run_write("psq/1_0_1_2.psq", "Piskvorky 20x20, 11:11, 0\n1,1,0\n9,9,5\nB\nA\n-1\n2,Cup\n");
    Outcome outcome = succeeds(MATCH("report", "psq", "./psq", "-out", "all"));
    CHECK_CONTAINS(outcome.output, "Games: 4, freestyle 20x20\nScore of B vs A: 1 - 3 - 0");
    CHECK_CONTAINS(outcome.output, "pairs [1, 0, 1, 0, 0]");
    CHECK(!strstr(outcome.output, "Warning"));
    CHECK_EQ(game_in("all", 1)->pair, game_in("all", 2)->pair);
    CHECK_TEXT(opening_of(game_in("all", 3)), "a2");
    CHECK_EQ(game_in("all", 3)->reason, REASON_FIVE);
    check_refused(MATCH("report", "psq", "-out", "psq"), 1, "choose another -out");
}

TEST(forfeits_in_psq_files_count_as_faults) {
    run_write("psq/a.psq", "Piskvorky 20x20, 11:11, 0\n1,1,0\nA\nB\n15\n");
    run_write("psq/b.psq", "Piskvorky 20x20, 11:11, 0\n1,1,0\n2,2,5\n2,2,5\nB\nA\n-1\n");
    Outcome outcome = succeeds(MATCH("report", "psq"));
    CHECK_CONTAINS(outcome.output, "A vs B: 2 - 0 - 0");
    CHECK_CONTAINS(outcome.output, "Faults of B: 1 timeout, 1 illegal");
}

TEST(psq_files_that_cannot_be_rated_are_named) {
    run_write("psq/open.psq", "Piskvorky 20x20, 11:11, 0\n1,1,0\nA\nB\n-1\n");
    check_refused(MATCH("report", "psq"), 1, "open.psq is left out: it shows no result");
    write_won("psq/good.psq", 1, 8, "A", "B");
    write_won("psq/1_0_1_2.psq", 1, 9, "A", "B");
    run_write("psq/broken.psq", "Piskvorky 20x20, 11:11, 0\n1,x\n");
    write_won("psq/same.psq", 1, 8, "A", "A");
    succeeds(MATCH("report", "psq", "-rule", "standard", "-out", "all"));
    Outcome outcome = succeeds(MATCH("report", "all"));
    CHECK_CONTAINS(outcome.output, "Games: 1, standard");
    CHECK_CONTAINS(outcome.output, "Warning: broken.psq is left out: line 2");
    CHECK_CONTAINS(outcome.output, "different results");
    CHECK_CONTAINS(outcome.output, "4 of 5 games");
    check_refused(MATCH("report", "all", "-rule", "renju"), 1, "not that of -rule");
    check_refused(MATCH("report", "."), 1, "holds neither");
    check_refused(MATCH("report", "psq/good.psq"), 1, "is a file");
}

TEST(the_psq_files_of_a_run_give_its_standings) {
    run_write("suite", "a1h8\na2h8\na3h8\na4h8\na5h8\na6h8\na7h8\nb2h8\nb3h8\nb4h8\n");
    const char *table = strstr(succeeds(MATCH(PLAYERS("skill=90", "skill=70"), "-games", "20",
                                              "-openings", "file=suite", "-repeat", "-out", "run"))
                                   .output,
                               "\nGames: 20");
    const char *again = succeeds(MATCH("report", "run/psq")).output;
    CHECK_CONTAINS(table, again);
}
