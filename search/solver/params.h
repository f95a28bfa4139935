// The numbers that steer the solver. None of them affects soundness. A factor is given in COST_BIT
// (64) to a doubling.
#ifndef SEARCH_SOLVER_PARAMS_H
#define SEARCH_SOLVER_PARAMS_H

enum {
    // The attacks that are admitted at once.
    FIRST_WIDTH = 12,

    // An attack's score is the policy's, plus the history's times this factor. A proof teaches the
    // history as much as a cut at this depth of the full search.
    HISTORY_FACTOR = 4,
    REWARD_PLIES = 2,

    // Beyond these gaps below the best score, only a part of the gap counts: for an open three
    // or a four, and for an open two or a closed three.
    FORCING_GAP = 800,
    BUILDING_GAP = 2000,
    BEYOND_GAP_DIVISOR = 4,

    // An untried attack costs ATTACK_COST in a level position, and half as much for each
    // VALUE_PER_HALVING that the attacker is ahead.
    ATTACK_COST = 1024,
    VALUE_PER_HALVING = 1000,

    // The factor for each logit that an attack scores below the best: one for its first guess, and
    // one that stays with it.
    GUESS_PER_LOGIT = 17,
    PENALTY_PER_LOGIT = 10,

    TRIED_COST = 400,   // of each attack that has been tried, so that failures breed doubt
    DEFENCE_COST = 250, // of an untried defence
    STEP_COST = 150,    // of each attack on the way, so that endless fours grow dear

    // A quiet move costs QUIET_COST, and the win after a pass times PASS_FACTOR.
    QUIET_COST = 24000,
    PASS_FACTOR = 200,

    // An attack is followed until it costs this factor more than the next.
    SLACK = 56,

    // With no more defences open than this, another zone is not worth working out.
    FEW_DEFENCES = 4,

    // Limits of the quick searches.
    MAX_FOURS = 40,
    SOLVER_VCF_NODES = 12,
    SIMULATION_VCF_NODES = 200,
    SIMULATION_NODES = 5000,

    // The search by fours looks for the shortest win for so long, and then for any.
    SHORT_FOURS_NODES = 2000,

    // A proof's writer spends at least this on a part that is missing, and this much for each empty
    // point on a win after a pass, which spares it listing them all.
    REPROOF_NODES = 2000000,
    PASS_NODES_PER_POINT = 1000,

    // The first round of an inquiry, alone and as one of those into every move.
    FIRST_ROUND_NODES = 4000,
    FIRST_MOVE_NODES = 400,

    // Above this score of the full search, an inquiry takes its move to win.
    WINNING_SCORE = 500,

    // In a sweep of the first moves, a threat gets this many times the nodes of another move.
    SWEEP_THREAT_WEIGHT = 25,
};

#endif
