// Text with a position on each line: move lists, board strings, or the offsets of an opening file.
#ifndef ENGINE_FORMATS_LIST_H
#define ENGINE_FORMATS_LIST_H

#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/formats/record.h"

// Whether a line is blank or a comment.
bool list_skips_line(const char *line);

// The start of the first line that is neither, or the end of the text.
const char *list_find_line(const char *text);

// Whether enough of the lines look like positions, or like offsets, to take the text for such.
bool list_holds_positions(const char *text);
bool list_holds_offsets(const char *text);

// Steps over blank lines and comments; false at the end.
bool list_has_next(ScanLines *lines);

// Reads the next line, together with the numbered lines that go on with its game.
bool list_read(ScanLines *lines, const RecordOptions *options, Record *record, Error *error);

bool list_read_offsets(ScanLines *lines, const RecordOptions *options, Record *record,
                       Error *error);

// A game that is typed as numbered lines: "1. h8 i9", "2. j10 k11". All zeros is none.
typedef struct {
    Text text;      // the lines so far, as one
    int64_t number; // that begins the last of them; 0 when no line can follow
    int gap;        // the first number that does not fit the moves before it, or 0
} NumberedGame;

// Starts again from this line, numbered or not.
void numbered_begin(NumberedGame *game, const char *line);

// Fails when memory ran out, or a line is missing, which would exchange the colours or the order.
bool numbered_check(const NumberedGame *game, Error *error);

// Adds the first line of `text` if it goes on with the game, and says whether it did.
bool numbered_continue(NumberedGame *game, const char *text, const RecordOptions *options);

#endif
