// The optimiser's state on disk, from which a fit carries on. docs/training.md has the layout.
#ifndef EVAL_TRAIN_CHECKPOINT_H
#define EVAL_TRAIN_CHECKPOINT_H

#include "engine/error.h"
#include "eval/train/optimiser.h"

typedef enum {
    CHECKPOINT_REFUSED,
    CHECKPOINT_LOADED,
    CHECKPOINT_MIGRATED, // from version 3, whose fingerprint cannot be checked
    CHECKPOINT_OUTDATED, // of a network before any release; nothing was loaded
} CheckpointStatus;

// `run` is a fingerprint of the data and the plan; a checkpoint of another run is refused.
bool checkpoint_save(const Optimiser *optimiser, const char *path, uint32_t run, Error *error);

// What an earlier version lacks is left as it is.
CheckpointStatus checkpoint_load(Optimiser *optimiser, const char *path, uint32_t run,
                                 Error *error);

#endif
