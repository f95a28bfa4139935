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
    Text row;
} Writer;

// Copies the page up to a slot, and steps over that.
static void advance_to(Writer *writer, const char *slot) {
    const char *found = strstr(writer->rest, slot);
    size_t length = found ? (size_t)(found - writer->rest) : strlen(writer->rest);
    fwrite(writer->rest, 1, length, writer->file);
    writer->rest += length + (found ? strlen(slot) : 0);
}

// A game is the GameRow of page.js. Games that a live run has added since they were counted are
// left out.
static bool write_game(const Result *result, void *context, Error *error) {
    Writer *writer = context;
    const Record *record = &result->record;
    if (writer->game_count == writer->standings->games)
        return true;
    char moves[MOVES_TEXT_SIZE];
    notation_write_moves(moves, record->game.moves, record->game.move_count,
                         record->game.start.height, ORIGIN_TOP);
    Text *row = &writer->row;
    text_clear(row);
    text_printf(row, "%s[%lld,%d,%d,\"%s\",\"%s\",%d,\"%s\",", writer->game_count++ ? ",\n" : "",
                (long long)result->game, standings_find(writer->standings, record->players[BLACK]),
                standings_find(writer->standings, record->players[WHITE]),
                result_winner_name(result), reason_name(result->reason), record->opening_count,
                moves);
    text_add_json(row, record->ending);
    text_add_char(row, ']');
    fputs(text_string(row), writer->file);
    return !row->failed || FAIL(error, "out of memory");
}

static bool write_data(Writer *writer, const char *folder, const Text *summary, Error *error) {
    const Standings *standings = writer->standings;
    fprintf(writer->file, "{\"summary\":%s,\"names\":[", text_string(summary));
    for (int i = 0; i < standings->entrant_count; i++) {
        text_add(&writer->row, i ? "," : "");
        text_add_json(&writer->row, standings->entrants[i].name);
    }
    fprintf(writer->file, "%s],\"games\":[\n", text_string(&writer->row));
    bool read = journal_read_games(folder, &standings->heading, write_game, writer, NULL, error);
    fputs("]}", writer->file);
    return read;
}

static bool save_page(const char *folder, const Standings *standings, const Text *summary,
                      Error *error) {
    Writer writer = {.file = folder_open(folder, PAGE_FILE, "w", error),
                     .rest = (const char *)PAGE,
                     .standings = standings};
    if (!writer.file)
        return false;
    advance_to(&writer, "/*STYLE*/");
    fputs((const char *)STYLE, writer.file);
    advance_to(&writer, "/*DATA*/");
    bool written = write_data(&writer, folder, summary, error);
    advance_to(&writer, "/*SCRIPT*/");
    fputs((const char *)SCRIPT, writer.file);
    fputs(writer.rest, writer.file);
    text_free(&writer.row);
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
