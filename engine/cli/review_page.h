// The page of `review --html`: the games as JSON, and the script that draws them.
#ifndef ENGINE_CLI_REVIEW_PAGE_H
#define ENGINE_CLI_REVIEW_PAGE_H

#include "engine/cli/batch.h"
#include "engine/cli/verdict.h"

// Together these put one game into the job's product, in the shape that review_page.js describes.
void review_page_open_game(Job *job);
void review_page_add_move(Job *job, const Game *before, const Judgement *judgement);
void review_page_close_game(Job *job, const Game *end);

// `games` are such products, joined by commas.
bool review_page_write(const char *path, const char *games, Error *error);

#endif
