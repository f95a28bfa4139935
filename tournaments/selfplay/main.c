// fivefold-train: self-play, fitting and gating of the network.
#include "engine/base/program.h"
#include "engine/formats/board_options.h"
#include "engine/os/console.h"
#include "engine/os/thread.h"
#include "engine/version.h"
#include "eval/train/crew.h"
#include "tournaments/selfplay/loop.h"

#include <string.h>

enum { SELFPLAY = 1, FIT = 2, GATE = 4, LOOP = 8, ALL = 15, MAX_OPTIONS = 24 };

typedef struct {
    const char *weights, *out;
    Rule rule;
    OptionSize size;
    int games, nodes, pairs, shard, seed, threads, epochs, generations, window;
    double rate, hindsight;
    bool fresh, help;
} Settings;

static const char USAGE[] =
    "Usage: fivefold-train COMMAND [OPTION]... ARGUMENT...\n"
    "\n"
    "Trains Fivefold's network on its own games. Each command carries on after a kill.\n"
    "\n"
    "Commands (see fivefold-train COMMAND --help):\n"
    "  loop FOLDER       self-play, fit and gate, generation after generation\n"
    "  selfplay FILE     append self-play games to a file\n"
    "  fit FILE...       fit weights to games\n"
    "  gate CHALLENGER   play weights against the champion\n"
    "\n"
    "Examples:\n"
    "  fivefold-train loop run --generations 5\n"
    "  fivefold-train selfplay part-3.games --shard 3 --games 10000\n"
    "  fivefold-train fit part-*.games --out new.net\n"
    "  fivefold-train gate new.net\n";

static const struct {
    const char *name, *arguments;
    int bit;
} COMMANDS[] = {{"selfplay", "FILE", SELFPLAY},
                {"fit", "--out WEIGHTS FILE...", FIT},
                {"gate", "CHALLENGER", GATE},
                {"loop", "FOLDER", LOOP}};

static int list_options(Settings *s, int command, Option options[MAX_OPTIONS]) {
    const struct {
        int commands;
        Option option;
    } all[] = {
        {ALL,
         {"weights", "FILE", "the champion (default: the built-in weights)", option_text,
          &s->weights, 0, 0}},
        {FIT | LOOP,
         {"fresh", NULL, "start from random weights instead", option_flag, &s->fresh, 0, 0}},
        {FIT, {"out", "FILE", "where the weights go", option_text, &s->out, 0, 0}},
        {LOOP,
         {"generations", "N", "how many the folder should hold (10)", option_int, &s->generations,
          1, 999}},
        {LOOP,
         {"window", "N", "generations of games to fit to (4)", option_int, &s->window, 1,
          MAX_WINDOW}},
        {SELFPLAY | LOOP,
         {"games", "N", "games in the file, or in a generation (30000)", option_int, &s->games, 1,
          1e7}},
        {ALL & ~FIT, {"nodes", "N", "nodes a move (1000)", option_int, &s->nodes, 100, 1e9}},
        {ALL & ~FIT, {"rule", "RULE", "one rule instead of the mix", option_rule, &s->rule, 0, 0}},
        {ALL & ~FIT, {"size", "N", "one board instead of the mix", option_size, &s->size, 0, 0}},
        {SELFPLAY,
         {"shard", "N", "each shard plays other games (0)", option_int, &s->shard, 0, 1e9}},
        {FIT | LOOP, {"epochs", "N", "passes over the games (3)", option_int, &s->epochs, 1, 1000}},
        {FIT | LOOP,
         {"rate", "R", "the highest learning rate (0.005)", option_double, &s->rate, 1e-6, 0.1}},
        {FIT | LOOP,
         {"hindsight", "H", "weight of later moves in a value target (0.6)", option_double,
          &s->hindsight, 0, 1}},
        {GATE | LOOP,
         {"pairs", "N", "pairs of games at the gate (400)", option_int, &s->pairs, 1, 1e7}},
        {ALL, {"seed", "N", "for everything random (1)", option_int, &s->seed, 0, 1e9}},
        {ALL,
         {"threads", "N", "default: one for each processor", option_int, &s->threads, 1, MAX_CREW}},
        {ALL, {"help", NULL, "show this help", option_flag, &s->help, 0, 0}},
    };
    int count = 0;
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if (all[i].commands & command)
            options[count++] = all[i].option;
    return count;
}

