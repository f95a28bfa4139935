#include "engine/protocol/think.h"

#include "engine/game/rules.h"
#include "engine/os/clock.h"
#include "engine/protocol/report.h"
#include "engine/protocol/wire.h"

static void watch(ProtocolSession *session, Watch kind) {
    session->watch = kind;
    session->host.watch(kind, session->host.context);
}

static void configure(ProtocolSession *session) {
    BrainOptions options = settings_brain_options(&session->settings);
    brain_configure(session->brain, &options);
}

void think_prepare(ProtocolSession *session) {
    configure(session);
    brain_prepare(session->brain, session_rule(session));
}

BrainLimits think_begin(ProtocolSession *session) {
    for (int i = 0; i < session->complaint_count; i++)
        wire_send(session, "MESSAGE %s", session->complaints[i].text);
    session->complaint_count = 0;
    configure(session);
    BrainLimits limits = clock_limits(&session->clock, &session->settings, session->arrival_us);
    watch(session, clock_is_endless(&limits) ? WATCH_UNLIMITED : WATCH_LIMITED);
    return limits;
}

void think_end(ProtocolSession *session, const BrainLimits *limits) {
    watch(session, WATCH_NOTHING);
    const char *shortage = session->result.shortage;
    if (shortage && shortage != session->told_shortage)
        wire_send(session, "MESSAGE %s", shortage);
    session->told_shortage = shortage;
    clock_charge(&session->clock, limits, os_now_us());
}

static void show_progress(const BrainResult *result, void *context) {
    ProtocolSession *session = context;
    watch(session, session->watch);
    if (session->settings.show_detail == 0 || result->line_count == 0)
        return;
    if (session->is_yixin)
        report_realtime(session, result);
    report_search(session, result);
}

bool think_check_room(const Stones *stones, int needed, Error *error) {
    return stones_free_points(stones) >= needed ||
           FAIL(error, "the board is full: no point is left to play");
}

void think_and_move(ProtocolSession *session, int lines) {
    Position position;
    session_position(session, OWNER_ENGINE, &position);
    BrainLimits limits = think_begin(session);
    limits.lines = lines;
    limits.analyse = lines > 0 && clock_is_endless(&limits);
    limits.exclude = session->blocked.order;
    limits.exclude_count = session->blocked.count;
    limits.progress = show_progress;
    limits.context = session;
    BrainResult *result = &session->result;
    brain_search(session->brain, &position, &limits, result);
    if (result->line_count == 0) { // every free point is blocked, and a move is owed
        limits.exclude_count = 0;
        brain_search(session->brain, &position, &limits, result);
    }
    think_end(session, &limits);

    if (session->is_yixin && session->settings.show_detail > 0)
        report_realtime(session, result);
    report_alternatives(session, result);
    report_search(session, result);
    think_answer(session, result->lines[0].pv[0]);
    session->may_ponder = lines == 0;
}

void think_answer(ProtocolSession *session, Point move) {
    stones_add(&session->stones, move, OWNER_ENGINE);
    session->mover = OWNER_OPPONENT;
    session->taken_back = false;
    // Before the move, since a manager may suspend the engine as soon as it has that.
    if (session->settings.show_board)
        report_board(session);
    wire_send(session, "%s", wire_point(session, move).text);
}

void think_ponder(ProtocolSession *session) {
    if (!session->settings.pondering || !session->may_ponder)
        return;
    Position position;
    session_position(session, OWNER_OPPONENT, &position);
    if (rules_status(&position, NULL) != STATUS_PLAYING)
        return;
    configure(session);
    watch(session, WATCH_PONDERING);
    brain_search(session->brain, &position, &(BrainLimits){.analyse = true}, &session->result);
    watch(session, WATCH_NOTHING);
}
