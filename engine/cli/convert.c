#include "engine/cli/convert.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"

#include <string.h>

static const CommandHelp HELP = {
    "convert",
    "POSITION... --to FORMAT",
    "Writes games in another format, to standard output unless --out is given.\n",
    "  fivefold convert game.psq --rule renju --to sgf > game.sgf\n"
    "  fivefold convert match.sgf --to psq --out games/\n",
};

typedef struct {
    int format; // or NOT_GIVEN
} ConvertOptions;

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

static int format_of(const Job *job) {
    const ConvertOptions *own = job->request->own;
    return own->format;
}

static bool convert(Job *job, Error *error) {
    const Request *request = job->request;
    const Record *record = &job->item.record;
    Text *text = request->json || batch_call(job)->output ? &job->product : &job->output;
    if (!convert_record(text, record, format_of(job), (Origin)request->origin, error))
        return false;
    if (request->json) {
        json_add_string(job_begin_record(job, &record->game), "text", text_string(text));
        job_end_record(job);
    }
    return true;
}

// The context is the Text of the whole file.
static bool add_to_file(const Job *job, void *context, Error *error) {
    Text *file = context;
    if (format_of(job) == FORMAT_PSQ && file->length > 0)
        return FAIL(error, "a psq file holds one game: for several, give --out a FOLDER/");
    text_add(file, text_string(&job->product));
    return true;
}

static int convert_to_file(const Invocation *call) {
    Text file = {0};
    int status =
        batch_run(call, &(Task){.work = convert, .collect = add_to_file, .context = &file});
    Error error = {"out of memory"};
    if (file.failed ||
        (file.length > 0 && !os_file_replace(call->output, file.data, file.length, &error)))
        status = program_fail(EXIT_FAILED, error.text);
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
    text_printf(&name, ".%s", ENDINGS[format_of(job)]);
    char path[OS_PATH_SIZE];
    bool is_named = !name.failed && os_path_join(path, batch_call(job)->output, name.data);
    text_free(&name);
    if (!is_named)
        return FAIL(error, "the path to write to is too long");
    if (os_path_kind(path) != OS_MISSING)
        return FAIL(error, "%.400s exists already", path);
    return os_folder_make(batch_call(job)->output, error) &&
           os_file_replace(path, job->product.data, job->product.length, error);
}

static int run(const Invocation *call) {
    const char *output = call->output;
    if (!output)
        return batch_run(call, &(Task){.work = convert});
    if (os_path_kind(output) != OS_FOLDER && *os_path_name(output))
        return convert_to_file(call);
    int unnamed_count = 0;
    return batch_run(call,
                     &(Task){.work = convert, .collect = add_to_folder, .context = &unnamed_count});
}

int convert_main(int argc, char **argv) {
    ConvertOptions own = {.format = NOT_GIVEN};
    Invocation call = {.request = request_create(&own)};
    const Option options[] = {
        {"to", "psq|sgf|moves|board", "the format to write", option_choice, &own.format, 0, 0},
        {"out", "FILE|FOLDER/", "write to one file, or to a new file for each game", option_text,
         &call.output, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    request_declare(&call.options, &call.request, GROUP_BOARD);
    command_declare_batch(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    if (own.format == NOT_GIVEN)
        return program_fail(EXIT_USAGE, "convert needs --to psq, sgf, moves or board");
    Error error;
    return source_check_output(&call, call.output, &error) ? run(&call)
                                                           : program_fail(EXIT_USAGE, error.text);
}
