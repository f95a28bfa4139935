// fivefold.ini as the zip of release 1.0.0 holds it.
#include "engine/base/scan.h"
#include "engine/os/file.h"
#include "engine/protocol/ini.h"
#include "tests/protocol/transcript.h"

#include <stdlib.h>

static char *shipped_ini(void) {
    size_t size = 0;
    char *text = os_file_read("tests/compat/data/fivefold.ini", INI_SIZE_LIMIT, &size, NULL);
    CHECK(text);
    test_defer(free, text);
    return text;
}

static const char *play_with(const char *ini) {
    Outcome outcome = RUN_WITH_INPUT("START 15\nINFO max_node 50000\nBOARD 1,1,1 3,3,2 DONE\n",
                                     "pbrain-fivefold", "--ini", run_write("fivefold.ini", ini));
    CHECK_EQ(outcome.status, 0);
    CHECK_TEXT(transcript_shape(outcome.output), "OK\nMOVE\n");
    return outcome.output;
}

TEST(the_ini_of_1_0_0_is_read_without_complaint) {
    CHECK_EQ(run_count(play_with(shipped_ini()), "MESSAGE "), 1);
}

TEST(every_key_in_the_ini_of_1_0_0_still_works) {
    char *ini = shipped_ini();
    int keys = 0;
    for (char *line = ini; (line = strstr(line, "\n;")) != NULL; line++) {
        if (scan_is_letter(line[2])) {
            line[1] = ' ';
            keys++;
        }
    }
    CHECK_EQ(keys, 9);
    strstr(ini, "max_depth = 0")[strlen("max_depth = ")] = '2';
    strstr(ini, "show_board = 0")[strlen("show_board = ")] = '1';
    const char *output = play_with(ini);
    CHECK_EQ(run_count(output, "MESSAGE "), 1);
    CHECK_CONTAINS(output, "MESSAGE depth 2 ");
    CHECK_CONTAINS(output, "DEBUG ");
}
