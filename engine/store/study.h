// Between the database's positions and game trees. docs/database.md says how results are written.
#ifndef ENGINE_STORE_STUDY_H
#define ENGINE_STORE_STUDY_H

#include "engine/base/notes.h"
#include "engine/formats/notation.h"
#include "engine/game/tree.h"
#include "engine/store/database.h"

// Adds every legal node's position, and returns how many there were.
int64_t study_import(Database *database, const Tree *tree, bool is_lib, Origin origin,
                     Notes *notes);

typedef struct StudySlot StudySlot;

// A tree that grows from positions of one rule and size. Start with `Study study = {.is_lib = ...}`
// and tree_init. A failure is left in the tree.
typedef struct {
    bool is_lib;
    Tree tree;
    StudySlot *slots; // the nodes, by the hash of their positions
    size_t slot_count, used_count;
} Study;

// Takes the positions in the order of database_each. False, with a note, if a .lib cannot hold one.
bool study_add(Study *study, const Position *position, const DatabaseEntry *entry, Notes *notes);
void study_free(Study *study);

#endif
