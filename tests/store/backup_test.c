#include "engine/formats/notation.h"
#include "tests/store/stores.h"

static Point point_of(const char *name) {
    Point points[MAX_POINTS];
    int count = 0;
    CHECK(notation_read_points(name, 15, 15, ORIGIN_TOP, points, &count, NULL));
    return points[0];
}

static void add(Database *database, Rule rule, const char *moves, Finding own, const char *best) {
    Position position = sample_from_moves(rule, moves);
    own.rest = own.line.score;
    if (best)
        own.line.pv[own.line.length++] = point_of(best);
    backup_add(database, &position, &own);
}

static Finding stored(Database *database, Rule rule, const char *moves) {
    Position position = sample_from_moves(rule, moves);
    Finding own;
    Finding imported;
    CHECK(database_get_findings(database, &position, &own, &imported));
    return own;
}

TEST(backup_takes_scores_up_only_from_children_that_know_as_much) {
    Database *database = stores_open("a.fdb", false);
    add(database, RULE_RENJU, "h8i9j8", finding_guess(-50, 10), "i8");
    add(database, RULE_RENJU, "h8i9j8i8", finding_guess(50, 9), "i7");
    add(database, RULE_RENJU, "h8i9j8i8i7", finding_guess(-80, 8), "g9");
    CHECK_EQ(stored(database, RULE_RENJU, "h8i9j8").line.score, -80);
    CHECK_EQ(stored(database, RULE_RENJU, "h8i9j8").line.length, 3);
    add(database, RULE_RENJU, "h8i9j8a1", finding_guess(-900, 2), NULL);
    CHECK_EQ(stored(database, RULE_RENJU, "h8i9j8").line.score, -80);
    add(database, RULE_RENJU, "j8i9h8g9", finding_guess(70, 12), NULL);
    Finding own = stored(database, RULE_RENJU, "h8i9j8");
    CHECK(own.line.score == -70 && point_equal(own.line.pv[0], point_of("g9")));
}

TEST(backup_makes_a_win_of_one_lost_child_but_no_loss_of_one_won) {
    Database *database = stores_open("a.fdb", false);
    add(database, RULE_FREESTYLE, "h8i9j8", finding_guess(-50, 10), "i8");
    add(database, RULE_FREESTYLE, "h8i9j8i8", finding_guess(50, 9), "i7");
    add(database, RULE_FREESTYLE, "h8i9j8i8g7", finding_proof(PROVEN_LOSS, 10), NULL);
    Finding own = stored(database, RULE_FREESTYLE, "h8i9j8i8");
    CHECK(own.line.proven == PROVEN_WIN && own.line.plies == 11);
    CHECK(point_equal(own.line.pv[0], point_of("g7")));
    own = stored(database, RULE_FREESTYLE, "h8i9j8");
    CHECK(!own.line.proven && own.line.length == 0);
    add(database, RULE_FREESTYLE, "h8i9j8i8", finding_guess(0, 99), "a1");
    CHECK_EQ(stored(database, RULE_FREESTYLE, "h8i9j8i8").line.plies, 11);
}

TEST(backup_makes_a_loss_only_when_every_move_is_lost) {
    Position position = sample_from_board("xo3/5/3x1/5/1o3 b freestyle");
    Database *database = stores_open("a.fdb", false);
    for (int i = 0, left = 21; i < 25; i++) {
        Position child = position;
        if (position_at(&position, point_at(i % 5, i / 5)) != EMPTY)
            continue;
        position_play(&child, point_at(i % 5, i / 5));
        Finding win = finding_proof(PROVEN_WIN, i == 12 ? 9 : 5);
        backup_add(database, &child, &win);
        CHECK_EQ(stores_outlook(database, &position)->own.line.proven,
                 --left ? PROVEN_NOTHING : PROVEN_LOSS);
    }
    const BrainLine *line = &stores_outlook(database, &position)->own.line;
    CHECK(line->plies == 10 && point_equal(line->pv[0], point_at(2, 2)));
}

TEST(backup_goes_through_a_forced_block_along_the_game) {
    Game game;
    game_init(&game, RULE_FREESTYLE, 15, 15);
    CHECK(notation_read_moves("h8g8i8a1j8a3k8l8", ORIGIN_TOP, &game, NULL));
    Database *database = stores_open("a.fdb", false);
    Finding win = finding_proof(PROVEN_WIN, 7);
    backup_add(database, &game.position, &win);
    backup_along(database, &game);
    CHECK_EQ(stored(database, RULE_FREESTYLE, "h8g8i8a1j8a3k8").line.score, 8 - BRAIN_SCORE_WIN);
    CHECK_EQ(stored(database, RULE_FREESTYLE, "h8g8i8a1j8a3").line.score, BRAIN_SCORE_WIN - 9);
    CHECK_EQ(database_count(database).positions, 3);
}

TEST(backup_wins_by_no_foul) {
    Database *database = stores_open("a.fdb", false);
    add(database, RULE_RENJU, "g9a1h8a3i7a5h9a7i9", finding_proof(PROVEN_LOSS, 4), NULL);
    Position foul = sample_from_moves(RULE_RENJU, "i9a1h8a3i7a5h9a7");
    Position fair = sample_from_moves(RULE_RENJU, "g9a1h8a3i7a5h9a7");
    CHECK_EQ(stores_outlook(database, &foul)->own.line.proven, PROVEN_NOTHING);
    CHECK_EQ(stores_outlook(database, &fair)->own.line.proven, PROVEN_WIN);
}

TEST(backup_never_makes_our_proof_of_an_imported_one) {
    Database *database = stores_open("a.fdb", false);
    add(database, RULE_RENJU, "h8i9j8", finding_guess(-50, 10), "i8");
    Position child = sample_from_moves(RULE_RENJU, "h8i9j8a1");
    DatabaseEntry *entry = stores_entry();
    entry->imported = finding_proof(PROVEN_LOSS, 4);
    database_add(database, &child, entry);
    backup_settle(database, &child);
    Position position = sample_from_moves(RULE_RENJU, "h8i9j8");
    const Outlook *outlook = stores_outlook(database, &position);
    CHECK(!outlook->own.line.proven && outlook->own.line.score == -50);
    CHECK(outlook->imported.line.proven == PROVEN_WIN && outlook->imported.line.plies == 5);
}
