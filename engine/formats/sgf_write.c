#include "engine/formats/sgf.h"
#include "engine/formats/variation.h"

#include <string.h>

enum { NODES_PER_LINE = 8 };

static void write_value(Text *text, const char *value) {
    text_add_char(text, '[');
    while (*value) {
        uint32_t c = utf8_next(&value);
        if (c == ']' || c == '\\')
            text_add_char(text, '\\');
        text_add_code_point(text, c);
    }
    text_add_char(text, ']');
}

static void write_size(Text *text, const Tree *tree) {
    text_printf(text, "SZ[%d", tree->width);
    if (tree->height != tree->width)
        text_printf(text, ":%d", tree->height);
    text_add_char(text, ']');
}

// The file's own words stay, such as the name of an opening rule, unless they say something else.
static void write_rule(Text *text, const Tree *tree, const char *words) {
    Rule named = tree->rule;
    if (*words &&
        (tree->rule_is_default || (sgf_names_rule(words, &named) && named == tree->rule))) {
        text_add(text, "RU");
        write_value(text, words);
    } else if (!tree->rule_is_default) {
        text_printf(text, "RU[%d]", rule_number(tree->rule));
    }
}

static void write_node(Text *text, const Tree *tree, const TreeNode *node) {
    if (node->colour != EMPTY) {
        const char letters[] = {(char)('a' + node->move.x), (char)('a' + node->move.y), '\0'};
        text_add_char(text, node->colour == BLACK ? 'B' : 'W');
        write_value(text, point_is_pass(node->move) ? "" : letters);
    }
    bool is_root = !node->parent;
    for (const TreeProperty *first = node->properties; first; first = first->last->next) {
        const char *name = first->name;
        if (strcmp(name, "SZ") == 0) {
            if (is_root)
                write_size(text, tree);
        } else if (is_root && strcmp(name, "RU") == 0) {
            write_rule(text, tree, first->value);
        } else if (strcmp(name, "FF") != 0 && strcmp(name, "GM") != 0 && strcmp(name, "CA") != 0) {
            text_add(text, name);
            for (const TreeProperty *entry = first; entry; entry = tree_next_value(entry))
                write_value(text, entry->value);
        }
    }
}

void sgf_write_tree(Text *text, const Tree *tree) {
    const TreeNode *root = tree->root;
    text->failed |= tree->failed;
    text_add(text, "(;FF[4]GM");
    write_value(text, tree_get(root, "GM") ? tree_get(root, "GM") : "4");
    text_add(text, "CA[UTF-8]");
    if (!tree_get(root, "RU"))
        write_rule(text, tree, "");
    if (!tree_get(root, "SZ"))
        write_size(text, tree);
    int on_line = NODES_PER_LINE - 1;
    for (const TreeNode *node = root; node;) {
        write_node(text, tree, node);
        const TreeNode *next = tree_next(node);
        for (; node->parent && (!next || node != next->parent); node = node->parent)
            if (node->parent->child->sibling)
                text_add_char(text, ')');
        if (!next)
            break;
        bool is_variation = next->parent->child->sibling != NULL;
        on_line = is_variation ? 0 : (on_line + 1) % NODES_PER_LINE;
        text_add(text, on_line == 0 ? "\n" : "");
        text_add(text, is_variation ? "(;" : ";");
        node = next;
    }
    text_add(text, ")\n");
}

void sgf_write(Text *text, const Record *record) {
    Tree tree;
    variation_plant(&tree, record);
    sgf_write_tree(text, &tree);
    tree_free(&tree);
}
