#include "engine/protocol/think.h"

#include "engine/api/balance_search.h"
#include "engine/game/opening_shape.h"
#include "engine/os/clock.h"
#include "engine/protocol/book.h"
#include "engine/protocol/report.h"
#include "engine/protocol/wire.h"
#include "engine/store/database.h"

// Where the brain does not plan the time, a move takes one part in this many of the match clock.
enum { CLOCK_SHARE = 20 };

static void watch(ProtocolSession *session, Watch kind) {
    session->watch = kind;
    session->host.watch(kind, session->host.context);
}

static void configure(ProtocolSession *session) {
    BrainOptions options = settings_brain_options(&session->settings);
    options.seed = session->game_seed;
    brain_configure(session->brain, &options);
}

void think_prepare(ProtocolSession *session) {
    configure(session);
    brain_prepare(session->brain, session_rule(session));
    book_get(session);
}

BrainLimits think_begin(ProtocolSession *session) {
    book_get(session);
    report_complaints(session);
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

// With nbestsym, fifth moves differ as the opening rules demand, and others up to the board's
// symmetries.
static void restrict_root(const ProtocolSession *session, const Game *game, BrainLimits *limits,
                          Point excluded[MAX_POINTS]) {
    limits->unique = session->settings.nbestsym && limits->lines > 0 && limits->lines < MAX_POINTS;
    int twins = limits->unique && session->stones.count == 4
                    ? opening_list_twins(&game->position, excluded)
                    : 0;
    limits->exclude = excluded;
    limits->exclude_count = bans_list(&session->bans, game, excluded, twins);
}

// Returns the database that is to learn from the search, or NULL.
static Db *search(ProtocolSession *session, const Game *game, const BrainLimits *limits) {
    BrainResult *result = &session->result;
    Db *db = session->settings.level == LEVEL_MAX ? session->book.db : NULL;
    Error error;
    if (bans_lie_ahead(&session->bans, game)) {
        BrainLimits share = clock_share(limits, CLOCK_SHARE);
        bans_search(&session->bans, session->brain, game, &share, result);
        db = NULL;
    } else if (!db_think(db, session->brain, game, limits, result, &session->lesson, &error)) {
        wire_send(session, "MESSAGE %s", error.text);
        db = NULL;
    }
    if (result->line_count > 0)
        return db;
    BrainLimits unbanned = *limits; // every free point is banned, and a move is owed
    unbanned.exclude_count = 0;
    brain_search(session->brain, &game->position, &unbanned, result);
    return NULL;
}

static void remember(ProtocolSession *session, Db *db, const Game *game) {
    Error error;
    bool is_stored = db_remember(db, game, &session->lesson, &error);
    if (is_stored && session->is_yixin) {
        Database *database = db_begin(db);
        if (!database_is_read_only(database))
            book_keep_path(database, game);
        is_stored = db_end(db, &error);
    }
    // After its move the engine must be silent until it is asked again.
    if (!is_stored)
        session_complain(session, "%s", error.text);
}

static void report_end(ProtocolSession *session) {
    if (session->is_yixin && session->settings.show_detail > 0)
        report_realtime(session, &session->result);
    report_alternatives(session, &session->result);
    report_search(session, &session->result);
}

void think_and_move(ProtocolSession *session, int lines) {
    Game game;
    Point excluded[MAX_POINTS];
    session_game(session, OWNER_ENGINE, &game);
    BrainLimits limits = think_begin(session);
    limits.lines = lines;
    limits.analyse = lines > 0;
    limits.progress = show_progress;
    limits.context = session;
    restrict_root(session, &game, &limits, excluded);
    Db *db = search(session, &game, &limits);
    think_end(session, &limits);
    if (db && session->lesson.from_db)
        wire_send(session, "MESSAGE from the database");
    report_end(session);
    think_answer(session, session->result.lines[0].pv[0]);
    if (db)
        remember(session, db, &game);
    session->may_ponder = lines == 0;
    session->wants_draw = session->result.lines[0].score <= 0;
}

typedef struct {
    ProtocolSession *session;
    int stones;
} BalanceWatch;

static void show_round(const BalanceResult *result, void *context) {
    BalanceWatch *balance = context;
    balance_as_search(result, balance->stones, &balance->session->result);
    show_progress(&balance->session->result, balance->session);
}

// The original board plays only the first of two moves.
static void answer_two(ProtocolSession *session, const Point moves[2]) {
    stones_add(&session->stones, moves[0], OWNER_ENGINE);
    if (!session->is_original)
        stones_add(&session->stones, moves[1], OWNER_OPPONENT);
    session->mover = session->is_original ? OWNER_OPPONENT : OWNER_ENGINE;
    session->may_change_sides = !session->is_original;
    wire_send(session, "%s %s", wire_point(session, moves[0]).text,
              wire_point(session, moves[1]).text);
}

void think_and_balance(ProtocolSession *session, int stones, int target) {
    Game game;
    Point excluded[MAX_POINTS];
    session_game(session, OWNER_ENGINE, &game);
    BrainLimits move = think_begin(session);
    BrainLimits limits =
        clock_is_endless(&move) ? (BrainLimits){0} : clock_share(&move, CLOCK_SHARE);
    restrict_root(session, &game, &limits, excluded);
    BalanceGoal goal = {.stones = stones,
                        .target = target,
                        .seed = random_next(&session->random),
                        .progress = show_round,
                        .context = &(BalanceWatch){session, stones}};
    BalanceResult found;
    balance_search(session->brain, &game.position, &goal, &limits, &found);
    if (found.line_count == 0) {
        wire_send(session, "MESSAGE there is nothing to balance here, so this is the best move");
        think_and_move(session, 1);
        return;
    }
    balance_as_search(&found, stones, &session->result);
    think_end(session, &move);
    report_end(session);
    if (stones == 1)
        think_answer(session, found.lines[0].moves[0]);
    else
        answer_two(session, found.lines[0].moves);
}

void think_answer(ProtocolSession *session, Point move) {
    stones_add(&session->stones, move, OWNER_ENGINE);
    session->mover = OWNER_OPPONENT;
    session->may_change_sides = false;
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
