#include "eval/train/claim.h"

#include "engine/os/lock.h"

bool claim_take(Claim *claim, const char *path, Error *error) {
    if (snprintf(claim->path, sizeof claim->path, "%s.lock", path) >= OS_PATH_SIZE)
        return FAIL(error, "the output's path is too long");
    claim->file = os_file_open(claim->path, "a", error);
    if (!claim->file)
        return false;
    if (os_lock_file(claim->file))
        return true;
    fclose(claim->file);
    return FAIL(error, "another run is writing %s", path);
}

void claim_release(Claim *claim) {
    fclose(claim->file);
    os_path_remove(claim->path);
}
