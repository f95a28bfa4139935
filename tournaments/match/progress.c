#include "tournaments/match/progress.h"

#include "engine/os/clock.h"
#include "engine/os/console.h"
#include "tournaments/report/report.h"

#define ERASE_LINE "\r\x1b[K"

// A line that wrapped in a narrow window could not be erased.
#define UNWRAPPED "\x1b[?7l"
#define WRAPPED "\x1b[?7h"

// With more than two engines, the figures are the first one's against the field.
void progress_write_line(Text *text, const Standings *standings, int64_t played,
                         int64_t elapsed_us) {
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
    if (played == 0)
        return;
    double games_left = (double)(standings->planned_games - standings->games);
    long long seconds = (long long)(games_left * (double)elapsed_us / (double)played / 1e6);
    text_printf(text, "  %lld:%02lld:%02lld left", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

// As in c-gomoku-cli, black is named first, and 1-0 is a win for black.
static void write_finished(Text *text, const Result *result) {
    static const char *const SCORES[] = {"0-1", "1/2-1/2", "1-0"};
    text_printf(text, "Finished game %lld (%s vs %s): %s {", (long long)result->game,
                result->record.players[BLACK], result->record.players[WHITE],
                SCORES[result_half_points(result, BLACK)]);
    result_describe(text, result);
    text_add(text, "}\n");
}

static void write_live(Progress *progress) {
    text_add(&progress->text, UNWRAPPED);
    progress_write_line(&progress->text, progress->standings,
                        progress->standings->games - progress->start_games,
                        os_now_us() - progress->start_us);
    text_add(&progress->text, WRAPPED);
}

static void write_plain(Text *text, const Standings *standings, const Result *result) {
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

// A run goes on when nobody reads its output any more.
static void flush(Progress *progress) {
    os_output_write(text_string(&progress->text), progress->text.length);
    text_clear(&progress->text);
}

void progress_begin(Progress *progress, const Standings *standings) {
    *progress = (Progress){.standings = standings,
                           .is_live = os_is_terminal(stdout),
                           .start_us = os_now_us(),
                           .start_games = standings->games};
    if (progress->is_live)
        write_live(progress);
    flush(progress);
}

void progress_show(Progress *progress, const Result *result) {
    if (progress->is_live) {
        text_add(&progress->text, ERASE_LINE);
        if (reason_is_fault(result->reason))
            write_finished(&progress->text, result);
        write_live(progress);
    } else {
        write_plain(&progress->text, progress->standings, result);
    }
    flush(progress);
}

void progress_end(Progress *progress) {
    text_add(&progress->text, progress->is_live ? ERASE_LINE : "\n");
    flush(progress);
    text_free(&progress->text);
}
