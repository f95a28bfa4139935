#include "tests/protocol/transcript.h"

// In this dialect a point is row,column, so the stones run along the top row towards 0,4.
#define FOUR "0,0,1\n7,7,2\n0,1,1\n9,7,2\n0,2,1\n7,9,2\n0,3,1\n9,9,2\ndone\n"
#define OPENING "yxshowinfo\nSTART 15 15\n"

TEST(yixin_is_told_the_limits_of_its_sliders) {
    const char *output = transcript("yxshowinfo");
    CHECK_CONTAINS(output, "MESSAGE INFO MAX_THREAD_NUM ");
    CHECK_CONTAINS(output, "MESSAGE INFO MAX_HASH_SIZE ");
}

TEST(yixin_points_are_row_and_column_with_row_one_at_the_bottom) {
    const char *output = transcript(OPENING "board\n" FOUR);
    CHECK_CONTAINS(output, " pv e15\n0,4\n");
    CHECK_TEXT(REPLIES("yxshowinfo\nSTART 20 10\nplay 9,19\nplay 19,9"),
               "OK\n9,19\nERROR 19,9 is off the 20x10 board\n");
}

TEST(rule_two_is_renju_for_yixin_alone) {
    const char *board = transcript_board("yxboard", "h8h9i7i9h10i6i11i12");
    CHECK_TEXT(REPLIES(OPENING "INFO rule 2\n%syxshowforbid", board), "OK\nFORBID 0608.\n");
    CHECK_TEXT(REPLIES(OPENING "INFO rule 1\n%syxshowforbid", board), "OK\nFORBID .\n");
    CHECK_TEXT(REPLIES("START 15\nINFO rule 2\n%syxshowforbid", board), "OK\nFORBID .\n");
}

TEST(yxnbest_scores_several_moves_and_answers_one) {
    const char *output = transcript(OPENING "yxboard\n7,7,2\ndone\nyxnbest 3\nyxstop");
    CHECK_TEXT(transcript_shape(output), "OK\nMOVE\n");
    CHECK_EQ(run_count(output, "MESSAGE line "), 3);
    CHECK_CONTAINS(transcript(OPENING "yxnbest 0"), "ERROR yxnbest needs");
}

TEST(only_the_fork_is_sent_info_lines) {
    const char *original = transcript("info show_detail 1\n" OPENING "board\n" FOUR);
    CHECK_TEXT(transcript_replies(original), "OK\n0,4\n");
    CHECK_CONTAINS(original, "MESSAGE REALTIME BEST 0,4\n");
    CHECK_CONTAINS(original, "MESSAGE REALTIME PV e15\n");
    const char *fork = transcript("info show_detail 3\n" OPENING "board\n" FOUR);
    CHECK_CONTAINS(fork, "INFO PV 0\nINFO NUMPV 1\nINFO DEPTH ");
    CHECK_CONTAINS(fork, "INFO EVAL +M1\nINFO WINRATE 1.0000\nINFO BESTLINE 0,4\nINFO PV DONE\n");
}

TEST(a_block_outlasts_start_until_it_is_lifted) {
    const char *blocked = OPENING "yxblock\n0,4\ndone\nstart 15 15\nyxhashclear\n";
    CHECK_TEXT(SHAPE("%sboard\n" FOUR, blocked), "OK\nOK\nMOVE\n");
    CHECK(!strstr(REPLIES("%sboard\n" FOUR, blocked), "\n0,4\n"));
    CHECK_TEXT(REPLIES("%syxblockundo\n0,4\ndone\nboard\n" FOUR, blocked), "OK\nOK\n0,4\n");
    CHECK_TEXT(REPLIES("%syxblockreset\nboard\n" FOUR, blocked), "OK\nOK\n0,4\n");
}

TEST(a_move_is_sent_even_when_every_point_is_blocked) {
    const char *script = "yxshowinfo\nSTART 5\nyxblock\n";
    for (int i = 0; i < 25; i++)
        script = run_format("%s%d,%d\n", script, i / 5, i % 5);
    CHECK_TEXT(SHAPE("%sdone\nboard\ndone", script), "OK\nMOVE\n");
}

