#include "tournaments/report/report.h"

static void write_score(Text *text, const Score *score) {
    text_printf(text, ",\"games\":%lld,\"wins\":%lld,\"losses\":%lld,\"draws\":%lld,\"score\":%.6f",
                (long long)score_games(score), (long long)score->counts[WINS],
                (long long)score->counts[LOSSES], (long long)score->counts[DRAWS],
                score_fraction(score));
}

static void write_entrant(Text *text, const Entrant *entrant) {
    text_add(text, "\n    {\"name\":");
    text_add_json(text, entrant->name);
    write_score(text, &entrant->score);
    const Rating *rating = &entrant->rating;
    if (rating->is_rated)
        text_printf(text, ",\"elo\":%.2f,\"elo_error\":%.2f,\"group\":%d", rating->elo,
                    rating->error, rating->group);
    else
        text_add(text, ",\"elo\":null,\"elo_error\":null,\"group\":null");
    for (int reason = REASON_FOUL; reason < REASON_COUNT; reason++)
        text_printf(text, "%s\"%s\":%lld", reason == REASON_FOUL ? ",\"faults\":{" : ",",
                    reason_name((Reason)reason), (long long)entrant->losses_by[reason]);
    text_printf(text, "},\"worst_overshoot_ms\":%lld}", (long long)entrant->overshoot_ms);
}

static void write_pairing(Text *text, const Standings *standings, int first, int second) {
    const Encounter *encounter = &standings->encounters[first][second];
    text_add(text, "\n    {\"first\":");
    text_add_json(text, standings->entrants[first].name);
    text_add(text, ",\"second\":");
    text_add_json(text, standings->entrants[second].name);
    write_score(text, &encounter->score);
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        text_printf(text, "%s%lld", i ? "," : ",\"pairs\":[",
                    (long long)encounter->pairs.counts[i]);
    Elo elo = elo_estimate(&encounter->pairs);
    if (pairs_total(&encounter->pairs) > 0)
        text_printf(text, "],\"elo\":%.2f,\"elo_low\":%.2f,\"elo_high\":%.2f,\"los\":%.4f}",
                    elo.elo, elo.low, elo.high, elo.los);
    else
        text_add(text, "],\"elo\":null,\"elo_low\":null,\"elo_high\":null,\"los\":null}");
}

static void write_pairings(Text *text, const Standings *standings) {
    int written = 0;
    for (int first = 0; first < standings->entrant_count; first++) {
        for (int second = first + 1; second < standings->entrant_count; second++) {
            if (score_games(&standings->encounters[first][second].score) == 0)
                continue;
            text_add(text, written++ ? "," : "");
            write_pairing(text, standings, first, second);
        }
    }
}

static void write_test(Text *text, const SprtRun *test) {
    const Sprt *sprt = &test->sprt;
    text_printf(text, "{\"elo0\":%g,\"elo1\":%g,\"alpha\":%g,\"beta\":%g", sprt->elo0, sprt->elo1,
                sprt->alpha, sprt->beta);
    text_printf(text, ",\"llr\":%.4f,\"lower\":%.4f,\"upper\":%.4f,\"verdict\":\"%s\",\"path\":[",
                test->llr, sprt_lower_bound(sprt), sprt_upper_bound(sprt),
                sprt_verdict_name(test->verdict));
    for (size_t i = 0; i < test->pair_count; i++)
        text_printf(text, "%s%.3f", i ? "," : "", (double)test->path[i]);
    text_add(text, "]}");
}

bool summary_write(Text *text, Standings *standings, Error *error) {
    int order[MAX_ENGINES];
    if (!standings_rate(standings, order, error))
        return false;
    const ResultDefaults *heading = &standings->heading;
    text_printf(text, "{\n  \"version\":%d,\"rule\":\"%s\",\"width\":%d,\"height\":%d,",
                RECORDS_VERSION, rule_name(heading->rule), heading->width, heading->height);
    text_printf(text, "\"games\":%lld,\"planned_games\":%lld,\n  \"engines\":[",
                (long long)standings->games,
                (long long)(standings->planned_games > standings->games ? standings->planned_games
                                                                        : standings->games));
    for (int place = 0; place < standings->entrant_count; place++) {
        text_add(text, place ? "," : "");
        write_entrant(text, &standings->entrants[order[place]]);
    }
    text_add(text, "\n  ],\n  \"pairings\":[");
    write_pairings(text, standings);
    text_add(text, "\n  ],\n  \"sprt\":");
    if (standings->has_sprt)
        write_test(text, &standings->test);
    else
        text_add(text, "null");
    text_add(text, "\n}\n");
    return true;
}
