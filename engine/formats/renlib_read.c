#include "engine/formats/decode.h"
#include "engine/formats/renlib.h"
#include "engine/formats/renlib_layout.h"

#include <stdlib.h>
#include <string.h>

// The oldest files have no header, and begin with the centre.
enum { CENTRE = 0x78 };

typedef struct {
    uint8_t point, flags;
    Text comment, label; // as they stand in the file
} LibNode;

typedef struct {
    const uint8_t *start, *at, *end;
    LibNode node;
    Decoder decoder;
    bool is_utf8;
    Text decoded, comment;
    TreeNode **forks; // the parents of the siblings still to come
    int fork_count;
} LibReader;

bool renlib_begins(const void *bytes, size_t size) {
    return size >= strlen(RENLIB_MAGIC) && memcmp(bytes, RENLIB_MAGIC, strlen(RENLIB_MAGIC)) == 0;
}

// Strings come in pairs of bytes. An old one ends with a character that has its top bit set.
static bool read_string(LibReader *reader, bool is_old, Text *text) {
    for (; reader->end - reader->at >= 2; reader->at += 2) {
        for (int i = 0; i < 2; i++) {
            uint8_t byte = reader->at[i];
            uint8_t character = is_old ? byte & 0x7f : byte;
            if (character)
                text_add_char(text, (char)character);
            if (is_old ? byte >= 0x80 : byte == 0) {
                reader->at += 2;
                return true;
            }
        }
    }
    return false;
}

// False if the file ends first.
static bool read_node(LibReader *reader) {
    LibNode *node = &reader->node;
    text_clear(&node->comment);
    text_clear(&node->label);
    size_t left = (size_t)(reader->end - reader->at);
    size_t size = left >= 2 && reader->at[1] & RENLIB_MORE_FLAGS ? 4 : 2;
    if (left < size)
        return false;
    node->point = reader->at[0];
    node->flags = reader->at[1];
    bool has_label = size == 4 && reader->at[3] & RENLIB_LABEL;
    reader->at += size;
    return (!(node->flags & (RENLIB_COMMENT | RENLIB_OLD_COMMENT)) ||
            read_string(reader, node->flags & RENLIB_OLD_COMMENT, &node->comment)) &&
           (!has_label || read_string(reader, false, &node->label));
}

// The file names no encoding, and one short text could pass for UTF-8 by chance. All of them
// together will not, so they decide for each.
static bool has_only_utf8(LibReader *reader) {
    const uint8_t *first = reader->at;
    const LibNode *node = &reader->node;
    bool is_utf8 = true;
    while (is_utf8 && read_node(reader))
        is_utf8 = decode_is_utf8(text_string(&node->comment), node->comment.length) &&
                  decode_is_utf8(text_string(&node->label), node->label.length);
    reader->at = first;
    return is_utf8;
}

static bool decode(LibReader *reader, const Text *raw, Error *error) {
    Decoder *decoder = &reader->decoder;
    text_clear(&reader->decoded);
    if (raw->failed)
        return FAIL(error, "out of memory");
    if (decoder->given && !reader->is_utf8)
        return decode_add_as(decoder, decoder->given, raw->data, raw->length, &reader->decoded,
                             error);
    return decode_add(decoder, "", raw->data, raw->length, &reader->decoded, error);
}

// The divider becomes a line break, unless nothing stands before it.
static const char *tidy_comment(LibReader *reader) {
    const char *text = text_string(&reader->decoded);
    const char *divider = strchr(text, RENLIB_DIVIDER);
    text_clear(&reader->comment);
    for (const char *c = text + (divider == text); *c; c++)
        if (c[0] != '\r' || c[1] != '\n')
            text_add_char(&reader->comment, (char)(c == divider || *c == '\r' ? '\n' : *c));
    return text_string(&reader->comment);
}

