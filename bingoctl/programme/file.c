#include "bingoctl/programme/file.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/currency.h"
#include "bingoctl/cli/output.h"

#include "bingoctl/cli/day.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/programme/cards.h"
#include "bingoctl/programme/checks.h"
#include "bingoctl/programme/colors.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/game.h"
#include "bingoctl/programme/matches.h"
#include "bingoctl/programme/offers.h"
#include "bingoctl/programme/printed.h"
#include "bingoctl/programme/renames.h"
#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/ticket_check.h"
#include "bingoctl/programme/tickets.h"
#include "bingoctl/programme/values.h"
#include "common/util/i18n.h"

/* A step that is finer than the currency's smallest unit is rounded up to that unit. Otherwise the
 * sample's round = 0.50 would be a mistake in a night in yen. */
static int64_t read_round(struct programme_file *file, struct setting setting)
{
    const int64_t unit = file->programme->unit;
    int64_t round = 0;

    if (!setting.text || amount_parse(setting.text, "", &round, ERROR_IGNORED) != AMOUNT_READ ||
        round % unit == 0 || round > LIMIT_PRICE)
        round = value_of(file, setting);
    return MAX(1, (round + unit - 1) / unit) * unit;
}

static void read_night(struct programme_file *file, const struct section *section)
{
    Bingo__Programme *programme = file->programme;
    const struct setting currency = section->of[KEY_CURRENCY];

    programme->title = value_text(file, section->of[KEY_TITLE]);
    programme->date = pool_new(&file->pool, DATE_SIZE, 1);
    if (*value_text(file, section->of[KEY_DATE]))
        day_read("date", section->of[KEY_DATE].text, programme->date, ERROR_IGNORED);
    programme->time = value_text(file, section->of[KEY_TIME]);
    programme->place = value_text(file, section->of[KEY_PLACE]);
    programme->currency = value_text(file, currency);
    if (strpbrk(programme->currency, "0123456789"))
        findings_add(&file->mistakes, currency.line, currency.name, CODE_BAD_VALUE,
                     _("{=currency} takes a code such as EUR, or a sign, not \"%s\""),
                     currency.text);
    programme->unit = currency_unit(programme->currency);
    programme->round = read_round(file, section->of[KEY_ROUND]);
    programme->minimum = value_of(file, section->of[KEY_MINIMUM]);
    file->logo_line = section->of[KEY_LOGO].line;
    if (!key_says_no(section->of[KEY_LOGO].text))
        file->logo = value_path(file, section->of[KEY_LOGO], false);
}

/* Only breaks may share a name, or have none. */
static char *read_name(struct programme_file *file, const struct section *section)
{
    const struct setting name = section->of[KEY_NAME];
    const char *word = sections_word(section->kind);
    char *text = value_text(file, name);

    if (section->kind == SECTION_BREAK)
        return text;
    if (!name.text)
        findings_add(&file->mistakes, section->line, name.name, CODE_MISSING,
                     _("this needs a name[[{terminal}, as [%s NAME] has]]"), word);
    const struct section *first = sections_find(section->all, section->kind, name.text);
    if (*text && first != section)
        findings_add(&file->mistakes, name.line, name.name, CODE_REPEATED,
                     _("[[{terminal}there is a [%1$s %2$s] on line %3$u already|the name \"%2$s\" "
                       "is taken]]; give this one another name"),
                     word, text, first->line);
    return text;
}

static void require_keys(struct programme_file *file, const struct section *section)
{
    for (enum key key = 0; key < KEY_COUNT; key++)
        if (key_table[key].required && key_is_in(key, section->kind))
            value_require(file, section, key, key_table[key].initial);
}

static void read_book(struct programme_file *file, const struct section *section)
{
    Bingo__Programme *programme = file->programme;
    Bingo__BookKind *kind = MESSAGE_NEW(&file->pool, book_kind);
    uint64_t before = 0;

    kind->name = read_name(file, section);
    kind->price = value_of(file, section->of[KEY_PRICE]);
    kind->copies = value_number(file, section->of[KEY_COPIES]);
    kind->cards = value_number(file, section->of[KEY_CARDS]);
    kind->same_cards = value_of(file, section->of[KEY_SAME_CARDS]) != 0;
    programme_offers_read(file, section->of[KEY_OFFER], kind);
    for (size_t i = 0; i < programme->n_books; i++)
        before += programme->books[i]->copies;
    if (before <= LIMIT_BOOKS_PRINTED && before + kind->copies > LIMIT_BOOKS_PRINTED)
        findings_add(&file->mistakes, section->of[KEY_COPIES].line, "copies", CODE_TOO_LARGE,
                     _("a night has at most %d copies of all its books"), LIMIT_BOOKS_PRINTED);
    file->book_lines[programme->n_books] = section->line;
    programme->books[programme->n_books++] = kind;
}

