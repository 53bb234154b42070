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

/* Each has a programme for every language in data/programmes/, as NAME.LANGUAGE.ini. */
static const struct tradition {
    const char *name;
    const char *title;
    const char *summary;
} traditions[] = {
    {"classic", N_("Bingo night"), N_("Five 75-ball games, a break and a jackpot.")},
    {"american", N_("American hall"),
     N_("Packs and specials, a wild game, a hot ball, and a progressive with its consolation.")},
    {"british", N_("British club"),
     N_("90-ball strips, for a line, two lines and the full house, with a flyer.")},
    {"tambola", N_("Tambola"), N_("Seven prizes side by side, from early five to second house.")},
    {"tombola", N_("Italian tombola"), N_("Ambo to tombola and tombolino, sharing out the sales.")},
    {"loto", N_("French loto"),
     N_("Quine, double quine and carton plein for gifts, with tie-breaks.")},
    {"fundraiser", N_("Fundraiser"),
     N_("Tickets that sellers sell for weeks, each good for eight games for gifts.")},
};

static void print_list(bool json)
{
    json_auto_t *all = json_array();

    for (const struct tradition *each = traditions; each < traditions + G_N_ELEMENTS(traditions);
         each++) {
        json_array_append_new(all, json_pack("{ss ss ss}", "name", each->name, "title",
                                             _(each->title), "summary", _(each->summary)));
        if (!json)
            printf("%-10s %s\n", each->name, _(each->summary));
    }
    if (json)
        output_json(json_pack("{sO}", "traditions", all));
}

static const struct tradition *find_tradition(const char *name, struct error *err)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(traditions); i++) {
        if (!name || text_same(traditions[i].name, name, TEXT_LOOSE))
            return &traditions[i];
        g_string_append_printf(names, "%s%s", i ? ", " : "", traditions[i].name);
    }
    error_format(err, CODE_NOT_FOUND, _("{--tradition} takes one of %s, not \"%.40s\""), names->str,
                 name);
    return NULL;
}

static bool write_sample(const struct tradition *tradition, const char *path, struct error *err)
{
    g_autofree char *name = g_strdup_printf("%s.%s.ini", tradition->name, language_code());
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
    const struct tradition *tradition = find_tradition(args_value(args, "tradition"), err);

    if (!tradition)
        return STATUS_USAGE;
    if (args_has(args, "list")) {
        print_list(args_has(args, "json"));
        return STATUS_DONE;
    }
    if (!write_sample(tradition, path, err))
        return STATUS_FAILED;
    text_scrub(path);
    if (args_has(args, "json"))
        output_json(json_pack("{s:s}", "programme", path));
    else
        printf(_("Wrote %1$s. Edit it, then run: bingo night check %1$s\n"), path);
    return STATUS_DONE;
}

static const struct option_spec options[] = {
    {"tradition", 0, "TRADITION",
     N_("classic, american, british, tambola, tombola, loto or fundraiser")},
    {"list", 0, NULL, N_("describe those, and write nothing")},
    OPTION_JSON,
    {0},
};

const struct command night_new_command = {
    .name = "night new",
    .operands = "[night.ini]",
    .max_operands = 1,
    .summary = N_("write a programme to start from"),
    .details =
        N_("Writes a programme of five games, or one in another tradition, with comments that "
           "explain it. It can be printed and played as it stands. A file that exists is never "
           "replaced."),
    .example = "bingo night new friday.ini",
    .options = options,
    .run = run,
};
