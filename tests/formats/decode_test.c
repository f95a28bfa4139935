#include "engine/formats/decode.h"
#include "tests/formats/reading.h"

static const char *decoded(const char *encoding, const char *bytes, size_t size) {
    Text text = {0};
    Error error;
    Decoder decoder = {.given = decode_find_encoding(encoding, NULL)};
    bool is_text = decode_file(&decoder, bytes, size, &text, &error);
    const char *kept = reading_keep(&text);
    return is_text ? kept : run_format("error: %s", error.text);
}

#define DECODED(encoding, literal) decoded(encoding, literal, sizeof(literal) - 1)

static const char *comment_of(const char *text, const RecordOptions *options) {
    const Tree *tree = reading_tree("", text, strlen(text), options);
    return tree_get(tree->root->child, "C");
}

TEST(unicode_needs_no_name) {
    const char *expected = "h\xc3\xa9";
    CHECK_TEXT(DECODED("", "\xef\xbb\xbfh\xc3\xa9"), expected);
    CHECK_TEXT(DECODED("", "h\xe9\x1a"), expected);
    CHECK_TEXT(DECODED("", "\xff\xfeh\0\xe9\0"), expected);
    CHECK_TEXT(DECODED("", "\xfe\xff\0h\0\xe9"), expected);
    CHECK_TEXT(DECODED("gbk", "h\0\xe9\0"), expected);
    CHECK_TEXT(DECODED("gbk", "\xef\xbb\xbfh\xc3\xa9"), expected);
    CHECK_TEXT(DECODED("", "\xff\xfe\x3d\xd8\x00\xde"), "\xf0\x9f\x98\x80");
    CHECK_TEXT(DECODED("", "\xff\xfe\x3d\xd8h\0"), u8"\ufffdh");
    CHECK_CONTAINS(DECODED("", "PK\3\4\0\0x"), "error: binary");
}

TEST(every_system_converts_every_encoding) {
    static const char *const samples[][3] = {{"GB2312", "\xd5\xc5", u8"\u5f20"},
                                             {"Big5", "\xa5\xd5", u8"\u767d"},
                                             {"Shift_JIS", "\x95\\\\~", u8"\u8868\\~"},
                                             {"EUC-JP", "\xb9\xf5", u8"\u9ed2"},
                                             {"euc-kr", "\xb0\xa1", u8"\uac00"},
                                             {"cp1250", "\xe8", u8"\u010d"},
                                             {"Windows-1251", "\xc0", u8"\u0410"},
                                             {"latin1", "\x80", u8"\u20ac"},
                                             {"windows-1253", "\xe1", u8"\u03b1"},
                                             {"windows-1254", "\xf0", u8"\u011f"},
                                             {"windows-1255", "\xe0", u8"\u05d0"},
                                             {"windows-1256", "\xc7", u8"\u0627"},
                                             {"windows-1257", "\xe0", u8"\u0105"},
                                             {"windows-1258", "\xf0", u8"\u0111"},
                                             {"ISO-8859-2", "\xb9", u8"\u0161"},
                                             {"iso-8859-4", "\xe0", u8"\u0101"},
                                             {"iso-8859-5", "\xb0", u8"\u0410"},
                                             {"iso-8859-7", "\xe1", u8"\u03b1"},
                                             {"iso-8859-13", "\xe0", u8"\u0105"},
                                             {"iso-8859-15", "\xa4", u8"\u20ac"},
                                             {"KOI8-R", "\xe1", u8"\u0410"},
                                             {"koi8-u", "\xa4", u8"\u0454"},
                                             {"cp866", "\x80", u8"\u0410"}};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        const char *text = decoded(samples[i][0], samples[i][1], strlen(samples[i][1]));
        CHECK_THAT(strcmp(text, samples[i][2]) == 0, "%s gives %s", samples[i][0], text);
    }
    Error error;
    CHECK(!decode_find_encoding("klingon", &error));
    CHECK_CONTAINS(error.text, "unknown encoding 'klingon'");
}

// The last character of each comment has ']' for its second byte.
TEST(sgf_is_decoded_before_it_is_parsed) {
    const char *japanese = "(;CA[Shift_JIS];B[hh]C[(\x93])];W[ii])";
    CHECK_TEXT(reading_text("", japanese), "h8i9");
    CHECK_TEXT(comment_of(japanese, &READING_DEFAULTS), u8"(\u8ee2)");
    CHECK_TEXT(comment_of("(;CA[Big5];B[hh]C[(\xa6])];W[ii])", &READING_DEFAULTS), u8"(\u56e0)");
    CHECK_EQ(reading_first("", japanese).notes.count, 0);
}

TEST(each_game_of_a_joined_file_has_its_own_encoding) {
    const char *text = "(;PB[\xd5\xc5]CA[gbk])\n(;CA[windows-1251]PB[\xc0])\n(;SZ[9]PB[\xc3\xa9])";
    static const char *const names[] = {u8"\u5f20", u8"\u0410", u8"\u00e9"};
    Archive archive;
    Record records[3] = {0};
    CHECK(archive_open(&archive, "", text, strlen(text), &READING_DEFAULTS, NULL));
    for (int i = 0; i < 3; i++)
        archive_next(&archive, &records[i], NULL);
    archive_close(&archive);
    for (int i = 0; i < 3; i++)
        CHECK_TEXT(records[i].players[BLACK], names[i]);
}

TEST(text_that_states_no_encoding_keeps_its_moves_and_gets_a_note) {
    const char *text = "(;B[hh]C[(\x93])];W[ii]C[\x95\\];B[jj])";
    Record record = reading_first("", text);
    CHECK_EQ(record.game.move_count, 3);
    CHECK_CONTAINS(reading_notes(&record.notes), "--encoding");
    RecordOptions options = READING_DEFAULTS;
    options.encoding = decode_find_encoding("sjis", NULL);
    CHECK_TEXT(comment_of(text, &options), u8"(\u8ee2)");
    CHECK_EQ(reading_first_with("", text, &options).notes.count, 0);
}

TEST(a_false_label_gives_way) {
    Record record = reading_first("", u8"(;CA[gb2312]PB[\u5f20])");
    CHECK_TEXT(record.players[BLACK], u8"\u5f20");
    CHECK_CONTAINS(reading_notes(&record.notes), "is UTF-8, though the file says gb2312");
    CHECK_TEXT(reading_first("", u8"(;CA[ISO-8859-1]PB[\u00e9])").players[BLACK], u8"\u00e9");
    CHECK_TEXT(reading_first("", "(;CA[gb2312]PB[\xc2\xbd])").players[BLACK], u8"\u9646");
    RecordOptions options = READING_DEFAULTS;
    options.encoding = decode_find_encoding("gbk", NULL);
    CHECK_TEXT(reading_first_with("", "(;CA[UTF-8]PB[\xd5\xc5])", &options).players[BLACK],
               u8"\u5f20");
    CHECK_TEXT(reading_first_with("", "(;CA[cp1251]PB[\xc0])", &options).players[BLACK],
               u8"\u0410");
}
