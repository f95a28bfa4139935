// fivefold-train, run as a user would.
#include "engine/formats/selfplay.h"
#include "engine/os/file.h"
#include "engine/os/lock.h"
#include "eval/train/checkpoint.h"
#include "tests/eval/fixtures.h"
#include "tests/support/run.h"

#include <stdlib.h>

#define TRAIN(...) RUN("fivefold-train", __VA_ARGS__)
#define SMALL_GAMES "--nodes", "100", "--size", "9", "--rule", "freestyle"

typedef struct {
    char *bytes;
    size_t size;
} File;

static File read_file(const char *name) {
    File file = {0};
    file.bytes = os_file_read(run_path(name), 1 << 24, &file.size, NULL);
    CHECK_THAT(file.bytes, "no file %s", name);
    test_defer(free, file.bytes);
    return file;
}

static bool same_bytes(const char *first, const char *second) {
    File a = read_file(first);
    File b = read_file(second);
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static void play(const char *name, const char *games, const char *shard) {
    Outcome outcome =
        TRAIN("selfplay", name, "--games", games, "--shard", shard, "--threads", "1", SMALL_GAMES);
    CHECK_THAT(outcome.status == 0, "%s", outcome.errors);
}

TEST(selfplay_resumes_after_a_torn_record_with_the_same_games) {
    play("whole", "3", "0");
    play("two", "2", "0");
    File whole = read_file("whole");
    size_t two = read_file("two").size;
    enum { TORN = 9 };
    run_write_bytes("cut", whole.bytes, two + TORN);
    play("cut", "3", "0");
    File cut = read_file("cut");
    CHECK_EQ(cut.size, whole.size + TORN);
    CHECK(memcmp(cut.bytes + two + TORN, whole.bytes + two, whole.size - two) == 0);
    play("cut", "3", "0");
    CHECK_EQ(read_file("cut").size, cut.size);
    play("shard", "3", "1");
    File shard = read_file("shard");
    CHECK(memcmp(shard.bytes + 26, whole.bytes + 26, 16) != 0);
}

TEST(selfplay_refuses_to_carry_on_under_another_plan) {
    static const char *const CHANGES[][3] = {
        {"--nodes", "101", "other --nodes"},   {"--rule", "renju", "another --rule"},
        {"--size", "10", "another --size"},    {"--branches", "0", "other --branches"},
        {"--follow", "7", "another --follow"}, {"--weights", "other.net", "other weights"}};
    Weights *weights = fixture_builtin_weights();
    weights->heads[0].output_bias[OUTPUT_VALUE]++;
    CHECK(weights_save(run_path("other.net"), weights, NULL));
    play("games", "1", "0");
    size_t size = read_file("games").size;
    for (int i = 0; i < COUNT(CHANGES); i++) {
        Outcome outcome =
            TRAIN("selfplay", "games", "--games", "2", SMALL_GAMES, CHANGES[i][0], CHANGES[i][1]);
        CHECK_EQ(outcome.status, 1);
        CHECK_CONTAINS(outcome.errors, CHANGES[i][2]);
    }
    CHECK_EQ(read_file("games").size, size);
}

// Among the moves after each game's opening.
static double find_searched_share(const char *follow) {
    Outcome outcome = TRAIN("selfplay", follow, "--games", "12", "--nodes", "500", "--rule",
                            "freestyle", "--follow", follow);
    CHECK_THAT(outcome.status == 0, "%s", outcome.errors);
    GameStore store = {0};
    CHECK(games_load(&store, run_path(follow), NULL));
    int searched = 0;
    int moves = 0;
    for (size_t i = 0; i < store.count; i++) {
        PlayedGame game;
        games_get(&store, i, &game);
        for (int turn = 0, before = searched; turn < game.turn_count; turn++) {
            searched += game.turns[turn].searched;
            moves += searched > before;
        }
    }
    CHECK_EQ(store.count, 12);
    games_free(&store);
    return (double)searched / moves;
}

TEST(selfplay_follows_the_best_line_without_searching) {
    CHECK(find_searched_share("0") > 0.6);
    double share = find_searched_share("2");
    CHECK_THAT(share > 0.2 && share < 0.5, "%.2f of the moves were searched", share);
}

static void close_file(void *file) {
    fclose(file);
}

static void hold_lock(const char *name) {
    FILE *file = os_file_open(run_write(name, ""), "a", NULL);
    CHECK(file);
    test_defer(close_file, file);
    CHECK(os_lock_file(file));
}

TEST(two_runs_on_one_path_are_refused) {
    play("games", "1", "0");
    hold_lock("busy");
    hold_lock("new.net.lock");
    hold_lock("run/champion.net.lock");
    CHECK_CONTAINS(TRAIN("selfplay", "busy", "--games", "1").errors, "another run is writing busy");
    CHECK_CONTAINS(TRAIN("fit", "games", "--out", "new.net").errors,
                   "another run is writing new.net");
    CHECK_CONTAINS(TRAIN("loop", "run").errors, "another run is writing run/champion.net");
    CHECK(read_file("busy").size == 0 && !run_exists("new.net") && !run_exists("run/001.games"));
}

TEST(a_fit_replaces_only_weights) {
    play("part-1", "1", "1");
    play("part-2", "1", "2");
    File before = read_file("part-1");
    Outcome outcome = TRAIN("fit", "--out", "part-1", "part-2");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "part-1: not a Fivefold weights file, so it is left alone");
    File after = read_file("part-1");
    CHECK(before.size == after.size && memcmp(before.bytes, after.bytes, after.size) == 0);
}

