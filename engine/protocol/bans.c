// The search's table must hold nothing that depends on a ban. So each position on a blocked path is
// searched as a root without its banned moves, and the scores are joined here, one depth at a time.
#include "engine/protocol/bans.h"

#include "engine/base/numbers.h"
#include "engine/os/clock.h"

#include <stdlib.h>
#include <string.h>

static const char BLOCKED[] = "BM"; // SGF's "bad move"

typedef struct {
    const Bans *bans;
    Brain *brain;
    BrainLimits limits;
    Game game;
    uint64_t nodes;
    bool is_cut_short;
    BrainResult below, root;
} PathSearch;

void bans_free(Bans *bans) {
    tree_free(&bans->paths);
    *bans = (Bans){0};
}

bool bans_set_path(Bans *bans, const Stones *moves, bool is_blocked, Error *error) {
    Tree *tree = &bans->paths;
    if (!tree->root)
        tree_init(tree, RULE_FREESTYLE, moves->width, moves->height);
    TreeNode *node = tree->root;
    for (int i = 0; i < moves->count && node; i++)
        node = tree_find_or_add(tree, node, (Stone)(i % 2), moves->order[i]);
    tree_set(tree, node, BLOCKED, is_blocked ? "1" : NULL);
    while (node && node->parent && !node->child && !tree_get(node, BLOCKED)) {
        TreeNode *parent = node->parent;
        tree_remove(node);
        node = parent;
    }
    return tree_check(tree, error);
}

// The first of the nodes that follow the game's position, or NULL.
static const TreeNode *first_branch(const Bans *bans, const Game *game) {
    const Position *start = &game->start;
    bool is_whole = position_count(start, EMPTY) == start->width * start->height;
    const TreeNode *node = is_whole ? bans->paths.root : NULL;
    for (int i = 0; i < game->move_count && node; i++)
        node = tree_find(node, (Stone)(i % 2), game->moves[i]);
    return node ? node->child : NULL;
}

static int add_point(Point points[MAX_POINTS], int count, Point point) {
    for (int i = 0; i < count; i++)
        if (point_equal(points[i], point))
            return count;
    points[count] = point;
    return count + 1;
}

static int list_lasting(const Bans *bans, const Game *game, bool is_root, Point points[MAX_POINTS],
                        int count) {
    const Position *position = &game->position;
    for (int y = 0; y < position->height; y++)
        for (int x = 0; x < position->width; x++)
            if (position_at(position, point_at(x, y)) == EMPTY &&
                ((is_root && bans->blocked[y][x]) || bans->forbidden[position->to_move][y][x]))
                count = add_point(points, count, point_at(x, y));
    for (const TreeNode *node = first_branch(bans, game); node; node = node->sibling)
        if (tree_get(node, BLOCKED))
            count = add_point(points, count, node->move);
    return count;
}

int bans_list(const Bans *bans, const Game *game, Point points[MAX_POINTS], int count) {
    return list_lasting(bans, game, true, points, count);
}

bool bans_lie_ahead(const Bans *bans, const Game *game) {
    for (const TreeNode *node = first_branch(bans, game); node; node = node->sibling)
        if (!tree_get(node, BLOCKED))
            return true;
    return false;
}

static BrainLine line_before(Point move, const BrainLine *reply) {
    BrainLine line = {.score = -reply->score, .win_rate = 1 - reply->win_rate, .pv = {move}};
    line.length = min_int(reply->length + 1, BRAIN_MAX_PV);
    memcpy(line.pv + 1, reply->pv, (size_t)(line.length - 1) * sizeof *line.pv);
    if (reply->proven != PROVEN_NOTHING) {
        line.proven = reply->proven == PROVEN_WIN ? PROVEN_LOSS : PROVEN_WIN;
        line.plies = reply->plies + 1;
        line.score += line.score > 0 ? -1 : 1;
    }
    return line;
}

// Keeps the best `room` lines, in order.
static void insert_line(BrainLine *lines, int *count, int room, const BrainLine *line) {
    int place = min_int(*count, room);
    for (; place > 0 && lines[place - 1].score < line->score; place--)
        if (place < room)
            lines[place] = lines[place - 1];
    if (place < room)
        lines[place] = *line;
    *count = min_int(*count + 1, room);
}

static bool is_open_path(PathSearch *search, const TreeNode *node, const BrainLimits *limits) {
    for (int i = 0; i < limits->exclude_count; i++)
        if (point_equal(limits->exclude[i], node->move))
            return false;
    if (!game_play(&search->game, node->move, NULL))
        return false;
    bool goes_on = search->game.status == STATUS_PLAYING;
    game_undo(&search->game);
    return goes_on;
}

// Fills `lines` with the best `room` of the position, and returns how many there are.
static int search_node(PathSearch *search, int depth, bool is_root, BrainLine *lines, int room) {
    Point barred[MAX_POINTS];
    BrainLimits limits = search->limits;
    int banned = is_root ? limits.exclude_count : 0;
    for (int i = 0; i < banned; i++)
        barred[i] = limits.exclude[i];
    limits.exclude = barred;
    limits.exclude_count = list_lasting(search->bans, &search->game, is_root, barred, banned);
    int count = 0;
    const TreeNode *node = first_branch(search->bans, &search->game);
    for (; node; node = node->sibling) {
        if (!is_open_path(search, node, &limits))
            continue;
        barred[limits.exclude_count++] = node->move;
        BrainLine reply = {.score = -BRAIN_SCORE_PROVEN}; // if all replies are banned
        game_play(&search->game, node->move, NULL);
        search_node(search, max_int(depth - 1, 1), false, &reply, 1);
        game_undo(&search->game);
        BrainLine line = line_before(node->move, &reply);
        insert_line(lines, &count, room, &line);
    }
    limits.depth = depth;
    limits.lines = room;
    if (limits.nodes > 0)
        limits.nodes = limits.nodes > search->nodes ? limits.nodes - search->nodes : 1;
    BrainResult *rest = &search->below;
    brain_search(search->brain, &search->game.position, &limits, rest);
    search->nodes += rest->nodes;
    for (int i = 0; i < rest->line_count; i++) {
        search->is_cut_short |= rest->depth < depth && rest->lines[i].proven == PROVEN_NOTHING;
        insert_line(lines, &count, room, &rest->lines[i]);
    }
    return count;
}

void bans_search(const Bans *bans, Brain *brain, const Game *game, const BrainLimits *limits,
                 BrainResult *result) {
    PathSearch search = {.bans = bans, .brain = brain, .limits = *limits, .game = *game};
    search.limits.progress = NULL;
    search.limits.analyse = true;
    BrainResult *root = &search.root;
    int last_depth = limits->depth > 0 ? limits->depth : BRAIN_MAX_DEPTH;
    for (root->depth = 1; root->depth <= last_depth; root->depth++) {
        root->line_count = search_node(&search, root->depth, true, root->lines,
                                       clamp_int(limits->lines, 1, BRAIN_MAX_LINES));
        if (search.is_cut_short && root->depth > 1)
            break;
        root->nodes = search.nodes;
        root->time_us = os_now_us() - limits->start_us;
        root->shortage = search.below.shortage;
        *result = *root;
        if (limits->progress)
            limits->progress(result, limits->context);
        if (root->line_count == 0 || brain_is_stopped(brain) ||
            (root->lines[0].proven && root->lines[root->line_count - 1].proven))
            break;
    }
    result->nodes = search.nodes;
    result->time_us = os_now_us() - limits->start_us;
}
