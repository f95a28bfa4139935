// The solver's questions, beyond brain_solve's "who wins?". Every answer but "unknown" is a proof.
// A win's length is in plies, up to the five or the foul, against the longest defence.
#ifndef ENGINE_BRAIN_PROOF_H
#define ENGINE_BRAIN_PROOF_H

#include "engine/brain.h"
#include "engine/game/tree.h"

typedef enum {
    BRAIN_ASK_RESULT,   // whether the side to move wins
    BRAIN_ASK_SHORTEST, // and how soon
    BRAIN_ASK_ALL,      // with which first moves
    BRAIN_ASK_DEFENCES, // which of its moves do not lose
} BrainAsk;

// All zeros is the question of brain_solve. `fours` and `within` narrow what counts as a win; for
// BRAIN_ASK_DEFENCES that is the opponent's, counted from its next move.
typedef struct {
    BrainAsk ask;
    bool fours; // every move of the winner is a four, or the five
    int within; // the most plies; 0 for any number
} BrainQuestion;

typedef struct {
    int count;
    Point points[MAX_POINTS];
} BrainPoints;

// A loss is reported only for brain_solve's question and for BRAIN_ASK_DEFENCES. To the others,
// which ask for a win, it is `none`.
typedef struct {
    BrainProof proof;
    const char *shortage; // as in BrainResult
    bool none;            // there is no such win
    bool shortest;        // BRAIN_ASK_SHORTEST: no win takes fewer plies
    // In the order of the board. For BRAIN_ASK_ALL, the moves proven to win and those left open.
    // For BRAIN_ASK_DEFENCES, the moves not proven to lose, and those of them not proven to hold.
    BrainPoints moves, unknown;
    BrainPoints threat; // BRAIN_ASK_DEFENCES: the opponent's win after a pass, if one was found
} BrainAnswer;

// Heeds the limits that brain_solve does, and `only` and `exclude`: the answer is then about the
// first moves that they allow. The game must not be over.
void brain_ask(Brain *brain, const Position *position, const BrainQuestion *question,
               const BrainLimits *limits, BrainAnswer *answer);

// As brain_ask, and then makes `tree` the whole proof of the win or the loss, in the form of
// docs/proofs.md, for the caller to free. `tree->root` is NULL if neither was proven. Any part that
// has to be proven again gets the limits anew. False when that fails, or the proof is too large or
// cannot show what was asked; the answer holds all the same.
bool brain_prove(Brain *brain, const Position *position, const BrainQuestion *question,
                 const BrainLimits *limits, BrainAnswer *answer, Tree *tree, Error *error);

#endif
