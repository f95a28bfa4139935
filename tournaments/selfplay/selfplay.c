#include "tournaments/selfplay/selfplay.h"

#include "engine/base/parallel.h"
#include "engine/base/progress.h"
#include "engine/os/file.h"
#include "engine/os/thread.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

// All but the plan and the seed is guarded by the monitor.
typedef struct {
    const SelfplayPlan *plan;
    uint32_t seed;
    OsMonitor *monitor;
    FILE *file;
    bool *present; // by game number
    int next, done;
    int64_t positions;
    Progress progress;
    bool failed;
    Error error;
} Selfplay;

Brain *selfplay_create_brain(const char *weights, Error *error) {
    Brain *brain = brain_create();
    if (!brain) {
        error_set(error, "out of memory");
    } else if (weights && !brain_load_weights(brain, weights, error)) {
        brain_destroy(brain);
        return NULL;
    }
    return brain;
}

static bool find_present_games(Selfplay *session, Error *error) {
    const SelfplayPlan *plan = session->plan;
    GameStore store = {0};
    bool loaded = os_path_kind(plan->path) != OS_FILE || games_load(&store, plan->path, error);
    for (size_t i = 0; i < store.count; i++) {
        PlayedGame game;
        games_get(&store, i, &game);
        if (game.seed == session->seed && game.number < (uint32_t)plan->games) {
            session->done += !session->present[game.number];
            session->present[game.number] = true;
        }
    }
    games_free(&store);
    return loaded;
}

static void append(Selfplay *session, const PlayedGame *game) {
    uint8_t record[MAX_RECORD_BYTES];
    size_t size = games_encode(game, record);
    if (fwrite(record, 1, size, session->file) != size || fflush(session->file) != 0) {
        error_set(&session->error, "cannot write %s: %s", session->plan->path, strerror(errno));
        session->failed = true;
        return;
    }
    session->done++;
    for (int i = 0; i < game->turn_count; i++)
        session->positions += game->turns[i].searched;
    progress_update(&session->progress, "self-play: %d of %d games, %.0f positions a second",
                    session->done, session->plan->games,
                    (double)session->positions / progress_seconds(&session->progress));
}

static void play_games(void *item, int index) {
    (void)index;
    Selfplay *session = item;
    const SelfplayPlan *plan = session->plan;
    Error error;
    Brain *brain = selfplay_create_brain(plan->weights, &error);
    os_monitor_lock(session->monitor);
    if (!brain) {
        session->failed = true;
        session->error = error;
    }
    while (!session->failed && session->next < plan->games) {
        int number = session->next++;
        if (session->present[number])
            continue;
        os_monitor_unlock(session->monitor);
        PlayedGame game = {.number = (uint32_t)number, .seed = session->seed};
        Random random = {random_mix((uint64_t)game.seed << 32 | game.number)};
        playout_open(brain, plan->league, &random, &game);
        playout_finish((Brain *[]){brain, brain}, (uint64_t)plan->nodes, &random, &game);
        os_monitor_lock(session->monitor);
        append(session, &game);
    }
    os_monitor_unlock(session->monitor);
    brain_destroy(brain);
}

static bool run_session(Selfplay *session, Error *error) {
    const SelfplayPlan *plan = session->plan;
    Brain *trial = selfplay_create_brain(plan->weights, error);
    if (!trial)
        return false;
    brain_destroy(trial);
    if (!find_present_games(session, error))
        return false;
    // A torn record at the end stays where it is: readers step over it.
    session->file = os_file_open(plan->path, "a", error);
    if (!session->file)
        return false;
    session->progress = progress_start(stderr);
    parallel_for(plan->threads, play_games, session);
    fclose(session->file);
    if (session->failed)
        return FAIL(error, "%s", session->error.text);
    progress_report(&session->progress, "%s: %d games; %lld new positions in %.0f s", plan->path,
                    session->done, (long long)session->positions,
                    progress_seconds(&session->progress));
    return true;
}

bool selfplay_run(const SelfplayPlan *plan, Error *error) {
    Selfplay session = {
        .plan = plan,
        .seed = (uint32_t)random_mix((uint64_t)plan->seed << 32 | (uint32_t)plan->shard),
        .monitor = os_monitor_create(),
        .present = calloc((size_t)plan->games, sizeof(bool)),
    };
    bool done = session.monitor && session.present ? run_session(&session, error)
                                                   : FAIL(error, "out of memory");
    if (session.monitor)
        os_monitor_destroy(session.monitor);
    free(session.present);
    return done;
}
