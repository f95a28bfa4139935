#include "engine/cli/cli.h"

#include "engine/cli/commands.h"
#include "engine/cli/output.h"
#include "engine/formats/archive.h"
#include "engine/os/console.h"
#include "engine/version.h"

#include <string.h>

typedef struct {
    const char *name, *arguments;
    unsigned groups; // of the options that have an effect
    int (*run)(const Request *request);
    const char *description, *examples;
} Command;

static const char POSITION_HELP[] =
    "A POSITION is a move list (h8i9j10), a board string ('5/5/2x2/3o1/5 b renju'),\n"
    "a file (.psq, .sgf, .sav, .pos, or a position on each line) or a folder of games.\n"
    "'-' answers standard input line by line. --rule and --size apply to the inputs\n"
    "that do not carry their own.\n";

static const Command COMMANDS[] = {
    {"analyze", "POSITION...", GROUPS_COMMON | GROUP_LINES | GROUP_CANDIDATES, analyze_run,
     "Finds the best moves, with scores and lines. Without a limit it takes 2 s.\n"
     "Ctrl-C gives the best so far.\n",
     "  fivefold analyze h8i9j10 --multipv 3\n"
     "  fivefold analyze game.psq --rule renju --ply 12 --json\n"
     "  fivefold analyze - --nodes 10000 --jobs 2 --json < positions.txt\n"},
    {"solve", "POSITION...", GROUPS_COMMON, solve_run,
     "Proves a forced win or loss for the side to move, or says that it found none.\n"
     "Without a limit it gives up after 10 s.\n",
     "  fivefold solve h8a1i8a2j8a3\n"
     "  fivefold solve puzzles.sgf --time 60000 --json\n"},
    {"review", "POSITION...", GROUPS_COMMON | GROUP_LINES | GROUP_REVIEW, review_run,
     "Judges every move of every game: best, good, mistake, blunder or missed_win.\n"
     "A move takes one search or two; without a limit each takes 250 ms.\n",
     "  fivefold review game.sgf --html review.html\n"
     "  fivefold review games/ --rule standard --jobs 2 --json\n"},
    {"show", "POSITION...", GROUP_BOARD | GROUP_BATCH | GROUP_DRAWING, show_run,
     "Draws the board, with its status and forbidden points, without a search.\n"
     "X is black, O white, * forbidden, [X] the last move and (X) the winning row.\n",
     "  fivefold show h8h9i7i9h10i6i11i12 --rule renju\n"
     "  fivefold show game.sgf --style svg > board.svg\n"},
    {"convert", "POSITION... --to FORMAT", GROUP_BOARD | GROUP_BATCH | GROUP_CONVERT, convert_run,
     "Writes games in another format, to standard output unless --out is given.\n",
     "  fivefold convert game.psq --rule renju --to sgf > game.sgf\n"
     "  fivefold convert match.sgf --to psq --out games/\n"},
    {"play", "[POSITION]", GROUP_BOARD | GROUP_SEARCH | GROUP_DRAWING | GROUP_PLAY, play_run,
     "Plays a game in the terminal, where 'help' lists the commands. Without a limit\n"
     "the engine takes up to 1 s a move; Ctrl-C makes it move at once.\n",
     "  fivefold play --level novice\n"
     "  fivefold play --side white --rule renju\n"
     "  fivefold play game.sgf --side both\n"},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static const Command *find_command(const char *name) {
    if (strcmp(name, "analyse") == 0)
        name = "analyze";
    for (int i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, COMMANDS[i].name) == 0)
            return &COMMANDS[i];
    return NULL;
}

static int print_about(const Command *command, const Request *request) {
    Text text = {0};
    if (request->help) {
        text_printf(&text, "Usage: fivefold %s %s [OPTION...]\n\n%s\n%s\nOptions:\n", command->name,
                    command->arguments, command->description, POSITION_HELP);
        request_describe(&text, command->groups);
        text_printf(&text, "\nExamples:\n%s", command->examples);
    } else {
        text_add(&text, "Fivefold " FIVEFOLD_VERSION "\n");
    }
    OsOutput outcome = os_output_write(text.data, text.length);
    text_free(&text);
    return outcome == OS_OUTPUT_FAILED ? EXIT_FAILED : EXIT_DONE;
}

static bool check_play(const Request *request, Error *error) {
    if (request->json)
        return FAIL(error, "play has no --json");
    if (request->input_count > 1 ||
        (request->input_count == 1 && strcmp(request->inputs[0], "-") == 0))
        return FAIL(error, "play starts from one position or file at most");
    return true;
}

static bool check_usage(const Command *command, const Request *request, Error *error) {
    if (command->groups & GROUP_PLAY)
        return check_play(request, error);
    if (request->input_count == 0)
        return FAIL(error, "%s needs a position, a file, a folder or '-'", command->name);
    if ((command->groups & GROUP_CONVERT) && request->format == NOT_GIVEN)
        return FAIL(error, "convert needs --to psq, sgf, moves or board");
    const char *output = request->output;
    if (!output)
        return true;
    if (!*output)
        return FAIL(error, "the name of the file to write is empty");
    if (source_reads(request, output))
        return FAIL(error, "%.400s is an input, and will not be overwritten", output);
    // As in `--html *.psq`, where the page's name was forgotten.
    if ((command->groups & GROUP_REVIEW) && archive_knows_name(output))
        return FAIL(error, "--html: %.400s is the name of a game file, not of a page", output);
    return true;
}

int cli_run(int argc, char **argv) {
    const Command *command = argc > 1 ? find_command(argv[1]) : NULL;
    if (!command) {
        output_complaint("unknown command '%.60s'; see fivefold --help", argc > 1 ? argv[1] : "");
        return EXIT_USAGE;
    }
    Request request;
    Error error;
    bool is_parsed = request_parse(&request, command->groups, argc - 2, argv + 2, &error);
    if (is_parsed && (request.help || request.version))
        return print_about(command, &request);
    if (is_parsed && check_usage(command, &request, &error))
        return command->run(&request);
    output_complaint("%s; see fivefold %s --help", error.text, command->name);
    return EXIT_USAGE;
}
