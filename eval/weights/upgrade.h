// Reads the weights of earlier format versions into today's network, which then plays as they did.
#ifndef EVAL_WEIGHTS_UPGRADE_H
#define EVAL_WEIGHTS_UPGRADE_H

#include "eval/weights/weights.h"

#include <stddef.h>

// The size of a file's body, for versions 1 to 4.
size_t upgrade_body_size(uint32_t version);

// `body` begins after the network's shape, in a version that has that.
void upgrade_weights(const uint8_t *body, uint32_t version, Weights *weights);

#endif
