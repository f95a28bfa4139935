#include "engine/api/show.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/variation.h"
#include "engine/game/opening_shape.h"

void show_declare_drawing(OptionList *list, ShowOptions *own, bool offers_svg) {
    *own = (ShowOptions){.style = NOT_GIVEN};
    const Option options[] = {
        {"style", offers_svg ? "ascii|unicode|svg" : "ascii|unicode", "how to draw the board",
         option_choice, &own->style, 0, 0},
        {"no-numbers", NULL, "draw no move numbers", option_flag, &own->no_numbers, 0, 0},
    };
    options_add(list, options, COUNT(options));
}

static void declare(OptionList *list, Request *request) {
    show_declare_drawing(list, request->own, true);
    request->keeps_trees = true;
    request_declare(list, request, GROUP_BOARD);
}

void show_draw(Text *text, const Diagram *diagram, const ShowOptions *own, Origin origin,
               bool colour) {
    DrawOptions options = {.origin = origin,
                           .numbers = !own->no_numbers,
                           .unicode = own->style == STYLE_UNICODE,
                           .colour = colour};
    (own->style == STYLE_SVG ? draw_svg : draw_text)(text, diagram, &options);
}

int show_list_forbidden(const Diagram *diagram, Point points[MAX_POINTS]) {
    int count = 0;
    for (int x = 0; x < diagram->position.width; x++)
        for (int y = 0; y < diagram->position.height; y++)
            if (diagram->marks[y][x].is_forbidden)
                points[count++] = point_at(x, y);
    return count;
}

const char *show_find_comment(const Job *job) {
    TreeNode *nodes[MAX_POINTS];
    RecordOptions options = request_record_options(job->request);
    const Tree *tree = &job->item.tree;
    const char *comment =
        tree->root ? tree_get(variation_find_moves(tree, &options, nodes), "C") : NULL;
    return comment && *scan_skip_space(comment) && !variation_is_timing(comment) ? comment : NULL;
}

static bool answer(Job *job, Error *error) {
    (void)error;
    const ShowOptions *own = job->request->own;
    const Record *record = &job->item.record;
    Axes axes = job_axes(job);
    Diagram diagram;
    diagram_from_game(&diagram, &record->game);
    Json *json = job_begin_record(job, &record->game);
    if (record->is_diagram && record->game.move_count == 0)
        json_add_null(json, "moves");
    else
        fields_add_points(json, "moves", record->game.moves, record->game.move_count, axes);
    Point forbidden[MAX_POINTS];
    fields_add_points(json, "forbidden", forbidden, show_list_forbidden(&diagram, forbidden), axes);
    for (int colour = BLACK; colour <= WHITE; colour++)
        json_add_string(json, notation_colour((Stone)colour),
                        *record->players[colour] ? record->players[colour] : NULL);
    json_add_string(json, "opening", opening_name(&record->game));
    Status result = record->result != STATUS_PLAYING ? record->result : record->game.status;
    json_add_string(json, "result", result != STATUS_PLAYING ? status_name(result) : NULL);
    json_add_string(json, "reason", *record->ending ? record->ending : NULL);
    json_add_string(json, "comment", show_find_comment(job));
    if (own->style != NOT_GIVEN) {
        show_draw(&job->product, &diagram, own, axes.origin, false);
        json_add_string(json, "drawing", text_string(&job->product));
    }
    job_end_record(job);
    return true;
}

const JobKind SHOW_JOB = {"show", false, sizeof(ShowOptions), declare, answer};
