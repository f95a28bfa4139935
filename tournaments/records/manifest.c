#include "tournaments/records/manifest.h"

#include "engine/formats/decode.h"
#include "engine/os/file.h"
#include "tournaments/records/folder.h"

#include <float.h>
#include <stdlib.h>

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
    return json_parse(value, &object) && json_number(json_member(&object, "elo0"), &sprt->elo0) &&
           json_number(json_member(&object, "elo1"), &sprt->elo1) &&
           json_number(json_member(&object, "alpha"), &sprt->alpha) &&
           json_number(json_member(&object, "beta"), &sprt->beta) && sprt_is_valid(sprt);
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

bool manifest_check_options(const Manifest *manifest, const char *options, Error *error) {
    JsonObject stored;
    JsonObject given;
    if (!json_parse(text_string(&manifest->options), &stored) || !json_parse(options, &given))
        return FAIL(error, "it is a merged report");
    for (int i = 0; i < stored.count; i++) {
        char key[RECORD_TEXT_SIZE] = "";
        if (!json_string(stored.keys[i], key, sizeof key) ||
            !json_same(stored.values[i], json_member(&given, key)))
            return FAIL(error, "its -%s differs (see %s)", key, MANIFEST_FILE);
    }
    return true;
}
