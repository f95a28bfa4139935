#include "engine/board/board.h"

#include <stdlib.h>
#include <string.h>

#define SPOKES(step)                                                                               \
    -5 * (step), -4 * (step), -3 * (step), -2 * (step), -(step), 0, (step), 2 * (step),            \
        3 * (step), 4 * (step), 5 * (step), 0, 0, 0, 0, 0

const int16_t SPOKE_OFFSETS[DIRECTION_COUNT * SPOKE_STRIDE] = {
    SPOKES(1), SPOKES(ROW_STRIDE), SPOKES(1 + ROW_STRIDE), SPOKES(1 - ROW_STRIDE)};

// Bits lie MAX_REACH up, so that a shift by the cell's coordinate yields its window.
static inline void flip_empty(Board *board, Cell cell) {
    int x = cell % ROW_STRIDE;
    int y = cell / ROW_STRIDE;
    uint64_t by_x = (uint64_t)1 << (x + MAX_REACH);
    board->empty_lines[0][y] ^= by_x;
    board->empty_lines[1][x] ^= (uint64_t)1 << (y + MAX_REACH);
    board->empty_lines[2][x - y + ROW_STRIDE] ^= by_x;
    board->empty_lines[3][x + y] ^= by_x;
}

static void move_between_sets(CellSet *sets, Cell cell, unsigned from, unsigned to) {
    if (from > THREAT_THREE)
        cells_remove(&sets[from], cell);
    if (to > THREAT_THREE)
        cells_add(&sets[to], cell);
}

// Most changes are between no threat and a three, neither of which has a set.
static inline void set_threats(Board *board, Cell cell, uint16_t threats) {
    enum { BELOW_THE_SETS = THREAT_THREE | THREAT_THREE << 8 };
    unsigned before = board->threats[cell];
    board->threats[cell] = threats;
    if ((before | threats) & ~(unsigned)BELOW_THE_SETS) {
        move_between_sets(board->threat_cells[BLACK], cell, before & 0xffU, threats & 0xffU);
        move_between_sets(board->threat_cells[WHITE], cell, before >> 8, (unsigned)threats >> 8);
    }
}

static inline uint16_t find_threats(const Board *board, Cell cell) {
    const Axis *axes = board_axes(board, cell);
    return patterns_threats(board->patterns, axes[0].line, axes[1].line, axes[2].line,
                            axes[3].line);
}

// Numbers the side that an empty cell sees one way along a line, and notes its cells as in sight.
static uint32_t look(Board *board, Cell cell, int direction, int sign) {
    int spoke = direction * SPOKE_STRIDE + MAX_REACH;
    int number = 0;
    uint64_t seen = 0;
    for (int i = 0, weight = 1; i < board->patterns->reach; i++, weight *= 3) {
        spoke += sign;
        Stone stone = board->stones[spoke_cell(cell, spoke)];
        if (stone == DEAD)
            break;
        number += weight * side_digit(stone);
        seen |= (uint64_t)1 << spoke;
    }
    board->in_sight[cell] |= seen;
    return (uint32_t)number;
}

static void init_empty_cell(Board *board, Cell cell) {
    const Patterns *patterns = board->patterns;
    board->empty_count++;
    board->in_sight[cell] = 0;
    flip_empty(board, cell);
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        uint32_t shape = look(board, cell, direction, -1) * (uint32_t)patterns->side_count;
        shape += look(board, cell, direction, 1);
        board->axes[cell * DIRECTION_COUNT + direction] = (Axis){shape, patterns->lines[shape]};
    }
    set_threats(board, cell, find_threats(board, cell));
}

static void init_touches(Board *board, Stone colour) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        for (int place = 0; place < WINDOW; place++) {
            int spoke = direction * SPOKE_STRIDE + place;
            // The neighbour sees the stone at the mirrored place in its window.
            board->touches[colour][spoke] =
                (Touch){SPOKE_OFFSETS[spoke] * DIRECTION_COUNT + direction,
                        board->patterns->deltas[colour][WINDOW - 1 - place]};
        }
    }
}

