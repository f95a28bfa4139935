#include "tournaments/records/manifest.h"

#include "engine/formats/decode.h"
#include "engine/os/file.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MANIFEST_BYTES = 16 << 20 };

Manifest *manifest_create(void) {
    Manifest *manifest = calloc(1, sizeof *manifest);
    if (manifest)
        manifest->heading = (RunHeading){0, RULE_FREESTYLE, DEFAULT_SIDE, DEFAULT_SIDE};
    return manifest;
}

void manifest_destroy(Manifest *manifest) {
    if (manifest)
        text_free(&manifest->options);
    free(manifest);
}

bool manifest_exists(const char *folder) {
    return folder_has(folder, MANIFEST_FILE);
}

static bool read_sprt(const char *value, Sprt *sprt) {
    JsonObject object;
    char model[16] = "logistic";
    if (!json_parse(value, &object) ||
        (json_member(&object, "model") &&
         !json_string(json_member(&object, "model"), model, sizeof model)))
        return false;
    return sprt_model_parse(model, &sprt->model) &&
           json_number(json_member(&object, "elo0"), &sprt->elo0) &&
           json_number(json_member(&object, "elo1"), &sprt->elo1) &&
           json_number(json_member(&object, "alpha"), &sprt->alpha) &&
           json_number(json_member(&object, "beta"), &sprt->beta) && sprt_is_valid(sprt);
}

static bool read_stage(const JsonObject *object, int64_t engines, Stage *stage) {
    stage->engines = engines;
    return json_integer(json_member(object, "games"), 1, MAX_GAMES, &stage->games) &&
           json_integer(json_member(object, "rounds"), 1, MAX_GAMES / stage->games, &stage->rounds);
}

static bool read_stages(const char *stages, Manifest *manifest) {
    manifest->stage_count = 0;
    for (const char *stage = json_first(stages); stage; stage = json_next(stage)) {
        JsonObject object;
        int64_t engines;
        if (manifest->stage_count == MAX_STAGES || !json_parse(stage, &object) ||
            !json_integer(json_member(&object, "engines"), 2, manifest->engine_count, &engines) ||
            !read_stage(&object, engines, &manifest->stages[manifest->stage_count++]))
            return false;
    }
    return true;
}

static void write_stages(Json *json, const Manifest *manifest) {
    fields_break_line(json, 0);
    json_begin_array(json, "earlier_stages");
    for (int i = 0; i < manifest->stage_count; i++) {
        json_begin_object(json, NULL);
        json_add_integer(json, "engines", manifest->stages[i].engines);
        json_add_integer(json, "games", manifest->stages[i].games);
        json_add_integer(json, "rounds", manifest->stages[i].rounds);
        json_end(json);
    }
    json_end(json);
}

static bool parse(const char *text, Manifest *manifest, Error *error) {
    JsonObject object;
    if (!fields_read_heading(text, &object, &manifest->heading, error) ||
        !fields_read_id(&object, "seed", &manifest->seed, error) ||
        !fields_read_id(&object, "schedule", &manifest->schedule, error) ||
        !fields_read_integer(&object, "schedule_games", 0, INT64_MAX / MAX_GAMES * MAX_ENGINES,
                             &manifest->schedule_games, error))
        return false;
    const char *sprt = json_member(&object, "sprt");
    manifest->has_sprt = sprt != NULL;
    if (sprt && !read_sprt(sprt, &manifest->sprt))
        return fields_refuse("sprt", error);
    manifest->engine_count = 0;
    for (const char *name = json_first(json_member(&object, "names")); name; name = json_next(name))
        if (manifest->engine_count == MAX_ENGINES ||
            !json_string(name, manifest->names[manifest->engine_count++], RECORD_TEXT_SIZE))
            return fields_refuse("names", error);
    if (!read_stages(json_member(&object, "earlier_stages"), manifest))
        return fields_refuse("earlier_stages", error);
    if (!fields_read_warnings(&object, &manifest->warnings, error))
        return false;
    const char *options = json_member(&object, "options");
    const char *end = json_parse(options, &object);
    text_clear(&manifest->options);
    if (end)
        text_add_bytes(&manifest->options, options, (size_t)(end - options));
    return !manifest->options.failed || FAIL(error, "out of memory");
}

bool manifest_read(const char *folder, Manifest *manifest, Error *error) {
    char path[OS_PATH_SIZE];
    size_t size;
    char *bytes = folder_path(path, folder, MANIFEST_FILE, error)
                      ? os_file_read(path, MAX_MANIFEST_BYTES, &size, error)
                      : NULL;
    if (!bytes)
        return false;
    Text text = {0};
    bool read = decode_text(bytes, size, &text, error) && parse(text.data, manifest, error);
    text_free(&text);
    free(bytes);
    return read || FAIL(error, "%s: %s", path, error->text);
}

