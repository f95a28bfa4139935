// Checks claims of a win by the plain rules alone. A game ends with a five or with a foul.
#ifndef TESTS_SUPPORT_PROOFS_H
#define TESTS_SUPPORT_PROOFS_H

#include "engine/game/position.h"

// Lists the moves worth trying for a side that should win within `plies`, and has no five to play.
// Bad advice can make a check fail, but never pass.
typedef int Adviser(const Position *position, int plies, Point *moves, void *context);

typedef struct {
    Adviser *advise;
    void *context;
    Point five; // the last that was found, and so the first to try
} Prover;

// Whether `move`, and advice after it, win within `plies` against every defence.
bool proof_move_wins(Prover *prover, Position *position, Point move, int plies);

// Whether `move` loses within `plies`, itself included.
bool proof_move_loses(Prover *prover, Position *position, Point move, int plies);

// The result of best play, by trying every move: n for a win in n plies, -n for a loss, 0 for a
// draw. With `first`, the result of that move.
enum { EXHAUSTIVE_POINTS = 13 };
int proof_exhaustive(const Position *position, const Point *first);

// Plays a line, all of which must be legal, and returns the winner, or EMPTY.
Stone proof_replay(const Position *position, const Point *line, int length);

#endif
