#include "tests/formats/reading.h"

static const char *pos(const char *bytes, size_t size) {
    return reading_summary("a.POS", bytes, size, &READING_DEFAULTS);
}

TEST(sav_gives_rows_before_columns) {
    const char *text = "10\r\n20\r\n2\r\n0 19\r\n9 1\r\n";
    CHECK_TEXT(reading_text("a.sav", text), "t1b10");
    CHECK_EQ(reading_first("a.sav", text).game.start.width, 20);
}

TEST(a_damaged_sav_names_the_line) {
    CHECK_CONTAINS(reading_text("a.sav", "15\n15\n2\n7 7\n"), "ends after 1 of its 2 moves");
    CHECK_CONTAINS(reading_text("a.sav", "15\n15\n1\n7 7\n8 8\n"), "line 5: the file goes on");
    CHECK_CONTAINS(reading_text("a.sav", "15\n15\n1\n7 65543\n"), "line 4: move 1 is off the");
    CHECK_CONTAINS(reading_text("a.sav", "h8\n"), "line 1: expected the board's height");
}

TEST(pos_gives_columns_before_rows) {
    CHECK_TEXT(pos("\x03\x70\x00\x21", 4), "h8a1c4");
    CHECK_TEXT(pos("\x00", 1), "");
    CHECK_CONTAINS(pos("\x03\x70", 2), "announces 3 moves but holds 1");
    CHECK_CONTAINS(pos("\x01\xe1", 2), "move 1 is off the 15x15 board");
    CHECK_CONTAINS(pos("", 0), "empty");
}

TEST(a_pos_file_may_be_a_move_list) {
    CHECK_TEXT(pos("h8i9\n", 5), "h8i9");
}
