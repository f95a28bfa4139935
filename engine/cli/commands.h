// The subcommands. Each reports its own failures and returns the exit status.
#ifndef ENGINE_CLI_COMMANDS_H
#define ENGINE_CLI_COMMANDS_H

#include "engine/cli/settings.h"

int analyze_run(const Settings *settings);
int solve_run(const Settings *settings);
int review_run(const Settings *settings);
int show_run(const Settings *settings);
int convert_run(const Settings *settings);
int play_run(const Settings *settings);

#endif
