#include "tournaments/match/settings.h"

#include "tournaments/records/fields.h"

static void add_number(Text *text, const char *key, int64_t value) {
    text_printf(text, ",\"%s\":%lld", key, (long long)value);
}

static void add_flag(Text *text, const char *key, bool value) {
    text_printf(text, ",\"%s\":%s", key, value ? "true" : "false");
}

static void add_engine(Text *text, const EngineSpec *spec) {
    text_add(text, "\n  {\"name\":");
    text_add_json(text, spec->name);
    text_add(text, ",\"cmd\":");
    text_add_json(text, spec->command);
    add_number(text, "match_ms", spec->match_ms);
    add_number(text, "turn_ms", spec->turn_ms);
    add_number(text, "increment_ms", spec->increment_ms);
    add_number(text, "tolerance_ms", spec->tolerance_ms);
    add_number(text, "depth", spec->depth);
    add_number(text, "nodes", spec->nodes);
    add_number(text, "thread", spec->threads);
    add_number(text, "maxmemory", spec->memory_bytes);
    text_add(text, ",\"options\":[");
    for (int i = 0; i < spec->option_count; i++) {
        text_add(text, i ? "," : "");
        text_add_json(text, spec->options[i]);
    }
    text_add(text, "]}");
}

void settings_describe(Text *text, const Settings *settings, const Book *book, bool of_all_shards) {
    const Position *board = &settings->board;
    text_printf(text, "{\"rule\":\"%s\",\"boardsize\":\"%dx%d\"", rule_name(board->rule),
                board->width, board->height);
    add_number(text, "games", settings->games);
    add_number(text, "rounds", settings->rounds);
    add_number(text, "drawafter", settings->terms.draw_after);
    add_flag(text, "gauntlet", settings->is_gauntlet);
    add_flag(text, "transform", settings->transforms);
    add_flag(text, "sendbyboard", settings->terms.sends_board);
    add_flag(text, "swap2", settings->terms.is_swap2);
    text_printf(text, ",\n \"openings\":{\"order\":\"%s\"",
                settings->openings.is_random ? "random" : "sequential");
    add_number(text, "srand", settings->openings.seed);
    add_number(text, "count", (int64_t)book->count);
    fields_write_id(text, "fingerprint", book_fingerprint(book));
    text_add(text, "}");
    add_flag(text, "repeat", settings->repeats);
    const Sprt *sprt = &settings->sprt;
    if (settings->has_sprt)
        text_printf(text, ",\"sprt\":[%g,%g,%g,%g]", sprt->elo0, sprt->elo1, sprt->alpha,
                    sprt->beta);
    else
        text_add(text, ",\"sprt\":null");
    if (!of_all_shards)
        text_printf(text, ",\"shard\":\"%lld/%lld\"", (long long)settings->shard,
                    (long long)settings->shard_count);
    text_add(text, ",\n \"engine\":[");
    for (int i = 0; i < settings->engine_count; i++) {
        text_add(text, i ? "," : "");
        add_engine(text, &settings->engines[i]);
    }
    text_add(text, "]}");
}
