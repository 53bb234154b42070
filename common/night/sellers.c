#include "common/night/sellers.h"

#include "common/limits.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

static void free_seller(void *data)
{
    struct seller *seller = data;
    g_ptr_array_unref(seller->handovers);
    g_free(seller->name);
    g_free(seller);
}

void sellers_init(struct sellers *sellers)
{
    *sellers = (struct sellers){g_ptr_array_new_with_free_func(free_seller),
                                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                {.name = ""}};
}

void sellers_free(struct sellers *sellers)
{
    g_clear_pointer(&sellers->all, g_ptr_array_unref);
    g_clear_pointer(&sellers->by_name, g_hash_table_unref);
}

static struct seller *look_up(const struct sellers *sellers, const char *name)
{
    g_autofree char *folded = text_normalize(name, TEXT_CASELESS);
    return g_hash_table_lookup(sellers->by_name, folded);
}

struct seller *sellers_find(const struct sellers *sellers, const char *name, struct error *err)
{
    struct seller *seller = *name ? look_up(sellers, name) : sellers_at(sellers, 0);
    if (!seller)
        refuse(err, NO_SELLER, name);
    return seller;
}

bool sellers_check_name(const struct sellers *sellers, const char *name, struct error *err)
{
    if (!text_is_clean(name, LIMIT_NAME))
        return refuse(err, BAD_NAME, DECIMAL(LIMIT_NAME));
    return !*name || sellers_count(sellers) < LIMIT_SELLERS || look_up(sellers, name) ||
           refuse(err, OVER_LIMIT, "sellers", DECIMAL(LIMIT_SELLERS));
}

static void give_name(struct sellers *sellers, struct seller *seller, const char *name)
{
    seller->name = g_strdup(name);
    g_hash_table_insert(sellers->by_name, text_normalize(name, TEXT_CASELESS), seller);
}

struct seller *sellers_enrol(struct sellers *sellers, const char *name)
{
    if (!*name)
        return &sellers->nobody;
    struct seller *seller = look_up(sellers, name);
    if (seller)
        return seller;
    seller = g_new0(struct seller, 1);
    g_ptr_array_add(sellers->all, seller);
    seller->number = sellers_count(sellers);
    seller->handovers = g_ptr_array_new();
    give_name(sellers, seller, name);
    return seller;
}

void sellers_rename(struct sellers *sellers, struct seller *seller, const char *name)
{
    g_autofree char *old = seller->name;
    g_autofree char *folded = text_normalize(old, TEXT_CASELESS);

    g_hash_table_remove(sellers->by_name, folded);
    give_name(sellers, seller, name);
}

int64_t sellers_takings(const struct sellers *sellers)
{
    int64_t takings = 0;
    for (uint16_t i = 0; i <= sellers_count(sellers); i++)
        takings += sellers_at(sellers, i)->takings;
    return takings;
}

int64_t sellers_owed(const struct sellers *sellers)
{
    int64_t owed = 0;

    for (uint16_t i = 1; i <= sellers_count(sellers); i++)
        owed += MAX(0, seller_owes(sellers_at(sellers, i)));
    return owed;
}

Bingo__SellerView *seller_view(struct pool *pool, const struct seller *seller)
{
    Bingo__SellerView *view = MESSAGE_NEW(pool, seller_view);

    view->name = pool_text(pool, seller->name);
    view->given = seller->given;
    view->sold = seller->sold;
    view->returned = seller->returned;
    view->held = seller->held;
    view->refunded = seller->refunded;
    view->change = seller->cash_float;
    view->takings = seller->takings;
    view->paid = seller->paid;
    view->owes = seller_owes(seller);
    view->linked = seller->is_linked;
    return view;
}
