#include "engine/protocol/yixin.h"

#include "engine/base/scan.h"
#include "engine/game/rules.h"
#include "engine/os/thread.h"
#include "engine/protocol/report.h"
#include "engine/protocol/swap2.h"
#include "engine/protocol/think.h"
#include "engine/protocol/wire.h"

#include <stdio.h>
#include <string.h>

enum { MAX_HASH_LOG2_KB = 25 };

static bool obey_showinfo(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    session->is_yixin = true;
    int threads = os_cpu_count();
    wire_send(session, "MESSAGE INFO MAX_THREAD_NUM %d",
              threads < BRAIN_MAX_THREADS ? threads : BRAIN_MAX_THREADS);
    wire_send(session, "MESSAGE INFO MAX_HASH_SIZE %d", MAX_HASH_LOG2_KB);
    return true;
}

static bool obey_board(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    session->stones = session->block.stones;
    session->mover = OWNER_ENGINE;
    session->taken_back = false;
    return true;
}

// The input has already stopped the search.
static bool obey_stop(ProtocolSession *session, const char *arguments, Error *error) {
    (void)session, (void)arguments, (void)error;
    return true;
}

static bool obey_showforbid(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    Position position;
    session_position(session, session->mover, &position);
    char list[4 * MAX_POINTS + 1] = "";
    size_t length = 0;
    for (int i = 0; position.to_move == BLACK && i < position.width * position.height; i++) {
        Point point = point_at(i % position.width, i / position.width);
        if (position_at(&position, point) != EMPTY || rules_foul(&position, point) == FOUL_NONE)
            continue;
        point = wire_order(session, point);
        length +=
            (size_t)snprintf(list + length, sizeof list - length, "%02d%02d", point.x, point.y);
    }
    wire_send(session, "FORBID %s.", list);
    return true;
}

static bool analyse(ProtocolSession *session, int64_t lines, Error *error) {
    if (!think_check_room(&session->stones, 1, error))
        return false;
    think_and_move(session, lines < BRAIN_MAX_LINES ? (int)lines : BRAIN_MAX_LINES);
    return true;
}

static bool obey_nbest(ProtocolSession *session, const char *arguments, Error *error) {
    int64_t lines = 0;
    if (!scan_int64(arguments, 1, INT64_MAX, &lines))
        return FAIL(error, "yxnbest needs a number of moves from 1 up, not \"%s\"",
                    wire_excerpt(arguments).text);
    return analyse(session, lines, error);
}

static bool obey_searchdefend(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return analyse(session, BRAIN_MAX_LINES, error);
}

static bool obey_block(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    const Stones *points = &session->block.stones;
    for (int i = 0; i < points->count; i++)
        if (stones_owner(&session->blocked, points->order[i]) == OWNER_NOBODY)
            stones_add(&session->blocked, points->order[i], OWNER_DEAD);
    return true;
}

static bool obey_blockundo(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    const Stones *points = &session->block.stones;
    for (int i = 0; i < points->count; i++)
        if (stones_owner(&session->blocked, points->order[i]) != OWNER_NOBODY)
            stones_remove(&session->blocked, points->order[i]);
    return true;
}

static bool obey_blockreset(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    stones_init(&session->blocked, session->stones.width, session->stones.height);
    return true;
}

static bool obey_hashclear(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    brain_clear(session->brain);
    return true;
}

static bool obey_swap2step1(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    Point offer[SWAP2_OFFER];
    swap2_offer(session, offer);
    for (int i = 0; i < SWAP2_OFFER; i++) {
        Point point = wire_order(session, offer[i]);
        wire_send(session, "MESSAGE SWAP2 MOVE%d %d %d", i + 1, point.x, point.y);
    }
    return true;
}

static bool answer_swap(ProtocolSession *session, const char *question, int stones, Error *error) {
    if (session->stones.count != stones)
        return FAIL(error, "this step of Swap2 needs %d stones, not %d", stones,
                    session->stones.count);
    Position position;
    session_position(session, session->mover, &position);
    bool swaps = swap2_choose(session, &position) == BLACK;
    wire_send(session, "MESSAGE SWAP2 %s %s", question, swaps ? "YES" : "NO");
    return true;
}

static bool obey_swap2step2(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return answer_swap(session, "SWAP1", SWAP2_OFFER, error);
}

static bool obey_swap2step3(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return answer_swap(session, "SWAP2", SWAP2_COUNTER_OFFER, error);
}

const ProtocolCommand YIXIN_COMMANDS[] = {
    {"yxshowinfo", obey_showinfo, DATA_NONE, false},
    {"yxboard", obey_board, DATA_STONES, true},
    {"yxstop", obey_stop, DATA_NONE, false},
    {"yxshowforbid", obey_showforbid, DATA_NONE, true},
    {"yxnbest", obey_nbest, DATA_NONE, true},
    {"yxsearchdefend", obey_searchdefend, DATA_NONE, true},
    {"yxblock", obey_block, DATA_POINTS, true},
    {"yxblockundo", obey_blockundo, DATA_POINTS, true},
    {"yxblockreset", obey_blockreset, DATA_NONE, false},
    {"yxhashclear", obey_hashclear, DATA_NONE, false},
    {"yxswap2step1", obey_swap2step1, DATA_NONE, true},
    {"yxswap2step2", obey_swap2step2, DATA_NONE, true},
    {"yxswap2step3", obey_swap2step3, DATA_NONE, true},
    {0},
};

static bool takes_file_name(const char *name) {
    static const char *const NAMES[] = {"yxsetdatabase", "yxhashdump",   "yxhashload", "yxdbtopos",
                                        "yxdbtotxt",     "yxdbtotxtall", "yxtxttodb",  "yxlibtodb",
                                        "yxdbtolib",     "yxdbmerge",    "yxdbsplit"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (scan_equal(name, NAMES[i]))
            return true;
    return false;
}

void yixin_decline(ProtocolSession *session, const char *name) {
    session->skip = takes_file_name(name) ? SKIP_LINE : SKIP_POINTS;
    // The board sends these two by itself, all the time.
    if (!scan_prefix(name, "yxquerydatabaseall") && !scan_equal(name, "yxblockpathreset"))
        wire_send(session, "MESSAGE Fivefold does not support %s", wire_excerpt(name).text);
}

bool yixin_skips(ProtocolSession *session, const char *line) {
    Skip skip = session->skip;
    if (skip == SKIP_POINTS && (scan_is_digit(line[0]) || line[0] == '-'))
        return true;
    session->skip = SKIP_NOTHING;
    return skip == SKIP_LINE || (skip == SKIP_POINTS && scan_equal(line, "done"));
}
