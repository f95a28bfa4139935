#include "eval/weights/weights.h"

int side_seen_by(int side, Stone colour) {
    if (colour == BLACK)
        return side;
    Side swapped = side_from_number(side);
    for (int i = 0; i < swapped.length; i++)
        if (swapped.stones[i] != EMPTY)
            swapped.stones[i] = stone_opponent(swapped.stones[i]);
    return side_number(&swapped);
}

bool side_is_blank(int side) {
    while (side % 3 == 1)
        side /= 3;
    return side == 0;
}
