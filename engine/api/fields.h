// The one JSON form of points, positions and analysis. docs/analysis.md lists the fields.
#ifndef ENGINE_API_FIELDS_H
#define ENGINE_API_FIELDS_H

#include "engine/base/json_write.h"
#include "engine/brain.h"
#include "engine/formats/notation.h"

// What it takes to name a point.
typedef struct {
    int height;
    Origin origin;
} Axes;

// "h8", and a list of such. The key is NULL inside an array.
void fields_add_point(Json *json, const char *key, Point point, Axes axes);
void fields_add_points(Json *json, const char *key, const Point *points, int count, Axes axes);

// The rest add members to an open object.

// position, rule, width, height, to_move and status.
void fields_add_game(Json *json, const Game *game);

// best, xy, score, win_rate, proven, plies and pv.
void fields_add_line(Json *json, const BrainLine *line, Axes axes);

// nodes and time_ms.
void fields_add_effort(Json *json, uint64_t nodes, int64_t time_us);

// lines, depth and the effort.
void fields_add_search(Json *json, const BrainResult *result, Axes axes);

#endif
