#include "engine/proof/verify.h"

#include "engine/brain_proof.h"
#include "engine/formats/archive.h"
#include "engine/proof/format.h"
#include "tests/proof/replay.h"
#include "tests/support/brains.h"
#include "tests/support/run.h"
#include "tests/support/samples.h"

enum { REPLAY_MOVES = 100000 };

static void release(void *tree) {
    tree_free(tree);
}

// One tree at a time, which is freed when the test ends.
static Tree *spare_tree(void) {
    static Tree tree;
    tree_free(&tree);
    test_defer(release, &tree);
    return &tree;
}

static bool is_valid(const Tree *tree) {
    ProofSummary summary;
    return proof_verify(tree, ORIGIN_TOP, &summary, NULL);
}

// Whatever the checker accepts must win when it is played out.
static bool is_refused(const Tree *tree, long moves) {
    ProofSummary summary;
    if (!proof_verify(tree, ORIGIN_TOP, &summary, NULL))
        return true;
    CHECK_THAT(replay_proof(tree, &summary.position, summary.winner, moves) != REPLAY_FAILS,
               "a false proof passes for %s", sample_text(&summary.position));
    return false;
}

// False if nothing is proven. Otherwise the proof is valid, and of what the answer says.
static bool prove(Brain *brain, const Position *position, BrainQuestion question, uint64_t nodes,
                  Tree *tree) {
    BrainAnswer answer;
    Error error;
    tree_free(tree);
    brain_clear(brain);
    CHECK_THAT(brain_prove(brain, position, &question, &(BrainLimits){.nodes = nodes}, &answer,
                           tree, &error),
               "%s in %s", error.text, sample_text(position));
    CHECK_EQ(tree->root != NULL, answer.proof.proven != PROVEN_NOTHING);
    if (!tree->root)
        return false;
    ProofSummary summary;
    CHECK_THAT(proof_verify(tree, ORIGIN_TOP, &summary, &error), "%s in %s", error.text,
               sample_text(position));
    CHECK(memcmp(summary.position.stones, position->stones, sizeof position->stones) == 0);
    CHECK_EQ(summary.position.to_move, position->to_move);
    CHECK_EQ(summary.winner == position->to_move, answer.proof.proven == PROVEN_WIN);
    CHECK(!question.within || summary.plies <= question.within);
    CHECK(!answer.shortest || summary.plies == answer.proof.plies);
    return true;
}

// Crowded boards, where closed ends, overlines, fouls and the last points matter most.
static void sample_crowded(Position *position, Rule rule, Random *random) {
    do {
        if (random_below(random, 2))
            sample_endgame(position, rule, 4 + random_below(random, 16), random);
        else
            sample_scattered(position, rule, random_below(random, 2) ? THREAT_FOUL : THREAT_THREE,
                             random);
    } while (position_count(position, EMPTY) > 50);
}

TEST(proofs_are_accepted_and_win_against_every_defence_without_zones) {
    Brain *brains[] = {test_brain(1), test_brain(2), test_brain(1)};
    brain_configure(brains[2], &(BrainOptions){.hash_bytes = 1});
    Tree *tree = spare_tree();
    Random random = {21};
    int replayed[RULE_COUNT] = {0};
    for (int i = 0; i < 240 * TEST_EFFORT; i++) {
        Position position;
        sample_crowded(&position, i % 3 ? (Rule)(i % RULE_COUNT) : RULE_RENJU, &random);
        BrainQuestion question = {i % 7 == 0 ? BRAIN_ASK_SHORTEST : BRAIN_ASK_RESULT, i % 11 == 0,
                                  i % 4 == 0 ? 7 : 0};
        if (!prove(brains[i % 13 < 2 ? 1 + i % 13 : 0], &position, question, 1000, tree))
            continue;
        Stone winner = *tree_get(tree->root, "RE") == 'B' ? BLACK : WHITE;
        ReplayEnd end = replay_proof(tree, &position, winner, REPLAY_MOVES);
        CHECK_THAT(end != REPLAY_FAILS, "a false proof passes for %s", sample_text(&position));
        replayed[position.rule] += end == REPLAY_WINS && tree->node_count > 8;
    }
    for (int rule = 0; rule < RULE_COUNT; rule++)
        CHECK(replayed[rule] > 0);
}

// Another move may win as well, but not if the line needs the old point or the new one.
static int change_moves(Tree *tree, const Position *position, Random *random) {
    int refused = 0;
    for (TreeNode *node = tree->root->child; node; node = tree_next(node)) {
        Point move = node->move;
        do
            node->move = sample_empty_point(position, random);
        while (point_equal(node->move, move));
        bool is_defence = node->colour != (*tree_get(tree->root, "RE") == 'B' ? BLACK : WHITE);
        bool refuses = is_refused(tree, REPLAY_MOVES / 20);
        CHECK_THAT(refuses || !is_defence || point_is_pass(move), "%s", sample_text(position));
        refused += refuses;
        node->move = move;
    }
    return refused;
}

