// The numbers that steer the solver. None of them affects soundness. A factor is given in COST_BIT
// (64) to a doubling.
#ifndef SEARCH_SOLVER_PARAMS_H
#define SEARCH_SOLVER_PARAMS_H

enum {
    // The attacker's moves: at most WIDTH, and no further than MAX_GAP below the policy's best.
    WIDTH = 20,
    MAX_GAP = 1400,

    // An untried attack costs ATTACK_COST in a level position, and half as much for each
    // VALUE_PER_HALVING that the attacker is ahead.
    ATTACK_COST = 1024,
    VALUE_PER_HALVING = 200,

    // The factor for each logit that an attack scores below the best: one for its first guess, and
    // one that stays with it.
    GUESS_PER_LOGIT = 14,
    PENALTY_PER_LOGIT = 18,

    DEFENCE_COST = 32, // of an untried defence
    STEP_COST = 16,    // of each attack on the way, so that endless fours grow dear

    // A quiet move costs QUIET_COST, and the win after a pass times PASS_FACTOR.
    QUIET_COST = 4000,
    PASS_FACTOR = 176,

    // An attack is followed until it costs this factor more than the next.
    SLACK = 24,

    // With no more defences open than this, another zone is not worth working out.
    FEW_DEFENCES = 4,

    // Limits of the quick searches.
    MAX_FOURS = 40,
    SOLVER_VCF_NODES = 32,
    SIMULATION_VCF_NODES = 200,
    SIMULATION_NODES = 5000,

    // The full search's part of each round.
    SEARCH_PERCENT = 25,
};

#endif
