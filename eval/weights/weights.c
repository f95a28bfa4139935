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

int quadrant_row(int number) {
    int sides = number / DIAGONAL_NUMBERS;
    return shape_row(sides % SIDE_NUMBERS, sides / SIDE_NUMBERS) * DIAGONAL_NUMBERS +
           number % DIAGONAL_NUMBERS;
}

int quadrant_seen_by(int number, Stone colour) {
    if (colour == BLACK)
        return number;
    int swapped = 0;
    for (int weight = 1; number; weight *= 3, number /= 3)
        swapped += weight * (2 * number % 3);
    return swapped;
}
