#include "tests/support/run.h"

TEST(a_program_written_against_the_brain_of_1_0_0_still_works) {
    Outcome outcome = RUN("mocks/brain_user");
    CHECK_EQ(outcome.status, 0);
    CHECK_CONTAINS(outcome.output,
                   "max: 2 lines at depth 2; 10,7 scores 29997, rate 1, in 3 plies");
    CHECK_CONTAINS(outcome.output, "\nwin in 3");
}
