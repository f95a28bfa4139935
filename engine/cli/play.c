// The dialogue of `fivefold play`.
#include "engine/api/show.h"
#include "engine/base/scan.h"
#include "engine/cli/command.h"
#include "engine/cli/commands.h"
#include "engine/cli/duel_file.h"
#include "engine/cli/duel_words.h"
#include "engine/cli/feed.h"
#include "engine/cli/output.h"
#include "engine/formats/decode.h"
#include "engine/game/opening_shape.h"
#include "engine/os/clock.h"
#include "engine/os/console.h"

#include <stdlib.h>
#include <string.h>

static const CommandHelp HELP = {
    "play",
    "[POSITION]",
    "Plays a game in the terminal, where 'help' lists the commands. Without a limit\n"
    "the engine takes up to 1 s a move; Ctrl-C makes it move at once.\n",
    "  fivefold play --level novice\n"
    "  fivefold play --side white --rule renju\n"
    "  fivefold play --opening swap2\n"
    "  fivefold play game.sgf --side both\n",
};

typedef struct {
    Duel duel;
    DuelFile file;
    ShowOptions drawing;
    Text output;
    char *argument; // of the command being obeyed; may be empty
    bool needs_board, is_leaving;
} Play;

typedef struct {
    const char *name, *argument, *help;
    bool (*run)(Play *play, Error *error);
} PlayCommand;

static bool run_undo(Play *play, Error *error) {
    return play->needs_board = duel_undo(&play->duel, error);
}

static bool run_redo(Play *play, Error *error) {
    return play->needs_board = duel_redo(&play->duel, error);
}

static bool run_hint(Play *play, Error *error) {
    if (play->duel.record.game.status != STATUS_PLAYING)
        return FAIL(error, "the game is over");
    DuelAdvice advice;
    char score[SCORE_TEXT_SIZE];
    if (!duel_think(&play->duel, LEVEL_MAX, &advice, error))
        return false;
    text_add(&play->output, "Hint:");
    duel_add_words(&play->output, &play->duel, &advice);
    if (advice.line.length > 0)
        text_printf(&play->output, " (%s, win rate %.0f%%)", score_write(score, &advice.line),
                    100 * advice.line.win_rate);
    text_add_char(&play->output, '\n');
    return true;
}

// After a swap, the first seat is white.
static bool take_side(Play *play, bool is_swapped, Error *error) {
    static const char *const names[] = {
        [SIDE_BLACK] = "black", [SIDE_WHITE] = "white", [SIDE_BOTH] = "both"};
    for (int side = SIDE_BLACK; side <= SIDE_BOTH; side++) {
        if (scan_equal(play->argument, names[side])) {
            play->duel.side = is_swapped && side != SIDE_BOTH ? SIDE_WHITE - side : side;
            text_printf(&play->output, "You play %s.\n", names[side]);
            return true;
        }
    }
    return FAIL(error, "the sides are black, white and both");
}

static bool run_side(Play *play, Error *error) {
    return take_side(play, play->duel.opening.black != SEAT_FIRST, error);
}

static bool run_new(Play *play, Error *error) {
    int side = play->duel.side;
    if ((*play->argument && !take_side(play, false, error)) || !duel_new_game(&play->duel, error)) {
        play->duel.side = side;
        return false;
    }
    duel_file_forget(&play->file);
    return play->needs_board = true;
}

static bool run_level(Play *play, Error *error) {
    Level level = LEVEL_MAX;
    if (!level_parse(play->argument, &level))
        return FAIL(error, "the levels are novice, medium, expert and max");
    play->duel.request.level = (int)level;
    text_printf(&play->output, "Level %s.\n", level_name(level));
    return true;
}

static bool save(Play *play, bool overwrite, Error *error) {
    if (!*play->argument)
        return FAIL(error, "name the file: save game.sgf");
    if (!duel_file_save(&play->file, &play->duel, play->argument, overwrite, error))
        return false;
    text_add(&play->output, "Saved.\n");
    return true;
}

static bool run_save(Play *play, Error *error) {
    return save(play, false, error);
}

static bool run_overwrite(Play *play, Error *error) {
    return save(play, true, error);
}

