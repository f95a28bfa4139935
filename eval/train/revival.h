// A unit of the first layer that seldom fires gets next to no gradient, and never recovers.
#ifndef EVAL_TRAIN_REVIVAL_H
#define EVAL_TRAIN_REVIVAL_H

#include "eval/train/losses.h"
#include "eval/train/parameters.h"

// A unit is *idle* if it fires on less than one position in so many.
enum { IDLE_ODDS = 20 };

// Replaces each idle unit of the survey by half of a busy one, and returns how many. The two halves
// differ a little, so that they can learn apart.
int revival_split_units(Parameters *model, const Losses *survey, uint64_t seed);

#endif
