#include "bingoctl/programme/values.h"

#include <glib.h>
#include <sys/stat.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/listed_file.h"
#include "bingoctl/files/sample_file.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"

static bool is_valid(struct programme_file *file, struct setting setting, int64_t *value)
{
    struct error err;
    return setting.text &&
           (key_read(setting.key, setting.text, file->programme->currency, value, &err) ||
            value_refuse(file, setting, &err));
}

int64_t value_of(struct programme_file *file, struct setting setting)
{
    const bool is_off = key_table[setting.key].type == VALUE_SECONDS && key_says_no(setting.text);
    int64_t value;
    return !is_off && is_valid(file, setting, &value) ? value : key_table[setting.key].usual;
}

uint32_t value_number(struct programme_file *file, struct setting setting)
{
    const int64_t value = value_of(file, setting);
    return (uint32_t)MAX(value, key_table[setting.key].min);
}

char *value_text(struct programme_file *file, struct setting setting)
{
    int64_t unused;
    return pool_text(&file->pool, is_valid(file, setting, &unused) ? setting.text : "");
}

const char *value_path(struct programme_file *file, struct setting setting, bool samples)
{
    struct stat status;
    if (!setting.text)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *name = g_strdelimit(g_strdup(setting.text), "\\", '/');
    g_autofree char *path = listed_file_find(folder, name);
    struct error err;
    if (!confinement_check(path, &err)) {
        value_refuse(file, setting, &err);
        return NULL;
    }
    if (stat(path, &status) == 0 &&
        (S_ISREG(status.st_mode) || (S_ISDIR(status.st_mode) && setting.key == KEY_SYMBOLS)))
        return pool_text(&file->pool, path);
    g_autofree char *sample = g_strdup_printf(SAMPLE_FILE_FOLDER "%s", name);
    if (samples && sample_file_is_builtin(sample))
        return pool_text(&file->pool, sample_file_is_builtin(name) ? name : sample);
    findings_add(
        &file->mistakes, setting.line, setting.name, CODE_UNREADABLE,
        _("there is no file %s; [[{terminal}paths start from the programme's folder|upload it]]"),
        path);
    return NULL;
}

void value_require(struct programme_file *file, const struct section *section, enum key key,
                   const char *example)
{
    const struct setting setting = section->of[key];
    if (!setting.text && !section->misspelt)
        findings_add(
            &file->mistakes, setting.line, setting.name, CODE_MISSING,
            _("[[{terminal}this [%1$s] needs a line such as %2$s = %3$s|{=%2$s} is needed here]]"),
            sections_word(section->kind), setting.name, example);
}

bool value_refuse(struct programme_file *file, struct setting setting, const struct error *err)
{
    return findings_copy(&file->mistakes, setting.line, setting.name, NOTE_OF(err));
}
