// report.html: the page, with the summary, the games, the style and the script put in its slots.
#include "tournaments/report/report.h"

#include "tournaments/records/folder.h"
#include "tournaments/records/journal.h"

#include <string.h>

#define PAGE_FILE "report.html"
#define SUMMARY_FILE "summary.json"

static const unsigned char PAGE[] = {
#include "tournaments/report/page.html.inc"
    0};
static const unsigned char STYLE[] = {
#include "tournaments/report/page.css.inc"
    0};
static const unsigned char SCRIPT[] = {
#include "tournaments/report/page.js.inc"
    0};

typedef struct {
    FILE *file;
    const char *rest; // of the page
    const Standings *standings;
    int64_t game_count;
    Text text; // what is not yet in the file
    Json json;
} PageWriter;

// Copies the page up to a slot, and steps over that.
static void advance_to(PageWriter *writer, const char *slot) {
    const char *found = strstr(writer->rest, slot);
    size_t length = found ? (size_t)(found - writer->rest) : strlen(writer->rest);
    fwrite(writer->rest, 1, length, writer->file);
    writer->rest += length + (found ? strlen(slot) : 0);
}

static bool flush(PageWriter *writer, Error *error) {
    bool is_whole = !writer->text.failed;
    fputs(text_string(&writer->text), writer->file);
    text_clear(&writer->text);
    return is_whole || FAIL(error, "out of memory");
}

// A game is the GameRow of page.js. Games that a live run has added since they were counted are
// left out.
static bool write_game(const GameResult *result, void *context, Error *error) {
    PageWriter *writer = context;
    const Record *record = &result->record;
    if (writer->game_count++ >= writer->standings->games)
        return true;
    char moves[MOVES_TEXT_SIZE];
    notation_write_moves(moves, record->game.moves, record->game.move_count,
                         record->game.start.height, ORIGIN_TOP);
    Json *json = &writer->json;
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
    json_end(json);
    return flush(writer, error);
}

static bool write_data(PageWriter *writer, const char *folder, const Text *summary, Error *error) {
    const Standings *standings = writer->standings;
    Json *json = &writer->json;
    json_begin_object(json, NULL);
    json_add_raw(json, "summary", summary->data, summary->length);
    json_begin_array(json, "names");
    for (int i = 0; i < standings->entrant_count; i++)
        json_add_string(json, NULL, standings->entrants[i].name);
    json_end(json);
    json_begin_array(json, "games");
    bool read = journal_read_games(folder, &standings->heading, write_game, writer, NULL, error);
    json_end(json);
    json_end(json);
    return read && flush(writer, error);
}

static bool save_page(const char *folder, const Standings *standings, const Text *summary,
                      Error *error) {
    PageWriter writer = {.file = folder_open(folder, PAGE_FILE, "w", error),
                         .rest = (const char *)PAGE,
                         .standings = standings,
                         .json = {.text = &writer.text}};
    if (!writer.file)
        return false;
    advance_to(&writer, "/*STYLE*/");
    fputs((const char *)STYLE, writer.file);
    advance_to(&writer, "/*DATA*/");
    bool written = write_data(&writer, folder, summary, error);
    advance_to(&writer, "/*SCRIPT*/");
    fputs((const char *)SCRIPT, writer.file);
    fputs(writer.rest, writer.file);
    text_free(&writer.text);
    return folder_close(writer.file, folder, PAGE_FILE, written ? error : NULL) && written;
}

bool report_save(const char *folder, Standings *standings, Error *error) {
    Text summary = {0};
    bool saved = summary_write(&summary, standings, error) &&
                 folder_save(folder, SUMMARY_FILE, &summary, error) &&
                 save_page(folder, standings, &summary, error);
    text_free(&summary);
    return saved;
}