void board_init(Board *board, const Patterns *patterns, const Position *position) {
    board->patterns = patterns;
    init_touches(board, BLACK);
    init_touches(board, WHITE);
    board->width = position->width;
    board->height = position->height;
    board->to_move = position->to_move;
    board->empty_count = board->ply = 0;
    board->steps[0] = (Step){0};
    int frame =
        (position->width * ROW_STRIDE + position->height) * RULE_COUNT + (int)position->rule;
    board->key = random_mix((uint64_t)frame) << 1 | position->to_move;
    memset(board->stones, DEAD, sizeof board->stones);
    memset(board->threats, 0, sizeof board->threats);
    memset(board->threat_cells, 0, sizeof board->threat_cells);
    memset(board->played_rows, 0, sizeof board->played_rows);
    memset(board->empty_lines, 0, sizeof board->empty_lines);
    for (int y = 0; y < board->height; y++)
        memcpy(&board->stones[cell_at(point_at(0, y))], position->stones[y], (size_t)board->width);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            Cell cell = cell_at(point_at(x, y));
            Stone stone = board->stones[cell];
            if (stone == EMPTY)
                init_empty_cell(board, cell);
            else
                board->key ^= board_stone_key(cell, stone) ^ 1U;
            if (stone <= WHITE)
                board->played_rows[cell / ROW_STRIDE] |= 1U << (cell % ROW_STRIDE);
        }
    }
}

static inline void flip_stone(Board *board, Cell cell) {
    flip_empty(board, cell);
    board->played_rows[cell / ROW_STRIDE] ^= 1U << (cell % ROW_STRIDE);
    board->to_move = stone_opponent(board->to_move);
}

// Updates every line through a new stone, without a branch. Lists the cells whose tactics changed
// in `log`, and returns the end of the list.
static ThreatChange *update_axes(Board *board, Step *step, Stone colour, ThreatChange *log) {
    const Line *lines = board->patterns->lines;
    const Touch *touches = board->touches[colour];
    unsigned first = (unsigned)step->cell * DIRECTION_COUNT;
    AxisChange *change = &board->axis_log[step->axis_start];
    for (uint64_t spokes = board_empty_spokes(board, step->cell); spokes; spokes &= spokes - 1) {
        Touch touch = touches[(unsigned)lowest_bit(spokes)];
        unsigned index = first + (unsigned)touch.axis_offset;
        Axis *axis = &board->axes[index];
        memcpy(&change->before, axis, sizeof *axis);
        uint16_t tactics = axis->line.tactics;
        const Line *line = &lines[axis->shape += touch.delta];
        memcpy(&axis->line, line, sizeof *line);
        memcpy(&change->after, line, sizeof *line);
        change++->axis = index;
        log->cell = (Cell)(index / DIRECTION_COUNT);
        log += line->tactics != tactics;
    }
    step[1].axis_start = (int)(change - board->axis_log);
    return log;
}

void board_place(Board *board, Cell cell, Stone colour) {
    Step *step = &board->steps[board->ply++];
    step->cell = cell;
    step->key = board->key;
    board->key ^= board_stone_key(cell, colour);
    board->stones[cell] = (uint8_t)colour;
    board->empty_count--;
    flip_stone(board, cell);
    ThreatChange *log = &board->threat_log[step->threat_start];
    *log++ = (ThreatChange){cell, board->threats[cell]};
    const ThreatChange *end = update_axes(board, step, colour, log);
    set_threats(board, cell, THREAT_NONE);
    for (; log < end; log++) {
        log->before = board->threats[log->cell];
        set_threats(board, log->cell, find_threats(board, log->cell));
    }
    step[1].threat_start = (int)(log - board->threat_log);
}

void board_undo(Board *board) {
    const Step *step = &board->steps[--board->ply];
    for (int i = step->axis_start, end = step[1].axis_start; i < end; i++)
        board->axes[board->axis_log[i].axis] = board->axis_log[i].before;
    for (int i = step->threat_start, end = step[1].threat_start; i < end; i++)
        set_threats(board, board->threat_log[i].cell, board->threat_log[i].before);
    flip_stone(board, step->cell);
    board->key = step->key;
    board->stones[step->cell] = EMPTY;
    board->empty_count++;
}

