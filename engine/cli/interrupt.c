#include "engine/cli/interrupt.h"

#include "engine/os/console.h"

#include <stdatomic.h>

static _Atomic(Brain *const *) caught_brains;
static atomic_int caught_count;
static atomic_bool happened;

static void stop_brains(void) {
    happened = true;
    int count = caught_count;
    Brain *const *brains = caught_brains;
    for (int i = 0; i < count; i++)
        brain_stop(brains[i]);
}

void interrupt_catch(Brain *const *brains, int count) {
    caught_brains = brains;
    caught_count = count;
    os_on_interrupt(stop_brains);
}

void interrupt_release(void) {
    os_on_interrupt(NULL);
}

bool interrupt_happened(void) {
    return happened;
}
