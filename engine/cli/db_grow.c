#include "engine/api/db_grow.h"

#include "engine/api/db_query.h"
#include "engine/base/progress.h"
#include "engine/base/scan.h"
#include "engine/cli/db_command.h"
#include "engine/cli/interrupt.h"
#include "engine/cli/output.h"
#include "engine/cli/source.h"

enum { DEFAULT_MS = 1000, MAX_SHARDS = 10000 };

static const CommandHelp HELP = {
    "db grow", "DB POSITION",
    "Extends the analysis below a position, the likeliest lines first, until Ctrl-C\n"
    "or a proof. Each search is stored at once, and a later run goes on from there.\n"
    "The limits are for each search; the default is 1000 ms. DB is made if need be.\n",
    "  fivefold db grow book.fdb h8i9j8 --rule renju --time 5000\n"
    "  parallel fivefold db grow {}.fdb h8i9j8 --positions 1000 --shard {}/4 ::: 1 2 3 4\n"};

typedef struct {
    Progress progress;
    Axes axes;
    int start; // the moves that were given
} GrowDisplay;

static bool option_shard(const Option *option, const char *value, Error *error) {
    GrowRequest *request = option->target;
    int64_t shard = 0;
    if (!scan_next_integer(&value, &shard) || !scan_char(&value, '/') ||
        !scan_int(value, 1, MAX_SHARDS, &request->shard_count) || shard < 1 ||
        shard > request->shard_count)
        return FAIL(error, "give I/N, with I from 1 to N, such as 2/8");
    request->shard = (int)shard;
    return true;
}

static void show_progress(const GrowResult *result, const Game *game, void *context) {
    GrowDisplay *display = context;
    Text line = {0};
    char score[SCORE_TEXT_SIZE];
    text_printf(&line, "%lld positions added in %.0f s", (long long)result->added,
                progress_seconds(&display->progress));
    if (result->own.line.length > 0) {
        text_printf(&line, "; %s", score_write(score, &result->own.line));
        output_points(&line, result->own.line.pv, 1, display->axes);
    }
    if (game->move_count > display->start)
        text_add(&line, "; at");
    output_points(&line, game->moves + display->start, game->move_count - display->start,
                  display->axes);
    progress_update(&display->progress, "%s", text_string(&line));
    text_free(&line);
}

static void print_result(Job *job, const GrowResult *result) {
    const Finding none = {0};
    if (job->request->json) {
        Json *json = job_begin_record(job, &job->item.record.game);
        json_add_integer(json, "added", result->added);
        json_add_integer(json, "searches", result->searches);
        json_add_bool(json, "complete", result->is_complete);
        db_add_finding(json, &result->own, &none, job_axes(job));
        job_end_record(job);
    } else {
        output_heading(job);
        db_describe(&job->output, &result->own, &none, job_axes(job));
        text_printf(&job->output,
                    "\n%lld positions added by %lld searches, up to %d moves deep%s\n",
                    (long long)result->added, (long long)result->searches, result->longest,
                    result->is_complete ? "; nothing is left to do" : "");
    }
    fputs(text_string(&job->output), stdout);
}

static bool read_position(const Invocation *call, Item *item, Error *error) {
    Invocation rest = *call;
    rest.inputs++;
    rest.input_count--;
    Source *source = source_create(&rest);
    if (!source)
        return FAIL(error, "out of memory");
    Item next;
    error_set(error, "db grow takes exactly one position");
    bool is_read = source_next(source, true, item, error) == FEED_OK &&
                   source_next(source, true, &next, &(Error){0}) == FEED_END;
    source_destroy(source);
    return is_read &&
           (item->record.game.status == STATUS_PLAYING || FAIL(error, "the game is over"));
}

static int grow(Invocation *call, Job *job, GrowRequest *request) {
    Db *db = db_open_first(call, false);
    if (!db)
        return EXIT_FAILED;
    const Game *game = &job->item.record.game;
    GrowDisplay display = {progress_start(stderr), job_axes(job), game->move_count};
    request->limits = request_limits(&call->request, DEFAULT_MS);
    request->progress = show_progress;
    request->context = &display;
    GrowResult result;
    Error error;
    interrupt_catch(&job->brain, 1);
    bool is_grown = db_grow(db, job->brain, game, request, &result, &error);
    interrupt_release();
    progress_clear(&display.progress);
    db_close(db);
    if (!is_grown)
        return program_fail(EXIT_FAILED, error.text);
    print_result(job, &result);
    return EXIT_DONE;
}

int db_grow_main(int argc, char **argv) {
    GrowRequest request = {0};
    Invocation call = {.request = request_create(NULL)};
    const Option options[] = {
        {"positions", "N", "end once N positions have been added", option_int64, &request.positions,
         1, (double)INT64_MAX},
        {"shard", "I/N", "take the I-th of N parts of the tree", option_shard, &request, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    db_declare(&call, " time nodes depth threads hash weights rule size origin ply encoding ");
    if (!db_parse(&call, &HELP, 1, 1, argc, argv))
        return call.status;
    if (call.request.infinite || call.request.level != LEVEL_MAX)
        return program_fail(EXIT_USAGE, "db grow takes neither --infinite nor a weak --level");
    Job job = {.request = &call.request};
    Error error;
    if (read_position(&call, &job.item, &error))
        job.brain = request_create_brain(&call.request, &error);
    if (!job.brain)
        return program_fail(EXIT_FAILED, error.text);
    for (int i = 0; i < job.item.record.notes.count; i++)
        program_complain("note: %s", job.item.record.notes.lines[i]);
    int status = grow(&call, &job, &request);
    brain_destroy(job.brain);
    text_free(&job.output);
    return status;
}
