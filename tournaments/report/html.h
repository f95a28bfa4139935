// Writing report.html: a template whose slots take the style, a JSON object and the scripts,
// and if it has one for that, the code of the browser board.
#ifndef TOURNAMENTS_REPORT_HTML_H
#define TOURNAMENTS_REPORT_HTML_H

#include "engine/base/json_write.h"
#include "tournaments/records/folder.h"

// It points into itself, so it must not be copied.
typedef struct {
    Json json; // inside the object
    Text text; // what `json` has written, and the file has not yet taken
    FILE *file;
    const char *folder, *rest; // of the template
} HtmlPage;

// After success the caller adds the object's members, and finishes the page.
bool html_begin(HtmlPage *page, const char *folder, const unsigned char *template, Error *error);

// Moves what has been added to the file, so that much data takes little memory.
void html_flush(HtmlPage *page);

// `scripts` ends with NULL. They follow dom.js as one module, without the lines that import
// from each other.
bool html_finish(HtmlPage *page, const unsigned char *const *scripts, Error *error);

#endif
