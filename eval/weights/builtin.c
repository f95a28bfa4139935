#include "eval/weights/builtin.h"

const uint8_t BUILTIN_WEIGHTS[] = {
#include "eval/weights/fivefold.net.inc"
};
const size_t BUILTIN_WEIGHTS_SIZE = sizeof BUILTIN_WEIGHTS;
