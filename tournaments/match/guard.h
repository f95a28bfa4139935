// Refusing to write where that would destroy games, an input, or a file of the user's.
#ifndef TOURNAMENTS_MATCH_GUARD_H
#define TOURNAMENTS_MATCH_GUARD_H

#include "tournaments/match/settings.h"

// Whether the folder has the records of a match, a merged report or a tuning run.
bool guard_holds_run(const char *folder);

// Fails if the folder of -out has a file that the job would replace. With `is_ours`, those that
// fivefold-match has written may be.
bool guard_folder(const MatchSettings *settings, bool is_ours, Error *error);

// Fails if -sgf, -pgn or -msg names an input, a record of a run, another of the three, or a file of
// another format.
bool guard_outputs(const MatchSettings *settings, Error *error);

// Opens those three, and checks again: only once files exist can all their names be told apart.
// `messages` may be NULL when there is no -msg.
bool guard_open_exports(const MatchSettings *settings, Exports *exports, Journal *messages,
                        Error *error);

#endif
