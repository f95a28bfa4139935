#include "tests/formats/reading.h"

static const char *listed(const char *text) {
    return reading_text("", text);
}

static const char *fault_of(const char *text) {
    Record record;
    Error error;
    CHECK(!record_read_position(text, &READING_DEFAULTS, &record, &error));
    return run_format("%s", error.text);
}

TEST(move_lists_read_as_people_write_them) {
    CHECK_TEXT(listed("H8 I9, j10"), "h8i9j10");
    CHECK_TEXT(listed("1. h8 i9 2. j10"), "h8i9j10");
    CHECK_TEXT(listed("1.h8 2.i9 3 j10"), "h8i9j10");
    CHECK_TEXT(listed("empty"), "");
}

TEST(a_bad_move_is_named_with_its_number) {
    CHECK_TEXT(fault_of("h8i9h8"), "move 3: h8 is already occupied");
    CHECK_TEXT(fault_of("h8p1"), "move 2: p1 is off the 15x15 board");
    CHECK_TEXT(fault_of("h0"), "move 1: h0 is off the 15x15 board");
    CHECK_CONTAINS(fault_of("h99999999999999999999999"), "off the 15x15 board");
    CHECK_TEXT(fault_of("7,7"), "move 1: '7,7' is not a point such as h8");
    CHECK_CONTAINS(fault_of("h8a1i8a2j8a3k8a4l8a5"), "move 10: a5 comes after the game is over");
}

TEST(the_bottom_origin_counts_rows_upwards) {
    RecordOptions options = {.width = 20, .height = 10, .origin = ORIGIN_BOTTOM};
    CHECK_TEXT(reading_summary("", "a1t10", 5, &options), "a10t1");
    char name[POINT_TEXT_SIZE];
    CHECK_TEXT(notation_write_point(name, point_at(0, 9), 10, ORIGIN_BOTTOM), "a1");
}

TEST(board_strings_carry_size_side_and_rule) {
    CHECK_TEXT(listed("#11/12/2XXX7/3o8/12 W 4"), "#11/12/2xxx7/3o8/12 w renju");
    CHECK_TEXT(fault_of("5/5/4/5/5 b caro"), "row 3 has 4 cells, but row 1 has 5");
    CHECK_CONTAINS(fault_of("5/5/5/5 b caro"), "5x4 is not supported");
    CHECK_CONTAINS(fault_of("5/5/5/5/5"), "side to move");
    CHECK_CONTAINS(fault_of("5/5/5/5/5 b go"), "unknown rule 'go'");
    CHECK_CONTAINS(fault_of("27/5/5/5/5 b caro"), "more than 26 cells");
}

TEST(a_list_goes_on_after_a_bad_line) {
    CHECK_TEXT(listed("# openings\n\nh8\r\nh8h8\n  # more\na1\n"),
               "h8\nerror: line 4: move 2: h8 is already occupied\na1");
}

TEST(other_text_is_one_error) {
    CHECK_TEXT(
        listed("Dear Anna,\nthe games\nare lost.\n"),
        "error: line 1: not a kind of game file that Fivefold reads, nor a list of positions");
    CHECK_TEXT(listed(" \n"), "error: the file is empty");
}

TEST(a_diagram_becomes_moves_only_if_play_could_reach_it) {
    const char *finished = "xxxxx/5/oo1oo/5/5 w freestyle";
    Record record = reading_position(finished, RULE_FREESTYLE);
    char board[BOARD_TEXT_SIZE];
    Error error;
    CHECK(record_flatten(&record, &error));
    CHECK_EQ(record.game.move_count, 9);
    CHECK_EQ(record.game.status, STATUS_BLACK_WON);
    CHECK_TEXT(notation_write_board(board, &record.game.position), finished);

    record = reading_position("xx3/5/5/5/5 w freestyle", RULE_FREESTYLE);
    CHECK(!record_flatten(&record, &error));
    CHECK_CONTAINS(error.text, "2 black and 0 white");
    record = reading_position("#4/5/5/5/5 b freestyle", RULE_FREESTYLE);
    CHECK(!record_flatten(&record, &error));
    CHECK_CONTAINS(error.text, "dead stones");
}
