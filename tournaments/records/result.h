// A finished game of a tournament, and its line in games.jsonl.
#ifndef TOURNAMENTS_RECORDS_RESULT_H
#define TOURNAMENTS_RECORDS_RESULT_H

#include "engine/formats/record.h"
#include "tournaments/records/fields.h"

enum { MAX_ENGINES = 256, MAX_GAMES = 1000000000 };

// From REASON_FOUL on, the loser was at fault.
typedef enum {
    REASON_FIVE,
    REASON_DRAW,
    REASON_ADJUDICATION,
    REASON_FOUL,
    REASON_TIMEOUT,
    REASON_CRASH,
    REASON_ILLEGAL,
    REASON_MEMORY,
} Reason;
enum { REASON_COUNT = REASON_MEMORY + 1 };

// A win in n plies scores SCORE_OF_WIN - n.
enum { NOT_GIVEN = INT16_MIN, SCORE_OF_WIN = 30000 };

// What an engine said of its move. The score is from its own view, and on its own scale.
typedef struct {
    int16_t score, depth; // each may be NOT_GIVEN
} MoveReport;

typedef struct {
    uint64_t run;       // drawn at random when a run begins
    int64_t game, pair; // within the run, from 1
    Record record;      // `result` is always set; `ending` is the reason's detail, or empty
    Reason reason;
    int64_t overshoot_ms[2];        // by colour: how far its latest move was past its limit
    MoveReport reports[MAX_POINTS]; // by move
    Notes warnings;                 // the engines' complaints of their settings
} GameResult;

// Forgets all but the record and the numbers.
void result_clear_play(GameResult *result);

// The same for the first `count` moves of two games if they are the same, even turned or mirrored.
uint64_t result_moves_key(const GameResult *result, int count);

const char *reason_name(Reason reason);

static inline bool reason_is_fault(Reason reason) {
    return reason >= REASON_FOUL;
}

// "black", "white" or "draw".
const char *result_winner_name(const GameResult *result);

// 2 for a win, 1 for a draw, 0 for a loss.
int result_half_points(const GameResult *result, Stone colour);

// Adds "five", or "timeout: " and the detail.
void result_describe(Text *text, const GameResult *result);

// Adds the array of the moves' scores, or of their depths.
void result_write_reports(Json *json, const char *key, const GameResult *result, bool of_scores);

// Adds one line of JSON.
void result_write(Text *text, const GameResult *result);

// The moves are placed without being judged again, so `record.game.status` says nothing.
bool result_read(const char *line, const RunHeading *defaults, GameResult *result, Error *error);

#endif
