// The command line of the protocol, which runs when no subcommand is named.
#include "engine/api/request.h"
#include "engine/base/numbers.h"
#include "engine/cli/commands.h"
#include "engine/protocol/protocol.h"
#include "engine/protocol/settings.h"
#include "engine/version.h"

#include <inttypes.h>
#include <stdio.h>

static const char USAGE[] =
    "Usage: fivefold [OPTION]...             play by the Gomocup protocol on standard input\n"
    "       fivefold COMMAND [ARGUMENT]...   see fivefold COMMAND --help\n"
    "\n"
    "Fivefold is a gomoku and renju engine. pbrain-fivefold is the same program.\n"
    "\n"
    "Commands:\n";

static const char OPTIONS_HEADING[] =
    "\n"
    "Options of the protocol (they override fivefold.ini, and INFO overrides them):\n";

static const char EXAMPLES[] =
    "\nExamples:\n"
    "  fivefold play\n"
    "  fivefold analyze h8i9j10 --time 500 --json\n"
    "  printf 'START 15\\nINFO timeout_turn 500\\nTURN 7,7\\nEND\\n' | fivefold --show-board\n";

static int print_help(const Option *options, int count) {
    Text commands = {0};
    program_describe_commands(&commands);
    printf("%s%s", USAGE, text_string(&commands));
    text_free(&commands);
    return program_print_help(OPTIONS_HEADING, options, count, EXAMPLES);
}

// The protocol's options. A negative number or NULL was not given.
typedef struct {
    int64_t time_ms, nodes, depth, threads, hash_mb;
    const char *rule, *level, *weights, *db, *ini;
    bool db_readonly, show_board, ponder, help, version;
} Flags;

typedef char NumberText[24];

static const char *number_text(NumberText text, int64_t number) {
    snprintf(text, sizeof(NumberText), "%" PRId64, number);
    return number >= 0 ? text : NULL;
}

static bool check_name(const char *key, const char *value, Error *error) {
    InfoSettings scratch;
    settings_init(&scratch);
    return !value || settings_set(&scratch, key, value, error);
}

static int serve(const Flags *flags) {
    Error error;
    if (!check_name("rule", flags->rule, &error) || !check_name("level", flags->level, &error))
        return program_fail(EXIT_USAGE, error.text);
    NumberText numbers[5];
    const InfoPair settings[] = {
        {"timeout_turn", number_text(numbers[0], flags->time_ms)},
        {"max_node", number_text(numbers[1], flags->nodes)},
        {"max_depth", number_text(numbers[2], flags->depth)},
        {"thread_num", number_text(numbers[3], flags->threads)},
        {"hash_size", number_text(numbers[4], flags->hash_mb * 1024)},
        {"rule", flags->rule},
        {"level", flags->level},
        {"weights", flags->weights},
        {"database", flags->db},
        {"database_readonly", flags->db_readonly ? "1" : NULL},
        {"show_board", flags->show_board ? "1" : NULL},
        {"pondering", flags->ponder ? "1" : NULL},
    };
    bool is_done = protocol_run(flags->ini, settings, COUNT(settings), &error);
    return is_done ? EXIT_DONE : program_fail(EXIT_FAILED, error.text);
}

int gomocup_main(int argc, char **argv) {
    Flags flags = {.time_ms = -1, .nodes = -1, .depth = -1, .threads = -1, .hash_mb = -1};
    const Option options[] = {
        {"rule", "RULE", "freestyle, standard, renju, caro or caro6", option_text, &flags.rule, 0,
         0},
        {"level", "LEVEL", "novice, medium, expert or max", option_text, &flags.level, 0, 0},
        {"time", "MS", "the time for a move", option_int64, &flags.time_ms, 0, UNLIMITED_MS},
        {"nodes", "N", "the most nodes for a move", option_int64, &flags.nodes, 1, 1e15},
        {"depth", "D", "the greatest depth", option_int64, &flags.depth, 1, BRAIN_MAX_DEPTH},
        {"threads", "N", "search threads", option_int64, &flags.threads, 1, BRAIN_MAX_THREADS},
        {"hash", "MB", "the size of the table", option_int64, &flags.hash_mb, 1, MAX_HASH_MB},
        {"weights", "FILE", "evaluate with these weights", option_text, &flags.weights, 0, 0},
        {"db", "FILE", "use this position database, and add to it", option_text, &flags.db, 0, 0},
        {"db-readonly", NULL, "only read the database", option_flag, &flags.db_readonly, 0, 0},
        {"ponder", NULL, "think on the opponent's time", option_flag, &flags.ponder, 0, 0},
        {"show-board", NULL, "draw the board with every move", option_flag, &flags.show_board, 0,
         0},
        {"ini", "FILE", "read this file instead of fivefold.ini", option_text, &flags.ini, 0, 0},
        {"force-utf8", NULL, "no effect; Yixin-Board's fork passes it on Windows", option_flag,
         &(bool){false}, 0, 0},
        {"help", NULL, "show this help", option_flag, &flags.help, 0, 0},
        {"version", NULL, "show the version and the vector code in use", option_flag,
         &flags.version, 0, 0},
    };
    Error error;
    if (!options_parse_all(options, COUNT(options), argc, argv, &error))
        return program_fail(EXIT_USAGE, error.text);
    if (flags.help)
        return print_help(options, COUNT(options));
    if (!brain_check_kernel(&error))
        return program_fail(EXIT_FAILED, error.text);
    if (!flags.version)
        return serve(&flags);
    printf("Fivefold %s (%s)\n", FIVEFOLD_VERSION, brain_kernel_name());
    return EXIT_DONE;
}
