// Turns a worker's lines into what the front ends see.
#ifndef SEARCH_REPORT_H
#define SEARCH_REPORT_H

#include "search/worker.h"

// The worker must stand at the root.
void report_result(Worker *worker, BrainResult *result);

// Calls the search's progress function, if it has one.
void report_progress(Worker *worker);

#endif
