#include "tournaments/report/report.h"

static void add_name(Text *text, const char *before, const Entrant *entrant) {
    text_add(text, before);
    text_add_printable(text, entrant->name);
}

void table_write_score(Text *text, const Standings *standings, int first, int second) {
    const Tally *score = &standings->encounters[first][second].score;
    add_name(text, "Score of ", &standings->entrants[first]);
    add_name(text, " vs ", &standings->entrants[second]);
    text_printf(text, ": %lld - %lld - %lld  [%.3f] %lld\n", (long long)score->counts[WINS],
                (long long)score->counts[LOSSES], (long long)score->counts[DRAWS],
                tally_fraction(score), (long long)tally_games(score));
}

void table_write_elo(Text *text, const Standings *standings) {
    const Pairs *pairs = &standings->encounters[0][1].pairs;
    if (pairs_total(pairs) == 0)
        return;
    Elo elo = elo_estimate(pairs);
    text_printf(text, "Elo: %+.1f +/- %.1f (95%%: %+.1f to %+.1f), LOS %.1f%%, pairs", elo.elo,
                (elo.high - elo.low) / 2, elo.low, elo.high, 100 * elo.los);
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        text_printf(text, "%s%lld", i ? ", " : " [", (long long)pairs->counts[i]);
    text_add(text, "]\n");
    if (standings->has_sprt && standings->test.sprt.model == SPRT_NORMALIZED) {
        elo = elo_estimate_normalized(pairs);
        text_printf(text, "nElo: %+.1f +/- %.1f\n", elo.elo, elo.high - elo.elo);
    }
}

void table_write_sprt(Text *text, const Standings *standings) {
    const SprtRun *test = &standings->test;
    if (!standings->has_sprt)
        return;
    text_printf(text, "SPRT: LLR = %.3f [%.3f,%.3f]", test->llr, sprt_lower_bound(&test->sprt),
                sprt_upper_bound(&test->sprt));
    if (test->verdict != SPRT_UNDECIDED)
        text_printf(text, ". %s accepted.", sprt_verdict_name(test->verdict));
    text_add_char(text, '\n');
}

// The name comes last, so that its length and script cannot upset the columns.
static void write_ratings(Text *text, const Standings *standings, const int *order) {
    text_add(text, "Rank      Elo     +/-   Games   Score     Won    Lost   Drawn  Engine\n");
    for (int place = 0; place < standings->entrant_count; place++) {
        const Entrant *entrant = &standings->entrants[order[place]];
        const Tally *score = &entrant->score;
        if (place > 0 && entrant->rating.is_rated &&
            entrant->rating.group != standings->entrants[order[place - 1]].rating.group)
            text_add(text, "No games link the engines below to those above.\n");
        if (entrant->rating.is_rated)
            text_printf(text, "%4d %+8.1f %7.1f", entrant->rank, entrant->rating.elo,
                        entrant->rating.error);
        else
            text_printf(text, "%4s %8s %7s", "-", "-", "-");
        text_printf(text, " %7lld %6.1f%% %7lld %7lld %7lld", (long long)tally_games(score),
                    100 * tally_fraction(score), (long long)score->counts[WINS],
                    (long long)score->counts[LOSSES], (long long)score->counts[DRAWS]);
        add_name(text, "  ", entrant);
        text_add_char(text, '\n');
    }
}

static void write_faults(Text *text, const Entrant *entrant) {
    int kinds = 0;
    for (int reason = REASON_FOUL; reason < REASON_COUNT; reason++) {
        if (entrant->losses_by[reason] == 0)
            continue;
        if (kinds == 0)
            add_name(text, "Faults of ", entrant);
        text_printf(text, "%s %lld %s", kinds++ ? "," : ":", (long long)entrant->losses_by[reason],
                    reason_name((Reason)reason));
    }
    if (kinds > 0)
        text_add_char(text, '\n');
    if (entrant->overshoot_ms > 0) {
        add_name(text, "Worst clock overshoot of ", entrant);
        text_printf(text, ": %lld ms\n", (long long)entrant->overshoot_ms);
    }
}

void table_write_time_left(Text *text, int64_t left, int64_t done, double seconds) {
    if (done == 0)
        return;
    long long time = (long long)((double)left * seconds / (double)done);
    text_printf(text, "  %lld:%02lld:%02lld left", time / 3600, time / 60 % 60, time % 60);
}

void table_write_warnings(Text *text, const Notes *warnings) {
    for (int i = 0; i < warnings->count; i++) {
        text_add(text, "Warning: ");
        text_add_printable(text, warnings->lines[i]);
        text_add_char(text, '\n');
    }
}

bool table_write(Text *text, Standings *standings, Error *error) {
    int order[MAX_ENGINES];
    if (!standings_rate(standings, order, error))
        return false;
    text_printf(text, "Games: %lld", (long long)standings->games);
    if (standings->games < standings->planned_games)
        text_printf(text, " of %lld", (long long)standings->planned_games);
    text_printf(text, ", %s %dx%d\n", rule_name(standings->heading.rule), standings->heading.width,
                standings->heading.height);
    if (standings->games == 0)
        return true;
    if (standings->entrant_count == 2) {
        table_write_score(text, standings, 0, 1);
        table_write_elo(text, standings);
        table_write_sprt(text, standings);
    } else {
        write_ratings(text, standings, order);
    }
    for (int i = 0; i < standings->entrant_count; i++)
        write_faults(text, &standings->entrants[i]);
    Notes warnings = standings_warnings(standings);
    table_write_warnings(text, &warnings);
    return true;
}
