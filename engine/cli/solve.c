#include "engine/cli/commands.h"
#include "engine/cli/output.h"

enum { DEFAULT_MS = 10000 };

static const char *const RESULT_NAMES[] = {
    [PROVEN_NOTHING] = "unknown", [PROVEN_WIN] = "win", [PROVEN_LOSS] = "loss"};

static void add_json(Job *job, const BrainProof *proof) {
    output_open(job, &job->item.record.game);
    text_printf(&job->output, ",\"result\":\"%s\"", RESULT_NAMES[proof->proven]);
    output_list(job, "line", proof->line, proof->length);
    output_effort(job, proof->nodes, proof->time_us);
    output_close(job);
}

static void add_words(Job *job, const BrainProof *proof) {
    const Game *game = &job->item.record.game;
    Text *output = &job->output;
    output_heading(job);
    if (game->status != STATUS_PLAYING)
        return;
    if (proof->proven == PROVEN_NOTHING) {
        text_add(output, "unknown: found no proof");
    } else {
        text_printf(output, "%s for %s:", RESULT_NAMES[proof->proven],
                    notation_colour(game->position.to_move));
        output_points(output, proof->line, proof->length, game->position.height,
                      (Origin)job->request->origin);
    }
    text_printf(output, " (%llu nodes, %lld ms)\n", (unsigned long long)proof->nodes,
                (long long)(proof->time_us / 1000));
}

static bool solve(Job *job, Error *error) {
    (void)error;
    const Game *game = &job->item.record.game;
    BrainProof proof = {0};
    if (game->status == STATUS_PLAYING) {
        BrainLimits limits = request_limits(job->request, DEFAULT_MS);
        batch_progress(job, "solving; Ctrl-C stops");
        brain_prepare(job->brain, game->position.rule);
        brain_clear(job->brain);
        brain_solve(job->brain, &game->position, &limits, &proof);
    } else {
        proof.proven = output_final_line(game).proven;
    }
    if (job->request->json)
        add_json(job, &proof);
    else
        add_words(job, &proof);
    return true;
}

int solve_run(const Request *request) {
    return batch_run(request, &(Task){.searches = true, .work = solve});
}
