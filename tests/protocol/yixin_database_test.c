#include "tests/protocol/transcript.h"

// Each is a session of its own on the test's database, so what it sees has been through the file.
static const char *in_session(const char *file, const char *script) {
    const char *output = transcript(
        run_format("yxshowinfo\nstart 15\nyxsetdatabase\n%s\n%s", run_path(file), script));
    CHECK_CONTAINS(output, "MESSAGE DATABASE LOAD DONE\n");
    return strstr(output, "LOAD DONE\n") + strlen("LOAD DONE\n");
}

#define FORK(...) in_session("a.db", run_format(__VA_ARGS__))
#define OTHER(file, ...) in_session(file, run_format(__VA_ARGS__))

static const char *one(const char *file, const char *path) {
    return strstr(OTHER(file, "yxquerydatabaseone %s done", path), "ONE ") + strlen("ONE ");
}

static bool is_stored(const char *path) {
    return strcmp(one("a.db", path), "0 0 0 0\n") != 0;
}

static void label(char tag, int value, const char *path) {
    CHECK_CONTAINS(FORK("yxedittvddatabase 3 %d %d 0\n%s done", tag, value, path), "DATABASE ONE ");
}

#define COMMENT "\" Good \\\"\xC5\xBE\\\" \\\\\n\nend\n\""

TEST(a_comment_comes_back_as_it_was_sent) {
    CHECK_TEXT(FORK("yxedittextdatabase " COMMENT "7,7\n6,8\ndone"), "");
    CHECK_TEXT(FORK("yxquerydatabasetext\n7,7\n8,6\ndone"), "MESSAGE DATABASE TEXT " COMMENT "\n");
    CHECK_CONTAINS(FORK("yxquerydatabaseallt\n7,7\ndone"), "MESSAGE DATABASE 6 8 -1 0 0 0 1 \n");
    CHECK_TEXT(FORK("yxedittextdatabase \"root\"done\nyxquerydatabasetext\ndone"),
               "MESSAGE DATABASE TEXT \"root\"\n");
    CHECK_CONTAINS(FORK("yxedittextdatabase \"\xFF\"done"), "ERROR the text is not UTF-8");
}

TEST(labels_follow_the_boards_orientation) {
    FORK("yxeditlabeldatabase 1,2 A\n0,1\ndone\nyxeditlabeldatabase d12 B\n0,1\ndone");
    CHECK_TEXT(FORK("yxquerydatabaseall\n1,0\ndone"),
               "MESSAGE DATABASE REFRESH\nMESSAGE DATABASE 2 1 -1 0 0 0 0 A\n"
               "MESSAGE DATABASE 3 3 -1 0 0 0 0 B\nMESSAGE DATABASE DONE\n");
    CHECK(!strstr(FORK("yxeditlabeldatabase 1,2 \n0,1\ndone\nyxquerydatabaseall\n0,1\ndone"),
                  " A\n"));
}

TEST(tags_are_for_the_side_that_moves_and_fit_each_board) {
    label(-1, -200, "7,7");
    label('w', -29988, "0,0");
    CHECK_TEXT(one("a.db", "7,7"), "-1 -200 0 3 73%\n");
    CHECK_TEXT(one("a.db", "14,14"), "119 -29988 0 3 w13\n");
    const char *list = FORK("yxquerydatabaseall\ndone");
    CHECK_CONTAINS(list, run_format("DATABASE 7 7 %d ", '7' << 16 | '3' << 8 | '%'));
    CHECK_CONTAINS(list, run_format("DATABASE 0 14 %d ", 'w' << 16 | '1' << 8 | '3'));
    list = transcript(run_format(
        "info show_detail 1\nyxshowinfo\nSTART 15 15\nyxsetdatabase\n%s\nyxquerydatabaseall\ndone",
        run_path("a.db")));
    CHECK(!strstr(list, "LOAD")); // which crashes the original board
    CHECK_CONTAINS(list, run_format("DATABASE 7 7 %d ", '7' << 8 | '3'));
    CHECK_CONTAINS(list, run_format("DATABASE 0 14 %d ", 'w'));
    CHECK_CONTAINS(FORK("yxedittvddatabase 1 -1 0 0\n0,0\ndone"), "ONE -1 0 0 0");
    CHECK_CONTAINS(FORK("yxedittvddatabase 1 76 0 0\n0,0\ndone"), " l*\n");
}

