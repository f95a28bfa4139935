#include "engine/formats/archive.h"

#include "engine/formats/match_games.h"
#include "engine/formats/playok.h"
#include "engine/formats/psq.h"
#include "engine/formats/renlib.h"
#include "engine/formats/selfplay.h"
#include "engine/formats/sgf.h"
#include "engine/formats/variation.h"
#include "engine/formats/yixin.h"

#include <string.h>

// A part holds at least this much, which tells the format and outlasts any self-play record.
enum { PART_BYTES = 1 << 18 };

static void close_stream(Archive *archive) {
    if (archive->stream.file)
        archive->stream.close(archive->stream.file);
    archive->stream.file = NULL;
}

// Reads until `raw` holds more than `wanted` bytes, or the file ends.
static bool read_past(Archive *archive, size_t wanted, Error *error) {
    Text *raw = &archive->raw;
    while (archive->stream.file && raw->length <= wanted && raw->length <= ARCHIVE_MAX_BYTES) {
        size_t before = raw->length;
        if (!archive->stream.read(archive->stream.file, raw, error))
            return false;
        if (raw->length == before)
            close_stream(archive);
    }
    if (raw->failed)
        return FAIL(error, "out of memory");
    return raw->length <= ARCHIVE_MAX_BYTES ||
           FAIL(error, "larger than the limit of %d bytes", ARCHIVE_MAX_BYTES);
}

static void drop_raw(Archive *archive, size_t size) {
    archive->raw.length -= size;
    memmove(archive->raw.data, archive->raw.data + size, archive->raw.length + 1);
}

// How much of `raw` ends with a whole game.
static size_t measure_part(const Archive *archive) {
    const char *closer = archive->format == ARCHIVE_RIF ? "</game>" : "\n";
    size_t length = strlen(closer);
    size_t end = archive->raw.length;
    while (archive->stream.file && end > 0 &&
           (end < length || memcmp(archive->raw.data + end - length, closer, length) != 0))
        end--;
    return end;
}

// Replaces `text` with the next part of `raw`, which is all of it once the file is read.
static bool decode_part(Archive *archive, Error *error) {
    Text *raw = &archive->raw;
    size_t size = 0;
    for (size_t wanted = PART_BYTES; size == 0 && (archive->stream.file || raw->length > 0);
         wanted *= 2) {
        if (!read_past(archive, wanted, error))
            return false;
        size = measure_part(archive);
    }
    if (memchr(raw->data, 0, size))
        return FAIL(error, "binary data where text was expected");
    text_clear(&archive->text);
    Decoder *decoder = &archive->decoder;
    if (!(archive->format == ARCHIVE_SGF
              ? sgf_decode(decoder, raw->data, size, &archive->text, error)
              : decode_add(decoder, archive->stated_encoding, raw->data, size, &archive->text,
                           error)))
        return false;
    drop_raw(archive, size);
    archive->lines.rest = archive->rif.xml.rest = archive->text.data;
    return true;
}

static bool begin_text(Archive *archive, Error *error) {
    Text bytes = archive->raw;
    archive->raw = (Text){0};
    bool is_text = decode_begin(&archive->decoder, bytes.data, bytes.length, &archive->raw, error);
    text_free(&bytes);
    return is_text;
}

static bool is_read_in_parts(const Text *raw) {
    const char *text = raw->data + strspn(raw->data, UTF8_MARK);
    return rif_begins(text) || match_games_begin(text);
}

static bool open_text(Archive *archive, Error *error) {
    if ((!is_read_in_parts(&archive->raw) && !read_past(archive, ARCHIVE_MAX_BYTES, error)) ||
        !begin_text(archive, error) ||
        !archive_find_text_format(archive->name, archive->raw.data, &archive->format, error))
        return false;
    if (archive->format == ARCHIVE_RIF)
        rif_find_encoding(archive->raw.data, archive->stated_encoding);
    if (!decode_part(archive, error))
        return false;
    if (!archive->stream.file)
        text_free(&archive->raw);
    archive->rif.xml.line = 1;
    archive->sgf = (SgfScanner){
        .rest = archive->text.data, .line = 1, .is_guessed = archive->decoder.has_guessed};
    return archive_has_next(archive) ||
           FAIL(error, archive->format == ARCHIVE_SGF ? "found no SGF game, which begins with '(;'"
                                                      : "the file holds no games");
}

