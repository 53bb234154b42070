/* A night's sellers, each with the figures of its books and its cash. A seller's number is its
 * place from 1, and 0 is nobody. */
#pragma once

#include <glib.h>

#include "common/util/error.h"
#include "common/wire/message.h"

struct seller {
    char *name;
    uint16_t number;
    uint32_t given;
    uint32_t sold; /* in all, with those that were refunded and those that nobody held */
    uint32_t returned;
    uint32_t held;
    uint32_t refunded;
    int64_t cash_float;
    int64_t takings; /* sales less refunds */
    int64_t paid;
    uint32_t settled; /* the seq of its last settlement, or 0 */
    bool is_linked;
    GPtrArray *handovers; /* the events in which it was given, returned or paid something */
};

struct sellers {
    GPtrArray *all;
    GHashTable *by_name;  /* without case */
    struct seller nobody; /* has the sales that name no seller */
};

void sellers_init(struct sellers *sellers);
void sellers_free(struct sellers *sellers);

static inline uint16_t sellers_count(const struct sellers *sellers)
{
    return (uint16_t)sellers->all->len;
}

static inline struct seller *sellers_at(const struct sellers *sellers, uint16_t number)
{
    return number ? sellers->all->pdata[number - 1] : (struct seller *)&sellers->nobody;
}

/* The seller of that name, in any case. The empty name is nobody's. Otherwise NULL, with a
 * refusal. */
struct seller *sellers_find(const struct sellers *sellers, const char *name, struct error *err);

/* Whether a name is a seller's, or can be a new one's. Call it before sellers_enrol. */
bool sellers_check_name(const struct sellers *sellers, const char *name, struct error *err);

/* sellers_find, which adds a seller for a new name. */
struct seller *sellers_enrol(struct sellers *sellers, const char *name);

void sellers_rename(struct sellers *sellers, struct seller *seller, const char *name);

static inline int64_t seller_owes(const struct seller *seller)
{
    return seller->cash_float + seller->takings - seller->paid;
}

/* Of all the sellers and of nobody, which is the night's sales less refunds. */
int64_t sellers_takings(const struct sellers *sellers);

/* What is still to be handed in. A till that is over does not make up for another seller. */
int64_t sellers_owed(const struct sellers *sellers);

Bingo__SellerView *seller_view(struct pool *pool, const struct seller *seller);
