#include "engine/protocol/line.h"

#include "engine/base/scan.h"

#include <string.h>

void line_cutter_init(LineCutter *cutter) {
    cutter->splitter = (LineSplitter){.text = cutter->bytes, .limit = LINE_LIMIT, .lf_only = true};
}

bool line_cutter_next(LineCutter *cutter) {
    while (lines_next(&cutter->splitter)) {
        char *text = lines_tidy(&cutter->splitter);
        for (char *c = text; *c; c++)
            if ((unsigned char)*c < ' ')
                *c = scan_is_space(*c) ? ' ' : '?';
        memcpy(cutter->line.text, text, strlen(text) + 1);
        cutter->line.too_long = cutter->splitter.is_cut;
        if (*text)
            return true;
    }
    return false;
}
