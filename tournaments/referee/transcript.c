#include "tournaments/referee/transcript.h"

#include <string.h>

enum { MAX_LINE_BYTES = 1 << 20, MAX_MESSAGE_BYTES = 8 << 20 };

void transcript_clear(Transcript *transcript) {
    text_clear(&transcript->lines);
    text_clear(&transcript->messages);
}

void transcript_free(Transcript *transcript) {
    text_free(&transcript->lines);
    text_free(&transcript->messages);
}

static void keep_latest(Text *text, size_t limit) {
    static const char NOTICE[] = "(earlier lines left out)";
    const char *kept =
        text->length > limit ? strchr(text->data + text->length - limit / 2, '\n') : NULL;
    if (!kept)
        return;
    size_t length = strlen(kept);
    memcpy(text->data, NOTICE, sizeof NOTICE - 1);
    memmove(text->data + sizeof NOTICE - 1, kept, length + 1);
    text->length = sizeof NOTICE - 1 + length;
}

void transcript_add(Transcript *transcript, const char *name, const char *mark, const char *text) {
    if (!transcript->keeps_lines)
        return;
    Text *lines = &transcript->lines;
    keep_latest(lines, MAX_LINE_BYTES);
    size_t start = lines->length;
    do {
        size_t length = strcspn(text, "\n");
        text_add(lines, name);
        text_add_char(lines, ' ');
        text_add(lines, mark);
        text_add_char(lines, ' ');
        text_add_bytes(lines, text, length);
        text_add_char(lines, '\n');
        text += length + (text[length] == '\n');
    } while (*text);
    if (transcript->log) {
        fputs(text_string(lines) + start, transcript->log);
        fflush(transcript->log);
    }
}

void transcript_add_message(Transcript *transcript, const char *name, const char *message) {
    if (!transcript->keeps_messages)
        return;
    keep_latest(&transcript->messages, MAX_MESSAGE_BYTES);
    text_printf(&transcript->messages, "%s: %s\n", name, message);
}
