#include "tournaments/report/standings.h"

#include "engine/base/numbers.h"
#include "engine/base/random.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOT_COUNT = 1024 };

static const double SAME_ELO = 1e-4;

// The values in `seen`.
enum { SEEN = 1, SEEN_IN_SAMPLE };

typedef struct PairSlot {
    uint64_t run;
    uint64_t first_content; // of the game that finished first
    int32_t pair;           // 0 in a free slot
    int32_t games[2];       // 0 until finished
    uint8_t entrants[2];    // the lower index first
    uint8_t half_points;    // of entrants[0]
} PairSlot;

_Static_assert(MAX_ENGINES <= UINT8_MAX + 1, "a slot keeps an entrant in a byte");

int standings_find(const Standings *standings, const char *name) {
    for (int i = 0; i < standings->entrant_count; i++)
        if (strcmp(standings->entrants[i].name, name) == 0)
            return i;
    return -1;
}

// -1 when there are too many.
static int enter(Standings *standings, const char *name) {
    int index = standings_find(standings, name);
    if (index >= 0 || standings->entrant_count == MAX_ENGINES)
        return index;
    utf8_copy(standings->entrants[standings->entrant_count].name, RECORD_TEXT_SIZE, name);
    return standings->entrant_count++;
}

Standings *standings_create(const Manifest *manifest) {
    Standings *standings = calloc(1, sizeof *standings);
    PairSlot *slots = calloc(FIRST_SLOT_COUNT, sizeof *slots);
    if (!standings || !slots) {
        free(standings);
        free(slots);
        return NULL;
    }
    standings->slots = slots;
    standings->slot_count = FIRST_SLOT_COUNT;
    standings->heading = manifest->heading;
    standings->planned_games = manifest->schedule_games;
    standings->has_sprt = manifest->has_sprt;
    standings->warnings = manifest->warnings;
    standings->test.sprt = manifest->sprt;
    for (int i = 0; i < manifest->engine_count; i++)
        enter(standings, manifest->names[i]);
    return standings;
}

void standings_destroy(Standings *standings) {
    if (!standings)
        return;
    free(standings->test.path);
    free(standings->slots);
    keymap_free(&standings->seen);
    breakdown_free(&standings->breakdown);
    free(standings);
}

static PairSlot key_of(uint64_t run, int64_t pair, const int entrants[2]) {
    int lower = entrants[1] < entrants[0];
    return (PairSlot){.run = run,
                      .pair = (int32_t)pair,
                      .entrants = {(uint8_t)entrants[lower], (uint8_t)entrants[!lower]}};
}

// The key's slot, or the free one where it belongs.
static PairSlot *find_slot(PairSlot *slots, size_t count, const PairSlot *key) {
    for (size_t i = (size_t)random_mix(key->run + (uint64_t)key->pair);; i++) {
        PairSlot *slot = &slots[i & (count - 1)];
        if (slot->pair == 0 || (slot->run == key->run && slot->pair == key->pair &&
                                memcmp(slot->entrants, key->entrants, sizeof key->entrants) == 0))
            return slot;
    }
}

static bool make_room(Standings *standings) {
    if (4 * standings->used_slots < 3 * standings->slot_count)
        return true;
    size_t count = 2 * standings->slot_count;
    PairSlot *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < standings->slot_count; i++)
        if (standings->slots[i].pair != 0)
            *find_slot(slots, count, &standings->slots[i]) = standings->slots[i];
    free(standings->slots);
    standings->slots = slots;
    standings->slot_count = count;
    return true;
}

bool standings_has(const Standings *standings, uint64_t run, int64_t pair, int64_t game,
                   const int entrants[2]) {
    PairSlot key = key_of(run, pair, entrants);
    const PairSlot *slot = find_slot(standings->slots, standings->slot_count, &key);
    return slot->games[0] == game || slot->games[1] == game;
}

static uint64_t content_of(const GameResult *result, const int entrants[2]) {
    uint64_t players = (uint64_t)entrants[BLACK] * MAX_ENGINES + (uint64_t)entrants[WHITE];
    return random_mix(result_moves_key(result, result->record.game.move_count) + 4 * players +
                      result->record.result);
}

bool standings_holds(const Standings *standings, const GameResult *result) {
    int entrants[] = {standings_find(standings, result->record.players[BLACK]),
                      standings_find(standings, result->record.players[WHITE])};
    return entrants[BLACK] >= 0 && entrants[WHITE] >= 0 &&
           standings_has(standings, result->run, result->pair, result->game, entrants) &&
           keymap_get(&standings->seen, content_of(result, entrants)) != 0;
}

Notes standings_warnings(const Standings *standings) {
    Notes warnings = {0};
    if (standings->duplicate_games > 0)
        notes_add(&warnings,
                  "%lld of %lld games repeat earlier ones move for move; their pairs are left out "
                  "of Elo, intervals and the SPRT",
                  (long long)standings->duplicate_games, (long long)standings->games);
    notes_add_all(&warnings, &standings->warnings);
    return warnings;
}

static bool advance_test(SprtRun *test, const Pairs *pairs) {
    size_t count = test->pair_count;
    if ((count & (count - 1)) == 0) { // full at each power of two
        float *path = realloc(test->path, (count ? 2 * count : 1) * sizeof *path);
        if (!path)
            return false;
        test->path = path;
    }
    test->llr = sprt_llr(&test->sprt, pairs);
    test->verdict = sprt_verdict(&test->sprt, test->llr);
    test->path[test->pair_count++] = (float)test->llr;
    return true;
}

