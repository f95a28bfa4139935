// Yixin-Board's commands that set the board, analyse it, and rule moves out.
#include "engine/protocol/yixin.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/os/thread.h"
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
    session->may_change_sides = true;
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
        if (position_at(&position, point) != EMPTY ||
            (rules_foul(&position, point) == FOUL_NONE &&
             !session->bans.forbidden[BLACK][point.y][point.x]))
            continue;
        point = wire_order(session, point);
        length +=
            (size_t)snprintf(list + length, sizeof list - length, "%02d%02d", point.x, point.y);
    }
    wire_send(session, "FORBID %s.", list);
    return true;
}

// The board stays locked until a move comes, and takes one that is off it for the end of the game.
static bool has_room(ProtocolSession *session) {
    Error error;
    if (think_check_room(&session->stones, 1, &error))
        return true;
    wire_send(session, "%s %s", session->is_yixin ? "MESSAGE" : "ERROR", error.text);
    if (session->is_yixin)
        wire_send(session, "-1,-1");
    return false;
}

static bool obey_nbest(ProtocolSession *session, const char *arguments, Error *error) {
    int64_t lines = 0;
    if (!scan_int64(arguments, 1, INT64_MAX, &lines))
        return FAIL(error, "yxnbest needs a number of moves from 1 up, not \"%s\"",
                    wire_excerpt(arguments).text);
    if (has_room(session))
        think_and_move(session, (int)min_int64(lines, MAX_POINTS - 1));
    return true;
}

static bool obey_searchdefend(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    if (has_room(session))
        think_and_move(session, MAX_POINTS);
    return true;
}

static bool balance(ProtocolSession *session, int stones, const char *arguments, Error *error) {
    int64_t target = 0;
    if (*arguments && !scan_int64(arguments, -INT64_MAX, INT64_MAX, &target))
        return FAIL(error, "expected a score to aim for, not \"%s\"", wire_excerpt(arguments).text);
    target = min_int64(max_int64(target, -BRAIN_SCORE_WIN), BRAIN_SCORE_WIN);
    if (has_room(session))
        think_and_balance(session, stones, (int)target);
    return true;
}

static bool obey_balanceone(ProtocolSession *session, const char *arguments, Error *error) {
    return balance(session, 1, arguments, error);
}

static bool obey_balancetwo(ProtocolSession *session, const char *arguments, Error *error) {
    return balance(session, 2, arguments, error);
}

static bool set_blocks(ProtocolSession *session, bool is_blocked) {
    const Stones *points = &session->block.stones;
    for (int i = 0; i < points->count; i++)
        session->bans.blocked[points->order[i].y][points->order[i].x] = is_blocked;
    return true;
}

static bool obey_block(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    return set_blocks(session, true);
}

static bool obey_blockundo(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    return set_blocks(session, false);
}

static bool obey_blockreset(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    memset(session->bans.blocked, 0, sizeof session->bans.blocked);
    return true;
}

static bool obey_blockpath(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return bans_set_path(&session->bans, &session->block.stones, true, error);
}

static bool obey_blockpathundo(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments;
    return bans_set_path(&session->bans, &session->block.stones, false, error);
}

static bool obey_blockpathreset(ProtocolSession *session, const char *arguments, Error *error) {
    (void)arguments, (void)error;
    tree_free(&session->bans.paths);
    session->bans.paths = (Tree){0};
    return true;
}

// "add 7 8 0" or "del 7 8 0": a row, a column and a colour.
static bool obey_forbid(ProtocolSession *session, const char *arguments, Error *error) {
    bool adds = scan_prefix(arguments, "add") != NULL;
    const char *rest = scan_prefix(arguments, adds ? "add" : "del");
    int64_t numbers[2];
    int colour = 0;
    Point point;
    if (!rest || !scan_next_integer(&rest, &numbers[0]) || !scan_next_integer(&rest, &numbers[1]) ||
        !scan_int(rest, BLACK, WHITE, &colour))
        return FAIL(error, "yxforbid needs add or del, a row, a column, and 0 or 1 for the colour");
    if (!wire_make_point(session, numbers, &point, error))
        return false;
    session->bans.forbidden[colour][point.y][point.x] = adds;
    return true;
}

const ProtocolCommand YIXIN_COMMANDS[] = {
    {"yxshowinfo", obey_showinfo, DATA_NONE, false},
    {"yxboard", obey_board, DATA_STONES, true},
    {"yxstop", obey_stop, DATA_NONE, false},
    {"yxshowforbid", obey_showforbid, DATA_NONE, true},
    {"yxnbest", obey_nbest, DATA_NONE, true},
    {"yxsearchdefend", obey_searchdefend, DATA_NONE, true},
    {"yxbalanceone", obey_balanceone, DATA_NONE, true},
    {"yxbalancetwo", obey_balancetwo, DATA_NONE, true},
    {"yxblock", obey_block, DATA_POINTS, true},
    {"yxblockundo", obey_blockundo, DATA_POINTS, true},
    {"yxblockreset", obey_blockreset, DATA_NONE, false},
    {"yxblockpath", obey_blockpath, DATA_ANY_POINTS, true},
    {"yxblockpathundo", obey_blockpathundo, DATA_ANY_POINTS, true},
    {"yxblockpathreset", obey_blockpathreset, DATA_NONE, false},
    {"yxforbid", obey_forbid, DATA_NONE, true},
    {0},
};
