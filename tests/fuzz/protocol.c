#include "engine/base/scan.h"
#include "engine/protocol/dispatch.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

enum { HASH_BYTES = 1 << 16 };

static int answers; // to the line being obeyed

static void check_line(const char *line, size_t size, void *context) {
    (void)context;
    REQUIRE(size > 1 && line[size - 1] == '\n');
    for (size_t i = 0; i + 1 < size; i++)
        REQUIRE((unsigned char)line[i] >= ' ');
    answers += !scan_prefix(line, "MESSAGE ") && !scan_prefix(line, "DEBUG ") &&
               !scan_prefix(line, "INFO ");
}

// Whatever the input asks for, searches are small and answer at once.
static void keep_search_small(Watch watch, void *brain) {
    (void)watch;
    brain_configure(brain, &(BrainOptions){.hash_bytes = HASH_BYTES});
    brain_stop(brain);
}

static bool reload_nothing(void *context, Error *error) {
    (void)context, (void)error;
    return true;
}

// These would open whatever file the fuzzer names, or search without heeding a stop.
static bool is_out_of_bounds(const char *text) {
    bool is_info = scan_prefix(text, "info") != NULL;
    if (scan_prefix(text, "yxhash") || scan_prefix(text, "yxsetdatabase") ||
        scan_prefix(text, "bench") || scan_prefix(text, "tracesearch"))
        return true;
    for (; is_info && *text; text++)
        if (scan_prefix(text, "weights") || scan_prefix(text, "database"))
            return true;
    return false;
}

// The leak checker cannot see what the brain holds through mapped pages.
static Brain *shared_brain;

static void destroy_brain(void) {
    brain_destroy(shared_brain);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!shared_brain && (shared_brain = brain_create()) != NULL)
        atexit(destroy_brain);
    Brain *brain = shared_brain;
    REQUIRE(brain);
    ProtocolSession *session =
        session_create(brain, &(SessionHost){check_line, keep_search_small, reload_nothing, brain});
    REQUIRE(session);
    LineCutter cutter;
    line_cutter_init(&cutter);
    lines_feed(&cutter.splitter, (const char *)data, size);
    while (line_cutter_next(&cutter)) {
        if (is_out_of_bounds(cutter.line.text))
            continue;
        answers = 0;
        dispatch_line(session, &cutter.line);
        REQUIRE(answers <= 1);
    }
    session_destroy(session);
    return 0;
}
