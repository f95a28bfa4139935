#include "tournaments/match/settings.h"

#include "engine/base/parallel.h"
#include "engine/base/scan.h"
#include "tournaments/openings/generate.h"

#include <string.h>

static const double DEFAULT_ERROR_RATE = 0.05;

typedef struct {
    MatchSettings *settings;
    EngineSpec each;
    char **engine_words[MAX_ENGINES]; // read last, so that they can override -each
    int engine_word_counts[MAX_ENGINES];
    Error *error;
} SettingsParser;

// An option sets one of `flag`, `number` and `text`, or is read by a function.
typedef struct {
    const char *name;
    unsigned jobs;
    bool *flag;
    int64_t *number, min, max;
    const char **text;
    bool (*read_word)(SettingsParser *parser, const char *word);
    bool (*read_words)(SettingsParser *parser, char **words,
                       int count); // all up to the next option
} MatchOption;

static bool read_engine_words(EngineSpec *spec, char **words, int count, Error *error) {
    for (int i = 0; i < count; i++)
        if (!settings_read_engine_word(spec, words[i], error))
            return false;
    return true;
}

static bool read_each(SettingsParser *parser, char **words, int count) {
    return read_engine_words(&parser->each, words, count, parser->error);
}

static bool read_engine(SettingsParser *parser, char **words, int count) {
    int index = parser->settings->engine_count;
    if (index == MAX_ENGINES)
        return FAIL(parser->error, "more than %d engines", MAX_ENGINES);
    parser->engine_words[index] = words;
    parser->engine_word_counts[index] = count;
    parser->settings->engine_count++;
    return true;
}

static bool read_rule(SettingsParser *parser, const char *word) {
    parser->settings->has_rule = true;
    return notation_read_rule(word, &parser->settings->board.rule, parser->error);
}

static bool read_size(SettingsParser *parser, const char *word) {
    Position *board = &parser->settings->board;
    return notation_read_size(word, &board->width, &board->height, parser->error);
}

static bool read_shard(SettingsParser *parser, const char *word) {
    MatchSettings *settings = parser->settings;
    const char *rest = word;
    return (scan_next_integer(&rest, &settings->shard) && scan_char(&rest, '/') &&
            scan_int64(rest, 1, MAX_SHARDS, &settings->shard_count) && settings->shard >= 1 &&
            settings->shard <= settings->shard_count) ||
           FAIL(parser->error, "-shard takes I/N with I from 1 to N, not \"%s\"", word);
}

static bool read_openings_word(OpeningSource *source, const char *word, Error *error) {
    const char *path = scan_prefix(word, "file=");
    const char *seed = scan_prefix(word, "srand=");
    if (seed)
        return settings_read_number("srand=", seed, 0, INT64_MAX, &source->seed, error);
    if (path)
        source->path = path;
    else if (scan_equal(word, "type=offset"))
        source->notation = NOTATION_OFFSET;
    else if (scan_equal(word, "type=pos"))
        source->notation = NOTATION_POS;
    else if (scan_equal(word, "order=random") || scan_equal(word, "order=sequential"))
        source->is_random = scan_equal(word, "order=random");
    else if (scan_equal(word, "none"))
        source->is_empty_board = true;
    else
        return FAIL(error,
                    "-openings takes file=FILE type=offset|pos order=sequential|random "
                    "srand=N, or none; not \"%s\"",
                    word);
    return true;
}

static bool read_openings(SettingsParser *parser, char **words, int count) {
    OpeningSource *source = &parser->settings->openings;
    for (int i = 0; i < count; i++)
        if (!read_openings_word(source, words[i], parser->error))
            return false;
    return !(source->path && source->is_empty_board) ||
           FAIL(parser->error, "-openings takes a file or none, not both");
}

