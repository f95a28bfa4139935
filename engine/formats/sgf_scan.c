#include "engine/formats/sgf_scan.h"

#include "engine/base/scan.h"
#include "engine/base/text.h"

#include <string.h>

enum { LONGEST_UTF8 = 4 };

void sgf_scan_init(SgfScanner *scanner, const char *text, bool is_legacy) {
    *scanner = (SgfScanner){.rest = text, .is_legacy = is_legacy, .line = 1};
}

static char take(SgfScanner *scanner) {
    char c = *scanner->rest++;
    scanner->line += c == '\n' || (c == '\r' && *scanner->rest != '\n');
    return c;
}

static void skip_space(SgfScanner *scanner) {
    while (scan_is_space(*scanner->rest))
        take(scanner);
}

bool sgf_scan_find_game(SgfScanner *scanner) {
    for (; *scanner->rest; take(scanner))
        if (*scanner->rest == '(' && *scan_skip_space(scanner->rest + 1) == ';')
            return true;
    return false;
}

static bool is_ascii(char c) {
    return (unsigned char)c < 0x80;
}

// Whether `text` looks like what follows a value.
static bool resumes_tree(const char *text) {
    text = scan_skip_space(text);
    if (!*text || strchr("[;()", *text))
        return true;
    while (scan_is_letter(*text))
        text++;
    return *scan_skip_space(text) == '[';
}

// In the East Asian code pages a character's second byte can be ']' or '\', and their writers do
// not escape it. So after a byte beyond ASCII, what follows decides.
static bool at_value_end(const SgfScanner *scanner) {
    const char *text = scanner->rest;
    if (!scanner->is_legacy || is_ascii(text[-1]))
        return text[0] == ']';
    text += text[0] == '\\';
    return text[0] == ']' && resumes_tree(text + 1);
}

static bool read_value(SgfScanner *scanner, Error *error) {
    char value[SGF_VALUE_SIZE + LONGEST_UTF8];
    size_t length = 0;
    int first_line = scanner->line;
    take(scanner);
    while (*scanner->rest && !at_value_end(scanner)) {
        char c = take(scanner);
        if (c == '\\' && *scanner->rest)
            c = take(scanner);
        if (length + 1 < sizeof value)
            value[length++] = (char)(scan_is_space(c) ? ' ' : c);
    }
    if (!*scanner->rest)
        return FAIL(error, "line %d: the value of %s has no closing ']'", first_line,
                    scanner->name);
    scanner->rest = strchr(scanner->rest, ']') + 1;
    value[length] = '\0';
    utf8_copy(scanner->value, sizeof scanner->value, scan_trim(value));
    return true;
}

// Old files spell AB as "AddBlack", where only the capitals count. A name without any is taken
// as if it were in capitals.
static void read_name(SgfScanner *scanner) {
    const char *end = scanner->rest;
    bool has_capitals = false;
    for (; scan_is_letter(*end); end++)
        has_capitals |= *end != scan_lower(*end);
    size_t length = 0;
    for (; scanner->rest < end; scanner->rest++) {
        char letter = scan_lower(*scanner->rest);
        if ((letter != *scanner->rest || !has_capitals) && length + 1 < SGF_NAME_SIZE)
            scanner->name[length++] = (char)(letter - 'a' + 'A');
    }
    scanner->name[length] = '\0';
}

static bool read_property(SgfScanner *scanner, Error *error) {
    if (scan_is_letter(*scanner->rest)) {
        read_name(scanner);
        skip_space(scanner);
    }
    if (*scanner->rest == '[' && *scanner->name)
        return read_value(scanner, error);
    if (!*scanner->rest)
        return FAIL(error, "line %d: the file ends before the game's closing ')'", scanner->line);
    char excerpt[16];
    utf8_copy(excerpt, sizeof excerpt, scanner->rest);
    excerpt[strcspn(excerpt, "\r\n")] = '\0';
    return FAIL(error, "line %d: expected an SGF property such as B[hh] at '%s'", scanner->line,
                excerpt);
}

static SgfToken give_up(SgfScanner *scanner) {
    scanner->rest += strlen(scanner->rest);
    return SGF_BROKEN;
}

SgfToken sgf_scan_next(SgfScanner *scanner, Error *error) {
    skip_space(scanner);
    char c = *scanner->rest;
    if (c != '(' && c != ')' && c != ';')
        return read_property(scanner, error) ? SGF_VALUE : give_up(scanner);
    take(scanner);
    scanner->name[0] = '\0';
    if (c == ';')
        return SGF_NODE;
    scanner->depth += c == '(' ? 1 : -1;
    if (scanner->depth <= SGF_MAX_NESTING)
        return c == '(' ? SGF_OPEN : SGF_CLOSE;
    error_set(error, "line %d: variations are nested deeper than the limit of %d", scanner->line,
              SGF_MAX_NESTING);
    return give_up(scanner);
}
