#include "engine/formats/xml.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"

#include <stdlib.h>
#include <string.h>

static void advance(XmlScanner *scanner, const char *to) {
    for (; scanner->rest < to; scanner->rest++)
        scanner->line +=
            scanner->rest[0] == '\n' || (scanner->rest[0] == '\r' && scanner->rest[1] != '\n');
}

// Reads "&amp;" or "&#233;". Anything else stands for itself, and gives 0.
static uint32_t read_entity(const char **cursor) {
    static const struct {
        const char *name;
        char character;
    } entities[] = {
        {"&amp;", '&'}, {"&lt;", '<'}, {"&gt;", '>'}, {"&quot;", '"'}, {"&apos;", '\''}};
    for (int i = 0; i < COUNT(entities); i++) {
        if (scan_prefix(*cursor, entities[i].name)) {
            *cursor += strlen(entities[i].name);
            return (uint32_t)entities[i].character;
        }
    }
    const char *digits = scan_prefix(*cursor, "&#");
    if (!digits)
        return 0;
    bool is_hex = scan_lower(*digits) == 'x';
    char *end = NULL;
    unsigned long number = strtoul(digits + is_hex, &end, is_hex ? 16 : 10);
    if (*end != ';' || number == 0 || number >= UTF8_INVALID)
        return 0;
    *cursor = end + 1;
    return (uint32_t)number;
}

static void add_unescaped(Text *text, const char *from, const char *to) {
    while (text && from < to) {
        uint32_t character = *from == '&' ? read_entity(&from) : 0;
        if (character)
            text_add_code_point(text, character);
        else if (*from++ != '\r')
            text_add_char(text, from[-1]);
    }
}

// No entity is shorter than its character, so the value fits where it stood.
static void unescape(char *value) {
    for (const char *from = value; *from;) {
        char bytes[8];
        Text character = {.data = bytes, .capacity = sizeof bytes}; // never grows
        uint32_t entity = *from == '&' ? read_entity(&from) : 0;
        if (entity)
            text_add_code_point(&character, entity);
        else
            text_add_char(&character, *from++);
        memcpy(value, bytes, character.length);
        value += character.length;
    }
    *value = '\0';
}

// `text` is what stands between '<' and '>'.
static void read_tag(char *text, XmlTag *tag) {
    size_t length = strlen(text);
    tag->is_empty = length > 0 && text[length - 1] == '/';
    text[length - tag->is_empty] = '\0';
    const char *name = scan_word(&text);
    tag->name = name ? name : "";
    for (tag->count = 0; tag->count < XML_MAX_ATTRIBUTES; tag->count++) {
        char *equals = strchr(text, '=');
        char *quote = equals ? strpbrk(equals, "\"'") : NULL;
        char *end = quote ? strchr(quote + 1, *quote) : NULL;
        if (!end)
            return;
        *equals = *end = '\0';
        unescape(quote + 1);
        tag->keys[tag->count] = scan_trim(text);
        tag->values[tag->count] = quote + 1;
        text = end + 1;
    }
}

// The '>' that closes the tag; or, if it is broken, the next '<' or the end.
static char *find_tag_end(char *text) {
    char quote = '\0';
    for (; *text && *text != '<' && (quote || *text != '>'); text++)
        if (*text == quote || (!quote && (*text == '"' || *text == '\'')))
            quote = (char)(quote ? '\0' : *text);
    return text;
}

// Steps past `closer`, or to the end, and returns where the closer was.
static const char *skip_past(XmlScanner *scanner, const char *closer) {
    const char *end = scanner->rest;
    while (*end && strncmp(end, closer, strlen(closer)) != 0)
        end++;
    advance(scanner, *end ? end + strlen(closer) : end);
    return end;
}

bool xml_next_tag(XmlScanner *scanner, XmlTag *tag, Text *text) {
    static const char verbatim[] = "<![CDATA[";
    for (;;) {
        if (scanner->in_comment)
            scanner->in_comment = !*skip_past(scanner, "-->");
        char *start = scanner->rest + strcspn(scanner->rest, "<");
        add_unescaped(text, scanner->rest, start);
        advance(scanner, start);
        if (!*start)
            return false;
        scanner->in_comment = scan_prefix(start, "<!--") != NULL;
        if (scan_prefix(start, verbatim)) {
            const char *end = skip_past(scanner, "]]>");
            if (text)
                text_add_bytes(text, start + strlen(verbatim),
                               (size_t)(end - start) - strlen(verbatim));
        } else if (!scanner->in_comment) {
            char *end = find_tag_end(start + 1);
            bool is_whole = *end == '>';
            tag->line = scanner->line;
            advance(scanner, end + is_whole);
            if (!is_whole || start[1] == '?' || start[1] == '!')
                continue;
            *end = '\0';
            read_tag(start + 1, tag);
            return true;
        }
    }
}

const char *xml_attribute(const XmlTag *tag, const char *key) {
    for (int i = 0; i < tag->count; i++)
        if (strcmp(tag->keys[i], key) == 0)
            return tag->values[i];
    return "";
}
