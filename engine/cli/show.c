#include "engine/api/show.h"

#include "engine/base/scan.h"
#include "engine/cli/batch.h"
#include "engine/cli/commands.h"
#include "engine/cli/output.h"

static const CommandHelp HELP = {
    "show",
    "POSITION...",
    "Draws the board, with its status and forbidden points, without a search.\n"
    "X is black, O white, * forbidden, [X] the last move and (X) the winning row.\n",
    "  fivefold show h8h9i7i9h10i6i11i12 --rule renju\n"
    "  fivefold show game.sgf --style svg > board.svg\n",
};

static void add_players(Text *output, const Record *record) {
    for (int colour = BLACK; colour <= WHITE; colour++) {
        if (!*record->players[colour])
            continue;
        text_printf(output, "%s: ", notation_colour((Stone)colour));
        text_add_printable(output, record->players[colour]);
        text_add_char(output, '\n');
    }
}

// A declared result is told only where the stones do not tell it.
static void add_facts(Text *output, const Record *record) {
    static const char *const results[] = {
        [STATUS_BLACK_WON] = "black won", [STATUS_WHITE_WON] = "white won", [STATUS_DRAW] = "draw"};
    output_opening(output, &record->game);
    if (record->result == STATUS_PLAYING || record->result == record->game.status)
        return;
    text_printf(output, "result: %s%s", results[record->result], *record->ending ? ", " : "");
    text_add_printable(output, record->ending);
    text_add_char(output, '\n');
}

static void add_comment(Text *output, const char *comment) {
    Text copy = {0};
    text_add(&copy, comment);
    ScanLines lines = {.rest = copy.data};
    for (const char *line; !copy.failed && (line = scan_filled_line(&lines)) != NULL;) {
        text_add(output, "> ");
        text_add_printable(output, line);
        text_add_char(output, '\n');
    }
    output->failed |= copy.failed;
    text_free(&copy);
}

static bool add_words(Job *job, Error *error) {
    (void)error;
    const ShowOptions *own = job->request->own;
    Text *output = &job->output;
    Diagram diagram;
    diagram_from_game(&diagram, &job->item.record.game);
    if (own->style != STYLE_SVG) {
        output_heading(job);
        add_players(output, &job->item.record);
        add_facts(output, &job->item.record);
    }
    show_draw(output, &diagram, own, job_axes(job).origin, output_has_colour());
    Point forbidden[MAX_POINTS];
    int count = show_list_forbidden(&diagram, forbidden);
    if (count > 0 && own->style != STYLE_SVG) {
        text_add(output, "forbidden:");
        output_points(output, forbidden, count, job_axes(job));
        text_add_char(output, '\n');
    }
    const char *comment = own->style != STYLE_SVG ? show_find_comment(job) : NULL;
    if (comment)
        add_comment(output, comment);
    return true;
}

int show_main(int argc, char **argv) {
    ShowOptions own;
    return batch_main(&SHOW_JOB, &own, add_words, &HELP, argc, argv);
}
