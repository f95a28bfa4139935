// Command lines of long options, described by a table that also yields the help.
#ifndef ENGINE_BASE_OPTIONS_H
#define ENGINE_BASE_OPTIONS_H

#include "engine/base/text.h"

typedef struct Option Option;

// Sets the option's target from its value.
typedef bool OptionReader(const Option *option, const char *value, Error *error);

struct Option {
    const char *name;       // without the two dashes
    const char *value_name; // for the help: "MS"; NULL for a flag, which takes no value
    const char *help;
    OptionReader *read;
    void *target; // keeps its value when the option is not given
    double min, max;
};

// Options gathered from several tables. All zeros is empty.
enum { OPTION_LIST_SIZE = 64 };
typedef struct {
    Option items[OPTION_LIST_SIZE];
    int count;
} OptionList;

void options_add(OptionList *list, const Option *options, int count);

// Each names the type that its target points to.
OptionReader option_flag;   // bool
OptionReader option_text;   // const char *
OptionReader option_int;    // int, from min to max
OptionReader option_int64;  // int64_t, from min to max
OptionReader option_double; // double, from min to max
OptionReader option_choice; // int: the index of a word in `value_name`, which reads "top|bottom"

// Reads "--name value" and "--name=value" from argv[0] on; "-h" stands for "--help", and "--" ends
// the options. The other arguments move to the front of `argv`, and `*argc` becomes their count.
bool options_parse(const Option *options, int option_count, int *argc, char **argv, Error *error);

// The same where there are no other arguments.
bool options_parse_all(const Option *options, int option_count, int argc, char **argv,
                       Error *error);

// Adds a line of help for each option.
void options_describe(Text *text, const Option *options, int option_count);

#endif
