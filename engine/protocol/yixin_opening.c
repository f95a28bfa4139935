// Yixin-Board's dialogues for Swap2 and Soosorv-8. Each step carries the whole opening so far.
#include "engine/base/scan.h"
#include "engine/game/opening_shape.h"
#include "engine/protocol/seat.h"
#include "engine/protocol/wire.h"
#include "engine/protocol/yixin.h"

#include <string.h>

static void send_point(ProtocolSession *session, const char *what, Point point, const char *tail) {
    point = wire_order(session, point);
    wire_send(session, "MESSAGE %s %d %d%s", what, point.x, point.y, tail);
}

static void send_stones(ProtocolSession *session, const char *dialogue, int first) {
    const Game *game = &session->opening.game;
    for (int i = first; i < game->move_count; i++) {
        char what[32];
        snprintf(what, sizeof what, "%s MOVE%d", dialogue, i + 1);
        send_point(session, what, game->moves[i], "");
    }
}

static bool replay(const ProtocolSession *session, OpeningRule rule, const Stones *stones,
                   int count, int fifths, Opening *opening, Error *error) {
    if (stones->count != count)
        return FAIL(error, "this step of the opening needs %d stones, not %d", count,
                    stones->count);
    return seat_replay(session, rule, stones->order, count, fifths, opening, error);
}

static bool lay_three(ProtocolSession *session, OpeningRule rule, const char *dialogue,
                      Error *error) {
    Opening opening;
    if (!seat_replay(session, rule, NULL, 0, 0, &opening, error))
        return false;
    seat_decide(session, &opening);
    send_stones(session, dialogue, 0);
    return true;
}

static bool obey_swap2_step1(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return lay_three(session, OPENING_SWAP2, "SWAP2", error);
}

// The board is that of the last yxboard, whose stones need not be in the order of play.
static bool answer_swap2(ProtocolSession *session, const char *question, int count, Error *error) {
    Stones stones = session->stones;
    if (stones.count == count && !stones_sort(&stones, session->mover))
        return FAIL(error, "black must have one stone more than white, who is to move");
    Opening opening;
    if (!replay(session, OPENING_SWAP2, &stones, count, 0, &opening, error))
        return false;
    Stone colour = seat_decide(session, &opening);
    if (session->opening.game.move_count > count)
        send_stones(session, "SWAP2", count);
    else
        wire_send(session, "MESSAGE SWAP2 %s %s", question, colour == BLACK ? "YES" : "NO");
    return true;
}

static bool obey_swap2_step2(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return answer_swap2(session, "SWAP1", 3, error);
}

static bool obey_swap2_step3(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return answer_swap2(session, "SWAP2", 5, error);
}

static bool replay_soosorv(ProtocolSession *session, int count, const char *number,
                           Opening *opening, Error *error) {
    int fifths = 0;
    if (number && !scan_int(number, 1, SOOSORV_FIFTHS, &fifths))
        return FAIL(error, "the number of fifth moves must be from 1 to %d, not \"%s\"",
                    SOOSORV_FIFTHS, wire_excerpt(number).text);
    return replay(session, OPENING_SOOSORV, &session->block.stones, count, fifths, opening, error);
}

static bool obey_soosorv_step1(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return lay_three(session, OPENING_SOOSORV, "SOOSORV", error);
}

static bool obey_soosorv_step2(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    Opening opening;
    if (!replay_soosorv(session, 3, NULL, &opening, error))
        return false;
    bool swaps = seat_decide(session, &opening) == BLACK;
    wire_send(session, "MESSAGE SOOSORV SWAP1 %s", swaps ? "YES" : "NO");
    return true;
}

// Whether the engine has just stayed white for the sake of a fourth stone, which it then plays.
static bool has_planned(const Opening *planned, const Opening *opening) {
    return planned->rule == OPENING_SOOSORV && planned->action_count == opening->action_count + 2 &&
           memcmp(&planned->game.start, &opening->game.start, sizeof opening->game.start) == 0 &&
           memcmp(planned->game.moves, opening->game.moves, 3 * sizeof(Point)) == 0;
}

