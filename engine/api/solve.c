#include "engine/api/solve.h"

#include "engine/api/score.h"
#include "engine/base/numbers.h"
#include "engine/formats/sgf.h"
#include "engine/proof/verify.h"

enum { DEFAULT_MS = 10000 };

static void declare(OptionList *list, Request *request) {
    SolveOptions *own = request->own;
    *own = (SolveOptions){0};
    const Option options[] = {
        {"fours", NULL, "count only wins by continuous fours", option_flag, &own->fours, 0, 0},
        {"within", "N", "count only wins in at most N plies", option_int, &own->within, 1,
         MAX_POINTS},
        {"shortest", NULL, "find the shortest win", option_flag, &own->shortest, 0, 0},
        {"all", NULL, "list every first move that wins", option_flag, &own->all, 0, 0},
        {"defences", NULL, "list every move that is not proven to lose", option_flag,
         &own->defences, 0, 0},
    };
    options_add(list, options, COUNT(options));
    request_declare(list, request, GROUP_BOARD | GROUP_SEARCH | GROUP_CANDIDATES);
}

bool solve_read_question(const SolveOptions *own, BrainQuestion *question, Error *error) {
    *question = (BrainQuestion){own->shortest   ? BRAIN_ASK_SHORTEST
                                : own->all      ? BRAIN_ASK_ALL
                                : own->defences ? BRAIN_ASK_DEFENCES
                                                : BRAIN_ASK_RESULT,
                                own->fours, own->within};
    return own->shortest + own->all + own->defences <= 1 ||
           FAIL(error, "--shortest, --all and --defences are three questions: ask one at a time");
}

static bool allows_a_move(const Position *position, const BrainLimits *limits) {
    Position left = *position;
    for (int i = 0; i < limits->exclude_count; i++)
        position_set(&left, limits->exclude[i], DEAD);
    for (int i = 0; i < limits->only_count; i++)
        if (position_at(&left, limits->only[i]) == EMPTY)
            return true;
    return limits->only_count == 0 && position_count(&left, EMPTY) > 0;
}

// No proof leaves here that the checker has not accepted.
static bool prove(Job *job, const BrainQuestion *question, const BrainLimits *limits,
                  BrainAnswer *answer, Error *error) {
    Tree tree;
    ProofSummary summary;
    bool is_done =
        brain_prove(job->brain, &job->item.record.game.position, question, limits, answer, &tree,
                    error) &&
        (!tree.root || proof_verify(&tree, (Origin)job->request->origin, &summary, error));
    if (is_done && tree.root)
        sgf_write_tree(&job->product, &tree);
    tree_free(&tree);
    return is_done || FAIL(error, "it is a %s, but its proof cannot be written: %s",
                           solve_result_name(answer), error->text);
}

// The database knows who wins, and nothing of the other questions.
static bool ask(Job *job, const BrainQuestion *question, const BrainLimits *limits,
                BrainAnswer *answer, Error *error) {
    const Game *game = &job->item.record.game;
    bool is_plain = question->ask == BRAIN_ASK_RESULT && !question->fours && !question->within &&
                    limits->only_count == 0 && limits->exclude_count == 0;
    if (!is_plain || !job_db(job)) {
        brain_ask(job->brain, &game->position, question, limits, answer);
        return true;
    }
    *answer = (BrainAnswer){0};
    return db_solve(job_db(job), job->brain, game, limits, &answer->proof, &job->has_recalled,
                    error);
}

static void answer_finished(const Game *game, const BrainQuestion *question, BrainAnswer *answer) {
    Proven proven = score_final_line(game).proven;
    bool asks_for_win =
        question->ask == BRAIN_ASK_SHORTEST || question->ask == BRAIN_ASK_ALL ||
        (question->ask == BRAIN_ASK_RESULT && (question->fours || question->within));
    *answer = (BrainAnswer){.none = asks_for_win && proven != PROVEN_WIN};
    answer->proof.proven = answer->none ? PROVEN_NOTHING : proven;
    answer->shortest = question->ask == BRAIN_ASK_SHORTEST && proven == PROVEN_WIN;
}

bool solve_run(Job *job, BrainAnswer *answer, Error *error) {
    const SolveOptions *own = job->request->own;
    const Game *game = &job->item.record.game;
    BrainQuestion question;
    if (!solve_read_question(own, &question, error))
        return false;
    if (game->status != STATUS_PLAYING) {
        answer_finished(game, &question, answer);
        return true;
    }
    BrainLimits limits = request_limits(job->request, DEFAULT_MS);
    RootPoints points;
    if (!request_restrict(job->request, &game->position, &points, &limits, error))
        return false;
    if (!allows_a_move(&game->position, &limits))
        return FAIL(error,
                    "no move is left: every point that --only and --exclude allow is occupied");
    job_show_status(job, "solving; Ctrl-C stops");
    job_reset_brain(job, game->position.rule);
    if (!(own->writes_proof ? prove : ask)(job, &question, &limits, answer, error))
        return false;
    if (answer->proof.failed)
        return FAIL(error, "not enough memory to search");
    if (answer->shortage)
        job->shortage = answer->shortage;
    return true;
}

const char *solve_result_name(const BrainAnswer *answer) {
    static const char *const names[] = {
        [PROVEN_NOTHING] = "unknown", [PROVEN_WIN] = "win", [PROVEN_LOSS] = "loss"};
    return answer->none ? "none" : names[answer->proof.proven];
}

static void add_points(Job *job, const char *key, const BrainPoints *points) {
    fields_add_points(&job->json, key, points->points, points->count, job_axes(job));
}

static bool add_record(Job *job, Error *error) {
    const SolveOptions *own = job->request->own;
    BrainAnswer answer;
    if (!solve_run(job, &answer, error))
        return false;
    Json *json = job_begin_record(job, &job->item.record.game);
    json_add_string(json, "result", solve_result_name(&answer));
    fields_add_points(json, "line", answer.proof.line, answer.proof.length, job_axes(job));
    if (answer.proof.plies)
        json_add_integer(json, "plies", answer.proof.plies);
    else
        json_add_null(json, "plies");
    if (own->shortest)
        json_add_bool(json, "shortest", answer.shortest);
    if (own->all || own->defences) {
        add_points(job, "moves", &answer.moves);
        add_points(job, "unknown", &answer.unknown);
    }
    if (own->defences)
        add_points(job, "threat", &answer.threat);
    fields_add_effort(json, answer.proof.nodes, answer.proof.time_us);
    job_end_record(job);
    return true;
}

const JobKind SOLVE_JOB = {"solve", true, sizeof(SolveOptions), declare, add_record};
