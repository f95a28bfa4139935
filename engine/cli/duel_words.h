// The actions of a duel as people type and read them.
#ifndef ENGINE_CLI_DUEL_WORDS_H
#define ENGINE_CLI_DUEL_WORDS_H

#include "engine/cli/duel.h"

// Reads a line, which it cuts up, and takes its actions: all of them or none.
bool duel_obey(Duel *duel, const char *word, char *rest, Error *error);

// Adds " stay h8 3", in words that duel_obey reads.
void duel_add_words(Text *text, const Duel *duel, const DuelAdvice *advice);

// Takes the engine's actions, and adds a line on each: "Fivefold plays h8", "Fivefold swaps...".
bool duel_follow(Text *text, Duel *duel, const DuelAdvice *advice, Error *error);

// During the opening, adds a line that says who is to do what.
void duel_add_task(Text *text, const Duel *duel);

#endif
