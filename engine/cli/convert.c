#include "engine/cli/convert.h"

#include "engine/cli/commands.h"
#include "engine/cli/output.h"
#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"

#include <string.h>

static const char *const ENDINGS[] = {
    [FORMAT_PSQ] = "psq", [FORMAT_SGF] = "sgf", [FORMAT_MOVES] = "txt", [FORMAT_BOARD] = "txt"};

bool convert_record(Text *text, const Record *record, int format, Origin origin, Error *error) {
    char line[MOVES_TEXT_SIZE];
    if (format == FORMAT_SGF) {
        sgf_write(text, record);
        return true;
    }
    if (format == FORMAT_BOARD) {
        text_printf(text, "%s\n", notation_write_board(line, &record->game.position));
        return true;
    }
    Record flat = *record;
    Error cause;
    if (!record_flatten(&flat, &cause))
        return FAIL(error, "%s; SGF and board strings hold any position", cause.text);
    notation_write_moves(line, flat.game.moves, flat.game.move_count, flat.game.start.height,
                         origin);
    if (format == FORMAT_PSQ)
        psq_write(text, &flat);
    else
        text_printf(text, "%s\n", *line ? line : "empty");
    return true;
}

static bool convert(Job *job, Error *error) {
    const Request *request = job->request;
    const Record *record = &job->item.record;
    Text *text = request->json || request->output ? &job->product : &job->output;
    if (!convert_record(text, record, request->format, (Origin)request->origin, error))
        return false;
    if (request->json) {
        output_open(job, &record->game);
        text_add(&job->output, ",\"text\":");
        text_add_json(&job->output, text_string(text));
        output_close(job);
    }
    return true;
}

// The context is the Text of the whole file.
static bool add_to_file(const Job *job, void *context, Error *error) {
    Text *file = context;
    if (job->request->format == FORMAT_PSQ && file->length > 0)
        return FAIL(error, "a psq file holds one game: for several, give --out a FOLDER/");
    text_add(file, text_string(&job->product));
    return true;
}

static int convert_to_file(const Request *request) {
    Text file = {0};
    int status =
        batch_run(request, &(Task){.work = convert, .collect = add_to_file, .context = &file});
    Error error = {"out of memory"};
    if (file.failed ||
        (file.length > 0 && !os_file_replace(request->output, file.data, file.length, &error))) {
        output_complaint("%s", error.text);
        status = EXIT_FAILED;
    }
    text_free(&file);
    return status;
}

// The context counts the games that come from no file.
static bool add_to_folder(const Job *job, void *context, Error *error) {
    const Item *item = &job->item;
    int *unnamed_count = context;
    Text name = {0};
    if (item->is_file && strcmp(item->input, "-") != 0) {
        const char *stem = os_path_name(item->input);
        const char *dot = strrchr(stem, '.');
        text_add_bytes(&name, stem, dot ? (size_t)(dot - stem) : strlen(stem));
        if (item->has_company)
            text_printf(&name, "-%d", item->game);
    } else {
        text_printf(&name, "game-%d", ++*unnamed_count);
    }
    text_printf(&name, ".%s", ENDINGS[job->request->format]);
    char path[OS_PATH_SIZE];
    bool is_named = !name.failed && os_path_join(path, job->request->output, name.data);
    text_free(&name);
    if (!is_named)
        return FAIL(error, "the path to write to is too long");
    if (os_path_kind(path) != OS_MISSING)
        return FAIL(error, "%.400s exists already", path);
    return os_folder_make(job->request->output, error) &&
           os_file_replace(path, job->product.data, job->product.length, error);
}

int convert_run(const Request *request) {
    const char *output = request->output;
    if (!output)
        return batch_run(request, &(Task){.work = convert});
    if (os_path_kind(output) != OS_FOLDER && *os_path_name(output))
        return convert_to_file(request);
    int unnamed_count = 0;
    return batch_run(request,
                     &(Task){.work = convert, .collect = add_to_folder, .context = &unnamed_count});
}
