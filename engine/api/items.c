#include "engine/api/items.h"

#include "engine/formats/variation.h"

void items_name(Item *item, const char *input, bool is_file) {
    utf8_copy(item->input, sizeof item->input, input);
    item->is_file = is_file;
    item->game = 1;
    item->leaf = 0;
    item->has_company = item->has_ply = false;
    item->record.notes.count = 0;
}

void items_close(ItemReader *reader) {
    archive_close(&reader->archive);
    tree_free(&reader->tree);
    reader->leaf = NULL;
    reader->is_file = reader->has_record = false;
}

static void begin(ItemReader *reader, const char *name, bool is_file, const Request *request) {
    items_close(reader);
    reader->request = request;
    reader->options = request_record_options(request);
    utf8_copy(reader->input, sizeof reader->input, name);
    reader->is_file = is_file;
    reader->game_count = !is_file;
    reader->has_company = false;
    reader->leaf_count = reader->ply = 0;
}

bool items_open_file(ItemReader *reader, const char *path, const Request *request, Item *item,
                     Error *error) {
    begin(reader, path, true, request);
    items_name(item, reader->input, true);
    return archive_open_file(&reader->archive, path, &reader->options, error);
}

bool items_open_stream(ItemReader *reader, const char *name, const void *bytes, size_t size,
                       ArchiveStream stream, const Request *request, Item *item, Error *error) {
    begin(reader, name, true, request);
    items_name(item, reader->input, true);
    return archive_open_stream(&reader->archive, name, bytes, size, stream, &reader->options,
                               error);
}

bool items_open_bytes(ItemReader *reader, const char *name, const void *bytes, size_t size,
                      const Request *request, Item *item, Error *error) {
    return items_open_stream(reader, name, bytes, size, (ArchiveStream){0}, request, item, error);
}

bool items_open_position(ItemReader *reader, const char *text, const Request *request, Item *item,
                         Error *error) {
    begin(reader, text, false, request);
    items_name(item, reader->input, false);
    reader->has_record = record_read_position(text, &reader->options, &reader->record, error);
    return reader->has_record;
}

void items_open_record(ItemReader *reader, const char *name, const Record *record,
                       const Request *request) {
    begin(reader, name, false, request);
    reader->record = *record;
    reader->has_record = true;
}

bool items_has_next(ItemReader *reader) {
    return reader->has_record || reader->leaf ||
           (reader->is_file && archive_has_next(&reader->archive));
}

static bool read_game(ItemReader *reader, Error *error) {
    Archive *archive = &reader->archive;
    const Request *request = reader->request;
    tree_free(&reader->tree);
    bool is_read = request->leaves || request->keeps_trees
                       ? archive_next_tree(archive, &reader->record, &reader->tree, error)
                       : archive_next(archive, &reader->record, error);
    reader->game_count++;
    reader->has_company = reader->game_count > 1 || archive_has_next(archive);
    reader->leaf_count = 0;
    if (is_read && request->leaves && tree_has_variations(&reader->tree)) {
        reader->leaf = tree_leaf(reader->tree.root);
        reader->notes = reader->record.notes;
    } else if (is_read && *archive->main_line_fault.text && !request->takes_faulty_trees) {
        return FAIL(error, "%s", archive->main_line_fault.text);
    }
    return is_read;
}

static bool read_leaf(ItemReader *reader, Item *item, Error *error) {
    const TreeNode *leaf = reader->leaf;
    reader->leaf = tree_leaf(tree_skip(leaf));
    reader->leaf_count++;
    if (!variation_read(&reader->tree, leaf, &reader->options, &reader->record, error))
        return false;
    reader->record.notes = reader->notes;
    if (reader->request->keeps_trees)
        tree_copy_line(&item->tree, &reader->tree, leaf);
    return true;
}

static bool read_record(ItemReader *reader, Item *item, Error *error) {
    reader->ply = 0;
    if (!reader->leaf && !read_game(reader, error))
        return false;
    if (reader->leaf)
        return read_leaf(reader, item, error);
    if (reader->request->keeps_trees) {
        item->tree = reader->tree;
        reader->tree = (Tree){0};
    }
    return true;
}

static bool hand_out(ItemReader *reader, Item *item, Error *error) {
    const Request *request = reader->request;
    const Record *record = &reader->record;
    int length = record->earlier_moves + record->game.move_count;
    item->record = *record;
    item->has_ply = request->ply == PLY_ALL && !request->takes_whole_games;
    reader->has_record = item->has_ply && reader->ply < record->game.move_count;
    if (item->has_ply) {
        record_cut(&item->record, reader->ply++);
        tree_free(&item->tree);
    }
    if (request->ply > length)
        return FAIL(error, "--ply %d is past the end of the game, which has %d moves", request->ply,
                    length);
    if (request->keeps_trees && !item->tree.root && !item->tree.failed)
        variation_plant(&item->tree, &item->record);
    return tree_check(&item->tree, error);
}

bool items_next(ItemReader *reader, Item *item, Error *error) {
    item->tree = (Tree){0};
    bool is_read = reader->has_record || read_record(reader, item, error);
    items_name(item, reader->input, reader->is_file);
    item->game = reader->game_count;
    item->has_company = reader->has_company;
    item->leaf = reader->leaf_count;
    if (is_read && hand_out(reader, item, error))
        return true;
    tree_free(&item->tree);
    return false;
}