// Adds what `reader->node` says below `*at`, and moves `*at` to the new node if there is one.
static bool add_node(LibReader *reader, bool is_first, Tree *tree, TreeNode **at, Error *error) {
    const LibNode *node = &reader->node;
    TreeNode *parent = *at;
    Point point = node->point ? point_at(node->point % 16 - 1, node->point / 16) : POINT_PASS;
    if (node->point && (point.x < 0 || point.y >= RENLIB_SIDE))
        return FAIL(error, "0x%02x is not a point of the board", node->point);
    bool is_root = is_first && !node->point;
    bool only_labels =
        node->flags & RENLIB_NO_MOVE && node->flags & RENLIB_LEAF && node->comment.length == 0;
    if (!is_root && !only_labels)
        *at = tree_add(tree, parent, parent->depth % 2 ? WHITE : BLACK, point);
    if (node->point && node->flags & RENLIB_MARK && !tree_has_point(parent, "MA", point))
        tree_append_point(tree, parent, "MA", point);
    if (node->flags & RENLIB_START && !only_labels)
        tree_set(tree, *at, RENLIB_START_PROPERTY, "");
    if (node->point && node->label.length > 0) {
        if (!decode(reader, &node->label, error))
            return false;
        tree_set_label(tree, parent, point, reader->decoded.data);
    }
    if (node->comment.length > 0) {
        if (!decode(reader, &node->comment, error))
            return false;
        tree_append(tree, *at, "C", tidy_comment(reader));
        tree->failed |= reader->comment.failed;
    }
    return tree_check(tree, error);
}

static bool read_nodes(LibReader *reader, Tree *tree, Notes *notes, Error *error) {
    const uint8_t *first = reader->at;
    TreeNode *at = tree->root;
    bool is_whole = reader->at == reader->end;
    while (!is_whole) {
        const uint8_t *place = reader->at;
        if (!read_node(reader))
            return FAIL(error, "byte %lld: the library is cut short",
                        (long long)(place - reader->start));
        if (reader->node.flags & RENLIB_SIBLING)
            reader->forks[reader->fork_count++] = at;
        Error cause;
        if (!add_node(reader, place == first, tree, &at, &cause))
            return FAIL(error, "byte %lld: %s", (long long)(place - reader->start), cause.text);
        if (!(reader->node.flags & RENLIB_LEAF))
            continue;
        is_whole = reader->fork_count == 0;
        at = is_whole ? at : reader->forks[--reader->fork_count];
    }
    if (reader->at < reader->end)
        notes_add(notes, "the %lld bytes after the end of the library are left out",
                  (long long)(reader->end - reader->at));
    return true;
}

static bool read_header(LibReader *reader, Error *error) {
    size_t size = (size_t)(reader->end - reader->at);
    if (size >= 2 && reader->at[0] == CENTRE)
        return true;
    if (size < RENLIB_HEADER_BYTES || !renlib_begins(reader->at, size))
        return FAIL(error, "not a RenLib library");
    const uint8_t *version = reader->at + strlen(RENLIB_MAGIC);
    reader->at += RENLIB_HEADER_BYTES;
    return version[0] <= RENLIB_MAJOR ||
           FAIL(error, "RenLib's format %d.%d is newer than Fivefold", version[0], version[1]);
}

bool renlib_read(const void *bytes, size_t size, const RecordOptions *options, Tree *tree,
                 Notes *notes, Error *error) {
    LibReader reader = {.start = bytes, .at = bytes, .end = (const uint8_t *)bytes + size};
    reader.decoder.given = options->encoding;
    tree_init(tree, options->rule, RENLIB_SIDE, RENLIB_SIDE);
    tree->rule_is_default = !options->rule_is_given;
    // One for each depth, one for a root that has a sibling, and one for the node that is too deep.
    reader.forks = malloc((TREE_MAX_DEPTH + 2) * sizeof(TreeNode *));
    tree->failed |= !reader.forks;
    bool is_read = tree_check(tree, error) && reader.forks && read_header(&reader, error);
    if (is_read) {
        reader.is_utf8 = has_only_utf8(&reader);
        if (reader.is_utf8)
            reader.decoder.given = NULL;
        is_read = read_nodes(&reader, tree, notes, error);
    }
    notes_add_all(notes, &reader.decoder.notes);
    text_free(&reader.node.comment);
    text_free(&reader.node.label);
    text_free(&reader.decoded);
    text_free(&reader.comment);
    free(reader.forks);
    if (!is_read)
        tree_free(tree);
    return is_read;
}
