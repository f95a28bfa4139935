#include "tests/cli/records.h"

#define CONVERT(...) RUN("fivefold", "convert", __VA_ARGS__)

TEST(show_lists_moves_and_forbidden_points) {
    const char *output = records_of(RUN("fivefold", "show", "h8h9i7i9h10i6i11i12", "h8",
                                        "5/5/2x2/3o1/5 b freestyle", "--rule", "renju", "--json"));
    CHECK_TEXT(records_column(output, "forbidden"), "[g9] [] []");
    CHECK_TEXT(records_column(output, "moves"), "[h8,h9,i7,i9,h10,i6,i11,i12] [h8] null");
    CHECK_TEXT(records_column(output, "rule"), "renju renju freestyle");
}

TEST(show_explains_a_foul_and_draws_svg_alone) {
    const char *output =
        records_of(RUN("fivefold", "show", "h8h9i7i9h10i6i11i12g9", "--rule", "renju"));
    CHECK_CONTAINS(output, "white won: g9 is a foul (double three)");
    CHECK(!strchr(output, '\033'));
    output = records_of(RUN("fivefold", "show", "h8", "--style", "svg"));
    CHECK(strncmp(output, "<svg ", 5) == 0);
    CHECK_TEXT(strstr(output, "</svg>"), "</svg>\n");
}

TEST(convert_goes_round_through_every_format) {
    records_of(CONVERT("h8t1a12", "--size", "20x12", "--to", "psq", "--out", "a.psq"));
    records_of(CONVERT("a.psq", "--rule", "caro", "--to", "sgf", "--out", "a.sgf"));
    CHECK_TEXT(CONVERT("a.sgf", "--to", "psq").output, run_read("a.psq"));
    CHECK_TEXT(CONVERT("a.sgf", "--to", "moves").output, "h8t1a12\n");
    CHECK_TEXT(CONVERT("a.sgf", "--to", "moves", "--origin", "bottom").output, "h5t12a1\n");
    CHECK_TEXT(records_of(CONVERT("a.sgf", "--to", "board")),
               "19o/20/20/20/20/20/20/7x12/20/20/20/x19 w caro\n");
    CHECK_CONTAINS(records_of(CONVERT("h8", "--to", "moves", "--json")), "\"text\":\"h8\\n\"}");
}

TEST(convert_refuses_what_the_format_cannot_hold) {
    run_write("kept.psq", "old");
    Outcome outcome = CONVERT("xx3/5/5/5/5 b freestyle", "--to", "psq", "--out", "kept.psq");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "no list of moves gives 2 black and 0 white");
    CHECK_TEXT(run_read("kept.psq"), "old");
    CHECK_CONTAINS(CONVERT("h8", "i9", "--to", "psq", "--out", "a.psq").errors, "holds one game");
}

TEST(convert_splits_games_into_new_files) {
    run_write("two.sgf", "(;B[aa])(;B[bb])");
    records_of(CONVERT("two.sgf", "h8", "--to", "psq", "--out", "new/"));
    CHECK_CONTAINS(run_read("new/two-2.psq"), "\n2,2,0\n");
    CHECK_CONTAINS(run_read("new/game-1.psq"), "\n8,8,0\n");
    CHECK_CONTAINS(CONVERT("i9", "--to", "psq", "--out", "new").errors, "exists already");
    CHECK_CONTAINS(run_read("new/game-1.psq"), "\n8,8,0\n");
}

TEST(an_input_is_never_overwritten) {
    const char *game = "(;B[aa]C[a note])";
    run_write("games/a.sgf", game);
    run_write("list.txt", "h8\n");
    CHECK_EQ(CONVERT("games/a.sgf", "--to", "sgf", "--out", "./games/a.sgf").status, 2);
    CHECK_EQ(CONVERT("games", "--to", "sgf", "--out", "games/a.sgf").status, 2);
    CHECK_EQ(CONVERT("games", "--to", "sgf", "--out", "games").status, 1);
    CHECK_EQ(RUN_WITH_INPUT("games/a.sgf\n", "fivefold", "convert", "-", "--to", "sgf", "--out",
                            "games/a.sgf")
                 .status,
             1);
    CHECK_EQ(RUN("fivefold", "review", "--html", "games/a.sgf", "h8").status, 2);
    CHECK_EQ(RUN("fivefold", "review", "list.txt", "--html", "list.txt").status, 2);
    CHECK_TEXT(run_read("games/a.sgf"), game);
    CHECK_TEXT(run_read("list.txt"), "h8\n");
}
