#include "engine/os/file.h"
#include "tests/support/run.h"

#include <stdlib.h>

// A space, and letters from outside any one legacy code page.
#define ODD_NAME "\xC5\xBE \xE4\xBA\x94.txt"

TEST(a_file_with_any_name_keeps_its_bytes) {
    const char *path = run_path(ODD_NAME);
    CHECK(os_file_replace(path, "old", 3, NULL));
    CHECK(os_file_replace(path, "a\r\n\0\x1A\n", 6, NULL));
    size_t size = 0;
    char *data = os_file_read(path, 6, &size, NULL);
    CHECK(data);
    test_defer(free, data);
    CHECK_EQ(size, 6);
    CHECK(memcmp(data, "a\r\n\0\x1A\n", 7) == 0);
}

TEST(reading_fails_with_the_path_and_the_cause) {
    Error error;
    CHECK(!os_file_read(run_path("absent"), 10, NULL, &error));
    CHECK_CONTAINS(error.text, "absent: no such file or directory");
    CHECK(!os_file_read(run_write("big", "12345"), 4, NULL, &error));
    CHECK_CONTAINS(error.text, "big: larger than the limit of 4 bytes");
    CHECK(!os_file_read(run_path("."), 10, NULL, &error));
    CHECK_CONTAINS(error.text, "is a directory");
}

TEST(a_folder_lists_in_order_and_holds_no_drafts) {
    const char *folder = run_path("a/b");
    CHECK(os_folder_make(folder, NULL));
    CHECK(os_folder_make(folder, NULL));
    CHECK(os_file_replace(run_path("a/b/" ODD_NAME), "", 0, NULL));
    CHECK(os_file_replace(run_path("a/b/z"), "", 0, NULL));
    CHECK(!os_file_replace(run_path("a/b/none/z"), "", 0, NULL));
    CHECK(!os_folder_make(run_path("a/b/z"), NULL));
    OsListing listing;
    CHECK(os_folder_list(folder, &listing, NULL));
    CHECK_EQ(listing.count, 2);
    CHECK_TEXT(listing.names[0], "z");
    CHECK_TEXT(listing.names[1], ODD_NAME);
    os_listing_free(&listing);
}

TEST(paths_have_kinds_and_identities) {
    const char *path = run_write("a/one", "1");
    CHECK_EQ(os_path_kind(path), OS_FILE);
    CHECK_EQ(os_path_kind(run_path("a")), OS_FOLDER);
    CHECK(os_path_same(path, run_path("a/../a/one")));
    CHECK(!os_path_same(path, run_write("a/two", "1")));
    CHECK_TEXT(os_path_name(path), "one");
    CHECK(os_path_remove(path));
    CHECK_EQ(os_path_kind(path), OS_MISSING);
    CHECK(!os_path_same(path, path));
}

TEST(writing_goes_on_where_a_file_was_cut) {
    FILE *file = os_file_open(run_write("log", "whole\ntor"), "r+", NULL);
    CHECK(file);
    bool is_written = os_file_truncate(file, 6) && fputs("next\n", file) >= 0 && os_file_sync(file);
    fclose(file);
    CHECK(is_written);
    CHECK_TEXT(run_read("log"), "whole\nnext\n");
}

TEST(the_program_knows_its_own_folder) {
    char folder[OS_PATH_SIZE];
    CHECK(os_executable_folder(folder));
    CHECK(os_path_same(folder, test_build_folder()));
}
