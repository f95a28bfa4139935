#include "engine/cli/commands.h"
#include "engine/cli/output.h"

// Returns the count.
static int list_forbidden(const Diagram *diagram, Point points[MAX_POINTS]) {
    int count = 0;
    for (int x = 0; x < diagram->position.width; x++)
        for (int y = 0; y < diagram->position.height; y++)
            if (diagram->marks[y][x].is_forbidden)
                points[count++] = point_at(x, y);
    return count;
}

static void draw(Text *text, const Request *request, const Diagram *diagram) {
    DrawOptions options = request_draw_options(request);
    if (request->style == STYLE_SVG)
        draw_svg(text, diagram, &options);
    else
        draw_text(text, diagram, &options);
}

static void add_json(Job *job, const Diagram *diagram) {
    const Record *record = &job->item.record;
    output_open(job, &record->game);
    if (record->is_diagram && record->game.move_count == 0)
        text_add(&job->output, ",\"moves\":null");
    else
        output_list(job, "moves", record->game.moves, record->game.move_count);
    Point forbidden[MAX_POINTS];
    output_list(job, "forbidden", forbidden, list_forbidden(diagram, forbidden));
    for (int colour = BLACK; colour <= WHITE; colour++) {
        text_printf(&job->output, ",\"%s\":", notation_colour((Stone)colour));
        text_add_json(&job->output, *record->players[colour] ? record->players[colour] : NULL);
    }
    if (job->request->style != NOT_GIVEN) {
        draw(&job->product, job->request, diagram);
        text_add(&job->output, ",\"drawing\":");
        text_add_json(&job->output, text_string(&job->product));
    }
    output_close(job);
}

static void add_words(Job *job, const Diagram *diagram) {
    const Record *record = &job->item.record;
    Text *output = &job->output;
    output_heading(job);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        if (!*record->players[colour])
            continue;
        text_printf(output, "%s: ", notation_colour((Stone)colour));
        text_add_printable(output, record->players[colour]);
        text_add_char(output, '\n');
    }
    draw(output, job->request, diagram);
    Point forbidden[MAX_POINTS];
    int count = list_forbidden(diagram, forbidden);
    if (count > 0) {
        text_add(output, "forbidden:");
        output_points(output, forbidden, count, diagram->position.height,
                      (Origin)job->request->origin);
        text_add_char(output, '\n');
    }
}

static bool show(Job *job, Error *error) {
    (void)error;
    Diagram diagram;
    diagram_from_game(&diagram, &job->item.record.game);
    if (job->request->json)
        add_json(job, &diagram);
    else if (job->request->style == STYLE_SVG)
        draw(&job->output, job->request, &diagram);
    else
        add_words(job, &diagram);
    return true;
}

int show_run(const Request *request) {
    return batch_run(request, &(Task){.work = show});
}
