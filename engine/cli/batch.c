#include "engine/cli/batch.h"

#include "engine/cli/interrupt.h"
#include "engine/cli/output.h"
#include "engine/os/clock.h"
#include "engine/os/console.h"
#include "engine/os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

// How far the other workers may run ahead of a slow input.
enum { SLOTS_PER_WORKER = 32 };

// A progress line must not wrap, or the next one could not replace it.
enum { PROGRESS_COLUMNS = 79 };

typedef struct {
    Job job;
    bool is_done, has_failed;
    Error error;
} Slot;

struct Batch {
    const Request *request;
    const Task *task;
    bool shows_progress;
    Brain *brains[MAX_JOBS];
    int brain_count;
    atomic_int started_workers;
    atomic_bool output_is_lost;

    OsMonitor *reading; // guards the source, so that waiting for input holds up no output
    Source *source;

    _Atomic(int64_t) taken; // changes under `reading`

    OsMonitor *printing; // guards the rest
    Slot *slots;         // a ring, for the jobs from `printed` up to `taken`
    int slot_count;
    int64_t printed;
    bool has_failed, is_cut_short, has_progress_line, has_told_shortage;
};

static Slot *slot_of(const Batch *batch, int64_t sequence) {
    return &batch->slots[sequence % batch->slot_count];
}

static bool is_stopping(const Batch *batch) {
    return batch->output_is_lost || interrupt_happened();
}

static void clear_progress(Batch *batch) {
    if (batch->has_progress_line)
        fputs("\r\033[K", stderr);
    batch->has_progress_line = false;
}

static void print_output(Batch *batch, Text *output) {
    clear_progress(batch);
    OsOutput outcome =
        batch->output_is_lost ? OS_OUTPUT_OK : os_output_write(output->data, output->length);
    text_clear(output);
    if (outcome == OS_OUTPUT_OK)
        return;
    batch->output_is_lost = true;
    for (int i = 0; i < batch->brain_count; i++)
        brain_stop(batch->brains[i]);
    if (outcome == OS_OUTPUT_FAILED) {
        output_complaint("cannot write to standard output");
        batch->has_failed = true;
    }
}

static void print_slot(Batch *batch, Slot *slot) {
    Job *job = &slot->job;
    const Task *task = batch->task;
    if (batch->output_is_lost)
        return;
    clear_progress(batch);
    if (job->output.failed || job->product.failed) {
        error_set(&slot->error, "out of memory");
        slot->has_failed = true;
    }
    if (!slot->has_failed && task->collect)
        slot->has_failed = !task->collect(job, task->context, &slot->error);
    if (slot->has_failed) {
        text_clear(&job->output);
        output_failure(job, slot->error.text);
        batch->has_failed = true;
    }
    print_output(batch, &job->output);
    batch->is_cut_short |= job->is_cut_short;
    if (job->shortage && !batch->has_told_shortage) {
        output_complaint("%s", job->shortage);
        batch->has_told_shortage = true;
    }
}

static void finish(Batch *batch, Slot *slot) {
    os_monitor_lock(batch->printing);
    slot->is_done = true;
    for (Slot *first; (first = slot_of(batch, batch->printed))->is_done; batch->printed++) {
        print_slot(batch, first);
        first->is_done = false;
    }
    os_monitor_wake_all(batch->printing);
    os_monitor_unlock(batch->printing);
}

bool batch_flush(Job *job) {
    Batch *batch = job->batch;
    os_monitor_lock(batch->printing);
    if (job == &slot_of(batch, batch->printed)->job && !job->output.failed)
        print_output(batch, &job->output);
    os_monitor_unlock(batch->printing);
    return !is_stopping(batch);
}

bool batch_shows_progress(const Job *job) {
    return job->batch->shows_progress;
}

void batch_progress(Job *job, const char *line) {
    Batch *batch = job->batch;
    if (!batch->shows_progress)
        return;
    os_monitor_lock(batch->printing);
    if (job == &slot_of(batch, batch->printed)->job) {
        fprintf(stderr, "\r%.*s\033[K", PROGRESS_COLUMNS, line);
        batch->has_progress_line = true;
    }
    os_monitor_unlock(batch->printing);
}

// Waits until the ring has room, and tells whether it is even empty.
static bool wait_for_room(Batch *batch) {
    os_monitor_lock(batch->printing);
    while (batch->taken - batch->printed == batch->slot_count)
        os_monitor_wait(batch->printing);
    bool is_idle = batch->taken == batch->printed;
    os_monitor_unlock(batch->printing);
    return is_idle;
}

