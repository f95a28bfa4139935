#include "engine/cli/duel_file.h"

#include "engine/base/scan.h"
#include "engine/cli/source.h"
#include "engine/formats/export.h"
#include "engine/formats/variation.h"

#include <string.h>

void duel_file_forget(DuelFile *file) {
    tree_free(&file->study);
    *file = (DuelFile){0};
}

// The last node of the main line that has the game's position.
static TreeNode *find_end(const Tree *study, const Game *game) {
    TreeNode *end = study->root;
    Game played;
    game_init(&played, study->rule, study->width, study->height);
    for (TreeNode *node = end; node && variation_step(node, ORIGIN_TOP, &played, NULL);
         node = node->child)
        if (played.move_count == game->move_count &&
            memcmp(played.position.stones, game->position.stones, sizeof played.position.stones) ==
                0)
            end = node;
    return end;
}

bool duel_file_load(DuelFile *file, Duel *duel, char *input, int ply, Error *error) {
    Invocation from = {.request = duel->request, .inputs = &input, .input_count = 1};
    from.request.ply = ply;
    from.request.keeps_trees = true;
    Source *source = source_create(&from);
    Item item = {0};
    error_set(error, "out of memory");
    bool is_read = source && source_next(source, true, &item, error) == FEED_OK;
    source_destroy(source);
    if (!is_read || !item.is_file)
        tree_free(&item.tree);
    if (!is_read)
        return FAIL(error, "%.200s: %s", input, error->text);
    duel_file_forget(file);
    if (item.is_file) {
        *file = (DuelFile){.study = item.tree, .line = item.record.game};
        file->end = find_end(&file->study, &file->line);
    }
    duel_resume(duel, &item.record);
    notes_add_all(&duel->notes, &item.record.notes);
    if (item.has_company)
        notes_add(&duel->notes, "this is the file's first game, and a save holds no other");
    return true;
}

// The result that the file declared belongs to the line that is no longer the main one.
static void retire_result(Tree *study, TreeNode *old_end) {
    const char *result = tree_get(study->root, "RE");
    const char *ending = tree_get(study->root, "TE");
    char remark[2 * RECORD_TEXT_SIZE];
    if (!result)
        return;
    snprintf(remark, sizeof remark, "Result: %.200s%s%.200s", result, ending ? ", " : "",
             ending ? ending : "");
    tree_add_comment(study, old_end, remark);
    tree_set(study, study->root, "RE", NULL);
    tree_set(study, study->root, "TE", NULL);
}

static bool has_move_below(const TreeNode *node) {
    for (node = node->child; node && node->colour == EMPTY;)
        node = node->child;
    return node != NULL;
}

static void graft(DuelFile *file, const Game *game) {
    Tree *study = &file->study;
    TreeNode *old_end = tree_leaf(study->root);
    TreeNode *node = file->end;
    int shared = 0;
    while (shared < game->move_count && shared < file->line.move_count &&
           point_equal(game->moves[shared], file->line.moves[shared]))
        shared++;
    for (int count = file->line.move_count; count > shared; node = node->parent)
        count -= node->colour != EMPTY;
    Stone colour = shared % 2 ? stone_opponent(game->start.to_move) : game->start.to_move;
    node = variation_add(study, node, colour, game->moves + shared, game->move_count - shared);
    // A node without a move ends the main line here, and makes what followed a variation.
    TreeNode *end = node && has_move_below(node) ? tree_add(study, node, EMPTY, POINT_PASS) : node;
    if (!end)
        return;
    tree_promote(end);
    if (tree_leaf(end) != old_end)
        retire_result(study, old_end);
    file->end = node;
    file->line = *game;
}

static bool write_game(Text *text, DuelFile *file, Duel *duel, const char *path, Error *error) {
    GameFormat format = scan_has_suffix(path, ".psq")   ? FORMAT_PSQ
                        : scan_has_suffix(path, ".lib") ? FORMAT_LIB
                                                        : FORMAT_SGF;
    Tree plain = {0};
    const Tree *tree = file->study.root ? &file->study : &plain;
    if (!file->study.root)
        variation_plant(&plain, &duel->record);
    else if (format != FORMAT_PSQ)
        graft(file, &duel->record.game);
    RecordOptions options = request_record_options(&duel->request);
    bool is_written = tree_check(tree, error) &&
                      export_game(text, format, &duel->record, tree, &options, &duel->notes, error);
    tree_free(&plain);
    return is_written;
}

bool duel_file_save(DuelFile *file, Duel *duel, const char *path, bool overwrite, Error *error) {
    if (scan_has_suffix(path, ".sav") || scan_has_suffix(path, ".pos"))
        return FAIL(error, "games are saved as .sgf, .lib or .psq");
    if (!overwrite && os_path_kind(path) == OS_FILE && !os_path_same(path, file->saved_path))
        return FAIL(error, "%.400s exists already; 'save!' overwrites it", path);
    Text text = {0};
    bool is_saved = write_game(&text, file, duel, path, error) &&
                    (!text.failed || FAIL(error, "out of memory")) &&
                    os_file_replace(path, text.data, text.length, error);
    text_free(&text);
    if (is_saved)
        utf8_copy(file->saved_path, sizeof file->saved_path, path);
    return is_saved;
}
