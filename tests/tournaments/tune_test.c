#include "tests/tournaments/matches.h"

#include "engine/base/json_read.h"
#include "engine/base/random.h"
#include "tournaments/stats/elo.h"
#include "tournaments/tune/spsa.h"

#include <math.h>

#define ENGINE(arguments) "tune", "-engine", "startup=60", mock_word(arguments), "-seed", "1"
#define PARAMETER_X "-param", "name=x", "start=30", "min=0", "max=100", "step=8"

static double tuned(const char *folder, const char *key) {
    JsonObject object;
    double value;
    CHECK(json_parse(run_read(run_format("%s/tuned.json", folder)), &object));
    CHECK(json_number(json_member(&object, key), &value));
    return value;
}

TEST(tuning_finds_the_best_values_of_a_mock) {
    Outcome outcome = succeeds(MATCH(ENGINE("best.x=60 best.y=-4.5"), PARAMETER_X, "-param",
                                     "name=y", "start=15.0", "min=-50", "max=50", "step=8",
                                     "-iterations", "600", "-out", "run"));
    CHECK_THAT(fabs(tuned("run", "x") - 60) <= 7 && fabs(tuned("run", "y") + 4.5) <= 7, "%s",
               outcome.output);
    CHECK(tuned("run", "x") == floor(tuned("run", "x")) &&
          tuned("run", "y") != floor(tuned("run", "y")));
    CHECK(!strstr(outcome.output, "Warning"));
    CHECK_CONTAINS(run_read("run/report.html"), "\"path\":[30,");
}

// Each parameter starts two steps from its best, and a step costs 3 Elo near that.
TEST(fifty_parameters_gain_at_the_default_rate) {
    static Spsa spsa = {.count = 50, .iterations = 10000};
    double values[50], plus[50], minus[50];
    for (int i = 0; i < spsa.count; i++) {
        values[i] = i % 2 ? 8 : -8;
        spsa.parameters[i] = (TunedParameter){"", values[i], -100, 100, 4, false};
    }
    Random random = {1};
    for (int64_t iteration = 1; iteration <= spsa.iterations; iteration++) {
        spsa_perturb(&spsa, iteration, values, plus, minus);
        double elo = 0;
        for (int i = 0; i < spsa.count; i++)
            elo += 3 * (minus[i] * minus[i] - plus[i] * plus[i]) / 16;
        int lead = 0;
        for (int game = 0; game < 2; game++)
            lead += random_fraction(&random) < elo_to_score(elo) ? 1 : -1;
        spsa_update(&spsa, iteration, lead, values);
    }
    double loss = 0;
    for (int i = 0; i < spsa.count; i++)
        loss += 3 * values[i] * values[i] / 16;
    CHECK_THAT(loss < 30, "%f of 600 Elo are still lost", loss);
}

TEST(whole_values_stay_in_range_and_keep_their_mean) {
    static const Spsa SPSA = {
        .parameters = {{"", 0, 0, 3, 0.25, false}}, .count = 1, .iterations = 4000};
    double sum = 0;
    for (int iteration = 1; iteration <= SPSA.iterations; iteration++) {
        double plus, minus;
        spsa_perturb(&SPSA, iteration, &(double){1.3}, &plus, &minus);
        sum += plus + minus;
        spsa_perturb(&SPSA, iteration, &(double){3}, &plus, &minus);
        CHECK(fmax(plus, minus) == 3 && (fmin(plus, minus) == 2 || fmin(plus, minus) == 3));
    }
    CHECK(fabs(sum / 8000 - 1.3) < 0.03);
}

