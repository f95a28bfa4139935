// The one buffer for replies: begin an object, add to it, and end, or else fail.
#ifndef ENGINE_WEB_REPLY_H
#define ENGINE_WEB_REPLY_H

#include "engine/api/fields.h"
#include "engine/base/notes.h"

// Replies count rows from the top, whatever the page shows.
#define WEB_AXES ((Axes){MAX_SIDE, ORIGIN_TOP})

Json *reply_begin(void);
const char *reply_end(void);
const char *reply_failure(const Error *error);

// Adds `notes`, as a list.
void reply_add_notes(Json *reply, const Notes *notes);

#endif
