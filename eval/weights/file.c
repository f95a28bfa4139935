#include "eval/weights/file.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"
#include "eval/weights/builtin.h"
#include "eval/weights/upgrade.h"

#include <stdlib.h>
#include <string.h>

static const char MAGIC[12] = {'F', 'I', 'V', 'E', 'F', 'O', 'L', 'D', '-', 'N', 'E', 'T'};
enum { VERSION = 5, FIRST_SHAPED_VERSION = 4, MAX_FILE_BYTES = 8 << 20 };
enum { AT_VERSION = 12, AT_SIZE = 16, AT_CHECKSUM = 20 };
static const uint16_t SHAPE[WEIGHTS_SHAPE_BYTES / 2] = {CHANNELS, FIRST_UNITS, TILE_SIDE,
                                                        HEAD_COUNT};
enum { BODY_BYTES = WEIGHTS_FILE_BYTES - WEIGHTS_HEADER_BYTES };

void weights_encode(const Weights *weights, uint8_t bytes[WEIGHTS_FILE_BYTES]) {
    uint8_t *body = bytes + WEIGHTS_HEADER_BYTES;
    bytes_put_numbers(body, SHAPE, sizeof SHAPE);
    bytes_put_numbers(body + sizeof SHAPE, weights, sizeof *weights);
    memcpy(bytes, MAGIC, sizeof MAGIC);
    bytes_put_32(bytes + AT_VERSION, VERSION);
    bytes_put_32(bytes + AT_SIZE, BODY_BYTES);
    bytes_put_32(bytes + AT_CHECKSUM, bytes_checksum(body, BODY_BYTES));
}

bool weights_decode(const uint8_t *bytes, size_t size, Weights *weights, Error *error) {
    if (size < WEIGHTS_HEADER_BYTES || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return FAIL(error, "not a Fivefold weights file");
    uint32_t version = bytes_get_32(bytes + AT_VERSION);
    if (version < 1 || version > VERSION)
        return FAIL(error,
                    "weights of format version %lu, but this Fivefold reads versions 1 to %d",
                    (unsigned long)version, VERSION);
    const uint8_t *body = bytes + WEIGHTS_HEADER_BYTES;
    size_t body_size = size - WEIGHTS_HEADER_BYTES;
    if (bytes_get_32(bytes + AT_SIZE) != body_size || body_size < sizeof SHAPE)
        return FAIL(error, "damaged weights: the size is wrong");
    if (bytes_get_32(bytes + AT_CHECKSUM) != bytes_checksum(body, body_size))
        return FAIL(error, "damaged weights: the checksum is wrong");
    uint16_t shape[COUNT(SHAPE)];
    bytes_get_numbers(body, shape, sizeof shape);
    if (version >= FIRST_SHAPED_VERSION && memcmp(shape, SHAPE, sizeof shape) != 0)
        return FAIL(
            error,
            "weights of another network: %d channels, %d hidden units, tiles of %d, %d heads",
            shape[0], shape[1], shape[2], shape[3]);
    if (body_size != (version < VERSION ? upgrade_body_size(version) : BODY_BYTES))
        return FAIL(error, "damaged weights: the size is wrong");
    body += version >= FIRST_SHAPED_VERSION ? sizeof shape : 0;
    if (version < VERSION)
        upgrade_weights(body, version, weights);
    else
        bytes_get_numbers(body, weights, sizeof *weights);
    return true;
}

bool weights_load(const char *path, Weights *weights, Error *error) {
    if (!path)
        return weights_decode(BUILTIN_WEIGHTS, BUILTIN_WEIGHTS_SIZE, weights, error);
    size_t size = 0;
    char *bytes = os_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes)
        return false;
    Error cause;
    bool decoded = weights_decode((const uint8_t *)bytes, size, weights, &cause);
    free(bytes);
    return decoded || FAIL(error, "%s: %s", path, cause.text);
}

bool weights_identify(const char *path, uint32_t *checksum, Error *error) {
    size_t size = BUILTIN_WEIGHTS_SIZE;
    char *file = path ? os_file_read(path, MAX_FILE_BYTES, &size, error) : NULL;
    const uint8_t *bytes = path ? (const uint8_t *)file : BUILTIN_WEIGHTS;
    if (!bytes)
        return false;
    bool known = size >= WEIGHTS_HEADER_BYTES && memcmp(bytes, MAGIC, sizeof MAGIC) == 0;
    *checksum = known ? bytes_get_32(bytes + AT_CHECKSUM) : 0;
    free(file);
    return known || FAIL(error, "%s: not a Fivefold weights file", path);
}

bool weights_save(const char *path, const Weights *weights, Error *error) {
    uint8_t *bytes = malloc(WEIGHTS_FILE_BYTES);
    if (!bytes)
        return FAIL(error, "out of memory");
    weights_encode(weights, bytes);
    bool saved = os_file_replace(path, bytes, WEIGHTS_FILE_BYTES, error);
    free(bytes);
    return saved;
}
