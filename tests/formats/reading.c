#include "tests/formats/reading.h"

#include "engine/formats/sgf.h"

#include <stdlib.h>

const RecordOptions READING_DEFAULTS = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};

const char *reading_keep(Text *text) {
    const char *kept = run_format("%s", text_string(text));
    text_free(text);
    return kept;
}

const char *reading_summary(const char *name, const void *bytes, size_t size,
                            const RecordOptions *options) {
    Archive archive;
    Error error;
    if (!archive_open(&archive, name, bytes, size, options, &error))
        return run_format("error: %s", error.text);
    Text summary = {0};
    while (archive_has_next(&archive)) {
        Record record;
        const Game *game = &record.game;
        char line[MOVES_TEXT_SIZE];
        text_add(&summary, archive.count > 0 ? "\n" : "");
        if (!archive_next(&archive, &record, &error))
            text_printf(&summary, "error: %s", error.text);
        else if (record.is_diagram)
            text_add(&summary, notation_write_board(line, &game->position));
        else
            text_add(&summary, notation_write_moves(line, game->moves, game->move_count,
                                                    game->start.height, ORIGIN_TOP));
    }
    archive_close(&archive);
    return reading_keep(&summary);
}

const char *reading_text(const char *name, const char *text) {
    return reading_summary(name, text, strlen(text), &READING_DEFAULTS);
}

static void free_tree(void *tree) {
    tree_free(tree);
    free(tree);
}

Tree *reading_tree(const char *name, const void *bytes, size_t size, const RecordOptions *options) {
    Tree *tree = calloc(1, sizeof *tree);
    CHECK(tree);
    test_defer(free_tree, tree);
    Archive archive;
    Record record;
    Error error;
    bool is_read = archive_open(&archive, name, bytes, size, options, &error) &&
                   archive_next_tree(&archive, &record, tree, &error);
    archive_close(&archive);
    CHECK_THAT(is_read, "%s", error.text);
    return tree;
}

const char *reading_as_sgf(const Tree *tree) {
    Text text = {0};
    sgf_write_tree(&text, tree);
    Text joined = {0};
    for (const char *c = text_string(&text); *c; c++)
        if (*c != '\n' || (c[1] && c[1] != ';' && c[1] != '('))
            text_add_char(&joined, *c);
    text_free(&text);
    return reading_keep(&joined);
}

const char *reading_notes(const Notes *notes) {
    Text text = {0};
    for (int i = 0; i < notes->count; i++)
        text_printf(&text, "%s\n", notes->lines[i]);
    return reading_keep(&text);
}

Record reading_first(const char *name, const char *text) {
    return reading_first_with(name, text, &READING_DEFAULTS);
}

Record reading_first_with(const char *name, const char *text, const RecordOptions *options) {
    Archive archive;
    Record record;
    Error error;
    bool is_read = archive_open(&archive, name, text, strlen(text), options, &error) &&
                   archive_next(&archive, &record, &error);
    archive_close(&archive);
    CHECK_THAT(is_read, "%s", error.text);
    return record;
}

Record reading_position(const char *text, Rule rule) {
    RecordOptions options = READING_DEFAULTS;
    options.rule = rule;
    options.rule_is_given = true;
    Record record;
    Error error;
    CHECK_THAT(record_read_position(text, &options, &record, &error), "%s", error.text);
    return record;
}
