#include "tests/support/test.h"

#include <sodium.h>

__attribute__((constructor)) static void start_libraries(void)
{
    /* A misuse of GLib ends a test, and any program that it starts. */
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    setenv("G_DEBUG", "fatal-criticals", 1);
    if (sodium_init() < 0)
        abort();
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "%s \"%s\" in:\n%.4000s\n", wanted ? "expected" : "did not expect", part, text);
    _fail(file, line);
}

int count_occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}
