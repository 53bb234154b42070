#include "bingoctl/cards/output/displaced.h"

#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/index.h"
#include "common/util/i18n.h"

#define DIGITS "0123456789"

struct survey {
    const struct staging *staging;
    const struct publication *what;
    const char *index;
    bool has_index;
    bool new_run;
    bool earlier_was_read;
    struct deck *earlier; /* NULL if its index is damaged */
};

/* Whether a deck has a card whose number is written as the first length characters of digits. */
static bool deck_names(const struct deck *deck, const char *digits, size_t length)
{
    const size_t width = (size_t)deck->info.pad_width;
    if (length < width || length > LIMIT_PAD_WIDTH || (length > width && digits[0] == '0'))
        return false;
    const uint32_t number = (uint32_t)strtoul(digits, NULL, 10);
    const uint32_t at = deck_find(deck, number);
    return at < deck->info.card_count && deck_card(deck, at).number == number;
}

/* Whether the earlier deck has a card with this number. If its index is damaged, assume that it
 * has. The index is read only on first use, since it may be large. */
static bool earlier_deck_names(struct survey *survey, const char *digits, size_t length)
{
    if (survey->has_index && !survey->earlier_was_read) {
        g_autofree char *path = file_name_in(survey->staging->folder, survey->index);
        survey->earlier = index_read(path, ERROR_IGNORED);
        survey->earlier_was_read = true;
    }
    return survey->has_index && (!survey->earlier || deck_names(survey->earlier, digits, length));
}

/* What follows a dash and a number at the start of text; NULL without them. */
static const char *after_number(const char *text)
{
    const size_t length = text && *text == '-' ? strspn(text + 1, DIGITS) : 0;
    return length ? text + 1 + length : NULL;
}

/* Whether a file is part of the earlier print run, or would be taken for a card of the new one. */
static bool is_of_a_run(struct survey *survey, const char *name)
{
    const size_t stem_length = strlen(survey->what->stem);
    if (strncmp(name, survey->what->stem, stem_length) != 0)
        return false;
    const char *rest = name + stem_length;
    const char *after_one = after_number(rest);
    const char *after_two = after_number(after_one);
    if (strcmp(after_two ? after_two : rest, ".pdf") == 0)
        return survey->has_index;
    if (!after_one || strcmp(after_one, ".svg") != 0)
        return false;
    const size_t length = (size_t)(after_one - rest) - 1;
    return deck_names(survey->what->new_run, rest + 1, length) ||
           earlier_deck_names(survey, rest + 1, length);
}

static bool is_input(const struct publication *what, const struct stat *file)
{
    struct stat input;
    for (int i = 0; i < PUBLICATION_INPUTS; i++)
        if (what->inputs[i] && stat(what->inputs[i], &input) == 0 && input.st_dev == file->st_dev &&
            input.st_ino == file->st_ino)
            return true;
    return false;
}

static bool consider(struct survey *survey, const char *name, struct displaced *displaced,
                     struct error *err)
{
    const struct staging *staging = survey->staging;
    const bool in_the_way = folder_has(staging->fd, name);
    GPtrArray *outdated = survey->what->outdated;
    const bool of_a_run = (survey->new_run && is_of_a_run(survey, name)) ||
                          (outdated && !in_the_way &&
                           g_ptr_array_find_with_equal_func(outdated, name, g_str_equal, NULL));
    struct stat file;
    if ((!in_the_way && !of_a_run) || publication_supersedes(survey->what, name))
        return true;
    if (fstatat(staging->folder_fd, name, &file, 0) != 0 || !S_ISREG(file.st_mode) ||
        is_input(survey->what, &file)) {
        g_autofree char *path = file_name_in(staging->folder, name);
        return !in_the_way ||
               error_set(
                   err, CODE_EXISTS,
                   _("%s would be overwritten; rename it[[, or choose a folder with {--output}]]"),
                   path);
    }
    if (!(of_a_run && survey->has_index) &&
        folder_same_content(staging->fd, staging->folder_fd, name))
        return unlinkat(staging->fd, name, 0) == 0 || staging_fail(staging, name, err);
    if (strcmp(name, survey->index) == 0)
        displaced->index = true;
    else
        g_ptr_array_add(displaced->files, g_strdup(name));
    return true;
}

bool displaced_find(const struct staging *staging, const struct publication *what,
                    const char *index, struct displaced *displaced, struct error *err)
{
    struct survey survey = {
        .staging = staging,
        .what = what,
        .index = index,
        .has_index = folder_has(staging->folder_fd, index),
        /* With the same seed, the print run may be the one that is there. */
        .new_run = what->new_run && !folder_same_content(staging->fd, staging->folder_fd, index),
    };
    *displaced = (struct displaced){.files = g_ptr_array_new_with_free_func(g_free),
                                    .whole_run = survey.new_run && survey.has_index};
    g_autoptr(GPtrArray) present = folder_list(staging->folder_fd);
    if (!present)
        return staging_fail(staging, index, err);
    bool ok = true;
    for (size_t i = 0; ok && i < present->len; i++)
        ok = interrupt_check(err) && consider(&survey, present->pdata[i], displaced, err);
    deck_free(survey.earlier);
    return ok;
}
