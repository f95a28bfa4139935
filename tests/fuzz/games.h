// The body of the targets for game files.
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "engine/formats/archive.h"
#include "engine/formats/export.h"
#include "engine/formats/psq.h"
#include "tests/fuzz/fuzz.h"

typedef void GameWriter(Text *text, const Record *record);

static inline void fuzz_round_trip(const char *name, GameWriter *write, const Record *record) {
    Text text = {0};
    write(&text, record);
    RecordOptions options = {
        .rule = record->game.position.rule, .width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    Archive archive;
    Record copy;
    REQUIRE(archive_open(&archive, name, text.data, text.length, &options, NULL));
    REQUIRE(archive_has_next(&archive) && archive_next(&archive, &copy, NULL));
    REQUIRE(fuzz_same_position(&copy.game.position, &record->game.position));
    archive_close(&archive);
    text_free(&text);
}

static inline bool fuzz_has_pass(const Record *record) {
    for (int i = 0; i < record->game.move_count; i++)
        if (point_is_pass(record->game.moves[i]))
            return true;
    return false;
}

// Reads every game of a file called `name`. With a writer, each must survive being written again.
static inline void fuzz_games(const char *name, GameWriter *write, const uint8_t *data,
                              size_t size) {
    RecordOptions options = fuzz_options(size);
    Archive archive;
    if (!archive_open(&archive, name, data, size, &options, NULL))
        return;
    while (archive_has_next(&archive)) {
        Record record;
        Error error = {""};
        if (!archive_next(&archive, &record, &error))
            REQUIRE(error.text[0]);
        else if (write && !record.is_diagram && (write != psq_write || !fuzz_has_pass(&record)))
            fuzz_round_trip(name, write, &record);
    }
    archive_close(&archive);
}

// What is written must read again as a tree with the same moves.
static inline void fuzz_export(GameFormat format, const Record *record, const Tree *tree,
                               const RecordOptions *options) {
    Text text = {0};
    Archive archive;
    if (export_game(&text, format, record, tree, options, NULL, NULL) &&
        (format == FORMAT_SGF || format == FORMAT_LIB)) {
        Record copy;
        Tree other;
        REQUIRE(archive_open(&archive, "", text.data, text.length, options, NULL));
        bool is_read = archive_next_tree(&archive, &copy, &other, NULL);
        if (format == FORMAT_SGF) {
            REQUIRE(is_read && fuzz_same_position(&copy.game.position, &record->game.position));
            REQUIRE(tree_count_moves(&other) == tree_count_moves(tree));
        } else if (is_read) {
            REQUIRE(tree_count_moves(&other) >= tree_count_moves(tree));
        }
        tree_free(&other);
        archive_close(&archive);
    }
    text_free(&text);
}

// Reads every game as a tree, writes it in every format, and turns it.
static inline void fuzz_trees(const char *name, const uint8_t *data, size_t size) {
    RecordOptions options = fuzz_options(size);
    options.stops_early = false;
    options.encoding = size % 4 ? NULL : decode_find_encoding("gbk", NULL);
    Archive archive;
    if (!archive_open(&archive, name, data, size, &options, NULL))
        return;
    while (archive_has_next(&archive)) {
        Record record;
        Tree tree;
        Error error = {""};
        if (!archive_next_tree(&archive, &record, &tree, &error)) {
            REQUIRE(error.text[0]);
            continue;
        }
        for (int format = 0; format <= FORMAT_LIB; format++)
            fuzz_export((GameFormat)format, &record, &tree, &options);
        tree_transform(&tree, export_find_canonical(&record, &tree));
        tree_free(&tree);
    }
    archive_close(&archive);
}

#endif