static bool run_load(Play *play, Error *error) {
    if (!*play->argument || strcmp(play->argument, "-") == 0)
        return FAIL(error, "name the file: load game.sgf");
    return play->needs_board =
               duel_file_load(&play->file, &play->duel, play->argument, NOT_GIVEN, error);
}

static bool run_board(Play *play, Error *error) {
    (void)error;
    return play->needs_board = true;
}

static bool run_quit(Play *play, Error *error) {
    (void)error;
    return play->is_leaving = true;
}

static bool run_help(Play *play, Error *error);

static const PlayCommand COMMANDS[] = {
    {"undo", "", "take your last move back", run_undo},
    {"redo", "", "play it again", run_redo},
    {"hint", "", "ask the engine for a move", run_hint},
    {"new", "[SIDE]", "start a new game", run_new},
    {"side", "SIDE", "play black, white, or both for two people", run_side},
    {"level", "LEVEL", "novice, medium, expert or max", run_level},
    {"save", "FILE", "save the game as .sgf, .lib or .psq", run_save},
    {"save!", "FILE", "the same, over an existing file", run_overwrite},
    {"load", "FILE", "go on from a file, a move list or a board string", run_load},
    {"board", "", "draw the board again", run_board},
    {"help", "", "list these commands", run_help},
    {"quit", "", "leave", run_quit},
    {"exit", "", NULL, run_quit},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static bool run_help(Play *play, Error *error) {
    (void)error;
    text_add(&play->output, "  h8            play on a point\n"
                            "  pass          in renju, leave the move to the other side\n");
    if (play->duel.rule != OPENING_FREE)
        text_add(&play->output, "  swap, stay    in the opening, choose your colour\n");
    for (const PlayCommand *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        if (command->help)
            text_printf(&play->output, "  %-5s %-7s %s\n", command->name, command->argument,
                        command->help);
    return true;
}

static bool obey(Play *play, char *line, Error *error) {
    const char *word = scan_word(&line);
    if (!word)
        return true;
    play->argument = scan_trim(line);
    for (const PlayCommand *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++) {
        if (!scan_equal(word, command->name))
            continue;
        if (*play->argument && !*command->argument)
            return FAIL(error, "%s takes nothing after it", command->name);
        return command->run(play, error);
    }
    return play->needs_board = duel_obey(&play->duel, word, play->argument, error);
}

static bool locale_is_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *locale = getenv(variables[i]);
        if (locale && *locale)
            return scan_has_suffix(locale, "utf-8") || scan_has_suffix(locale, "utf8");
    }
    return false;
}

static void add_board(Play *play) {
    Origin origin = (Origin)play->duel.request.origin;
    const Game *game = &play->duel.record.game;
    ShowOptions drawing = play->drawing;
    drawing.no_numbers |= game->status == STATUS_PLAYING; // they would distort the lines in play
    if (drawing.style == NOT_GIVEN && os_is_terminal(stdout) && locale_is_utf8())
        drawing.style = STYLE_UNICODE;
    Diagram diagram;
    diagram_from_game(&diagram, game);
    text_add_char(&play->output, '\n');
    show_draw(&play->output, &diagram, &drawing, origin, output_has_colour());
    text_printf(&play->output, "%s, ", rule_name(game->start.rule));
    if (opening_name(game))
        text_printf(&play->output, "%s, ", opening_name(game));
    output_status(&play->output, game, origin);
    text_add_char(&play->output, '\n');
    play->needs_board = false;
}

static OsOutput flush(Play *play) {
    OsOutput outcome = os_output_write(play->output.data, play->output.length);
    text_clear(&play->output);
    for (int i = 0; i < play->duel.notes.count; i++)
        program_complain("note: %s", play->duel.notes.lines[i]);
    play->duel.notes.count = 0;
    return outcome;
}

static bool move_for_engine(Play *play, Error *error) {
    Duel *duel = &play->duel;
    DuelAdvice advice;
    if (!duel_think(duel, (Level)duel->request.level, &advice, error))
        return false;
    int moves = duel->record.game.move_count;
    bool is_done = duel_follow(&play->output, duel, &advice, error);
    play->needs_board = duel->record.game.move_count > moves;
    return is_done;
}

