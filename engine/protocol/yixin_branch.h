// Work on all that the database holds below a position: what stored moves lead to from it.
#ifndef ENGINE_PROTOCOL_YIXIN_BRANCH_H
#define ENGINE_PROTOCOL_YIXIN_BRANCH_H

#include "engine/protocol/yixin_record.h"

// Deletes the moves of the kind that the arguments name, with all below them.
YixinWork yixin_delete_branches;

// Adds the position, the way to it and all below it to the database that the arguments name.
YixinWork yixin_copy_branch;

#endif
