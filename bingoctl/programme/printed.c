#include "bingoctl/programme/printed.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/file_name.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/programme/tickets.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

char *programme_printed_path(const struct programme_file *file)
{
    g_autofree char *stem = file_name_stem(file->path);
    return g_strdup_printf("%.*s%s-printed.json", (int)(basename(file->path) - file->path),
                           file->path, stem);
}

void programme_printed_read(struct programme_file *file)
{
    g_autofree char *path = programme_printed_path(file);
    g_autoptr(GString) text = g_string_new(NULL);

    g_clear_pointer(&file->printed, json_decref);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return;
    if (text_file_read(path, LIMIT_PRINTED_FILE, text, ERROR_IGNORED))
        file->printed = json_loads(text->str, 0, NULL);
    if (json_is_array(file->printed))
        return;
    g_clear_pointer(&file->printed, json_decref);
    findings_add(&file->warnings, 0, NULL, CODE_UNREADABLE,
                 _("%s cannot be read, so nothing shows that the printed books still agree with "
                   "the programme"),
                 path);
}

const char *programme_printed_text(const json_t *entry, const char *key)
{
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : "";
}

bool programme_printed_is_read_alike(const json_t *entry)
{
    return json_integer_value(json_object_get(entry, "reading")) == LIST_READING;
}

bool programme_printed_is_on_tickets(const json_t *entry)
{
    return json_is_true(json_object_get(entry, "tickets"));
}

bool programme_printed_check_tickets(const struct programme_file *file, size_t item,
                                     struct error *err)
{
    const Bingo__Item *game = file->programme->items[item];

    for (size_t i = 0; !file->games[item].printed && i < json_array_size(file->printed); i++) {
        const json_t *entry = json_array_get(file->printed, i);
        if (text_same(programme_printed_text(entry, "name"), game->name, TEXT_CASELESS) &&
            (programme_printed_is_on_tickets(entry) || programme_tickets_play(file, item)))
            return error_set(
                err, CODE_MISMATCH,
                _("\"%1$s\" was printed on other books or tickets; change {=same-cards} "
                  "and {=book} back, or replace all the books with {bingo night print %2$s --new}"),
                game->name, file->path);
    }
    return true;
}

static size_t number_of(const Bingo__Programme *programme, size_t item)
{
    size_t number = 0;

    for (size_t i = 0; i <= item; i++)
        number += !programme->items[i]->is_break;
    return number;
}

/* Adds nothing for a game without any, so that it is described as 2.0.0 did. */
static void describe_side_games(GString *text, const Bingo__Item *game)
{
    const Bingo__Rules *rules = game->rules;

    if (rules->together || rules->wild || rules->bar_false_claims || rules->skip_columns ||
        game->hot_ball || game->draws_ties)
        g_string_append_printf(text, " %d %d %d %d %lld %d", rules->together, rules->wild,
                               rules->bar_false_claims, rules->skip_columns,
                               (long long)game->hot_ball, game->draws_ties);
    for (size_t i = 0; i < rules->n_stages; i++)
        if (rules->stages[i]->winners > 1)
            g_string_append_printf(text, " %zu:%u", i, rules->stages[i]->winners);
}

/* What a game's page says above its cards, in no language: its number and its colour, and from the
 * first comma on its stages, prizes and books. */
static json_t *describe_page(const Bingo__Programme *programme, size_t item)
{
    const Bingo__Item *game = programme->items[item];
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "%zu %s", number_of(programme, item), game->color);
    for (size_t i = 0; i < game->n_prizes; i++)
        g_string_append_printf(text, ", %s %lld %u %s", game->rules->stages[i]->name,
                               (long long)game->prizes[i]->amount, game->prizes[i]->percent,
                               game->prizes[i]->gift);
    g_string_append_printf(text, ", %lld %lld %s %d", (long long)game->at_least,
                           (long long)game->at_most, game->jackpot, game->instead);
    describe_side_games(text, game);
    for (size_t i = 0; i < game->n_books; i++)
        g_string_append_printf(text, ", %s %lld", programme->books[game->books[i]]->name,
                               (long long)programme->books[game->books[i]]->price);
    if (game->n_books > 0 && programme->books[game->books[0]]->same_cards)
        g_string_append_printf(text, ", %s %s %s", programme->date, programme->time,
                               programme->place);
    return json_string(text->str);
}

