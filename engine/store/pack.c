#include "engine/store/pack.h"

#include "engine/base/numbers.h"

#include <stdlib.h>

enum { HAS_OWN = 1, HAS_IMPORTED = 2, IS_BOOK = 4, HAS_IMPORTED_SCORE = 8, BOUND_SHIFT = 4 };
enum { OWN_BYTES = 20, IMPORTED_BYTES = 4 };

_Static_assert(1 + OWN_BYTES + 2 * BRAIN_MAX_PV + IMPORTED_BYTES + 2 +
                       MAX_POINTS * (2 + ENTRY_LABEL_SIZE) + ENTRY_COMMENT_SIZE <=
                   SEGMENT_MAX_VALUE,
               "any entry fits a value");

static uint8_t *put_point(uint8_t *at, Point point) {
    at[0] = (uint8_t)point.x;
    at[1] = (uint8_t)point.y;
    return at + 2;
}

static uint8_t *put_findings(uint8_t *at, const Finding *own, const Finding *imported) {
    bool has_imported = imported->has_score || imported->mark;
    *at++ =
        (uint8_t)(own->has_score * HAS_OWN | has_imported * HAS_IMPORTED | own->is_book * IS_BOOK |
                  imported->has_score * HAS_IMPORTED_SCORE | (imported->bound & 3) << BOUND_SHIFT);
    if (own->has_score) {
        at = bytes_put_16(at, (unsigned)own->line.score);
        at = bytes_put_16(at, (unsigned)own->rest);
        at = blocks_put_64(at, own->nodes);
        at = bytes_put_32(at, (uint32_t)min_int64(own->time_ms, UINT32_MAX));
        at = bytes_put_16(at, (unsigned)own->line_count);
        *at++ = (uint8_t)clamp_int(own->depth, 0, FINDING_MAX_DEPTH);
        *at++ = (uint8_t)own->line.length;
        for (int i = 0; i < own->line.length; i++)
            at = put_point(at, own->line.pv[i]);
    }
    if (has_imported) {
        at = bytes_put_16(at, (unsigned)imported->line.score);
        *at++ = (uint8_t)clamp_int(imported->depth, 0, FINDING_MAX_DEPTH);
        *at++ = (uint8_t)imported->mark;
    }
    return at;
}

static bool get_score(const uint8_t *at, Finding *finding) {
    int score = (int16_t)bytes_get_16(at);
    finding_set_score(finding, score);
    return abs(score) < BRAIN_SCORE_WIN;
}

static const uint8_t *get_own(const uint8_t *at, const uint8_t *end, Finding *own) {
    if (end - at < OWN_BYTES || !get_score(at, own))
        return NULL;
    own->rest = (int16_t)bytes_get_16(at + 2);
    own->nodes = blocks_get_64(at + 4);
    own->time_ms = bytes_get_32(at + 12);
    own->line_count = bytes_get_16(at + 16);
    own->depth = at[18];
    int length = at[19];
    at += OWN_BYTES;
    if (length > BRAIN_MAX_PV || end - at < 2 * length)
        return NULL;
    for (; own->line.length < length; at += 2)
        own->line.pv[own->line.length++] = point_at(at[0], at[1]);
    return at;
}

// Returns where the texts begin, or NULL.
static const uint8_t *get_findings(const KeyValue *pair, Finding *own, Finding *imported) {
    *own = *imported = (Finding){0};
    if (pair->value_size == 0)
        return NULL;
    const uint8_t *at = pair->value;
    const uint8_t *end = at + pair->value_size;
    int flags = *at++;
    own->is_book = flags & IS_BOOK;
    if (flags & HAS_OWN)
        at = get_own(at, end, own);
    if (!at || !(flags & HAS_IMPORTED))
        return at;
    if (end - at < IMPORTED_BYTES || (flags & HAS_IMPORTED_SCORE && !get_score(at, imported)))
        return NULL;
    imported->bound = flags >> BOUND_SHIFT & 3;
    imported->depth = at[2];
    imported->mark = (char)at[3];
    return at + IMPORTED_BYTES;
}

size_t pack_join(const KeyValue *earlier, const KeyValue *later, uint8_t *value) {
    Finding own[2];
    Finding imported[2];
    const uint8_t *texts = get_findings(earlier, &own[0], &imported[0]);
    if (!texts || !get_findings(later, &own[1], &imported[1]))
        return 0;
    own[0] = finding_better(&own[0], &own[1]);
    imported[0] = finding_better(&imported[0], &imported[1]);
    size_t size = (size_t)(put_findings(value, &own[0], &imported[0]) - value);
    size_t text_size = earlier->value_size - (size_t)(texts - earlier->value);
    if (size + text_size > SEGMENT_MAX_VALUE)
        return 0;
    memcpy(value + size, texts, text_size);
    return size + text_size;
}

static Point turn(Point point, const Position *position, int symmetry) {
    return point_transform(point, symmetry, position->width, position->height);
}

size_t pack_entry(const DatabaseEntry *entry, const Position *position, int symmetry,
                  uint8_t *value) {
    Finding own = entry->own;
    for (int i = 0; i < own.line.length; i++)
        own.line.pv[i] = turn(own.line.pv[i], position, symmetry);
    uint8_t *at = put_findings(value, &own, &entry->imported);
    if (entry->label_count == 0 && !entry->comment[0])
        return (size_t)(at - value);
    at = bytes_put_16(at, (unsigned)entry->label_count);
    for (int i = 0; i < entry->label_count; i++) {
        const EntryLabel *label = &entry->labels[i];
        size_t size = strlen(label->text) + 1;
        at = put_point(at, turn(label->point, position, symmetry));
        at = (uint8_t *)memcpy(at, label->text, size) + size;
    }
    size_t size = strlen(entry->comment);
    memcpy(at, entry->comment, size);
    return (size_t)(at - value) + size;
}

static bool turn_line_back(BrainLine *line, const Position *position, int symmetry) {
    for (int i = 0; i < line->length; i++) {
        line->pv[i] = turn(line->pv[i], position, symmetry_inverse(symmetry));
        if (position_at(position, line->pv[i]) != EMPTY)
            return false;
    }
    return true;
}

bool unpack_findings(const KeyValue *pair, const Position *position, int symmetry, Finding *own,
                     Finding *imported) {
    return get_findings(pair, own, imported) && turn_line_back(&own->line, position, symmetry);
}

bool unpack_entry(const KeyValue *pair, const Position *position, int symmetry,
                  DatabaseEntry *entry) {
    entry->label_count = 0;
    entry->comment[0] = '\0';
    const uint8_t *at = get_findings(pair, &entry->own, &entry->imported);
    const uint8_t *end = pair->value + pair->value_size;
    if (!at || !turn_line_back(&entry->own.line, position, symmetry) || end - at == 1)
        return false;
    if (at == end)
        return true;
    int count = bytes_get_16(at);
    for (at += 2; count > 0; count--) {
        const uint8_t *zero = end - at > 2 ? memchr(at + 2, 0, (size_t)(end - at - 2)) : NULL;
        if (!zero)
            return false;
        Point point = turn(point_at(at[0], at[1]), position, symmetry_inverse(symmetry));
        if (!position_contains(position, point) ||
            !entry_set_label(entry, point, (const char *)at + 2, NULL))
            return false;
        at = zero + 1;
    }
    if (end - at >= ENTRY_COMMENT_SIZE)
        return false;
    memcpy(entry->comment, at, (size_t)(end - at));
    entry->comment[end - at] = '\0';
    return true;
}
