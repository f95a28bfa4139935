#include "engine/formats/draw.h"

// Lengths in pixels.
enum { CELL = 36, MARGIN = 46, LABEL_INSET = 14, STONE_RADIUS = 17, CROSS = 7, BASELINE = 5 };

#define INK "#1c1c1c"
#define ACCENT "#d32020"

static int pixel(int index) {
    return MARGIN + index * CELL;
}

static int extent(int cells) {
    return pixel(cells - 1) + MARGIN;
}

static void draw_grid(Text *text, int width, int height) {
    text_add(text, "<path stroke=\"#6b5326\" d=\"");
    for (int x = 0; x < width; x++)
        text_printf(text, "M%d %dV%d", pixel(x), pixel(0), pixel(height - 1));
    for (int y = 0; y < height; y++)
        text_printf(text, "M%d %dH%d", pixel(0), pixel(y), pixel(width - 1));
    text_add(text, "\"/>\n");
}

static void draw_labels(Text *text, int width, int height, Origin origin) {
    text_add(text, "<g fill=\"#4a3815\">\n");
    for (int side = 0; side < 2; side++) {
        for (int x = 0; x < width; x++)
            text_printf(text, "<text x=\"%d\" y=\"%d\">%c</text>", pixel(x),
                        (side ? extent(height) - LABEL_INSET : LABEL_INSET) + BASELINE, 'a' + x);
        for (int y = 0; y < height; y++)
            text_printf(text, "<text x=\"%d\" y=\"%d\">%d</text>",
                        side ? extent(width) - LABEL_INSET : LABEL_INSET, pixel(y) + BASELINE,
                        origin == ORIGIN_TOP ? y + 1 : height - y);
    }
    text_add(text, "\n</g>\n");
}

static void draw_stone(Text *text, int x, int y, Stone stone, const DiagramMark *mark,
                       bool numbers) {
    static const char *const fills[] = {[BLACK] = INK, [WHITE] = "#fafafa", [DEAD] = "#8d8d8d"};
    text_printf(text, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" %s/>",
                stone == DEAD ? "dead" : notation_colour(stone), x, y, STONE_RADIUS, fills[stone],
                mark->is_winning ? "stroke=\"#159a3c\" stroke-width=\"4\"" : "stroke=\"" INK "\"");
    const char *ink = stone == BLACK ? "#fff" : INK;
    if (mark->is_last)
        ink = stone == BLACK ? "#ff8a7a" : ACCENT;
    if (numbers && mark->number > 0)
        text_printf(text, "<text x=\"%d\" y=\"%d\" fill=\"%s\"%s>%d</text>", x, y + BASELINE, ink,
                    mark->is_last ? " font-weight=\"bold\"" : "", mark->number);
    else if (mark->is_last)
        text_printf(text, "<path fill=\"%s\" d=\"M%d %dm-4-4h8v8h-8z\"/>", ink, x, y);
    text_add_char(text, '\n');
}

static void draw_cross(Text *text, int x, int y) {
    text_printf(text,
                "<path class=\"forbidden\" stroke=\"" ACCENT "\" stroke-width=\"3\" "
                "d=\"M%d %dL%d %dM%d %dL%d %d\"/>\n",
                x - CROSS, y - CROSS, x + CROSS, y + CROSS, x - CROSS, y + CROSS, x + CROSS,
                y - CROSS);
}

void draw_svg(Text *text, const Diagram *diagram, const DrawOptions *options) {
    const Position *position = &diagram->position;
    int width = extent(position->width);
    int height = extent(position->height);
    char board[BOARD_TEXT_SIZE];
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" font-size=\"14\" "
                "text-anchor=\"middle\">\n<title>%s</title>\n"
                "<rect width=\"%d\" height=\"%d\" fill=\"#e3bd6f\"/>\n",
                width, height, width, height, notation_write_board(board, position), width, height);
    draw_grid(text, position->width, position->height);
    draw_labels(text, position->width, position->height, options->origin);
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            Stone stone = position_at(position, point_at(x, y));
            const DiagramMark *mark = &diagram->marks[y][x];
            if (stone != EMPTY)
                draw_stone(text, pixel(x), pixel(y), stone, mark, options->numbers);
            else if (mark->is_forbidden)
                draw_cross(text, pixel(x), pixel(y));
        }
    }
    text_add(text, "</svg>\n");
}
