#include "engine/game/opening.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/game/opening_shape.h"

#include <stdlib.h>

enum { MAX_STEPS = 15, MIN_CENTRED_SIDE = 9, RIF_FIFTHS = 2 };

// The seat that holds `colour` acts.
typedef struct {
    OpeningPhase phase;
    Stone colour;
    int size; // of the central square, negative for outside it; the highest number; 1 to extend
} OpeningStep;

// clang-format off
#define STONE(colour, square) {PHASE_STONE, colour, square}
#define SWAP(colour) {PHASE_SWAP, colour, 0}
#define SWAP_OR_EXTEND(colour) {PHASE_SWAP, colour, 1}
#define NUMBER(colour, highest) {PHASE_NUMBER, colour, highest}
#define OVER {PHASE_OVER, BLACK, 0}
#define ANY_THREE STONE(BLACK, 0), STONE(BLACK, 0), STONE(BLACK, 0)
#define ONE_OF_26 STONE(BLACK, 1), STONE(BLACK, 3), STONE(BLACK, 5)
#define FIFTH_AND_SIXTH {PHASE_OFFER, BLACK, 0}, {PHASE_KEEP, WHITE, 0}, STONE(WHITE, 0)

// An extension goes on after the first OVER.
static const struct {
    const char *name;
    Rule usual;
    int fifths;
    OpeningStep steps[MAX_STEPS + 1];
} RULES[OPENING_RULE_COUNT] = {
    {"free", RULE_FREESTYLE, 0, {OVER}},
    {"swap", RULE_STANDARD, 0, {ANY_THREE, SWAP(WHITE)}},
    {"swap2", RULE_STANDARD, 0,
     {ANY_THREE, SWAP_OR_EXTEND(WHITE), OVER,
      STONE(WHITE, 0), STONE(WHITE, 0), SWAP(BLACK)}},
    {"pro", RULE_STANDARD, 0, {STONE(BLACK, 1), STONE(WHITE, 0), STONE(BLACK, -5)}},
    {"longpro", RULE_STANDARD, 0, {STONE(BLACK, 1), STONE(WHITE, 0), STONE(BLACK, -7)}},
    {"rif", RULE_RENJU, RIF_FIFTHS, {ONE_OF_26, SWAP(WHITE), STONE(WHITE, 0), FIFTH_AND_SIXTH}},
    {"yamaguchi", RULE_RENJU, 0,
     {ONE_OF_26, NUMBER(BLACK, OPENING_MAX_FIFTHS), SWAP(WHITE), STONE(WHITE, 0), FIFTH_AND_SIXTH}},
    {"soosorv", RULE_RENJU, 0,
     {ONE_OF_26, SWAP(WHITE), STONE(WHITE, 0), NUMBER(WHITE, SOOSORV_FIFTHS), SWAP(BLACK),
      FIFTH_AND_SIXTH}},
    {"taraguchi", RULE_RENJU, TARAGUCHI_FIFTHS,
     {STONE(BLACK, 1), SWAP(WHITE), STONE(WHITE, 3), SWAP(BLACK), STONE(BLACK, 5), SWAP(WHITE),
      STONE(WHITE, 7), SWAP_OR_EXTEND(BLACK), STONE(BLACK, 9), SWAP(WHITE), STONE(WHITE, 0), OVER,
      FIFTH_AND_SIXTH}},
};
// clang-format on

const char *opening_rule_name(OpeningRule rule) {
    return RULES[rule].name;
}

bool opening_rule_parse(const char *text, OpeningRule *rule, Error *error) {
    for (int i = 0; i < OPENING_RULE_COUNT; i++) {
        if (scan_equal(text, RULES[i].name)) {
            *rule = (OpeningRule)i;
            return true;
        }
    }
    return FAIL(error,
                "there is no opening rule \"%.40s\"; there are free, swap, swap2, pro, longpro, "
                "rif, yamaguchi, soosorv and taraguchi",
                text);
}

Rule opening_usual_rule(OpeningRule rule) {
    return RULES[rule].usual;
}

int opening_square(OpeningRule rule, int index) {
    for (const OpeningStep *step = RULES[rule].steps; step->phase != PHASE_OVER; step++)
        if (step->phase == PHASE_STONE && index-- == 0)
            return max_int(step->size, 0);
    return 0;
}

bool opening_start(Opening *opening, OpeningRule rule, Rule play, int width, int height,
                   Error *error) {
    if (opening_square(rule, 0) > 0 && min_int(width, height) < MIN_CENTRED_SIDE)
        return FAIL(error, "the opening rule %s needs a board of at least %dx%d", RULES[rule].name,
                    MIN_CENTRED_SIDE, MIN_CENTRED_SIDE);
    *opening = (Opening){.rule = rule, .fifths = RULES[rule].fifths};
    game_init(&opening->game, play, width, height);
    return true;
}

static const OpeningStep *step_of(const Opening *opening) {
    return &RULES[opening->rule].steps[opening->step];
}

