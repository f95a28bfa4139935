#include "search/solver/line.h"

#include "engine/board/vcf.h"
#include "engine/game/rules.h"
#include "search/solver/moves.h"
#include "search/solver/params.h"

static const CellSet NO_CELLS;

// The shorter of `win` and what the quick search by fours finds.
static Standing shorten(Board *board, Standing win) {
    for (int fours = win.plies ? win.plies / 2 - 1 : MAX_FOURS; fours > 0;) {
        Vcf vcf = {.board = board, .max_nodes = SIMULATION_VCF_NODES};
        Cell move = NO_CELL;
        int plies = vcf_search(&vcf, fours, &move);
        if (plies && (!win.plies || plies < win.plies))
            win = (Standing){.plies = plies, .move = move};
        fours = min_int(fours, plies / 2 - 1) - 1;
    }
    return win;
}

Standing line_known_win(Board *board, const TranspositionTable *table, Goal goal) {
    Standing win = {0};
    win.plies =
        goal.fours ? moves_quick_fours(board, &win.move) : threats_quick_win(board, &win.move);
    if (win.plies && win.plies <= goal.within)
        return win;
    win = goal.fours ? proof_table_read_fours(table, board->key)
                     : proof_table_proof(table, board->key, board->to_move);
    if (win.move >= CELL_COUNT || board->stones[win.move] != EMPTY)
        win = (Standing){0};
    if (!goal.fours && !board_has(board, board->to_move, THREAT_FIVE))
        win = shorten(board, win);
    return win.plies <= goal.within ? win : (Standing){0};
}

Cell line_winning_move(Board *board, const TranspositionTable *table, Goal goal) {
    Cell move = line_known_win(board, table, goal).move;
    Cell blocks[MAX_BLOCKS];
    if (move == NO_CELL && board_has(board, stone_opponent(board->to_move), THREAT_FIVE) &&
        threats_list_blocks(board, blocks) == 1)
        return blocks[0];
    return move;
}

// A line under way.
typedef struct {
    Effort *effort;
    Position position;
    Goal goal;
    const CellSet *barred;
} Sequel;

// Every inquiry sets the board up for itself.
static Board *set_up(const Sequel *sequel) {
    Brain *brain = sequel->effort->brain;
    board_init(&brain->workers[0]->board, network_patterns(brain->network), &sequel->position);
    return &brain->workers[0]->board;
}

// NO_CELL if all are fouls or barred.
static Cell longest_on_record(const Sequel *sequel, Board *board, const Cell *cells, int count) {
    Cell best = NO_CELL;
    int most = -1;
    for (int i = 0; i < count; i++) {
        if (cells_contain(sequel->barred, cells[i]) || threats_is_foul(board, cells[i]))
            continue;
        board_play(board, cells[i]);
        int plies = line_known_win(board, &sequel->effort->brain->tt, sequel->goal).plies;
        board_undo(board);
        if (plies > most) {
            most = plies;
            best = cells[i];
        }
    }
    return best;
}

// It is a foul only if that is the one block of a four, or nothing else is left.
static Cell losing_move(const Sequel *sequel) {
    Board *board = set_up(sequel);
    const CellSet *theirs = board->threat_cells[stone_opponent(board->to_move)];
    Replies moves;
    Cell move = NO_CELL;
    if (!board_has(board, board->to_move, THREAT_FIVE) && threats_list_replies(board, &moves))
        move = longest_on_record(sequel, board, moves.cells, moves.count);
    // When nothing helps, the loser takes one of the winning points.
    if (move == NO_CELL && theirs[THREAT_FIVE].used &&
        !cells_contain(sequel->barred, cells_first(&theirs[THREAT_FIVE])))
        move = cells_first(&theirs[THREAT_FIVE]);
    if (move == NO_CELL) {
        moves.count = cells_list(&theirs[THREAT_OPEN_FOUR], moves.cells);
        move = longest_on_record(sequel, board, moves.cells, moves.count);
    }
    if (move != NO_CELL)
        return move;
    // Of defences that last equally long, the natural one takes the point of the threat.
    board_pass(board);
    moves.cells[0] = line_known_win(board, &sequel->effort->brain->tt, sequel->goal).move;
    board_pass(board);
    moves.count = moves.cells[0] != NO_CELL;
    moves.count += board_list_empty(board, moves.cells + moves.count);
    move = longest_on_record(sequel, board, moves.cells, moves.count);
    for (int i = 0; move == NO_CELL; i++)
        move = cells_contain(sequel->barred, moves.cells[i]) ? NO_CELL : moves.cells[i];
    return move;
}

// Whether the move is legal, and leaves the opponent no win sooner than the goal's.
static bool holds_out(const Sequel *sequel, Cell move) {
    Position position = sequel->position;
    if (position.to_move == BLACK && rules_foul(&position, cell_point(move)) != FOUL_NONE)
        return false;
    position_play(&position, cell_point(move));
    Inquiry sooner = {&position, PURPOSE_WIN, goal_after(sequel->goal, 2), .twin_key = 0};
    return inquiry_run(sequel->effort, &sooner).found == FOUND_NO_WIN;
}

// For a side that loses in exactly the goal's plies.
static Cell longest_defence(const Sequel *sequel) {
    Cell likely = losing_move(sequel);
    if (holds_out(sequel, likely))
        return likely;
    Cell cells[MAX_POINTS];
    int count = board_list_empty(set_up(sequel), cells);
    for (int i = 0; i < count && !effort_is_spent(sequel->effort); i++)
        if (cells[i] != likely && holds_out(sequel, cells[i]))
            return cells[i];
    return likely;
}

static Cell winning_move(const Sequel *sequel) {
    Cell move = line_winning_move(set_up(sequel), &sequel->effort->brain->tt, sequel->goal);
    if (move != NO_CELL)
        return move;
    Inquiry again = {&sequel->position, PURPOSE_MOVE, sequel->goal, .twin_key = 0};
    Discovery discovery = inquiry_run(sequel->effort, &again);
    return discovery.found == FOUND_WIN ? discovery.move : NO_CELL;
}

int line_write(Effort *effort, const Inquiry *inquiry, Discovery discovery, bool is_exact,
               Point line[MAX_POINTS]) {
    Sequel sequel = {effort, *inquiry->position, inquiry->goal, &inquiry->barred};
    Position *position = &sequel.position;
    bool wins = discovery.found == FOUND_WIN;
    for (int length = 0;; wins = !wins) {
        Cell move = !wins         ? (is_exact ? longest_defence(&sequel) : losing_move(&sequel))
                    : length == 0 ? discovery.move
                                  : winning_move(&sequel);
        if (move == NO_CELL)
            return 0;
        Point point = line[length++] = cell_point(move);
        if (rules_wins(position, point, position->to_move, NULL) ||
            (position->to_move == BLACK && rules_foul(position, point) != FOUL_NONE))
            return length;
        position_play(position, point);
        sequel.goal = goal_after(sequel.goal, 1);
        sequel.barred = &NO_CELLS;
    }
}
