#include "eval/train/fit.h"

#include "engine/base/bytes.h"
#include "engine/base/parallel.h"
#include "engine/base/progress.h"
#include "engine/base/random.h"
#include "engine/os/file.h"
#include "eval/train/backprop.h"
#include "eval/train/checkpoint.h"
#include "eval/train/claim.h"
#include "eval/train/revival.h"
#include "eval/weights/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A *visit* replays one game and takes every STRIDE-th position. That shares the cost of the replay
// while a batch still holds many games. The stride is odd so that a visit meets both colours.
enum { STRIDE = 5, HELD_OUT_ODDS = 40, WARM_UP_STEPS = 100 };
enum { STEPS_PER_CHECKPOINT = 256, SURVEY_VISITS = 8192 };
static const double FINAL_RATE_SHARE = 0.02;

// For this last share of a fit the projection is frozen, and its weights and inputs are rounded as
// the kernels have them. The other layers then make up for the rounding.
static const double ROUNDED_SHARE = 0.3;

typedef struct Fit Fit;

// One thread, and its part of a batch.
typedef struct {
    const Fit *fit;
    const uint32_t *visits; // game * STRIDE + first turn
    size_t visit_count;
    bool learning;
    Backprop *backprop;
    Losses tally;
    Parameters gradient;
    Board board;
} FitWorker;

struct Fit {
    const FitPlan *plan;
    GameStore games;
    Patterns *patterns[RULE_COUNT];
    uint32_t *visits; // those for training, then the held-out ones
    size_t training_count, held_out_count;
    uint32_t *order; // this epoch's training visits
    uint8_t *rules;  // by game
    FitWorker *workers;
    Optimiser optimiser;
    Parameters anchor;
    Weights weights;
    uint32_t fingerprint;
    char checkpoint[OS_PATH_SIZE];
    Progress progress;
};

static void add_sample(const Sample *sample, void *backprop) {
    backprop_add(backprop, sample, NULL);
}

static void work(void *workers, int index) {
    FitWorker *worker = (FitWorker *)workers + index;
    const Fit *fit = worker->fit;
    backprop_begin(worker->backprop, &fit->optimiser.model,
                   worker->learning ? &worker->gradient : NULL);
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        for (size_t i = 0; i < worker->visit_count; i++) {
            if (fit->rules[worker->visits[i] / STRIDE] != rule)
                continue;
            PlayedGame game;
            games_get(&fit->games, worker->visits[i] / STRIDE, &game);
            SampleWalk walk = {(int)(worker->visits[i] % STRIDE), STRIDE, fit->plan->hindsight,
                               add_sample, worker->backprop};
            samples_walk(&game, fit->patterns[game.rule], &worker->board, &walk);
        }
    }
    worker->tally = backprop_finish(worker->backprop);
}

// When learning, leaves the whole gradient with the first worker.
static Losses run_batch(Fit *fit, const uint32_t *visits, size_t count, bool learning) {
    size_t workers = (size_t)fit->plan->threads;
    for (size_t i = 0; i < workers; i++) {
        fit->workers[i].visits = visits + count * i / workers;
        fit->workers[i].visit_count = count * (i + 1) / workers - count * i / workers;
        fit->workers[i].learning = learning;
    }
    parallel_for(fit->plan->threads, work, fit->workers);
    Losses tally = fit->workers[0].tally;
    for (size_t i = 1; i < workers; i++) {
        losses_add(&tally, fit->workers[i].tally);
        for (int p = 0; p < PARAMETER_COUNT; p++) {
            fit->workers[0].gradient.all[p] += fit->workers[i].gradient.all[p];
            fit->workers[i].gradient.all[p] = 0;
        }
    }
    return tally;
}

static uint32_t steps_per_epoch(const Fit *fit) {
    size_t batch = (size_t)fit->plan->batch;
    return (uint32_t)((fit->training_count + batch - 1) / batch);
}

// After the next step.
static double share_done(const Fit *fit) {
    return (fit->optimiser.steps + 1) / ((double)steps_per_epoch(fit) * fit->plan->epochs);
}

// Rises at first, then falls in a straight line.
static double learning_rate(const Fit *fit) {
    double warmth = fmin((fit->optimiser.steps + 1.0) / WARM_UP_STEPS, 1);
    return fit->plan->rate * warmth * (1 - share_done(fit) * (1 - FINAL_RATE_SHARE));
}

