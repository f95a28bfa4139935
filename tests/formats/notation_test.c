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

TEST(moves_may_be_parted_as_people_type_them) {
    CHECK_TEXT(listed(u8"h8\uff0ci9\u3000j10\u00a0k11\u3001g7"), "h8i9j10k11g7");
    CHECK_TEXT(listed("h8_i9-j10 - k11"), "h8i9j10k11");
    CHECK_TEXT(listed(u8"1\u3001h8 2\uff0ei9"), "h8i9");
}

TEST(a_move_list_may_end_with_its_result) {
    CHECK_EQ(reading_first("", "h8-i9 1-0").result, STATUS_BLACK_WON);
    CHECK_EQ(reading_first("", "1. h8 i9 2. 0:1").result, STATUS_WHITE_WON);
    CHECK_EQ(reading_first("", "h8 i9 1/2-1/2").result, STATUS_DRAW);
    CHECK_EQ(reading_first("", "h8 (W+R)").result, STATUS_WHITE_WON);
    CHECK_TEXT(listed("h8 i9 resign"), "h8i9");
    CHECK_CONTAINS(fault_of("h8 1-0 i9"), "move 2: '1-0' is not a point");
    CHECK_CONTAINS(fault_of("1-0"), "move 1:");
}

TEST(numbered_lines_make_one_game_unless_they_number_games) {
    CHECK_TEXT(listed("1. h8 i9\n2. j10 k11\n\n3. g7\n1-0\n1. a1\n2. b2\nc3\n"),
               "h8i9j10k11g7\na1b2\nc3");
    CHECK_TEXT(listed("1. h8 i9\n3. j10 k11\n"), "h8i9j10k11");
    CHECK_TEXT(listed("1. h8i9\n2. g7f6\n3. a1\n"), "h8i9\ng7f6\na1");
    CHECK_TEXT(listed("1. h8 i9\n2. h8 h9\n"), "h8i9\nh8h9");
    CHECK_TEXT(listed("1. h8 i9 j10\n2. g7 f6 e5\n"), "h8i9j10\ng7f6e5");
    CHECK_TEXT(listed("1. h8 i9\n2. j10 k11\n3. h8 f6\n4. a1\n"),
               "error: line 1: move 5: h8 is already occupied");
    CHECK_CONTAINS(listed("1. h8 i9\n2. j10 k11\n4. g7 f6\n"),
                   "error: line 1: the line numbered 4 does not follow");
}

TEST(a_pass_is_a_move_and_two_draw) {
    Record record = reading_position("h8 i9 PASS j10", RULE_RENJU);
    CHECK_EQ(position_at(&record.game.position, point_at(9, 9)), WHITE);
    CHECK_TEXT(listed("h8passi9"), "h8passi9");
    record = reading_position("h8 pass pass", RULE_RENJU);
    CHECK_EQ(record.game.status, STATUS_DRAW);
    CHECK(game_undo(&record.game));
    CHECK_EQ(record.game.status, STATUS_PLAYING);
    CHECK_EQ(record.game.position.to_move, BLACK);
    CHECK(!game_play(&record.game, POINT_PASS, NULL));
    CHECK_CONTAINS(fault_of("pass pass h8"), "two passes draw");
    Point points[MAX_POINTS];
    int count = 0;
    CHECK(!notation_read_points("h8 pass", 15, 15, ORIGIN_TOP, points, &count, NULL));
}

TEST(passes_cannot_make_a_game_outgrow_its_list) {
    Game game;
    game_init(&game, RULE_STANDARD, MAX_SIDE, MAX_SIDE);
    // Black alone plays on every other column, and the row above is cleared, so that nobody wins.
    for (int i = 0; game.move_count < MAX_POINTS; i++) {
        Point point = point_at(i % 13 * 2, i / 13);
        position_set(&game.position, point_at(point.x, point.y > 0 ? point.y - 1 : 1), EMPTY);
        CHECK(game_play(&game, point, NULL) && game_play_or_pass(&game, POINT_PASS, NULL));
    }
    Error error;
    CHECK(!notation_play(&game, point_at(1, 1), ORIGIN_TOP, &error));
    CHECK_CONTAINS(error.text, "limited to 676 moves");
}

TEST(moves_may_follow_a_board_string) {
    CHECK_TEXT(listed("5/5/2x2/5/5 w renju a1 pass b1"), "oo3/5/2x2/5/5 b renju");
    CHECK_CONTAINS(fault_of("5/5/2x2/5/5 w renju c3"), "move 1: c3 is already occupied");
    Position position;
    CHECK(!notation_read_board("5/5/5/5/5 b renju a1", &position, NULL));
}

TEST(opening_files_hold_offsets_from_the_centre) {
    CHECK_TEXT(listed("0,0, 1,-1, 2,1\r\n# c\r\n0;0;0;0;;\r\n-7,7\r\n"),
               "h8i7j9\nerror: line 3: move 2 (0,0): the point is already taken\na15");
    RecordOptions options = {.width = 20, .height = 20};
    CHECK_TEXT(reading_summary("", "0,0", 3, &options), "k11");
}

TEST(a_file_of_another_kind_yields_no_games) {
    static const char *const texts[] = {"8,8\n9,9\n",
                                        "0,1,2\n3,4,5\n",
                                        "Shopping\nmilk\nA4\nbread\neggs\ntea\n",
                                        "[Event \"?\"]\n[White \"a\"]\n\n1. e4 e5 2. d4 1-0\n",
                                        "<html>\n<p>\nh8\n</p>\n</html>\n",
                                        "{\"a\":1}\n{\"a\":2}\n"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const char *summary = listed(texts[i]);
        CHECK_THAT(strstr(summary, "error: line 1: ") == summary && !strchr(summary, '\n'), "%s",
                   summary);
    }
}
