// The command line of a subcommand. Its main declares its options in an Invocation, parses, and
// runs; show.c is the shortest example.
#ifndef ENGINE_CLI_COMMAND_H
#define ENGINE_CLI_COMMAND_H

#include "engine/api/db.h"
#include "engine/api/request.h"
#include "engine/base/numbers.h"
#include "engine/base/program.h"

enum { MAX_JOBS = 256 };

// If `arguments` names a POSITION, the help explains those. Unless it is empty or begins with "[",
// one is needed.
typedef struct {
    const char *name, *arguments, *description, *examples;
} CommandHelp;

// Start with `Invocation call = {.request = request_create(own)}`. It must then stay where it is.
typedef struct {
    Request request;
    OptionList options;
    char **inputs;
    int input_count;
    int jobs;
    const char *db_path;
    bool db_readonly;
    const char *output; // a file that the command writes, or NULL
    int status;         // the exit status, once a function below has returned false
} Invocation;

// Adds --jobs and --json.
void command_declare_batch(Invocation *call);

// Adds --db and --db-readonly, which batch_run heeds.
void command_declare_db(Invocation *call);

// Opens that database and prints any note on it. `*db` is NULL if there is none, and on failure.
bool command_open_db(const Invocation *call, Db **db, Error *error);

// Reads the arguments after the subcommand's name, and keeps pointers into them. False when all is
// said: the help, the version or a complaint. The common options pass even where they do nothing.
bool command_parse(Invocation *call, const CommandHelp *help, int argc, char **argv);

#endif
