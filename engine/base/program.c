#include "engine/base/program.h"

#include "engine/os/console.h"

#include <string.h>

static const Program *running;
static const Subcommand *chosen; // NULL for the program's own run

static int dispatch(int argc, char **argv) {
    if (argc <= 0 || argv[0][0] == '-')
        return running->run(argc > 0 ? argc : 0, argv);
    for (int i = 0; i < running->command_count; i++) {
        if (strcmp(argv[0], running->commands[i].name) == 0) {
            chosen = &running->commands[i];
            return chosen->run(argc - 1, argv + 1);
        }
    }
    Error error;
    error_set(&error, "unknown command '%.60s'", argv[0]);
    return program_fail(EXIT_USAGE, error.text);
}

int program_main(const Program *program, int argc, char **argv) {
    os_console_init(&argc, &argv);
    running = program;
    int status = dispatch(argc - 1, argv + 1);
    if (os_output_flush() == OS_OUTPUT_FAILED && status == EXIT_DONE)
        return program_fail(EXIT_FAILED, "cannot write to standard output");
    return status;
}

void program_describe_commands(Text *text) {
    for (int i = 0; i < running->command_count; i++)
        if (running->commands[i].summary)
            text_printf(text, "  %-9s %s\n", running->commands[i].name,
                        running->commands[i].summary);
}

void program_complain(const char *format, ...) {
    Text raw = {0};
    Text line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&raw, format, arguments);
    va_end(arguments);
    text_add_printable(&line, text_string(&raw));
    fprintf(stderr, "%s: %s\n", running ? running->name : "fivefold",
            raw.failed || line.failed ? "out of memory" : text_string(&line));
    text_free(&raw);
    text_free(&line);
}

int program_fail(int status, const char *cause) {
    program_complain("%s", cause);
    if (status == EXIT_USAGE)
        fprintf(stderr, "Try '%s%s%s --help'.\n", running->name, chosen ? " " : "",
                chosen ? chosen->name : "");
    return status;
}

int program_print_help(const char *usage, const Option *options, int count, const char *examples) {
    Text text = {0};
    options_describe(&text, options, count);
    printf("%s%s%s", usage, text_string(&text), examples);
    bool failed = text.failed;
    text_free(&text);
    return failed ? program_fail(EXIT_FAILED, "out of memory") : EXIT_DONE;
}
