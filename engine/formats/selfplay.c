#include "engine/formats/selfplay.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

static const uint8_t MAGIC[] = {0xf5, 'G'};
enum { VERSION = 2, HEADER_BYTES = 16, PROVENANCE_BYTES = 10, CHECKSUM_BYTES = 4 };
enum { POINT_BITS = 5, POINT_MASK = 0x3ff, FLAG_STRAYED = 0x4000, FLAG_SEARCHED = 0x8000 };
enum { BRANCH_SHIFT = 10, BRANCH_MASK = 7 }; // where a move holds the length of its branch
enum { FLAG_ONE_RULE = 1, FLAG_ONE_SIZE = 2, FOLLOW_SHIFT = 4 };
static const size_t MAX_FILE_BYTES = (size_t)2000 << 20;

static unsigned pack_point(Point point) {
    return (unsigned)(point.y << POINT_BITS | point.x);
}

static Point unpack_point(unsigned code) {
    return point_at((int)(code % (1U << POINT_BITS)), (int)((code & POINT_MASK) >> POINT_BITS));
}

static uint8_t *encode_provenance(uint8_t *at, const Provenance *provenance) {
    at = bytes_put_32(bytes_put_32(at, provenance->weights), provenance->nodes);
    *at++ = provenance->branch_percent;
    *at++ = (uint8_t)(provenance->one_rule * FLAG_ONE_RULE | provenance->one_size * FLAG_ONE_SIZE |
                      provenance->follow << FOLLOW_SHIFT);
    return at;
}

// `branch` may be NULL.
static uint8_t *encode_turn(uint8_t *at, const PlayedMove *turn, const Branch *branch) {
    bool strayed = turn->searched && !point_equal(turn->played, turn->best);
    at = bytes_put_16(at, pack_point(turn->played) | (turn->searched ? FLAG_SEARCHED : 0U) |
                              (strayed ? FLAG_STRAYED : 0U) |
                              (branch ? (unsigned)branch->length << BRANCH_SHIFT : 0U));
    if (turn->searched)
        at = bytes_put_16(at, (unsigned)turn->score);
    if (strayed)
        at = bytes_put_16(at, pack_point(turn->best));
    if (!branch)
        return at;
    for (int i = 0; i < branch->length; i++)
        at = bytes_put_16(at, pack_point(branch->moves[i]));
    return bytes_put_16(bytes_put_16(at, pack_point(branch->best)), (unsigned)branch->score);
}

size_t games_encode(const PlayedGame *game, uint8_t record[MAX_RECORD_BYTES]) {
    uint8_t *end = encode_provenance(record + HEADER_BYTES, &game->provenance);
    for (int i = 0, next = 0; i < game->turn_count; i++) {
        bool branches = next < game->branch_count && game->branches[next].turn == i;
        end = encode_turn(end, &game->turns[i], branches ? &game->branches[next++] : NULL);
    }
    size_t size = (size_t)(end - record);
    memcpy(record, MAGIC, sizeof MAGIC);
    record[2] = VERSION;
    record[3] = (uint8_t)(game->rule | game->status << 4);
    record[4] = (uint8_t)game->width;
    record[5] = (uint8_t)game->height;
    bytes_put_16(record + 6, (unsigned)(size + CHECKSUM_BYTES));
    bytes_put_32(bytes_put_32(record + 8, game->number), game->seed);
    bytes_put_32(end, bytes_checksum(record, size));
    return size + CHECKSUM_BYTES;
}

