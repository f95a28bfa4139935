#include "eval/train/learner.h"

#include "engine/os/os.h"
#include "eval/evaluator.h"
#include "eval/train/floats.h"

#include <math.h>
#include <string.h>

// Loops over a fixed number of floats, which compilers turn into vector code.
// NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is being declared
#define EACH(i, count) for (int i = 0; (i) < (count); (i)++)

static const float FEATURE_LIMIT = (float)MAX_FEATURE / UNIT;
static const float HIDDEN_LIMIT = (float)MAX_HIDDEN / UNIT;
static const float SUM_SCALE = 1.0F / (1 << SUM_SHIFT);
static const int SIDES[] = {-ROW_STRIDE, -1, 1, ROW_STRIDE};
static const int CORNERS[] = {-ROW_STRIDE - 1, -ROW_STRIDE + 1, ROW_STRIDE - 1, ROW_STRIDE + 1};

// The mover's channels, then the opponent's.
typedef struct {
    _Alignas(64) float lanes[ROW_WIDTH];
} Lanes;

// A pattern's rows are added up when it is first met, and their gradient is handed out when the
// rule changes or the batch ends. Both are by colour.
typedef struct {
    Lanes row, slope;
} Fold;

// The rows of the model that make up a pattern's.
typedef struct {
    uint8_t count; // 0 until they are listed
    uint16_t rows[2][MAX_LINE_ROWS];
} Recipe;

// A ring's *census* is its black stones plus RING_BASE times its white ones.
enum {
    RING_BASE = 9,
    CENSUS_COUNT = RING_BASE * RING_BASE,
    LINE_ROWS = SLANT_COUNT * MAX_PATTERNS
};
enum { FRAME = ROW_STRIDE + 8, ACTIVE_FOLDS = DIRECTION_COUNT + FLANK_RINGS };

// An empty cell with a stone in sight. The features of all other cells are zero.
typedef struct {
    Cell cell;
    Fold *folds[ACTIVE_FOLDS];
} Active;

// What the convolution read and gave for one move.
typedef struct {
    Lanes sides, corners, result;
} Reading;

struct Learner {
    Lanes features[CELL_COUNT], slopes[CELL_COUNT];
    Lanes mix, mix_slope;
    Reading readings[MAX_POINTS];
    Rule rule; // of the folds
    Fold folds[LINE_ROWS];
    uint16_t fold_of[LINE_ROWS]; // by network_row; from 1, or 0 for none
    uint16_t folded[LINE_ROWS];  // by fold: its network_row
    bool blank[LINE_ROWS];       // by fold
    Recipe recipes[RULE_COUNT][LINE_ROWS];
    Fold rings[FLANK_RINGS][CENSUS_COUNT];
    uint32_t censuses[FRAME][FRAME]; // a byte for each ring
    uint32_t stamp[FLANK_ROWS][8];   // what a black stone adds to them

    _Alignas(64) HeadModel heads[HEAD_COUNT], head_slopes[HEAD_COUNT];
    const Layers *head; // for this sample
    Layers *head_slope;

    Active actives[MAX_POINTS];
    int fold_count, active_count;
    float inputs[HEAD_INPUTS], first[HIDDEN], second[HIDDEN], logits[MAX_POINTS],
        glances[MAX_POINTS];
    float logit_slopes[MAX_POINTS], glance_slopes[MAX_POINTS];
    const Parameters *model;
    Parameters *gradient;
    Tally tally;
    float (*learn)(Learner *learner, const Sample *sample);
};

static inline float clip(float value, float high) {
    value = value > 0 ? value : 0;
    return value < high ? value : high;
}

