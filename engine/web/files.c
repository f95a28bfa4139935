#include "engine/web/files.h"

#include "engine/formats/archive.h"
#include "engine/formats/export.h"
#include "engine/formats/renlib.h"
#include "engine/formats/sgf.h"
#include "engine/formats/variation.h"

// Of one file; reading more would hold the page up.
enum { MAX_GAMES = 1000 };

static const char *const PLAYER_PROPERTIES[] = {[BLACK] = "PB", [WHITE] = "PW"};

// A pasted move list may run over several lines, where a file would hold a game on each.
static bool is_pasted_position(const GameFile *file) {
    if (*file->name || archive_begins(file->bytes, file->length))
        return false;
    ArchiveFormat format = ARCHIVE_LIST;
    return !archive_find_text_format("", file->bytes, &format, NULL) || format == ARCHIVE_LIST;
}

static bool read_pasted_position(const GameFile *file, Record *record, Error *error) {
    const char *text = scan_trim(file->bytes);
    return record_read_position(text, &file->options, record, error) &&
           (record->game.move_count > 0 || record->is_diagram || scan_equal(text, "empty") ||
            FAIL(error, "it holds no moves"));
}

static void add_title(Json *json, const Record *record) {
    json_begin_object(json, NULL);
    json_add_string(json, "black", record->players[BLACK]);
    json_add_string(json, "white", record->players[WHITE]);
    json_add_integer(json, "moves", record->game.move_count);
    json_end(json);
}

static bool list_archive(Json *json, const GameFile *file, bool *has_more, Error *error) {
    Archive archive;
    if (!archive_open(&archive, file->name, file->bytes, file->length, &file->options, error))
        return false;
    for (int i = 0; i < MAX_GAMES && archive_has_next(&archive); i++) {
        Record record;
        Tree tree;
        Error cause;
        if (archive_next_tree(&archive, &record, &tree, &cause))
            add_title(json, &record);
        else
            json_add_string(json, NULL, cause.text);
        tree_free(&tree);
    }
    *has_more = archive_has_next(&archive);
    archive_close(&archive);
    return true;
}

bool files_list(Json *json, const GameFile *file, Error *error) {
    bool has_more = false;
    json_begin_array(json, "games");
    if (is_pasted_position(file)) {
        Record record;
        if (!read_pasted_position(file, &record, error))
            return false;
        add_title(json, &record);
    } else if (!list_archive(json, file, &has_more, error)) {
        return false;
    }
    json_end(json);
    json_add_bool(json, "has_more", has_more);
    return true;
}

static bool read_archive(const GameFile *file, int index, Tree *tree, Notes *notes, Error *error) {
    Archive archive;
    if (!archive_open(&archive, file->name, file->bytes, file->length, &file->options, error))
        return false;
    Record record;
    for (int i = 0; i < index; i++)
        archive_next(&archive, &record, NULL);
    bool is_read = archive_next_tree(&archive, &record, tree, error);
    if (is_read)
        notes_add_all(notes, &record.notes);
    archive_close(&archive);
    return is_read;
}

bool files_read(const GameFile *file, int index, Tree *tree, Notes *notes, Error *error) {
    if (is_pasted_position(file)) {
        Record record;
        if (!read_pasted_position(file, &record, error))
            return false;
        variation_plant(tree, &record);
        return true;
    }
    return read_archive(file, index, tree, notes, error);
}

bool files_read_own(const char *sgf, Rule rule, Tree *tree, Error *error) {
    SgfScanner scanner = {.rest = sgf, .line = 1};
    RecordOptions options = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    bool is_read = sgf_scan_find_game(&scanner) ? sgf_read(&scanner, &options, tree, NULL, error)
                                                : FAIL(error, "it holds no game");
    sgf_scan_free(&scanner);
    if (is_read)
        tree->rule = rule;
    return is_read;
}

// The tree is left without the stand-ins, since the sides may yet change.
static void write_sgf(Text *bytes, Tree *tree, const char *const players[2]) {
    bool is_lent[2];
    for (int colour = BLACK; colour <= WHITE; colour++) {
        is_lent[colour] = *players[colour] && !tree_get(tree->root, PLAYER_PROPERTIES[colour]);
        if (is_lent[colour])
            tree_set(tree, tree->root, PLAYER_PROPERTIES[colour], players[colour]);
    }
    sgf_write_tree(bytes, tree);
    for (int colour = BLACK; colour <= WHITE; colour++)
        if (is_lent[colour])
            tree_set(tree, tree->root, PLAYER_PROPERTIES[colour], NULL);
}

static bool write_psq(Text *bytes, const Study *study, const char *const players[2], Notes *notes,
                      Error *error) {
    const Tree *tree = &study->tree;
    Record record;
    if (!variation_read(tree, study_end(study), NULL, &record, error))
        return false;
    for (int colour = BLACK; colour <= WHITE; colour++) {
        char *name = record.players[colour];
        if (!study_is_on_main_line(study) && tree_get(tree->root, PLAYER_PROPERTIES[colour])) {
            notes_add(notes, "this is a variation, so the players' names are left out");
            *name = '\0';
        } else if (!*name) {
            record_set_text(name, players[colour]);
        }
    }
    RecordOptions reader = {.rule = RULE_FREESTYLE};
    if (!export_game(bytes, FORMAT_PSQ, &record, tree, &reader, notes, error))
        return false;
    if (tree->rule != reader.rule)
        notes_add(notes, "choose %s before you open it again", rule_name(tree->rule));
    return true;
}

bool files_write(Text *bytes, Study *study, const char *format, const char *const players[2],
                 Notes *notes, Error *error) {
    bool is_written = true;
    if (scan_equal(format, "psq"))
        is_written = write_psq(bytes, study, players, notes, error);
    else if (scan_equal(format, "lib"))
        is_written = renlib_write(bytes, &study->tree, notes, error);
    else
        write_sgf(bytes, &study->tree, players);
    return is_written && (!bytes->failed || FAIL(error, "out of memory"));
}
