#include "engine/cli/duel.h"

#include "engine/api/opening_player.h"
#include "engine/cli/interrupt.h"

enum { DEFAULT_MS = 1000 };

static void forget_game(Duel *duel) {
    duel->undone_count = 0;
    duel->game_seed = random_next(&duel->random);
    brain_clear(duel->brain);
}

static bool start_opening(Duel *duel, OpeningRule rule, Error *error) {
    const Position *board = &duel->record.game.start;
    return opening_start(&duel->opening, rule, board->rule, board->width, board->height, error);
}

bool duel_new_game(Duel *duel, Error *error) {
    if (!start_opening(duel, duel->rule, error))
        return false;
    const Position *board = &duel->opening.game.start;
    record_init(&duel->record, board->rule, board->width, board->height);
    forget_game(duel);
    return true;
}

void duel_resume(Duel *duel, const Record *record) {
    duel->record = *record;
    start_opening(duel, OPENING_FREE, NULL);
    forget_game(duel);
}

OpeningTask duel_task(const Duel *duel) {
    OpeningTask task = opening_task(&duel->opening);
    if (task.phase == PHASE_OVER)
        task.seat = opening_colour(&duel->opening, SEAT_FIRST) == duel->record.game.position.to_move
                        ? SEAT_FIRST
                        : SEAT_SECOND;
    return task;
}

static bool is_engines_seat(const Duel *duel) {
    return duel->side != SIDE_BOTH && duel->side != (int)duel_task(duel).seat;
}

bool duel_is_engines_turn(const Duel *duel) {
    return duel->record.game.status == STATUS_PLAYING && is_engines_seat(duel);
}

static bool play_move(Duel *duel, Point point, Error *error) {
    Game after = duel->record.game;
    Origin origin = (Origin)duel->request.origin;
    char name[POINT_TEXT_SIZE];
    if (after.status != STATUS_PLAYING)
        return FAIL(error, "the game is over: type new, undo or quit");
    if (point_is_pass(point) && !opening_allows_pass(&duel->opening))
        return FAIL(error, "only renju has a pass");
    if (!notation_play(&after, point, origin, error))
        return false;
    if (after.foul != FOUL_NONE)
        return FAIL(error, "%s is forbidden for black (%s)",
                    notation_write_point(name, point, after.start.height, origin),
                    foul_name(after.foul));
    duel->record.game = after;
    return true;
}

static bool act(Duel *duel, OpeningAction action, Error *error) {
    bool is_move = action.kind == ACTION_POINT;
    if (is_move && duel_task(duel).phase == PHASE_OVER)
        return play_move(duel, action.point, error);
    if (is_move && point_is_pass(action.point))
        return FAIL(error, "nobody may pass during the opening");
    if (!opening_act(&duel->opening, action, error))
        return false;
    duel->record.game = duel->opening.game;
    return true;
}

// What a loaded file said about the result no longer holds.
static void forget_result(Record *record) {
    record->result = STATUS_PLAYING;
    record->ending[0] = '\0';
}

bool duel_act(Duel *duel, OpeningAction action, Error *error) {
    Record *record = &duel->record;
    int index = record->game.move_count;
    if (!act(duel, action, error))
        return false;
    record->times_ms[index] = 0;
    if (record->opening_count > index)
        record->opening_count = index;
    forget_result(record);
    duel->undone_count = 0;
    return true;
}

// A pass spares black a foul, and after the other's pass it draws a game that stands badly.
static bool prefers_pass(const Duel *duel, const BrainLine *best) {
    const Game *game = &duel->record.game;
    bool follows_pass = game->move_count > 0 && point_is_pass(game->moves[game->move_count - 1]);
    return opening_allows_pass(&duel->opening) &&
           ((follows_pass && best->score < 0) ||
            (game->position.to_move == BLACK &&
             rules_foul(&game->position, best->pv[0]) != FOUL_NONE));
}

static void think_move(Duel *duel, Db *db, const BrainLimits *limits, BrainResult *result,
                       DuelAdvice *advice) {
    bool from_db = false;
    Error trouble;
    if (!db_search(db, duel->brain, &duel->record.game, limits, result, &from_db, &trouble))
        notes_add(&duel->notes, "%s", trouble.text);
    advice->line = result->lines[0];
    advice->actions[advice->count++] = (OpeningAction){
        .point = prefers_pass(duel, &advice->line) ? POINT_PASS : advice->line.pv[0]};
}

static void think_opening(Duel *duel, const BrainLimits *limits, BrainResult *result,
                          DuelAdvice *advice) {
    Opening opening = duel->opening;
    opening_decide(duel->brain, &opening, limits, &duel->random, result);
    for (int i = duel->opening.action_count; i < opening.action_count; i++)
        advice->actions[advice->count++] = opening.actions[i];
}

bool duel_think(Duel *duel, Level level, DuelAdvice *advice, Error *error) {
    BrainOptions options = request_brain_options(&duel->request);
    options.level = level;
    options.seed = duel->game_seed;
    brain_configure(duel->brain, &options);
    BrainLimits limits = request_limits(&duel->request, DEFAULT_MS);
    limits.analyse = false;
    BrainResult result;
    *advice = (DuelAdvice){0};
    brain_resume(duel->brain);
    interrupt_catch(&duel->brain, 1);
    if (duel_task(duel).phase == PHASE_OVER)
        think_move(duel, level == LEVEL_MAX ? duel->db : NULL, &limits, &result, advice);
    else
        think_opening(duel, &limits, &result, advice);
    interrupt_release();
    if (result.shortage && !result.failed)
        notes_add(&duel->notes, "%s", result.shortage);
    return !result.failed || FAIL(error, "%s", result.shortage);
}

static bool step_back(Duel *duel) {
    Game *game = &duel->record.game;
    Opening *opening = &duel->opening;
    OpeningAction *last = &duel->undone[duel->undone_count];
    if (game->move_count > opening->game.move_count) {
        *last = (OpeningAction){.point = game->moves[game->move_count - 1]};
        game_undo(game);
    } else if (opening->action_count > 0) {
        *last = opening->actions[opening->action_count - 1];
        opening_undo(opening);
        *game = opening->game;
    } else {
        return false;
    }
    duel->undone_count++;
    return true;
}

// A loaded game may end in a foul, which is played again like any move.
static void step_on(Duel *duel) {
    OpeningAction action = duel->undone[--duel->undone_count];
    if (duel_task(duel).phase == PHASE_OVER)
        game_play_or_pass(&duel->record.game, action.point, NULL);
    else
        act(duel, action, NULL);
}

bool duel_undo(Duel *duel, Error *error) {
    int undone_before = duel->undone_count;
    while (step_back(duel)) {
        if (!is_engines_seat(duel)) {
            forget_result(&duel->record);
            return true;
        }
    }
    while (duel->undone_count > undone_before)
        step_on(duel);
    return FAIL(error, "there is no move to undo");
}

bool duel_redo(Duel *duel, Error *error) {
    if (duel->undone_count == 0)
        return FAIL(error, "there is no move to redo");
    do
        step_on(duel);
    while (duel->undone_count > 0 && duel_is_engines_turn(duel));
    return true;
}