TEST(a_search_is_stored_and_its_proof_cannot_be_edited) {
    const char *path = "11,7 0,0 10,7 0,14 9,7 14,0";
    FORK("board 11,7,1 0,0,2 10,7,1 0,14,2 9,7,1 14,0,2 done");
    CHECK_CONTAINS(one("a.db", path), " l4\n");
    CHECK(is_stored("11,7 0,0"));
    CHECK_CONTAINS(FORK("yxedittvddatabase 2 -1 5 0\n%s done", path),
                   "ERROR this position is proven");
    FORK("yxdeletedatabaseone %s done", path);
    CHECK(!is_stored(path));
}

TEST(a_best_move_is_marked_and_played) {
    CHECK_CONTAINS(FORK("yxsetbestmovedatabase 0,1 12,3 done"), " !\n");
    CHECK_TEXT(transcript_replies(FORK("board 0,1,2 done")), "12,3\n");
    CHECK(!strchr(FORK("yxclearbestmovedatabase 0,1 12,3 done"), '!'));
}

TEST(deleting_branches_takes_the_kind_that_is_named) {
    static const char *const PATHS[] = {"0,1", "0,1 5,5", "0,2", "0,3", "0,3 5,5", "0,4"};
    static const char *const CASES[][2] = {
        {"", "------"},         {"wl", "---++-"},         {"nonwl", "+++--+"},
        {"w", "--+++-"},        {"l", "++-+++"},          {"lrecursive", "++-+-+"},
        {"wlnostep", "+++++-"}, {"wlinstep 5", "--++++"}, {"wlinsteprecursive 9", "---+-+"},
        {"sideways", "++++++"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        const char *script =
            "yxedittvddatabase 3 119 -29996 0\n0,1 done\nyxedittextdatabase \"a\"0,1 5,5 done\n"
            "yxedittvddatabase 3 108 29993 0\n0,2 done\nyxedittvddatabase 3 119 -29998 0\n0,3 5,5 "
            "done\n"
            "yxedittvddatabase 1 119 0 0\n0,4 done\n";
        script = run_format("%syxdeletedatabaseall %s\ndone\n", script, CASES[i][0]);
        for (int j = 0; j < 6; j++)
            script = run_format("%syxquerydatabaseone %s done\n", script, PATHS[j]);
        const char *answer = FORK("%s", script);
        char left[7] = "";
        for (int j = -4; j < 6; j++) {
            answer = strstr(answer, " ONE ") + 1;
            left[j < 0 ? 0 : j] = strncmp(answer, "ONE 0 0 0 0\n", 12) ? '+' : '-';
        }
        CHECK_THAT(strcmp(left, CASES[i][1]) == 0, "%s leaves %s", CASES[i][0], left);
    }
}

TEST(a_branch_is_split_off_and_merged_again) {
    label('w', -29990, "0,1 5,5 6,6");
    label('l', 29990, "0,2");
    CHECK_CONTAINS(FORK("yxboard 0,1,2 done\nyxdbsplit\n%s", run_path("b.db")),
                   "copied 3 positions");
    OTHER("c.db", "yxdbmerge\n%s", run_path("b.db"));
    CHECK_CONTAINS(one("c.db", "0,1 5,5 6,6"), " w11\n");
    CHECK_TEXT(one("c.db", "0,2"), "0 0 0 0\n");
    CHECK_CONTAINS(FORK("yxdbsplit\n%s", run_path("a.db")), "ERROR ");
    CHECK_CONTAINS(FORK("yxdbtotxt\n%s", run_path("b.db")), "is not overwritten");
    CHECK_CONTAINS(FORK("yxdbcheck"), "sound: 4 positions");
}

TEST(the_text_table_goes_out_and_in_and_a_bad_one_changes_nothing) {
    label(-1, 77, "0,1 5,5");
    FORK("yxedittextdatabase \"=1, \\\"a\\\"\nb\"0,1 5,5 done\nyxeditlabeldatabase 2,3 A\n0,1 5,5 "
         "done");
    CHECK_CONTAINS(FORK("yxdbtotxtall\n%s", run_path("all.csv")), ": 2 positions");
    CHECK_CONTAINS(FORK("yxdbtotxt\n%s", run_path("a.csv")), ": 1 positions");
    CHECK_CONTAINS(run_read("a.csv"), ",\"'=1, \"\"a\"\"\nb\"\n");
    const char *bad = run_write("bad.csv", run_format("%s15/15,,0\n", run_read("a.csv")));
    CHECK_CONTAINS(OTHER("b.db", "yxtxttodb\n%s", bad), "row 3: the depth must be");
    CHECK_TEXT(one("b.db", "0,1 5,5"), "0 0 0 0\n");
    const char *query = "yxquerydatabaseallt 0,1 5,5 done\nyxquerydatabaseone 0,1 5,5 done";
    OTHER("b.db", "yxtxttodb\n%s", run_path("a.csv"));
    CHECK_TEXT(OTHER("b.db", "%s", query), FORK("%s", query));
    FORK("yxdbtopos\n%s", run_path("positions.txt"));
    CHECK_EQ(run_count(RUN("fivefold", "show", "positions.txt", "--json").output, "\n"), 2);
}

TEST(the_text_table_may_come_back_from_a_spreadsheet) {
    const char *table = run_write(
        "a.csv",
        "\xEF\xBB\xBF\"Comment\"; label;value;depth;bound;labels;position;mine\r\n"
        "a,b;W;0;0;0;; 15/15/15/15/15/15/15/7x7/15/15/15/15/15/15/15 w freestyle\r\n;;;;;;;\r\n");
    CHECK_CONTAINS(FORK("yxtxttodb\n%s\nyxquerydatabasetext 7,7 done", table), "TEXT \"a,b\"");
    CHECK_CONTAINS(one("a.db", "7,7"), " w*\n");
}

TEST(a_file_of_yixins_is_used_through_a_copy_and_a_library_is_imported) {
    FORK("yxedittextdatabase \"note\"7,7 done\nyxdbtolib\n%s\nyxdbtolib\n%s", run_path("theirs.db"),
         run_path("a.lib"));
    const char *output = OTHER("theirs.db", "yxquerydatabasetext 7,7 done");
    CHECK_CONTAINS(output, "its copy theirs.db.fdb is in use");
    CHECK_CONTAINS(output, "TEXT \"note\"");
    CHECK_CONTAINS(OTHER("c.db", "yxlibtodb\n%s\nyxquerydatabasetext 7,7 done", run_path("a.lib")),
                   "note");
}

TEST(a_file_that_cannot_be_opened_ends_the_dialog_and_leaves_the_old_one_in_use) {
    label('w', 0, "7,7");
    const char *output =
        FORK("yxsetdatabase\n%s\nyxquerydatabaseone 7,7 done", run_write("junk.db", "junk"));
    CHECK_CONTAINS(output, "LOAD DONE\nERROR ");
    CHECK_CONTAINS(output, " w*\n");
    CHECK_TEXT(run_read("junk.db"), "junk");
    CHECK(!run_exists("junk.db.fdb"));
}

TEST(the_database_can_be_read_only_or_off) {
    CHECK_CONTAINS(FORK("info database_readonly 1\nyxedittextdatabase \"a\"done"),
                   "ERROR the database is open for reading only");
    CHECK(
        !strstr(FORK("info database_readonly 1\nboard 0,1,2 done\nboard 0,2,2 done"), "database"));
    CHECK(!is_stored("0,1"));
    CHECK_TEXT(FORK("info usedatabase 0\nyxquerydatabaseallt\ndone"), "");
    CHECK_CONTAINS(FORK("yxsavedatabase"), "SAVE DONE\n");
}

TEST(the_boards_default_database_lies_in_its_folder) {
    RUN_WITH_INPUT("yxshowinfo\nstart 15\ninfo usedatabase 1\nyxedittextdatabase \"a\"done\n",
                   "pbrain-fivefold");
    CHECK_CONTAINS(OTHER("fivefold.fdb", "yxquerydatabasetext done"), "TEXT \"a\"");
}
