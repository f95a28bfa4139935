// The fast board: for every empty cell, what a stone there would make, kept up to date by each
// move.
#ifndef ENGINE_BOARD_BOARD_H
#define ENGINE_BOARD_BOARD_H

#include "engine/base/random.h"
#include "engine/board/cells.h"
#include "engine/board/patterns.h"

enum { DIRECTION_COUNT = 4, MAX_CHANGES = DIRECTION_COUNT * (WINDOW - 1) };

// A *spoke* names a cell in line with another: direction * SPOKE_STRIDE + place in the window.
// A set of spokes is a uint64_t.
enum { SPOKE_STRIDE = 16, NO_SPOKE = -1 };
extern const int16_t SPOKE_OFFSETS[DIRECTION_COUNT * SPOKE_STRIDE];

// One of a cell's four lines. It stands still while the cell holds a stone.
typedef struct {
    uint32_t shape;
    Line line;
} Axis;

typedef struct {
    Axis before;
    Line after;
    uint32_t axis; // cell * DIRECTION_COUNT + direction
} AxisChange;

typedef struct {
    Cell cell;
    uint16_t before;
} ThreatChange;

// What a stone does to the cell on one of its spokes.
typedef struct {
    int32_t axis_offset;
    uint32_t delta;
} Touch;

// A move, and where its entries in the two logs of changes begin.
typedef struct {
    uint64_t key; // before it
    Cell cell;
    int axis_start, threat_start;
} Step;

typedef struct {
    const Patterns *patterns;
    int width, height;
    Stone to_move;
    int empty_count;
    int ply;      // moves made since board_init
    uint64_t key; // Zobrist: the stones, the side to move, the rule and the size
    uint8_t stones[CELL_COUNT];
    uint16_t threats[CELL_COUNT];          // packed like Line.tactics; THREAT_NONE where not empty
    CellSet threat_cells[2][THREAT_COUNT]; // from THREAT_DOUBLE_THREE up
    Touch touches[2][DIRECTION_COUNT * SPOKE_STRIDE];
    uint32_t played_rows[ROW_STRIDE];                      // a bit for each black or white stone
    uint64_t empty_lines[DIRECTION_COUNT][2 * ROW_STRIDE]; // a bit for each empty cell, by line
    uint64_t in_sight[CELL_COUNT];                         // spokes before any edge or dead stone
    Axis axes[CELL_COUNT * DIRECTION_COUNT];
    Step steps[MAX_POINTS + 1]; // steps[ply] marks the ends of the logs
    AxisChange axis_log[MAX_POINTS * MAX_CHANGES];
    ThreatChange threat_log[MAX_POINTS * (MAX_CHANGES + 1)];
} Board;

// `patterns` is for the position's rule, and must outlive the board.
void board_init(Board *board, const Patterns *patterns, const Position *position);

// Puts a stone on an empty cell and passes the turn. board_undo takes back the last one.
void board_place(Board *board, Cell cell, Stone colour);
void board_undo(Board *board);

// For debugging: whether all that the moves have kept up equals what board_init would make.
bool board_is_consistent(const Board *board);

// Lists the empty cells within two of a stone, or three along a line. With `far`, lists the others.
int board_list_near(const Board *board, bool far, Cell *list);

// Lists all empty cells, the near ones first.
static inline int board_list_empty(const Board *board, Cell *list) {
    int count = board_list_near(board, false, list);
    return count + board_list_near(board, true, list + count);
}

static inline void board_play(Board *board, Cell cell) {
    board_place(board, cell, board->to_move);
}

// Hands over the turn without a move. A second call takes that back.
static inline void board_pass(Board *board) {
    board->to_move = stone_opponent(board->to_move);
    board->key ^= 1U;
}

// What a stone of either player changes in the key. That includes the lowest bit, which is the side
// to move.
static inline uint64_t board_stone_key(Cell cell, Stone stone) {
    return random_mix((cell * 4U + stone) * 0x9e3779b97f4a7c15U) | 1U;
}

static inline uint64_t board_key_after(const Board *board, Cell cell) {
    return board->key ^ board_stone_key(cell, board->to_move);
}

static inline bool board_is_caro(const Board *board) {
    return board->patterns->rule == RULE_CARO || board->patterns->rule == RULE_CARO6;
}

static inline bool board_has_fouls(const Board *board, Stone colour) {
    return board->patterns->rule == RULE_RENJU && colour == BLACK;
}

static inline Threat board_threat(const Board *board, Cell cell, Stone colour) {
    return (Threat)((board->threats[cell] >> (8 * colour)) & 0xffU);
}

// Whether `colour` has a cell with exactly this threat, which is above THREAT_THREE.
static inline bool board_has(const Board *board, Stone colour, Threat threat) {
    return board->threat_cells[colour][threat].used != 0;
}

static inline const Axis *board_axes(const Board *board, Cell cell) {
    return &board->axes[(unsigned)(cell * DIRECTION_COUNT)];
}

static inline Kind board_kind(const Board *board, Cell cell, int direction, Stone colour) {
    uint16_t pattern = board_axes(board, cell)[direction].line.pattern;
    return (Kind)board->patterns->patterns[pattern].kinds[colour];
}

static inline uint64_t spokes_along(int direction) {
    return (uint64_t)((1U << WINDOW) - 1) << (direction * SPOKE_STRIDE);
}

static inline Cell spoke_cell(Cell centre, int spoke) {
    return (Cell)(centre + SPOKE_OFFSETS[spoke]);
}

static inline void cells_add_spokes(CellSet *set, Cell centre, uint64_t spokes) {
    for (; spokes; spokes &= spokes - 1)
        cells_add(set, spoke_cell(centre, lowest_bit(spokes)));
}

// The empty cells that a stone on `cell` affects, which are also those that affect it.
static inline uint64_t board_empty_spokes(const Board *board, Cell cell) {
    const uint64_t window = spokes_along(0);
    int x = cell % ROW_STRIDE;
    int y = cell / ROW_STRIDE;
    return board->in_sight[cell] &
           ((board->empty_lines[0][y] >> x & window) |
            (board->empty_lines[1][x] >> y & window) << SPOKE_STRIDE |
            (board->empty_lines[2][x - y + ROW_STRIDE] >> x & window) << 2 * SPOKE_STRIDE |
            (board->empty_lines[3][x + y] >> x & window) << 3 * SPOKE_STRIDE);
}

// The spoke from `centre` to `other`, or NO_SPOKE when they do not affect each other.
int board_spoke_to(const Board *board, Cell centre, Cell other);

// What one of a cell's lines would be with a stone of `colour` on an empty spoke.
static inline Line board_line_with(const Board *board, Cell cell, int spoke, Stone colour) {
    const Patterns *patterns = board->patterns;
    return patterns->lines[board_axes(board, cell)[spoke / SPOKE_STRIDE].shape +
                           patterns->deltas[colour][spoke % SPOKE_STRIDE]];
}

#endif
