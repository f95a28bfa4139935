// Pictures of a board, as text and as SVG.
#ifndef ENGINE_FORMATS_DRAW_H
#define ENGINE_FORMATS_DRAW_H

#include "engine/base/text.h"
#include "engine/formats/notation.h"

// What is drawn on a point besides its stone.
typedef struct {
    int16_t number; // of the move; 0 for none
    bool is_last, is_winning, is_forbidden;
} DiagramMark;

typedef struct {
    Position position;
    DiagramMark marks[MAX_SIDE][MAX_SIDE]; // by [y][x]
} Diagram;

// All zeros draw plain ASCII, with letters and with row 1 at the top.
typedef struct {
    Origin origin;
    bool protocol_coordinates; // both axes counted from 0 at the top left
    bool numbers;              // of the moves
    bool unicode;
    bool colour; // by ANSI sequences
} DrawOptions;

// Both mark the last move, a winning row and, when black is to move, the forbidden points.
// `last` may be NULL.
void diagram_from_game(Diagram *diagram, const Game *game);
void diagram_from_position(Diagram *diagram, const Position *position, const Point *last);

// Adds whole lines: X is black, O white, # dead, * forbidden, [X] the last move and (X) part of
// the winning row.
void draw_text(Text *text, const Diagram *diagram, const DrawOptions *options);

// Adds an <svg> element that stands as a file or inside a page. It heeds `origin` and `numbers`.
void draw_svg(Text *text, const Diagram *diagram, const DrawOptions *options);

#endif
