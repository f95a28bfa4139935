#include "tests/tournaments/matches.h"

#include "engine/os/clock.h"
#include "tournaments/records/journal.h"

#include <stdlib.h>

const char *mock_command(const char *arguments) {
    return run_format("\"%s\" %s", run_program_path("mocks/player"), arguments);
}

const char *mock_word(const char *arguments) {
    return run_format("cmd=%s", mock_command(arguments));
}

Outcome succeeds(Outcome outcome) {
    CHECK_THAT(outcome.status == 0, "status %d: %s", outcome.status, outcome.errors);
    return outcome;
}

void check_refused(Outcome outcome, int status, const char *cause) {
    CHECK_CONTAINS(outcome.errors, cause);
    CHECK_EQ(outcome.status, status);
    CHECK_TEXT(outcome.output, "");
}

typedef struct {
    GameResult result;
    int64_t number;
    int count;
} Wanted;

static bool keep_wanted(const GameResult *result, void *context, Error *error) {
    (void)error;
    Wanted *wanted = context;
    if (result->game == wanted->number) {
        wanted->result = *result;
        wanted->count++;
    }
    return true;
}

const GameResult *game_in(const char *folder, int64_t number) {
    Wanted *wanted = calloc(1, sizeof *wanted);
    test_defer(free, wanted);
    CHECK(wanted);
    wanted->number = number;
    Error error;
    RunHeading defaults = {0, RULE_FREESTYLE, DEFAULT_SIDE, DEFAULT_SIDE};
    CHECK_THAT(journal_read_games(run_path(folder), &defaults, keep_wanted, wanted, NULL, &error),
               "%s", error.text);
    CHECK_THAT(wanted->count == 1, "game %d stands %d times", (int)number, wanted->count);
    return &wanted->result;
}

void await_file(const char *name) {
    for (int waited = 0; !run_exists(name) || !*run_read(name); waited++) {
        CHECK(waited < 10000);
        os_sleep_ms(5);
    }
}

const char *moves_of(const GameResult *result, int count) {
    const Game *game = &result->record.game;
    char moves[MOVES_TEXT_SIZE];
    count = count < game->move_count ? count : game->move_count;
    return run_format(
        "%s", notation_write_moves(moves, game->moves, count, game->start.height, ORIGIN_TOP));
}

const char *opening_of(const GameResult *result) {
    return moves_of(result, result->record.opening_count);
}

void check_same_games(const char *folder, const char *other, int count) {
    CHECK_EQ(run_count(run_read(run_format("%s/games.jsonl", folder)), "\n"), count);
    CHECK_EQ(run_count(run_read(run_format("%s/games.jsonl", other)), "\n"), count);
    for (int number = 1; number <= count; number++) {
        const GameResult *one = game_in(folder, number);
        const GameResult *two = game_in(other, number);
        CHECK_TEXT(one->record.players[BLACK], two->record.players[BLACK]);
        CHECK_TEXT(one->record.players[WHITE], two->record.players[WHITE]);
        CHECK_TEXT(moves_of(one, MAX_POINTS), moves_of(two, MAX_POINTS));
    }
}
