#include "engine/base/scan.h"
#include "engine/formats/renlib.h"
#include "engine/formats/sgf.h"
#include "engine/os/file.h"
#include "engine/store/exchange.h"
#include "engine/store/lz4.h"
#include "engine/store/study.h"
#include "engine/store/yixin_db.h"

typedef struct {
    Database *database;
    ExportOptions options;
    ExchangeReport *report;
    bool is_yixin;
    int64_t left_out;
    Study study;
    Text bytes;
} DatabaseExport;

static void write_study(DatabaseExport *exporter) {
    Tree *tree = &exporter->study.tree;
    Error error;
    if (!tree->root && !tree->failed)
        return;
    bool is_written = tree_check(tree, &error);
    if (is_written && exporter->study.is_lib)
        is_written = renlib_write(&exporter->bytes, tree, &exporter->report->notes, &error);
    else if (is_written)
        sgf_write_tree(&exporter->bytes, tree);
    if (!is_written)
        database_fail(exporter->database, "%s", error.text);
    study_free(&exporter->study);
}

// Each rule and size is a game of its own.
static bool add_to_study(DatabaseExport *exporter, const Position *position,
                         const DatabaseEntry *entry) {
    Study *study = &exporter->study;
    Tree *tree = &study->tree;
    Notes *notes = &exporter->report->notes;
    if (study->is_lib && (position->width != DEFAULT_SIDE || position->height != DEFAULT_SIDE)) {
        notes_add(notes, "a .lib holds only 15x15");
        return false;
    }
    if (!tree->root || tree->rule != position->rule || tree->width != position->width ||
        tree->height != position->height) {
        if (tree->root && study->is_lib)
            database_fail(
                exporter->database,
                "a .lib holds one rule, and the database has %s and %s: choose with --rule",
                rule_name(tree->rule), rule_name(position->rule));
        write_study(exporter);
        tree_init(tree, position->rule, position->width, position->height);
    }
    return study_add(study, position, entry, notes);
}

static bool add_entry(const Position *position, const DatabaseEntry *entry, void *context) {
    DatabaseExport *exporter = context;
    const ExportOptions *options = &exporter->options;
    if ((options->has_rule && position->rule != options->rule) ||
        (options->width &&
         (position->width != options->width || position->height != options->height)))
        return true;
    bool is_added = exporter->is_yixin
                        ? yixin_db_add(&exporter->bytes, position, entry, &exporter->report->notes)
                        : add_to_study(exporter, position, entry);
    exporter->report->positions += is_added;
    exporter->left_out += !is_added;
    return !exporter->bytes.failed && !exporter->study.tree.failed;
}

static void write_yixin(DatabaseExport *exporter) {
    yixin_db_begin(&exporter->bytes);
    database_each(exporter->database, add_entry, exporter);
    yixin_db_end(&exporter->bytes, exporter->report->positions);
    if (!exporter->options.compresses || exporter->bytes.failed)
        return;
    Text frame = {0};
    lz4_write(&frame, (const uint8_t *)exporter->bytes.data, exporter->bytes.length);
    text_free(&exporter->bytes);
    exporter->bytes = frame;
}

static void write_trees(DatabaseExport *exporter) {
    database_each(exporter->database, add_entry, exporter);
    if (!exporter->study.tree.root && !exporter->study.tree.failed)
        tree_init(&exporter->study.tree, exporter->options.rule, DEFAULT_SIDE, DEFAULT_SIDE);
    write_study(exporter);
}

bool exchange_can_export(const char *path, const ExportOptions *options, Error *error) {
    bool is_yixin = scan_has_suffix(path, ".db");
    if (!is_yixin && !scan_has_suffix(path, ".lib") && !scan_has_suffix(path, ".sgf"))
        return FAIL(error, "the name %.400s must end in .sgf, .lib or .db", path);
    if (exchange_is_ours(path))
        return FAIL(error, "%.400s is a Fivefold database, which an export does not replace", path);
    return is_yixin || !options->compresses || FAIL(error, "only a .db can be compressed");
}

bool exchange_export(Database *database, const char *path, const ExportOptions *options,
                     ExchangeReport *report, Error *error) {
    *report = (ExchangeReport){0};
    DatabaseExport exporter = {.database = database,
                               .options = options ? *options : (ExportOptions){0},
                               .report = report,
                               .is_yixin = scan_has_suffix(path, ".db"),
                               .study.is_lib = scan_has_suffix(path, ".lib")};
    if (!exchange_can_export(path, &exporter.options, error))
        return false;
    (exporter.is_yixin ? write_yixin : write_trees)(&exporter);
    if (exporter.bytes.failed)
        database_fail(database, "out of memory");
    if (exporter.left_out > 0)
        notes_add(&report->notes, "positions left out: %lld", (long long)exporter.left_out);
    bool is_written = database_commit(database, error) &&
                      os_file_replace(path, exporter.bytes.data, exporter.bytes.length, error);
    text_free(&exporter.bytes);
    return is_written;
}
