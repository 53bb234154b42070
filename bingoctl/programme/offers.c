#include "bingoctl/programme/offers.h"

#include <glib.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/programme/values.h"
#include "common/util/i18n.h"

#define JOINT "(?:for|por|x|×|=)"
#define FLAGS (G_REGEX_CASELESS | G_REGEX_RAW)

static bool read_offer(const char *text, const char *currency, Bingo__PriceOffer *offer,
                       struct error *err)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^([0-9]+)\\s*" JOINT "\\s*(.+?)[,;]?$", text, FLAGS, 0);
    const uint64_t books = g_strv_length(parts) > 2 ? g_ascii_strtoull(parts[1], NULL, 10) : 0;

    offer->books = (uint32_t)books;
    if (books < 2 || books > LIMIT_BOOKS_SOLD)
        return error_set(
            err, CODE_BAD_VALUE,
            _("{--offer} takes two or more books and their price, such as 3 for 5, not \"%.40s\""),
            text);
    return amount_parse(parts[2], currency, &offer->price, err) == AMOUNT_READ;
}

void programme_offers_read(struct programme_file *file, struct setting setting,
                           Bingo__BookKind *kind)
{
    /* An amount may have commas, so only one before the head of another offer ends it. */
    g_auto(GStrv) texts = g_regex_split_simple(
        "\\s*[,;]\\s*(?=[0-9]+\\s*" JOINT ")",
        key_says_no(setting.text) || !setting.text ? "" : setting.text, FLAGS, 0);
    const char *currency = file->programme->currency;
    struct error err;

    kind->offers = pool_new(&file->pool, LIMIT_OFFERS, sizeof(Bingo__PriceOffer *));
    if (g_strv_length(texts) > LIMIT_OFFERS) {
        findings_add(&file->mistakes, setting.line, setting.name, CODE_TOO_LARGE,
                     _("a book has at most %d offers"), LIMIT_OFFERS);
        return;
    }
    for (char **text = texts; *text; text++) {
        Bingo__PriceOffer *offer = MESSAGE_NEW(&file->pool, price_offer);
        if (!read_offer(*text, currency, offer, &err)) {
            value_refuse(file, setting, &err);
            continue;
        }
        kind->offers[kind->n_offers++] = offer;
        if (offer->price >= kind->price * offer->books)
            findings_add(&file->warnings, setting.line, setting.name, CODE_NO_EFFECT,
                         _("the offer \"%s\" saves nothing, so no sale gets it"), *text);
        else if (offer->price < kind->price)
            findings_add(
                &file->warnings, setting.line, setting.name, CODE_RISK,
                _("the offer \"%s\" costs less than one book; its price is for all of them"),
                *text);
    }
}
