#include "engine/cli/source.h"

#include "engine/cli/walk.h"
#include "engine/formats/archive.h"
#include "engine/formats/decode.h"
#include "engine/formats/psq.h"

#include <stdlib.h>
#include <string.h>

// The sources nest: an argument opens standard input or a folder, and those open files.
struct Source {
    const Invocation *call;
    RecordOptions options;
    int next_argument;

    bool reads_input, has_seen_line;
    Feed feed;
    Text line, decoded;
    Text piped_file; // a psq or an SGF on standard input, as it arrives

    Walk walk;
    const char *barren_folder; // the folder being walked, until it yields something

    bool has_archive;
    Archive archive;
    char path[OS_PATH_SIZE];
};

// The steps below return this when they have only moved on, and have nothing to hand out yet.
static const FeedStatus MOVED_ON = FEED_END;

Source *source_create(const Invocation *call) {
    Source *source = calloc(1, sizeof *source);
    if (source) {
        source->call = call;
        source->options = request_record_options(&call->request);
    }
    return source;
}

void source_destroy(Source *source) {
    if (!source)
        return;
    archive_close(&source->archive);
    walk_free(&source->walk);
    feed_free(&source->feed);
    text_free(&source->line);
    text_free(&source->decoded);
    text_free(&source->piped_file);
    free(source);
}

static void name_item(Item *item, const char *input, bool is_file) {
    utf8_copy(item->input, sizeof item->input, input);
    item->is_file = is_file;
    item->game = 1;
    item->has_company = false;
}

static FeedStatus open_archive(Source *source, const char *path, const void *bytes, size_t size,
                               Item *item, Error *error) {
    name_item(item, path, true);
    utf8_copy(source->path, sizeof source->path, path);
    source->has_archive =
        archive_open(&source->archive, path, bytes, size, &source->options, error);
    return source->has_archive ? MOVED_ON : FEED_BAD;
}

static FeedStatus open_file(Source *source, const char *path, Item *item, Error *error) {
    name_item(item, path, true);
    size_t size = 0;
    char *bytes = os_file_read(path, ARCHIVE_MAX_BYTES, &size, error);
    FeedStatus status = bytes ? open_archive(source, path, bytes, size, item, error) : FEED_BAD;
    free(bytes);
    return status;
}

static FeedStatus step_archive(Source *source, Item *item, Error *error) {
    Archive *archive = &source->archive;
    name_item(item, source->path, true);
    bool is_read = archive_next(archive, &item->record, error);
    source->has_archive = archive_has_next(archive);
    item->game = archive->count;
    item->has_company = archive->count > 1 || source->has_archive;
    if (!source->has_archive)
        archive_close(archive);
    return is_read ? FEED_OK : FEED_BAD;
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
        error_set(error, "the folder holds no .psq, .sgf, .sav or .pos file");
    name_item(item, status == FEED_END ? barren_folder : path, true);
    return FEED_BAD;
}

static bool begins_game_file(const char *line) {
    const char *cursor = line;
    return psq_begins(line) || (scan_char(&cursor, '(') && (!*cursor || scan_char(&cursor, ';')));
}

static FeedStatus gather_piped_file(Source *source, Error *error) {
    text_add_bytes(&source->piped_file, source->line.data, source->line.length);
    text_add_char(&source->piped_file, '\n');
    if (source->piped_file.length <= ARCHIVE_MAX_BYTES && !source->piped_file.failed)
        return MOVED_ON;
    error_set(error, "larger than the limit of %d bytes", ARCHIVE_MAX_BYTES);
    return FEED_BAD;
}

static FeedStatus read_line(Source *source, Item *item, Error *error) {
    Error cause;
    if (decode_text(source->line.data, source->line.length, &source->decoded, &cause)) {
        const char *line = scan_trim(source->decoded.data);
        if (list_skips_line(line))
            return MOVED_ON;
        if (!source->has_seen_line && begins_game_file(line))
            return gather_piped_file(source, error);
        source->has_seen_line = true;
        name_item(item, line, false);
        const char *output = source->call->output;
        if (archive_knows_name(line) && !output) // with an output, it might be that very file
            return open_file(source, line, item, error);
        if (archive_knows_name(line))
            error_set(&cause, "with --html or --out, name files on the command line");
        else if (record_read_position(line, &source->options, &item->record, &cause))
            return FEED_OK;
    }
    error_set(error, "line %lld: %s", source->feed.number, cause.text);
    return FEED_BAD;
}

static FeedStatus step_input(Source *source, bool may_wait, Item *item, Error *error) {
    name_item(item, "-", false);
    FeedStatus status = feed_line(&source->feed, may_wait, &source->line, error);
    Text *piped = &source->piped_file;
    if (status == FEED_OK)
        status = piped->data ? gather_piped_file(source, error) : read_line(source, item, error);
    else if (status == FEED_END)
        source->reads_input = false;
    if (piped->data && (status == FEED_BAD || !source->reads_input)) {
        if (status != FEED_BAD)
            status = open_archive(source, "-", piped->data, piped->length, item, error);
        source->reads_input = false;
        text_free(piped);
    }
    return status;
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
    if (record_read_position(argument, &source->options, &item->record, error))
        return FEED_OK;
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
    name_item(item, argument, kind != OS_MISSING);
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
        if (source->has_archive)
            status = step_archive(source, item, error);
        else if (source->walk.depth > 0)
            status = step_folder(source, item, error);
        else if (source->reads_input)
            status = step_input(source, may_wait, item, error);
        else if (source->next_argument < source->call->input_count)
            status = step_argument(source, may_wait, item, error);
        else
            return FEED_END;
    }
    int ply = source->call->request.ply;
    if (status != FEED_OK || ply <= item->record.game.move_count)
        return status;
    error_set(error, "--ply %d is past the end of the game, which has %d moves", ply,
              item->record.game.move_count);
    return FEED_BAD;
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
