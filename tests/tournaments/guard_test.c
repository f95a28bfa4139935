#include "tests/tournaments/matches.h"

#include "tournaments/records/export.h"

#define TWO PLAYERS("skill=100", "seed=1"), "-games", "2"

TEST(a_merge_replaces_only_one_whose_games_it_has) {
    succeeds(MATCH(TWO, "-out", "a"));
    succeeds(MATCH(TWO, "-out", "b"));
    succeeds(MATCH("report", "a", "-out", "all"));
    const char *games = run_read("all/games.jsonl");
    check_refused(MATCH("report", "b", "-out", "all"), 1, "2 of its games would be lost");
    CHECK_TEXT(run_read("all/games.jsonl"), games);
    CHECK_CONTAINS(succeeds(MATCH("report", "b", "a", "-out", "all")).output, "Games: 4");
}

TEST(out_overwrites_no_file_of_the_users) {
    static const char *const NAMES[] = {"report.html", "summary.json", "psq/000002.psq",
                                        "faults/000001.txt"};
    succeeds(MATCH(TWO, "-out", "run"));
    for (int i = 0; i < 4; i++) {
        const char *folder = run_format("%d", i);
        const char *path = run_format("%d/%s", i, NAMES[i]);
        run_write(path, "mine");
        check_refused(MATCH(TWO, "-out", folder, "-resume"), 1,
                      run_format("%s would be overwritten", path));
        CHECK_TEXT(run_read(path), "mine");
        CHECK(!run_exists(run_format("%d/games.jsonl", i)));
        CHECK_EQ(MATCH("report", "run", "-out", folder).status, i < 2);
        CHECK_TEXT(run_read(path), "mine");
    }
    run_write("run/report.html", "mine");
    check_refused(MATCH("report", "run", "-out", "run"), 1, "would be overwritten");
    run_write("free/tuned.json", "mine");
    run_write("free/psq/mine.psq", "mine");
    succeeds(MATCH(TWO, "-out", "free"));
}

TEST(exports_write_into_no_input_and_no_record) {
    succeeds(MATCH(TWO, "-out", "old"));
    const char *games = run_read("old/games.jsonl");
    run_write("suite", "h8\n");
    run_write("notes", "some text\n");
    static const char *const CASES[][3] = {{"-pgn", "./suite", "the file of openings"},
                                           {"-msg", "suite", "the file of openings"},
                                           {"-sgf", "run/games.jsonl", "own files"},
                                           {"-msg", "./run/report.html", "own files"},
                                           {"-sgf", "run/psq/000001.psq", "own files"},
                                           {"-msg", "old/games.jsonl", "own files"},
                                           {"-sgf", "notes", "no SGF file"},
                                           {"-pgn", "notes", "no PGN file"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        check_refused(
            MATCH(TWO, "-openings", "file=suite", "-out", "run", CASES[i][0], CASES[i][1]), 1,
            CASES[i][2]);
    check_refused(MATCH(TWO, "-sgf", "both", "-pgn", "./both"), 1, "the same file");
    check_refused(MATCH("report", "old", "-sgf", "old/games.jsonl"), 1, "own files");
    check_refused(MATCH("openings", "-out", "old/games.jsonl"), 1, "no file of openings");
    CHECK(!run_exists("run") && !run_exists("both"));
    CHECK_TEXT(run_read("suite"), "h8\n");
    CHECK_TEXT(run_read("old/games.jsonl"), games);
}

static void export_again(ExportFormat format, const GameResult *const games[2]) {
    const char *paths[EXPORT_FORMATS] = {0};
    paths[format] = run_path("torn");
    Exports exports = {0};
    Error error;
    bool done = exports_open(&exports, paths, &error) && exports_survey(&exports, &error) &&
                exports_add(&exports, games[0], &error) && exports_add(&exports, games[1], &error);
    exports_close(&exports);
    CHECK_THAT(done, "%s", error.text);
}

TEST(a_collection_that_is_torn_at_any_byte_is_mended) {
    succeeds(MATCH(TWO, "-out", "run", "-sgf", "sgf", "-pgn", "pgn"));
    const GameResult *const games[] = {game_in("run", 1), game_in("run", 2)};
    for (int format = 0; format < EXPORT_FORMATS; format++) {
        const char *whole = run_read(format == EXPORT_SGF ? "sgf" : "pgn");
        for (size_t size = strlen(whole) / 3; size <= strlen(whole); size++) {
            run_write_bytes("torn", whole, size);
            export_again((ExportFormat)format, games);
            CHECK_TEXT(run_read("torn"), whole);
        }
    }
}

TEST(resume_mends_our_torn_game_and_keeps_the_users_own) {
    static const char OWN[] = "(;GM[4];B[hh])\n(;FF[4]GM[4]\n;B[aa]\n)";
    run_write("sgf", OWN);
    succeeds(MATCH(TWO, "-out", "run", "-sgf", "sgf"));
    char *whole = run_read("sgf");
    CHECK_CONTAINS(whole, run_format("%s\n(;", OWN));
    char *torn = run_format("%s", whole);
    memset(torn + strlen(whole) - 40, 0, 40);
    run_write_bytes("sgf", torn, strlen(whole));
    CHECK_CONTAINS(succeeds(MATCH(TWO, "-out", "run", "-sgf", "sgf", "-resume")).errors,
                   "cut short");
    CHECK_TEXT(run_read("sgf"), whole);
}