bool programme_printed_has_number_of(const struct programme_file *file, size_t item,
                                     const json_t *entry)
{
    return strtoul(programme_printed_text(entry, "page"), NULL, 10) ==
           number_of(file->programme, item);
}

bool programme_printed_has_prizes_of(const struct programme_file *file, size_t item,
                                     const json_t *entry)
{
    json_auto_t *page = describe_page(file->programme, item);
    return g_strcmp0(strchr(json_string_value(page), ','),
                     strchr(programme_printed_text(entry, "page"), ',')) == 0;
}

bool programme_printed_has_color(const json_t *entry, const char *rgb)
{
    const char *space = strchr(programme_printed_text(entry, "page"), ' ');
    return space && g_str_has_prefix(space + 1, rgb);
}

bool programme_printed_keeps_one_card(const struct programme_file *file, int kind)
{
    for (size_t i = 0; i < json_array_size(file->printed); i++) {
        const json_t *books = json_object_get(json_array_get(file->printed, i), "books");
        for (size_t j = 0; j < json_array_size(books); j++) {
            const json_t *book = json_array_get(books, j);
            const int known =
                programme_find_kind(file->programme, programme_printed_text(book, "name"));
            if ((known == kind || known < 0) && !json_is_true(json_object_get(book, "fills")) &&
                json_integer_value(json_object_get(book, "cards")) == 1)
                return true;
        }
    }
    return false;
}

static json_t *describe_book(const Bingo__Programme *programme, const Bingo__Item *game,
                             uint32_t kind)
{
    return json_pack("{s:s,s:I,s:I}", "name", programme->books[kind]->name, "start",
                     (json_int_t)programme_book_start(programme, game, (int)kind, 1), "cards",
                     (json_int_t)programme->books[kind]->cards);
}

void programme_printed_add(json_t *record, const struct programme_file *file, size_t item,
                           const char *run)
{
    const Bingo__Item *game = file->programme->items[item];
    const struct programme_game *source = &file->games[item];
    g_autofree char *dealt =
        source->source == DECK_DEALT ? g_utf8_make_valid(basename(source->home), -1) : NULL;
    const bool is_old = strcmp(programme_printed_text(source->printed, "run"), run) == 0 &&
                        !programme_printed_is_read_alike(source->printed);
    json_t *books = json_array();

    for (size_t i = 0; i < game->n_books; i++) {
        const uint32_t kind = game->books[i];
        json_t *book = describe_book(file->programme, game, kind);
        /* A record without this is of books that had one 90-ball ticket by default. */
        json_object_set_new(book, "fills",
                            json_boolean(file->programme->books[kind]->cards > 1 ||
                                         !programme_printed_keeps_one_card(file, (int)kind)));
        json_array_append_new(books, book);
    }
    json_array_append_new(
        record,
        json_pack("{s:s,s:s*,s:o*,s:s*,s:s,s:o,s:o,s:o*,s:o*,s:o*}", "name", game->name, "was",
                  source->was, "none", source->none ? json_integer(source->none) : NULL, "dealt",
                  dealt, "run", run, "books", books, "page", describe_page(file->programme, item),
                  "last_ball", game->rules->last_ball ? json_true() : NULL, "reading",
                  source->list_path && !is_old ? json_integer(LIST_READING) : NULL, "tickets",
                  programme_tickets_play(file, item) ? json_true() : NULL));
}

/* The printed book of one of a game's kinds: by its name or, if that is new, by its place. */
static const json_t *find_book(const struct programme_file *file, size_t item, size_t place)
{
    const Bingo__Programme *programme = file->programme;
    const json_t *books = json_object_get(file->games[item].printed, "books");
    const int kind = (int)programme->items[item]->books[place];

    for (size_t i = 0; i < json_array_size(books); i++)
        if (programme_find_kind(programme,
                                programme_printed_text(json_array_get(books, i), "name")) == kind)
            return json_array_get(books, i);
    const json_t *there = json_array_get(books, place);
    return programme_find_kind(programme, programme_printed_text(there, "name")) < 0 ? there : NULL;
}

static bool check_book(const struct programme_file *file, const Bingo__Item *game, uint32_t kind,
                       const json_t *then, struct error *err)
{
    const char *name = file->programme->books[kind]->name;
    json_auto_t *now = describe_book(file->programme, game, kind);

    return !then ||
           (json_equal(json_object_get(then, "start"), json_object_get(now, "start")) &&
            json_equal(json_object_get(then, "cards"), json_object_get(now, "cards"))) ||
           error_set(err, CODE_MISMATCH,
                     _("the book %s was printed with other cards of this game than it would hold "
                       "now; change {=cards}, {=copies} and {=book} back, or replace all the books "
                       "with {bingo night print %s --new}"),
                     name, file->path);
}

