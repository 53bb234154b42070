#include "common/night/programme.h"

#include <string.h>
#include <sys/param.h>

#include "common/game/codec.h"
#include "common/night/money.h"
#include "common/util/date.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

static bool is_money(int64_t amount)
{
    return amount >= 0 && amount <= LIMIT_MONEY;
}

static bool is_name(const char *name)
{
    return *name && text_is_clean(name, LIMIT_NAME);
}

static bool is_color(const char *color)
{
    return !*color || (*color == '#' && strspn(color + 1, "0123456789abcdef") == 6 && !color[7]);
}

int programme_find_kind(const Bingo__Programme *programme, const char *name)
{
    for (size_t i = 0; i < programme->n_books; i++)
        if (*name ? text_same(programme->books[i]->name, name, TEXT_CASELESS)
                  : programme->n_books == 1)
            return (int)i;
    return -1;
}

int programme_find_jackpot(Bingo__Jackpot *const *jackpots, size_t count, const char *name)
{
    for (size_t i = 0; *name && i < count; i++)
        if (text_same(jackpots[i]->name, name, TEXT_CASELESS))
            return (int)i;
    return -1;
}

uint64_t programme_cards_needed(const Bingo__Programme *programme, const Bingo__Item *game)
{
    uint64_t count = 0;
    for (size_t i = 0; i < game->n_books; i++)
        count += (uint64_t)programme->books[game->books[i]]->copies *
                 programme->books[game->books[i]]->cards;
    return count;
}

bool programme_has_kind(const Bingo__Item *game, int kind)
{
    for (size_t i = 0; i < game->n_books; i++)
        if (game->books[i] == (uint32_t)kind)
            return true;
    return false;
}

int64_t programme_book_start(const Bingo__Programme *programme, const Bingo__Item *game, int kind,
                             uint32_t book)
{
    int64_t start = 0;
    for (size_t i = 0; i < game->n_books; i++) {
        const Bingo__BookKind *its = programme->books[game->books[i]];
        if (game->books[i] == (uint32_t)kind)
            return start + (int64_t)(book - 1) * its->cards;
        start += (int64_t)its->copies * its->cards;
    }
    return -1;
}

void programme_add_cards(const Bingo__Programme *programme, const Bingo__Item *game, int kind,
                         struct card_range books, struct card_set *cards)
{
    int64_t from = programme_book_start(programme, game, kind, books.first);
    int64_t to = programme_book_start(programme, game, kind, books.last + 1);

    for (size_t i = 0; !game->paper && to > 0 && i < game->cards->n_bounds; i += 2) {
        const uint32_t first = game->cards->bounds[i];
        const int64_t size = game->cards->bounds[i + 1] - first + 1;
        if (from < size)
            card_set_add(cards, first + (uint32_t)MAX(from, 0),
                         first + (uint32_t)MIN(to, size) - 1);
        from -= size;
        to -= size;
    }
}

int64_t programme_place_of(const Bingo__CardSet *cards, uint32_t card)
{
    int64_t place = 0;
    for (size_t i = 0; cards && i < cards->n_bounds && cards->bounds[i] <= card; i += 2) {
        if (card <= cards->bounds[i + 1])
            return place + (card - cards->bounds[i]);
        place += cards->bounds[i + 1] - cards->bounds[i] + 1;
    }
    return -1;
}

bool programme_find_book(const Bingo__Programme *programme, const Bingo__Item *game, uint32_t card,
                         int *kind, uint32_t *book)
{
    int64_t place = programme_place_of(game->cards, card);
    for (size_t i = 0; place >= 0 && i < game->n_books; i++) {
        const Bingo__BookKind *its = programme->books[game->books[i]];
        if (place < (int64_t)its->copies * its->cards) {
            *kind = (int)game->books[i];
            *book = (uint32_t)(place / its->cards) + 1;
            return true;
        }
        place -= (int64_t)its->copies * its->cards;
    }
    return false;
}

