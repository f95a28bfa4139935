#include "tournaments/records/result.h"

#include "engine/base/random.h"
#include "engine/game/canonical.h"

#include <string.h>

static const char *const REASONS[REASON_COUNT] = {"five",    "draw",  "adjudication", "foul",
                                                  "timeout", "crash", "illegal",      "memory"};
static const char *const WINNERS[] = {[STATUS_PLAYING] = "none",
                                      [STATUS_BLACK_WON] = "black",
                                      [STATUS_WHITE_WON] = "white",
                                      [STATUS_DRAW] = "draw"};

const char *reason_name(Reason reason) {
    return REASONS[reason];
}

const char *result_winner_name(const GameResult *result) {
    return WINNERS[result->record.result];
}

int result_half_points(const GameResult *result, Stone colour) {
    if (result->record.result == STATUS_DRAW)
        return 1;
    return (result->record.result == STATUS_BLACK_WON) == (colour == BLACK) ? 2 : 0;
}

void result_describe(Text *text, const GameResult *result) {
    text_add(text, reason_name(result->reason));
    if (*result->record.ending)
        text_add(text, ": ");
    text_add_printable(text, result->record.ending);
}

void result_clear_play(GameResult *result) {
    result->overshoot_ms[BLACK] = result->overshoot_ms[WHITE] = 0;
    result->warnings.count = 0;
    for (int i = 0; i < MAX_POINTS; i++)
        result->reports[i] = (MoveReport){NOT_GIVEN, NOT_GIVEN};
}

uint64_t result_moves_key(const GameResult *result, int count) {
    const Game *game = &result->record.game;
    uint64_t sum = 0;
    for (int symmetry = 0; symmetry < symmetry_count(&game->start); symmetry++) {
        uint64_t key = 0;
        for (int i = 0; i < count; i++) {
            Point point =
                point_transform(game->moves[i], symmetry, game->start.width, game->start.height);
            key = random_mix(key + (uint64_t)(point.y * MAX_SIDE + point.x + 1));
        }
        sum += key;
    }
    return sum;
}

void result_write_reports(Json *json, const char *key, const GameResult *result, bool of_scores) {
    json_begin_array(json, key);
    for (int i = 0; i < result->record.game.move_count; i++) {
        int value = of_scores ? result->reports[i].score : result->reports[i].depth;
        if (value == NOT_GIVEN)
            json_add_null(json, NULL);
        else
            json_add_integer(json, NULL, value);
    }
    json_end(json);
}

void result_write(Text *text, const GameResult *result) {
    const Record *record = &result->record;
    const Game *game = &record->game;
    const Position *board = &game->start;
    char moves[MOVES_TEXT_SIZE];
    Json json = {.text = text};
    fields_write_heading(&json,
                         &(RunHeading){result->run, board->rule, board->width, board->height});
    json_add_integer(&json, "game", result->game);
    json_add_integer(&json, "pair", result->pair);
    json_add_string(&json, "black", record->players[BLACK]);
    json_add_string(&json, "white", record->players[WHITE]);
    notation_write_moves(moves, game->moves, record->opening_count, board->height, ORIGIN_TOP);
    json_add_string(&json, "opening", moves);
    notation_write_moves(moves, game->moves, game->move_count, board->height, ORIGIN_TOP);
    json_add_string(&json, "moves", moves);
    json_add_string(&json, "result", result_winner_name(result));
    json_add_string(&json, "reason", reason_name(result->reason));
    json_add_string(&json, "detail", record->ending);
    json_add_string(&json, "round", record->round);
    json_add_string(&json, "date", record->date);
    fields_write_integers(&json, "overshoot_ms", result->overshoot_ms, 2);
    fields_write_integers(&json, "times_ms", record->times_ms, game->move_count);
    result_write_reports(&json, "scores", result, true);
    result_write_reports(&json, "depths", result, false);
    if (result->warnings.count > 0)
        fields_write_warnings(&json, &result->warnings);
    json_end(&json);
    text_add_char(text, '\n');
}

static bool read_string(const JsonObject *object, const char *key, bool is_required,
                        char target[RECORD_TEXT_SIZE], Error *error) {
    const char *value = json_member(object, key);
    return (!value && !is_required) || json_string(value, target, RECORD_TEXT_SIZE) ||
           fields_refuse(key, error);
}

