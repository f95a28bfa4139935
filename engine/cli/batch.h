// Runs a subcommand over all its inputs, side by side if asked, and prints in their order.
#ifndef ENGINE_CLI_BATCH_H
#define ENGINE_CLI_BATCH_H

#include "engine/cli/source.h"

typedef struct Batch Batch;

// One input on its way through.
typedef struct {
    const Request *request;
    Item item;
    Brain *brain;         // the job's alone, if the task searches
    Text output;          // for standard output
    Text product;         // for Task.collect
    const char *shortage; // see BrainResult
    bool is_cut_short;    // work was left undone, because batch_flush said so
    Batch *batch;
} Job;

typedef struct {
    bool searches;
    // Runs on any thread. A failure becomes the input's error record.
    bool (*work)(Job *job, Error *error);
    // May be NULL. Runs after `work` has succeeded, for one job at a time and in input order.
    bool (*collect)(const Job *job, void *context, Error *error);
    void *context;
} Task;

// Returns the exit status, having reported every failure.
int batch_run(const Request *request, const Task *task);

// Prints the output so far if it is this job's turn. False when the job should stop early.
bool batch_flush(Job *job);

// Whether somebody is watching: then batch_progress shows one line, until the next output.
bool batch_shows_progress(const Job *job);
void batch_progress(Job *job, const char *line);

#endif
