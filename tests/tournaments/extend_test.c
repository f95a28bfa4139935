#include "tests/tournaments/matches.h"

#include "engine/base/random.h"
#include "tournaments/match/schedule.h"

#define TWO PLAYERS("skill=50", "seed=1 skill=50")
#define THREE TWO, "-engine", "name=C", mock_word("seed=2 skill=70")

static int games_played(Outcome outcome) {
    return run_count(succeeds(outcome).output, "Finished game");
}

static const char *table_of(const char *folder) {
    return succeeds(MATCH("report", folder)).output;
}

TEST(more_games_make_the_run_that_asked_for_them_at_once) {
    succeeds(MATCH(TWO, "-games", "3", "-out", "run"));
    CHECK_EQ(games_played(MATCH(TWO, "-games", "8", "-out", "run", "-resume")), 5);
    succeeds(MATCH(TWO, "-games", "8", "-out", "whole"));
    check_same_games("run", "whole", 8);
    CHECK_TEXT(table_of("run"), table_of("whole"));
    check_refused(MATCH(TWO, "-games", "3", "-out", "run", "-resume"), 1, "8 can only be raised");
    check_refused(MATCH(TWO, "-games", "8", "-resign", "3", "500", "-out", "run", "-resume"), 1,
                  "-resign differs");
}

TEST(a_late_engine_and_more_rounds_add_only_what_is_missing) {
    succeeds(MATCH(TWO, "-games", "3", "-out", "run"));
    const char *before = run_read("run/games.jsonl");
    CHECK_EQ(games_played(MATCH(THREE, "-games", "3", "-out", "run", "-resume")), 6);
    for (int missing = 9; missing >= 0; missing -= 9)
        CHECK_EQ(
            games_played(MATCH(THREE, "-games", "3", "-rounds", "2", "-out", "run", "-resume")),
            missing);
    CHECK_CONTAINS(run_read("run/games.jsonl"), before);
    succeeds(MATCH(THREE, "-games", "3", "-rounds", "2", "-out", "whole"));
    CHECK_TEXT(table_of("run"), table_of("whole"));
    check_refused(MATCH(TWO, "-games", "3", "-rounds", "2", "-out", "run", "-resume"), 1,
                  "engine 3 is missing");
}

TEST(shards_extend_one_by_one) {
    for (int i = 0; i < 4; i++) {
        succeeds(MATCH(TWO, "-games", i < 2 ? "4" : "8", "-shard", i % 2 ? "2/2" : "1/2", "-out",
                       i % 2 ? "2" : "1", "-resume"));
        if (i == 2)
            CHECK_CONTAINS(succeeds(MATCH("report", "2", "1")).output, "Games: 6 of 8,");
    }
    CHECK_CONTAINS(succeeds(MATCH("report", "1", "2")).output, "Games: 8,");
}

enum { MOST_GAMES = 1024 };

// Holds the schedule to the fixtures of the stage before, and returns the number of its own.
static int check_schedule(const Schedule *schedule, Fixture *fixtures, int known) {
    ScheduleCursor cursor = {0};
    int count = 0;
    for (Fixture next; schedule_next(schedule, &cursor, &next); count++) {
        CHECK(count < MOST_GAMES && next.game == count + 1);
        CHECK(count >= known || memcmp(&next, &fixtures[count], sizeof next) == 0);
        fixtures[count] = next;
        for (const Fixture *other = fixtures; other < fixtures + count; other++) {
            bool is_same =
                other->engines[0] == next.engines[0] && other->engines[1] == next.engines[1];
            bool is_crossed =
                other->engines[0] == next.engines[1] && other->engines[1] == next.engines[0];
            CHECK(!is_same || other->opening != next.opening);
            CHECK((other->pair == next.pair) == (is_crossed && other->opening == next.opening));
        }
    }
    CHECK_EQ(count, schedule->game_count);
    return count;
}

TEST(any_history_of_extensions_keeps_old_games_and_pairs_every_opening_once) {
    static MatchSettings settings;
    static Manifest manifest;
    static Schedule schedule;
    static Fixture fixtures[MOST_GAMES];
    Random random = {1};
    for (int run = 0; run < 100; run++) {
        Stage stage = {2, 1, 1};
        settings.repeats = true;
        settings.is_gauntlet = run % 3 == 0;
        settings.shard = settings.shard_count = 1;
        int known = 0;
        for (manifest.stage_count = 0; manifest.stage_count < 4; manifest.stage_count++) {
            settings.engine_count = (int)(stage.engines += random_below(&random, 2));
            settings.games = stage.games += random_below(&random, 3);
            settings.rounds = stage.rounds += random_below(&random, 2);
            CHECK(schedule_init(&schedule, &settings, &(Suite){.count = 1}, &manifest, NULL));
            schedule_free(&schedule);
            known = check_schedule(&schedule, fixtures, known);
            manifest.stages[manifest.stage_count] = stage;
        }
    }
}
