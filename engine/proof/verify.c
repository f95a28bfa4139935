#include "engine/proof/verify.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/variation.h"
#include "engine/proof/format.h"
#include "engine/proof/zone.h"

#include <stdlib.h>
#include <string.h>

// What the part of a proof below a node has shown.
typedef struct {
    Zone zone;
    int plies;
} Shown;

// A numbered position, with the defender to move, and what was shown for it.
typedef struct {
    int plies;
    struct {
        uint8_t stone : 2, level : 3;
    } points[];
} Lemma;

typedef struct {
    Position position;
    Origin origin;
    Lemma **lemmas; // by number; NULL until it is proven
    int lemma_limit;
    int nodes;
    Error *error;
} Checker;

static bool check_defences(Checker *checker, const TreeNode *parent, Shown *shown);

// Names the node by the moves that lead to it, or as many of the last ones as fit.
static bool fault(const Checker *checker, const TreeNode *node, const char *cause) {
    Error moves = {""};
    const TreeNode *at = node;
    for (; at->parent && strlen(moves.text) < sizeof moves.text / 2; at = at->parent) {
        char name[POINT_TEXT_SIZE] = "?";
        if (at->colour != EMPTY &&
            (point_is_pass(at->move) || position_contains(&checker->position, at->move)))
            notation_write_point(name, at->move, checker->position.height, checker->origin);
        error_set(&moves, " %s%s", name, moves.text);
    }
    return FAIL(checker->error, "%s%s%s: %s", node->parent ? "after" : "at the start",
                at->parent ? " ..." : "", moves.text, cause);
}

// A node holds a move of the side to move, on an empty point, and changes nothing else.
static bool check_node(Checker *checker, const TreeNode *node, bool may_pass) {
    static const char *const SET_UP[] = {"AB", "AW", "AE", "XD", "PL", "B", "W"};
    checker->nodes++;
    for (int i = 0; i < COUNT(SET_UP) && node->properties; i++)
        if (tree_get(node, SET_UP[i]))
            return fault(checker, node, "a node below the root may hold one move, and no set-up");
    if (node->colour != checker->position.to_move)
        return fault(checker, node, "this is no move of the side to move");
    if (point_is_pass(node->move))
        return may_pass || fault(checker, node, "only the defender may pass, once at each turn");
    return position_at(&checker->position, node->move) == EMPTY ||
           fault(checker, node, "the point is taken or off the board");
}

static bool is_foul(const Position *position, Point move) {
    return position->to_move == BLACK && rules_foul(position, move) != FOUL_NONE;
}

static void take_back(Position *position, Point move) {
    position_set(position, move, EMPTY);
    position->to_move = stone_opponent(position->to_move);
}

// The place of the lemma that a property's value names, or NULL.
static Lemma **find_lemma(const Checker *checker, const char *value) {
    int number = 0;
    return scan_int(value, 1, checker->lemma_limit, &number) ? &checker->lemmas[number] : NULL;
}

static bool keep_lemma(Checker *checker, const TreeNode *node, const Shown *shown) {
    const Position *position = &checker->position;
    const int count = position->width * position->height;
    Lemma **place = find_lemma(checker, tree_get(node, PROOF_NUMBER));
    if (!place || *place)
        return fault(checker, node, "the position's number is out of range or in use");
    Lemma *lemma = *place = malloc(sizeof *lemma + (size_t)count * sizeof *lemma->points);
    if (!lemma)
        return FAIL(checker->error, "out of memory");
    lemma->plies = shown->plies;
    for (int i = 0; i < count; i++) {
        lemma->points[i].stone = position->stones[i / position->width][i % position->width];
        lemma->points[i].level = shown->zone.levels[i / position->width][i % position->width];
    }
    return true;
}

static bool use_lemma(const Checker *checker, const TreeNode *node, Shown *shown) {
    const Position *position = &checker->position;
    Lemma **place = find_lemma(checker, tree_get(node, PROOF_SAME_AS));
    if (!place || !*place || node->child)
        return fault(checker, node, "a transposition must end its line, and name an earlier one");
    shown->plies = (*place)->plies;
    for (int i = 0; i < position->width * position->height; i++) {
        if ((*place)->points[i].stone != position->stones[i / position->width][i % position->width])
            return fault(checker, node, "the transposition is to another position");
        shown->zone.levels[i / position->width][i % position->width] = (*place)->points[i].level;
    }
    return true;
}

// The attacker is to move after `parent`, and has one move, which wins.
static bool check_attack(Checker *checker, const TreeNode *parent, Shown *shown) {
    Position *position = &checker->position;
    const TreeNode *node = parent->child;
    if (!node || node->sibling)
        return fault(checker, parent, "the winner must have exactly one move here");
    if (!check_node(checker, node, false))
        return false;
    if (is_foul(position, node->move))
        return fault(checker, node, "the winner's move is a foul");
    zone_fill(&shown->zone, ZONE_TOP_LEVEL);
    shown->plies = 0;
    if (rules_wins(position, node->move, position->to_move, NULL)) {
        if (node->child)
            return fault(checker, node, "moves follow the five");
    } else {
        position_play(position, node->move);
        if (tree_get(node, PROOF_SAME_AS) ? !use_lemma(checker, node, shown)
                                          : !check_defences(checker, node, shown))
            return false;
        if (tree_get(node, PROOF_NUMBER) && !keep_lemma(checker, node, shown))
            return false;
        take_back(position, node->move);
    }
    zone_add_move(&shown->zone, position, node->move);
    shown->plies++;
    return true;
}