static bool read_sprt(SettingsParser *parser, char **words, int count) {
    static const char *const KEYS[] = {"elo0=", "elo1=", "alpha=", "beta="};
    Sprt *sprt = &parser->settings->sprt;
    double *const targets[] = {&sprt->elo0, &sprt->elo1, &sprt->alpha, &sprt->beta};
    parser->settings->has_sprt = true;
    for (int i = 0; i < count; i++) {
        const char *model = scan_prefix(words[i], "model=");
        if (model && !sprt_model_parse(model, &sprt->model))
            return FAIL(parser->error, "-sprt takes model=logistic or model=normalized, not \"%s\"",
                        words[i]);
        bool is_read = model != NULL;
        for (size_t key = 0; key < sizeof KEYS / sizeof *KEYS; key++) {
            const char *value = scan_prefix(words[i], KEYS[key]);
            is_read |= value && scan_double(value, -SPRT_MAX_ELO, SPRT_MAX_ELO, targets[key]);
        }
        if (!is_read)
            return FAIL(parser->error,
                        "-sprt takes numbers up to %d for elo0= elo1= alpha= beta=, not \"%s\"",
                        SPRT_MAX_ELO, words[i]);
    }
    return sprt_is_valid(sprt) ||
           FAIL(parser->error, "-sprt needs elo0 below elo1, and alpha and beta above 0 with a sum "
                               "below 1");
}

static bool read_score_rule(ScoreRule *rule, const char *option, char **words, int count,
                            Error *error) {
    return (count == 2 && scan_int64(words[0], 0, MAX_POINTS, &rule->count) &&
            scan_int64(words[1], 0, SCORE_OF_WIN, &rule->score)) ||
           FAIL(error, "%s takes a COUNT of moves up to %d and a SCORE from 0 to %d, with no sign",
                option, MAX_POINTS, SCORE_OF_WIN);
}

static bool read_resign(SettingsParser *parser, char **words, int count) {
    return read_score_rule(&parser->settings->terms.adjudication.resign, "-resign", words, count,
                           parser->error);
}

static bool read_draw(SettingsParser *parser, char **words, int count) {
    return read_score_rule(&parser->settings->terms.adjudication.draw, "-draw", words, count,
                           parser->error);
}

static bool read_parameter(SettingsParser *parser, char **words, int count) {
    return settings_read_parameter(&parser->settings->spsa, words, count, parser->error);
}

static bool read_rate(SettingsParser *parser, const char *word) {
    double *rate = &parser->settings->spsa.rate;
    return (scan_double(word, 0, 1, rate) && *rate > 0) ||
           FAIL(parser->error, "-rate takes a number above 0 and up to 1, not \"%s\"", word);
}

static bool apply(SettingsParser *parser, const MatchOption *option, char **words, int available,
                  int *taken) {
    *taken = 0;
    if (option->flag) {
        *option->flag = true;
        return true;
    }
    if (option->read_words) {
        while (*taken < available && words[*taken][0] != '-')
            ++*taken;
        return option->read_words(parser, words, *taken);
    }
    if (available == 0 || !words[0][0] || (words[0][0] == '-' && scan_is_letter(words[0][1])))
        return FAIL(parser->error, "%s needs a value", option->name);
    *taken = 1;
    if (option->text)
        *option->text = words[0];
    if (option->number)
        return settings_read_number(option->name, words[0], option->min, option->max,
                                    option->number, parser->error);
    return !option->read_word || option->read_word(parser, words[0]);
}

