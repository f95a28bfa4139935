#include "eval/train/optimiser.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"
#include "eval/train/orthogonal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float MEAN_MEMORY = 0.9F;
static const float VARIANCE_MEMORY = 0.995F;
static const float SHAPE_DECAY = 0.3F;

// A head's own layers see only a share of the positions, so they learn slowly.
static const float OWN_HEAD_STEP = 0.2F;
static const float OWN_HEAD_DECAY = 0.1F;

// The size of a dense layer's step, and its decay, as shares of the rate.
static const float MATRIX_STEP = 0.5F;
static const float MATRIX_DECAY = 0.02F;

// Also damps the rows that are seldom seen, whose gradients are small and mostly noise.
static const float EPSILON = 2e-6F;

// Keeps the moments of unseen rows out of the denormal range, where arithmetic is slow.
static const float TINY = 1e-15F;

static const char MAGIC[12] = {'F', 'I', 'V', 'E', 'F', 'O', 'L', 'D', '-', 'O', 'P', 'T'};
enum { VERSION = 3, AT_VERSION = 12, AT_RUN = 16, AT_STEPS = 20, AT_CHECKSUM = 24, AT_BODY = 28 };
enum { BODY_BYTES = 3 * sizeof(Parameters), FILE_BYTES = AT_BODY + BODY_BYTES };
enum { MAX_FILE_BYTES = 4 * FILE_BYTES };

// A dense layer's inputs are strongly correlated, so Adam would learn their small differences
// slowly. This step is as long in every direction.
static void step_matrix(Optimiser *optimiser, size_t offset, int rows, int columns, float rate) {
    _Static_assert((int)HEAD_INPUTS >= (int)ROW_WIDTH && (int)ROW_WIDTH <= (int)MAX_MATRIX_COLUMNS,
                   "the first layer is the largest, and the mix the widest");
    float direction[HEAD_INPUTS * HIDDEN];
    float *matrix = optimiser->model.all + offset / sizeof(float);
    memcpy(direction, optimiser->mean.all + offset / sizeof(float),
           (size_t)(rows * columns) * sizeof(float));
    orthogonalise(direction, rows, columns);
    float length = MATRIX_STEP * sqrtf((float)(rows > columns ? rows : columns));
    for (int i = 0; i < rows * columns; i++)
        matrix[i] -= rate * (length * direction[i] + MATRIX_DECAY * matrix[i]);
}

void optimiser_step(Optimiser *optimiser, Parameters *gradient, int64_t samples,
                    const Parameters *anchor, double rate) {
    enum {
        OWN_HEADS = offsetof(NamedParameters, own) / sizeof(float),
        SHARED_HEAD = offsetof(NamedParameters, shared) / sizeof(float),
        FIRST_MATRIX = offsetof(NamedParameters, shared.named.first) / sizeof(float)
    };
    float steps = (float)++optimiser->steps;
    float scale = 1.0F / (float)(samples > 0 ? samples : 1);
    float step = (float)rate / (1 - powf(MEAN_MEMORY, steps));
    float unbias = 1 / (1 - powf(VARIANCE_MEMORY, steps));
    float *model = optimiser->model.all;
    float *mean = optimiser->mean.all;
    float *variance = optimiser->variance.all;
    float *slopes = gradient->all;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        float slope = slopes[i] * scale + TINY;
        slopes[i] = 0;
        mean[i] += (1 - MEAN_MEMORY) * (slope - mean[i]);
        if (i < FIRST_MATRIX)
            variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope - variance[i]);
    }
    for (int i = 0; i < FIRST_MATRIX; i++)
        model[i] -= (i >= OWN_HEADS && i < SHARED_HEAD ? OWN_HEAD_STEP * step : step) * mean[i] /
                    (sqrtf(variance[i] * unbias) + EPSILON);
    for (int i = 0; i < ROWS_TINY * CHANNELS; i++)
        model[i] -= (float)rate * SHAPE_DECAY * (model[i] - anchor->all[i]);
    for (int i = OWN_HEADS; i < SHARED_HEAD; i++)
        model[i] -= (float)rate * OWN_HEAD_DECAY * model[i];
    step_matrix(optimiser, offsetof(NamedParameters, shared.named.first), HEAD_INPUTS, HIDDEN,
                (float)rate);
    step_matrix(optimiser, offsetof(NamedParameters, shared.named.second), HIDDEN, HIDDEN,
                (float)rate);
    step_matrix(optimiser, offsetof(NamedParameters, shared.named.mix), HIDDEN, ROW_WIDTH,
                (float)rate);
    parameters_constrain(&optimiser->model);
}

bool optimiser_save(const Optimiser *optimiser, const char *path, uint32_t run, Error *error) {
    uint8_t *bytes = malloc(FILE_BYTES);
    if (!bytes)
        return FAIL(error, "out of memory");
    const Parameters *const parts[] = {&optimiser->model, &optimiser->mean, &optimiser->variance};
    uint8_t *at = bytes + AT_BODY;
    for (int i = 0; i < 3 * PARAMETER_COUNT; i++) {
        uint32_t bits;
        memcpy(&bits, &parts[i / PARAMETER_COUNT]->all[i % PARAMETER_COUNT], sizeof bits);
        at = bytes_put_32(at, bits);
    }
    memcpy(bytes, MAGIC, sizeof MAGIC);
    bytes_put_32(bytes + AT_VERSION, VERSION);
    bytes_put_32(bytes + AT_RUN, run);
    bytes_put_32(bytes + AT_STEPS, optimiser->steps);
    bytes_put_32(bytes + AT_CHECKSUM, bytes_checksum(bytes + AT_BODY, BODY_BYTES));
    bool saved = os_file_replace(path, bytes, FILE_BYTES, error);
    free(bytes);
    return saved;
}

// Why a checkpoint cannot be used, or NULL.
static const char *find_fault(const uint8_t *bytes, size_t size, uint32_t run) {
    if (size < AT_BODY || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return "not a training checkpoint";
    if (bytes_get_32(bytes + AT_VERSION) != VERSION)
        return "a checkpoint of another format version";
    if (size != FILE_BYTES ||
        bytes_get_32(bytes + AT_CHECKSUM) != bytes_checksum(bytes + AT_BODY, BODY_BYTES))
        return "a damaged checkpoint";
    return bytes_get_32(bytes + AT_RUN) == run ? NULL : "a checkpoint of other games or options";
}

bool optimiser_is_outdated(const char *path) {
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)os_file_read(path, MAX_FILE_BYTES, &size, NULL);
    bool outdated = bytes && size >= AT_BODY && memcmp(bytes, MAGIC, sizeof MAGIC) == 0 &&
                    bytes_get_32(bytes + AT_VERSION) < VERSION;
    free(bytes);
    return outdated;
}

bool optimiser_load(Optimiser *optimiser, const char *path, uint32_t run, Error *error) {
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)os_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes)
        return false;
    const char *fault = find_fault(bytes, size, run);
    if (!fault) {
        Parameters *const parts[] = {&optimiser->model, &optimiser->mean, &optimiser->variance};
        for (int i = 0; i < 3 * PARAMETER_COUNT; i++) {
            uint32_t bits = bytes_get_32(bytes + AT_BODY + sizeof bits * (size_t)i);
            memcpy(&parts[i / PARAMETER_COUNT]->all[i % PARAMETER_COUNT], &bits, sizeof bits);
        }
        optimiser->steps = bytes_get_32(bytes + AT_STEPS);
    }
    free(bytes);
    return !fault || FAIL(error, "%s: %s; remove it to start afresh", path, fault);
}
