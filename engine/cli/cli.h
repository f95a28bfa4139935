// The subcommands that work on positions and games: analyze, solve, review, show, convert, play.
#ifndef ENGINE_CLI_CLI_H
#define ENGINE_CLI_CLI_H

// Runs the subcommand that argv[1] names, after os_console_init, and returns the exit status.
// An unknown name is wrong usage.
int cli_run(int argc, char **argv);

#endif