void manifest_write_sprt(Json *json, const Sprt *sprt) {
    fields_write_real(json, "elo0", sprt->elo0, DBL_DIG);
    fields_write_real(json, "elo1", sprt->elo1, DBL_DIG);
    fields_write_real(json, "alpha", sprt->alpha, DBL_DIG);
    fields_write_real(json, "beta", sprt->beta, DBL_DIG);
    json_add_string(json, "model", sprt_model_name(sprt->model));
}

bool manifest_write(const char *folder, const Manifest *manifest, Error *error) {
    Text text = {0};
    Json json = {.text = &text};
    fields_write_heading(&json, &manifest->heading);
    fields_write_id(&json, "seed", manifest->seed);
    fields_write_id(&json, "schedule", manifest->schedule);
    json_add_integer(&json, "schedule_games", manifest->schedule_games);
    fields_break_line(&json, 0);
    json_begin_array(&json, "names");
    for (int i = 0; i < manifest->engine_count; i++)
        json_add_string(&json, NULL, manifest->names[i]);
    json_end(&json);
    if (manifest->has_sprt) {
        json_begin_object(&json, "sprt");
        manifest_write_sprt(&json, &manifest->sprt);
        json_end(&json);
    }
    if (manifest->stage_count > 0)
        write_stages(&json, manifest);
    if (manifest->warnings.count > 0)
        fields_write_warnings(&json, &manifest->warnings);
    if (manifest->options.length > 0) {
        fields_break_line(&json, 0);
        json_add_raw(&json, "options", manifest->options.data, manifest->options.length);
    }
    json_end(&json);
    text_add_char(&text, '\n');
    bool written = folder_save(folder, MANIFEST_FILE, &text, error);
    text_free(&text);
    return written;
}

static bool check_engines(const char *stored, const char *given, Error *error) {
    int number = 1;
    given = json_first(given);
    for (stored = json_first(stored); stored;
         stored = json_next(stored), given = json_next(given), number++)
        if (!json_same(stored, given))
            return FAIL(error,
                        "its -engine differs: engine %d is %s (see %s; further engines go last)",
                        number, given ? "another" : "missing", MANIFEST_FILE);
    return true;
}

static bool check_option(const char *quoted_key, const JsonObject *stored, const JsonObject *given,
                         Error *error) {
    char key[RECORD_TEXT_SIZE] = "";
    json_string(quoted_key, key, sizeof key);
    const char *old = json_member(stored, key);
    const char *new = json_member(given, key);
    if (strcmp(key, "engine") == 0)
        return check_engines(old, new, error);
    int64_t was, is;
    bool may_grow =
        strcmp(key, "games") == 0 || strcmp(key, "rounds") == 0 || strcmp(key, "iterations") == 0;
    if (may_grow && json_integer(old, 0, INT64_MAX, &was) && json_integer(new, 0, INT64_MAX, &is))
        return is >= was ||
               FAIL(error, "its -%s differs: %lld can only be raised", key, (long long)was);
    return json_same(old, new) || FAIL(error, "its -%s differs (see %s)", key, MANIFEST_FILE);
}

bool manifest_extend(Manifest *manifest, const Text *options, Error *error) {
    JsonObject stored;
    JsonObject given;
    if (!json_parse(text_string(&manifest->options), &stored) ||
        !json_parse(text_string(options), &given))
        return FAIL(error, "it is a merged report");
    if (!json_member(&stored, "param") != !json_member(&given, "param"))
        return FAIL(error, json_member(&stored, "param") ? "it is a tuning run" : "it is a match");
    for (int i = 0; i < stored.count + given.count; i++)
        if (!check_option(i < stored.count ? stored.keys[i] : given.keys[i - stored.count], &stored,
                          &given, error))
            return false;
    int64_t engines = 0;
    for (const char *at = json_first(json_member(&stored, "engine")); at; at = json_next(at))
        engines++;
    if (engines != manifest->engine_count)
        return FAIL(error, "%s does not name every engine", MANIFEST_FILE);
    Stage stage;
    if (engines > 1 && !json_same(manifest->options.data, options->data) &&
        read_stage(&stored, engines, &stage)) {
        if (manifest->stage_count == MAX_STAGES)
            return FAIL(error, "it has been extended %d times, which is the limit", MAX_STAGES);
        manifest->stages[manifest->stage_count++] = stage;
    }
    text_clear(&manifest->options);
    text_add(&manifest->options, options->data);
    return !manifest->options.failed || FAIL(error, "out of memory");
}
