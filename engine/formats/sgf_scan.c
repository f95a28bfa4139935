#include "engine/formats/sgf_scan.h"

#include "engine/base/scan.h"

#include <string.h>

// How far into a node to look for the properties of a root.
enum { ROOT_REACH = 4096 };

static bool is_name_character(char c) {
    return scan_is_letter(c) || scan_is_digit(c);
}

static bool begins_tree(const char *text) {
    return *text == '(' && *scan_skip_space(text + 1) == ';';
}

static bool is_property(const char *text, const char *name) {
    const char *rest = scan_prefix(text, name);
    return rest && *scan_skip_space(rest) == '[';
}

// Whether a tree begins here whose first node has a property that only a root has.
static bool begins_game(const char *text) {
    if (!begins_tree(text))
        return false;
    text = scan_skip_space(text + 1) + 1;
    bool in_value = false;
    for (int i = 0; i < ROOT_REACH && text[i]; i++) {
        const char *at = text + i;
        if (in_value && *at == '\\' && at[1])
            i++;
        else if (*at == '[' || *at == ']')
            in_value = *at == '[';
        else if (in_value ? begins_tree(at) : strchr(";()", *at) != NULL)
            return false;
        else if (!in_value && !is_name_character(at[-1]) &&
                 (is_property(at, "FF") || is_property(at, "GM") || is_property(at, "SZ") ||
                  is_property(at, "CA")))
            return true;
    }
    return false;
}

// Copies the value of the first CA before `end`, or "". The text is in any encoding that keeps
// ASCII, where only a look at what precedes can tell a property from a comment.
static void find_charset(const char *text, const char *end, char name[DECODE_NAME_SIZE]) {
    name[0] = '\0';
    for (char before = '\0'; text < end; text++) {
        if ((before == ']' || before == ';') && is_property(text, "CA")) {
            utf8_copy(name, DECODE_NAME_SIZE, strchr(text, '[') + 1);
            name[strcspn(name, "]")] = '\0';
            return;
        }
        if (!scan_is_space(*text))
            before = *text;
    }
}

bool sgf_decode(Decoder *decoder, const char *bytes, size_t size, Text *text, Error *error) {
    const char *const last = bytes + size;
    while (bytes < last) {
        const char *end = strchr(bytes + 1, '(');
        while (end && !begins_game(end))
            end = strchr(end + 1, '(');
        end = end ? end : last;
        char name[DECODE_NAME_SIZE];
        find_charset(bytes, end, name);
        if (!decode_add(decoder, scan_trim(name), bytes, (size_t)(end - bytes), text, error))
            return false;
        bytes = end;
    }
    return true;
}

void sgf_scan_free(SgfScanner *scanner) {
    text_free(&scanner->name);
    text_free(&scanner->value);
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
    while (*scanner->rest && !begins_tree(scanner->rest))
        take(scanner);
    scanner->depth = 0;
    scanner->inner_game = NULL;
    return *scanner->rest != '\0';
}

// Whether `text` looks like what follows a value.
static bool resumes_tree(const char *text) {
    text = scan_skip_space(text);
    if (text[strcspn(text, "[]")] == ']')
        return false;
    if (!*text || strchr("[;()", *text))
        return true;
    while (is_name_character(*text))
        text++;
    return *scan_skip_space(text) == '[';
}

// In the East Asian code pages a character's second byte can be ']' or '\'. So in text that could
// not be decoded, what follows decides after a character beyond ASCII.
static bool at_value_end(const SgfScanner *scanner) {
    const char *text = scanner->rest;
    if (!scanner->is_guessed || (unsigned char)text[-1] < 0x80)
        return text[0] == ']';
    text += text[0] == '\\';
    return text[0] == ']' && resumes_tree(text + 1);
}

static char take_character(SgfScanner *scanner) {
    char c = take(scanner);
    if (c != '\r')
        return c;
    if (*scanner->rest == '\n')
        take(scanner);
    return '\n';
}

static bool read_value(SgfScanner *scanner, Error *error) {
    int first_line = scanner->line;
    text_clear(&scanner->value);
    text_add(&scanner->value, "");
    take(scanner);
    while (*scanner->rest && !at_value_end(scanner)) {
        char c = take_character(scanner);
        bool is_escape = c == '\\' && *scanner->rest;
        if (is_escape)
            c = take_character(scanner);
        if (!is_escape || c != '\n') // else a soft line break
            text_add_char(&scanner->value, c);
    }
    if (!*scanner->rest)
        return FAIL(error, "line %d: the value of %.20s has no closing ']'", first_line,
                    text_string(&scanner->name));
    if (*scanner->rest == '\\')
        text_add_char(&scanner->value, *scanner->rest++);
    scanner->rest++;
    return !scanner->value.failed || FAIL(error, "out of memory");
}

