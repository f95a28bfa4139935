#include "engine/protocol/session.h"

#include "engine/base/scan.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

ProtocolSession *session_create(Brain *brain, const SessionHost *host) {
    ProtocolSession *session = calloc(1, sizeof *session);
    if (session) {
        session->brain = brain;
        session->host = *host;
        settings_init(&session->settings);
    }
    return session;
}

void session_destroy(ProtocolSession *session) {
    free(session);
}

Rule session_rule(const ProtocolSession *session) {
    bool is_yixin_renju = session->is_yixin && session->settings.rule == YIXIN_RULE_RENJU;
    return is_yixin_renju ? RULE_RENJU : settings_rule(&session->settings);
}

void session_position(const ProtocolSession *session, Owner mover, Position *position) {
    stones_position(&session->stones, session_rule(session), mover, position);
}

SettingResult session_set(ProtocolSession *session, const char *key, const char *value,
                          Error *error) {
    if (scan_equal(key, "weights")) {
        bool is_loaded = brain_load_weights(session->brain, *value ? value : NULL, error);
        return is_loaded ? SETTING_DONE : SETTING_INVALID;
    }
    SettingResult result = settings_set(&session->settings, key, value, error);
    if (result == SETTING_DONE && scan_equal(key, "time_left"))
        clock_tell(&session->clock);
    return result;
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
