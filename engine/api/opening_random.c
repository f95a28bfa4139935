#include "engine/api/opening_random.h"

#include <math.h>

// In a row. A single free point among 121 is then missed once in four thousand times.
enum { MAX_MISSES = 1000 };

bool opening_scatter(Game *game, Point centre, int reach, int moves, Random *random) {
    for (int misses = 0; game->move_count < moves && misses < MAX_MISSES;) {
        int x = centre.x - reach + random_below(random, 2 * reach + 1);
        int y = centre.y - reach + random_below(random, 2 * reach + 1);
        bool is_played = position_contains(&game->position, point_at(x, y)) &&
                         game_play(game, point_at(x, y), NULL);
        if (is_played && game->status != STATUS_PLAYING)
            is_played = !game_undo(game);
        misses = is_played ? 0 : misses + 1;
    }
    return game->move_count >= moves;
}

bool opening_is_even(Brain *brain, const Position *position, const OpeningTrial *trials,
                     int count) {
    BrainResult result;
    for (int i = 0; i < count; i++) {
        brain_search(brain, position, &(BrainLimits){.nodes = trials[i].nodes, .analyse = true},
                     &result);
        if (fabs(result.lines[0].win_rate - 0.5) > trials[i].margin)
            return false;
    }
    return true;
}
