#include "eval/train/samples.h"

#include "engine/board/vcf.h"
#include "eval/evaluator.h"

#include <stdlib.h>

void samples_targets(const PlayedGame *game, double hindsight, float points[MAX_POINTS]) {
    bool known = game->status != STATUS_PLAYING;
    double black = game->status == STATUS_BLACK_WON   ? 1
                   : game->status == STATUS_WHITE_WON ? 0
                                                      : 0.5;
    for (int i = game->turn_count - 1; i >= 0; i--) {
        const PlayedMove *turn = &game->turns[i];
        if (turn->searched) {
            double own = value_win_rate(i % 2 ? -turn->score : turn->score);
            // What followed says nothing about a move that was not played, and cannot undo a proof.
            bool blends =
                known && point_equal(turn->played, turn->best) && abs(turn->score) <= MAX_VALUE;
            black = blends ? own + hindsight * (black - own) : own;
            known = true;
        }
        points[i] = (float)(i % 2 ? 1 - black : black);
    }
}

static void list_moves(Board *board, Point best, int score, Sample *sample) {
    Replies replies;
    if (!threats_list_replies(board, &replies))
        replies.count = board_list_near(board, false, replies.cells);
    sample->move_count = 0;
    sample->best = -1;
    for (int i = 0; i < replies.count; i++) {
        if (replies.cells[i] == cell_at(best))
            sample->best = sample->move_count;
        if (!threats_is_foul(board, replies.cells[i]))
            sample->moves[sample->move_count++] = replies.cells[i];
    }
    // The longest defence of a lost game is mostly idle fours, which are no model.
    if (sample->best < 0 || sample->best >= sample->move_count || sample->move_count < 2 ||
        score < -MAX_VALUE)
        sample->move_count = 0;
}

// A leaf is searched by fours before its value is trusted, so the value need not know such wins.
static bool is_evaluated(Board *board, int score) {
    Cell move = NO_CELL;
    if (board_has(board, stone_opponent(board->to_move), THREAT_FIVE) ||
        threats_quick_win(board, &move))
        return false;
    return score <= MAX_VALUE || !vcf_search(&(Vcf){board, 0, VCF_LEAF_NODES}, MAX_POINTS, &move);
}

// Taking a game back is quicker than setting the board up.
static void clear_board(const PlayedGame *game, const Patterns *patterns, Board *board) {
    if (board->patterns == patterns && board->width == game->width &&
        board->height == game->height) {
        while (board->ply > 0)
            board_undo(board);
        return;
    }
    Position start;
    position_init(&start, game->rule, game->width, game->height);
    board_init(board, patterns, &start);
}

static void visit(Board *board, Point best, int score, float points, const SampleWalk *walk) {
    if (!is_evaluated(board, score))
        return;
    Sample sample;
    sample.board = board;
    sample.points = points;
    sample.score = (float)score / VALUE_SCALE;
    list_moves(board, best, score, &sample);
    walk->visit(&sample, walk->context);
}

static void visit_branch(Board *board, const Branch *branch, const SampleWalk *walk) {
    for (int i = 0; i < branch->length; i++)
        board_play(board, cell_at(branch->moves[i]));
    visit(board, branch->best, branch->score, (float)value_win_rate(branch->score), walk);
    for (int i = 0; i < branch->length; i++)
        board_undo(board);
}

void samples_walk(const PlayedGame *game, const Patterns *patterns, Board *board,
                  const SampleWalk *walk) {
    float points[MAX_POINTS];
    samples_targets(game, walk->hindsight, points);
    clear_board(game, patterns, board);
    const Branch *branch = game->branches;
    const Branch *end = branch + game->branch_count;
    for (int i = walk->first; i < game->turn_count; i += walk->stride) {
        while (board->ply < i)
            board_play(board, cell_at(game->turns[board->ply].played));
        const PlayedMove *turn = &game->turns[i];
        if (turn->searched)
            visit(board, turn->best, turn->score, points[i], walk);
        for (; branch < end && branch->turn <= i; branch++)
            if (branch->turn == i)
                visit_branch(board, branch, walk);
    }
}
