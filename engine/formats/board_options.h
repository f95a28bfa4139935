// Readers for the options that name a rule and a board.
#ifndef ENGINE_FORMATS_BOARD_OPTIONS_H
#define ENGINE_FORMATS_BOARD_OPTIONS_H

#include "engine/base/options.h"

typedef struct {
    int width, height;
} OptionSize;

OptionReader option_rule; // Rule
OptionReader option_size; // OptionSize

#endif
