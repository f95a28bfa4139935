#include "engine/cli/commands.h"
#include "engine/cli/output.h"
#include "engine/cli/review_page.h"

enum { DEFAULT_MS = 250, SHOWN_PLIES = 8 };

// The move gets a search of its own from the same root, so that both scores have one horizon.
static BrainLine score_move(Job *job, const Game *before, Point move) {
    Game after = *before;
    game_play(&after, move, NULL);
    if (after.status != STATUS_PLAYING) {
        after.position.to_move = before->position.to_move;
        BrainLine line = output_final_line(&after);
        line.plies = line.length = 1;
        line.pv[0] = move;
        return line;
    }
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    limits.lines = 1;
    limits.only = &move;
    limits.only_count = 1;
    BrainResult result;
    brain_search(job->brain, &before->position, &limits, &result);
    return result.lines[0];
}

static Judgement judge(Job *job, const Game *before, Point move, BrainResult *result) {
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    brain_prepare(job->brain, before->position.rule);
    brain_clear(job->brain);
    brain_search(job->brain, &before->position, &limits, result);
    if (result->shortage)
        job->shortage = result->shortage;
    for (int i = 0; i < result->line_count; i++)
        if (point_equal(result->lines[i].pv[0], move))
            return verdict_judge(&result->lines[0], &result->lines[i]);
    BrainLine played = score_move(job, before, move);
    return verdict_judge(&result->lines[0], &played);
}

static void add_json(Job *job, const Game *before, const BrainResult *result,
                     const Judgement *judgement) {
    char name[POINT_TEXT_SIZE];
    notation_write_point(name, judgement->played.pv[0], before->start.height,
                         (Origin)job->request->origin);
    output_open(job, before);
    output_analysis(job, before, result);
    text_printf(&job->output, ",\"ply\":%d,\"played\":\"%s\",\"loss\":%.4f,\"verdict\":\"%s\"",
                before->move_count + 1, name, judgement->loss, verdict_name(judgement->verdict));
    output_close(job);
}

static void add_words(Job *job, const Game *before, const Judgement *judgement) {
    Text *output = &job->output;
    Origin origin = (Origin)job->request->origin;
    const BrainLine *best = &judgement->best;
    char name[POINT_TEXT_SIZE];
    char score[SCORE_TEXT_SIZE];
    text_printf(output, "%3d. %s %-3s %6s %5.1f%%  %s", before->move_count + 1,
                notation_colour(before->position.to_move),
                notation_write_point(name, judgement->played.pv[0], before->start.height, origin),
                output_score(score, &judgement->played), 100 * judgement->played.win_rate,
                verdict_name(judgement->verdict));
    if (judgement->verdict >= VERDICT_MISTAKE) {
        text_printf(output, "; better (%s):", output_score(score, best));
        output_points(output, best->pv, best->length < SHOWN_PLIES ? best->length : SHOWN_PLIES,
                      before->start.height, origin);
    }
    text_add_char(output, '\n');
}

static void add_tally(Text *output, Stone colour, const int counts[VERDICT_COUNT]) {
    text_printf(output, "%s:", notation_colour(colour));
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        text_printf(output, " %d %s%c", counts[verdict], verdict_name((Verdict)verdict),
                    verdict + 1 < VERDICT_COUNT ? ',' : '\n');
}

static bool review(Job *job, Error *error) {
    const Request *request = job->request;
    const Game *whole = &job->item.record.game;
    if (whole->move_count == 0)
        return FAIL(error, "there are no moves to review");
    if (!request->json)
        output_heading(job);
    if (request->output)
        review_page_open_game(job);
    int counts[2][VERDICT_COUNT] = {0};
    Game game;
    game_init_from(&game, &whole->start);
    while (game.move_count < whole->move_count && batch_flush(job)) {
        char progress[64];
        snprintf(progress, sizeof progress, "move %d of %d", game.move_count + 1,
                 whole->move_count);
        batch_progress(job, progress);
        Point move = whole->moves[game.move_count];
        BrainResult result;
        Judgement judgement = judge(job, &game, move, &result);
        if (!batch_flush(job)) // a search that was cut short would judge unfairly
            break;
        if (request->json)
            add_json(job, &game, &result, &judgement);
        else
            add_words(job, &game, &judgement);
        if (request->output)
            review_page_add_move(job, &game, &judgement);
        counts[game.position.to_move][judgement.verdict]++;
        game_play(&game, move, NULL);
    }
    if (request->output)
        review_page_close_game(job, &game);
    for (int colour = BLACK; colour <= WHITE && !request->json; colour++)
        add_tally(&job->output, (Stone)colour, counts[colour]);
    job->is_cut_short = game.move_count < whole->move_count;
    return true;
}

// The context is the Text of all games so far.
static bool collect_game(const Job *job, void *context, Error *error) {
    Text *games = context;
    text_printf(games, "%s%s", games->length > 0 ? ",\n" : "", text_string(&job->product));
    return !games->failed || FAIL(error, "out of memory");
}

int review_run(const Request *request) {
    Text games = {0};
    Task task = {.searches = true,
                 .work = review,
                 .collect = request->output ? collect_game : NULL,
                 .context = &games};
    int status = batch_run(request, &task);
    Error error;
    if (games.length > 0 && !review_page_write(request->output, games.data, &error)) {
        output_complaint("%s", error.text);
        status = EXIT_FAILED;
    }
    text_free(&games);
    return status;
}
