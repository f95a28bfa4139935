// A record of a self-play file, as it is and with its length and checksum made right.
#include "engine/formats/selfplay.h"
#include "engine/base/bytes.h"
#include "tests/fuzz/fuzz.h"

enum { AT_LENGTH = 6, CHECKSUM_BYTES = 4 };

static void check_record(const uint8_t *bytes, size_t size) {
    PlayedGame game;
    if (games_decode(bytes, size, &game) == 0)
        return;
    uint8_t record[MAX_RECORD_BYTES];
    size_t length = games_encode(&game, record);
    PlayedGame copy;
    REQUIRE(games_decode(record, length, &copy) == length && copy.turn_count == game.turn_count);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_record(data, size);
    if (size < AT_LENGTH + 2)
        return 0;
    uint8_t *sealed = malloc(size + CHECKSUM_BYTES);
    REQUIRE(sealed);
    memcpy(sealed, data, size);
    bytes_put_16(sealed + AT_LENGTH, (unsigned)(size + CHECKSUM_BYTES));
    bytes_put_32(sealed + size, bytes_checksum(sealed, size));
    check_record(sealed, size + CHECKSUM_BYTES);
    free(sealed);
    return 0;
}
