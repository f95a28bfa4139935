// Keeps two programs from writing one file.
#ifndef ENGINE_OS_LOCK_H
#define ENGINE_OS_LOCK_H

#include <stdbool.h>
#include <stdio.h>

// False when another program holds the lock. It lasts until the file is closed or the program
// dies, and does not hinder readers. On a file system without locks this does nothing.
bool os_lock_file(FILE *file);

#endif
