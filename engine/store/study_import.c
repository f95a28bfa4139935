#include "engine/base/scan.h"
#include "engine/formats/variation.h"
#include "engine/store/study.h"
#include "engine/store/study_result.h"

#include <stdlib.h>
#include <string.h>

// Match runners comment each move with "opening move" or "123ms", which says nothing of a position.
static bool is_about_the_game(const char *comment) {
    int64_t time_ms = 0;
    return scan_equal(comment, "opening move") ||
           (scan_next_integer(&comment, &time_ms) && scan_equal(comment, "ms"));
}

static bool read_texts(const TreeNode *node, const Position *position, DatabaseEntry *entry,
                       Notes *notes, Error *error) {
    for (const TreeProperty *property = node->properties; property; property = property->next) {
        const char *name = property->name;
        const char *value = property->value;
        Point point;
        bool is_read = true;
        if (strcmp(name, "C") == 0)
            is_read = is_about_the_game(value) || entry_add_comment(entry, value, error);
        else if (strcmp(name, "LB") != 0)
            continue;
        else if (tree_read_point(value, &point) && value[2] == ':' &&
                 position_contains(position, point))
            is_read = entry_set_label(entry, point, value + 3, error);
        else
            notes_add(notes, "labels that are on no point of the board are left out");
        if (!is_read)
            return node->line > 0 && FAIL(error, "line %d: %s", node->line, error->text);
    }
    return true;
}

static bool has_mark(const TreeNode *node) {
    return tree_get(node, "MA") || tree_get(node, "TR") || tree_get(node, "CR") ||
           tree_get(node, "SQ");
}

static void add_node(Database *database, const VariationWalk *walk, bool is_lib,
                     DatabaseEntry *entry, Notes *notes) {
    const Position *position = &walk->game.position;
    Error error;
    entry_init(entry);
    entry->imported = study_read_result(walk->node, position, is_lib);
    if (is_lib && entry->imported.has_score)
        notes_add(notes, "labels such as W7, L*, v35 and 60%% are also read as results");
    if (has_mark(walk->node))
        notes_add(notes, "the database keeps comments and labels, but no marks");
    if (read_texts(walk->node, position, entry, notes, &error))
        database_add(database, position, entry);
    else
        database_fail(database, "%s", error.text);
}

int64_t study_import(Database *database, const Tree *tree, bool is_lib, Origin origin,
                     Notes *notes) {
    DatabaseEntry *entry = malloc(sizeof *entry);
    VariationWalk walk = {.tree = tree, .origin = origin};
    int64_t count = 0;
    while (entry && !database_has_failed(database) && variation_walk_next(&walk)) {
        if (walk.is_legal)
            add_node(database, &walk, is_lib, entry, notes);
        else
            notes_add(notes, "a line is left out from here on: %s", walk.error.text);
        count += walk.is_legal;
    }
    if (!entry || walk.failed)
        database_fail(database, "out of memory");
    variation_walk_free(&walk);
    free(entry);
    return count;
}
