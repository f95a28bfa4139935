#include "engine/protocol/gomocup.h"

#include "engine/base/scan.h"
#include "engine/formats/notation.h"
#include "engine/protocol/report.h"
#include "engine/protocol/seat.h"
#include "engine/protocol/think.h"
#include "engine/protocol/wire.h"
#include "engine/version.h"

#include <stdio.h>
#include <string.h>

static void new_game(ProtocolSession *session, int width, int height) {
    bool is_resized = width != session->stones.width || height != session->stones.height;
    // Yixin-Board sends START before each position, and expects analysis and blocks to last.
    if (is_resized || !session->is_yixin) {
        brain_clear(session->brain);
        bans_free(&session->bans);
        session->game_seed = random_next(&session->random);
    }
    stones_init(&session->stones, width, height);
    session->mover = OWNER_ENGINE;
    session->may_change_sides = false;
    clock_new_game(&session->clock, &session->settings);
    wire_send(session, "OK");
}

// Takes "15", and for a width and a height "20,15" or Yixin-Board's "20 15".
static bool obey_start(ProtocolSession *session, const char *arguments, Error *error) {
    const char *rest = arguments;
    int64_t width = 0;
    bool is_read = wire_read_numbers(&rest, &width, 1);
    int64_t height = width;
    if (is_read && *rest) {
        rest += *rest == ',';
        is_read = wire_read_numbers(&rest, &height, 1) && !*rest;
    }
    if (!is_read)
        return FAIL(error, "expected a board size such as 15 or 20,15, not \"%s\"",
                    wire_excerpt(arguments).text);
    if (!notation_check_size(width, height, error))
        return false;
    // The fork asks for more detail, and sends one number.
    session->is_original =
        session->is_yixin && session->settings.show_detail == 1 && strchr(arguments, ' ');
    new_game(session, (int)width, (int)height);
    return true;
}

static bool obey_rectstart(ProtocolSession *session, const char *arguments, Error *error) {
    int64_t side = 0;
    if (scan_int64(arguments, -INT64_MAX, INT64_MAX, &side))
        return FAIL(error, "RECTSTART needs a width and a height, such as 20,15");
    return obey_start(session, arguments, error);
}

static bool obey_restart(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    new_game(session, session->stones.width, session->stones.height);
    return true;
}

static bool obey_begin(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    if (!think_check_room(&session->stones, 1, error))
        return false;
    think_and_move(session, 0);
    return true;
}

static bool read_free_point(const ProtocolSession *session, const char *text, Point *point,
                            Error *error) {
    return wire_read_point(session, text, point, error) &&
           (stones_owner(&session->stones, *point) == OWNER_NOBODY ||
            FAIL(error, "%s is occupied", wire_point(session, *point).text));
}

// In continuous renju a foul dies where it stands, and Piskvork may not say so.
static bool is_dead_foul(const ProtocolSession *session, Point point) {
    if (!(session->settings.rule & RULE_BIT_CONTINUOUS) || session->is_yixin)
        return false;
    Position position;
    session_position(session, OWNER_OPPONENT, &position);
    return position.to_move == BLACK && rules_foul(&position, point) != FOUL_NONE;
}

static bool obey_turn(ProtocolSession *session, const char *arguments, Error *error) {
    Stones *stones = &session->stones;
    Point point;
    if (!read_free_point(session, arguments, &point, error) || !think_check_room(stones, 2, error))
        return false;
    // The stone belongs to the side to move. Yixin-Board sets a board on which that side is the
    // engine, and so do Piskvork's takebacks when a user lets the engine take the other colour.
    if (session->may_change_sides && stones_await(stones, OWNER_ENGINE))
        stones_change_sides(stones);
    stones_add(stones, point, is_dead_foul(session, point) ? OWNER_DEAD : OWNER_OPPONENT);
    think_and_move(session, 0);
    return true;
}

static bool obey_board(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    if (!think_check_room(&session->block.stones, 1, error))
        return false;
    session->stones = session->block.stones;
    think_and_move(session, 0);
    return true;
}

static bool obey_takeback(ProtocolSession *session, const char *arguments, Error *error) {
    Point point;
    if (!wire_read_point(session, arguments, &point, error))
        return false;
    Owner owner = stones_owner(&session->stones, point);
    if (owner == OWNER_NOBODY)
        return FAIL(error, "there is no stone on %s", wire_point(session, point).text);
    stones_remove(&session->stones, point);
    session->mover = session->mover == OWNER_ENGINE ? OWNER_OPPONENT : OWNER_ENGINE;
    session->may_change_sides = true;
    wire_send(session, "OK");
    return true;
}

static bool obey_play(ProtocolSession *session, const char *arguments, Error *error) {
    Point point;
    if (!read_free_point(session, arguments, &point, error))
        return false;
    think_answer(session, point);
    return true;
}

// An offer and two added stones go out on one line. Without new stones, the engine has chosen.
static void answer_swap2(ProtocolSession *session, int given, Stone colour) {
    const Game *game = &session->opening.game;
    char line[3 * sizeof(WirePoint)] = "";
    for (int i = given; i < game->move_count; i++)
        snprintf(line + strlen(line), sizeof(WirePoint), "%s%.8s", i > given ? " " : "",
                 wire_point(session, game->moves[i]).text);
    if (!*line && colour == WHITE) {
        think_answer(session, session->result.lines[0].pv[0]);
        return;
    }
    if (*line && session->settings.show_board)
        report_board(session);
    wire_send(session, "%s", *line ? line : "SWAP");
}

static bool obey_swap2board(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    const Stones *given = &session->block.stones;
    Opening opening;
    if (given->count != 0 && given->count != 3 && given->count != 5)
        return FAIL(error, "SWAP2BOARD takes 0, 3 or 5 stones, not %d", given->count);
    if (!seat_replay(session, OPENING_SWAP2, given->order, given->count, 0, &opening, error))
        return false;
    answer_swap2(session, given->count, seat_decide(session, &opening));
    return true;
}

static bool obey_about(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    wire_send(session, "name=\"Fivefold\", version=\"" FIVEFOLD_VERSION
                       "\", author=\"The Fivefold project\", country=\"none\"");
    return true;
}

static bool obey_dump(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    report_board(session);
    return true;
}

const ProtocolCommand GOMOCUP_COMMANDS[] = {
    {"START", obey_start, DATA_NONE, false},
    {"RECTSTART", obey_rectstart, DATA_NONE, false},
    {"RESTART", obey_restart, DATA_NONE, true},
    {"BEGIN", obey_begin, DATA_NONE, true},
    {"TURN", obey_turn, DATA_NONE, true},
    {"BOARD", obey_board, DATA_STONES, true},
    {"TAKEBACK", obey_takeback, DATA_NONE, true},
    {"PLAY", obey_play, DATA_NONE, true},
    {"SWAP2BOARD", obey_swap2board, DATA_POINTS, true},
    {"ABOUT", obey_about, DATA_NONE, false},
    {"DUMP", obey_dump, DATA_NONE, true},
    {0},
};
