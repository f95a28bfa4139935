#include "search/solver/survey.h"

#include "search/solver/moves.h"
#include "search/solver/params.h"

// The inquiry into one move, between its rounds.
typedef struct {
    unsigned exhausted;
    bool is_over;
} Bookmark;

static Board *set_up(const Effort *effort, const Position *position) {
    Board *board = &effort->brain->workers[0]->board;
    board_init(board, network_patterns(effort->brain->network), position);
    return board;
}

// Starts with every allowed legal move unknown.
static void begin(const Effort *effort, const Inquiry *whole, MoveSurvey *survey) {
    *survey = (MoveSurvey){0};
    Board *board = set_up(effort, whole->position);
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (board->stones[cell] == EMPTY && !cells_contain(&whole->barred, cell) &&
            !threats_is_foul(board, cell))
            cells_add(&survey->unknown, cell);
}

static Discovery resume(Effort *effort, Inquiry *inquiry, Bookmark *bookmark, uint64_t nodes) {
    if (bookmark->is_over || effort_is_spent(effort))
        return (Discovery){0};
    inquiry->exhausted = bookmark->exhausted;
    Discovery discovery = inquiry_round(effort, inquiry, nodes);
    *bookmark = (Bookmark){inquiry->exhausted, inquiry->is_over};
    return discovery;
}

static bool is_over(const Effort *effort, const MoveSurvey *survey, const Bookmark *bookmarks) {
    Cell cells[MAX_POINTS];
    for (int i = cells_list(&survey->unknown, cells) - 1; i >= 0; i--)
        if (!bookmarks[cells[i]].is_over)
            return effort_is_spent(effort);
    return true;
}

static void keep_shorter(Discovery *best, Discovery win) {
    if (best->found != FOUND_WIN || win.plies < best->plies)
        *best = win;
}

// The question of `whole`, for the `allowed` moves alone.
static Inquiry narrow(const Inquiry *whole, const CellSet *allowed) {
    Inquiry inquiry = {whole->position, PURPOSE_WIN, whole->goal, .twin_key = 0};
    for (int y = 0; y < whole->position->height; y++)
        for (int x = 0; x < whole->position->width; x++)
            if (!cells_contain(allowed, cell_at(point_at(x, y))))
                cells_add(&inquiry.barred, cell_at(point_at(x, y)));
    return inquiry;
}

// Notes what was found about the `asked` moves, of which a win settles only its own.
static void note_win(MoveSurvey *survey, const CellSet *asked, Discovery discovery) {
    if (discovery.found == FOUND_WIN) {
        cells_remove(&survey->unknown, discovery.move);
        cells_add(&survey->moves, discovery.move);
        keep_shorter(&survey->discovery, discovery);
    } else if (discovery.found) {
        Cell cells[MAX_POINTS];
        for (int i = cells_list(asked, cells) - 1; i >= 0; i--)
            cells_remove(&survey->unknown, cells[i]);
    }
}

// Asked together, the likely moves get most of the nodes. That finds the wins sooner.
static void ask_together(Effort *effort, const Inquiry *whole, MoveSurvey *survey, uint64_t nodes) {
    for (bool found = true; found && survey->unknown.used;) {
        CellSet asked = survey->unknown;
        Inquiry inquiry = narrow(whole, &asked);
        Bookmark bookmark = {0};
        Discovery discovery = {0};
        for (uint64_t part = FIRST_ROUND_NODES; !discovery.found && part <= nodes; part *= 2)
            discovery = resume(effort, &inquiry, &bookmark, part);
        note_win(survey, &asked, discovery);
        found = discovery.found != FOUND_NOTHING;
    }
}

void survey_wins(Effort *effort, const Inquiry *whole, MoveSurvey *survey) {
    begin(effort, whole, survey);
    Bookmark bookmarks[CELL_COUNT] = {{0}};
    for (uint64_t nodes = FIRST_MOVE_NODES; !is_over(effort, survey, bookmarks);
         nodes = inquiry_next_nodes(nodes)) {
        Cell cells[MAX_POINTS];
        ask_together(effort, whole, survey,
                     nodes * (uint64_t)cells_list(&survey->unknown, cells) / 2);
        for (int i = 0, count = cells_list(&survey->unknown, cells); i < count; i++) {
            CellSet asked = {0};
            cells_add(&asked, cells[i]);
            Inquiry inquiry = narrow(whole, &asked);
            note_win(survey, &asked, resume(effort, &inquiry, &bookmarks[cells[i]], nodes));
        }
    }
    if (!survey->moves.used && !survey->unknown.used)
        survey->discovery.found = FOUND_NO_WIN;
}

// Notes what was found for the opponent after a defence.
static void note_defence(MoveSurvey *survey, Cell move, Discovery discovery, int *longest_loss) {
    if (discovery.found)
        cells_remove(&survey->unknown, move);
    if (discovery.found == FOUND_WIN) {
        cells_remove(&survey->moves, move);
        *longest_loss = max_int(*longest_loss, discovery.plies + 1);
    }
    if (discovery.found == FOUND_LOSS)
        keep_shorter(&survey->discovery, (Discovery){FOUND_WIN, discovery.plies + 1, move});
}

// A five ends the game, and so does the last stone.
static void note_endings(const Board *board, MoveSurvey *survey) {
    Cell cells[MAX_POINTS];
    for (int i = cells_list(&survey->unknown, cells) - 1; i >= 0; i--) {
        bool is_five = board_threat(board, cells[i], board->to_move) == THREAT_FIVE;
        if (is_five)
            survey->discovery = (Discovery){FOUND_WIN, 1, cells[i]};
        if (is_five || board->empty_count == 1)
            cells_remove(&survey->unknown, cells[i]);
    }
}

void survey_defences(Effort *effort, const Inquiry *whole, MoveSurvey *survey) {
    begin(effort, whole, survey);
    survey->moves = survey->unknown;
    note_endings(set_up(effort, whole->position), survey);
    Position passed = *whole->position;
    passed.to_move = stone_opponent(passed.to_move);
    uint64_t passed_key = set_up(effort, &passed)->key;
    Inquiry threat = {&passed, PURPOSE_WIN, whole->goal, .twin_key = 0};
    Bookmark bookmarks[CELL_COUNT] = {{0}};
    int longest_loss = 1;
    uint64_t nodes = FIRST_MOVE_NODES;
    do {
        Cell cells[MAX_POINTS];
        int count = cells_list(&survey->unknown, cells);
        if (!survey->threat.found)
            survey->threat = resume(effort, &threat, &bookmarks[NO_CELL],
                                    FIRST_ROUND_NODES + nodes * (uint64_t)count / 2);
        for (int i = 0; i < count; i++) {
            Position position = *whole->position;
            position_play(&position, cell_point(cells[i]));
            Inquiry inquiry = {&position, PURPOSE_WIN, whole->goal,
                               .twin_key = survey->threat.found == FOUND_WIN ? passed_key : 0};
            Discovery discovery = resume(effort, &inquiry, &bookmarks[cells[i]], nodes);
            note_defence(survey, cells[i], discovery, &longest_loss);
        }
        nodes = inquiry_next_nodes(nodes);
    } while (!is_over(effort, survey, bookmarks));
    if (!survey->moves.used)
        survey->discovery = (Discovery){.found = FOUND_LOSS, .plies = longest_loss};
}
