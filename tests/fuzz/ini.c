#include "engine/protocol/ini.h"
#include "engine/protocol/clock.h"
#include "tests/fuzz/fuzz.h"

static bool set(const char *key, const char *value, void *context, Error *error) {
    return settings_set(context, key, value, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    InfoSettings settings;
    settings_init(&settings);
    Error error = {""};
    REQUIRE(ini_read(data, size, set, &settings, &error) || error.text[0]);
    BrainOptions options = settings_brain_options(&settings);
    BrainLimits limits = clock_limits(&(MatchClock){0}, &settings, 1);
    REQUIRE(options.threads >= 0 && options.threads <= BRAIN_MAX_THREADS);
    REQUIRE(limits.turn_ms >= 0 && limits.left_ms >= 0 && limits.depth >= 0);
    return 0;
}
