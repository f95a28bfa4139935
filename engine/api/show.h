// A position with its status, its forbidden points and its picture, without a search.
#ifndef ENGINE_API_SHOW_H
#define ENGINE_API_SHOW_H

#include "engine/api/job.h"
#include "engine/formats/draw.h"

extern const JobKind SHOW_JOB;

enum { STYLE_ASCII, STYLE_UNICODE, STYLE_SVG };

typedef struct {
    int style; // or NOT_GIVEN
    bool no_numbers;
} ShowOptions;

// Sets the defaults too.
void show_declare_drawing(OptionList *list, ShowOptions *own, bool offers_svg);

// Adds the picture; in `colour` only if that is text.
void show_draw(Text *text, const Diagram *diagram, const ShowOptions *own, Origin origin,
               bool colour);

// Returns the count.
int show_list_forbidden(const Diagram *diagram, Point points[MAX_POINTS]);

// The comment on the item's position, or NULL.
const char *show_find_comment(const Job *job);

#endif
