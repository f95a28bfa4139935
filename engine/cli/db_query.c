#include "engine/api/db_query.h"

#include "engine/cli/batch.h"
#include "engine/cli/db_command.h"
#include "engine/cli/output.h"

#include <limits.h>
#include <string.h>

static const CommandHelp HELP = {
    "db query", "DB POSITION...",
    "Says what is stored for each position and for the moves from it, in the\n"
    "orientation asked. Scores are from the view of the side to move.\n",
    "  fivefold db query book.fdb h8i9j8 --rule renju\n"
    "  fivefold db query book.fdb game.sgf --ply all --json\n"};

static void add_texts(Text *output, DatabaseEntry *entry, Axes axes) {
    for (char *line = entry->comment; *line;) {
        size_t length = strcspn(line, "\n");
        bool is_last = !line[length];
        line[length] = '\0';
        text_add(output, "> ");
        text_add_printable(output, line);
        text_add_char(output, '\n');
        line += length + !is_last;
    }
    for (int i = 0; i < entry->label_count; i++) {
        text_add(output, "label");
        output_points(output, &entry->labels[i].point, 1, axes);
        text_add(output, ": ");
        text_add_printable(output, entry->labels[i].text);
        text_add_char(output, '\n');
    }
}

static void add_words(Job *job, const DbAnswer *answer) {
    const Outlook *outlook = answer->outlook;
    Text *output = &job->output;
    Axes axes = job_axes(job);
    output_heading(job);
    if (answer->is_known)
        db_describe(output, &outlook->own, &outlook->imported, axes);
    text_add(output, answer->is_known ? "\n" : "not in the database\n");
    add_texts(output, answer->entry, axes);
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        char name[POINT_TEXT_SIZE];
        text_printf(output,
                    "%4s: ", notation_write_point(name, move->move, axes.height, axes.origin));
        db_describe(output, &move->own, &move->imported, axes);
        text_add_char(output, '\n');
    }
}

static bool query(Job *job, Error *error) {
    DbAnswer answer;
    bool is_read = db_query(job->request->own, &job->item.record.game.position, &answer, error);
    if (is_read)
        (job->request->json ? db_query_add_record : add_words)(job, &answer);
    db_answer_free(&answer);
    return is_read;
}

int db_query_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    request_declare(&call.options, &call.request, GROUP_BOARD);
    command_declare_batch(&call);
    if (!db_parse(&call, &HELP, 1, INT_MAX, argc, argv))
        return call.status;
    Db *db = call.request.own = db_open_first(&call, true);
    int status = db ? batch_run(&call, &(Task){.work = query}) : EXIT_FAILED;
    db_close(db);
    return status;
}
