#include "tournaments/referee/link.h"

#include "engine/base/scan.h"
#include "engine/os/clock.h"
#include "tournaments/referee/command.h"

#include <string.h>

enum {
    INSPECTION_US = 20000, // between looks at the memory, the stop flag and the process itself
    STALL_US = 250000,     // a wait that ends this late shows that we were not running ourselves
    REST_US = 50000,       // the longest wait for an engine to wind down after its last output
    EXIT_US = 1000000,
    TRANSCRIBED_BYTES = 128 << 10, // of the answer to one request
    SIGNAL_STATUS = 128,
    LAST_SIGNAL = 64,
};

bool link_start(Link *link, Error *error) {
    EngineCommand command;
    *link = (Link){.spec = link->spec, .transcript = link->transcript, .stop = link->stop};
    link->output = (LineSplitter){.text = link->output_line, .limit = LINK_LINE_SIZE - 1};
    link->errors = (LineSplitter){.text = link->error_line, .limit = LINK_LINE_SIZE - 1};
    if (engine_command_parse(&command, link->spec->command, error))
        link->process = process_start(command.words, command.folder, error);
    link->inspected_us = os_now_us();
    return link->process != NULL;
}

void link_kill(Link *link) {
    process_destroy(link->process);
    link->process = NULL;
}

bool link_quit(Link *link) {
    if (!link->process)
        return true;
    link_ask(link, "END\n", EXIT_US / 1000);
    process_close_input(link->process);
    // An engine with last words to say must not block on a full pipe.
    for (const char *line; link_read(link, &line) == LINK_LINE;) {
    }
    bool has_exited = process_wait(link->process, link->asked_us + EXIT_US, NULL);
    link_kill(link);
    return has_exited;
}

static bool is_stopped(const Link *link) {
    return link->stop && atomic_load(link->stop);
}

void link_send(Link *link, const char *lines) {
    transcript_add(link->transcript, link->spec->name, "<-", lines);
    // Only an engine that has long stopped reading can fill the pipe.
    process_write(link->process, lines, strlen(lines), os_now_us() + EXIT_US);
}

void link_ask(Link *link, const char *lines, int64_t limit_ms) {
    // Some engines print their move first and leave their search after, and drop a request that
    // comes in between.
    process_await_rest(link->process, link->heard_us + REST_US);
    link->received = 0;
    link->last_error_line[0] = '\0';
    link->limit_us = 1000 * limit_ms;
    // The write can wake the engine on our own processor, so the clock starts before it.
    link->asked_us = os_now_us();
    link_send(link, lines);
}

int64_t link_elapsed_us(const Link *link) {
    return os_now_us() - link->asked_us;
}

bool link_is_over_memory(Link *link) {
    link->inspected_us = os_now_us();
    if (link->spec->memory_bytes == 0 || !link->process)
        return false;
    uint64_t bytes = process_peak_bytes(link->process);
    if (bytes > link->peak_bytes)
        link->peak_bytes = bytes;
    // Some engines give all that they are offered to their hash table. A user who set no limit
    // does not want games decided by the little that comes on top.
    uint64_t limit = (uint64_t)link->spec->memory_bytes;
    return link->peak_bytes > limit + (link->spec->is_memory_strict ? 0 : limit / 10);
}

// The next line that is not blank; NULL if the bytes run out.
static const char *cut_line(LineSplitter *lines) {
    while (lines_next(lines)) {
        const char *line = lines_tidy(lines);
        if (*line)
            return line;
    }
    return NULL;
}

// Of a flood, only the start is kept.
static void transcribe(Link *link, const char *mark, const char *line) {
    if (link->received > TRANSCRIBED_BYTES)
        return;
    transcript_add(link->transcript, link->spec->name, mark, line);
    const char *message = scan_prefix(line, "MESSAGE ");
    if (message)
        transcript_add_message(link->transcript, link->spec->name, message);
}

