#include "tournaments/referee/command.h"

#include "engine/base/scan.h"

#include <string.h>

// Copies one word to `*target`, and moves both cursors past it. False if a quote stays open.
static bool copy_word(const char **source, char **target) {
    const char *from = *source;
    char *to = *target;
    char quote = '\0';
    for (; *from && (quote || !scan_is_space(*from)); from++) {
        if (*from == '\\' && quote != '\'' && from[1] && strchr(" \"'\\", from[1]))
            *to++ = *++from;
        else if (*from == quote)
            quote = '\0';
        else if (!quote && (*from == '"' || *from == '\''))
            quote = *from;
        else
            *to++ = *from;
    }
    *to++ = '\0';
    *source = from;
    *target = to;
    return !quote;
}

static bool split(EngineCommand *command, const char *line, Error *error) {
    char *target = command->word_text;
    int count = 0;
    for (const char *rest = line; *(rest = scan_skip_space(rest));) {
        if (count == COMMAND_MAX_WORDS)
            return FAIL(error, "the command has more than %d words", COMMAND_MAX_WORDS);
        command->words[count++] = target;
        if (!copy_word(&rest, &target))
            return FAIL(error, "a quote is not closed in the command %s", line);
    }
    command->words[count] = NULL;
    return count > 0 || FAIL(error, "the command is empty");
}

bool engine_command_parse(EngineCommand *command, const char *line, Error *error) {
    if (strlen(line) >= COMMAND_MAX_LENGTH)
        return FAIL(error, "the command is longer than %d bytes", COMMAND_MAX_LENGTH - 1);
    if (os_path_kind(line) == OS_FILE) {
        command->words[0] = memcpy(command->word_text, line, strlen(line) + 1);
        command->words[1] = NULL;
    } else if (!split(command, line, error)) {
        return false;
    }
    const char *program = command->word_text;
    int length = (int)(os_path_name(program) - program);
    snprintf(command->folder_text, sizeof command->folder_text, "%.*s", length, program);
    command->folder = length > 0 ? command->folder_text : NULL;
    return true;
}

void engine_command_add_word(Text *line, const char *word) {
    text_add(line, line->length > 0 ? " \"" : "\"");
    for (; *word; word++) {
        if (*word == '"' || *word == '\\')
            text_add_char(line, '\\');
        text_add_char(line, *word);
    }
    text_add_char(line, '"');
}
