// A game together with what a file says about it.
#ifndef ENGINE_FORMATS_RECORD_H
#define ENGINE_FORMATS_RECORD_H

#include "engine/formats/notation.h"

enum { RECORD_TEXT_SIZE = 256 };

// Texts are UTF-8, and empty when unknown.
typedef struct {
    Game game;
    bool is_diagram; // some stones were set up, so the moves alone do not give the position
    char players[2][RECORD_TEXT_SIZE]; // by colour
    char name[RECORD_TEXT_SIZE], event[RECORD_TEXT_SIZE];
    char date[RECORD_TEXT_SIZE], round[RECORD_TEXT_SIZE];
    char ending[RECORD_TEXT_SIZE]; // why the game ended, in words
    Status result;                 // as declared, say on time; STATUS_PLAYING leaves it to `game`
    int opening_count;             // how many of the moves were given to the players
    int64_t times_ms[MAX_POINTS];  // by move; 0 when unknown
} Record;

// What a reader assumes where its input does not say.
typedef struct {
    Rule rule;
    int width, height;
    Origin origin;    // of move lists, and of the points in error messages
    bool stops_early; // whether to leave out the moves after `last_move`, unjudged
    int last_move;
} RecordOptions;

// An empty game, and nothing known about it.
void record_init(Record *record, Rule rule, int width, int height);

// Replaces the game with one that starts from `position`.
void record_set_up(Record *record, const Position *position);

// Plays the next move of a file, unless the options leave it out.
bool record_play(Record *record, Point point, int64_t time_ms, const RecordOptions *options,
                 Error *error);

// Whether record_play would leave the next move out.
bool record_is_complete(const Record *record, const RecordOptions *options);

// Turns set-up stones into moves, in an order that gives the same game, for the formats that hold
// only moves. Fails, changing nothing, when it finds no such order.
bool record_flatten(Record *record, Error *error);

// Reads a move list, a board string, or the word "empty".
bool record_read_position(const char *text, const RecordOptions *options, Record *record,
                          Error *error);

#endif
