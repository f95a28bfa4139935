#include "search/symmetry.h"

#include "engine/board/cells.h"

static Point image_of(Point point, int symmetry, const Position *position) {
    return point_transform(point, symmetry, position->width, position->height);
}

static void mark(Position *marked, const Point *points, int count, unsigned bit) {
    for (int i = 0; i < count; i++)
        if (position_contains(marked, points[i]))
            marked->stones[points[i].y][points[i].x] |= bit;
}

static bool keeps(const Position *marked, int symmetry) {
    for (int y = 0; y < marked->height; y++) {
        for (int x = 0; x < marked->width; x++) {
            Point image = image_of(point_at(x, y), symmetry, marked);
            if (marked->stones[y][x] != marked->stones[image.y][image.x])
                return false;
        }
    }
    return true;
}

unsigned symmetry_find(const Position *position, const BrainLimits *limits) {
    enum { ONLY = 1 << 4, EXCLUDED = 1 << 5 };
    Position marked = *position;
    mark(&marked, limits->only, limits->only_count, ONLY);
    mark(&marked, limits->exclude, limits->exclude_count, EXCLUDED);
    unsigned symmetries = 0;
    for (int i = 1; i < SYMMETRY_COUNT / (position->width == position->height ? 1 : 2); i++)
        symmetries |= (unsigned)keeps(&marked, i) << i;
    return symmetries;
}

bool symmetry_is_searched(unsigned symmetries, const Position *position, Point point) {
    for (; symmetries; symmetries &= symmetries - 1)
        if (cell_at(image_of(point, lowest_bit(symmetries), position)) > cell_at(point))
            return false;
    return true;
}

int symmetry_list_images(unsigned symmetries, const Position *position, const BrainLine *line,
                         BrainLine *images, int room) {
    CellSet seen = {0};
    cells_add(&seen, cell_at(line->pv[0]));
    int count = 0;
    for (; symmetries && count < room; symmetries &= symmetries - 1) {
        Cell first = cell_at(image_of(line->pv[0], lowest_bit(symmetries), position));
        if (cells_contain(&seen, first))
            continue;
        cells_add(&seen, first);
        BrainLine *image = &images[count++];
        *image = *line;
        for (int i = 0; i < line->length; i++)
            image->pv[i] = image_of(line->pv[i], lowest_bit(symmetries), position);
    }
    return count;
}
