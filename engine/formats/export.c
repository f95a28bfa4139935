#include "engine/formats/export.h"

#include "engine/base/numbers.h"
#include "engine/base/scan.h"
#include "engine/formats/psq.h"
#include "engine/formats/renlib.h"
#include "engine/formats/sgf.h"
#include "engine/formats/variation.h"
#include "engine/game/canonical.h"

#include <stdio.h>
#include <string.h>

enum { LOSS_COMMENTS, LOSS_LABELS, LOSS_MARKS, LOSS_PLAYERS, LOSS_TIMES, LOSS_OTHER, LOSS_NONE };

static int classify(const TreeProperty *entry) {
    static const struct {
        const char *names;
        int loss;
    } kinds[] = {{" C GC N ", LOSS_COMMENTS},
                 {" LB ", LOSS_LABELS},
                 {" MA TR CR SQ ", LOSS_MARKS},
                 {" PB PW ", LOSS_PLAYERS},
                 {" FF GM CA SZ AP ST RU RE B W AB AW AE XD PL ", LOSS_NONE}};
    const char *value = scan_skip_space(entry->value);
    char key[8];
    if (!*value)
        return LOSS_NONE;
    snprintf(key, sizeof key, " %.4s ", entry->name);
    if (strcmp(key, " C ") == 0 && variation_is_timing(value))
        return LOSS_TIMES;
    for (int i = 0; i < COUNT(kinds); i++)
        if (strstr(kinds[i].names, key))
            return kinds[i].loss;
    return LOSS_OTHER;
}

static void add_loss(Text *list, bool is_lost, const char *what) {
    if (is_lost)
        text_printf(list, "%s%s", list->length > 0 ? ", " : "", what);
}

static bool note_losses(GameFormat format, const Record *record, const Tree *tree,
                        const RecordOptions *options, Notes *notes) {
    static const char *const formats[] = {
        [FORMAT_PSQ] = "a psq", [FORMAT_MOVES] = "a move list", [FORMAT_BOARD] = "a board string"};
    bool has[LOSS_NONE + 1] = {0};
    for (const TreeNode *node = tree->root; node; node = tree_next(node))
        for (const TreeProperty *entry = node->properties; entry; entry = entry->next)
            has[classify(entry)] = true;
    const Game *game = &record->game;
    bool has_own_size =
        game->start.width != options->width || game->start.height != options->height;
    Text list = {0};
    add_loss(&list, tree_has_variations(tree), "variations");
    add_loss(&list, has[LOSS_COMMENTS], "comments");
    add_loss(&list, has[LOSS_LABELS], "labels");
    add_loss(&list, has[LOSS_MARKS], "marks");
    add_loss(&list, has[LOSS_PLAYERS] && format != FORMAT_PSQ, "players");
    add_loss(&list, has[LOSS_TIMES] && format != FORMAT_PSQ, "times");
    add_loss(&list, record->result != STATUS_PLAYING && record->result != game->status, "result");
    add_loss(&list, game->start.rule != options->rule && format != FORMAT_BOARD, "rule");
    add_loss(&list, has_own_size && format == FORMAT_MOVES, "board size");
    add_loss(&list, has[LOSS_OTHER], "other details");
    if (list.length > 0)
        notes_add(notes, "%s drops the game's %s", formats[format], list.data);
    bool failed = list.failed;
    text_free(&list);
    return !failed;
}

static bool write_moves(Text *text, GameFormat format, const Record *record, Origin origin,
                        Notes *notes, Error *error) {
    Record flat = *record;
    const Game *game = &flat.game;
    Error cause;
    if (!record_flatten(&flat, &cause))
        return FAIL(error, "%s; SGF and board strings hold any position", cause.text);
    if (game->move_count > record->game.move_count)
        notes_add(notes, "the set-up stones become moves, in an order of Fivefold's choosing");
    if (format == FORMAT_MOVES) {
        char line[MOVES_TEXT_SIZE];
        notation_write_moves(line, game->moves, game->move_count, game->start.height, origin);
        text_printf(text, "%s\n", *line ? line : "empty");
        return true;
    }
    for (int i = 0; i < game->move_count; i++)
        if (point_is_pass(game->moves[i]))
            return FAIL(error, "move %d is a pass, which a psq cannot hold; SGF can", i + 1);
    psq_write(text, &flat);
    return true;
}

bool export_game(Text *text, GameFormat format, const Record *record, const Tree *tree,
                 const RecordOptions *options, Notes *notes, Error *error) {
    char board[BOARD_TEXT_SIZE];
    if (record->unread)
        notes_add(notes, "converting drops the game's %s", record->unread);
    if (format == FORMAT_LIB)
        return renlib_write(text, tree, notes, error);
    if (format == FORMAT_SGF)
        sgf_write_tree(text, tree);
    else if (format == FORMAT_BOARD)
        text_printf(text, "%s\n", notation_write_board(board, &record->game.position));
    else if (!write_moves(text, format, record, options->origin, notes, error))
        return false;
    return (!text->failed &&
            (format == FORMAT_SGF || note_losses(format, record, tree, options, notes))) ||
           FAIL(error, "out of memory");
}

static int compare_images(const Position *position, int first, int second) {
    Position a;
    Position b;
    position_transform(position, first, &a);
    position_transform(position, second, &b);
    return memcmp(a.stones, b.stones, sizeof a.stones);
}

static bool has_lesser_moves(const Record *record, const Tree *tree, int first, int second) {
    const Position *start = &record->game.start;
    int order = compare_images(start, first, second);
    for (const TreeNode *node = tree->root; node && order == 0; node = tree_next(node)) {
        if (node->colour == EMPTY || !position_contains(start, node->move))
            continue;
        Point a = point_transform(node->move, first, start->width, start->height);
        Point b = point_transform(node->move, second, start->width, start->height);
        order = a.y != b.y ? a.y - b.y : a.x - b.x;
    }
    return order < 0;
}

int export_find_canonical(const Record *record, const Tree *tree) {
    const Position *end = &record->game.position;
    CanonicalKey key;
    canonical_key(end, &key);
    int best = key.symmetry;
    for (int symmetry = 0; symmetry < symmetry_count(end); symmetry++)
        if (compare_images(end, symmetry, best) == 0 &&
            has_lesser_moves(record, tree, symmetry, best))
            best = symmetry;
    return best;
}
