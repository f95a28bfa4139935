// The checker survives any tree, and a small board's proof that it accepts is true.
#include "engine/formats/archive.h"
#include "engine/proof/verify.h"
#include "tests/fuzz/fuzz.h"

enum { FEW_POINTS = 7 };

// By trying every move.
static bool wins(Position *position, Stone winner) {
    Stone mover = position->to_move;
    bool has_moved = false;
    for (int i = 0; i < position->width * position->height; i++) {
        Point move = point_at(i % position->width, i / position->width);
        if (position_at(position, move) != EMPTY)
            continue;
        has_moved = true;
        bool is_won = mover == winner;
        if (mover == BLACK && rules_foul(position, move) != FOUL_NONE) {
            is_won = winner == WHITE;
        } else if (!rules_wins(position, move, mover, NULL)) {
            Position after = *position;
            position_play(&after, move);
            is_won = wins(&after, winner);
        }
        if (is_won == (mover == winner))
            return is_won;
    }
    return has_moved && mover != winner;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Record record;
    RecordOptions options = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    Archive archive;
    Error error;
    if (!archive_open(&archive, "proof.sgf", data, size, &options, &error))
        return 0;
    for (Tree tree; archive_has_next(&archive);) {
        if (!archive_next_tree(&archive, &record, &tree, &error))
            continue;
        ProofSummary summary;
        *error.text = '\0';
        if (!proof_verify(&tree, ORIGIN_TOP, &summary, &error))
            REQUIRE(*error.text);
        else if (position_count(&summary.position, EMPTY) <= FEW_POINTS)
            REQUIRE(wins(&summary.position, summary.winner));
        tree_free(&tree);
    }
    archive_close(&archive);
    return 0;
}
