#include "engine/base/numbers.h"
#include "engine/base/program.h"
#include "engine/os/console.h"
#include "engine/version.h"
#include "tournaments/match/jobs.h"

static atomic_bool stop;

static void request_stop(void) {
    atomic_store(&stop, true);
}

static int run(MatchJob job, JobMain *job_main, int argc, char **argv) {
    static MatchSettings settings;
    Error error;
    if (!settings_parse(&settings, job, argc, argv, &error))
        return program_fail(EXIT_USAGE, error.text);
    if (settings.wants_help || settings.wants_version) {
        fputs(settings.wants_help ? job_help(job) : "fivefold-match " FIVEFOLD_VERSION "\n",
              stdout);
        return EXIT_DONE;
    }
    if (job != JOB_REPORT)
        os_on_interrupt(request_stop);
    return job_main(&settings, &stop, &error) ? EXIT_DONE : program_fail(EXIT_FAILED, error.text);
}

static int play(int argc, char **argv) {
    return run(JOB_PLAY, job_play, argc, argv);
}

static int report(int argc, char **argv) {
    return run(JOB_REPORT, job_report, argc, argv);
}

static int check(int argc, char **argv) {
    return run(JOB_CHECK, job_check, argc, argv);
}

static int openings(int argc, char **argv) {
    return run(JOB_OPENINGS, job_openings, argc, argv);
}

static int tune(int argc, char **argv) {
    return run(JOB_TUNE, job_tune, argc, argv);
}

int main(int argc, char **argv) {
    static const Subcommand COMMANDS[] = {{"report", NULL, report},
                                          {"check", NULL, check},
                                          {"openings", NULL, openings},
                                          {"tune", NULL, tune}};
    static const Program PROGRAM = {"fivefold-match", COMMANDS, COUNT(COMMANDS), play};
    return program_main(&PROGRAM, argc, argv);
}
