#include "engine/store/backup.h"

#include "engine/base/numbers.h"
#include "engine/game/canonical.h"

#include <stdlib.h>
#include <string.h>

// How far a search's scores usually move when it looks a little deeper.
enum { MARGIN = 100 };

// A child searched with this fraction of its parent's nodes is as well informed.
enum { NODE_SHARE = 4 };

bool backup_counts(const Finding *own, const OutlookMove *move) {
    const Finding *child = &move->own;
    return child->has_score && (child->line.proven || child->depth >= own->depth ||
                                (child->nodes > 0 && child->nodes >= own->nodes / NODE_SHARE));
}

bool backup_is_doubtful(const Finding *own) {
    return own->has_score && !own->line.proven && own->line.score < own->rest - MARGIN;
}

// A child's finding as its parent sees it.
static Finding lift(const Finding *child, Point move) {
    Finding finding = *child;
    if (!child->has_score)
        return finding;
    const BrainLine *line = &child->line;
    int score =
        backup_is_doubtful(child) ? min_int(child->rest - MARGIN, BRAIN_SCORE_PROVEN) : line->score;
    if (line->proven)
        score = finding_proof(line->proven, line->plies + (line->plies > 0)).line.score;
    finding_set_score(&finding, -score);
    finding.depth++;
    finding.bound = (child->bound & 1) << 1 | child->bound >> 1;
    finding.line.length = min_int(line->length + 1, BRAIN_MAX_PV);
    finding.line.pv[0] = move;
    memcpy(finding.line.pv + 1, line->pv, (size_t)(finding.line.length - 1) * sizeof move);
    return finding;
}

static bool is_foul(const Position *position, Point point) {
    return position->to_move == BLACK && rules_foul(position, point) != FOUL_NONE;
}

static void list_moves(Database *database, const Position *position, Outlook *outlook) {
    outlook->move_count = 0;
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        if (position_at(position, point) != EMPTY)
            continue;
        Position child = *position;
        position_play(&child, point);
        Finding own;
        Finding imported;
        if (!database_get_findings(database, &child, &own, &imported))
            continue;
        // The same stones in another order may be legal, but this way they end the game.
        if (is_foul(position, point))
            own = imported = (Finding){0};
        outlook->moves[outlook->move_count++] =
            (OutlookMove){point, lift(&own, point), lift(&imported, point)};
    }
}

static int list_fives(const Position *position, Stone colour, Point *fives) {
    int count = 0;
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        if (position_at(position, point) == EMPTY && rules_wins(position, point, colour, NULL))
            fives[count++] = point;
    }
    return count;
}

// Whether the move is a foul, or leaves the opponent one of these fives.
static bool loses_at_once(const Position *position, Point point, const Point *fives, int count) {
    if (rules_wins(position, point, position->to_move, NULL))
        return false;
    Position child = *position;
    position_play(&child, point);
    for (int i = 0; i < count; i++)
        if (!point_equal(fives[i], point) && rules_wins(&child, fives[i], child.to_move, NULL))
            return true;
    return is_foul(position, point);
}

static const Finding *finding_of(const OutlookMove *move, bool trusts_imports) {
    return trusts_imports ? finding_choose(&move->own, &move->imported) : &move->own;
}

// Whether every move that is not stored loses by the plain rules.
static bool others_lose(const Position *position, const Outlook *outlook, bool trusts_imports) {
    Point fives[MAX_POINTS];
    int five_count = list_fives(position, stone_opponent(position->to_move), fives);
    const OutlookMove *move = outlook->moves;
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        bool is_lost = position_at(position, point) != EMPTY;
        if (move < outlook->moves + outlook->move_count && point_equal(move->move, point))
            is_lost = finding_of(move++, trusts_imports)->line.proven == PROVEN_LOSS;
        if (!is_lost && !loses_at_once(position, point, fives, five_count))
            return false;
    }
    return true;
}

// The quickest win, or the longest defence if every move loses; else NULL.
static const Finding *find_proof(const Position *position, const Outlook *outlook,
                                 bool trusts_imports) {
    const Finding *best = NULL;
    for (int i = 0; i < outlook->move_count; i++) {
        const Finding *finding = finding_of(&outlook->moves[i], trusts_imports);
        if (finding->line.proven && (!best || finding->line.score > best->line.score))
            best = finding;
    }
    if (!best || best->line.proven == PROVEN_WIN)
        return best;
    return others_lose(position, outlook, trusts_imports) ? best : NULL;
}

static void take_proof(Finding *finding, const Finding *proof) {
    Finding backed = *finding;
    backed.has_score = true;
    backed.line = proof->line;
    backed.depth = max_int(finding->depth, proof->depth);
    *finding = finding_better(&backed, finding);
}

