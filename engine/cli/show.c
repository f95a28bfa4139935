#include "engine/cli/commands.h"
#include "engine/cli/report.h"

// Returns the count.
static int list_forbidden(const Diagram *diagram, Point points[MAX_POINTS]) {
    int count = 0;
    for (int x = 0; x < diagram->position.width; x++)
        for (int y = 0; y < diagram->position.height; y++)
            if (diagram->marks[y][x].is_forbidden)
                points[count++] = point_at(x, y);
    return count;
}

static void draw(Text *text, const Settings *settings, const Diagram *diagram) {
    DrawOptions options = settings_draw_options(settings);
    if (settings->style == STYLE_SVG)
        draw_svg(text, diagram, &options);
    else
        draw_text(text, diagram, &options);
}

static void add_json(Job *job, const Diagram *diagram) {
    const Record *record = &job->item.record;
    report_open(job, &record->game);
    if (record->is_diagram && record->game.move_count == 0)
        text_add(&job->output, ",\"moves\":null");
    else
        report_list(job, "moves", record->game.moves, record->game.move_count);
    Point forbidden[MAX_POINTS];
    report_list(job, "forbidden", forbidden, list_forbidden(diagram, forbidden));
    for (int colour = BLACK; colour <= WHITE; colour++) {
        text_printf(&job->output, ",\"%s\":", notation_colour((Stone)colour));
        text_add_json(&job->output, *record->players[colour] ? record->players[colour] : NULL);
    }
    if (job->settings->style != NOT_GIVEN) {
        draw(&job->product, job->settings, diagram);
        text_add(&job->output, ",\"drawing\":");
        text_add_json(&job->output, text_string(&job->product));
    }
    report_close(job);
}

static void add_words(Job *job, const Diagram *diagram) {
    const Record *record = &job->item.record;
    Text *output = &job->output;
    report_heading(job);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        if (!*record->players[colour])
            continue;
        text_printf(output, "%s: ", notation_colour((Stone)colour));
        text_add_printable(output, record->players[colour]);
        text_add_char(output, '\n');
    }
    draw(output, job->settings, diagram);
    Point forbidden[MAX_POINTS];
    int count = list_forbidden(diagram, forbidden);
    if (count > 0) {
        text_add(output, "forbidden:");
        report_points(output, forbidden, count, diagram->position.height,
                      (Origin)job->settings->origin);
        text_add_char(output, '\n');
    }
}

static bool show(Job *job, Error *error) {
    (void)error;
    Diagram diagram;
    diagram_from_game(&diagram, &job->item.record.game);
    if (job->settings->json)
        add_json(job, &diagram);
    else if (job->settings->style == STYLE_SVG)
        draw(&job->output, job->settings, &diagram);
    else
        add_words(job, &diagram);
    return true;
}

int show_run(const Settings *settings) {
    return batch_run(settings, &(Task){.work = show});
}
