#include "engine/proof/verify.h"

#include "engine/api/job.h"
#include "engine/cli/command.h"
#include "engine/cli/commands.h"
#include "engine/formats/archive.h"
#include "engine/os/console.h"

#include <stdio.h>
#include <string.h>

static const CommandHelp HELP = {
    "verify",
    "FILE...",
    "Checks the proofs that solve --proof writes against every legal defence, by the\n"
    "plain rules alone. '-' is standard input. The exit status is 1 if a proof fails.\n",
    "  fivefold solve h8a1i8a2j8a3 --proof win.sgf\n"
    "  fivefold verify win.sgf\n",
};

// One proof, or a file that holds none.
typedef struct {
    Item item;
    ProofSummary summary;
    bool is_valid;
    Error error;
} Audit;

static const char *result_name(const ProofSummary *summary) {
    return summary->winner == summary->position.to_move ? "win" : "loss";
}

static void add_record(Text *text, const Audit *audit) {
    const ProofSummary *summary = &audit->summary;
    Json json = {.text = text};
    json_begin_object(&json, NULL);
    json_add_string(&json, "input", audit->item.input);
    json_add_integer(&json, "game", audit->item.game);
    if (summary->winner != EMPTY) {
        Game game;
        game_init_from(&game, &summary->position);
        fields_add_game(&json, &game);
    }
    json_add_bool(&json, "valid", audit->is_valid);
    json_add_string(&json, "result", audit->is_valid ? result_name(summary) : "unknown");
    json_add_integer(&json, "nodes", summary->nodes);
    if (audit->is_valid)
        json_add_integer(&json, "plies", summary->plies);
    else
        json_add_string(&json, "error", audit->error.text);
    json_end(&json);
}

static void add_words(Text *text, const Audit *audit) {
    const ProofSummary *summary = &audit->summary;
    char board[BOARD_TEXT_SIZE];
    item_add_title(text, &audit->item);
    if (!audit->is_valid) {
        text_add(text, ": not valid: ");
        text_add_printable(text, audit->error.text);
        return;
    }
    text_printf(text, ": valid: %s for %s within %d %s (%d nodes)\n  %s", result_name(summary),
                notation_colour(summary->position.to_move), summary->plies,
                summary->plies == 1 ? "ply" : "plies", summary->nodes,
                notation_write_board(board, &summary->position));
}

// Returns whether the proof is valid, and that could be said.
static bool report(const Audit *audit, const Request *request) {
    Text text = {0};
    (request->json ? add_record : add_words)(&text, audit);
    if (text.failed)
        program_complain("out of memory");
    else if (audit->is_valid || request->json)
        puts(text.data);
    else
        program_complain("%s", text.data);
    bool is_fine = audit->is_valid && !text.failed;
    text_free(&text);
    return is_fine;
}

static bool read_input(void *file, Text *bytes, Error *error) {
    (void)file;
    (void)error;
    char buffer[1 << 14];
    text_add_bytes(bytes, buffer, os_input_read(buffer, sizeof buffer));
    return true;
}

static void leave_open(void *file) {
    (void)file;
}

static bool open_input(Archive *archive, const char *path, const Request *request, Error *error) {
    RecordOptions options = request_record_options(request);
    if (strcmp(path, "-") != 0)
        return archive_open_file(archive, path, &options, error);
    return archive_open_stream(archive, "-.sgf", "", 0,
                               (ArchiveStream){stdin, read_input, leave_open}, &options, error);
}

static bool verify_file(const char *path, const Request *request) {
    Audit audit = {.item = {.is_file = true, .game = 1}, .summary.winner = EMPTY};
    utf8_copy(audit.item.input, sizeof audit.item.input, path);
    Archive archive;
    if (!open_input(&archive, path, request, &audit.error))
        return report(&audit, request);
    bool all_valid = true;
    do {
        Tree tree;
        audit.summary = (ProofSummary){.winner = EMPTY};
        audit.is_valid = archive_next_tree(&archive, &audit.item.record, &tree, &audit.error);
        if (audit.is_valid) {
            audit.is_valid =
                proof_verify(&tree, (Origin)request->origin, &audit.summary, &audit.error);
            tree_free(&tree);
        }
        audit.item.has_company |= archive_has_next(&archive);
        all_valid &= report(&audit, request);
        audit.item.game++;
    } while (archive_has_next(&archive));
    archive_close(&archive);
    return all_valid;
}

int verify_main(int argc, char **argv) {
    Invocation call = {.request = request_create(NULL)};
    const Option options[] = {
        {"origin", "top|bottom", "where row 1 is, in the moves that lead to a fault", option_choice,
         &call.request.origin, 0, 0},
        {"json", NULL, "one JSON object a line", option_flag, &call.request.json, 0, 0},
    };
    options_add(&call.options, options, COUNT(options));
    if (!command_parse(&call, &HELP, argc, argv))
        return call.status;
    bool all_valid = true;
    for (int i = 0; i < call.input_count; i++)
        all_valid &= verify_file(call.inputs[i], &call.request);
    return all_valid ? EXIT_DONE : EXIT_FAILED;
}
