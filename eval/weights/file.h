// The file of a set of weights. docs/training.md has the layout.
#ifndef EVAL_WEIGHTS_FILE_H
#define EVAL_WEIGHTS_FILE_H

#include "engine/error.h"
#include "eval/weights/weights.h"

// The body begins with the network's shape.
enum { WEIGHTS_HEADER_BYTES = 24, WEIGHTS_SHAPE_BYTES = 8 };
enum { WEIGHTS_FILE_BYTES = WEIGHTS_HEADER_BYTES + WEIGHTS_SHAPE_BYTES + sizeof(Weights) };

void weights_encode(const Weights *weights, uint8_t bytes[WEIGHTS_FILE_BYTES]);

// These leave `weights` alone when they fail. A NULL path gives the built-in weights.
bool weights_decode(const uint8_t *bytes, size_t size, Weights *weights, Error *error);
bool weights_load(const char *path, Weights *weights, Error *error);

// The checksum in their file's header, by which games name the weights that played them.
bool weights_identify(const char *path, uint32_t *checksum, Error *error);

bool weights_save(const char *path, const Weights *weights, Error *error);

#endif
