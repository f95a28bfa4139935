#include "engine/base/random.h"
#include "tests/support/test.h"
#include "tournaments/stats/ratings.h"
#include "tournaments/stats/sprt.h"
#include "tournaments/stats/tally.h"

#include <math.h>

#define CHECK_NEAR(actual, expected, margin)                                                       \
    CHECK_THAT(fabs((actual) - (expected)) <= (margin), "%s is %f, not %f", #actual,               \
               (double)(actual), (double)(expected))

// The answers were worked out apart from this code, the ratios by maximising the two likelihoods
// directly over the five probabilities.
TEST(elo_and_llr_agree_with_known_answers) {
    static const struct {
        Pairs pairs;
        Elo elo;
        double elo0, elo1, llr;
    } CASES[] = {
        {{{10, 20, 40, 25, 15}}, {23.7256, -13.3260, 61.3261, 0.89518}, 0, 10, 0.51813},
        {{{365, 16618, 36029, 16974, 390}}, {1.0022, 0.0765, 1.9279, 0.98308}, 0, 2, 0.01957},
        {{{120, 30, 400, 25, 90}}, {-16.9935, -32.3358, -1.7171, 0.01461}, -5, 5, -2.77776},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Elo elo = elo_estimate(&CASES[i].pairs);
        CHECK_NEAR(elo.elo, CASES[i].elo.elo, 1e-3);
        CHECK_NEAR(elo.low, CASES[i].elo.low, 1e-3);
        CHECK_NEAR(elo.high, CASES[i].elo.high, 1e-3);
        CHECK_NEAR(elo.los, CASES[i].elo.los, 1e-4);
        Sprt sprt = {CASES[i].elo0, CASES[i].elo1, 0.05, 0.05, SPRT_LOGISTIC};
        CHECK_NEAR(sprt_llr(&sprt, &CASES[i].pairs), CASES[i].llr, 1e-4);
        CHECK_NEAR(sprt_upper_bound(&sprt), 2.9444, 1e-4);
        CHECK_NEAR(sprt_lower_bound(&sprt), -2.9444, 1e-4);
    }
}

// The figures that fastchess publishes in its own tests, where it holds them to 1%.
TEST(both_models_agree_with_fastchess) {
    static const struct {
        Pairs pairs;
        Sprt sprt;
        double llr;
    } CASES[] = {
        {{{365, 16618, 36229, 16974, 390}}, {0, 2, 0.05, 0.05, SPRT_NORMALIZED}, 2.25},
        {{{127, 4883, 10712, 5150, 104}}, {-1.75, 0.25, 0.05, 0.05, SPRT_NORMALIZED}, 3.01},
        {{{0, 0, 0, 0, 5550}}, {0, 5, 0.05, 0.05, SPRT_NORMALIZED}, 111.82},
        {{{223, 9863, 21279, 10037, 246}}, {0.5, 2.5, 0.05, 0.05, SPRT_LOGISTIC}, -3.07},
        {{{871, 26175, 55983, 26678, 821}}, {0, 2, 0.05, 0.05, SPRT_LOGISTIC}, -4.98},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        CHECK_NEAR(sprt_llr(&CASES[i].sprt, &CASES[i].pairs), CASES[i].llr,
                   fmax(0.006, CASES[i].llr / 1000));
}

TEST(bounds_of_any_size_prefer_the_hypothesis_nearer_to_the_games) {
    static const Pairs EVEN = {{10, 20, 40, 20, 10}};
    static const double BOUNDS[] = {0.01, 1, 50, 200, 400, 1000, 5000, SPRT_MAX_ELO};
    for (int model = SPRT_LOGISTIC; model <= SPRT_NORMALIZED; model++) {
        double before = 0;
        for (size_t i = 0; i < sizeof BOUNDS / sizeof *BOUNDS; i++) {
            double llr = sprt_llr(&(Sprt){0, BOUNDS[i], 0.05, 0.05, (SprtModel)model}, &EVEN);
            CHECK_THAT(isfinite(llr) && llr < before, "%f at %f", llr, BOUNDS[i]);
            CHECK_NEAR(sprt_llr(&(Sprt){-BOUNDS[i], 0, 0.05, 0.05, (SprtModel)model}, &EVEN), -llr,
                       1e-6);
            before = llr;
        }
    }
}

// Found apart from this code, by a random search over the five probabilities.
TEST(large_normalized_bounds_agree_with_known_answers) {
    Sprt sprt = {0, 300, 0.05, 0.05, SPRT_NORMALIZED};
    CHECK_NEAR(sprt_llr(&sprt, &(Pairs){{10, 20, 40, 25, 15}}), -50.5674, 1e-3);
    CHECK_NEAR(sprt_llr(&sprt, &(Pairs){{0, 0, 1, 30, 1}}), 11.2346, 1e-3);
    sprt.elo1 = 2000;
    CHECK_NEAR(sprt_llr(&sprt, &(Pairs){{0, 0, 30, 0, 0}}), -126.2652, 1e-3);
    CHECK_NEAR(sprt_llr(&sprt, &(Pairs){{5, 0, 9, 0, 30}}), -28.7529, 1e-3);
}

// No hypothesis can fit the games better than the one that they estimate.
TEST(the_normalized_likelihood_peaks_at_the_estimate) {
    Random random = {3};
    for (int run = 0; run < 100; run++) {
        Pairs pairs;
        for (int i = 0; i < PAIR_OUTCOMES; i++)
            pairs.counts[i] = 1 + random_below(&random, 1 << random_below(&random, 12));
        double elo = elo_estimate_normalized(&pairs).elo;
        double gap = 1 + fabs(elo) / 20;
        CHECK(sprt_llr(&(Sprt){elo - gap, elo, 0.05, 0.05, SPRT_NORMALIZED}, &pairs) > 0);
        CHECK(sprt_llr(&(Sprt){elo, elo + gap, 0.05, 0.05, SPRT_NORMALIZED}, &pairs) < 0);
    }
}

TEST(an_opening_is_lopsided_only_beyond_chance) {
    CHECK(tally_is_lopsided(&(Tally){{0, 0, 6}}) && tally_is_lopsided(&(Tally){{17, 1, 2}}));
    CHECK(!tally_is_lopsided(&(Tally){{0, 0, 5}}) && !tally_is_lopsided(&(Tally){{300, 0, 700}}));
    CHECK(!tally_is_lopsided(&(Tally){{0, 20, 6}}) && !tally_is_lopsided(&(Tally){{0, 0, 0}}));
}

TEST(pairs_that_all_end_alike_give_finite_numbers_and_a_real_interval) {
    Sprt sprt = {0, 10, 0.05, 0.05, SPRT_LOGISTIC};
    for (int outcome = 0; outcome < PAIR_OUTCOMES; outcome++) {
        for (int64_t count = 1; count <= 1000000; count *= 10) {
            Pairs pairs = {0};
            pairs.counts[outcome] = count;
            Elo elo = elo_estimate(&pairs);
            CHECK(isfinite(elo.low) && isfinite(elo.high) && isfinite(elo.los));
            CHECK(elo.low < elo.elo && elo.elo < elo.high);
            double llr = sprt_llr(&sprt, &pairs);
            CHECK(isfinite(llr) && (llr > 0) == (outcome > 2));
            CHECK((sprt_verdict(&sprt, llr) == SPRT_UNDECIDED) == (count <= 10) || count == 100);
        }
    }
}

// The opening favours one colour, which ties the two games of a pair together.
static int play_pair(Random *random, double score) {
    double bias = 0.3 * random_fraction(random);
    int half_points = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        double luck = random_fraction(random) - (score + sign * bias);
        half_points += (luck < -0.05) + (luck < 0.05);
    }
    return half_points;
}

