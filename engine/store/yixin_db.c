#include "engine/store/yixin_db.h"

#include "engine/base/bytes.h"
#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/decode.h"
#include "engine/game/rules.h"
#include "engine/store/lz4.h"

#include <stdlib.h>

#define CHARSET "charset=\"UTF-8\""
#define LABELS "@BTXT@"

enum { KEY_HEAD_BYTES = 3, BODY_HEAD_BYTES = 5, MAX_PART_BYTES = UINT16_MAX, PASS = 0xff };
enum { MAX_GUESS = 6000, MIN_PROOF = 29500, UNDECIDED = 0xff, DIVIDER = '\b' };
enum { BOUND_UPPER = 1, BOUND_LOWER, BOUND_EXACT };

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOP";

typedef struct {
    Lz4Reader *input;
    Decoder decoder;
    const char *stated_encoding;
    size_t key_size, body_size;
    uint8_t key[MAX_PART_BYTES + 1], body[MAX_PART_BYTES + 1];
    Text text;
    DatabaseEntry entry;
} YixinDbReader;

static bool read_exactly(YixinDbReader *reader, uint8_t *bytes, size_t size, Error *error) {
    return lz4_read(reader->input, bytes, size) == size ||
           (lz4_check(reader->input, error) && FAIL(error, "it is cut short"));
}

static bool read_part(YixinDbReader *reader, uint8_t *bytes, size_t *size, Error *error) {
    if (!read_exactly(reader, bytes, 2, error))
        return false;
    *size = bytes_get_16(bytes);
    memset(bytes, 0, BODY_HEAD_BYTES);
    bytes[*size] = '\0';
    return read_exactly(reader, bytes, *size, error);
}

static bool read_stones(const uint8_t *key, size_t size, Position *position, Error *error) {
    position_init(position, (Rule)key[0], key[1], key[2]);
    int count = (int)(size - KEY_HEAD_BYTES) / 2;
    position->to_move = count % 2 ? WHITE : BLACK;
    for (int i = 0; i < count; i++) {
        Point point = point_at(key[KEY_HEAD_BYTES + 2 * i], key[KEY_HEAD_BYTES + 2 * i + 1]);
        if (point.x == PASS && point.y == PASS)
            continue;
        if (position_at(position, point) != EMPTY)
            return FAIL(error, "a stone is off the board or on another");
        position_set(position, point, i < (count + 1) / 2 ? BLACK : WHITE);
    }
    return true;
}

// The label speaks for the side that has just moved, and the value for the side to move.
static Finding read_finding(const uint8_t *body) {
    char label = scan_lower((char)body[0]);
    int value = (int16_t)bytes_get_16(body + 1);
    int bound = body[3] & BOUND_EXACT;
    int depth = ((int16_t)bytes_get_16(body + 3) - bound) / 4;
    Proven by_value = PROVEN_NOTHING;
    if (abs(value) > MIN_PROOF && abs(value) <= BRAIN_SCORE_WIN)
        by_value = value > 0 ? PROVEN_WIN : PROVEN_LOSS;
    Proven proven = bound & (value > 0 ? BOUND_LOWER : BOUND_UPPER) ? by_value : PROVEN_NOTHING;
    if (label == 'w' || label == 'l')
        proven = label == 'w' ? PROVEN_LOSS : PROVEN_WIN;
    Finding finding = {0};
    if (proven)
        finding = finding_proof(proven, proven == by_value ? BRAIN_SCORE_WIN - abs(value) : 0);
    else if (value || depth || bound)
        finding = finding_guess(value, 0);
    finding.depth = clamp_int(depth, 0, FINDING_MAX_DEPTH);
    finding.bound = bound;
    if (label == 'd' || label == 'x' || label == '!')
        finding.mark = label;
    return finding;
}

