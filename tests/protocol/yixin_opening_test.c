#include "engine/base/scan.h"
#include "tests/protocol/transcript.h"

#define START "yxshowinfo\nSTART 15\nINFO max_node 20000\n"
#define KAGETSU "7,7\n6,7\n6,8\n"

static const char *swap2(const char *script) {
    return transcript_lines(transcript(run_format(START "INFO rule 1\n%s", script)),
                            "MESSAGE SWAP2");
}

static const char *soosorv(const char *script) {
    const char *output = transcript(run_format(START "INFO rule 2\n%s", script));
    CHECK_TEXT(transcript_replies(output), "OK\n");
    return transcript_lines(output, "MESSAGE SOOSORV");
}

TEST(yixin_swap2_is_answered_in_messages) {
    CHECK_EQ(run_count(swap2("yxswap2step1"), "MESSAGE SWAP2 MOVE"), 3);
    CHECK_TEXT(swap2("yxboard 7,7,2 7,8,2 0,0,1 done\nyxswap2step2"), "MESSAGE SWAP2 SWAP1 YES\n");
    CHECK_TEXT(swap2("yxboard 0,0,2 7,7,1 0,14,2 7,8,1 14,0,2 done\nyxswap2step3"),
               "MESSAGE SWAP2 SWAP2 NO\n");
}

// When the engine has taken black, the board goes on with a bare turn.
TEST(a_turn_after_yixin_swap2_is_whites) {
    const char *output = transcript(
        START "yxboard 7,7,2 0,0,1 7,8,2 0,14,1 8,8,2 done\nyxswap2step3\nturn 0,1\nDUMP");
    CHECK_CONTAINS(output, "SWAP2 YES\n");
    CHECK_CONTAINS(output, "DEBUG  0  O  O ");
    CHECK_CONTAINS(output, "[X]");
}

TEST(soosorv_opens_on_the_centre_and_names_its_fifths_with_the_fourth_stone) {
    const char *opening = soosorv("yxsoosorvstep1");
    CHECK(scan_prefix(opening, "MESSAGE SOOSORV MOVE1 7 7\nMESSAGE SOOSORV MOVE2 "));
    CHECK_EQ(run_count(opening, "\n"), 3);
    const char *answers =
        soosorv("yxsoosorvstep2\n" KAGETSU "done\nyxsoosorvstep3\n" KAGETSU "done");
    CHECK(scan_prefix(answers, "MESSAGE SOOSORV SWAP1 "));
    const char *fourth = strstr(answers, "MOVE4 ") + strlen("MOVE4");
    int64_t numbers[3];
    for (int i = 0; i < 3; i++)
        CHECK(scan_next_integer(&fourth, &numbers[i]));
    CHECK(numbers[2] >= 1 && numbers[2] <= 8);
}

TEST(soosorv_keeps_a_winning_black_and_offers_as_many_fifths_as_named) {
    CHECK_TEXT(soosorv("yxsoosorvstep4 2\n" KAGETSU "0,0\ndone"), "MESSAGE SOOSORV SWAP2 NO\n");
    const char *offers = soosorv("yxsoosorvstep5 8\n" KAGETSU "0,0\ndone");
    CHECK(scan_prefix(offers, "MESSAGE SOOSORV MOVE5 REFRESH\n") &&
          scan_has_suffix(offers, "MOVE5 DONE\n"));
    CHECK_EQ(run_count(offers, "\n"), 10);
}

TEST(soosorv_keeps_the_worst_offer_even_among_mirror_images) {
    CHECK_TEXT(soosorv("yxsoosorvstep6\n7,7\n6,7\n9,7\n10,7\n8,8\n0,1\n8,6\ndone"),
               "MESSAGE SOOSORV MOVE5C 0 1\n");
}

TEST(a_step_of_an_opening_refuses_what_the_rule_forbids) {
    CHECK_CONTAINS(REPLIES(START "yxsoosorvstep2\n7,7\n0,0\n1,1\ndone"),
                   "ERROR 0,0: this stone must lie within");
    CHECK_CONTAINS(REPLIES(START "yxsoosorvstep4 9\n" KAGETSU "0,0\ndone"),
                   "ERROR the number of fifth");
    CHECK_CONTAINS(REPLIES(START "yxsoosorvstep6\n" KAGETSU "done"), "ERROR this step");
    CHECK_CONTAINS(REPLIES(START "yxboard 7,7,1 0,0,1 7,8,1 done\nyxswap2step2"),
                   "ERROR black must have");
}
