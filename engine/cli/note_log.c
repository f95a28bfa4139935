#include "engine/cli/note_log.h"

#include "engine/base/bytes.h"
#include "engine/base/program.h"

enum { TOLD_INPUTS = 10 };

static bool is_news(NoteLog *log, const char *note, const char *input) {
    uint32_t checksum = bytes_checksum((const uint8_t *)input, strlen(input));
    int i = 0;
    while (i < log->count && strcmp(log->entries[i].note, note) != 0)
        i++;
    if (i == NOTE_LOG_SIZE)
        return true;
    if (i == log->count)
        utf8_copy(log->entries[log->count++].note, NOTE_SIZE, note);
    else if (log->entries[i].last_input == checksum)
        return false;
    log->entries[i].last_input = checksum;
    return ++log->entries[i].input_count <= TOLD_INPUTS;
}

void note_log_tell(NoteLog *log, const Item *item, const Notes *notes) {
    for (int i = 0; i < notes->count; i++) {
        if (!is_news(log, notes->lines[i], item->input))
            continue;
        Text title = {0};
        item_add_title(&title, item);
        program_complain("%s: note: %s", text_string(&title), notes->lines[i]);
        text_free(&title);
    }
}

void note_log_finish(const NoteLog *log) {
    for (int i = 0; i < log->count; i++)
        if (log->entries[i].input_count > TOLD_INPUTS)
            program_complain("%lld more inputs: note: %s",
                             log->entries[i].input_count - TOLD_INPUTS, log->entries[i].note);
}