uint32_t programme_place(const Bingo__Item *game, size_t stage)
{
    uint32_t place = 1;
    for (uint32_t after = game->rules->stages[stage]->after; after > 0; place++)
        after = game->rules->stages[after - 1]->after;
    return place;
}

bool programme_feeds_jackpot(const Bingo__Jackpot *jackpot, const Bingo__BookKind *kind)
{
    for (size_t i = 0; i < jackpot->n_add_from; i++)
        if (text_same(jackpot->add_from[i], kind->name, TEXT_CASELESS))
            return true;
    return jackpot->n_add_from == 0;
}

int64_t programme_percent_of(const Bingo__Programme *programme, int64_t amount, uint32_t percent)
{
    const int64_t part = money_percent_of(amount, percent);
    return part - part % programme_unit(programme);
}

int64_t programme_prize(const Bingo__Programme *programme, const Bingo__Item *game, int stage,
                        int64_t takings)
{
    const Bingo__Prize *prize = game->prizes[stage];
    if (!prize->percent)
        return prize->amount;
    const int64_t amount =
        MAX(programme_percent_of(programme, takings, prize->percent), game->at_least);
    return game->at_most ? MIN(amount, game->at_most) : amount;
}

int64_t programme_share(const Bingo__Programme *programme, int64_t money, uint32_t winners,
                        bool gift)
{
    const int64_t step = programme->round * winners;
    const int64_t share = (money + step - 1) / step * programme->round;
    return gift ? share : MAX(share, programme->minimum);
}

static bool offers_are_valid(const Bingo__BookKind *kind)
{
    for (size_t i = 0; i < kind->n_offers; i++)
        if (kind->offers[i]->books < 2 || !is_money(kind->offers[i]->price))
            return false;
    return kind->n_offers <= LIMIT_OFFERS;
}

static bool books_are_valid(const Bingo__Programme *programme)
{
    uint64_t copies = 0;
    for (size_t i = 0; i < programme->n_books; i++) {
        const Bingo__BookKind *kind = programme->books[i];
        if (!is_name(kind->name) || programme_find_kind(programme, kind->name) != (int)i ||
            kind->price < 0 || kind->price > LIMIT_PRICE || kind->copies < 1 || kind->cards < 1 ||
            kind->cards > LIMIT_BOOK_CARDS || !offers_are_valid(kind))
            return false;
        copies += kind->copies;
    }
    return copies <= LIMIT_BOOKS_PRINTED;
}

static bool jackpots_are_valid(const Bingo__Programme *programme)
{
    for (size_t i = 0; i < programme->n_jackpots; i++) {
        const Bingo__Jackpot *pot = programme->jackpots[i];
        if (!is_name(pot->name) || programme_find_jackpot(programme->jackpots, i, pot->name) >= 0 ||
            !is_money(pot->start) || !is_money(pot->add) || !is_money(pot->maximum) ||
            !is_money(pot->must_go) || pot->add_percent > MONEY_WHOLE || pot->within < 1 ||
            pot->within > LIMIT_BALLS || pot->more_calls > LIMIT_BALLS ||
            pot->n_add_from > LIMIT_BOOK_KINDS)
            return false;
        for (size_t kind = 0; kind < pot->n_add_from; kind++)
            if (!is_name(pot->add_from[kind]))
                return false;
    }
    return true;
}

static bool stages_are_valid(const Bingo__Item *game)
{
    SCOPED(rules) rules = {0};
    struct format format;

    if (!codec_decode_format(&format, game->format) ||
        !codec_decode_rules(&rules, &format, game->rules, ERROR_IGNORED) || rules.some_sold ||
        rules.player_count > 0 || game->n_prizes != (size_t)rules.stage_count)
        return false;
    for (int i = 0; i < rules.stage_count; i++) {
        const Bingo__Prize *prize = game->prizes[i];
        if (rules.stages[i].winners == 0 || !is_money(prize->amount) ||
            prize->percent > MONEY_WHOLE || !text_is_clean(prize->gift, LIMIT_NIGHT_TEXT) ||
            (prize->amount > 0) + (prize->percent > 0) + (*prize->gift != '\0') > 1)
            return false;
    }
    return game->auto_ms == 0 || (!rules.manual && game->auto_ms >= LIMIT_AUTO_MIN_MS &&
                                  game->auto_ms <= LIMIT_AUTO_MAX_MS);
}

