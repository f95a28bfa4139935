#include "engine/cli/session.h"

#include "engine/cli/convert.h"
#include "engine/cli/interrupt.h"
#include "engine/cli/source.h"
#include "engine/formats/scan.h"

enum { DEFAULT_MS = 1000 };

static void forget_game(Session *session) {
    session->undone_count = 0;
    session->saved_path[0] = '\0';
    brain_clear(session->brain);
}

void session_new_game(Session *session) {
    const Position *board = &session->record.game.start;
    record_init(&session->record, board->rule, board->width, board->height);
    forget_game(session);
}

bool session_load(Session *session, const Settings *from, Error *error) {
    Source *source = source_create(from);
    Item item;
    error_set(error, "out of memory");
    bool is_read = source && source_next(source, true, &item, error) == INPUT_OK;
    source_destroy(source);
    if (!is_read)
        return FAIL(error, "%.200s: %s", from->inputs[0], error->text);
    session->record = item.record;
    forget_game(session);
    return true;
}

bool session_save(Session *session, const char *path, bool overwrite, Error *error) {
    if (scan_has_suffix(path, ".sav") || scan_has_suffix(path, ".pos"))
        return FAIL(error, "games are saved as .sgf or .psq");
    if (!overwrite && os_path_kind(path) == OS_FILE && !os_path_same(path, session->saved_path))
        return FAIL(error, "%.400s exists already; 'save!' overwrites it", path);
    Text text = {0};
    int format = scan_has_suffix(path, ".psq") ? FORMAT_PSQ : FORMAT_SGF;
    bool is_saved = convert_record(&text, &session->record, format, ORIGIN_TOP, error) &&
                    (!text.failed || FAIL(error, "out of memory")) &&
                    os_file_replace(path, text.data, text.length, error);
    text_free(&text);
    if (is_saved)
        utf8_copy(session->saved_path, sizeof session->saved_path, path);
    return is_saved;
}

static bool is_engine(const Session *session, Stone colour) {
    return session->settings.side != SIDE_BOTH && session->settings.side != (int)colour;
}

bool session_is_engines_turn(const Session *session) {
    const Game *game = &session->record.game;
    return game->status == STATUS_PLAYING && is_engine(session, game->position.to_move);
}

static bool black_has_legal_move(const Position *position) {
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) == EMPTY &&
                rules_foul(position, point_at(x, y)) == FOUL_NONE)
                return true;
    return false;
}

bool session_play(Session *session, Point point, Error *error) {
    Record *record = &session->record;
    Game *game = &record->game;
    Origin origin = (Origin)session->settings.origin;
    Game after = *game;
    if (game->status != STATUS_PLAYING)
        return FAIL(error, "the game is over: type new, undo or quit");
    if (!notation_play(&after, point, origin, error))
        return false;
    char name[POINT_TEXT_SIZE];
    if (after.foul != FOUL_NONE && !is_engine(session, BLACK) &&
        black_has_legal_move(&game->position))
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
    session->undone_count = 0;
    return true;
}

BrainLine session_think(Session *session, Level level) {
    BrainOptions options = settings_brain_options(&session->settings);
    options.level = level;
    brain_configure(session->brain, &options);
    BrainLimits limits = settings_limits(&session->settings, DEFAULT_MS);
    limits.analyse = false;
    BrainResult result;
    brain_resume(session->brain);
    interrupt_catch(&session->brain, 1);
    brain_search(session->brain, &session->record.game.position, &limits, &result);
    interrupt_release();
    return result.lines[0];
}

bool session_undo(Session *session, Error *error) {
    Game *game = &session->record.game;
    int count = is_engine(session, stone_opponent(game->position.to_move)) ? 2 : 1;
    if (game->move_count < count)
        return FAIL(error, "there is no move to undo");
    for (; count > 0; count--) {
        session->undone[session->undone_count++] = game->moves[game->move_count - 1];
        game_undo(game);
    }
    session->record.result = STATUS_PLAYING;
    session->record.ending[0] = '\0';
    return true;
}

bool session_redo(Session *session, Error *error) {
    if (session->undone_count == 0)
        return FAIL(error, "there is no move to redo");
    do
        game_play(&session->record.game, session->undone[--session->undone_count], NULL);
    while (session->undone_count > 0 && session_is_engines_turn(session));
    return true;
}
