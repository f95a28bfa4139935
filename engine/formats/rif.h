// RenjuNet's database of games: XML, with tables of rules, players and tournaments before them.
#ifndef ENGINE_FORMATS_RIF_H
#define ENGINE_FORMATS_RIF_H

#include "engine/formats/decode.h"
#include "engine/formats/record.h"
#include "engine/formats/xml.h"
#include "engine/game/tree.h"

enum { RIF_MAX_ENTRIES = 1000000 };

typedef struct RifEntry RifEntry;

// All zeros to begin with. The text may come in parts that end with "</game>"; see XmlScanner.
typedef struct {
    XmlScanner xml;
    XmlTag tag;
    bool has_game;       // `tag` opens the next game, or shows that its opening is broken
    bool has_ended;      // the root element is closed
    const char *failure; // of keeping the tables
    RifEntry *entries;   // of all three tables
    int entry_count;
    bool is_sorted;
    Text names, moves, info;
} RifReader;

// Whether the text begins like such a database.
bool rif_begins(const char *text);

// Copies the name of the encoding that the XML declaration states, or "".
void rif_find_encoding(const char *text, char name[DECODE_NAME_SIZE]);

void rif_free(RifReader *reader);

// Reads up to the next game; false at the end of this part of the text.
bool rif_find_game(RifReader *reader);

// Reads that game, and plants it in `tree` with its comment and fifth moves, unless that is NULL.
bool rif_read(RifReader *reader, const RecordOptions *options, Record *record, Tree *tree,
              Error *error);

#endif
