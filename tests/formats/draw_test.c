#include "engine/formats/draw.h"
#include "tests/formats/reading.h"

static const char *drawn(void (*draw)(Text *, const Diagram *, const DrawOptions *),
                         const char *board, const char *moves, DrawOptions options) {
    Record record = reading_position(board, RULE_FREESTYLE);
    CHECK(notation_read_moves(moves, ORIGIN_TOP, &record.game, NULL));
    Diagram diagram;
    diagram_from_game(&diagram, &record.game);
    Text text = {0};
    draw(&text, &diagram, &options);
    return reading_keep(&text);
}

TEST(ascii_marks_numbers_the_last_move_and_the_five) {
    CHECK_TEXT(drawn(draw_text, "xxx2/5/5/5/4# b freestyle", "d1a2e1",
                     (DrawOptions){.numbers = true, .origin = ORIGIN_BOTTOM}),
               "    a   b   c   d   e\n"
               " 5 (X) (X) (X) (X1)[X3]\n"
               " 4  O2  .   .   .   .\n"
               " 3  .   .   .   .   .\n"
               " 2  .   .   .   .   .\n"
               " 1  .   .   .   .   #\n");
}

TEST(protocol_coordinates_count_from_zero) {
    CHECK_TEXT(drawn(draw_text, "1xxx1/x4/x4/x4/5 w renju", "c3",
                     (DrawOptions){.protocol_coordinates = true}),
               "    0  1  2  3  4\n"
               " 0  *  X  X  X  .\n"
               " 1  X  .  .  .  .\n"
               " 2  X  . [O] .  .\n"
               " 3  X  .  .  .  .\n"
               " 4  .  .  .  .  .\n");
}

TEST(unicode_and_colour_are_drawn_only_on_request) {
    const char *board = "xo3/5/5/5/5 b freestyle";
    CHECK_CONTAINS(drawn(draw_text, board, "", (DrawOptions){.unicode = true}),
                   u8" 1  \u25cf  \u25cb  \u00b7");
    const char *coloured = drawn(draw_text, board, "", (DrawOptions){.colour = true});
    CHECK_EQ(run_count(coloured, "\033[0m\n"), 5);
}

TEST(svg_has_a_shape_for_each_stone_and_forbidden_point) {
    const char *svg =
        drawn(draw_svg, "1xxx1/x4/x4/x4/4# w renju", "c3", (DrawOptions){.numbers = true});
    CHECK_EQ(run_count(svg, "<circle class=\"black\""), 6);
    CHECK_EQ(run_count(svg, "<circle class=\"white\""), 1);
    CHECK_EQ(run_count(svg, "<circle class=\"dead\""), 1);
    CHECK_EQ(run_count(svg, "class=\"forbidden\""), 1);
    CHECK_CONTAINS(svg, "font-weight=\"bold\">1</text>");
}
