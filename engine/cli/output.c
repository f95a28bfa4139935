#include "engine/cli/output.h"

#include "engine/game/opening_shape.h"
#include "engine/os/console.h"

#include <stdlib.h>

void output_status(Text *text, const Game *game, Origin origin) {
    int height = game->position.height;
    char first[POINT_TEXT_SIZE];
    char last[POINT_TEXT_SIZE];
    if (game->status == STATUS_PLAYING)
        text_printf(text, "%s to move", notation_colour(game->position.to_move));
    else if (game->status == STATUS_DRAW)
        text_add(text, "game over, a draw");
    else
        text_printf(text, "game over, %s won",
                    notation_colour(game->status == STATUS_BLACK_WON ? BLACK : WHITE));
    if (game->foul != FOUL_NONE)
        text_printf(text, ": %s is a foul (%s)",
                    notation_write_point(last, game->moves[game->move_count - 1], height, origin),
                    foul_name(game->foul));
    else if (game->run.length > 0)
        text_printf(
            text, " with %s-%s", notation_write_point(first, game->run.points[0], height, origin),
            notation_write_point(last, game->run.points[game->run.length - 1], height, origin));
}

void output_heading(Job *job) {
    const Game *game = &job->item.record.game;
    item_add_title(&job->output, &job->item);
    text_printf(&job->output, ": %s %dx%d, ", rule_name(game->start.rule), game->start.width,
                game->start.height);
    output_status(&job->output, game, (Origin)job->request->origin);
    text_add_char(&job->output, '\n');
}

void output_opening(Text *text, const Game *game) {
    const char *name = game->start.rule == RULE_RENJU ? opening_name(game) : NULL;
    if (name)
        text_printf(text, "opening: %s\n", name);
}

void output_points(Text *text, const Point *points, int count, Axes axes) {
    char name[POINT_TEXT_SIZE];
    for (int i = 0; i < count; i++)
        text_printf(text, " %s", notation_write_point(name, points[i], axes.height, axes.origin));
}

void output_effort(Text *text, const BrainResult *result) {
    text_printf(text, "depth %d, %llu nodes, %lld ms", result->depth,
                (unsigned long long)result->nodes, (long long)(result->time_us / 1000));
}

void output_line(Text *text, const BrainLine *line, Axes axes) {
    char score[SCORE_TEXT_SIZE];
    text_printf(text, "%6s %5.1f%% ", score_write(score, line), 100 * line->win_rate);
    output_points(text, line->pv, line->length, axes);
}

void output_search(Text *text, const BrainResult *result, Axes axes) {
    output_effort(text, result);
    text_add(text, ")\n");
    for (int i = 0; i < result->line_count; i++) {
        text_printf(text, "%2d.", i + 1);
        output_line(text, &result->lines[i], axes);
        text_add_char(text, '\n');
    }
}

bool output_has_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && os_is_terminal(stdout);
}