bool board_is_consistent(const Board *board) {
    Board *fresh = malloc(sizeof *fresh);
    if (!fresh)
        return true;
    Position position;
    position_init(&position, board->patterns->rule, board->width, board->height);
    position.to_move = board->to_move;
    for (int y = 0; y < board->height; y++)
        memcpy(position.stones[y], &board->stones[cell_at(point_at(0, y))], (size_t)board->width);
    board_init(fresh, board->patterns, &position);
    bool same = fresh->key == board->key && fresh->empty_count == board->empty_count &&
                memcmp(fresh->threats, board->threats, sizeof fresh->threats) == 0 &&
                memcmp(fresh->threat_cells, board->threat_cells, sizeof fresh->threat_cells) == 0 &&
                memcmp(fresh->played_rows, board->played_rows, sizeof fresh->played_rows) == 0 &&
                memcmp(fresh->empty_lines, board->empty_lines, sizeof fresh->empty_lines) == 0;
    for (Cell cell = 0; same && cell < CELL_COUNT; cell++)
        same =
            board->stones[cell] != EMPTY || memcmp(board_axes(fresh, cell), board_axes(board, cell),
                                                   DIRECTION_COUNT * sizeof(Axis)) == 0;
    free(fresh);
    return same;
}

enum { NIBBLE = 4, NIBBLE_VALUES = 1 << NIBBLE };

// A nibble at a time, since a loop over the bits would end where no processor can foresee. It may
// write up to NIBBLE cells past the end, which it returns.
static inline Cell *list_row(Cell *list, Cell first, int width, uint32_t bits) {
    static const Cell PLACES[NIBBLE_VALUES][NIBBLE] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t COUNTS[NIBBLE_VALUES] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (int x = 0; x < width; x += NIBBLE, bits >>= NIBBLE) {
        for (int i = 0; i < NIBBLE; i++)
            list[i] = (Cell)(first + x + PLACES[bits % NIBBLE_VALUES][i]);
        list += COUNTS[bits % NIBBLE_VALUES];
    }
    return list;
}

int board_list_near(const Board *board, bool far, Cell *list) {
    enum { SPREAD = 3 };
    uint32_t rows[ROW_STRIDE + 2 * SPREAD] = {0};
    memcpy(rows + SPREAD, board->played_rows, sizeof board->played_rows);
    Cell cells[MAX_POINTS + NIBBLE];
    Cell *end = cells;
    for (int y = 1; y <= board->height; y++) {
        const uint32_t *row = &rows[y + SPREAD];
        uint32_t square = row[-2] | row[-1] | row[0] | row[1] | row[2];
        uint32_t star = row[-3] | row[0] | row[3];
        uint32_t near = square | square << 1 | square << 2 | square >> 1 | square >> 2 | star |
                        star << 3 | star >> 3;
        uint32_t empty = (uint32_t)(board->empty_lines[0][y] >> MAX_REACH);
        end = list_row(end, (Cell)(y * ROW_STRIDE + 1), board->width,
                       (empty & (far ? ~near : near)) >> 1);
    }
    memcpy(list, cells, (size_t)(end - cells) * sizeof *list);
    return (int)(end - cells);
}

int board_spoke_to(const Board *board, Cell centre, Cell other) {
    int dx = other % ROW_STRIDE - centre % ROW_STRIDE;
    int dy = other / ROW_STRIDE - centre / ROW_STRIDE;
    int distance = dx ? dx : dy;
    if (abs(distance) > MAX_REACH || (dx && dy && abs(dx) != abs(dy)))
        return NO_SPOKE;
    int direction = !dy ? 0 : !dx ? 1 : dx == dy ? 2 : 3;
    int spoke = direction * SPOKE_STRIDE + MAX_REACH + distance;
    return board->in_sight[centre] >> spoke & 1U ? spoke : NO_SPOKE;
}
