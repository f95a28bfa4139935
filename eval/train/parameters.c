#include "eval/train/parameters.h"

#include "engine/base/random.h"
#include "eval/train/floats.h"
#include "eval/weights/projection.h"

#include <math.h>
#include <string.h>

enum { BLANK_SIDE_COUNT = INNER_REACH + 1 };
static const int BLANK_SIDES[BLANK_SIDE_COUNT] = {0, 1, 4, 13, 40};

// With these limits no total of a cell leaves 16 bits, and no sum of products leaves 32.
static const float MAX_DENSE = 7.99F;
static const float MAX_ROW = 12;
static const float MAX_FLANK = 1;
static const float MAX_QUADRANT = (float)INT8_MAX / UNIT;
static const float MAX_FIRST_COLUMN = 127;
static const float MAX_CONTEXT_COLUMN = 63;
static const float MAX_CONVOLUTION = 0.999F;

static int shorten(int number, int reach) {
    Side side = side_from_number(number);
    if (side.length > reach)
        side.length = reach;
    return side_number(&side);
}

// The first row is the one that no other shape or slant depends on.
static int list_shape_rows(int a, int b, int slant, uint16_t *rows) {
    int count = 0;
    if (side_is_blank(a) && side_is_blank(b)) {
        rows[count++] = (uint16_t)(ROWS_SHAPE + slant * SHAPE_ROWS + shape_row(a, b));
        return count;
    }
    int short_row = shape_row(shorten(a, 3), shorten(b, 3));
    int tiny_row = shape_row(shorten(a, 2), shorten(b, 2));
    for (int table = slant; table >= 0; table--) {
        rows[count++] = (uint16_t)(ROWS_SHAPE + table * SHAPE_ROWS + shape_row(a, b));
        rows[count++] = (uint16_t)(ROWS_SHORT + table * SHORT_ROWS + short_row);
        rows[count++] = (uint16_t)(ROWS_TINY + table * TINY_ROWS + tiny_row);
    }
    rows[count++] = (uint16_t)(ROWS_SIDE + a);
    rows[count++] = (uint16_t)(ROWS_SIDE + b);
    return count;
}

static int list_kind_rows(int bucket, int own, int other, uint16_t *rows) {
    rows[0] = (uint16_t)(ROWS_KINDS + own * KIND_COUNT + other);
    rows[1] = (uint16_t)(ROWS_BUCKET_KINDS + (bucket * KIND_COUNT + own) * KIND_COUNT + other);
    return 2;
}

int parameters_line_rows(Rule rule, const Pattern *pattern, int slant, Stone colour,
                         uint16_t rows[MAX_LINE_ROWS]) {
    int count = list_shape_rows(side_seen_by(pattern->sides[0], colour),
                                side_seen_by(pattern->sides[1], colour), slant, rows);
    if (count == 1)
        return count;
    return count + list_kind_rows(bucket_of(rule, colour), pattern->kinds[colour],
                                  pattern->kinds[!colour], rows + count);
}

static void scatter(Random *random, float *numbers, int count, double mean, double spread) {
    for (int i = 0; i < count; i++)
        numbers[i] = (float)(mean + spread * (2 * random_fraction(random) - 1));
}

