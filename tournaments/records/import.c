#include "tournaments/records/import.h"

#include "engine/base/numbers.h"
#include "engine/base/random.h"
#include "engine/formats/archive.h"
#include "tournaments/records/keymap.h"

#include <stdlib.h>
#include <string.h>

// Piskvork calls a game drawn when so few points are left.
enum { DRAWN_AT_EMPTY_POINTS = 25, COMPARED_MOVES = 24, NAMED_OMISSIONS = 3 };

typedef struct {
    uint64_t players[2];            // their names' keys, by colour
    uint16_t moves[COMPARED_MOVES]; // 0 after the end
    int32_t pair;                   // the number of its earlier game; 0 while it has no partner
    int shared_moves;               // that it begins with like its partner
} ImportedGame;

// The folder is read twice: to pair the games, and then to hand them out.
typedef struct {
    const char *folder;
    RecordOptions options;
    OsListing files;
    ImportedGame *games;
    size_t count, capacity;
    uint64_t run; // follows from the games, so that a folder given twice counts once
    int64_t omissions;
    Notes *warnings; // NULL in the second reading
    ResultVisitor *visit;
    void *context;
    GameResult result;
} Import;

static bool is_psq(const char *name) {
    return name[0] != '.' && scan_has_suffix(name, ".psq");
}

bool import_is_needed(const char *folder) {
    OsListing files;
    if (folder_has(folder, GAMES_FILE) || !os_folder_list(folder, &files, NULL))
        return false;
    bool has_psq = false;
    for (int i = 0; i < files.count; i++)
        has_psq |= is_psq(files.names[i]);
    os_listing_free(&files);
    return has_psq;
}

// Gomocup names a file ROUND_I_J_RESULT.psq.
static Status result_in_name(const char *name) {
    static const Status RESULTS[] = {STATUS_DRAW, STATUS_BLACK_WON, STATUS_WHITE_WON};
    int64_t number;
    for (int i = 0; i < 4; i++)
        if (!scan_is_digit(*name) || !scan_next_integer(&name, &number) ||
            !scan_char(&name, i < 3 ? '_' : '.'))
            return STATUS_PLAYING;
    return number < 3 ? RESULTS[number] : STATUS_PLAYING;
}

static void declare(GameResult *result, Status status, Reason reason, const char *detail) {
    result->record.result = status;
    result->reason = status == STATUS_DRAW ? REASON_DRAW : reason;
    utf8_copy(result->record.ending, RECORD_TEXT_SIZE, detail);
}

static Reason reason_in(const char *ending) {
    if (scan_prefix(ending, "timeout"))
        return REASON_TIMEOUT;
    return scan_prefix(ending, "illegal") ? REASON_ILLEGAL : REASON_ADJUDICATION;
}

static bool judge(GameResult *result, const char *name, Error *error) {
    Record *record = &result->record;
    const Game *game = &record->game;
    Status named = result_in_name(name);
    if (named != STATUS_PLAYING && game->status != STATUS_PLAYING && named != game->status)
        return FAIL(error, "its name and its moves give different results (is -rule right?)");
    if (game->status != STATUS_PLAYING)
        declare(result, game->status, game->foul ? REASON_FOUL : REASON_FIVE,
                game->foul ? foul_name(game->foul) : "");
    else if (record->result != STATUS_PLAYING)
        result->reason = reason_in(record->ending);
    else if (named != STATUS_PLAYING)
        declare(result, named, REASON_ADJUDICATION, "as the file's name says");
    else if (position_count(&game->position, EMPTY) <= DRAWN_AT_EMPTY_POINTS &&
             game->start.width * game->start.height > 2 * DRAWN_AT_EMPTY_POINTS)
        declare(result, STATUS_DRAW, REASON_DRAW, "the board is nearly full");
    else
        return FAIL(error, "it shows no result under the %s rule", rule_name(game->start.rule));
    return true;
}

static bool complete(GameResult *result, const char *name, Error *error) {
    Record *record = &result->record;
    result_clear_play(result);
    if (!*record->players[BLACK] || !*record->players[WHITE] ||
        strcmp(record->players[BLACK], record->players[WHITE]) == 0)
        return FAIL(error, "it does not name two players");
    if (record->is_diagram)
        return FAIL(error, "it goes on after a five (is -rule right?)");
    for (int i = 0; i < record->game.move_count; i++)
        if (point_is_pass(record->game.moves[i]))
            return FAIL(error, "it has a pass");
    // Gomocup gives the stones of the opening no time.
    int untimed = 0;
    while (untimed < record->game.move_count && record->times_ms[untimed] == 0)
        untimed++;
    record->opening_count = untimed < record->game.move_count ? untimed : 0;
    return judge(result, name, error);
}

static void omit(Import *import, const char *name, const Error *cause) {
    if (++import->omissions <= NAMED_OMISSIONS)
        notes_add(import->warnings, "%s is left out: %s", name, cause->text);
}

