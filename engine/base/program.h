// What every program's main does: finds the subcommand, prints help and complaints, and ends with
// the right status.
#ifndef ENGINE_BASE_PROGRAM_H
#define ENGINE_BASE_PROGRAM_H

#include "engine/base/options.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

// Gets the arguments after the subcommand's name, and returns the exit status.
typedef int SubcommandMain(int argc, char **argv);

typedef struct {
    const char *name;
    const char *summary; // for the list of commands; NULL leaves an alias out of it
    SubcommandMain *run;
} Subcommand;

typedef struct {
    const char *name;
    const Subcommand *commands;
    int command_count;
    SubcommandMain *run; // when there is no argument, or the first is an option
} Program;

// Returns the exit status, which is EXIT_FAILED also if a write to standard output was lost.
int program_main(const Program *program, int argc, char **argv);

// The rest work under program_main.

// Adds a line of help for each subcommand.
void program_describe_commands(Text *text);

// Prints "PROGRAM: cause" as one printable line on standard error.
void program_complain(const char *format, ...) PRINTF_LIKE(1, 2);

// Complains and returns `status`. With EXIT_USAGE it also says where the help is.
int program_fail(int status, const char *cause);

// Prints `usage`, a line for each option, and `examples`.
int program_print_help(const char *usage, const Option *options, int count, const char *examples);

#endif
