// The board as the protocol tells it: stones have owners, and colours follow from their counts.
#ifndef ENGINE_PROTOCOL_STONES_H
#define ENGINE_PROTOCOL_STONES_H

#include "engine/game/position.h"

// The numbers are those of BOARD's third field.
typedef enum { OWNER_NOBODY, OWNER_ENGINE, OWNER_OPPONENT, OWNER_DEAD } Owner;

typedef struct {
    int width, height; // 0 before START
    int count;
    Point order[MAX_POINTS];
    uint8_t owners[MAX_SIDE][MAX_SIDE]; // an Owner, by [y][x]
} Stones;

void stones_init(Stones *stones, int width, int height);

// These three need a point of the board: a free one to add, and a taken one to remove.
Owner stones_owner(const Stones *stones, Point point);
void stones_add(Stones *stones, Point point, Owner owner);
void stones_remove(Stones *stones, Point point);

int stones_free_points(const Stones *stones);

// Whether the owners took turns, and the newest stone is not `mover`'s.
bool stones_await(const Stones *stones, Owner mover);

// Puts the stones in an order of play that leaves `mover` to move. False if there is none.
bool stones_sort(Stones *stones, Owner mover);

// Gives each player the other's stones.
void stones_change_sides(Stones *stones);

// The position with `mover`, the engine or its opponent, to move.
void stones_position(const Stones *stones, Rule rule, Owner mover, Position *position);

#endif
