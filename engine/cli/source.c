#include "engine/cli/source.h"

#include "engine/cli/piped.h"
#include "engine/cli/walk.h"

#include <stdlib.h>
#include <string.h>

// The sources nest: an argument opens standard input or a folder, and those open files.
struct Source {
    const Invocation *call;
    int next_argument;
    bool reads_input;
    PipedInput input;
    Walk walk;
    size_t folder_length;      // of the path of the folder being walked
    const char *barren_folder; // that folder, until it yields something
    ItemReader items;
};

// The steps below return this when they have only moved on, and have nothing to hand out yet.
static const FeedStatus MOVED_ON = FEED_END;

Source *source_create(const Invocation *call) {
    Source *source = calloc(1, sizeof *source);
    if (source)
        source->call = call;
    return source;
}

void source_destroy(Source *source) {
    if (!source)
        return;
    items_close(&source->items);
    walk_free(&source->walk);
    piped_free(&source->input);
    free(source);
}

static FeedStatus open_file(Source *source, const char *path, Item *item, Error *error) {
    return items_open_file(&source->items, path, &source->call->request, item, error) ? MOVED_ON
                                                                                      : FEED_BAD;
}

static FeedStatus step_folder(Source *source, Item *item, Error *error) {
    char path[OS_PATH_SIZE];
    FeedStatus status = walk_next(&source->walk, path, error);
    const char *barren_folder = source->barren_folder;
    source->barren_folder = NULL;
    if (status == FEED_OK)
        return open_file(source, path, item, error);
    if (status == FEED_END && !barren_folder)
        return MOVED_ON;
    if (status == FEED_END)
        error_set(error,
                  "the folder holds no .psq, .sgf, .lib, .rif, .rec, .sav, .pos or .games file");
    items_name(item, status == FEED_END ? barren_folder : path, true);
    return FEED_BAD;
}

static FeedStatus step_input(Source *source, bool may_wait, Item *item, Error *error) {
    FeedStatus status =
        piped_next(&source->input, source->call, may_wait, &source->items, item, error);
    source->reads_input = status != FEED_END;
    return status == FEED_OK ? MOVED_ON : status;
}

// Tells which message will help when an argument is neither a file nor a position.
static bool looks_like_path(const char *text) {
    const char *ending = strrchr(text, '.');
    if (strchr(text, '\\') || (ending && scan_is_letter(ending[1]) && scan_is_letter(ending[2])))
        return true;
    size_t first_row = strspn(text, "0123456789xoXO#");
    return strchr(text, '/') && !strchr(text, ' ') && (first_row == 0 || text[first_row] != '/');
}

static FeedStatus read_argument(Source *source, const char *argument, Item *item, Error *error) {
    if (items_open_position(&source->items, argument, &source->call->request, item, error))
        return MOVED_ON;
    item->is_file = looks_like_path(argument);
    if (item->is_file)
        error_set(error, "no such file or folder");
    else if (scan_is_letter(argument[0]) && scan_is_letter(argument[1]) && !strchr(argument, '/'))
        error_set(error, "no such file or folder, nor a move list: %s", error->text);
    return FEED_BAD;
}

static FeedStatus step_argument(Source *source, bool may_wait, Item *item, Error *error) {
    const char *argument = source->call->inputs[source->next_argument];
    source->reads_input = strcmp(argument, "-") == 0;
    OsKind kind = source->reads_input ? OS_MISSING : os_path_kind(argument);
    if (kind == OS_STREAM && !may_wait)
        return FEED_WAIT;
    source->next_argument++;
    source->folder_length = kind == OS_FOLDER ? strlen(argument) : 0;
    items_name(item, argument, kind != OS_MISSING);
    if (source->reads_input)
        return MOVED_ON;
    if (kind == OS_MISSING)
        return read_argument(source, argument, item, error);
    if (kind != OS_FOLDER)
        return open_file(source, argument, item, error);
    source->barren_folder = argument;
    return walk_enter(&source->walk, argument, error) ? MOVED_ON : FEED_BAD;
}

FeedStatus source_next(Source *source, bool may_wait, Item *item, Error *error) {
    FeedStatus status = MOVED_ON;
    while (status == MOVED_ON) {
        if (items_has_next(&source->items))
            status = items_next(&source->items, item, error) ? FEED_OK : FEED_BAD;
        else if (source->walk.depth > 0)
            status = step_folder(source, item, error);
        else if (source->reads_input)
            status = step_input(source, may_wait, item, error);
        else if (source->next_argument < source->call->input_count)
            status = step_argument(source, may_wait, item, error);
        else
            return FEED_END;
    }
    item->folder_length = source->folder_length;
    return status;
}

static bool folder_holds(const char *folder, const char *path) {
    Walk *walk = calloc(1, sizeof *walk);
    if (!walk)
        return true; // the safe answer
    bool holds = false;
    char found[OS_PATH_SIZE];
    walk_enter(walk, folder, NULL);
    while (!holds && walk_next(walk, found, NULL) != FEED_END)
        holds = os_path_same(found, path);
    walk_free(walk);
    free(walk);
    return holds;
}

static bool reads(const Invocation *call, const char *path) {
    if (os_path_kind(path) != OS_FILE)
        return false;
    for (int i = 0; i < call->input_count; i++) {
        const char *input = call->inputs[i];
        if (os_path_same(strcmp(input, "-") == 0 ? "/dev/stdin" : input, path) ||
            (os_path_kind(input) == OS_FOLDER && folder_holds(input, path)))
            return true;
    }
    return call->request.weights && os_path_same(call->request.weights, path);
}

bool source_check_output(const Invocation *call, const char *path, Error *error) {
    if (path && !*path)
        return FAIL(error, "the name of the file to write is empty");
    return !path || !reads(call, path) ||
           FAIL(error, "%.400s is an input, and will not be overwritten", path);
}
