// The network's inner loops. scalar.c defines the answers, and every other set gives the same bits:
// a sum either wraps round or saturates on terms of one sign, so the order of additions cannot
// matter.
#ifndef EVAL_KERNELS_KERNELS_H
#define EVAL_KERNELS_KERNELS_H

#include "eval/kernels/quadrants.h"
#include "eval/kernels/tiles.h"

enum { CHANNELS = 32, ROW_WIDTH = 2 * CHANNELS, HIDDEN = 32 };
enum { DENSE_SHIFT = 10, POLICY_SHIFT = 8, SUM_SHIFT = 2 };
_Static_assert((int)HIDDEN == (int)CHANNELS, "one dense layer gives one player's channels");

// A cell's *features* are its row of totals, clipped to the range from 0 to this.
enum { MAX_FEATURE = 255, MAX_HIDDEN = 4095 };

// A tile's sum is projected in seven bits, to which this many 32768ths of it are rounded.
enum { COARSE_SCALE = (INT8_MAX << 15) / (TILE_SIDE * TILE_SIDE * MAX_FEATURE) };

// A region's *activity* is its tiles' projections and a bias, clipped to the range from 0 to
// MAX_ACTIVITY. The other two limits keep that sum within 16 bits.
enum { MAX_ACTIVITY = 1023, MAX_PROJECTION = 7168, LEAST_REGION_BIAS = -4096 };

// Squares and products of activities are taken of eight times their value, in 32768ths.
enum { ACTIVITY_SHIFT = 3 };
_Static_assert(4 * MAX_ACTIVITY << ACTIVITY_SHIFT <= INT16_MAX, "four activities can be scaled");

// Black's channels, then white's.
typedef struct {
    _Alignas(64) int16_t lanes[ROW_WIDTH];
} Channels;

// A row of small weights, which takes half the room in the caches.
typedef struct {
    _Alignas(64) int8_t lanes[ROW_WIDTH];
} ByteChannels;

typedef struct {
    Channels sum;        // of its cells' features
    Channels projection; // of that sum through a dense layer
} Tile;

// The dense layer that projects a tile. Its first half takes the sum of the two colours' channels,
// and its second their difference: that serves both colours at half the cost. Each weight is a byte
// times its output's step, because x86 multiplies bytes twice as fast as words.
typedef struct {
    _Alignas(64) int16_t words[2][CHANNELS / 2][HIDDEN][2]; // by [input / 2][output][input % 2]
    int8_t bytes[2][CHANNELS / 4][HIDDEN][4];               // likewise, by fours
    int16_t steps[2][HIDDEN][2];                            // each twice
    int32_t offsets[HIDDEN]; // what the second half gives if all its inputs are BYTE_OFFSET
} Projection;

// As a byte, a difference is raised by this. An output's products are gathered in two words, one
// for each pair of a four, so each word's weights of one sign add up to at most MOST_BYTE_WEIGHT.
enum { BYTE_OFFSET = 128, MOST_BYTE_WEIGHT = INT16_MAX / UINT8_MAX };

// Where a position's cells and tiles lie in their pools. Slot 0 of each is zero.
typedef struct {
    unsigned free_cell, free_tile; // the first slots not in use
    TileBox box;                   // holds every tile that is not zero
    uint16_t tiles[TILE_COUNT];
    uint16_t cells[CELL_COUNT];
} SlotMap;

typedef struct {
    Channels *cells; // totals
    Tile *tiles;
    uint8_t tile_of[CELL_COUNT];
    Channels changes[NEAR_TILES]; // room for `update` to work in, which it leaves at zero
} Pools;

// What weighs a cell's features for the policy.
typedef struct {
    Channels board;             // from the head
    Channels tiles[TILE_COUNT]; // the same, adjusted for what goes on round each tile
} PolicyMix;

// One of a cell's lines has changed from one of the network's rows to another.
typedef struct {
    uint16_t cell, removed, added;
} Edit;

// What a stone adds to the cells that have it in a quadrant.
typedef struct {
    Sighting sightings[2][PLACE_COUNT];   // by its colour
    Channels flanks[1 + QUADRANT_FLANKS]; // by a sighting's `flank`
    ByteChannels quadrants[QUADRANT_NUMBERS];
} QuadrantRows;

