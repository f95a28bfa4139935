#include "search/negascout.h"

#include "engine/board/vcf.h"
#include "search/bias.h"
#include "search/deferred.h"

#include <string.h>

enum { MAX_TRIED = 24 };

static int search(Worker *worker, int alpha, int beta, int depth, bool cut);

static void set_pv(Stack *ss, Cell move, int rest) {
    ss->pv[0] = move;
    memcpy(ss->pv + 1, ss[1].pv, (size_t)rest * sizeof(Cell));
    ss->pv_length = rest + 1;
}

static bool bound_passes(TtEntry entry, int threshold) {
    return (entry.bound & (entry.score >= threshold ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

static bool tt_decides(const Worker *worker, const Node *node) {
    TtEntry entry = node->entry;
    if (entry.bound == BOUND_NONE)
        return false;
    // A proof holds at any depth. It is searched again only when a shorter one is asked for.
    if (entry_is_proof(entry))
        return node->pv || bound_passes(entry, node->beta) || entry.depth >= node->depth;
    int slack = DEPTH_SLACK + worker->search->shared * SHARED_DEPTH_SLACK;
    return !node->pv && entry.depth + slack >= node->depth && bound_passes(entry, node->beta);
}

// The reply to a four is never evaluated: it is played, at the leaves too. This plain loop does
// without the table and the move picker, which pay only if there is a choice and depth left.
static int search_blocks(Worker *worker, const Node *node, const Cell *blocks, int count) {
    int depth = node->depth > 0 ? find_child_depth(node) : 0;
    int best = loss_at(node->ply + 2);
    for (int i = 0; i < count && best < node->beta; i++) {
        if (threats_is_foul(&worker->board, blocks[i]))
            continue;
        worker_play(worker, blocks[i]);
        int score = -search(worker, -node->beta, -max_int(node->alpha, best), depth,
                            !node->pv && !node->cut);
        worker_undo(worker);
        if (score > best) {
            Stack *ss = &worker->stack[node->ply];
            best = score;
            set_pv(ss, blocks[i], ss[1].pv_length);
        }
    }
    return best;
}

// Returns the score of a win by continuous fours, which it also stores, or NO_SCORE.
static int search_fours(Worker *worker, const Node *node) {
    Vcf vcf = {&worker->board, 0, VCF_LEAF_NODES};
    TtEntry entry = {.eval = node->eval, .depth = node->depth, .bound = BOUND_LOWER};
    int plies = vcf_search(&vcf, worker->search->skill->fours, &entry.move);
    worker->nodes += (uint64_t)vcf.nodes;
    if (!plies)
        return NO_SCORE;
    Stack *ss = &worker->stack[node->ply];
    correction_learn(&worker->history, &ss->traits, 0, SURPRISE_OF_FOURS);
    entry.score = win_at(node->ply + plies);
    set_pv(ss, entry.move, 0);
    tt_store(worker->search->tt, worker->board.key, node->ply, entry);
    return entry.score;
}

// A leaf is worth its evaluation, unless continuous fours win.
static int search_leaf(Worker *worker, const Node *node) {
    int value = node->value;
    bool needs_win = value < node->beta;
    int win = needs_win && node->entry.bound != BOUND_EXACT ? search_fours(worker, node) : NO_SCORE;
    if (win != NO_SCORE)
        return win;
    if (node->entry.bound == BOUND_NONE || (node->entry.depth == 0 && needs_win)) {
        TtEntry entry = {NO_CELL, value, node->eval, 0, needs_win ? BOUND_EXACT : BOUND_LOWER};
        tt_store(worker->search->tt, worker->board.key, node->ply, entry);
    }
    return value;
}

// Whether the opponent would win by fours after a pass. An evaluation easily overlooks the quiet
// move that prepared that, above all when the fours end in a forced foul.
static bool faces_fours(Worker *worker) {
    Board *board = &worker->board;
    Vcf vcf = {board, 0, VCF_LEAF_NODES};
    Cell move = NO_CELL;
    board_pass(board);
    int plies = vcf_search(&vcf, worker->search->skill->fours, &move);
    board_pass(board);
    worker->nodes += (uint64_t)vcf.nodes;
    return plies != 0;
}

// Returns a score if the evaluation is so far outside the window that no move need be tried.
static int prune_node(Worker *worker, Node *node) {
    if (node->pv || is_proven(node->beta))
        return NO_SCORE;
    int guess = node->value;
    if (bound_passes(node->entry, guess) && !is_proven(node->entry.score))
        guess = node->entry.score;
    node->surplus = guess - node->beta;
    node->lead = in_spreads(node, node->surplus, -128, 64);
    if (razoring_applies(node, guess)) {
        int score = search_leaf(worker, node);
        return is_win(score) ? score : guess;
    }
    if (reverse_futility_applies(node, guess) &&
        (node->threatened || node->depth < THREAT_DEPTH || !faces_fours(worker)))
        return node->beta + (guess - node->beta) * FUTILITY_KEPT / 256;
    return NO_SCORE;
}

static bool may_be_singular(const Worker *worker, const Node *node) {
    return node->ply > 0 && node->depth >= SINGULAR_DEPTH && !node->forced &&
           worker->stack[node->ply].excluded == NO_CELL && node->entry.move != NO_CELL &&
           (node->entry.bound & BOUND_LOWER) && !is_proven(node->entry.score) &&
           node->entry.depth >= node->depth - 3 * PLY && node->ply * PLY < 2 * worker->root_depth;
}

// Searches the node without its table move, at half the depth, against `threshold`.
static bool has_second_move(Worker *worker, const Node *node, int threshold) {
    Stack *ss = &worker->stack[node->ply];
    ss->excluded = node->entry.move;
    int score = search(worker, threshold - 1, threshold, node->depth / 2, node->cut);
    ss->excluded = NO_CELL;
    return score >= threshold;
}

// The first move gets the whole window. A later one must first beat alpha in a null window, at
// reduced and then at full depth.
static int search_move(Worker *worker, const Node *node, Cell move, int depth, int reduced_by,
                       bool first) {
    int alpha = node->alpha;
    int score = SCORE_INFINITE;
    evaluator_prefetch(worker->evaluator, &worker->board, move);
    worker_play(worker, move);
    if (!first) {
        int reduced = max_int(depth - reduced_by, depth > KEEP_PLY_DEPTH ? 1 : min_int(depth, 0));
        score = -search(worker, -alpha - 1, -alpha, reduced, reduced < depth || !node->cut);
        if (score > alpha && reduced < depth)
            depth += find_research_bonus(score - alpha);
        if (score > alpha && reduced < depth - RESEARCH_DEPTH && !is_win(score))
            score = -search(worker, -alpha - 1, -alpha, depth, !node->cut);
    }
    if (first || (node->pv && score > alpha && (score < node->beta || node->ply == 0)))
        score = -search(worker, -node->beta, -alpha, depth, !node->pv && !node->cut);
    worker_undo(worker);
    return score;
}

static int search_ranked(Worker *worker, const Node *node, RankedMove ranked, int depth) {
    int reduced_by = find_reduction(node, &worker->board, ranked.cell, ranked.number, ranked.gap);
    worker->stack[node->ply].number = ranked.number;
    bool shares = queue_shares(worker, node, ranked);
    if (shares)
        busy_add(&worker->search->busy, board_key_after(&worker->board, ranked.cell));
    int score = search_move(worker, node, ranked.cell, depth, reduced_by, ranked.number == 1);
    if (shares)
        busy_remove(&worker->search->busy, board_key_after(&worker->board, ranked.cell));
    return score;
}

static void raise_alpha(Worker *worker, Node *node, Cell move, int score) {
    Stack *ss = &worker->stack[node->ply];
    node->best_move = move;
    node->alpha = score;
    if (node->pv)
        set_pv(ss, move, ss[1].pv_length);
}

static void keep_root_line(Worker *worker, int score, uint64_t nodes) {
    const Stack *ss = &worker->stack[0];
    worker->root.score = score;
    worker->root.length = ss->pv_length;
    memcpy(worker->root.pv, ss->pv, (size_t)ss->pv_length * sizeof(Cell));
    worker->best_move_nodes = nodes;
}

static void conclude(Worker *worker, const Node *node, int best) {
    const Stack *ss = &worker->stack[node->ply];
    if (ss->excluded != NO_CELL || (node->ply == 0 && worker->root_barred.used))
        return;
    Bound bound = best >= node->beta ? BOUND_LOWER : node->best_move ? BOUND_EXACT : BOUND_UPPER;
    if (node->ply > 0 && !node->forced)
        correction_learn(&worker->history, &ss->traits, node->depth,
                         find_surprise(node, best, bound));
    TtEntry entry = {node->best_move, best, node->forced ? NO_EVAL : node->eval, node->depth,
                     bound};
    tt_store(worker->search->tt, worker->board.key, node->ply, entry);
}

static int search_moves(Worker *worker, Node *node, int tt_extension) {
    Stack *ss = &worker->stack[node->ply];
    int child_depth = find_child_depth(node);
    int best = -SCORE_INFINITE;
    Cell tried[MAX_TRIED];
    int number = 0;
    MoveQueue queue;
    queue_init(&queue, node, ss->excluded);
    for (RankedMove ranked; queue_next(&queue, worker, node, is_loss(best), &ranked);) {
        Cell move = ranked.cell;
        number++;
        int depth = child_depth + (move == node->entry.move) * tt_extension;
        uint64_t nodes = worker->nodes;
        int score = search_ranked(worker, node, ranked, depth);
        if (worker->stopped)
            return 0;
        // Should time run out now, any move that holds is better than the last depth's lost one.
        if (node->ply == 0 && number > 1 && is_loss(best) && !is_loss(score))
            worker->root = (RootLine){score, 1, {move}};
        best = max_int(best, score);
        if (score > node->alpha)
            raise_alpha(worker, node, move, score);
        if (node->ply == 0 && move == node->best_move)
            keep_root_line(worker, max_int(score, queue.picker.floor), worker->nodes - nodes);
        if (score >= node->beta) {
            if (!node->forced)
                history_reward(&worker->history, &worker->board, node->depth, move, tried,
                               min_int(number - 1, MAX_TRIED));
            break;
        }
        if (!node->forced)
            node->shortfall = in_spreads(node, node->alpha - best, 0, 48);
        if (number <= MAX_TRIED)
            tried[number - 1] = move;
    }
    // With no move at all, black has only fouls left.
    best = max_int(best, max_int(queue.picker.floor, loss_at(node->ply + 1)));
    conclude(worker, node, best);
    return best;
}

// Returns a score if the game is decided here, or if no result could fall inside the window.
static int settle(Worker *worker, const Node *node) {
    const Board *board = &worker->board;
    Cell move = NO_CELL;
    int plies = threats_quick_win(board, &move);
    if (plies) {
        set_pv(&worker->stack[node->ply], move, 0);
        return win_at(node->ply + plies);
    }
    if (board->empty_count == 0 || node->ply >= MAX_PLY)
        return SCORE_DRAW;
    if (node->alpha >= win_at(node->ply + 3))
        return node->alpha;
    if (node->beta <= loss_at(node->ply + 1))
        return node->beta;
    return NO_SCORE;
}

static Node open_node(Worker *worker, int alpha, int beta, int depth, bool cut) {
    const Board *board = &worker->board;
    Stone them = stone_opponent(board->to_move);
    worker_count_node(worker);
#ifdef FIVEFOLD_DEBUG
    worker_check(worker);
#endif
    worker->stack[board->ply].pv_length = 0;
    return (Node){.ply = board->ply,
                  .depth = max_int(depth, 0),
                  .alpha = alpha,
                  .beta = beta,
                  .pv = beta - alpha > 1,
                  .cut = cut,
                  .forced = board_has(board, them, THREAT_FIVE),
                  .threatened = board_has(board, them, THREAT_OPEN_FOUR),
                  .entry = {.score = NO_SCORE, .eval = NO_EVAL}};
}

static void evaluate_node(Worker *worker, Node *node) {
    Stack *ss = &worker->stack[node->ply];
    correction_find_traits(&worker->board, &ss->traits);
    correction_prefetch(&worker->history, &ss->traits); // while the network runs
    node->eval = node->entry.eval;
    if (node->eval.value == NO_SCORE)
        node->eval = evaluator_evaluate(worker->evaluator, &worker->board);
    int correction = (correction_of(&worker->history, &ss->traits) + CORRECT_ALWAYS) *
                     find_spread(node->eval) / 256;
    node->value = node->eval.value + correction;
    node->jump = find_jump(node, ss);
    node->value = clamp_int(node->value + find_bias(node, ss), -MAX_VALUE, MAX_VALUE);
    ss->eval = (Eval){(int16_t)node->value, node->eval.down, node->eval.up};
}

static int search(Worker *worker, int alpha, int beta, int depth, bool cut) {
    Node node = open_node(worker, alpha, beta, depth, cut);
    Stack *ss = &worker->stack[node.ply];
    int score = settle(worker, &node);
    if (score != NO_SCORE)
        return score;
    if (node.forced) {
        ss->eval.value = (int16_t)-ss[-1].eval.value;
        ss->number = 1;
        Cell blocks[MAX_BLOCKS];
        int count = threats_list_blocks(&worker->board, blocks);
        if (count <= 1 || node.depth == 0)
            return search_blocks(worker, &node, blocks, count);
    }
    if (ss->excluded != NO_CELL) {
        node.eval = ss->eval;
        node.value = ss->eval.value;
        return search_moves(worker, &node, 0);
    }

    node.entry = tt_probe(worker->search->tt, worker->board.key, node.ply);
    if (tt_decides(worker, &node))
        return node.entry.score;
    if (node.forced)
        return search_moves(worker, &node, 0);

    evaluate_node(worker, &node);
    if (node.depth == 0)
        return search_leaf(worker, &node);
    node.improving = node.ply < 2 || ss->eval.value > ss[-2].eval.value;
    score = prune_node(worker, &node);
    if (score == NO_SCORE && node.entry.bound == BOUND_NONE && !is_win(alpha))
        score = search_fours(worker, &node);
    if (score != NO_SCORE)
        return score;

    if (node.entry.move == NO_CELL && node.depth > 3 * PLY)
        node.depth -= REDUCE_UNKNOWN;
    int tt_extension = 0;
    if (may_be_singular(worker, &node)) {
        int threshold = node.entry.score - SINGULAR_PER_PLY * node.depth / PLY;
        if (!has_second_move(worker, &node, threshold))
            tt_extension = EXTEND_SINGULAR;
        else if (threshold >= beta && !node.pv)
            return threshold;
    }
    return search_moves(worker, &node, tt_extension);
}

int negascout_root(Worker *worker, int alpha, int beta, int depth) {
    Node node = open_node(worker, alpha, beta, depth, false);
    worker->root_depth = depth;
    worker->stack[0].eval = node.eval = evaluator_evaluate(worker->evaluator, &worker->board);
    node.value = node.eval.value;
    node.pv = node.improving = true;
    node.entry.move = worker->root.length ? worker->root.pv[0] : NO_CELL;
    return search_moves(worker, &node, 0);
}
