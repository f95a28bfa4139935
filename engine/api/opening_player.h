// The engine in either seat of an opening rule.
#ifndef ENGINE_API_OPENING_PLAYER_H
#define ENGINE_API_OPENING_PLAYER_H

#include "engine/base/random.h"
#include "engine/brain.h"
#include "engine/game/opening.h"

// Makes one decision for the seat whose task it is, in an opening that is not over, and adds its
// actions to `opening`: one, or several that belong together, such as three stones, or staying and
// the stone that was the reason to. The same seat may be due again afterwards.
//
// Of `limits`, the turn's time, the nodes and the depth count; with none it thinks until
// brain_stop. `random` varies the choice among those that are nearly as good. `result` is the
// search behind the decision. Where the choice of colour ends the opening, its line is white's
// best.
void opening_decide(Brain *brain, Opening *opening, const BrainLimits *limits, Random *random,
                    BrainResult *result);

#endif