void parameters_randomise(Parameters *model, uint64_t seed) {
    NamedParameters *p = &model->named;
    Random random = {seed};
    memset(model, 0, sizeof *model);
    for (int row = ROWS_KINDS; row < ROWS_BUCKET_KINDS; row++)
        scatter(&random, p->rows[row], CHANNELS, 0, 0.15);
    Layers *head = &p->shared.named;
    for (int i = 0; i < REGION_INPUTS_AT; i++)
        scatter(&random, head->first[0][i], HIDDEN, 0, 0.12);
    scatter(&random, head->first_bias, HIDDEN, 0.3, 0);
    for (int i = 0; i < HIDDEN; i++) {
        scatter(&random, head->second[i], HIDDEN, 0, 0.3);
        scatter(&random, head->mix[MIX_BOARD][i], ROW_WIDTH, 0, 0.1);
    }
    scatter(&random, head->second_bias, HIDDEN, 0.2, 0);
    scatter(&random, head->mix_bias[MIX_BOARD], ROW_WIDTH, 0, 2);
    scatter(&random, p->convolution[CONVOLVE_CENTRE], ROW_WIDTH, 0, 0.2);
    scatter(&random, p->convolution[CONVOLVE_SIDES], ROW_WIDTH, 0, 0.1);
    scatter(&random, p->convolution[CONVOLVE_CORNERS], ROW_WIDTH, 0, 0.1);
    scatter(&random, p->convolution[CONVOLVE_BIAS], ROW_WIDTH, 0.1, 0);
    scatter(&random, head->outputs[OUTPUT_VALUE], HIDDEN, 0, 0.3);
    parameters_wake(model, seed);
}

static bool is_zero(const float *row) {
    return dot(row, row, HIDDEN) == 0;
}

void parameters_wake(Parameters *model, uint64_t seed) {
    NamedParameters *p = &model->named;
    Layers *head = &p->shared.named;
    Random random = {~seed};
    if (is_zero(p->projection[0][0]))
        EACH (half, 2)
            EACH (in, CHANNELS)
                scatter(&random, p->projection[half][in], HIDDEN, half ? 0 : 0.03, 0.28);
    EACH (block, FIRST_BLOCKS) {
        if (!is_zero(head->first[block][0]))
            continue;
        EACH (in, HEAD_INPUTS)
            scatter(&random, head->first[block][in], HIDDEN, 0, 0.1);
        scatter(&random, head->first_bias + block * HIDDEN, HIDDEN, 0.3, 0);
    }
}

static void limit(float *numbers, int count, float low, float high) {
    for (int i = 0; i < count; i++)
        numbers[i] = numbers[i] < low ? low : numbers[i] > high ? high : numbers[i];
}

void parameters_constrain(Parameters *model) {
    NamedParameters *p = &model->named;
    for (int slant = 0; slant < SLANT_COUNT; slant++)
        for (int a = 0; a < BLANK_SIDE_COUNT; a++)
            for (int b = 0; b <= a; b++)
                limit(p->rows[slant * SHAPE_ROWS + shape_row(BLANK_SIDES[a], BLANK_SIDES[b])],
                      CHANNELS, -MAX_DENSE, 0);
    for (int part = 0; part < CONVOLVE_BIAS; part++)
        limit(p->convolution[part], ROW_WIDTH, -MAX_CONVOLUTION, MAX_CONVOLUTION);
    limit(p->region_bias, CHANNELS, -MAX_DENSE, 0);
    const float most = MAX_PROJECTION_WEIGHT / (PROJECTION_SCALE * DENSE_UNIT);
    limit(model->all + offsetof(NamedParameters, projection) / sizeof(float),
          sizeof p->projection / sizeof(float), -most, most);
    EACH (ring, FLANK_RINGS)
        EACH (other, 2)
            limit(p->flanks[ring][other], CHANNELS, -MAX_FLANK, MAX_FLANK);
    limit(model->all + offsetof(NamedParameters, quadrants) / sizeof(float),
          QUADRANT_ROWS * CHANNELS, -MAX_QUADRANT, MAX_QUADRANT);
    int head = MODEL_ROWS * CHANNELS;
    limit(model->all + head, PARAMETER_COUNT - head, -MAX_DENSE, MAX_DENSE);
}

// Export and import walk the same pairs of numbers, in opposite directions.
typedef struct {
    NamedParameters *model;
    Weights *weights;
    bool exporting;
} Transfer;

static void transfer(const Transfer *way, float *real, int16_t *whole, int unit) {
    if (way->exporting)
        *whole = (int16_t)fmaxf(-INT16_MAX, fminf(INT16_MAX, roundf(*real * (float)unit)));
    else
        *real = (float)*whole / (float)unit;
}

