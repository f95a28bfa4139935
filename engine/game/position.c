#include "engine/game/position.h"

#include <string.h>

void position_init(Position *position, Rule rule, int width, int height) {
    *position = (Position){.rule = rule, .width = width, .height = height, .to_move = BLACK};
    memset(position->stones, EMPTY, sizeof position->stones);
}

bool position_before(const Position *position, Point point, Position *parent) {
    Stone mover = stone_opponent(position->to_move);
    if (position_at(position, point) != mover)
        return false;
    *parent = *position;
    position_set(parent, point, EMPTY);
    parent->to_move = mover;
    return true;
}

void position_play(Position *position, Point point) {
    position_set(position, point, position->to_move);
    position->to_move = stone_opponent(position->to_move);
}

int position_count(const Position *position, Stone stone) {
    int count = 0;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            count += position->stones[y][x] == stone;
    return count;
}

Point point_transform(Point point, int symmetry, int width, int height) {
    int column = symmetry & 1 ? width - 1 - point.x : point.x;
    int row = symmetry & 2 ? height - 1 - point.y : point.y;
    return symmetry & 4 ? point_at(row, column) : point_at(column, row);
}
