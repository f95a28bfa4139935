#include "engine/cli/duel_words.h"

#include "engine/base/scan.h"
#include "engine/cli/output.h"

static Axes axes_of(const Duel *duel) {
    return (Axes){duel->record.game.start.height, (Origin)duel->request.origin};
}

static Stone colour_due(const Duel *duel) {
    return opening_colour(&duel->opening, duel_task(duel).seat);
}

static const char *extension_word(const Duel *duel) {
    return duel->opening.rule == OPENING_SWAP2 ? "add" : "ten";
}

static bool read_choice(const Duel *duel, const char *word, OpeningAction *action) {
    Stone colour = colour_due(duel);
    if (scan_equal(word, "stay") || scan_equal(word, notation_colour(colour)))
        action->kind = ACTION_STAY;
    else if (scan_equal(word, "swap") || scan_equal(word, notation_colour(stone_opponent(colour))))
        action->kind = ACTION_SWAP;
    else if (scan_equal(word, extension_word(duel)))
        action->kind = ACTION_EXTEND;
    else if (scan_int(word, INT32_MIN, INT32_MAX, &action->number))
        action->kind = ACTION_NUMBER;
    return action->kind != ACTION_POINT;
}

// Words may follow one another for as long as the opening keeps one seat busy.
static bool check_turn(const Duel *duel, const OpeningTask *first, bool is_first, Error *error) {
    OpeningTask task = duel_task(duel);
    return is_first || (first->phase != PHASE_OVER && task.seat == first->seat) ||
           FAIL(error, "one move at a time");
}

static bool take_word(Duel *duel, const char *word, const OpeningTask *first, bool is_first,
                      Error *error) {
    const Position *board = &duel->record.game.position;
    OpeningAction action = {.kind = ACTION_POINT, .point = POINT_PASS};
    if (scan_equal(word, "pass") ||
        (duel->opening.rule != OPENING_FREE && read_choice(duel, word, &action)))
        return check_turn(duel, first, is_first, error) && duel_act(duel, action, error);
    Point points[MAX_POINTS];
    int count = 0;
    if (!scan_is_letter(word[0]) || !scan_is_digit(word[1]))
        return FAIL(error, "'%.40s' is neither a point such as h8 nor a command; try help", word);
    if (!notation_read_points(word, board->width, board->height, axes_of(duel).origin, points,
                              &count, NULL))
        return FAIL(error, "'%.40s' is not a point of the %dx%d board", word, board->width,
                    board->height);
    for (int i = 0; i < count; i++)
        if (!check_turn(duel, first, is_first && i == 0, error) ||
            !duel_act(duel, (OpeningAction){.point = points[i]}, error))
            return false;
    return true;
}

bool duel_obey(Duel *duel, const char *word, char *rest, Error *error) {
    Duel after = *duel;
    OpeningTask first = duel_task(duel);
    for (bool is_first = true; word; word = scan_word(&rest), is_first = false)
        if (!take_word(&after, word, &first, is_first, error))
            return false;
    *duel = after;
    return true;
}

void duel_add_words(Text *text, const Duel *duel, const DuelAdvice *advice) {
    for (int i = 0; i < advice->count; i++) {
        const OpeningAction *action = &advice->actions[i];
        if (action->kind == ACTION_POINT)
            output_points(text, &action->point, 1, axes_of(duel));
        else if (action->kind == ACTION_NUMBER)
            text_printf(text, " %d", action->number);
        else if (action->kind == ACTION_EXTEND)
            text_printf(text, " %s", extension_word(duel));
        else
            text_add(text, action->kind == ACTION_SWAP ? " swap" : " stay");
    }
}

static void add_deed(Text *text, const Duel *duel, OpeningAction action) {
    OpeningPhase phase = duel_task(duel).phase;
    Stone colour = colour_due(duel);
    text_add(text, "Fivefold ");
    if (action.kind == ACTION_SWAP)
        text_printf(text, "swaps, and takes %s", notation_colour(stone_opponent(colour)));
    else if (action.kind == ACTION_STAY)
        text_printf(text, "stays %s", notation_colour(colour));
    else if (action.kind == ACTION_EXTEND)
        text_add(text, duel->opening.rule == OPENING_SWAP2 ? "adds two stones"
                                                           : "chooses ten fifth moves");
    else if (action.kind == ACTION_NUMBER)
        text_printf(text, "names the number of fifth moves: %d", action.number);
    else if (point_is_pass(action.point))
        text_add(text, "passes");
    else
        text_add(text, phase == PHASE_OFFER ? "offers" : phase == PHASE_KEEP ? "keeps" : "plays");
}

bool duel_follow(Text *text, Duel *duel, const DuelAdvice *advice, Error *error) {
    const OpeningAction *end = advice->actions + advice->count;
    for (const OpeningAction *action = advice->actions; action < end; action++) {
        bool is_point = action->kind == ACTION_POINT && !point_is_pass(action->point);
        if (!is_point || action == advice->actions || action[-1].kind != ACTION_POINT)
            add_deed(text, duel, *action);
        output_points(text, &action->point, is_point, axes_of(duel));
        if (!is_point || action + 1 == end || action[1].kind != ACTION_POINT)
            text_add_char(text, '\n');
        if (!duel_act(duel, *action, error))
            return false;
    }
    return true;
}

static void add_stone_task(Text *text, const Duel *duel, const OpeningTask *task) {
    const Game *game = &duel->record.game;
    text_printf(text, "lay stone %d, which is %s", game->move_count + 1,
                notation_colour(game->position.to_move));
    if (task->square == 1)
        text_add(text, ", on the centre");
    else if (task->square > 0)
        text_printf(text, ", %s the central %dx%d", task->is_outside ? "outside" : "within",
                    task->square, task->square);
}

static void add_swap_task(Text *text, const Duel *duel, const OpeningTask *task) {
    text_add(text, "swap or stay");
    if (task->may_extend)
        text_add(text, duel->opening.rule == OPENING_SWAP2
                           ? ", or type add to lay two more stones"
                           : ", or type ten to offer ten fifth moves");
    else if (duel->opening.fifths > 0 && duel->opening.rule != OPENING_TARAGUCHI)
        text_printf(text, "; black will offer %d", duel->opening.fifths);
}

void duel_add_task(Text *text, const Duel *duel) {
    const Opening *opening = &duel->opening;
    OpeningTask task = duel_task(duel);
    if (task.phase == PHASE_OVER)
        return;
    if (duel->side == SIDE_BOTH)
        text_printf(text, "Player %c", task.seat == SEAT_FIRST ? 'A' : 'B');
    else
        text_add(text, "You");
    text_printf(text, " (%s): ", notation_colour(colour_due(duel)));
    if (task.phase == PHASE_STONE)
        add_stone_task(text, duel, &task);
    else if (task.phase == PHASE_SWAP)
        add_swap_task(text, duel, &task);
    else if (task.phase == PHASE_NUMBER)
        text_printf(text, "name the number of fifth moves, from 1 to %d", task.count);
    else if (task.phase == PHASE_OFFER)
        text_printf(text, "offer fifth move %d of %d%s", opening->offer_count + 1, opening->fifths,
                    opening->offer_count > 0 ? ", unlike" : "");
    else
        text_add(text, "keep one of");
    output_points(text, opening->offers, opening->offer_count, axes_of(duel));
    text_add_char(text, '\n');
}