TEST(selfplay_leaves_a_foreign_file_alone) {
    run_write("notes.txt", "mine\n");
    Outcome outcome = TRAIN("selfplay", "notes.txt", "--games", "1");
    CHECK_EQ(outcome.status, 1);
    CHECK_CONTAINS(outcome.errors, "notes.txt: not a file of self-play games");
    CHECK_TEXT(run_read("notes.txt"), "mine\n");
}

static double policy_loss(const char *output, const char *epoch) {
    const char *line = strstr(output, epoch);
    CHECK(line && strstr(line, "policy "));
    return strtod(strstr(line, "policy ") + strlen("policy "), NULL);
}

TEST(fitting_lowers_the_loss) {
    play("games", "6", "0");
    Outcome outcome = TRAIN("fit", "games", "--fresh", "--out", "new.net", "--epochs", "8",
                            "--rate", "0.1", "--threads", "2");
    CHECK_EQ(outcome.status, 0);
    CHECK(policy_loss(outcome.output, "epoch 8:") < policy_loss(outcome.output, "epoch 1:") - 0.1);
    CHECK(weights_load(run_path("new.net"), fixture_memory(sizeof(Weights)), NULL));
    CHECK(!run_exists("new.net.checkpoint"));
}

TEST(a_fit_that_was_stopped_carries_on_to_the_same_weights) {
    play("games", "4", "0");
#define FIT(out) "fit", "games", "--out", out, "--epochs", "4", "--threads", "1"
    CHECK_EQ(TRAIN(FIT("straight.net")).status, 0);
    CHECK_EQ(run_count(TRAIN(FIT("broken.net"), "--pause", "2").output, "epoch "), 2);
    CHECK(run_exists("broken.net.checkpoint") && !run_exists("broken.net"));
    Outcome outcome = TRAIN(FIT("broken.net"));
    CHECK_EQ(run_count(outcome.output, "epoch "), 2);
    CHECK_CONTAINS(outcome.output, "epoch 3:");
    CHECK(same_bytes("straight.net", "broken.net"));
}

// Four games make one step an epoch, and a fit's only step is also its last.
TEST(the_end_of_a_fit_leaves_the_projection_as_it_was) {
    play("games", "4", "0");
    const Weights *before = fixture_builtin_weights();
    Weights *after = fixture_memory(sizeof *after);
    for (int whole = 0; whole < 2; whole++) {
        CHECK_EQ(TRAIN(FIT("new.net"), "--rate", "0.1", "--epochs", whole ? "9" : "1").status, 0);
        CHECK(weights_load(run_path("new.net"), after, NULL));
        CHECK_EQ(memcmp(&before->projection, &after->projection, sizeof after->projection) != 0,
                 whole);
    }
}

TEST(a_fit_revives_idle_units_only_when_asked_and_still_carries_on) {
    play("games", "4", "0");
    Weights *weights = fixture_builtin_weights();
    for (int head = 0; head < HEAD_COUNT; head++)
        weights->heads[head].first_bias[0] = INT16_MIN;
    CHECK(weights_save(run_path("idle.net"), weights, NULL));
    CHECK(!strstr(TRAIN(FIT("plain.net"), "--weights", "idle.net").output, "revived"));
#define REVIVE(out) FIT(out), "--weights", "idle.net", "--revive"
    CHECK_CONTAINS(TRAIN(REVIVE("straight.net")).output, "revived ");
    CHECK_EQ(TRAIN(REVIVE("broken.net"), "--pause", "2").status, 0);
    CHECK_CONTAINS(TRAIN(FIT("broken.net"), "--weights", "idle.net").errors,
                   "other games or options");
    CHECK_EQ(TRAIN(REVIVE("broken.net")).status, 0);
    CHECK(same_bytes("straight.net", "broken.net"));
    CHECK(weights_load(run_path("straight.net"), weights, NULL));
    CHECK(weights->heads[0].first_bias[0] > -4 * UNIT);
}

