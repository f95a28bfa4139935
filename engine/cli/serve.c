#include "engine/api/server.h"
#include "engine/base/lines.h"
#include "engine/cli/command.h"
#include "engine/cli/commands.h"
#include "engine/os/console.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { DEFAULT_QUEUE = 100000, READ_BYTES = 1 << 14 };

static const CommandHelp HELP = {
    "serve",
    "",
    "Answers JSON requests, one a line, from standard input. A request has an \"id\", a\n"
    "\"command\" (analyze, solve, evaluate, show, review or balance), a \"position\" and\n"
    "any of that command's options; those given here are the defaults. Each reply is the\n"
    "command's record with \"id\" and \"done\". \"progress\": true asks for a reply at each\n"
    "depth, and {\"command\":\"cancel\",\"target\":ID} ends a request with its best so far.\n",
    "  echo '{\"id\":1,\"command\":\"analyze\",\"position\":\"h8i9\",\"nodes\":5000}' | fivefold "
    "serve\n"
    "  fivefold serve --jobs 2 --rule renju --time 500\n",
};

typedef struct {
    Server *server;
    _Atomic(OsOutput) output;
} Client;

static void print_reply(void *context, const char *reply, size_t length, bool is_last) {
    (void)is_last;
    Client *client = context;
    client->output = os_output_write(reply, length);
    if (client->output != OS_OUTPUT_OK)
        server_abandon(client->server);
}

static void submit(Client *client, LineSplitter *lines) {
    const char *line = lines_tidy(lines);
    if (*line)
        server_submit(client->server, line);
}

// A line that outgrows the limit is refused then, by its beginning, and not when it ends.
static void refuse_overlong(Client *client, LineSplitter *lines) {
    for (size_t i = 0; i < lines->length; i++)
        if (lines->text[i] == '\0')
            lines->text[i] = '?';
    lines->text[lines->length] = '\0';
    server_submit(client->server, lines->text);
}

static void read_requests(Client *client, LineSplitter *lines) {
    char bytes[READ_BYTES];
    bool is_refused = false; // the unfinished line
    for (size_t count = 1; count > 0 && client->output == OS_OUTPUT_OK;) {
        count = os_input_read(bytes, sizeof bytes);
        lines_feed(lines, bytes, count);
        for (bool is_whole = true; is_whole;) {
            is_whole = count > 0 ? lines_next(lines) : lines_finish(lines);
            bool is_overlong = lines->length > QUERY_MAX_BYTES;
            if (is_overlong && !is_refused)
                refuse_overlong(client, lines);
            else if (is_whole && !is_overlong)
                submit(client, lines);
            is_refused = is_overlong && !is_whole;
        }
    }
}

static bool serve(ServerOptions options, Error *error) {
    Client client = {.output = OS_OUTPUT_OK};
    options.sink = (ReplySink){print_reply, &client};
    LineSplitter lines = {.text = malloc(QUERY_MAX_BYTES + 2), .limit = QUERY_MAX_BYTES + 1};
    if (!lines.text)
        return FAIL(error, "out of memory");
    client.server = server_start(&options, error);
    if (client.server) {
        if (server_job_count(client.server) < options.jobs)
            program_complain("not enough memory or threads for %d jobs, so working with %d",
                             options.jobs, server_job_count(client.server));
        read_requests(&client, &lines);
        server_finish(client.server);
    }
    free(lines.text);
    return client.server &&
           (client.output != OS_OUTPUT_FAILED || FAIL(error, "cannot write to standard output"));
}

int serve_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    ServerOptions server = {.defaults = &call.request, .queue_limit = DEFAULT_QUEUE};
    const Option options[] = {
        {"jobs", "N", "requests at a time (1)", option_int, &call.jobs, 1, SERVER_MAX_JOBS},
        {"queue", "N", "requests that may wait; more are refused (100000)", option_int,
         &server.queue_limit, 0, INT32_MAX},
    };
    options_add(&call.options, options, COUNT(options));
    command_declare_db(&call);
    request_declare(&call.options, &call.request, GROUP_BOARD | GROUP_SEARCH);
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    server.jobs = call.jobs;
    Error error;
    bool is_done = command_open_db(&call, &server.db, &error) && serve(server, &error);
    db_close(server.db);
    return is_done ? EXIT_DONE : program_fail(EXIT_FAILED, error.text);
}
