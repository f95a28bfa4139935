// A position's result as a game tree holds it.
#ifndef ENGINE_STORE_STUDY_RESULT_H
#define ENGINE_STORE_STUDY_RESULT_H

#include "engine/game/tree.h"
#include "engine/store/entry.h"

// SGF has it in the node's properties, and a .lib as the label on the move that leads there.
// `position` is the node's.
Finding study_read_result(const TreeNode *node, const Position *position, bool is_lib);
void study_write_result(Tree *tree, TreeNode *node, const Position *position,
                        const DatabaseEntry *entry, bool is_lib);

#endif
