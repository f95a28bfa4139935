#include "engine/api/bench.h"

#include "engine/cli/command.h"
#include "engine/cli/commands.h"

#include <inttypes.h>
#include <stdio.h>

static const char USAGE[] =
    "Usage: fivefold bench [OPTION]...\n"
    "\n"
    "Searches fixed positions under every rule on one thread. The last line is \"N nodes R nps\".\n"
    "N is the signature: builds that play alike print the same N.\n"
    "\n"
    "Options:\n";

static const char EXAMPLES[] = "\nExamples:\n"
                               "  fivefold bench | tail -n 1\n"
                               "  fivefold bench --depth 16\n";

static void print_bench_line(const Position *position, const BrainResult *result, void *context) {
    (void)context;
    char best[POINT_TEXT_SIZE];
    notation_write_point(best, result->lines[0].pv[0], position->height, ORIGIN_TOP);
    printf("%-9s %dx%d  best %-3s  score %6d  nodes %" PRIu64 "\n", rule_name(position->rule),
           position->width, position->height, best, result->lines[0].score, result->nodes);
    fflush(stdout);
}

int bench_main(int argc, char **argv) {
    Request request = {.depth = BENCH_DEPTH};
    bool help = false;
    const Option options[] = {
        {"depth", "D", "search to another depth", option_int, &request.depth, 1, BRAIN_MAX_DEPTH},
        {"weights", "FILE", "evaluate with these weights", option_text, &request.weights, 0, 0},
        {"help", NULL, "show this help", option_flag, &help, 0, 0},
    };
    Error error;
    if (!options_parse_all(options, COUNT(options), argc, argv, &error))
        return program_fail(EXIT_USAGE, error.text);
    if (help)
        return program_print_help(USAGE, options, COUNT(options), EXAMPLES);
    Brain *brain = request_create_brain(&request, &error);
    if (!brain)
        return program_fail(EXIT_FAILED, error.text);
    BenchTotal total = bench_run(brain, request.depth, print_bench_line, NULL);
    brain_destroy(brain);
    if (total.shortage)
        return program_fail(EXIT_FAILED, "not enough memory for the bench");
    printf("%" PRIu64 " nodes %.0f nps\n", total.nodes,
           (double)total.nodes * 1e6 / (double)(total.time_us + 1));
    return EXIT_DONE;
}
