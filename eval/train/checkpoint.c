#include "eval/train/checkpoint.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"

#include <stdlib.h>

static const char MAGIC[12] = {'F', 'I', 'V', 'E', 'F', 'O', 'L', 'D', '-', 'O', 'P', 'T'};
enum { VERSION = 4, AT_VERSION = 12, AT_RUN = 16, AT_STEPS = 20, AT_CHECKSUM = 24, AT_BODY = 28 };
enum { BODY_BYTES = 3 * sizeof(Parameters), FILE_BYTES = AT_BODY + BODY_BYTES };
enum { VERSION_3_FILE_BYTES = 7623964, MAX_FILE_BYTES = 4 * FILE_BYTES };

bool checkpoint_save(const Optimiser *optimiser, const char *path, uint32_t run, Error *error) {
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

static void take(const uint8_t **at, void *numbers, size_t size) {
    for (size_t i = 0; i < size; i += sizeof(uint32_t), *at += sizeof(uint32_t)) {
        uint32_t bits = bytes_get_32(*at);
        memcpy((char *)numbers + i, &bits, sizeof bits);
    }
}

// Version 3 has no regions, so its heads have fewer inputs and one mix. Their first layer is one
// block.
static void take_version_3(const uint8_t **at, NamedParameters *p) {
    take(at, p, offsetof(NamedParameters, region_bias));
    for (int i = 0; i <= HEAD_COUNT; i++) {
        Layers *head = i < HEAD_COUNT ? &p->own[i].named : &p->shared.named;
        take(at, head->first_bias, HIDDEN * sizeof *head->first_bias);
        take(at, head->second_bias, sizeof head->second_bias);
        take(at, head->mix_bias[MIX_BOARD], sizeof *head->mix_bias);
        take(at, head->outputs, sizeof head->outputs);
        take(at, head->output_bias, sizeof head->output_bias);
        take(at, head->first, REGION_INPUTS_AT * sizeof **head->first);
        take(at, head->second, HIDDEN * sizeof *head->second);
        take(at, head->mix[MIX_BOARD], HIDDEN * sizeof **head->mix);
    }
}

static CheckpointStatus refuse(const char *cause, Error *error) {
    error_set(error, "%s", cause);
    return CHECKPOINT_REFUSED;
}

static CheckpointStatus decode(const uint8_t *bytes, size_t size, uint32_t run,
                               Optimiser *optimiser, Error *error) {
    if (size < AT_BODY || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return refuse("not a training checkpoint", error);
    uint32_t version = bytes_get_32(bytes + AT_VERSION);
    if (version < 3)
        return CHECKPOINT_OUTDATED;
    if (version > VERSION)
        return refuse("a checkpoint of a later format version", error);
    if (size != (version == VERSION ? FILE_BYTES : VERSION_3_FILE_BYTES) ||
        bytes_get_32(bytes + AT_CHECKSUM) != bytes_checksum(bytes + AT_BODY, size - AT_BODY))
        return refuse("a damaged checkpoint", error);
    if (version == VERSION && bytes_get_32(bytes + AT_RUN) != run)
        return refuse("a checkpoint of other games or options", error);
    Parameters *const parts[] = {&optimiser->model, &optimiser->mean, &optimiser->variance};
    const uint8_t *at = bytes + AT_BODY;
    for (int i = 0; i < 3; i++) {
        if (version == VERSION)
            take(&at, parts[i], sizeof(Parameters));
        else
            take_version_3(&at, &parts[i]->named);
    }
    optimiser->steps = bytes_get_32(bytes + AT_STEPS);
    return version == VERSION ? CHECKPOINT_LOADED : CHECKPOINT_MIGRATED;
}

CheckpointStatus checkpoint_load(Optimiser *optimiser, const char *path, uint32_t run,
                                 Error *error) {
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)os_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes)
        return CHECKPOINT_REFUSED;
    Error cause;
    CheckpointStatus status = decode(bytes, size, run, optimiser, &cause);
    free(bytes);
    if (status == CHECKPOINT_REFUSED)
        error_set(error, "%s: %s; remove it to start afresh", path, cause.text);
    return status;
}
