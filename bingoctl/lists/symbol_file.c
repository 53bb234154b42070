#include "bingoctl/lists/symbol_file.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/output.h"

#include "bingoctl/files/text_file.h"
#include "bingoctl/lists/repeats.h"
#include "bingoctl/media/cut.h"
#include "common/util/text.h"

enum {
    SHOWN = 4
};

bool symbol_file_options(const struct args *args, struct list_options *options, struct error *err)
{
    *options = (struct list_options){.column = args_value(args, "column"),
                                     .clue = args_value(args, "clue"),
                                     .picture = args_value(args, "picture"),
                                     .show = args_value(args, "show"),
                                     .encoding = args_value(args, "encoding"),
                                     .sheet = args_value(args, "sheet"),
                                     .separator = args_value(args, "separator"),
                                     .clip_start = args_value(args, "clip-start"),
                                     .clip_seconds = args_value(args, "clip-seconds"),
                                     .keep_columns = args_has(args, "keep-columns"),
                                     .header = args_has(args, "header"),
                                     .skip = args_key(args, KEY_SKIP),
                                     .skip_given = args_has(args, "skip")};
    return list_options_check(*options, err);
}

bool symbol_file_check_usage(const struct args *args, struct error *err)
{
    struct list_options options;
    for (enum key key = 0; key < KEY_COUNT; key++)
        if (key_table[key].needs == KEY_SYMBOLS && args_has(args, key_table[key].name) &&
            !args_has(args, "symbols"))
            return key_refuse_alone(key, err);
    return symbol_file_options(args, &options, err);
}

bool symbol_file_read_list(const struct args *args, struct format *format, struct symbol_list *list,
                           struct notes *notes, struct error *err)
{
    const char *path = args_value(args, "symbols");
    if (!path) {
        symbols_set_numbers(&list->symbols, format ? format->balls : 0);
        return true;
    }
    struct list_options options;

    return symbol_file_options(args, &options, err) &&
           symbol_list_read(path, options, format, list, notes, err);
}

bool symbol_file_load_list(const struct args *args, struct format *format, struct symbol_list *list,
                           struct error *err)
{
    SCOPED(notes) notes = {0};
    const bool ok = symbol_file_read_list(args, format, list, &notes, err);
    if (ok)
        output_notes(&notes);
    return ok;
}

bool symbol_file_load(const struct args *args, struct format *format, struct symbols *symbols,
                      struct error *err)
{
    SCOPED(symbol_list) list = {0};
    const bool ok = symbol_file_load_list(args, format, &list, err);
    symbols_free(symbols);
    *symbols = symbols_copy(&list.symbols);
    return ok;
}

/* An index reaches a picture by another path than its list does. */
static bool is_same_clue(const struct clue *a, const struct clue *b)
{
    return strcmp(a->text, b->text) == 0 &&
           text_same(basename(a->file.path), basename(b->file.path), TEXT_CASELESS);
}

static bool has_clue(const struct symbols *kept, const char *answer, const struct clue *clue)
{
    for (int ball = 1; ball <= kept->count; ball++)
        for (int i = 0; i < kept->of[ball - 1].clue_count; i++)
            if (is_same_clue(symbols_clue(kept, ball, i), clue) &&
                (strcmp(symbols_text(kept, ball), answer) == 0 ||
                 list_repeats_is_renamed(symbols_text(kept, ball), answer)))
                return true;
    return false;
}

static bool check_clues(const char *path, const struct symbol_list *list,
                        const struct symbols *kept, const char *index_name, struct error *err)
{
    const struct symbols *listed = &list->symbols;

    for (const struct symbol *symbol = listed->of; symbol < listed->of + listed->count; symbol++)
        for (int i = symbol->first_clue; i < symbol->first_clue + symbol->clue_count; i++)
            /* Cards that were made of a playlist's titles alone still agree with it. */
            if ((symbols_have_clues(kept) || !clue_is_clip(&listed->clues[i])) &&
                !has_clue(kept, symbol->text, &listed->clues[i]))
                return error_set(
                    err, CODE_MISMATCH,
                    _("%s:%zu has the clue \"%s\", which %s lacks; leave out {--symbols} "
                      "and {--clue}, or generate the cards with them"),
                    path, list->clue_line[i], clue_label(&listed->clues[i]), index_name);
    return true;
}

/* A stored grid may have a symbol of its own for each repeat. */
static bool is_repeat(const struct symbols *kept, int ball)
{
    for (int earlier = 1; earlier < ball; earlier++)
        if (list_repeats_is_renamed(symbols_text(kept, ball), symbols_text(kept, earlier)))
            return true;
    return false;
}

bool symbol_file_check(const struct args *args, const struct deck_info *of_index,
                       const char *index_name, struct symbols *recut, struct error *err)
{
    const char *path = args_value(args, "symbols");
    const struct symbols *kept = &of_index->symbols;
    struct format format = of_index->format;
    SCOPED(symbol_list) list = {0};
    int matched = 0;
    int ball = 1;

    if (!path)
        return true;
    if (!symbol_file_load_list(args, &format, &list, err))
        return false;
    for (; ball <= kept->count; ball++) {
        const char *listed = matched < format.balls ? list.symbols.of[matched].text : "";
        if (args_has(args, "show") && *listed &&
            list.symbols.of[matched].show != kept->of[ball - 1].show &&
            *kept->of[ball - 1].picture.path)
            return error_set(
                err, CODE_MISMATCH,
                _("the cards of %s show their pictures in another way; leave out {--show}"),
                index_name);
        if (strcmp(listed, symbols_text(kept, ball)) == 0)
            matched++;
        else if (!is_repeat(kept, ball))
            break;
    }
    if (ball <= kept->count && matched < format.balls)
        return error_set(
            err, CODE_MISMATCH,
            _("%s:%zu has \"%s\" where the cards of %s have \"%s\"; {terminal}leave out "
              "{--symbols}, since the index carries its symbols"),
            path, list.line[matched], list.symbols.of[matched].text, index_name,
            symbols_text(kept, ball));
    if (ball <= kept->count || matched < format.balls)
        return error_set(err, CODE_MISMATCH,
                         _("%s has %d symbols and the cards of %s have %d; {terminal}leave out "
                           "{--symbols}, since the index carries its symbols"),
                         path, format.balls, index_name, of_index->format.balls);
    if (recut)
        cut_as_listed(recut, &list.symbols);
    return check_clues(path, &list, kept, index_name, err);
}

void symbol_file_show(const struct symbols *symbols)
{
    g_autoptr(GString) first = g_string_new(NULL);

    for (int ball = 1; ball <= MIN(symbols->count, SHOWN); ball++)
        g_string_append_printf(first, "\"%s\", ", symbols_text(symbols, ball));
    printf(_("The %d symbols of %s begin with %s…\n"), symbols->count, symbols->list, first->str);
}
