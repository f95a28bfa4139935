#include "engine/formats/sgf.h"
#include "tests/formats/reading.h"

static const char *sgf(const char *text) {
    return reading_text("a.sgf", text);
}

static const char *nested(int depth) {
    Text text = {0};
    for (int i = 0; i < 2 * depth; i++)
        text_add(&text, i < depth ? "(;" : ")");
    return reading_keep(&text);
}

TEST(sgf_follows_the_main_line_of_each_game) {
    CHECK_TEXT(sgf("Subject: (two)\n(;SZ[15];B[hh](;W[ii](;B[jj])(;B[aa]))(;W[hh]))\n( ;B[ab];)"),
               "h8i9j10\na2");
    CHECK_TEXT(sgf("(;C[a \\] ;W[aa\\] ( \\\\]Black[hh];w [II])"), "h8i9");
}

TEST(sgf_carries_its_size_rule_and_players) {
    Record record = reading_first("", "(;AB[tj]SZ[20:10]RU[Renju]PB[ A\\]b ]PW[c\nd]RE[W+Time])");
    CHECK_EQ(record.game.start.width, 20);
    CHECK_EQ(record.game.start.height, 10);
    CHECK_EQ(record.game.start.rule, RULE_RENJU);
    CHECK_TEXT(record.players[BLACK], "A]b");
    CHECK_TEXT(record.players[WHITE], "c d");
    CHECK_EQ(record.result, STATUS_WHITE_WON);
    CHECK_EQ(reading_first("", "(;RU[1])").game.start.rule, RULE_STANDARD);
    CHECK_EQ(reading_first("", "(;RU[Japanese])").game.start.rule, RULE_FREESTYLE);
}

TEST(sgf_sets_stones_up) {
    CHECK_TEXT(sgf("(;SZ[5]AB[aa:bb]AW[ee]AE[ba])"), "x4/xx3/5/5/4o w freestyle");
    CHECK_TEXT(sgf("(;SZ[5]PL[B]AB[aa][bb])"), "x4/1x3/5/5/5 b freestyle");
    CHECK_TEXT(sgf("(;SZ[5]AB[aa];B[bb];W[cc])"), "x4/1x3/2o2/5/5 b freestyle");
    CHECK_TEXT(sgf("(;SZ[5];W[cc])"), "5/5/2o2/5/5 b freestyle");
    CHECK_TEXT(sgf("(;SZ[5];B[aa];AW[ee];B[bb])"), "x4/1x3/5/5/4o w freestyle");
}

TEST(a_bad_sgf_game_spares_the_next) {
    CHECK_TEXT(sgf("(;B[hh]\n;W[hh])\n(;SZ[40])\n(;B[aa])"),
               "error: line 2: move 2: h8 is already occupied\n"
               "error: line 3: a board size of 40x40 is not supported: sides are 5 to 26\na1");
    CHECK_CONTAINS(sgf("(;B[hh];B[ii])"), "move 2: black moves twice");
    CHECK_TEXT(sgf("(;SZ[20];B[tt])"), "t20");
    CHECK_CONTAINS(sgf("(;B[h8])"), "move 1: B[h8] is not a point");
    CHECK_CONTAINS(sgf("(;B[pp])"), "move 1 is off the 15x15 board");
    CHECK_CONTAINS(sgf("(;AW[aa:pp])"), "AW[aa:pp] is off the 15x15 board");
}

TEST(broken_sgf_syntax_names_the_line) {
    CHECK_CONTAINS(sgf("(;B[hh]\r\n;W[ii]"), "line 2: the file ends before");
    CHECK_CONTAINS(sgf("(;B[hh]\rC[a\nb)"), "line 2: the value of C has no closing");
    CHECK_CONTAINS(sgf("(;B[hh];[ii])"), "line 1: expected an SGF property");
    CHECK_CONTAINS(sgf("hello"), "found no SGF game");
}

TEST(sgf_nesting_is_limited) {
    CHECK_TEXT(sgf(nested(SGF_MAX_NESTING)), "");
    CHECK_CONTAINS(sgf(nested(SGF_MAX_NESTING + 1)), "deeper than the limit of 10000");
}

// In GBK and Shift JIS these pairs are single characters.
TEST(sgf_survives_second_bytes_that_look_like_syntax) {
    CHECK_TEXT(sgf("(;CA[GBK]PB[\x81]\x82]];B[hh]C[\x95\\];W[ii])"), "h8i9");
    CHECK_TEXT(sgf("(;C[\xc3\xa9\\];W[aa\\]];B[hh])"), "h8");
}

TEST(sgf_can_be_read_up_to_a_move) {
    RecordOptions options = READING_DEFAULTS;
    options.stops_early = true;
    options.last_move = 1;
    const char *text = "(;B[hh];W[hh];AB[aa])(;B[aa];W[])";
    CHECK_TEXT(reading_summary("", text, strlen(text), &options), "h8\na1");
}

TEST(sgf_is_written_as_match_runners_write_it) {
    Record record = reading_position("h8i9", RULE_RENJU);
    utf8_copy(record.players[BLACK], RECORD_TEXT_SIZE, "a];W[aa\\");
    record.result = STATUS_BLACK_WON;
    record.opening_count = 1;
    record.times_ms[1] = 12;
    Text text = {0};
    sgf_write(&text, &record);
    const char *written = reading_keep(&text);
    CHECK_TEXT(written, "(;FF[4]GM[4]CA[UTF-8]RU[4]SZ[15]PB[a\\];W[aa\\\\]RE[B+1]\n"
                        ";B[hh]C[opening move];W[ii]C[12ms])\n");
    record = reading_first("", written);
    sgf_write(&text, &record);
    CHECK_TEXT(reading_keep(&text), written);
}
