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

static const char *again(const char *text) {
    return reading_as_sgf(reading_tree("", text, strlen(text), &READING_DEFAULTS));
}

TEST(sgf_goes_through_a_tree_whole) {
    const char *study =
        "(;FF[4]GM[5]CA[UTF-8]SZ[15]RU[Taraguchi-10]5A[ig][ih]RE[B+Time]UNKNOWN[a\\]][]AB[aa:ab]"
        ";W[hh]C[one\n\ntwo \\\\]LB[ii:A][jj:b:c](;B[ii]TR[aa](;W[])(;W[zz]BM[2]))(;N[a];B[h8]))";
    CHECK_TEXT(again(study), study);
    CHECK_CONTAINS(again("(;(;B[aa])(;B[?][dd]))"), "(;B[?];B[dd])");
    CHECK_TEXT(again("(;LB[aa:1]C[so\\\r\nft\r\nhard]LB[bb:2]B[hh]W[ii])"),
               "(;FF[4]GM[4]CA[UTF-8]SZ[15]LB[aa:1][bb:2]C[soft\nhard];B[hh];W[ii])");
}

TEST(a_large_study_keeps_every_move) {
    Text text = {0};
    text_add(&text, "(;FF[4]GM[4]CA[UTF-8]SZ[15]");
    for (int i = 0; i < 10000; i++)
        text_printf(&text, "(;B[hh]C[%d](;W[a%c])(;W[b%c]))", i, 'a' + i % 15, 'a' + i % 15);
    text_add(&text, ")");
    const char *study = reading_keep(&text);
    const Tree *tree = reading_tree("", study, strlen(study), &READING_DEFAULTS);
    CHECK_EQ(tree_count_moves(tree), 30000);
    CHECK_EQ(strlen(reading_as_sgf(tree)), strlen(study));
}

TEST(renju_is_told_by_its_opening_rules) {
    static const char *const roots[] = {
        "RU[Yamaguchi]",        "RU[Soosyrv-8]",     "RU[soosorv 8]",
        "RU[Taraguchi-10]",     "RU[RIF rule]",      "GN[Anna-Boris(B) : RIF rule]",
        "GN[Final, Soosyrv-8]", "GN[a : Yamaguchi]", "5A[ig]"};
    for (size_t i = 0; i < sizeof roots / sizeof *roots; i++)
        CHECK_THAT(reading_first("", run_format("(;%s)", roots[i])).game.start.rule == RULE_RENJU,
                   "%s", roots[i]);
    CHECK(reading_first("", "(;GN[Yamaguchi vs Griffin])").rule_is_default);
    Record record = reading_first("", "(;RU[pente])");
    CHECK_CONTAINS(reading_notes(&record.notes), "RU[pente] is no rule");
}

TEST(only_a_stated_rule_is_written_and_it_overrides_the_users) {
    RecordOptions options = READING_DEFAULTS;
    options.rule = RULE_RENJU;
    options.rule_is_given = true;
    CHECK(!strstr(again("(;B[hh])"), "RU"));
    CHECK_CONTAINS(reading_as_sgf(reading_tree("", "(;RU[Japanese])", 15, &options)), "RU[4]");
    Record record = reading_first_with("", "(;RU[0])", &options);
    CHECK_EQ(record.game.start.rule, RULE_FREESTYLE);
    CHECK_TEXT(reading_notes(&record.notes),
               "the game's own rule, freestyle, overrides --rule renju\n");
    CHECK_EQ(reading_first_with("", "(;RU[4])", &options).notes.count, 0);
}

TEST(sgf_has_passes_and_words_that_end_the_record) {
    CHECK_TEXT(sgf("(;B[hh];W[tt];B[ii];W[])"), "h8passi9pass");
    CHECK_TEXT(sgf("(;B[hh];W[tt];)"), "h8");
    CHECK_EQ(reading_first("", "(;B[hh];W[tt];B[tt])").game.status, STATUS_DRAW);
    CHECK_CONTAINS(again("(;B[hh];W[tt])"), ";B[hh];W[tt])");
    Record record = reading_first("", "(;B[hh];W[resign])");
    CHECK_EQ(record.game.move_count, 1);
    CHECK_EQ(record.result, STATUS_BLACK_WON);
    CHECK_TEXT(record.ending, "resignation");
}

TEST(a_result_keeps_its_reason) {
    CHECK_EQ(reading_first("", "(;RE[B+Draw])").result, STATUS_DRAW);
    Record record = reading_first("", "(;RE[W+T];B[hh])");
    Text text = {0};
    sgf_write(&text, &record);
    CHECK_CONTAINS(reading_keep(&text), "RE[W+Time]");
}

TEST(a_stray_bracket_costs_its_game_and_no_other) {
    CHECK_CONTAINS(sgf("(;B[hh]C[(see [1])];W[ii];B[jj])"),
                   "error: line 1: the game goes on after");
    const char *summary = sgf("(;B[hh])\n(;B[hh]C[a [b] c];W[ii](;B[cc])(;B[dd]))\n"
                              "(;C[(see [1])];B[ii](;W[cc])(;W[dd]))\n(;B[aa]) see [1]\n(;B[bb])");
    CHECK_EQ(run_count(summary, "\n"), 4);
    CHECK_CONTAINS(summary, "h8\nerror: line 2: ");
    CHECK_CONTAINS(summary, "\nerror: line 3: ");
    CHECK_CONTAINS(summary, "\na1\nb2");
    Record record = reading_first("", "(;B[hh]C[open;W[ii])");
    CHECK_CONTAINS(reading_notes(&record.notes), "is a ']' missing?");
}

TEST(a_game_that_is_cut_short_spares_the_next) {
    const char *summary = sgf("(;SZ[15];B[hh]\n(;SZ[15];B[aa])\n(;SZ[15];B[ii]\n(;SZ[15];B[bb])");
    CHECK_EQ(run_count(summary, "error"), 2);
    CHECK_CONTAINS(summary, "\na1\nerror: line 4: the next game begins before the closing ')'\nb2");
}

TEST(a_trees_depth_and_properties_are_limited) {
    char *nodes = run_format("%*s", TREE_MAX_DEPTH + 2, "");
    memset(nodes, ';', TREE_MAX_DEPTH + 2);
    CHECK_TEXT(sgf(run_format("(%s)(;B[aa])", nodes)),
               "error: line 1: a line of nodes is deeper than the limit of 10000\na1");
    CHECK_TEXT(sgf(run_format("(%s)", nodes + 1)), "");
    Text text = {0};
    for (int i = 0; i <= TREE_MAX_NAMES; i++)
        text_printf(&text, "X%d[]", i);
    CHECK_CONTAINS(sgf(run_format("(;%s)", reading_keep(&text))), "than the limit of 200");
}
