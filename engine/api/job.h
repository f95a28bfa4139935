// A job is one request put to one input. Its host, which is the command line's batch or a server,
// lends it a brain and takes its output.
#ifndef ENGINE_API_JOB_H
#define ENGINE_API_JOB_H

#include "engine/api/db.h"
#include "engine/api/fields.h"
#include "engine/api/request.h"
#include "engine/game/tree.h"
#include "engine/os/file.h"

typedef struct {
    char input[OS_PATH_SIZE]; // the argument, the line of standard input, or the file's path
    bool is_file;
    int game;             // its place in the file, from 1
    bool has_company;     // the file holds other games too
    int leaf;             // which variation of the game, from 1; 0 unless it was split into those
    bool has_ply;         // it is one of all the positions of a game
    size_t folder_length; // of the start of `input` that names the folder it was found in
    Record record;
    Tree tree; // if the request keeps trees. The host frees it.
} Item;

// In words: "games.sgf, game 2".
void item_add_title(Text *text, const Item *item);

typedef struct Job Job;

typedef struct {
    // May take the output so far. False when the job should stop early.
    bool (*flush)(Job *job);
    // Both may be NULL. They hear what the job is busy with, and of each depth of an analysis.
    void (*show_status)(Job *job, const char *status);
    void (*show_depth)(Job *job, const BrainResult *result);
    void *state;
} JobHost;

struct Job {
    const Request *request;
    const JobHost *host;
    Db *db;                          // may be NULL; reach it through job_db
    bool has_recalled, has_searched; // for the record to come; the first alone makes it `from_db`
    Item item;
    Brain *brain;         // the job's alone, if it searches
    Text output;          // records, one a line, or else words
    Json json;            // writes the open record
    Text product;         // what else the job makes, such as its part of a file
    Notes notes;          // on the work, beside those of the item's record
    const char *shortage; // see BrainResult
    bool is_cut_short;    // work was left undone, because job_flush said so
};

// Runs on any thread. A failure becomes the input's error record.
typedef bool JobWork(Job *job, Error *error);

// What a host needs in order to offer a kind of job.
typedef struct {
    const char *name;
    bool searches;   // and so needs a brain
    size_t own_size; // of what Request.own points to
    // Sets the defaults in `request->own`, and adds all the options that have an effect.
    void (*declare)(OptionList *list, Request *request);
    JobWork *answer; // does the job, and adds its records
} JobKind;

Axes job_axes(const Job *job);
bool job_flush(Job *job);
void job_show_status(Job *job, const char *status);

// The database, or NULL at a weak level, whose searches are no knowledge.
Db *job_db(const Job *job);

// Readies the brain, so that the next result depends on nothing that came before.
void job_reset_brain(Job *job, Rule rule);

// As db_search, and notes a shortage. Fails when there is no move to give, or when only
// the last resort gave one.
bool job_search_game(Job *job, const Game *game, const BrainLimits *limits, BrainResult *result,
                     Error *error);

// Opens a record with the fields that all have, and returns the writer for further ones.
Json *job_begin_record(Job *job, const Game *game);

// Closes it, with the notes so far.
void job_end_record(Job *job);

// Replaces the output with the input's error record.
void job_add_failure(Job *job, const char *cause);

#endif
