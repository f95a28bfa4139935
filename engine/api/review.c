#include "engine/api/review.h"

#include "engine/api/analyze.h"
#include "engine/api/score.h"
#include "engine/game/opening_shape.h"

enum { DEFAULT_MS = 250 };

static void declare(OptionList *list, Request *request) {
    ReviewOptions *own = request->own;
    own->first_move = 1;
    request->takes_whole_games = true;
    const Option from = {"from", "N",       "judge from move N on", option_int, &own->first_move,
                         1,      MAX_POINTS};
    options_add(list, &from, 1);
    request_declare(list, request, GROUP_BOARD | GROUP_SEARCH | GROUP_LINES);
}

// The move gets a search of its own from the same root, so that both scores have one horizon.
static bool score_move(Job *job, const Game *before, Point move, BrainLine *line, Error *error) {
    Game after = *before;
    game_play(&after, move, NULL);
    if (after.status != STATUS_PLAYING) {
        after.position.to_move = before->position.to_move;
        *line = score_final_line(&after);
        line->plies = line->length = 1;
        line->pv[0] = move;
        return true;
    }
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    limits.lines = 1;
    limits.only = &move;
    limits.only_count = 1;
    BrainResult result;
    if (!job_search_game(job, before, &limits, &result, error))
        return false;
    *line = result.lines[0];
    return true;
}

static bool judge(Job *job, Point point, ReviewedMove *move, Error *error) {
    const BrainResult *analysis = &move->analysis;
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    job_reset_brain(job, move->before.position.rule);
    if (!job_search_game(job, &move->before, &limits, &move->analysis, error))
        return false;
    BrainLine played = {0};
    for (int i = 0; i < analysis->line_count; i++)
        if (point_equal(analysis->lines[i].pv[0], point))
            played = analysis->lines[i];
    if (played.length == 0 && !score_move(job, &move->before, point, &played, error))
        return false;
    move->judgement = verdict_judge(&analysis->lines[0], &played);
    return true;
}

bool review_run(Job *job, ReviewListener *listener, void *context, Error *error) {
    const Game *whole = &job->item.record.game;
    if (whole->move_count == 0)
        return FAIL(error, "there are no moves to review");
    const ReviewOptions *own = job->request->own;
    if (own->first_move > whole->move_count)
        return FAIL(error, "--from %d is past the end of the game, which has %d moves",
                    own->first_move, whole->move_count);
    for (int i = own->first_move - 1; i < whole->move_count; i++)
        if (point_is_pass(whole->moves[i]))
            notes_add(&job->notes, "passes are not judged");
    ReviewedMove move;
    Game *game = &move.before;
    game_init_from(game, &whole->start);
    while (game->move_count < whole->move_count && job_flush(job)) {
        char status[64];
        snprintf(status, sizeof status, "move %d of %d", game->move_count + 1, whole->move_count);
        job_show_status(job, status);
        Point point = whole->moves[game->move_count];
        if (point_is_pass(point) || game->move_count + 1 < own->first_move) {
            game_play_or_pass(game, point, NULL);
            continue;
        }
        if (!judge(job, point, &move, error))
            return false;
        if (!job_flush(job)) // a search that was cut short would judge unfairly
            break;
        listener(job, &move, context);
        game_play_or_pass(game, point, NULL);
    }
    job->is_cut_short = game->move_count < whole->move_count;
    return true;
}

void review_add_record(Job *job, const ReviewedMove *move, void *context) {
    (void)context;
    Json *json = analyze_begin_record(job, &move->before, &move->analysis);
    json_add_integer(json, "ply", move->before.move_count + 1);
    fields_add_point(json, "played", move->judgement.played.pv[0], job_axes(job));
    json_add_number(json, "loss", move->judgement.loss, 4);
    json_add_string(json, "verdict", verdict_name(move->judgement.verdict));
    json_add_string(json, "opening", opening_name(&job->item.record.game));
    job_end_record(job);
}

static bool answer(Job *job, Error *error) {
    return review_run(job, review_add_record, NULL, error);
}

const JobKind REVIEW_JOB = {"review", true, sizeof(ReviewOptions), declare, answer};