// What a move does to the empty cells round it. The nearest on the diagonals change twice, since
// they have the stone both in a quadrant and in a line.
typedef struct {
    const Channels *rows; // of the lines
    const Edit *edits;
    int edit_count;
    const QuadrantRows *quadrant_rows;
    const Sighting *sightings; // of the stone's colour
    const uint16_t *numbers;   // of its own quadrants, before the move
    uint64_t places;           // those of the QUADRANT_PLACES that are empty
    Cell cell;
} Update;

// The rows that leave and join a cell's totals. A line has no bytes, and a quadrant no `removed`.
typedef struct {
    const Channels *removed, *added;
    const ByteChannels *removed_bytes, *added_bytes;
} Swap;

static inline Swap swap_line(const Update *move, const Edit *edit) {
    return (Swap){.removed = &move->rows[edit->removed], .added = &move->rows[edit->added]};
}

static inline Swap swap_quadrant(const Update *move, const Sighting *sighting) {
    const QuadrantRows *rows = move->quadrant_rows;
    const ByteChannels *before = &rows->quadrants[move->numbers[sighting->index]];
    return (Swap){NULL, &rows->flanks[sighting->flank], before, before + sighting->gain};
}

// The convolution treats the eight symmetries alike, so it has three weights and a bias.
enum { CONVOLVE_CENTRE, CONVOLVE_SIDES, CONVOLVE_CORNERS, CONVOLVE_BIAS, CONVOLUTION_PARTS };

typedef struct {
    const char *name;

    // Writes the cells and the sums of the tiles that a move changes to fresh slots, and notes
    // those in `map`.
    void (*update)(const Update *move, Pools *pools, SlotMap *map);

    // Sets the projection of each listed tile.
    void (*project)(Tile *tiles, const uint16_t *slots, int count, const Projection *layer);

    // Writes the activity of each of the `regions`. sums[0] becomes the sum of the map's tiles, and
    // sums[1] that of the activities' squares: each stops at 65535, and is shifted by SUM_SHIFT.
    void (*pool)(const Tile *tiles, const SlotMap *map, TileBox regions, const Channels *bias,
                 Channels *activities, Channels sums[2]);

    // Sets the mix of each tile in the box: the board's, plus `context` times the activities of the
    // four regions that hold it.
    void (*localise)(const Channels *activities, TileBox box, const Channels *context,
                     PolicyMix *mix);

    // Multiplies `count` inputs, a multiple of 8, into HIDDEN outputs, shifted and saturated. Then
    // adds the bias, saturating again, and with `activate` clips them to the range from 0 to
    // MAX_HIDDEN.
    void (*dense)(const int16_t *inputs, int count, const int16_t *weights, const int16_t *bias,
                  bool activate, int16_t *outputs);

    // Scores each cell by its features, weighed by its tile's mix, and shifts by POLICY_SHIFT.
    void (*fast_policy)(const Pools *pools, const SlotMap *map, const PolicyMix *mix,
                        const Cell *cells, int count, int32_t *scores);

    // The same, plus the positive part of the features' 3x3 convolution, weighed by the board's
    // mix.
    void (*full_policy)(const Pools *pools, const SlotMap *map, const Channels *convolution,
                        const PolicyMix *mix, const Cell *cells, int count, int32_t *scores);
} Kernels;

#define KERNELS_NAMED(name)                                                                        \
    { name, update, project, pool, localise, dense, fast_policy, full_policy }

// Each is NULL where the build or the processor lacks it.
const Kernels *kernels_scalar(void);
const Kernels *kernels_sse41(void);
const Kernels *kernels_avx2(void);
const Kernels *kernels_avx512(void);
const Kernels *kernels_neon(void);
const Kernels *kernels_wasm(void);

// Lists the sets that run here, slowest first, and returns how many.
enum { MAX_KERNEL_SETS = 6 };
int kernels_list(const Kernels *sets[MAX_KERNEL_SETS]);

// The fastest, unless this variable of the environment names another that runs here.
#define KERNEL_VARIABLE "FIVEFOLD_KERNEL"
const Kernels *kernels_choose(void);

#if defined(__x86_64__) || defined(__i386__)
#define KERNELS_X86 1
#else
#define KERNELS_X86 0
#endif

#endif
