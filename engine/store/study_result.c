#include "engine/store/study_result.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Other programs give V other units, so it counts only beside our own property.
#define DEPTH_PROPERTY "XDEPTH"

enum { RESULT_TEXT_SIZE = 16, MAX_LABEL_GUESS = 6000 };

static int for_black(int score, const Position *position) {
    return position->to_move == BLACK ? score : -score;
}

static Finding read_properties(const TreeNode *node, const Position *position) {
    const char *value = tree_get(node, "V");
    const char *depth = tree_get(node, DEPTH_PROPERTY);
    Finding finding = {0};
    int score = 0;
    if (value && depth && scan_int(value, 1 - BRAIN_SCORE_WIN, BRAIN_SCORE_WIN - 1, &score) &&
        scan_int(depth, 0, FINDING_MAX_DEPTH, &finding.depth))
        finding_set_score(&finding, for_black(score, position));
    return finding;
}

// Rapfi counts the n of Wn from the start of the game when it reads, and from the move when it
// writes. So no distance is taken from it.
// Bare letters are no results here, since studies number their moves with them.
static Finding read_label(const char *label) {
    const char *rest = label + 1;
    int number = 0;
    if ((label[0] == 'W' || label[0] == 'L') &&
        (strcmp(rest, "*") == 0 || scan_int(rest, 0, MAX_POINTS, &number)))
        return finding_proof(label[0] == 'W' ? PROVEN_LOSS : PROVEN_WIN, 0);
    if ((label[0] == 'v' || label[0] == 'm') &&
        scan_int(rest, -BRAIN_SCORE_WIN, BRAIN_SCORE_WIN, &number))
        return finding_guess(label[0] == 'v' ? -number : number, 0);
    int64_t percent = 0;
    if (!scan_next_integer(&label, &percent) || strcmp(label, "%") != 0 || percent < 0 ||
        percent > 99)
        return (Finding){0};
    double rate = ((double)percent + 0.5) / 100;
    return finding_guess((int)lround(FINDING_SCALE * log((1 - rate) / rate)), 0);
}

static const char *label_of(const TreeNode *node) {
    bool is_stone = node->colour != EMPTY && !point_is_pass(node->move);
    return is_stone ? tree_label(node->parent, node->move) : NULL;
}

Finding study_read_result(const TreeNode *node, const Position *position, bool is_lib) {
    if (!is_lib)
        return read_properties(node, position);
    const char *label = label_of(node);
    return label && *label ? read_label(label) : (Finding){0};
}

static void write_label(char text[RESULT_TEXT_SIZE], const BrainLine *line, int ply) {
    char letter = line->proven == PROVEN_LOSS ? 'W' : 'L';
    if (!line->proven)
        snprintf(text, RESULT_TEXT_SIZE, "v%d",
                 clamp_int(-line->score, -MAX_LABEL_GUESS, MAX_LABEL_GUESS));
    else
        snprintf(text, RESULT_TEXT_SIZE, "%c%d", letter, line->plies > 0 ? ply + line->plies : 0);
}

void study_write_result(Tree *tree, TreeNode *node, const Position *position,
                        const DatabaseEntry *entry, bool is_lib) {
    const Finding *finding = finding_choose(&entry->own, &entry->imported);
    char text[RESULT_TEXT_SIZE];
    if (!finding->has_score)
        return;
    if (!is_lib) {
        snprintf(text, sizeof text, "%d", for_black(finding->line.score, position));
        tree_set(tree, node, "V", text);
        snprintf(text, sizeof text, "%d", finding->depth);
        tree_set(tree, node, DEPTH_PROPERTY, text);
        return;
    }
    // The user's label stays, unless it is a result that we have since bettered.
    const char *label = label_of(node);
    if (node->colour == EMPTY ||
        (label && (finding != &entry->own || !read_label(label).has_score)))
        return;
    write_label(text, &finding->line, node->depth);
    tree_set_label(tree, node->parent, node->move, text);
}
