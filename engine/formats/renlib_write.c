// The tree is first copied into the shape that RenLib has: the colours alternate from black, and
// each label or mark sits on a child at its point. A child that exists only for that has no colour.
#include "engine/formats/renlib.h"
#include "engine/formats/renlib_layout.h"
#include "engine/formats/variation.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Tree shaped;
    TreeNode **images;           // in `shaped`, of the nodes on the way from the root, by depth
    char dropped[NOTE_SIZE / 2]; // names of properties, each after a space
    Notes *notes;
} LibWriter;

static bool is_among(const char *name, const char *names) {
    size_t length = strlen(name);
    for (const char *at = names; (at = strstr(at, name)) != NULL; at += length)
        if (at > names && at[-1] == ' ' && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}

static void drop(LibWriter *writer, const char *name) {
    size_t length = strlen(writer->dropped);
    if (!is_among(name, writer->dropped) && length + strlen(name) + 2 < sizeof writer->dropped) {
        writer->dropped[length] = ' ';
        memcpy(writer->dropped + length + 1, name, strlen(name) + 1);
    }
}

static bool is_on_board(Point point) {
    return point.x >= 0 && point.x < RENLIB_SIDE && point.y < RENLIB_SIDE;
}

static Stone side_after(const TreeNode *image) {
    return image->depth % 2 ? WHITE : BLACK;
}

static bool has_set_up(const TreeNode *node) {
    for (const TreeProperty *entry = node->properties; entry; entry = entry->next)
        if (*entry->value && is_among(entry->name, " AB AW AE XD"))
            return true;
    return false;
}

// Set-up stones in the root become moves, where play could have reached them.
static bool shape_set_up(LibWriter *writer, const Tree *tree, const TreeNode *node,
                         TreeNode **image, Error *error) {
    Record record;
    Error cause;
    if (node->parent && *image != writer->shaped.root)
        return FAIL(error, "a .lib cannot set up stones in the course of a game");
    if (!variation_read(tree, node, NULL, &record, error))
        return false;
    record_cut(&record, 0);
    if (!record_flatten(&record, &cause))
        return FAIL(error, "a .lib cannot set up stones, and %s", cause.text);
    notes_add(writer->notes, "a .lib cannot set up stones, so they become moves");
    *image =
        variation_add(&writer->shaped, *image, BLACK, record.game.moves, record.game.move_count);
    return true;
}

static bool shape_node(LibWriter *writer, const Tree *tree, const TreeNode *node, Error *error) {
    Tree *shaped = &writer->shaped;
    TreeNode *image = node->parent ? writer->images[node->depth - 1] : shaped->root;
    if (has_set_up(node) && !shape_set_up(writer, tree, node, &image, error))
        return false;
    if (image && node->colour != EMPTY) {
        if (!is_on_board(node->move) && !point_is_pass(node->move))
            return FAIL(error, "line %d: a move is off the 15x15 board", node->line);
        if (node->colour != side_after(image))
            image = tree_find_or_add(shaped, image, side_after(image), POINT_PASS);
        image = tree_add(shaped, image, node->colour, node->move);
    }
    writer->images[node->depth] = image;
    for (const TreeProperty *entry = node->properties; entry; entry = entry->next) {
        const char *name = entry->name;
        if (is_among(name, " TR CR SQ"))
            notes_add(writer->notes, "a .lib has one kind of mark, so the shapes are left out");
        if (is_among(name, " C LB MA TR CR SQ " RENLIB_START_PROPERTY))
            tree_append(shaped, image, is_among(name, " TR CR SQ") ? "MA" : name, entry->value);
        else if (*entry->value && !is_among(name, " FF GM CA SZ AP ST RU AB AW AE XD PL"))
            drop(writer, name);
    }
    return tree_check(shaped, error);
}

static TreeNode *child_at(Tree *shaped, TreeNode *node, Point point) {
    TreeNode *child = tree_find(node, side_after(node), point);
    return child ? child : tree_find_or_add(shaped, node, EMPTY, point);
}

// Moves a node's labels and marks to its children, as "label" and "mark".
static void hand_down(LibWriter *writer, TreeNode *node) {
    Tree *shaped = &writer->shaped;
    Point from;
    Point to;
    for (TreeProperty *entry = tree_first_value(node, "LB"); entry;
         entry = tree_next_value(entry)) {
        if (!tree_read_point(entry->value, &from) || entry->value[2] != ':' || !is_on_board(from))
            drop(writer, "LB");
        else if (entry->value[3])
            tree_set(shaped, child_at(shaped, node, from), "label", entry->value + 3);
    }
    for (TreeProperty *entry = tree_first_value(node, "MA"); entry;
         entry = tree_next_value(entry)) {
        if (!tree_read_rectangle(entry->value, &from, &to) || !is_on_board(to)) {
            drop(writer, "MA");
            continue;
        }
        for (int y = from.y; y <= to.y; y++)
            for (int x = from.x; x <= to.x; x++)
                tree_set(shaped, child_at(shaped, node, point_at(x, y)), "mark", "");
    }
}

static void end_string(Text *bytes, size_t start) {
    text_add_bytes(bytes, "\0", 2 - (bytes->length - start) % 2);
}

// The first line is the one-line part, where the reader can tell it from the rest again.
static void write_comment(Text *bytes, const TreeProperty *entry) {
    size_t start = bytes->length;
    bool is_divided = entry->value[0] == '\n' || strchr(entry->value, RENLIB_DIVIDER);
    if (is_divided)
        text_add_char(bytes, RENLIB_DIVIDER);
    for (; entry; entry = tree_next_value(entry)) {
        for (const char *c = entry->value; *c || tree_next_value(entry); c++) {
            if (*c && *c != '\n') {
                text_add_char(bytes, *c);
                continue;
            }
            text_add(bytes, is_divided ? "\r\n" : (const char[]){RENLIB_DIVIDER, '\0'});
            is_divided = true;
            if (!*c)
                break;
        }
    }
    end_string(bytes, start);
}

static void write_node(Text *bytes, const TreeNode *node) {
    const TreeProperty *comment = tree_first_value(node, "C");
    const char *label = tree_get(node, "label");
    unsigned flags = (node->sibling ? RENLIB_SIBLING : 0U) | (node->child ? 0U : RENLIB_LEAF) |
                     (tree_get(node, "mark") ? RENLIB_MARK : 0U) | (comment ? RENLIB_COMMENT : 0U) |
                     (tree_get(node, RENLIB_START_PROPERTY) ? RENLIB_START : 0U) |
                     (node->parent && node->colour == EMPTY ? RENLIB_NO_MOVE : 0U) |
                     (label ? RENLIB_MORE_FLAGS : 0U);
    bool has_point = node->parent && !point_is_pass(node->move);
    const uint8_t head[] = {(uint8_t)(has_point ? 16 * node->move.y + node->move.x + 1 : 0),
                            (uint8_t)flags, 0, RENLIB_LABEL};
    text_add_bytes(bytes, head, label ? 4 : 2);
    if (comment)
        write_comment(bytes, comment);
    size_t start = bytes->length;
    if (label) {
        text_add(bytes, label);
        end_string(bytes, start);
    }
}

static bool write_library(LibWriter *writer, Text *bytes, const Tree *tree, Error *error) {
    if (tree->width != RENLIB_SIDE || tree->height != RENLIB_SIDE)
        return FAIL(error, "a .lib holds games on 15x15 only, and this is on %dx%d", tree->width,
                    tree->height);
    if (!tree_check(tree, error) || !tree_check(&writer->shaped, error) || !writer->images)
        return false;
    for (const TreeNode *node = tree->root; node; node = tree_next(node))
        if (!shape_node(writer, tree, node, error))
            return false;
    text_printf(bytes, RENLIB_MAGIC "%c%c", RENLIB_MAJOR, RENLIB_MINOR);
    for (size_t i = strlen(RENLIB_MAGIC) + 2; i < RENLIB_HEADER_BYTES; i++)
        text_add_char(bytes, '\xff');
    for (TreeNode *node = writer->shaped.root; node; node = tree_next(node)) {
        hand_down(writer, node);
        write_node(bytes, node);
    }
    if (!tree->rule_is_default)
        notes_add(writer->notes, "a .lib does not store its rule: read it with --rule %s",
                  rule_name(tree->rule));
    if (*writer->dropped)
        notes_add(writer->notes, "a .lib has no place for these properties:%s", writer->dropped);
    return tree_check(&writer->shaped, error) && (!bytes->failed || FAIL(error, "out of memory"));
}

bool renlib_write(Text *bytes, const Tree *tree, Notes *notes, Error *error) {
    LibWriter writer = {.images = malloc((TREE_MAX_DEPTH + 1) * sizeof(TreeNode *)),
                        .notes = notes};
    tree_init(&writer.shaped, tree->rule, RENLIB_SIDE, RENLIB_SIDE);
    writer.shaped.failed |= !writer.images;
    bool is_written = write_library(&writer, bytes, tree, error);
    tree_free(&writer.shaped);
    free(writer.images);
    return is_written;
}
