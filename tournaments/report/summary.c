#include "tournaments/report/report.h"

#include "engine/base/numbers.h"

#include <math.h>

static void write_tally(Json *json, const Tally *tally) {
    json_add_integer(json, "games", tally_games(tally));
    json_add_integer(json, "wins", tally->counts[WINS]);
    json_add_integer(json, "losses", tally->counts[LOSSES]);
    json_add_integer(json, "draws", tally->counts[DRAWS]);
    json_add_number(json, "score", tally_fraction(tally), 6);
}

static void write_colours(Json *json, const Tally *of_black) {
    json_add_integer(json, "games", tally_games(of_black));
    json_add_integer(json, "black_wins", of_black->counts[WINS]);
    json_add_integer(json, "white_wins", of_black->counts[LOSSES]);
    json_add_integer(json, "draws", of_black->counts[DRAWS]);
}

// Records that lack times or depths have no mean.
static void write_mean(Json *json, const char *key, int64_t sum, int64_t count) {
    json_add_number(json, key, sum > 0 ? (double)sum / (double)count : NAN, 2);
}

static void write_entrant(Json *json, const Entrant *entrant) {
    const Rating *rating = &entrant->rating;
    fields_break_line(json, 4);
    json_begin_object(json, NULL);
    json_add_string(json, "name", entrant->name);
    write_tally(json, &entrant->score);
    json_add_number(json, "elo", rating->is_rated ? rating->elo : NAN, 2);
    json_add_number(json, "elo_error", rating->is_rated ? rating->error : NAN, 2);
    json_add_number(json, "group", rating->is_rated ? (double)rating->group : NAN, 0);
    json_begin_object(json, "faults");
    for (int reason = REASON_FOUL; reason < REASON_COUNT; reason++)
        json_add_integer(json, reason_name((Reason)reason), entrant->losses_by[reason]);
    json_end(json);
    json_add_integer(json, "worst_overshoot_ms", entrant->overshoot_ms);
    json_add_number(json, "rank", rating->is_rated ? (double)entrant->rank : NAN, 0);
    write_mean(json, "mean_depth", entrant->depth_sum, entrant->moves_with_depth);
    write_mean(json, "mean_time_ms", entrant->time_ms, entrant->moves);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        json_begin_object(json, colour == BLACK ? "as_black" : "as_white");
        write_tally(json, &entrant->by_colour[colour]);
        json_end(json);
    }
    json_end(json);
}

static void write_pairing(Json *json, const Standings *standings, int first, int second) {
    const Encounter *encounter = &standings->encounters[first][second];
    const Pairs *pairs = &encounter->pairs;
    Elo elo = pairs_total(pairs) > 0 ? elo_estimate(pairs) : (Elo){NAN, NAN, NAN, NAN};
    fields_break_line(json, 4);
    json_begin_object(json, NULL);
    json_add_string(json, "first", standings->entrants[first].name);
    json_add_string(json, "second", standings->entrants[second].name);
    write_tally(json, &encounter->score);
    fields_write_integers(json, "pairs", pairs->counts, PAIR_OUTCOMES);
    json_add_number(json, "elo", elo.elo, 2);
    json_add_number(json, "elo_low", elo.low, 2);
    json_add_number(json, "elo_high", elo.high, 2);
    json_add_number(json, "los", elo.los, 4);
    elo = pairs_total(pairs) > 0 ? elo_estimate_normalized(pairs) : elo;
    json_add_number(json, "nelo", elo.elo, 2);
    json_add_number(json, "nelo_error", elo.high - elo.elo, 2);
    json_end(json);
}

static void write_test(Json *json, const SprtRun *test) {
    json_begin_object(json, "sprt");
    manifest_write_sprt(json, &test->sprt);
    json_add_number(json, "llr", test->llr, 4);
    json_add_number(json, "lower", sprt_lower_bound(&test->sprt), 4);
    json_add_number(json, "upper", sprt_upper_bound(&test->sprt), 4);
    json_add_string(json, "verdict", sprt_verdict_name(test->verdict));
    json_begin_array(json, "path");
    for (size_t i = 0; i < test->pair_count; i++)
        json_add_number(json, NULL, test->path[i], 3);
    json_end(json);
    json_end(json);
}

static void begin_list(Json *json, const char *key) {
    fields_break_line(json, 2);
    json_begin_array(json, key);
}

static void write_breakdown(Json *json, const Breakdown *breakdown) {
    Tally total = {0};
    begin_list(json, "openings");
    for (size_t i = 0; i < breakdown->places.count; i++) {
        const OpeningResults *opening = &breakdown->openings[i];
        fields_break_line(json, 4);
        json_begin_object(json, NULL);
        json_add_string(json, "opening", breakdown->names.data + opening->name);
        write_colours(json, &opening->all);
        json_add_bool(json, "lopsided", tally_is_lopsided(&opening->distinct));
        json_end(json);
        for (int points = LOSSES; points <= WINS; points++)
            total.counts[points] += opening->all.counts[points];
    }
    json_end(json);
    fields_break_line(json, 2);
    json_begin_object(json, "colours");
    write_colours(json, &total);
    json_end(json);
}

bool summary_write(Text *text, Standings *standings, Error *error) {
    int order[MAX_ENGINES];
    if (!standings_rate(standings, order, error))
        return false;
    Json *json = &(Json){.text = text};
    json_begin_object(json, NULL);
    json_add_integer(json, "version", RECORDS_VERSION);
    json_add_string(json, "rule", rule_name(standings->heading.rule));
    json_add_integer(json, "width", standings->heading.width);
    json_add_integer(json, "height", standings->heading.height);
    json_add_integer(json, "games", standings->games);
    json_add_integer(json, "planned_games", max_int64(standings->planned_games, standings->games));
    json_add_integer(json, "duplicate_games", standings->duplicate_games);
    Notes warnings = standings_warnings(standings);
    fields_break_line(json, 2);
    fields_write_warnings(json, &warnings);
    begin_list(json, "engines");
    for (int place = 0; place < standings->entrant_count; place++)
        write_entrant(json, &standings->entrants[order[place]]);
    json_end(json);
    begin_list(json, "pairings");
    for (int first = 0; first < standings->entrant_count; first++)
        for (int second = first + 1; second < standings->entrant_count; second++)
            if (tally_games(&standings->encounters[first][second].score) > 0)
                write_pairing(json, standings, first, second);
    json_end(json);
    fields_break_line(json, 2);
    if (standings->has_sprt)
        write_test(json, &standings->test);
    else
        json_add_null(json, "sprt");
    write_breakdown(json, &standings->breakdown);
    json_end(json);
    text_add_char(text, '\n');
    return true;
}
