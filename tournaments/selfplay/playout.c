#include "tournaments/selfplay/playout.h"

#include "engine/api/opening_random.h"

#include <stdlib.h>

enum { MAX_OPENING_STONES = 9, OPENING_NODES = 400 };
static const double EVEN_MARGIN = 0.135;
static const double MARGIN_PER_TRY = 0.013;

// A proof this short is left unplayed: the search finds such wins without the network.
enum { SHORT_PROOF_PLIES = 7 };

// Long games are mostly dead draws, so only one in LONG_GAME_ODDS goes past USUAL_LENGTH.
enum { USUAL_LENGTH = 90, LONG_GAME_ODDS = 6, LONGEST = 250 };

enum { STRAY_ODDS = 25, STRAY_REACH = 2 };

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

static void choose_league(League league, Random *random, PlayedGame *game) {
    int row = 0;
    for (int draw = random_below(random, 100); draw >= MIX[row].share; row++)
        draw -= MIX[row].share;
    int side = MIX[row].side;
    game->rule = league.rule == ANY_RULE ? MIX[row].rule : (Rule)league.rule;
    game->width = league.width ? league.width : side ? side : random_between(random, 7, MAX_SIDE);
    game->height = league.width ? league.height : side ? side : random_between(random, 7, MAX_SIDE);
}

// Half of the openings lie round the middle, and the rest anywhere, as in Gomocup.
static void scatter(Random *random, const PlayedGame *league, Game *game) {
    game_init(game, league->rule, league->width, league->height);
    Point centre = point_at(league->width / 2, league->height / 2);
    if (random_below(random, 2)) {
        centre.x = (int16_t)random_below(random, league->width);
        centre.y = (int16_t)random_below(random, league->height);
    }
    int reach = random_between(random, 2, 5);
    opening_scatter(game, centre, reach, random_between(random, 1, MAX_OPENING_STONES), random);
}

void playout_open(Brain *judge, League league, Random *random, PlayedGame *game) {
    choose_league(league, random, game);
    game->status = STATUS_PLAYING;
    brain_clear(judge);
    Game opening;
    OpeningTrial trial = {OPENING_NODES, EVEN_MARGIN - MARGIN_PER_TRY};
    do {
        scatter(random, game, &opening);
        trial.margin += MARGIN_PER_TRY;
    } while (!opening_is_even(judge, &opening.position, &trial, 1));
    game->turn_count = opening.move_count;
    for (int i = 0; i < opening.move_count; i++)
        game->turns[i] = (PlayedMove){.played = opening.moves[i], .best = opening.moves[i]};
}

void playout_finish(Brain *const players[2], uint64_t nodes, Random *random, PlayedGame *game) {
    Game referee;
    game_init(&referee, game->rule, game->width, game->height);
    for (int i = 0; i < game->turn_count; i++)
        game_play(&referee, game->turns[i].played, NULL);
    brain_clear(players[BLACK]);
    brain_clear(players[WHITE]);
    int length = random && random_below(random, LONG_GAME_ODDS) ? USUAL_LENGTH : LONGEST;
    while (referee.status == STATUS_PLAYING && game->turn_count < length) {
        const Position *position = &referee.position;
        BrainResult result;
        brain_search(players[position->to_move], position, &(BrainLimits){.nodes = nodes}, &result);
        const BrainLine *line = &result.lines[0];
        bool proven = line->proven != PROVEN_NOTHING;
        PlayedMove turn = {line->pv[0], proven || result.depth > 1, line->pv[0], line->score};
        bool strays = random && turn.searched && !proven && random_below(random, STRAY_ODDS) == 0;
        if (!strays ||
            !opening_scatter(&referee, turn.best, STRAY_REACH, referee.move_count + 1, random))
            game_play(&referee, turn.best, NULL);
        turn.played = referee.moves[game->turn_count];
        game->turns[game->turn_count++] = turn;
        if (proven && (!random || line->plies <= SHORT_PROOF_PLIES))
            break;
    }
    game->status = referee.status;
}

double playout_black_points(const PlayedGame *game) {
    if (game->status == STATUS_BLACK_WON || game->status == STATUS_WHITE_WON)
        return game->status == STATUS_BLACK_WON;
    int score = game->turns[game->turn_count - 1].score;
    if (abs(score) <= BRAIN_SCORE_PROVEN)
        return 0.5;
    return (score > 0) == (game->turn_count % 2 == 1);
}
