#include "bingoctl/cards/output/delivery.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/file_name.h"
#include "bingoctl/files/index.h"
#include "common/util/i18n.h"

bool delivery_open(struct delivery *delivery, const struct delivery_options *options,
                   struct error *err)
{
    if (options->folder && !*options->folder)
        return error_set(err, CODE_BAD_VALUE, _("{--output} needs the name of a folder"));
    delivery->notes = options->notes;
    delivery->progress = options->progress;
    delivery->folder =
        options->folder ? g_strdup(options->folder) : g_path_get_dirname(options->named_after);
    delivery->publication.stem = delivery->stem = file_name_stem(options->named_after);
    return staging_open(&delivery->staging, delivery->folder, &delivery->progress, err);
}

char *delivery_index_path(const struct delivery *delivery)
{
    g_autofree char *name = g_strdup_printf("%s.idx", delivery->stem);
    return file_name_in(delivery->folder, name);
}

char **delivery_list_runs(const struct delivery *delivery, const struct deck_info *like)
{
    g_autoptr(GPtrArray) names = folder_list(delivery->staging.folder_fd);
    GPtrArray *runs = g_ptr_array_new();
    for (unsigned i = 0; names && i < names->len; i++) {
        g_autofree char *path = file_name_in(delivery->folder, names->pdata[i]);
        SCOPED(deck_info) info = {0};
        if (g_str_has_suffix(path, ".idx") && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
            index_read_info(path, &info, ERROR_IGNORED) &&
            info.symbols.count == like->symbols.count &&
            strcmp(symbols_text(&info.symbols, 1), symbols_text(&like->symbols, 1)) == 0)
            g_ptr_array_add(runs, g_strdup(info.run));
    }
    g_ptr_array_add(runs, NULL);
    return (char **)g_ptr_array_free(runs, FALSE);
}

bool delivery_add_index(struct delivery *delivery, const struct deck *deck, struct error *err)
{
    const char *name = delivery->names[DELIVERED_INDEX] = g_strdup_printf("%s.idx", delivery->stem);
    FILE *stream = staging_create(&delivery->staging, name, err);
    if (!stream)
        return false;
    const bool written = index_write(deck, stream);
    return staging_finish(&delivery->staging, name, stream, err) && written;
}

bool delivery_close(struct delivery *delivery, bool ok, struct error *err)
{
    ok = ok && publish(&delivery->staging, &delivery->publication, &delivery->earlier,
                       delivery->notes, err);
    if (delivery->folder)
        staging_close(&delivery->staging);
    return ok;
}

void delivery_free(struct delivery *delivery)
{
    for (int kind = 0; kind < DELIVERED_KINDS; kind++)
        g_free(delivery->names[kind]);
    g_clear_pointer(&delivery->publication.superseded, g_ptr_array_unref);
    g_free(delivery->earlier);
    g_free(delivery->stem);
    g_free(delivery->folder);
}
