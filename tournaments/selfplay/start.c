#include "tournaments/selfplay/start.h"

#include "engine/api/opening_random.h"
#include "engine/base/numbers.h"
#include "tournaments/selfplay/playout.h"

#include <math.h>

enum { MOST_STONES = 9, JUDGE_NODES = 400 };
static const double EVEN_MARGIN = 0.135;
static const double MARGIN_PER_TRY = 0.013;

// Shares in percent. A side of 0 stands for a random board.
static const struct {
    Rule rule;
    int side, share;
} MIX[] = {
    {RULE_FREESTYLE, 15, 27}, {RULE_FREESTYLE, 20, 16}, {RULE_FREESTYLE, 0, 2},
    {RULE_STANDARD, 15, 16},  {RULE_STANDARD, 0, 1},    {RULE_RENJU, 15, 23},
    {RULE_RENJU, 0, 1},       {RULE_CARO, 15, 5},       {RULE_CARO6, 15, 7},
    {RULE_CARO6, 20, 1},      {RULE_CARO, 0, 1},
};

static int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

static League choose_league(League league, Random *random) {
    int row = 0;
    for (int draw = random_below(random, 100); draw >= MIX[row].share; row++)
        draw -= MIX[row].share;
    int side = MIX[row].side;
    if (league.rule == ANY_RULE)
        league.rule = (int)MIX[row].rule;
    if (!league.width) {
        league.width = side ? side : random_between(random, 7, MAX_SIDE);
        league.height = side ? side : random_between(random, 7, MAX_SIDE);
    }
    return league;
}

// As renju's opening rules have it: each of the first stones within a wider square of the centre.
static void open_in_squares(Game *game, Point centre, Random *random) {
    for (int i = 0, stones = random_between(random, 3, 6); i < stones; i++)
        opening_scatter(game, centre, i, i + 1, random);
}

// As in Swap2 offers and Gomocup: a cluster anywhere on the board, or at its middle.
static void open_in_cluster(Game *game, Point centre, Random *random) {
    if (random_below(random, 3)) {
        centre.x = (int16_t)random_below(random, game->start.width);
        centre.y = (int16_t)random_below(random, game->start.height);
    }
    int reach = random_between(random, 2, 5);
    opening_scatter(game, centre, reach, random_between(random, 1, MOST_STONES), random);
}

// Stones all over the board, as late in a long game.
static void open_crowded(Game *game, Point centre, Random *random) {
    int points = game->start.width * game->start.height;
    opening_scatter(game, centre, max_int(centre.x, centre.y),
                    random_between(random, points / 12, points / 3), random);
}

bool start_draw(Brain *judge, League league, bool even, Random *random, Game *game, Error *error) {
    league = choose_league(league, random);
    int shape = random_below(random, 100);
    int in_squares = league.rule == RULE_RENJU ? 45 : 12;
    Point centre = point_at(league.width / 2, league.height / 2);
    brain_clear(judge);
    for (int tries = 0;; tries++) {
        game_init(game, (Rule)league.rule, league.width, league.height);
        if (shape < in_squares)
            open_in_squares(game, centre, random);
        else if (shape < 96)
            open_in_cluster(game, centre, random);
        else
            open_crowded(game, centre, random);
        if (!even)
            return true;
        BrainResult result;
        if (!playout_search(judge, &game->position, (BrainLimits){.nodes = JUDGE_NODES}, &result,
                            error))
            return false;
        if (fabs(result.lines[0].win_rate - 0.5) <= EVEN_MARGIN + tries * MARGIN_PER_TRY)
            return true;
    }
}
