#include "engine/os/disk.h"

#include "engine/os/file_system.h"

bool os_disk_draft_path(const char *path, char draft_path[OS_PATH_SIZE]) {
    char target[OS_PATH_SIZE];
    return system_follow_link(path, target, sizeof target) &&
           snprintf(draft_path, OS_PATH_SIZE, "%s.fivefold.tmp", target) < OS_PATH_SIZE;
}