TEST(a_resumed_tuning_run_is_the_unbroken_one) {
    succeeds(MATCH(ENGINE("best.x=60"), PARAMETER_X, "-iterations", "20", "-out", "whole"));
    const char *lines = run_read("whole/iterations.jsonl");
    run_write("cut/run.json", run_read("whole/run.json"));
    run_write_bytes("cut/iterations.jsonl", lines, strlen(lines) / 2 + 5);
    check_refused(MATCH(ENGINE("best.x=60"), PARAMETER_X, "-out", "cut"), 1, "add -resume");
    check_refused(MATCH(ENGINE("best.x=60"), PARAMETER_X, "max=99", "-out", "cut", "-resume"), 1,
                  "-param differs");
    check_refused(MATCH(PLAYERS("", ""), "-out", "cut", "-resume"), 1, "it is a tuning run");
    succeeds(
        MATCH(ENGINE("best.x=60"), PARAMETER_X, "-iterations", "20", "-out", "cut", "-resume"));
    CHECK_TEXT(run_read("cut/iterations.jsonl"), lines);
    CHECK_TEXT(run_read("cut/tuned.json"), run_read("whole/tuned.json"));
    succeeds(MATCH(ENGINE("best.x=60"), PARAMETER_X, "-iterations", "50", "-concurrency", "3",
                   "-out", "cut", "-resume"));
    for (int i = 1; i <= 51; i++)
        CHECK_EQ(run_count(run_read("cut/iterations.jsonl"), run_format("\"iteration\":%d,", i)),
                 i <= 50);
}

#ifndef _WIN32
TEST(ctrl_c_leaves_a_tuning_run_with_its_values_so_far) {
    Dialogue *tune = DIALOGUE("fivefold-match", ENGINE("best.x=60"), PARAMETER_X, "-iterations",
                              "1e8", "-concurrency", "2", "-out", "run");
    await_file("run/iterations.jsonl");
    process_interrupt(dialogue_process(tune));
    Outcome outcome = dialogue_wait(tune);
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "-resume finishes");
    CHECK_CONTAINS(outcome.output, run_format("Iterations: %d of",
                                              run_count(run_read("run/iterations.jsonl"), "\n")));
    CHECK(fabs(tuned("run", "x") - 30) < 30);
}
#endif

TEST(keys_that_the_engine_refuses_or_ignores_are_not_tuned_in_silence) {
    check_refused(MATCH(ENGINE("reject=x"), PARAMETER_X, "-out", "run"), 1,
                  "does not take -param x");
    Outcome outcome =
        succeeds(MATCH(ENGINE("skill=100"), PARAMETER_X, "-iterations", "20", "-out", "run"));
    CHECK_CONTAINS(outcome.errors, "does the engine heed these keys?");
    CHECK_CONTAINS(run_read("run/report.html"), "does the engine heed these keys?");
    outcome = succeeds(
        MATCH(ENGINE("fault=crash at=1"), PARAMETER_X, "-iterations", "1", "-out", "crashes"));
    CHECK_CONTAINS(outcome.output, "2 of 2 games ended in a fault");
    CHECK_CONTAINS(run_read("crashes/faults/000002.txt"), "minus <- INFO x ");
}

TEST(wrong_parameters_are_named) {
    static const char *const CASES[][2] = {{"start=101", "start from min to max"},
                                           {"min=100", "min below max"},
                                           {"step=0", "a step above 0"},
                                           {"step=nan", "a number in \"step=nan\""},
                                           {"name=a b", "one word"},
                                           {"size=3", "size=3"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        check_refused(MATCH(ENGINE(""), PARAMETER_X, CASES[i][0]), 2, CASES[i][1]);
    check_refused(MATCH(ENGINE(""), PARAMETER_X, PARAMETER_X), 2, "x is given twice");
    check_refused(MATCH(ENGINE(""), PARAMETER_X, "-each", "option.X=1"), 2, "is a -param too");
    check_refused(MATCH(ENGINE(""), "-param", "name=x", "start=1"), 2, "needs start=, min=");
    check_refused(MATCH(ENGINE("")), 2, "needs -param");
    check_refused(MATCH("tune", PARAMETER_X), 2, "one -engine");
}
