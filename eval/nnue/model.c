#include "eval/model.h"

#include "engine/os/memory.h"
#include "eval/nnue/network.h"
#include "eval/weights/file.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

// On whole pages, so that no vector of weights straddles two cache lines.
struct Model {
    Weights weights;
    atomic_int holders;
    _Atomic(Network *) networks[RULE_COUNT];
};

Model *model_load(const char *path, Error *error) {
    Model *model = os_pages_alloc(sizeof *model);
    if (!model) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (weights_load(path, &model->weights, error))
        return model_hold(model);
    os_pages_free(model, sizeof *model);
    return NULL;
}

Model *model_hold(Model *model) {
    model->holders++;
    return model;
}

void model_release(Model *model) {
    if (!model || --model->holders > 0)
        return;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        network_destroy(model->networks[rule]);
    os_pages_free(model, sizeof *model);
}

// Threads that ask at once each build one, and all but the first throw theirs away.
const Network *model_network(Model *model, Rule rule) {
    Network *known = model->networks[rule];
    if (known)
        return known;
    Network *built = network_create(&model->weights, rule, kernels_choose());
    if (atomic_compare_exchange_strong(&model->networks[rule], &known, built))
        return built;
    network_destroy(built);
    return known;
}

void model_keep_only(Model *model, Rule rule) {
    for (int other = 0; other < RULE_COUNT && model->holders == 1; other++)
        if (other != (int)rule)
            network_destroy(atomic_exchange(&model->networks[other], NULL));
}

size_t model_bytes(const Model *model) {
    size_t bytes = sizeof *model;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        const Network *network = model->networks[rule];
        bytes += network ? network->bytes + patterns_bytes((Rule)rule) : 0;
    }
    return bytes;
}

const char *model_kernel_name(void) {
    return kernels_choose()->name;
}

bool model_check_kernel(Error *error) {
    const char *wanted = getenv(KERNEL_VARIABLE);
    if (!wanted || !*wanted || strcmp(wanted, model_kernel_name()) == 0)
        return true;
    const Kernels *sets[MAX_KERNEL_SETS];
    Error list;
    error_set(&list, "%s", kernels_scalar()->name);
    for (int i = 1, count = kernels_list(sets); i < count; i++)
        error_set(&list, "%s, %s", list.text, sets[i]->name);
    return FAIL(error, KERNEL_VARIABLE " is '%.60s', but this machine runs only %s", wanted,
                list.text);
}