static void remove_moves(Tree *tree) {
    for (TreeNode *parent = tree->root; parent; parent = tree_next(parent)) {
        for (TreeNode **link = &parent->child; *link; link = &(*link)->sibling) {
            TreeNode *node = *link;
            *link = node->sibling;
            // On a crowded board every point may be listed, and the pass is then idle.
            CHECK(is_refused(tree, REPLAY_MOVES / 20) || point_is_pass(node->move));
            *link = node;
        }
    }
}

static void set_up(Tree *tree, const Position *position) {
    tree_set(tree, tree->root, "AB", NULL);
    tree_set(tree, tree->root, "AW", NULL);
    tree_set(tree, tree->root, "XD", NULL);
    tree_set_up(tree, tree->root, position);
}

// A stone far from the fight leaves a proof of the new position, but none on a point that it uses.
static void add_stones(Tree *tree, Position position) {
    for (int i = 0; i < 2 * position.width * position.height; i++) {
        Point point = point_at(i / 2 % position.width, i / 2 / position.width);
        if (position_at(&position, point) != EMPTY)
            continue;
        bool is_used = false;
        for (const TreeNode *node = tree->root->child; node; node = tree_next(node))
            is_used |= point_equal(node->move, point);
        position_set(&position, point, (Stone)(i % 2));
        set_up(tree, &position);
        CHECK(is_refused(tree, REPLAY_MOVES / 20) || !is_used);
        position_set(&position, point, EMPTY);
    }
    set_up(tree, &position);
}

TEST(a_move_changed_a_defence_removed_or_a_stone_added_is_refused_under_every_rule) {
    Brain *brain = test_brain(1);
    Tree *tree = spare_tree();
    Random random = {22};
    for (int samples = 0, found = 0; found < 2 * RULE_COUNT * TEST_EFFORT; samples++) {
        CHECK(samples < 5000 * TEST_EFFORT);
        Position position;
        sample_middlegame(&position, (Rule)(found % RULE_COUNT), 7, &random);
        if (!prove(brain, &position, (BrainQuestion){0}, 300, tree) || tree->node_count < 15 ||
            tree->node_count > 80)
            continue;
        found++;
        CHECK(change_moves(tree, &position, &random) > tree->node_count * 3 / 4);
        remove_moves(tree);
        add_stones(tree, position);
        CHECK(is_valid(tree));
    }
}

TEST(a_quiet_threat_of_a_foul_is_proven_against_every_stone_that_changes_the_foul) {
    Position position =
        sample_from_board("15/15/15/15/15/6o1x6/6xoooox3/6xxo6/7x1x5/15/15/15/15/15/15 w renju");
    Tree *tree = spare_tree();
    CHECK(prove(test_brain(1), &position, (BrainQuestion){.within = 5}, 0, tree));
    CHECK_EQ(replay_proof(tree, &position, WHITE, REPLAY_MOVES), REPLAY_WINS);
}

TEST(transpositions_are_shared) {
    Brain *brain = test_brain(1);
    Tree *tree = spare_tree();
    Random random = {23};
    for (int samples = 0;; samples++) {
        CHECK(samples < 2000);
        Position position;
        sample_middlegame(&position, RULE_STANDARD, 9, &random);
        if (!prove(brain, &position, (BrainQuestion){0}, 1000, tree))
            continue;
        for (const TreeNode *node = tree->root; node; node = tree_next(node))
            if (tree_get(node, PROOF_SAME_AS))
                return;
    }
}

// "valid", or the fault.
static const char *judge(const char *root, const char *moves) {
    const char *text = run_format("(;%s%s)", root, moves);
    RecordOptions options = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    static Record record;
    Archive archive;
    Error error = {"valid"};
    Tree *tree = spare_tree();
    ProofSummary summary;
    CHECK(archive_open(&archive, "a.sgf", text, strlen(text), &options, NULL));
    if (archive_next_tree(&archive, &record, tree, &error) &&
        proof_verify(tree, ORIGIN_TOP, &summary, &error))
        error_set(&error, "valid");
    archive_close(&archive);
    return run_format("%s", error.text);
}

#define TWO_FOURS "XP[1]SZ[9]RE[B+]PL[W]AB[ba:ea][bc:ec]AW[aa][ac]"
#define BOTH_BLOCKS "(;W[fa];B[fc])(;W[];B[fa])"

