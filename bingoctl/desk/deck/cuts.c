#include "bingoctl/desk/deck/cuts.h"

#include "bingoctl/desk/deck/member.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/media/cut.h"
#include "common/util/i18n.h"

/* The form's clues that are clips, by their paths from a run's folder. */
static json_t *clips_of(const json_t *form)
{
    json_t *clips = json_object();
    json_t *row;
    json_t *clue;
    size_t i;
    size_t j;

    json_array_foreach(json_object_get(form, "rows"), i, row) {
        json_array_foreach(json_object_get(row, "clues"), j, clue) {
            g_autofree char *path = g_strconcat("../", member_text(clue, "clip"), NULL);
            if (*member_text(clue, "clip"))
                json_object_set(clips, path, clue);
        }
    }
    return clips;
}

/* Returns whether any has changed. */
static bool recut(struct symbols *symbols, const json_t *form, const json_t *clips)
{
    bool changed = false;

    for (int i = 0; i < symbols->clue_count; i++) {
        struct media_file *file = &symbols->clues[i].file;
        const json_t *clue = json_object_get(clips, file->path);
        struct cut cut = {0};
        if (clue && cut_read(&cut, NULL, member_text(form, "clipSeconds"), ERROR_IGNORED) &&
            cut_read(&cut, member_text(clue, "start"), member_text(clue, "seconds"),
                     ERROR_IGNORED)) {
            changed |= !cut_equal(cut, file->cut);
            file->cut = cut;
        }
    }
    return changed;
}

static bool rewrite(const char *path, const struct deck *deck, struct error *err)
{
    g_autofree char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    const bool written = stream && index_write(deck, stream);

    if (stream)
        fclose(stream);
    return written ? file_write_whole(path, text, err)
                   : error_set(err, CODE_SYSTEM, _("not enough memory for %s"), path);
}

bool deck_cuts_apply(const struct stored_deck *stored, struct error *err)
{
    const json_t *form = stored->form;
    const json_t *runs = stored->runs;
    json_auto_t *clips = clips_of(form);
    bool ok = true;

    for (size_t i = 0; ok && json_object_size(clips) > 0 && i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        g_autofree char *path = g_build_filename(stored->folder, member_text(run, "index"), NULL);
        struct deck *deck = member_is_true(run, "clues") ? index_read(path, ERROR_IGNORED) : NULL;
        ok = !deck || !recut(&deck->info.symbols, form, clips) || rewrite(path, deck, err);
        deck_free(deck);
    }
    return ok;
}
