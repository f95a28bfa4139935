#include "engine/protocol/dispatch.h"

#include "engine/base/scan.h"
#include "engine/protocol/gomocup.h"
#include "engine/protocol/think.h"
#include "engine/protocol/wire.h"
#include "engine/protocol/yixin.h"

#include <string.h>

static bool check_length(const InputLine *line, Error *error) {
    return !line->passed_limit ||
           FAIL(error, "the line is longer than %d bytes", line->passed_limit);
}

static void obey_info(ProtocolSession *session, const InputLine *line, char *arguments) {
    const char *key = scan_word(&arguments);
    Error error;
    if (!key)
        return;
    if (!check_length(line, &error) || !session_set(session, key, scan_trim(arguments), &error))
        session_complain(session, "INFO ignored: %s", error.text);
    else if (scan_equal(key, "rule"))
        think_prepare(session);
}

static bool check_board(const ProtocolSession *session, const ProtocolCommand *command,
                        Error *error) {
    return !command->needs_board || session->stones.width > 0 ||
           FAIL(error, "%s needs a board: send START first", command->name);
}

// Reads one stone of a block and steps over it.
static bool read_stone(ProtocolSession *session, const char **cursor, Error *error) {
    DataBlock *block = &session->block;
    bool has_owner = block->command->data == DATA_STONES;
    int64_t numbers[3] = {0, 0, OWNER_ENGINE};
    const char *text = *cursor;
    if (!wire_read_numbers(cursor, numbers, has_owner ? 3 : 2) || **cursor == ',')
        return FAIL(error, "expected a stone such as %s or DONE, not \"%s\"",
                    has_owner ? "7,7,1" : "7,7", wire_excerpt(text).text);
    Point point;
    if (!wire_make_point(session, numbers, &point, error))
        return false;
    if (numbers[2] < OWNER_ENGINE || numbers[2] > OWNER_DEAD)
        return FAIL(error, "the third field of the stone on %s must be 1, 2 or 3",
                    wire_point(session, point).text);
    if (stones_owner(&block->stones, point) != OWNER_NOBODY)
        return FAIL(error, "%s is given twice", wire_point(session, point).text);
    stones_add(&block->stones, point, (Owner)numbers[2]);
    return true;
}

// A block gets its one answer at DONE, however early it went wrong.
static void continue_block(ProtocolSession *session, const InputLine *line, const char *text) {
    DataBlock *block = &session->block;
    block->failed = block->failed || !check_length(line, &block->error);
    while (!block->failed && *text && !scan_equal(text, "done"))
        block->failed = !read_stone(session, &text, &block->error);
    if (!scan_equal(text, "done") && !scan_has_suffix(text, " done"))
        return;
    if (block->failed
            ? block->command->data != DATA_ANY_POINTS
            : !block->command->obey(session, text_string(&block->arguments), &block->error))
        wire_send(session, "ERROR %s", block->error.text);
    block->command = NULL;
}

// Data may follow right after a closing quote.
static size_t measure_words(const char *text) {
    if (*text != '"')
        return strlen(text);
    size_t length = 1;
    while (text[length] && text[length] != '"')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == '"');
}

static void begin_block(ProtocolSession *session, const ProtocolCommand *command,
                        const InputLine *line, const char *arguments) {
    DataBlock *block = &session->block;
    size_t length = command->data == DATA_WORDS_PATH ? measure_words(arguments) : 0;
    text_clear(&block->arguments);
    text_add_bytes(&block->arguments, arguments, length);
    block->command = command;
    block->failed = !check_board(session, command, &block->error) ||
                    (block->arguments.failed && !FAIL(&block->error, "out of memory"));
    stones_init(&block->stones, session->stones.width, session->stones.height);
    continue_block(session, line, scan_skip_space(arguments + length));
}

static void begin_command(ProtocolSession *session, const ProtocolCommand *command,
                          const InputLine *line, const char *arguments) {
    // The board queries the database after each of the engine's moves.
    session->may_ponder &= scan_prefix(command->name, "yxquery") != NULL;
    Error error;
    if (command->data != DATA_NONE)
        begin_block(session, command, line, arguments);
    else if (!check_length(line, &error) || !check_board(session, command, &error) ||
             !command->obey(session, arguments, &error))
        wire_send(session, "ERROR %s", error.text);
}

static const ProtocolCommand *find_command(const char *name) {
    static const ProtocolCommand *const TABLES[] = {
        GOMOCUP_COMMANDS,
        YIXIN_COMMANDS,
        YIXIN_OPENING_COMMANDS,
        YIXIN_TOOL_COMMANDS,
        YIXIN_ENTRY_COMMANDS,
        YIXIN_DATABASE_COMMANDS,
        NULL,
    };
    for (int i = 0; TABLES[i]; i++)
        for (const ProtocolCommand *command = TABLES[i]; command->name; command++)
            if (scan_equal(command->name, name))
                return command;
    return NULL;
}

// Points and DONE after an unknown yx command are taken for its data.
static bool skips(ProtocolSession *session, const char *text) {
    bool was_skipping = session->skips_points;
    session->skips_points &= scan_is_digit(text[0]) || text[0] == '-';
    return session->skips_points || (was_skipping && scan_equal(text, "done"));
}

void dispatch_line(ProtocolSession *session, InputLine *line) {
    session->arrival_us = line->arrival_us;
    if (skips(session, line->text))
        return;
    bool is_aside = scan_prefix(line->text, "info ") || scan_equal(line->text, "yxstop");
    if (session->block.command && !is_aside) {
        continue_block(session, line, line->text);
        return;
    }
    char *arguments = line->text;
    const char *name = scan_word(&arguments);
    const ProtocolCommand *command = find_command(name);
    session->skips_points = !command && scan_prefix(name, "yx");
    if (command)
        begin_command(session, command, line, scan_skip_space(arguments));
    else if (scan_equal(name, "info"))
        obey_info(session, line, arguments);
    else
        wire_send(session, "%s command \"%s\"",
                  session->skips_points ? "MESSAGE unknown" : "UNKNOWN", wire_excerpt(name).text);
}
