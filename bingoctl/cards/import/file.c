#include "bingoctl/cards/import/file.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/import/json.h"
#include "bingoctl/cards/import/numbering.h"
#include "bingoctl/cards/import/rows.h"
#include "bingoctl/cards/import/table.h"
#include "bingoctl/cards/import/tickets.h"
#include "bingoctl/cards/import/words.h"
#include "bingoctl/files/table/json_list.h"
#include "bingoctl/files/table/table_file.h"
#include "common/util/i18n.h"

enum {
    SNIFF_SIZE = 64 * KIB
};

struct source {
    const char *name;
    struct card_file_options options;
    const char *text;
    char separator;
    json_t *json; /* in place of the text */
};

/* One way to read a file. Where all fail, the one that came furthest knows best what is wrong. */
struct attempt {
    struct card_pile pile;
    bool ok;
    bool recognised; /* the file is of this shape, even if its first card is wrong */
    struct error err;
};

static void attempt_free(struct attempt *attempt)
{
    card_pile_free(&attempt->pile);
}

static void begin(struct attempt *attempt, const struct source *source, const struct format *format)
{
    *attempt = (struct attempt){.pile = {source->name, *format, .center = source->options.center}};
    if (source->options.symbols)
        attempt->pile.symbols = symbols_copy(source->options.symbols);
}

static void keep_better(struct attempt *best, struct attempt *other)
{
    if (other->ok || other->pile.count > best->pile.count ||
        (best->pile.count == 0 && other->recognised && !best->recognised)) {
        const struct attempt worse = *best;
        *best = *other;
        *other = worse;
    }
}

static char find_separator(const char *text)
{
    const size_t size = strnlen(text, SNIFF_SIZE);
    char best = ',';
    size_t most = 0;
    if (csv_skip_hint(text) != text && strchr(CSV_SEPARATORS, text[strlen("sep=")]))
        return text[strlen("sep=")];
    for (const char *separator = CSV_SEPARATORS; *separator; separator++) {
        size_t count = 0;
        for (size_t i = 0; i < size; i++)
            count += text[i] == *separator;
        if (count > most) {
            most = count;
            best = *separator;
        }
    }
    return best;
}

static void read_plain(const struct source *source, struct attempt *attempt)
{
    SCOPED(csv) table = {0};
    csv_open(&table, source->text, source->separator, 1);
    if (attempt->pile.format.kind != FORMAT_90) {
        attempt->ok = card_rows_read(&table, &attempt->pile, &attempt->err);
        return;
    }
    SCOPED(csv) start = {0};
    csv_open(&start, source->text, source->separator, 1);
    attempt->recognised = ticket_rows_begin(&start);
    attempt->ok = ticket_rows_read(&table, &attempt->pile, &attempt->err);
}

static void read_laid_out(const struct source *source, struct csv *table,
                          struct card_layout *layout, const struct card_sample *sample,
                          struct attempt *attempt)
{
    const char *choice = source->options.card_column;
    struct error *err = &attempt->err;
    attempt->recognised = sample->count >= (size_t)layout->height;
    attempt->ok = card_numbering_find(layout, sample, &attempt->pile, choice, err) &&
                  card_table_read(table, layout, choice != NULL, &attempt->pile, err);
    attempt->pile.numbers_guessed = layout->label_is_guess;
}

/* A plain table needs no layout, and its rows may differ from each other in shape. */
static void read_as(const struct source *source, const struct format *format, struct attempt *best)
{
    begin(best, source, format);
    if (source->json) {
        best->ok =
            card_json_read(source->json, source->options.card_column, &best->pile, &best->err);
        return;
    }
    SCOPED(csv) table = {0};
    SCOPED(card_sample) sample = {0};
    struct card_layout layout;
    csv_open(&table, source->text, source->separator, 1);
    card_sample_read(&sample, &table);
    const bool found = card_layout_find(&layout, &sample, format);
    if (found && (layout.needs_header || source->options.card_column)) {
        read_laid_out(source, &table, &layout, &sample, best);
        return;
    }
    SCOPED(attempt) other;
    begin(&other, source, format);
    /* Only a layout can tell the title above each block from its number. */
    const bool blocks = found && layout.height > 1;
    if (blocks)
        read_laid_out(source, &table, &layout, &sample, &other);
    if (!other.ok)
        read_plain(source, best);
    if (found && !blocks && !best->ok)
        read_laid_out(source, &table, &layout, &sample, &other);
    if (!best->ok)
        keep_better(best, &other);
    if (!best->ok && layout.too_wide) {
        best->recognised = true;
        error_format(&best->err, CODE_TOO_LARGE,
                     _("%s has more than %d cards side by side; put the others below them"),
                     source->name, LIMIT_CARDS_ACROSS);
    }
}

