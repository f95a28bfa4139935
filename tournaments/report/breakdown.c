#include "tournaments/report/breakdown.h"

#include <stdlib.h>

void breakdown_free(Breakdown *breakdown) {
    free(breakdown->openings);
    keymap_free(&breakdown->places);
    text_free(&breakdown->names);
}

static uint64_t key_of(const GameResult *result) {
    return result_moves_key(result, result->record.opening_count);
}

int64_t breakdown_find(const Breakdown *breakdown, const GameResult *result) {
    return (int64_t)keymap_get(&breakdown->places, key_of(result)) - 1;
}

static bool add_opening(Breakdown *breakdown, const GameResult *result) {
    size_t count = breakdown->places.count;
    if ((count & (count - 1)) == 0) { // full at each power of two
        OpeningResults *openings =
            realloc(breakdown->openings, (count ? 2 * count : 1) * sizeof *openings);
        if (!openings)
            return false;
        breakdown->openings = openings;
    }
    const Game *game = &result->record.game;
    char moves[MOVES_TEXT_SIZE];
    breakdown->openings[count] = (OpeningResults){.name = breakdown->names.length};
    text_add(&breakdown->names,
             notation_write_moves(moves, game->moves, result->record.opening_count,
                                  game->start.height, ORIGIN_TOP));
    text_add_bytes(&breakdown->names, "", 1);
    return !breakdown->names.failed &&
           keymap_set(&breakdown->places, key_of(result), (uint32_t)count + 1);
}

bool breakdown_add(Breakdown *breakdown, const GameResult *result, bool is_repeat) {
    int64_t index = breakdown_find(breakdown, result);
    if (index < 0) {
        index = (int64_t)breakdown->places.count;
        if (!add_opening(breakdown, result))
            return false;
    }
    int points = result_half_points(result, BLACK);
    breakdown->openings[index].all.counts[points]++;
    breakdown->openings[index].distinct.counts[points] += !is_repeat;
    return true;
}
