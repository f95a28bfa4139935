#include "engine/formats/variation.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In the order in which they take effect.
static const struct {
    const char *name;
    Stone stone;
} SET_UP[] = {{"AB", BLACK}, {"AW", WHITE}, {"XD", DEAD}, {"AE", EMPTY}};

// The reasons that SGF's RE has a word for.
static const struct {
    const char *word, *ending;
} REASONS[] = {{"Resign", "resignation"}, {"Time", "time"}, {"Forfeit", "forfeit"}};

static bool fill(Position *position, const TreeProperty *entry, Stone stone, Error *error) {
    Point from;
    Point to;
    if (!tree_read_rectangle(entry->value, &from, &to))
        return FAIL(error, "%s[%.20s] is not a point such as hh", entry->name, entry->value);
    if (!position_contains(position, to))
        return FAIL(error, "%s[%s] is off the %dx%d board", entry->name, entry->value,
                    position->width, position->height);
    for (int y = from.y; y <= to.y; y++)
        for (int x = from.x; x <= to.x; x++)
            position_set(position, point_at(x, y), stone);
    return true;
}

static bool read_side(const char *value, Stone *side, Error *error) {
    bool is_black = scan_equal(value, "B") || scan_equal(value, "1");
    *side = is_black ? BLACK : WHITE;
    return is_black || scan_equal(value, "W") || scan_equal(value, "2") ||
           FAIL(error, "PL[%.20s] is not a colour, B or W", value);
}

static bool set_up(const TreeNode *node, Game *game, Error *error) {
    Position position = game->position;
    bool has_stones = false;
    for (int i = 0; i < COUNT(SET_UP); i++) {
        const TreeProperty *entry = tree_first_value(node, SET_UP[i].name);
        for (; entry; entry = tree_next_value(entry)) {
            if (*entry->value && !fill(&position, entry, SET_UP[i].stone, error))
                return false;
            has_stones |= *entry->value != '\0';
        }
    }
    const char *side = node->colour == EMPTY ? tree_get(node, "PL") : NULL;
    if (has_stones && !side && node->parent && node->parent->colour == EMPTY)
        side = tree_get(node->parent, "PL");
    if (side && !read_side(side, &position.to_move, error))
        return false;
    if (has_stones && !side)
        position.to_move =
            position_count(&position, BLACK) > position_count(&position, WHITE) ? WHITE : BLACK;
    if (has_stones || position.to_move != game->position.to_move)
        game_init_from(game, &position);
    return true;
}

// A B or a W that is no move stays a property: one of the words that end a record, or a fault.
static const TreeProperty *find_non_move(const TreeNode *node) {
    const TreeProperty *entry = tree_first_value(node, "B");
    return entry ? entry : tree_first_value(node, "W");
}

static bool play(const TreeNode *node, Origin origin, Game *game, Error *error) {
    if (point_is_pass(node->move) && game->status != STATUS_PLAYING)
        return true;
    if (game->move_count == 0)
        game->start.to_move = game->position.to_move = node->colour;
    if (node->colour != game->position.to_move)
        return FAIL(error, "move %d: %s moves twice in a row", game->move_count + 1,
                    notation_colour(node->colour));
    return notation_play(game, node->move, origin, error);
}

static bool step(const TreeNode *node, Origin origin, Game *game, Error *error) {
    const TreeProperty *word = find_non_move(node);
    if (word && !scan_equal(word->value, "tt") && !scan_equal(word->value, "resign"))
        return FAIL(error, "move %d: %s[%.20s] is not a point such as hh", game->move_count + 1,
                    word->name, word->value);
    return (!node->properties || set_up(node, game, error)) &&
           (node->colour == EMPTY || play(node, origin, game, error));
}

bool variation_step(const TreeNode *node, Origin origin, Game *game, Error *error) {
    if (step(node, origin, game, error))
        return true;
    if (error && node->line > 0)
        error_set(error, "line %d: %s", node->line, error->text);
    return false;
}

static void read_result(const char *value, Record *record) {
    const char *reason = value[0] && value[1] == '+' ? value + 2 : "";
    if (scan_equal(value, "0") || scan_equal(value, "draw") || scan_equal(reason, "draw"))
        record->result = STATUS_DRAW;
    else if (scan_prefix(value, "B+"))
        record->result = STATUS_BLACK_WON;
    else if (scan_prefix(value, "W+"))
        record->result = STATUS_WHITE_WON;
    if (record->result == STATUS_PLAYING || record->result == STATUS_DRAW || !*reason ||
        scan_is_digit(*reason))
        return;
    for (int i = 0; i < COUNT(REASONS); i++)
        if (scan_prefix(REASONS[i].word, reason))
            reason = REASONS[i].ending;
    record_set_text(record->ending, reason);
}

