#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/version.h"
#include "tests/protocol/transcript.h"

#include <stdlib.h>

#define BOARD(moves) transcript_board("BOARD", moves)

// Black, to move, has a four that only e1 completes.
#define WIN_AT_E1 "a1h8b1h10c1j8d1j10"

// Black, to move, would make two threes at g9.
#define FOUL_AT_G9 "h8h9i7i9h10i6i11i12"

TEST(about_names_the_engine_and_its_version) {
    CHECK_CONTAINS(transcript("ABOUT"), "name=\"Fivefold\", version=\"" FIVEFOLD_VERSION "\"");
}

TEST(a_move_follows_one_message_with_its_proof) {
    const char *output = transcript(run_format("START 15\n%s", BOARD(WIN_AT_E1)));
    CHECK_EQ(run_count(output, "\n"), 3);
    CHECK_CONTAINS(output, "OK\nMESSAGE depth ");
    CHECK_CONTAINS(output, " score +M1 nodes ");
    CHECK_CONTAINS(output, " pv e1\n4,0\n");
}

TEST(case_spaces_blank_lines_and_crlf_do_not_matter) {
    CHECK_TEXT(
        REPLIES("\xEF\xBB\xBF"
                "start  15\r\n\r\n\t\r\nInfo RULE 1\r\n board \r\n0 , 0 , 2\r\n1,0 ,2\r\n\r\n"
                "2, 0,2\r\n9,9,1\r\n9,11,1\r\n11,9,1\r\n3,0,2\r\nDone"),
        "OK\n4,0\n");
}

TEST(board_stones_may_come_in_any_order_and_on_one_line) {
    CHECK_TEXT(REPLIES("START 15\nBOARD 7,7,2 9,7,2 7,9,2 9,9,2 3,0,1 0,0,1 2,0,1 1,0,1 DONE"),
               "OK\n4,0\n");
}

TEST(a_rectangular_board_has_its_width_and_height) {
    CHECK_TEXT(REPLIES("RECTSTART 26,5\nPLAY 4,25\nPLAY 25,0\nPLAY 25,1\nPLAY 25,2\nPLAY 25,3\n"
                       "TURN 0,0"),
               "OK\nERROR 4,25 is off the 26x5 board\n25,0\n25,1\n25,2\n25,3\n25,4\n");
}

TEST(restart_and_start_clear_the_board) {
    CHECK_TEXT(REPLIES("START 15\nPLAY 7,7\nRESTART\nPLAY 7,7\nSTART 20\nPLAY 7,7\nPLAY 19,19"),
               "OK\n7,7\nOK\n7,7\nOK\n7,7\n19,19\n");
}

TEST(takeback_frees_a_point) {
    CHECK_TEXT(REPLIES("START 15\n%sTAKEBACK 4,0\nTAKEBACK 9,9\nTURN 9,9", BOARD(WIN_AT_E1)),
               "OK\n4,0\nOK\nOK\n4,0\n");
}

TEST(a_turn_out_of_turn_after_takebacks_changes_sides) {
    // The engine wins as black. Three moves are undone, and it is to play on as white.
    const char *output = transcript(run_format(
        "START 15\n%sTAKEBACK 4,0\nTAKEBACK 9,9\nTAKEBACK 3,0\nTURN 3,0\nDUMP", BOARD(WIN_AT_E1)));
    CHECK_CONTAINS(output, " 0  X  X  X  X [O]");
}

TEST(the_rule_may_change_in_mid_game) {
    // d1 makes six in a row, and white threatens to win on e9.
    const char *board = BOARD("a1a9b1b9c1c9e1d9f1o15");
    CHECK_TEXT(REPLIES("START 15\n%sINFO rule 1\n%sINFO rule 2\n%sINFO rule 8\n%sINFO rule 9\n%s"
                       "INFO rule 4\n%s",
                       board, board, board, board, board, board),
               "OK\n3,0\n4,8\n3,0\n3,0\n4,8\n4,8\n");
}

TEST(in_renju_the_counts_tell_the_colour) {
    // White may make six in a row.
    CHECK_TEXT(REPLIES("START 15\nINFO rule 4\n%s", BOARD("o13a1a9b1b9c1c9e1d9f1o15")),
               "OK\n3,0\n");
}

TEST(black_answers_when_its_only_block_is_a_foul) {
    CHECK_TEXT(SHAPE("START 15\nINFO rule 4\n%s", BOARD("h8g6f6g5f7g4h7g3g2a1")), "OK\nMOVE\n");
}