static bool run_command(int command, const Settings *s, int count, char **arguments, Error *error) {
    League league = {(int)s->rule < RULE_COUNT ? (int)s->rule : ANY_RULE, s->size.width,
                     s->size.height};
    LoopPlan plan = {
        .folder = arguments[0],
        .start = s->weights,
        .fresh = s->fresh,
        .generations = s->generations,
        .window = s->window,
        .seed = s->seed,
        .selfplay = {arguments[0], s->weights, league, s->games, s->nodes, s->threads, s->seed,
                     s->shard},
        .fit = {(const char *const *)arguments, count, s->out, s->weights, s->fresh, s->epochs,
                s->threads, s->seed, s->rate, s->hindsight},
        .gate = {arguments[0], s->weights, league, s->pairs, s->nodes, s->threads, s->seed},
    };
    double elo = 0;
    switch (command) {
    case SELFPLAY:
        return selfplay_run(&plan.selfplay, error);
    case FIT:
        return fit_run(&plan.fit, error);
    case GATE:
        return gate_run(&plan.gate, &elo, error);
    default:
        return loop_run(&plan, error);
    }
}

static int fail(int status, const char *cause) {
    fprintf(stderr, "fivefold-train: %s\n%s", cause,
            status == EXIT_USAGE ? "Try 'fivefold-train --help'.\n" : "");
    return status;
}

static bool check_usage(int command, const Settings *settings, int count, Error *error) {
    if (count == 0)
        return FAIL(error, "no %s given", command == LOOP ? "folder" : "file");
    if (count > 1 && command != FIT)
        return FAIL(error, "one argument expected, but %d given", count);
    if (command == FIT && !settings->out)
        return FAIL(error, "fit needs --out");
    return !settings->fresh || !settings->weights || FAIL(error, "--fresh and --weights conflict");
}

static int start_command(int index, int argc, char **argv) {
    Settings settings = {.rule = (Rule)RULE_COUNT,
                         .games = 30000,
                         .nodes = 1000,
                         .pairs = 400,
                         .seed = 1,
                         .threads = os_cpu_count() < MAX_CREW ? os_cpu_count() : MAX_CREW,
                         .epochs = 3,
                         .generations = 10,
                         .window = 4,
                         .rate = 0.005,
                         .hindsight = 0.6};
    int command = COMMANDS[index].bit;
    Option options[MAX_OPTIONS];
    int option_count = list_options(&settings, command, options);
    Error error;
    if (!options_parse(options, option_count, &argc, argv, &error))
        return fail(EXIT_USAGE, error.text);
    if (settings.help) {
        Text text = {0};
        options_describe(&text, options, option_count);
        printf("Usage: fivefold-train %s [OPTION]... %s\n\nOptions:\n%s", COMMANDS[index].name,
               COMMANDS[index].arguments, text_string(&text));
        text_free(&text);
        return EXIT_DONE;
    }
    if (!check_usage(command, &settings, argc, &error))
        return fail(EXIT_USAGE, error.text);
    return run_command(command, &settings, argc, argv, &error) ? EXIT_DONE
                                                               : fail(EXIT_FAILED, error.text);
}

int main(int argc, char **argv) {
    os_console_init(&argc, &argv);
    if (argc < 2)
        return fail(EXIT_USAGE, "no command given");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        fputs(USAGE, stdout);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("fivefold-train %s (%s)\n", FIVEFOLD_VERSION, brain_kernel_name());
        return EXIT_DONE;
    }
    for (int i = 0; i < (int)(sizeof COMMANDS / sizeof *COMMANDS); i++)
        if (strcmp(argv[1], COMMANDS[i].name) == 0)
            return start_command(i, argc - 2, argv + 2);
    Error error;
    error_set(&error, "unknown command \"%s\"", argv[1]);
    return fail(EXIT_USAGE, error.text);
}
