// Short forms for the tests that run fivefold-match on mock players.
#ifndef TESTS_TOURNAMENTS_MATCHES_H
#define TESTS_TOURNAMENTS_MATCHES_H

#include "tests/support/run.h"
#include "tournaments/records/result.h"

#define MATCH(...) RUN("fivefold-match", __VA_ARGS__)

// The words of two mock players named A and B, who have all the time they need.
#define PLAYERS(first, second)                                                                     \
    "-each", "startup=60", "-engine", "name=A", mock_word(first), "-engine", "name=B",             \
        mock_word(second)

// The command of mocks/player with its arguments, without and with "cmd=".
const char *mock_command(const char *arguments);
const char *mock_word(const char *arguments);

// Fails the test unless the program succeeded.
Outcome succeeds(Outcome outcome);

// Fails the test unless the program gave this status and cause, and no score.
void check_refused(Outcome outcome, int status, const char *cause);

// The game of that number in a folder's games.jsonl, where it must stand once.
const GameResult *game_in(const char *folder, int64_t number);

// Waits until a file in the temporary folder has some bytes.
void await_file(const char *name);

const char *moves_of(const GameResult *result, int count);
const char *opening_of(const GameResult *result);

// Checks that both folders hold games 1 to `count` and no more, with the same players and moves.
void check_same_games(const char *folder, const char *other, int count);

#endif
