// Keeps two runs from producing one file, by a lock on PATH.lock.
#ifndef EVAL_TRAIN_CLAIM_H
#define EVAL_TRAIN_CLAIM_H

#include "engine/os/file.h"

typedef struct {
    FILE *file;
    char path[OS_PATH_SIZE];
} Claim;

bool claim_take(Claim *claim, const char *path, Error *error);
void claim_release(Claim *claim);

#endif
