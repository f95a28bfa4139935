// As much of XML as a file of plain records needs: tags, attributes and text, cut up in place.
#ifndef ENGINE_FORMATS_XML_H
#define ENGINE_FORMATS_XML_H

#include "engine/base/text.h"

enum { XML_MAX_ATTRIBUTES = 32 };

// A text may come in parts that end between tags or inside a comment: set `rest` to each in turn.
typedef struct {
    char *rest;
    int line; // of `rest`
    bool in_comment;
} XmlScanner;

typedef struct {
    const char *name; // an end tag's begins with '/'
    bool is_empty;    // as in <a/>
    int line;
    int count;
    const char *keys[XML_MAX_ATTRIBUTES], *values[XML_MAX_ATTRIBUTES];
} XmlTag;

// Reads the next tag, passing over comments and declarations. The text before it is added to
// `text`, which may be NULL. False at the end.
bool xml_next_tag(XmlScanner *scanner, XmlTag *tag, Text *text);

// "" for one that is missing.
const char *xml_attribute(const XmlTag *tag, const char *key);

#endif
