#include "bingoctl/report/audit_index.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "bingoctl/client/transfer.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/line_reader.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* What can be made of an index that is not the game's. */
struct suspect {
    struct deck *deck; /* the cards before the first that is not valid */
    bool has_bad_card;
    uint32_t bad_card;
};

/* More lenient than the index's reader, since the line was typed by hand. */
static bool salvage_card(const char *line, const struct format *format, struct card *card)
{
    char *at;
    const unsigned long number = strtoul(line, &at, 10);
    card->number = (uint32_t)number;
    for (int cell = 0; cell < format_cells(format); cell++) {
        at += strspn(at, " |");
        const unsigned long ball = isdigit((unsigned char)*at) ? strtoul(at, &at, 10) : CARD_FREE;
        at += strspn(at, "-");
        card->cells[cell] = (uint16_t)(ball <= LIMIT_BALLS ? ball : LIMIT_BALLS + 1);
    }
    return number <= LIMIT_CARD_NUMBER && card_fault(card, format) < 0;
}

static void salvage_cards(struct line_reader *in, struct suspect *suspect)
{
    uint32_t lowest = 0;
    while (!suspect->has_bad_card && line_reader_next(in, ERROR_IGNORED) && in->line) {
        struct card card;
        if (!isdigit((unsigned char)*in->line))
            continue;
        suspect->has_bad_card = !salvage_card(in->line, &suspect->deck->info.format, &card) ||
                                card.number < lowest ||
                                !deck_add(suspect->deck, &card, ERROR_IGNORED);
        suspect->bad_card = card.number;
        lowest = card.number + 1;
    }
}

static bool is_signature(const char *line)
{
    uint64_t version;
    return line && strncmp(line, INDEX_SIGNATURE " ", sizeof INDEX_SIGNATURE) == 0 &&
           text_to_number(line + sizeof INDEX_SIGNATURE, INDEX_NEWEST, &version) && version > 0;
}

/* Reads what cards it can from an index that index_read has refused, assuming the game's format.
 * Returns false if the file does not even begin like an index. */
static bool salvage(const char *path, const struct format *format, struct suspect *suspect)
{
    struct line_reader in;
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return false;
    const bool is_index =
        line_reader_open(&in, stream, path, ERROR_IGNORED) && is_signature(in.line);
    if (is_index) {
        suspect->deck = deck_new(*format);
        salvage_cards(&in, suspect);
    }
    line_reader_free(&in);
    fclose(stream);
    return is_index;
}

static bool first_different_card(const struct deck *a, const struct deck *b, uint32_t *card)
{
    for (uint32_t i = 0; i < a->info.card_count || i < b->info.card_count; i++) {
        const struct card none = {.number = UINT32_MAX};
        const struct card left = i < a->info.card_count ? deck_card(a, i) : none;
        const struct card right = i < b->info.card_count ? deck_card(b, i) : none;
        *card = left.number < right.number ? left.number : right.number;
        if (left.number != right.number || memcmp(left.cells, right.cells, sizeof left.cells) != 0)
            return true;
    }
    return false;
}

static bool find_changed_card(const struct suspect *suspect, struct audit_log log,
                              const struct game *opened, struct link *link, uint32_t *card)
{
    *card = suspect->bad_card;
    if (suspect->has_bad_card)
        return true;
    struct deck *played = link ? transfer_read_deck(link, opened, ERROR_IGNORED) : NULL;
    const bool found = played ? first_different_card(suspect->deck, played, card)
                              : audit_find_changed_card(log, suspect->deck, card);
    deck_free(played);
    return found;
}

/* For an index that is intact but not the game's, says in err how it differs. Returns false if
 * there is no obvious difference. */
static bool tell_other_deck(const char *path, const struct deck_info *given,
                            const struct deck_info *played, struct error *err)
{
    if (played->card_count == 0)
        error_format(err, CODE_MISMATCH,
                     _("%s is another deck: this game was called without cards."), path);
    else if (strcmp(given->run, played->run) != 0)
        error_format(err, CODE_MISMATCH,
                     _("%s is another deck: its print run is %s, and the game's was %s."), path,
                     given->run, played->run);
    else if (strcmp(FORMAT_NAME(&given->format), FORMAT_NAME(&played->format)) != 0)
        error_format(err, CODE_MISMATCH,
                     _("%s is another deck: its format is %s, and the game's was %s."), path,
                     FORMAT_NAME(&given->format), FORMAT_NAME(&played->format));
    else if (given->card_count != played->card_count)
        error_format(err, CODE_MISMATCH,
                     _("%s is another deck: it has %u cards, and the game's had %u. If cards were "
                       "added since, use the index as it was then."),
                     path, given->card_count, played->card_count);
    else
        return false;
    return true;
}

enum status audit_index_read(const char *path, struct audit_log log, const struct game *opened,
                             struct link *link, struct deck **deck, struct error *err)
{
    struct suspect suspect = {.deck = index_read(path, err)};
    const bool whole = suspect.deck != NULL;
    uint32_t card;

    if (whole && memcmp(suspect.deck->info.hash, opened->deck.hash, HASH_SIZE) == 0) {
        *deck = suspect.deck;
        return STATUS_DONE;
    }
    if (!whole && !salvage(path, &opened->deck.format, &suspect))
        return STATUS_FAILED;
    if (!whole || !tell_other_deck(path, &suspect.deck->info, &opened->deck, err)) {
        if (find_changed_card(&suspect, log, opened, link, &card))
            error_format(err, CODE_MISMATCH,
                         _("%s was changed: card # %0*u is not as it was in the game."), path,
                         opened->deck.pad_width, card);
        else
            error_format(err, CODE_MISMATCH,
                         link ? _("%s was changed: it is not the index of this game.")
                              : _("%s was changed: it is not the index of this game. To see in "
                                  "which card, audit the session with it on the game's daemon."),
                         path);
    }
    deck_free(suspect.deck);
    return STATUS_NO;
}
