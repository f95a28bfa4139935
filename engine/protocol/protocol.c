#include "engine/protocol/protocol.h"

#include "engine/base/scan.h"
#include "engine/os/console.h"
#include "engine/os/file.h"
#include "engine/protocol/dispatch.h"
#include "engine/protocol/ini.h"
#include "engine/protocol/think.h"

#include <stdlib.h>

typedef struct {
    Brain *brain;
    ProtocolSession *session;
    InputQueue *input;
    OsOutput output;
    const char *ini_path; // as named by the user, or NULL
    const InfoPair *flags;
    int flag_count;
    const char *open_path; // of the ini file, while it is being read
} ProtocolHost;

static void write_line(const char *line, size_t size, void *context) {
    ProtocolHost *server = context;
    if (server->output == OS_OUTPUT_OK && !input_is_dismissed(server->input))
        server->output = os_output_write(line, size);
}

static void watch_input(Watch watch, void *context) {
    ProtocolHost *server = context;
    input_watch(server->input, watch);
    if (server->output != OS_OUTPUT_OK)
        brain_stop(server->brain);
}

static bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (scan_is_letter(path[0]) && path[1] == ':');
}

static bool set_from_ini(const char *key, const char *value, void *context, Error *error) {
    const ProtocolHost *server = context;
    // Managers start the engine in any folder, so a path counts from the ini file's.
    char path[OS_PATH_SIZE];
    bool is_path = scan_equal(key, "weights") || scan_equal(key, "database");
    if (is_path && *value && !is_absolute(value)) {
        int folder_length = (int)(os_path_name(server->open_path) - server->open_path);
        snprintf(path, sizeof path, "%.*s%s", folder_length, server->open_path, value);
        value = path;
    }
    return session_set(server->session, key, value, error);
}

// Fails only if the file cannot be read: a bad line is no reason to lose a game.
static bool load_ini(ProtocolHost *server, const char *path, Error *error) {
    size_t size = 0;
    char *bytes = os_file_read(path, INI_SIZE_LIMIT, &size, error);
    if (!bytes)
        return false;
    server->open_path = path;
    Error fault;
    if (!ini_read(bytes, size, set_from_ini, server, &fault))
        session_complain(server->session, "%s: %s", os_path_name(path), fault.text);
    free(bytes);
    return true;
}

static void load_default_ini(ProtocolHost *server) {
    char folder[OS_PATH_SIZE];
    char path[OS_PATH_SIZE];
    Error error;
    if (os_executable_folder(folder) && os_path_join(path, folder, "fivefold.ini") &&
        os_path_kind(path) != OS_MISSING && !load_ini(server, path, &error))
        session_complain(server->session, "%s", error.text);
}

static bool configure(void *context, Error *error) {
    ProtocolHost *server = context;
    if (!server->ini_path)
        load_default_ini(server);
    else if (!load_ini(server, server->ini_path, error))
        return false;
    for (const InfoPair *flag = server->flags; flag < server->flags + server->flag_count; flag++)
        if (flag->value && !session_set(server->session, flag->key, flag->value, error))
            return false;
    return true;
}

static bool serve(ProtocolHost *server, Error *error) {
    server->input = input_open(server->brain);
    if (!server->input)
        return FAIL(error, "out of memory");
    bool has_reader = input_has_reader(server->input);
    if (!has_reader)
        session_complain(server->session, "no thread could be had for input, so a search stops "
                                          "only between depths and there is no pondering");
    InputLine line;
    while (server->output == OS_OUTPUT_OK && input_next(server->input, &line)) {
        dispatch_line(server->session, &line);
        if (has_reader && input_is_idle(server->input))
            think_ponder(server->session);
    }
    input_close(server->input);
    return server->output != OS_OUTPUT_FAILED || FAIL(error, "cannot write to standard output");
}

bool protocol_run(const char *ini_path, const InfoPair *settings, int setting_count, Error *error) {
    ProtocolHost server = {.brain = brain_create(),
                           .ini_path = ini_path,
                           .flags = settings,
                           .flag_count = setting_count};
    if (!server.brain)
        return FAIL(error, "out of memory");
    server.session =
        session_create(server.brain, &(SessionHost){write_line, watch_input, configure, &server});
    bool is_done = server.session ? configure(&server, error) && serve(&server, error)
                                  : FAIL(error, "out of memory");
    session_destroy(server.session);
    brain_destroy(server.brain);
    return is_done;
}