// Reads the option at words[0], and says how many more words it took.
static bool read_option(SettingsParser *parser, char **words, int available, int *taken) {
    enum {
        PLAY = JOB_PLAY,
        GAMES = PLAY | JOB_TUNE,
        RECORDS = PLAY | JOB_REPORT,
        BOARD = GAMES | JOB_CHECK | JOB_OPENINGS,
        ALL = BOARD | RECORDS,
    };
    MatchSettings *s = parser->settings;
    const MatchOption options[] = {
        {"-help", ALL, .flag = &s->wants_help},
        {"-h", ALL, .flag = &s->wants_help},
        {"-version", ALL, .flag = &s->wants_version},
        {"-engine", GAMES, .read_words = read_engine},
        {"-each", GAMES | JOB_CHECK, .read_words = read_each},
        {"-rule", ALL, .read_word = read_rule},
        {"-boardsize", BOARD, .read_word = read_size},
        {"-games", PLAY, .number = &s->games, 1, MAX_GAMES},
        {"-rounds", PLAY, .number = &s->rounds, 1, MAX_GAMES},
        {"-concurrency", GAMES | JOB_OPENINGS, .number = &s->concurrency, 1, MAX_PARALLEL},
        {"-drawafter", GAMES, .number = &s->terms.draw_after, 0, MAX_GAMES},
        {"-resign", GAMES, .read_words = read_resign},
        {"-draw", GAMES, .read_words = read_draw},
        {"-repeat", GAMES, .flag = &s->repeats},
        {"-gauntlet", PLAY, .flag = &s->is_gauntlet},
        {"-transform", GAMES, .flag = &s->transforms},
        {"-sendbyboard", GAMES, .flag = &s->terms.sends_board},
        {"-swap2", GAMES | JOB_CHECK, .flag = &s->terms.is_swap2},
        {"-openings", GAMES, .read_words = read_openings},
        {"-sprt", RECORDS, .read_words = read_sprt},
        {"-out", RECORDS | JOB_TUNE | JOB_OPENINGS, .text = &s->out},
        {"-sgf", RECORDS, .text = &s->export_paths[EXPORT_SGF]},
        {"-pgn", RECORDS, .text = &s->export_paths[EXPORT_PGN]},
        {"-msg", PLAY, .text = &s->message_path},
        {"-log", GAMES | JOB_CHECK, .flag = &s->logs},
        {"-debug", GAMES, .flag = &s->logs},
        {"-loseonly", PLAY, .flag = &s->saves_losses_only},
        {"-fatalerror", GAMES, .flag = &s->stops_at_fault},
        {"-resume", GAMES, .flag = &s->resumes},
        {"-shard", PLAY, .read_word = read_shard},
        {"-count", JOB_OPENINGS, .number = &s->opening_count, 1, GENERATE_MAX_COUNT},
        {"-nodes", JOB_OPENINGS, .number = &s->opening_nodes, GENERATE_MIN_NODES, INT64_MAX - 1},
        {"-seed", JOB_OPENINGS, .number = &s->opening_seed, 0, INT64_MAX - 1},
        {"-seed", JOB_TUNE, .number = &s->openings.seed, 1, INT64_MAX - 1},
        {"-param", JOB_TUNE, .read_words = read_parameter},
        {"-iterations", JOB_TUNE, .number = &s->spsa.iterations, 1, MAX_GAMES / 2},
        {"-rate", JOB_TUNE, .read_word = read_rate},
    };
    const char *name = words[0] + (words[0][1] == '-');
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        if (strcmp(name, options[i].name) == 0 && (options[i].jobs & s->job))
            return apply(parser, &options[i], words + 1, available - 1, taken);
    if (strcmp(name, "-sample") == 0)
        return FAIL(parser->error, "-sample is not offered; games.jsonl holds every position");
    return FAIL(parser->error, "unknown option %s", words[0]);
}

static bool finish_games(SettingsParser *parser) {
    MatchSettings *s = parser->settings;
    Error *error = parser->error;
    for (int i = 0; i < s->engine_count; i++) {
        s->engines[i] = parser->each;
        if (!read_engine_words(&s->engines[i], parser->engine_words[i],
                               parser->engine_word_counts[i], error))
            return false;
        if (!s->engines[i].command)
            return FAIL(error, "engine %d has no cmd=", i + 1);
    }
    if (s->resumes && !s->out)
        return FAIL(error, "-resume needs -out DIR");
    if (s->terms.is_swap2 && s->openings.path)
        return FAIL(error, "with -swap2 the engines choose the opening, so leave out -openings");
    s->openings.is_empty_board |= s->terms.is_swap2;
    // A built-in opening is balanced only roughly, so it always gets both colours.
    s->repeats |= !s->openings.path;
    return true;
}

