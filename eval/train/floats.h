// Arithmetic on rows of floats, in a form that compilers turn into vector code.
#ifndef EVAL_TRAIN_FLOATS_H
#define EVAL_TRAIN_FLOATS_H

// Loops over a fixed number of floats, which compilers turn into vector code.
// NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared
#define EACH(i, count) for (int i = 0; (i) < (count); (i)++)

static inline void add_scaled(float *restrict to, const float *restrict from, float by, int count) {
    for (int i = 0; i < count; i++)
        to[i] += by * from[i];
}

#endif
