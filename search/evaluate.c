// The network's own opinion, without a search.
#include "search/resources.h"

#include <math.h>
#include <string.h>

static void share_policy(Worker *worker, BrainEvaluation *evaluation) {
    Cell cells[MAX_POINTS];
    int count = 0;
    for (int i = 0, empty = board_list_empty(&worker->board, cells); i < empty; i++)
        if (!threats_is_foul(&worker->board, cells[i]))
            cells[count++] = cells[i];
    int32_t scores[MAX_POINTS];
    evaluator_full_policy(worker->evaluator, &worker->board, cells, count, scores);
    int best = INT32_MIN;
    for (int i = 0; i < count; i++)
        best = max_int(best, scores[i]);
    double weights[MAX_POINTS];
    double total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i] = exp((scores[i] - best) / (double)POLICY_SCALE);
    memset(evaluation->policy, 0, sizeof evaluation->policy);
    for (int i = 0; i < count; i++)
        evaluation->policy[cell_point(cells[i]).y][cell_point(cells[i]).x] = weights[i] / total;
}

bool brain_evaluate(Brain *brain, const Position *position, BrainEvaluation *evaluation) {
    if (!resources_prepare_search(brain, position->rule))
        return false;
    Worker *worker = brain->workers[0];
    board_init(&worker->board, network_patterns(brain->network), position);
    evaluator_init(worker->evaluator, brain->network, &worker->board);
    evaluation->score = evaluator_evaluate(worker->evaluator, &worker->board).value;
    evaluation->win_rate = value_win_rate(evaluation->score);
    share_policy(worker, evaluation);
    return true;
}
