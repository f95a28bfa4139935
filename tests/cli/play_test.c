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

#define OPENING(name, input) PLAY(input, "--opening", name, "--side", "both")

TEST(two_people_go_through_an_opening_and_back) {
    const char *output =
        OPENING("soosorv",
                "h8 h9 i9\nswap\ng7 2\nwhite\ni8 i7\ni7\nundo\nundo\nredo\ni8\na1\nsave a.sgf\n");
    CHECK(!strstr(output, "error"));
    CHECK_CONTAINS(output, "renju, Kagetsu (D4), ");
    CHECK_CONTAINS(output, "Player B (white): swap or stay\n");
    CHECK_CONTAINS(output, "Player A (white): lay stone 4, which is white\n");
    CHECK_CONTAINS(output, "Player B (black): swap or stay; black will offer 2\n");
    CHECK_CONTAINS(output, "Player A (black): offer fifth move 2 of 2, unlike i8\n");
    CHECK_CONTAINS(output, "Player B (white): keep one of i8 i7\n");
    CHECK_TEXT(moves_in("a.sgf"), "h8h9i9g7i8a1\n");
}

TEST(a_refused_line_in_an_opening_changes_nothing) {
    const char *output = OPENING("rif", "h8 h9 k8\nswap\npass\nh8 h9 h6 swap\nsave a.sgf\n");
    CHECK_EQ(run_count(output, "error: "), 4);
    CHECK_CONTAINS(output, "within the central 5x5");
    CHECK_TEXT(moves_in("a.sgf"), "empty\n");
    CHECK_EQ(RUN("fivefold", "play", "--opening", "sakata").status, 2);
    CHECK_EQ(RUN("fivefold", "play", "--opening", "pro", "h8").status, 2);
    CHECK_CONTAINS(RUN("fivefold", "play", "--opening", "pro", "--size", "7").errors,
                   "at least 9x9");
}

TEST(the_engine_takes_either_seat_and_the_better_colour) {
    const char *output =
        PLAY("h8 a1 i8\na2\nundo\nundo\n", "--opening", "swap2", "--nodes", "5000");
    CHECK_CONTAINS(output, "Fivefold swaps, and takes black\n");
    CHECK_EQ(run_count(output, "Fivefold plays"), 1);
    CHECK_EQ(run_count(output, "You (black): lay stone 3"), 1);
    output = PLAY("hint\n", "--opening", "yamaguchi", "--side", "white", "--nodes", "5000");
    CHECK_CONTAINS(output, "Fivefold plays h8 ");
    CHECK_CONTAINS(output, "Fivefold names the number of fifth moves: ");
    CHECK_CONTAINS(output, "Hint: s");
}

TEST(renju_has_a_pass_and_two_in_a_row_draw) {
    const char *output =
        PLAY("pass\npass\nsave a.sgf\n", "h8", "--rule", "renju", "--side", "both");
    CHECK_CONTAINS(output, "draw");
    CHECK_CONTAINS(RUN("fivefold", "show", "a.sgf", "--json").output, "\"status\":\"draw\"");
    CHECK_CONTAINS(TWO_PEOPLE("pass\n"), "error: only renju has a pass");
    // Black's open four wins, unless white may answer black's pass with its own.
    CHECK_CONTAINS(PLAY("pass\n", "e8a1f8a3g8a5h8a7", "--rule", "renju", "--nodes", "500"),
                   "Fivefold passes\n");
}

static const char STUDY[] =
    "(;GM[4]SZ[15]RE[B+R]XY[mine];B[hh]C[centre](;W[ii]LB[aa:A];B[jj])(;W[hi]C[direct]))";

static void check_study_is_whole(const char *path) {
    static const char *const PARTS[] = {"XY[mine]", "C[centre]", "LB[aa:A]",
                                        "B[jj]",    "C[direct]", "B+R"};
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++)
        CHECK_CONTAINS(run_read(path), PARTS[i]);
}

TEST(a_study_keeps_its_variations_through_load_and_save) {
    run_write("study.sgf", STUDY);
    TWO_PEOPLE("load study.sgf\nsave same.sgf\nundo\nsave short.sgf\nundo\nh9\na1\nsave "
               "new.sgf\n");
    check_study_is_whole("same.sgf");
    CHECK_CONTAINS(run_read("same.sgf"), "RE[B+R]");
    check_study_is_whole("short.sgf");
    CHECK_TEXT(moves_in("short.sgf"), "h8i9\n");
    check_study_is_whole("new.sgf");
    CHECK_TEXT(moves_in("new.sgf"), "h8h9a1\n");
    CHECK_EQ(run_count(run_read("new.sgf"), "W[hi]"), 1);
    CHECK(!strstr(run_read("new.sgf"), "RE["));
    RUN_WITH_INPUT("save new.lib\n", "fivefold", "play", "study.sgf", "--side", "both");
    CHECK_CONTAINS(RUN("fivefold", "convert", "new.lib", "--to", "sgf").output, "direct");
    CHECK_CONTAINS(
        RUN_WITH_INPUT("save a.psq\n", "fivefold", "play", "study.sgf", "--side", "both").errors,
        "variation");
}

TEST(play_uses_a_database_as_a_book_and_adds_to_it) {
    RUN_WITH_INPUT("start 15\nyxsetdatabase\na.fdb\nyxsetbestmovedatabase 7,7 0,14 done\n",
                   "pbrain-fivefold");
    const char *output = PLAY("h8\n", "--db", "a.fdb", "--nodes", "500");
    CHECK(strstr(output, "plays a1\n") || strstr(output, "plays a15\n") ||
          strstr(output, "plays o1"));
    PLAY("g7\n", "--db", "a.fdb", "--nodes", "500");
    CHECK_TEXT(
        records_column(RUN("fivefold", "db", "query", "a.fdb", "g7", "--json").output, "known"),
        "true");
}
