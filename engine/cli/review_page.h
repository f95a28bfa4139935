// The page of `review --html`: the games as JSON, and the script that draws them.
#ifndef ENGINE_CLI_REVIEW_PAGE_H
#define ENGINE_CLI_REVIEW_PAGE_H

#include "engine/api/review.h"

// Together these write one game, in the shape that review_page.js describes. `start` is
// the position before the first move to be judged.
void review_page_open_game(Json *json, const Job *job, const Position *start);
void review_page_add_move(Json *json, const Job *job, const ReviewedMove *move);
void review_page_close_game(Json *json, const Job *job, const Game *end);

// `games` are such objects, joined by commas.
bool review_page_write(const char *path, const char *games, Error *error);

#endif
