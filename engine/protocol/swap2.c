#include "engine/protocol/swap2.h"

#include "engine/api/opening_random.h"
#include "engine/os/clock.h"
#include "engine/protocol/report.h"
#include "engine/protocol/think.h"

#include <stdlib.h>
#include <string.h>

enum {
    CLOCK_SHARE = 10, // the opening may take one part in this many of the match clock
    ROUNDS = 5,       // each halves the candidates
    CANDIDATES = 1 << ROUNDS,
    FIRST_DEPTH = 4, // of the first round, when depth is the only limit
    FARTHEST_FROM_EDGE = 4,
    SPREAD = 4,               // how far the other two stones may lie from the first
    ENDLESS_OFFER_MS = 60000, // nobody knows when to stop a search that shows no progress
};

typedef struct {
    Point stones[SWAP2_OFFER];
    int score, depth;
    int number; // breaks ties, which qsort would break differently on each system
} Candidate;

// An analyst's search, for its score, with a player's share of the clock.
static BrainLimits opening_limits(const BrainLimits *move) {
    BrainLimits limits = *move;
    limits.analyse = true;
    int64_t share_ms = move->left_ms / CLOCK_SHARE + 1;
    if (move->left_ms > 0 && (move->turn_ms == 0 || share_ms < move->turn_ms))
        limits.turn_ms = share_ms;
    limits.left_ms = 0;
    return limits;
}

// In the open black wins, so the stones start near an edge.
static void draw_candidate(Random *random, Position position, Candidate *candidate) {
    int x = random_below(random, position.width);
    int y = random_below(random, FARTHEST_FROM_EDGE + 1);
    int symmetry = random_below(random, position.width == position.height ? SYMMETRY_COUNT : 4);
    Point first = point_transform(point_at(x, y), symmetry, position.width, position.height);
    Game game;
    game_init_from(&game, &position);
    game_play(&game, first, NULL);
    opening_scatter(&game, first, SPREAD, SWAP2_OFFER, random);
    memcpy(candidate->stones, game.moves, sizeof candidate->stones);
}

static int compare_balance(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    int difference = abs(a->score) - abs(b->score);
    return difference != 0 ? difference : a->number - b->number;
}

// One search's part of the whole: every round gets the same, so later ones look deeper.
static BrainLimits share_of(const BrainLimits *whole, int round) {
    int searches = ROUNDS * (CANDIDATES >> round);
    BrainLimits share = {.analyse = true};
    if (whole->turn_ms > 0)
        share.turn_ms = whole->turn_ms / searches + 1;
    if (whole->nodes > 0)
        share.nodes = whole->nodes / (uint64_t)searches + 1;
    if (whole->depth > 0)
        share.depth = round == ROUNDS - 1 || whole->depth < FIRST_DEPTH + round
                          ? whole->depth
                          : FIRST_DEPTH + round;
    return share;
}

// Whether a search under `share` would end with a tenth of the whole time to spare.
static bool has_time(const BrainLimits *whole, const BrainLimits *share) {
    int64_t end_us = os_now_us() + share->turn_ms * 1000;
    return whole->turn_ms == 0 || end_us <= whole->start_us + whole->turn_ms * 900;
}

// Scores the candidates still in the race and sorts them. Returns the nodes searched.
static uint64_t run_round(ProtocolSession *session, const Position *empty, const BrainLimits *whole,
                          int round, Candidate *candidates) {
    BrainLimits share = share_of(whole, round);
    uint64_t nodes = 0;
    int scored = 0;
    for (; scored < CANDIDATES >> round && has_time(whole, &share); scored++) {
        Position position = *empty;
        for (int i = 0; i < SWAP2_OFFER; i++)
            position_play(&position, candidates[scored].stones[i]);
        brain_search(session->brain, &position, &share, &session->result);
        candidates[scored].score = session->result.lines[0].score;
        candidates[scored].depth = session->result.depth;
        nodes += session->result.nodes;
    }
    qsort(candidates, (size_t)scored, sizeof *candidates, compare_balance);
    return nodes;
}

void swap2_offer(ProtocolSession *session, Point stones[SWAP2_OFFER]) {
    Position empty;
    position_init(&empty, session_rule(session), session->stones.width, session->stones.height);
    BrainLimits move = think_begin(session);
    BrainLimits whole = opening_limits(&move);
    if (clock_is_endless(&move))
        whole.turn_ms = ENDLESS_OFFER_MS;
    // On the clock the offer varies, so that an opponent cannot prepare for it.
    Random random = {whole.nodes > 0 || whole.turn_ms == 0 ? 0 : (uint64_t)os_now_us()};
    Candidate candidates[CANDIDATES];
    for (int i = 0; i < CANDIDATES; i++) {
        candidates[i] = (Candidate){.depth = 1, .number = i};
        draw_candidate(&random, empty, &candidates[i]);
    }
    uint64_t nodes = 0;
    for (int round = 0; round < ROUNDS; round++)
        nodes += run_round(session, &empty, &whole, round, candidates);
    think_end(session, &move);

    BrainResult *result = &session->result;
    result->depth = candidates[0].depth;
    result->nodes = nodes;
    result->time_us = os_now_us() - whole.start_us;
    result->lines[0] = (BrainLine){.score = -candidates[0].score, .length = SWAP2_OFFER};
    for (int i = 0; i < SWAP2_OFFER; i++)
        stones[i] = result->lines[0].pv[i] = candidates[0].stones[i];
    report_search(session, result);
}

// Adding two stones is never chosen: it hands the opponent the choice, which is worth at least
// as much as an even position.
Stone swap2_choose(ProtocolSession *session, const Position *position) {
    BrainLimits move = think_begin(session);
    BrainLimits limits = opening_limits(&move);
    brain_search(session->brain, position, &limits, &session->result);
    think_end(session, &move);
    report_search(session, &session->result);
    return session->result.lines[0].score >= 0 ? WHITE : BLACK;
}
