// What the database knows of one position. Scores are from the view of the side to move.
#ifndef ENGINE_STORE_ENTRY_H
#define ENGINE_STORE_ENTRY_H

#include "engine/brain.h"

enum { ENTRY_COMMENT_SIZE = 1 << 16, ENTRY_LABEL_SIZE = 64 }; // the terminator included

enum { FINDING_MAX_DEPTH = 255, FINDING_SCALE = 200 }; // see BrainLine for the scale of scores

// The value of a position. All zeros is none.
typedef struct {
    bool has_score;
    // Its `length` is 0 when no best move is known, and its `plies` 0 when an imported proof does
    // not say how far the end is. finding_guess and finding_proof fill it in.
    BrainLine line;
    int depth;

    // Only of our own:
    uint64_t nodes; // the most that one search of the position has had for each of its lines
    int64_t time_ms;
    int line_count; // how many best moves the search scored
    int rest;       // it saw no better score in any other move
    bool is_book;   // from analysis, and not just from a game on the clock

    // Only of an imported one, as Yixin's files have them:
    int bound; // 0 none, 1 upper, 2 lower, 3 exact
    char mark; // 'd' a draw, 'x' blocked, '!' forced; else 0
} Finding;

typedef struct {
    Point point;
    char text[ENTRY_LABEL_SIZE];
} EntryLabel;

// Large: make it with entry_init, which touches little of it.
typedef struct {
    Finding own;      // by Fivefold's search
    Finding imported; // from another program's file, or typed by the user
    int label_count;
    EntryLabel labels[MAX_POINTS];
    char comment[ENTRY_COMMENT_SIZE]; // UTF-8, with LF between lines
} DatabaseEntry;

Finding finding_guess(int score, int depth);
Finding finding_proof(Proven proven, int plies);

// Sets the score and all that follows from it, but leaves the moves.
void finding_set_score(Finding *finding, int score);

// The one to show: our proof, else an imported proof, else the deeper guess.
const Finding *finding_choose(const Finding *own, const Finding *imported);

// A proof beats a guess, a short proof a long one, a deep guess a shallow one, and else `later`
// wins. The result has the greater effort of the two.
Finding finding_better(const Finding *earlier, const Finding *later);

// "draw", "blocked" or "forced".
const char *finding_mark_name(char mark);

void entry_init(DatabaseEntry *entry);

// The label on a point, or NULL.
const char *entry_label(const DatabaseEntry *entry, Point point);

// These fail on a text that is too long, and change nothing then. An empty label removes it.
bool entry_set_label(DatabaseEntry *entry, Point point, const char *text, Error *error);
bool entry_set_comment(DatabaseEntry *entry, const char *text, Error *error);

// Adds the text on a line of its own, unless the comment has it already.
bool entry_add_comment(DatabaseEntry *entry, const char *text, Error *error);

// Joins what `later` knows to `entry`: the better findings, both comments, and all labels. Of two
// labels on one point the earlier stays, and the other is noted in the comment.
bool entry_join(DatabaseEntry *entry, const DatabaseEntry *later, Error *error);

#endif
