#include "engine/api/db_query.h"

#include <stdlib.h>

static int rank_of(const OutlookMove *move) {
    const Finding *finding = finding_choose(&move->own, &move->imported);
    return finding->has_score ? finding->line.score : -BRAIN_SCORE_WIN;
}

static int compare_moves(const void *first, const void *second) {
    const OutlookMove *a = first;
    const OutlookMove *b = second;
    if (rank_of(a) != rank_of(b))
        return rank_of(b) - rank_of(a);
    return a->move.x != b->move.x ? a->move.x - b->move.x : a->move.y - b->move.y;
}

bool db_query(Db *db, const Position *position, DbAnswer *answer, Error *error) {
    *answer = (DbAnswer){.entry = malloc(sizeof *answer->entry)};
    if (!answer->entry)
        return FAIL(error, "out of memory");
    Database *database = db_begin(db);
    database_get(database, position, answer->entry);
    Outlook *outlook = answer->outlook = backup_outlook(database, position);
    if (!db_end(db, error))
        return false;
    answer->is_known = outlook->is_stored || outlook->own.has_score || outlook->imported.has_score;
    qsort(outlook->moves, (size_t)outlook->move_count, sizeof *outlook->moves, compare_moves);
    return true;
}

void db_answer_free(DbAnswer *answer) {
    free(answer->outlook);
    free(answer->entry);
}

static void add_integer_if(Json *json, const char *key, bool is_known, int value) {
    if (is_known)
        json_add_integer(json, key, value);
    else
        json_add_null(json, key);
}

static void add_value(Json *json, const Finding *own, const Finding *imported, Axes axes) {
    static const char *const PROOFS[] = {[PROVEN_WIN] = "win", [PROVEN_LOSS] = "loss"};
    const Finding *finding = finding_choose(own, imported);
    const BrainLine *line = &finding->line;
    add_integer_if(json, "score", finding->has_score, line->score);
    if (finding->has_score)
        json_add_number(json, "win_rate", line->win_rate, 4);
    else
        json_add_null(json, "win_rate");
    json_add_string(json, "proven", PROOFS[line->proven]);
    add_integer_if(json, "plies", line->plies > 0, line->plies);
    fields_add_points(json, "pv", line->pv, line->length, axes);
    add_integer_if(json, "depth", finding->has_score, finding->depth);
    json_add_bool(json, "imported", finding == imported);
    if (imported->mark)
        json_add_string(json, "mark", finding_mark_name(imported->mark));
}

void db_add_finding(Json *json, const Finding *own, const Finding *imported, Axes axes) {
    const BrainLine *line = &finding_choose(own, imported)->line;
    if (line->length > 0)
        fields_add_point(json, "best", line->pv[0], axes);
    else
        json_add_null(json, "best");
    add_value(json, own, imported, axes);
}

void db_query_add_record(Job *job, const DbAnswer *answer) {
    const Outlook *outlook = answer->outlook;
    const DatabaseEntry *entry = answer->entry;
    Axes axes = job_axes(job);
    Json *json = job_begin_record(job, &job->item.record.game);
    json_add_bool(json, "known", answer->is_known);
    db_add_finding(json, &outlook->own, &outlook->imported, axes);
    json_add_string(json, "comment", entry->comment[0] ? entry->comment : NULL);
    json_begin_object(json, "labels");
    for (int i = 0; i < entry->label_count; i++) {
        char name[POINT_TEXT_SIZE];
        notation_write_point(name, entry->labels[i].point, axes.height, axes.origin);
        json_add_string(json, name, entry->labels[i].text);
    }
    json_end(json);
    json_begin_array(json, "children");
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        json_begin_object(json, NULL);
        fields_add_point(json, "move", move->move, axes);
        add_value(json, &move->own, &move->imported, axes);
        json_end(json);
    }
    json_end(json);
    job_end_record(job);
}
