// The actions of `fivefold db` that deal in whole files.
#include "engine/cli/db_command.h"
#include "engine/os/file.h"
#include "engine/store/exchange.h"

#include <limits.h>

static const CommandHelp IMPORT_HELP = {
    "db import", "DB FILE...",
    "Adds the positions, comments, labels and results of each file: SGF, RenLib's .lib,\n"
    "any other file of games, or the .db of Yixin and Rapfi, compressed or not. Results\n"
    "are marked as imported. A file with a fault adds nothing. DB is made if need be.\n",
    "  fivefold db import book.fdb study.lib --rule renju --encoding gbk\n"
    "  fivefold db import book.fdb rapfi.db\n"};

static const CommandHelp MERGE_HELP = {
    "db merge", "DB OTHER...",
    "Adds other Fivefold databases, and backs their results up. DB is made if need be.\n",
    "  fivefold db merge book.fdb shards/*.fdb\n"};

static const CommandHelp EXPORT_HELP = {
    "db export", "DB FILE",
    "Writes the database as .sgf, as RenLib's .lib or as Yixin's .db, by the file's ending.\n",
    "  fivefold db export book.fdb book.lib --rule renju\n"
    "  fivefold db export book.fdb rapfi.db --compress\n"};

static const CommandHelp STATS_HELP = {
    "db stats", "DB", "Counts the positions, and checks every checksum on the way.\n",
    "  fivefold db stats book.fdb --json\n"};

// Says how one file went; `error` is NULL if well.
static void print_outcome(const Invocation *call, const char *path, const char *verb,
                          const ExchangeReport *report, const Error *error) {
    Text text = {0};
    Json json = {.text = &text};
    json_begin_object(&json, NULL);
    json_add_string(&json, "input", path);
    if (error) {
        program_complain("%s", error->text);
        json_add_string(&json, "error", error->text);
    } else {
        json_add_integer(&json, "positions", report->positions);
        json_begin_array(&json, "notes");
        for (int i = 0; i < report->notes.count; i++) {
            program_complain("note: %s: %s", path, report->notes.lines[i]);
            json_add_string(&json, NULL, report->notes.lines[i]);
        }
        json_end(&json);
    }
    json_end(&json);
    if (!call->request.json) {
        text_clear(&text);
        text_add_printable(&text, path);
        text_printf(&text, ": %s %lld position%s", verb, (long long)report->positions,
                    report->positions == 1 ? "" : "s");
    }
    if (call->request.json || !error)
        db_print(&text);
    text_free(&text);
}

static int add_files(Invocation *call, bool merges) {
    const char *path = call->inputs[0];
    bool is_new = os_path_kind(path) == OS_MISSING;
    Db *db = db_open_first(call, false);
    if (!db)
        return EXIT_FAILED;
    RecordOptions options = request_record_options(&call->request);
    Error error;
    // Nothing is added to a damaged file.
    database_count(db->database);
    bool is_sound = database_commit(db->database, &error);
    int added = 0;
    for (int i = 0; is_sound && i < call->input_count; i++) {
        const char *input = call->inputs[i];
        ExchangeReport report;
        bool is_added = merges ? exchange_merge(db->database, input, &report, &error)
                               : exchange_import(db->database, input, &options, &report, &error);
        print_outcome(call, input, "read", &report, is_added ? NULL : &error);
        added += is_added;
    }
    db_close(db);
    if (is_new && added == 0)
        os_path_remove(path);
    if (!is_sound)
        program_complain("%s", error.text);
    return added == call->input_count ? EXIT_DONE : EXIT_FAILED;
}

int db_import_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    db_declare(&call, " rule size origin encoding ");
    return db_parse(&call, &IMPORT_HELP, 1, INT_MAX, argc, argv) ? add_files(&call, false)
                                                                 : call.status;
}

int db_merge_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    db_declare(&call, "");
    return db_parse(&call, &MERGE_HELP, 1, INT_MAX, argc, argv) ? add_files(&call, true)
                                                                : call.status;
}

static bool option_only_rule(const Option *option, const char *value, Error *error) {
    ExportOptions *options = option->target;
    options->has_rule = true;
    return notation_read_rule(value, &options->rule, error);
}

static bool option_only_size(const Option *option, const char *value, Error *error) {
    ExportOptions *options = option->target;
    return notation_read_size(value, &options->width, &options->height, error);
}

int db_export_main(int argc, char **argv) {
    ExportOptions own = {0};
    Invocation call = {.request = request_create(NULL)};
    const Option options[] = {
        {"rule", "RULE", "only the positions under this rule", option_only_rule, &own, 0, 0},
        {"size", "N|WxH", "only the positions on this board", option_only_size, &own, 0, 0},
        {"compress", NULL, "compress a .db, as Rapfi does; Yixin cannot read that", option_flag,
         &own.compresses, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    db_declare(&call, "");
    if (!db_parse(&call, &EXPORT_HELP, 1, 1, argc, argv))
        return call.status;
    Error error;
    if (!exchange_can_export(call.inputs[1], &own, &error))
        return program_fail(EXIT_USAGE, error.text);
    Db *db = db_open_first(&call, true);
    if (!db)
        return EXIT_FAILED;
    ExchangeReport report;
    bool is_written = exchange_export(db->database, call.inputs[0], &own, &report, &error);
    print_outcome(&call, call.inputs[0], "wrote", &report, is_written ? NULL : &error);
    db_close(db);
    return is_written ? EXIT_DONE : EXIT_FAILED;
}

static void print_counts(const DatabaseCounts *counts, bool as_json) {
    const struct {
        const char *name;
        int64_t count;
    } rows[] = {{"positions", counts->positions}, {"searched", counts->searched},
                {"proven", counts->proven},       {"imported", counts->imported},
                {"commented", counts->commented}, {"labelled", counts->labelled},
                {"bytes", counts->bytes}};
    Text text = {0};
    Json json = {.text = &text};
    if (as_json)
        json_begin_object(&json, NULL);
    for (int i = 0; i < COUNT(rows); i++) {
        if (as_json)
            json_add_integer(&json, rows[i].name, rows[i].count);
        else
            text_printf(&text, "%s%-10s %lld", i ? "\n" : "", rows[i].name,
                        (long long)rows[i].count);
    }
    if (as_json)
        json_end(&json);
    db_print(&text);
}

int db_stats_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    db_declare(&call, "");
    if (!db_parse(&call, &STATS_HELP, 0, 0, argc, argv))
        return call.status;
    Db *db = db_open_first(&call, true);
    if (!db)
        return EXIT_FAILED;
    DatabaseCounts counts = database_count(db_begin(db));
    Error error;
    bool is_sound = db_end(db, &error);
    db_close(db);
    if (!is_sound)
        return program_fail(EXIT_FAILED, error.text);
    print_counts(&counts, call.request.json);
    return EXIT_DONE;
}