static int read_digit(char digit) {
    const char *found = digit ? strchr(DIGITS, digit) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

static bool read_labels(char *text, const Position *position, DatabaseEntry *entry, Error *error) {
    for (char *line = text; line;) {
        char *end = strchr(line, '\n');
        if (end)
            *end++ = '\0';
        if (*line) {
            Point point = point_at(read_digit(line[0]), read_digit(line[1]));
            if (!position_contains(position, point))
                return FAIL(error, "a label is off the board");
            if (!entry_set_label(entry, point, line + 2, error))
                return false;
        }
        line = end;
    }
    return true;
}

static void mend_line_ends(char *text) {
    char *to = text;
    for (const char *c = text; *c; c++)
        if (c[0] != '\r' || c[1] != '\n')
            *to++ = (char)(*c == DIVIDER ? '\n' : *c);
    *to = '\0';
}

static bool read_text(YixinDbReader *reader, const Position *position, Error *error) {
    char *raw = (char *)reader->body + BODY_HEAD_BYTES;
    size_t size = 0;
    for (size_t i = BODY_HEAD_BYTES; i < reader->body_size; i++)
        if (reader->body[i])
            raw[size++] = (char)reader->body[i];
    raw[size] = '\0';
    text_clear(&reader->text);
    if (size > 0 &&
        !decode_add(&reader->decoder, reader->stated_encoding, raw, size, &reader->text, error))
        return false;
    if (reader->text.length == 0)
        return true;
    char *comment = reader->text.data;
    if (strncmp(comment, LABELS, strlen(LABELS)) == 0) {
        char *labels = comment + strlen(LABELS);
        comment = labels + strcspn(labels, "\b");
        if (*comment)
            *comment++ = '\0';
        if (!read_labels(labels, position, &reader->entry, error))
            return false;
    }
    mend_line_ends(comment);
    return entry_set_comment(&reader->entry, comment, error);
}

// Says in `*is_position` whether the record is one that we can hold.
static bool read_record(YixinDbReader *reader, Position *position, bool *is_position, Notes *notes,
                        Error *error) {
    const uint8_t *key = reader->key;
    *is_position = false;
    if (!read_part(reader, reader->key, &reader->key_size, error))
        return false;
    if (reader->key_size == 0)
        return true;
    if (reader->key_size < KEY_HEAD_BYTES || reader->key_size % 2 == 0 || key[0] > RULE_RENJU)
        return FAIL(error, "its key is no position");
    if (!read_part(reader, reader->body, &reader->body_size, error))
        return false;
    if (key[1] == 0 && key[2] == 0) {
        if (reader->body_size > BODY_HEAD_BYTES &&
            strstr((const char *)reader->body + BODY_HEAD_BYTES, CHARSET))
            reader->stated_encoding = "utf-8";
        return true;
    }
    if (min_int(key[1], key[2]) < MIN_SIDE || max_int(key[1], key[2]) > MAX_SIDE) {
        notes_add(notes, "positions on %dx%d are left out", key[1], key[2]);
        return true;
    }
    *is_position = true;
    entry_init(&reader->entry);
    reader->entry.imported = read_finding(reader->body);
    return read_stones(key, reader->key_size, position, error) &&
           read_text(reader, position, error);
}

static bool read_records(YixinDbReader *reader, DatabaseVisitor *visit, void *context, Notes *notes,
                         Error *error) {
    uint8_t bytes[4];
    if (!read_exactly(reader, bytes, sizeof bytes, error))
        return false;
    for (int64_t i = 0; i < bytes_get_32(bytes); i++) {
        Position position;
        bool is_position = false;
        if (!read_record(reader, &position, &is_position, notes, error))
            return FAIL(error, "record %lld: %s", (long long)i + 1, error->text);
        if (is_position && !visit(&position, &reader->entry, context))
            return true;
    }
    if (lz4_read(reader->input, bytes, 1) > 0)
        return FAIL(error, "more follows its last record");
    return lz4_check(reader->input, error);
}

bool yixin_db_read(FILE *file, const OsEncoding *encoding, DatabaseVisitor *visit, void *context,
                   Notes *notes, Error *error) {
    YixinDbReader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return FAIL(error, "out of memory");
    reader->input = lz4_open(file);
    reader->decoder.given = encoding;
    reader->stated_encoding = "";
    Error cause = {"out of memory"};
    bool is_read = reader->input && read_records(reader, visit, context, notes, &cause);
    notes_add_all(notes, &reader->decoder.notes);
    lz4_close(reader->input);
    text_free(&reader->text);
    free(reader);
    return is_read || FAIL(error, "not a sound Yixin database: %s", cause.text);
}

static void add_size(Text *bytes, size_t size) {
    uint8_t number[2];
    bytes_put_16(number, (unsigned)size);
    text_add_bytes(bytes, number, sizeof number);
}

void yixin_db_begin(Text *bytes) {
    static const uint8_t ZEROS[BODY_HEAD_BYTES] = {0};
    text_add_bytes(bytes, ZEROS, 4);
    add_size(bytes, KEY_HEAD_BYTES);
    text_add_bytes(bytes, ZEROS, KEY_HEAD_BYTES);
    add_size(bytes, BODY_HEAD_BYTES + strlen(CHARSET));
    text_add_bytes(bytes, ZEROS, BODY_HEAD_BYTES);
    text_add(bytes, CHARSET);
}

void yixin_db_end(Text *bytes, int64_t count) {
    if (!bytes->failed)
        bytes_put_32((uint8_t *)bytes->data, (uint32_t)count + 1);
}

static void add_stones(Text *bytes, const Position *position, Stone colour) {
    for (int x = 0; x < position->width; x++)
        for (int y = 0; y < position->height; y++)
            if (position->stones[y][x] == colour)
                text_add_bytes(bytes, (const uint8_t[]){(uint8_t)x, (uint8_t)y}, 2);
}

static void add_finding(Text *bytes, const DatabaseEntry *entry) {
    const Finding *finding = finding_choose(&entry->own, &entry->imported);
    const BrainLine *line = &finding->line;
    uint8_t head[BODY_HEAD_BYTES] = {entry->imported.mark ? (uint8_t)entry->imported.mark
                                                          : UNDECIDED};
    int value = clamp_int(line->score, -MAX_GUESS, MAX_GUESS);
    if (line->proven) {
        head[0] = line->proven == PROVEN_WIN ? 'l' : 'w';
        value = abs(line->score) > MIN_PROOF ? line->score : 0;
    }
    bool is_exact = finding->has_score && (!finding->bound && !(line->proven && value == 0));
    bytes_put_16(head + 1, (unsigned)value);
    bytes_put_16(head + 3,
                 (unsigned)(4 * finding->depth + (is_exact ? BOUND_EXACT : finding->bound)));
    text_add_bytes(bytes, head, sizeof head);
}

static void add_text(Text *text, const DatabaseEntry *entry) {
    if (entry->label_count > 0 || strncmp(entry->comment, LABELS, strlen(LABELS)) == 0)
        text_add(text, LABELS);
    for (int i = 0; i < entry->label_count; i++) {
        const EntryLabel *label = &entry->labels[i];
        text_printf(text, "%s%c%c", i ? "\n" : "", DIGITS[label->point.x], DIGITS[label->point.y]);
        text_add_printable(text, label->text);
    }
    if (text->length > 0 && entry->comment[0])
        text_add_char(text, DIVIDER);
    text_add(text, entry->comment);
}

static void add_body(Text *bytes, const DatabaseEntry *entry, Notes *notes) {
    Text text = {0};
    add_text(&text, entry);
    char kept[MAX_PART_BYTES - BODY_HEAD_BYTES + 1];
    utf8_copy(kept, sizeof kept, text_string(&text));
    if (text.length >= sizeof kept)
        notes_add(notes, "a .db holds %d bytes of text for a position, so longer ones are cut",
                  (int)sizeof kept - 1);
    add_size(bytes, BODY_HEAD_BYTES + strlen(kept));
    add_finding(bytes, entry);
    text_add(bytes, kept);
    bytes->failed |= text.failed;
    text_free(&text);
}

bool yixin_db_add(Text *bytes, const Position *position, const DatabaseEntry *entry, Notes *notes) {
    int black = position_count(position, BLACK);
    int white = position_count(position, WHITE);
    if (position->rule > RULE_RENJU) {
        notes_add(notes, "a .db has no rule %s", rule_name(position->rule));
        return false;
    }
    // The format has passes, but Rapfi loads each as a stone in a corner.
    if (black - white != (position->to_move == WHITE) || position_count(position, DEAD) > 0) {
        notes_add(notes, "a .db holds no position that moves in turn cannot reach");
        return false;
    }
    add_size(bytes, KEY_HEAD_BYTES + 2 * (size_t)(black + white));
    const uint8_t head[] = {(uint8_t)position->rule, (uint8_t)position->width,
                            (uint8_t)position->height};
    text_add_bytes(bytes, head, sizeof head);
    add_stones(bytes, position, BLACK);
    add_stones(bytes, position, WHITE);
    add_body(bytes, entry, notes);
    return true;
}