TEST(an_unknown_yx_command_is_passed_over_with_its_data) {
    CHECK_TEXT(
        REPLIES(OPENING "yxnovelty\n7,7\n8,8\ndone\nyxquerydatabaseallt\n7,7\ndone\nboard\n" FOUR),
        "OK\n0,4\n");
}

TEST(every_key_that_the_boards_send_is_known) {
    const char *output =
        transcript(OPENING "INFO caution_factor 1\nINFO vcthread 0\nINFO thread_split_depth 7\n"
                           "info start_depth 3\ninfo nbestsym 0\ninfo usedatabase 0\n"
                           "info database_readonly 0\nboard\n" FOUR);
    CHECK(!strstr(output, "ignored"));
}

// After an undo the board sets the position for its forbidden marks, with the person to move.
TEST(a_turn_after_yxboard_belongs_to_the_side_to_move) {
    const char *output =
        transcript(OPENING "yxboard\n0,0,1\n7,7,2\ndone\nyxshowforbid\nturn 0,1\nDUMP");
    CHECK_CONTAINS(output, "DEBUG  0  X  X ");
    CHECK_CONTAINS(output, "[O]");
    output = transcript(OPENING "yxboard\n0,0,2\ndone\nturn 0,1\nDUMP");
    CHECK_CONTAINS(output, "DEBUG  0  X  O ");
    CHECK_CONTAINS(output, "[X]");
}

TEST(balance_ends_in_its_one_or_two_moves) {
    const char *board = "yxboard\n7,7,2\ndone\n";
    CHECK_EQ(run_count(REPLIES(OPENING "%syxbalanceone 0", board), ","), 1);
    CHECK_EQ(run_count(REPLIES(OPENING "%syxbalancetwo -50", board), ","), 2);
    CHECK_CONTAINS(REPLIES(OPENING "yxbalanceone x"), "ERROR expected a score");
    // The fork plays both moves, and the original only the first.
    const char *tail = "yxbalancetwo 0\nDUMP";
    CHECK_CONTAINS(transcript(run_format("yxshowinfo\nstart 15\n%s%s", board, tail)),
                   "white to move");
    CHECK_CONTAINS(transcript(run_format("info show_detail 1\n" OPENING "%s%s", board, tail)),
                   "black to move");
}

TEST(analysis_ends_in_a_move_after_the_game_and_on_a_full_board) {
    const char *full = "yxshowinfo\nstart 5\nyxboard\n";
    for (int i = 0; i < 25; i++)
        full = run_format("%s%d,%d,%d\n", full, i / 5, i % 5, 2 - (i % 5 / 2 + i / 5) % 2);
    static const char *const REQUESTS[] = {"yxnbest 2", "yxsearchdefend", "yxbalanceone 0",
                                           "yxbalancetwo 0"};
    for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++) {
        CHECK_TEXT(SHAPE(OPENING "yxboard\n0,4,1\n5,5,2\n" FOUR "%s", REQUESTS[i]), "OK\nMOVE\n");
        CHECK_TEXT(REPLIES("%sdone\n%s", full, REQUESTS[i]), "OK\n-1,-1\n");
    }
}

TEST(defend_scores_every_point_and_nbestsym_one_of_each_kind) {
    const char *board = OPENING "INFO max_depth 1\nINFO max_node 0\nyxboard\n7,7,2\ndone\n";
    const char *output = transcript(run_format("%sinfo nbestsym 1\nyxsearchdefend", board));
    CHECK_EQ(run_count(output, "MESSAGE line "), 224);
    output = transcript(run_format("%sinfo nbestsym 1\nyxnbest 99", board));
    CHECK_EQ(run_count(output, "MESSAGE line "), 35);
    // Four stones in a column have a second mirror, which is none of the board's.
    output = transcript(
        run_format("%sinfo nbestsym 1\nyxboard 7,7,1 6,7,2 9,7,1 10,7,2 done\nyxnbest 200", board));
    CHECK_EQ(run_count(output, "MESSAGE line "), 70);
}

