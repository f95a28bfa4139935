// The input is tried as a weights file. Hardly any passes the checksum, so it is also read as runs
// of numbers to write over the built-in weights, which must then evaluate without a fault.
#include "engine/base/bytes.h"
#include "eval/evaluator.h"
#include "eval/nnue/network.h"
#include "eval/weights/file.h"
#include "tests/fuzz/fuzz.h"

enum { RUN_BYTES = 8, NUMBER_COUNT = sizeof(Weights) / sizeof(int16_t), MOVE_COUNT = 6 };

static Weights built_in, weights;
static Board board;
static Evaluator *evaluator;

// A run is a place counted from the end, where the dense layers are, a length and a number.
static void overwrite(const uint8_t *run) {
    size_t end = NUMBER_COUNT - bytes_get_32(run) % NUMBER_COUNT;
    uint16_t number = bytes_get_16(run + 6);
    for (size_t left = bytes_get_16(run + 4); left > 0 && end > 0; left--)
        memcpy((char *)&weights + --end * sizeof number, &number, sizeof number);
}

static void evaluate_a_game(void) {
    Network *network = network_create(&weights, RULE_FREESTYLE, kernels_scalar());
    REQUIRE(network);
    Position position;
    position_init(&position, RULE_FREESTYLE, DEFAULT_SIDE, DEFAULT_SIDE);
    board_init(&board, network->patterns, &position);
    evaluator_init(evaluator, network, &board);
    for (int i = 0; i < MOVE_COUNT; i++) {
        Cell cell = cell_at(point_at(5 + i / 2, 7 + i % 2));
        int32_t score = 0;
        evaluator_full_policy(evaluator, &board, &cell, 1, &score);
        evaluator_fast_policy(evaluator, &board, &cell, 1, &score);
        board_play(&board, cell);
        Eval eval = evaluator_evaluate(evaluator, &board);
        REQUIRE(abs(eval.value) <= MAX_VALUE);
        REQUIRE(eval.down <= MAX_UNCERTAINTY && eval.up <= MAX_UNCERTAINTY);
    }
    network_destroy(network);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!evaluator) {
        evaluator = evaluator_create();
        REQUIRE(evaluator && weights_load(NULL, &built_in, NULL));
    }
    weights = built_in;
    if (!weights_decode(data, size, &weights, NULL))
        REQUIRE(memcmp(&weights, &built_in, sizeof weights) == 0);
    if (size % RUN_BYTES != 0) // evaluating is slow, so most inputs end here
        return 0;
    for (size_t at = 0; at < size; at += RUN_BYTES)
        overwrite(data + at);
    evaluate_a_game();
    return 0;
}
