// What `review --sgf` writes into a game: verdicts as comments, and better lines as variations.
#ifndef ENGINE_CLI_REVIEW_SGF_H
#define ENGINE_CLI_REVIEW_SGF_H

#include "engine/api/review.h"

// `node` is that of the move in the tree of the job's item.
void review_sgf_add_move(Job *job, TreeNode *node, const ReviewedMove *move);

// Refuses to replace a file of games that is no earlier review.
bool review_sgf_check_old(const char *path, Error *error);

#endif
