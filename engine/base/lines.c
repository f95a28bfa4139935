#include "engine/base/lines.h"

#include "engine/base/scan.h"

void lines_feed(LineSplitter *lines, const char *bytes, size_t size) {
    lines->fed = bytes;
    lines->fed_size = size;
}

static void forget_whole_line(LineSplitter *lines) {
    if (!lines->is_whole)
        return;
    lines->length = 0;
    lines->dropped = 0;
    lines->is_cut = lines->is_whole = false;
}

static bool hand_out(LineSplitter *lines) {
    lines->text[lines->length] = '\0';
    lines->number++;
    lines->is_whole = true;
    return true;
}

bool lines_next(LineSplitter *lines) {
    forget_whole_line(lines);
    while (lines->fed_size > 0) {
        char byte = *lines->fed++;
        lines->fed_size--;
        lines->offset++;
        bool completes_crlf = byte == '\n' && lines->after_return;
        lines->after_return = byte == '\r' && !lines->lf_only;
        if (completes_crlf)
            continue;
        if (byte == '\n' || lines->after_return)
            return hand_out(lines);
        if (lines->length < lines->limit) {
            lines->text[lines->length++] = byte;
        } else {
            lines->dropped++;
            lines->is_cut |= !scan_is_space(byte);
        }
    }
    return false;
}

bool lines_finish(LineSplitter *lines) {
    forget_whole_line(lines);
    return lines->length > 0 && hand_out(lines);
}

char *lines_tidy(LineSplitter *lines) {
    for (size_t i = 0; i < lines->length; i++)
        if (lines->text[i] == '\0')
            lines->text[i] = '?';
    // PowerShell and Notepad put one before a script.
    static const char MARK[] = "\xEF\xBB\xBF";
    return scan_trim(lines->text + (scan_prefix(lines->text, MARK) ? sizeof MARK - 1 : 0));
}