static Losses run_step(Fit *fit, const uint32_t *visits, size_t count, bool learning) {
    Parameters *model = &fit->optimiser.model;
    float exact[2][CHANNELS][HIDDEN];
    memcpy(exact, model->named.projection, sizeof exact);
    bool rounded = share_done(fit) > 1 - ROUNDED_SHARE;
    for (int i = 0; i < fit->plan->threads; i++)
        backprop_round_tiles(fit->workers[i].backprop, rounded);
    if (rounded)
        parameters_round_projection(model);
    Losses tally = run_batch(fit, visits, count, learning);
    if (learning)
        optimiser_step(&fit->optimiser, &fit->workers[0].gradient, tally.samples, &fit->anchor,
                       learning_rate(fit));
    if (rounded)
        memcpy(model->named.projection, exact, sizeof exact);
    return tally;
}

static double mean(double sum, int64_t count) {
    return count ? sum / (double)count : 0;
}

static bool save_checkpoint(Fit *fit, Error *error) {
    return checkpoint_save(&fit->optimiser, fit->checkpoint, fit->fingerprint, error);
}

// Carries on from the optimiser's step, which may lie inside the epoch.
static bool run_epoch(Fit *fit, int epoch, Error *error) {
    Random random = {random_mix((uint64_t)fit->plan->seed << 32 | (uint32_t)epoch)};
    for (size_t i = 0; i < fit->training_count; i++) {
        size_t other = (size_t)(random_next(&random) % (i + 1));
        fit->order[i] = fit->order[other];
        fit->order[other] = fit->visits[i];
    }
    Losses seen = {0};
    double began = progress_seconds(&fit->progress);
    size_t done = fit->optimiser.steps - (uint32_t)epoch * steps_per_epoch(fit);
    size_t batch = (size_t)fit->plan->batch;
    for (size_t at = done * batch; at < fit->training_count; at += batch) {
        size_t left = fit->training_count - at;
        Losses tally = run_step(fit, fit->order + at, left < batch ? left : batch, true);
        if (fit->optimiser.steps % STEPS_PER_CHECKPOINT == 0 && !save_checkpoint(fit, error))
            return false;
        losses_add(&seen, tally);
        progress_update(
            &fit->progress, "epoch %d: %.0f%%, value loss %.4f, %.0f positions a second", epoch + 1,
            100.0 * (double)at / (double)fit->training_count, mean(seen.value_loss, seen.samples),
            (double)seen.samples / (progress_seconds(&fit->progress) - began + 1e-6));
    }
    Losses held = run_step(fit, fit->visits + fit->training_count, fit->held_out_count, false);
    progress_report(&fit->progress,
                    "epoch %d: %lld positions, value %.4f, policy %.3f; held out %lld, value %.4f, "
                    "uncertainties %.3f, policy %.3f (%.3f fast), best move %.1f%%; %.0f s",
                    epoch + 1, (long long)seen.samples, mean(seen.value_loss, seen.samples),
                    mean(seen.policy_loss, seen.policy_samples), (long long)held.samples,
                    mean(held.value_loss, held.samples), mean(held.uncertainty_loss, held.samples),
                    mean(held.policy_loss, held.policy_samples),
                    mean(held.fast_policy_loss, held.policy_samples),
                    100 * mean((double)held.policy_hits, held.policy_samples),
                    progress_seconds(&fit->progress));
    return save_checkpoint(fit, error);
}

static bool load_games(Fit *fit, Error *error) {
    const FitPlan *plan = fit->plan;
    for (int i = 0; i < plan->path_count; i++) {
        if (os_path_same(plan->paths[i], plan->output))
            return FAIL(error, "%s is both an input and the output", plan->output);
        if (!games_load(&fit->games, plan->paths[i], error))
            return false;
    }
    uint32_t checksum = 0;
    if (os_path_kind(plan->output) == OS_FILE && !weights_identify(plan->output, &checksum, error))
        return FAIL(error, "%s, so it is left alone", error->text);
    if (fit->games.count > UINT32_MAX / STRIDE)
        return FAIL(error, "more than %lu games", (unsigned long)(UINT32_MAX / STRIDE));
    if (fit->games.skipped)
        progress_report(&fit->progress, "skipped %llu torn or damaged bytes",
                        (unsigned long long)fit->games.skipped);
    return true;
}

// A game is held out by its own identity, so it stays held out whatever files it is trained with.
static bool split_games(Fit *fit, Error *error) {
    size_t total = fit->games.count * STRIDE;
    fit->visits = calloc(total + 1, sizeof *fit->visits);
    fit->order = calloc(total + 1, sizeof *fit->order);
    fit->rules = calloc(fit->games.count + 1, sizeof *fit->rules);
    if (!fit->visits || !fit->order || !fit->rules)
        return FAIL(error, "out of memory");
    for (size_t visit = 0; visit < total; visit += STRIDE) {
        PlayedGame game;
        games_get(&fit->games, visit / STRIDE, &game);
        fit->rules[visit / STRIDE] = (uint8_t)game.rule;
        bool held_out = random_mix((uint64_t)game.number << 32 | game.seed) % HELD_OUT_ODDS == 0;
        for (size_t first = 0; first < STRIDE; first++)
            fit->visits[held_out ? total - ++fit->held_out_count : fit->training_count++] =
                (uint32_t)(visit + first);
    }
    return fit->training_count > 0 || FAIL(error, "no games to train on");
}

