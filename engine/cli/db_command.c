#include "engine/cli/db_command.h"
#include "engine/cli/output.h"

#include <stdio.h>
#include <string.h>

void db_declare(Invocation *call, const char *names) {
    OptionList common = {0};
    request_declare(&common, &call->request, GROUP_SEARCH | GROUP_BOARD);
    for (int i = 0; i < common.count; i++) {
        char word[32];
        snprintf(word, sizeof word, " %s ", common.items[i].name);
        options_add(&call->options, &common.items[i], strstr(names, word) != NULL);
    }
    const Option json = {"json", NULL, "one JSON object a line", option_flag, &call->request.json,
                         0,      0};
    options_add(&call->options, &json, 1);
}

bool db_parse(Invocation *call, const CommandHelp *help, int least, int most, int argc,
              char **argv) {
    if (!command_parse(call, help, argc, argv))
        return false;
    Error error;
    if (call->input_count - 1 < least)
        error_set(&error, "%s needs %s", help->name, help->arguments);
    else if (call->input_count - 1 > most)
        error_set(&error, "unexpected argument '%.60s'", call->inputs[most + 1]);
    else
        return true;
    call->status = program_fail(EXIT_USAGE, error.text);
    return false;
}

Db *db_open_first(Invocation *call, bool read_only) {
    Error error;
    Db *db = db_open(call->inputs[0], read_only, &error);
    call->inputs++;
    call->input_count--;
    if (!db)
        program_complain("%s", error.text);
    else if (db_note(db))
        program_complain("note: %s", db_note(db));
    return db;
}

void db_describe(Text *text, const Finding *own, const Finding *imported, Axes axes) {
    const Finding *finding = finding_choose(own, imported);
    const BrainLine *line = &finding->line;
    if (!finding->has_score) {
        text_add(text, "no score");
    } else {
        if (line->proven && line->plies == 0) {
            text_printf(text, "%6s %5.1f%% ", line->proven == PROVEN_WIN ? "win" : "loss",
                        100 * line->win_rate);
            output_points(text, line->pv, line->length, axes);
        } else {
            output_line(text, line, axes);
        }
        text_printf(text, " (depth %d%s)", finding->depth, finding == imported ? ", imported" : "");
    }
    if (imported->mark)
        text_printf(text, ", marked %s", finding_mark_name(imported->mark));
}

void db_print(Text *text) {
    puts(text_string(text));
    fflush(stdout);
    text_free(text);
}
