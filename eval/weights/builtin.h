// The bytes of eval/weights/fivefold.net, embedded by the build.
#ifndef EVAL_WEIGHTS_BUILTIN_H
#define EVAL_WEIGHTS_BUILTIN_H

#include <stddef.h>
#include <stdint.h>

extern const uint8_t BUILTIN_WEIGHTS[];
extern const size_t BUILTIN_WEIGHTS_SIZE;

#endif
