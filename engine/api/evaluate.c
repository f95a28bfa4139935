#include "engine/api/evaluate.h"

#include "engine/api/score.h"

// With fewer, the rounded shares of a large board would visibly miss their sum.
enum { SHARE_DECIMALS = 9 };

static void declare(OptionList *list, Request *request) {
    request_declare(list, request, GROUP_BOARD | GROUP_WEIGHTS);
}

static bool is_legal(const Position *position, Point point) {
    return position_at(position, point) == EMPTY &&
           (position->to_move != BLACK || rules_foul(position, point) == FOUL_NONE);
}

// Equal shares keep their order, which qsort would not promise.
static void insert(EvaluateResult *result, PolicyEntry entry) {
    int place = result->count++;
    for (; place > 0 && result->policy[place - 1].share < entry.share; place--)
        result->policy[place] = result->policy[place - 1];
    result->policy[place] = entry;
}

bool evaluate_run(Job *job, EvaluateResult *result, Error *error) {
    const Game *game = &job->item.record.game;
    const Position *position = &game->position;
    if (game->status != STATUS_PLAYING) {
        BrainLine end = score_final_line(game);
        *result = (EvaluateResult){.score = end.score, .win_rate = end.win_rate};
        return true;
    }
    BrainEvaluation evaluation;
    if (!brain_evaluate(job->brain, position, &evaluation))
        return FAIL(error, "out of memory");
    *result = (EvaluateResult){.score = evaluation.score, .win_rate = evaluation.win_rate};
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (evaluation.policy[y][x] > 0 || is_legal(position, point_at(x, y)))
                insert(result, (PolicyEntry){point_at(x, y), evaluation.policy[y][x]});
    return true;
}

static bool answer(Job *job, Error *error) {
    EvaluateResult result;
    if (!evaluate_run(job, &result, error))
        return false;
    Axes axes = job_axes(job);
    Json *json = job_begin_record(job, &job->item.record.game);
    json_add_integer(json, "score", result.score);
    json_add_number(json, "win_rate", result.win_rate, 4);
    json_begin_object(json, "policy");
    for (const PolicyEntry *entry = result.policy; entry < result.policy + result.count; entry++) {
        char name[POINT_TEXT_SIZE];
        notation_write_point(name, entry->point, axes.height, axes.origin);
        json_add_number(json, name, entry->share, SHARE_DECIMALS);
    }
    json_end(json);
    job_end_record(job);
    return true;
}

const JobKind EVALUATE_JOB = {"evaluate", true, 0, declare, answer};
