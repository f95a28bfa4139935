#include "eval/train/crew.h"

#include "engine/os/thread.h"

void crew_run(void (*work)(void *item), void *items, size_t size, int count) {
    OsThread *threads[MAX_CREW] = {0};
    for (int i = 1; i < count; i++)
        threads[i] = os_thread_start(work, (char *)items + (size_t)i * size);
    for (int i = 0; i < count; i++) {
        if (threads[i])
            os_thread_join(threads[i]);
        else
            work((char *)items + (size_t)i * size);
    }
}