// The search's own choice stands until its child knows as much.
static void take_best_guess(Outlook *outlook) {
    Finding *own = &outlook->own;
    const BrainLine *best = NULL;
    bool stands = own->line.length > 0;
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        if (!backup_counts(own, move))
            continue;
        bool is_choice = own->line.length > 0 && point_equal(move->move, own->line.pv[0]);
        stands &= !is_choice;
        if (!move->own.line.proven && (!best || move->own.line.score + is_choice > best->score))
            best = &move->own.line;
    }
    if (best && (!stands || best->score > own->line.score)) {
        own->line = *best;
    } else if (!stands && own->line.length > 0) {
        finding_set_score(own,
                          clamp_int(own->rest - MARGIN, -BRAIN_SCORE_PROVEN, BRAIN_SCORE_PROVEN));
        own->line.length = 0;
    }
}

// Other programs store no best move. It is the best child, if that bears the score out.
static void find_imported_move(Outlook *outlook) {
    BrainLine *line = &outlook->imported.line;
    const OutlookMove *best = NULL;
    for (int i = 0; i < outlook->move_count; i++) {
        const OutlookMove *move = &outlook->moves[i];
        if (move->imported.has_score && move->imported.mark != 'x' &&
            move->own.line.proven != PROVEN_LOSS &&
            (!best || move->imported.line.score > best->imported.line.score))
            best = move;
    }
    if (best && (line->proven ? best->imported.line.proven == line->proven
                              : best->imported.line.score >= line->score - MARGIN)) {
        line->pv[0] = best->move;
        line->length = 1;
    }
}

static void back_up_imported(const Position *position, Outlook *outlook) {
    Finding *imported = &outlook->imported;
    const Finding *proof = NULL;
    if (!outlook->own.line.proven && !imported->line.proven)
        proof = find_proof(position, outlook, true);
    if (proof)
        take_proof(imported, proof);
    else if (imported->has_score)
        find_imported_move(outlook);
}

Outlook *backup_outlook(Database *database, const Position *position) {
    Outlook *outlook = malloc(sizeof *outlook);
    if (!outlook) {
        database_fail(database, "not enough memory for the database");
        return NULL;
    }
    outlook->is_stored =
        database_get_findings(database, position, &outlook->own, &outlook->imported);
    list_moves(database, position, outlook);
    if (outlook->move_count == 0 || rules_status(position, NULL) != STATUS_PLAYING)
        return outlook;
    const Finding *proof = find_proof(position, outlook, false);
    if (proof)
        take_proof(&outlook->own, proof);
    else if (outlook->own.has_score && !outlook->own.line.proven)
        take_best_guess(outlook);
    back_up_imported(position, outlook);
    return outlook;
}

static bool is_same_line(const BrainLine *a, const BrainLine *b) {
    return a->score == b->score && a->length == b->length &&
           memcmp(a->pv, b->pv, (size_t)a->length * sizeof *a->pv) == 0;
}

// Stores what the children say, and gives it back in `own`. Returns whether that was news.
static bool update(Database *database, const Position *position, Finding *own) {
    Finding imported;
    database_get_findings(database, position, own, &imported);
    Outlook *outlook = backup_outlook(database, position);
    bool is_news = outlook && !is_same_line(&own->line, &outlook->own.line);
    if (is_news) {
        *own = outlook->own;
        database_put_own(database, position, own);
    }
    free(outlook);
    return is_news;
}

static bool leads_to(const Position *parent, Point move, const Position *position) {
    Position child = *parent;
    position_play(&child, move);
    CanonicalKey a;
    CanonicalKey b;
    canonical_key(&child, &a);
    canonical_key(position, &b);
    return canonical_equal(&a, &b);
}

// Whether a parent may change, which spares most parents the look at all their children.
static bool bears_on(const Position *parent, const Finding *own, const OutlookMove *move,
                     const Position *position) {
    const BrainLine *line = &move->own.line;
    if (own->line.proven)
        return line->proven == PROVEN_WIN && line->score > own->line.score;
    if (line->proven)
        return true;
    if (!own->has_score || !backup_counts(own, move))
        return false;
    return own->line.length == 0 || line->score > own->line.score ||
           (line->score < own->line.score && leads_to(parent, own->line.pv[0], position));
}

void backup_climb(Database *database, const Position *position, const Finding *own) {
    for (int i = 0; i < position->width * position->height; i++) {
        Point point = point_at(i % position->width, i / position->width);
        Position parent;
        if (!position_before(position, point, &parent))
            continue;
        OutlookMove move = {.move = point, .own = lift(own, point)};
        Finding above;
        if (database_get_findings(database, &parent, &above, &move.imported) &&
            bears_on(&parent, &above, &move, position) && update(database, &parent, &above))
            backup_climb(database, &parent, &above);
    }
}

void backup_settle(Database *database, const Position *position) {
    Finding own;
    update(database, position, &own);
    backup_climb(database, position, &own);
}

void backup_add(Database *database, const Position *position, const Finding *own) {
    Finding stored;
    Finding imported;
    database_get_findings(database, position, &stored, &imported);
    stored = finding_better(&stored, own);
    database_put_own(database, position, &stored);
    backup_settle(database, position);
}

void backup_along(Database *database, const Game *game) {
    Game earlier = *game;
    Finding own;
    Finding imported;
    database_get_findings(database, &earlier.position, &own, &imported);
    while (own.line.proven && game_undo(&earlier))
        if (update(database, &earlier.position, &own))
            backup_climb(database, &earlier.position, &own);
}
