#include "bingoctl/cli/voice.h"

#include <string.h>

#include "bingoctl/cli/language.h"

bool voice_start(const char *language, int input, int wav, GError **fault)
{
    /* espeak-ng knows few regions, and falls silent for one that it does not. */
    g_autofree char *voice = g_ascii_strdown(language, (gssize)strcspn(language, "-"));
    char *words[] = {"espeak-ng", "-v", *voice ? voice : (char *)language_code(),
                     wav < 0 ? NULL : "--stdout", NULL};
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL |
                              (wav < 0 ? G_SPAWN_STDOUT_TO_DEV_NULL : 0);

    return g_spawn_async_with_fds(NULL, words, NULL, flags, NULL, NULL, NULL, input, wav, -1,
                                  fault);
}

char *voice_line(const char *text)
{
    /* espeak-ng would read [[this]] as phonemes. */
    return g_strdelimit(g_strdup_printf("%s\n", text), "[", ' ');
}
