#include "engine/api/evaluate.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"

enum { SHOWN_POINTS = 10 };

static const CommandHelp HELP = {
    "evaluate",
    "POSITION...",
    "Asks the network alone, without a search, for the win rate and the likely moves.\n"
    "With --json it gives the policy of every legal point.\n",
    "  fivefold evaluate h8i9j10\n"
    "  fivefold evaluate game.sgf --ply all --json\n",
};

static bool add_words(Job *job, Error *error) {
    Text *output = &job->output;
    EvaluateResult result;
    if (!evaluate_run(job, &result, error))
        return false;
    output_heading(job);
    if (job->item.record.game.status == STATUS_PLAYING)
        text_printf(output, "win rate %.1f%% (%+d)\n", 100 * result.win_rate, result.score);
    for (int i = 0; i < min_int(result.count, SHOWN_POINTS); i++) {
        text_printf(output, "%2d. %5.1f%% ", i + 1, 100 * result.policy[i].share);
        output_points(output, &result.policy[i].point, 1, job_axes(job));
        text_add_char(output, '\n');
    }
    return true;
}

int evaluate_main(int argc, char **argv) {
    return batch_main(&EVALUATE_JOB, NULL, add_words, &HELP, argc, argv);
}
