// A hash of this text names the schedule in run.json, so its spelling is part of that format.
#include "tournaments/match/settings.h"

#include "tournaments/records/fields.h"

#include <float.h>

enum { SPRT_DIGITS = 6 };

static void add_engine(Json *json, const EngineSpec *spec) {
    fields_break_line(json, 2);
    json_begin_object(json, NULL);
    json_add_string(json, "name", spec->name);
    json_add_string(json, "cmd", spec->command);
    json_add_integer(json, "match_ms", spec->match_ms);
    json_add_integer(json, "turn_ms", spec->turn_ms);
    json_add_integer(json, "increment_ms", spec->increment_ms);
    json_add_integer(json, "tolerance_ms", spec->tolerance_ms);
    json_add_integer(json, "depth", spec->depth);
    json_add_integer(json, "nodes", spec->nodes);
    json_add_integer(json, "thread", spec->threads);
    json_add_integer(json, "maxmemory", spec->memory_bytes);
    json_begin_array(json, "options");
    for (int i = 0; i < spec->option_count; i++)
        json_add_string(json, NULL, spec->options[i]);
    json_end(json);
    json_end(json);
}

static void add_sprt(Json *json, const Sprt *sprt) {
    json_begin_array(json, "sprt");
    fields_write_real(json, NULL, sprt->elo0, SPRT_DIGITS);
    fields_write_real(json, NULL, sprt->elo1, SPRT_DIGITS);
    fields_write_real(json, NULL, sprt->alpha, SPRT_DIGITS);
    fields_write_real(json, NULL, sprt->beta, SPRT_DIGITS);
    if (sprt->model != SPRT_LOGISTIC)
        json_add_string(json, NULL, sprt_model_name(sprt->model));
    json_end(json);
}

static void add_score_rule(Json *json, const char *key, const ScoreRule *rule) {
    if (rule->count > 0)
        fields_write_integers(json, key, (int64_t[]){rule->count, rule->score}, 2);
}

static void add_tuning(Json *json, const Spsa *spsa) {
    json_add_integer(json, "iterations", spsa->iterations);
    if (spsa->rate > 0)
        fields_write_real(json, "rate", spsa->rate, DBL_DIG);
    json_begin_array(json, "param");
    for (int i = 0; i < spsa->count; i++) {
        fields_break_line(json, 2);
        json_begin_object(json, NULL);
        parameter_describe(json, &spsa->parameters[i]);
        json_end(json);
    }
    json_end(json);
}

void settings_describe(Text *text, const MatchSettings *settings, const Suite *suite,
                       bool of_all_shards) {
    Json *json = &(Json){.text = text};
    char word[48];
    json_begin_object(json, NULL);
    json_add_string(json, "rule", rule_name(settings->board.rule));
    snprintf(word, sizeof word, "%dx%d", settings->board.width, settings->board.height);
    json_add_string(json, "boardsize", word);
    json_add_integer(json, "games", settings->games);
    json_add_integer(json, "rounds", settings->rounds);
    json_add_integer(json, "drawafter", settings->terms.draw_after);
    add_score_rule(json, "resign", &settings->terms.adjudication.resign);
    add_score_rule(json, "draw", &settings->terms.adjudication.draw);
    json_add_bool(json, "gauntlet", settings->is_gauntlet);
    json_add_bool(json, "transform", settings->transforms);
    json_add_bool(json, "sendbyboard", settings->terms.sends_board);
    json_add_bool(json, "swap2", settings->terms.is_swap2);
    fields_break_line(json, 1);
    json_begin_object(json, "openings");
    json_add_string(json, "order", settings->openings.is_random ? "random" : "sequential");
    json_add_integer(json, "srand", settings->openings.seed);
    json_add_integer(json, "count", (int64_t)suite->count);
    fields_write_id(json, "fingerprint", suite_fingerprint(suite));
    json_end(json);
    json_add_bool(json, "repeat", settings->repeats);
    if (settings->has_sprt)
        add_sprt(json, &settings->sprt);
    else
        json_add_null(json, "sprt");
    snprintf(word, sizeof word, "%lld/%lld", (long long)settings->shard,
             (long long)settings->shard_count);
    if (!of_all_shards)
        json_add_string(json, "shard", word);
    if (settings->job == JOB_TUNE)
        add_tuning(json, &settings->spsa);
    fields_break_line(json, 1);
    json_begin_array(json, "engine");
    for (int i = 0; i < settings->engine_count; i++)
        add_engine(json, &settings->engines[i]);
    json_end(json);
    json_end(json);
}