// One defence, or the pass.
static bool check_defence(Checker *checker, const TreeNode *node, Shown *shown) {
    Position *position = &checker->position;
    Stone defender = position->to_move;
    bool passes = point_is_pass(node->move);
    if (!passes && rules_wins(position, node->move, defender, NULL))
        return fault(checker, node, "the defence wins");
    if (!passes && is_foul(position, node->move)) {
        zone_fill(&shown->zone, ZONE_TOP_LEVEL);
        zone_add_foul_test(&shown->zone, position, node->move);
        shown->plies = 0;
        return !node->child || fault(checker, node, "moves follow the foul");
    }
    if (!passes)
        position_set(position, node->move, defender);
    position->to_move = stone_opponent(defender);
    bool is_lost = check_attack(checker, node, shown);
    position->to_move = defender;
    if (!passes)
        position_set(position, node->move, EMPTY);
    return is_lost;
}

// Every empty point must be answered, by a line of its own or by the pass.
static bool check_cover(const Checker *checker, const TreeNode *parent, const Zone *after_pass,
                        bool listed[MAX_SIDE][MAX_SIDE]) {
    const Position *position = &checker->position;
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            Point point = point_at(x, y);
            if (position->stones[y][x] != EMPTY || listed[y][x] || zone_covers(after_pass, point))
                continue;
            char name[POINT_TEXT_SIZE];
            Error cause;
            error_set(&cause, "the defence %s is not answered",
                      notation_write_point(name, point, position->height, checker->origin));
            return fault(checker, parent, cause.text);
        }
    }
    return parent->child || fault(checker, parent, "the board is full, which is a draw");
}

// The defender is to move after `parent`, and every move loses.
static bool check_defences(Checker *checker, const TreeNode *parent, Shown *shown) {
    bool listed[MAX_SIDE][MAX_SIDE] = {{false}};
    bool has_passed = false;
    Zone after_pass;
    zone_fill(&after_pass, 1);
    zone_fill(&shown->zone, ZONE_TOP_LEVEL);
    shown->plies = 0;
    for (const TreeNode *node = parent->child; node; node = node->sibling) {
        Shown below = {.plies = 0};
        if (!check_node(checker, node, !has_passed) || !check_defence(checker, node, &below))
            return false;
        shown->plies = max_int(shown->plies, below.plies + 1);
        if (point_is_pass(node->move)) {
            has_passed = true;
            after_pass = below.zone;
        } else {
            listed[node->move.y][node->move.x] = true;
            zone_merge(&shown->zone, &below.zone);
        }
    }
    if (!check_cover(checker, parent, &after_pass, listed))
        return false;
    zone_spend_stone(&after_pass);
    zone_merge(&shown->zone, &after_pass);
    return true;
}

static bool read_claim(const Tree *tree, Origin origin, ProofSummary *summary, Error *error) {
    const char *version = tree_get(tree->root, PROOF_MARK);
    const char *result = tree_get(tree->root, "RE");
    if (!version)
        return FAIL(error, "this is no proof: its root lacks " PROOF_MARK "[" PROOF_VERSION "]");
    if (strcmp(version, PROOF_VERSION) != 0)
        return FAIL(error, "the proof's version is not " PROOF_VERSION ", the one known here");
    if (tree->rule_is_default || !tree_get(tree->root, "SZ") || !tree_get(tree->root, "PL"))
        return FAIL(error, "a proof must state its rule, size and side to move, in RU, SZ and PL");
    if (!result || (!scan_prefix(result, "B+") && !scan_prefix(result, "W+")))
        return FAIL(error, "a proof must name its winner, as RE[B+] or RE[W+]");
    if (tree->node_count - 1 > PROOF_MAX_NODES)
        return FAIL(error, "a proof may have at most %d moves", PROOF_MAX_NODES);
    Game game;
    game_init(&game, tree->rule, tree->width, tree->height);
    if (!variation_step(tree->root, origin, &game, error))
        return false;
    summary->position = game.position;
    summary->winner = scan_prefix(result, "B+") ? BLACK : WHITE;
    return game.status == STATUS_PLAYING || FAIL(error, "the game is over before the proof begins");
}

bool proof_verify(const Tree *tree, Origin origin, ProofSummary *summary, Error *error) {
    *summary = (ProofSummary){.winner = EMPTY};
    if (!read_claim(tree, origin, summary, error))
        return false;
    Checker checker = {summary->position, origin, NULL, tree->node_count, 0, error};
    checker.lemmas = calloc((size_t)checker.lemma_limit + 1, sizeof(Lemma *));
    if (!checker.lemmas)
        return FAIL(error, "out of memory");
    Shown shown = {.plies = 0};
    bool is_valid = summary->winner == checker.position.to_move
                        ? check_attack(&checker, tree->root, &shown)
                        : check_defences(&checker, tree->root, &shown);
    summary->nodes = checker.nodes;
    summary->plies = is_valid ? shown.plies : 0;
    for (int i = 0; i <= checker.lemma_limit; i++)
        free(checker.lemmas[i]);
    free((void *)checker.lemmas);
    return is_valid;
}
