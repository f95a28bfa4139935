#include "engine/cli/walk.h"

#include "engine/formats/archive.h"

bool walk_enter(Walk *walk, const char *folder, Error *error) {
    for (int i = 0; i < walk->depth; i++)
        if (os_path_same(walk->levels[i].path, folder))
            return true; // a link back to a folder that is being walked
    if (walk->depth == WALK_MAX_DEPTH)
        return FAIL(error, "folders are nested deeper than the limit of %d", WALK_MAX_DEPTH);
    WalkLevel *level = &walk->levels[walk->depth];
    if (!os_folder_list(folder, &level->listing, error))
        return false;
    utf8_copy(level->path, sizeof level->path, folder);
    level->next = 0;
    walk->depth++;
    return true;
}

static void leave(Walk *walk) {
    os_listing_free(&walk->levels[--walk->depth].listing);
}

void walk_free(Walk *walk) {
    while (walk->depth > 0)
        leave(walk);
}

FeedStatus walk_next(Walk *walk, char path[OS_PATH_SIZE], Error *error) {
    while (walk->depth > 0) {
        WalkLevel *level = &walk->levels[walk->depth - 1];
        if (level->next == level->listing.count) {
            leave(walk);
            continue;
        }
        const char *name = level->listing.names[level->next++];
        if (name[0] == '.') // version control, and the "._game.psq" that macOS leaves about
            continue;
        if (!os_path_join(path, level->path, name)) {
            error_set(error, "the path is too long");
            return FEED_BAD;
        }
        OsKind kind = os_path_kind(path);
        if (kind == OS_FOLDER && !walk_enter(walk, path, error))
            return FEED_BAD;
        if ((kind == OS_FILE || kind == OS_MISSING) && archive_knows_name(name))
            return FEED_OK;
    }
    return FEED_END;
}