static bool open_any(Archive *archive, Error *error) {
    const Text *raw = &archive->raw;
    if (!read_past(archive, PART_BYTES, error))
        return false;
    if (raw->length == 0)
        return FAIL(error, "the file is empty");
    if (!archive_find_binary_format(archive->name, raw->data, raw->length, &archive->format))
        return open_text(archive, error);
    return archive->format == ARCHIVE_SELFPLAY || read_past(archive, ARCHIVE_MAX_BYTES, error);
}

bool archive_open_stream(Archive *archive, const char *name, const void *bytes, size_t size,
                         ArchiveStream stream, const RecordOptions *options, Error *error) {
    *archive = (Archive){.options = *options, .stream = stream, .decoder.given = options->encoding};
    size_t length = strlen(name);
    utf8_copy(archive->name, sizeof archive->name,
              name + (length < sizeof archive->name ? 0 : length + 1 - sizeof archive->name));
    text_add_bytes(&archive->raw, bytes, size <= ARCHIVE_MAX_BYTES ? size : ARCHIVE_MAX_BYTES + 1);
    bool is_open = open_any(archive, error);
    if (!is_open)
        archive_close(archive);
    return is_open;
}

bool archive_open(Archive *archive, const char *name, const void *bytes, size_t size,
                  const RecordOptions *options, Error *error) {
    return archive_open_stream(archive, name, bytes, size, (ArchiveStream){0}, options, error);
}

void archive_close(Archive *archive) {
    close_stream(archive);
    text_free(&archive->raw);
    text_free(&archive->text);
    sgf_scan_free(&archive->sgf);
    rif_free(&archive->rif);
    archive->has_ended = true;
}

static bool cut_off(Archive *archive) {
    archive->is_cut_off = true;
    return true;
}

static bool has_more_parts(const Archive *archive) {
    return archive->stream.file || archive->raw.length > 0;
}

static bool find_rif_game(Archive *archive) {
    RifReader *reader = &archive->rif;
    while (!rif_find_game(reader) && has_more_parts(archive) && !reader->failure)
        if (!decode_part(archive, &archive->fault))
            return cut_off(archive);
    if (!reader->failure && (reader->has_game || reader->has_ended))
        return reader->has_game;
    error_set(&archive->fault, "line %d: %s", reader->xml.line,
              reader->failure ? reader->failure : "the file ends before </database>");
    return cut_off(archive);
}

static bool find_match_game(Archive *archive) {
    while (!*scan_skip_space(archive->lines.rest)) {
        scan_filled_line(&archive->lines);
        if (!has_more_parts(archive))
            return false;
        if (!decode_part(archive, &archive->fault))
            return cut_off(archive);
    }
    return true;
}

static bool find_selfplay_game(Archive *archive) {
    if (archive->stream.file && archive->raw.length - archive->place < PART_BYTES / 2) {
        drop_raw(archive, archive->place);
        archive->place = 0;
        if (!read_past(archive, PART_BYTES, &archive->fault))
            return cut_off(archive);
    }
    return archive->place < archive->raw.length;
}

bool archive_has_next(Archive *archive) {
    if (archive->has_ended || archive->is_cut_off)
        return !archive->has_ended;
    switch (archive->format) {
    case ARCHIVE_LIST:
    case ARCHIVE_OFFSETS:
        return list_has_next(&archive->lines);
    case ARCHIVE_PSQ:
    case ARCHIVE_PLAYOK:
        return *scan_skip_space(archive->lines.rest) != '\0';
    case ARCHIVE_SGF:
        return sgf_scan_find_game(&archive->sgf);
    case ARCHIVE_RIF:
        return find_rif_game(archive);
    case ARCHIVE_MATCH:
        return find_match_game(archive);
    case ARCHIVE_SELFPLAY:
        return find_selfplay_game(archive);
    default:
        return archive->count == 0;
    }
}

static size_t decode_selfplay(const Archive *archive, PlayedGame *game) {
    return games_decode((const uint8_t *)archive->raw.data + archive->place,
                        archive->raw.length - archive->place, game);
}

