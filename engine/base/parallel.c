#include "engine/base/parallel.h"

#include "engine/os/thread.h"

typedef struct {
    void (*work)(void *context, int index);
    void *context;
    int index;
    OsThread *thread;
} Share;

static void run_share(void *argument) {
    const Share *share = argument;
    share->work(share->context, share->index);
}

int parallel_for(int count, void (*work)(void *context, int index), void *context) {
    Share shares[MAX_PARALLEL];
    for (int i = 1; i < count; i++) {
        shares[i] = (Share){.work = work, .context = context, .index = i};
        shares[i].thread = os_thread_start(run_share, &shares[i]);
    }
    work(context, 0);
    int threads = 1;
    for (int i = 1; i < count; i++) {
        threads += shares[i].thread != 0;
        if (shares[i].thread)
            os_thread_join(shares[i].thread);
        else
            work(context, i);
    }
    return threads;
}