static void read_add_from(struct programme_file *file, const struct section *section,
                          Bingo__Jackpot *pot)
{
    const struct setting setting = section->of[KEY_ADD_FROM];
    uint32_t kinds[LIMIT_BOOK_KINDS];

    pot->n_add_from = programme_game_read_books(file, section, KEY_ADD_FROM, kinds);
    pot->add_from = pool_new(&file->pool, pot->n_add_from, sizeof(char *));
    for (size_t i = 0; i < pot->n_add_from; i++)
        pot->add_from[i] = file->programme->books[kinds[i]]->name;
    if (setting.text && !pot->add_percent)
        findings_add(&file->warnings, setting.line, setting.name, CODE_NO_EFFECT,
                     _("{=add-from} changes nothing, since {=add} is not a percentage"));
}

static void read_jackpot(struct programme_file *file, const struct section *section)
{
    Bingo__Programme *programme = file->programme;
    Bingo__Jackpot *pot = MESSAGE_NEW(&file->pool, jackpot);
    const struct setting add = section->of[KEY_ADD];
    struct error err;

    pot->name = read_name(file, section);
    pot->start = value_of(file, section->of[KEY_START]);
    pot->within = value_number(file, section->of[KEY_WITHIN]);
    pot->more_calls = value_number(file, section->of[KEY_MORE_CALLS]);
    pot->maximum = value_of(file, section->of[KEY_MAXIMUM]);
    pot->must_go = value_of(file, section->of[KEY_MUST_GO]);
    if (!add.text || !strchr(add.text, '%'))
        pot->add = value_of(file, add);
    else if (amount_parse_percent(add.text, &pot->add_percent, &err) != AMOUNT_READ)
        value_refuse(file, add, &err);
    read_add_from(file, section, pot);
    if (pot->maximum && pot->maximum < pot->start)
        findings_add(&file->mistakes, section->of[KEY_MAXIMUM].line, NULL, CODE_BAD_VALUE,
                     _("{=%s} is less than {=%s}; change one"), "maximum", "start");
    else if (pot->maximum && pot->maximum < pot->must_go)
        findings_add(&file->warnings, section->of[KEY_MUST_GO].line, NULL, CODE_RISK,
                     _("the jackpot stops at its maximum, and so never reaches {=must-go}"));
    /* This only checks it. The games that play for the jackpot have taken its value already. */
    value_of(file, section->of[KEY_INSTEAD]);
    file->jackpot_lines[programme->n_jackpots] = section->line;
    programme->jackpots[programme->n_jackpots++] = pot;
}

static void read_items(struct programme_file *file, const struct sections *sections)
{
    Bingo__Programme *programme = file->programme;
    const struct section *items[LIMIT_NIGHT_ITEMS] = {0};

    for (size_t i = 0; i < sections->count && !findings_are_full(&file->mistakes); i++) {
        const struct section *section = sections->of[i];
        if (section->kind != SECTION_GAME && section->kind != SECTION_BREAK)
            continue;
        const size_t at = programme->n_items++;
        Bingo__Item *item = programme->items[at] = MESSAGE_NEW(&file->pool, item);
        items[at] = section;
        file->games[at].line = section->line;
        item->name = read_name(file, section);
        item->is_break = section->kind == SECTION_BREAK;
        if (item->is_break) {
            item->minutes = value_number(file, section->of[KEY_MINUTES]);
        } else {
            programme_game_read_kinds(file, section, item);
            programme_cards_find(file, section, at);
        }
    }
    programme_matches_make(file);
    for (size_t i = 0; i < programme->n_items && !findings_are_full(&file->mistakes); i++)
        if (!programme->items[i]->is_break)
            programme_game_read(file, items, i);
    if (file->mistakes.count == 0)
        programme_ticket_check(file, items);
    if (file->mistakes.count == 0)
        programme_renames_guess(file);
}

/* Gives a book that does not say how many cards it has a whole strip, if every game that deals it
 * cards is of 90-ball. A deck of the host's own may not have enough for that. */
static void default_to_strips(struct programme_file *file, const struct section *section, int kind)
{
    const Bingo__Programme *programme = file->programme;
    bool suits = true;
    bool plays = false;

    for (size_t i = 0; i < programme->n_items; i++) {
        const Bingo__Item *game = programme->items[i];
        if (!programme_has_kind(game, kind) || game->paper)
            continue;
        plays = true;
        suits &= file->games[i].source == DECK_DEALT && file->games[i].format.kind == FORMAT_90 &&
                 programme_cards_needed(programme, game) * FORMAT_STRIP <= LIMIT_CARDS;
    }
    if (plays && suits && !section->of[KEY_CARDS].text &&
        !programme_printed_keeps_one_card(file, kind))
        programme->books[kind]->cards = FORMAT_STRIP;
}

