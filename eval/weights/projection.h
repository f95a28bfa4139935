// Rounds the projection's weights to the bytes that the kernels multiply.
#ifndef EVAL_WEIGHTS_PROJECTION_H
#define EVAL_WEIGHTS_PROJECTION_H

#include "eval/weights/weights.h"

void projection_round(Projection *layer, const ExactProjection *weights);

#endif
