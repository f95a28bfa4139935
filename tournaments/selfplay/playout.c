#include "tournaments/selfplay/playout.h"

#include <stdlib.h>

enum { MAX_OPENING_STONES = 9, OPENING_NODES = 400, EVEN_SCORE = 110, EVEN_SCORE_PER_TRY = 12 };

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

// Draws a legal point near `centre` that wins nothing. May fail on a crowded board.
static bool pick_near(const Position *position, Point centre, int reach, Random *random,
                      Point *point) {
    for (int tries = 0; tries < 20; tries++) {
        int dx = random_between(random, -reach, reach);
        int dy = random_between(random, -reach, reach);
        *point = point_at(centre.x + dx, centre.y + dy);
        if (position_at(position, *point) == EMPTY &&
            !rules_wins(position, *point, position->to_move, NULL) &&
            (position->to_move == WHITE || rules_foul(position, *point) == FOUL_NONE))
            return true;
    }
    return false;
}

// Half of the openings lie round the middle, and the rest anywhere, as in Gomocup.
static void scatter(Random *random, PlayedGame *game, Position *position) {
    position_init(position, game->rule, game->width, game->height);
    Point centre = point_at(game->width / 2, game->height / 2);
    if (random_below(random, 2)) {
        centre.x = (int16_t)random_below(random, game->width);
        centre.y = (int16_t)random_below(random, game->height);
    }
    int reach = random_between(random, 2, 5);
    int stones = random_between(random, 1, MAX_OPENING_STONES);
    Point point;
    game->turn_count = 0;
    while (game->turn_count < stones && pick_near(position, centre, reach, random, &point)) {
        game->turns[game->turn_count++] = (PlayedMove){.played = point, .best = point};
        position_play(position, point);
    }
}

void playout_open(Brain *judge, League league, Random *random, PlayedGame *game) {
    choose_league(league, random, game);
    game->status = STATUS_PLAYING;
    brain_clear(judge);
    for (int tolerance = EVEN_SCORE;; tolerance += EVEN_SCORE_PER_TRY) {
        Position position;
        BrainResult result;
        scatter(random, game, &position);
        brain_search(judge, &position, &(BrainLimits){.nodes = OPENING_NODES}, &result);
        if (abs(result.lines[0].score) <= tolerance)
            return;
    }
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
        Point stray;
        if (random && turn.searched && !proven && random_below(random, STRAY_ODDS) == 0 &&
            pick_near(position, turn.best, STRAY_REACH, random, &stray))
            turn.played = stray;
        game->turns[game->turn_count++] = turn;
        game_play(&referee, turn.played, NULL);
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