// With a mask, since compilers leave `condition ? value : 0` as a branch below AVX-512.
static inline float only_if(int condition, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= 0U - (uint32_t)condition;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

// The slope passes a clip only where it did not bite.
static inline float pass(float slope, float clipped, float high) {
    return only_if((clipped > 0) & (clipped < high), slope);
}

// A plain assignment becomes a string instruction, which is several times slower at this size.
static inline void clear(Lanes *lanes) {
    EACH (i, ROW_WIDTH)
        lanes->lanes[i] *= 0;
}

// Sums in a fixed pattern of halves, which vectorises without changing the result.
static inline float dot(const float *a, const float *b, int count) {
    float sums[16] = {0};
    for (int start = 0; start < count; start += 16)
        EACH (i, 16)
            sums[i] += a[start + i] * b[start + i];
    EACH (i, 8)
        sums[i] += sums[i + 8];
    EACH (i, 4)
        sums[i] += sums[i + 4];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static void add_fold(Learner *learner, const Patterns *patterns, unsigned line_row) {
    Recipe *recipe = &learner->recipes[patterns->rule][line_row];
    if (!recipe->count)
        for (Stone colour = BLACK; colour <= WHITE; colour++)
            recipe->count = (uint8_t)model_line_rows(
                patterns->rule, &patterns->patterns[line_row / SLANT_COUNT],
                (int)(line_row % SLANT_COUNT), colour, recipe->rows[colour]);
    int fold = ++learner->fold_count;
    learner->fold_of[line_row] = (uint16_t)fold;
    learner->folded[fold] = (uint16_t)line_row;
    learner->blank[fold] = recipe->count == 1;
    Lanes row = {{0}};
    EACH (r, recipe->count) {
        const float *black = learner->model->rows[recipe->rows[BLACK][r]];
        const float *white = learner->model->rows[recipe->rows[WHITE][r]];
        EACH (i, CHANNELS) {
            row.lanes[i] += black[i];
            row.lanes[CHANNELS + i] += white[i];
        }
    }
    learner->folds[fold] = (Fold){.row = row};
}

static void release_folds(Learner *learner) {
    for (int fold = 1; fold <= learner->fold_count; fold++) {
        const Recipe *recipe = &learner->recipes[learner->rule][learner->folded[fold]];
        for (int colour = 0; colour < 2 && learner->gradient; colour++)
            EACH (i, recipe->count)
                add_scaled(learner->gradient->rows[recipe->rows[colour][i]],
                           learner->folds[fold].slope.lanes + colour * CHANNELS, 1, CHANNELS);
        learner->fold_of[learner->folded[fold]] = 0;
    }
    learner->fold_count = 0;
}

static int stones_in(int census, int colour) {
    return colour == BLACK ? census % RING_BASE : census / RING_BASE;
}

static void fold_rings(Learner *learner) {
    memset(learner->rings, 0, sizeof learner->rings);
    EACH (ring, FLANK_RINGS)
        EACH (census, CENSUS_COUNT)
            EACH (colour, 2)
                EACH (other, 2)
                    add_scaled(learner->rings[ring][census].row.lanes + colour * CHANNELS,
                               learner->model->flanks[ring][other],
                               (float)stones_in(census, colour ^ other), CHANNELS);
}

static void release_rings(Learner *learner) {
    EACH (ring, FLANK_RINGS)
        EACH (census, CENSUS_COUNT)
            EACH (colour, 2)
                EACH (other, 2)
                    add_scaled(learner->gradient->flanks[ring][other],
                               learner->rings[ring][census].slope.lanes + colour * CHANNELS,
                               (float)stones_in(census, colour ^ other), CHANNELS);
}

static void take_censuses(Learner *learner, const Board *board) {
    memset(learner->censuses, 0,
           sizeof *learner->censuses * (size_t)(board->height + 1 + FLANK_REACH));
    for (int y = 1; y <= board->height; y++) {
        for (uint32_t stones = board->played_rows[y]; stones; stones &= stones - 1) {
            int x = lowest_bit(stones);
            uint32_t weight = board->stones[y * ROW_STRIDE + x] == BLACK ? 1 : RING_BASE;
            EACH (dy, FLANK_ROWS)
                EACH (dx, 8)
                    learner->censuses[y + dy][x + dx] += weight * learner->stamp[dy][dx];
        }
    }
}

static void consider_cell(Learner *learner, const Board *board, int x, int y) {
    Active *active = &learner->actives[learner->active_count];
    uint32_t censuses = learner->censuses[y + FLANK_REACH][x + FLANK_REACH];
    bool blank = censuses == 0;
    active->cell = (Cell)(y * ROW_STRIDE + x);
    EACH (direction, DIRECTION_COUNT) {
        unsigned row = network_row(board_axes(board, active->cell)[direction].line.pattern,
                                   (unsigned)direction);
        if (!learner->fold_of[row])
            add_fold(learner, board->patterns, row);
        active->folds[direction] = &learner->folds[learner->fold_of[row]];
        blank &= learner->blank[learner->fold_of[row]];
    }
    EACH (ring, FLANK_RINGS)
        active->folds[DIRECTION_COUNT + ring] = &learner->rings[ring][censuses >> 8 * ring & 0xffU];
    learner->active_count += !blank;
}

static void find_actives(Learner *learner, const Board *board) {
    EACH (i, learner->active_count)
        clear(&learner->features[learner->actives[i].cell]);
    learner->active_count = 0;
    take_censuses(learner, board);
    for (int y = 1; y <= board->height; y++)
        for (uint64_t empty = board->empty_lines[0][y] >> MAX_REACH; empty; empty &= empty - 1)
            consider_cell(learner, board, lowest_bit(empty), y);
}

static void forward_features(Learner *learner, const Board *board) {
    Lanes sum = {{0}};
    EACH (a, learner->active_count) {
        Fold *const *folds = learner->actives[a].folds;
        Lanes features;
        EACH (other, 2) {
            int from = ((int)board->to_move ^ other) * CHANNELS;
            EACH (i, CHANNELS) {
                float total = folds[0]->row.lanes[from + i];
                for (int fold = 1; fold < ACTIVE_FOLDS; fold++)
                    total += folds[fold]->row.lanes[from + i];
                features.lanes[other * CHANNELS + i] = clip(total, FEATURE_LIMIT);
            }
        }
        add_scaled(sum.lanes, features.lanes, SUM_SCALE, ROW_WIDTH);
        learner->features[learner->actives[a].cell] = features;
        clear(&learner->slopes[learner->actives[a].cell]);
    }
    memcpy(learner->inputs, sum.lanes, sizeof sum.lanes);
    unsigned flags = network_flags(board);
    EACH (i, FLAG_INPUTS)
        learner->inputs[ROW_WIDTH + i] = (float)(flags >> i & 1U);
}

static inline void forward_layer(const float *inputs, int count, const float (*weights)[HIDDEN],
                                 const float *bias, float *outputs) {
    float totals[HIDDEN];
    memcpy(totals, bias, sizeof totals);
    EACH (i, count)
        add_scaled(totals, weights[i], inputs[i], HIDDEN);
    EACH (i, HIDDEN)
        outputs[i] = clip(totals[i], HIDDEN_LIMIT);
}

static void forward_policy(Learner *learner, const Sample *sample) {
    const Parameters *model = learner->model;
    const Layers *head = learner->head;
    Lanes mix;
    memcpy(mix.lanes, head->mix_bias, sizeof mix.lanes);
    EACH (i, HIDDEN)
        add_scaled(mix.lanes, head->mix[i], learner->first[i], ROW_WIDTH);
    learner->mix = mix;
    EACH (m, sample->move_count) {
        const Lanes *centre = &learner->features[sample->moves[m]];
        Reading reading;
        EACH (i, ROW_WIDTH) {
            float sides = centre[SIDES[0]].lanes[i] + centre[SIDES[1]].lanes[i] +
                          centre[SIDES[2]].lanes[i] + centre[SIDES[3]].lanes[i];
            float corners = centre[CORNERS[0]].lanes[i] + centre[CORNERS[1]].lanes[i] +
                            centre[CORNERS[2]].lanes[i] + centre[CORNERS[3]].lanes[i];
            float result = centre->lanes[i] * model->convolution[CONVOLVE_CENTRE][i] +
                           sides * model->convolution[CONVOLVE_SIDES][i] +
                           corners * model->convolution[CONVOLVE_CORNERS][i] +
                           model->convolution[CONVOLVE_BIAS][i];
            reading.sides.lanes[i] = sides;
            reading.corners.lanes[i] = corners;
            reading.result.lanes[i] = result > 0 ? result : 0;
        }
        learner->readings[m] = reading;
        learner->glances[m] = dot(centre->lanes, mix.lanes, ROW_WIDTH);
        learner->logits[m] = learner->glances[m] + dot(reading.result.lanes, mix.lanes, ROW_WIDTH);
    }
}

// Returns the cross-entropy of one of the two policies, and gives its slope for each move.
static float judge_logits(const Sample *sample, const float *logits, float *slopes, int *top) {
    // Hopeless moves are most of the work, and are left out. That must happen before the shares are
    // taken: slopes that do not add up to zero make the biases drift without end.
    const float hopeless = -9;
    EACH (m, sample->move_count)
        *top = logits[m] > logits[*top] ? m : *top;
    float total = 0;
    EACH (m, sample->move_count) {
        float gap = logits[m] - logits[*top];
        total += slopes[m] = gap > hopeless ? expf(gap) : 0;
    }
    EACH (m, sample->move_count)
        slopes[m] *= POLICY_WEIGHT / total;
    slopes[sample->best] -= POLICY_WEIGHT;
    return logf(total) + logits[*top] - logits[sample->best];
}

static void judge_policy(Learner *learner, const Sample *sample) {
    int top = 0;
    learner->tally.glance_loss +=
        judge_logits(sample, learner->glances, learner->glance_slopes, &top);
    learner->tally.policy_loss +=
        judge_logits(sample, learner->logits, learner->logit_slopes, &top);
    learner->tally.policy_hits += top == sample->best;
    learner->tally.policy_samples++;
}

// Tallies the value's loss, and returns its slope.
static float judge_value(Learner *learner, double logit, double target) {
    double loss = fmax(logit, 0) + log1p(exp(-fabs(logit))) - logit * target;
    if (target > 0 && target < 1)
        loss += target * log(target) + (1 - target) * log(1 - target);
    learner->tally.value_loss += loss;
    learner->tally.samples++;
    return (float)(1 / (1 + exp(-logit)) - target);
}

// The value less its fall, and plus its rise, are fitted as quantiles of the search's score.
// Tallies their loss, and adds to the outputs' slopes.
static void judge_doubts(Learner *learner, const float *outputs, float score, float *slopes) {
    const float tail = 1.0F / 6;
    const float farthest = 4;
    float change = fmaxf(-farthest, fminf(score - outputs[OUTPUT_VALUE], farthest));
    for (int out = OUTPUT_FALL; out <= OUTPUT_RISE; out++) {
        float sign = out == OUTPUT_FALL ? -1 : 1;
        float doubt = outputs[out] * DOUBTS_PER_UNIT + MAX_DOUBT / 2.0F;
        float reach = (float)LEAST_DOUBT_POINTS / VALUE_SCALE *
                      exp2f(fminf(doubt, 2 * MAX_DOUBT) / DOUBTS_PER_DOUBLING);
        float excess = sign * change - reach;
        float weight = excess > 0 ? 1 - tail : -tail;
        learner->tally.doubt_loss += weight * excess;
        slopes[out] =
            -DOUBT_WEIGHT * weight * reach * logf(2) * DOUBTS_PER_UNIT / DOUBTS_PER_DOUBLING;
        if (fabsf(change) < farthest)
            slopes[OUTPUT_VALUE] -= DOUBT_WEIGHT * weight * sign;
    }
}

static void backward_policy(Learner *learner, const Sample *sample, float *first_slopes) {
    const float *move_slopes = learner->logit_slopes;
    const Parameters *model = learner->model;
    Parameters *gradient = learner->gradient;
    const Layers *head = learner->head;
    Layers *head_slope = learner->head_slope;
    Lanes mix_slope = {{0}};
    Lanes parts[CONVOLUTION_PARTS] = {0};
    EACH (m, sample->move_count) {
        float both = move_slopes[m] + learner->glance_slopes[m];
        if (move_slopes[m] == 0 && learner->glance_slopes[m] == 0)
            continue;
        const Reading *reading = &learner->readings[m];
        const Lanes *centre = &learner->features[sample->moves[m]];
        Lanes back[CONVOLVE_BIAS];
        EACH (i, ROW_WIDTH) {
            float slope =
                only_if(reading->result.lanes[i] > 0, move_slopes[m] * learner->mix.lanes[i]);
            mix_slope.lanes[i] +=
                move_slopes[m] * reading->result.lanes[i] + both * centre->lanes[i];
            parts[CONVOLVE_CENTRE].lanes[i] += slope * centre->lanes[i];
            parts[CONVOLVE_SIDES].lanes[i] += slope * reading->sides.lanes[i];
            parts[CONVOLVE_CORNERS].lanes[i] += slope * reading->corners.lanes[i];
            parts[CONVOLVE_BIAS].lanes[i] += slope;
            EACH (part, CONVOLVE_BIAS)
                back[part].lanes[i] = slope * model->convolution[part][i];
            back[CONVOLVE_CENTRE].lanes[i] += both * learner->mix.lanes[i];
        }
        Lanes *slopes = &learner->slopes[sample->moves[m]];
        add_scaled(slopes->lanes, back[CONVOLVE_CENTRE].lanes, 1, ROW_WIDTH);
        EACH (i, 4) {
            add_scaled(slopes[SIDES[i]].lanes, back[CONVOLVE_SIDES].lanes, 1, ROW_WIDTH);
            add_scaled(slopes[CORNERS[i]].lanes, back[CONVOLVE_CORNERS].lanes, 1, ROW_WIDTH);
        }
    }
    EACH (part, CONVOLUTION_PARTS)
        add_scaled(gradient->convolution[part], parts[part].lanes, 1, ROW_WIDTH);
    add_scaled(head_slope->mix_bias, mix_slope.lanes, 1, ROW_WIDTH);
    EACH (i, HIDDEN) {
        add_scaled(head_slope->mix[i], mix_slope.lanes, learner->first[i], ROW_WIDTH);
        first_slopes[i] += dot(head->mix[i], mix_slope.lanes, ROW_WIDTH);
    }
}

static void backward_value(Learner *learner, const float *output_slopes, float *first_slopes) {
    const Layers *head = learner->head;
    Layers *head_slope = learner->head_slope;
    float slopes[HIDDEN] = {0};
    EACH (out, OUTPUT_COUNT) {
        head_slope->output_bias[out] += output_slopes[out];
        add_scaled(head_slope->outputs[out], learner->second, output_slopes[out], HIDDEN);
        add_scaled(slopes, head->outputs[out], output_slopes[out], HIDDEN);
    }
    EACH (i, HIDDEN)
        slopes[i] = pass(slopes[i], learner->second[i], HIDDEN_LIMIT);
    add_scaled(head_slope->second_bias, slopes, 1, HIDDEN);
    EACH (i, HIDDEN) {
        add_scaled(head_slope->second[i], slopes, learner->first[i], HIDDEN);
        first_slopes[i] += dot(head->second[i], slopes, HIDDEN);
    }
}

static void backward_features(Learner *learner, const Board *board, float *first_slopes) {
    Layers *head_slope = learner->head_slope;
    EACH (i, HIDDEN)
        first_slopes[i] = pass(first_slopes[i], learner->first[i], HIDDEN_LIMIT);
    add_scaled(head_slope->first_bias, first_slopes, 1, HIDDEN);
    EACH (i, HEAD_INPUTS)
        add_scaled(head_slope->first[i], first_slopes, learner->inputs[i], HIDDEN);
    Lanes shared;
    EACH (i, ROW_WIDTH)
        shared.lanes[i] = SUM_SCALE * dot(learner->head->first[i], first_slopes, HIDDEN);
    EACH (a, learner->active_count) {
        const Active *active = &learner->actives[a];
        Lanes slope;
        EACH (i, ROW_WIDTH)
            slope.lanes[i] = pass(shared.lanes[i] + learner->slopes[active->cell].lanes[i],
                                  learner->features[active->cell].lanes[i], FEATURE_LIMIT);
        EACH (fold, ACTIVE_FOLDS)
            EACH (other, 2)
                add_scaled(active->folds[fold]->slope.lanes +
                               ((int)board->to_move ^ other) * CHANNELS,
                           slope.lanes + other * CHANNELS, 1, CHANNELS);
    }
}

static float learn(Learner *learner, const Sample *sample) {
    const Board *board = sample->board;
    const Layers *head = learner->head = &learner->heads[network_head(board)].named;
    learner->head_slope = &learner->head_slopes[network_head(board)].named;
    if (learner->rule != board->patterns->rule)
        release_folds(learner);
    learner->rule = board->patterns->rule;
    find_actives(learner, board);
    forward_features(learner, board);
    forward_layer(learner->inputs, HEAD_INPUTS, head->first, head->first_bias, learner->first);
    forward_layer(learner->first, HIDDEN, head->second, head->second_bias, learner->second);
    float outputs[OUTPUT_COUNT];
    EACH (out, OUTPUT_COUNT)
        outputs[out] = dot(learner->second, head->outputs[out], HIDDEN) + head->output_bias[out];
    float output_slopes[OUTPUT_COUNT] = {
        judge_value(learner, outputs[OUTPUT_VALUE], sample->points)};
    judge_doubts(learner, outputs, sample->score, output_slopes);
    float first_slopes[HIDDEN] = {0};
    if (sample->move_count > 0) {
        forward_policy(learner, sample);
        judge_policy(learner, sample);
        if (learner->gradient)
            backward_policy(learner, sample, first_slopes);
    }
    if (learner->gradient) {
        backward_value(learner, output_slopes, first_slopes);
        backward_features(learner, board, first_slopes);
    }
    return outputs[OUTPUT_VALUE];
}

// The same code again, compiled for wider vectors. All three give the same numbers.
#if KERNELS_X86 && !defined(_WIN32)
__attribute__((target("avx2"), flatten)) static float learn_avx2(Learner *learner,
                                                                 const Sample *sample) {
    return learn(learner, sample);
}

__attribute__((target("avx512f,avx512vl,avx512dq"), flatten)) static float
learn_avx512(Learner *learner, const Sample *sample) {
    return learn(learner, sample);
}

static void choose_width(Learner *learner) {
    learner->learn = kernels_avx512() ? learn_avx512 : kernels_avx2() ? learn_avx2 : learn;
}
#else
static void choose_width(Learner *learner) {
    learner->learn = learn;
}
#endif

Learner *learner_create(void) {
    Learner *learner = os_pages_alloc(sizeof(Learner));
    if (!learner)
        return NULL;
    choose_width(learner);
    for (unsigned place = 0; place < FLANK_PLACES; place++)
        learner->stamp[place / 8][place % 8] = (uint32_t)(FLANKS >> place & 1U)
                                               << 8 * flank_ring(place);
    return learner;
}

void learner_destroy(Learner *learner) {
    if (learner)
        os_pages_free(learner, sizeof(Learner));
}

void learner_begin(Learner *learner, const Model *model, Model *gradient) {
    learner->model = &model->named;
    learner->gradient = gradient ? &gradient->named : NULL;
    learner->tally = (Tally){0};
    fold_rings(learner);
    memset(learner->head_slopes, 0, sizeof learner->head_slopes);
    EACH (i, HEAD_COUNT) {
        learner->heads[i] = model->named.shared;
        add_scaled(learner->heads[i].all, model->named.own[i].all, 1, LAYER_PARAMETERS);
    }
}

float learner_add(Learner *learner, const Sample *sample, float *logits) {
    float value = learner->learn(learner, sample);
    if (logits)
        memcpy(logits, learner->logits, (size_t)sample->move_count * sizeof *logits);
    return value;
}

Tally learner_finish(Learner *learner) {
    release_folds(learner);
    if (!learner->gradient)
        return learner->tally;
    release_rings(learner);
    EACH (i, HEAD_COUNT) {
        add_scaled(learner->gradient->own[i].all, learner->head_slopes[i].all, 1, LAYER_PARAMETERS);
        add_scaled(learner->gradient->shared.all, learner->head_slopes[i].all, 1, LAYER_PARAMETERS);
    }
    return learner->tally;
}

void tally_add(Tally *total, Tally part) {
    total->value_loss += part.value_loss;
    total->policy_loss += part.policy_loss;
    total->glance_loss += part.glance_loss;
    total->doubt_loss += part.doubt_loss;
    total->samples += part.samples;
    total->policy_samples += part.policy_samples;
    total->policy_hits += part.policy_hits;
}
