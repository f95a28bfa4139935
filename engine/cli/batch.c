#include "engine/cli/batch.h"

#include "engine/base/parallel.h"
#include "engine/base/progress.h"
#include "engine/cli/interrupt.h"
#include "engine/cli/note_log.h"
#include "engine/cli/output.h"
#include "engine/os/clock.h"
#include "engine/os/console.h"
#include "engine/os/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

// How far the other workers may run ahead of a slow input.
enum { SLOTS_PER_WORKER = 32 };

typedef struct {
    Job job;
    bool is_done, has_failed;
    Error error;
} Slot;

typedef struct {
    const Invocation *call;
    const Task *task;
    JobHost host;
    Db *db;
    Brain *brains[MAX_JOBS];
    int brain_count;
    atomic_bool output_is_lost;

    OsMonitor *reading; // guards the source, so that waiting for input holds up no output
    Source *source;

    _Atomic(int64_t) taken; // changes under `reading`

    OsMonitor *printing; // guards the rest
    Slot *slots;         // a ring, for the jobs from `printed` up to `taken`
    int slot_count;
    int64_t printed;
    bool has_failed, is_cut_short, has_told_shortage;
    NoteLog notes;
    Progress progress;
} Batch;

static Slot *slot_of(const Batch *batch, int64_t sequence) {
    return &batch->slots[sequence % batch->slot_count];
}

// A task that collects has a file to write, whether or not anyone reads the output.
static bool is_in_vain(const Batch *batch) {
    return batch->output_is_lost && !batch->task->collect;
}

static bool is_stopping(const Batch *batch) {
    return is_in_vain(batch) || interrupt_happened();
}

static void print_output(Batch *batch, Text *output) {
    progress_clear(&batch->progress);
    OsOutput outcome =
        batch->output_is_lost ? OS_OUTPUT_OK : os_output_write(output->data, output->length);
    text_clear(output);
    if (outcome == OS_OUTPUT_OK)
        return;
    batch->output_is_lost = true;
    for (int i = 0; i < batch->brain_count && is_in_vain(batch); i++)
        brain_stop(batch->brains[i]);
    if (outcome == OS_OUTPUT_FAILED) {
        program_complain("cannot write to standard output");
        batch->has_failed = true;
    }
}

static void report_failure(Job *job, const char *cause) {
    if (job->request->json) {
        job_add_failure(job, cause);
        if (!job->output.failed)
            return;
    }
    Text *title = &job->output;
    text_clear(title);
    item_add_title(title, &job->item);
    program_complain("%s: %s", text_string(title), cause);
    text_clear(title);
}

static void print_slot(Batch *batch, Slot *slot) {
    Job *job = &slot->job;
    const Task *task = batch->task;
    if (is_in_vain(batch))
        return;
    progress_clear(&batch->progress);
    if (job->output.failed || job->product.failed) {
        error_set(&slot->error, "out of memory");
        slot->has_failed = true;
    }
    if (!slot->has_failed && task->collect)
        slot->has_failed = !task->collect(job, task->context, &slot->error);
    note_log_tell(&batch->notes, &job->item, &job->item.record.notes);
    note_log_tell(&batch->notes, &job->item, &job->notes);
    if (slot->has_failed) {
        report_failure(job, slot->error.text);
        batch->has_failed = true;
    }
    print_output(batch, &job->output);
    batch->is_cut_short |= job->is_cut_short;
    if (job->shortage && !batch->has_told_shortage) {
        program_complain("%s", job->shortage);
        batch->has_told_shortage = true;
    }
}

static void finish(Batch *batch, Slot *slot) {
    os_monitor_lock(batch->printing);
    slot->is_done = true;
    for (Slot *first; (first = slot_of(batch, batch->printed))->is_done; batch->printed++) {
        print_slot(batch, first);
        tree_free(&first->job.item.tree);
        first->is_done = false;
    }
    os_monitor_wake_all(batch->printing);
    os_monitor_unlock(batch->printing);
}

static bool is_next_to_print(const Batch *batch, const Job *job) {
    return job == &slot_of(batch, batch->printed)->job;
}

static bool flush(Job *job) {
    Batch *batch = job->host->state;
    os_monitor_lock(batch->printing);
    if (is_next_to_print(batch, job) && !job->output.failed)
        print_output(batch, &job->output);
    os_monitor_unlock(batch->printing);
    return !is_stopping(batch);
}

