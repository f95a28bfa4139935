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

TEST(commands_that_the_engine_lacks_are_passed_over_with_their_data) {
    CHECK_TEXT(REPLIES(OPENING "info usedatabase 1\nyxquerydatabaseallt\n7,7\n8,8\ndone\n"
                               "yxsetdatabase\nstart 9.db\nyxblockpathreset\nyxdraw\n"
                               "yxeditlabeldatabase 1,1 a\ndone\nyxsavedatabase\nboard\n" FOUR),
               "OK\n0,4\n");
}

TEST(yixin_swap2_is_answered_in_messages) {
    CHECK_EQ(run_count(transcript(OPENING "yxswap2step1"), "MESSAGE SWAP2 MOVE"), 3);
    CHECK_CONTAINS(transcript(OPENING "yxboard 7,7,2 0,0,1 7,8,2 done\nyxswap2step2"),
                   "MESSAGE SWAP2 SWAP1 YES\n");
    CHECK_CONTAINS(transcript(OPENING "yxboard 0,0,2 7,7,1 0,14,2 7,8,1 14,0,2 done\nyxswap2step3"),
                   "MESSAGE SWAP2 SWAP2 NO\n");
}
