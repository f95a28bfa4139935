#include "engine/protocol/line.h"

#include "engine/base/scan.h"

#include <string.h>

// PowerShell and Notepad put one before a script.
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool end_line(LineCutter *cutter) {
    char *text = cutter->line.text;
    text[cutter->length] = '\0';
    size_t mark = sizeof BYTE_ORDER_MARK - 1;
    const char *start = scan_trim(strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? text + mark : text);
    memmove(text, start, strlen(start) + 1);
    cutter->line.too_long = cutter->overflowed;
    cutter->overflowed = false;
    cutter->length = 0;
    return text[0] != '\0';
}

bool line_cutter_add(LineCutter *cutter, char byte) {
    if (byte == '\n')
        return end_line(cutter);
    bool is_space = scan_is_space(byte);
    if (is_space && (cutter->length == 0 || cutter->length == LINE_LIMIT))
        return false;
    if (cutter->length == LINE_LIMIT)
        cutter->overflowed = true;
    else if (is_space)
        cutter->line.text[cutter->length++] = ' ';
    else
        cutter->line.text[cutter->length++] = (char)((unsigned char)byte < ' ' ? '?' : byte);
    return false;
}
