#include "tests/tournaments/matches.h"

// The tolerance is so wide that only what an engine says can fail it.
#define CHECK_ENGINE(command)                                                                      \
    MATCH("check", command, "-swap2", "-each", "tolerance=50", "tc=0/0.02")

TEST(check_passes_our_own_engine) {
    Outcome outcome =
        succeeds(CHECK_ENGINE(run_format("\"%s\"", run_program_path("pbrain-fivefold"))));
    CHECK_CONTAINS(outcome.output, "ok    TAKEBACK\nok    an unknown command\nok    a win in one");
    CHECK_CONTAINS(outcome.output, "ok    SWAP2BOARD");
}

TEST(check_says_what_an_engine_gets_wrong) {
    Outcome outcome = CHECK_ENGINE(mock_command("about=A fault=crash at=2 swap2=3"));
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.output, "ok    BEGIN\nFAIL  TURN: exited with status 3");
    CHECK_CONTAINS(outcome.output, "FAIL  nothing on stderr: out of cheese");
    CHECK_CONTAINS(outcome.output, "FAIL  SWAP2BOARD: answered 3 stones with");
    CHECK_CONTAINS(outcome.output, "WARN  TAKEBACK: said \"UNKNOWN");

    outcome = CHECK_ENGINE(mock_command("about=A script=c3c3 start=once banner=Hello"));
    CHECK_CONTAINS(outcome.output, "FAIL  BOARD: made the illegal move 2,2");
    CHECK_CONTAINS(outcome.output, "FAIL  START for a second game: said \"ERROR not today\"");
    CHECK_CONTAINS(outcome.output, "FAIL  only replies, MESSAGE and DEBUG: wrote \"Hello\"");
}

TEST(check_does_not_wait_for_ever) {
    Outcome outcome = MATCH("check", run_program_path("mocks/player"), "start=hang", "-each",
                            "startup=0.02", "tolerance=0");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.output, "FAIL  START: sent no OK to START within 20 ms");
    check_refused(MATCH("check", "./absent"), 1, "cannot start ./absent");
}