// An import leaves the other rows as they are, and makes up the sum in rows[own].
static void transfer_row(const Transfer *way, const uint16_t *rows, int count, int own,
                         int16_t *whole) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        float before = 0;
        for (int i = 0; i < count; i++)
            before += way->model->rows[rows[i]][channel];
        float after = fmaxf(-MAX_ROW, fminf(before, MAX_ROW));
        transfer(way, &after, &whole[channel], UNIT);
        if (!way->exporting)
            way->model->rows[rows[own]][channel] = after - before;
    }
}

static void transfer_rows(const Transfer *way) {
    uint16_t rows[MAX_LINE_ROWS];
    for (int slant = 0; slant < SLANT_COUNT; slant++)
        for (int a = 0; a < INNER_SIDES; a++)
            for (int b = 0; b <= a; b++)
                transfer_row(way, rows, list_shape_rows(a, b, slant, rows), 0,
                             way->weights->shapes[slant][shape_row(a, b)]);
    for (int bucket = 0; bucket < BUCKET_COUNT; bucket++)
        for (int own = 0; own < KIND_COUNT; own++)
            for (int other = 0; other < KIND_COUNT; other++)
                transfer_row(way, rows, list_kind_rows(bucket, own, other, rows), 1,
                             way->weights->kinds[bucket][own][other]);
    for (int row = 1; row < QUADRANT_ROWS; row++)
        EACH (channel, CHANNELS)
            transfer(way, &way->model->quadrants[row][channel],
                     &way->weights->quadrants[row][channel], UNIT);
}

static void transfer_mix(const Transfer *way, Layers *p, Head *w, int part, int factor) {
    EACH (lane, ROW_WIDTH) {
        int other = lane / CHANNELS;
        int channel = lane % CHANNELS;
        EACH (unit, FIRST_UNITS)
            transfer(way, &p->mix[part][unit][lane],
                     &w->mix[part][other][unit / 2][channel][unit % 2], factor * DENSE_UNIT);
        transfer(way, &p->mix_bias[part][lane], &w->mix_bias[part][other][channel], factor * UNIT);
    }
}

static void transfer_head(const Transfer *way, Layers *p, Head *w) {
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        int block = unit / HIDDEN;
        int place = unit % HIDDEN;
        for (int in = 0; in < HEAD_INPUTS; in++)
            transfer(way, &p->first[block][in][place], &w->first[block][in / 2][place][in % 2],
                     DENSE_UNIT);
        transfer(way, &p->first_bias[unit], &w->first_bias[unit], UNIT);
        for (int out = 0; out < HIDDEN; out++)
            transfer(way, &p->second[unit][out], &w->second[unit / 2][out][unit % 2], DENSE_UNIT);
    }
    EACH (unit, HIDDEN)
        transfer(way, &p->second_bias[unit], &w->second_bias[unit], UNIT);
    for (int out = 0; out < OUTPUT_COUNT; out++) {
        for (int in = 0; in < HIDDEN; in++)
            transfer(way, &p->outputs[out][in], &w->outputs[out][in], DENSE_UNIT);
        transfer(way, &p->output_bias[out], &w->output_bias[out], UNIT);
    }
    transfer_mix(way, p, w, MIX_BOARD, 1);
    // The kernel takes the product with the activities in 32768ths.
    transfer_mix(way, p, w, MIX_CONTEXT, (int)(CONTEXT_SCALE * (32768 >> ACTIVITY_SHIFT) / UNIT));
}

static void transfer_projection(const Transfer *way, ExactProjection *w) {
    EACH (half, 2)
        EACH (in, CHANNELS)
            EACH (out, HIDDEN)
                transfer(way, &way->model->projection[half][in][out],
                         &w->words[half][in / 2][out][in % 2],
                         (int)(PROJECTION_SCALE * DENSE_UNIT));
}

