#include "engine/protocol/session.h"

#include "engine/base/scan.h"
#include "engine/os/clock.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ProtocolSession *session_create(Brain *brain, const SessionHost *host) {
    ProtocolSession *session = calloc(1, sizeof *session);
    if (session) {
        session->brain = brain;
        session->host = *host;
        settings_init(&session->settings);
        session->random.state = (uint64_t)os_now_us();
    }
    return session;
}

void session_destroy(ProtocolSession *session) {
    if (!session)
        return;
    db_close(session->book.db);
    bans_free(&session->bans);
    text_free(&session->block.arguments);
    free(session);
}

Rule session_rule(const ProtocolSession *session) {
    bool is_yixin_renju = session->is_yixin && session->settings.rule == YIXIN_RULE_RENJU;
    return is_yixin_renju ? RULE_RENJU : settings_rule(&session->settings);
}

void session_position(const ProtocolSession *session, Owner mover, Position *position) {
    stones_position(&session->stones, session_rule(session), mover, position);
}

void session_game(const ProtocolSession *session, Owner mover, Game *game) {
    const Stones *stones = &session->stones;
    Position position;
    session_position(session, mover, &position);
    game_init(game, position.rule, position.width, position.height);
    for (int i = 0; i < stones->count; i++)
        game_play(game, stones->order[i], NULL);
    if (game->position.to_move != position.to_move ||
        memcmp(game->position.stones, position.stones, sizeof position.stones) != 0)
        game_init_from(game, &position);
}

void session_set_moves(ProtocolSession *session, const Game *game, Stone colour) {
    stones_init(&session->stones, game->start.width, game->start.height);
    for (int i = 0; i < game->move_count; i++)
        stones_add(&session->stones, game->moves[i],
                   (Stone)(i % 2) == colour ? OWNER_ENGINE : OWNER_OPPONENT);
    session->mover = game->position.to_move == colour ? OWNER_ENGINE : OWNER_OPPONENT;
    session->may_change_sides = session->mover == OWNER_ENGINE; // the opponent may yet choose
}

static bool set_database(SessionBook *book, const char *path, Error *error) {
    if (strlen(path) >= sizeof book->path)
        return FAIL(error, "the database's path is longer than %d bytes", OS_PATH_SIZE - 1);
    book->is_current &= strcmp(path, book->path) == 0;
    memmove(book->path, path, strlen(path) + 1);
    return true;
}

bool session_set(ProtocolSession *session, const char *key, const char *value, Error *error) {
    InfoSettings *settings = &session->settings;
    const InfoSettings before = *settings;
    if (scan_equal(key, "weights"))
        return brain_load_weights(session->brain, *value ? value : NULL, error);
    if (scan_equal(key, "database"))
        return set_database(&session->book, value, error);
    if (brain_has_parameter(key))
        return brain_set_parameter(key, value, error);
    if (!settings_set(settings, key, value, error))
        return false;
    if (scan_equal(key, "time_left"))
        clock_tell(&session->clock, settings->time_left);
    if (scan_equal(key, "seed")) {
        session->random.state = (uint64_t)(settings->seed ? settings->seed : os_now_us());
        session->game_seed = random_next(&session->random);
    }
    session->book.is_current &= settings->usedatabase == before.usedatabase &&
                                settings->database_readonly == before.database_readonly;
    return true;
}

void session_complain(ProtocolSession *session, const char *format, ...) {
    if (session->complaint_count == MAX_COMPLAINTS)
        return;
    Error *complaint = &session->complaints[session->complaint_count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint->text, sizeof complaint->text, format, arguments);
    va_end(arguments);
}
