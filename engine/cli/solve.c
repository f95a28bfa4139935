#include "engine/api/solve.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"

static const CommandHelp HELP = {
    "solve",
    "POSITION...",
    "Proves a forced win or loss for the side to move, or says that it found none.\n"
    "Without a limit it gives up after 10 s.\n",
    "  fivefold solve h8a1i8a2j8a3\n"
    "  fivefold solve puzzles.sgf --time 60000 --json\n",
};

static bool add_words(Job *job, Error *error) {
    const Game *game = &job->item.record.game;
    Text *output = &job->output;
    BrainProof proof;
    if (!solve_run(job, &proof, error))
        return false;
    output_heading(job);
    if (game->status != STATUS_PLAYING)
        return true;
    if (proof.proven == PROVEN_NOTHING) {
        text_add(output, "unknown: found no proof");
    } else {
        text_printf(output, "%s for %s:", solve_result_name(&proof),
                    notation_colour(game->position.to_move));
        output_points(output, proof.line, proof.length, job_axes(job));
    }
    text_printf(output, " (%llu nodes, %lld ms)\n", (unsigned long long)proof.nodes,
                (long long)(proof.time_us / 1000));
    return true;
}

int solve_main(int argc, char **argv) {
    return batch_main(&SOLVE_JOB, NULL, add_words, &HELP, argc, argv);
}
