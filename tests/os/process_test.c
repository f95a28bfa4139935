#include "engine/os/clock.h"
#include "tests/support/run.h"

TEST(a_child_gets_its_arguments_unchanged) {
    Outcome outcome = RUN("mocks/echo", "two words", "", "a\"b", "c:\\d\\", "\\\"", "$é*");
    CHECK_TEXT(outcome.errors, "[two words][][a\"b][c:\\d\\][\\\"][$é*]");
    CHECK_EQ(outcome.status, 6);
}

TEST(a_child_takes_more_input_than_a_pipe_holds) {
    const char *input = run_format("%500000s", "end");
    CHECK_TEXT(RUN_WITH_INPUT(input, "mocks/echo").output, input);
}

TEST(a_child_answers_line_by_line) {
    Dialogue *dialogue = DIALOGUE("mocks/echo");
    dialogue_send(dialogue, "one\r\ntwo\n");
    CHECK_TEXT(dialogue_line(dialogue), "one");
    CHECK_TEXT(dialogue_line(dialogue), "two");
    dialogue_send(dialogue, "rest");
    CHECK_TEXT(dialogue_finish(dialogue).output, "rest");
}

TEST(deadlines_end_reads_writes_and_waits) {
    Process *process = dialogue_process(DIALOGUE("mocks/echo"));
    char byte;
    size_t length = 1;
    CHECK_EQ(process_read(process, &byte, &length, os_now_us() + 1000), PROCESS_SILENT);
    CHECK(!process_wait(process, os_now_us() + 1000, NULL));
    const char *flood = run_format("%4000000s", "");
    CHECK(!process_write(process, flood, strlen(flood), os_now_us() + 20000));
}

TEST(a_killed_child_says_so_in_its_status) {
    Dialogue *dialogue = DIALOGUE("mocks/echo");
    process_kill(dialogue_process(dialogue));
    CHECK_EQ(dialogue_wait(dialogue).status, 137);
}

TEST(a_missing_program_is_named) {
    Error error;
    CHECK(!process_start(ARGUMENTS("./no-such-program"), NULL, &error));
    CHECK_CONTAINS(error.text, "./no-such-program: No such file");
}

#ifdef __linux__
TEST(a_child_is_not_at_rest_while_any_thread_runs) {
    int64_t start_us = os_now_us();
    Dialogue *dialogue = DIALOGUE("mocks/player", "spin=100");
    dialogue_send(dialogue, "START 15\n");
    CHECK_TEXT(dialogue_line(dialogue), "OK");
    int64_t deadline_us = os_now_us() + 60000000;
    process_await_rest(dialogue_process(dialogue), deadline_us);
    CHECK(os_now_us() >= start_us + 100000 && os_now_us() < deadline_us);
}
#endif
