// The subcommands of fivefold. Each is in the file of its name.
#ifndef ENGINE_CLI_COMMANDS_H
#define ENGINE_CLI_COMMANDS_H

#include "engine/base/program.h"

SubcommandMain gomocup_main; // when none is named
SubcommandMain play_main;
SubcommandMain analyze_main;
SubcommandMain evaluate_main;
SubcommandMain solve_main;
SubcommandMain balance_main;
SubcommandMain verify_main;
SubcommandMain review_main;
SubcommandMain show_main;
SubcommandMain convert_main;
SubcommandMain serve_main;
SubcommandMain db_main;
SubcommandMain bench_main;

#endif