static bool read_selfplay(Archive *archive, Record *record, Error *error) {
    PlayedGame game;
    long long skipped = 0;
    size_t size = 0;
    while (archive_has_next(archive) && !archive->is_cut_off &&
           (size = decode_selfplay(archive, &game)) == 0) {
        archive->place++;
        archive->has_ended = ++skipped == ARCHIVE_MAX_BYTES;
    }
    if (skipped > 0 || size == 0)
        return FAIL(error, "%lld bytes are no self-play game that this Fivefold reads", skipped);
    archive->place += size;
    record_init(record, game.rule, game.width, game.height);
    record_note_rule(&record->notes, game.rule, &archive->options);
    record->has_engines = true;
    record->result = game.status;
    record->unread = "scores";
    for (int i = 0; i < game.turn_count; i++)
        if (!record_play(record, game.turns[i].played, 0, &archive->options, error))
            return false;
    return true;
}

static bool read_match_game(Archive *archive, Record *record, Error *error) {
    Error cause;
    const char *line = scan_filled_line(&archive->lines);
    return match_games_read(line, &archive->options, record, &cause) ||
           FAIL(error, "line %d: %s", archive->lines.number, cause.text);
}

// Reads a format that is a tree by nature, into `wanted` unless that is NULL.
static bool read_tree(Archive *archive, Record *record, Tree *wanted, Error *error) {
    const RecordOptions *options = &archive->options;
    Tree tree;
    Notes notes = {0};
    if (!(archive->format == ARCHIVE_SGF
              ? sgf_read(&archive->sgf, options, &tree, &notes, error)
              : renlib_read(archive->raw.data, archive->raw.length, options, &tree, &notes, error)))
        return false;
    Error cause;
    bool is_read = variation_read(&tree, tree_leaf(tree.root), options, record, &cause);
    notes_add_all(&record->notes, &notes);
    if (!is_read && wanted && tree_has_variations(&tree)) {
        notes_add(&record->notes, "the main line is not legal: %s", cause.text);
        archive->main_line_fault = cause;
        is_read = true;
    }
    if (wanted)
        *wanted = tree;
    else
        tree_free(&tree);
    return is_read || FAIL(error, "%s", cause.text);
}

// A reader plants the tree itself if it has more to say than a record holds.
static bool read_game(Archive *archive, Record *record, Tree *tree, Error *error) {
    const RecordOptions *options = &archive->options;
    ScanLines *lines = &archive->lines;
    switch (archive->format) {
    case ARCHIVE_SGF:
    case ARCHIVE_LIB:
        return read_tree(archive, record, tree, error);
    case ARCHIVE_PSQ:
        return psq_read(lines, options, record, tree, error);
    case ARCHIVE_REC:
        return psq_read_rec(lines, archive->name, options, record, tree, error);
    case ARCHIVE_SAV:
        return yixin_read_sav(lines, options, record, error);
    case ARCHIVE_POS:
        return yixin_read_pos((const uint8_t *)archive->raw.data, archive->raw.length, options,
                              record, error);
    case ARCHIVE_RIF:
        return rif_read(&archive->rif, options, record, tree, error);
    case ARCHIVE_MATCH:
        return read_match_game(archive, record, error);
    case ARCHIVE_SELFPLAY:
        return read_selfplay(archive, record, error);
    case ARCHIVE_PLAYOK:
        return playok_read(lines, options, record, tree, error);
    case ARCHIVE_OFFSETS:
        return list_read_offsets(lines, options, record, error);
    default:
        return list_read(lines, options, record, error);
    }
}

static bool read_next(Archive *archive, Record *record, Tree *tree, Error *error) {
    if (!archive_has_next(archive))
        return FAIL(error, "the file holds no more games");
    archive->count++;
    archive->main_line_fault.text[0] = '\0';
    archive->has_ended = archive->is_cut_off;
    if (archive->is_cut_off)
        return FAIL(error, "%s", archive->fault.text);
    if (read_game(archive, record, tree, error)) {
        notes_add_all(&record->notes, &archive->decoder.notes);
        return true;
    }
    if (error && archive->decoder.has_guessed)
        error_set(error, "%s (the text is not UTF-8: try --encoding)", error->text);
    return false;
}

bool archive_next(Archive *archive, Record *record, Error *error) {
    return read_next(archive, record, NULL, error);
}

bool archive_next_tree(Archive *archive, Record *record, Tree *tree, Error *error) {
    *tree = (Tree){0};
    bool is_read = read_next(archive, record, tree, error);
    if (is_read && !tree->root && !tree->failed)
        variation_plant(tree, record);
    if (is_read && tree_check(tree, error))
        return true;
    tree_free(tree);
    return false;
}
