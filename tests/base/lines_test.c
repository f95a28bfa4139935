#include "engine/base/lines.h"
#include "tests/support/test.h"

#include <stdio.h>

// Lists the lines as "[text]", with a '+' after one that was cut. They must not depend on the size
// of the pieces.
static void check_split(const char *stream, bool lf_only, const char *expected) {
    size_t size = strlen(stream);
    for (size_t piece = 1; piece <= size; piece++) {
        char text[5];
        char list[128] = "";
        LineSplitter lines = {.text = text, .limit = sizeof text - 1, .lf_only = lf_only};
        for (size_t at = 0; at < size + piece; at += piece) {
            if (at < size)
                lines_feed(&lines, stream + at, size - at < piece ? size - at : piece);
            while (at < size ? lines_next(&lines) : lines_finish(&lines))
                snprintf(list + strlen(list), 8, "[%s]%s", text, lines.is_cut ? "+" : "");
        }
        CHECK_TEXT(list, expected);
        CHECK_EQ(lines.offset, size);
    }
}

TEST(lines_end_with_lf_crlf_or_cr) {
    check_split("a\nb\r\nc\rd\r\r\n\ne", false, "[a][b][c][d][][][e]");
    check_split("a\r\n", false, "[a]");
    check_split("a\r\nb\rc\n", true, "[a\r][b\rc]");
}

TEST(lines_past_the_limit_lose_their_tail) {
    check_split("abcd\nabcde\nabcd  \t\nx\nabcd  e", false, "[abcd][abcd]+[abcd][x][abcd]+");
}

TEST(lines_show_an_overlong_one_before_it_ends) {
    char text[3];
    LineSplitter lines = {.text = text, .limit = 2};
    lines_feed(&lines, "a\nbcdef", 7);
    CHECK(lines_next(&lines));
    CHECK_EQ(lines.offset, 2);
    CHECK(!lines_next(&lines));
    CHECK_EQ(lines.dropped, 3);
    CHECK_EQ(lines.number, 1);
}

TEST(lines_are_tidied_on_request) {
    static const char STREAM[] = "\xEF\xBB\xBF a\0b \t\n";
    char text[32];
    LineSplitter lines = {.text = text, .limit = sizeof text - 1};
    lines_feed(&lines, STREAM, sizeof STREAM - 1);
    CHECK(lines_next(&lines));
    CHECK_EQ(lines.length, 9);
    CHECK_TEXT(lines_tidy(&lines), "a?b");
}
