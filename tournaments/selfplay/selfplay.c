#include "tournaments/selfplay/selfplay.h"

#include "engine/base/progress.h"
#include "engine/os/file.h"
#include "engine/os/lock.h"
#include "eval/weights/file.h"
#include "tournaments/selfplay/playout.h"
#include "tournaments/selfplay/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// So many games start from an opening that is not even, as analysts' positions do.
enum { UNEVEN_ODDS = 10 };

typedef struct {
    const SelfplayPlan *plan;
    uint32_t seed;
    Provenance provenance;
    bool *present; // by game number
    FILE *file;    // it and the rest are guarded by the pool's monitor
    int done;
    int64_t positions;
    Progress progress;
} Selfplay;

// How a stored game's plan differs from this run's, or NULL. Version 1 says only rule and size.
static const char *find_difference(const Selfplay *run, const PlayedGame *game) {
    const Provenance *ours = &run->provenance;
    const Provenance *theirs = game->provenance.nodes ? &game->provenance : ours;
    League league = run->plan->league;
    if (theirs->one_rule != ours->one_rule || (ours->one_rule && (int)game->rule != league.rule))
        return "under another --rule";
    if (theirs->one_size != ours->one_size ||
        (ours->one_size && (game->width != league.width || game->height != league.height)))
        return "with another --size";
    if (theirs->nodes != ours->nodes)
        return "with other --nodes";
    if (theirs->branch_percent != ours->branch_percent)
        return "with other --branches";
    if (theirs->follow != ours->follow)
        return "with another --follow";
    return theirs->weights != ours->weights ? "by other weights" : NULL;
}

static bool find_present_games(Selfplay *run, Error *error) {
    const SelfplayPlan *plan = run->plan;
    GameStore store = {0};
    bool loaded = os_path_kind(plan->path) != OS_FILE || games_load(&store, plan->path, error);
    const char *difference = NULL;
    bool unknown = false;
    for (size_t i = 0; i < store.count && !difference; i++) {
        PlayedGame game;
        games_get(&store, i, &game);
        if (game.seed != run->seed)
            continue;
        difference = find_difference(run, &game);
        unknown |= !game.provenance.nodes;
        if (game.number < (uint32_t)plan->games) {
            run->done += !run->present[game.number];
            run->present[game.number] = true;
        }
    }
    games_free(&store);
    if (difference)
        return FAIL(error, "%s: its games of this seed and shard were played %s", plan->path,
                    difference);
    if (unknown)
        progress_report(&run->progress,
                        "%s: its older games do not say which weights and limits made them",
                        plan->path);
    return loaded;
}

static bool append(Selfplay *run, const PlayedGame *game, Error *error) {
    uint8_t record[MAX_RECORD_BYTES];
    size_t size = games_encode(game, record);
    if (fwrite(record, 1, size, run->file) != size || fflush(run->file) != 0)
        return FAIL(error, "cannot write %s: %s", run->plan->path, strerror(errno));
    run->done++;
    run->positions += game->branch_count;
    for (int i = 0; i < game->turn_count; i++)
        run->positions += game->turns[i].searched;
    progress_update(&run->progress, "self-play: %d of %d games, %.0f positions a second", run->done,
                    run->plan->games, (double)run->positions / progress_seconds(&run->progress));
    return true;
}

static bool play_game(void *context, int number, Brain *const brains[2], OsMonitor *monitor,
                      Error *error) {
    Selfplay *run = context;
    if (run->present[number])
        return true;
    PlayedGame game = {
        .number = (uint32_t)number, .seed = run->seed, .provenance = run->provenance};
    Random random = {random_mix((uint64_t)game.seed << 32 | game.number)};
    bool even = random_below(&random, UNEVEN_ODDS) != 0;
    Game opening;
    if (!start_draw(brains[0], run->plan->league, even, &random, &opening, error) ||
        !playout_record(brains[0], &opening, &random, &game, error))
        return false;
    os_monitor_lock(monitor);
    bool appended = append(run, &game, error);
    os_monitor_unlock(monitor);
    return appended;
}

static bool fill_file(Selfplay *run, Brain *brain, Error *error) {
    const SelfplayPlan *plan = run->plan;
    // A torn record at the end stays where it is: readers step over it.
    run->file = os_file_open(plan->path, "a", error);
    if (!run->file)
        return false;
    bool done =
        (os_lock_file(run->file) || FAIL(error, "another run is writing %s", plan->path)) &&
        find_present_games(run, error) &&
        pool_run((Brain *[]){brain, brain}, plan->games, plan->threads, play_game, run, error);
    fclose(run->file);
    progress_clear(&run->progress);
    if (done)
        progress_report(&run->progress, "%s: %d games; %lld new positions in %.0f s", plan->path,
                        run->done, (long long)run->positions, progress_seconds(&run->progress));
    return done;
}

bool selfplay_run(const SelfplayPlan *plan, Error *error) {
    Selfplay run = {
        .plan = plan,
        .seed = (uint32_t)random_mix((uint64_t)plan->seed << 32 | (uint32_t)plan->shard),
        .provenance = {0, (uint32_t)plan->nodes, (uint8_t)plan->branch_percent,
                       plan->league.rule != ANY_RULE, plan->league.width != 0,
                       (uint8_t)plan->follow},
        .present = calloc((size_t)plan->games, sizeof(bool)),
        .progress = progress_start(stderr),
    };
    Brain *brain = pool_load_brain(plan->weights, error);
    bool done = brain && (run.present || FAIL(error, "out of memory")) &&
                weights_identify(plan->weights, &run.provenance.weights, error) &&
                fill_file(&run, brain, error);
    brain_destroy(brain);
    free(run.present);
    return done;
}