static bool note_game(Import *import, Error *error) {
    if (import->count == import->capacity) {
        ImportedGame *games = realloc(import->games, (2 * import->count + 1) * sizeof *games);
        if (!games)
            return FAIL(error, "out of memory");
        import->games = games;
        import->capacity = 2 * import->count + 1;
    }
    const Record *record = &import->result.record;
    ImportedGame *game = &import->games[import->count++];
    *game = (ImportedGame){.players = {keymap_hash_text(0, record->players[BLACK]),
                                       keymap_hash_text(0, record->players[WHITE])}};
    for (int i = 0; i < COMPARED_MOVES && i < record->game.move_count; i++)
        game->moves[i] =
            (uint16_t)(1 + record->game.moves[i].y * MAX_SIDE + record->game.moves[i].x);
    import->run =
        random_mix(random_mix(import->run + game->players[BLACK]) + game->players[WHITE]) +
        result_moves_key(&import->result, record->game.move_count);
    return true;
}

static bool hand_out(Import *import, Error *error) {
    if (import->count == import->capacity)
        return FAIL(error, "the folder changed while it was read");
    GameResult *result = &import->result;
    const ImportedGame *game = &import->games[import->count++];
    // An engine's first move may have taken no time either.
    if (game->shared_moves > 0 && game->shared_moves < COMPARED_MOVES)
        result->record.opening_count = min_int(result->record.opening_count, game->shared_moves);
    result->run = import->run;
    result->game = (int64_t)import->count;
    result->pair = game->pair ? game->pair : result->game;
    return import->visit(result, import->context, error);
}

typedef bool ImportStep(Import *import, Error *error);

static bool read_file(Import *import, const char *name, ImportStep *step, Error *error) {
    char path[OS_PATH_SIZE];
    Archive archive;
    Error cause;
    if (!folder_path(path, import->folder, name, &cause) ||
        !archive_open_file(&archive, path, &import->options, &cause)) {
        omit(import, name, &cause);
        return true;
    }
    bool goes_on = true;
    while (goes_on && archive_has_next(&archive)) {
        if (archive_next(&archive, &import->result.record, &cause) &&
            complete(&import->result, name, &cause))
            goes_on = step(import, error) || FAIL(error, "%s: %s", path, error->text);
        else
            omit(import, name, &cause);
    }
    archive_close(&archive);
    return goes_on;
}

static bool read_files(Import *import, ImportStep *step, Error *error) {
    import->count = 0;
    for (int i = 0; i < import->files.count; i++)
        if (is_psq(import->files.names[i]) &&
            !read_file(import, import->files.names[i], step, error))
            return false;
    return true;
}

static uint64_t start_key(const ImportedGame *game, int black, int length) {
    uint64_t key = random_mix(random_mix(game->players[black]) + game->players[!black]);
    for (int i = 0; i < length; i++)
        key = random_mix(key + game->moves[i]);
    return key;
}

// Games wait for a partner in a stack for each key, which `next` links.
static bool pair_alike(Import *import, int length, uint32_t *next) {
    enum { NOBODY = INT32_MAX };
    KeyMap waiting = {0};
    bool fits = true;
    for (size_t i = 0; fits && i < import->count; i++) {
        ImportedGame *game = &import->games[i];
        if (game->pair != 0)
            continue;
        uint64_t wanted = start_key(game, WHITE, length);
        uint32_t partner = keymap_get(&waiting, wanted);
        if (partner != 0 && partner != NOBODY) {
            game->pair = import->games[partner - 1].pair = (int32_t)partner;
            game->shared_moves = import->games[partner - 1].shared_moves = length;
            fits = keymap_set(&waiting, wanted, next[partner - 1] ? next[partner - 1] : NOBODY);
        } else {
            uint64_t own = start_key(game, BLACK, length);
            next[i] = keymap_get(&waiting, own);
            fits = keymap_set(&waiting, own, (uint32_t)i + 1);
        }
    }
    keymap_free(&waiting);
    return fits;
}

static bool pair_games(Import *import, Error *error) {
    uint32_t *next = calloc(import->count, sizeof *next);
    bool paired = next != NULL;
    for (int length = COMPARED_MOVES; paired && length >= 0; length--)
        paired = pair_alike(import, length, next);
    free(next);
    return paired || FAIL(error, "out of memory");
}

static bool read_folder(Import *import, Error *error) {
    if (!read_files(import, note_game, error))
        return false;
    if (import->count == 0)
        return FAIL(error, "%s holds no game to rate: %s", import->folder,
                    import->warnings->lines[0]);
    if (import->omissions > NAMED_OMISSIONS)
        notes_add(import->warnings, "in all, %lld of %lld games in %s are left out",
                  (long long)import->omissions, (long long)import->count + import->omissions,
                  import->folder);
    import->warnings = NULL;
    import->capacity = import->count;
    return pair_games(import, error) && read_files(import, hand_out, error);
}

bool import_read_games(const char *folder, Rule rule, ResultVisitor *visit, void *context,
                       Notes *warnings, Error *error) {
    Notes own = {0};
    Import import = {.folder = folder,
                     .options = {.rule = rule,
                                 .rule_is_given = true,

                                 .width = DEFAULT_SIDE,
                                 .height = DEFAULT_SIDE},
                     .warnings = &own,
                     .visit = visit,
                     .context = context};
    if (!os_folder_list(folder, &import.files, error))
        return false;
    bool read = read_folder(&import, error);
    notes_add_all(warnings, &own);
    os_listing_free(&import.files);
    free(import.games);
    return read;
}