/* Whether a game has the printed cards that its `was` asks for, now or when they were printed. */
static bool follows_its_was(const struct programme_game *game)
{
    return game->goes_back ||
           text_same(programme_printed_text(game->printed, "name"), game->was, TEXT_CASELESS) ||
           text_same(programme_printed_text(game->printed, "was"), game->was, TEXT_CASELESS);
}

/* The last-ball rule stands beside the page's description, since 2.0.0 neither printed nor recorded
 * it, and its descriptions must still find a game that is renamed. */
static bool shows_same_page(const struct programme_file *file, size_t item, const json_t *entry)
{
    json_auto_t *page = describe_page(file->programme, item);
    return json_equal(page, json_object_get(entry, "page")) &&
           json_is_true(json_object_get(entry, "last_ball")) ==
               (bool)file->programme->items[item]->rules->last_ball;
}

/* For a game whose deck is not the printed one, which is a mistake unless it is being printed. */
static bool accept_other_run(struct programme_file *file, size_t item, struct error *err)
{
    const char *name = file->programme->items[item]->name;
    const char *run = programme_printed_text(file->games[item].printed, "run");

    if (!file->reprints)
        return error_set(
            err, CODE_MISMATCH,
            _("the books that were printed have other cards for \"%1$s\", of print run %2$s, which "
              "cannot win; put that deck back, or replace the books with {bingo night print %3$s}"),
            name, run, file->path);
    findings_add(&file->warnings, file->games[item].line, NULL, CODE_RISK,
                 _("the books that were printed before have other cards for \"%s\", of print "
                   "run %s, which cannot win; replace them"),
                 name, run);
    return true;
}

bool programme_printed_check(struct programme_file *file, size_t item, const char *run,
                             struct error *err)
{
    const Bingo__Item *game = file->programme->items[item];
    const unsigned line = file->games[item].line;
    const json_t *then = file->games[item].printed;
    const char *old_name = programme_printed_text(then, "name");
    const bool on_tickets = programme_tickets_play(file, item);

    if (!file->printed)
        return true;
    if (!programme_printed_check_tickets(file, item, err))
        return false;
    if (file->games[item].was && !on_tickets && !follows_its_was(&file->games[item]))
        return error_set(err, CODE_NOT_FOUND,
                         _("the books that were printed last have no game \"%1$s\" whose cards "
                           "\"%2$s\" could take; remove its {=was}[[{terminal} line, or to play "
                           "earlier books move their files back from the numbered folder]]"),
                         file->games[item].was, game->name);
    bool has_pages = then != NULL;
    for (size_t i = 0; i < game->n_books; i++)
        has_pages &= find_book(file, item, i) != NULL;
    if (!has_pages)
        findings_add(&file->warnings, line, NULL, CODE_RISK,
                     _("the books that were printed before have no page for \"%s\"; replace them, "
                       "or add that page"),
                     game->name);
    if (!then)
        return true;
    if (strcmp(programme_printed_text(then, "run"), run) != 0)
        return accept_other_run(file, item, err);
    if (!on_tickets && !text_same(old_name, game->name, TEXT_CASELESS))
        findings_add(&file->warnings, line, NULL, CODE_STATUS,
                     _("\"%s\" is played on the cards that were printed for \"%s\""), game->name,
                     old_name);
    for (size_t i = 0; i < game->n_books; i++)
        if (!check_book(file, game, game->books[i], find_book(file, item, i), err))
            return false;
    if (has_pages && !file->noted_old_pages && !shows_same_page(file, item, then)) {
        findings_add(&file->warnings, line, NULL, CODE_RISK,
                     _("the books that were printed before show another number, colour, pattern, "
                       "rule, prize, price, date or place for \"%s\"; their cards are still good"),
                     game->name);
        file->noted_old_pages = true;
    }
    return true;
}

bool programme_printed_has_deck(const struct programme_file *file, const char *name)
{
    for (size_t i = 0; i < json_array_size(file->printed); i++)
        if (strcmp(programme_printed_text(json_array_get(file->printed, i), "dealt"), name) == 0)
            return true;
    return false;
}
