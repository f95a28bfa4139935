#include "engine/protocol/line.h"
#include "tests/support/run.h"

// The lines in brackets, or "!" for one that is too long. They must not depend on the pieces.
static const char *cut(const char *stream) {
    static LineCutter cutter;
    const char *lists[2] = {"", ""};
    for (int i = 0; i < 2; i++) {
        size_t piece = i ? 1 : strlen(stream);
        line_cutter_init(&cutter);
        for (const char *at = stream; *at; at += piece) {
            lines_feed(&cutter.splitter, at, piece);
            while (line_cutter_next(&cutter))
                lists[i] = run_format("%s[%s]", lists[i],
                                      cutter.line.passed_limit ? "!" : cutter.line.text);
        }
    }
    CHECK_TEXT(lists[0], lists[1]);
    return lists[0];
}

TEST(quoted_text_keeps_its_lines_and_spaces) {
    CHECK_TEXT(cut("yxedittextdatabase \" a \r\n\n\tb\\\"\nend\\\\\"7,7\r\ndone\n"),
               "[yxedittextdatabase \" a \n\n\tb\\\"\nend\\\\\"7,7][done]");
}

TEST(a_quote_opens_only_a_comment_and_only_once) {
    CHECK_TEXT(cut("yxeditlabeldatabase 1,1 \"\nINFO folder \"\nyxedittextdatabase \"\"\"\nend\n"),
               "[yxeditlabeldatabase 1,1 \"][INFO folder \"][yxedittextdatabase \"\"\"][end]");
}

TEST(a_files_name_joins_its_command) {
    CHECK_TEXT(cut("yxhashdump\r\n\r\nend\r\nyxhashload a b\nend\n"),
               "[yxhashdump end][yxhashload a b][end]");
}

TEST(quoted_text_stays_text_past_its_limit) {
    const char *long_enough = run_format("yxedittextdatabase \"%065000d\"", 0);
    CHECK_TEXT(cut(run_format("%s\n", long_enough)), run_format("[%s]", long_enough));
    CHECK_TEXT(cut(run_format("yxedittextdatabase \"%0200000d\nend\n%0200000d\"\ndone\n", 0, 0)),
               "[!][done]");
}
