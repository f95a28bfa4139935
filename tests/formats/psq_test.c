#include "engine/formats/psq.h"
#include "tests/formats/reading.h"

#define HEADER "Piskvorky 20x15, 11:11, 0\n"

static const char *psq(const char *text) {
    return reading_text("a.psq", text);
}

TEST(psq_reads_what_each_manager_writes) {
    CHECK_TEXT(psq(HEADER "8,8,0\n20,15,31\n-1\n"), "h8t15");
    CHECK_TEXT(psq(HEADER "8,8\n9,9"), "h8i9");
    CHECK_TEXT(psq(HEADER "8,8,0\na.exe\nb.exe\n15\n"), "h8");
    CHECK_TEXT(psq(HEADER "8,8,0\nA.zip\nB.zip\n-1\n1,2024\n"), "h8");
    CHECK_TEXT(psq("\r\nPISKVORKY 15X15, 0:0, 0\r\n\r\n 8, 8, 0 \r\n"), "h8");
}

TEST(psq_names_follow_the_slot_that_moved_first) {
    Record record = reading_first("", "Piskvorky 15x15, 1:1, 1\n8,8,250\nfirst\nsecond\n0\n");
    CHECK_TEXT(record.players[BLACK], "second");
    CHECK_TEXT(record.players[WHITE], "first");
    CHECK_EQ(record.times_ms[0], 250);
}

TEST(a_damaged_psq_is_never_cut_short_in_silence) {
    CHECK_CONTAINS(psq(HEADER "8,8,0\nx,9,0\n7,7,0\n-1\n"), "error: line 3: 'x,9,0' is not a move");
    CHECK_CONTAINS(psq(HEADER "8,8,0\nx\ny\n7,7,0\n-1\n"), "error: line 3:");
    CHECK_CONTAINS(psq(HEADER "8,8,0\n9;9;0\n-1\n"), "error: line 3:");
    CHECK_CONTAINS(psq(HEADER "8,8,0\n9,"), "error: line 3:");
    CHECK_CONTAINS(psq(HEADER "8,8,0\n9"), "error: line 3:");
    CHECK_CONTAINS(psq(HEADER "8,16,0\n1,1\n"), "line 2: move 1: 8,16,0 is off the 20x15 board");
    CHECK_CONTAINS(psq(HEADER "8,8,0\n8,8,0\n1,1\n"), "line 3: move 2: h8 is already occupied");
    CHECK_CONTAINS(psq("8,8,0\n"), "line 1: expected a psq header");
    CHECK_CONTAINS(psq("Piskvorky 40x40, 0:0, 0\n"), "40x40 is not supported");
}

TEST(a_psq_takes_its_rule_from_the_options) {
    const char *overline = HEADER "1,1\n1,3\n2,1\n2,3\n3,1\n3,3\n5,1\n5,3\n6,1\n6,3\n4,1\n9,9\n";
    CHECK_CONTAINS(psq(overline), "give it with --rule");
    RecordOptions options = {.rule = RULE_STANDARD};
    CHECK_TEXT(reading_summary("", overline, strlen(overline), &options),
               "a1a3b1b3c1c3e1e3f1f3d1i9");
}

TEST(joined_psq_files_are_several_games) {
    CHECK_TEXT(psq(HEADER "1,1\n1,1\n2,2\n" HEADER "8,8\n" HEADER "9,9\n-1\n"),
               "error: line 3: move 2: a1 is already occupied\nh8\ni9");
}

TEST(a_players_name_cannot_pass_for_psq_syntax) {
    Record record = reading_position("h8", RULE_FREESTYLE);
    utf8_copy(record.players[BLACK], RECORD_TEXT_SIZE, "9,9,0");
    utf8_copy(record.players[WHITE], RECORD_TEXT_SIZE, "a\n-1");
    record.has_engines = true;
    Text text = {0};
    psq_write(&text, &record);
    const char *written = reading_keep(&text);
    CHECK_TEXT(written, "Piskvorky 15x15, 11:11, 0\n8,8,0\n\"9,9,0\"\na -1\n-1\n");
    CHECK_TEXT(psq(written), "h8");
}
