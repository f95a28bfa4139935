// Arithmetic on rows of floats, in a form that compilers turn into vector code.
#ifndef EVAL_TRAIN_FLOATS_H
#define EVAL_TRAIN_FLOATS_H

static inline void add_scaled(float *restrict to, const float *restrict from, float by, int count) {
    for (int i = 0; i < count; i++)
        to[i] += by * from[i];
}

#endif
