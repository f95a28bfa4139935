#include "tournaments/selfplay/loop.h"

#include "engine/os/file.h"
#include "eval/train/claim.h"
#include "eval/train/parameters.h"
#include "eval/weights/file.h"

#include <stdlib.h>

typedef struct {
    char text[OS_PATH_SIZE];
} Path;

// Leaves room in a Path for any file name.
enum { LONGEST_FOLDER = OS_PATH_SIZE - 64, SEEDS_PER_RUN = 1 << 16 };

static Path file_of(const LoopPlan *plan, int generation, const char *suffix) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%03d.%s", plan->folder, generation, suffix);
    return path;
}

static int seed_of(const LoopPlan *plan, int generation) {
    return (int)(((unsigned)plan->seed * SEEDS_PER_RUN + (unsigned)generation) % INT32_MAX);
}

static bool copy_weights(const char *from, const char *to, Error *error) {
    Weights *weights = malloc(sizeof *weights);
    bool copied = weights ? weights_load(from, weights, error) && weights_save(to, weights, error)
                          : FAIL(error, "out of memory");
    free(weights);
    return copied;
}

static bool write_random_weights(const char *path, int seed, Error *error) {
    struct {
        Parameters model;
        Weights weights;
    } *fresh = malloc(sizeof *fresh);
    if (!fresh)
        return FAIL(error, "out of memory");
    parameters_randomise(&fresh->model, (uint64_t)seed);
    parameters_export(&fresh->model, &fresh->weights);
    bool written = weights_save(path, &fresh->weights, error);
    free(fresh);
    return written;
}

static bool play_games(const LoopPlan *plan, int generation, const char *champion, Error *error) {
    Path games = file_of(plan, generation, "games");
    SelfplayPlan selfplay = plan->selfplay;
    selfplay.path = games.text;
    selfplay.weights = champion;
    selfplay.seed = seed_of(plan, generation);
    return selfplay_run(&selfplay, error);
}

static bool fit_weights(const LoopPlan *plan, int generation, const char *champion,
                        const char *output, Error *error) {
    Path *files = calloc(MAX_WINDOW, sizeof *files);
    if (!files)
        return FAIL(error, "out of memory");
    const char *paths[MAX_WINDOW];
    FitPlan fit = plan->fit;
    fit.paths = paths;
    fit.path_count = 0;
    for (int old = generation; old > 0 && old > generation - plan->window; old--) {
        files[fit.path_count] = file_of(plan, old, "games");
        paths[fit.path_count] = files[fit.path_count].text;
        fit.path_count += os_path_kind(paths[fit.path_count]) == OS_FILE;
    }
    fit.output = output;
    fit.start = champion;
    // Random weights are made anew, since their export has lost which rows are shared.
    fit.fresh = plan->fresh && generation == 1;
    fit.seed = seed_of(plan, generation);
    bool fitted = fit_run(&fit, error);
    free(files);
    return fitted;
}

// Ends by writing the generation's champion, whether that is the challenger or the old one.
static bool run_generation(const LoopPlan *plan, int generation, Error *error) {
    Path champion = file_of(plan, generation - 1, "champion.net");
    Path challenger = file_of(plan, generation, "challenger.net");
    printf("generation %d\n", generation);
    if (os_path_kind(challenger.text) == OS_MISSING &&
        !(play_games(plan, generation, champion.text, error) &&
          fit_weights(plan, generation, champion.text, challenger.text, error)))
        return false;
    GatePlan gate = plan->gate;
    gate.challenger = challenger.text;
    gate.champion = champion.text;
    gate.seed = seed_of(plan, generation);
    double elo = 0;
    if (!gate_run(&gate, &elo, error))
        return false;
    puts(elo > 0 ? "the challenger is the new champion" : "the champion stays");
    return copy_weights(elo > 0 ? challenger.text : champion.text,
                        file_of(plan, generation, "champion.net").text, error);
}

static bool run_generations(const LoopPlan *plan, const char *best, Error *error) {
    Path latest = file_of(plan, 0, "champion.net");
    if (os_path_kind(latest.text) == OS_MISSING &&
        !(plan->fresh ? write_random_weights(latest.text, plan->seed, error)
                      : copy_weights(plan->start, latest.text, error)))
        return false;
    for (int generation = 1;; generation++) {
        Path next = file_of(plan, generation, "champion.net");
        if (os_path_kind(next.text) == OS_MISSING) {
            if (!copy_weights(latest.text, best, error))
                return false;
            if (generation > plan->generations)
                return true;
            if (!run_generation(plan, generation, error))
                return false;
        }
        latest = next;
    }
}

bool loop_run(const LoopPlan *plan, Error *error) {
    Path best;
    if (snprintf(best.text, sizeof best.text, "%s/champion.net", plan->folder) > LONGEST_FOLDER)
        return FAIL(error, "the folder's path is too long");
    Claim claim;
    if (!os_folder_make(plan->folder, error) || !claim_take(&claim, best.text, error))
        return false;
    bool done = run_generations(plan, best.text, error);
    claim_release(&claim);
    return done;
}