void parameters_round_projection(Parameters *model) {
    const float unit = PROJECTION_SCALE * DENSE_UNIT / COARSE_FACTOR;
    ExactProjection exact;
    transfer_projection(&(Transfer){&model->named, NULL, true}, &exact);
    Projection layer;
    projection_round(&layer, &exact);
    EACH (half, 2)
        EACH (pair, CHANNELS / 2)
            EACH (out, HIDDEN)
                EACH (i, 2)
                    model->named.projection[half][2 * pair + i][out] =
                        (float)layer.words[half][pair][out][i] / unit;
}

static void transfer_lanes(const Transfer *way) {
    NamedParameters *p = way->model;
    Weights *w = way->weights;
    transfer_projection(way, &w->projection);
    for (int lane = 0; lane < ROW_WIDTH; lane++) {
        int other = lane / CHANNELS;
        int channel = lane % CHANNELS;
        transfer(way, &p->region_bias[channel], &w->region_bias[channel], UNIT);
        for (int ring = 0; ring < FLANK_RINGS; ring++)
            transfer(way, &p->flanks[ring][other][channel], &w->flanks[ring][other][channel], UNIT);
        for (int part = 0; part < CONVOLUTION_PARTS; part++)
            transfer(way, &p->convolution[part][lane], &w->convolution[part][other][channel],
                     part == CONVOLVE_BIAS ? UNIT : CONVOLUTION_UNIT);
    }
}

// Scales the weights of one output down until their sizes add up to at most `most`.
static void limit_column(float *column, int count, int stride, float most) {
    float size = 0;
    EACH (i, count)
        size += fabsf(column[i * stride]);
    EACH (i, count)
        column[i * stride] *= most / fmaxf(size, most);
}

static void limit_head(HeadParameters *head) {
    enum {
        FIRST = offsetof(Layers, first) / sizeof(float),
        CONTEXT = offsetof(Layers, mix[MIX_CONTEXT]) / sizeof(float)
    };
    limit(head->all, LAYER_PARAMETERS, -MAX_DENSE, MAX_DENSE);
    EACH (block, FIRST_BLOCKS)
        EACH (unit, HIDDEN)
            limit_column(&head->all[FIRST + block * HEAD_INPUTS * HIDDEN + unit], HEAD_INPUTS,
                         HIDDEN, MAX_FIRST_COLUMN);
    EACH (lane, ROW_WIDTH)
        limit_column(&head->all[CONTEXT + lane], FIRST_UNITS, ROW_WIDTH, MAX_CONTEXT_COLUMN);
}

void parameters_export(const Parameters *model, Weights *weights) {
    Transfer way = {(NamedParameters *)&model->named, weights, true};
    memset(weights, 0, sizeof *weights);
    transfer_rows(&way);
    transfer_lanes(&way);
    for (int i = 0; i < HEAD_COUNT; i++) {
        HeadParameters head = model->named.shared;
        add_scaled(head.all, model->named.own[i].all, 1, LAYER_PARAMETERS);
        limit_head(&head);
        transfer_head(&way, &head.named, &weights->heads[i]);
    }
}

// The mean of the heads becomes the shared one.
void parameters_import(Parameters *model, const Weights *weights) {
    NamedParameters *p = &model->named;
    Transfer way = {p, (Weights *)weights, false};
    memset(model, 0, sizeof *model);
    transfer_rows(&way);
    transfer_lanes(&way);
    for (int i = 0; i < HEAD_COUNT; i++) {
        transfer_head(&way, &p->own[i].named, &way.weights->heads[i]);
        add_scaled(p->shared.all, p->own[i].all, 1.0F / HEAD_COUNT, LAYER_PARAMETERS);
    }
    for (int i = 0; i < HEAD_COUNT; i++)
        add_scaled(p->own[i].all, p->shared.all, -1, LAYER_PARAMETERS);
}
