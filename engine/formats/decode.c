#include "engine/formats/decode.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a, FIRST_OF_THREE_BYTES = 0xe0 };

static const char REPLACEMENT[] = "\xef\xbf\xbd";

static const OsEncoding UTF16_LE = {"utf-16le", "UTF-16LE", CODE_PAGE_UTF16_LE};
static const OsEncoding UTF16_BE = {"utf-16be", "UTF-16BE", CODE_PAGE_UTF16_BE};

enum { UTF8, WINDOWS_1252, FIRST_EAST_ASIAN, LAST_EAST_ASIAN = FIRST_EAST_ASIAN + 4 };

// Those that glibc, musl, Windows and browsers all have. As in browsers, a name stands for the
// widest of its family. Aliases are in lower case, without punctuation, and between spaces.
static const struct {
    OsEncoding encoding;
    const char *aliases;
} ENCODINGS[] = {
    {{"utf-8", "UTF-8", 65001}, " utf8 cp65001 utf16 utf16le utf16be unicode ascii usascii "},
    {{"windows-1252", "CP1252", 1252}, " cp1252 iso88591 latin1 "},
    {{"gb18030", "GB18030", 54936}, " gb18030 gbk gb2312 euccn cp936 "},
    {{"big5", "BIG5", 950}, " big5 cp950 "},
    {{"shift_jis", "CP932", 932}, " shiftjis sjis cp932 cp31j mskanji "},
    {{"euc-jp", "EUC-JP", 20932}, " eucjp "},
    {{"euc-kr", "CP949", 949}, " euckr cp949 uhc ksc5601 ksc56011987 "},
    {{"windows-1250", "CP1250", 1250}, " cp1250 "},
    {{"windows-1251", "CP1251", 1251}, " cp1251 "},
    {{"windows-1253", "CP1253", 1253}, " cp1253 "},
    {{"windows-1254", "CP1254", 1254}, " cp1254 iso88599 "},
    {{"windows-1255", "CP1255", 1255}, " cp1255 "},
    {{"windows-1256", "CP1256", 1256}, " cp1256 "},
    {{"windows-1257", "CP1257", 1257}, " cp1257 "},
    {{"windows-1258", "CP1258", 1258}, " cp1258 "},
    {{"iso-8859-2", "ISO-8859-2", 28592}, " iso88592 latin2 "},
    {{"iso-8859-4", "ISO-8859-4", 28594}, " iso88594 "},
    {{"iso-8859-5", "ISO-8859-5", 28595}, " iso88595 "},
    {{"iso-8859-7", "ISO-8859-7", 28597}, " iso88597 "},
    {{"iso-8859-13", "ISO-8859-13", 28603}, " iso885913 "},
    {{"iso-8859-15", "ISO-8859-15", 28605}, " iso885915 latin9 "},
    {{"koi8-r", "KOI8-R", 20866}, " koi8r "},
    {{"koi8-u", "KOI8-U", 21866}, " koi8u "},
    {{"ibm866", "CP866", 866}, " ibm866 cp866 "},
};

const OsEncoding *decode_find_encoding(const char *name, Error *error) {
    const char *number = scan_prefix(name, "windows");
    char key[DECODE_NAME_SIZE] = " cp";
    size_t length = number ? 3 : 1;
    for (const char *c = number ? number : name; *c && length + 2 < sizeof key; c++)
        if (scan_is_letter(*c) || scan_is_digit(*c))
            key[length++] = scan_lower(*c);
    key[length] = ' ';
    key[length + 1] = '\0';
    for (int i = 0; i < COUNT(ENCODINGS); i++)
        if (strstr(ENCODINGS[i].aliases, key))
            return &ENCODINGS[i].encoding;
    error_set(error,
              "unknown encoding '%.40s': use gbk, big5, shift_jis, euc-jp, euc-kr, koi8-r, or one "
              "such as windows-1251 or iso-8859-2",
              name);
    return NULL;
}

// Without a mark, UTF-16 shows by the zero halves of its ASCII characters.
static const OsEncoding *find_utf16(const uint8_t *bytes, size_t size) {
    if (size < 2)
        return NULL;
    if (bytes[0] == 0xff && bytes[1] == 0xfe)
        return &UTF16_LE;
    if (bytes[0] == 0xfe && bytes[1] == 0xff)
        return &UTF16_BE;
    if (size % 2 != 0 || (bytes[0] == 0) == (bytes[1] == 0))
        return NULL;
    return bytes[1] == 0 ? &UTF16_LE : &UTF16_BE;
}

bool decode_is_utf16(const void *bytes, size_t size) {
    return find_utf16(bytes, size - size % 2) != NULL;
}

bool decode_is_utf8(const char *bytes, size_t size) {
    for (const char *end = bytes + size; bytes < end;)
        if (utf8_next(&bytes) == UTF8_INVALID)
            return false;
    return true;
}

bool decode_add_as(Decoder *decoder, const OsEncoding *encoding, const char *bytes, size_t size,
                   Text *text, Error *error) {
    char *converted = malloc(OS_DECODE_GROWTH * size + 1);
    size_t length = 0;
    if (!converted)
        return FAIL(error, "out of memory");
    bool is_done = os_decode(encoding, bytes, size, converted, &length);
    converted[is_done ? length : 0] = '\0';
    if (strstr(converted, REPLACEMENT))
        notes_add(&decoder->notes, "some bytes are not %s, and were replaced", encoding->name);
    text_add_bytes(text, converted, is_done ? length : 0);
    free(converted);
    if (!is_done)
        return FAIL(error, "this system cannot convert text from %s", encoding->name);
    return !text->failed || FAIL(error, "out of memory");
}

