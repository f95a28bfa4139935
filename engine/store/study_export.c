// The database knows positions, and no order of moves. Each position gets one node, below any node
// whose position has one stone fewer.
#include "engine/formats/record.h"
#include "engine/game/canonical.h"
#include "engine/store/study.h"
#include "engine/store/study_result.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 1024 };

struct StudySlot {
    uint64_t hash;
    TreeNode *node; // NULL in a free slot
    int symmetry;   // takes the position as the tree has it to the canonical one
    bool is_over;   // no move can follow
};

static StudySlot *slot_for(const Study *study, uint64_t hash) {
    size_t index = (size_t)(hash % study->slot_count);
    while (study->slots[index].node && study->slots[index].hash != hash)
        index = (index + 1) % study->slot_count;
    return &study->slots[index];
}

static StudySlot find(const Study *study, const Position *position, CanonicalKey *key) {
    canonical_key(position, key);
    return study->slot_count > 0 ? *slot_for(study, canonical_hash(key)) : (StudySlot){0};
}

static bool make_room(Study *study) {
    if (2 * study->used_count < study->slot_count)
        return true;
    Study larger = {.slot_count = study->slot_count > 0 ? 2 * study->slot_count : FIRST_SLOTS};
    larger.slots = calloc(larger.slot_count, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < study->slot_count; i++)
        if (study->slots[i].node)
            *slot_for(&larger, study->slots[i].hash) = study->slots[i];
    free(study->slots);
    study->slots = larger.slots;
    study->slot_count = larger.slot_count;
    return true;
}

// Makes `node` that of the position, which is as the tree has it.
static void enter(Study *study, TreeNode *node, const Position *position, bool is_foul) {
    study->tree.failed |= !make_room(study);
    if (study->tree.failed)
        return;
    CanonicalKey key;
    canonical_key(position, &key);
    uint64_t hash = canonical_hash(&key);
    bool is_over = is_foul || rules_status(position, NULL) != STATUS_PLAYING;
    *slot_for(study, hash) = (StudySlot){hash, node, key.symmetry, is_over};
    study->used_count++;
}

static Point turn(Point point, int symmetry, const Position *position) {
    return point_transform(point, symmetry, position->width, position->height);
}

static bool is_foul(const Position *position, Point move) {
    return position->to_move == BLACK && rules_foul(position, move) != FOUL_NONE;
}

// Gives the position after the move a node, unless it has one. False if the move cannot be played
// from any node.
static bool extend(Study *study, const Position *position, Point move) {
    CanonicalKey key;
    StudySlot slot = find(study, position, &key);
    if (!slot.node || slot.is_over)
        return false;
    Position shown;
    Position canonical;
    position_transform(position, key.symmetry, &canonical);
    position_transform(&canonical, symmetry_inverse(slot.symmetry), &shown);
    Point point =
        turn(turn(move, key.symmetry, position), symmetry_inverse(slot.symmetry), position);
    position_play(&shown, point);
    if (!find(study, &shown, &key).node)
        enter(study, tree_add(&study->tree, slot.node, position->to_move, point), &shown,
              is_foul(position, move));
    return true;
}

static bool attach(Study *study, const Position *position, bool may_foul) {
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        Position parent;
        if (!position_before(position, point, &parent))
            continue;
        if ((may_foul || !is_foul(&parent, point)) && extend(study, &parent, point))
            return true;
    }
    return false;
}

// For a position without a stored parent.
static void make_way(Study *study, const Position *position, Notes *notes) {
    Tree *tree = &study->tree;
    if (!study->is_lib) {
        TreeNode *node = tree_add(tree, tree->root, EMPTY, POINT_PASS);
        tree_set_up(tree, node, position);
        enter(study, node, position, false);
        return;
    }
    Record record;
    record_init(&record, tree->rule, tree->width, tree->height);
    record_set_up(&record, position);
    if (!record_flatten(&record, NULL)) {
        notes_add(notes, "a .lib holds no position that moves in turn cannot reach");
        return;
    }
    notes_add(notes,
              "where the database has no way to a position, its moves are in any legal order");
    Position before = record.game.start;
    for (int i = 0; i < record.game.move_count; i++) {
        if (point_is_pass(record.game.moves[i]) || !extend(study, &before, record.game.moves[i]))
            return;
        position_play(&before, record.game.moves[i]);
    }
}

static void annotate(Study *study, StudySlot slot, const Position *position,
                     const DatabaseEntry *entry) {
    Tree *tree = &study->tree;
    if (entry->comment[0])
        tree_set(tree, slot.node, "C", entry->comment);
    for (int i = 0; i < entry->label_count; i++) {
        Point point = turn(entry->labels[i].point, symmetry_inverse(slot.symmetry), position);
        tree_set_label(tree, slot.node, point, entry->labels[i].text);
    }
    study_write_result(tree, slot.node, position, entry, study->is_lib);
}

bool study_add(Study *study, const Position *position, const DatabaseEntry *entry, Notes *notes) {
    if (study->used_count == 0) {
        Position empty;
        position_init(&empty, position->rule, position->width, position->height);
        enter(study, study->tree.root, &empty, false);
    }
    CanonicalKey key;
    if (!find(study, position, &key).node && !attach(study, position, false) &&
        !attach(study, position, true))
        make_way(study, position, notes);
    StudySlot slot = find(study, position, &key);
    if (!slot.node)
        return false;
    annotate(study, slot, position, entry);
    // The best move comes first, and so makes the main line.
    if (entry->own.line.length > 0)
        extend(study, position, entry->own.line.pv[0]);
    return true;
}

void study_free(Study *study) {
    tree_free(&study->tree);
    free(study->slots);
    *study = (Study){.is_lib = study->is_lib};
}