static double share_accepting_h1(const Sprt *sprt, double elo) {
    enum { RUNS = 600 };
    Random random = {1};
    int accepted = 0;
    for (int run = 0; run < RUNS; run++) {
        Pairs pairs = {0};
        SprtVerdict verdict = SPRT_UNDECIDED;
        while (verdict == SPRT_UNDECIDED) {
            pairs.counts[play_pair(&random, elo_to_score(elo))]++;
            verdict = sprt_verdict(sprt, sprt_llr(sprt, &pairs));
        }
        accepted += verdict == SPRT_H1;
    }
    return (double)accepted / RUNS;
}

TEST(the_sprt_errs_as_often_as_it_says) {
    Sprt sprt = {0, 50, 0.05, 0.15, SPRT_LOGISTIC};
    CHECK_NEAR(share_accepting_h1(&sprt, sprt.elo0), sprt.alpha, 0.025);
    CHECK_NEAR(1 - share_accepting_h1(&sprt, sprt.elo1), sprt.beta, 0.045);
}

TEST(intervals_hold_the_truth_19_times_in_20) {
    enum { RUNS = 1000, PAIRS = 100 };
    static const double TRUTH[] = {50, 0, -50};
    Random random = {2};
    int match_hits = 0;
    int list_hits = 0;
    for (int run = 0; run < RUNS; run++) {
        Meeting meetings[] = {{0, 1, {{0}}}, {0, 2, {{0}}}, {1, 2, {{0}}}};
        for (Meeting *m = meetings; m < meetings + 3; m++) {
            double score = elo_to_score(TRUTH[m->first] - TRUTH[m->second]);
            for (int i = 0; i < PAIRS; i++)
                m->pairs.counts[play_pair(&random, score)]++;
        }
        Elo elo = elo_estimate(&meetings[0].pairs);
        Rating ratings[3];
        CHECK(ratings_fit(meetings, 3, ratings, 3));
        match_hits += elo.low < TRUTH[0] && TRUTH[0] < elo.high;
        list_hits += fabs(ratings[0].elo - TRUTH[0]) < ratings[0].error;
    }
    CHECK_NEAR((double)match_hits / RUNS, 0.95, 0.02);
    CHECK_NEAR((double)list_hits / RUNS, 0.95, 0.02);
}

TEST(ratings_follow_chains_and_keep_unlinked_engines_apart) {
    // Three to one is 190.85 Elo. Engines 3 and 4 meet only each other, and engine 5 nobody.
    Meeting meetings[] = {
        {0, 1, {{0, 0, 50, 0, 50}}}, {1, 2, {{0, 0, 5, 0, 5}}}, {3, 4, {{500, 0, 0, 0, 0}}}};
    Rating ratings[6];
    CHECK(ratings_fit(meetings, 3, ratings, 6));
    CHECK_NEAR(ratings[0].elo, 190.85, 0.01);
    CHECK_NEAR(ratings[1].elo, 0, 0.01);
    CHECK_NEAR(ratings[2].elo, -190.85, 0.01);
    CHECK(ratings[2].error > ratings[0].error);
    CHECK_NEAR(ratings[3].elo - ratings[4].elo, elo_estimate(&meetings[2].pairs).elo, 0.01);
    CHECK(isfinite(ratings[3].error) && !ratings[5].is_rated);
    CHECK(ratings[2].group == 0 && ratings[4].group == 3);
}