static Seat seat_of(const Opening *opening, Stone colour) {
    return colour == BLACK ? opening->black : (Seat)(opening->black ^ 1U);
}

OpeningTask opening_task(const Opening *opening) {
    const OpeningStep *step = step_of(opening);
    Stone colour = step->phase == PHASE_OVER ? opening->game.position.to_move : step->colour;
    OpeningTask task = {.phase = step->phase, .seat = seat_of(opening, colour)};
    if (task.phase == PHASE_STONE) {
        while (step[task.count].phase == PHASE_STONE && step[task.count].colour == colour)
            task.count++;
        task.square = abs(step->size);
        task.is_outside = step->size < 0;
    } else if (task.phase == PHASE_NUMBER) {
        task.count = step->size;
    } else if (task.phase == PHASE_OFFER) {
        task.count = opening->fifths - opening->offer_count;
    }
    task.may_extend = task.phase == PHASE_SWAP && step->size > 0;
    return task;
}

static bool check_square(const Position *position, const OpeningTask *task, Point point,
                         Error *error) {
    Point centre = opening_centre(position);
    bool is_inside = point_distance(point, centre) <= task->square / 2;
    if (task->square == 0 || is_inside != task->is_outside)
        return true;
    if (task->square == 1)
        return FAIL(error, "the first stone belongs on the centre");
    return FAIL(error, "this stone must lie %s the central %dx%d square",
                task->is_outside ? "outside" : "within", task->square, task->square);
}

static bool refuse(OpeningPhase phase, Error *error) {
    static const char *const DUE[] = {
        [PHASE_OVER] = "the opening is over",
        [PHASE_STONE] = "a stone is due",
        [PHASE_SWAP] = "a choice of colour is due",
        [PHASE_NUMBER] = "the number of fifth moves is due",
        [PHASE_OFFER] = "an offer of a fifth move is due",
        [PHASE_KEEP] = "one of the offered fifth moves must be kept",
    };
    return FAIL(error, "%s", DUE[phase]);
}

bool opening_allows(const Opening *opening, Point point, Error *error) {
    const Position *position = &opening->game.position;
    OpeningTask task = opening_task(opening);
    if (task.phase == PHASE_KEEP)
        for (int i = 0; i < opening->offer_count; i++)
            if (point_equal(point, opening->offers[i]))
                return true;
    if (task.phase != PHASE_STONE && task.phase != PHASE_OFFER)
        return refuse(task.phase, error);
    if (!position_contains(position, point))
        return FAIL(error, "the point is off the %dx%d board", position->width, position->height);
    if (position_at(position, point) != EMPTY)
        return FAIL(error, "the point is already taken");
    for (int i = 0; i < opening->offer_count; i++)
        if (opening_moves_alike(position, point, opening->offers[i]))
            return FAIL(error, "the point, or its mirror image, is already offered");
    return check_square(position, &task, point, error);
}

static bool check_action(const Opening *opening, OpeningAction action, Error *error) {
    OpeningTask task = opening_task(opening);
    if (action.kind == ACTION_POINT)
        return opening_allows(opening, action.point, error);
    if (task.phase != (action.kind == ACTION_NUMBER ? PHASE_NUMBER : PHASE_SWAP))
        return refuse(task.phase, error);
    if (action.kind == ACTION_NUMBER && (action.number < 1 || action.number > task.count))
        return FAIL(error, "the number of fifth moves must be from 1 to %d", task.count);
    return action.kind != ACTION_EXTEND || task.may_extend ||
           FAIL(error, "the only choice here is the colour");
}

bool opening_act(Opening *opening, OpeningAction action, Error *error) {
    if (!check_action(opening, action, error))
        return false;
    opening->actions[opening->action_count++] = action;
    if (step_of(opening)->phase == PHASE_OFFER) {
        opening->offers[opening->offer_count++] = action.point;
        if (opening->offer_count < opening->fifths)
            return true;
    } else if (action.kind == ACTION_POINT) {
        game_play(&opening->game, action.point, NULL); // six stones are too few to end a game
        opening->offer_count = 0;
    } else if (action.kind == ACTION_NUMBER) {
        opening->fifths = action.number;
    } else if (action.kind == ACTION_SWAP) {
        opening->black = seat_of(opening, WHITE);
    }
    while (action.kind == ACTION_EXTEND && step_of(opening)->phase != PHASE_OVER)
        opening->step++;
    opening->step++;
    return true;
}

bool opening_undo(Opening *opening) {
    if (opening->action_count == 0)
        return false;
    const Opening before = *opening;
    const Position *board = &before.game.start;
    opening_start(opening, before.rule, board->rule, board->width, board->height, NULL);
    for (int i = 0; i + 1 < before.action_count; i++)
        opening_act(opening, before.actions[i], NULL);
    return true;
}

bool opening_allows_pass(const Opening *opening) {
    return opening->game.start.rule == RULE_RENJU && step_of(opening)->phase == PHASE_OVER;
}
