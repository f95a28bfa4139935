#include "engine/api/review.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"
#include "engine/cli/review_page.h"
#include "engine/formats/archive.h"

enum { SHOWN_PLIES = 8 };

static const CommandHelp HELP = {
    "review",
    "POSITION...",
    "Judges every move of every game: best, good, mistake, blunder or missed_win.\n"
    "A move takes one search or two; without a limit each takes 250 ms.\n",
    "  fivefold review game.sgf --html review.html\n"
    "  fivefold review games/ --rule standard --jobs 2 --json\n",
};

// One game's review so far.
typedef struct {
    bool has_page;
    Json page;
    Game end;
    int counts[2][VERDICT_COUNT];
} ReviewTally;

static void add_words(Job *job, const Game *before, const Judgement *judgement) {
    Text *output = &job->output;
    Origin origin = (Origin)job->request->origin;
    const BrainLine *best = &judgement->best;
    char name[POINT_TEXT_SIZE];
    char score[SCORE_TEXT_SIZE];
    text_printf(output, "%3d. %s %-3s %6s %5.1f%%  %s", before->move_count + 1,
                notation_colour(before->position.to_move),
                notation_write_point(name, judgement->played.pv[0], before->start.height, origin),
                score_write(score, &judgement->played), 100 * judgement->played.win_rate,
                verdict_name(judgement->verdict));
    if (judgement->verdict >= VERDICT_MISTAKE) {
        text_printf(output, "; better (%s):", score_write(score, best));
        output_points(output, best->pv, min_int(best->length, SHOWN_PLIES), job_axes(job));
    }
    text_add_char(output, '\n');
}

static void add_tally(Text *output, Stone colour, const int counts[VERDICT_COUNT]) {
    text_printf(output, "%s:", notation_colour(colour));
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        text_printf(output, " %d %s%c", counts[verdict], verdict_name((MoveVerdict)verdict),
                    verdict + 1 < VERDICT_COUNT ? ',' : '\n');
}

static void add_move(Job *job, const ReviewedMove *move, void *context) {
    ReviewTally *tally = context;
    if (job->request->json)
        review_add_record(job, move, NULL);
    else
        add_words(job, &move->before, &move->judgement);
    if (tally->has_page)
        review_page_add_move(&tally->page, job, move);
    tally->counts[move->before.position.to_move][move->judgement.verdict]++;
    game_play(&tally->end, move->judgement.played.pv[0], NULL);
}

static bool review(Job *job, Error *error) {
    bool json = job->request->json;
    ReviewTally tally = {.has_page = batch_call(job)->output != NULL, .page.text = &job->product};
    game_init_from(&tally.end, &job->item.record.game.start);
    if (!json)
        output_heading(job);
    if (tally.has_page)
        review_page_open_game(&tally.page, job);
    if (!review_run(job, add_move, &tally, error))
        return false;
    if (tally.has_page)
        review_page_close_game(&tally.page, job, &tally.end);
    for (int colour = BLACK; colour <= WHITE && !json; colour++)
        add_tally(&job->output, (Stone)colour, tally.counts[colour]);
    return true;
}

// The context is the Text of all games so far.
static bool collect_game(const Job *job, void *context, Error *error) {
    Text *games = context;
    text_printf(games, "%s%s", games->length > 0 ? ",\n" : "", text_string(&job->product));
    return !games->failed || FAIL(error, "out of memory");
}

static bool check_page_name(const Invocation *call, Error *error) {
    // As in `--html *.psq`, where the page's name was forgotten.
    return source_check_output(call, call->output, error) &&
           (!call->output || !archive_knows_name(call->output) ||
            FAIL(error, "--html: %.400s is the name of a game file, not of a page", call->output));
}

int review_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    const Option options[] = {
        {"html", "FILE", "also write a page with the graph and the board", option_text,
         &call.output, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    REVIEW_JOB.declare(&call.options, &call.request);
    command_declare_batch(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    Error error;
    if (!check_page_name(&call, &error))
        return program_fail(EXIT_USAGE, error.text);
    Text games = {0};
    Task task = {.searches = true,
                 .work = review,
                 .collect = call.output ? collect_game : NULL,
                 .context = &games};
    int status = batch_run(&call, &task);
    if (games.length > 0 && !review_page_write(call.output, games.data, &error))
        status = program_fail(EXIT_FAILED, error.text);
    text_free(&games);
    return status;
}
