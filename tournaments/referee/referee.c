#include "tournaments/referee/referee.h"

enum { SWAP2_FIRST_STONES = 3, SWAP2_ALL_STONES = 5 };

typedef struct {
    Player *players[2]; // by colour
    const GameTerms *terms;
    Result *result;
    Game *game;
    Player *offender; // NULL while nobody has failed
} Table;

static bool blame(Table *table, Player *player) {
    table->offender = player;
    return false;
}

static bool refuse_answer(Table *table, Player *player, const Answer *answer, const char *cause) {
    player->fault = REASON_ILLEGAL;
    error_set(&player->detail, "answered %s, but %s", answer->line, cause);
    return blame(table, player);
}

static bool place_stones(Table *table, Player *player, const Answer *answer) {
    for (int i = 0; i < answer->count; i++) {
        Error error;
        if (!game_play(table->game, answer->points[i], &error))
            return refuse_answer(table, player, answer, error.text);
        table->result->record.times_ms[table->game->move_count - 1] = i ? 0 : answer->time_ms;
    }
    return true;
}

static void exchange_colours(Table *table) {
    Player *black = table->players[BLACK];
    table->players[BLACK] = table->players[WHITE];
    table->players[WHITE] = black;
}

// Whoever is asked to choose sits at white, and takes black by SWAP.
static bool choose_colours(Table *table) {
    Player *chooser = table->players[WHITE];
    bool may_defer = table->game->move_count < SWAP2_ALL_STONES;
    Answer answer;
    if (!player_swap2(chooser, table->game, &answer))
        return blame(table, chooser);
    if (answer.count > 1 + may_defer)
        return refuse_answer(table, chooser, &answer, "that is too many stones for Swap2");
    if (!place_stones(table, chooser, &answer))
        return false;
    if (answer.count != 1)
        exchange_colours(table);
    return answer.count < 2 || choose_colours(table);
}

static bool play_swap2(Table *table) {
    Player *opener = table->players[BLACK];
    Answer answer;
    if (!player_swap2(opener, table->game, &answer))
        return blame(table, opener);
    if (answer.count != SWAP2_FIRST_STONES)
        return refuse_answer(table, opener, &answer, "Swap2 opens with three stones");
    bool is_agreed = place_stones(table, opener, &answer) && choose_colours(table);
    table->result->record.opening_count = table->game->move_count;
    return is_agreed;
}

static bool play_move(Table *table) {
    Player *player = table->players[table->game->position.to_move];
    Answer answer;
    if (!player_move(player, table->game, table->terms->sends_board, &answer))
        return blame(table, player);
    if (answer.count != 1)
        return refuse_answer(table, player, &answer, "a move is one stone");
    return place_stones(table, player, &answer);
}

static void play_moves(Table *table) {
    const Game *game = table->game;
    int64_t draw_after = table->terms->draw_after;
    if (table->terms->is_swap2 && !play_swap2(table))
        return;
    while (game->status == STATUS_PLAYING && (draw_after == 0 || game->move_count < draw_after))
        if (!play_move(table))
            return;
}

// An engine left from an earlier game gets a second chance with a fresh process: it may have ended
// since, or take only one START. False when no process can be had.
static bool seat(Table *table, Player *player, Error *error) {
    const Position *board = &table->game->start;
    if (player->link.process && player_begin(player, board))
        return true;
    link_kill(&player->link);
    if (!link_start(&player->link, error))
        return false;
    if (!player_begin(player, board))
        blame(table, player);
    return true;
}

// The measure is a peak, so one look at the end catches all that the looks in play have missed.
static void check_memory(Table *table) {
    for (int colour = BLACK; colour <= WHITE; colour++) {
        Player *player = table->players[colour];
        if (player == table->offender || player_check_memory(player))
            continue;
        link_kill(&player->link);
        if (!table->offender)
            blame(table, player);
    }
}

static void judge_board(Result *result) {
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

static void write_result(const Table *table) {
    Result *result = table->result;
    Record *record = &result->record;
    for (int colour = BLACK; colour <= WHITE; colour++) {
        const Player *player = table->players[colour];
        utf8_copy(record->players[colour], RECORD_TEXT_SIZE, player->link.spec->name);
        result->overshoot_ms[colour] = player->overshoot_us / 1000;
    }
    if (!table->offender) {
        judge_board(result);
        return;
    }
    record->result = table->offender == table->players[BLACK] ? STATUS_WHITE_WON : STATUS_BLACK_WON;
    result->reason = table->offender->fault;
    // The detail quotes the engine. Bytes that are not UTF-8 grow when replaced, so it is cut
    // after.
    Text detail = {0};
    text_add_printable(&detail, table->offender->detail.text);
    utf8_copy(record->ending, sizeof record->ending, text_string(&detail));
    text_free(&detail);
}

GameEnd referee_play(Player *players[2], const GameTerms *terms, Result *result, Error *error) {
    Table table = {.terms = terms, .result = result, .game = &result->record.game};
    Stone first = table.game->position.to_move;
    table.players[first] = players[0];
    table.players[stone_opponent(first)] = players[1];
    result->record.opening_count = table.game->move_count;
    players[0]->overshoot_us = players[1]->overshoot_us = 0;
    for (int i = 0; i < 2 && !table.offender; i++)
        if (!seat(&table, players[i], error))
            return GAME_UNSTARTED;
    if (!table.offender)
        play_moves(&table);
    check_memory(&table);
    if (table.offender) {
        Link *link = &table.offender->link;
        link_kill(link);
        // A batch system ends a job by signalling all of its processes, the engines too.
        if (link->stop && atomic_load(link->stop))
            return GAME_STOPPED;
    }
    write_result(&table);
    return GAME_FINISHED;
}
