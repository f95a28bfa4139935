// PlayOK's downloads, RenjuNet's database, and our own files of many games.
#include "engine/formats/selfplay.h"
#include "tests/formats/reading.h"

#define TAGS                                                                                       \
    "[Event \"?\"]\r\n[Date \"2021.11.07\"]\r\n[Black \"anna\"]\r\n[BlackElo "                     \
    "\"1500\"]\r\n[GameType \"61,15\"]\r\n\r\n"

#define TABLES                                                                                     \
    "<?xml version=\"1.0\"?>\n<database version=\"1\">\n<!-- a <game> -->\n"                       \
    "<rules><rule id=\"1\" name=\"Soosyrv-8\"><info>x</info></rule><rule id=\"2\" name=\"Gomoku "  \
    "- Pro\"/></rules>\n"                                                                          \
    "<player id=\"9\" name=\"Zo&#235;\" surname='A &amp; B'/><player id=\"3\" "                    \
    "surname=\"Solo\"/>\n"                                                                         \
    "<tournament id=\"1\" name=\"a > b\" start=\"2005-08-01\"/>\n<games>\n"

#define MATCH_GAME                                                                                 \
    "{\"version\":1,\"rule\":\"renju\",\"width\":20,\"height\":15,\"black\":\"a\",\"white\":"      \
    "\"b\","                                                                                       \
    "\"opening\":\"h8\",\"moves\":\"h8t1\",\"result\":\"white\",\"reason\":\"timeout\",\"times_"   \
    "ms\":[0,12]}\n"

static const char *as_sgf(const char *text) {
    return reading_as_sgf(reading_tree("", text, strlen(text), &READING_DEFAULTS));
}

TEST(playok_games_count_rows_from_the_bottom_and_skip_the_swap) {
    const char *download =
        TAGS "1. c3 d9 2. d3 white 3. -- e9 4.\r\ne3 1-0\r\n\r\n" TAGS "1. a1 a1 0-1\r\n\r\n" TAGS
             "0-1\r\n" TAGS "1. h8 i9 2. j8 black 3. i7 1/2-1/2";
    CHECK_TEXT(reading_text("a.txt", download),
               "c13d7d13e7e13\nerror: line 10: move 2: a15 is already occupied\n\nh8i7j8i9");
    CHECK_TEXT(reading_first("", download).unread, "choice of colours");
    CHECK_CONTAINS(as_sgf(download), "DT[2021-11-07]RU[1]SZ[15]PB[anna]RE[B+1]BR[1500];B[cm]");
}

TEST(a_rif_game_takes_its_names_and_rule_from_the_tables) {
    const char *base = TABLES
        "<game id=\"7\" rule=\"1\" tournament=\"1\" black=\"9\" white=\"3\"\n"
        " bresult=\"0\" alt=\"i9\" swap=\"R-\">\n<move>h8 h9</move><info>a &lt; b</info></game>"
        "</games></database>";
    CHECK_CONTAINS(as_sgf(base),
                   u8"GN[7]EV[a > b]DT[2005-08-01]RU[Soosyrv-8]SZ[15]PB[Zo\u00eb A & B]PW[Solo]"
                   "RE[W+1]5A[ig]XW[R-]C[a < b];B[hh];W[hg])");
    CHECK_EQ(reading_first("", TABLES "<game rule=\"2\"/></database>").game.start.rule,
             RULE_STANDARD);
    CHECK_EQ(reading_first("", "<database><game/></database>").game.start.rule, RULE_RENJU);
    CHECK_TEXT(
        reading_first("", "<?xml version='1.0' encoding='windows-1251'?><database><player id='1' "
                          "name='\xc0'/><game black='1'/></database>")
            .players[BLACK],
        u8"\u0410");
}

TEST(a_bad_rif_game_spares_the_next) {
    CHECK_TEXT(reading_text("",
                            "<database>\n<game><move>h8 h8</move></game>\n<game><move>a1</move>\n"
                            "<game><move>b2</move></game>\n<game id=\"1><move>c3</move></game>\n"
                            "<game><move>d4</move></game>\n"),
               "error: line 2: move 2: h8 is already occupied\n"
               "error: line 3: the game's <move> or </game> is missing or broken\nb14\n"
               "error: line 5: a game ends here whose <game> is missing or broken\nd12\n"
               "error: line 7: the file ends before </database>");
    CHECK_CONTAINS(reading_text("a.rif", "h8"), "error: not a RenjuNet database");
}

TEST(a_tournaments_games_are_read_as_plain_games) {
    CHECK_CONTAINS(as_sgf(MATCH_GAME),
                   "RU[4]SZ[20:15]PB[a]PW[b]RE[W+1]TE[timeout];B[hh]C[opening move];W[ta]C[12ms])");
    CHECK_TEXT(reading_text("", MATCH_GAME "{\"version\":2}\n" MATCH_GAME "{\"vers"),
               "h8t1\nerror: line 2: format version 2 needs a newer Fivefold\nh8t1\nerror: line 4: "
               "not a JSON object");
}

static void add_selfplay_game(Text *file) {
    PlayedGame game = {.rule = RULE_CARO, .width = 9, .height = 9, .turn_count = 2};
    game.turns[1].played = game.turns[1].best = point_at(4, 4);
    uint8_t record[MAX_RECORD_BYTES];
    text_add_bytes(file, record, games_encode(&game, record));
}

TEST(self_play_games_are_found_again_after_damage) {
    Text file = {0};
    add_selfplay_game(&file);
    text_add(&file, "torn");
    add_selfplay_game(&file);
    const char *summary = reading_summary("", file.data, file.length, &READING_DEFAULTS);
    text_free(&file);
    CHECK_TEXT(summary,
               "a1e5\nerror: 4 bytes are no self-play game that this Fivefold reads\na1e5");
}

// Returns the number of games, all of two moves, and checks that little of the file was in memory.
static int count_in_parts(Text *file) {
    const char *path = run_write_bytes("large", file->data, file->length);
    size_t size = file->length;
    text_free(file);
    Archive archive;
    Record record;
    Error error = {""};
    int count = 0;
    size_t most = 0;
    CHECK_THAT(archive_open_file(&archive, path, &READING_DEFAULTS, &error), "%s", error.text);
    for (; archive_has_next(&archive) && archive_next(&archive, &record, &error); count++) {
        size_t held = archive.raw.length + archive.text.length;
        most = held > most ? held : most;
        count -= record.game.move_count != 2;
    }
    archive_close(&archive);
    CHECK_TEXT(error.text, "");
    CHECK(most < size / 2);
    return count;
}

TEST(large_collections_are_read_in_parts) {
    Text file = {0};
    text_add(&file, TABLES);
    for (int i = 0; i < 8000; i++)
        text_add(
            &file,
            "<!-- <game><move>a1</move></game> --><game black=\"9\"><move>h8 i9</move></game>\n");
    text_add(&file, "</games></database>");
    CHECK_EQ(count_in_parts(&file), 8000);
    for (int i = 0; i < 5000; i++)
        text_add(&file, MATCH_GAME);
    CHECK_EQ(count_in_parts(&file), 5000);
    for (int i = 0; i < 30000; i++)
        add_selfplay_game(&file);
    CHECK_EQ(count_in_parts(&file), 30000);
}
