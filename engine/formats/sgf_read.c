#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/sgf.h"

#include <stdlib.h>
#include <string.h>

// On boards of up to 19 a side, the point "tt" is a pass.
enum { PASS_COORDINATE = 19 };

typedef struct {
    SgfScanner *scanner;
    Tree *tree;
    Notes *notes;
    TreeNode *node; // NULL before the root
    TreeNode **forks;
} SgfReader;

static bool is_named(const char *name, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static void add_node(SgfReader *reader) {
    Tree *tree = reader->tree;
    reader->node = reader->node ? tree_add(tree, reader->node, EMPTY, POINT_PASS) : tree->root;
    if (reader->node)
        reader->node->line = reader->scanner->line;
}

// A node holds one move, and the root none, so a move may need a node of its own.
static void add_move(SgfReader *reader, const char *name, const char *value) {
    if (reader->node->colour != EMPTY || !reader->node->parent || tree_get(reader->node, "B") ||
        tree_get(reader->node, "W"))
        add_node(reader);
    TreeNode *node = reader->node;
    if (!node)
        return;
    node->line = reader->scanner->line;
    if (!*value || scan_equal(value, "pass") ||
        (strlen(value) == 2 && tree_read_point(value, &node->move)))
        node->colour = *name == 'B' ? BLACK : WHITE;
    else
        tree_append(reader->tree, node, name, value);
}

// As in C[unclosed;B[hh], which is sound SGF but hardly what was meant.
static bool ends_with_move(const Text *value) {
    const char *tail = value->data + (value->length >= 5 ? value->length - 5 : 0);
    Point point;
    return (scan_prefix(tail, ";B[") || scan_prefix(tail, ";W[")) &&
           tree_read_point(tail + 3, &point);
}

static void add_value(SgfReader *reader) {
    static const char *const words[] = {"B", "W", "AB", "AW", "AE", "XD", "PL", "SZ", "RU", "RE"};
    SgfScanner *scanner = reader->scanner;
    const char *name = scanner->name.data;
    char *value = scanner->value.data;
    if (ends_with_move(&scanner->value))
        notes_add(reader->notes, "line %d: the value of %.20s ends like a move: is a ']' missing?",
                  scanner->line, name);
    if (is_named(name, words, COUNT(words)))
        value = scan_trim(value);
    if (!reader->node)
        add_node(reader);
    if (is_named(name, words, 2))
        add_move(reader, name, value);
    else
        tree_append(reader->tree, reader->node, name, value);
}

static bool read_nodes(SgfReader *reader, Error *error) {
    SgfScanner *scanner = reader->scanner;
    do {
        SgfToken token = sgf_scan_next(scanner, error);
        if (token == SGF_BROKEN)
            return false;
        if (token == SGF_OPEN)
            reader->forks[scanner->depth - 1] = reader->node;
        else if (token == SGF_CLOSE)
            reader->node = reader->forks[scanner->depth];
        else if (token == SGF_NODE)
            add_node(reader);
        else
            add_value(reader);
        Error cause;
        if (!tree_check(reader->tree, &cause))
            return FAIL(error, "line %d: %s", scanner->line, cause.text);
    } while (scanner->depth > 0);
    return true;
}

static bool read_size(const char *value, Tree *tree, Error *error) {
    const char *cursor = value;
    int64_t width = 0;
    if (!scan_next_integer(&cursor, &width))
        return FAIL(error, "SZ[%.20s] is not a board size", value);
    int64_t height = width;
    if ((scan_char(&cursor, ':') && !scan_next_integer(&cursor, &height)) || *cursor)
        return FAIL(error, "SZ[%.20s] is not a board size", value);
    if (!notation_check_size(width, height, error))
        return false;
    tree->width = (int)width;
    tree->height = (int)height;
    return true;
}

// A game's name holds players' names too, and Yamaguchi is one. So a rule counts there only when
// it stands alone, follows a colon, or goes on as in "RIF rule" and "Soosyrv-8".
static bool title_names_rule(const char *title, Rule *rule) {
    const char *colon = strrchr(title, ':');
    for (const char *word = title; *word; word++) {
        Rule named = RULE_FREESTYLE;
        const char *end = word > title && scan_is_letter(word[-1])
                              ? NULL
                              : notation_read_opening_name(word, &named);
        if (!end)
            continue;
        bool is_last = !*scan_skip_space(end);
        if ((is_last && word == scan_skip_space(colon ? colon + 1 : title)) ||
            scan_is_digit(end[-1]) || scan_prefix(scan_skip_space(end), "rule")) {
            *rule = named;
            return true;
        }
    }
    return false;
}

bool sgf_names_rule(const char *value, Rule *rule) {
    if (scan_prefix(value, "renju")) {
        *rule = RULE_RENJU;
        return true;
    }
    return rule_parse(value, rule) || notation_read_opening_name(value, rule) ||
           title_names_rule(value, rule);
}

// Go editors leave their own rules in the file, which say nothing.
static bool is_rule_of_go(const char *value) {
    static const char *const names[] = {"", "Japanese", "Chinese", "Korean", "AGA", "GOE", "NZ"};
    for (int i = 0; i < COUNT(names); i++)
        if (scan_equal(value, names[i]))
            return true;
    return false;
}

// The size and the rule may stand anywhere on the main line.
static bool read_board(Tree *tree, const RecordOptions *options, Notes *notes, Error *error) {
    const char *stated = "";
    const char *title = "";
    bool offers_fifths = false;
    for (const TreeNode *node = tree->root; node; node = node->child) {
        const char *size = tree_get(node, "SZ");
        Error cause;
        if (size && !read_size(size, tree, &cause))
            return FAIL(error, "line %d: %s", node->line, cause.text);
        stated = tree_get(node, "RU") ? tree_get(node, "RU") : stated;
        title = tree_get(node, "GN") ? tree_get(node, "GN") : title;
        offers_fifths |= tree_get(node, "5A") && *tree_get(node, "5A");
    }
    Rule rule = RULE_RENJU;
    if (sgf_names_rule(stated, &rule) || title_names_rule(title, &rule) || offers_fifths) {
        record_note_rule(notes, rule, options);
        tree->rule = rule;
        tree->rule_is_default = false;
    } else if (!options->rule_is_given && !is_rule_of_go(stated)) {
        notes_add(notes, "RU[%.40s] is no rule that Fivefold knows, so %s is assumed", stated,
                  rule_name(tree->rule));
    }
    return true;
}

static bool is_followed_by_move(const TreeNode *node) {
    do
        node = node->child;
    while (node && node->colour == EMPTY);
    return node != NULL;
}

// Servers write a last "tt" for a player who resigned or ran out of time. That is no move, unless
// it answers a pass.
static void read_passes(Tree *tree) {
    if (tree->width > PASS_COORDINATE || tree->height > PASS_COORDINATE)
        return;
    for (TreeNode *node = tree->root; node; node = tree_next(node)) {
        if (node->colour == EMPTY ||
            !point_equal(node->move, point_at(PASS_COORDINATE, PASS_COORDINATE)))
            continue;
        node->move = POINT_PASS;
        if (is_followed_by_move(node) ||
            (node->parent->colour != EMPTY && point_is_pass(node->parent->move)))
            continue;
        tree_append(tree, node, node->colour == BLACK ? "B" : "W", "tt");
        node->colour = EMPTY;
    }
}

bool sgf_read(SgfScanner *scanner, const RecordOptions *options, Tree *tree, Notes *notes,
              Error *error) {
    tree_init(tree, options->rule, options->width, options->height);
    tree->rule_is_default = !options->rule_is_given;
    SgfReader reader = {.scanner = scanner, .tree = tree, .notes = notes};
    reader.forks = malloc(SGF_MAX_NESTING * sizeof(TreeNode *));
    bool is_read = false;
    if (reader.forks) {
        is_read = read_nodes(&reader, error);
    } else {
        sgf_scan_next(scanner, NULL);
        error_set(error, "out of memory");
    }
    free(reader.forks);
    if (!is_read)
        sgf_scan_skip_game(scanner);
    if (is_read && read_board(tree, options, notes, error)) {
        read_passes(tree);
        if (tree_check(tree, error))
            return true;
    }
    tree_free(tree);
    return false;
}
