#include "bingoctl/programme/values.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/files/confinement.h"
#include "bingoctl/files/sample_file.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/lists/symbol_file.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

char *value_text(struct programme_file *file, struct setting setting, size_t limit)
{
    const bool clean =
        !setting.text || text_is_clean(setting.text, limit) ||
        findings_add(&file->mistakes, setting.line, setting.key, CODE_BAD_VALUE,
                     _("%s takes at most %zu bytes of plain text; shorten or retype it"),
                     setting.key, limit);
    return pool_text(&file->pool, clean && setting.text ? setting.text : "");
}

static bool is_among(struct setting setting, const char *const *words)
{
    g_autofree char *word = text_normalize(setting.text ? setting.text : "", TEXT_LOOSE);
    return g_strv_contains(words, word);
}

bool value_is_yes(struct setting setting)
{
    return is_among(setting, (const char *[]){"yes", "y", "si", "s", "true", "on", "1", NULL});
}

bool value_is_no(struct setting setting)
{
    return is_among(setting, (const char *[]){"no", "n", "false", "off", "0", "none", "ninguno",
                                              "ninguna", NULL});
}

bool value_yes(struct programme_file *file, struct setting setting, bool fallback)
{
    if (value_is_yes(setting) || value_is_no(setting))
        return value_is_yes(setting);
    if (setting.text)
        findings_add(&file->mistakes, setting.line, setting.key, CODE_BAD_VALUE,
                     _("%s takes yes or no, not \"%.40s\""), setting.key, setting.text);
    return fallback;
}

uint32_t value_number(struct programme_file *file, struct setting setting, uint32_t min,
                      uint32_t max)
{
    uint64_t number = 0;
    if (!setting.text)
        return min;
    g_autofree char *digits = g_strdup(setting.text);
    if (g_regex_match_simple("^[1-9][0-9]{0,2}([., '])[0-9]{3}(\\1[0-9]{3})*$", digits, 0, 0)) {
        g_auto(GStrv) groups = g_strsplit_set(setting.text, "., '", -1);
        g_free(digits);
        digits = g_strjoinv("", groups);
    }
    if (text_to_number(digits, max, &number) && number >= min)
        return (uint32_t)number;
    findings_add(&file->mistakes, setting.line, setting.key, CODE_BAD_VALUE,
                 _("%s takes a whole number from %u to %u, not \"%.40s\""), setting.key, min, max,
                 setting.text);
    return min;
}

int64_t value_money(struct programme_file *file, struct setting setting, int64_t min, int64_t max)
{
    const char *currency = file->programme->currency;
    struct error err;
    int64_t amount = 0;

    if (!setting.text)
        return 0;
    if (amount_parse(setting.text, currency, &amount, &err) != AMOUNT_READ)
        value_refuse(file, setting, &err);
    else if (amount < min || amount > max)
        findings_add(&file->mistakes, setting.line, setting.key, CODE_BAD_VALUE,
                     _("%s takes an amount from %s to %s, not \"%.40s\""), setting.key,
                     MONEY(min, ""), MONEY(max, ""), setting.text);
    else
        return amount;
    return 0;
}

const char *value_path(struct programme_file *file, struct setting setting, bool samples)
{
    struct stat status;
    if (!setting.text)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *name = g_strdelimit(g_strdup(setting.text), "\\", '/');
    g_autofree char *path = symbol_file_picture(folder, name);
    struct error err;
    if (!confinement_check(path, &err)) {
        value_refuse(file, setting, &err);
        return NULL;
    }
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
        return pool_text(&file->pool, path);
    g_autofree char *sample = g_strdup_printf(SAMPLE_FILE_FOLDER "%s", name);
    if (samples && sample_file_is_builtin(sample))
        return pool_text(&file->pool, sample_file_is_builtin(name) ? name : sample);
    findings_add(&file->mistakes, setting.line, setting.key, CODE_UNREADABLE,
                 _("there is no file %s; paths start from the programme's folder"), path);
    return NULL;
}

void value_require(struct programme_file *file, const struct section *section, enum key key,
                   const char *example)
{
    const struct setting setting = section->of[key];
    if (!setting.text && !section->misspelt)
        findings_add(&file->mistakes, setting.line, setting.key, CODE_MISSING,
                     _("this [%s] needs a line such as %s = %s"), sections_word(section->kind),
                     setting.key, example);
}

bool value_refuse(struct programme_file *file, struct setting setting, const struct error *err)
{
    return findings_copy(&file->mistakes, setting.line, setting.key, NOTE_OF(err));
}
