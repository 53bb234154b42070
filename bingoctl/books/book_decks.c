#include "bingoctl/books/book_decks.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/books/tonight.h"
#include "bingoctl/cards/deal/deal.h"
#include "bingoctl/cards/media_paths.h"
#include "bingoctl/cards/output/interrupt.h"

#include "bingoctl/files/index.h"
#include "bingoctl/media/printed.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/file.h"
#include "bingoctl/programme/printed.h"
#include "bingoctl/programme/renames.h"
#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/tickets.h"
#include "common/util/i18n.h"

static struct deck *begin_deck(struct programme_file *file, size_t item, uint32_t count,
                               const char *folder, struct error *err)
{
    const struct programme_game *game = &file->games[item];
    struct deck *deck = programme_deck_new(game);
    g_autofree struct symbol_list *list = g_memdup2(&game->list, sizeof *list);
    SCOPED(notes) notes = {0};

    /* It is the deck's own symbols whose paths change, since other games may share the list. */
    list->symbols = deck->info.symbols;
    deck->info.pad_width = snprintf(NULL, 0, "%u", count);
    if ((game->list_path && !media_paths_rebase(list, game->list_path, folder, &notes, err)) ||
        (game->center_picture &&
         !media_paths_set_center(&deck->info.symbols, game->center_picture, folder, err)))
        g_clear_pointer(&deck, deck_free);
    findings_copy_all(&file->warnings, game->list_line, &notes);
    return deck;
}

static bool write_index(const struct delivery *delivery, const char *name, const struct deck *deck,
                        struct error *err)
{
    FILE *stream = staging_create(&delivery->staging, name, err);
    if (!stream)
        return false;
    const bool written = index_write(deck, stream);
    return staging_finish(&delivery->staging, name, stream, err) && written;
}

/* A seed is mixed with the game's place and the record of the earlier books, so that no two games
 * get the same cards, and new books never get those that they replace. */
static void begin_rng(struct rng *rng, const struct book_decks *decks, size_t item)
{
    g_autofree char *printed = decks->seed ? json_dumps(decks->file->printed, JSON_COMPACT) : NULL;
    g_autofree char *seed =
        decks->seed ? g_strdup_printf("%s\n%zu\n%s", decks->seed, item, printed ? printed : "")
                    : NULL;

    rng_from_seed(rng, "bingo books 1", seed);
}

/* Deals a deck up to count cards. All the decks that are new in this print share one print run id,
 * so that a book shows only one. */
static bool deal_up_to(struct book_decks *decks, size_t item, struct deck *deck, uint32_t count,
                       const struct delivery *delivery, struct error *err)
{
    const bool is_new = deck->info.card_count == 0;
    SCOPED(notes) notes = {0};
    struct rng rng;

    begin_rng(&rng, decks, item);
    decks->games[item].dealt = count - deck->info.card_count;
    if (!deal_cards(deck, count - deck->info.card_count, &rng, &delivery->progress, &notes, err))
        return false;
    findings_copy_all(&decks->file->warnings, decks->file->games[item].line, &notes);
    if (is_new && !*decks->run) {
        deal_name_run(deck);
        memcpy(decks->run, deck->info.run, sizeof decks->run);
    } else {
        if (is_new)
            memcpy(deck->info.run, decks->run, sizeof decks->run);
        deck_seal(deck);
    }
    return true;
}

static void keep_cards(struct book_decks *decks, size_t item, const struct deck *deck)
{
    const Bingo__Programme *programme = decks->file->programme;
    const Bingo__Item *game = programme->items[item];
    const size_t size = card_record_size(&deck->info.format);

    decks->games[item].info = deck_info_copy(&deck->info);
    for (size_t i = 0; i < game->n_books; i++) {
        const int kind = (int)game->books[i];
        const struct card_set *books = &decks->books[kind];
        if (programme->books[kind]->same_cards &&
            item != programme_tickets_first_game(decks->file, kind))
            continue;
        for (const struct card_range *range = books->ranges; range < books->ranges + books->count;
             range++) {
            const size_t from = (size_t)programme_book_start(programme, game, kind, range->first);
            const size_t to = (size_t)programme_book_start(programme, game, kind, range->last + 1);
            g_byte_array_append(decks->games[item].records[kind], deck->records + from * size,
                                (guint)((to - from) * size));
        }
    }
}

/* Deals what a game's books lack, and writes its deck if that has changed or has a new name. */
static bool complete_deck(struct book_decks *decks, size_t item, struct deck *deck, uint32_t needed,
                          uint32_t count, const struct delivery *delivery, struct error *err)
{
    const struct programme_game *game = &decks->file->games[item];
    const bool is_short = deck->info.card_count < needed;

    if (is_short && !deal_up_to(decks, item, deck, count, delivery, err))
        return false;
    if (!decks->games[item].dealt && strcmp(game->index, game->home) == 0)
        return true;
    return write_index(delivery, basename(game->home), deck, err);
}

/* Adds a game to what is printed, and to the open night's update, once its deck is complete. */
static bool take_game(struct book_decks *decks, size_t item, const struct deck *deck,
                      struct error *err)
{
    struct programme_file *file = decks->file;

