#include "engine/api/balance.h"

#include "engine/api/balance_search.h"
#include "engine/base/numbers.h"
#include "engine/game/opening.h"

enum { DEFAULT_MS = 3000 };

typedef struct {
    Job *job;
    BrainResult *result;
    int stones;
} BalanceAudience;

static void declare(OptionList *list, Request *request) {
    BalanceOptions *own = request->own;
    *own = (BalanceOptions){0};
    const Option options[] = {
        {"stones", "K", "how many to lay, 1 to 3 (up to the third stone, or else 1)", option_int,
         &own->stones, 1, BALANCE_MAX_STONES},
        {"fifths", "N", "judge by the N-th best unlike reply, as renju's fifth moves are",
         option_int, &own->fifths, 1, OPENING_MAX_FIFTHS},
        {"seed", "N", "draw other candidates (0)", option_int64, &own->seed, 0, (double)INT64_MAX},
    };
    options_add(list, options, COUNT(options));
    request_declare(list, request, GROUP_BOARD | GROUP_SEARCH | GROUP_LINES | GROUP_CANDIDATES);
}

static void show_round(const BalanceResult *found, void *context) {
    BalanceAudience *audience = context;
    balance_as_search(found, audience->stones, audience->result);
    if (audience->job->host->show_depth && !found->failed)
        audience->job->host->show_depth(audience->job, audience->result);
}

static int count_stones(const BalanceOptions *own, const Position *position) {
    int laid = position->width * position->height - position_count(position, EMPTY);
    return own->stones ? own->stones
                       : clamp_int((own->fifths ? 4 : 3) - laid, 1, BALANCE_MAX_STONES);
}

bool balance_run(Job *job, BrainResult *result, Error *error) {
    const Game *game = &job->item.record.game;
    const BalanceOptions *own = job->request->own;
    BalanceAudience audience = {job, result, count_stones(own, &game->position)};
    BalanceGoal goal = {.stones = audience.stones,
                        .min_fifths = own->fifths,
                        .max_fifths = own->fifths,
                        .seed = (uint64_t)own->seed,
                        .progress = show_round,
                        .context = &audience};
    RootPoints points;
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    if (!request_restrict(job->request, &game->position, &points, &limits, error))
        return false;
    BalanceResult found = {0};
    job_reset_brain(job, game->position.rule);
    if (game->status == STATUS_PLAYING)
        balance_search(job->brain, &game->position, &goal, &limits, &found);
    balance_as_search(&found, goal.stones, result);
    if (found.failed)
        return FAIL(error, "%s", found.shortage);
    job->shortage = found.shortage ? found.shortage : job->shortage;
    return found.line_count > 0 || game->status != STATUS_PLAYING ||
           FAIL(error, "there is no way to lay %d more and leave the game going", goal.stones);
}

void balance_add_record(Job *job, const BrainResult *result) {
    Json *json = job_begin_record(job, &job->item.record.game);
    json_begin_array(json, "lines");
    for (const BrainLine *line = result->lines; line < result->lines + result->line_count; line++) {
        json_begin_object(json, NULL);
        fields_add_points(json, "moves", line->pv, line->length, job_axes(job));
        fields_add_line(json, line, job_axes(job));
        json_end(json);
    }
    json_end(json);
    json_add_integer(json, "depth", result->depth);
    fields_add_effort(json, result->nodes, result->time_us);
    job_end_record(job);
}

static bool answer(Job *job, Error *error) {
    BrainResult result;
    if (!balance_run(job, &result, error))
        return false;
    balance_add_record(job, &result);
    return true;
}

const JobKind BALANCE_JOB = {"balance", true, sizeof(BalanceOptions), declare, answer};
