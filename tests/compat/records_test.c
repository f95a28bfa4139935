// data/records.txt holds command lines, each with the records that release 1.0.0 printed. The games
// that they read were written by its fivefold-match and its `convert`.
#include "engine/base/json_read.h"
#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/os/file.h"
#include "tests/support/run.h"

#include <stdlib.h>

static char *old_file(const char *name) {
    char *text = os_file_read(run_format("tests/compat/data/%s", name), 1 << 20, NULL, NULL);
    CHECK_THAT(text, "cannot read %s", name);
    test_defer(free, text);
    return text;
}

static char *output_of(char *command) {
    const char *arguments[16] = {"fivefold"};
    for (int i = 1; i < COUNT(arguments) - 1; i++)
        arguments[i] = scan_word(&command);
    return run_format("%s", run_program("", arguments).output);
}

// These may change with the search and the network, but not their type.
static bool is_opinion(const char *key) {
    return strstr(" best xy score win_rate pv lines depth nodes time_ms loss verdict ",
                  run_format(" %s ", key));
}

static char type_of(const char *value) {
    return (char)(*value == '-' || scan_is_digit(*value) ? '0' : *value);
}

static void check_record(const char *old_text, const char *new_text) {
    JsonObject old;
    JsonObject new;
    CHECK(json_parse(old_text, &old));
    CHECK_THAT(json_parse(new_text, &new), "no record for %s", old_text);
    for (int i = 0; i < old.count; i++) {
        char key[32];
        CHECK(json_string(old.keys[i], key, sizeof key));
        const char *value = json_member(&new, key);
        CHECK_THAT(value && (is_opinion(key) ? type_of(value) == type_of(old.values[i])
                                             : json_same(value, old.values[i])),
                   "%s differs:\n%s\n%s", key, old_text, new_text);
    }
    const char *line = json_first(json_member(&new, "lines"));
    for (const char *was = json_first(json_member(&old, "lines")); was; was = json_next(was)) {
        check_record(was, line);
        line = json_next(line);
    }
}

TEST(the_files_and_the_json_fields_of_1_0_0_mean_what_they_did) {
    static const char *const games[] = {"match.psq", "match.sgf", "convert.psq", "convert.sgf"};
    for (int i = 0; i < COUNT(games); i++)
        run_write(games[i], old_file(games[i]));
    char *script = old_file("records.txt");
    char *output = run_format("%s", "");
    int count = 0;
    for (char *line; (line = scan_line(&script)) != NULL;) {
        if (*line == '$') {
            CHECK_TEXT(output, "");
            output = output_of(line + 1);
        } else {
            check_record(line, scan_line(&output));
            count++;
        }
    }
    CHECK_EQ(count, 19);
}