TEST(dead_stones_extend_no_row) {
    CHECK_TEXT(REPLIES("START 15\nINFO rule 2\nBOARD\n0,0,3\n1,0,1\n2,0,1\n3,0,1\n5,0,3\n"
                       "0,8,2\n1,8,2\n2,8,2\n3,8,2\nDONE"),
               "OK\n4,8\n");
}

TEST(a_foul_dies_in_continuous_renju) {
    const char *stones = "yxboard 7,7,2 0,0,1 8,6,2 0,2,1 7,9,2 0,4,1 8,10,2 0,6,1 DONE";
    CHECK_EQ(
        run_count(transcript(run_format("START 15\nINFO rule 6\n%s\nTURN 6,8\nDUMP", stones)), "#"),
        1);
    CHECK_EQ(
        run_count(transcript(run_format("START 15\nINFO rule 4\n%s\nTURN 6,8\nDUMP", stones)), "#"),
        0);
}

TEST(dump_marks_the_last_move_and_forbidden_points) {
    const char *output = transcript(
        run_format("START 15\nINFO rule 4\n%sDUMP", transcript_board("yxboard", FOUL_AT_G9)));
    CHECK_TEXT(transcript_replies(output), "OK\n");
    CHECK_CONTAINS(output, "DEBUG     0  1  2");
    CHECK_CONTAINS(output, "DEBUG  8  .  .  .  .  .  .  *  O  O  .");
    CHECK_CONTAINS(output, "DEBUG 11  .  .  .  .  .  .  .  . [O] .");
    CHECK_CONTAINS(output, "DEBUG renju, black to move\n");
}

TEST(show_board_draws_every_move) {
    const char *output = transcript(
        "START 5\nINFO show_board 1\nBEGIN\nRESTART\nPLAY 0,0\nINFO show_board 0\nTURN 1,1");
    CHECK_EQ(run_count(output, "[X]"), 2);
    CHECK_EQ(run_count(output, "DEBUG "), 2 * 7);
}

TEST(info_gets_no_reply_and_complaints_wait_for_a_move) {
    const char *info =
        "INFO\nINFO folder C:\\a b\nINFO evaluate 3,4\nINFO level wizard\nINFO levle max\n"
        "INFO timeout_turn soon\nINFO rule 99\nINFO weights no-such-file\nSTART 15\n";
    CHECK_TEXT(transcript(info), "OK\n");
    const char *output = transcript(run_format("%sBEGIN\nRESTART\nBEGIN", info));
    CHECK_TEXT(transcript_shape(output), "OK\nMOVE\nOK\nMOVE\n");
    const char *complaints = transcript_lines(output, "MESSAGE INFO ignored: ");
    CHECK_EQ(run_count(complaints, "\n"), 5);
    CHECK_CONTAINS(complaints, "there is no key \"levle\"");
    CHECK_CONTAINS(complaints, "\"wizard\"");
    CHECK_CONTAINS(complaints, "no-such-file");
}

TEST(a_refused_command_gets_one_answer_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"TURN 7,7", "ERROR 7,7 is occupied"},
        {"PLAY 8,8", "ERROR 8,8 is occupied"},
        {"TURN 15,0", "ERROR 15,0 is off the 15x15 board"},
        {"TURN 0,-1", "ERROR 0,-1 is off the"},
        {"TURN 4294967296,1", "ERROR 4294967296,1 is off the"},
        {"TURN 1,99999999999999999999999", "ERROR a coordinate is too large"},
        {"TURN", "ERROR expected a point"},
        {"TURN 3", "ERROR expected a point"},
        {"TURN 3,4,5", "ERROR expected a point"},
        {"TURN 3,4x", "ERROR expected a point"},
        {"TAKEBACK 0,0", "ERROR there is no stone on 0,0"},
        {"START 4", "ERROR "},
        {"START 27", "ERROR "},
        {"START 4294967311", "ERROR "},
        {"START", "ERROR expected a board size"},
        {"RECTSTART 20", "ERROR RECTSTART needs a width and a height"},
        {"RECTSTART 20,40", "ERROR "},
        {"BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE", "ERROR 1,1 is given twice"},
        {"BOARD\n1,1,4\nDONE", "ERROR the third field"},
        {"BOARD\n1,1\nrubbish\n20,1,1\nDONE", "ERROR expected a stone"},
        {"SWAP2BOARD\n1,1\nDONE", "ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1"},
        {"SWAP2BOARD\n1,1,1\nDONE", "ERROR expected a stone"},
        {"DONE", "UNKNOWN command \"DONE\""},
        {"\x01\xFF\x1B[2J\r%s", "UNKNOWN command \"???[2J\""},
    };
    const char *setup = "START 15\nyxboard 7,7,1 8,8,2 DONE\n";
    const char *board = transcript_lines(transcript(run_format("%sDUMP", setup)), "DEBUG");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *output = transcript(run_format("%s%s\nDUMP", setup, CASES[i][0]));
        CHECK_CONTAINS(output, CASES[i][1]);
        CHECK_EQ(run_count(transcript_replies(output), "\n"), 2);
        CHECK_TEXT(transcript_lines(output, "DEBUG"), board);
    }
}

