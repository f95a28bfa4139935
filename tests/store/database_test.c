#include "engine/base/numbers.h"
#include "engine/game/canonical.h"
#include "engine/store/lsm.h"
#include "tests/store/stores.h"

#include <stdlib.h>

TEST(database_gives_an_entry_back_in_every_orientation) {
    Position position = sample_from_moves(RULE_RENJU, "h8i9j8");
    DatabaseEntry *entry = stores_entry();
    entry->own = finding_guess(-35, 12);
    entry->own.line.pv[entry->own.line.length++] = point_at(8, 7);
    entry->imported = finding_proof(PROVEN_LOSS, 0);
    CHECK(entry_set_label(entry, point_at(1, 2), "五", NULL));
    CHECK(entry_set_comment(entry, "one\ntwo", NULL));
    Database *database = stores_open("a.fdb", false);
    database_add(database, &position, entry);
    stores_commit(database);
    database = stores_open("a.fdb", true);
    Position transposed = sample_from_moves(RULE_RENJU, "j8i9h8");
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        position_transform(&transposed, symmetry, &position);
        CHECK(database_get(database, &position, entry));
        CHECK(entry->own.line.score == -35 && entry->own.depth == 12);
        CHECK(
            point_equal(entry->own.line.pv[0], point_transform(point_at(8, 7), symmetry, 15, 15)));
        CHECK(entry->imported.line.proven == PROVEN_LOSS && entry->imported.line.plies == 0);
        CHECK_TEXT(entry_label(entry, point_transform(point_at(1, 2), symmetry, 15, 15)), "五");
        CHECK_TEXT(entry->comment, "one\ntwo");
    }
    position.rule = RULE_STANDARD;
    CHECK(!database_get(database, &position, entry));
}

TEST(database_keeps_the_better_knowledge_in_any_order) {
    Finding ranked[] = {finding_guess(900, 3), finding_guess(-10, 40), finding_proof(PROVEN_WIN, 0),
                        finding_proof(PROVEN_WIN, 31), finding_proof(PROVEN_WIN, 7)};
    Database *database = stores_open("a.fdb", false);
    DatabaseEntry *entry = stores_entry();
    for (int i = 0; i < 25; i++) {
        Position position = stores_position(i);
        int pair[] = {i / 5, i % 5};
        for (int j = 0; j < 2; j++) {
            entry->own = ranked[pair[j]];
            entry->own.nodes = (uint64_t)(100 - pair[j]);
            database_add(database, &position, entry);
            if (i % 2)
                stores_commit(database);
        }
        CHECK(database_get(database, &position, entry));
        CHECK_EQ(entry->own.line.score, ranked[max_int(pair[0], pair[1])].line.score);
        CHECK_EQ(entry->own.nodes, 100 - min_int(pair[0], pair[1]));
    }
}

TEST(database_joins_texts_once_and_refuses_too_much) {
    static const char *const COMMENTS[] = {"sure win", "win", "sure win", "win"};
    Position position = stores_position(0);
    Database *database = stores_open("a.fdb", false);
    DatabaseEntry *entry = stores_entry();
    for (int i = 0; i < COUNT(COMMENTS); i++) {
        CHECK(entry_set_comment(entry, COMMENTS[i], NULL));
        CHECK(entry_set_label(entry, point_at(9, 9), i % 2 ? "B" : "A", NULL));
        database_add(database, &position, entry);
    }
    stores_commit(database);
    memset(entry->comment, 'x', ENTRY_COMMENT_SIZE - 1);
    entry->comment[ENTRY_COMMENT_SIZE - 1] = '\0';
    database_add(database, &position, entry);
    Error error;
    CHECK(!database_commit(database, &error));
    CHECK_CONTAINS(error.text, "limit of 65535 bytes");
    CHECK(database_get(database, &position, entry));
    CHECK_TEXT(entry->comment, "sure win\nwin\nLabel \"A\" is also \"B\".");
    CHECK_TEXT(entry_label(entry, point_at(9, 9)), "A");
}

enum { MODEL_SIZE = 1500 };

// Each position's depth stands for its entry; 0 is none.
static void check_against(Database *database, const int *depths) {
    int count = 0;
    for (int i = 0; i < MODEL_SIZE; i++) {
        Position position = stores_position(i);
        Finding own;
        Finding imported;
        CHECK_EQ(database_get_findings(database, &position, &own, &imported), depths[i] > 0);
        CHECK_EQ(own.depth, depths[i]);
        count += depths[i] > 0;
    }
    CHECK_EQ(database_count(database).positions, count);
}

