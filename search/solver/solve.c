// Turns each question into inquiries, and what they find into its answer.
#include "engine/brain_proof.h"

#include "engine/os/clock.h"
#include "search/solver/export.h"
#include "search/solver/line.h"
#include "search/solver/params.h"
#include "search/solver/survey.h"

#include <string.h>

// Bars the empty points that the limits leave out. False if that is all of them.
static bool bar_moves(const Position *position, const BrainLimits *limits, CellSet *barred) {
    CellSet only = {0};
    CellSet excluded = {0};
    for (int i = 0; i < limits->only_count; i++)
        if (position_contains(position, limits->only[i]))
            cells_add(&only, cell_at(limits->only[i]));
    for (int i = 0; i < limits->exclude_count; i++)
        if (position_contains(position, limits->exclude[i]))
            cells_add(&excluded, cell_at(limits->exclude[i]));
    bool allows_any = false;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        if (position_at(position, cell_point(cell)) != EMPTY)
            continue;
        if (cells_contain(&excluded, cell) ||
            (limits->only_count > 0 && !cells_contain(&only, cell)))
            cells_add(barred, cell);
        else
            allows_any = true;
    }
    return allows_any;
}

static void list_points(const CellSet *set, BrainPoints *points) {
    Cell cells[MAX_POINTS];
    points->count = cells_list(set, cells);
    for (int i = 0; i < points->count; i++)
        points->points[i] = cell_point(cells[i]);
}

// A win or a loss counts only with its line. Without one, the answer stays as it was.
static bool report(Effort *effort, const Inquiry *inquiry, Discovery discovery, bool is_exact,
                   BrainAnswer *answer) {
    if (discovery.found != FOUND_WIN && discovery.found != FOUND_LOSS)
        return false;
    BrainLimits limits = effort->limits;
    Point line[MAX_POINTS];
    effort_extend(effort);
    int length = line_write(effort, inquiry, discovery, is_exact, line);
    effort->limits = limits;
    if (length == 0)
        return false;
    answer->proof.proven = discovery.found == FOUND_WIN ? PROVEN_WIN : PROVEN_LOSS;
    answer->proof.length = length;
    memcpy(answer->proof.line, line, (size_t)length * sizeof *line);
    answer->proof.plies = max_int(discovery.plies, length);
    return true;
}

static void ask_result(Effort *effort, Inquiry *inquiry, BrainAnswer *answer) {
    Discovery discovery = inquiry_run(effort, inquiry);
    answer->none =
        inquiry->purpose == PURPOSE_WIN && discovery.found && discovery.found != FOUND_WIN;
    if (!answer->none)
        report(effort, inquiry, discovery, false, answer);
}

// Each win is written out before the search for a shorter one can push it out of the table.
static void ask_shortest(Effort *effort, Inquiry *inquiry, BrainAnswer *answer) {
    ask_result(effort, inquiry, answer);
    while (answer->proof.proven && !answer->shortest) {
        Inquiry sooner = {inquiry->position,
                          PURPOSE_WIN,
                          {inquiry->goal.fours, answer->proof.plies - 1},
                          inquiry->barred,
                          .twin_key = 0};
        Discovery discovery = inquiry_run(effort, &sooner);
        answer->shortest = discovery.found == FOUND_NO_WIN;
        if (answer->shortest) {
            sooner.goal.within = answer->proof.plies;
            discovery = (Discovery){FOUND_WIN, answer->proof.plies, cell_at(answer->proof.line[0])};
        }
        if (!report(effort, &sooner, discovery, answer->shortest, answer))
            return;
    }
}

static void ask_all(Effort *effort, const Inquiry *inquiry, BrainAnswer *answer) {
    MoveSurvey survey;
    survey_wins(effort, inquiry, &survey);
    list_points(&survey.moves, &answer->moves);
    list_points(&survey.unknown, &answer->unknown);
    answer->none = survey.discovery.found == FOUND_NO_WIN;
    report(effort, inquiry, survey.discovery, false, answer);
}