// Nothing can wake a thread that is blocked on its input. So it blocks only when no job is under
// way, and then lets Ctrl-C end the program; beside running jobs it polls.
static FeedStatus read_item(Batch *batch, Slot *slot) {
    for (;;) {
        bool is_idle = wait_for_room(batch);
        if (is_stopping(batch))
            return FEED_END;
        FeedStatus status = source_next(batch->source, false, &slot->job.item, &slot->error);
        if (status != FEED_WAIT)
            return status;
        if (is_idle)
            break;
        os_sleep_ms(1);
    }
    interrupt_release();
    if (interrupt_happened())
        return FEED_END;
    FeedStatus status = source_next(batch->source, true, &slot->job.item, &slot->error);
    if (batch->task->searches)
        interrupt_catch(batch->brains, batch->brain_count);
    return status;
}

// NULL when there is nothing more to do.
static Slot *take(Batch *batch) {
    os_monitor_lock(batch->reading);
    Slot *slot = slot_of(batch, batch->taken);
    FeedStatus status = read_item(batch, slot);
    if (status != FEED_END) {
        slot->has_failed = status == FEED_BAD;
        batch->taken++;
    }
    os_monitor_unlock(batch->reading);
    return status == FEED_END ? NULL : slot;
}

static void run_worker(void *argument) {
    Batch *batch = argument;
    Brain *brain = batch->brains[batch->started_workers++];
    for (Slot *slot; (slot = take(batch)) != NULL; finish(batch, slot)) {
        Job *job = &slot->job;
        job->request = batch->request;
        job->batch = batch;
        job->brain = brain;
        text_clear(&job->product);
        if (!slot->has_failed)
            slot->has_failed = !batch->task->work(job, &slot->error);
    }
}

static bool prepare(Batch *batch, Error *error) {
    int jobs = batch->request->jobs;
    batch->slot_count = jobs == 1 ? 1 : jobs * SLOTS_PER_WORKER;
    batch->slots = calloc((size_t)batch->slot_count, sizeof *batch->slots);
    batch->source = source_create(batch->request);
    batch->reading = os_monitor_create();
    batch->printing = os_monitor_create();
    if (!batch->slots || !batch->source || !batch->reading || !batch->printing)
        return FAIL(error, "out of memory");
    for (; batch->task->searches && batch->brain_count < jobs; batch->brain_count++) {
        batch->brains[batch->brain_count] = request_create_brain(batch->request, error);
        if (!batch->brains[batch->brain_count])
            return false;
    }
    return true;
}

static void release(Batch *batch) {
    for (int i = 0; i < batch->brain_count; i++)
        brain_destroy(batch->brains[i]);
    for (int i = 0; batch->slots && i < batch->slot_count; i++) {
        text_free(&batch->slots[i].job.output);
        text_free(&batch->slots[i].job.product);
    }
    free(batch->slots);
    source_destroy(batch->source);
    if (batch->reading)
        os_monitor_destroy(batch->reading);
    if (batch->printing)
        os_monitor_destroy(batch->printing);
}

// Workers that cannot be started cost only time.
static void run_workers(Batch *batch) {
    OsThread *threads[MAX_JOBS];
    int count = 0;
    if (batch->task->searches)
        interrupt_catch(batch->brains, batch->brain_count);
    while (count < batch->request->jobs - 1 &&
           (threads[count] = os_thread_start(run_worker, batch)) != NULL)
        count++;
    run_worker(batch);
    while (count > 0)
        os_thread_join(threads[--count]);
    interrupt_release();
}

static bool has_input_left(Batch *batch) {
    Slot *slot = batch->slots;
    FeedStatus status = source_next(batch->source, false, &slot->job.item, &slot->error);
    return status == FEED_OK || status == FEED_BAD;
}

int batch_run(const Request *request, const Task *task) {
    Batch batch = {.request = request, .task = task, .shows_progress = os_is_terminal(stderr)};
    Error error;
    bool is_done = prepare(&batch, &error);
    if (is_done)
        run_workers(&batch);
    if (is_done && interrupt_happened() && (batch.is_cut_short || has_input_left(&batch)))
        is_done = FAIL(&error, "interrupted, with work left undone");
    if (!is_done)
        output_complaint("%s", error.text);
    release(&batch);
    return is_done && !batch.has_failed ? EXIT_DONE : EXIT_FAILED;
}
