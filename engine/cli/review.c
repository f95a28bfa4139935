#include "engine/api/review.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"
#include "engine/cli/review_page.h"
#include "engine/cli/review_sgf.h"
#include "engine/cli/target.h"
#include "engine/formats/archive.h"
#include "engine/formats/sgf.h"
#include "engine/formats/variation.h"

enum { SHOWN_PLIES = 8 };

static const CommandHelp HELP = {
    "review",
    "POSITION...",
    "Judges every move of every game: best, good, mistake, blunder or missed_win.\n"
    "A move takes one search or two; without a limit each takes 250 ms.\n",
    "  fivefold review game.sgf --html review.html\n"
    "  fivefold review game.psq --rule renju --from 6 --sgf review.sgf\n"
    "  fivefold review games/ --rule standard --jobs 2 --json\n",
};

typedef struct {
    ReviewOptions common; // first, so that the job finds its own here
    const char *page_path, *sgf_path;
    Text pages, games; // what is gathered for the two
} ReviewCommand;

// One game's review so far.
typedef struct {
    bool has_page;
    Json page;
    TreeNode *nodes[MAX_POINTS]; // by move, for --sgf
    int move_count;              // up to the last that was judged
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
    tally->move_count = move->before.move_count + 1;
    if (job->request->keeps_trees)
        review_sgf_add_move(job, tally->nodes[move->before.move_count], move);
}

static Game cut_game(const Job *job, int move_count) {
    Game game = job->item.record.game;
    while (game.move_count > move_count)
        game_undo(&game);
    return game;
}

static bool review(Job *job, Error *error) {
    bool json = job->request->json;
    const ReviewCommand *own = job->request->own;
    ReviewTally tally = {.has_page = own->page_path != NULL, .page.text = &job->product};
    RecordOptions options = request_record_options(job->request);
    if (own->sgf_path)
        variation_find_moves(&job->item.tree, &options, tally.nodes);
    Game start = cut_game(job, own->common.first_move - 1);
    if (!json) {
        output_heading(job);
        output_opening(&job->output, &job->item.record.game);
    }
    if (tally.has_page)
        review_page_open_game(&tally.page, job, &start.position);
    if (!review_run(job, add_move, &tally, error))
        return false;
    Game end = cut_game(job, job->is_cut_short ? tally.move_count : MAX_POINTS);
    if (tally.has_page)
        review_page_close_game(&tally.page, job, &end);
    for (int colour = BLACK; colour <= WHITE && !json; colour++)
        add_tally(&job->output, (Stone)colour, tally.counts[colour]);
    return true;
}

static bool collect_game(const Job *job, void *context, Error *error) {
    ReviewCommand *own = context;
    if (own->page_path)
        text_printf(&own->pages, "%s%s", own->pages.length > 0 ? ",\n" : "",
                    text_string(&job->product));
    if (own->sgf_path)
        sgf_write_tree(&own->games, &job->item.tree);
    return !(own->pages.failed || own->games.failed) || FAIL(error, "out of memory");
}

static bool check_paths(const Invocation *call, const ReviewCommand *own, Error *error) {
    const char *page = own->page_path;
    if (!target_check(call, own->sgf_path, "sgf", error) ||
        (own->sgf_path && !review_sgf_check_old(own->sgf_path, error)) ||
        !source_check_output(call, page, error))
        return false;
    if (page && own->sgf_path &&
        (scan_equal(page, own->sgf_path) || os_path_same(page, own->sgf_path)))
        return FAIL(error, "--html and --sgf name the same file");
    // As in `--html *.psq`, where the page's name was forgotten.
    if (page && archive_knows_name(page))
        return FAIL(error, "--html: %.400s is the name of a game file, not of a page", page);
    return target_check(call, page, "html", error);
}

int review_main(int argc, char **argv) {
    ReviewCommand own = {0};
    Invocation call = {.request = request_create(&own)};
    const Option options[] = {
        {"html", "FILE", "also write a page with the graph and the board", option_text,
         &own.page_path, 0, 0},
        {"sgf", "FILE", "also write the games with the verdicts and better lines", option_text,
         &own.sgf_path, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    REVIEW_JOB.declare(&call.options, &call.request);
    command_declare_db(&call);
    command_declare_batch(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    Error error;
    if (!check_paths(&call, &own, &error))
        return program_fail(EXIT_USAGE, error.text);
    call.output = own.page_path ? own.page_path : own.sgf_path;
    call.request.keeps_trees = own.sgf_path != NULL;
    Task task = {.searches = true,
                 .work = review,
                 .collect = call.output ? collect_game : NULL,
                 .context = &own};
    int status = batch_run(&call, &task);
    if (own.sgf_path)
        status = target_write(own.sgf_path, &own.games, status);
    if (own.pages.length > 0 && !own.pages.failed &&
        !review_page_write(own.page_path, own.pages.data, &error))
        status = program_fail(EXIT_FAILED, error.text);
    text_free(&own.pages);
    text_free(&own.games);
    return status;
}
