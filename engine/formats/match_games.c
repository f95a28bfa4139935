#include "engine/formats/match_games.h"

#include "engine/base/json_read.h"
#include "engine/base/scan.h"

#include <stdio.h>
#include <string.h>

enum { NEWEST_VERSION = 1 };

bool match_games_begin(const char *text) {
    JsonObject object;
    const char *moves = json_parse(text, &object) ? json_member(&object, "moves") : NULL;
    return moves && *moves == '"' && json_member(&object, "black");
}

// Leaves the target empty when there is no such text.
static void read_text(const JsonObject *object, const char *key, char target[RECORD_TEXT_SIZE]) {
    if (!json_string(json_member(object, key), target, RECORD_TEXT_SIZE))
        target[0] = '\0';
}

static bool read_number(const JsonObject *object, const char *key, int64_t *value, Error *error) {
    const char *member = json_member(object, key);
    return !member || json_integer(member, 0, INT32_MAX, value) ||
           FAIL(error, "\"%s\" is not a whole number", key);
}

static bool read_board(const JsonObject *object, const RecordOptions *options, Record *record,
                       Error *error) {
    int64_t version = NEWEST_VERSION;
    int64_t width = options->width;
    int64_t height = options->height;
    if (!read_number(object, "version", &version, error))
        return false;
    if (version > NEWEST_VERSION)
        return FAIL(error, "format version %d needs a newer Fivefold", (int)version);
    if (!read_number(object, "width", &width, error) ||
        !read_number(object, "height", &height, error) ||
        !notation_check_size(width, height, error))
        return false;
    record_begin(record, options, (int)width, (int)height);
    if (!json_member(object, "rule"))
        return true;
    char name[RECORD_TEXT_SIZE];
    Rule rule = RULE_FREESTYLE;
    read_text(object, "rule", name);
    if (!notation_read_rule(name, &rule, error))
        return false;
    record_init(record, rule, (int)width, (int)height);
    record_note_rule(&record->notes, rule, options);
    return true;
}

static void read_facts(const JsonObject *object, Record *record) {
    static const char *const winners[] = {
        [STATUS_BLACK_WON] = "black", [STATUS_WHITE_WON] = "white", [STATUS_DRAW] = "draw"};
    char word[RECORD_TEXT_SIZE];
    char detail[RECORD_TEXT_SIZE];
    char ending[2 * RECORD_TEXT_SIZE + 2];
    record->has_engines = true;
    record->unread = json_member(object, "scores") ? "scores and depths" : NULL;
    read_text(object, "black", record->players[BLACK]);
    read_text(object, "white", record->players[WHITE]);
    read_text(object, "round", record->round);
    read_text(object, "date", record->date);
    read_text(object, "result", word);
    for (int result = STATUS_BLACK_WON; result <= STATUS_DRAW; result++)
        if (strcmp(word, winners[result]) == 0)
            record->result = (Status)result;
    read_text(object, "reason", word);
    read_text(object, "detail", detail);
    snprintf(ending, sizeof ending, "%s%s%s", word, *detail ? ": " : "", detail);
    record_set_text(record->ending, ending);
}

bool match_games_read(const char *line, const RecordOptions *options, Record *record,
                      Error *error) {
    JsonObject object;
    const char *rest = json_parse(line, &object);
    if (!rest || *scan_skip_space(rest))
        return FAIL(error, "not a JSON object");
    if (!read_board(&object, options, record, error))
        return false;
    read_facts(&object, record);
    char moves[MOVES_TEXT_SIZE];
    if (!json_string(json_member(&object, "moves"), moves, sizeof moves))
        return FAIL(error, "\"moves\" is missing or no move list");
    if (!record_play_list(record, moves, ORIGIN_TOP, options, error))
        return false;
    const Game *game = &record->game;
    const char *time = json_first(json_member(&object, "times_ms"));
    for (int i = 0; time && i < game->move_count; i++, time = json_next(time))
        json_integer(time, 0, INT64_MAX, &record->times_ms[i]);
    MoveList opening;
    if (json_string(json_member(&object, "opening"), moves, sizeof moves) &&
        notation_read_list(moves, MAX_SIDE, MAX_SIDE, ORIGIN_TOP, &opening, NULL))
        record->opening_count = opening.count < game->move_count ? opening.count : game->move_count;
    return true;
}
