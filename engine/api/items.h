// From one input to the items that jobs take: its games, the ends of their variations if the
// request asks for leaves, and each of those at the ply or plies that it asks for.
#ifndef ENGINE_API_ITEMS_H
#define ENGINE_API_ITEMS_H

#include "engine/api/job.h"
#include "engine/formats/archive.h"

// All zeros is a reader without items.
typedef struct {
    const Request *request;
    RecordOptions options;
    char input[OS_PATH_SIZE];
    bool is_file;
    Archive archive;
    int game_count;
    bool has_company;
    Tree tree;
    Notes notes;          // of the game
    const TreeNode *leaf; // the next one, or NULL
    int leaf_count;
    Record record; // the game or variation being handed out
    bool has_record;
    int ply; // the next one, for PLY_ALL
} ItemReader;

// Each of these closes what the reader had open, and names `item`, for the error if it fails. The
// request must outlive the reader. `name` is what records call the input; its ending counts.
bool items_open_file(ItemReader *reader, const char *path, const Request *request, Item *item,
                     Error *error);
bool items_open_bytes(ItemReader *reader, const char *name, const void *bytes, size_t size,
                      const Request *request, Item *item, Error *error);
bool items_open_position(ItemReader *reader, const char *text, const Request *request, Item *item,
                         Error *error);

// For a game that the caller has read, and for a file of which `bytes` are only the beginning.
void items_open_record(ItemReader *reader, const char *name, const Record *record,
                       const Request *request);
bool items_open_stream(ItemReader *reader, const char *name, const void *bytes, size_t size,
                       ArchiveStream stream, const Request *request, Item *item, Error *error);

void items_close(ItemReader *reader);

bool items_has_next(ItemReader *reader);

// On failure the item has a name but no record, and those after it can still be read. If the
// request keeps trees, the caller frees the item's after success.
bool items_next(ItemReader *reader, Item *item, Error *error);

// Makes the item stand for an input as a whole.
void items_name(Item *item, const char *input, bool is_file);

#endif