bool variation_is_timing(const char *comment) {
    int64_t time_ms = 0;
    return scan_equal(comment, "opening move") ||
           (scan_next_integer(&comment, &time_ms) && scan_equal(comment, "ms"));
}

static void read_comment(const char *comment, Record *record) {
    char first_line[32];
    utf8_copy(first_line, sizeof first_line, comment);
    first_line[strcspn(first_line, "\n")] = '\0';
    const char *value = scan_trim(first_line);
    int count = record->game.move_count;
    int64_t time_ms = 0;
    if (count == record->opening_count + 1 && scan_equal(value, "opening move"))
        record->opening_count = count;
    if (count > 0 && scan_next_integer(&value, &time_ms) && time_ms > 0 && scan_equal(value, "ms"))
        record->times_ms[count - 1] = time_ms;
}

static void read_facts(const TreeNode *node, Record *record) {
    const struct {
        const char *name;
        char *text;
    } texts[] = {{"PB", record->players[BLACK]}, {"PW", record->players[WHITE]},
                 {"GN", record->name},           {"EV", record->event},
                 {"DT", record->date},           {"RO", record->round}};
    const char *value = NULL;
    for (int i = 0; i < COUNT(texts); i++)
        if ((value = tree_get(node, texts[i].name)) != NULL)
            record_set_text(texts[i].text, value);
    if ((value = tree_get(node, "RE")) != NULL)
        read_result(value, record);
    // In the standard, TE[1] and TE[2] praise a move.
    if ((value = tree_get(node, "TE")) != NULL && *value && !scan_is_digit(*value))
        record_set_text(record->ending, value);
    if ((value = tree_get(node, "C")) != NULL)
        read_comment(value, record);
    const TreeProperty *word = find_non_move(node);
    if (word && scan_equal(word->value, "resign") && record->result == STATUS_PLAYING)
        read_result(word->name[0] == 'B' ? "W+Resign" : "B+Resign", record);
}

static bool read_path(const TreeNode *const *path, int length, const RecordOptions *options,
                      Record *record, Error *error) {
    Game *game = &record->game;
    for (int i = 0; i < length; i++) {
        const TreeNode *node = path[i];
        if (record_is_complete(record, options) && (node->colour != EMPTY || find_non_move(node))) {
            if (node->colour != EMPTY && game->move_count == 0)
                game->start.to_move = game->position.to_move = node->colour;
            if (node->colour != EMPTY)
                record->result = STATUS_PLAYING;
            break;
        }
        int count = game->move_count;
        if (!variation_step(node, options->origin, game, error))
            return false;
        if (game->move_count < count) {
            record->opening_count = 0;
            memset(record->times_ms, 0, sizeof record->times_ms);
        }
        if (node->properties)
            read_facts(node, record);
    }
    return true;
}

bool variation_read(const Tree *tree, const TreeNode *end, const RecordOptions *options,
                    Record *record, Error *error) {
    record_init(record, tree->rule, tree->width, tree->height);
    record->rule_is_default = tree->rule_is_default;
    const TreeNode **path = calloc((size_t)end->depth + 1, sizeof(const TreeNode *));
    if (!path)
        return FAIL(error, "out of memory");
    for (const TreeNode *node = end; node; node = node->parent)
        path[node->depth] = node;
    bool is_legal =
        read_path(path, end->depth + 1, options ? options : &(RecordOptions){0}, record, error);
    free(path);
    const Position *start = &record->game.start;
    record->is_diagram =
        start->to_move == WHITE || position_count(start, EMPTY) < start->width * start->height;
    return is_legal;
}

TreeNode *variation_find_moves(const Tree *tree, const RecordOptions *options,
                               TreeNode *nodes[MAX_POINTS]) {
    Game game;
    game_init(&game, tree->rule, tree->width, tree->height);
    TreeNode *last = tree->root;
    for (TreeNode *node = last; node; last = node, node = node->child) {
        bool is_move = node->colour != EMPTY;
        bool was_over = game.status != STATUS_PLAYING;
        if ((is_move && options->stops_early && game.move_count >= options->last_move) ||
            !variation_step(node, ORIGIN_TOP, &game, NULL))
            break;
        if (is_move && game.move_count > 0 && !(was_over && point_is_pass(node->move)))
            nodes[game.move_count - 1] = node;
    }
    return last;
}

