// Each allocation and thread start fails in turn. Whatever is printed then is either the answer
// that plenty of memory gives, or says that it is not.
#include "engine/base/scan.h"
#include "tests/cli/records.h"

// Windows takes a program's arguments from its command line, where the mock cannot drop its own.
#ifndef _WIN32
enum { EXIT_NOT_STARVED = 99 };

static bool admits_shortage(const char *text) {
    return strstr(text, "memory") || strstr(text, "thread");
}

static void check_outcome(Outcome outcome, const char *plenty, const char *what, bool is_server) {
    const char *output = records_untimed(outcome.output);
    CHECK_THAT(outcome.status <= 1, "%s: status %d\n%s", what, outcome.status, outcome.errors);
    if (outcome.status == 0 && strcmp(output, plenty) == 0)
        return;
    CHECK_THAT(admits_shortage(outcome.errors) || admits_shortage(output), "%s: in silence\n%s%s",
               what, output, outcome.errors);
    bool has_made_do = strstr(outcome.errors, ", so ") || strstr(output, ", so ");
    CHECK_THAT(outcome.status == 1 || has_made_do || is_server, "%s: status 0\n%s", what, output);
    if (is_server && outcome.status == 0)
        CHECK_THAT(run_count(output, "\"done\":true") == run_count(plenty, "\"done\":true"),
                   "%s: not one last reply each\n%s", what, output);
    char *rest = run_format("%s", output);
    for (const char *line; (line = scan_line(&rest)) != NULL;)
        CHECK_THAT(strstr(plenty, line) || admits_shortage(line) ||
                       (has_made_do && !strstr(line, "\"nodes\":0,")),
                   "%s: made up\n%s", what, line);
}

static void starve(const char *input, const char *const *command) {
    const char *arguments[16] = {"mocks/starved", "1000000"};
    for (int i = 0; command[i]; i++)
        arguments[i + 2] = command[i];
    Outcome fed = run_program(input, arguments);
    CHECK_EQ(fed.status, EXIT_NOT_STARVED);
    CHECK_THAT(*fed.output && !*fed.errors && !strstr(fed.output, "\"error\""), "%s%s", fed.output,
               fed.errors);
    const char *plenty = records_untimed(fed.output);
    for (int turn = 2;; turn++) {
        arguments[1] = run_format("%d%s", turn / 2, turn % 2 ? "+" : "");
        Outcome outcome = run_program(input, arguments);
        if (outcome.status == EXIT_NOT_STARVED) {
            CHECK(turn > 8);
            return;
        }
        check_outcome(outcome, plenty, run_format("starved %s %s", arguments[1], command[0]),
                      strcmp(command[0], "serve") == 0);
    }
}

#define STARVE(input, ...) starve(input, ARGUMENTS(__VA_ARGS__))

TEST(analyze_makes_nothing_up_when_memory_is_short) {
    STARVE("h8i9\ng7\n", "analyze", "-", "--nodes", "200", "--jobs", "2", "--json");
    STARVE("", "analyze", WIN_IN_ONE, "--depth", "1", "--json", "--threads", "2");
}

TEST(review_makes_nothing_up_when_memory_is_short) {
    run_write("a.sgf", "(;B[hh];W[aa])");
    STARVE("", "review", "a.sgf", "--nodes", "200", "--json", "--html", "a.html");
    STARVE("", "review", "a.sgf", "--nodes", "200", "--sgf", "/dev/stdout", "--json");
}

TEST(solve_and_verify_make_nothing_up_when_memory_is_short) {
    STARVE("", "solve", "h8a1i8a3j8a5", "--nodes", "2000", "--json");
    STARVE("", "solve", "h8a1i8a3j8a5", "--all", "--within", "3", "--json");
    STARVE("", "solve", "h8a1i8a5j9a9j10o1", "--proof", "a.sgf", "--json");
    CHECK_EQ(RUN("fivefold", "solve", "h8a1i8a5j9a9j10o1", "--proof", "a.sgf").status, 0);
    STARVE("", "verify", "a.sgf", "--json");
}

TEST(balance_makes_nothing_up_when_memory_is_short) {
    STARVE("", "balance", "h8", "--nodes", "500", "--json");
}

TEST(play_makes_nothing_up_when_memory_is_short) {
    STARVE("", "play", "h8", "--nodes", "200");
    STARVE("", "play", "--nodes", "200", "--opening", "rif", "--side", "white", "--seed", "1");
}

TEST(evaluate_makes_nothing_up_when_memory_is_short) {
    STARVE("", "evaluate", "c3", "--size", "5");
}

TEST(a_database_gives_no_false_answer_when_memory_is_short) {
    records_of(RUN("fivefold", "analyze", "h8i9", "--nodes", "200", "--db", "a.db"));
    STARVE("", "analyze", "h8i9", "--nodes", "200", "--db", "a.db", "--db-readonly", "--json");
}

TEST(a_server_answers_every_request_when_memory_is_short) {
    STARVE("{\"command\":\"analyze\",\"position\":\"h8\",\"nodes\":200}\n", "serve", "--jobs", "2");
    STARVE("{\"command\":\"review\",\"position\":\"h8a1\",\"nodes\":99}\n", "serve");
}

TEST(the_commands_without_a_search_lose_nothing_when_memory_is_short) {
    STARVE("", "show", "h8", "--json", "--style", "svg");
    STARVE("(;PB[a];B[hh](;W[aa]C[b])(;W[bb]))", "convert", "-", "--to", "sgf", "--leaves");
    STARVE("(;B[hh]LB[aa:b]C[a])", "convert", "-", "--to", "lib");
    run_write("a.txt", "1. h8 i9\n2. j10\n");
    STARVE("", "show", "a.txt", "--json");
    STARVE("<database><player id='1' name='A&amp;B'/><game "
           "black='1'><move>h8</move></game></database>",
           "show", "-", "--json");
}

#endif