static bool create_workers(Fit *fit) {
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        fit->patterns[rule] = patterns_create((Rule)rule);
        if (!fit->patterns[rule])
            return false;
    }
    fit->workers = calloc((size_t)fit->plan->threads, sizeof(FitWorker));
    for (int i = 0; fit->workers && i < fit->plan->threads; i++) {
        fit->workers[i].fit = fit;
        fit->workers[i].backprop = backprop_create();
        if (!fit->workers[i].backprop)
            return false;
    }
    return fit->workers != NULL;
}

// The survey is spread over all the games, since a file may hold only one rule's.
static void revive_units(Fit *fit) {
    size_t count = fit->training_count < SURVEY_VISITS ? fit->training_count : SURVEY_VISITS;
    for (size_t i = 0; i < count; i++)
        fit->order[i] = fit->visits[(uint64_t)i * fit->training_count / count];
    fit->optimiser.model = fit->anchor;
    Losses survey = run_batch(fit, fit->order, count, false);
    progress_report(&fit->progress, "revived %d of %d units",
                    revival_split_units(&fit->anchor, &survey, (uint64_t)fit->plan->seed),
                    FIRST_UNITS);
}

static bool start_model(Fit *fit, Error *error) {
    const FitPlan *plan = fit->plan;
    if (plan->fresh)
        parameters_randomise(&fit->anchor, (uint64_t)plan->seed);
    else if (weights_load(plan->start, &fit->weights, error))
        parameters_import(&fit->anchor, &fit->weights);
    else
        return false;

    parameters_wake(&fit->anchor, (uint64_t)plan->seed);
    if (plan->revive)
        revive_units(fit);
    fit->optimiser.model = fit->anchor;
    const double settings[] = {plan->epochs, plan->seed, plan->rate, plan->hindsight, plan->batch};
    fit->fingerprint = bytes_checksum((const uint8_t *)settings, sizeof settings) ^
                       bytes_checksum((const uint8_t *)&fit->anchor, sizeof fit->anchor) ^
                       bytes_checksum(fit->games.bytes, fit->games.size);
    if (snprintf(fit->checkpoint, OS_PATH_SIZE, "%s.checkpoint", plan->output) >= OS_PATH_SIZE)
        return FAIL(error, "the output's path is too long");
    // Saving at once shows a path that cannot be written before any work is done.
    if (os_path_kind(fit->checkpoint) == OS_MISSING)
        return save_checkpoint(fit, error);
    CheckpointStatus status =
        checkpoint_load(&fit->optimiser, fit->checkpoint, fit->fingerprint, error);
    if (status == CHECKPOINT_OUTDATED)
        progress_report(&fit->progress, "%s is of an earlier network, so the fit starts again",
                        fit->checkpoint);
    if (status == CHECKPOINT_MIGRATED)
        progress_report(&fit->progress,
                        "%s is of Fivefold 1.0, and is taken to be of these games and options",
                        fit->checkpoint);
    return status != CHECKPOINT_REFUSED;
}

static bool train(Fit *fit, Error *error) {
    if (!load_games(fit, error) || !split_games(fit, error))
        return false;
    if (!create_workers(fit))
        return FAIL(error, "out of memory");
    if (!start_model(fit, error))
        return false;
    int first = (int)(fit->optimiser.steps / steps_per_epoch(fit));
    for (int epoch = first; epoch < fit->plan->epochs; epoch++) {
        if (fit->plan->pause && epoch == first + fit->plan->pause)
            return true;
        if (!run_epoch(fit, epoch, error))
            return false;
    }
    parameters_export(&fit->optimiser.model, &fit->weights);
    if (!weights_save(fit->plan->output, &fit->weights, error))
        return false;
    os_path_remove(fit->checkpoint);
    return true;
}

bool fit_run(const FitPlan *plan, Error *error) {
    Fit *fit = calloc(1, sizeof *fit);
    if (!fit)
        return FAIL(error, "out of memory");
    fit->plan = plan;
    fit->progress = progress_start(stderr);
    Claim claim;
    bool trained = claim_take(&claim, plan->output, error);
    if (trained) {
        trained = train(fit, error);
        claim_release(&claim);
    }
    for (int i = 0; fit->workers && i < plan->threads; i++)
        backprop_destroy(fit->workers[i].backprop);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        free(fit->patterns[rule]);
    games_free(&fit->games);
    free(fit->workers);
    free(fit->visits);
    free(fit->order);
    free(fit->rules);
    free(fit);
    return trained;
}
