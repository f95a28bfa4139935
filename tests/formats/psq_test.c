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

#define FIVE "1,1\n1,3\n2,1\n2,3\n3,1\n3,3\n4,1\n4,3\n5,1\n"

TEST(gomocups_league_sets_the_rule_unless_the_user_does) {
    const char *renju = HEADER "8,8,0\nA.zip\nB.zip\n-1\n1,Renju\n";
    CHECK_EQ(reading_first("", renju).game.start.rule, RULE_RENJU);
    CHECK(!reading_first("", renju).rule_is_default);
    CHECK_EQ(reading_first("", HEADER "A\nB\n-1\n2,Standard_1").game.start.rule, RULE_STANDARD);
    CHECK_EQ(reading_first("", HEADER "A\nB\n-1\n2,Caro").game.start.rule, RULE_CARO);
    CHECK(reading_first("", HEADER "A\nB\n-1\n2,2024").rule_is_default);
    RecordOptions options = {.rule = RULE_FREESTYLE, .rule_is_given = true};
    CHECK_EQ(reading_first_with("", renju, &options).game.start.rule, RULE_FREESTYLE);
}

TEST(an_illegal_last_move_loses_and_is_a_note) {
    Record record = reading_first("", HEADER "8,8,0\n9,9,0\n8,8,0\nA.zip\nB.zip\n-1\n");
    CHECK_EQ(record.game.move_count, 2);
    CHECK_EQ(record.result, STATUS_WHITE_WON);
    CHECK_CONTAINS(reading_notes(&record.notes), "move 3: h8 is already occupied");
    CHECK_EQ(reading_first("", HEADER "8,8,0\n0,0,0\n").result, STATUS_BLACK_WON);
    record = reading_first("", HEADER FIVE "9,9\n");
    CHECK_EQ(record.game.status, STATUS_BLACK_WON);
    CHECK_CONTAINS(reading_notes(&record.notes), "i9 comes after the game is over");
}

TEST(a_tournaments_code_tells_who_forfeited) {
    Record record = reading_first("", HEADER "8,8,0\na.exe\nb.exe\n15\n");
    CHECK_EQ(record.result, STATUS_BLACK_WON);
    CHECK_TEXT(record.ending, "timeout");
}

TEST(a_psq_may_name_one_player) {
    CHECK_TEXT(reading_first("", HEADER "8,8,0\nAnna\n-1\n").players[BLACK], "Anna");
    CHECK_TEXT(reading_first("", HEADER "8,8,0\n\npbrain-a.exe\n0\n").players[WHITE],
               "pbrain-a.exe");
}

TEST(in_a_continuous_game_the_five_dies) {
    const char *game = "Piskvorky 6x5, 0:0, 0\n" FIVE "6,5\n6,1\n-1\n";
    CHECK_TEXT(psq(game), "#####x/6/oooo2/6/5o w freestyle");
    Record record = reading_first("", game);
    CHECK_CONTAINS(reading_notes(&record.notes), "continuous game");
    const char *sgf = reading_as_sgf(reading_tree("", game, strlen(game), &READING_DEFAULTS));
    CHECK_CONTAINS(sgf, ";W[dc];B[ea];PL[W]XD[aa][ba][ca][da][ea];W[fe];B[fa])");
    CHECK_TEXT(reading_text("", sgf), psq(game));
    RecordOptions options = {.stops_early = true, .last_move = 10};
    CHECK_TEXT(reading_summary("", game, strlen(game), &options),
               "#####1/6/oooo2/6/5o b freestyle");
    CHECK_CONTAINS(psq(HEADER FIVE "6,5\n6,1\nA\nB\n-1\n1,Freestyle\n"), "after the game is over");
}

// Piskvork gives a side to an engine if its level is not 0, or its name does not begin with
// "homo-".
TEST(people_stay_people_in_piskvork) {
    Record record = reading_first("", "(;PB[Anna]PW[Boris];B[hh])");
    Text text = {0};
    psq_write(&text, &record);
    const char *written = reading_keep(&text);
    CHECK_TEXT(written, "Piskvorky 15x15, 0:0, 0\n8,8,0\nhomo-1 Anna\nhomo-2 Boris\n-1\n");
    record = reading_first("", written);
    CHECK_TEXT(record.players[WHITE], "Boris");
    CHECK(!record.has_engines && reading_first("", HEADER "a.exe\nb.exe\n0\n").has_engines);
}

TEST(a_rec_counts_from_zero_on_a_board_of_twenty) {
    const char *rec = "Anna\r\nBoris\r\n10,10,500\r\n0,19,40\r\n";
    CHECK_TEXT(reading_text("a.rec", rec), "k11a20");
    CHECK_TEXT(reading_first("0102AnBo01.rec", rec).players[BLACK], "Anna");
    CHECK_TEXT(reading_first("0102AnBo02.rec", rec).players[BLACK], "Boris");
    CHECK_CONTAINS(reading_text("a.rec", "a\nb\n1,1\nx\n2,2\n"),
                   "error: line 4: 'x' is not a move");
    CHECK_CONTAINS(reading_text("a.rec", "a\nb\nc\n"), "error: not a .rec file");
}
