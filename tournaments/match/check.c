#include "tournaments/match/jobs.h"

#include "tournaments/check/probes.h"
#include "tournaments/referee/command.h"

enum { DEFAULT_TURN_MS = 300 };

typedef struct {
    Exam exam;
    int failures, warnings;
} Checkup;

// `finding` is NULL or empty for a pass.
static void report(Checkup *check, const char *title, bool is_required, const char *finding,
                   const char *stakes) {
    Text text = {0};
    if (finding && *finding) {
        ++*(is_required ? &check->failures : &check->warnings);
        text_printf(&text, "%s  %s: ", is_required ? "FAIL" : "WARN", title);
        text_add_printable(&text, finding);
        text_printf(&text, " (%s)", stakes);
    } else {
        text_printf(&text, "ok    %s", title);
    }
    puts(text_string(&text));
    fflush(stdout);
    text_free(&text);
}

static bool applies(const Probe *probe, const MatchSettings *settings) {
    const Position *board = &settings->board;
    if (probe->kind == PROBE_RENJU)
        return board->rule == RULE_RENJU && board->width >= PROBE_RENJU_SIDE &&
               board->height >= PROBE_RENJU_SIDE;
    return probe->kind != PROBE_SWAP2 || settings->terms.is_swap2;
}

// What an engine makes of a command that it need not know is not held against it elsewhere.
static bool run_probe(Exam *exam, const Probe *probe) {
    Error stray_line = exam->stray_line;
    Error error_line = exam->error_line;
    int64_t slowest_ms = exam->slowest_ms;
    bool passed = probe->passes(exam);
    exam_dismiss(exam);
    if (probe->kind == PROBE_ADVISED) {
        exam->stray_line = stray_line;
        exam->error_line = error_line;
        exam->slowest_ms = slowest_ms;
    }
    return passed;
}

static void report_conduct(Checkup *check) {
    const Exam *exam = &check->exam;
    const EngineSpec *spec = exam->link.spec;
    report(check, "only replies, MESSAGE and DEBUG", true, exam->stray_line.text,
           "Piskvork takes any other line as an error");
    report(check, "nothing on stderr", true, exam->error_line.text, "Piskvork reads it as output");
    Error late = {""};
    if (exam->slowest_ms > spec->turn_ms)
        error_set(&late, "took %lld ms, with a limit of %lld ms", (long long)exam->slowest_ms,
                  (long long)spec->turn_ms);
    report(check, "time for a move", exam->slowest_ms > spec->turn_ms + spec->tolerance_ms,
           late.text, "the tolerance is the manager's choice");
    Error hungry = {""};
    if (spec->memory_bytes > 0 && exam->peak_bytes > (uint64_t)spec->memory_bytes)
        error_set(&hungry, "used %llu bytes, with a limit of %lld",
                  (unsigned long long)exam->peak_bytes, (long long)spec->memory_bytes);
    report(check, "memory", spec->is_memory_strict, hungry.text,
           "tournaments hold engines to max_memory");
}

static bool run_probes(Checkup *check, const MatchSettings *settings, Error *error) {
    Exam *exam = &check->exam;
    for (int i = 0; i < PROBE_COUNT; i++) {
        const Probe *probe = &PROBES[i];
        if (!applies(probe, settings))
            continue;
        if (!link_start(&exam->link, error))
            return false;
        bool passed = run_probe(exam, probe);
        if (atomic_load(exam->link.stop))
            return FAIL(error, "interrupted");
        report(check, probe->title, probe->kind != PROBE_ADVISED,
               passed ? NULL : exam->finding.text, probe->stakes);
        if (i == 0 && !passed)
            return FAIL(error, "the engine does not start a game, so nothing else was tried%s%s",
                        *exam->stray_line.text ? "; it " : "", exam->stray_line.text);
    }
    return true;
}

bool job_check(MatchSettings *settings, atomic_bool *stop, Error *error) {
    EngineSpec spec = settings->engines[0];
    // One word is a whole command, as in cmd=. Several are a command that the shell has split.
    Text command = {0};
    for (int i = 0; i < settings->operand_count; i++)
        engine_command_add_word(&command, settings->operands[i]);
    spec.command = settings->operand_count == 1 ? settings->operands[0] : text_string(&command);
    if (spec.turn_ms == 0)
        spec.turn_ms = DEFAULT_TURN_MS;
    if (!*spec.name)
        utf8_copy(spec.name, sizeof spec.name, "engine");
    Transcript transcript = {.keeps_lines = settings->logs, .log = stdout};
    Checkup check = {.exam = {.link = {.spec = &spec, .transcript = &transcript, .stop = stop},
                              .board = settings->board}};
    bool is_complete = run_probes(&check, settings, error);
    transcript_free(&transcript);
    text_free(&command);
    if (!is_complete)
        return false;
    report_conduct(&check);
    if (check.failures + check.warnings == 0)
        puts("\nThe engine passed every check.");
    else
        printf("\nFailures: %d. Warnings: %d.\n", check.failures, check.warnings);
    return check.failures == 0 || FAIL(error, "the engine does not keep to the protocol");
}
