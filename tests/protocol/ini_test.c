#include "engine/protocol/ini.h"
#include "tests/support/run.h"

static bool note(const char *key, const char *value, void *context, Error *error) {
    const char **seen = context;
    *seen = run_format("%s%s=%s|", *seen, key, value);
    return strcmp(key, "bad") != 0 || FAIL(error, "no good");
}

TEST(an_ini_file_reads_as_people_write_it) {
    const char *file = "\xEF\xBB\xBF; comment\r\n[engine]\r\n\r\n# more\r\na=1\r\n  b = 2 ; why\r\n"
                       "c 3\rd:\xC2\xA0 4\ne = \"C:\\x ;y\"\nf = a#b c\ng";
    const char *seen = "";
    CHECK(ini_read(file, strlen(file), note, &seen, NULL));
    CHECK_TEXT(seen, "a=1|b=2|c=3|d=4|e=C:\\x ;y|f=a#b c|g=|");
}

TEST(an_ini_file_may_be_utf16) {
    static const char FILE_BYTES[] = {'\xFF', '\xFE', 'a', 0, '=', 0, '1', 0};
    const char *seen = "";
    CHECK(ini_read(FILE_BYTES, sizeof FILE_BYTES, note, &seen, NULL));
    CHECK_TEXT(seen, "a=1|");
}

TEST(a_bad_ini_line_is_named_and_the_rest_still_count) {
    const char *file = "\nbad=1\nbad=2\ngood=3";
    const char *seen = "";
    Error error;
    CHECK(!ini_read(file, strlen(file), note, &seen, &error));
    CHECK_TEXT(error.text, "line 2: no good");
    CHECK_CONTAINS(seen, "good=3|");
}