static bool read_integers(const JsonObject *object, const char *key, int64_t *values, int capacity,
                          Error *error) {
    const char *element = json_first(json_member(object, key));
    for (int i = 0; element; i++, element = json_next(element))
        if (i == capacity || !json_integer(element, 0, INT64_MAX, &values[i]))
            return fields_refuse(key, error);
    return true;
}

static bool read_reports(const JsonObject *object, const char *key, GameResult *result,
                         bool of_scores, Error *error) {
    const char *element = json_first(json_member(object, key));
    for (int i = 0; element; i++, element = json_next(element)) {
        int64_t value = NOT_GIVEN;
        if (i == result->record.game.move_count ||
            !(json_same(element, "null") ||
              json_integer(element, of_scores ? -INT16_MAX : 0, INT16_MAX, &value)))
            return fields_refuse(key, error);
        *(of_scores ? &result->reports[i].score : &result->reports[i].depth) = (int16_t)value;
    }
    return true;
}

// The index of the member's value among `words`, or -1.
static int read_choice(const JsonObject *object, const char *key, const char *const *words,
                       int count) {
    char word[16];
    if (!json_string(json_member(object, key), word, sizeof word))
        return -1;
    for (int i = 0; i < count; i++)
        if (strcmp(word, words[i]) == 0)
            return i;
    return -1;
}

static bool read_points(const JsonObject *object, const char *key, Game *game, int *count,
                        Error *error) {
    char moves[MOVES_TEXT_SIZE];
    if (!json_string(json_member(object, key), moves, sizeof moves))
        return fields_refuse(key, error);
    return notation_read_points(moves, game->start.width, game->start.height, ORIGIN_TOP,
                                game->moves, count, error) ||
           FAIL(error, "\"%s\": %s", key, error->text);
}

static bool read_moves(const JsonObject *object, Record *record, Error *error) {
    Game *game = &record->game;
    if (!read_points(object, "opening", game, &record->opening_count, error) ||
        !read_points(object, "moves", game, &game->move_count, error))
        return false;
    if (record->opening_count > game->move_count)
        return FAIL(error, "\"moves\" does not include the opening");
    for (int i = 0; i < game->move_count; i++)
        position_play(&game->position, game->moves[i]);
    return read_integers(object, "times_ms", record->times_ms, MAX_POINTS, error);
}

static bool read_outcome(const JsonObject *object, GameResult *result, Error *error) {
    int winner = read_choice(object, "result", WINNERS, STATUS_DRAW + 1);
    int reason = read_choice(object, "reason", REASONS, REASON_COUNT);
    if (winner <= STATUS_PLAYING)
        return fields_refuse("result", error);
    if (reason < 0)
        return fields_refuse("reason", error);
    result->record.result = (Status)winner;
    result->reason = (Reason)reason;
    result_clear_play(result);
    return read_string(object, "detail", false, result->record.ending, error) &&
           read_integers(object, "overshoot_ms", result->overshoot_ms, 2, error) &&
           read_reports(object, "scores", result, true, error) &&
           read_reports(object, "depths", result, false, error) &&
           fields_read_warnings(object, &result->warnings, error);
}

bool result_read(const char *line, const RunHeading *defaults, GameResult *result, Error *error) {
    JsonObject object;
    RunHeading heading = *defaults;
    if (!fields_read_heading(line, &object, &heading, error))
        return false;
    Record *record = &result->record;
    record_init(record, heading.rule, heading.width, heading.height);
    result->run = heading.run;
    if (!json_integer(json_member(&object, "game"), 1, MAX_GAMES, &result->game))
        return fields_refuse("game", error);
    result->pair = (result->game + 1) / 2;
    return fields_read_integer(&object, "pair", 1, MAX_GAMES, &result->pair, error) &&
           read_string(&object, "black", true, record->players[BLACK], error) &&
           read_string(&object, "white", true, record->players[WHITE], error) &&
           read_string(&object, "round", false, record->round, error) &&
           read_string(&object, "date", false, record->date, error) &&
           read_moves(&object, record, error) && read_outcome(&object, result, error);
}
