#include "engine/base/random.h"
#include "engine/formats/renlib.h"
#include "engine/formats/variation.h"
#include "tests/formats/reading.h"

#define HEADER "\xffRenLib\xff\3\4\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define ROOT "(;FF[4]GM[4]CA[UTF-8]SZ[15]"
#define AS_SGF(literal, options)                                                                   \
    reading_as_sgf(reading_tree("a.lib", literal, sizeof(literal) - 1, options))
#define SUMMARY(literal) reading_summary("a.lib", literal, sizeof(literal) - 1, &READING_DEFAULTS)

static const Tree *tree_of(const char *sgf) {
    return reading_tree("", sgf, strlen(sgf), &READING_DEFAULTS);
}

// Through a .lib and back, or the error.
static const char *round_trip(const Tree *tree, Notes *notes) {
    Text bytes = {0};
    Error error;
    bool is_written = renlib_write(&bytes, tree, notes, &error);
    size_t size = bytes.length;
    char *copy = memcpy(run_format("%*s", (int)size, ""), text_string(&bytes), size);
    text_free(&bytes);
    return is_written ? reading_as_sgf(reading_tree("", copy, size, &READING_DEFAULTS))
                      : run_format("error: %s", error.text);
}

TEST(a_lib_is_read_with_its_flags) {
    CHECK_TEXT(AS_SGF(HEADER "\x78\x0c"
                             "one\bx\r\ny\0\0"
                             "\x79\x91\0\1A\0"
                             "\0\x40"
                             "\x01\xc3\0\1zz\0\0"
                             "\xef\x60ol\xe4 ",
                      &READING_DEFAULTS),
               ROOT ";B[hh]XS[]C[one\nx\ny]MA[ih]LB[ih:A][aa:zz](;W[ih];B[])(;W[oo]C[old]))");
    CHECK_TEXT(SUMMARY("\x78\0\x79\x40"), "h8i8");
    CHECK_TEXT(SUMMARY(HEADER "\0\0\x78\x40"), "h8");
    CHECK_TEXT(SUMMARY(HEADER), "");
}

TEST(a_libs_texts_take_the_users_encoding_together) {
    RecordOptions options = READING_DEFAULTS;
    options.encoding = decode_find_encoding("gbk", NULL);
    CHECK_CONTAINS(AS_SGF("\x78\x49\0\1\xd5\xc5\0\0\xc2\xbd\0\0", &options),
                   u8"LB[hh:\u9646];B[hh]C[\u5f20]");
    CHECK_CONTAINS(AS_SGF("\x78\x48\xe5\xbc\xa0\0", &options), u8"C[\u5f20]");
}

TEST(a_damaged_lib_names_the_byte) {
    CHECK_TEXT(SUMMARY(HEADER "\x78\xc0"), "error: byte 22: the library is cut short");
    CHECK_TEXT(SUMMARY(HEADER "\x78\x48xy"), "error: byte 20: the library is cut short");
    CHECK_TEXT(SUMMARY(HEADER "\x78\0\xf1\x40"),
               "error: byte 22: 0xf1 is not a point of the board");
    CHECK_TEXT(SUMMARY("!<arch>\n"), "error: not a RenLib library");
    char *deep = run_format("%*s", 2 * TREE_MAX_DEPTH + 4, "");
    for (int i = 0; deep[i]; i++)
        deep[i] = i % 2 ? '\x80' : '\x78';
    CHECK_CONTAINS(reading_text("a.lib", deep), "deeper than the limit");
}

TEST(a_lib_is_written_byte_for_byte) {
    static const char expected[] = HEADER "\0\0\x78\x08"
                                          "a\bb\0\x79\xd1\0\1AB\0\0\x01\x43\0\1x\0";
    Text bytes = {0};
    CHECK(renlib_write(&bytes, tree_of("(;;B[hh]C[a\nb]LB[ih:AB][aa:x]MA[ih];W[ih])"), NULL, NULL));
    bool is_same =
        bytes.length == sizeof expected - 1 && !memcmp(bytes.data, expected, bytes.length);
    text_free(&bytes);
    CHECK(is_same);
}

TEST(what_a_lib_cannot_hold_is_a_note_or_an_error) {
    Notes notes = {0};
    CHECK_TEXT(round_trip(tree_of("(;PB[a]AB[hh];W[ii]TR[aa];C[x];C[y](;B[jj])(;W[kk]))"), &notes),
               ROOT ";B[hh];W[ii]C[x\ny]MA[aa](;B[jj])(;B[];W[kk]))");
    CHECK_CONTAINS(reading_notes(&notes), "they become moves");
    CHECK_CONTAINS(reading_notes(&notes), "one kind of mark");
    CHECK_CONTAINS(reading_notes(&notes), "these properties: PB\n");
    CHECK_CONTAINS(round_trip(tree_of("(;SZ[20])"), NULL), "15x15 only");
    CHECK_CONTAINS(round_trip(tree_of("(;AB[aa][bb])"), NULL), "cannot set up stones");
    CHECK_CONTAINS(round_trip(tree_of("(;B[hh];AB[aa])"), NULL), "in the course of a game");
}

TEST(random_studies_survive_a_lib) {
    static const char *const comments[] = {"a",   "ab",   "a\nb\nc",  "\nlate",
                                           "a\n", "x\by", u8"\u5f20]"};
    Random random = {4};
    for (int round = 0; round < 50; round++) {
        Tree *tree = reading_tree("", "(;)", 3, &READING_DEFAULTS);
        for (int line = 0; line < 12; line++) {
            Point moves[5];
            for (int i = 0; i < 5; i++)
                moves[i] = random_below(&random, 9) ? point_at(random_below(&random, 2) * 14, 3 * i)
                                                    : POINT_PASS;
            TreeNode *end = variation_add(tree, tree->root, BLACK, moves, random_below(&random, 6));
            tree_set(tree, end, "C", comments[random_below(&random, 7)]);
        }
        for (TreeNode *node = tree->root; node; node = tree_next(node))
            if (random_below(&random, 3) == 0)
                tree_set_label(tree, node, point_at(0, 3 * random_below(&random, 5)), "L");
        Notes notes = {0};
        const char *back = round_trip(tree, &notes);
        CHECK_TEXT(back, reading_as_sgf(tree));
        CHECK_EQ(notes.count, 0);
    }
}
