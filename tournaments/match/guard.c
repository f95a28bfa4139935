#include "tournaments/match/guard.h"

#include "engine/base/numbers.h"
#include "engine/base/program.h"
#include "engine/base/scan.h"
#include "tournaments/records/manifest.h"
#include "tournaments/referee/command.h"

#include <string.h>

enum { HEAD_SIZE = 4096 };

static const char *const RECORD_FILES[] = {MANIFEST_FILE, GAMES_FILE, ITERATIONS_FILE,
                                           SUMMARY_FILE,  PAGE_FILE,  TUNED_FILE};

// The files that are made again from the records, and what ours have near their start.
static const struct {
    const char *name, *mark;
    unsigned jobs;
} DERIVED_FILES[] = {
    {SUMMARY_FILE, "\"planned_games\":", JOB_PLAY | JOB_REPORT},
    {PAGE_FILE, " report</title>\n<link rel=\"icon\" href=\"data:,\">",
     JOB_PLAY | JOB_REPORT | JOB_TUNE},
    {TUNED_FILE, "{", JOB_TUNE},
};

// Each has a file for each game, named by its number.
static const struct {
    const char *name, *ending;
    unsigned jobs;
} GAME_FOLDERS[] = {{"psq", ".psq", JOB_PLAY}, {"faults", ".txt", JOB_PLAY | JOB_TUNE}};

// Returns the number of bytes, which is 0 for what is no readable file.
static size_t read_head(const char *folder, const char *name, char head[HEAD_SIZE]) {
    char path[OS_PATH_SIZE];
    FILE *file = os_path_join(path, folder, name) && os_path_kind(path) == OS_FILE
                     ? os_file_open(path, "r", NULL)
                     : NULL;
    size_t size = file ? fread(head, 1, HEAD_SIZE - 1, file) : 0;
    head[size] = '\0';
    if (file)
        fclose(file);
    return size;
}

bool guard_holds_run(const char *folder) {
    char head[HEAD_SIZE];
    return manifest_exists(folder) || read_head(folder, GAMES_FILE, head) > 0 ||
           read_head(folder, ITERATIONS_FILE, head) > 0;
}

static bool is_numbered(const char *name, const char *ending) {
    size_t digits = strspn(name, "0123456789");
    return digits >= 6 && scan_equal(name + digits, ending);
}

static bool check_game_folder(const char *folder, const char *name, const char *ending,
                              Error *error) {
    char path[OS_PATH_SIZE];
    OsListing listing;
    if (!os_path_join(path, folder, name) || !os_folder_list(path, &listing, NULL))
        return true;
    bool is_free = true;
    for (int i = 0; is_free && i < listing.count; i++)
        is_free =
            !is_numbered(listing.names[i], ending) ||
            FAIL(error, "%s/%s would be overwritten: choose another -out", path, listing.names[i]);
    os_listing_free(&listing);
    return is_free;
}

bool guard_folder(const MatchSettings *settings, bool is_ours, Error *error) {
    const char *folder = settings->out;
    char head[HEAD_SIZE];
    for (int i = 0; i < COUNT(DERIVED_FILES); i++) {
        // A power cut can leave one of ours empty, or full of zero bytes.
        size_t size = read_head(folder, DERIVED_FILES[i].name, head);
        if (size > 0 && (DERIVED_FILES[i].jobs & settings->job) &&
            !(is_ours && (!*head || strstr(head, DERIVED_FILES[i].mark))))
            return FAIL(error, "%s/%s would be overwritten: choose another -out", folder,
                        DERIVED_FILES[i].name);
    }
    for (int i = 0; !is_ours && i < COUNT(GAME_FOLDERS); i++)
        if ((GAME_FOLDERS[i].jobs & settings->job) &&
            !check_game_folder(folder, GAME_FOLDERS[i].name, GAME_FOLDERS[i].ending, error))
            return false;
    return true;
}

// Cuts the last name off a path, in place, and leaves "." if there is no more.
static void cut_name(char path[OS_PATH_SIZE]) {
    size_t length = (size_t)(os_path_name(path) - path);
    if (length == 0)
        path[length++] = '.';
    path[length > 1 ? length - 1 : length] = '\0';
}

