// One engine under a strict manager: unlike a referee, it takes offence at every stray line.
#ifndef TOURNAMENTS_CHECK_EXAM_H
#define TOURNAMENTS_CHECK_EXAM_H

#include "tournaments/referee/link.h"

// Set up `link` and `board`, and zero the rest. The functions below return false when the engine
// has done wrong, and leave what it did in `finding`.
typedef struct {
    Link link;
    Position board; // empty
    Game game;      // what the engine has been told, and its answers
    bool uses_crlf;
    Error finding;
    Error stray_line, error_line; // the first of each in the whole exam; empty when there is none
    int64_t slowest_ms;           // of all moves
    uint64_t peak_bytes;          // of all processes
} Exam;

// Sends lines, and waits `limit_ms` and the tolerance for a line that `fits`. An ERROR or UNKNOWN
// that does not fit fails; any other is noted as stray.
bool exam_ask(Exam *exam, const char *lines, int64_t limit_ms, bool (*fits)(const char *line),
              const char *awaited, const char **reply);

// Expects OK.
bool exam_order(Exam *exam, const char *lines);

// Sends START and the settings, and empties the game.
bool exam_start(Exam *exam);

// Expect a legal move within `limit_ms` and the tolerance, and play it. The first sends the lines
// given, the second the game by BOARD.
bool exam_move(Exam *exam, const char *lines, int64_t limit_ms);
bool exam_move_by_board(Exam *exam, const char *preamble, int64_t limit_ms);

// Notes what is left to note of the process, and kills it.
void exam_dismiss(Exam *exam);

#endif
