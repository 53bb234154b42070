/* bingo import: makes an index for cards that were bought elsewhere. */
#include <glib.h>
#include <string.h>

#include "bingoctl/cards/command_line.h"
#include "bingoctl/cards/deal/deal.h"
#include "bingoctl/cards/deck_choice.h"
#include "bingoctl/cards/import/file.h"
#include "bingoctl/cards/media_paths.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/files/table/separator.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/lists/symbol_file.h"
#include "bingoctl/present/phrase.h"
#include "common/util/text.h"

static const struct {
    const char *name;
    const char *sentence;
} shapes[] = {
    [CARD_SHAPE_ROWS] = {"rows", N_("Each card was read from one row.")},
    [CARD_SHAPE_BLOCKS] = {"blocks", N_("Each card was read from a block of rows.")},
    [CARD_SHAPE_NUMBERED_BLOCKS] = {"numbered-blocks",
                                    N_("Each card was read from the rows beside its number.")},
    [CARD_SHAPE_JSON] = {"json", N_("Each card was read from an item of JSON.")},
};

/* How the file was read, for the host to check. */
struct reading {
    enum card_shape shape;
    struct card first;
};

/* Two cards with the same balls are an error. In a grid they only get a warning unless their cells
 * are the same too, because with a short list all cards have the same symbols. */
static bool check_twins(const struct card_pile *pile, const struct deck *deck, struct notes *notes,
                        struct error *err)
{
    const bool grid = deck->info.format.kind == FORMAT_GRID;
    uint32_t earlier;
    uint32_t later;
    if (!deal_find_twins(deck, grid ? LIKE_CELLS : LIKE_BALLS, &earlier, &later, err))
        return false;
    if (later < deck->info.card_count)
        return error_set(err, CODE_BAD_CARD,
                         grid ? _("%s: row %u has the same cells as row %u; check both against "
                                  "cards %u and %u, and leave one out if they are alike")
                              : _("%s: row %u has the same numbers as row %u; check both against "
                                  "cards %u and %u, and leave one out if they are alike"),
                         pile->name, pile->cards[later].row, pile->cards[earlier].row,
                         pile->cards[later].card.number, pile->cards[earlier].card.number);
    if (grid && !deal_find_twins(deck, LIKE_BALLS, &earlier, &later, err))
        return false;
    if (later < deck->info.card_count)
        notes_add(notes, CODE_RISK,
                  _("warning: some cards, such as %u and %u, differ only in arrangement, so their "
                    "blackouts will tie"),
                  pile->cards[earlier].card.number, pile->cards[later].card.number);
    return true;
}

static void add_cell(GString *line, const char *text, int width)
{
    g_string_append_printf(line, "  %*s%s", width - text_width(text), "", text);
}

/* Prints a card as a grid, so that the host can compare it with the paper. */
static void show_card(const struct deck_info *deck, const struct card *card)
{
    const struct format *format = &deck->format;
    const int columns = format_printed_columns(format);
    int widths[FORMAT_MOST_COLUMNS] = {0};
    g_autoptr(GString) line = g_string_new(NULL);
    output_remark(_("The first card was read as number %0*u; hold it against the paper:"),
                  deck->pad_width, card->number);
    for (int column = 0; column < columns; column++) {
        widths[column] = MAX(2, text_width(PHRASE_COLUMN(format, column)));
        for (int row = 0; row < format->rows; row++)
            widths[column] =
                MAX(widths[column],
                    text_width(phrase_cell(deck, card, card_cell_at(card, format, row, column))));
        add_cell(line, PHRASE_COLUMN(format, column), widths[column]);
    }
    if (*PHRASE_COLUMN(format, 0))
        output_remark("%s", line->str);
    for (int row = 0; row < format->rows; row++) {
        g_string_truncate(line, 0);
        for (int column = 0; column < columns; column++) {
            const int cell = card_cell_at(card, format, row, column);
            add_cell(line, cell < 0 ? "." : phrase_cell(deck, card, cell), widths[column]);
        }
        output_remark("%s", line->str);
    }
}

static json_t *reading_json(const struct deck_info *deck, const struct reading *reading)
{
    const struct card *card = &reading->first;
    g_autofree char *number = g_strdup_printf("%0*u", deck->pad_width, card->number);
    json_t *rows = json_array();
    for (int row = 0; row < deck->format.rows; row++) {
        json_t *texts = json_array();
        for (int column = 0; column < format_printed_columns(&deck->format); column++)
            json_array_append_new(
                texts, json_string(phrase_cell(deck, card,
                                               card_cell_at(card, &deck->format, row, column))));
        json_array_append_new(rows, texts);
    }
    return json_pack("{s:s,s:o,s:s}", "shape", shapes[reading->shape].name, "first", rows,
                     "first_number", number);
}

