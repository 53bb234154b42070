#include "bingod/nights/online.h"

#include "bingod/decks/media.h"

#include <string.h>
#include <sys/param.h>

#include "bingod/nights/stored_cards.h"
#include "common/game/codec.h"
#include "common/night/key.h"
#include "common/night/programme.h"
#include "common/wire/refusal.h"

/* The books of a sale that have not been refunded. */
struct sale {
    struct held_book books[LIMIT_PHONE_CARDS]; /* as many as fit */
    size_t count;
    size_t cards; /* of all those books, in one game */
};

static struct sale read_sale(const struct ledger *ledger, uint64_t seq)
{
    const struct books *books = &ledger->night.books;
    struct store *store = ledger->daemon->store;
    SCOPED(pool) pool = {0};
    struct sale sale = {0};

    sqlite3_stmt *row =
        store_query(store, "SELECT event FROM night_events WHERE night = ? AND seq = ?",
                    VALUES(INT(ledger->night.id), INT(seq)));
    const Bingo__NightEvent *event =
        store_next(store, row) ? STORE_MESSAGE(store, row, 0, &pool, night_event) : NULL;
    for (size_t i = 0; event && ENTRY_IS(event, SOLD) && i < sale_lot_count(event->sold); i++) {
        const Bingo__Lot lot = sale_lot(event->sold, i);
        const int kind = programme_find_kind(books->programme, lot.kind);
        FOR_BOOKS(number, lot.books) {
            if (books_at(books, kind, number)->since != seq)
                continue;
            sale.cards += books->programme->books[kind]->cards;
            if (sale.count++ < LIMIT_PHONE_CARDS)
                sale.books[sale.count - 1] = (struct held_book){kind, number};
        }
    }
    return sale;
}

static size_t count_cards(const struct night *night, const Bingo__Item *game,
                          const struct held_book *books, size_t count)
{
    size_t cards = 0;
    for (const struct held_book *book = books; book < books + count; book++)
        cards +=
            programme_has_kind(game, book->kind) ? night->programme->books[book->kind]->cards : 0;
    return cards;
}

/* The most cards that a buyer would hold in any one game, if the books of a further sale were
 * added. The result is at least the number of books, since the same limit applies to those. */
static size_t most_cards(const struct buyer *buyer, const struct sale *sale)
{
    const struct night *night = &buyer->ledger->night;
    size_t most = buyer->book_count + sale->count;

    for (size_t i = 0; i < night->play_count + night->to_come_count; i++) {
        const Bingo__Item *game = night_item_at(night, i);
        most = MAX(most,
                   count_cards(night, game, buyer->books, buyer->book_count) +
                       count_cards(night, game, sale->books, MIN(sale->count, LIMIT_PHONE_CARDS)));
    }
    return most;
}

static bool add_sale(struct buyer *buyer, uint64_t seq, struct error *err)
{
    const struct sale sale = read_sale(buyer->ledger, seq);

    if (!store_end(buyer->ledger->daemon->store, err) || !(sale.count > 0 || refuse(err, BAD_KEY)))
        return false;
    const size_t cards = most_cards(buyer, &sale);
    if (cards > LIMIT_PHONE_CARDS)
        return refuse(err, TOO_MANY_CARDS, DECIMAL(cards), DECIMAL(LIMIT_PHONE_CARDS));
    for (const struct held_book *book = sale.books; book < sale.books + sale.count; book++) {
        const char *name = books_at(&buyer->ledger->night.books, book->kind, book->number)->buyer;
        buyer->books[buyer->book_count++] = *book;
        buyer->name = *buyer->name || !name ? buyer->name : name;
    }
    return true;
}

static bool add_key(struct buyer *buyer, struct daemon *daemon, uid_t dealer, const uint8_t *key,
                    struct error *err)
{
    struct store *store = daemon->store;
    uint8_t hash[HASH_SIZE];

