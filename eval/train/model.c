#include "eval/train/model.h"

#include "engine/game/random.h"

#include <math.h>
#include <string.h>

enum { BLANK_SIDE_COUNT = INNER_REACH + 1 };
static const int BLANK_SIDES[BLANK_SIDE_COUNT] = {0, 1, 4, 13, 40};

static const float MAX_DENSE = 16;
static const float MAX_CONVOLUTION = 0.999F;

static int shorten(int number, int reach) {
    Side side = side_from_number(number);
    if (side.length > reach)
        side.length = reach;
    return side_number(&side);
}

static int list_shape_rows(int a, int b, uint16_t *rows) {
    rows[0] = (uint16_t)(ROWS_SHAPE + shape_row(a, b));
    if (side_is_blank(a) && side_is_blank(b))
        return 1;
    rows[1] = (uint16_t)(ROWS_SHORT + shape_row(shorten(a, 3), shorten(b, 3)));
    rows[2] = (uint16_t)(ROWS_TINY + shape_row(shorten(a, 2), shorten(b, 2)));
    rows[3] = (uint16_t)(ROWS_SIDE + a);
    rows[4] = (uint16_t)(ROWS_SIDE + b);
    return 5;
}

static int list_kind_rows(int party, int own, int other, uint16_t *rows) {
    rows[0] = (uint16_t)(ROWS_KINDS + own * KIND_COUNT + other);
    rows[1] = (uint16_t)(ROWS_PARTY_KINDS + (party * KIND_COUNT + own) * KIND_COUNT + other);
    return 2;
}

int model_line_rows(Rule rule, const Pattern *pattern, Stone colour, uint16_t rows[MAX_LINE_ROWS]) {
    int count = list_shape_rows(side_seen_by(pattern->sides[0], colour),
                                side_seen_by(pattern->sides[1], colour), rows);
    if (count == 1)
        return count;
    return count + list_kind_rows(party_of(rule, colour), pattern->kinds[colour],
                                  pattern->kinds[!colour], rows + count);
}

static void scatter(Random *random, float *numbers, int count, double mean, double spread) {
    for (int i = 0; i < count; i++)
        numbers[i] = (float)(mean + spread * (2 * random_fraction(random) - 1));
}

void model_randomise(Model *model, uint64_t seed) {
    Parameters *p = &model->named;
    Random random = {seed};
    memset(model, 0, sizeof *model);
    for (int row = ROWS_KINDS; row < ROWS_PARTY_KINDS; row++)
        scatter(&random, p->rows[row], CHANNELS, 0, 0.15);
    for (int i = 0; i < HEAD_INPUTS; i++)
        scatter(&random, p->first[i], HIDDEN, 0, 0.12);
    for (int i = 0; i < HIDDEN; i++) {
        scatter(&random, p->second[i], HIDDEN, 0, 0.3);
        scatter(&random, p->mix[i], ROW_WIDTH, 0, 0.1);
    }
    for (int party = 0; party < PARTY_COUNT; party++)
        scatter(&random, p->first_bias[party], HIDDEN, 0.3, 0);
    scatter(&random, p->second_bias, HIDDEN, 0.2, 0);
    scatter(&random, p->mix_bias, ROW_WIDTH, 0, 2);
    scatter(&random, p->convolution[CONVOLVE_CENTRE], ROW_WIDTH, 0, 0.2);
    scatter(&random, p->convolution[CONVOLVE_SIDES], ROW_WIDTH, 0, 0.1);
    scatter(&random, p->convolution[CONVOLVE_CORNERS], ROW_WIDTH, 0, 0.1);
    scatter(&random, p->convolution[CONVOLVE_BIAS], ROW_WIDTH, 0.1, 0);
    scatter(&random, p->outputs[OUTPUT_VALUE], HIDDEN, 0, 0.3);
}

static void limit(float *numbers, int count, float low, float high) {
    for (int i = 0; i < count; i++)
        numbers[i] = numbers[i] < low ? low : numbers[i] > high ? high : numbers[i];
}