static bool cards_are_valid(const Bingo__Programme *programme, const Bingo__Item *game)
{
    SCOPED(card_set) cards = {0};
    uint32_t kinds = 0;

    for (size_t i = 0; i < game->n_books; i++) {
        if (game->books[i] >= programme->n_books || kinds >> game->books[i] & 1)
            return false;
        kinds |= 1U << game->books[i];
    }
    if (game->paper)
        return !game->cards;
    return kinds && codec_decode_cards(&cards, game->cards, ERROR_IGNORED) && cards.count > 0 &&
           cards.count == game->cards->n_bounds / 2 &&
           (uint64_t)programme_place_of(game->cards, cards.ranges[cards.count - 1].last) + 1 >=
               programme_cards_needed(programme, game);
}

static bool item_is_valid(const Bingo__Programme *programme, const Bingo__Item *item)
{
    if (!text_is_clean(item->name, LIMIT_NAME) || !is_color(item->color) ||
        !text_is_clean(item->color_name, LIMIT_NAME))
        return false;
    if (item->is_break)
        return item->minutes <= LIMIT_BREAK_MINUTES && !item->n_prizes && !item->n_books &&
               !*item->jackpot;
    return *item->name && item->deck.len == HASH_SIZE && item->pad_width <= LIMIT_PAD_WIDTH &&
           is_money(item->at_least) && is_money(item->at_most) && is_money(item->hot_ball) &&
           (!*item->jackpot || programme_find_jackpot(programme->jackpots, programme->n_jackpots,
                                                      item->jackpot) >= 0) &&
           stages_are_valid(item) && cards_are_valid(programme, item);
}

static bool check_count(size_t count, size_t limit, const char *name, struct error *err)
{
    return count <= limit || refuse(err, OVER_LIMIT, name, DECIMAL(limit));
}

bool programme_check(const Bingo__Programme *programme, struct error *err)
{
    size_t games = 0;

    if (!programme)
        return refuse(err, BAD_REQUEST, "the programme is missing");
    for (size_t i = 0; i < programme->n_items; i++)
        games += !programme->items[i]->is_break;
    if (!check_count(games, LIMIT_NIGHT_GAMES, "night-games", err) ||
        !check_count(programme->n_items, LIMIT_NIGHT_ITEMS, "night-items", err) ||
        !check_count(programme->n_books, LIMIT_BOOK_KINDS, "book-kinds", err) ||
        !check_count(programme->n_jackpots, LIMIT_JACKPOTS, "jackpots", err) ||
        !check_count(protobuf_c_message_get_packed_size(&programme->base), LIMIT_PROGRAMME,
                     "programme-bytes", err))
        return false;
    if (!text_is_clean(programme->title, LIMIT_NIGHT_TEXT) ||
        !text_is_clean(programme->place, LIMIT_NIGHT_TEXT) ||
        !text_is_clean(programme->time, LIMIT_NAME) ||
        (*programme->date && !date_is_valid(programme->date)) ||
        !text_is_clean(programme->currency, LIMIT_CURRENCY) || programme->round < 1 ||
        programme->round > LIMIT_PRICE || programme->unit < 0 ||
        programme->unit > programme->round || programme->minimum < 0 ||
        programme->minimum > LIMIT_PRICE || !books_are_valid(programme) ||
        !jackpots_are_valid(programme))
        return refuse(err, BAD_REQUEST,
                      "the programme's settings, books or jackpots are not valid");
    for (size_t i = 0; i < programme->n_items; i++)
        if (!item_is_valid(programme, programme->items[i]))
            return refuse(err, BAD_REQUEST, "an item of the programme is not valid");
    return true;
}

Bingo__Item *programme_find_game(Bingo__Item *const *items, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (!items[i]->is_break && text_same(items[i]->name, name, TEXT_CASELESS))
            return items[i];
    return NULL;
}
