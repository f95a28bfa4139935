#include "engine/api/solve.h"

#include "engine/api/score.h"

enum { DEFAULT_MS = 10000 };

static void declare(OptionList *list, Request *request) {
    request_declare(list, request, GROUP_BOARD | GROUP_SEARCH);
}

bool solve_run(Job *job, BrainProof *proof, Error *error) {
    (void)error;
    const Game *game = &job->item.record.game;
    if (game->status != STATUS_PLAYING) {
        *proof = (BrainProof){.proven = score_final_line(game).proven};
        return true;
    }
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    job_show_status(job, "solving; Ctrl-C stops");
    job_reset_brain(job, game->position.rule);
    brain_solve(job->brain, &game->position, &limits, proof);
    return true;
}

const char *solve_result_name(const BrainProof *proof) {
    static const char *const names[] = {
        [PROVEN_NOTHING] = "unknown", [PROVEN_WIN] = "win", [PROVEN_LOSS] = "loss"};
    return names[proof->proven];
}

static bool answer(Job *job, Error *error) {
    BrainProof proof;
    if (!solve_run(job, &proof, error))
        return false;
    Json *json = job_begin_record(job, &job->item.record.game);
    json_add_string(json, "result", solve_result_name(&proof));
    fields_add_points(json, "line", proof.line, proof.length, job_axes(job));
    fields_add_effort(json, proof.nodes, proof.time_us);
    job_end_record(job);
    return true;
}

const JobKind SOLVE_JOB = {"solve", true, 0, declare, answer};
