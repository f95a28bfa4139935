#include "engine/formats/rif.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/sgf.h"
#include "engine/formats/variation.h"

#include <stdlib.h>
#include <string.h>

enum { RIF_SIDE = 15, GOMOKU_CATEGORY = 2 };
enum { TABLE_RULES, TABLE_PLAYERS, TABLE_TOURNAMENTS, TABLE_COUNT };

struct RifEntry {
    int table, id;
    size_t name, detail; // places in `names`. The detail is a rule's category or an event's date.
};

bool rif_begins(const char *text) {
    const char *root = *scan_skip_space(text) == '<' ? strstr(text, "<database") : NULL;
    return root && !scan_is_letter(root[strlen("<database")]);
}

void rif_find_encoding(const char *text, char name[DECODE_NAME_SIZE]) {
    char declaration[128];
    utf8_copy(declaration, sizeof declaration, scan_skip_space(text));
    declaration[strcspn(declaration, ">")] = '\0';
    const char *key = strstr(declaration, "encoding");
    const char *quote = key ? strpbrk(key, "\"'") : NULL;
    utf8_copy(name, DECODE_NAME_SIZE, quote ? quote + 1 : "");
    name[strcspn(name, "\"'")] = '\0';
}

void rif_free(RifReader *reader) {
    free(reader->entries);
    text_free(&reader->names);
    text_free(&reader->moves);
    text_free(&reader->info);
    *reader = (RifReader){0};
}

// Keeps the two words as one name, cut to what a record holds.
static size_t keep_name(Text *names, const char *first, const char *second) {
    size_t place = names->length;
    text_printf(names, "%.*s%s%.*s", RECORD_TEXT_SIZE, first, *first && *second ? " " : "",
                RECORD_TEXT_SIZE, second);
    text_add_char(names, '\0');
    return place;
}

static void add_entry(RifReader *reader, int table) {
    const XmlTag *tag = &reader->tag;
    RifEntry entry = {.table = table};
    size_t count = (size_t)reader->entry_count;
    if (reader->failure || !scan_int(xml_attribute(tag, "id"), 0, INT32_MAX, &entry.id))
        return;
    if (count == RIF_MAX_ENTRIES || reader->is_sorted) {
        if (!reader->is_sorted)
            reader->failure = "more rules, players and tournaments than the limit of 1000000";
        return;
    }
    if ((count & (count - 1)) == 0) { // full at each power of two
        RifEntry *entries = realloc(reader->entries, (count ? 2 * count : 1) * sizeof *entries);
        reader->names.failed |= !entries;
        reader->entries = entries ? entries : reader->entries;
    }
    const char *detail = xml_attribute(tag, table == TABLE_RULES ? "category" : "start");
    entry.name =
        keep_name(&reader->names, xml_attribute(tag, "name"), xml_attribute(tag, "surname"));
    entry.detail = keep_name(&reader->names, *detail ? detail : xml_attribute(tag, "year"), "");
    if (reader->names.failed)
        reader->failure = "out of memory";
    else
        reader->entries[reader->entry_count++] = entry;
}

static int compare_entries(const void *first, const void *second) {
    const RifEntry *a = first;
    const RifEntry *b = second;
    return a->table != b->table ? a->table - b->table : (a->id > b->id) - (a->id < b->id);
}

// The name or the detail of the entry that an attribute of the game refers to, or "".
static const char *look_up(const RifReader *reader, const XmlTag *game, const char *key, int table,
                           bool wants_detail) {
    RifEntry wanted = {.table = table};
    if (!reader->entries || !scan_int(xml_attribute(game, key), 0, INT32_MAX, &wanted.id))
        return "";
    const RifEntry *entry = bsearch(&wanted, reader->entries, (size_t)reader->entry_count,
                                    sizeof wanted, compare_entries);
    return entry ? reader->names.data + (wants_detail ? entry->detail : entry->name) : "";
}

static bool is_tag(const XmlTag *tag, const char *name) {
    return strcmp(tag->name, name) == 0;
}

bool rif_find_game(RifReader *reader) {
    static const char *const tables[TABLE_COUNT] = {"rule", "player", "tournament"};
    while (!reader->has_game && xml_next_tag(&reader->xml, &reader->tag, NULL)) {
        reader->has_game = is_tag(&reader->tag, "game") || is_tag(&reader->tag, "/game");
        reader->has_ended = is_tag(&reader->tag, "/database");
        for (int table = 0; table < TABLE_COUNT; table++)
            if (is_tag(&reader->tag, tables[table]))
                add_entry(reader, table);
    }
    return reader->has_game;
}

