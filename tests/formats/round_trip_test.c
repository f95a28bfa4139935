#include "engine/base/random.h"
#include "engine/formats/psq.h"
#include "engine/formats/sgf.h"
#include "tests/formats/reading.h"

static Point random_point(Random *random, const Position *board) {
    int x = random_below(random, board->width);
    return point_at(x, random_below(random, board->height));
}

static Record random_game(Random *random) {
    Record record;
    Rule rule = (Rule)random_below(random, RULE_COUNT);
    int width = MIN_SIDE + random_below(random, MAX_SIDE - MIN_SIDE + 1);
    record_init(&record, rule, width, MIN_SIDE + random_below(random, MAX_SIDE - MIN_SIDE + 1));
    for (int tries = 1 + random_below(random, 200); tries > 0; tries--)
        game_play(&record.game, random_point(random, &record.game.start), NULL);
    return record;
}

static const char *written(void (*write)(Text *, const Record *), const Record *record) {
    Text text = {0};
    write(&text, record);
    return reading_keep(&text);
}

TEST(random_games_survive_psq_and_sgf) {
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        Record record = random_game(&random);
        const Game *game = &record.game;
        char moves[MOVES_TEXT_SIZE];
        notation_write_moves(moves, game->moves, game->move_count, game->start.height, ORIGIN_TOP);
        const char *psq = written(psq_write, &record);
        RecordOptions options = {.rule = game->start.rule};
        CHECK_TEXT(reading_summary("", psq, strlen(psq), &options), moves);
        CHECK_TEXT(reading_text("", written(sgf_write, &record)), moves);
    }
}

TEST(random_diagrams_survive_board_strings_and_sgf) {
    Random random = {2};
    for (int i = 0; i < 100; i++) {
        Record record = random_game(&random);
        Position position = record.game.position;
        position_set(&position, random_point(&random, &position), DEAD);
        position.to_move = (Stone)random_below(&random, 2);
        record_set_up(&record, &position);
        char board[BOARD_TEXT_SIZE];
        notation_write_board(board, &position);
        CHECK_TEXT(reading_text("", board), board);
        CHECK_TEXT(reading_text("", written(sgf_write, &record)), board);
    }
}

// Above all for the sanitizers: every damaged file must give games or errors, and come to an end.
TEST(damaged_files_give_games_or_errors) {
    static const char *const samples[][2] = {
        {"a.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,12\na\nb\n-1\n"},
        {"a.sgf", "(;SZ[9:7]RU[4]PB[a\\]]AB[aa:bb]PL[W];W[cc](;B[dd]C[5ms])(;B[ee]))(;B[aa])"},
        {"a.sav", "15\n15\n2\n7 7\n8 8\n"},
        {"a.pos", "\x03\x70\x01\x21"},
        {"a.txt", "1. h8 i9\n# c\n5/5/2x2/3o1/#4 b renju\n"}};
    static const char alphabet[] = "()[];:\\/,#-\n 09Bxz\xff";
    enum { SAMPLE_COUNT = sizeof samples / sizeof *samples, ROUNDS = 3000 };
    Random random = {3};
    int refused = 0;
    for (int i = 0; i < ROUNDS; i++) {
        const char *const *sample = samples[i % SAMPLE_COUNT];
        char *bytes = run_format("%s", sample[1]);
        int size = (int)strlen(bytes);
        for (int changes = random_below(&random, 3); changes > 0; changes--) {
            int place = random_below(&random, size);
            bytes[place] = alphabet[random_below(&random, sizeof alphabet)];
        }
        if (random_below(&random, 4) == 0)
            size = random_below(&random, size);
        const char *summary = reading_summary(sample[0], bytes, (size_t)size, &READING_DEFAULTS);
        refused += strstr(summary, "error: ") != NULL;
    }
    CHECK(refused > ROUNDS / 4 && refused < ROUNDS * 3 / 4);
}
