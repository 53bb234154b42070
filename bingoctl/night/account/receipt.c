#include "bingoctl/night/account/receipt.h"

#include "bingoctl/cli/amount.h"
#include "bingoctl/night/changes.h"
#include "bingoctl/night/lots.h"
#include "bingoctl/programme/wording.h"

static void add_counts(struct lines *lines, enum line_kind kind, const struct seller *seller)
{
    lines_add(lines, kind, NO_AMOUNT, _("Books given: %u. Sold: %u. Returned: %u. Still held: %u."),
              seller->given, seller->sold, seller->returned, seller->held);
    if (seller->refunded)
        lines_add(lines, kind, NO_AMOUNT, _("Refunded among those sold: %u"), seller->refunded);
}

static void add_seller(struct lines *lines, const struct seller *seller)
{
    const int64_t owes = seller_owes(seller);
    g_autoptr(GString) cash = g_string_new(NULL);

    lines_add(lines, LINE_PLAIN, seller->takings, "%s", seller->name);
    add_counts(lines, LINE_DETAIL, seller);
    if (seller->cash_float)
        g_string_append_printf(cash, _("Float: %s. "), MONEY(seller->cash_float, lines->currency));
    lines_add(lines, LINE_DETAIL, NO_AMOUNT,
              owes < 0 ? _("%sPaid in: %s. Over by %s.") : _("%sPaid in: %s. Owes: %s."), cash->str,
              MONEY(seller->paid, lines->currency), MONEY(ABS(owes), lines->currency));
}

void receipt_add_sellers(struct lines *lines, const struct night *night)
{
    const struct sellers *sellers = &night->books.sellers;

    if (sellers_count(sellers) == 0)
        return;
    lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", _("Sellers and their takings"));
    for (uint16_t i = 1; i <= sellers_count(sellers); i++)
        add_seller(lines, sellers_at(sellers, i));
    if (sellers->nobody.sold)
        lines_add(lines, LINE_PLAIN, sellers->nobody.takings, "%s", _("Sold without a seller"));
    lines_add(lines, LINE_TOTAL, sellers_takings(sellers), "%s", _("Sales less refunds"));
    lines_add(lines, LINE_PLAIN, sellers_owed(sellers), "%s", _("Still to be handed in"));
}

static void add_books(struct lines *lines, const struct night *night, const struct seller *seller,
                      uint32_t which)
{
    SCOPED(pool) pool = {0};
    Bingo__Lot *lots[LIMIT_BOOK_KINDS];
    const size_t count = books_of_seller(&night->books, seller->number, which, lots, &pool);
    g_autoptr(GString) text = g_string_new(NULL);

    lots_phrase(text, (struct lots){lots, count});
    if (count > 0)
        lines_add(lines, LINE_PLAIN, NO_AMOUNT,
                  which == BOOKS_HELD ? _("Still held: %s.") : _("Sold: %s."), text->str);
}

void receipt_write(struct lines *lines, const struct night *night, const struct seller *seller)
{
    const char *title = wording_title(night->programme->title);
    const int64_t owes = seller_owes(seller);

    lines->currency = night->programme->currency;
    lines_add(lines, LINE_TITLE, NO_AMOUNT, _("Receipt: %s"), seller->name);
    lines_add(lines, LINE_PLAIN, NO_AMOUNT, _("%s, night %s, as it stood on %s"), title,
              DECIMAL(night->id), LINES_TIME(clock_wall_ms(), "%Y-%m-%d %H:%M"));
    lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", _("Books"));
    add_counts(lines, LINE_PLAIN, seller);
    add_books(lines, night, seller, BOOKS_SOLD);
    add_books(lines, night, seller, BOOKS_HELD);
    lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", _("Money"));
    lines_add(lines, LINE_PLAIN, seller->cash_float, "%s", _("Float"));
    lines_add(lines, LINE_PLAIN, seller->takings, "%s", _("Sales less refunds"));
    lines_add(lines, LINE_PLAIN, -seller->paid, "%s", _("Paid in"));
    lines_add(lines, LINE_TOTAL, ABS(owes), "%s", owes < 0 ? _("Over by") : _("Owes"));
    if (seller->handovers->len > 0)
        lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", _("What changed hands"));
    for (unsigned i = 0; i < seller->handovers->len; i++) {
        const Bingo__NightEvent *event = seller->handovers->pdata[i];
        g_autoptr(GString) text = g_string_new(NULL);
        changes_phrase_selling(text, event, lines->currency);
        lines_add(lines, LINE_PLAIN, NO_AMOUNT, "%s  %s",
                  LINES_TIME(event->time_ms, "%Y-%m-%d %H:%M"), text->str);
    }
    lines_add(lines, LINE_SIGNATURES, NO_AMOUNT, "%s", _("Seller: signature and date"));
}