// Old files spell AB as "AddBlack", where only the capitals count. A name without any is taken
// as if it were in capitals. Renju programs have names with digits, such as 5A.
static void read_name(SgfScanner *scanner) {
    const char *end = scanner->rest;
    bool has_capitals = false;
    for (; is_name_character(*end); end++)
        has_capitals |= *end != scan_lower(*end);
    text_clear(&scanner->name);
    for (; scanner->rest < end; scanner->rest++) {
        char c = *scanner->rest;
        if (c < 'a')
            text_add_char(&scanner->name, c);
        else if (!has_capitals)
            text_add_char(&scanner->name, (char)(c - 'a' + 'A'));
    }
}

static bool read_property(SgfScanner *scanner, Error *error) {
    const char *start = scanner->rest;
    if (is_name_character(*start)) {
        read_name(scanner);
        skip_space(scanner);
    }
    if (scanner->name.failed)
        return FAIL(error, "out of memory");
    if (*scanner->rest == '[' && scanner->name.length > 0)
        return read_value(scanner, error);
    if (!*scanner->rest)
        return FAIL(error, "line %d: the file ends before the game's closing ')'", scanner->line);
    char excerpt[16];
    utf8_copy(excerpt, sizeof excerpt, start);
    excerpt[strcspn(excerpt, "\r\n")] = '\0';
    return FAIL(error, "line %d: expected an SGF property such as B[hh] at '%s'", scanner->line,
                excerpt);
}

static bool check_opening(SgfScanner *scanner, Error *error) {
    if (scanner->depth == SGF_MAX_NESTING)
        return FAIL(error, "line %d: variations are nested deeper than the limit of %d",
                    scanner->line, SGF_MAX_NESTING);
    if (scanner->depth == 0 || scanner->inner_game || !begins_game(scanner->rest))
        return true;
    scanner->inner_game = scanner->rest;
    scanner->inner_line = scanner->line;
    return !scanner->is_wary ||
           FAIL(error, "line %d: the next game begins before the closing ')'", scanner->line);
}

// Free text may stand between games. But an unescaped ']' in a comment can end a game early, and
// then the text holds the comment's own ']', or more moves.
static bool check_closing(SgfScanner *scanner, Error *error) {
    int open_brackets = 0;
    for (const char *at = scanner->rest; *at && !begins_tree(at); at++) {
        open_brackets += (*at == '[') - (*at == ']');
        const char *next = *at == ';' ? scan_skip_space(at + 1) : "";
        if (open_brackets >= 0 && !is_property(next, "B") && !is_property(next, "W"))
            continue;
        error_set(error,
                  "line %d: the game goes on after its closing ')'; in a comment, write ']' as "
                  "'\\]'",
                  scanner->line);
        scanner->depth = 1;
        while (scanner->rest < at)
            take(scanner);
        return false;
    }
    return true;
}

SgfToken sgf_scan_next(SgfScanner *scanner, Error *error) {
    skip_space(scanner);
    char c = *scanner->rest;
    if (c != '(' && c != ')' && c != ';')
        return read_property(scanner, error) ? SGF_VALUE : SGF_BROKEN;
    if (c == '(' && !check_opening(scanner, error))
        return SGF_BROKEN;
    take(scanner);
    text_clear(&scanner->name);
    if (c == ';')
        return SGF_NODE;
    scanner->depth += c == '(' ? 1 : -1;
    if (c == '(')
        return SGF_OPEN;
    return scanner->depth > 0 || check_closing(scanner, error) ? SGF_CLOSE : SGF_BROKEN;
}

void sgf_scan_skip_game(SgfScanner *scanner) {
    bool in_value = false;
    while (*scanner->rest && scanner->depth > 0 && !begins_game(scanner->rest)) {
        char c = take(scanner);
        if (c == '\\' && *scanner->rest)
            take(scanner);
        else if (c == '[' || c == ']')
            in_value = c == '[';
        else if (!in_value)
            scanner->depth += (c == '(') - (c == ')');
        if (scanner->depth == 0)
            check_closing(scanner, NULL);
    }
    if (scanner->depth > 0 && scanner->inner_game) {
        scanner->rest = scanner->inner_game;
        scanner->line = scanner->inner_line;
        scanner->is_wary = true;
    }
}
