#include "engine/api/query.h"
#include "engine/base/numbers.h"
#include "tests/cli/records.h"

// Requests are written with ' for ", and end with a line end.
static char *json(const char *text) {
    char *line = run_format("%s\n", text);
    for (char *quote = line; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    return line;
}

#define SERVE(requests, ...) records_of(RUN_WITH_INPUT(json(requests), "fivefold", __VA_ARGS__))
#define ENDLESS(id)                                                                                \
    "{'id':" id ",'command':'analyze','position':'empty','rule':'renju','size':9,'infinite':true," \
    "'progress':true}"

static const char *ask(Dialogue *server, const char *request) {
    dialogue_send(server, json(request));
    return dialogue_line(server);
}

static const char *next_last_reply(Dialogue *server) {
    for (;;) {
        const char *line = dialogue_line(server);
        CHECK(line);
        if (strstr(line, "\"done\":true"))
            return line;
    }
}

// A server whose first job is searching, and will not end by itself.
static Dialogue *busy_server(const char *jobs, const char *queue) {
    Dialogue *server = DIALOGUE("fivefold", "serve", "--jobs", jobs, "--queue", queue);
    CHECK_CONTAINS(ask(server, ENDLESS("'long'")), "{\"id\":\"long\",\"done\":false,");
    return server;
}

static void check_same_as(const char *members, Outcome outcome) {
    const char *reply = SERVE(run_format("{'id':7,%s}", members), "serve");
    CHECK_TEXT(records_untimed(reply),
               run_format("{\"id\":7,\"done\":true,%s", records_untimed(records_of(outcome)) + 1));
}

TEST(a_reply_is_the_record_of_the_command_line) {
    check_same_as("'command':'analyze','position':'h8i9','rule':'renju','nodes':900,'multipv':3,'"
                  "exclude':['j9','j8'],'unique':true,'depth':null",
                  RUN("fivefold", "analyze", "h8i9", "--rule", "renju", "--nodes", "900",
                      "--multipv", "3", "--exclude", "j9j8", "--unique", "--json"));
    check_same_as("'command':'solve','position':'h8a1i8a3j8a5','nodes':5000",
                  RUN("fivefold", "solve", "h8a1i8a3j8a5", "--nodes", "5000", "--json"));
    check_same_as(
        "'command':'evaluate','position':'c3','size':'7x5','origin':'bottom'",
        RUN("fivefold", "evaluate", "c3", "--size", "7x5", "--origin", "bottom", "--json"));
    check_same_as("'command':'show','position':['h8','pass'],'style':'svg','no_numbers':true",
                  RUN("fivefold", "show", "h8 pass", "--style", "svg", "--no-numbers", "--json"));
    check_same_as("'command':'balance','position':'h8','stones':1,'nodes':3000",
                  RUN("fivefold", "balance", "h8", "--stones", "1", "--nodes", "3000", "--json"));
    check_same_as("'command':'review','position':'h8','nodes':300",
                  RUN("fivefold", "review", "h8", "--nodes", "300", "--json"));
}

TEST(a_request_inherits_from_the_server_and_nothing_from_the_one_before) {
    const char *output =
        SERVE("{'id':1,'command':'analyze','position':'h8','rule':'caro','depth':3}\n"
              "{'id':2,'command':'analyze','position':'h8'}",
              "serve", "--rule", "renju", "--depth", "2");
    CHECK_TEXT(records_column(output, "rule"), "caro renju");
    CHECK_TEXT(records_column(output, "depth"), "3 2");
    output = SERVE("{'command':'analyze','position':'h8','depth':4}", "serve", "--nodes", "1");
    CHECK_TEXT(records_column(output, "depth"), "4");
    CHECK_TEXT(records_column(output, "id"), "null");
}

TEST(only_the_last_of_several_replies_is_done) {
    const char *output =
        SERVE("{'id':1,'command':'review','position':'h8i9j10','nodes':200}", "serve");
    CHECK_TEXT(records_column(output, "ply"), "1 2 3");
    CHECK_TEXT(records_column(output, "done"), "false false true");
    output =
        SERVE("{'id':1,'command':'analyze','position':'h8','depth':3,'progress':true}", "serve");
    CHECK_TEXT(records_column(output, "depth"), "1 2 3 3");
    CHECK_TEXT(records_column(output, "done"), "false false false true");
}

TEST(ply_all_gives_a_reply_for_each_position) {
    const char *output = SERVE("{'id':1,'command':'show','position':'h8i9','ply':'all'}", "serve");
    CHECK_TEXT(records_column(output, "moves"), "[] [h8] [h8,i9]");
    CHECK_TEXT(records_column(output, "done"), "false false true");
}

TEST(a_position_may_be_a_file_or_its_text) {
    run_write("a.sgf", "(;B[aa])(;B[aa];W[aa])(;B[cc])");
    const char *output =
        SERVE("{'id':1,'command':'show','position':'a.sgf'}\n"
              "{'id':2,'command':'show','position':'(;B[aa](;W[bb])(;W[cc]))','leaves':true}\n"
              "{'id':3,'command':'show','position':'gone.sgf'}",
              "serve");
    CHECK_TEXT(records_column(output, "moves"), "[a1] - [c3] [a1,b2] [a1,c3] -");
    CHECK_TEXT(records_column(output, "done"), "false false true false true true");
    CHECK_EQ(run_count(output, "\"error\":"), 2);
}

TEST(a_bad_request_is_refused_at_once_and_ends_nothing) {
    static const char *const cases[][3] = {
        {"nonsense", "null", "not one JSON object"},
        {"[1]", "null", "not one JSON object"},
        {"{'id':1e}", "null", "not one JSON object"},
        {"{'id':1,'command':", "1", "not one JSON object"},
        {"{'id':2} {}", "2", "not one JSON object"},
        {"{'id':[3]}", "null", "must be a string or a number"},
        {"{'id':-4.5e3}", "-4.5e3", "needs a \\\"command"},
        {"{'id':'\\u00e9','command':'play'}", "\xc3\xa9", "unknown command 'play'"},
        {"{'id':5,'command':'show'}", "5", "needs a \\\"position"},
        {"{'id':6,'command':'show','position':'h8h8'}", "6", "h8 is already occupied"},
        {"{'id':7,'command':'solve','position':'h8','node':5}", "7", "solve has no option 'node'"},
        {"{'id':8,'command':'solve','position':'h8','nodes':-5}", "8",
         "'-5' is not a whole number"},
        {"{'id':9,'command':'solve','position':'h8','nodes':{}}", "9", "needs a value: N"},
        {"{'id':10,'command':'solve','position':'h8','infinite':1}", "10", "must be true or false"},
        {"{'id':11,'command':'review','position':'h8','html':'a'}", "11", "has no option 'html'"},
        {"{'id':12,'command':'cancel'}", "12", "cancel needs a"},
    };
    Dialogue *server = busy_server("1", "5");
    for (int i = 0; i < COUNT(cases); i++) {
        dialogue_send(server, json(cases[i][0]));
        const char *reply = next_last_reply(server);
        CHECK_TEXT(records_column(reply, "id"), cases[i][1]);
        CHECK_CONTAINS(reply, cases[i][2]);
    }
    CHECK_CONTAINS(records_of(dialogue_finish(server)),
                   "{\"id\":\"long\",\"done\":true,\"cancelled\":true,");
}

TEST(what_exceeds_a_limit_of_the_server_is_refused) {
    Dialogue *server = DIALOGUE("fivefold", "serve");
    dialogue_send(server,
                  run_format("{\"id\":1,%*s\"", QUERY_MAX_BYTES, "")); // and no line end yet
    CHECK_CONTAINS(dialogue_line(server),
                   "{\"id\":1,\"done\":true,\"error\":\"the request is longer");
    dialogue_send(server, run_format("%*s\n", QUERY_MAX_BYTES, "x"));
    char *deep = run_format("%*s", 100000, "");
    memset(deep, '[', strlen(deep));
    CHECK_CONTAINS(ask(server, run_format("{'id':2,'only':%s", deep)), "a nesting of 32");
    CHECK_CONTAINS(ask(server, run_format("{'id':'%.257s'}", deep)), "at most 256 bytes");
    dialogue_send(server, "\r\n\xef\xbb\xbf{\"id\":3,\"command\":\"show\",\"position\":\"h8\"}");
    CHECK_TEXT(records_column(records_of(dialogue_finish(server)), "moves"), "[h8]");
}

TEST(a_short_request_overtakes_a_long_one_which_a_cancel_ends) {
    Dialogue *server = busy_server("2", "5");
    dialogue_send(server, json("{'command':'cancel','target':'other'}\n{'id':2,'command':'analyze',"
                               "'position':'" WIN_IN_ONE "'}"));
    CHECK_TEXT(records_column(next_last_reply(server), "best"), "e1");
    dialogue_send(server, json("{'command':'cancel','target':'l\\u006fng'}"));
    const char *reply = next_last_reply(server);
    CHECK_CONTAINS(reply, "{\"id\":\"long\",\"done\":true,\"cancelled\":true,");
    CHECK_CONTAINS(reply, "\"pv\":[\"");
    for (int i = 0; i < 4; i++) {
        reply = ask(server, "{'id':3,'command':'analyze','position':'h8','depth':5}");
        CHECK_TEXT(records_column(reply, "depth"), "5");
    }
    CHECK_TEXT(records_of(dialogue_finish(server)), "");
}

TEST(the_queue_has_a_limit_an_order_and_a_way_out) {
    Dialogue *server = busy_server("1", "4");
    static const int priorities[] = {0, 5, 0, 5, 9};
    for (int i = 0; i < COUNT(priorities); i++)
        dialogue_send(server,
                      json(run_format(
                          "{'id':%d,'command':'analyze','position':'h8','nodes':99,'priority':%d}",
                          i, priorities[i])));
    CHECK_CONTAINS(next_last_reply(server),
                   "{\"id\":4,\"done\":true,\"error\":\"the queue is full");
    dialogue_send(server, json("{'command':'cancel','target':2}"));
    const char *reply = next_last_reply(server);
    CHECK_CONTAINS(reply, "{\"id\":2,\"done\":true,\"cancelled\":true,");
    CHECK_CONTAINS(reply, "\"pv\":[\"");
    dialogue_send(
        server,
        json("{'id':5,'command':'show','position':'h8'}\n{'command':'cancel','target':'long'}"));
    CHECK_TEXT(records_column(next_last_reply(server), "id"), "long");
    const char *rest = records_of(dialogue_finish(server));
    CHECK_TEXT(records_column(rest, "id"), "1 3 0 5");
    CHECK(!strstr(rest, "cancelled"));
}

TEST(every_kind_of_endless_request_ends_with_a_cancel_or_with_the_input) {
    const char *requests =
        "{'id':1,'command':'review','position':'h8i9','rule':'renju','infinite':true}\n"
        "{'id':2,'command':'solve','position':'h8','rule':'renju','infinite':true}\n"
        "{'id':3,'command':'analyze','position':'h8i9','ply':'all','rule':'renju','infinite':true}";
    CHECK_TEXT(records_column(SERVE(requests, "serve", "--jobs", "2"), "cancelled"),
               "true true true");
    Dialogue *server = DIALOGUE("fivefold", "serve");
    dialogue_send(server, json(run_format("%s\n{'command':'cancel','all':true}", requests)));
    for (int i = 0; i < 3; i++)
        CHECK_CONTAINS(dialogue_line(server), "\"done\":true,\"cancelled\":true,\"input\":");
    CHECK_TEXT(records_of(dialogue_finish(server)), "");
}

TEST(many_requests_each_get_one_last_reply) {
    const char *requests = "";
    for (int i = 0; i < 100; i++)
        requests = run_format("%s{'id':%d,'command':'analyze','position':'h8','nodes':50}\n{'"
                              "command':'cancel','target':%d}\n",
                              requests, i, i * 7 % 100);
    const char *output = SERVE(requests, "serve", "--jobs", "3");
    CHECK_EQ(run_count(output, "\n"), 100);
    for (int i = 0; i < 100; i++)
        CHECK_EQ(run_count(output, run_format("{\"id\":%d,\"done\":true,", i)), 1);
}

TEST(the_weights_of_one_request_are_its_own) {
    const char *output =
        SERVE("{'id':1,'command':'evaluate','position':'h8','weights':'gone.net'}\n"
              "{'id':2,'command':'evaluate','position':'h8'}",
              "serve");
    CHECK_CONTAINS(output, "{\"id\":1,\"done\":true,\"error\":\"\\\"weights\\\": ");
    CHECK_EQ(run_count(output, "\"policy\":"), 1);
    CHECK_EQ(RUN("fivefold", "serve", "--weights", "gone.net").status, 1);
    CHECK_EQ(RUN("fivefold", "serve", "h8").status, 2);
}

#ifndef _WIN32
TEST(a_server_minds_what_becomes_of_its_output) {
    const char *request = json("{'command':'show','position':'h8'}");
    Outcome outcome = RUN_WITH_INPUT(request, "/bin/sh", "-c", "\"$0\" serve >/dev/full",
                                     run_program_path("fivefold"));
    CHECK_TEXT(outcome.errors, "fivefold: cannot write to standard output\n");
    CHECK_EQ(outcome.status, 1);
    const char *script = "yes \"$1\" 2>/dev/null | { \"$0\" serve; echo $? >&2; } | head -n 1";
    CHECK_TEXT(RUN("/bin/sh", "-c", script, run_program_path("fivefold"), request).errors, "0\n");
}
#endif
