#include "bingoctl/files/nicknames.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* "22 two little ducks" or "two little ducks, 22", with whatever a list or a spreadsheet puts
 * between the two and around them. */
#define BETWEEN "[ \"]*[-–—.,:;=) ][ \"]*"
#define NUMBERED                                                                                   \
    "(?J)^\"?(?:(?<ball>\\d{1,4})" BETWEEN "(?<text>.*?)|(?<text>.+?)" BETWEEN                     \
    "(?<ball>\\d{1,4})|(?<ball>\\d{1,4})(?<text>))[\",;]*$"

struct reader {
    const char *name;
    bool built_in; /* which may know more balls than the game has */
    struct symbols *nicknames;
    size_t lines[LIMIT_BALLS]; /* that gave each ball its nickname */
};

static bool set(struct reader *in, size_t line, int ball, const char *text, struct error *err)
{
    if (ball < 1 || ball > in->nicknames->count)
        return in->built_in ||
               error_set(err, CODE_NOT_FOUND, _("%s:%zu: this game has no ball %d, only 1 to %d"),
                         in->name, line, ball, in->nicknames->count);
    if (in->lines[ball - 1])
        return error_set(err, CODE_REPEATED,
                         _("%s:%zu: ball %d has a nickname on line %zu already; keep one"),
                         in->name, line, ball, in->lines[ball - 1]);
    if (!text_is_clean(text, LIMIT_SYMBOL))
        return error_set(err, CODE_TOO_LARGE,
                         _("[[{terminal}%1$s:%2$zu: a nickname is at most %3$d bytes of plain "
                           "text; retype it|%1$s:%2$zu: this nickname is too long, or has a sign "
                           "that cannot be shown; retype it]]"),
                         in->name, line, LIMIT_SYMBOL);
    in->lines[ball - 1] = line;
    text_copy(in->nicknames->of[ball - 1].text, LIMIT_SYMBOL + 1, text);
    return true;
}

/* A first line without a number is a title. */
static bool parse(struct reader *in, const char *text, struct error *err)
{
    g_autoptr(GRegex) numbered = g_regex_new(NUMBERED, 0, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    int seen = 0;
    int taken = 0;

    for (size_t i = 0; lines[i]; i++) {
        g_autofree char *line = text_normalize(lines[i], TEXT_TIDY);
        g_autoptr(GMatchInfo) match = NULL;
        if (!line[strspn(line, ",;")] || *line == '#')
            continue;
        seen++;
        if (!g_regex_match(numbered, line, 0, &match)) {
            if (seen == 1)
                continue;
            return error_set(
                err, CODE_BAD_FILE,
                _("%s:%zu: this line names no ball; write it like \"22 two little ducks\""),
                in->name, i + 1);
        }
        g_autofree char *ball = g_match_info_fetch_named(match, "ball");
        g_autofree char *words = g_match_info_fetch_named(match, "text");
        if (!set(in, i + 1, (int)strtol(ball, NULL, 10), words, err))
            return false;
        taken++;
    }
    return taken > 0 ||
           error_set(err, CODE_BAD_FILE,
                     _("%s has no nicknames; write a line for each, like \"22 two little ducks\""),
                     in->name);
}

bool nicknames_read(const char *path, const char *language, const struct symbols *symbols,
                    struct symbols *nicknames, struct error *err)
{
    struct reader in = {.name = path, .built_in = !*path, .nicknames = nicknames};
    g_autoptr(GString) text = g_string_new(NULL);

    symbols_reset(nicknames, symbols->count);
    if (*path)
        return text_file_read(path, LIMIT_TEXT_FILE, text, err) && parse(&in, text->str, err);
    if (!symbols_are_numbers(symbols))
        return error_set(err, CODE_BAD_VALUE,
                         _("the traditional calls are for numbers; [[{terminal}give {--nicknames} "
                           "a file of your own|turn off the nicknames]]"));

    g_autofree char *code = g_ascii_strdown(language, (gssize)strcspn(language, "-"));
    g_autofree char *name = g_strdup_printf("%s.txt", code);
    const struct builtin *file = builtin_find("nicknames", name);
    if (!file)
        return error_set(
            err, CODE_BAD_VALUE,
            _("the traditional calls are in English and Spanish only; [[{terminal}give "
              "{--nicknames} a file of your own|turn off the nicknames]]"));
    return parse(&in, file->bytes, err);
}
