#include "tournaments/referee/remarks.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "tournaments/referee/requests.h"

#include <string.h>

enum { LONGEST_WIN = 1000 };

static bool is_in_word(char c) {
    return scan_is_letter(c) || scan_is_digit(c) || c == '_';
}

// What follows the word's next occurrence, or NULL.
static const char *find_word(const char *text, const char *word, size_t length) {
    for (const char *at = text; *at && length > 0; at++) {
        size_t same = 0;
        while (same < length && scan_lower(at[same]) == scan_lower(word[same]))
            same++;
        if (same == length && !is_in_word(at[length]) && (at == text || !is_in_word(at[-1])))
            return at + length;
    }
    return NULL;
}

bool remark_mentions(const char *text, const char *word, size_t length) {
    return find_word(text, word, length) != NULL;
}

// What follows the first of the words, which a '|' separates, that the text holds.
static const char *find_any(const char *text, const char *words) {
    for (size_t length; (length = strcspn(words, "|")) > 0;
         words += length + (words[length] == '|')) {
        const char *rest = find_word(text, words, length);
        if (rest)
            return rest;
    }
    return NULL;
}

static const char *find_value(const char *line, const char *keys) {
    const char *rest = find_any(line, keys);
    return rest ? rest + strspn(rest, " \t:=") : "";
}

// A fraction or a percentage is on no scale that we could compare.
static bool read_whole(const char *text, int64_t *value) {
    return scan_next_integer(&text, value) && *text != '%' &&
           !(*text == '.' && scan_is_digit(text[1]));
}

static bool read_score(const char *text, int16_t *score) {
    int sign = *text == '-' ? -1 : 1;
    text += *text == '-' || *text == '+';
    bool is_win = *text == 'M';
    int64_t value = LONGEST_WIN; // Rapfi writes M* for a win of unknown length
    if (strncmp(text, "M*", 2) != 0 &&
        !(scan_is_digit(text[is_win]) && read_whole(text + is_win, &value)))
        return false;
    *score = (int16_t)(sign * (is_win ? SCORE_OF_WIN - min_int64(value, LONGEST_WIN)
                                      : min_int64(value, SCORE_OF_WIN)));
    return true;
}

bool remark_read_report(const char *line, MoveReport *report) {
    int64_t number;
    if ((read_whole(find_value(line, "multipv|line"), &number) && number > 1) ||
        find_any(line, "nbest"))
        return false;
    bool has_depth = read_whole(find_value(line, "depth"), &number) && number >= 0;
    if (has_depth)
        report->depth = (int16_t)min_int64(number, INT16_MAX);
    return read_score(find_value(line, "score|eval|ev|val|evaluation"), &report->score) ||
           has_depth;
}

static bool mentions_setting(const char *line, const EngineSpec *spec) {
    for (int i = 0; i < spec->option_count; i++) {
        const char *option = spec->options[i];
        size_t key_length = strcspn(option, "=");
        const char *value = option + key_length + 1;
        if (find_word(line, option, key_length) || find_word(line, value, strlen(value)))
            return true;
    }
    return find_any(line, "info|option|setting|parameter|key|config|ini|weights|weight|model|rule|"
                          "max_node|max_depth|max_memory|thread_num|timeout_turn|timeout_match");
}

const char *remark_complaint(const char *line, const EngineSpec *spec) {
    if (reply_is_refusal(line))
        return line;
    const char *text = reply_is_remark(line) ? scan_skip_space(line + strcspn(line, " \t")) : line;
    // "fivefold.ini: line 3: ..." has no one word for its failure.
    bool is_failure =
        strstr(text, ".ini: ") ||
        find_any(text, "ignored|ignoring|unknown|unrecognized|unrecognised|invalid|illegal|bad|"
                       "unsupported|not support|not supported|not found|no such|cannot|can't|"
                       "could not|unable|failed|error|out of range|rejected");
    return is_failure && mentions_setting(text, spec) ? text : NULL;
}