// Fails when no more can be read, although the input has not ended.
static bool listen_to_person(Play *play, Feed *feed, Error *fatal) {
    Text raw = {0};
    Text line = {0};
    Error error;
    FeedStatus status = feed_line(feed, true, &raw, &error);
    if (status == FEED_BAD && feed->has_ended) {
        text_free(&raw);
        return FAIL(fatal, "%s", error.text);
    }
    play->is_leaving = status == FEED_END;
    if (play->is_leaving || !os_is_terminal(stdin))
        text_add_char(&play->output, '\n'); // no echo has ended the prompt's line
    if (!play->is_leaving &&
        (status == FEED_BAD || !decode_text(raw.data, raw.length, &line, &error) ||
         !obey(play, line.data, &error))) {
        text_add(&play->output, "error: ");
        text_add_printable(&play->output, error.text);
        text_add_char(&play->output, '\n');
    }
    text_free(&raw);
    text_free(&line);
    return true;
}

static bool converse(Play *play, Error *error) {
    Feed feed = {0};
    OsOutput outcome = OS_OUTPUT_OK;
    bool is_well = true;
    text_add(&play->output, "Type a point such as h8, or undo, redo, hint, new, save, load, help "
                            "or quit.\n");
    while (is_well) {
        bool is_engines_turn = duel_is_engines_turn(&play->duel);
        if (play->needs_board)
            add_board(play);
        if (!is_engines_turn && !play->is_leaving) {
            duel_add_task(&play->output, &play->duel);
            text_add(&play->output, "> ");
        }
        is_well = !play->output.failed || FAIL(error, "out of memory");
        if (!is_well || (outcome = flush(play)) != OS_OUTPUT_OK || play->is_leaving)
            break;
        is_well =
            is_engines_turn ? move_for_engine(play, error) : listen_to_person(play, &feed, error);
    }
    feed_free(&feed);
    return is_well &&
           (outcome != OS_OUTPUT_FAILED || FAIL(error, "cannot write to standard output"));
}

static int run(Play *play, const Invocation *call) {
    const Request *request = &call->request;
    Duel *duel = &play->duel;
    Error error;
    duel->request = *request;
    record_init(&duel->record, request->rule, request->size.width, request->size.height);
    duel->brain = request_create_brain(request, &error);
    bool is_done = duel->brain && duel_new_game(duel, &error) &&
                   command_open_db(call, &duel->db, &error) &&
                   (call->input_count == 0 ||
                    duel_file_load(&play->file, duel, call->inputs[0], request->ply, &error)) &&
                   converse(play, &error);
    duel_file_forget(&play->file);
    db_close(duel->db);
    brain_destroy(duel->brain);
    text_free(&play->output);
    return is_done ? EXIT_DONE : program_fail(EXIT_FAILED, error.text);
}

static bool option_opening(const Option *option, const char *value, Error *error) {
    return opening_rule_parse(value, option->target, error);
}

int play_main(int argc, char **argv) {
    Play play = {.needs_board = true};
    Invocation call = {.request = request_create(NULL)};
    int64_t seed = 0;
    const Option options[] = {
        {"side", "black|white|both", "your colour at the start (black); both is for two people",
         option_choice, &play.duel.side, 0, 0},
        {"opening", "NAME", "swap, swap2, pro, longpro, rif, yamaguchi, soosorv or taraguchi",
         option_opening, &play.duel.rule, 0, 0},
        {"seed", "N", "repeat the engine's choices, which otherwise vary", option_int64, &seed, 1,
         (double)INT64_MAX},
    };
    options_add(&call.options, options, COUNT(options));
    show_declare_drawing(&call.options, &play.drawing, false);
    request_declare(&call.options, &call.request, GROUP_BOARD | GROUP_SEARCH);
    command_declare_db(&call);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    if (call.request.json)
        return program_fail(EXIT_USAGE, "play has no --json");
    if (call.input_count > 1 || (call.input_count == 1 && strcmp(call.inputs[0], "-") == 0))
        return program_fail(EXIT_USAGE, "play starts from one position or file at most");
    if (call.input_count == 1 && play.duel.rule != OPENING_FREE)
        return program_fail(EXIT_USAGE,
                            "--opening starts from the empty board, so it takes no position");
    if (!call.request.rule_is_given)
        call.request.rule = opening_usual_rule(play.duel.rule);
    play.duel.random.state = (uint64_t)(seed ? seed : os_now_us());
    return run(&play, &call);
}
