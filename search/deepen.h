// Iterative deepening: searches one depth after another, and decides when to stop.
#ifndef SEARCH_DEEPEN_H
#define SEARCH_DEEPEN_H

#include "search/worker.h"

// Leaves the best lines in the worker. Worker 0 reports progress, minds the clock, and always
// finishes the first depth.
void deepen(Worker *worker);

#endif
