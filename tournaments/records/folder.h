// The files of a run's folder, by name.
#ifndef TOURNAMENTS_RECORDS_FOLDER_H
#define TOURNAMENTS_RECORDS_FOLDER_H

#include "engine/base/text.h"
#include "engine/os/file.h"

#define MANIFEST_FILE "run.json"
#define GAMES_FILE "games.jsonl"
#define SUMMARY_FILE "summary.json"
#define PAGE_FILE "report.html"
#define ITERATIONS_FILE "iterations.jsonl"
#define TUNED_FILE "tuned.json"

bool folder_path(char path[OS_PATH_SIZE], const char *folder, const char *name, Error *error);
bool folder_has(const char *folder, const char *name);
FILE *folder_open(const char *folder, const char *name, const char *mode, Error *error);

// Closes a file that was opened for writing. If any write failed, it removes the file.
bool folder_close(FILE *file, const char *folder, const char *name, Error *error);

// Writes a whole file. folder_save waits for the disk, and leaves the old file or the new one.
// folder_put is quick, for what can be made again, and makes the folders that `name` mentions.
bool folder_save(const char *folder, const char *name, const Text *text, Error *error);
bool folder_put(const char *folder, const char *name, const Text *text, Error *error);

#endif
