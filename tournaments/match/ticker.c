#include "tournaments/match/ticker.h"

#include "engine/os/console.h"
#include "tournaments/report/report.h"

// With more than two engines, the figures are the first one's against the field.
void ticker_write_line(Text *text, const Standings *standings, int64_t played, double seconds) {
    const int64_t *counts = standings->entrants[0].score.counts;
    text_printf(text, "Games %lld/%lld  +%lld -%lld =%lld", (long long)standings->games,
                (long long)standings->planned_games, (long long)counts[WINS],
                (long long)counts[LOSSES], (long long)counts[DRAWS]);
    Pairs pairs = {0};
    for (int opponent = 1; opponent < standings->entrant_count; opponent++)
        for (int i = 0; i < PAIR_OUTCOMES; i++)
            pairs.counts[i] += standings->encounters[0][opponent].pairs.counts[i];
    Elo elo = elo_estimate(&pairs);
    if (pairs_total(&pairs) > 0)
        text_printf(text, "  Elo %+.1f +/- %.1f", elo.elo, (elo.high - elo.low) / 2);
    if (standings->has_sprt)
        text_printf(text, "  LLR %.2f", standings->test.llr);
    table_write_time_left(text, standings->planned_games - standings->games, played, seconds);
}

// As in c-gomoku-cli, black is named first, and 1-0 is a win for black.
static void write_finished(Text *text, const GameResult *result) {
    static const char *const SCORES[] = {"0-1", "1/2-1/2", "1-0"};
    text_printf(text, "Finished game %lld (%s vs %s): %s {", (long long)result->game,
                result->record.players[BLACK], result->record.players[WHITE],
                SCORES[result_half_points(result, BLACK)]);
    result_describe(text, result);
    text_add(text, "}\n");
}

static void write_plain(Text *text, const Standings *standings, const GameResult *result) {
    int black = standings_find(standings, result->record.players[BLACK]);
    int white = standings_find(standings, result->record.players[WHITE]);
    write_finished(text, result);
    table_write_score(text, standings, black < white ? black : white,
                      black < white ? white : black);
    if (standings->entrant_count == 2 && standings->games % 2 == 0) {
        table_write_elo(text, standings);
        table_write_sprt(text, standings);
    }
}

// A run goes on when nobody reads its output any more, so this passes stdio by.
static void print(Ticker *ticker, Text *text) {
    if (text->length > 0) {
        progress_clear(ticker->progress);
        os_output_write(text->data, text->length);
    }
    text_clear(text);
    if (ticker->progress->on_terminal)
        ticker_write_line(text, ticker->standings, ticker->standings->games - ticker->start_games,
                          progress_seconds(ticker->progress));
    progress_draw(ticker->progress, text_string(text));
    text_free(text);
}

Ticker ticker_begin(const Standings *standings, Progress *progress) {
    Ticker ticker = {standings, progress, standings->games};
    print(&ticker, &(Text){0});
    return ticker;
}

void ticker_show(Ticker *ticker, const GameResult *result) {
    Text text = {0};
    if (!ticker->progress->on_terminal)
        write_plain(&text, ticker->standings, result);
    else if (reason_is_fault(result->reason))
        write_finished(&text, result);
    print(ticker, &text);
}

void ticker_end(Ticker *ticker) {
    if (!ticker->progress->on_terminal)
        os_output_write("\n", 1);
}
