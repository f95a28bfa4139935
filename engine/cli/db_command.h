// The actions of `fivefold db`. Each gets the arguments after its own name.
#ifndef ENGINE_CLI_DB_COMMAND_H
#define ENGINE_CLI_DB_COMMAND_H

#include "engine/api/db.h"
#include "engine/api/fields.h"
#include "engine/cli/command.h"

SubcommandMain db_import_main, db_export_main, db_merge_main, db_stats_main; // db_files.c
SubcommandMain db_query_main;
SubcommandMain db_grow_main;

// Adds --json and the common options that `names` has, each between spaces.
void db_declare(Invocation *call, const char *names);

// As command_parse, where the database and from `least` to `most` other arguments must be given.
bool db_parse(Invocation *call, const CommandHelp *help, int least, int most, int argc,
              char **argv);

// Opens the first argument, and takes it off the list. NULL after a complaint.
Db *db_open_first(Invocation *call, bool read_only);

// Adds "+35 54.4% h8 i9 (depth 9, imported)", or "no score".
void db_describe(Text *text, const Finding *own, const Finding *imported, Axes axes);

// Prints the text and a line end, and frees it.
void db_print(Text *text);

#endif
