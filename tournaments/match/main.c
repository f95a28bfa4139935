#include "engine/base/program.h"
#include "engine/os/console.h"
#include "engine/version.h"
#include "tournaments/match/jobs.h"

static atomic_bool stop;

static void request_stop(void) {
    atomic_store(&stop, true);
}

static bool run(Settings *settings, Error *error) {
    if (settings->wants_help || settings->wants_version) {
        fputs(settings->wants_help ? job_help(settings->job)
                                   : "fivefold-match " FIVEFOLD_VERSION "\n",
              stdout);
        return true;
    }
    if (settings->job == JOB_REPORT)
        return job_report(settings, error);
    os_on_interrupt(request_stop);
    if (settings->job == JOB_CHECK)
        return job_check(settings, &stop, error);
    if (settings->job == JOB_OPENINGS)
        return job_openings(settings, &stop, error);
    return job_play(settings, &stop, error);
}

static void complain(const Error *error, const char *advice) {
    Text text = {0};
    text_add_printable(&text, error->text);
    fprintf(stderr, "fivefold-match: %s\n%s", text_string(&text), advice);
    text_free(&text);
}

int main(int argc, char **argv) {
    static Settings settings;
    Error error;
    os_console_init(&argc, &argv);
    if (!settings_parse(&settings, argc - 1, argv + 1, &error)) {
        complain(&error, "Try 'fivefold-match --help'.\n");
        return EXIT_USAGE;
    }
    bool done = run(&settings, &error);
    if (os_output_flush() == OS_OUTPUT_FAILED && done)
        done = FAIL(&error, "cannot write to standard output");
    if (!done)
        complain(&error, "");
    return done ? EXIT_DONE : EXIT_FAILED;
}
