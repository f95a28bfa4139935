#include "engine/protocol/stones.h"

#include <string.h>

void stones_init(Stones *stones, int width, int height) {
    *stones = (Stones){.width = width, .height = height};
}

Owner stones_owner(const Stones *stones, Point point) {
    return (Owner)stones->owners[point.y][point.x];
}

void stones_add(Stones *stones, Point point, Owner owner) {
    stones->owners[point.y][point.x] = (uint8_t)owner;
    stones->order[stones->count++] = point;
}

void stones_remove(Stones *stones, Point point) {
    int index = stones->count - 1;
    while (!point_equal(stones->order[index], point))
        index--;
    stones->count--;
    memmove(stones->order + index, stones->order + index + 1,
            (size_t)(stones->count - index) * sizeof *stones->order);
    stones->owners[point.y][point.x] = OWNER_NOBODY;
}

int stones_free_points(const Stones *stones) {
    return stones->width * stones->height - stones->count;
}

static Owner other_player(Owner player) {
    return player == OWNER_ENGINE ? OWNER_OPPONENT : OWNER_ENGINE;
}

static Owner owner_due(const Stones *stones, int index, Owner mover) {
    return (stones->count - index) % 2 ? other_player(mover) : mover;
}

bool stones_await(const Stones *stones, Owner mover) {
    for (int i = 0; i < stones->count; i++) {
        Owner owner = stones_owner(stones, stones->order[i]);
        if (owner != OWNER_DEAD && owner != owner_due(stones, i, mover))
            return false;
    }
    return true;
}

bool stones_sort(Stones *stones, Owner mover) {
    for (int i = 0; i < stones->count; i++) {
        int found = i;
        while (stones_owner(stones, stones->order[found]) != owner_due(stones, i, mover))
            if (++found == stones->count)
                return false;
        Point point = stones->order[found];
        stones->order[found] = stones->order[i];
        stones->order[i] = point;
    }
    return true;
}

void stones_change_sides(Stones *stones) {
    for (int i = 0; i < stones->count; i++) {
        uint8_t *owner = &stones->owners[stones->order[i].y][stones->order[i].x];
        if (*owner != OWNER_DEAD)
            *owner = (uint8_t)other_player((Owner)*owner);
    }
}

static Owner black_player(const Stones *stones, Owner mover) {
    int counts[OWNER_DEAD + 1] = {0};
    for (int i = 0; i < stones->count; i++)
        counts[stones_owner(stones, stones->order[i])]++;
    // Dead stones were moves too, but nobody says whose.
    int behind = counts[other_player(mover)] - counts[mover];
    if (behind == 0 || behind == 1 || counts[OWNER_DEAD] > 0)
        return stones->count % 2 == 0 ? mover : other_player(mover);
    // No game leads to this position, so only the order can tell.
    return stones_owner(stones, stones->order[0]);
}

void stones_position(const Stones *stones, Rule rule, Owner mover, Position *position) {
    position_init(position, rule, stones->width, stones->height);
    Owner black = black_player(stones, mover);
    position->to_move = mover == black ? BLACK : WHITE;
    for (int i = 0; i < stones->count; i++) {
        Owner owner = stones_owner(stones, stones->order[i]);
        Stone colour = owner == black ? BLACK : WHITE;
        position_set(position, stones->order[i], owner == OWNER_DEAD ? DEAD : colour);
    }
}
