// fivefold-train: self-play, fitting and gating of the network.
#include "engine/base/numbers.h"
#include "engine/base/program.h"
#include "engine/formats/board_options.h"
#include "engine/os/thread.h"
#include "engine/version.h"
#include "tournaments/selfplay/loop.h"

#include <stdio.h>
#include <string.h>

enum { SELFPLAY = 1, FIT = 2, GATE = 4, LOOP = 8, ALL = 15, MAX_OPTIONS = 24 };

typedef struct {
    const char *weights, *out;
    Rule rule;
    OptionSize size;
    int games, nodes, pairs, shard, seed, threads, epochs, generations, window, pause, branches,
        follow, batch;
    double rate, hindsight;
    bool fresh, revive, help;
} TrainOptions;

static const char USAGE[] =
    "Usage: fivefold-train COMMAND [OPTION]... ARGUMENT...\n"
    "\n"
    "Trains Fivefold's network on its own games. Each command carries on after a kill.\n"
    "\n"
    "Commands (see fivefold-train COMMAND --help):\n";

static const char EXAMPLES[] = "\nExamples:\n"
                               "  fivefold-train loop run --generations 5\n"
                               "  fivefold-train selfplay part-3.games --shard 3 --games 10000\n"
                               "  fivefold-train fit part-*.games --out new.net\n"
                               "  fivefold-train gate new.net\n";

static int list_options(TrainOptions *s, int command, Option options[MAX_OPTIONS]) {
    const struct {
        int commands;
        Option option;
    } all[] = {
        {ALL,
         {"weights", "FILE", "the champion (default: the built-in weights)", option_text,
          &s->weights, 0, 0}},
        {FIT | LOOP,
         {"fresh", NULL, "start from random weights instead", option_flag, &s->fresh, 0, 0}},
        {FIT,
         {"revive", NULL, "first replace idle units by halves of busy ones", option_flag,
          &s->revive, 0, 0}},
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
        {SELFPLAY | LOOP,
         {"branches", "P", "percent of moves that get a side line searched too (40)", option_int,
          &s->branches, 0, 100}},
        {SELFPLAY | LOOP,
         {"follow", "N", "further moves of each best line to play unsearched (0)", option_int,
          &s->follow, 0, MAX_FOLLOW}},
        {FIT | LOOP, {"epochs", "N", "passes over the games (3)", option_int, &s->epochs, 1, 1000}},
        {FIT | LOOP,
         {"batch", "N", "games that each step draws positions from (512)", option_int, &s->batch, 1,
          1e6}},
        {FIT | LOOP,
         {"rate", "R", "the highest learning rate (0.005)", option_double, &s->rate, 1e-6, 0.1}},
        {FIT | LOOP,
         {"hindsight", "H", "weight of later moves in a value target (0.6)", option_double,
          &s->hindsight, 0, 1}},
        {FIT,
         {"pause", "N", "stop after N more epochs, to carry on later", option_int, &s->pause, 1,
          1000}},
        {GATE | LOOP,
         {"pairs", "N", "pairs of games at the gate (400)", option_int, &s->pairs, 1, 1e7}},
        {ALL, {"seed", "N", "for everything random (1)", option_int, &s->seed, 0, 1e9}},
        {ALL,
         {"threads", "N", "default: one for each processor", option_int, &s->threads, 1,
          BRAIN_MAX_THREADS}},
        {ALL, {"help", NULL, "show this help", option_flag, &s->help, 0, 0}},
    };
    int count = 0;
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        if (all[i].commands & command)
            options[count++] = all[i].option;
    return count;
}

static bool run_command(int command, const TrainOptions *s, int count, char **arguments,
                        Error *error) {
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
                     s->shard, s->branches, s->follow},
        .fit = {(const char *const *)arguments, count, s->out, s->weights, s->fresh, s->revive,
                s->epochs, s->threads, s->seed, s->batch, s->rate, s->hindsight, s->pause},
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

static bool check_usage(int command, const TrainOptions *settings, int count, Error *error) {
    if (count == 0)
        return FAIL(error, "no %s given", command == LOOP ? "folder" : "file");
    if (count > 1 && command != FIT)
        return FAIL(error, "one argument expected, but %d given", count);
    if (command == FIT && !settings->out)
        return FAIL(error, "fit needs --out");
    return !settings->fresh || !settings->weights || FAIL(error, "--fresh and --weights conflict");
}

static int start_command(int command, const char *usage, int argc, char **argv) {
    TrainOptions settings = {.rule = (Rule)RULE_COUNT,
                             .games = 30000,
                             .nodes = 1000,
                             .pairs = 400,
                             .branches = 40,
                             .seed = 1,
                             .threads = min_int(os_cpu_count(), BRAIN_MAX_THREADS),
                             .epochs = 3,
                             .batch = 512,
                             .generations = 10,
                             .window = 4,
                             .rate = 0.005,
                             .hindsight = 0.6};
    Option options[MAX_OPTIONS];
    int option_count = list_options(&settings, command, options);
    Error error;
    if (!options_parse(options, option_count, &argc, argv, &error))
        return program_fail(EXIT_USAGE, error.text);
    if (settings.help)
        return program_print_help(usage, options, option_count, "");
    if (!check_usage(command, &settings, argc, &error))
        return program_fail(EXIT_USAGE, error.text);
    return brain_check_kernel(&error) && run_command(command, &settings, argc, argv, &error)
               ? EXIT_DONE
               : program_fail(EXIT_FAILED, error.text);
}

#define COMMAND_USAGE(name, arguments)                                                             \
    "Usage: fivefold-train " name " [OPTION]... " arguments "\n\nOptions:\n"

static int run_loop(int argc, char **argv) {
    return start_command(LOOP, COMMAND_USAGE("loop", "FOLDER"), argc, argv);
}

static int run_selfplay(int argc, char **argv) {
    return start_command(SELFPLAY, COMMAND_USAGE("selfplay", "FILE"), argc, argv);
}

static int run_fit(int argc, char **argv) {
    return start_command(FIT, COMMAND_USAGE("fit", "--out WEIGHTS FILE..."), argc, argv);
}

static int run_gate(int argc, char **argv) {
    return start_command(GATE, COMMAND_USAGE("gate", "CHALLENGER"), argc, argv);
}

static int run_without_command(int argc, char **argv) {
    if (argc > 0 && strcmp(argv[0], "--version") == 0) {
        printf("fivefold-train %s (%s)\n", FIVEFOLD_VERSION, brain_kernel_name());
        return EXIT_DONE;
    }
    if (argc == 0 || (strcmp(argv[0], "--help") != 0 && strcmp(argv[0], "-h") != 0))
        return program_fail(EXIT_USAGE, "no command given");
    Text text = {0};
    program_describe_commands(&text);
    printf("%s%s%s", USAGE, text_string(&text), EXAMPLES);
    text_free(&text);
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    static const Subcommand COMMANDS[] = {
        {"loop", "self-play, fit and gate, generation after generation", run_loop},
        {"selfplay", "append self-play games to a file", run_selfplay},
        {"fit", "fit weights to games", run_fit},
        {"gate", "play weights against the champion", run_gate},
    };
    static const Program PROGRAM = {"fivefold-train", COMMANDS, COUNT(COMMANDS),
                                    run_without_command};
    return program_main(&PROGRAM, argc, argv);
}
