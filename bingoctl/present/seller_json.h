/* A seller's figures, the same in every command's JSON. The caller owns the results. */
#pragma once

#include <jansson.h>

#include "common/night/books.h"

json_t *seller_json(const Bingo__SellerView *seller);
json_t *seller_json_all(const struct sellers *sellers);

/* The unsold books, by seller's number, so the stock comes first. Each has [{"kind", "range",
 * "count"}]. A range of more than most parts is cut short, and ends in an ellipsis. */
json_t *seller_json_holdings(const struct books *books, size_t most);
