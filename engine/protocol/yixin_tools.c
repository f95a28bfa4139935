// Yixin-Board's commands about the engine itself.
#include "engine/api/bench.h"
#include "engine/protocol/report.h"
#include "engine/protocol/think.h"
#include "engine/protocol/wire.h"
#include "engine/protocol/yixin.h"

#include <inttypes.h>

enum { TRACED_MOVES = 8, TRACE_NODES = 200000 };

static bool obey_hashclear(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    brain_clear(session->brain);
    return true;
}

static bool obey_hashdump(ProtocolSession *session, const char *path, Error *error) {
    if (!brain_save_table(session->brain, path, error))
        return false;
    wire_send(session, "MESSAGE saved the hash table to %s", path);
    return true;
}

static bool obey_hashload(ProtocolSession *session, const char *path, Error *error) {
    think_prepare(session);
    if (!brain_load_table(session->brain, path, error))
        return false;
    wire_send(session, "MESSAGE loaded the hash table from %s", path);
    return true;
}

static bool obey_hashusage(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    wire_send(session, "MESSAGE hash usage %.1f%%", 100 * brain_table_usage(session->brain));
    return true;
}

// On a brain of its own, which spares the user's table.
static bool obey_bench(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    think_prepare(session);
    Brain *brain = brain_create_sharing(session->brain);
    if (!brain)
        return FAIL(error, "out of memory");
    wire_send(session, "MESSAGE bench to depth %d under every rule", BENCH_DEPTH);
    BenchTotal total = bench_run(brain, BENCH_DEPTH, NULL, NULL);
    brain_destroy(brain);
    wire_send(session, "MESSAGE bench %" PRIu64 " nodes %.0f nps", total.nodes,
              (double)total.nodes * 1e6 / (double)(total.time_us + 1));
    return true;
}

static bool obey_traceboard(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    Position position;
    BrainEvaluation evaluation;
    session_position(session, session->mover, &position);
    if (!brain_evaluate(session->brain, &position, &evaluation))
        return FAIL(error, "out of memory");
    report_board(session);
    wire_send(session, "MESSAGE network score %d win rate %.1f%%", evaluation.score,
              100 * evaluation.win_rate);
    for (int rank = 1; rank <= TRACED_MOVES; rank++) {
        Point best = {0};
        for (int y = 0; y < position.height; y++)
            for (int x = 0; x < position.width; x++)
                if (evaluation.policy[y][x] > evaluation.policy[best.y][best.x])
                    best = point_at(x, y);
        if (evaluation.policy[best.y][best.x] > 0)
            wire_send(session, "MESSAGE policy %d %s %.1f%%", rank,
                      report_moves(session, &best, 1).text,
                      100 * evaluation.policy[best.y][best.x]);
        evaluation.policy[best.y][best.x] = 0;
    }
    return true;
}

// The board expects no move, and offers no way to stop this.
static bool obey_tracesearch(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    if (!think_check_room(&session->stones, 1, error))
        return false;
    Position position;
    session_position(session, session->mover, &position);
    think_prepare(session);
    BrainLimits limits = {.nodes = TRACE_NODES, .lines = TRACED_MOVES, .analyse = true};
    brain_search(session->brain, &position, &limits, &session->result);
    report_alternatives(session, &session->result);
    report_search(session, &session->result);
    return true;
}

// The fork names one of Rapfi's files.
static bool obey_reloadconfig(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    if (!session->host.reload(session->host.context, error))
        return false;
    report_complaints(session);
    wire_send(session, "MESSAGE read the settings again; Fivefold keeps them in fivefold.ini");
    return true;
}

// The board only logs the answer.
static bool obey_draw(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    wire_send(session, "MESSAGE Fivefold %s the draw",
              session->wants_draw ? "accepts" : "declines");
    return true;
}

static bool obey_resign(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    wire_send(session, "MESSAGE thank you for the game");
    return true;
}

const ProtocolCommand YIXIN_TOOL_COMMANDS[] = {
    {"yxhashclear", obey_hashclear, DATA_NONE, false},
    {"yxhashdump", obey_hashdump, DATA_NONE, false},
    {"yxhashload", obey_hashload, DATA_NONE, false},
    {"yxshowhashusage", obey_hashusage, DATA_NONE, false},
    {"bench", obey_bench, DATA_NONE, false},
    {"traceboard", obey_traceboard, DATA_NONE, true},
    {"yxprintfeature", obey_traceboard, DATA_NONE, true},
    {"tracesearch", obey_tracesearch, DATA_NONE, true},
    {"reloadconfig", obey_reloadconfig, DATA_NONE, false},
    {"yxdraw", obey_draw, DATA_NONE, false},
    {"yxresign", obey_resign, DATA_NONE, false},
    {0},
};