static void show_status(Job *job, const char *status) {
    Batch *batch = job->host->state;
    os_monitor_lock(batch->printing);
    if (is_next_to_print(batch, job))
        progress_draw(&batch->progress, status);
    os_monitor_unlock(batch->printing);
}

static void show_depth(Job *job, const BrainResult *result) {
    Text text = {0};
    output_effort(&text, result);
    output_line(&text, &result->lines[0], job_axes(job));
    show_status(job, text_string(&text));
    text_free(&text);
}

const Invocation *batch_call(const Job *job) {
    const Batch *batch = job->host->state;
    return batch->call;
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

static void run_worker(void *context, int index) {
    Batch *batch = context;
    for (Slot *slot; (slot = take(batch)) != NULL; finish(batch, slot)) {
        Job *job = &slot->job;
        job->request = &batch->call->request;
        job->db = batch->db;
        job->host = &batch->host;
        job->brain = batch->brains[index];
        text_clear(&job->product);
        job->notes.count = 0;
        job->shortage = NULL;
        if (!slot->has_failed)
            slot->has_failed = !batch->task->work(job, &slot->error);
    }
}

static bool create_brains(Batch *batch, Error *error) {
    const Request *request = &batch->call->request;
    BrainOptions options = request_brain_options(request);
    batch->brains[0] = request_create_brain(request, error);
    if (!batch->brains[0])
        return false;
    for (batch->brain_count = 1; batch->brain_count < batch->call->jobs; batch->brain_count++) {
        Brain *brain = brain_create_sharing(batch->brains[0]);
        if (!brain)
            return FAIL(error, "out of memory");
        brain_configure(brain, &options);
        batch->brains[batch->brain_count] = brain;
    }
    return true;
}

static bool prepare(Batch *batch, Error *error) {
    int jobs = batch->call->jobs;
    batch->slot_count = jobs == 1 ? 1 : jobs * SLOTS_PER_WORKER;
    batch->slots = calloc((size_t)batch->slot_count, sizeof *batch->slots);
    batch->source = source_create(batch->call);
    batch->reading = os_monitor_create();
    batch->printing = os_monitor_create();
    if (!batch->slots || !batch->source || !batch->reading || !batch->printing)
        return FAIL(error, "out of memory");
    return (!batch->task->searches || create_brains(batch, error)) &&
           command_open_db(batch->call, &batch->db, error);
}

static void release(Batch *batch) {
    db_close(batch->db);
    for (int i = 0; i < batch->brain_count; i++)
        brain_destroy(batch->brains[i]);
    for (int i = 0; batch->slots && i < batch->slot_count; i++) {
        text_free(&batch->slots[i].job.output);
        text_free(&batch->slots[i].job.product);
        tree_free(&batch->slots[i].job.item.tree);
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
    if (batch->task->searches)
        interrupt_catch(batch->brains, batch->brain_count);
    parallel_for(batch->call->jobs, run_worker, batch);
    interrupt_release();
}

static bool has_input_left(Batch *batch) {
    Slot *slot = batch->slots;
    FeedStatus status = source_next(batch->source, false, &slot->job.item, &slot->error);
    return status == FEED_OK || status == FEED_BAD;
}

int batch_run(const Invocation *call, const Task *task) {
    Batch batch = {.call = call, .task = task, .progress = progress_start(stderr)};
    batch.host =
        (JobHost){flush, show_status, batch.progress.on_terminal ? show_depth : NULL, &batch};
    Error error;
    bool is_done = prepare(&batch, &error);
    if (is_done)
        run_workers(&batch);
    if (is_done && interrupt_happened() && (batch.is_cut_short || has_input_left(&batch)))
        is_done = FAIL(&error, "interrupted, with work left undone");
    note_log_finish(&batch.notes);
    if (!is_done)
        program_complain("%s", error.text);
    release(&batch);
    return is_done && !batch.has_failed ? EXIT_DONE : EXIT_FAILED;
}

int batch_main(const JobKind *kind, void *own, JobWork *add_words, const CommandHelp *help,
               int argc, char **argv) {
    Invocation call = {.request = request_create(own)};
    kind->declare(&call.options, &call.request);
    command_declare_batch(&call);
    if (!command_parse(&call, help, argc, argv))
        return call.status;
    return batch_run(&call, &(Task){.searches = kind->searches,
                                    .work = call.request.json ? kind->answer : add_words});
}
