// pbrain-fivefold and fivefold: the protocol, unless a subcommand is named.
#include "engine/base/numbers.h"
#include "engine/base/program.h"
#include "engine/cli/bench.h"
#include "engine/cli/cli.h"
#include "engine/formats/notation.h"
#include "engine/os/console.h"
#include "engine/protocol/protocol.h"
#include "engine/protocol/settings.h"
#include "engine/version.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_HASH_MB = 1 << 20 };

static const char USAGE[] =
    "Usage: fivefold [OPTION]...             play by the Gomocup protocol on standard input\n"
    "       fivefold COMMAND [ARGUMENT]...   see fivefold COMMAND --help\n"
    "\n"
    "Fivefold is a gomoku and renju engine. pbrain-fivefold is the same program.\n"
    "\n"
    "Commands:\n"
    "  play      play a game in the terminal\n"
    "  analyze   find the best moves, the score and the line\n"
    "  solve     prove a forced win or loss\n"
    "  review    judge every move of a game\n"
    "  show      draw a position, with its status and forbidden points\n"
    "  convert   change a game from one format to another\n"
    "  bench     measure speed, and print the signature of this build\n"
    "\n"
    "Options of the protocol (they override fivefold.ini, and INFO overrides them):\n";

static const char EXAMPLES[] =
    "\nExamples:\n"
    "  fivefold play\n"
    "  fivefold analyze h8i9j10 --time 500 --json\n"
    "  printf 'START 15\\nINFO timeout_turn 500\\nTURN 7,7\\nEND\\n' | fivefold --show-board\n";

static const char BENCH_USAGE[] =
    "Usage: fivefold bench [OPTION]...\n"
    "\n"
    "Searches fixed positions under every rule on one thread. The last line is \"N nodes R nps\".\n"
    "N is the signature: builds that play alike print the same N.\n"
    "\n"
    "Options:\n";

static const char BENCH_EXAMPLES[] = "\nExamples:\n"
                                     "  fivefold bench | tail -n 1\n"
                                     "  fivefold bench --depth 16\n";

static int fail(int status, const char *cause) {
    fprintf(stderr, "fivefold: %s\n%s", cause,
            status == EXIT_USAGE ? "Try 'fivefold --help'.\n" : "");
    return status;
}

static int finish_output(void) {
    if (os_output_flush() == OS_OUTPUT_FAILED)
        return fail(EXIT_FAILED, "cannot write to standard output");
    return EXIT_DONE;
}

static int print_help(const char *usage, const Option *options, int count, const char *examples) {
    Text text = {0};
    options_describe(&text, options, count);
    printf("%s%s%s", usage, text_string(&text), examples);
    text_free(&text);
    return finish_output();
}

static bool parse_only_options(const Option *options, int count, int argc, char **argv,
                               Error *error) {
    return options_parse(options, count, &argc, argv, error) &&
           (argc == 0 ||
            FAIL(error, "unexpected argument \"%s\"; a command comes before its options", argv[0]));
}

static void print_bench_line(const Position *position, const BrainResult *result, void *context) {
    (void)context;
    char best[POINT_TEXT_SIZE];
    notation_write_point(best, result->lines[0].pv[0], position->height, ORIGIN_TOP);
    printf("%-9s %dx%d  best %-3s  score %6d  nodes %" PRIu64 "\n", rule_name(position->rule),
           position->width, position->height, best, result->lines[0].score, result->nodes);
    fflush(stdout);
}

static int run_bench(int argc, char **argv) {
    int depth = BENCH_DEPTH;
    const char *weights = NULL;
    bool help = false;
    const Option options[] = {
        {"depth", "D", "search to another depth", option_int, &depth, 1, BRAIN_MAX_DEPTH},
        {"weights", "FILE", "evaluate with these weights", option_text, &weights, 0, 0},
        {"help", NULL, "show this help", option_flag, &help, 0, 0},
    };
    Error error;
    if (!parse_only_options(options, COUNT(options), argc, argv, &error))
        return fail(EXIT_USAGE, error.text);
    if (help)
        return print_help(BENCH_USAGE, options, COUNT(options), BENCH_EXAMPLES);

    Brain *brain = brain_create();
    if (!brain)
        return fail(EXIT_FAILED, "out of memory");
    bool is_ready = !weights || brain_load_weights(brain, weights, &error);
    if (is_ready) {
        BenchTotal total = bench_run_to_depth(brain, depth, print_bench_line, NULL);
        printf("%" PRIu64 " nodes %.0f nps\n", total.nodes,
               (double)total.nodes * 1e6 / (double)(total.time_us + 1));
    }
    brain_destroy(brain);
    return is_ready ? finish_output() : fail(EXIT_FAILED, error.text);
}

// The protocol's options. A negative number or NULL was not given.
typedef struct {
    int64_t time_ms, nodes, depth, threads, hash_mb;
    const char *rule, *level, *weights, *ini;
    bool show_board, ponder, help, version;
} Flags;

typedef char NumberText[24];

static const char *number_text(NumberText text, int64_t number) {
    snprintf(text, sizeof(NumberText), "%" PRId64, number);
    return number >= 0 ? text : NULL;
}

static bool check_name(const char *key, const char *value, Error *error) {
    InfoSettings scratch;
    settings_init(&scratch);
    return !value || settings_set(&scratch, key, value, error) == SETTING_DONE;
}

static int serve(const Flags *flags) {
    Error error;
    if (!check_name("rule", flags->rule, &error) || !check_name("level", flags->level, &error))
        return fail(EXIT_USAGE, error.text);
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
        {"show_board", flags->show_board ? "1" : NULL},
        {"pondering", flags->ponder ? "1" : NULL},
    };
    bool is_done = protocol_run(flags->ini, settings, COUNT(settings), &error);
    return is_done ? EXIT_DONE : fail(EXIT_FAILED, error.text);
}

static int run_protocol(int argc, char **argv) {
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
        {"ponder", NULL, "think on the opponent's time", option_flag, &flags.ponder, 0, 0},
        {"show-board", NULL, "draw the board with every move", option_flag, &flags.show_board, 0,
         0},
        {"ini", "FILE", "read this file instead of fivefold.ini", option_text, &flags.ini, 0, 0},
        {"help", NULL, "show this help", option_flag, &flags.help, 0, 0},
        {"version", NULL, "show the version and the vector code in use", option_flag,
         &flags.version, 0, 0},
    };
    Error error;
    if (!parse_only_options(options, COUNT(options), argc, argv, &error))
        return fail(EXIT_USAGE, error.text);
    if (flags.help)
        return print_help(USAGE, options, COUNT(options), EXAMPLES);
    if (!flags.version)
        return serve(&flags);
    printf("Fivefold %s (%s)\n", FIVEFOLD_VERSION, brain_kernel_name());
    return finish_output();
}

int main(int argc, char **argv) {
    os_console_init(&argc, &argv);
    if (argc < 2 || argv[1][0] == '-')
        return run_protocol(argc > 0 ? argc - 1 : 0, argv + 1);
    if (strcmp(argv[1], "bench") == 0)
        return run_bench(argc - 2, argv + 2);
    return cli_run(argc, argv);
}
