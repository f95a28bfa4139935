#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/target.h"
#include "engine/formats/export.h"
#include "engine/formats/variation.h"
#include "engine/os/console.h"

#include <string.h>

static const CommandHelp HELP = {
    "convert",
    "POSITION... --to FORMAT",
    "Writes games in another format, to standard output unless --out is given.\n"
    "sgf and lib keep variations, comments, labels and marks.\n",
    "  fivefold convert game.psq --rule renju --to sgf > game.sgf\n"
    "  fivefold convert match.sgf --to psq --out games/\n"
    "  fivefold convert study.lib --encoding gbk --to sgf --out study.sgf\n",
};

typedef struct {
    int format;   // a GameFormat, or NOT_GIVEN
    int symmetry; // or NOT_GIVEN
    bool is_canonical;
} ConvertOptions;

static const char *const ENDINGS[] = {[FORMAT_PSQ] = "psq",
                                      [FORMAT_SGF] = "sgf",
                                      [FORMAT_MOVES] = "txt",
                                      [FORMAT_BOARD] = "txt",
                                      [FORMAT_LIB] = "lib"};

static GameFormat format_of(const Job *job) {
    const ConvertOptions *own = job->request->own;
    return (GameFormat)own->format;
}

// Leaves only the main line up to the ply that was asked for.
static void cut_tree(Item *item, const RecordOptions *options) {
    TreeNode *nodes[MAX_POINTS];
    Tree whole = item->tree;
    const TreeNode *end = variation_find_moves(&whole, options, nodes);
    tree_copy_line(&item->tree, &whole, end);
    if (end->child)
        tree_set(&item->tree, item->tree.root, "RE", NULL);
    tree_free(&whole);
}

static bool convert(Job *job, Error *error) {
    const Request *request = job->request;
    const ConvertOptions *own = request->own;
    RecordOptions options = request_record_options(request);
    Item *item = &job->item;
    if (options.stops_early)
        cut_tree(item, &options);
    int symmetry =
        own->is_canonical ? export_find_canonical(&item->record, &item->tree) : own->symmetry;
    if (symmetry > 0) {
        record_transform(&item->record, symmetry);
        tree_transform(&item->tree, symmetry);
    }
    Text *text = request->json || batch_call(job)->output || format_of(job) == FORMAT_LIB
                     ? &job->product
                     : &job->output;
    if (!tree_check(&item->tree, error) || !export_game(text, format_of(job), &item->record,
                                                        &item->tree, &options, &job->notes, error))
        return false;
    if (request->json) {
        json_add_string(job_begin_record(job, &item->record.game), "text",
                        format_of(job) == FORMAT_LIB ? NULL : text_string(text));
        job_end_record(job);
    }
    return true;
}

// The context is the Text of the whole file.
static bool add_to_file(const Job *job, void *context, Error *error) {
    Text *file = context;
    GameFormat format = format_of(job);
    if ((format == FORMAT_PSQ || format == FORMAT_LIB) && file->length > 0)
        return FAIL(error, "a %s file holds one game: for several, give --out a FOLDER/",
                    ENDINGS[format]);
    text_add_bytes(file, job->product.data, job->product.length);
    return true;
}

static int convert_to_file(const Invocation *call, const char *path) {
    Text file = {0};
    int status =
        batch_run(call, &(Task){.work = convert, .collect = add_to_file, .context = &file});
    status = target_write(path, &file, status);
    text_free(&file);
    return status;
}

// A file that was found in a folder keeps its way from there.
static void add_name(Text *name, const Item *item, int *unnamed_count) {
    if (item->is_file && strcmp(item->input, "-") != 0) {
        const char *base = os_path_name(item->input);
        const char *stem = item->folder_length > 0 ? item->input + item->folder_length : base;
        const char *dot = strrchr(base, '.');
        stem += *stem == '/';
        text_add_bytes(name, stem, dot ? (size_t)(dot - stem) : strlen(stem));
        if (item->has_company)
            text_printf(name, "-%d", item->game);
        if (item->leaf > 0)
            text_printf(name, "-variation-%d", item->leaf);
        if (item->has_ply)
            text_printf(name, "-ply-%d", item->record.game.move_count);
    } else {
        text_printf(name, "game-%d", ++*unnamed_count);
    }
}

// The context counts the games that come from no file.
static bool add_to_folder(const Job *job, void *context, Error *error) {
    Text name = {0};
    add_name(&name, &job->item, context);
    text_printf(&name, ".%s", ENDINGS[format_of(job)]);
    char path[OS_PATH_SIZE];
    char folder[OS_PATH_SIZE];
    bool is_named = name.failed ? FAIL(error, "out of memory")
                                : os_path_join(path, batch_call(job)->output, name.data) ||
                                      FAIL(error, "the path to write to is too long");
    text_free(&name);
    if (!is_named)
        return false;
    if (os_path_kind(path) != OS_MISSING)
        return FAIL(error, "%.400s exists already", path);
    snprintf(folder, sizeof folder, "%.*s", (int)(os_path_name(path) - path), path);
    return (os_path_kind(folder) == OS_FOLDER || os_folder_make(folder, error)) &&
           os_file_replace(path, job->product.data, job->product.length, error);
}

static int run(const Invocation *call, GameFormat format) {
    const char *output = call->output;
    if (!output && format == FORMAT_LIB)
        return convert_to_file(call, "/dev/stdout");
    if (!output)
        return batch_run(call, &(Task){.work = convert});
    if (os_path_kind(output) != OS_FOLDER && *os_path_name(output))
        return convert_to_file(call, output);
    int unnamed_count = 0;
    return batch_run(call,
                     &(Task){.work = convert, .collect = add_to_folder, .context = &unnamed_count});
}

static bool check(const Invocation *call, const ConvertOptions *own, Error *error) {
    if (own->format == NOT_GIVEN)
        return FAIL(error, "convert needs --to psq, sgf, moves, board or lib");
    if (own->is_canonical && own->symmetry != NOT_GIVEN)
        return FAIL(error, "give --transform or --canonical, not both");
    if (own->format == FORMAT_LIB && !call->output &&
        (call->request.json || os_is_terminal(stdout)))
        return FAIL(error, "a lib file is binary: name one with --out");
    return target_check(call, call->output, ENDINGS[own->format], error);
}

int convert_main(int argc, char **argv) {
    ConvertOptions own = {.format = NOT_GIVEN, .symmetry = NOT_GIVEN};
    Invocation call = {.request = request_create(&own)};
    call.request.keeps_trees = true;
    const Option options[] = {
        {"to", "psq|sgf|moves|board|lib", "the format to write", option_choice, &own.format, 0, 0},
        {"out", "FILE|FOLDER/", "write to one file, or to a new file for each game", option_text,
         &call.output, 0, 0},
        {"transform", "N", "0 to 7: 1 mirrors x, 2 mirrors y, 4 then exchanges them", option_int,
         &own.symmetry, 0, SYMMETRY_COUNT - 1},
        {"canonical", NULL, "turn and mirror so that images of one game come out alike",
         option_flag, &own.is_canonical, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    request_declare(&call.options, &call.request, GROUP_BOARD);
    command_declare_batch(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    call.request.takes_faulty_trees = own.format == FORMAT_SGF || own.format == FORMAT_LIB;
    Error error;
    return check(&call, &own, &error) ? run(&call, (GameFormat)own.format)
                                      : program_fail(EXIT_USAGE, error.text);
}
