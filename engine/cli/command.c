#include "engine/cli/command.h"

#include "engine/os/file.h"
#include "engine/version.h"

#include <stdio.h>
#include <string.h>

static const char POSITION_HELP[] =
    "A POSITION is a move list (h8i9j10), a board string ('5/5/2x2/3o1/5 b renju'),\n"
    "a file (.psq, .sgf, .lib, .rif, .rec, .sav, .pos, a PlayOK download, games.jsonl,\n"
    "self-play games, or a position on each line) or a folder of games.\n"
    "'-' answers standard input line by line. --rule and --size apply to the inputs\n"
    "that do not carry their own.\n";

void command_declare_batch(Invocation *call) {
    const Option options[] = {
        {"jobs", "N", "inputs side by side; the output keeps their order", option_int, &call->jobs,
         1, MAX_JOBS},
        {"json", NULL, "one JSON object a line", option_flag, &call->request.json, 0, 0},
    };
    options_add(&call->options, options, COUNT(options));
}

void command_declare_db(Invocation *call) {
    const Option options[] = {
        {"db", "FILE", "answer from this database, and add to it", option_text, &call->db_path, 0,
         0},
        {"db-readonly", NULL, "add nothing to it", option_flag, &call->db_readonly, 0, 0},
    };
    options_add(&call->options, options, COUNT(options));
}

bool command_open_db(const Invocation *call, Db **db, Error *error) {
    *db = call->db_path ? db_open(call->db_path, call->db_readonly, error) : NULL;
    if (*db && db_note(*db))
        program_complain("%s", db_note(*db));
    return *db || !call->db_path;
}

static int print_help(const CommandHelp *help, const Option *options, int count) {
    printf("Usage: fivefold %s %s%s[OPTION...]\n\n%s\n", help->name, help->arguments,
           *help->arguments ? " " : "", help->description);
    if (strstr(help->arguments, "POSITION"))
        puts(POSITION_HELP);
    int status = program_print_help("Options:\n", options, count, "\nExamples:\n");
    fputs(help->examples, stdout);
    return status;
}

static bool check_db(const Invocation *call, Error *error) {
    const char *path = call->db_path;
    if (!path)
        return !call->db_readonly || FAIL(error, "--db-readonly needs --db FILE");
    if (call->output && (strcmp(call->output, path) == 0 || os_path_same(call->output, path)))
        return FAIL(error, "%.400s is the database, and will not be overwritten", path);
    return *path || FAIL(error, "the name of the database is empty");
}

static bool check_inputs(const Invocation *call, const CommandHelp *help, Error *error) {
    if (!*help->arguments)
        return call->input_count == 0 ||
               FAIL(error, "unexpected argument '%.60s'", call->inputs[0]);
    return call->input_count > 0 || *help->arguments == '[' ||
           FAIL(error, "%s needs %s", help->name,
                strstr(help->arguments, "POSITION") == help->arguments
                    ? "a position, a file, a folder or '-'"
                    : help->arguments);
}

bool command_parse(Invocation *call, const CommandHelp *help, int argc, char **argv) {
    bool wants_help = false;
    bool wants_version = false;
    const Option about[] = {
        {"help", NULL, "show this help", option_flag, &wants_help, 0, 0},
        {"version", NULL, "show the version", option_flag, &wants_version, 0, 0},
    };
    OptionList *list = &call->options;
    options_add(list, about, COUNT(about));
    int shown_count = list->count;
    request_declare(list, &call->request, GROUP_BOARD | GROUP_SEARCH);
    command_declare_batch(call);
    call->inputs = argv;
    call->input_count = argc;
    call->jobs = 1;
    Error error;
    bool is_parsed = options_parse(list->items, list->count, &call->input_count, argv, &error);
    list->count = 0; // two of its targets are about to end
    if (is_parsed && wants_help)
        call->status = print_help(help, list->items, shown_count);
    else if (is_parsed && wants_version)
        puts("Fivefold " FIVEFOLD_VERSION);
    else if (!is_parsed || !check_inputs(call, help, &error) || !check_db(call, &error))
        call->status = program_fail(EXIT_USAGE, error.text);
    else
        return true;
    return false;
}
