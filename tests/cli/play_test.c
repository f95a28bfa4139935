#include "tests/cli/records.h"

#define PLAY(input, ...) records_of(RUN_WITH_INPUT(input, "fivefold", "play", __VA_ARGS__))
#define TWO_PEOPLE(input) PLAY(input, "--side", "both")

static const char *moves_in(const char *path) {
    return RUN("fivefold", "convert", path, "--to", "moves").output;
}

TEST(two_people_play_to_a_marked_five) {
    const char *output = TWO_PEOPLE("h8\na1\nI8\na2\nj8\na3\nk8\na4\nl8\na5\nhint\n");
    CHECK_CONTAINS(output, "(X1)(X3)(X5)(X7)[X9]");
    CHECK_CONTAINS(output, "game over, black won with h8-l8");
    CHECK_EQ(run_count(output, "error: the game is over"), 2);
    CHECK(!strstr(output, "Fivefold plays") && !strchr(output, '\033'));
}

TEST(the_engine_takes_either_colour) {
    CHECK_CONTAINS(PLAY("", WIN_IN_ONE, "--side", "white"), "Fivefold plays e1\n");
    CHECK_CONTAINS(PLAY("d1\n", "a1h8b1h10c1j8", "--nodes", "500"), "Fivefold plays e1\n");
    CHECK_CONTAINS(PLAY("hint\nquit\ne1\n", WIN_IN_ONE), "Hint: e1 (+M1, win rate 100%)\n> \n");
}

TEST(undo_and_redo_return_to_the_persons_turn) {
    const char *output =
        PLAY("d1\nundo\nsave a.sgf\nredo\nredo\nsave b.psq\n", "a1h8b1h10c1j8", "--nodes", "500");
    CHECK_TEXT(moves_in("a.sgf"), "a1h8b1h10c1j8\n");
    CHECK_TEXT(moves_in("b.psq"), "a1h8b1h10c1j8d1e1\n");
    CHECK_EQ(run_count(output, "no move to redo"), 1);
    CHECK_CONTAINS(PLAY("undo\n", "--side", "white", "--nodes", "500"), "no move to undo");
    CHECK_CONTAINS(TWO_PEOPLE("h8\nundo\ni9\nredo\n"), "no move to redo");
}

TEST(a_refused_line_changes_nothing) {
    const char *output =
        PLAY("h8\nz9\nwhat\ng9\na1 a2\nload gone.sgf\nlevel best\nnew red\nsave a.sgf\n",
             "h8h9i7i9h10i6i11i12", "--rule", "renju", "--side", "both");
    CHECK_EQ(run_count(output, "error: "), 8);
    CHECK_CONTAINS(output, "g9 is forbidden for black (double three)");
    CHECK_TEXT(moves_in("a.sgf"), "h8h9i7i9h10i6i11i12\n");
}

TEST(saving_spares_files_that_this_game_did_not_write) {
    run_write("old game.sgf", "(;B[aa])");
    CHECK_CONTAINS(TWO_PEOPLE("load old game.sgf\nb2\nsave old game.sgf\nsave a.sgf\nc3\n"
                              "save a.sgf\nnew\nsave a.sgf\n"),
                   "exists already");
    CHECK_TEXT(run_read("old game.sgf"), "(;B[aa])");
    CHECK_TEXT(moves_in("a.sgf"), "a1b2c3\n");
    TWO_PEOPLE("h8\nsave! a.sgf\n");
    CHECK_TEXT(moves_in("a.sgf"), "h8\n");
}