// The size of a record of any version whose checksum holds, or 0.
static size_t measure(const uint8_t *bytes, size_t size) {
    if (size < HEADER_BYTES + CHECKSUM_BYTES || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return 0;
    size_t length = bytes_get_16(bytes + 6);
    if (length < HEADER_BYTES + CHECKSUM_BYTES || length > size)
        return 0;
    size_t body = length - CHECKSUM_BYTES;
    return bytes_checksum(bytes, body) == bytes_get_32(bytes + body) ? length : 0;
}

// Its turn and length are set already.
static bool decode_branch(const uint8_t *at, Position position, Branch *branch) {
    for (int i = 0; i < branch->length; i++, at += 2) {
        branch->moves[i] = unpack_point(bytes_get_16(at));
        if (position_at(&position, branch->moves[i]) != EMPTY)
            return false;
        position_play(&position, branch->moves[i]);
    }
    branch->best = unpack_point(bytes_get_16(at));
    branch->score = (int16_t)bytes_get_16(at + 2);
    return position_at(&position, branch->best) == EMPTY;
}

static bool decode_turns(const uint8_t *at, const uint8_t *end, PlayedGame *game) {
    Position position;
    position_init(&position, game->rule, game->width, game->height);
    game->branch_count = 0;
    for (game->turn_count = 0; at != end; game->turn_count++) {
        // The checksum follows `end`, so this read stays inside the record.
        unsigned code = bytes_get_16(at);
        PlayedMove turn = {unpack_point(code), (code & FLAG_SEARCHED) != 0, unpack_point(code), 0};
        bool strayed = turn.searched && (code & FLAG_STRAYED);
        ptrdiff_t size = 2 * (1 + (ptrdiff_t)turn.searched + strayed);
        int length = (int)(code >> BRANCH_SHIFT & BRANCH_MASK);
        ptrdiff_t branch_size = length ? 2 * length + 4 : 0;
        if (end - at < size + branch_size || length > MAX_BRANCH_MOVES)
            return false;
        if (turn.searched)
            turn.score = (int16_t)bytes_get_16(at + 2);
        if (strayed)
            turn.best = unpack_point(bytes_get_16(at + 4));
        if (position_at(&position, turn.played) != EMPTY ||
            position_at(&position, turn.best) != EMPTY)
            return false;
        if (length) {
            Branch *branch = &game->branches[game->branch_count++];
            *branch = (Branch){.turn = game->turn_count, .length = length};
            if (!decode_branch(at + size, position, branch))
                return false;
        }
        position_play(&position, turn.played);
        game->turns[game->turn_count] = turn;
        at += size + branch_size;
    }
    return true;
}

size_t games_decode(const uint8_t *bytes, size_t size, PlayedGame *game) {
    size_t length = measure(bytes, size);
    if (!length || bytes[2] < 1 || bytes[2] > VERSION || bytes[3] % 16 >= RULE_COUNT ||
        bytes[3] / 16 > STATUS_DRAW)
        return 0;
    game->rule = (Rule)(bytes[3] % 16);
    game->status = (Status)(bytes[3] / 16);
    game->width = bytes[4];
    game->height = bytes[5];
    game->number = bytes_get_32(bytes + 8);
    game->seed = bytes_get_32(bytes + 12);
    if (game->width < MIN_SIDE || game->width > MAX_SIDE || game->height < MIN_SIDE ||
        game->height > MAX_SIDE)
        return 0;
    const uint8_t *at = bytes + HEADER_BYTES;
    const uint8_t *end = bytes + length - CHECKSUM_BYTES;
    game->provenance = (Provenance){0};
    if (bytes[2] > 1) {
        if (end - at < PROVENANCE_BYTES)
            return 0;
        game->provenance = (Provenance){
            bytes_get_32(at),      bytes_get_32(at + 4),         at[8],
            at[9] & FLAG_ONE_RULE, (at[9] & FLAG_ONE_SIZE) != 0, (uint8_t)(at[9] >> FOLLOW_SHIFT)};
        at += PROVENANCE_BYTES;
    }
    return decode_turns(at, end, game) ? length : 0;
}

static bool add_record(GameStore *store, const uint8_t *record, size_t size) {
    if (store->count == store->capacity) {
        size_t capacity = 2 * store->capacity + 1024;
        size_t *starts = realloc(store->starts, capacity * sizeof *starts);
        if (!starts)
            return false;
        store->starts = starts;
        store->capacity = capacity;
    }
    store->starts[store->count++] = store->size;
    memcpy(store->bytes + store->size, record, size);
    store->size += size;
    return true;
}

static bool add_records(GameStore *store, const uint8_t *bytes, size_t size, Error *error) {
    uint8_t *room = realloc(store->bytes, store->size + size + 1);
    if (!room)
        return FAIL(error, "out of memory");
    store->bytes = room;
    size_t known = store->count;
    PlayedGame game;
    for (size_t at = 0; at < size;) {
        size_t length = games_decode(bytes + at, size - at, &game);
        if (!length && measure(bytes + at, size - at) && bytes[at + 2] > VERSION)
            return FAIL(error, "games of format version %d need a newer Fivefold", bytes[at + 2]);
        if (length && !add_record(store, bytes + at, length))
            return FAIL(error, "out of memory");
        store->skipped += !length;
        at += length ? length : 1;
    }
    // A run that was killed while it wrote its first game leaves only the start of a record.
    bool torn = size < MAX_RECORD_BYTES && memcmp(bytes, MAGIC, size < 2 ? size : 2) == 0;
    return store->count > known || torn || FAIL(error, "not a file of self-play games");
}

bool games_load(GameStore *store, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = os_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes)
        return false;
    GameStore before = *store;
    Error cause;
    bool loaded = add_records(store, (const uint8_t *)bytes, size, &cause);
    free(bytes);
    if (loaded)
        return true;
    store->size = before.size;
    store->count = before.count;
    store->skipped = before.skipped;
    return FAIL(error, "%s: %s", path, cause.text);
}

void games_get(const GameStore *store, size_t index, PlayedGame *game) {
    games_decode(store->bytes + store->starts[index], store->size - store->starts[index], game);
}

void games_free(GameStore *store) {
    free(store->bytes);
    free(store->starts);
    *store = (GameStore){0};
}
