#include "eval/kernels/kernels.h"

#include <stdlib.h>
#include <string.h>

int kernels_list(const Kernels *sets[MAX_KERNEL_SETS]) {
    const Kernels *const vector_sets[] = {kernels_sse41(), kernels_avx2(), kernels_avx512(),
                                          kernels_neon(), kernels_wasm()};
    int count = 0;
    sets[count++] = kernels_scalar();
    for (int i = 0; i < MAX_KERNEL_SETS - 1; i++)
        if (vector_sets[i])
            sets[count++] = vector_sets[i];
    return count;
}

const Kernels *kernels_choose(void) {
    const Kernels *sets[MAX_KERNEL_SETS];
    int count = kernels_list(sets);
    const char *wanted = getenv(KERNEL_VARIABLE);
    for (int i = 0; wanted && i < count; i++)
        if (strcmp(sets[i]->name, wanted) == 0)
            return sets[i];
    return sets[count - 1];
}
