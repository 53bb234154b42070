#include "bingoctl/night/lots.h"

#include <string.h>

#include "common/deck/card_code.h"
#include "common/game/codec.h"
#include "common/night/handover.h"
#include "common/util/text.h"

struct typed_lots {
    const char *kinds[LIMIT_BOOK_KINDS];
    struct card_set books[LIMIT_BOOK_KINDS];
    size_t count;
};

static void typed_lots_free(struct typed_lots *lots)
{
    for (size_t i = 0; i < lots->count; i++)
        card_set_free(&lots->books[i]);
}

static bool refuse_parts(struct error *err)
{
    return error_set(err, CODE_TOO_LARGE, _("a range of books has at most %d parts"),
                     LIMIT_CARD_RANGES);
}

bool lots_parse_numbers(struct card_set *books, const char *typed, struct error *err)
{
    if (!*typed)
        return error_set(err, CODE_MISSING, _("say which books, such as 17 or 1-20,31"));
    if (card_set_parse(books, typed, err))
        return true;
    if (error_is(err, CODE_TOO_LARGE))
        return refuse_parts(err);
    return error_set(err, CODE_BAD_VALUE,
                     _("\"%.80s\" is not a range of books; write it like 17 or 1-20,31"), typed);
}

static bool add_books(struct typed_lots *lots, const char *kind, const struct card_set *books,
                      struct error *err)
{
    size_t at = 0;

    while (at < lots->count && !text_same(lots->kinds[at], kind, TEXT_CASELESS))
        at++;
    if (at == LIMIT_BOOK_KINDS)
        return refuse(err, OVER_LIMIT, "book-kinds", DECIMAL(LIMIT_BOOK_KINDS));
    if (at == lots->count)
        lots->kinds[lots->count++] = kind;
    card_set_add_all(&lots->books[at], books);
    return lots->books[at].count <= LIMIT_CARD_RANGES || refuse_parts(err);
}

static const Bingo__Holder *find_book(const struct verb_call *call, struct card_code code,
                                      struct error *err)
{
    Bingo__FindBook find = BINGO__FIND_BOOK__INIT;

    find.night = call->action->night;
    find.card = code.number;
    find.check = code.check;
    const Bingo__Reply *reply =
        link_ask(call->link, REQUEST(FIND_BOOK, find_book = &find), call->pool, err);
    return reply ? reply->holder : NULL;
}

static enum status read_part(const struct verb_call *call, const char *kind, const char *part,
                             struct typed_lots *lots, struct error *err)
{
    SCOPED(card_set) books = {0};
    struct card_code code;

    if (card_code_read(part, &code)) {
        const Bingo__Holder *found = find_book(call, code, err);
        if (!found)
            return STATUS_FAILED;
        kind = *found->kind ? found->kind : kind;
        card_set_add(&books, found->book, found->book);
    } else if (!lots_parse_numbers(&books, part, err)) {
        return STATUS_USAGE;
    }
    return add_books(lots, kind, &books, err) ? STATUS_DONE : STATUS_USAGE;
}

/* The comma that ends the first part, or NULL. One after a letter is within a kind's name. */
static char *end_of_part(char *text)
{
    char *comma = strchr(text, ',');
    char *colon = strchr(text, ':');

    for (const char *at = text; comma && colon && comma < colon && at < comma; at++)
        if (g_ascii_isalpha(*at))
            return strchr(colon, ',');
    return comma;
}

static bool has_unnamed_kind(const struct typed_lots *lots)
{
    return lots->count > 1 && !*lots->kinds[0];
}

enum status lots_read(const struct verb_call *call, const char *typed, struct lots *lots,
                      struct error *err)
{
    g_autofree char *parts = g_strdup(typed);
    const char *kind = verb_text(call, NULL, args_value(call->args, "book"));
    SCOPED(typed_lots) read = {0};
    enum status status = STATUS_DONE;

