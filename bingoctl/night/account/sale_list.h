/* Every sale of a night as it stands now: with its corrections and refunds, and without those that
 * were taken back. */
#pragma once

#include <jansson.h>

#include "bingoctl/night/account/spreadsheet.h"
#include "common/night/night.h"

/* Zeroed, it is ready for the ledger's first event. */
struct sale_list {
    GArray *books;                      /* each sale of a book, in order */
    uint32_t *latest[LIMIT_BOOK_KINDS]; /* by book: its last among those */
};

/* A ledger_visitor, whose context is the list. */
void sale_list_note(void *context, const struct night *night, const Bingo__NightEvent *event);
void sale_list_free(struct sale_list *list);

/* Each has a row for the books of one kind that went to one buyer in one sale. */
json_t *sale_list_json(const struct sale_list *list, const struct night *night);
void sale_list_table(struct spreadsheet *out, const struct sale_list *list,
                     const struct night *night);
void sale_list_print(const struct sale_list *list, const struct night *night);