static struct deck *read_deck(const char *path, GString **bytes, struct card_file_options options,
                              struct reading *reading, struct notes *notes, struct error *err)
{
    SCOPED(card_pile) pile = {0};
    if (!card_file_parse(path, (*bytes)->str, (*bytes)->len, options, &pile, notes, err))
        return NULL;
    g_string_free(g_steal_pointer(bytes), TRUE);
    *reading = (struct reading){pile.shape, pile.cards[0].card};
    struct deck *deck = card_pile_deck(&pile, err);
    if (deck && !check_twins(&pile, deck, notes, err))
        g_clear_pointer(&deck, deck_free);
    if (deck && pile.longest_padded > pile.shortest)
        notes_add(notes, CODE_RISK,
                  _("%s pads its card numbers unevenly; some will be announced with fewer zeros "
                    "in front"),
                  path);
    return deck;
}

static bool read_usage(const struct args *args, struct format *format,
                       struct list_options *for_list, struct error *err)
{
    if (!args_format(args, format, err))
        return false;
    if (args_has(args, "symbols") && format->kind != FORMAT_GRID)
        return error_set(
            err, CODE_MISSING,
            _("{--symbols} is for cards of words; name their grid, as in {--format 4x4}"));
    /* The keys that say how a file is written need no list here, since they apply to the cards. */
    for (enum key key = 0; key < KEY_COUNT && !args_has(args, "symbols"); key++)
        if (key_table[key].needs == KEY_SYMBOLS && key != KEY_ENCODING && key != KEY_SHEET &&
            key != KEY_SEPARATOR && args_has(args, key_table[key].name))
            return key_refuse_alone(key, err);
    return symbol_file_options(args, for_list, err);
}

/* --sheet and --separator are for the cards, unless only the list can have a use for them. */
static void share_options(const GString *bytes, bool has_list, struct list_options *for_list,
                          struct card_file_options *for_cards)
{
    const bool is_workbook = xlsx_is_archive(bytes->str, bytes->len);
    if (!has_list || is_workbook)
        for_cards->sheet = g_steal_pointer(&for_list->sheet);
    if (!has_list || (!is_workbook && for_list->separator &&
                      strstr(bytes->str, separator_named(for_list->separator))))
        for_cards->separator = g_steal_pointer(&for_list->separator);
}

static enum status run(const struct args *args, struct error *err)
{
    const char *path = args->operands[0];
    const char *list_path = args_value(args, "symbols");
    struct format format = format_classic();
    SCOPED(symbol_list) list = {0};
    struct delivery delivery = {.publication.inputs = {path, list_path}};
    struct command_line line = {.args = args};
    struct deck *deck = NULL;
    struct reading reading = {0};
    struct list_options for_list = {0};
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!read_usage(args, &format, &for_list, err))
        return STATUS_USAGE;

    /* Only the cards show whether the centre is free, so the list may be one symbol short. */
    format.free_center = format_center(&format) >= 0;
    struct card_file_options options = {.format = args_has(args, "format") ? &format : NULL,
                                        .symbols = &list.symbols,
                                        .center = args_value(args, "center"),
                                        .encoding = args_value(args, "encoding"),
                                        .card_column = args_value(args, "card-column")};
    if (!file_read(path, LIMIT_CSV_FILE, bytes, err))
        return STATUS_FAILED;
    share_options(bytes, list_path, &for_list, &options);
    if (!list_path || symbol_list_read(list_path, for_list, &format, &list, &line.notes, err))
        deck = read_deck(path, &bytes, options, &reading, &line.notes, err);
    /* The deck shares the list's symbols, and so their pictures' new paths. */
    bool ok =
        deck && command_line_read_center(args, &deck->info, err) &&
        command_line_open(&line, &delivery, path, err) &&
        (!list_path || media_paths_rebase(&list, list_path, delivery.folder, &line.notes, err)) &&
        deck_choice_center(args, delivery.folder, &deck->info, err);
    if (ok) {
        deal_name_run(deck);
        delivery.publication.new_run = deck;
        delivery.cards = deck->info.card_count;
        ok = delivery_add_index(&delivery, deck, err);
    }
    if (ok)
        line.details = reading_json(&deck->info, &reading);
    const enum status status = command_line_finish(&line, &delivery, ok, deck, err);
    if (status == STATUS_DONE && deck) {
        output_remark("%s", _(shapes[reading.shape].sentence));
        show_card(&deck->info, &reading.first);
    }
    deck_free(deck);
    return status;
}

const struct command import_command = {
    .name = "import",
    .operands = "cards.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("make an index for cards that were bought elsewhere"),
    .details = N_("Reads cards from a CSV, an .xlsx workbook or JSON: a row or a block of rows for "
                  "each, with or without their printed numbers. 75-ball cards and 90-ball tickets "
                  "are recognised. Other cards need --format; those of a grid hold words, row by "
                  "row, and -s may name their list. Writes an index of the same name beside the "
                  "file, for 'bingo call', and shows the first card as it was read."),
    .example = "bingo import cards.csv",
    .options =
        (const struct option_spec[]){
            {"card-column", 0, "N", N_("the cards' numbers, by column or name; 0 counts from 1")},
            OPTION_OUTPUT,
            OPTION_CENTER,
            OPTION_JSON,
            {0}},
    .run = run,
};
