#include "engine/cli/commands.h"
#include "engine/cli/db_command.h"

#include <stdio.h>
#include <string.h>

static const Subcommand ACTIONS[] = {
    {"query", "DB POSITION...  say what is stored", db_query_main},
    {"grow", "DB POSITION     extend the analysis below a position", db_grow_main},
    {"import", "DB FILE...      add SGF, RenLib's .lib or Yixin's .db", db_import_main},
    {"export", "DB FILE         write one of those, by the name's ending", db_export_main},
    {"merge", "DB OTHER...     add other databases, such as shards", db_merge_main},
    {"stats", "DB              count the positions, and check the whole file", db_stats_main},
};

static int print_help(void) {
    puts(
        "Usage: fivefold db ACTION DB [ARGUMENT...] [OPTION...]\n\n"
        "Works on a position database, the file that --db names for analyze, solve,\n"
        "review, play and serve. 'fivefold db ACTION --help' has an action's options.\n\nActions:");
    for (int i = 0; i < COUNT(ACTIONS); i++)
        printf("  %-7s %s\n", ACTIONS[i].name, ACTIONS[i].summary);
    puts("\nExamples:\n"
         "  fivefold db import book.fdb study.lib --rule renju\n"
         "  fivefold db grow book.fdb h8i9j8 --rule renju --positions 100\n"
         "  fivefold db query book.fdb h8i9j8 --rule renju");
    return EXIT_DONE;
}

int db_main(int argc, char **argv) {
    for (int i = 0; argc > 0 && i < COUNT(ACTIONS); i++)
        if (strcmp(argv[0], ACTIONS[i].name) == 0)
            return ACTIONS[i].run(argc - 1, argv + 1);
    if (argc > 0 && (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0))
        return print_help();
    return program_fail(EXIT_USAGE, "db needs query, grow, import, export, merge or stats first");
}