static void take_errors(Link *link, size_t length) {
    lines_feed(&link->errors, link->bytes, length);
    for (const char *line; (line = cut_line(&link->errors));) {
        transcribe(link, "!!", line);
        utf8_copy(link->last_error_line, sizeof link->last_error_line, line);
    }
}

// Waits a short while for more bytes. LINK_LINE means that nothing stands against going on.
static LinkEvent receive(Link *link) {
    int64_t now = os_now_us();
    if (is_stopped(link))
        return LINK_STOPPED;
    if (now - link->inspected_us >= INSPECTION_US && link_is_over_memory(link))
        return LINK_OVER_MEMORY;
    if (link->received > (size_t)LINK_FLOOD_MB << 20)
        return LINK_FLOODED;
    int64_t left_us = link->asked_us + link->limit_us - now;
    if (left_us < 0)
        return LINK_LATE;
    int64_t wake_us = now + (left_us < INSPECTION_US ? left_us : INSPECTION_US);
    size_t length = sizeof link->bytes;
    ProcessRead read = process_read(link->process, link->bytes, &length, wake_us);
    // Time in which the machine stood still, or this program was suspended, is not the engine's.
    int64_t overslept_us = os_now_us() - wake_us;
    if (overslept_us > STALL_US)
        link->asked_us += overslept_us;
    // An engine can die and leave its output open in a child.
    if (read == PROCESS_SILENT && process_wait(link->process, 0, NULL)) {
        length = sizeof link->bytes;
        read = process_read(link->process, link->bytes, &length, 0);
        read = read == PROCESS_SILENT ? PROCESS_CLOSED : read;
    }
    if (link->received <= TRANSCRIBED_BYTES && link->received + length > TRANSCRIBED_BYTES)
        transcript_add(link->transcript, link->spec->name, "->", "(further output left out)");
    link->received += length;
    link->heard_us = length > 0 ? wake_us + overslept_us : link->heard_us;
    lines_feed(&link->output, link->bytes, read == PROCESS_OUTPUT ? length : 0);
    if (read == PROCESS_ERRORS)
        take_errors(link, length);
    return read == PROCESS_CLOSED ? LINK_CLOSED : LINK_LINE;
}

LinkEvent link_read(Link *link, const char **line) {
    while (!(*line = cut_line(&link->output))) {
        LinkEvent event = receive(link);
        if (event != LINK_LINE)
            return event;
    }
    transcribe(link, "->", *line);
    return LINK_LINE;
}

static void explain_end(Link *link, const char *awaited, Error *error) {
    int status;
    if (!process_wait(link->process, os_now_us() + EXIT_US, &status))
        error_set(error, "closed its output");
    else if (status > SIGNAL_STATUS && status <= SIGNAL_STATUS + LAST_SIGNAL)
        error_set(error, "was killed by signal %d", status - SIGNAL_STATUS);
    else if (status < 0) // a Windows exception code
        error_set(error, "exited with status 0x%08x", (unsigned)status);
    else
        error_set(error, "exited with status %d", status);
    error_set(error, "%s before its %s%s%s", error->text, awaited,
              *link->last_error_line ? ", saying: " : "", link->last_error_line);
}

void link_explain(Link *link, LinkEvent event, const char *awaited, Error *error) {
    const double megabyte = 1 << 20;
    if (event == LINK_CLOSED)
        explain_end(link, awaited, error);
    else if (event == LINK_OVER_MEMORY)
        error_set(error, "used %.1f MB of memory, with a limit of %.1f MB",
                  (double)link->peak_bytes / megabyte, (double)link->spec->memory_bytes / megabyte);
    else if (event == LINK_FLOODED)
        error_set(error, "wrote %d MB of output and no %s", LINK_FLOOD_MB, awaited);
    else if (event == LINK_LATE)
        error_set(error, "sent no %s within %lld ms%s", awaited, (long long)(link->limit_us / 1000),
                  link->output.length > 0 ? ", and left a line without its end" : "");
    else
        error_set(error, "was interrupted");
}
