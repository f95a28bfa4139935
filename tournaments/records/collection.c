#include "tournaments/records/collection.h"

#include "engine/base/lines.h"
#include "engine/base/random.h"
#include "engine/base/scan.h"

#include <stdlib.h>
#include <string.h>

// No game of ours has more than NAMELESS_BYTES before its event.
enum { LONGEST_HEADING = 4096, NAMELESS_BYTES = 100 };

// A game's first line begins with `opener`. Its name, "NUMBER/RUN", follows `key`.
static const struct {
    const char *opener, *key;
    int line_ends; // after a game
} LAYOUTS[EXPORT_FORMATS] = {
    [EXPORT_SGF] = {"(;", "GN[", 1}, [EXPORT_PGN] = {"[Event ", "[Game \"", 2}};

const char *const PGN_RESULTS[] = {[STATUS_PLAYING] = "*",
                                   [STATUS_BLACK_WON] = "0-1",
                                   [STATUS_WHITE_WON] = "1-0",
                                   [STATUS_DRAW] = "1/2-1/2"};

typedef struct {
    Collection *collection;
    ExportFormat format;
    int64_t line_start; // of the line in hand
    int64_t game_start; // of a game of ours that has not ended; else -1
    uint64_t name;      // of that game; 0 when not yet seen
    int line_ends;      // since the last line that was not blank
} Survey;

static uint64_t name_key(uint64_t run, int64_t game) {
    return random_mix(random_mix(run) + (uint64_t)game);
}

static bool ends_game(const char *line, ExportFormat format) {
    if (format == EXPORT_SGF)
        return scan_has_suffix(line, "])");
    for (int status = STATUS_PLAYING; status <= STATUS_DRAW; status++)
        if (scan_has_suffix(line, PGN_RESULTS[status]) && *line != '[')
            return true;
    return false;
}

// A last line may be cut too short to show whose game it began, or be zero bytes alone.
static bool begins_our_game(const char *line, ExportFormat format, bool is_ended) {
    const char *opener = LAYOUTS[format].opener;
    if (scan_prefix(line, opener) && strstr(line, EXPORT_EVENT))
        return true;
    return !is_ended && strlen(line) < NAMELESS_BYTES &&
           (scan_prefix(line, opener) || scan_prefix(opener, line));
}

static bool survey_line(Survey *survey, LineSplitter *lines, bool is_ended) {
    const char *line = scan_trim(lines->text);
    if (*line && scan_prefix(line, LAYOUTS[survey->format].opener))
        survey->game_start = -1;
    if (survey->game_start < 0 && begins_our_game(line, survey->format, is_ended)) {
        survey->game_start = survey->line_start;
        survey->name = 0;
    }
    const char *name = strstr(line, LAYOUTS[survey->format].key);
    name = name ? name + strlen(LAYOUTS[survey->format].key) : "";
    int64_t game;
    if (!survey->name && scan_next_integer(&name, &game) && *name == '/')
        survey->name = name_key(strtoull(name + 1, NULL, 16), game);
    survey->line_start = lines->offset;
    survey->line_ends = (*line ? 0 : survey->line_ends) + is_ended;
    if (!ends_game(line, survey->format))
        return true;
    uint64_t key = survey->name;
    survey->game_start = -1;
    survey->name = 0;
    return key == 0 || keymap_set(&survey->collection->present, key, 1);
}

static bool survey_file(Survey *survey, Error *error) {
    const char *path = survey->collection->journal.path;
    FILE *file = os_file_open(path, "r", error);
    if (!file)
        return false;
    char line[LONGEST_HEADING + 1];
    char bytes[LONGEST_HEADING];
    LineSplitter lines = {.text = line, .limit = LONGEST_HEADING, .lf_only = true};
    bool noted = true;
    for (size_t size; noted && (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
        for (lines_feed(&lines, bytes, size); noted && lines_next(&lines);)
            noted = survey_line(survey, &lines, true);
    noted = noted && (!lines_finish(&lines) || survey_line(survey, &lines, false));
    bool is_read = !ferror(file);
    fclose(file);
    return (is_read || FAIL(error, "cannot read %s", path)) &&
           (noted || FAIL(error, "out of memory"));
}

bool collection_survey(Collection *collection, ExportFormat format, Error *error) {
    Survey survey = {collection, format, .game_start = -1, .line_ends = LAYOUTS[format].line_ends};
    if (!survey_file(&survey, error))
        return false;
    if (survey.game_start >= 0) {
        collection->was_torn = true;
        return journal_mend(&collection->journal,
                            &(JournalEnd){.whole_bytes = survey.game_start, .is_torn = true},
                            error);
    }
    for (; survey.line_ends < LAYOUTS[format].line_ends; survey.line_ends++)
        if (!journal_mend(&collection->journal, &(JournalEnd){.lacks_line_end = true}, error))
            return false;
    return true;
}

bool collection_has(const Collection *collection, const GameResult *result) {
    return keymap_get(&collection->present, name_key(result->run, result->game)) != 0;
}
