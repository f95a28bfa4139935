// A Gomocup engine that answers at once, and misbehaves as its arguments say.
//
//   seed=N        varies its random moves, which depend on the position alone
//   skill=N       percent of moves that extend its longest row
//   script=MOVES  a move list for both colours, followed while it lasts
//   fault=KIND    at its `at=N`th move of a game; with `once=FILE`, only while FILE is missing
//   start=KIND    how it takes START: refuse, hang, crash, once
//   about=NAME    without it, ABOUT gets no reply
//   swap2=N       its reply to three stones: 0 for SWAP, or that many stones; to five, swap5=N
//   spin=MS       a second thread runs for so long after the start, and then sleeps
//   banner=TEXT   its first line
//   delay=MS      before each move
//   say=TEXT      a line before each move; with `from=N`, only from its N-th move of a game on
//   reject=KEY    complains of INFO KEY before its next move
//   best.KEY=N    its skill is 100 less the distance of INFO KEY from N, summed over such keys
//   beat=FILE     grows while it hangs
#include "engine/base/random.h"
#include "engine/base/scan.h"
#include "engine/formats/notation.h"
#include "engine/os/clock.h"
#include "engine/os/console.h"
#include "engine/os/file.h"
#include "engine/os/memory.h"
#include "engine/os/thread.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HOARD_BYTES = 200 << 20, CRASH_STATUS = 3, LINE_SIZE = 256, MAX_ARGUMENTS = 64 };

static int argument_count;
static char **arguments;
static Position board;
static int stone_count, own_moves, starts;
static char complaint[2 * LINE_SIZE];
static double misses[MAX_ARGUMENTS]; // by the argument that gives the best value

static const char *setting(const char *key) {
    for (int i = 1; i < argument_count; i++)
        if (scan_prefix(arguments[i], key))
            return arguments[i] + strlen(key);
    return "";
}

static int number(const char *key) {
    int value = 0;
    scan_int(setting(key), 0, INT32_MAX, &value);
    return value;
}

static void say(const char *line) {
    if (os_output_write(line, strlen(line)) != OS_OUTPUT_OK)
        exit(1);
}

static void touch(const char *path) {
    FILE *file = *path ? os_file_open(path, "a", NULL) : NULL;
    if (file) {
        fputc('.', file);
        fclose(file);
    }
}

static _Noreturn void hang(void) {
    for (;; os_sleep_ms(5))
        touch(setting("beat="));
}

static _Noreturn void crash(void) {
    fputs("out of cheese\n", stderr);
    fflush(stderr);
    _Exit(CRASH_STATUS);
}

static void place(Point point) {
    if (position_contains(&board, point))
        position_play(&board, point);
    stone_count++;
}

