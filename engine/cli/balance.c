#include "engine/api/balance.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"

static const CommandHelp HELP = {
    "balance",
    "POSITION...",
    "Finds the next one to three stones that leave the game most even. Scores are\n"
    "for the side to move before them. Without a limit it takes 3 s.\n",
    "  fivefold balance empty --rule standard --multipv 3\n"
    "  fivefold balance c4 --stones 2\n"
    "  fivefold balance h8h9i9 --rule renju --stones 1 --fifths 8 --time 20000\n",
};

static bool add_words(Job *job, Error *error) {
    Text *output = &job->output;
    BrainResult result;
    if (!balance_run(job, &result, error))
        return false;
    output_heading(job);
    if (result.line_count == 0)
        return true;
    text_add(output, "most even");
    output_points(output, result.lines[0].pv, result.lines[0].length, job_axes(job));
    text_add(output, " (");
    output_search(output, &result, job_axes(job));
    return true;
}

int balance_main(int argc, char **argv) {
    BalanceOptions own;
    return batch_main(&BALANCE_JOB, &own, add_words, &HELP, argc, argv);
}
