#include "engine/api/solve.h"

#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"
#include "engine/formats/archive.h"

static const CommandHelp HELP = {
    "solve",
    "POSITION...",
    "Proves a forced win or loss for the side to move, or says that it found none.\n"
    "Without a limit it gives up after 10 s.\n",
    "  fivefold solve h8a1i8a2j8a3\n"
    "  fivefold solve puzzles.sgf --fours --shortest --json\n"
    "  fivefold solve h8a1i8a2j8 --defences --within 5\n"
    "  fivefold solve h8a1i8a2j8a3 --proof win.sgf\n",
};

static void add_result(Job *job, const BrainAnswer *answer) {
    const SolveOptions *own = job->request->own;
    const char *side = notation_colour(job->item.record.game.position.to_move);
    Text *output = &job->output;
    if (answer->none) {
        text_printf(output, "none: %s has no win%s", side, own->fours ? " by fours" : "");
        if (own->within)
            text_printf(output, " within %d %s", own->within, own->within == 1 ? "ply" : "plies");
    } else if (answer->proof.proven == PROVEN_NOTHING) {
        text_add(output, "unknown: found no proof");
    } else {
        text_printf(output, "%s for %s:", solve_result_name(answer), side);
        output_points(output, answer->proof.line, answer->proof.length, job_axes(job));
    }
    text_printf(output, " (%llu nodes, %lld ms)\n", (unsigned long long)answer->proof.nodes,
                (long long)(answer->proof.time_us / 1000));
    if (own->shortest && answer->proof.proven)
        text_printf(output, "%d %s: %s\n", answer->proof.plies,
                    answer->proof.plies == 1 ? "ply" : "plies",
                    answer->shortest ? "no win is shorter" : "a shorter win is not ruled out");
}

static void add_list(Job *job, const char *title, const BrainPoints *list) {
    text_printf(&job->output, "%s:%s", title, list->count ? "" : " none");
    output_points(&job->output, list->points, list->count, job_axes(job));
    text_add_char(&job->output, '\n');
}

static bool add_words(Job *job, Error *error) {
    const SolveOptions *own = job->request->own;
    BrainAnswer answer;
    if (!solve_run(job, &answer, error))
        return false;
    output_heading(job);
    if (job->item.record.game.status != STATUS_PLAYING)
        return true;
    add_result(job, &answer);
    if (own->defences && answer.threat.count)
        add_list(job, "threat", &answer.threat);
    if (own->all || own->defences)
        add_list(job, own->all ? "winning moves" : "not proven to lose", &answer.moves);
    if (answer.unknown.count)
        add_list(job, own->all ? "unknown" : "of those, not proven to hold", &answer.unknown);
    return true;
}

// The context is the Text of the whole file.
static bool collect_proof(const Job *job, void *context, Error *error) {
    Text *file = context;
    if (file->length + job->product.length > ARCHIVE_MAX_BYTES)
        return FAIL(error, "with this proof the file would pass %d MiB, which is all that is read",
                    ARCHIVE_MAX_BYTES >> 20);
    text_add(file, text_string(&job->product));
    return true;
}

static int solve_to_file(const Invocation *call, Task task) {
    Text file = {0};
    task.collect = collect_proof;
    task.context = &file;
    int status = batch_run(call, &task);
    Error error = {"out of memory"};
    if (file.failed ||
        (file.length > 0 && !os_file_replace(call->output, file.data, file.length, &error)))
        status = program_fail(EXIT_FAILED, error.text);
    else if (file.length == 0)
        program_complain("there is no proof, so %s is not written", call->output);
    text_free(&file);
    return status;
}

int solve_main(int argc, char **argv) {
    SolveOptions own;
    Invocation call = {.request = request_create(&own)};
    options_add(&call.options,
                &(Option){"proof", "FILE", "write the whole proof, as SGF", option_text,
                          &call.output, 0, 0},
                1);
    SOLVE_JOB.declare(&call.options, &call.request);
    command_declare_db(&call);
    command_declare_batch(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    BrainQuestion question;
    Error error;
    if (!solve_read_question(&own, &question, &error) ||
        !source_check_output(&call, call.output, &error))
        return program_fail(EXIT_USAGE, error.text);
    own.writes_proof = call.output != NULL;
    if (own.writes_proof && (own.all || own.defences))
        return program_fail(EXIT_USAGE,
                            "a proof shows one win or loss, so --proof does not go with "
                            "--all or --defences; use --only");
    Task task = {.searches = true, .work = call.request.json ? SOLVE_JOB.answer : add_words};
    return own.writes_proof ? solve_to_file(&call, task) : batch_run(&call, &task);
}
