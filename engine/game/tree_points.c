// The properties of a tree whose values are points.
#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/game/tree.h"

#include <string.h>

bool tree_read_point(const char *value, Point *point) {
    if (!scan_is_letter(value[0]) || !scan_is_letter(value[1]))
        return false;
    *point = point_at(scan_lower(value[0]) - 'a', scan_lower(value[1]) - 'a');
    return true;
}

bool tree_read_rectangle(const char *value, Point *from, Point *to) {
    size_t length = strlen(value);
    return (length == 2 || (length == 5 && value[2] == ':')) && tree_read_point(value, from) &&
           tree_read_point(value + length - 2, to) && from->x <= to->x && from->y <= to->y;
}

static void write_point(char *letters, Point point) {
    letters[0] = (char)('a' + point.x);
    letters[1] = (char)('a' + point.y);
}

void tree_append_point(Tree *tree, TreeNode *node, const char *name, Point point) {
    char letters[3] = "";
    write_point(letters, point);
    tree_append(tree, node, name, letters);
}

bool tree_has_point(const TreeNode *node, const char *name, Point point) {
    Point from;
    Point to;
    for (TreeProperty *entry = tree_first_value(node, name); entry; entry = tree_next_value(entry))
        if (tree_read_rectangle(entry->value, &from, &to) && point.x >= from.x && point.x <= to.x &&
            point.y >= from.y && point.y <= to.y)
            return true;
    return false;
}

void tree_set_up(Tree *tree, TreeNode *node, const Position *position) {
    static const char *const names[] = {[BLACK] = "AB", [WHITE] = "AW", [DEAD] = "XD"};
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position->stones[y][x] != EMPTY)
                tree_append_point(tree, node, names[position->stones[y][x]], point_at(x, y));
    tree_set(tree, node, "PL", position->to_move == BLACK ? "B" : "W");
}

// What lies off the board has no image, and stays.
static Point image_of(const Tree *tree, Point point, int symmetry) {
    bool is_on_board = point.x >= 0 && point.x < tree->width && point.y < tree->height;
    return is_on_board ? point_transform(point, symmetry, tree->width, tree->height) : point;
}

static bool is_among(const char *name, const char *pairs) {
    for (; *pairs && name[0] && name[1] && !name[2]; pairs += 3)
        if (pairs[0] == name[0] && pairs[1] == name[1])
            return true;
    return false;
}

static void transform_value(const Tree *tree, const char *name, char *value, int symmetry) {
    Point from;
    Point to;
    if (is_among(name, "AB AW AE XD MA TR CR SQ SL DD VW TB TW ") &&
        tree_read_rectangle(value, &from, &to)) {
        from = image_of(tree, from, symmetry);
        to = image_of(tree, to, symmetry);
        write_point(value, point_at(min_int(from.x, to.x), min_int(from.y, to.y)));
        if (value[2])
            write_point(value + 3, point_at(max_int(from.x, to.x), max_int(from.y, to.y)));
    } else if (is_among(name, "LB ") || !strcmp(name, "L") || !strcmp(name, "M")) {
        if (tree_read_point(value, &from))
            write_point(value, image_of(tree, from, symmetry));
    } else if (is_among(name, "AR LN 5A ")) {
        for (; *value; value++)
            if (tree_read_point(value, &from))
                write_point(value++, image_of(tree, from, symmetry));
    }
}

void tree_transform(Tree *tree, int symmetry) {
    for (TreeNode *node = tree->root; node; node = tree_next(node)) {
        if (node->colour != EMPTY)
            node->move = image_of(tree, node->move, symmetry);
        for (const TreeProperty *entry = node->properties; entry; entry = entry->next)
            transform_value(tree, entry->name, (char *)entry->value, symmetry);
    }
    if (symmetry & 4) {
        int width = tree->width;
        tree->width = tree->height;
        tree->height = width;
    }
}
