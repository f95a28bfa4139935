#include "tests/formats/reading.h"

static const char *escaped(void (*add)(Text *, const char *), const char *string) {
    Text text = {0};
    add(&text, string);
    return reading_keep(&text);
}

TEST(text_grows_past_its_first_capacity) {
    Text text = {0};
    text_printf(&text, "%*s", 1000, "end");
    text_add_char(&text, '!');
    const char *kept = reading_keep(&text);
    CHECK_EQ(strlen(kept), 1001);
    CHECK_TEXT(kept + 997, "end!");
}

TEST(json_strings_stay_strings_even_inside_a_script) {
    CHECK_TEXT(escaped(text_add_json, "a\"b\\c\n\t</script>"),
               "\"a\\\"b\\\\c\\n\\u0009\\u003c/script>\"");
    CHECK_TEXT(escaped(text_add_json, "\xc3\xa9\xff"), "\"\xc3\xa9\xef\xbf\xbd\"");
    CHECK_TEXT(escaped(text_add_json, NULL), "null");
}

TEST(terminal_codes_are_defused) {
    CHECK_TEXT(escaped(text_add_printable, "a\033[2J\nb"), "a [2J b");
}

TEST(utf8_is_cut_between_characters) {
    char small[4];
    utf8_copy(small, sizeof small, "ab\xc3\xa9");
    CHECK_TEXT(small, "ab");
    const char *overlong = "\xc0\xaf";
    CHECK_EQ(utf8_next(&overlong), UTF8_INVALID);
}

TEST(lines_end_in_any_of_three_ways) {
    char text[] = " a \r\n\r\nb\rc\n\n";
    ScanLines lines = {.rest = text};
    CHECK_TEXT(scan_filled_line(&lines), "a");
    CHECK_TEXT(scan_filled_line(&lines), "b");
    CHECK_EQ(lines.number, 3);
    CHECK_TEXT(scan_filled_line(&lines), "c");
    CHECK(!scan_filled_line(&lines));
}

TEST(numbers_are_whole_and_in_range) {
    int64_t number = 0;
    double fraction = 0;
    CHECK(scan_int64(" -12 ", -20, 20, &number));
    CHECK(!scan_int64("21", -20, 20, &number));
    CHECK(!scan_int64("1x", -20, 20, &number));
    CHECK(!scan_int64("9223372036854775808", 0, INT64_MAX, &number));
    CHECK_EQ(number, -12);
    CHECK(!scan_double("nan", 0, 1, &fraction));
}