// Black, to move, wins by opening its three at either end: h4 to h6 are 11,7 to 9,7.
#define THREE "11,7\n0,0\n10,7\n0,14\n9,7\n14,0\n"
#define THREE_BOARD "yxboard 11,7,1 0,0,2 10,7,1 0,14,2 9,7,1 14,0,2 done\n"

TEST(a_blocked_path_bans_its_last_move_in_its_own_position) {
    const char *banned =
        OPENING "yxblockpath\n" THREE "8,7\ndone\nyxblockpath\n" THREE "99,7\ndone\n";
    CHECK_TEXT(REPLIES("%s" THREE_BOARD "yxnbest 1", banned), "OK\n12,7\n");
    CHECK_TEXT(REPLIES("%syxblockpath\n" THREE "12,7\ndone\nyxblockpathundo\n" THREE
                       "8,7\ndone\n" THREE_BOARD "yxnbest 1",
                       banned),
               "OK\n8,7\n");
}

TEST(a_blocked_reply_changes_the_move_before_it_and_leaves_the_table_sound) {
    // Black's four on the edge is harmless, unless white may not block it at 0,4.
    const char *board = "yxboard 0,0,1 7,7,2 0,1,1 9,12,2 0,2,1 13,2,2 done\nyxnbest 2\n";
    const char *path = "yxblockpath 0,0 7,7 0,1 9,12 0,2 13,2 0,3 0,4 done\n";
    const char *output = transcript(run_format(OPENING "%s%s", path, board));
    CHECK_CONTAINS(output, "MESSAGE line 1 score +M3 pv d15");
    CHECK_TEXT(transcript_replies(output), "OK\n0,3\n");
    output = transcript(run_format(OPENING "%s%syxblockpathreset\n%s", path, board, board));
    CHECK(!strstr(strstr(output, "\n0,3\n"), "+M"));
}

TEST(a_point_can_be_forbidden_to_one_colour) {
    CHECK_TEXT(REPLIES(OPENING "yxforbid add 8 7 0\nyxforbid add 12 7 1\n" THREE_BOARD
                               "yxshowforbid\nyxnbest 1"),
               "OK\nFORBID 0807.\n12,7\n");
    CHECK_TEXT(REPLIES(OPENING "yxforbid add 8 7 0\nyxforbid del 8 7 0\nyxshowforbid"),
               "OK\nFORBID .\n");
}

TEST(a_dumped_table_loads_in_the_next_session) {
    const char *path = run_path("my table.bin");
    CHECK_CONTAINS(transcript(run_format(OPENING "board 1,1,1 3,3,2 done\nyxhashdump\n%s", path)),
                   "MESSAGE saved the hash table");
    CHECK_CONTAINS(transcript(OPENING "yxshowhashusage"), "MESSAGE hash usage 0.0%\n");
    const char *output =
        transcript(run_format(OPENING "yxhashload\n%s\nstart 15 15\nyxshowhashusage", path));
    CHECK(strstr(output, "MESSAGE hash usage ") && !strstr(output, " 0.0%"));
}

TEST(the_forks_tools_answer_in_lines_that_are_no_moves) {
    const char *output =
        transcript(OPENING THREE_BOARD "traceboard\ntracesearch\nyxdraw\nyxresign");
    CHECK_TEXT(transcript_replies(output), "OK\n");
    CHECK_CONTAINS(output, "MESSAGE network score ");
    CHECK_EQ(run_count(output, "MESSAGE policy "), 8);
    CHECK_CONTAINS(output, "MESSAGE line 1 score +M3 ");
    CHECK_CONTAINS(transcript(OPENING THREE_BOARD "yxnbest 1\nyxdraw"), "declines the draw");
    CHECK_CONTAINS(transcript(OPENING "board 7,7,2 0,0,1 7,8,2 done\nyxdraw"), "accepts the draw");
}