// Also for files that do not exist yet.
static bool is_same_path(const char *first, const char *second) {
    char paths[2][OS_PATH_SIZE];
    snprintf(paths[0], OS_PATH_SIZE, "%s", first);
    snprintf(paths[1], OS_PATH_SIZE, "%s", second);
    while (os_path_kind(paths[0]) == OS_MISSING && os_path_kind(paths[1]) == OS_MISSING) {
        const char *names[] = {os_path_name(paths[0]), os_path_name(paths[1])};
        if (strcmp(paths[0], paths[1]) == 0)
            return true;
        if (strcmp(names[0], names[1]) != 0)
            return false;
        cut_name(paths[0]);
        cut_name(paths[1]);
    }
    return os_path_same(paths[0], paths[1]);
}

static bool is_record_of(const char *path, const char *folder) {
    char record[OS_PATH_SIZE];
    for (int i = 0; i < COUNT(RECORD_FILES); i++)
        if (os_path_join(record, folder, RECORD_FILES[i]) && is_same_path(path, record))
            return true;
    const char *name = os_path_name(path);
    for (int i = 0; i < COUNT(GAME_FOLDERS); i++) {
        char games[OS_PATH_SIZE];
        if (is_numbered(name, GAME_FOLDERS[i].ending) &&
            os_path_join(games, folder, GAME_FOLDERS[i].name) &&
            os_path_join(record, games, name) && is_same_path(path, record))
            return true;
    }
    return false;
}

static bool is_engine(const MatchSettings *settings, const char *path) {
    EngineCommand command;
    for (int i = 0; i < settings->engine_count; i++)
        if (engine_command_parse(&command, settings->engines[i].command, NULL) &&
            os_path_same(path, command.word_text))
            return true;
    return false;
}

// Whether a file is empty, or has a line near its start that begins with `opener`.
static bool looks_like(const char *path, char opener) {
    char head[HEAD_SIZE];
    read_head("", path, head);
    char *rest = head + (scan_prefix(head, "\xef\xbb\xbf") ? 3 : 0);
    bool is_blank = !*scan_skip_space(rest);
    for (const char *line; (line = scan_line(&rest)) != NULL;)
        if (*line == opener)
            return true;
    return is_blank;
}

// What the path is that must not be written to; NULL if it is nothing of the kind.
static const char *find_clash(const MatchSettings *settings, const char *path) {
    char parent[OS_PATH_SIZE];
    snprintf(parent, sizeof parent, "%s", path);
    cut_name(parent);
    if (settings->openings.path && is_same_path(path, settings->openings.path))
        return "the file of openings";
    if (is_engine(settings, path))
        return "an engine";
    bool is_record = (settings->out && is_record_of(path, settings->out)) ||
                     (guard_holds_run(parent) && is_record_of(path, parent));
    for (int i = 0; i < settings->operand_count; i++)
        is_record |= is_record_of(path, settings->operands[i]);
    return is_record ? "one of a run's own files" : NULL;
}

bool guard_outputs(const MatchSettings *settings, Error *error) {
    const struct {
        const char *option, *path, *foreign;
        char opener;
    } outputs[] = {{"-sgf", settings->export_paths[EXPORT_SGF], "no SGF file", '('},
                   {"-pgn", settings->export_paths[EXPORT_PGN], "no PGN file", '['},
                   {"-msg", settings->message_path, NULL, 0}};
    for (int i = 0; i < COUNT(outputs); i++) {
        const char *path = outputs[i].path;
        if (!path || os_path_kind(path) == OS_STREAM)
            continue;
        for (int j = 0; j < i; j++)
            if (outputs[j].path && is_same_path(path, outputs[j].path))
                return FAIL(error, "%s and %s name the same file, %s", outputs[j].option,
                            outputs[i].option, path);
        const char *clash = find_clash(settings, path);
        if (!clash && outputs[i].opener && !looks_like(path, outputs[i].opener))
            clash = outputs[i].foreign;
        if (clash)
            return FAIL(error, "%s would write into %s, which is %s", outputs[i].option, path,
                        clash);
    }
    return true;
}

bool guard_open_exports(const MatchSettings *settings, Exports *exports, Journal *messages,
                        Error *error) {
    if (!exports_open(exports, settings->export_paths, error) ||
        (settings->message_path && !journal_open(messages, settings->message_path, error)) ||
        !guard_outputs(settings, error) || !exports_survey(exports, error))
        return false;
    for (int format = 0; format < EXPORT_FORMATS; format++)
        if (exports->collections[format].was_torn)
            program_complain("note: the last game of %s was cut short, and is taken out",
                             settings->export_paths[format]);
    return true;
}