bool programme_file_parse(struct programme_file *file, const char *path, char *text)
{
    WORDING_AS_KEYS(key_exists);
    struct pool *pool = &file->pool;
    Bingo__Programme *programme = file->programme = MESSAGE_NEW(pool, programme);
    struct sections sections = {0};

    file->path = pool_text(pool, path);
    if (!sections_read(&sections, pool, text, &file->mistakes))
        return false;
    programme->books = pool_new(pool, LIMIT_BOOK_KINDS, sizeof(Bingo__BookKind *));
    programme->jackpots = pool_new(pool, LIMIT_JACKPOTS, sizeof(Bingo__Jackpot *));
    programme->items = pool_new(pool, sections.count, sizeof(Bingo__Item *));
    file->games = pool_new(pool, sections.count, sizeof *file->games);
    programme_printed_read(file);
    read_night(file, sections.of[0]);
    for (size_t i = 0; i < sections.count; i++) {
        require_keys(file, sections.of[i]);
        if (sections.of[i]->kind == SECTION_BOOK)
            read_book(file, sections.of[i]);
    }
    for (size_t i = 0; i < sections.count; i++)
        if (sections.of[i]->kind == SECTION_JACKPOT)
            read_jackpot(file, sections.of[i]);
    read_items(file, &sections);
    for (size_t i = 0, kind = 0; i < sections.count; i++)
        if (sections.of[i]->kind == SECTION_BOOK)
            default_to_strips(file, sections.of[i], (int)kind++);
    programme_colors_fill(file);
    programme_checks_run(file);
    return file->mistakes.count == 0;
}

bool programme_file_sum_up(const struct programme_file *file, struct notes *mistakes,
                           struct error *err)
{
    const size_t count = file->mistakes.count;
    findings_to_notes(&file->mistakes, file->path, mistakes);
    if (findings_are_full(&file->mistakes))
        return error_set(
            err, CODE_BAD_PROGRAMME,
            _("%s has %zu mistakes or more; is it a programme? {bingo night new} writes one"),
            file->path, count);
    return count == 0 || error_set(err, CODE_BAD_PROGRAMME,
                                   ngettext("%s has %zu mistake", "%s has %zu mistakes", count),
                                   file->path, count);
}

bool programme_file_read(struct programme_file *file, const char *path, struct notes *mistakes,
                         struct error *err)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    if (!file_read(path, LIMIT_TEXT_FILE, bytes, err) ||
        !text_file_decode_as(path, bytes->str, bytes->len, file->encoding, text, err))
        return false;
    g_string_append(text, "\n");
    programme_file_parse(file, path, text->str);
    return programme_file_sum_up(file, mistakes, err);
}

struct deck *programme_file_deck(struct programme_file *file, size_t item, struct error *err)
{
    WORDING_AS_KEYS(key_exists);
    const bool is_there =
        file->games[item].source != DECK_DEALT || programme_renames_has_cards(file, item, err);
    struct deck *deck = is_there ? programme_deck_read(file, item, err) : NULL;
    if (deck &&
        (file->games[item].source == DECK_PAPER ||
         (programme_printed_check(file, item, deck->info.run, err) &&
          programme_deck_is_enough(file, item, deck->info.card_count, err))) &&
        programme_deck_attach(file, item, deck, err))
        return deck;
    deck_free(deck);
    error_reword(err, "%s:%u: %s", file->path, file->games[item].index_line, err->text);
    return NULL;
}

bool programme_file_send_deck(struct programme_file *file, size_t item, struct link *link,
                              struct error *err)
{
    struct deck *deck = programme_file_deck(file, item, err);
    const bool sent = deck && programme_deck_send(file, item, deck, link, err);

    deck_free(deck);
    return sent;
}

void programme_file_warn(struct programme_file *file)
{
    struct notes notes = {0};
    findings_to_notes(&file->warnings, file->path, &notes);
    output_notes(&notes);
    findings_free(&file->warnings);
}

void programme_file_free(struct programme_file *file)
{
    for (size_t i = 0; file->programme && i < file->programme->n_items; i++)
        symbol_list_free(&file->games[i].list);
    json_decref(file->printed);
    findings_free(&file->mistakes);
    findings_free(&file->warnings);
    pool_free(&file->pool);
}
