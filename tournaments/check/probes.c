#include "tournaments/check/probes.h"

#include "engine/base/scan.h"
#include "tournaments/referee/requests.h"

enum { GAME_TURNS = 6, SHORT_CLOCK_MS = 200, LONG_TURN_MS = 30000, ORDER_SIZE = 128 };

static int64_t turn_ms(const Exam *exam) {
    return exam->link.spec->turn_ms;
}

static bool set_up(Exam *exam, const char *moves) {
    return notation_read_moves(moves, ORIGIN_TOP, &exam->game, &exam->finding);
}

static bool begin(Exam *exam) {
    return exam_move(exam, "BEGIN\n", turn_ms(exam));
}

// Plays the first free point along a stride that scatters the stones, so as not to make a row.
static bool turn(Exam *exam) {
    enum { STRIDE = 37 };
    Game *game = &exam->game;
    int width = exam->board.width;
    int area = width * exam->board.height;
    int cell = STRIDE * (game->move_count + 1) % area;
    while (!game_play(game, point_at(cell % width, cell / width), NULL))
        cell = (cell + 1) % area;
    char order[ORDER_SIZE];
    snprintf(order, sizeof order, "TURN %d,%d\n", cell % width, cell / width);
    return game->status != STATUS_PLAYING || exam_move(exam, order, turn_ms(exam));
}

static bool is_answer(const char *line) {
    return !reply_is_remark(line);
}

static bool answers_about(Exam *exam) {
    const char *reply;
    char name[RECORD_TEXT_SIZE];
    return exam_ask(exam, "ABOUT\n", exam->link.spec->startup_ms, is_answer, "reply to ABOUT",
                    &reply) &&
           (reply_name(reply, name) || FAIL(&exam->finding, "gave no name=\"...\" in: %s", reply));
}

static bool answers_begin(Exam *exam) {
    return exam_start(exam) && begin(exam);
}

static bool answers_turns(Exam *exam) {
    bool is_sound = exam_start(exam);
    for (int i = 0; is_sound && i < GAME_TURNS && exam->game.status == STATUS_PLAYING; i++)
        is_sound = turn(exam);
    return is_sound;
}

// The engine's first choice is given to its opponent, so that it shows if BOARD was not read.
static bool answers_board(Exam *exam) {
    if (!exam_start(exam) || !exam_move_by_board(exam, "", turn_ms(exam)))
        return false;
    Point choice = exam->game.moves[0];
    exam_dismiss(exam);
    return link_start(&exam->link, &exam->finding) && exam_start(exam) &&
           game_play(&exam->game, choice, &exam->finding) &&
           exam_move_by_board(exam, "", turn_ms(exam)) && turn(exam);
}

static bool answers_later_board(Exam *exam) {
    return exam_start(exam) && turn(exam) && exam_move_by_board(exam, "", turn_ms(exam));
}

static bool takes_crlf(Exam *exam) {
    exam->uses_crlf = true;
    bool is_sound = exam_start(exam) && set_up(exam, "c3d4") &&
                    exam_move_by_board(exam, "", turn_ms(exam)) && turn(exam);
    exam->uses_crlf = false;
    return is_sound;
}

static bool ignores_unknown_info(Exam *exam) {
    return exam_start(exam) && exam_move(exam, "INFO no_such_key 1\nBEGIN\n", turn_ms(exam));
}

static bool starts_again(Exam *exam) {
    return exam_start(exam) && turn(exam) && exam_start(exam) && turn(exam);
}

static bool obeys_short_clock(Exam *exam) {
    char clock[ORDER_SIZE];
    snprintf(clock, sizeof clock,
             "INFO timeout_turn %d\nINFO timeout_match %d\nINFO time_left %d\n", LONG_TURN_MS,
             LONG_TURN_MS, SHORT_CLOCK_MS);
    return exam_start(exam) && set_up(exam, "c3d4e2") &&
           exam_move_by_board(exam, clock, SHORT_CLOCK_MS);
}

static bool ends(Exam *exam) {
    if (!exam_start(exam))
        return false;
    const char *line;
    link_ask(&exam->link, "END\n", exam->link.spec->tolerance_ms + DEFAULT_TOLERANCE_MS);
    LinkEvent event = LINK_LINE;
    while (event == LINK_LINE)
        event = link_read(&exam->link, &line);
    return event == LINK_CLOSED || FAIL(&exam->finding, "was still running after %lld ms",
                                        (long long)(exam->link.limit_us / 1000));
}

static bool answers_at_once(Exam *exam) {
    return exam_start(exam) && set_up(exam, "c3d4e2") &&
           exam_move_by_board(exam, "INFO timeout_turn 0\n", 0);
}

static bool restarts(Exam *exam) {
    if (!exam_start(exam) || !turn(exam) || !exam_order(exam, "RESTART\n"))
        return false;
    game_init_from(&exam->game, &exam->board);
    return turn(exam);
}

