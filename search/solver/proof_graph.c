#include "search/solver/proof_graph.h"

#include "engine/proof/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ProofSlot {
    uint64_t key;
    int first; // 0 in an empty slot
    uint8_t *levels;
};

void proof_graph_free(ProofGraph *graph) {
    for (size_t i = 0; i < graph->slot_count; i++)
        free(graph->slots[i].levels);
    free(graph->slots);
    free(graph->moves);
    *graph = (ProofGraph){0};
}

int proof_graph_add(ProofGraph *graph, Cell move, int next, Error *error) {
    if (graph->count == PROOF_MAX_NODES)
        return FAIL(error, "the proof has more than %d moves", PROOF_MAX_NODES);
    if (graph->count + 1 >= graph->capacity) {
        int capacity = 2 * graph->capacity + 1024;
        ProofMove *moves = realloc(graph->moves, (size_t)capacity * sizeof *moves);
        if (!moves)
            return FAIL(error, "out of memory");
        graph->moves = moves;
        graph->capacity = capacity;
    }
    int plies = 0;
    for (int i = next; i; i = graph->moves[i].sibling)
        plies = max_int(plies, graph->moves[i].plies);
    if (next)
        graph->moves[next].uses++;
    graph->moves[++graph->count] = (ProofMove){move, (uint16_t)(plies + 1), next, 0, 0, 0};
    return graph->count;
}

static int rank(const ProofMove *defence) {
    return defence->move == NO_CELL ? 0 : defence->plies;
}

int proof_graph_insert(ProofGraph *graph, int first, int defence) {
    int *link = &first;
    while (*link && rank(&graph->moves[*link]) >= rank(&graph->moves[defence]))
        link = &graph->moves[*link].sibling;
    graph->moves[defence].sibling = *link;
    *link = defence;
    return first;
}

// The key's slot, or the empty one where it belongs.
static ProofSlot *find_slot(const ProofGraph *graph, uint64_t key) {
    size_t i = (size_t)(key / 2 % graph->slot_count);
    while (graph->slots[i].first && graph->slots[i].key != key)
        i = (i + 1) % graph->slot_count;
    return &graph->slots[i];
}

static bool grow_slots(ProofGraph *graph) {
    ProofGraph grown = *graph;
    grown.slot_count = 2 * graph->slot_count + 255;
    grown.slots = calloc(grown.slot_count, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < graph->slot_count; i++)
        if (graph->slots[i].first)
            *find_slot(&grown, graph->slots[i].key) = graph->slots[i];
    free(graph->slots);
    *graph = grown;
    return true;
}

bool proof_graph_keep(ProofGraph *graph, uint64_t key, int first, const Zone *zone, int height,
                      Error *error) {
    size_t bytes = (size_t)height * MAX_SIDE;
    uint8_t *levels =
        2 * graph->filled < graph->slot_count || grow_slots(graph) ? malloc(bytes) : NULL;
    if (!levels)
        return FAIL(error, "out of memory");
    ProofSlot *slot = find_slot(graph, key);
    graph->filled += !slot->first;
    free(slot->levels);
    *slot = (ProofSlot){key, first, memcpy(levels, zone->levels, bytes)};
    return true;
}

int proof_graph_find(const ProofGraph *graph, uint64_t key, Zone *zone, int height) {
    const ProofSlot *slot = graph->slots ? find_slot(graph, key) : NULL;
    if (!slot || !slot->first)
        return 0;
    memcpy(zone->levels, slot->levels, (size_t)height * MAX_SIDE);
    return slot->first;
}

// The property is for the checker, and the node's name for a reader.
static void label(Tree *tree, TreeNode *node, const char *property, const char *words, int number) {
    char text[32];
    snprintf(text, sizeof text, "%d", number);
    tree_append(tree, node, property, text);
    snprintf(text, sizeof text, "%s%d", words, number);
    tree_append(tree, node, "N", text);
}

static void plant(ProofGraph *graph, int first, Stone colour, Tree *tree, TreeNode *parent,
                  int *numbered) {
    ProofMove *head = &graph->moves[first];
    if (head->number) {
        label(tree, parent, PROOF_SAME_AS, "see #", head->number);
        return;
    }
    if (head->uses > 1) {
        head->number = ++*numbered;
        label(tree, parent, PROOF_NUMBER, "#", head->number);
    }
    for (int i = first; i && !tree->failed; i = graph->moves[i].sibling) {
        const ProofMove *move = &graph->moves[i];
        TreeNode *node = tree_add(tree, parent, colour,
                                  move->move == NO_CELL ? POINT_PASS : cell_point(move->move));
        if (move->next)
            plant(graph, move->next, stone_opponent(colour), tree, node, numbered);
    }
}

void proof_graph_plant(ProofGraph *graph, int first, const Position *position, Stone winner,
                       Tree *tree) {
    tree_init(tree, position->rule, position->width, position->height);
    tree_append(tree, tree->root, "SZ", ""); // the writer fills it in
    tree_append(tree, tree->root, PROOF_MARK, PROOF_VERSION);
    tree_append(tree, tree->root, "RE", winner == BLACK ? "B+" : "W+");
    tree_append(tree, tree->root, "C",
                "A proof of the result. A pass stands for every defence that is not listed beside "
                "it. A move named \"see #1\" goes on as the one named \"#1\" does.");
    tree_set_up(tree, tree->root, position);
    int numbered = 0;
    plant(graph, first, position->to_move, tree, tree->root, &numbered);
}