    for (size_t i = 0; i < buyer->key_count; i++)
        if (memcmp(buyer->keys[i], key, KEY_SIZE) == 0)
            return true;
    key_hash(hash, key, KEY_SIZE);
    /* A closed night's keys still show its winnings, until the host turns to another night. */
    sqlite3_stmt *row = store_query(
        store,
        "SELECT night, sale FROM night_keys JOIN nights n ON id = night WHERE hash = ?1 AND ?2 IN "
        "(0, owner) AND (closed_ms = 0 OR NOT EXISTS (SELECT 1 FROM nights WHERE owner = n.owner "
        "AND id != n.id AND place > 0 AND (turn, place) > (n.turn, n.place) AND (closed_ms = 0 OR "
        "closed_ms >= n.closed_ms)))",
        VALUES(BLOB(hash, HASH_SIZE), INT(dealer)));
    const bool found = store_next(store, row);
    const uint64_t night = found ? (uint64_t)sqlite3_column_int64(row, 0) : 0;
    const uint64_t sale = found ? (uint64_t)sqlite3_column_int64(row, 1) : 0;
    if (!store_end(store, err))
        return false;
    if (!found || (buyer->ledger && buyer->ledger->night.id != night))
        return refuse(err, BAD_KEY);
    if (!(buyer->ledger = ledger_get(daemon, night, err)) || !add_sale(buyer, sale, err))
        return false;
    memcpy(buyer->keys[buyer->key_count++], key, KEY_SIZE);
    return true;
}

bool online_find(struct buyer *buyer, struct daemon *daemon, uid_t dealer, ProtobufCBinaryData keys,
                 bool adds, struct error *err)
{
    const size_t count = keys.len / KEY_SIZE;

    *buyer = (struct buyer){.name = ""};
    if (keys.len % KEY_SIZE != 0 || count > LIMIT_PHONE_CARDS + (size_t)adds)
        return refuse(err, BAD_KEY);
    for (size_t i = 0; i < count; i++)
        if (!add_key(buyer, daemon, dealer, keys.data + i * KEY_SIZE, err) &&
            ((adds && i + 1 == count) || !(REFUSED(err, BAD_KEY) || REFUSED(err, TOO_MANY_CARDS))))
            return false;
    return buyer->key_count > 0 || refuse(err, BAD_KEY);
}

struct card_set online_cards(const struct buyer *buyer, const Bingo__Item *game)
{
    struct card_set cards = {0};
    for (const struct held_book *book = buyer->books; book < buyer->books + buyer->book_count;
         book++)
        programme_add_cards(buyer->ledger->night.programme, game, book->kind,
                            (struct card_range){book->number, book->number}, &cards);
    return cards;
}

void online_describe(const struct buyer *buyer, Bingo__Answer *answer, struct pool *pool)
{
    const struct night *night = &buyer->ledger->night;

    answer->name = pool_text(pool, buyer->name);
    answer->n_books = answer->n_kinds = buyer->book_count;
    answer->books = pool_new(pool, buyer->book_count, sizeof *answer->books);
    answer->kinds = pool_new(pool, buyer->book_count, sizeof *answer->kinds);
    for (size_t i = 0; i < buyer->book_count; i++) {
        answer->books[i] = buyer->books[i].number;
        answer->kinds[i] = pool_text(pool, night->programme->books[buyer->books[i].kind]->name);
    }
    answer->kind = answer->kinds[0];
    answer->keys = message_bytes(pool, buyer->keys, buyer->key_count * KEY_SIZE);
    answer->night = night->id;
}

/* Adds a book's cards to a page, and their balls to those that it shows. */
static void add_cards(const struct buyer *buyer, struct held_book book, const Bingo__Item *game,
                      const struct deck_info *deck, Bingo__BookPage *page, struct ball_set *shown,
                      struct pool *pool)
{
    const Bingo__Programme *programme = buyer->ledger->night.programme;
    struct store *store = buyer->ledger->daemon->store;
    const int64_t start = programme_book_start(programme, game, book.kind, book.number);
    struct card card;

    for (uint32_t i = 0; start >= 0 && i < programme->books[book.kind]->cards; i++) {
        if (!stored_cards_read(store, deck, start + i, &card))
            return;
        Bingo__Seat *seat = page->seats[page->n_seats++] = MESSAGE_NEW(pool, seat);
        seat->card = card.number;
        seat->cells =
            codec_encode_balls(pool, &deck->format, card.cells, format_cells(&deck->format));
        for (int cell = 0; cell < format_cells(&deck->format); cell++)
            ball_set_add(shown, card.cells[cell]);
    }
}