// Old programs end a file with Ctrl-Z or pad it with zeros.
static void drop_padding(Text *text) {
    while (text->length > 0 &&
           (text->data[text->length - 1] == 0 || text->data[text->length - 1] == DOS_END_OF_FILE))
        text->data[--text->length] = '\0';
}

bool decode_begin(Decoder *decoder, const void *bytes, size_t size, Text *raw, Error *error) {
    const OsEncoding *wide = find_utf16(bytes, size);
    text_clear(raw);
    if (!wide)
        text_add_bytes(raw, bytes, size);
    else if (!decode_add_as(decoder, wide, bytes, size - size % 2, raw, error))
        return false;
    if (raw->failed)
        return FAIL(error, "out of memory");
    drop_padding(raw);
    size_t mark = scan_prefix(raw->data, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
    decoder->is_unicode = wide || mark > 0;
    raw->length -= mark;
    memmove(raw->data, raw->data + mark, raw->length + 1);
    return strlen(raw->data) == raw->length || FAIL(error, "binary data where text was expected");
}

// Keeps what is UTF-8, since files joined from several sources mix their encodings, and drops
// their byte-order marks. Other bytes are looked up in Windows-1252.
static bool add_unknown(const char *bytes, size_t size, bool is_utf8, Text *text, Error *error) {
    uint32_t table[128] = {0};
    if (!is_utf8) {
        char high[COUNT(table)];
        char converted[OS_DECODE_GROWTH * sizeof high + 1] = "";
        size_t length = 0;
        for (int i = 0; i < COUNT(high); i++)
            high[i] = (char)(0x80 + i);
        if (!os_decode(&ENCODINGS[WINDOWS_1252].encoding, high, sizeof high, converted, &length))
            return FAIL(error, "the text is not UTF-8, and this system cannot convert it");
        const char *cursor = converted;
        for (int i = 0; i < COUNT(table); i++)
            table[i] = utf8_next(&cursor);
    }
    const char *const end = bytes + size;
    for (const char *next = bytes; next < end;) {
        const char *at = next;
        uint32_t code_point = utf8_next(&next);
        if (code_point != UTF8_INVALID && code_point != BYTE_ORDER_MARK)
            continue;
        text_add_bytes(text, bytes, (size_t)(at - bytes));
        if (code_point == UTF8_INVALID)
            text_add_code_point(text, table[(uint8_t)*at - 0x80]);
        bytes = next;
    }
    text_add_bytes(text, bytes, bytes < end ? (size_t)(end - bytes) : 0);
    return !text->failed || FAIL(error, "out of memory");
}

static bool has_byte_from(uint8_t lowest, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        if ((uint8_t)bytes[i] >= lowest)
            return true;
    return false;
}

// Many programs write UTF-8 under an old label. Other encodings hardly ever pass for UTF-8, save
// that an East Asian character or two can look like letters of two bytes.
static bool could_pass_for_utf8(const OsEncoding *encoding, const char *bytes, size_t size) {
    for (int i = FIRST_EAST_ASIAN; i <= LAST_EAST_ASIAN; i++)
        if (encoding == &ENCODINGS[i].encoding)
            return !has_byte_from(FIRST_OF_THREE_BYTES, bytes, size);
    return false;
}

bool decode_add(Decoder *decoder, const char *stated, const char *bytes, size_t size, Text *text,
                Error *error) {
    const OsEncoding *utf8 = &ENCODINGS[UTF8].encoding;
    const OsEncoding *named = decoder->is_unicode ? utf8 : decode_find_encoding(stated, NULL);
    bool is_utf8 = decode_is_utf8(bytes, size);
    const OsEncoding *encoding = named && (named != utf8 || is_utf8) ? named : decoder->given;
    if (encoding && encoding != utf8 && has_byte_from(0x80, bytes, size)) {
        if (!is_utf8 || could_pass_for_utf8(encoding, bytes, size))
            return decode_add_as(decoder, encoding, bytes, size, text, error);
        if (encoding == named)
            notes_add(&decoder->notes, "the text is UTF-8, though the file says %s", stated);
    }
    if (!is_utf8 && *stated && !named)
        notes_add(&decoder->notes, "the file names the unknown encoding '%s'", stated);
    if (!is_utf8)
        notes_add(&decoder->notes,
                  "the text is not UTF-8, and was read as Windows-1252: if it looks wrong, name "
                  "its code page with --encoding");
    decoder->has_guessed |= !is_utf8;
    return add_unknown(bytes, size, is_utf8, text, error);
}

bool decode_file(Decoder *decoder, const void *bytes, size_t size, Text *text, Error *error) {
    Text raw = {0};
    text_clear(text);
    bool is_text = decode_begin(decoder, bytes, size, &raw, error) &&
                   decode_add(decoder, "", raw.data, raw.length, text, error);
    text_free(&raw);
    return is_text;
}

bool decode_text(const void *bytes, size_t size, Text *text, Error *error) {
    Decoder decoder = {0};
    return decode_file(&decoder, bytes, size, text, error);
}