TEST(a_move_before_start_is_refused_once) {
    const char *output =
        transcript("BEGIN\nTURN 1,1\nBOARD\n1,1,1\nDONE\nSWAP2BOARD\nDONE\nRESTART\nDUMP");
    CHECK_EQ(run_count(output, "\n"), 6);
    CHECK_EQ(run_count(transcript_lines(output, "ERROR"), "send START first\n"), 6);
}

TEST(a_full_board_is_refused) {
    Text stones = {0};
    for (int i = 0; i < 24; i++)
        text_printf(&stones, "%d,%d,%d\n", i % 5, i / 5, 1 + (i % 5 / 2 + i / 5) % 2);
    const char *most = run_format("%s", stones.data);
    text_free(&stones);
    const char *full = "ERROR the board is full: no point is left to play\n";
    CHECK_TEXT(REPLIES("START 5\nBOARD\n%s4,4,1\nDONE\nyxboard\n%sDONE\nTURN 4,4\nBEGIN\nBEGIN",
                       most, most),
               run_format("OK\n%s%s4,4\n%s", full, full, full));
}

TEST(a_huge_line_and_zero_bytes_get_one_answer_each) {
    enum { SIZE = 5 << 20 };
    static const char HEAD[] = "START 15\nST\0ART\0 9\nTURN 1,";
    static const char TAIL[] = "1\nPLAY 1,1";
    char *script = malloc(SIZE);
    CHECK(script);
    test_defer(free, script);
    memset(script, '0', SIZE);
    memcpy(script, HEAD, sizeof HEAD - 1);
    memcpy(script + SIZE - (sizeof TAIL - 1), TAIL, sizeof TAIL - 1);
    CHECK_TEXT(transcript_of_bytes(script, SIZE),
               "OK\nUNKNOWN command \"ST?ART?\"\nERROR the line is longer than 8192 bytes\n1,1\n");
}

TEST(swap2_offers_three_different_points_on_any_board) {
    static const char *const STARTS[] = {"START 15", "START 5", "RECTSTART 26,5"};
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        const char *offer = REPLIES("%s\nSWAP2BOARD\nDONE", STARTS[i]) + strlen("OK\n");
        CHECK_EQ(run_count(offer, ","), 3);
        CHECK_EQ(run_count(offer, " "), 2);
        const char *answer = SHAPE("%s\nSWAP2BOARD\n%sDONE", STARTS[i], offer);
        CHECK_THAT(scan_equal(answer, "OK\nMOVE\n") || scan_equal(answer, "OK\nSWAP\n"), "%s",
                   answer);
    }
}

TEST(swap2_takes_the_better_colour) {
    // Black is alone in the centre, or lost in the corners.
    CHECK_TEXT(SHAPE("START 15\nSWAP2BOARD\n7,7\n0,0\n8,7\n14,0\n7,8\nDONE"), "OK\nSWAP\n");
    CHECK_TEXT(SHAPE("START 15\nSWAP2BOARD\n0,0\n7,7\n14,0\n8,7\n0,14\nDONE"), "OK\nMOVE\n");
}

// On a small board most offers are dead even, whatever the weights.
TEST(swap2_adds_two_stones_and_plays_on_with_either_colour) {
    for (int seed = 1;; seed++) {
        CHECK(seed < 40);
        const char *head = run_format("START 7\nINFO seed %d\nINFO max_node 3000\n", seed);
        const char *offer = REPLIES("%sSWAP2BOARD\nDONE", head) + strlen("OK\n");
        const char *script = run_format("%sSWAP2BOARD\n%sDONE\n", head, offer);
        const char *answer = REPLIES("%s", script);
        if (run_count(answer, ",") < 2 || strstr(offer, "0,0") || strstr(answer, "0,0"))
            continue;
        CHECK_CONTAINS(transcript(run_format("%sBEGIN\nDUMP", script)), "[O]");
        CHECK_CONTAINS(transcript(run_format("%sTURN 0,0\nDUMP", script)), "[X]");
        return;
    }
}