TEST(a_checkpoint_of_another_run_is_refused) {
    Optimiser *optimiser = fixture_memory(sizeof *optimiser);
    Error error;
    CHECK(checkpoint_save(optimiser, run_path("checkpoint"), 1, &error));
    CHECK_EQ(checkpoint_load(optimiser, run_path("checkpoint"), 1, &error), CHECKPOINT_LOADED);
    CHECK_EQ(checkpoint_load(optimiser, run_path("checkpoint"), 2, &error), CHECKPOINT_REFUSED);
    CHECK_CONTAINS(error.text, "other games or options");
}

TEST(a_fit_that_an_earlier_version_left_unfinished_starts_again) {
    static const char OLD[28] = "FIVEFOLD-OPT\2";
    play("games", "4", "0");
    CHECK(os_file_replace(run_path("new.net.checkpoint"), OLD, sizeof OLD, NULL));
    Outcome outcome = TRAIN("fit", "games", "--out", "new.net", "--epochs", "1");
    CHECK_EQ(outcome.status, 0);
    CHECK_CONTAINS(outcome.output, "starts again");
    CHECK_CONTAINS(outcome.output, "epoch 1:");
}

TEST(the_gate_finds_equal_weights_equal_and_random_ones_weaker) {
    CHECK(weights_save(run_path("same.net"), fixture_builtin_weights(), NULL));
    const char *equal = TRAIN("gate", "same.net", "--pairs", "3", SMALL_GAMES).output;
    CHECK_THAT(strstr(equal, "same.net: +0 Elo") || strstr(equal, "same.net: -0 Elo"), "%s", equal);
    Parameters *model = fixture_memory(sizeof *model);
    Weights *weights = fixture_memory(sizeof *weights);
    parameters_randomise(model, 1);
    parameters_export(model, weights);
    CHECK(weights_save(run_path("random.net"), weights, NULL));
    CHECK_CONTAINS(
        TRAIN("gate", "random.net", "--pairs", "6", "--nodes", "100", "--rule", "freestyle").output,
        "random.net: -");
}

TEST(the_loop_runs_only_the_generations_that_its_folder_lacks) {
#define LOOP(generations)                                                                          \
    "loop", "run", "--generations", generations, "--games", "3", "--pairs", "1", "--epochs", "1",  \
        "--threads", "1", SMALL_GAMES
    CHECK_CONTAINS(TRAIN(LOOP("1")).output, "generation 1");
    Outcome outcome = TRAIN(LOOP("2"));
    CHECK_EQ(outcome.status, 0);
    CHECK_EQ(run_count(outcome.output, "generation "), 1);
    CHECK_CONTAINS(outcome.output, "generation 2");
    CHECK(same_bytes("run/champion.net", "run/002.champion.net"));
    CHECK(!same_bytes("run/001.games", "run/002.games"));
}

TEST(the_trainer_explains_wrong_usage) {
    CHECK_EQ(TRAIN("--help").status, 0);
    CHECK_CONTAINS(TRAIN("fit", "--help").output, "--epochs");
    CHECK_EQ(TRAIN("learn").status, 2);
    CHECK_CONTAINS(TRAIN("fit", "games").errors, "--out");
    CHECK_EQ(TRAIN("fit", "missing", "--out", "new.net").status, 1);
    play("games", "1", "0");
    CHECK_CONTAINS(TRAIN("fit", "games", "--out", "games").errors, "both an input and the output");
}

// Windows takes a program's arguments from its command line, where the mock cannot drop its own.
#ifndef _WIN32
enum { EXIT_NOT_STARVED = 99 };

// Whether the run gave its result. If not, it must have blamed the memory.
static bool survives(Outcome outcome) {
    if (outcome.status == 0 || outcome.status == EXIT_NOT_STARVED)
        return true;
    CHECK_THAT(outcome.status == 1 && strstr(outcome.errors, "memory"), "status %d: %s",
               outcome.status, outcome.errors);
    return false;
}

// Each allocation and thread start fails in turn.
TEST(short_memory_alters_no_game_and_no_gate) {
    play("plenty", "1", "0");
    CHECK(weights_save(run_path("same.net"), fixture_builtin_weights(), NULL));
    int failures = 0;
    for (int turn = 1, done = 0; done < 2; turn++) {
        const char *refused = run_format("%d", turn);
        const char *name = run_format("games-%d", turn);
        Outcome games = RUN("mocks/starved-train", refused, "selfplay", name, "--games", "1",
                            "--threads", "2", SMALL_GAMES);
        Outcome gate = RUN("mocks/starved-train", refused, "gate", "same.net", "--pairs", "1",
                           "--threads", "1", SMALL_GAMES);
        if (survives(games) || (run_exists(name) && read_file(name).size > 0))
            CHECK(same_bytes(name, "plenty"));
        if (survives(gate))
            CHECK(strstr(gate.output, ": +0 Elo") || strstr(gate.output, ": -0 Elo"));
        failures += games.status == 1 && gate.status == 1;
        done = (games.status == EXIT_NOT_STARVED) + (gate.status == EXIT_NOT_STARVED);
    }
    CHECK(failures > 5);
}
#endif
