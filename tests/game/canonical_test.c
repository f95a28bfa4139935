#include "engine/game/canonical.h"
#include "tests/support/samples.h"
#include "tests/support/test.h"

static void check_same(const Position *a, const Position *b) {
    CHECK(a->rule == b->rule && a->to_move == b->to_move);
    CHECK(a->width == b->width && a->height == b->height);
    CHECK(memcmp(a->stones, b->stones, sizeof a->stones) == 0);
}

TEST(canonical_key_is_shared_by_all_images_and_gives_the_position_back) {
    Random random = {19};
    for (int i = 0; i < 200 * TEST_EFFORT; i++) {
        Position position;
        Position image;
        Position read;
        CanonicalKey key;
        CanonicalKey other;
        sample_scattered(&position, (Rule)(i % RULE_COUNT), THREAT_FOUL, &random);
        if (i % 2)
            sample_middlegame(&position, RULE_RENJU, 15, &random);
        canonical_key(&position, &key);
        for (int symmetry = 0; symmetry < symmetry_count(&position); symmetry++) {
            position_transform(&position, symmetry, &image);
            canonical_key(&image, &other);
            CHECK(canonical_equal(&key, &other));
            CHECK(canonical_position(other.bytes, other.size, &read));
            Position back;
            position_transform(&read, symmetry_inverse(other.symmetry), &back);
            check_same(&back, &image);
        }
    }
}

// Users' databases hold these bytes.
TEST(canonical_key_of_version_one) {
    static const uint8_t BYTES[] = {2, 15, 15, 0, 3, 1, 5, 7, 7, 7, 32 + 6, 6};
    Position position = sample_from_moves(RULE_RENJU, "h8i9j8");
    CanonicalKey key;
    canonical_key(&position, &key);
    CHECK_EQ(CANONICAL_VERSION, 1);
    CHECK_EQ(key.size, sizeof BYTES);
    CHECK(memcmp(key.bytes, BYTES, sizeof BYTES) == 0);
    CHECK_EQ(key.symmetry, 3);
}

TEST(canonical_key_tells_rule_size_side_and_colour_apart) {
    Position positions[5];
    for (int i = 0; i < 5; i++)
        positions[i] = sample_from_moves(RULE_FREESTYLE, "a1");
    positions[1].rule = RULE_STANDARD;
    positions[2].width = 14;
    positions[3].to_move = BLACK;
    position_set(&positions[4], point_at(0, 0), DEAD);
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < i; j++) {
            CanonicalKey a;
            CanonicalKey b;
            canonical_key(&positions[i], &a);
            canonical_key(&positions[j], &b);
            CHECK(!canonical_equal(&a, &b) && canonical_hash(&a) != canonical_hash(&b));
        }
    }
}

TEST(canonical_position_refuses_bytes_that_are_no_key) {
    static const uint8_t WRONG[][10] = {
        {5, 15, 15, 0, 2, 0, 1, 1, 2, 2},  {0, 27, 15, 0, 2, 0, 1, 1, 2, 2},
        {0, 15, 15, 0, 3, 0, 1, 1, 2, 2},  {0, 15, 15, 0, 2, 2, 1, 1, 2, 2},
        {0, 15, 15, 0, 2, 0, 1, 1, 33, 1}, {0, 15, 15, 0, 2, 0, 1, 1, 2, 15},
        {0, 15, 15, 0, 2, 0, 1, 1, 66, 2}, {0, 15, 15, 0, 2, 0, 1, 1, 130, 2}};
    Position position;
    CHECK(canonical_position((const uint8_t[]){0, 15, 15, 0, 2, 0, 1, 1, 2, 2}, 10, &position));
    for (size_t i = 0; i < sizeof WRONG / sizeof *WRONG; i++)
        CHECK(!canonical_position(WRONG[i], sizeof WRONG[i], &position));
}

TEST(symmetry_keeps_only_the_mirror_line_of_a_diagonal_opening) {
    Position position = sample_from_moves(RULE_RENJU, "h8i9");
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        CHECK_EQ(symmetry_keeps(&position, symmetry), symmetry == 0 || symmetry == 4);
}