static int longest_row(Point point, Stone colour) {
    static const Point STEPS[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int longest = 0;
    for (int d = 0; d < 4; d++) {
        int length = 0;
        for (int sign = -1; sign <= 1; sign += 2)
            for (int i = sign; position_at(&board, point_at(point.x + i * STEPS[d].x,
                                                            point.y + i * STEPS[d].y)) == colour;
                 i += sign)
                length++;
        longest = length > longest ? length : longest;
    }
    return longest;
}

static double skill(void) {
    double percent = *setting("best.") ? 100 : number("skill=");
    for (int i = 0; i < MAX_ARGUMENTS; i++)
        percent -= misses[i];
    return percent;
}

static Point choose(void) {
    Point script[MAX_POINTS];
    int length = 0;
    notation_read_points(setting("script="), board.width, board.height, ORIGIN_TOP, script, &length,
                         NULL);
    if (stone_count < length)
        return script[stone_count];
    Random random = {(uint64_t)number("seed=")};
    for (int y = 0; y < board.height; y++)
        for (int x = 0; x < board.width; x++)
            random.state = random.state * 5 + board.stones[y][x];
    bool is_greedy = random_below(&random, 100) < skill();
    int area = board.width * board.height;
    int first = random_below(&random, area);
    Point best = {0};
    for (int i = 0, best_row = -1; i < area && (is_greedy || best_row < 0); i++) {
        Point point = point_at((first + i) % board.width, (first + i) % area / board.width);
        if (position_at(&board, point) == EMPTY && longest_row(point, board.to_move) > best_row) {
            best = point;
            best_row = longest_row(point, board.to_move);
        }
    }
    return best;
}

static void play(int count) {
    char line[LINE_SIZE];
    int length = 0;
    for (int i = 0; i < count; i++) {
        Point point = choose();
        place(point);
        length += snprintf(line + length, sizeof line - (size_t)length, "%d,%d%c", point.x, point.y,
                           i + 1 < count ? ' ' : '\n');
    }
    say(count > 0 ? line : "SWAP\n");
}

static void hoard(void) {
    volatile char *bytes = os_pages_alloc(HOARD_BYTES);
    for (int i = 0; bytes && i < HOARD_BYTES; i += 4096)
        bytes[i] = 1;
}

static _Noreturn void flood(bool has_line_ends) {
    static char chunk[16384];
    for (size_t i = 0; i + 1 < sizeof chunk; i++)
        chunk[i] = "MESSAGE x\n"[i % (has_line_ends ? 10 : 9)];
    for (;;)
        say(chunk);
}

// Returns whether a move should still follow.
static bool misbehave(const char *fault) {
    touch(setting("once="));
    for (int i = 0; scan_equal(fault, "crash-garbled") && i < LINE_SIZE; i++)
        fputc(0xff, stderr);
    if (scan_prefix(fault, "crash"))
        crash();
    if (scan_equal(fault, "hang"))
        hang();
    if (scan_prefix(fault, "flood"))
        flood(scan_equal(fault, "flood"));
    if (scan_equal(fault, "memory"))
        hoard();
    else if (scan_equal(fault, "noise"))
        say("MESSAGE 1,1\r\n\r\nUNKNOWN key\rdebug 2,2\nOK\n");
    else if (scan_equal(fault, "suggest"))
        say("SUGGEST 4,4\n");
    else
        printf("%s\n", fault);
    fflush(stdout);
    return scan_equal(fault, "memory") || scan_equal(fault, "noise");
}

static void move(void) {
    if (number("delay=") > 0)
        os_sleep_ms(number("delay="));
    bool is_due = ++own_moves == number("at=") && os_path_kind(setting("once=")) == OS_MISSING;
    fputs(complaint, stdout);
    complaint[0] = '\0';
    if (*setting("say=") && own_moves >= number("from="))
        puts(setting("say="));
    fflush(stdout);
    if (!is_due || misbehave(setting("fault=")))
        play(1);
}

static void clear(void) {
    position_init(&board, RULE_FREESTYLE, board.width, board.height);
    stone_count = 0;
}

static void start(Point size) {
    const char *kind = setting("start=");
    if (scan_equal(kind, "hang"))
        hang();
    if (scan_equal(kind, "crash"))
        crash();
    board.width = size.x;
    board.height = size.y ? size.y : size.x;
    bool refuses = scan_equal(kind, "refuse") || (scan_equal(kind, "once") && starts++ > 0) ||
                   !notation_check_size(board.width, board.height, NULL);
    say(refuses ? "ERROR not today\n" : "OK\n");
    own_moves = 0;
    clear();
}

static Point point_in(const char *line) {
    int64_t x = 0;
    int64_t y = 0;
    line += strcspn(line, "0123456789");
    if (scan_next_integer(&line, &x) && scan_char(&line, ','))
        scan_next_integer(&line, &y);
    return point_at((int)x, (int)y);
}

static void read_stones(void) {
    clear();
    for (char line[LINE_SIZE]; fgets(line, sizeof line, stdin) && !scan_prefix(line, "DONE");)
        place(point_in(line));
}

static void take_info(const char *line) {
    char key[LINE_SIZE];
    int length = (int)strcspn(line, " ");
    snprintf(key, sizeof key, "%.*s", length, line);
    if (scan_equal(key, setting("reject=")))
        snprintf(complaint, sizeof complaint, "MESSAGE invalid %s", line);
    for (int i = 1; i < argument_count && i < MAX_ARGUMENTS; i++) {
        const char *best = scan_prefix(arguments[i], "best.");
        best = best ? scan_prefix(best, key) : NULL;
        if (best && *best == '=')
            misses[i] = fabs(strtod(line + length, NULL) - strtod(best + 1, NULL));
    }
}

static void obey(const char *line) {
    Point point = point_in(line);
    if (scan_prefix(line, "START") || scan_prefix(line, "RECTSTART")) {
        start(point);
    } else if (scan_prefix(line, "TURN")) {
        place(point);
        move();
    } else if (scan_prefix(line, "BEGIN")) {
        move();
    } else if (scan_prefix(line, "BOARD")) {
        read_stones();
        move();
    } else if (scan_prefix(line, "SWAP2BOARD")) {
        read_stones();
        play(stone_count == 0 ? 3 : number(stone_count == 3 ? "swap2=" : "swap5="));
    } else if (scan_prefix(line, "PLAY")) {
        place(point);
        printf("%d,%d\n", point.x, point.y);
    } else if (scan_prefix(line, "ABOUT") && *setting("about=")) {
        printf("name=\"%s\", version=\"1\", author=\"-\", country=\"-\"\n", setting("about="));
    } else if (scan_prefix(line, "INFO ")) {
        take_info(line + strlen("INFO "));
    } else if (!scan_prefix(line, "ABOUT")) {
        say("UNKNOWN command\n");
    }
    fflush(stdout);
}

static void spin(void *unused) {
    (void)unused;
    for (int64_t end = os_now_us() + 1000LL * number("spin="); os_now_us() < end;) {
    }
    hang();
}

int main(int argc, char **argv) {
    os_console_init(&argc, &argv);
    argument_count = argc;
    arguments = argv;
    if (number("spin=") > 0)
        os_thread_start(spin, NULL);
    if (*setting("banner="))
        puts(setting("banner="));
    fflush(stdout);
    for (char line[LINE_SIZE]; fgets(line, sizeof line, stdin) && !scan_prefix(line, "END");)
        obey(line);
    return 0;
}