// A pair is a sample unless one of its games is in an earlier sample. That is settled only now: two
// like pairs that are played side by side may each have finished one game first.
static bool count_pair(Standings *standings, const PairSlot *slot, uint64_t content) {
    KeyMap *seen = &standings->seen;
    if (keymap_get(seen, slot->first_content) == SEEN_IN_SAMPLE ||
        keymap_get(seen, content) == SEEN_IN_SAMPLE)
        return true;
    if (!keymap_set(seen, slot->first_content, SEEN_IN_SAMPLE) ||
        !keymap_set(seen, content, SEEN_IN_SAMPLE))
        return false;
    int first = slot->entrants[0];
    int second = slot->entrants[1];
    Pairs *pairs = &standings->encounters[first][second].pairs;
    pairs->counts[slot->half_points]++;
    standings->encounters[second][first].pairs.counts[PAIR_OUTCOMES - 1 - slot->half_points]++;
    bool is_tested = standings->has_sprt && second == 1;
    return !is_tested || standings->test.verdict != SPRT_UNDECIDED ||
           advance_test(&standings->test, pairs);
}

static void count_moves(Entrant *entrant, const GameResult *result, int colour) {
    const Record *record = &result->record;
    for (int i = record->opening_count; i < record->game.move_count; i++) {
        if (i % 2 != colour)
            continue;
        const MoveReport *report = &result->reports[i];
        entrant->moves++;
        entrant->time_ms += min_int64(record->times_ms[i], INT32_MAX);
        entrant->has_scores |= report->score != NOT_GIVEN;
        entrant->moves_with_depth += report->depth != NOT_GIVEN;
        entrant->depth_sum += report->depth != NOT_GIVEN ? report->depth : 0;
    }
}

static bool count_game(Standings *standings, const GameResult *result, const int entrants[2],
                       uint64_t content) {
    bool is_repeat = keymap_get(&standings->seen, content) != 0;
    standings->games++;
    standings->duplicate_games += is_repeat;
    notes_add_all(&standings->warnings, &result->warnings);
    for (int colour = BLACK; colour <= WHITE; colour++) {
        Entrant *entrant = &standings->entrants[entrants[colour]];
        int points = result_half_points(result, (Stone)colour);
        entrant->score.counts[points]++;
        entrant->by_colour[colour].counts[points]++;
        count_moves(entrant, result, colour);
        entrant->losses_by[result->reason] += points == LOSSES;
        if (result->overshoot_ms[colour] > entrant->overshoot_ms)
            entrant->overshoot_ms = result->overshoot_ms[colour];
        standings->encounters[entrants[colour]][entrants[!colour]].score.counts[points]++;
    }
    return breakdown_add(&standings->breakdown, result, is_repeat) &&
           (is_repeat || keymap_set(&standings->seen, content, SEEN));
}

bool standings_add(Standings *standings, const GameResult *result, Error *error) {
    int entrants[2];
    for (int colour = BLACK; colour <= WHITE; colour++) {
        entrants[colour] = enter(standings, result->record.players[colour]);
        if (entrants[colour] < 0)
            return FAIL(error, "more than %d engines", MAX_ENGINES);
    }
    if (entrants[BLACK] == entrants[WHITE])
        return FAIL(error, "black and white have the same name");
    if (standings_has(standings, result->run, result->pair, result->game, entrants))
        return true;
    if (!make_room(standings))
        return FAIL(error, "out of memory");
    PairSlot key = key_of(result->run, result->pair, entrants);
    PairSlot *slot = find_slot(standings->slots, standings->slot_count, &key);
    if (slot->games[1] != 0)
        return FAIL(error, "pair %lld has more than two games", (long long)result->pair);
    uint64_t content = content_of(result, entrants);
    if (slot->pair == 0) {
        *slot = key;
        slot->first_content = content;
        standings->used_slots++;
    }
    slot->games[slot->games[0] != 0] = (int32_t)result->game;
    slot->half_points +=
        (uint8_t)result_half_points(result, entrants[BLACK] == key.entrants[0] ? BLACK : WHITE);
    return (count_game(standings, result, entrants, content) &&
            (slot->games[1] == 0 || count_pair(standings, slot, content))) ||
           FAIL(error, "out of memory");
}

static bool ranks_above(const Entrant *a, const Entrant *b) {
    if (a->rating.is_rated != b->rating.is_rated)
        return a->rating.is_rated;
    if (!a->rating.is_rated)
        return tally_fraction(&a->score) > tally_fraction(&b->score);
    return a->rating.group != b->rating.group ? a->rating.group < b->rating.group
                                              : a->rating.elo > b->rating.elo + SAME_ELO;
}

static int rank_of(const Rating *ratings, int count, int index) {
    int rank = 1;
    for (int i = 0; i < count; i++)
        rank += ratings[i].group == ratings[index].group &&
                ratings[i].elo > ratings[index].elo + SAME_ELO;
    return ratings[index].is_rated ? rank : 0;
}

bool standings_rate(Standings *standings, int order[MAX_ENGINES], Error *error) {
    int count = standings->entrant_count;
    Meeting *meetings = calloc((size_t)(count * count) / 2 + 1, sizeof *meetings);
    int meeting_count = 0;
    for (int i = 0; meetings && i < count; i++)
        for (int j = i + 1; j < count; j++)
            meetings[meeting_count++] = (Meeting){i, j, standings->encounters[i][j].pairs};
    Rating ratings[MAX_ENGINES];
    bool fitted = meetings && ratings_fit(meetings, meeting_count, ratings, count);
    free(meetings);
    for (int i = 0; fitted && i < count; i++) {
        Entrant *entrants = standings->entrants;
        entrants[i].rating = ratings[i];
        entrants[i].rank = rank_of(ratings, count, i);
        int place = i;
        for (; place > 0 && ranks_above(&entrants[i], &entrants[order[place - 1]]); place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    return fitted || FAIL(error, "out of memory");
}
