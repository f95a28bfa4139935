// Command lines of long options, described by a table that also yields the help.
#ifndef ENGINE_CLI_OPTIONS_H
#define ENGINE_CLI_OPTIONS_H

#include "engine/formats/text.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

// Each kind names the type that its target points to.
typedef enum {
    OPTION_FLAG,   // bool; takes no value
    OPTION_TEXT,   // const char *
    OPTION_INT,    // int, from min to max
    OPTION_INT64,  // int64_t, from min to max
    OPTION_DOUBLE, // double, from min to max
    OPTION_CHOICE, // int: the index of a word in `value_name`, which reads "top|bottom"
    OPTION_RULE,   // Rule
    OPTION_SIZE,   // OptionSize
} OptionKind;

typedef struct {
    int width, height;
} OptionSize;

typedef struct {
    const char *name;       // without the two dashes
    const char *value_name; // for the help: "MS"; NULL for a flag
    const char *help;
    OptionKind kind;
    void *target; // keeps its value when the option is not given
    double min, max;
} Option;

// Reads "--name value" and "--name=value" from argv[0] on; "-h" stands for "--help", and "--" ends
// the options. The other arguments move to the front of `argv`, and `*argc` becomes their count.
bool options_parse(const Option *options, int option_count, int *argc, char **argv, Error *error);

// Adds a line of help for each option.
void options_describe(Text *text, const Option *options, int option_count);

#endif
