#include "engine/formats/board_options.h"

#include "engine/formats/notation.h"

bool option_rule(const Option *option, const char *value, Error *error) {
    return notation_read_rule(value, option->target, error);
}

bool option_size(const Option *option, const char *value, Error *error) {
    OptionSize *size = option->target;
    return notation_read_size(value, &size->width, &size->height, error);
}
