// The subcommands. Each reports its own failures and returns the exit status.
#ifndef ENGINE_CLI_COMMANDS_H
#define ENGINE_CLI_COMMANDS_H

#include "engine/cli/request.h"

int analyze_run(const Request *request);
int solve_run(const Request *request);
int review_run(const Request *request);
int show_run(const Request *request);
int convert_run(const Request *request);
int play_run(const Request *request);

#endif
