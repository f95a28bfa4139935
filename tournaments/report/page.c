// The report.html of a tournament: its summary and its games.
#include "tournaments/report/report.h"

#include "tournaments/records/journal.h"
#include "tournaments/report/html.h"

static const unsigned char PAGE[] = {
#include "tournaments/report/page.html.inc"
    0};
static const unsigned char GAMES_SCRIPT[] = {
#include "tournaments/report/games.js.inc"
    0};
static const unsigned char PAGE_SCRIPT[] = {
#include "tournaments/report/page.js.inc"
    0};

typedef struct {
    HtmlPage page;
    const Standings *standings;
    int64_t game_count;
} PageWriter;

static bool has_reports(const GameResult *result) {
    for (int i = 0; i < result->record.game.move_count; i++)
        if (result->reports[i].score != NOT_GIVEN || result->reports[i].depth != NOT_GIVEN)
            return true;
    return false;
}

// A game is the GameRow of games.js. Games that a live run has added since they were counted are
// left out.
static bool write_game(const GameResult *result, void *context, Error *error) {
    (void)error;
    PageWriter *writer = context;
    const Record *record = &result->record;
    if (writer->game_count++ >= writer->standings->games)
        return true;
    char moves[MOVES_TEXT_SIZE];
    notation_write_moves(moves, record->game.moves, record->game.move_count,
                         record->game.start.height, ORIGIN_TOP);
    Json *json = &writer->page.json;
    fields_break_line(json, 0);
    json_begin_array(json, NULL);
    json_add_integer(json, NULL, result->game);
    json_add_integer(json, NULL, standings_find(writer->standings, record->players[BLACK]));
    json_add_integer(json, NULL, standings_find(writer->standings, record->players[WHITE]));
    json_add_string(json, NULL, result_winner_name(result));
    json_add_string(json, NULL, reason_name(result->reason));
    json_add_integer(json, NULL, record->opening_count);
    json_add_string(json, NULL, moves);
    json_add_string(json, NULL, record->ending);
    json_add_integer(json, NULL, breakdown_find(&writer->standings->breakdown, result));
    if (has_reports(result)) {
        result_write_reports(json, NULL, result, true);
        result_write_reports(json, NULL, result, false);
    }
    json_end(json);
    html_flush(&writer->page);
    return true;
}

static bool save_page(const char *folder, const Standings *standings, const Text *summary,
                      Error *error) {
    static const unsigned char *const SCRIPTS[] = {GAMES_SCRIPT, PAGE_SCRIPT, NULL};
    PageWriter writer = {.standings = standings};
    if (!html_begin(&writer.page, folder, PAGE, error))
        return false;
    Json *json = &writer.page.json;
    json_add_raw(json, "summary", summary->data, summary->length);
    json_begin_array(json, "names");
    for (int i = 0; i < standings->entrant_count; i++)
        json_add_string(json, NULL, standings->entrants[i].name);
    json_end(json);
    json_begin_array(json, "games");
    bool read = journal_read_games(folder, &standings->heading, write_game, &writer, NULL, error);
    json_end(json);
    return html_finish(&writer.page, SCRIPTS, read ? error : NULL) && read;
}

bool report_save(const char *folder, Standings *standings, Error *error) {
    Text summary = {0};
    bool saved = summary_write(&summary, standings, error) &&
                 folder_save(folder, SUMMARY_FILE, &summary, error) &&
                 save_page(folder, standings, &summary, error);
    text_free(&summary);
    return saved;
}
