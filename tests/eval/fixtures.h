// What the tests of the network share. Everything lasts until the test ends.
#ifndef TESTS_EVAL_FIXTURES_H
#define TESTS_EVAL_FIXTURES_H

#include "eval/evaluator.h"
#include "eval/nnue/network.h"
#include "eval/weights/file.h"

// Zeroed, and aligned for a Channels.
void *fixture_memory(size_t bytes);

Evaluator *fixture_evaluator(void);
Weights *fixture_builtin_weights(void);
Network *fixture_network(const Weights *weights, Rule rule, const Kernels *kernels);

#endif
