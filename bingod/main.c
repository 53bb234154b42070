#include <sodium.h>
#include <stdio.h>

#include "bingod/log.h"
#include "bingod/process.h"
#include "common/util/descriptors.h"

enum {
    EXIT_USAGE = 2
};

int main(int argc, char **argv)
{
    struct settings settings;
    struct error err;

    descriptors_reserve_standard();
    if (!settings_parse(&settings, argc, argv, &err)) {
        log_line("%s (see 'bingod --help')", err.text);
        return EXIT_USAGE;
    }
    if (settings.help)
        settings_print_help();
    else if (settings.version)
        printf("bingod %s\nReport problems to %s\n", BINGO_VERSION, BINGO_MAINTAINER);
    else if (sodium_init() < 0 || !process_run(&settings))
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
