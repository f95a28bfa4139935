#include "engine/base/bytes.h"
#include "engine/base/numbers.h"
#include "engine/os/file.h"
#include "engine/store/exchange.h"
#include "engine/store/lz4.h"
#include "engine/store/xxhash.h"
#include "tests/store/stores.h"

#include <stdlib.h>

static const RecordOptions RENJU = {
    .rule = RULE_RENJU, .rule_is_given = true, .width = 15, .height = 15};

// Two ways to one position, a mirror image, a foul, and stones that were set up.
static const char STUDY[] =
    "(;GM[4]SZ[15]RU[renju]C[start];B[hh]LB[ii:好][ah:far]"
    "(;W[ii]C[two\nlines](;B[jh];W[ih];B[ig]C[one way])(;B[ig];W[ih];B[jh]C[another]))"
    "(;W[gi]C[mirrored])(;W[aa];B[gi];W[ac];B[ig];W[ae];B[hi];W[ag];B[ii]C[foul]))"
    "(;GM[4]SZ[15]RU[renju]AB[cc][cd][dk]AW[ee][nb]PL[W]C[diagram];W[mm]LB[ab:x])";

static ExchangeReport import_file(Database *database, const char *name) {
    ExchangeReport report;
    Error error;
    CHECK_THAT(exchange_import(database, run_path(name), &RENJU, &report, &error), "%s",
               error.text);
    return report;
}

static ExchangeReport export_file(Database *database, const char *name, bool compresses) {
    ExchangeReport report;
    Error error;
    CHECK_THAT(exchange_export(database, run_path(name), &(ExportOptions){.compresses = compresses},
                               &report, &error),
               "%s", error.text);
    return report;
}

static void check_refused(Database *database, const char *name, const char *cause) {
    size_t size = stores_size("a.fdb");
    int64_t count = database_count(database).positions;
    ExchangeReport report;
    Error error;
    CHECK(!exchange_import(database, run_path(name), &RENJU, &report, &error));
    CHECK_CONTAINS(error.text, cause);
    CHECK(stores_size("a.fdb") == size && database_count(database).positions == count);
}

static const DatabaseEntry *get(Database *database, const char *moves) {
    Position position = sample_from_moves(RULE_RENJU, moves);
    DatabaseEntry *entry = stores_entry();
    CHECK_THAT(database_get(database, &position, entry), "%s is not stored", moves);
    return entry;
}

static void put_own(Database *database, const char *moves, Finding own) {
    Position position = sample_from_moves(RULE_RENJU, moves);
    database_put_own(database, &position, &own);
    stores_commit(database);
}

static bool find_in_copy(const Position *position, const DatabaseEntry *entry, void *context) {
    DatabaseEntry *copy = stores_entry();
    CHECK_THAT(database_get(context, position, copy), "%s is lost", sample_text(position));
    CHECK_TEXT(copy->comment, entry->comment);
    CHECK(!copy->own.has_score && copy->imported.line.proven == entry->own.line.proven);
    CHECK(copy->label_count >= entry->label_count);
    if (!entry->own.line.proven)
        CHECK_EQ(copy->imported.line.score, entry->own.line.score);
    return true;
}

TEST(exchange_keeps_a_study_through_every_format) {
    run_write("study.sgf", STUDY);
    Database *database = stores_open("a.fdb", false);
    CHECK_EQ(import_file(database, "study.sgf").positions, 20);
    CHECK_EQ(database_count(database).positions, 18);
    CHECK_TEXT(get(database, "h8i9")->comment, "two\nlines\nmirrored");
    CHECK_TEXT(get(database, "h8i9j8i8i7")->comment, "one way\nanother");
    put_own(database, "h8i9j8", finding_guess(-123, 17));
    put_own(database, "h8i9j8i8", finding_proof(PROVEN_WIN, 21));
    static const char *const NAMES[] = {"b.sgf", "b.lib", "b.db", "c.DB"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        CHECK_EQ(export_file(database, NAMES[i], i == 3).positions, 18);
        Database *copy = stores_open(run_format("%d.fdb", i), false);
        import_file(copy, NAMES[i]);
        database_each(database, find_in_copy, copy);
        CHECK_TEXT(entry_label(get(copy, "h8"), point_at(8, 8)), "好");
        if (i == 1)
            continue;
        CHECK_EQ(database_count(copy).positions, 18);
        CHECK_EQ(get(copy, "h8i9j8")->imported.depth, 17);
        CHECK_EQ(get(copy, "h8i9j8i8")->imported.line.plies, 21);
    }
}

