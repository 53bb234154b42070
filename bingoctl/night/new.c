/* bingo night new: writes a programme to start from. */
#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/cli/command.h"
#include "bingoctl/cli/language.h"
#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

static bool write_sample(const char *path, struct error *err)
{
    g_autofree char *name = g_strdup_printf("%s.ini", language_code());
    const struct builtin *sample = builtin_find("programmes", name);
    FILE *stream = fopen(path, "wxe");

    if (!stream && errno == EEXIST)
        return error_set(err, CODE_EXISTS,
                         _("%s exists already, and stays as it is; name another file"), path);
    if (!stream)
        return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
    const bool written = fputs(sample->bytes, stream) >= 0;
    if (fclose(stream) == 0 && written)
        return true;
    error_format(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
    unlink(path);
    return false;
}

static enum status run(const struct args *args, struct error *err)
{
    g_autofree char *path = g_strdup(args->operands[0] ? args->operands[0] : "night.ini");
    if (!write_sample(path, err))
        return STATUS_FAILED;
    text_scrub(path);
    if (args_has(args, "json"))
        output_json(json_pack("{s:s}", "programme", path));
    else
        printf(_("Wrote %1$s. Edit it, then run: bingo night check %1$s\n"), path);
    return STATUS_DONE;
}

const struct command night_new_command = {
    .name = "night new",
    .operands = "[night.ini]",
    .max_operands = 1,
    .summary = N_("write a programme to start from"),
    .details = N_("Writes a programme of five games, with comments that explain it. It can be "
                  "printed and played as it stands. A file that exists is never replaced."),
    .example = "bingo night new friday.ini",
    .options = (const struct option_spec[]){OPTION_JSON, {0}},
    .run = run,
};