void model_constrain(Model *model) {
    Parameters *p = &model->named;
    for (int a = 0; a < BLANK_SIDE_COUNT; a++)
        for (int b = 0; b <= a; b++)
            limit(p->rows[shape_row(BLANK_SIDES[a], BLANK_SIDES[b])], CHANNELS, -MAX_DENSE, 0);
    for (int part = 0; part < CONVOLVE_BIAS; part++)
        limit(p->convolution[part], ROW_WIDTH, -MAX_CONVOLUTION, MAX_CONVOLUTION);
    int head = MODEL_ROWS * CHANNELS;
    limit(model->all + head, PARAMETER_COUNT - head, -MAX_DENSE, MAX_DENSE);
}

// Export and import walk the same pairs of numbers, in opposite directions.
typedef struct {
    Parameters *model;
    Weights *weights;
    bool exporting;
} Transfer;

static void transfer(const Transfer *way, float *real, int16_t *whole, int unit) {
    if (way->exporting)
        *whole = (int16_t)fmaxf(-INT16_MAX, fminf(INT16_MAX, roundf(*real * (float)unit)));
    else
        *real = (float)*whole / (float)unit;
}

// An import puts the whole sum in rows[own], and leaves the shared rows at zero.
static void transfer_row(const Transfer *way, const uint16_t *rows, int count, int own,
                         int16_t *whole) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        float sum = 0;
        for (int i = 0; i < count; i++)
            sum += way->model->rows[rows[i]][channel];
        transfer(way, way->exporting ? &sum : &way->model->rows[rows[own]][channel],
                 &whole[channel], UNIT);
    }
}

static void transfer_rows(const Transfer *way) {
    uint16_t rows[MAX_LINE_ROWS];
    for (int a = 0; a < INNER_SIDES; a++)
        for (int b = 0; b <= a; b++)
            transfer_row(way, rows, list_shape_rows(a, b, rows), 0,
                         way->weights->shapes[shape_row(a, b)]);
    for (int party = 0; party < PARTY_COUNT; party++)
        for (int own = 0; own < KIND_COUNT; own++)
            for (int other = 0; other < KIND_COUNT; other++)
                transfer_row(way, rows, list_kind_rows(party, own, other, rows), 1,
                             way->weights->kinds[party][own][other]);
}

static void transfer_heads(const Transfer *way) {
    Parameters *p = way->model;
    Weights *w = way->weights;
    for (int out = 0; out < HIDDEN; out++) {
        for (int in = 0; in < HEAD_INPUTS; in++)
            transfer(way, &p->first[in][out], &w->first[in / 2][out][in % 2], DENSE_UNIT);
        for (int in = 0; in < HIDDEN; in++)
            transfer(way, &p->second[in][out], &w->second[in / 2][out][in % 2], DENSE_UNIT);
        for (int party = 0; party < PARTY_COUNT; party++)
            transfer(way, &p->first_bias[party][out], &w->first_bias[party][out], UNIT);
        transfer(way, &p->second_bias[out], &w->second_bias[out], UNIT);
    }
    for (int out = 0; out < OUTPUT_COUNT; out++) {
        for (int in = 0; in < HIDDEN; in++)
            transfer(way, &p->outputs[out][in], &w->outputs[out][in], DENSE_UNIT);
        transfer(way, &p->output_bias[out], &w->output_bias[out], UNIT);
    }
    for (int lane = 0; lane < ROW_WIDTH; lane++) {
        int other = lane / CHANNELS;
        int out = lane % CHANNELS;
        for (int in = 0; in < HIDDEN; in++)
            transfer(way, &p->mix[in][lane], &w->mix[other][in / 2][out][in % 2], DENSE_UNIT);
        transfer(way, &p->mix_bias[lane], &w->mix_bias[other][out], UNIT);
        for (int part = 0; part < CONVOLUTION_PARTS; part++)
            transfer(way, &p->convolution[part][lane], &w->convolution[part][other][out],
                     part == CONVOLVE_BIAS ? UNIT : CONVOLUTION_UNIT);
    }
}

void model_export(const Model *model, Weights *weights) {
    Transfer way = {(Parameters *)&model->named, weights, true};
    transfer_rows(&way);
    transfer_heads(&way);
}

void model_import(Model *model, const Weights *weights) {
    memset(model, 0, sizeof *model);
    Transfer way = {&model->named, (Weights *)weights, false};
    transfer_rows(&way);
    transfer_heads(&way);
}
