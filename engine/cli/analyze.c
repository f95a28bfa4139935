#include "engine/api/analyze.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"

static const CommandHelp HELP = {
    "analyze",
    "POSITION...",
    "Finds the best moves, with scores and lines. Without a limit it takes 2 s.\n"
    "Ctrl-C gives the best so far.\n",
    "  fivefold analyze h8i9j10 --multipv 3\n"
    "  fivefold analyze game.psq --rule renju --ply 12 --json\n"
    "  fivefold analyze - --nodes 10000 --jobs 2 --json < positions.txt\n",
};

static bool add_words(Job *job, Error *error) {
    Text *output = &job->output;
    BrainResult result;
    if (!analyze_run(job, &result, error))
        return false;
    output_heading(job);
    if (result.line_count == 0)
        return true;
    text_add(output, "best");
    output_points(output, result.lines[0].pv, 1, job_axes(job));
    text_add(output, job->has_recalled ? " (from the database, " : " (");
    output_search(output, &result, job_axes(job));
    return true;
}

int analyze_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    ANALYZE_JOB.declare(&call.options, &call.request);
    command_declare_db(&call);
    command_declare_batch(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    return batch_run(&call, &(Task){.searches = true,
                                    .work = call.request.json ? ANALYZE_JOB.answer : add_words});
}
