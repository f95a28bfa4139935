// What a command line asks for.
#ifndef TOURNAMENTS_MATCH_SETTINGS_H
#define TOURNAMENTS_MATCH_SETTINGS_H

#include "tournaments/openings/suite.h"
#include "tournaments/records/export.h"
#include "tournaments/referee/referee.h"
#include "tournaments/stats/sprt.h"
#include "tournaments/tune/spsa.h"

enum { MAX_SHARDS = 1000000 };

// Flags, so that an option can belong to several.
typedef enum {
    JOB_PLAY = 1,
    JOB_REPORT = 2,
    JOB_CHECK = 4,
    JOB_OPENINGS = 8,
    JOB_TUNE = 16
} MatchJob;

typedef struct {
    const char *path; // NULL for the built-in suite
    SuiteNotation notation;
    bool is_random, is_empty_board;
    int64_t seed; // 0 when not given
} OpeningSource;

// Strings point into the command line.
typedef struct {
    MatchJob job;
    bool wants_help, wants_version;
    char **operands; // the words that belong to no option
    int operand_count;

    EngineSpec engines[MAX_ENGINES];
    int engine_count;
    Position board; // empty
    GameTerms terms;
    OpeningSource openings;
    int64_t games, rounds, concurrency, shard, shard_count;
    bool repeats, is_gauntlet, transforms, resumes, logs, saves_losses_only, stops_at_fault;
    bool has_rule, has_sprt;
    Sprt sprt;
    const char *out, *message_path, *export_paths[EXPORT_FORMATS];

    int64_t opening_count, opening_nodes, opening_seed; // for JOB_OPENINGS
    Spsa spsa;                                          // for JOB_TUNE
} MatchSettings;

// Reads the arguments after the job's name. `settings` starts as all zeros.
bool settings_parse(MatchSettings *settings, MatchJob job, int argc, char **argv, Error *error);

// Reads one KEY=VALUE word of -engine or -each.
bool settings_read_engine_word(EngineSpec *spec, const char *word, Error *error);

// Reads the words of one -param.
bool settings_read_parameter(Spsa *spsa, char **words, int count, Error *error);

// Reads a whole number, with an error that names the option.
bool settings_read_number(const char *option, const char *text, int64_t min, int64_t max,
                          int64_t *value, Error *error);

// Adds a JSON object of all that decides which games a schedule holds and how they are played, by
// option name. The shard is among them unless `of_all_shards`.
void settings_describe(Text *text, const MatchSettings *settings, const Suite *suite,
                       bool of_all_shards);

#endif
