#include "tests/eval/fixtures.h"

#include "tests/support/test.h"

#include <stdlib.h>

void *fixture_memory(size_t bytes) {
    char *memory = calloc(1, bytes + sizeof(Channels));
    CHECK(memory);
    test_defer(free, memory);
    return memory + (sizeof(Channels) - (uintptr_t)memory % sizeof(Channels));
}

static void release_evaluator(void *evaluator) {
    evaluator_destroy(evaluator);
}

Evaluator *fixture_evaluator(void) {
    Evaluator *evaluator = evaluator_create();
    CHECK(evaluator);
    test_defer(release_evaluator, evaluator);
    return evaluator;
}

Weights *fixture_builtin_weights(void) {
    Weights *weights = fixture_memory(sizeof *weights);
    Error error;
    CHECK_THAT(weights_load(NULL, weights, &error), "%s", error.text);
    return weights;
}

static void release_network(void *network) {
    network_destroy(network);
}

Network *fixture_network(const Weights *weights, Rule rule, const Kernels *kernels) {
    Network *network = network_create(weights, rule, kernels);
    CHECK(network);
    test_defer(release_network, network);
    return network;
}
