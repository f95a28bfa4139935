// A game together with what a file says about it.
#ifndef ENGINE_FORMATS_RECORD_H
#define ENGINE_FORMATS_RECORD_H

#include "engine/base/notes.h"
#include "engine/formats/notation.h"
#include "engine/os/encoding.h"

enum { RECORD_TEXT_SIZE = 256 };

// Texts are UTF-8, and empty when unknown.
typedef struct {
    Game game;
    bool is_diagram;      // some stones were set up, so the moves alone do not give the position
    bool rule_is_default; // neither the file nor the user stated it
    bool has_engines;     // the players are programs
    char players[2][RECORD_TEXT_SIZE]; // by colour
    char name[RECORD_TEXT_SIZE], event[RECORD_TEXT_SIZE];
    char date[RECORD_TEXT_SIZE], round[RECORD_TEXT_SIZE];
    char ending[RECORD_TEXT_SIZE]; // why the game ended, in words
    Status result;                 // as declared, say on time; STATUS_PLAYING leaves it to `game`
    int earlier_moves;             // before `game.start`, in a continuous game
    int opening_count;             // how many of the moves were given to the players
    int64_t times_ms[MAX_POINTS];  // by move; 0 when unknown
    const char *unread;            // what else the file holds, such as "scores"; or NULL
    Notes notes;                   // from reading it
} Record;

// What a reader assumes where its input does not say.
typedef struct {
    Rule rule;
    bool rule_is_given;         // by the user
    const OsEncoding *encoding; // or NULL
    int width, height;
    Origin origin;    // of move lists, and of the points in error messages
    bool stops_early; // whether to leave out the moves after `last_move`, unjudged
    int last_move;
} RecordOptions;

// An empty game, and nothing known about it.
void record_init(Record *record, Rule rule, int width, int height);

// An empty game under the options' rule, for a file that does not state one.
void record_begin(Record *record, const RecordOptions *options, int width, int height);

// For a file whose kind or league suggests a rule: takes that, unless the user gave one.
void record_suggest_rule(Record *record, Rule rule, const RecordOptions *options);

// For a file that states its rule: notes if that overrides the user's.
void record_note_rule(Notes *notes, Rule stated, const RecordOptions *options);

// Sets one of the texts: on one line, trimmed, and cut to fit.
void record_set_text(char target[RECORD_TEXT_SIZE], const char *text);

// Replaces the game with one that starts from `position`.
void record_set_up(Record *record, const Position *position);

// Plays the next move of a file, unless the options leave it out.
bool record_play(Record *record, Point point, int64_t time_ms, const RecordOptions *options,
                 Error *error);

// Plays a typed move list in the same way, and takes its result. `origin` is that of the list.
bool record_play_list(Record *record, const char *text, Origin origin, const RecordOptions *options,
                      Error *error);

// Takes back all but the first `count` moves.
void record_cut(Record *record, int count);

// Turns or mirrors the game, as point_transform does.
void record_transform(Record *record, int symmetry);

// Whether record_play would leave the next move out.
bool record_is_complete(const Record *record, const RecordOptions *options);

// Turns set-up stones into moves, in an order that gives the same game, for the formats that hold
// only moves. Fails, changing nothing, when it finds no such order.
bool record_flatten(Record *record, Error *error);

// Reads a move list, a board string that moves may follow, or the word "empty".
bool record_read_position(const char *text, const RecordOptions *options, Record *record,
                          Error *error);

// Reads a line of an opening file.
bool record_read_offsets(const char *text, const RecordOptions *options, Record *record,
                         Error *error);

#endif
