#include "engine/base/json_read.h"
#include "tests/cli/records.h"

#include <math.h>
#include <stdlib.h>

#define EVALUATE(...) records_of(RUN("fivefold", "evaluate", __VA_ARGS__))

// Checks that the shares fall and sum to 1, and returns how many there are.
static int count_shares(const char *record) {
    JsonObject object;
    CHECK(json_parse(record, &object));
    int count = 0;
    double sum = 0;
    double last = 1;
    for (const char *colon = json_member(&object, "policy"); (colon = strchr(colon + 1, ':'));) {
        double share = strtod(colon + 1, NULL);
        CHECK(share >= 0 && share <= last);
        sum += last = share;
        count++;
    }
    CHECK(fabs(sum - 1) < 1e-6);
    return count;
}

TEST(the_policy_has_every_legal_point_and_sums_to_one) {
    CHECK_EQ(count_shares(EVALUATE("h8i9", "--json")), 223);
    CHECK_EQ(count_shares(EVALUATE("empty", "--size", "26", "--json")), 676);
    const char *renju = EVALUATE("h8a1i8a3j9a5j10a7", "--rule", "renju", "--json");
    CHECK_EQ(count_shares(renju), 225 - 8 - 1);
    CHECK(!strstr(renju, "\"j8\":") && !strstr(renju, "\"h8\":"));
}

TEST(the_policy_names_its_points_by_the_origin) {
    const char *output = EVALUATE("a1", "--size", "7x5", "--origin", "bottom", "--json");
    CHECK(!strstr(output, "\"a1\":") && strstr(output, "\"a5\":") && strstr(output, "\"g1\":"));
}

TEST(a_finished_game_is_evaluated_by_its_result) {
    CHECK_CONTAINS(EVALUATE(BLACK_HAS_WON, "--json"), "\"win_rate\":0.0000,\"policy\":{}");
    CHECK_EQ(run_count(EVALUATE(BLACK_HAS_WON), "\n"), 1);
    CHECK_EQ(run_count(EVALUATE("h8"), "%"), 11);
}