static void ask_defences(Effort *effort, Inquiry *inquiry, BrainAnswer *answer) {
    MoveSurvey survey;
    survey_defences(effort, inquiry, &survey);
    list_points(&survey.moves, &answer->moves);
    list_points(&survey.unknown, &answer->unknown);
    Position passed = *inquiry->position;
    passed.to_move = stone_opponent(passed.to_move);
    Inquiry threat = {&passed, PURPOSE_WIN, inquiry->goal, .twin_key = 0};
    if (survey.threat.found == FOUND_WIN) {
        BrainLimits limits = effort->limits;
        effort_extend(effort);
        answer->threat.count =
            line_write(effort, &threat, survey.threat, false, answer->threat.points);
        effort->limits = limits;
    }
    inquiry->goal = survey.discovery.found == FOUND_LOSS ? goal_after(inquiry->goal, -1)
                                                         : (Goal){false, ANY_LENGTH};
    report(effort, inquiry, survey.discovery, false, answer);
}

// Leaves in `inquiry` the goal that the answer's win or loss meets.
static void ask(Effort *effort, const BrainQuestion *question, const BrainLimits *limits,
                Inquiry *inquiry, BrainAnswer *answer) {
    bool is_plain = question->ask == BRAIN_ASK_RESULT && !question->fours && question->within <= 0;
    bool is_bounded = question->within > 0 && question->within < MAX_POINTS;
    inquiry->purpose = is_plain ? PURPOSE_RESULT : PURPOSE_WIN;
    inquiry->goal = (Goal){question->fours, is_bounded ? question->within : ANY_LENGTH};
    if (!bar_moves(inquiry->position, limits, &inquiry->barred))
        answer->none = !is_plain && question->ask != BRAIN_ASK_DEFENCES;
    else if (question->ask == BRAIN_ASK_RESULT)
        ask_result(effort, inquiry, answer);
    else if (question->ask == BRAIN_ASK_SHORTEST)
        ask_shortest(effort, inquiry, answer);
    else if (question->ask == BRAIN_ASK_ALL)
        ask_all(effort, inquiry, answer);
    else
        ask_defences(effort, inquiry, answer);
    if (question->ask == BRAIN_ASK_SHORTEST)
        inquiry->goal.within = answer->proof.plies;
}

static void add_up(const Effort *effort, BrainAnswer *answer) {
    answer->proof.nodes = effort->nodes;
    answer->proof.time_us = os_now_us() - effort->limits.start_us;
    answer->shortage = effort->shortage;
}

void brain_ask(Brain *brain, const Position *position, const BrainQuestion *question,
               const BrainLimits *limits, BrainAnswer *answer) {
    Effort effort;
    Inquiry inquiry = {.position = position};
    *answer = (BrainAnswer){0};
    answer->proof.failed = !effort_begin(&effort, brain, position->rule, limits, false);
    if (!answer->proof.failed)
        ask(&effort, question, limits, &inquiry, answer);
    add_up(&effort, answer);
}

bool brain_prove(Brain *brain, const Position *position, const BrainQuestion *question,
                 const BrainLimits *limits, BrainAnswer *answer, Tree *tree, Error *error) {
    Effort effort;
    Inquiry inquiry = {.position = position};
    *answer = (BrainAnswer){0};
    *tree = (Tree){0};
    answer->proof.failed = !effort_begin(&effort, brain, position->rule, limits, true);
    if (!answer->proof.failed)
        ask(&effort, question, limits, &inquiry, answer);
    bool is_done = true;
    if (answer->proof.proven == PROVEN_LOSS && inquiry.barred.used)
        is_done = FAIL(error, "a proof of a loss covers every move, so none may be left out");
    else if (answer->proof.proven)
        is_done = export_proof(&effort, &inquiry, &answer->proof, tree, error);
    add_up(&effort, answer);
    return is_done;
}

void brain_solve(Brain *brain, const Position *position, const BrainLimits *limits,
                 BrainProof *proof) {
    BrainLimits every_move = *limits;
    every_move.only_count = every_move.exclude_count = 0;
    BrainAnswer answer;
    brain_ask(brain, position, &(BrainQuestion){0}, &every_move, &answer);
    *proof = answer.proof;
}