TreeNode *variation_add(Tree *tree, TreeNode *node, Stone colour, const Point *moves, int count) {
    for (int i = 0; i < count; i++, colour = stone_opponent(colour))
        node = tree_find_or_add(tree, node, colour, moves[i]);
    return node;
}

static void plant_text(Tree *tree, const char *name, const char *value) {
    Text line = {0};
    text_add_printable(&line, value);
    if (*value)
        tree_append(tree, tree->root, name, text_string(&line));
    tree->failed |= line.failed;
    text_free(&line);
}

static void plant_result(Tree *tree, const Record *record) {
    Status result = record->result != STATUS_PLAYING ? record->result : record->game.status;
    bool has_winner = result == STATUS_BLACK_WON || result == STATUS_WHITE_WON;
    const char *word = NULL;
    for (int i = 0; i < COUNT(REASONS) && has_winner; i++)
        if (strcmp(record->ending, REASONS[i].ending) == 0)
            word = REASONS[i].word;
    char value[16] = "0";
    if (has_winner)
        snprintf(value, sizeof value, "%c+%s", result == STATUS_BLACK_WON ? 'B' : 'W',
                 word ? word : "1");
    plant_text(tree, "RE", result == STATUS_PLAYING ? "" : value);
    plant_text(tree, "TE", word ? "" : record->ending);
}

TreeNode *variation_extend(Tree *tree, TreeNode *node, const Record *record) {
    const Game *game = &record->game;
    Stone colour = game->start.to_move;
    for (int i = 0; i < game->move_count; i++, colour = stone_opponent(colour)) {
        node = tree_add(tree, node, colour, game->moves[i]);
        char comment[32] = "opening move";
        if (i >= record->opening_count && record->times_ms[i] <= 0)
            continue;
        if (i >= record->opening_count)
            snprintf(comment, sizeof comment, "%lldms", (long long)record->times_ms[i]);
        tree_append(tree, node, "C", comment);
    }
    return node;
}

TreeNode *variation_plant(Tree *tree, const Record *record) {
    const Position *start = &record->game.start;
    tree_init(tree, start->rule, start->width, start->height);
    tree->rule_is_default = record->rule_is_default;
    plant_text(tree, "GN", record->name);
    plant_text(tree, "EV", record->event);
    plant_text(tree, "DT", record->date);
    plant_text(tree, "RO", record->round);
    // The writer fills these two in; here they take the places that match runners give them.
    tree_append(tree, tree->root, "RU", "");
    tree_append(tree, tree->root, "SZ", "");
    plant_text(tree, "PB", record->players[BLACK]);
    plant_text(tree, "PW", record->players[WHITE]);
    plant_result(tree, record);
    if (record->is_diagram)
        tree_set_up(tree, tree->root, start);
    return variation_extend(tree, tree->root, record);
}

static bool save_fork(VariationWalk *walk) {
    if (walk->fork_count == walk->fork_capacity) {
        int capacity = 2 * walk->fork_capacity + 16;
        Game *forks = realloc(walk->forks, (size_t)capacity * sizeof *forks);
        walk->failed = !forks;
        if (!forks)
            return FAIL(&walk->error, "out of memory");
        walk->forks = forks;
        walk->fork_capacity = capacity;
    }
    walk->forks[walk->fork_count++] = walk->game;
    return true;
}

bool variation_walk_next(VariationWalk *walk) {
    const Tree *tree = walk->tree;
    TreeNode *node = walk->node;
    if (!node) {
        node = tree->root;
        game_init(&walk->game, tree->rule, tree->width, tree->height);
    } else if (node->child && walk->is_legal && !walk->skips) {
        node = node->child;
        if (node->sibling && !save_fork(walk))
            return false;
    } else if ((node = tree_skip(node)) != NULL) {
        walk->game = walk->forks[walk->fork_count - 1];
        walk->fork_count -= !node->sibling;
    }
    if (!node)
        return false;
    walk->node = node;
    walk->skips = false;
    walk->is_legal = variation_step(node, walk->origin, &walk->game, &walk->error);
    return true;
}

void variation_walk_free(VariationWalk *walk) {
    free(walk->forks);
    walk->forks = NULL;
}
