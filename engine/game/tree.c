#include "engine/game/tree.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_BYTES = 4096, LARGEST_BLOCK_BYTES = 1 << 20 };

struct TreeBlock {
    TreeBlock *previous;
    size_t size, used;
    char bytes[];
};

static void *fail(Tree *tree, const char *cause) {
    if (!tree->failed)
        tree->failure = cause;
    tree->failed = true;
    return NULL;
}

static void *allocate(Tree *tree, size_t size) {
    size = (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    TreeBlock *block = tree->blocks;
    if (!block || size > block->size - block->used) {
        size_t room = block ? 2 * block->size : FIRST_BLOCK_BYTES;
        room = room < LARGEST_BLOCK_BYTES ? room : LARGEST_BLOCK_BYTES;
        room = room > size ? room : size;
        block = malloc(sizeof *block + room);
        if (!block)
            return fail(tree, "out of memory");
        *block = (TreeBlock){.previous = tree->blocks, .size = room};
        tree->blocks = block;
    }
    block->used += size;
    return block->bytes + block->used - size;
}

static TreeNode *new_node(Tree *tree) {
    if (tree->node_count == TREE_MAX_NODES)
        return fail(tree, "the game has more nodes than the limit of 20000000");
    TreeNode *node = allocate(tree, sizeof *node);
    if (node)
        *node = (TreeNode){.colour = EMPTY};
    tree->node_count += node != NULL;
    return node;
}

void tree_init(Tree *tree, Rule rule, int width, int height) {
    *tree = (Tree){.rule = rule, .width = width, .height = height};
    tree->root = new_node(tree);
}

void tree_free(Tree *tree) {
    while (tree->blocks) {
        TreeBlock *block = tree->blocks;
        tree->blocks = block->previous;
        free(block);
    }
    *tree = (Tree){0};
}

bool tree_check(const Tree *tree, Error *error) {
    return !tree->failed || FAIL(error, "%s", tree->failure ? tree->failure : "out of memory");
}

TreeNode *tree_add(Tree *tree, TreeNode *parent, Stone colour, Point move) {
    if (parent && parent->depth == TREE_MAX_DEPTH)
        return fail(tree, "a line of nodes is deeper than the limit of 10000");
    TreeNode *node = parent ? new_node(tree) : NULL;
    if (!node)
        return NULL;
    *node =
        (TreeNode){.parent = parent, .colour = colour, .move = move, .depth = parent->depth + 1};
    *(parent->child ? &parent->last_child->sibling : &parent->child) = node;
    parent->last_child = node;
    return node;
}

TreeNode *tree_find(const TreeNode *parent, Stone colour, Point move) {
    TreeNode *child = parent ? parent->child : NULL;
    while (child && (child->colour != colour || !point_equal(child->move, move)))
        child = child->sibling;
    return child;
}

TreeNode *tree_find_or_add(Tree *tree, TreeNode *parent, Stone colour, Point move) {
    TreeNode *child = tree_find(parent, colour, move);
    return child ? child : tree_add(tree, parent, colour, move);
}

void tree_remove(TreeNode *node) {
    TreeNode *parent = node->parent;
    TreeNode *before = NULL;
    for (TreeNode *child = parent->child; child != node; child = child->sibling)
        before = child;
    *(before ? &before->sibling : &parent->child) = node->sibling;
    if (parent->last_child == node)
        parent->last_child = before;
    node->sibling = NULL;
}

void tree_promote(TreeNode *node) {
    for (; node->parent; node = node->parent) {
        if (node->parent->child == node)
            continue;
        tree_remove(node);
        node->sibling = node->parent->child;
        node->parent->child = node;
    }
}

TreeNode *tree_skip(const TreeNode *node) {
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

TreeNode *tree_next(const TreeNode *node) {
    return node->child ? node->child : tree_skip(node);
}

TreeNode *tree_leaf(const TreeNode *node) {
    while (node && node->child)
        node = node->child;
    return (TreeNode *)node;
}

int tree_count_moves(const Tree *tree) {
    int count = 0;
    for (const TreeNode *node = tree->root; node; node = tree_next(node))
        count += node->colour != EMPTY;
    return count;
}

bool tree_has_variations(const Tree *tree) {
    return tree_skip(tree_leaf(tree->root)) != NULL;
}

// The link that leads to the property, or else the one at the end of the list. `names` counts the
// properties before it.
static TreeProperty **find_link(TreeNode *node, const char *name, int *names) {
    TreeProperty **link = &node->properties;
    for (*names = 0; *link && strcmp((*link)->name, name) != 0; ++*names)
        link = &(*link)->last->next;
    return link;
}

TreeProperty *tree_first_value(const TreeNode *node, const char *name) {
    int names = 0;
    return node ? *find_link((TreeNode *)node, name, &names) : NULL;
}

// The entries of a property share one copy of its name.
TreeProperty *tree_next_value(const TreeProperty *entry) {
    return entry->next && entry->next->name == entry->name ? entry->next : NULL;
}

const char *tree_get(const TreeNode *node, const char *name) {
    const TreeProperty *entry = tree_first_value(node, name);
    return entry ? entry->value : NULL;
}

static const char *join(Tree *tree, const char *first, const char *second, const char *third) {
    size_t lengths[] = {strlen(first), strlen(second), strlen(third)};
    char *text = allocate(tree, lengths[0] + lengths[1] + lengths[2] + 1);
    if (text) {
        memcpy(text, first, lengths[0]);
        memcpy(text + lengths[0], second, lengths[1]);
        memcpy(text + lengths[0] + lengths[1], third, lengths[2] + 1);
    }
    return text;
}

// `value` is the tree's own, or NULL after a failure.
static void append(Tree *tree, TreeNode *node, const char *name, const char *value) {
    int names = 0;
    TreeProperty **link = find_link(node, name, &names);
    TreeProperty *first = *link;
    TreeProperty *entry = names < TREE_MAX_NAMES
                              ? allocate(tree, sizeof *entry)
                              : fail(tree, "a node has more properties than the limit of 200");
    name = first ? first->name : join(tree, name, "", "");
    if (!entry || !name || !value)
        return;
    link = first ? &first->last->next : link;
    *entry = (TreeProperty){.next = *link, .name = name, .value = value};
    *link = entry;
    (first ? first : entry)->last = entry;
}

void tree_append(Tree *tree, TreeNode *node, const char *name, const char *value) {
    if (node)
        append(tree, node, name, join(tree, value, "", ""));
}

void tree_set(Tree *tree, TreeNode *node, const char *name, const char *value) {
    int names = 0;
    TreeProperty **link = node ? find_link(node, name, &names) : NULL;
    TreeProperty *first = link ? *link : NULL;
    if (!first && value)
        tree_append(tree, node, name, value);
    if (first && !value)
        *link = first->last->next;
    if (first && value && (value = join(tree, value, "", "")) != NULL)
        *first = (TreeProperty){first->last->next, first, first->name, value};
}

// Builds upwards from the end, since a node knows its parent but not the way down.
void tree_copy_line(Tree *copy, const Tree *tree, const TreeNode *end) {
    tree_init(copy, tree->rule, tree->width, tree->height);
    copy->rule_is_default = tree->rule_is_default;
    TreeNode *node = copy->root;
    for (int depth = 0; depth < end->depth; depth++)
        node = tree_add(copy, node, EMPTY, POINT_PASS);
    for (; node; node = node->parent, end = end->parent) {
        node->colour = end->colour;
        node->move = end->move;
        node->line = end->line;
        for (const TreeProperty *entry = end->properties; entry; entry = entry->next)
            tree_append(copy, node, entry->name, entry->value);
    }
}

void tree_add_comment(Tree *tree, TreeNode *node, const char *text) {
    TreeProperty *comment = tree_first_value(node, "C");
    if (!comment) {
        tree_append(tree, node, "C", text);
        return;
    }
    comment = comment->last;
    const char *joined = join(tree, comment->value, *comment->value ? "\n\n" : "", text);
    if (joined)
        comment->value = joined;
}

static TreeProperty *find_label(const TreeNode *node, Point point) {
    Point at;
    TreeProperty *label = tree_first_value(node, "LB");
    while (label && !(tree_read_point(label->value, &at) && label->value[2] == ':' &&
                      point_equal(at, point)))
        label = tree_next_value(label);
    return label;
}

const char *tree_label(const TreeNode *node, Point point) {
    const TreeProperty *label = find_label(node, point);
    return label ? label->value + 3 : NULL;
}

void tree_set_label(Tree *tree, TreeNode *node, Point point, const char *text) {
    TreeProperty *label = find_label(node, point);
    const char letters[] = {(char)('a' + point.x), (char)('a' + point.y), '\0'};
    if (node && text && *text) {
        const char *value = join(tree, letters, ":", text);
        if (!label)
            append(tree, node, "LB", value);
        else if (value)
            label->value = value;
    } else if (label) {
        const TreeProperty *old = tree_first_value(node, "LB");
        tree_set(tree, node, "LB", NULL);
        for (; old; old = tree_next_value(old))
            if (old != label)
                append(tree, node, "LB", old->value);
    }
}