static bool obey_soosorv_step3(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    Opening opening;
    if (!replay_soosorv(session, 3, NULL, &opening, error))
        return false;
    opening_act(&opening, (OpeningAction){.kind = ACTION_STAY}, NULL);
    if (!has_planned(&session->opening, &opening))
        seat_decide(session, &opening);
    char number[16];
    snprintf(number, sizeof number, " %d", session->opening.fifths);
    send_point(session, "SOOSORV MOVE4", session->opening.game.moves[3], number);
    session->opening.rule = OPENING_FREE; // the next game gets a plan of its own
    return true;
}

static bool obey_soosorv_step4(ProtocolSession *session, const char *arguments, Error *error) {
    Opening opening;
    if (!replay_soosorv(session, 4, arguments, &opening, error))
        return false;
    bool swaps = seat_decide(session, &opening) == WHITE;
    wire_send(session, "MESSAGE SOOSORV SWAP2 %s", swaps ? "YES" : "NO");
    return true;
}

static bool obey_soosorv_step5(ProtocolSession *session, const char *arguments, Error *error) {
    Opening opening;
    if (!replay_soosorv(session, 4, arguments, &opening, error))
        return false;
    opening_act(&opening, (OpeningAction){.kind = ACTION_STAY}, NULL);
    seat_decide(session, &opening);
    wire_send(session, "MESSAGE SOOSORV MOVE5 REFRESH");
    for (int i = 0; i < session->opening.offer_count; i++)
        send_point(session, "SOOSORV MOVE5", session->opening.offers[i], "");
    wire_send(session, "MESSAGE SOOSORV MOVE5 DONE");
    return true;
}

// The board lets people offer mirror images, and still needs an answer.
static void drop_twin_offers(ProtocolSession *session, Stones *path) {
    Position position;
    position_init(&position, RULE_RENJU, path->width, path->height);
    for (int i = 0; i < 4; i++)
        position_play(&position, path->order[i]);
    for (int i = path->count - 1; i > 4; i--) {
        int twin = 4;
        while (!opening_moves_alike(&position, path->order[i], path->order[twin]))
            twin++;
        if (twin == i)
            continue;
        wire_send(session, "MESSAGE offers %d and %d are mirror images, which the rule forbids",
                  twin - 3, i - 3);
        stones_remove(path, path->order[i]);
    }
}

static bool obey_soosorv_step6(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    Stones *path = &session->block.stones;
    if (path->count <= 4 || path->count > 4 + SOOSORV_FIFTHS)
        return FAIL(error, "this step of the opening needs 4 stones and 1 to %d offers",
                    SOOSORV_FIFTHS);
    drop_twin_offers(session, path);
    Opening opening;
    if (!replay(session, OPENING_SOOSORV, path, path->count, path->count - 4, &opening, error))
        return false;
    seat_decide(session, &opening);
    send_point(session, "SOOSORV MOVE5C", session->opening.game.moves[4], "");
    return true;
}

const ProtocolCommand YIXIN_OPENING_COMMANDS[] = {
    {"yxswap2step1", obey_swap2_step1, DATA_NONE, true},
    {"yxswap2step2", obey_swap2_step2, DATA_NONE, true},
    {"yxswap2step3", obey_swap2_step3, DATA_NONE, true},
    {"yxsoosorvstep1", obey_soosorv_step1, DATA_NONE, true},
    {"yxsoosorvstep2", obey_soosorv_step2, DATA_POINTS, true},
    {"yxsoosorvstep3", obey_soosorv_step3, DATA_POINTS, true},
    {"yxsoosorvstep4", obey_soosorv_step4, DATA_WORDS_PATH, true},
    {"yxsoosorvstep5", obey_soosorv_step5, DATA_WORDS_PATH, true},
    {"yxsoosorvstep6", obey_soosorv_step6, DATA_POINTS, true},
    {0},
};
