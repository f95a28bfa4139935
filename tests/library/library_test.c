#include "engine/base/parallel.h"
#include "engine/library/fivefold.h"
#include "engine/os/clock.h"
#include "engine/version.h"
#include "tests/cli/records.h"

#include <stdatomic.h>

#define ANALYZE "{\"command\":\"analyze\",\"position\":\"h8i9\",\"rule\":\"renju\","

static void destroy(void *engine) {
    fivefold_destroy(engine);
}

static Fivefold *create(void) {
    Fivefold *engine = fivefold_create();
    CHECK(engine);
    test_defer(destroy, engine);
    return engine;
}

static const char *keep(char *reply) {
    CHECK(reply);
    const char *copy = records_untimed(reply);
    fivefold_free(reply);
    return copy;
}

TEST(the_library_answers_as_the_server_does) {
    static const char request[] = ANALYZE "\"id\":\"a\",\"nodes\":900,\n\"multipv\":2}";
    const char *served = records_of(
        RUN_WITH_INPUT(ANALYZE "\"id\":\"a\",\"nodes\":900,\"multipv\":2}", "fivefold", "serve"));
    CHECK_TEXT(run_format("%s\n", keep(fivefold_request(create(), request))),
               records_untimed(served));
    CHECK_TEXT(fivefold_version(), FIVEFOLD_VERSION);
}

TEST(the_library_validates_its_input) {
    Fivefold *engine = create();
    CHECK_CONTAINS(keep(fivefold_request(engine, NULL)), "\"error\":\"the request is not one JSON");
    CHECK_CONTAINS(
        keep(fivefold_request(engine, "{\"id\":4,\"command\":\"show\",\"position\":\"z99\"}")),
        "{\"id\":4,\"done\":true,\"error\":");
    CHECK_CONTAINS(keep(fivefold_request(engine, "{\"command\":\"cancel\",\"target\":1}")),
                   "fivefold_stop");
    CHECK_CONTAINS(keep(fivefold_request(NULL, ANALYZE "\"depth\":1}")), "the engine is NULL");
    fivefold_stop(NULL);
    fivefold_free(NULL);
    fivefold_destroy(NULL);
}

typedef struct {
    Fivefold *engine;
    atomic_int heard;
    char *replies[4];
} Trial;

static void hear(const char *reply, void *context) {
    Trial *trial = context;
    trial->heard += strstr(reply, "\"done\":false") != NULL;
}

TEST(a_listener_hears_the_earlier_replies) {
    Trial trial = {0};
    const char *request = "{\"command\":\"review\",\"position\":\"h8i9j10\",\"nodes\":99}";
    CHECK_TEXT(records_column(keep(fivefold_request_each(create(), request, hear, &trial)), "ply"),
               "3");
    CHECK_EQ(trial.heard, 2);
}

static void search_or_stop(void *context, int index) {
    Trial *trial = context;
    if (index == 1) {
        trial->replies[0] = fivefold_request_each(
            trial->engine, ANALYZE "\"infinite\":true,\"progress\":true}", hear, trial);
        return;
    }
    while (trial->heard == 0)
        os_sleep_ms(1);
    fivefold_stop(trial->engine);
}

TEST(a_stop_ends_the_request_under_way_and_no_other) {
    Trial trial = {.engine = create()};
    parallel_for(2, search_or_stop, &trial);
    const char *reply = keep(trial.replies[0]);
    CHECK_CONTAINS(reply, "\"cancelled\":true");
    CHECK_CONTAINS(reply, "\"pv\":[\"");
    fivefold_stop(trial.engine);
    CHECK_TEXT(
        records_column(keep(fivefold_request(trial.engine, ANALYZE "\"depth\":5}")), "depth"), "5");
}

// Two share an engine, and two have their own.
static void search_beside_others(void *context, int index) {
    Trial *trial = context;
    Fivefold *own = index < 2 ? NULL : fivefold_create();
    trial->replies[index] = fivefold_request(own ? own : trial->engine, ANALYZE "\"nodes\":3000}");
    fivefold_destroy(own);
}

TEST(engines_and_threads_work_side_by_side) {
    Trial trial = {.engine = create()};
    parallel_for(4, search_beside_others, &trial);
    const char *first = keep(trial.replies[0]);
    CHECK_CONTAINS(first, "\"pv\":[\"");
    for (int i = 1; i < 4; i++)
        CHECK_TEXT(keep(trial.replies[i]), first);
}
