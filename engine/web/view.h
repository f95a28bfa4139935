// A study as the page draws it. js/types.js describes the members.
#ifndef ENGINE_WEB_VIEW_H
#define ENGINE_WEB_VIEW_H

#include "engine/base/json_write.h"
#include "engine/web/study.h"

// Adds the members of a View: the position shown.
void view_add(Json *json, const Study *study);

// Adds all of a node's comment, or "".
void view_add_comment(Json *json, const TreeNode *node);

// Adds the number by which the page knows a node.
static inline void view_add_node(Json *json, const char *key, const TreeNode *node) {
    json_add_integer(json, key, (int64_t)(uintptr_t)node);
}

#endif
