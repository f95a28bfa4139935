#include "engine/formats/record.h"

#include "engine/base/scan.h"
#include "engine/base/text.h"
#include "engine/game/canonical.h"

#include <string.h>

void record_init(Record *record, Rule rule, int width, int height) {
    *record = (Record){.result = STATUS_PLAYING};
    game_init(&record->game, rule, width, height);
}

void record_begin(Record *record, const RecordOptions *options, int width, int height) {
    record_init(record, options->rule, width, height);
    record->rule_is_default = !options->rule_is_given;
}

void record_suggest_rule(Record *record, Rule rule, const RecordOptions *options) {
    if (!options->rule_is_given)
        record->game.start.rule = record->game.position.rule = rule;
    record->rule_is_default = false;
}

void record_note_rule(Notes *notes, Rule stated, const RecordOptions *options) {
    if (options->rule_is_given && options->rule != stated)
        notes_add(notes, "the game's own rule, %s, overrides --rule %s", rule_name(stated),
                  rule_name(options->rule));
}

void record_set_text(char target[RECORD_TEXT_SIZE], const char *text) {
    utf8_copy(target, RECORD_TEXT_SIZE, scan_skip_space(text));
    for (char *c = scan_trim(target); *c; c++)
        if (scan_is_space(*c))
            *c = ' ';
}

void record_set_up(Record *record, const Position *position) {
    game_init_from(&record->game, position);
    record->is_diagram = true;
    record->opening_count = 0;
}

bool record_is_complete(const Record *record, const RecordOptions *options) {
    return options->stops_early &&
           record->earlier_moves + record->game.move_count >= options->last_move;
}

bool record_play(Record *record, Point point, int64_t time_ms, const RecordOptions *options,
                 Error *error) {
    if (record_is_complete(record, options)) {
        record->result = STATUS_PLAYING;
        return true;
    }
    if (!notation_play(&record->game, point, options->origin, error))
        return false;
    record->times_ms[record->game.move_count - 1] = time_ms > 0 ? time_ms : 0;
    return true;
}

bool record_play_list(Record *record, const char *text, Origin origin, const RecordOptions *options,
                      Error *error) {
    const Position *board = &record->game.start;
    MoveList list;
    if (!notation_read_list(text, board->width, board->height, origin, &list, error))
        return false;
    if (list.result != STATUS_PLAYING)
        record->result = list.result;
    for (int i = 0; i < list.count; i++)
        if (!record_play(record, list.moves[i], 0, options, error))
            return false;
    return true;
}

void record_cut(Record *record, int count) {
    while (record->game.move_count > count) {
        game_undo(&record->game);
        record->result = STATUS_PLAYING;
        record->ending[0] = '\0';
    }
    if (record->opening_count > count)
        record->opening_count = count;
}

void record_transform(Record *record, int symmetry) {
    const Game old = record->game;
    Position start;
    position_transform(&old.start, symmetry, &start);
    game_init_from(&record->game, &start);
    for (int i = 0; i < old.move_count; i++) {
        Point move = old.moves[i];
        if (!point_is_pass(move))
            move = point_transform(move, symmetry, old.start.width, old.start.height);
        game_play_or_pass(&record->game, move, NULL);
    }
}

bool record_read_offsets(const char *text, const RecordOptions *options, Record *record,
                         Error *error) {
    record_begin(record, options, options->width, options->height);
    if (!notation_read_offsets(text, &record->game, error))
        return false;
    if (options->stops_early)
        record_cut(record, options->last_move);
    return true;
}

// Plays a stone of `goal` that `game` lacks. Only the last one may end the game.
static bool play_missing_stone(Game *game, const Position *goal, bool is_last) {
    for (int y = 0; y < goal->height; y++) {
        for (int x = 0; x < goal->width; x++) {
            Point point = point_at(x, y);
            if (position_at(goal, point) != game->position.to_move || !game_play(game, point, NULL))
                continue;
            if (game->status == STATUS_PLAYING || (is_last && game->foul == FOUL_NONE))
                return true;
            game_undo(game);
        }
    }
    return false;
}

bool record_flatten(Record *record, Error *error) {
    if (!record->is_diagram)
        return true;
    const Position *start = &record->game.start;
    int black = position_count(start, BLACK);
    int white = position_count(start, WHITE);
    if (position_count(start, DEAD) > 0)
        return FAIL(error, "a list of moves cannot hold dead stones");
    if (black - white != (start->to_move == WHITE))
        return FAIL(error, "no list of moves gives %d black and %d white stones with %s to move",
                    black, white, notation_colour(start->to_move));
    Game game;
    game_init(&game, start->rule, start->width, start->height);
    int added = black + white;
    for (int i = 0; i < added; i++)
        if (!play_missing_stone(&game, start, i == added - 1))
            return FAIL(error, "found no legal order in which to play the set-up stones");
    for (int i = 0; i < record->game.move_count; i++)
        if (!game_play_or_pass(&game, record->game.moves[i], error))
            return false;
    size_t time_size = sizeof *record->times_ms;
    memmove(record->times_ms + added, record->times_ms,
            (size_t)record->game.move_count * time_size);
    memset(record->times_ms, 0, (size_t)added * time_size);
    record->opening_count += added;
    record->game = game;
    record->is_diagram = false;
    return true;
}

bool record_read_position(const char *text, const RecordOptions *options, Record *record,
                          Error *error) {
    record_begin(record, options, options->width, options->height);
    if (scan_equal(text, "empty"))
        return true;
    const char *slash = strchr(text, '/');
    Status result = STATUS_PLAYING;
    if (slash && (slash == text || !notation_read_result(slash - 1, &result))) {
        Position position;
        if (!notation_scan_board(&text, &position, error))
            return false;
        record_set_up(record, &position);
        record->rule_is_default = false;
    }
    return record_play_list(record, text, options->origin, options, error);
}
