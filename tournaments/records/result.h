// A finished game of a tournament, and its line in games.jsonl.
#ifndef TOURNAMENTS_RECORDS_RESULT_H
#define TOURNAMENTS_RECORDS_RESULT_H

#include "engine/base/text.h"
#include "engine/formats/record.h"

enum { MAX_ENGINES = 256, MAX_GAMES = 1000000000 };

// Of games.jsonl, run.json and summary.json.
enum { RECORDS_VERSION = 1 };

// From REASON_FOUL on, the loser was at fault.
typedef enum {
    REASON_FIVE,
    REASON_DRAW,
    REASON_FOUL,
    REASON_TIMEOUT,
    REASON_CRASH,
    REASON_ILLEGAL,
    REASON_MEMORY,
} Reason;
enum { REASON_COUNT = REASON_MEMORY + 1 };

typedef struct {
    uint64_t run;       // drawn at random when a run begins
    int64_t game, pair; // within the run, from 1
    Record record;      // `result` is always set; `ending` is the reason's detail, or empty
    Reason reason;
    int64_t overshoot_ms[2]; // by colour: how far its latest move was past its limit
} GameResult;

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

// Adds one line of JSON.
void result_write(Text *text, const GameResult *result);

// What a line is taken to mean where it does not say.
typedef struct {
    uint64_t run;
    Rule rule;
    int width, height;
} RunHeading;

// The moves are placed without being judged again, so `record.game.status` says nothing.
bool result_read(const char *line, const RunHeading *defaults, GameResult *result, Error *error);

#endif
