// Prints its arguments to standard error, copies its input to its output, and exits with the
// number of arguments.
#include "engine/os/console.h"

int main(int argc, char **argv) {
    os_console_init(&argc, &argv);
    for (int i = 1; i < argc; i++)
        fprintf(stderr, "[%s]", argv[i]);
    fflush(stderr);
    char bytes[4096];
    for (size_t size; (size = os_input_read(bytes, sizeof bytes)) > 0;)
        os_output_write(bytes, size);
    return argc - 1;
}
