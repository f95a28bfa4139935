// The calls of the page's own thread, on the one study that it has.
#include "engine/web/bridge.h"

#include "engine/base/scan.h"
#include "engine/formats/decode.h"
#include "engine/formats/variation.h"
#include "engine/web/files.h"
#include "engine/web/outline.h"
#include "engine/web/reply.h"
#include "engine/web/view.h"

static Study study;

static const char *reply_view(bool is_done, const Error *error) {
    if (!is_done)
        return reply_failure(error);
    view_add(reply_begin(), &study);
    return reply_end();
}

static bool read_options(const char *rule, const char *size, const char *encoding,
                         RecordOptions *options, Error *error) {
    *options = (RecordOptions){.origin = study.origin};
    options->encoding = *encoding ? decode_find_encoding(encoding, error) : NULL;
    return (!*encoding || options->encoding) && notation_read_rule(rule, &options->rule, error) &&
           notation_read_size(size, &options->width, &options->height, error);
}

void web_set_origin(Origin origin) {
    study.origin = origin;
}

const char *web_begin(const char *rule, const char *size, const char *opening, const char *text) {
    RecordOptions options;
    OpeningRule opening_rule = OPENING_FREE;
    Opening trial;
    Record record;
    Error error;
    if (!read_options(rule, size, "", &options, &error) ||
        !opening_rule_parse(opening, &opening_rule, &error) ||
        !opening_start(&trial, opening_rule, options.rule, options.width, options.height, &error))
        return reply_failure(&error);
    options.origin = ORIGIN_TOP;
    if (!record_read_position(text, &options, &record, &error))
        return reply_failure(&error);
    Tree tree;
    variation_plant(&tree, &record);
    tree_set(&tree, tree.root, "RE", NULL); // the last move may yet be taken back
    if (opening_rule != OPENING_FREE)
        tree_set(&tree, tree.root, OPENING_PROPERTY, opening_rule_name(opening_rule));
    return reply_view(study_open(&study, &tree, &error), &error);
}

const char *web_usual_rule(const char *opening) {
    OpeningRule rule = OPENING_FREE;
    Error error;
    if (!opening_rule_parse(opening, &rule, &error))
        return reply_failure(&error);
    json_add_string(reply_begin(), "rule", rule_name(opening_usual_rule(rule)));
    return reply_end();
}

const char *web_restore(const char *rule, const char *sgf) {
    Rule parsed = RULE_FREESTYLE;
    Tree tree;
    Error error;
    return reply_view(notation_read_rule(rule, &parsed, &error) &&
                          files_read_own(sgf, parsed, &tree, &error) &&
                          study_open(&study, &tree, &error),
                      &error);
}

const char *web_set_up(const char *points, Stone stone, Stone to_move) {
    Position position = study.course.game.position;
    Point listed[MAX_POINTS];
    int count = 0;
    Error error;
    if (!notation_read_points(points, position.width, position.height, ORIGIN_TOP, listed, &count,
                              &error))
        return reply_failure(&error);
    for (int i = 0; i < count; i++)
        position_set(&position, listed[i], stone);
    position.to_move = to_move;
    Tree tree;
    tree_init(&tree, position.rule, position.width, position.height);
    tree_set_up(&tree, tree.root, &position);
    return reply_view(study_open(&study, &tree, &error), &error);
}

const char *web_set_rule(const char *rule) {
    Rule parsed = RULE_FREESTYLE;
    Error error;
    return reply_view(notation_read_rule(rule, &parsed, &error) &&
                          study_set_rule(&study, parsed, &error),
                      &error);
}

const char *web_go(TreeNode *node) {
    Error error;
    return reply_view(study_go(&study, node, &error), &error);
}

const char *web_follow(const char *path) {
    TreeNode *node = study.tree.root;
    for (int64_t index = 0; node->child && scan_next_integer(&path, &index);)
        for (node = node->child; index > 0 && node->sibling; index--)
            node = node->sibling;
    return web_go(node);
}

const char *web_act(const char *action) {
    OpeningAction parsed;
    Error error;
    return reply_view(
        course_read_action(action, &parsed, &error) && study_act(&study, parsed, &error), &error);
}

const char *web_promote(void) {
    study_promote(&study);
    return reply_view(true, NULL);
}

const char *web_remove(void) {
    Error error;
    return reply_view(study_remove(&study, &error), &error);
}

const char *web_comment(const char *text) {
    Error error;
    return reply_view(study_set_comment(&study, text, &error), &error);
}

const char *web_outline(void) {
    outline_add(reply_begin(), &study);
    return reply_end();
}

const char *web_path(const TreeNode *node) {
    int indices[TREE_MAX_DEPTH] = {0};
    int depth = node->depth;
    for (; node->parent; node = node->parent)
        for (const TreeNode *older = node->parent->child; older != node; older = older->sibling)
            indices[node->parent->depth]++;
    Json *reply = reply_begin();
    json_begin_array(reply, "path");
    for (int i = 0; i < depth; i++)
        json_add_integer(reply, NULL, indices[i]);
    json_end(reply);
    return reply_end();
}

const char *web_list(const char *rule, const char *size, const char *encoding, const char *name,
                     char *bytes, size_t length) {
    GameFile file = {.name = name, .length = length};
    file.bytes = bytes;
    Error error;
    bool is_listed = read_options(rule, size, encoding, &file.options, &error) &&
                     files_list(reply_begin(), &file, &error);
    return is_listed ? reply_end() : reply_failure(&error);
}

const char *web_open(const char *rule, const char *size, const char *encoding, const char *name,
                     char *bytes, size_t length, int index) {
    GameFile file = {.name = name, .length = length};
    file.bytes = bytes;
    Tree tree;
    Notes notes = {0};
    Error error;
    if (!read_options(rule, size, encoding, &file.options, &error) ||
        !files_read(&file, index, &tree, &notes, &error) || !study_open(&study, &tree, &error))
        return reply_failure(&error);
    Json *reply = reply_begin();
    view_add(reply, &study);
    reply_add_notes(reply, &notes);
    return reply_end();
}

const char *web_write(const char *format, const char *black, const char *white) {
    static Text bytes;
    Notes notes = {0};
    Error error;
    text_clear(&bytes);
    if (!files_write(&bytes, &study, format, (const char *const[]){black, white}, &notes, &error))
        return reply_failure(&error);
    Json *reply = reply_begin();
    json_add_integer(reply, "address", (int64_t)(uintptr_t)bytes.data);
    json_add_integer(reply, "length", (int64_t)bytes.length);
    reply_add_notes(reply, &notes);
    return reply_end();
}