static void fill_page(const struct buyer *buyer, const Bingo__Item *game,
                      const struct deck_info *deck, Bingo__BookPage *page, struct pool *pool)
{
    struct ball_set shown = {0};

    page->seats = pool_new(pool, LIMIT_PHONE_CARDS, sizeof(Bingo__Seat *));
    for (size_t i = 0; i < buyer->book_count; i++)
        add_cards(buyer, buyer->books[i], game, deck, page, &shown, pool);
    page->deck = codec_encode_public_deck(pool, deck);
    page->deck->n_pictures = 0;
    page->deck->n_symbols = *page->deck->list ? page->deck->n_symbols : 0;
    page->media = media_of_deck(buyer->ledger->daemon->store, deck, buyer->ledger->night.owner,
                                programme_media_set(game), pool);
    for (size_t i = 0; i < page->deck->n_symbols; i++) {
        if (ball_set_has(&shown, (int)i + 1))
            continue;
        page->deck->symbols[i] = "";
        if (page->media)
            page->media->pictures[i] = "";
    }
}

static void add_page(const struct buyer *buyer, size_t index, const Bingo__Item *game,
                     Bingo__Book *book, struct pool *pool)
{
    struct store *store = buyer->ledger->daemon->store;
    SCOPED(deck_info) deck = {0};

    SCOPED(card_set) cards = online_cards(buyer, game);

    if (cards.count == 0)
        return;
    Bingo__BookPage *page = book->pages[book->n_pages++] = MESSAGE_NEW(pool, book_page);
    page->item = (uint32_t)index;
    if (stored_cards_deck(store, game, &deck))
        fill_page(buyer, game, &deck, page, pool);
}

Bingo__Book *online_book(const struct buyer *buyer, struct pool *pool, struct error *err)
{
    const struct night *night = &buyer->ledger->night;
    Bingo__Book *book = MESSAGE_NEW(pool, book);

    book->night =
        message_copy(pool, &account_work_out(pool, night, buyer->ledger->results, 0)->base);
    book->night->totals = NULL;
    book->buyer = MESSAGE_NEW(pool, answer);
    online_describe(buyer, book->buyer, pool);
    book->pages = pool_new(pool, book->night->n_items, sizeof(Bingo__BookPage *));
    for (size_t i = 0; i < book->night->n_items; i++)
        if (book->night->items[i]->number)
            add_page(buyer, i, night_item_at(night, i), book, pool);
    if (!store_end(buyer->ledger->daemon->store, err))
        return NULL;
    const bool fits = protobuf_c_message_get_packed_size(&book->base) < LIMIT_FRAME - KIB;
    return fits || refuse(err, OVER_LIMIT, "frame", DECIMAL(LIMIT_FRAME)) ? book : NULL;
}

bool online_link(struct ledger *ledger, const Bingo__Link *link, Bingo__NightEvent *event,
                 struct pool *pool, struct error *err)
{
    const struct books *books = &ledger->night.books;
    const int kind = books_find(books, link->kind, link->book, err);
    Bingo__Link *linked = EVENT_BODY(event, LINKED, linked) = pool_copy(pool, link, sizeof *link);

    if (kind < 0)
        return false;
    linked->sale = books_at(books, kind, link->book)->since;
    linked->kind = books->programme->books[kind]->name;
    if (!linked->sale)
        return refuse(err, BOOK_UNSOLD, DECIMAL(link->book), linked->kind);
    const struct sale sale = read_sale(ledger, linked->sale);
    linked->books = pool_new(pool, LIMIT_PHONE_CARDS, sizeof *linked->books);
    linked->n_books = 0;
    for (size_t i = 0; i < MIN(sale.count, LIMIT_PHONE_CARDS); i++)
        if (sale.books[i].kind == kind)
            linked->books[linked->n_books++] = sale.books[i].number;
    return store_end(ledger->daemon->store, err) &&
           books_check_online(sale.cards, link->key_hash, err) && ledger_commit(ledger, event, err);
}

bool online_has_key(const struct ledger *ledger, uint64_t sale)
{
    struct store *store = ledger->daemon->store;
    const bool has = store_number(store, "SELECT 1 FROM night_keys WHERE night = ? AND sale = ?",
                                  VALUES(INT(ledger->night.id), INT(sale)));
    return store_end(store, ERROR_IGNORED) && has;
}