static void read_any_format(const struct source *source, struct attempt *best)
{
    const struct format classic = format_classic();
    const struct format tickets = format_of(FORMAT_90);
    read_as(source, source->options.format ? source->options.format : &classic, best);
    if (best->ok || source->options.format)
        return;
    /* Five numbers of a ticket can pass for a row of a 75-ball card, so tickets get their turn even
     * then. Their mistakes count only if nothing else was made out. */
    const bool unknown = best->pile.count == 0 && !best->recognised;
    SCOPED(attempt) other;
    read_as(source, &tickets, &other);
    if (unknown ? other.recognised || source->json : other.ok)
        keep_better(best, &other);
}

/* Adds a line with one tab between its entries, and returns how many it has. */
static int add_loosely(GString *out, const char *line, size_t length)
{
    bool in_entry = false;
    int entries = 0;
    for (const char *c = line; c < line + length; c++) {
        const bool between_words =
            *c == ' ' && c > line && g_ascii_isalpha(c[-1]) && g_ascii_isalpha(c[1]);
        const bool kept = between_words || !strchr(CSV_SEPARATORS " \"'[]()", *c);
        if (kept && !in_entry)
            g_string_append_len(out, "\t", (gssize)(entries++ > 0));
        g_string_append_len(out, c, (gssize)kept);
        in_entry = kept;
    }
    return entries;
}

/* Numbers may stand between spaces, or several to a cell, as in "[8, 15, 3, 9, 14]". Lines of so
 * many entries as indented are taken to lie under a card's number. */
static void read_loosely(const struct source *source, int indented, struct attempt *best)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    SCOPED(attempt) other;
    for (const char *at = source->text; *at; at += *at == '\n') {
        const size_t length = strcspn(at, "\n");
        g_string_truncate(line, 0);
        g_string_append_len(text, "\t", (gssize)(add_loosely(line, at, length) == indented));
        g_string_append_len(text, line->str, (gssize)line->len);
        g_string_append_c(text, '\n');
        at += length;
    }
    read_any_format(&(struct source){source->name, source->options, text->str, '\t', NULL}, &other);
    keep_better(best, &other);
}

static bool open_source(struct source *source, struct table_file *file, struct error *err)
{
    const json_t *rows = file->json ? card_json_table(file->json) : NULL;
    if (rows) {
        struct tabbed table = {g_string_new(NULL), .line = 0};
        const bool ok = json_list_convert(file->name, rows, true, &table, &file->has_header, err);
        g_string_free(file->text, TRUE);
        file->text = table.text;
        file->separator = '\t';
        if (!ok)
            return false;
    }
    source->json = rows ? NULL : file->json;
    source->text = file->text->str;
    source->separator = file->separator ? file->separator : find_separator(source->text);
    return true;
}

bool card_file_parse(const char *name, const char *bytes, size_t size,
                     struct card_file_options options, struct card_pile *pile, struct notes *notes,
                     struct error *err)
{
    const struct table_file_options how = {options.encoding, LIMIT_XLSX_TEXT, false};
    const bool of_words = options.format && options.format->kind == FORMAT_GRID;
    SCOPED(table_file) file = {.name = name, .text = g_string_new(NULL)};
    struct source source = {name, .options = options};
    struct attempt best;
    *pile = (struct card_pile){0};
    /* A number that a sheet shows otherwise is either refused or in a column that is not read. */
    if (!table_file_read(&file, bytes, size, how, of_words ? notes : NULL, err) ||
        !open_source(&source, &file, err))
        return false;
    read_any_format(&source, &best);
    if (best.pile.count == 0 && !best.recognised && !of_words && !source.json) {
        read_loosely(&source, 0, &best);
        if (best.pile.count == 0)
            read_loosely(&source, best.pile.format.columns, &best);
    }
    *pile = best.pile;
    if (!best.ok)
        *err = best.err;
    if (!best.ok && source.json && !strstr(err->text, "--"))
        error_reword(err, _("%s; in JSON, row 1 is the first card"), err->text);
    if (best.ok && of_words)
        card_words_finish(pile);
    if (best.ok && pile->counted)
        notes_add(notes, CODE_ASSUMED,
                  pile->format.kind == FORMAT_90
                      ? _("%s has no ticket numbers, so its tickets are numbered in order from 1")
                      : _("%s has no card numbers, so its cards are numbered in order from 1"),
                  name);
    return table_file_finish(&file, best.ok, notes, err);
}