TEST(closing_the_far_end_is_a_defence_in_caro) {
    CHECK_TEXT(judge(TWO_FOURS "RU[standard]", BOTH_BLOCKS), "valid");
    CHECK_TEXT(judge(TWO_FOURS "RU[caro]", BOTH_BLOCKS),
               "at the start: the defence g1 is not answered");
    CHECK_TEXT(judge(TWO_FOURS "RU[caro6]", BOTH_BLOCKS "(;W[ga];B[fc])"), "valid");
}

TEST(a_five_of_the_defenders_is_a_defence_unless_it_is_an_overline) {
    const char *root = TWO_FOURS "AW[ag:cg][eg:fg]";
    CHECK_TEXT(judge(run_format("%sRU[standard]", root), BOTH_BLOCKS), "valid");
    CHECK_CONTAINS(judge(run_format("%sRU[renju]", root), BOTH_BLOCKS), "d7 is not answered");
    CHECK_TEXT(judge(run_format("%sRU[renju]", root), BOTH_BLOCKS "(;W[dg];B[fa])"),
               "after d7: the defence wins");
}

#define TWO_THREES "XP[1]SZ[9]RU[0]RE[B+]PL[W]AB[bb:db][bd:dd]"
#define UPPER_FOUR ";B[eb](;W[fb];B[ab])(;W[];B[fb])"
#define LOWER_FOUR ";B[ed](;W[fd];B[ad])(;W[];B[fd])"

// Each of white's two stones would be idle alone.
TEST(idle_defences_do_not_add_up_to_a_five) {
    const char *moves =
        "(;W[ab]" LOWER_FOUR ")(;W[eb]" LOWER_FOUR ")(;W[fb]" LOWER_FOUR ")(;W[]" UPPER_FOUR ")";
    CHECK_TEXT(judge(TWO_THREES "AW[ah:bh]", moves), "valid");
    CHECK_TEXT(judge(TWO_THREES "AW[ah:ch]", moves),
               "at the start: the defence d8 is not answered");
}

TEST(a_full_board_is_a_draw_whatever_is_threatened) {
    const char *root = "XP[1]SZ[5]RU[0]RE[B+]AB[aa:ca][cb:db][ac:bc][ec][cd:dd][ae:be][ee]"
                       "AW[ab:bb][eb][cc:dc][ad:bd][ed][ce:de]";
    CHECK_CONTAINS(judge(run_format("%sPL[B]", root), ";B[da];W[];B[ea]"), "e1 is not answered");
    CHECK_CONTAINS(judge(run_format("%sPL[B]AW[ea]", root), ";B[da]"), "the board is full");
}

TEST(a_malformed_proof_is_refused_with_its_cause) {
    static const char *const CASES[][3] = {
        {"SZ[9]RU[0]RE[B+]PL[B]", ";B[aa]", "this is no proof"},
        {"XP[2]SZ[9]RU[0]RE[B+]PL[B]", ";B[aa]", "version"},
        {"XP[1]SZ[9]RE[B+]PL[B]", ";B[aa]", "must state its rule"},
        {"XP[1]SZ[9]RU[0]RE[0]PL[B]", ";B[aa]", "must name its winner"},
        {"XP[1]SZ[9]RU[0]RE[B+]PL[W]AB[aa:ea]", "", "the game is over"},
        {TWO_FOURS "RU[0]", "(;W[fa];B[fc])(;W[];B[])", "only the defender may pass"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;W[];B[fc])", "only the defender may pass"},
        {TWO_FOURS "RU[0]", "(;W[fa];B[fc])(;W[];B[fa];W[ii])", "moves follow the five"},
        {TWO_FOURS "RU[0]", "(;W[fa];B[fc])(;W[](;B[fa])(;B[fc]))", "exactly one move"},
        {TWO_FOURS "RU[0]", "(;W[fa];B[fc])(;W[]AB[ii];B[fa])", "no set-up"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;B[ii])", "no move of the side to move"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;W[aa];B[fa])", "taken or off the board"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;W[ii];B[hh]XT[1])", "name an earlier one"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;W[ii];B[hh]XN[1]XT[1])", "name an earlier one"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;W[ii];B[hh]XN[1]" BOTH_BLOCKS ")(;W[ih];B[hh]XT[1])",
         "to another position"},
        {TWO_FOURS "RU[0]", BOTH_BLOCKS "(;W[ii];B[hh]XN[0]" BOTH_BLOCKS ")", "out of range"},
        {"XP[1]SZ[9]RU[4]RE[B+]PL[B]AB[aa:ca][ea:fa]", ";B[da]", "the winner's move is a foul"},
    };
    for (int i = 0; i < COUNT(CASES); i++)
        CHECK_CONTAINS(judge(CASES[i][0], CASES[i][1]), CASES[i][2]);
}