TEST(exchange_writes_the_best_move_as_the_main_line) {
    run_write("study.sgf", "(;RU[renju];B[hh](;W[aa])(;W[gg]))");
    Database *database = stores_open("a.fdb", false);
    import_file(database, "study.sgf");
    Finding own = finding_guess(-40, 9);
    own.line.pv[own.line.length++] = point_at(6, 6);
    put_own(database, "h8", own);
    export_file(database, "b.sgf", false);
    const char *text = run_read("b.sgf");
    CHECK_CONTAINS(text, "B[hh]V[40]XDEPTH[9]");
    CHECK(strstr(text, "W[gg]") && strstr(text, "W[gg]") < strstr(text, "W[aa]"));
}

TEST(exchange_says_what_a_format_cannot_hold) {
    run_write("study.sgf", "(;RU[caro];B[hh]TR[aa])(;RU[renju];B[hh];W[];B[ii](;W[ii])(;W[jj]))");
    Database *database = stores_open("a.fdb", false);
    ExchangeReport report = import_file(database, "study.sgf");
    CHECK_EQ(report.positions, 7);
    CHECK_CONTAINS(report.notes.lines[1], "no marks");
    CHECK_CONTAINS(report.notes.lines[report.notes.count - 1], "left out from here on");
    export_file(database, "b.sgf", false);
    report = export_file(database, "b.db", false);
    CHECK(report.positions == 2 && report.notes.count == 3);
    CHECK_TEXT(report.notes.lines[2], "positions left out: 5");
    Error error;
    CHECK(!exchange_export(database, run_path("b.lib"), NULL, &report, &error));
    CHECK_CONTAINS(error.text, "choose with --rule");
    CHECK(!run_exists("b.lib"));
}

// clang-format off
// Without the record that names a charset. The second has no key, and the last a pass.
static const uint8_t YIXIN[] = {
    6, 0, 0, 0,
    7, 0, 2, 15, 15, 7, 7, 6, 6, 17, 0, 0xff, 123, 0, 39, 0,
        '@', 'B', 'T', 'X', 'T', '@', 'C', '2', 'A', 8, 0xe9, '!',
    0, 0,
    7, 0, 2, 15, 15, 7, 7, 6, 7, 5, 0, 'w', 0xda, 0x8a, 39, 0,
    7, 0, 2, 15, 15, 7, 7, 5, 7, 1, 0, 'L',
    7, 0, 2, 15, 15, 7, 7, 4, 7, 1, 0, 'x',
    7, 0, 2, 15, 15, 7, 7, 255, 255, 0, 0};
// clang-format on

TEST(exchange_reads_yixins_records) {
    run_write_bytes("y.db", YIXIN, sizeof YIXIN);
    Database *database = stores_open("a.fdb", false);
    ExchangeReport report = import_file(database, "y.db");
    CHECK_EQ(report.positions, 5);
    CHECK_CONTAINS(report.notes.lines[0], "--encoding");
    const DatabaseEntry *entry = get(database, "h8g7");
    CHECK(entry->imported.line.score == 123 && entry->imported.depth == 9 &&
          entry->imported.bound == 3);
    CHECK_TEXT(entry->comment, "é!");
    CHECK_TEXT(entry_label(entry, point_at(12, 2)), "A");
    CHECK_EQ(get(database, "h8g8")->imported.line.score, 10 - BRAIN_SCORE_WIN);
    entry = get(database, "h8f8");
    CHECK(entry->imported.line.proven == PROVEN_WIN && entry->imported.line.plies == 0);
    entry = get(database, "h8e8");
    CHECK(entry->imported.mark == 'x' && !entry->imported.has_score);
    get(database, "h8 pass");
}

TEST(exchange_adds_nothing_of_a_file_with_a_fault) {
    Database *database = stores_open("a.fdb", false);
    for (size_t size = 0; size < sizeof YIXIN; size += 7) {
        run_write_bytes("y.db", YIXIN, size);
        check_refused(database, "y.db", "cut short");
    }
    run_write("y.db", "SQLite format 3 is another .db, and here it goes on for a while");
    check_refused(database, "y.db", "not a sound Yixin database");
    run_write("two.sgf", "(;B[hh])(;SZ[99];B[hh])");
    check_refused(database, "two.sgf", "game 2");
    check_refused(database, "a.fdb", "the database itself");
    check_refused(database, "none.lib", "no such file");
}

