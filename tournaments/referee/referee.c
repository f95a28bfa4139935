#include "tournaments/referee/referee.h"

enum { SWAP2_FIRST_STONES = 3, SWAP2_ALL_STONES = 5 };

typedef struct {
    Player *players[2]; // by colour
    const GameTerms *terms;
    GameResult *result;
    Game *game;
    Player *offender; // NULL while nobody has failed
    bool is_adjudicated;
} Referee;

static bool blame(Referee *referee, Player *player) {
    referee->offender = player;
    return false;
}

static bool refuse_answer(Referee *referee, Player *player, const EngineAnswer *answer,
                          const char *cause) {
    player->fault = REASON_ILLEGAL;
    error_set(&player->detail, "answered %s, but %s", answer->line, cause);
    return blame(referee, player);
}

static bool place_stones(Referee *referee, Player *player, const EngineAnswer *answer) {
    for (int i = 0; i < answer->count; i++) {
        Error error;
        if (!game_play(referee->game, answer->points[i], &error))
            return refuse_answer(referee, player, answer, error.text);
        referee->result->record.times_ms[referee->game->move_count - 1] = i ? 0 : answer->time_ms;
    }
    return true;
}

static void exchange_colours(Referee *referee) {
    Player *black = referee->players[BLACK];
    referee->players[BLACK] = referee->players[WHITE];
    referee->players[WHITE] = black;
}

// Whoever is asked to choose sits at white, and takes black by SWAP.
static bool choose_colours(Referee *referee) {
    Player *chooser = referee->players[WHITE];
    bool may_defer = referee->game->move_count < SWAP2_ALL_STONES;
    EngineAnswer answer;
    if (!player_swap2(chooser, referee->game, &answer))
        return blame(referee, chooser);
    if (answer.count > 1 + may_defer)
        return refuse_answer(referee, chooser, &answer, "that is too many stones for Swap2");
    if (!place_stones(referee, chooser, &answer))
        return false;
    if (answer.count != 1)
        exchange_colours(referee);
    return answer.count < 2 || choose_colours(referee);
}

static bool play_swap2(Referee *referee) {
    Player *opener = referee->players[BLACK];
    EngineAnswer answer;
    if (!player_swap2(opener, referee->game, &answer))
        return blame(referee, opener);
    if (answer.count != SWAP2_FIRST_STONES)
        return refuse_answer(referee, opener, &answer, "Swap2 opens with three stones");
    bool is_agreed = place_stones(referee, opener, &answer) && choose_colours(referee);
    referee->result->record.opening_count = referee->game->move_count;
    return is_agreed;
}

static bool play_move(Referee *referee) {
    Player *player = referee->players[referee->game->position.to_move];
    EngineAnswer answer;
    if (!player_move(player, referee->game, referee->terms->sends_board, &answer))
        return blame(referee, player);
    if (answer.count != 1)
        return refuse_answer(referee, player, &answer, "a move is one stone");
    if (!place_stones(referee, player, &answer))
        return false;
    referee->result->reports[referee->game->move_count - 1] = answer.report;
    referee->is_adjudicated = referee->game->status == STATUS_PLAYING &&
                              adjudicate(&referee->terms->adjudication, referee->result);
    return !referee->is_adjudicated;
}

static void play_moves(Referee *referee) {
    const Game *game = referee->game;
    int64_t draw_after = referee->terms->draw_after;
    if (referee->terms->is_swap2 && !play_swap2(referee))
        return;
    while (game->status == STATUS_PLAYING && (draw_after == 0 || game->move_count < draw_after))
        if (!play_move(referee))
            return;
}

// An engine left from an earlier game gets a second chance with a fresh process: it may have ended
// since, or take only one START. False when no process can be had.
static bool seat(Referee *referee, Player *player, Error *error) {
    const Position *board = &referee->game->start;
    if (player->link.process && player_begin(player, board))
        return true;
    link_kill(&player->link);
    if (!link_start(&player->link, error))
        return false;
    if (!player_begin(player, board))
        blame(referee, player);
    return true;
}

// The measure is a peak, so one look at the end catches all that the looks in play have missed.
static void check_memory(Referee *referee) {
    for (int colour = BLACK; colour <= WHITE; colour++) {
        Player *player = referee->players[colour];
        if (player == referee->offender || player_check_memory(player))
            continue;
        link_kill(&player->link);
        if (!referee->offender)
            blame(referee, player);
    }
}

static void judge_board(GameResult *result) {
    Record *record = &result->record;
    const Game *game = &record->game;
    record->result = game->status == STATUS_PLAYING ? STATUS_DRAW : game->status;
    result->reason = record->result == STATUS_DRAW ? REASON_DRAW : REASON_FIVE;
    if (game->status == STATUS_PLAYING)
        snprintf(record->ending, sizeof record->ending, "adjudicated after %d stones",
                 game->move_count);
    if (game->foul != FOUL_NONE) {
        result->reason = REASON_FOUL;
        utf8_copy(record->ending, sizeof record->ending, foul_name(game->foul));
    }
}

static void write_result(const Referee *referee) {
    GameResult *result = referee->result;
    Record *record = &result->record;
    for (int colour = BLACK; colour <= WHITE; colour++) {
        const Player *player = referee->players[colour];
        utf8_copy(record->players[colour], RECORD_TEXT_SIZE, player->link.spec->name);
        result->overshoot_ms[colour] = player->overshoot_us / 1000;
    }
    if (!referee->offender) {
        if (!referee->is_adjudicated)
            judge_board(result);
        return;
    }
    record->result =
        referee->offender == referee->players[BLACK] ? STATUS_WHITE_WON : STATUS_BLACK_WON;
    result->reason = referee->offender->fault;
    // The detail quotes the engine. Bytes that are not UTF-8 grow when replaced, so it is cut
    // after.
    Text detail = {0};
    text_add_printable(&detail, referee->offender->detail.text);
    utf8_copy(record->ending, sizeof record->ending, text_string(&detail));
    text_free(&detail);
}

GameEnd referee_play(Player *players[2], const GameTerms *terms, GameResult *result, Error *error) {
    Referee referee = {.terms = terms, .result = result, .game = &result->record.game};
    Stone first = referee.game->position.to_move;
    referee.players[first] = players[0];
    referee.players[stone_opponent(first)] = players[1];
    result->record.opening_count = referee.game->move_count;
    result_clear_play(result);
    players[0]->overshoot_us = players[1]->overshoot_us = 0;
    for (int i = 0; i < 2 && !referee.offender; i++)
        if (!seat(&referee, players[i], error))
            return GAME_UNSTARTED;
    if (!referee.offender)
        play_moves(&referee);
    check_memory(&referee);
    if (referee.offender) {
        Link *link = &referee.offender->link;
        link_kill(link);
        // A batch system ends a job by signalling all of its processes, the engines too.
        if (link->stop && atomic_load(link->stop))
            return GAME_STOPPED;
    }
    write_result(&referee);
    return GAME_FINISHED;
}
