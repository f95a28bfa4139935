#include "engine/protocol/dispatch.h"

#include "engine/base/scan.h"
#include "engine/protocol/gomocup.h"
#include "engine/protocol/think.h"
#include "engine/protocol/wire.h"
#include "engine/protocol/yixin.h"

static void obey_info(ProtocolSession *session, char *arguments, bool too_long) {
    const char *key = scan_word(&arguments);
    Error error;
    if (too_long)
        session_complain(session, "INFO ignored: the line is longer than %d bytes", LINE_LIMIT);
    else if (key && session_set(session, key, scan_trim(arguments), &error) == SETTING_INVALID)
        session_complain(session, "INFO ignored: %s", error.text);
    else if (key && scan_equal(key, "rule"))
        think_prepare(session);
}

static bool check_length(const InputLine *line, Error *error) {
    return !line->too_long || FAIL(error, "the line is longer than %d bytes", LINE_LIMIT);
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
    if (block->failed || !block->command->obey(session, "", &block->error))
        wire_send(session, "ERROR %s", block->error.text);
    block->command = NULL;
}

static void begin_command(ProtocolSession *session, const ProtocolCommand *command,
                          const InputLine *line, const char *arguments) {
    session->may_ponder = false;
    Error error;
    if (command->data != DATA_NONE) {
        DataBlock *block = &session->block;
        block->command = command;
        block->failed = !check_board(session, command, &block->error);
        stones_init(&block->stones, session->stones.width, session->stones.height);
        continue_block(session, line, arguments);
    } else if (!check_length(line, &error) || !check_board(session, command, &error) ||
               !command->obey(session, arguments, &error)) {
        wire_send(session, "ERROR %s", error.text);
    }
}

static const ProtocolCommand *find_in(const ProtocolCommand *table, const char *name) {
    for (; table->name; table++)
        if (scan_equal(table->name, name))
            return table;
    return NULL;
}

void dispatch_line(ProtocolSession *session, InputLine *line) {
    session->arrival_us = line->arrival_us;
    if (yixin_skips(session, line->text))
        return;
    bool is_aside = scan_prefix(line->text, "info ") || scan_equal(line->text, "yxstop");
    if (session->block.command && !is_aside) {
        continue_block(session, line, line->text);
        return;
    }
    char *arguments = line->text;
    const char *name = scan_word(&arguments);
    const ProtocolCommand *command = find_in(GOMOCUP_COMMANDS, name);
    if (!command)
        command = find_in(YIXIN_COMMANDS, name);
    if (command)
        begin_command(session, command, line, scan_skip_space(arguments));
    else if (scan_equal(name, "info"))
        obey_info(session, arguments, line->too_long);
    else if (scan_prefix(name, "yx"))
        yixin_decline(session, name);
    else
        wire_send(session, "UNKNOWN command \"%s\"", wire_excerpt(name).text);
}
