#include "engine/cli/duel.h"

#include "engine/base/scan.h"
#include "engine/cli/convert.h"
#include "engine/cli/interrupt.h"
#include "engine/cli/source.h"

enum { DEFAULT_MS = 1000 };

static void forget_game(Duel *duel) {
    duel->undone_count = 0;
    duel->saved_path[0] = '\0';
    brain_clear(duel->brain);
}

void duel_new_game(Duel *duel) {
    const Position *board = &duel->record.game.start;
    record_init(&duel->record, board->rule, board->width, board->height);
    forget_game(duel);
}

bool duel_load(Duel *duel, char *input, int ply, Error *error) {
    Invocation from = {.request = duel->request, .inputs = &input, .input_count = 1};
    from.request.ply = ply;
    Source *source = source_create(&from);
    Item item;
    error_set(error, "out of memory");
    bool is_read = source && source_next(source, true, &item, error) == FEED_OK;
    source_destroy(source);
    if (!is_read)
        return FAIL(error, "%.200s: %s", input, error->text);
    duel->record = item.record;
    forget_game(duel);
    return true;
}

bool duel_save(Duel *duel, const char *path, bool overwrite, Error *error) {
    if (scan_has_suffix(path, ".sav") || scan_has_suffix(path, ".pos"))
        return FAIL(error, "games are saved as .sgf or .psq");
    if (!overwrite && os_path_kind(path) == OS_FILE && !os_path_same(path, duel->saved_path))
        return FAIL(error, "%.400s exists already; 'save!' overwrites it", path);
    Text text = {0};
    int format = scan_has_suffix(path, ".psq") ? FORMAT_PSQ : FORMAT_SGF;
    bool is_saved = convert_record(&text, &duel->record, format, ORIGIN_TOP, error) &&
                    (!text.failed || FAIL(error, "out of memory")) &&
                    os_file_replace(path, text.data, text.length, error);
    text_free(&text);
    if (is_saved)
        utf8_copy(duel->saved_path, sizeof duel->saved_path, path);
    return is_saved;
}

static bool is_engine(const Duel *duel, Stone colour) {
    return duel->side != SIDE_BOTH && duel->side != (int)colour;
}

bool duel_is_engines_turn(const Duel *duel) {
    const Game *game = &duel->record.game;
    return game->status == STATUS_PLAYING && is_engine(duel, game->position.to_move);
}

static bool black_has_legal_move(const Position *position) {
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) == EMPTY &&
                rules_foul(position, point_at(x, y)) == FOUL_NONE)
                return true;
    return false;
}

bool duel_play(Duel *duel, Point point, Error *error) {
    Record *record = &duel->record;
    Game *game = &record->game;
    Origin origin = (Origin)duel->request.origin;
    Game after = *game;
    if (game->status != STATUS_PLAYING)
        return FAIL(error, "the game is over: type new, undo or quit");
    if (!notation_play(&after, point, origin, error))
        return false;
    char name[POINT_TEXT_SIZE];
    if (after.foul != FOUL_NONE && !is_engine(duel, BLACK) && black_has_legal_move(&game->position))
        return FAIL(error, "%s is forbidden for black (%s)",
                    notation_write_point(name, point, game->start.height, origin),
                    foul_name(after.foul));
    // What a loaded file said about this move and the result no longer holds.
    record->times_ms[game->move_count] = 0;
    if (record->opening_count > game->move_count)
        record->opening_count = game->move_count;
    record->result = STATUS_PLAYING;
    record->ending[0] = '\0';
    *game = after;
    duel->undone_count = 0;
    return true;
}

BrainLine duel_think(Duel *duel, Level level) {
    BrainOptions options = request_brain_options(&duel->request);
    options.level = level;
    brain_configure(duel->brain, &options);
    BrainLimits limits = request_limits(&duel->request, DEFAULT_MS);
    limits.analyse = false;
    BrainResult result;
    brain_resume(duel->brain);
    interrupt_catch(&duel->brain, 1);
    brain_search(duel->brain, &duel->record.game.position, &limits, &result);
    interrupt_release();
    return result.lines[0];
}

bool duel_undo(Duel *duel, Error *error) {
    Game *game = &duel->record.game;
    int count = is_engine(duel, stone_opponent(game->position.to_move)) ? 2 : 1;
    if (game->move_count < count)
        return FAIL(error, "there is no move to undo");
    for (; count > 0; count--) {
        duel->undone[duel->undone_count++] = game->moves[game->move_count - 1];
        game_undo(game);
    }
    duel->record.result = STATUS_PLAYING;
    duel->record.ending[0] = '\0';
    return true;
}

bool duel_redo(Duel *duel, Error *error) {
    if (duel->undone_count == 0)
        return FAIL(error, "there is no move to redo");
    do
        game_play(&duel->record.game, duel->undone[--duel->undone_count], NULL);
    while (duel->undone_count > 0 && duel_is_engines_turn(duel));
    return true;
}