static bool takes_back(Exam *exam) {
    if (!exam_start(exam) || !turn(exam))
        return false;
    while (game_undo(&exam->game)) {
        char order[ORDER_SIZE];
        Point point = exam->game.moves[exam->game.move_count];
        snprintf(order, sizeof order, "TAKEBACK %d,%d\n", point.x, point.y);
        if (!exam_order(exam, order))
            return false;
    }
    return turn(exam);
}

static bool refuses_unknown_command(Exam *exam) {
    const char *reply;
    return exam_start(exam) &&
           exam_ask(exam, "NOSUCHCOMMAND\n", 0, reply_is_refusal, "UNKNOWN", &reply) && begin(exam);
}

static bool completes_five(Exam *exam) {
    if (!exam_start(exam) || !set_up(exam, "a2a4b2b4c2d4d2e5") ||
        !exam_move_by_board(exam, "", turn_ms(exam)))
        return false;
    Point move = exam->game.moves[exam->game.move_count - 1];
    return exam->game.status == STATUS_BLACK_WON ||
           FAIL(&exam->finding, "played %d,%d when 4,1 makes five", move.x, move.y);
}

// The point between two of black's pairs looks strong, but is a double three.
static bool avoids_foul(Exam *exam) {
    return exam_start(exam) && set_up(exam, "e6a1g6k1f5a11f7k11") &&
           exam_move_by_board(exam, "", turn_ms(exam)) &&
           (exam->game.foul == FOUL_NONE ||
            FAIL(&exam->finding, "played a %s", foul_name(exam->game.foul)));
}

static bool is_swap2_answer(const char *line) {
    Point points[REPLY_MAX_POINTS];
    return reply_points(line, points) > 0 || scan_equal(line, "SWAP");
}

static bool answers_swap2_step(Exam *exam, const char *stones, int fewest, int most) {
    if (!exam_start(exam) || (*stones && !set_up(exam, stones)))
        return false;
    Text request = {0};
    const char *reply;
    request_swap2(&request, &exam->game);
    bool answered =
        exam_ask(exam, text_string(&request), turn_ms(exam), is_swap2_answer, "choice", &reply);
    text_free(&request);
    if (!answered)
        return false;
    Point points[REPLY_MAX_POINTS];
    int count = reply_points(reply, points);
    if (count < fewest || count > most)
        return FAIL(&exam->finding, "answered %d stones with %s", exam->game.move_count, reply);
    for (int i = 0; i < count; i++)
        if (!game_play(&exam->game, points[i], &exam->finding))
            return FAIL(&exam->finding, "answered %s: %s", reply, exam->finding.text);
    return true;
}

static bool answers_swap2(Exam *exam) {
    return answers_swap2_step(exam, "", 3, 3) && answers_swap2_step(exam, "c3d4e2", 0, 2) &&
           answers_swap2_step(exam, "c3d4e2b4a1", 0, 1);
}

const Probe PROBES[] = {
    {"START", exam_start, PROBE_REQUIRED, "every game begins with it"},
    {"ABOUT", answers_about, PROBE_REQUIRED, "c-gomoku-cli waits for the reply"},
    {"BEGIN", answers_begin, PROBE_REQUIRED, "it asks for the first move"},
    {"TURN", answers_turns, PROBE_REQUIRED, "it asks for all later moves"},
    {"BOARD", answers_board, PROBE_REQUIRED, "openings come this way"},
    {"BOARD in mid-game", answers_later_board, PROBE_REQUIRED, "it replaces the position"},
    {"CRLF line ends", takes_crlf, PROBE_REQUIRED, "Piskvork and Gomocup send them"},
    {"START for a second game", starts_again, PROBE_REQUIRED, "c-gomoku-cli keeps the process"},
    {"INFO time_left, nearly spent", obeys_short_clock, PROBE_REQUIRED, "it would lose on time"},
    {"a forbidden point", avoids_foul, PROBE_RENJU, "a foul loses at once"},
    {"END", ends, PROBE_REQUIRED, "c-gomoku-cli waits for the exit"},
    {"INFO timeout_turn 0", answers_at_once, PROBE_ADVISED, "it means a move at once"},
    {"INFO with an unknown key", ignores_unknown_info, PROBE_ADVISED, "managers add their own"},
    {"RESTART", restarts, PROBE_ADVISED, "without it Piskvork starts a new process"},
    {"TAKEBACK", takes_back, PROBE_ADVISED, "without it Piskvork starts the game again"},
    {"an unknown command", refuses_unknown_command, PROBE_ADVISED, "managers try optional ones"},
    {"a win in one move", completes_five, PROBE_ADVISED, "are x and y, or 1 and 2, exchanged?"},
    {"SWAP2BOARD", answers_swap2, PROBE_SWAP2, "Swap2 games open with it"},
};
const int PROBE_COUNT = sizeof PROBES / sizeof *PROBES;