    if (!((decks->anew || programme_printed_check(file, item, deck->info.run, err)) &&
          programme_deck_is_enough(file, item, deck->info.card_count, err) &&
          programme_deck_attach(file, item, deck, err) &&
          (!decks->tonight || programme_deck_send(file, item, deck, decks->tonight, err))))
        return error_wrap(err, "%s:%u: %s", file->path, file->games[item].index_line, err->text);
    keep_cards(decks, item, deck);
    programme_printed_add(decks->record, file, item, deck->info.run);
    return true;
}

/* The deck of a game, and of those that share it. NULL on failure. */
static struct deck *gather_deck(struct book_decks *decks, size_t item,
                                const struct delivery *delivery, struct error *err)
{
    struct programme_file *file = decks->file;
    const struct programme_game *game = &file->games[item];
    const uint32_t needed = programme_tickets_cards_needed(file, item);
    const uint32_t strip = game->format.kind == FORMAT_90 ? FORMAT_STRIP : 1;
    const uint32_t count = MIN((needed + strip - 1) / strip * strip, LIMIT_CARDS);
    const bool deals = game->source == DECK_DEALT;
    const bool begins = deals && (decks->anew || !programme_deck_exists(game));

    if (decks->reads_only)
        return programme_file_deck(file, item, err);
    if (decks->anew && !deals)
        findings_add(&file->warnings, game->index_line, NULL, CODE_RISK,
                     _("%s is yours, so its cards stay the same, and old books can win with them"),
                     game->index);
    struct deck *deck = !begins ? programme_deck_read(file, item, err)
                        : decks->anew || programme_renames_is_new(file, item, err)
                            ? begin_deck(file, item, count, delivery->folder, err)
                            : NULL;
    if (deck && (!deals || complete_deck(decks, item, deck, needed, count, delivery, err)))
        return deck;
    deck_free(deck);
    error_reword(err, "%s:%u: %s", file->path, game->index_line, err->text);
    return NULL;
}

/* Only the decks of tickets stay in memory, for the later games that share them. */
static bool gather_games(struct book_decks *decks, const struct delivery *delivery,
                         struct error *err)
{
    const struct programme_file *file = decks->file;
    struct deck *kept[LIMIT_NIGHT_ITEMS] = {0};
    bool ok = true;

    for (size_t i = 0; ok && i < file->programme->n_items; i++) {
        struct deck **deck = &kept[programme_tickets_leader(file, i)];
        if (!file->games[i].index)
            continue;
        ok = interrupt_check(err) && (*deck || (*deck = gather_deck(decks, i, delivery, err))) &&
             take_game(decks, i, *deck, err);
        if (!programme_tickets_play(file, i))
            g_clear_pointer(deck, deck_free);
    }
    for (size_t i = 0; i < file->programme->n_items; i++)
        deck_free(kept[i]);
    return ok;
}

bool book_decks_gather(struct book_decks *decks, struct delivery *delivery, struct error *err)
{
    WORDING_AS_KEYS(key_exists);
    const size_t count = decks->file->programme->n_items;
    decks->games = g_new0(struct book_deck, count);
    for (size_t i = 0; i < count; i++)
        for (int kind = 0; kind < LIMIT_BOOK_KINDS; kind++)
            decks->games[i].records[kind] = g_byte_array_new();
    decks->record = json_array();
    return gather_games(decks, delivery, err) &&
           (!decks->tonight ||
            tonight_check_books(decks->file, decks->tonight, decks->night, &decks->to_reload, err));
}

bool book_decks_check_pictures(struct book_decks *decks, bool prints_all, struct error *err)
{
    struct programme_file *file = decks->file;
    const enum printing printing = decks->tonight ? PRINTING_IN_PLAY
                                   : prints_all   ? PRINTING_ALL
                                                  : PRINTING_SOME;

    for (size_t i = 0; i < file->programme->n_items; i++) {
        g_autofree char *folder = programme_deck_folder(file, i);
        SCOPED(notes) notes = {0};
        if (!printed_media_check(&decks->games[i].info, folder, printing, &notes, err))
            return false;
        findings_copy_all(&file->warnings, file->games[i].line, &notes);
    }
    return true;
}

void book_decks_note_pictures(const struct book_decks *decks)
{
    for (size_t i = 0; i < decks->file->programme->n_items; i++) {
        g_autofree char *folder = programme_deck_folder(decks->file, i);
        printed_media_note(&decks->games[i].info, folder);
    }
}

struct card book_decks_card(const struct book_deck *game, int kind, size_t place)
{
    struct card card;
    card_unpack(&card, &game->info.format,
                game->records[kind]->data + place * card_record_size(&game->info.format));
    return card;
}

GArray *book_decks_numbers(const struct card_set *books)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(uint32_t));

    for (size_t i = 0; i < books->count; i++)
        for (uint32_t book = books->ranges[i].first; book <= books->ranges[i].last; book++)
            g_array_append_val(numbers, book);
    return numbers;
}

void book_decks_free(struct book_decks *decks)
{
    for (size_t i = 0; decks->games && i < decks->file->programme->n_items; i++) {
        deck_info_free(&decks->games[i].info);
        for (int kind = 0; kind < LIMIT_BOOK_KINDS; kind++)
            g_byte_array_unref(decks->games[i].records[kind]);
    }
    for (int kind = 0; kind < LIMIT_BOOK_KINDS; kind++)
        card_set_free(&decks->books[kind]);
    g_free(decks->games);
    json_decref(decks->record);
}
