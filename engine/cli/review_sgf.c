#include "engine/cli/review_sgf.h"

#include "engine/api/score.h"
#include "engine/formats/archive.h"
#include "engine/formats/variation.h"

#include <stdlib.h>
#include <string.h>

#define SIGNATURE "Fivefold: "

// A second review that finds the same adds nothing.
static void add_comment(Tree *tree, TreeNode *node, Text *words) {
    const char *old = tree_get(node, "C");
    if (!old || !strstr(old, text_string(words)))
        tree_add_comment(tree, node, text_string(words));
    tree->failed |= words->failed;
    text_free(words);
}

static void add_worth(Text *words, const BrainLine *line) {
    char score[SCORE_TEXT_SIZE];
    text_printf(words, "%s (%.1f%%)", score_write(score, line), 100 * line->win_rate);
}

void review_sgf_add_move(Job *job, TreeNode *node, const ReviewedMove *move) {
    Tree *tree = &job->item.tree;
    const Judgement *judgement = &move->judgement;
    const BrainLine *best = &judgement->best;
    Text words = {0};
    text_printf(&words, SIGNATURE "%s, ", verdict_name(judgement->verdict));
    add_worth(&words, &judgement->played);
    if (judgement->verdict < VERDICT_MISTAKE) {
        add_comment(tree, node, &words);
        return;
    }
    char name[POINT_TEXT_SIZE];
    notation_write_point(name, best->pv[0], tree->height, job_axes(job).origin);
    text_printf(&words, "; better is %s, ", name);
    add_worth(&words, best);
    add_comment(tree, node, &words);
    // SGF allows a move one of these four.
    if (!tree_get(node, "BM") && !tree_get(node, "TE") && !tree_get(node, "DO") &&
        !tree_get(node, "IT"))
        tree_set(tree, node, "BM", judgement->verdict == VERDICT_MISTAKE ? "1" : "2");
    // A sibling would lack the stones that this node sets up before its move.
    if (tree_get(node, "AB") || tree_get(node, "AW") || tree_get(node, "AE") ||
        tree_get(node, "XD"))
        return;
    variation_add(tree, node->parent, node->colour, best->pv, best->length);
    text_add(&words, SIGNATURE "the better line, ");
    add_worth(&words, best);
    add_comment(tree, tree_find(node->parent, node->colour, best->pv[0]), &words);
}

// As in `--sgf *.sgf`, where the review's name was forgotten.
bool review_sgf_check_old(const char *path, Error *error) {
    char *old =
        os_file_is_replaceable(path) ? os_file_read(path, ARCHIVE_MAX_BYTES, NULL, NULL) : NULL;
    bool is_precious = old && strstr(old, "B[") && !strstr(old, SIGNATURE);
    free(old);
    return !is_precious ||
           FAIL(error, "--sgf: %.400s holds games and is no review, and will not be overwritten",
                path);
}
