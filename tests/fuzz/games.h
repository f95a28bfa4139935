// The body of the targets for game files.
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "engine/formats/archive.h"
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
        else if (write && !record.is_diagram)
            fuzz_round_trip(name, write, &record);
    }
    archive_close(&archive);
}

#endif
