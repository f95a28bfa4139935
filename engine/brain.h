// The one door between the front ends and the search. A brain is used by one thread at a time,
// except for brain_stop. Several brains can work side by side. A brain never prints.
#ifndef ENGINE_BRAIN_H
#define ENGINE_BRAIN_H

#include "engine/error.h"
#include "engine/game/position.h"

#include <stddef.h>

enum {
    BRAIN_MAX_THREADS = 256,
    BRAIN_MAX_LINES = MAX_POINTS,
    BRAIN_MAX_PV = 128,
    BRAIN_MAX_DEPTH = 99
};

// A win in n plies scores BRAIN_SCORE_WIN - n. Only proven scores lie beyond +-BRAIN_SCORE_PROVEN.
enum { BRAIN_SCORE_WIN = 30000, BRAIN_SCORE_PROVEN = 20000 };

typedef struct Brain Brain;

typedef enum { LEVEL_MAX, LEVEL_EXPERT, LEVEL_MEDIUM, LEVEL_NOVICE } Level;
enum { LEVEL_COUNT = LEVEL_NOVICE + 1 };

typedef enum { PROVEN_NOTHING, PROVEN_WIN, PROVEN_LOSS } Proven;

// All zeros are the defaults.
typedef struct {
    int threads;           // 0 means 1
    uint64_t hash_bytes;   // the most the table may take; 0 lets the brain choose
    uint64_t memory_bytes; // the most the whole process may keep resident; 0 for no limit
    Level level;
    uint64_t seed; // which points a weak level overlooks, so that another seed gives other games
} BrainOptions;

// A move and what follows it. Scores are from the view of the side to move.
typedef struct {
    int score;       // win_rate is 1 / (1 + exp(-score / 200))
    double win_rate; // a draw counts half
    Proven proven;
    int plies;  // when proven: the five or the foul comes within this many plies
    int length; // at least 1
    Point pv[BRAIN_MAX_PV];
} BrainLine;

typedef struct {
    int line_count; // best first; 0 only when no allowed point is empty
    int depth;      // at least 1
    uint64_t nodes;
    int64_t time_us;
    const char *shortage; // NULL, or a constant sentence on memory or threads that could not be had
    BrainLine lines[BRAIN_MAX_LINES];
    bool failed; // nothing was searched, as `shortage` says: the one move is only a last resort
} BrainResult;

// Called on the searching thread after each finished depth.
typedef void BrainProgress(const BrainResult *result, void *context);

// All zeros search until brain_stop, a proof or BRAIN_MAX_DEPTH. The first limit reached ends the
// search. Times are hard: the brain keeps its own margin below them.
typedef struct {
    int64_t start_us;     // os_now_us() when the clocks began to run; 0 for now
    int64_t turn_ms;      // for this move; 1 answers at once
    int64_t left_ms;      // on the match clock; 1 answers at once
    int64_t increment_ms; // added to the match clock each move
    uint64_t nodes;
    int depth;
    // A player saves time: it plays a forced move at once and stops when the choice is clear. An
    // analyst uses all of turn_ms, and scores a forced move like any other.
    bool analyse;
    int lines;         // how many best moves to score; 0 means 1
    const Point *only; // if only_count > 0, the root considers just these
    int only_count;
    const Point *exclude; // the root leaves these out
    int exclude_count;
    BrainProgress *progress; // may be NULL
    void *context;
    bool unique;    // of moves that are mirror images, only one gets a line
    int64_t lag_ms; // what the manager charges each move beyond our own time
} BrainLimits;

typedef struct {
    Proven proven;
    int length;             // 0 when nothing is proven
    Point line[MAX_POINTS]; // replays move by move to the five or the foul
    uint64_t nodes;
    int64_t time_us;
    bool failed; // for want of memory
    int plies;   // when proven: the end comes within this many, though the line may have fewer
} BrainProof;

// What the network alone says, for the side to move.
typedef struct {
    int score;
    double win_rate;
    double policy[MAX_SIDE][MAX_SIDE]; // by [y][x]: the legal points' shares sum to 1, others are 0
} BrainEvaluation;

// NULL when out of memory.
Brain *brain_create(void);
void brain_destroy(Brain *brain);

// A new brain on the same copy of the weights as `other`; either may be destroyed first. Once
// `other` has been prepared or has loaded weights, any thread may call this at any time.
Brain *brain_create_sharing(Brain *other);

// Cheap; takes effect in the next search.
void brain_configure(Brain *brain, const BrainOptions *options);

// Builds what a search under `rule` needs, which the first search would otherwise do on its clock.
void brain_prepare(Brain *brain, Rule rule);

// Replaces the built-in weights; NULL restores them. On failure nothing changes.
bool brain_load_weights(Brain *brain, const char *path, Error *error);

// Forgets all earlier searches, in microseconds. After it, a search on one thread that is limited
// by nodes or depth gives the same result every time.
void brain_clear(Brain *brain);

// The table of earlier searches. Saving replaces no file but another table. Loading adds to what is
// known, and refuses, changing nothing, a damaged file or one of another version or other weights.
bool brain_save_table(Brain *brain, const char *path, Error *error);
bool brain_load_table(Brain *brain, const char *path, Error *error);
double brain_table_usage(const Brain *brain); // from 0 to 1

// Finds the best move. A five already on the board is ignored: callers ask the rules whether the
// game is over. A foul is returned only when every allowed point is one.
void brain_search(Brain *brain, const Position *position, const BrainLimits *limits,
                  BrainResult *result);

// Tries to prove a win or a loss for the side to move, within turn_ms, nodes and depth.
void brain_solve(Brain *brain, const Position *position, const BrainLimits *limits,
                 BrainProof *proof);

// False when out of memory.
bool brain_evaluate(Brain *brain, const Position *position, BrainEvaluation *evaluation);

// Makes the search under way, and every later one, return its best move at once, until
// brain_resume. Safe from any thread and from a signal handler.
void brain_stop(Brain *brain);
void brain_resume(Brain *brain);
bool brain_is_stopped(const Brain *brain);

// The vector code in use: "scalar", "sse4.1", "avx2", "avx512-vnni", "neon" or "wasm-simd".
const char *brain_kernel_name(void);

// Fails if the environment's FIVEFOLD_KERNEL names none that runs here. The fastest is then used.
bool brain_check_kernel(Error *error);

// The search's parameters, by their names in search/params.h in any letter case. Only a tuning
// build has any. They hold for all brains, and must not be set during a search.
bool brain_has_parameter(const char *name);
bool brain_set_parameter(const char *name, const char *value, Error *error);

// "max", "expert", "medium" or "novice"; parsing takes any letter case.
const char *level_name(Level level);
bool level_parse(const char *text, Level *level);

#endif
