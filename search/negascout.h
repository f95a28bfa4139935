// The selective search of one thread.
#ifndef SEARCH_NEGASCOUT_H
#define SEARCH_NEGASCOUT_H

#include "search/worker.h"

// Searches the root, trying worker->root's move first and replacing that line with each better
// one. The score is a bound outside the window, and means nothing once the worker has stopped.
//
// A win above alpha and a loss below beta are proofs. That rests on three things: margins never
// return proven scores, moves are pruned only once one that does not lose is known, and a node
// whose likely moves all lose goes on to every other move.
int negascout_root(Worker *worker, int alpha, int beta, int depth);

#endif