// Gathers the texts of <move> and <info>, up to </game>.
static bool read_children(RifReader *reader, Error *error) {
    text_clear(&reader->moves);
    text_clear(&reader->info);
    XmlTag *tag = &reader->tag;
    if (is_tag(tag, "/game"))
        return FAIL(error, "a game ends here whose <game> is missing or broken");
    if (tag->is_empty)
        return true;
    Text *open = NULL;
    while (xml_next_tag(&reader->xml, tag, open)) {
        if (is_tag(tag, "/game"))
            return !(reader->moves.failed || reader->info.failed) || FAIL(error, "out of memory");
        reader->has_game = is_tag(tag, "game");
        if (reader->has_game)
            break;
        if (is_tag(tag, "/move") && open != &reader->moves)
            break;
        if (is_tag(tag, "move") || is_tag(tag, "info"))
            open = tag->is_empty ? NULL : is_tag(tag, "move") ? &reader->moves : &reader->info;
        else if (is_tag(tag, "/move") || is_tag(tag, "/info"))
            open = NULL;
    }
    while (!reader->has_game && !is_tag(tag, "/game") && xml_next_tag(&reader->xml, tag, NULL))
        reader->has_game = is_tag(tag, "game");
    return FAIL(error, "the game's <move> or </game> is missing or broken");
}

static void read_rule(const RifReader *reader, const XmlTag *game, const RecordOptions *options,
                      Record *record) {
    const char *name = look_up(reader, game, "rule", TABLE_RULES, false);
    int category = 0;
    scan_int(look_up(reader, game, "rule", TABLE_RULES, true), 0, INT32_MAX, &category);
    Rule rule = category == GOMOKU_CATEGORY ? RULE_STANDARD : RULE_RENJU;
    if (!sgf_names_rule(name, &rule) && (strstr(name, "Gomoku") || strstr(name, "gomoku")))
        rule = RULE_STANDARD;
    record_init(record, *name || !options->rule_is_given ? rule : options->rule, RIF_SIDE,
                RIF_SIDE);
    record_note_rule(&record->notes, record->game.start.rule, options);
}

static bool read_game(const RifReader *reader, const XmlTag *game, const RecordOptions *options,
                      Record *record, Error *error) {
    read_rule(reader, game, options, record);
    record_set_text(record->players[BLACK], look_up(reader, game, "black", TABLE_PLAYERS, false));
    record_set_text(record->players[WHITE], look_up(reader, game, "white", TABLE_PLAYERS, false));
    record_set_text(record->event, look_up(reader, game, "tournament", TABLE_TOURNAMENTS, false));
    record_set_text(record->date, look_up(reader, game, "tournament", TABLE_TOURNAMENTS, true));
    record_set_text(record->round, xml_attribute(game, "round"));
    record_set_text(record->name, xml_attribute(game, "id"));
    int used = 0;
    if (scan_int(xml_attribute(game, "btime"), 1, INT32_MAX, &used) ||
        scan_int(xml_attribute(game, "wtime"), 1, INT32_MAX, &used))
        record->unread = "clock times";
    const char *result = xml_attribute(game, "bresult");
    double score = 0;
    if (scan_double(result, 0, 1, &score))
        record->result = score == 1   ? STATUS_BLACK_WON
                         : score == 0 ? STATUS_WHITE_WON
                                      : STATUS_DRAW;
    else if (*result)
        notes_add(&record->notes, "bresult=\"%.20s\" is no result, and is left out", result);
    return record_play_list(record, text_string(&reader->moves), ORIGIN_BOTTOM, options, error);
}

static void plant(RifReader *reader, const XmlTag *game, const Record *record, Tree *tree) {
    variation_plant(tree, record);
    tree_set(tree, tree->root, "RU", look_up(reader, game, "rule", TABLE_RULES, false));
    Point offers[MAX_POINTS];
    int count = 0;
    const char *alternatives = xml_attribute(game, "alt");
    if (!notation_read_points(alternatives, RIF_SIDE, RIF_SIDE, ORIGIN_BOTTOM, offers, &count,
                              NULL))
        tree_append(tree, tree->root, "GC", alternatives);
    for (int i = 0; i < count; i++)
        tree_append_point(tree, tree->root, "5A", offers[i]);
    if (*xml_attribute(game, "swap"))
        tree_append(tree, tree->root, "XW", xml_attribute(game, "swap"));
    if (reader->info.length > 0)
        tree_append(tree, tree->root, "C", scan_trim(reader->info.data));
}

bool rif_read(RifReader *reader, const RecordOptions *options, Record *record, Tree *tree,
              Error *error) {
    XmlTag game = reader->tag;
    reader->has_game = false;
    if (!reader->is_sorted && reader->entries)
        qsort(reader->entries, (size_t)reader->entry_count, sizeof(RifEntry), compare_entries);
    reader->is_sorted = true;
    Error cause;
    if (!read_children(reader, &cause) || !read_game(reader, &game, options, record, &cause))
        return FAIL(error, "line %d: %s", game.line, cause.text);
    if (tree)
        plant(reader, &game, record, tree);
    return true;
}
