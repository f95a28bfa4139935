// data/tournament is a run of eight games that release 1.0.0 left after three.
#include "tests/tournaments/matches.h"

#include "engine/base/json_read.h"
#include "engine/base/text.h"
#include "engine/os/file.h"

#include <stdlib.h>

#define OLD_RUN(games)                                                                             \
    PLAYERS("skill=60", "seed=1 skill=60"), "-games", games, "-sprt", "elo1=10", "-openings",      \
        "order=random", "srand=5"

static char *old_file(const char *name) {
    Error error;
    char *text =
        os_file_read(run_format("tests/compat/data/tournament/%s", name), 1 << 20, NULL, &error);
    CHECK_THAT(text, "%s", error.text);
    test_defer(free, text);
    return text;
}

static const char *with_command(const char *manifest, const char *arguments) {
    const char *old = run_format("\"./player %s\"", arguments);
    const char *place = strstr(manifest, old);
    CHECK(place);
    Text command = {0};
    text_add_json(&command, mock_command(arguments));
    test_defer(free, command.data);
    return run_format("%.*s%s%s", (int)(place - manifest), manifest, command.data,
                      place + strlen(old));
}

// Only the path of the mock player differs from what 1.0.0 wrote.
static void lay_out_old_run(void) {
    run_write("old/games.jsonl", old_file("games.jsonl"));
    run_write("old/run.json",
              with_command(with_command(old_file("run.json"), "skill=60"), "seed=1 skill=60"));
}

// All that `old` holds stands in `new` too, which may have further members.
static void check_holds(const char *old, const char *new, const char *path) {
    JsonObject old_object, new_object;
    CHECK_THAT(new, "%s is missing", path);
    if (json_parse(old, &old_object)) {
        CHECK_THAT(json_parse(new, &new_object), "%s is no object", path);
        for (int i = 0; i < old_object.count; i++) {
            char key[64];
            CHECK(json_string(old_object.keys[i], key, sizeof key));
            check_holds(old_object.values[i], json_member(&new_object, key),
                        run_format("%s.%s", path, key));
        }
    } else if (*old == '[') {
        for (old = json_first(old), new = json_first(new); old;
             old = json_next(old), new = json_next(new))
            check_holds(old, new, run_format("%s[]", path));
        CHECK_THAT(!new, "%s is longer", path);
    } else {
        CHECK_THAT(json_same(old, new), "%s is %.20s, not %.20s", path, new, old);
    }
}

TEST(a_tournament_of_1_0_0_reports_with_the_same_fields_and_figures) {
    lay_out_old_run();
    CHECK_CONTAINS(succeeds(MATCH("report", "old", "-out", "new")).output, "Games: 3 of 8");
    check_holds(old_file("summary.json"), run_read("new/summary.json"), "summary");
    const char *new = run_read("new/games.jsonl");
    CHECK_EQ(run_count(new, "\n"), 3);
    for (const char *old = old_file("games.jsonl"); *old; old = strchr(old, '\n') + 1) {
        check_holds(old, new, "game");
        new = strchr(new, '\n') + 1;
    }
}

TEST(a_tournament_of_1_0_0_resumes) {
    lay_out_old_run();
    Outcome outcome = succeeds(MATCH(OLD_RUN("8"), "-out", "old", "-resume"));
    CHECK_EQ(run_count(outcome.output, "Finished game"), 5);
    CHECK_CONTAINS(run_read("old/games.jsonl"), old_file("games.jsonl"));
    succeeds(MATCH(OLD_RUN("8"), "-out", "new"));
    check_same_games("old", "new", 8);
}

TEST(a_tournament_of_1_0_0_can_be_extended) {
    lay_out_old_run();
    succeeds(MATCH(OLD_RUN("12"), "-out", "old", "-resume"));
    succeeds(MATCH(OLD_RUN("12"), "-out", "new"));
    check_same_games("old", "new", 12);
}