static bool finish_play(const MatchSettings *s, Error *error) {
    int64_t opponents = s->engine_count - 1;
    if (opponents < 1)
        return FAIL(error, "a match needs at least two -engine options");
    if (s->has_sprt && opponents > 1)
        return FAIL(error, "-sprt needs exactly two engines");
    int64_t pairings = s->is_gauntlet ? opponents : opponents * s->engine_count / 2;
    return s->games * s->rounds <= MAX_GAMES / pairings ||
           FAIL(error, "the schedule has more than %d games", MAX_GAMES);
}

static bool finish_tune(MatchSettings *s, Error *error) {
    const EngineSpec *engine = &s->engines[0];
    if (s->engine_count != 1)
        return FAIL(error, "tune takes one -engine, which plays itself");
    if (s->spsa.count == 0)
        return FAIL(error, "tune needs -param name=KEY start=N min=N max=N step=N");
    if (engine->option_count + s->spsa.count > ENGINE_MAX_OPTIONS)
        return FAIL(error, "more than %d options and parameters", ENGINE_MAX_OPTIONS);
    for (int i = 0; i < s->spsa.count; i++) {
        for (int j = 0; j < engine->option_count; j++) {
            const char *rest = scan_prefix(engine->options[j], s->spsa.parameters[i].name);
            if (rest && *rest == '=')
                return FAIL(error, "option.%s is a -param too", engine->options[j]);
        }
    }
    s->repeats = s->transforms = true;
    return true;
}

static bool finish(SettingsParser *parser) {
    MatchSettings *s = parser->settings;
    if (s->job == JOB_REPORT)
        return s->operand_count > 0 || FAIL(parser->error, "report needs a folder to read");
    if (s->job == JOB_CHECK) {
        s->engines[0] = parser->each;
        return s->operand_count > 0 || FAIL(parser->error, "check needs an engine's command");
    }
    if (s->operand_count > 0)
        return FAIL(parser->error, "unexpected word \"%s\"", s->operands[0]);
    if (s->job == JOB_OPENINGS)
        return true;
    // With one engine, -each can say it all.
    s->engine_count += s->job == JOB_TUNE && s->engine_count == 0 && parser->each.command;
    return finish_games(parser) &&
           (s->job == JOB_TUNE ? finish_tune(s, parser->error) : finish_play(s, parser->error));
}

bool settings_parse(MatchSettings *settings, MatchJob job, int argc, char **argv, Error *error) {
    settings->job = job;
    settings->games = settings->rounds = settings->concurrency = 1;
    settings->shard = settings->shard_count = 1;
    settings->sprt.alpha = settings->sprt.beta = DEFAULT_ERROR_RATE;
    settings->spsa.iterations = SPSA_DEFAULT_ITERATIONS;
    settings->openings.is_random = job == JOB_TUNE;
    settings->opening_count = GENERATE_DEFAULT_COUNT;
    settings->opening_nodes = GENERATE_DEFAULT_NODES;
    position_init(&settings->board, RULE_FREESTYLE, DEFAULT_SIDE, DEFAULT_SIDE);
    SettingsParser parser = {.settings = settings, .each = ENGINE_DEFAULTS, .error = error};
    // Operands move to the front. That spoils the words of -engine only where they are an error.
    settings->operands = argv;
    for (int i = 0; i < argc; i++) {
        int taken = 0;
        if (argv[i][0] != '-')
            argv[settings->operand_count++] = argv[i];
        else if (!read_option(&parser, argv + i, argc - i, &taken))
            return false;
        i += taken;
    }
    return settings->wants_help || settings->wants_version || finish(&parser);
}
