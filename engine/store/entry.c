#include "engine/store/entry.h"

#include "engine/base/numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A proof that does not say how far the end is ranks below all that do.
enum { DISTANT_WIN = BRAIN_SCORE_PROVEN + 1 };

void finding_set_score(Finding *finding, int score) {
    BrainLine *line = &finding->line;
    bool is_proof = abs(score) > BRAIN_SCORE_PROVEN;
    finding->has_score = true;
    line->score = score;
    line->proven = PROVEN_NOTHING;
    if (is_proof)
        line->proven = score > 0 ? PROVEN_WIN : PROVEN_LOSS;
    line->plies = abs(score) > DISTANT_WIN ? BRAIN_SCORE_WIN - abs(score) : 0;
    line->win_rate = is_proof ? score > 0 : 1 / (1 + exp(-score / (double)FINDING_SCALE));
}

Finding finding_guess(int score, int depth) {
    Finding finding = {.depth = clamp_int(depth, 0, FINDING_MAX_DEPTH)};
    finding_set_score(&finding, clamp_int(score, -BRAIN_SCORE_PROVEN, BRAIN_SCORE_PROVEN));
    return finding;
}

Finding finding_proof(Proven proven, int plies) {
    Finding finding = {0};
    int score = plies > 0 ? max_int(BRAIN_SCORE_WIN - plies, DISTANT_WIN) : DISTANT_WIN;
    finding_set_score(&finding, proven == PROVEN_WIN ? score : -score);
    return finding;
}

const Finding *finding_choose(const Finding *own, const Finding *imported) {
    if (own->line.proven || !imported->has_score)
        return own;
    return imported->line.proven || !own->has_score || imported->depth > own->depth ? imported
                                                                                    : own;
}

// Above 0 if `a` knows more.
static int compare(const Finding *a, const Finding *b) {
    if (a->has_score != b->has_score)
        return a->has_score - b->has_score;
    if (a->line.proven != b->line.proven)
        return (a->line.proven != PROVEN_NOTHING) - (b->line.proven != PROVEN_NOTHING);
    if ((a->line.length > 0) != (b->line.length > 0))
        return a->line.length - b->line.length;
    if (!a->line.proven)
        return a->depth != b->depth ? a->depth - b->depth : a->line_count - b->line_count;
    int nearer = abs(a->line.score) - abs(b->line.score);
    return nearer ? nearer : a->line.length - b->line.length;
}

Finding finding_better(const Finding *earlier, const Finding *later) {
    int order = compare(earlier, later);
    Finding better = order > 0 ? *earlier : *later;
    better.nodes = earlier->nodes > later->nodes ? earlier->nodes : later->nodes;
    better.time_ms = max_int64(earlier->time_ms, later->time_ms);
    better.is_book = earlier->is_book || later->is_book;
    if (order == 0)
        better.rest = min_int(earlier->rest, later->rest);
    if (!better.line.proven)
        better.mark = (char)(later->mark ? later->mark : earlier->mark);
    return better;
}

const char *finding_mark_name(char mark) {
    if (mark == 'd')
        return "draw";
    return mark == 'x' ? "blocked" : "forced";
}

void entry_init(DatabaseEntry *entry) {
    entry->own = entry->imported = (Finding){0};
    entry->label_count = 0;
    entry->comment[0] = '\0';
}

static int find_label(const DatabaseEntry *entry, Point point) {
    int index = 0;
    while (index < entry->label_count && !point_equal(entry->labels[index].point, point))
        index++;
    return index;
}

const char *entry_label(const DatabaseEntry *entry, Point point) {
    int index = find_label(entry, point);
    return index < entry->label_count ? entry->labels[index].text : NULL;
}

bool entry_set_label(DatabaseEntry *entry, Point point, const char *text, Error *error) {
    size_t length = strlen(text);
    if (length >= ENTRY_LABEL_SIZE)
        return FAIL(error, "a label is longer than the limit of %d bytes", ENTRY_LABEL_SIZE - 1);
    if (point.x < 0 || point.x >= MAX_SIDE || point.y < 0 || point.y >= MAX_SIDE)
        return FAIL(error, "a label is off the board");
    int index = find_label(entry, point);
    if (length > 0) {
        entry->label_count += index == entry->label_count;
        entry->labels[index].point = point;
        memmove(entry->labels[index].text, text, length + 1);
    } else if (index < entry->label_count) {
        entry->labels[index] = entry->labels[--entry->label_count];
    }
    return true;
}

static bool write_comment(DatabaseEntry *entry, size_t at, const char *text, Error *error) {
    size_t length = strlen(text);
    if (at + length >= ENTRY_COMMENT_SIZE)
        return FAIL(error, "a comment is longer than the limit of %d bytes",
                    ENTRY_COMMENT_SIZE - 1);
    memmove(entry->comment + at, text, length + 1);
    return true;
}

bool entry_set_comment(DatabaseEntry *entry, const char *text, Error *error) {
    return write_comment(entry, 0, text, error);
}

static const char *next_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

// Whether `part` is one or more whole lines of `text`.
static bool has_lines(const char *text, const char *part) {
    size_t length = strlen(part);
    for (const char *line = text; line; line = next_line(line))
        if (strncmp(line, part, length) == 0 && (line[length] == '\n' || line[length] == '\0'))
            return true;
    return false;
}

bool entry_add_comment(DatabaseEntry *entry, const char *text, Error *error) {
    size_t length = strlen(entry->comment);
    if (!text[0] || has_lines(entry->comment, text))
        return true;
    if (length == 0 || has_lines(text, entry->comment))
        return entry_set_comment(entry, text, error);
    if (!write_comment(entry, length + 1, text, error))
        return false;
    entry->comment[length] = '\n';
    return true;
}

bool entry_join(DatabaseEntry *entry, const DatabaseEntry *later, Error *error) {
    entry->own = finding_better(&entry->own, &later->own);
    entry->imported = finding_better(&entry->imported, &later->imported);
    if (!entry_add_comment(entry, later->comment, error))
        return false;
    for (int i = 0; i < later->label_count; i++) {
        const EntryLabel *label = &later->labels[i];
        const char *old = entry_label(entry, label->point);
        if (old && strcmp(old, label->text) == 0)
            continue;
        char remark[2 * ENTRY_LABEL_SIZE + 32];
        snprintf(remark, sizeof remark, "Label \"%s\" is also \"%s\".", old ? old : "",
                 label->text);
        if (!(old ? entry_add_comment(entry, remark, error)
                  : entry_set_label(entry, label->point, label->text, error)))
            return false;
    }
    return true;
}
