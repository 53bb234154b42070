#include "bingoctl/cards/deck_choice.h"

#include "bingoctl/cards/media_paths.h"
#include "bingoctl/files/picture_name.h"
#include "bingoctl/files/ready_lists.h"
#include "bingoctl/lists/symbol_file.h"

/* The format that a template's grid implies. With a list of symbols, a 4x4 or 3x3 template is taken
 * as a plain grid and not as 80- or 30-ball, since the list may have any length. */
static struct format format_of_template(const struct template *card, bool has_list)
{
    for (enum format_kind kind = 0; kind < FORMAT_GRID; kind++) {
        const struct format format = format_of(kind);
        if (grid_suits(card->grid, &format) &&
            (!has_list || kind == FORMAT_75 || kind == FORMAT_90))
            return format;
    }
    return format_grid(card->grid.rows, card->grid.columns);
}

bool deck_choice_fills_center(const struct args *args, const struct job *job)
{
    return args_has(args, "no-free") || (job->card && !template_has_center(job->card));
}

bool deck_choice_format(const struct args *args, const struct job *job, struct format *format,
                        struct error *err)
{
    *format = ready_lists_format(args_value(args, "symbols"), *format);
    if (job->card && !args_has(args, "format"))
        *format = format_of_template(job->card, args_has(args, "symbols"));
    else if (!args_format(args, format, err))
        return false;
    const bool has_text = args_has(args, "center");
    format->free_center = format_center(format) >= 0 && !deck_choice_fills_center(args, job) &&
                          (job->card || format_is_usually_free(format) || has_text);
    if (format->free_center || !has_text)
        return true;
    if (format_center(format) < 0)
        return error_set(err, CODE_BAD_VALUE,
                         _("a card of format %s has no free centre; leave out {--center}"),
                         FORMAT_NAME(format));
    if (!job->card || args_has(args, "no-free"))
        return key_refuse_together("center", "no-free", err);
    return error_set(err, CODE_BAD_VALUE,
                     _("%s has ${%d,%d} and no ${center}, so {--center} has no place on it"),
                     job->card->name, format->rows / 2 + 1, format->columns / 2 + 1);
}

bool deck_choice_center(const struct args *args, const char *folder, struct deck_info *info,
                        struct error *err)
{
    const char *given = args_value(args, "center");

    return !given || !picture_is_file(given) || !info->format.free_center ||
           media_paths_set_center(&info->symbols, given, folder, err);
}

bool deck_choice_symbols(const struct args *args, const char *folder, struct deck_info *info,
                         struct notes *notes, struct error *err)
{
    const char *path = args_value(args, "symbols");
    SCOPED(symbol_list) list = {0};
    SCOPED(notes) own = {0};
    const bool read = symbol_file_read_list(args, &info->format, &list, &own, err);
    for (size_t i = 0; read && i < own.count; i++)
        notes_copy(notes, &own.of[i]);
    const bool ok = read && (!path || media_paths_rebase(&list, path, folder, notes, err));
    symbols_free(&info->symbols);
    info->symbols = symbols_copy(&list.symbols);
    return (ok || error_within(err, "symbols")) && deck_choice_center(args, folder, info, err);
}
