#include "engine/protocol/input.h"

#include "engine/base/scan.h"
#include "engine/os/clock.h"
#include "engine/os/console.h"
#include "engine/os/thread.h"

#include <stdlib.h>
#include <string.h>

enum {
    QUEUE_BYTES = 1 << 20,
    CHUNK_BYTES = 4096,
    // Lines with less silence than this between them "arrive together", even if a script writes
    // them one by one.
    PAUSE_US = 10000,
};

// In the queue, each line's text follows one of these.
typedef struct {
    int64_t arrival_us;
    uint32_t length;
    int passed_limit;
} QueueHeader;

struct InputQueue {
    Brain *brain;
    OsMonitor *monitor;
    OsThread *reader;

    // The reader's own.
    LineCutter cutter;
    char chunk[CHUNK_BYTES];
    uint64_t before_pause; // how many lines came before the latest pause

    // Under the monitor.
    uint64_t added, taken; // lines so far
    uint64_t stop_through; // a search asked for by one of this many first lines is to stop
    bool ended, full;
    bool is_dismissed; // END came by itself, so nobody awaits an answer
    Watch watch;
    size_t head, used;
    char queue[QUEUE_BYTES];
};

// How many of `size` bytes at `start` come before the queue wraps round.
static size_t before_wrap(size_t start, size_t size) {
    return size < QUEUE_BYTES - start ? size : QUEUE_BYTES - start;
}

static void queue_put(InputQueue *input, const void *data, size_t size) {
    size_t tail = (input->head + input->used) % QUEUE_BYTES;
    size_t first = before_wrap(tail, size);
    memcpy(input->queue + tail, data, first);
    memcpy(input->queue, (const char *)data + first, size - first);
    input->used += size;
}

static void queue_get(InputQueue *input, void *data, size_t size) {
    size_t first = before_wrap(input->head, size);
    memcpy(data, input->queue + input->head, first);
    memcpy((char *)data + first, input->queue, size - first);
    input->used -= size;
    // Starting over keeps all but the first page untouched in an ordinary game.
    input->head = input->used > 0 ? (input->head + size) % QUEUE_BYTES : 0;
}

static bool has_room(const InputQueue *input) {
    return input->used + sizeof(QueueHeader) + QUOTING_LINE_LIMIT <= QUEUE_BYTES;
}

static bool wants_stop(const InputQueue *input) {
    bool asked = input->taken <= input->stop_through;
    bool deaf = input->ended || input->full; // no later line could stop it
    return (input->watch >= WATCH_LIMITED && asked) || (input->watch >= WATCH_UNLIMITED && deaf) ||
           (input->watch >= WATCH_PONDERING && input->used > 0);
}

static void announce(InputQueue *input) {
    if (wants_stop(input))
        brain_stop(input->brain);
    os_monitor_wake_all(input->monitor);
}

// What follows `word` at the start of `text`, or NULL.
static const char *after_word(const char *text, const char *word) {
    const char *rest = scan_prefix(text, word);
    return rest && (!*rest || scan_is_space(*rest)) ? scan_skip_space(rest) : NULL;
}

static bool is_move_now(const char *text) {
    const char *key = after_word(text, "info");
    const char *value = key ? after_word(key, "timeout_turn") : NULL;
    int64_t ms = 0;
    return value && scan_int64(value, -INT64_MAX, 0, &ms);
}

static void add_line(InputQueue *input, const InputLine *line) {
    bool is_end = after_word(line->text, "end") != NULL;
    if (after_word(line->text, "yxstop"))
        input->stop_through = input->added;
    else if ((is_end || is_move_now(line->text)) && input->stop_through < input->before_pause)
        input->stop_through = input->before_pause;
    if (is_end) {
        input->ended = true;
        input->is_dismissed = input->added == input->before_pause;
        return;
    }
    QueueHeader header = {line->arrival_us, (uint32_t)strlen(line->text), line->passed_limit};
    queue_put(input, &header, sizeof header);
    queue_put(input, line->text, header.length);
    input->added++;
    input->full = !has_room(input);
}