static void change_at_random(Database *database, DatabaseEntry *entry, int *depths,
                             Random *random) {
    int number = random_below(random, MODEL_SIZE);
    int kind = random_below(random, 4);
    int depth = 1 + random_below(random, 99);
    Position position = stores_position(number);
    entry->own = finding_guess(0, depth);
    size_t length = kind == 1 ? (size_t)random_below(random, 5000) : 0;
    memset(entry->comment, 'c', length);
    entry->comment[length] = '\0';
    if (kind == 0)
        database_delete(database, &position);
    else
        (kind == 1 ? database_put : database_add)(database, &position, entry);
    depths[number] = kind == 0 ? 0 : max_int(depth, kind == 1 ? 0 : depths[number]);
}

TEST(database_agrees_with_an_array_through_merges_and_compactions) {
    int depths[MODEL_SIZE] = {0};
    Random random = {7};
    DatabaseEntry *entry = stores_entry();
    Database *database = stores_open("a.fdb", false);
    int compactions = 0;
    for (int round = 0; round < 40 * TEST_EFFORT; round++) {
        size_t size = stores_size("a.fdb");
        for (int count = 1 << random_below(&random, 11); count > 0; count--)
            change_at_random(database, entry, depths, &random);
        if (round % 10 == 0)
            check_against(database, depths);
        CHECK((round % 3 ? database_commit : database_commit_quickly)(database, NULL));
        compactions += stores_size("a.fdb") < size;
    }
    CHECK(compactions > 0 && !run_exists("a.fdb.fivefold.tmp"));
    CHECK(!database_open(run_path("a.fdb"), false, NULL));
    check_against(stores_open("a.fdb", true), depths);
}

static void add_many(Database *database, int count) {
    DatabaseEntry *entry = stores_entry();
    for (int i = 0; i < count; i++) {
        Position position = stores_position(i * 7 % 1000000);
        entry->imported = finding_guess(i % 1000, 1);
        database_add(database, &position, entry);
    }
}

TEST(database_takes_back_a_piece_of_work_that_outgrew_its_memory) {
    Database *database = stores_open("a.fdb", false);
    add_many(database, 10);
    stores_commit(database);
    size_t size = stores_size("a.fdb");
    add_many(database, LSM_MAX_PENDING + 5);
    CHECK(stores_size("a.fdb") > size);
    Database *reader = stores_open("a.fdb", true);
    CHECK_EQ(database_count(reader).positions, 10);
    CHECK_EQ(database_count(database).positions, LSM_MAX_PENDING + 5);
    database_fail(database, "no");
    CHECK(!database_commit(database, NULL));
    CHECK_EQ(stores_size("a.fdb"), size);
    CHECK_EQ(database_count(database).positions, 10);
}

TEST(database_has_one_writer_and_readers_that_can_catch_up) {
    Database *writer = stores_open("a.fdb", false);
    Error error;
    CHECK(!database_open(run_path("a.fdb"), false, &error));
    CHECK_CONTAINS(error.text, "another writer");
    Database *reader = stores_open("a.fdb", true);
    add_many(writer, 3);
    stores_commit(writer);
    CHECK_EQ(database_count(reader).positions, 0);
    database_refresh(reader);
    CHECK_EQ(database_count(reader).positions, 3);
    add_many(reader, 1);
    CHECK(!database_commit(reader, &error));
    CHECK_CONTAINS(error.text, "only for reading");

    // Enough to have the file compacted under the reader, where the system allows that.
    DatabaseEntry *entry = stores_entry();
    Position position = stores_position(999);
    for (int i = 0; i < 30; i++) {
        memset(entry->comment, 'a' + i % 26, 60000);
        entry->comment[60000] = '\0';
        database_put(writer, &position, entry);
        stores_commit(writer);
    }
    CHECK_EQ(database_count(reader).positions, 3);
    database_refresh(reader);
    CHECK(database_get(reader, &position, entry) && entry->comment[0] == 'd');
    stores_close(writer);
    stores_open("a.fdb", false);
}

TEST(database_is_not_made_by_a_reader) {
    Error error;
    CHECK(!database_open(run_path("none.fdb"), true, &error));
    CHECK_CONTAINS(error.text, "no such file");
    CHECK(!run_exists("none.fdb"));
}
