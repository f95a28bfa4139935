// The opening rules, as one state machine: who is to act, and what they may do. Two seats share
// the colours, and a swap exchanges them. When the opening is over, play goes on from `game`.
#ifndef ENGINE_GAME_OPENING_H
#define ENGINE_GAME_OPENING_H

#include "engine/game/game.h"

typedef enum {
    OPENING_FREE, // over before it begins
    OPENING_SWAP,
    OPENING_SWAP2,
    OPENING_PRO,
    OPENING_LONG_PRO,
    OPENING_RIF,
    OPENING_YAMAGUCHI,
    OPENING_SOOSORV,
    OPENING_TARAGUCHI,
} OpeningRule;
enum { OPENING_RULE_COUNT = OPENING_TARAGUCHI + 1 };

enum { SOOSORV_FIFTHS = 8, TARAGUCHI_FIFTHS = 10 };

// Yamaguchi's rule sets no limit, but this many unlike fifth moves exist on every board allowed.
enum { OPENING_MAX_FIFTHS = 20, OPENING_MAX_ACTIONS = OPENING_MAX_FIFTHS + 12 };

// The first seat begins as black.
typedef enum { SEAT_FIRST, SEAT_SECOND } Seat;

typedef enum {
    PHASE_OVER,
    PHASE_STONE,  // ACTION_POINT puts down a stone of the side to move
    PHASE_SWAP,   // ACTION_SWAP or ACTION_STAY, and ACTION_EXTEND where the task allows it
    PHASE_NUMBER, // ACTION_NUMBER says how many fifth moves black must offer
    PHASE_OFFER,  // ACTION_POINT offers one of them
    PHASE_KEEP,   // ACTION_POINT keeps one of the offers, which is then played
} OpeningPhase;

// To extend is to add two stones in Swap2, and to offer ten fifth moves in Taraguchi-10.
typedef enum { ACTION_POINT, ACTION_SWAP, ACTION_STAY, ACTION_EXTEND, ACTION_NUMBER } ActionKind;

typedef struct {
    ActionKind kind;
    Point point;
    int number;
} OpeningAction;

// What is to be done now. When the opening is over, only `seat` counts: it is to move in `game`.
typedef struct {
    OpeningPhase phase;
    Seat seat;
    int count;       // stones or offers that this seat has yet to lay; or the highest number
    int square;      // the stone must lie within the central square of this side; 0 for anywhere
    bool is_outside; // or else outside it
    bool may_extend;
} OpeningTask;

// A plain value. Replaying `actions` from opening_start gives the same one.
typedef struct {
    OpeningRule rule;
    Game game; // without the offers
    Seat black;
    int step;   // in the rule's sequence
    int fifths; // how many are to be offered; 0 until that is known
    int offer_count, action_count;
    Point offers[OPENING_MAX_FIFTHS];
    OpeningAction actions[OPENING_MAX_ACTIONS];
} Opening;

// "free", "swap", "swap2", "pro", "longpro", "rif", "yamaguchi", "soosorv" or "taraguchi". Parsing
// takes any letter case, and its error lists the names.
const char *opening_rule_name(OpeningRule rule);
bool opening_rule_parse(const char *text, OpeningRule *rule, Error *error);

// The rule of play that people use with it. Any other works too.
Rule opening_usual_rule(OpeningRule rule);

// Fails on a board too small for the rule's central squares.
bool opening_start(Opening *opening, OpeningRule rule, Rule play, int width, int height,
                   Error *error);

OpeningTask opening_task(const Opening *opening);

// Fails, changing nothing, on an action that the task does not allow.
bool opening_act(Opening *opening, OpeningAction action, Error *error);

// Whether ACTION_POINT may take this point now.
bool opening_allows(const Opening *opening, Point point, Error *error);

// Takes the last action back; false when there is none.
bool opening_undo(Opening *opening);

// Only renju has a pass, and no opening rule allows one before it is over.
bool opening_allows_pass(const Opening *opening);

// The side of the central square that holds stone `index`, from 0; 0 when none must hold it.
int opening_square(OpeningRule rule, int index);

static inline Stone opening_colour(const Opening *opening, Seat seat) {
    return seat == opening->black ? BLACK : WHITE;
}

#endif
