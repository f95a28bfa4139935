// The tiles and regions of one sample, forwards and backwards. It is all inline, so that backprop.c
// can compile it for each vector width.
#ifndef EVAL_TRAIN_REGIONS_H
#define EVAL_TRAIN_REGIONS_H

#include "eval/train/floats.h"
#include "eval/train/parameters.h"

#define ACTIVITY_LIMIT ((float)MAX_ACTIVITY / UNIT)

// All lanes have the mover's channels first. Tiles in the box are set; activities and their slopes
// are set for the regions that hold those tiles, and zero round them.
typedef struct {
    bool coarse; // whether the sums are rounded before they are projected
    TileBox tiles, regions;
    Lanes sums[TILE_COUNT], sum_slopes[TILE_COUNT];
    Lanes inputs[TILE_COUNT]; // of the projection: own plus other, and own less other
    Lanes projections[TILE_COUNT];
    Lanes activities[TILE_COUNT], activity_slopes[TILE_COUNT];
    _Alignas(64) float transposed[2][HIDDEN][CHANNELS]; // the projection's weights
} Regions;

static const int REGION_TILES[] = {0, 1, TILE_STRIDE, TILE_STRIDE + 1};

// NOLINTBEGIN(bugprone-macro-parentheses): `tile` is being declared
#define EACH_TILE(tile, box)                                                                       \
    for (int row = (box).top * TILE_STRIDE; row <= (box).bottom * TILE_STRIDE; row += TILE_STRIDE) \
        for (int tile = row + (box).left; (tile) <= row + (box).right; (tile)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline TileBox tile_box_grown(TileBox box, int before, int after) {
    return (TileBox){box.left - before, box.top - before, box.right + after, box.bottom + after};
}

static inline void regions_begin_batch(Regions *regions, const NamedParameters *model) {
    EACH (half, 2)
        EACH (in, CHANNELS)
            EACH (out, HIDDEN)
                regions->transposed[half][out][in] = model->projection[half][in][out];
}

// Clears the tiles that the sample's features are then added to.
static inline void regions_begin(Regions *regions, TileBox tiles, int width, int height) {
    regions->tiles = tiles;
    regions->regions = tile_box_regions(tiles, width, height);
    EACH_TILE (tile, tile_box_grown(tiles, 1, 1)) {
        clear(&regions->sums[tile]);
        clear(&regions->projections[tile]);
        clear(&regions->activities[tile]);
        clear(&regions->activity_slopes[tile]);
    }
}

// (a, b) becomes (a + b, a - b), which is its own transpose.
static inline Lanes butterfly(const Lanes *pair) {
    Lanes result;
    EACH (i, CHANNELS) {
        result.lanes[i] = pair->lanes[i] + pair->lanes[CHANNELS + i];
        result.lanes[CHANNELS + i] = pair->lanes[i] - pair->lanes[CHANNELS + i];
    }
    return result;
}

// To seven bits, as the kernels do. The slopes pass straight through.
static inline void round_sums(Lanes *sums) {
    const float scale = UNIT * COARSE_FACTOR;
    EACH (i, ROW_WIDTH)
        sums->lanes[i] = (float)(int)(sums->lanes[i] * scale + 0.5F) / scale;
}

// Gives the sum of the tiles, and that of the activities' squares.
static inline void regions_forward(Regions *regions, const NamedParameters *model,
                                   Lanes totals[2]) {
    totals[0] = totals[1] = (Lanes){{0}};
    EACH_TILE (tile, regions->tiles) {
        add_lanes(&totals[0], &regions->sums[tile]);
        if (regions->coarse)
            round_sums(&regions->sums[tile]);
        regions->inputs[tile] = butterfly(&regions->sums[tile]);
        Lanes outputs = multiply_halves(&regions->inputs[tile], model->projection);
        regions->projections[tile] = butterfly(&outputs);
    }
    Lanes bias;
    EACH (half, 2)
        memcpy(bias.lanes + half * CHANNELS, model->region_bias, sizeof model->region_bias);
    EACH_TILE (region, regions->regions) {
        Lanes activity = bias;
        EACH (corner, 4)
            add_scaled(activity.lanes, regions->projections[region + REGION_TILES[corner]].lanes,
                       PROJECTION_SCALE, ROW_WIDTH);
        EACH (i, ROW_WIDTH) {
            activity.lanes[i] = clip(activity.lanes[i], ACTIVITY_LIMIT);
            totals[1].lanes[i] += SQUARE_SCALE * activity.lanes[i] * activity.lanes[i];
        }
        regions->activities[region] = activity;
    }
}

// The sum of the four regions that hold a tile.
static inline Lanes regions_round(const Lanes *regions, int tile) {
    Lanes total = regions[tile];
    for (int corner = 1; corner < 4; corner++)
        add_lanes(&total, &regions[tile - REGION_TILES[corner]]);
    return total;
}

// Takes the slopes of the two totals and of the activities, and gives those of the tiles' sums.
static inline void regions_backward(Regions *regions, const Lanes total_slopes[2],
                                    NamedParameters *gradient) {
    EACH_TILE (region, tile_box_grown(regions->tiles, 1, 0)) {
        const Lanes *activity = &regions->activities[region];
        Lanes slope = regions->activity_slopes[region];
        EACH (i, ROW_WIDTH)
            slope.lanes[i] = pass(slope.lanes[i] + 2 * SQUARE_SCALE * activity->lanes[i] *
                                                       total_slopes[1].lanes[i],
                                  activity->lanes[i], ACTIVITY_LIMIT);
        regions->activity_slopes[region] = slope;
        EACH (half, 2)
            add_scaled(gradient->region_bias, slope.lanes + half * CHANNELS, 1, CHANNELS);
    }
    Lanes *output_slopes = regions->projections; // which are no longer needed
    EACH_TILE (tile, regions->tiles) {
        Lanes slope = regions_round(regions->activity_slopes, tile);
        EACH (i, ROW_WIDTH)
            slope.lanes[i] *= PROJECTION_SCALE;
        output_slopes[tile] = butterfly(&slope);
        Lanes input_slope = multiply_halves(&output_slopes[tile],
                                            (const float(*)[CHANNELS][HIDDEN])regions->transposed);
        slope = butterfly(&input_slope);
        add_lanes(&slope, &total_slopes[0]);
        regions->sum_slopes[tile] = slope;
    }
    EACH (in, CHANNELS) {
        Lanes total;
        EACH (half, 2)
            memcpy(total.lanes + half * HIDDEN, gradient->projection[half][in], sizeof total / 2);
        EACH_TILE (tile, regions->tiles)
            EACH (half, 2)
                add_scaled(total.lanes + half * HIDDEN, output_slopes[tile].lanes + half * HIDDEN,
                           regions->inputs[tile].lanes[half * CHANNELS + in], HIDDEN);
        EACH (half, 2)
            memcpy(gradient->projection[half][in], total.lanes + half * HIDDEN, sizeof total / 2);
    }
}

#endif
