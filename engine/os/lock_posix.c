#define _DEFAULT_SOURCE  // flock
#define _DARWIN_C_SOURCE // flock
#include "engine/os/lock.h"

#include <errno.h>
#include <sys/file.h>

bool os_lock_file(FILE *file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