    for (char *part = parts, *next; part && status == STATUS_DONE; part = next) {
        next = end_of_part(part);
        if (next)
            *next++ = '\0';
        char *colon = strrchr(part, ':');
        if (colon) {
            *colon = '\0';
            kind = verb_text(call, NULL, part);
        }
        const char *numbers = text_trim(colon ? colon + 1 : part);
        if (*numbers)
            status = read_part(call, kind, numbers, &read, err);
    }
    if (status == STATUS_DONE && read.count == 0)
        status = read_part(call, kind, "", &read, err);
    if (status == STATUS_DONE && has_unnamed_kind(&read)) {
        error_format(err, CODE_MISSING,
                     _("name the kind of the first books too, as in main:17,half:3"));
        status = STATUS_USAGE;
    }
    if (status == STATUS_USAGE)
        error_in(err, "range");
    *lots = (struct lots){pool_new(call->pool, LIMIT_BOOK_KINDS, sizeof(Bingo__Lot *)), read.count};
    for (size_t i = 0; i < read.count; i++) {
        lots->of[i] = MESSAGE_NEW(call->pool, lot);
        lots->of[i]->kind = (char *)read.kinds[i];
        lots->of[i]->books = codec_encode_cards(call->pool, &read.books[i]);
    }
    return status;
}

enum status lots_read_one(const struct verb_call *call, const char *typed, char **kind,
                          Bingo__CardSet **books, struct error *err)
{
    struct lots lots;
    const enum status status = lots_read(call, typed, &lots, err);

    if (status != STATUS_DONE)
        return status;
    *kind = lots.of[0]->kind;
    *books = lots.of[0]->books;
    if (lots.count == 1)
        return STATUS_DONE;
    error_set_in(err, "range", CODE_BAD_VALUE, _("this takes one kind of book at a time"));
    return STATUS_USAGE;
}

static struct lots lots_of_sale(const Bingo__Sale *sale, struct pool *pool)
{
    const struct lots lots = {pool_new(pool, sale_lot_count(sale), sizeof(Bingo__Lot *)),
                              sale_lot_count(sale)};

    for (size_t i = 0; i < lots.count; i++) {
        const Bingo__Lot lot = sale_lot(sale, i);
        lots.of[i] = pool_copy(pool, &lot, sizeof lot);
    }
    return lots;
}

struct lots lots_of_event(const Bingo__NightEvent *event, struct pool *pool)
{
    const Bingo__Handover *handover = handover_of(event);

    if (ENTRY_IS(event, SOLD) || ENTRY_IS(event, UNSOLD))
        return lots_of_sale(ENTRY_IS(event, SOLD) ? event->sold : event->unsold, pool);
    return handover ? (struct lots){handover->lots, handover->n_lots} : (struct lots){0};
}

void lots_phrase_books(GString *out, const char *kind, const Bingo__CardSet *books)
{
    g_autoptr(GString) ranges = g_string_new(NULL);
    const uint32_t count = codec_format_cards(ranges, books);

    g_string_append_printf(out, count == 1 ? _("book %s (%s)") : _("books %.200s (%s)"),
                           ranges->str, kind);
}

void lots_phrase(GString *out, struct lots lots)
{
    for (size_t i = 0; i < lots.count; i++) {
        g_string_append(out, i ? " + " : "");
        lots_phrase_books(out, lots.of[i]->kind, lots.of[i]->books);
    }
}

json_t *lots_json_numbers(const Bingo__CardSet *books)
{
    json_t *numbers = json_array();
    FOR_BOOKS(number, books)
        json_array_append_new(numbers, json_integer(number));
    return numbers;
}

json_t *lots_json(struct lots lots, bool priced)
{
    json_t *all = json_array();

    for (size_t i = 0; i < lots.count; i++) {
        g_autoptr(GString) range = g_string_new(NULL);
        const uint32_t count = codec_format_cards(range, lots.of[i]->books);
        json_array_append_new(all,
                              json_pack("{ss ss sI so*}", "kind", lots.of[i]->kind, "range",
                                        range->str, "count", (json_int_t)count, "amount",
                                        priced ? json_integer(sale_lot_total(lots.of[i])) : NULL));
    }
    return all;
}
