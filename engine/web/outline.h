// The tree as the page lists it. A library is too large to list whole, so only the main line and
// the variations that the study's line takes are unfolded.
#ifndef ENGINE_WEB_OUTLINE_H
#define ENGINE_WEB_OUTLINE_H

#include "engine/base/json_write.h"
#include "engine/web/study.h"

// Adds the members of an Outline in js/types.js.
void outline_add(Json *json, const Study *study);

#endif
