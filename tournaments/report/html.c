#include "tournaments/report/html.h"

#include "engine/base/scan.h"

#include <string.h>

static const unsigned char STYLE[] = {
#include "tournaments/report/page.css.inc"
    0};
static const unsigned char BOARD[] = {
#include "engine/web/shared.html.inc"
    0};
static const unsigned char HELPERS[] = {
#include "tournaments/report/dom.js.inc"
    0};

// Copies the template up to a slot, and steps over that.
static void advance_to(HtmlPage *page, const char *slot) {
    const char *found = strstr(page->rest, slot);
    size_t length = found ? (size_t)(found - page->rest) : strlen(page->rest);
    fwrite(page->rest, 1, length, page->file);
    page->rest += length + (found ? strlen(slot) : 0);
}

bool html_begin(HtmlPage *page, const char *folder, const unsigned char *template, Error *error) {
    *page = (HtmlPage){.json = {.text = &page->text},
                       .file = folder_open(folder, PAGE_FILE, "w", error),
                       .folder = folder,
                       .rest = (const char *)template};
    if (!page->file)
        return false;
    if (strstr(page->rest, "<!--BOARD-->")) {
        advance_to(page, "<!--BOARD-->");
        fputs((const char *)BOARD, page->file);
    }
    advance_to(page, "/*STYLE*/");
    fputs((const char *)STYLE, page->file);
    advance_to(page, "/*DATA*/");
    json_begin_object(&page->json, NULL);
    return true;
}

void html_flush(HtmlPage *page) {
    if (page->text.failed)
        return;
    fputs(text_string(&page->text), page->file);
    text_clear(&page->text);
}

static void add_script(HtmlPage *page, const unsigned char *script) {
    for (const char *line = (const char *)script; *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        const char *module = scan_prefix(line, "import ") ? strchr(line, '"') : NULL;
        if (!module || !scan_prefix(module, "\"."))
            fwrite(line, 1, length, page->file);
        line += length;
    }
}

bool html_finish(HtmlPage *page, const unsigned char *const *scripts, Error *error) {
    json_end(&page->json);
    html_flush(page);
    bool is_whole = !page->text.failed;
    text_free(&page->text);
    advance_to(page, "/*SCRIPT*/");
    add_script(page, HELPERS);
    while (*scripts)
        add_script(page, *scripts++);
    fputs(page->rest, page->file);
    return folder_close(page->file, page->folder, PAGE_FILE, error) &&
           (is_whole || FAIL(error, "out of memory"));
}
