#include "engine/protocol/yixin_branch.h"

#include "engine/base/scan.h"
#include "engine/game/canonical.h"
#include "engine/protocol/book.h"
#include "engine/protocol/wire.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Wins and losses are those of the side to move where the walk began.
enum { KIND_WIN = 1, KIND_LOSS = 2, KIND_DRAW = 4, KIND_OPEN = 8, KIND_ALL = 15 };

typedef struct {
    Database *database, *copy; // without a copy to make, the walk deletes
    DatabaseEntry *entry;      // room for one
    Stone side;
    unsigned kinds;
    int min_plies, max_plies; // of wins and losses; 0 is an unknown distance
    bool is_recursive;        // it also looks below the moves that stay
    uint64_t *seen;           // a hash set, so that transpositions are walked once; 0 is free
    size_t seen_count, seen_size;
    int64_t count;
} BranchWalk;

static bool add_hash(uint64_t *set, size_t size, uint64_t hash) {
    size_t slot = (size_t)(hash / 2 % size);
    while (set[slot] != 0 && set[slot] != hash)
        slot = (slot + 1) % size;
    bool is_new = set[slot] == 0;
    set[slot] = hash;
    return is_new;
}

static bool is_first_visit(BranchWalk *walk, const Position *position) {
    if (2 * walk->seen_count >= walk->seen_size) {
        size_t size = 2 * walk->seen_size + 64;
        uint64_t *larger = calloc(size, sizeof *larger);
        if (!larger) {
            database_fail(walk->database, "out of memory");
            return false;
        }
        for (size_t i = 0; i < walk->seen_size; i++)
            add_hash(larger, size, walk->seen[i]);
        free(walk->seen);
        walk->seen = larger;
        walk->seen_size = size;
    }
    CanonicalKey key;
    canonical_key(position, &key);
    bool is_new = add_hash(walk->seen, walk->seen_size, canonical_hash(&key) | 1);
    walk->seen_count += is_new;
    return is_new;
}

static bool is_chosen(const BranchWalk *walk, const Position *position) {
    YixinRecord record = yixin_record(&walk->entry->own, &walk->entry->imported);
    if (record.label != 'w' && record.label != 'l')
        return walk->kinds & (record.label == 'd' ? KIND_DRAW : KIND_OPEN);
    bool wins = (record.label == 'l') == (position->to_move == walk->side);
    return (walk->kinds & (wins ? KIND_WIN : KIND_LOSS)) && record.plies >= walk->min_plies &&
           record.plies <= walk->max_plies;
}

static void walk_below(BranchWalk *walk, const Position *position, bool takes_all) {
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        if (position_at(position, point) != EMPTY)
            continue;
        Position child = *position;
        position_play(&child, point);
        if (!database_get(walk->database, &child, walk->entry))
            continue;
        if (!walk->copy && (takes_all || is_chosen(walk, &child))) {
            database_delete(walk->database, &child);
            walk->count++;
            walk_below(walk, &child, true);
        } else if (walk->is_recursive && is_first_visit(walk, &child)) {
            if (walk->copy)
                database_add(walk->copy, &child, walk->entry);
            walk->count += walk->copy != NULL;
            walk_below(walk, &child, false);
        }
    }
}

static bool read_kind(const char *text, BranchWalk *walk, Error *error) {
    static const struct {
        const char *name; // one that begins another comes after it
        unsigned kinds;
    } KINDS[] = {
        {"wlnostep", KIND_WIN | KIND_LOSS},
        {"wlinstep", KIND_WIN | KIND_LOSS},
        {"wld", KIND_ALL - KIND_OPEN},
        {"wl", KIND_WIN | KIND_LOSS},
        {"w", KIND_WIN},
        {"l", KIND_LOSS},
        {"nonwld", KIND_OPEN},
        {"nonwl", KIND_OPEN | KIND_DRAW},
        {"", KIND_ALL},
    };
    int kind = 0;
    while (!scan_prefix(text, KINDS[kind].name))
        kind++;
    const char *rest = text + strlen(KINDS[kind].name);
    walk->kinds = KINDS[kind].kinds;
    walk->is_recursive = scan_prefix(rest, "recursive") != NULL;
    rest += walk->is_recursive ? strlen("recursive") : 0;
    walk->min_plies = scan_prefix(text, "wlinstep") != NULL;
    walk->max_plies = scan_prefix(text, "wlnostep") ? 0 : INT32_MAX;
    return (walk->min_plies ? scan_int(rest, 0, INT32_MAX, &walk->max_plies) : !*rest) ||
           FAIL(error, "\"%s\" is no kind of move to delete", wire_excerpt(text).text);
}

bool yixin_delete_branches(YixinVisit *visit, Error *error) {
    const Position *position = &visit->game.position;
    BranchWalk walk = {
        .database = visit->database, .entry = &visit->entry, .side = position->to_move};
    if (!read_kind(visit->arguments, &walk, error))
        return false;
    walk_below(&walk, position, false);
    free(walk.seen);
    if (!database_commit(visit->database, error))
        return false;
    wire_send(visit->session, "MESSAGE deleted %" PRId64 " positions", walk.count);
    database_get(visit->database, position, &visit->entry);
    yixin_send_moves(visit);
    return true;
}

bool yixin_copy_branch(YixinVisit *visit, Error *error) {
    if (os_path_same(visit->arguments, database_path(visit->database)))
        return FAIL(error, "%s is the database in use", visit->arguments);
    BranchWalk walk = {.database = visit->database, .entry = &visit->entry, .is_recursive = true};
    walk.copy = database_open(visit->arguments, false, error);
    if (!walk.copy)
        return false;
    database_add(walk.copy, &visit->game.position, &visit->entry);
    book_keep_path(walk.copy, &visit->game);
    walk_below(&walk, &visit->game.position, false);
    free(walk.seen);
    bool is_done = database_commit(visit->database, error) && database_commit(walk.copy, error);
    database_close(walk.copy);
    if (is_done)
        wire_send(visit->session, "MESSAGE copied %" PRId64 " positions to %s", walk.count + 1,
                  visit->arguments);
    return is_done;
}
