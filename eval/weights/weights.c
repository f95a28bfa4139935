#include "eval/weights/weights.h"

#include "engine/base/bytes.h"
#include "engine/os/file.h"
#include "eval/weights/builtin.h"
#include "eval/weights/upgrade.h"

#include <stdlib.h>
#include <string.h>

static const char MAGIC[12] = {'F', 'I', 'V', 'E', 'F', 'O', 'L', 'D', '-', 'N', 'E', 'T'};
enum { VERSION = 3, MAX_FILE_BYTES = 8 << 20 };
enum { AT_VERSION = 12, AT_SIZE = 16, AT_CHECKSUM = 20 };

int side_seen_by(int side, Stone colour) {
    if (colour == BLACK)
        return side;
    Side swapped = side_from_number(side);
    for (int i = 0; i < swapped.length; i++)
        if (swapped.stones[i] != EMPTY)
            swapped.stones[i] = stone_opponent(swapped.stones[i]);
    return side_number(&swapped);
}

bool side_is_blank(int side) {
    while (side % 3 == 1)
        side /= 3;
    return side == 0;
}

void weights_encode(const Weights *weights, uint8_t bytes[WEIGHTS_FILE_BYTES]) {
    uint8_t *body = bytes + WEIGHTS_HEADER_BYTES;
    for (size_t at = 0; at < sizeof *weights; at += 2) {
        uint16_t number;
        memcpy(&number, (const char *)weights + at, sizeof number);
        bytes_put_16(body + at, number);
    }
    memcpy(bytes, MAGIC, sizeof MAGIC);
    bytes_put_32(bytes + AT_VERSION, VERSION);
    bytes_put_32(bytes + AT_SIZE, sizeof *weights);
    bytes_put_32(bytes + AT_CHECKSUM, bytes_checksum(body, sizeof *weights));
}

bool weights_decode(const uint8_t *bytes, size_t size, Weights *weights, Error *error) {
    if (size < WEIGHTS_HEADER_BYTES || memcmp(bytes, MAGIC, sizeof MAGIC) != 0)
        return FAIL(error, "not a Fivefold weights file");
    uint32_t version = bytes_get_32(bytes + AT_VERSION);
    if (version < 1 || version > VERSION)
        return FAIL(error,
                    "weights of format version %lu, but this Fivefold reads versions 1 to %d",
                    (unsigned long)version, VERSION);
    size_t body_size = version < VERSION ? upgrade_body_size(version) : sizeof *weights;
    if (size != WEIGHTS_HEADER_BYTES + body_size || bytes_get_32(bytes + AT_SIZE) != body_size)
        return FAIL(error, "damaged weights: the size is wrong");
    const uint8_t *body = bytes + WEIGHTS_HEADER_BYTES;
    if (bytes_get_32(bytes + AT_CHECKSUM) != bytes_checksum(body, body_size))
        return FAIL(error, "damaged weights: the checksum is wrong");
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
