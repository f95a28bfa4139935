// pbrain-fivefold and fivefold: the protocol, unless a subcommand is named.
#include "engine/base/numbers.h"
#include "engine/cli/commands.h"

static const Subcommand COMMANDS[] = {
    {"play", "play a game in the terminal", play_main},
    {"analyze", "find the best moves, the score and the line", analyze_main},
    {"analyse", NULL, analyze_main},
    {"evaluate", "ask the network alone for the win rate and the policy", evaluate_main},
    {"solve", "prove a forced win or loss", solve_main},
    {"balance", "find the stones that leave a game most even", balance_main},
    {"verify", "check proofs by the plain rules", verify_main},
    {"review", "judge every move of a game", review_main},
    {"show", "draw a position, with its status and forbidden points", show_main},
    {"convert", "change a game from one format to another", convert_main},
    {"serve", "answer JSON requests on standard input", serve_main},
    {"db", "query, grow, import and export a position database", db_main},
    {"bench", "measure speed, and print the signature of this build", bench_main},
};

int main(int argc, char **argv) {
    static const Program program = {"fivefold", COMMANDS, COUNT(COMMANDS), gomocup_main};
    return program_main(&program, argc, argv);
}
