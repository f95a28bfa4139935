// Runs a subcommand over all its inputs, side by side if asked, and prints in their order.
#ifndef ENGINE_CLI_BATCH_H
#define ENGINE_CLI_BATCH_H

#include "engine/cli/source.h"

typedef struct {
    bool searches;
    JobWork *work;
    // May be NULL. Runs after `work` has succeeded, for one job at a time and in input order.
    bool (*collect)(const Job *job, void *context, Error *error);
    void *context;
} Task;

// Returns the exit status, having reported every failure.
int batch_run(const Invocation *call, const Task *task);

// The command line that a batch's job belongs to.
const Invocation *batch_call(const Job *job);

// The whole main of a subcommand that only answers: by `kind` with --json, else by `add_words`.
int batch_main(const JobKind *kind, void *own, JobWork *add_words, const CommandHelp *help,
               int argc, char **argv);

#endif