// Reads a frame to its end, and returns the fault or "".
static const char *expand(const void *frame, size_t size, Text *plain) {
    FILE *file = os_file_open(run_write_bytes("frame", frame, size), "r", NULL);
    Lz4Reader *reader = lz4_open(file);
    CHECK(reader);
    char part[1000];
    text_clear(plain);
    for (size_t count = 1; count > 0;) {
        count = lz4_read(reader, part, sizeof part);
        text_add_bytes(plain, part, count);
    }
    Error error = {""};
    lz4_check(reader, &error);
    lz4_close(reader);
    fclose(file);
    return run_format("%s", error.text);
}

static Text texts[3];

static void free_texts(void *unused) {
    (void)unused;
    for (int i = 0; i < COUNT(texts); i++)
        text_free(&texts[i]);
}

TEST(lz4_reads_what_the_lz4_program_wrote_and_no_changed_byte_of_it) {
    // printf 'five in a row, five in a row, five in a row wins' | lz4 -BX
    uint8_t frame[] = {0x04, 0x22, 0x4d, 0x18, 0x74, 0x40, 0xbd, 0x1a, 0x00, 0x00, 0x00, 0xff, 0x00,
                       0x66, 0x69, 0x76, 0x65, 0x20, 0x69, 0x6e, 0x20, 0x61, 0x20, 0x72, 0x6f, 0x77,
                       0x2c, 0x20, 0x0f, 0x00, 0x09, 0x50, 0x20, 0x77, 0x69, 0x6e, 0x73, 0xd9, 0xf3,
                       0x5c, 0x84, 0x00, 0x00, 0x00, 0x00, 0xd5, 0xc7, 0x93, 0x33};
    test_defer(free_texts, NULL);
    CHECK_TEXT(expand(frame, sizeof frame, &texts[0]), "");
    CHECK_TEXT(text_string(&texts[0]), "five in a row, five in a row, five in a row wins");
    for (size_t at = 4; at < sizeof frame; at++) {
        frame[at] ^= 2;
        CHECK(*expand(frame, sizeof frame, &texts[0]));
        frame[at] ^= 2;
        CHECK_TEXT(expand(frame, at, &texts[0]), "it is cut short");
    }
}

TEST(lz4_follows_a_match_into_the_block_before) {
    uint8_t frame[] = {4,   0x22, 0x4d, 0x18, 0x40, 0x40, 0, 4, 0,    0,   0x80, 'a', 'b', 'c',
                       'd', 5,    0,    0,    0,    0x02, 4, 0, 0x10, '!', 0,    0,   0,   0};
    frame[6] = (uint8_t)(xxhash_of(frame + 4, 2) >> 8);
    test_defer(free_texts, NULL);
    CHECK_TEXT(expand(frame, sizeof frame, &texts[0]), "");
    CHECK_TEXT(text_string(&texts[0]), "abcdabcdab!");
}

TEST(lz4_gives_back_what_it_compressed_up_to_its_limit) {
    test_defer(free_texts, NULL);
    Random random = {4};
    for (int kinds = 1; kinds <= 256; kinds *= 4) {
        free_texts(NULL);
        for (int i = 70000 + random_below(&random, 70000); i > 0; i--)
            text_add_bytes(&texts[0], &(uint8_t){(uint8_t)random_below(&random, kinds)}, 1);
        lz4_write(&texts[1], (const uint8_t *)texts[0].data, texts[0].length);
        CHECK(kinds > 4 || texts[1].length < texts[0].length);
        CHECK_TEXT(expand(texts[1].data, texts[1].length, &texts[2]), "");
        CHECK(texts[2].length == texts[0].length &&
              memcmp(texts[2].data, texts[0].data, texts[0].length) == 0);
    }
    uint8_t *zeros = calloc(2, LZ4_FREE_BYTES);
    CHECK(zeros);
    test_defer(free, zeros);
    text_clear(&texts[1]);
    lz4_write(&texts[1], zeros, (size_t)2 * LZ4_FREE_BYTES);
    CHECK_CONTAINS(expand(texts[1].data, texts[1].length, &texts[2]), "expands past the limit");
}