// False at the end of input.
static bool read_chunk(InputQueue *input) {
    bool was_ready = os_input_ready();
    int64_t start_us = os_now_us();
    size_t size = os_input_read(input->chunk, sizeof input->chunk);
    lines_feed(&input->cutter.splitter, size > 0 ? input->chunk : "\n", size > 0 ? size : 1);
    input->cutter.line.arrival_us = os_now_us();
    if (!was_ready && input->cutter.line.arrival_us - start_us >= PAUSE_US)
        input->before_pause = input->added;
    return size > 0;
}

// Queues at most one line, and reads at most once. The queue must have room. False at the end.
static bool advance(InputQueue *input) {
    bool is_open = input->cutter.splitter.fed_size > 0 || read_chunk(input);
    bool has_line = line_cutter_next(&input->cutter);

    os_monitor_lock(input->monitor);
    if (has_line)
        add_line(input, &input->cutter.line);
    input->ended |= !is_open;
    announce(input);
    while (input->reader && input->full && !input->ended)
        os_monitor_wait(input->monitor);
    is_open = !input->ended;
    os_monitor_unlock(input->monitor);
    return is_open;
}

static void run_reader(void *argument) {
    while (advance(argument)) {
    }
}

// Without a reader: takes in what has arrived.
static void catch_up(InputQueue *input) {
    while (!input->ended && !input->full &&
           (input->cutter.splitter.fed_size > 0 || os_input_ready()))
        advance(input);
}

InputQueue *input_open(Brain *brain) {
    InputQueue *input = calloc(1, sizeof *input);
    OsMonitor *monitor = os_monitor_create();
    if (!input || !monitor) {
        free(input);
        os_monitor_destroy(monitor);
        return NULL;
    }
    line_cutter_init(&input->cutter);
    input->brain = brain;
    input->monitor = monitor;
    os_monitor_lock(monitor);
    input->reader = os_thread_start(run_reader, input);
    os_monitor_unlock(monitor);
    return input;
}

void input_close(InputQueue *input) {
    os_monitor_lock(input->monitor);
    bool is_reading = input->reader && !input->ended;
    os_monitor_unlock(input->monitor);
    if (is_reading)
        return; // nothing portable interrupts a read, so the reader goes with the process
    if (input->reader)
        os_thread_join(input->reader);
    os_monitor_destroy(input->monitor);
    free(input);
}

bool input_has_reader(const InputQueue *input) {
    return input->reader != NULL;
}

bool input_next(InputQueue *input, InputLine *line) {
    while (!input->reader && input->used == 0 && !input->ended)
        advance(input);
    os_monitor_lock(input->monitor);
    while (input->used == 0 && !input->ended)
        os_monitor_wait(input->monitor);
    bool has_line = input->used > 0;
    if (has_line) {
        QueueHeader header;
        queue_get(input, &header, sizeof header);
        queue_get(input, line->text, header.length);
        line->text[header.length] = '\0';
        line->passed_limit = header.passed_limit;
        line->arrival_us = header.arrival_us;
        input->taken++;
        input->full = !has_room(input);
        os_monitor_wake_all(input->monitor);
    }
    os_monitor_unlock(input->monitor);
    return has_line;
}

bool input_is_idle(InputQueue *input) {
    os_monitor_lock(input->monitor);
    bool is_idle = input->used == 0 && !input->ended;
    os_monitor_unlock(input->monitor);
    return is_idle;
}

bool input_is_dismissed(InputQueue *input) {
    os_monitor_lock(input->monitor);
    bool is_dismissed = input->is_dismissed;
    os_monitor_unlock(input->monitor);
    return is_dismissed;
}

void input_watch(InputQueue *input, Watch watch) {
    if (!input->reader)
        catch_up(input);
    os_monitor_lock(input->monitor);
    input->watch = watch;
    if (wants_stop(input))
        brain_stop(input->brain);
    else
        brain_resume(input->brain);
    os_monitor_unlock(input->monitor);
}
