#include "engine/protocol/seat.h"

#include "engine/api/opening_player.h"
#include "engine/protocol/report.h"
#include "engine/protocol/think.h"
#include "engine/protocol/wire.h"

// Nobody knows when to stop a search that shows no progress.
enum { ENDLESS_OPENING_MS = 20000 };

// A decision may take one part in this many of the match clock.
enum { CLOCK_SHARE = 10 };

static void name_fifths(Opening *opening, int fifths) {
    opening_act(opening, (OpeningAction){.kind = ACTION_NUMBER, .number = fifths}, NULL);
}

bool seat_replay(const ProtocolSession *session, OpeningRule rule, const Point *points, int count,
                 int fifths, Opening *opening, Error *error) {
    const Stones *board = &session->stones;
    if (!opening_start(opening, rule, session_rule(session), board->width, board->height, error))
        return false;
    for (int i = 0; i < count; i++) {
        OpeningTask task = opening_task(opening);
        if (task.phase == PHASE_SWAP)
            opening_act(opening,
                        (OpeningAction){.kind = task.may_extend ? ACTION_EXTEND : ACTION_STAY},
                        NULL);
        if (!opening_act(opening, (OpeningAction){.point = points[i]}, error))
            return FAIL(error, "%s: %s", wire_point(session, points[i]).text, error->text);
        name_fifths(opening, fifths);
    }
    return true;
}

Stone seat_decide(ProtocolSession *session, const Opening *opening) {
    Seat seat = opening_task(opening).seat;
    BrainLimits move = think_begin(session);
    BrainLimits limits = clock_share(&move, CLOCK_SHARE);
    if (clock_is_endless(&move))
        limits.turn_ms = ENDLESS_OPENING_MS;
    session->opening = *opening;
    opening_decide(session->brain, &session->opening, &limits, &session->random, &session->result);
    think_end(session, &move);
    if (session->result.lines[0].length > 0)
        report_search(session, &session->result);
    Stone colour = opening_colour(&session->opening, seat);
    session_set_moves(session, &session->opening.game, colour);
    return colour;
}
