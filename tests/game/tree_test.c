#include "engine/formats/variation.h"
#include "tests/formats/reading.h"

static Tree *tree_of(const char *sgf) {
    return reading_tree("", sgf, strlen(sgf), &READING_DEFAULTS);
}

// What follows the properties that the writer adds.
static const char *nodes_of(const Tree *tree) {
    return strchr(strstr(reading_as_sgf(tree), "SZ["), ']') + 1;
}

TEST(a_line_can_be_added_promoted_and_removed) {
    Tree *tree = tree_of("(;B[hh](;W[aa])(;W[bb]))");
    const Point moves[] = {{7, 7}, {1, 1}, {2, 2}};
    TreeNode *end = variation_add(tree, tree->root, BLACK, moves, 3);
    tree_promote(end);
    CHECK_TEXT(nodes_of(tree), ";B[hh](;W[bb];B[cc])(;W[aa]))");
    tree_remove(end->parent->sibling);
    CHECK(!tree_has_variations(tree));
    tree_add(tree, end->parent->parent, WHITE, POINT_PASS);
    CHECK_TEXT(nodes_of(tree), ";B[hh](;W[bb];B[cc])(;W[]))");
}

TEST(properties_keep_their_places_when_they_change) {
    Tree *tree = tree_of("(;LB[aa:1][bb:2][cc:3]C[old]TR[aa:bb]N[x])");
    TreeNode *root = tree->root;
    tree_set_label(tree, root, point_at(1, 1), "two");
    tree_add_comment(tree, root, "new");
    CHECK(tree_has_point(root, "TR", point_at(1, 0)) &&
          !tree_has_point(root, "TR", point_at(2, 0)));
    tree_set(tree, root, "TR", NULL);
    CHECK_TEXT(nodes_of(tree), "LB[aa:1][bb:two][cc:3]C[old\n\nnew]N[x])");
    tree_set_label(tree, root, point_at(2, 2), NULL);
    CHECK(!tree_label(root, point_at(2, 2)));
    CHECK_TEXT(tree_label(root, point_at(0, 0)), "1");
}

TEST(a_transform_moves_every_point) {
    Tree *tree = tree_of("(;SZ[7:5]AB[aa:bb]5A[ca]C[aa];W[ga]LB[ab:aa]AR[aa:ge](;B[])(;B[zz]))");
    tree_transform(tree, 5);
    CHECK_CONTAINS(reading_as_sgf(tree),
                   "SZ[5:7]AB[af:bg]5A[ae]C[aa];W[aa]LB[bg:aa]AR[ag:ea](;B[])(;B[zz]))");
}

TEST(a_walk_gives_each_node_its_game_and_leaves_out_illegal_lines) {
    const Tree *tree =
        tree_of("(;B[hh](;W[aa](;B[bb])(;B[aa];W[cc])(;AB[dd];W[ee]))(;W[ff];B[gg]))");
    VariationWalk walk = {.tree = tree};
    Text seen = {0};
    char moves[MOVES_TEXT_SIZE];
    while (variation_walk_next(&walk))
        text_printf(&seen, "%s,",
                    walk.is_legal ? notation_write_moves(moves, walk.game.moves,
                                                         walk.game.move_count, 15, ORIGIN_TOP)
                                  : walk.error.text);
    variation_walk_free(&walk);
    CHECK_TEXT(reading_keep(&seen),
               ",h8,h8a1,h8a1b2,line 1: move 3: a1 is already occupied,,e5,h8f6,h8f6g7,");
}
