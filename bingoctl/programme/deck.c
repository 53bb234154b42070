#include "bingoctl/programme/deck.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/cards/media_paths.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/print_run.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/prepare.h"
#include "bingoctl/media/printed.h"
#include "bingoctl/media/sending.h"
#include "bingoctl/programme/printed.h"
#include "common/game/codec.h"
#include "common/night/programme.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

char *programme_deck_path(const struct programme_file *file, const char *prefix, const char *name,
                          const char *extension)
{
    g_autofree char *stem = file_name_stem(file->path);
    g_autofree char *loose = text_normalize(name, TEXT_LOOSE);
    char plain[LIMIT_NAME + 1];
    size_t size = 0;

    text_copy(plain, sizeof plain, loose);
    for (const char *at = plain; *at; at++)
        if (g_ascii_isalnum(*at) || *at & 0x80)
            plain[size++] = *at;
        else if (size > 0 && plain[size - 1] != '-')
            plain[size++] = '-';
    size -= size > 0 && plain[size - 1] == '-';
    return g_strdup_printf("%.*s%s-%s%.*s%s", (int)(basename(file->path) - file->path), file->path,
                           stem, prefix, (int)size, plain, extension);
}

char *programme_deck_folder(const struct programme_file *file, size_t item)
{
    const struct programme_game *game = &file->games[item];

    return game->index ? print_run_home(game->index) : g_path_get_dirname(file->path);
}

bool programme_deck_exists(const struct programme_game *game)
{
    return !game->name_is_taken && access(game->index, F_OK) == 0;
}

bool programme_deck_is_enough(const struct programme_file *file, size_t item, uint32_t cards,
                              struct error *err)
{
    const struct programme_game *game = &file->games[item];
    const uint64_t needed = programme_cards_needed(file->programme, file->programme->items[item]);
    if (cards >= needed)
        return true;
    if (game->source == DECK_DEALT)
        return error_set(err, CODE_TOO_FEW,
                         _("too few cards: the books need %s, and %s has %u; {bingo night print "
                           "%s} adds the rest"),
                         DECIMAL(needed), game->index, cards, file->path);
    return error_set(err, CODE_TOO_FEW,
                     _("too few cards: the books need %s, and %s has %u; lower their copies[[, or "
                       "add cards with {bingo generate --add}]]"),
                     DECIMAL(needed), game->index, cards);
}

/* A picture that has moved is the same if its content is. Where that cannot be told, as the file
 * has gone, its name decides. */
static bool is_same_file(const struct media_file *listed, const struct media_file *dealt)
{
    if (strcmp(listed->path, dealt->path) == 0)
        return true;
    if (*listed->media && *dealt->media)
        return strcmp(listed->media, dealt->media) == 0;
    return text_same(basename(listed->path), basename(dealt->path), TEXT_CASELESS);
}

static bool has_same_symbols(const struct programme_file *file, size_t item,
                             const struct deck_info *info)
{
    const struct programme_game *game = &file->games[item];
    g_autofree char *folder = programme_deck_folder(file, item);
    SCOPED(symbols) listed = symbols_clone(&game->list.symbols);

    if (!symbols_have_same_cells(&listed, &info->symbols) ||
        listed.clue_count != info->symbols.clue_count)
        return false;
    if (game->list_path)
        media_paths_move(&listed, game->list_path, folder);
    media_prepare(&listed, folder);
    SCOPED(symbols) dealt = printed_media_recall(info, folder, NULL);
    bool same = true;
    for (int i = 0; i < listed.count; i++)
        same &= listed.of[i].clue_count == dealt.of[i].clue_count &&
                is_same_file(&listed.of[i].picture, &dealt.of[i].picture);
    for (int i = 0; i < listed.clue_count; i++)
        same &= strcmp(listed.clues[i].text, dealt.clues[i].text) == 0 &&
                is_same_file(&listed.clues[i].file, &dealt.clues[i].file);
    return same;
}

static bool has_same_center(const struct programme_game *game, const struct deck_info *info)
{
    return strcmp(game->center ? game->center : DECK_USUAL_CENTER, info->center) == 0 &&
           text_same(game->center_picture ? basename(game->center_picture) : "",
                     basename(info->symbols.center.path), TEXT_CASELESS);
}

static bool has_same_grid(const struct programme_game *game, const struct deck_info *info)
{
    return strcmp(FORMAT_NAME(&game->format), FORMAT_NAME(&info->format)) == 0 &&
           game->format.free_center == info->format.free_center &&
           (game->source == DECK_OWN || has_same_center(game, info));
}

/* Release 2.0.0 read some lists otherwise, and its books must still play. */
static bool accept_earlier_reading(struct programme_file *file, const struct programme_game *game,
                                   const struct symbols *dealt)
{
    if (!game->printed || !game->list_path || symbols_are_numbers(dealt) ||
        programme_printed_is_read_alike(game->printed))
        return false;
    findings_add(&file->warnings, game->list_line, NULL, CODE_RISK,
                 _("the list no longer gives the symbols of %s, so the game is played with those "
                   "that were printed; to use the list, replace all the books with {bingo night "
                   "print %s --new}"),
                 game->index, file->path);
    return true;
}

bool programme_deck_is_current(const struct programme_file *file, size_t item,
                               const struct deck_info *info)
{
    return has_same_grid(&file->games[item], info) && has_same_symbols(file, item, info);
}

/* The first name of some symbols that others lack; NULL if there is none. */
static const char *find_missing(const struct symbols *some, const struct symbols *others)
{
    for (int i = 0; i < some->count; i++) {
        int at = 0;
        while (at < others->count && strcmp(some->of[i].text, others->of[at].text) != 0)
            at++;
        if (at == others->count)
            return some->of[i].text;
    }
    return NULL;
}

/* A folder leaves out a song that has gone bad, or is silent where its clip now starts. The cure
 * for that is not to replace the books. */
static bool check_songs(const struct programme_file *file, size_t item,
                        const struct deck_info *info, const char *lost, struct error *err)
{
    const struct symbols *listed = &file->games[item].list.symbols;
    g_autofree char *folder = programme_deck_folder(file, item);

    for (int ball = 1; symbols_have_clues(listed) && ball <= info->symbols.count; ball++) {
        if (!symbols_have_clues(&info->symbols) ||
            strcmp(symbols_text(&info->symbols, ball), lost) != 0)
            continue;
        const struct clue *clue = symbols_clue(&info->symbols, ball, 0);
        g_autofree char *path = file_name_in(folder, clue->file.path);
        if (clue_is_clip(clue) && !media_check(path, listed->clues[0].file.cut, err))
            return error_wrap(err, _("\"%s\" is on the cards, but %s"), lost, err->text);
    }
    return true;
}

bool programme_deck_check_current(struct programme_file *file, size_t item,
                                  const struct deck_info *info, struct error *err)
{
    const struct programme_game *game = &file->games[item];

    if (programme_deck_is_current(file, item, info) ||
        (has_same_grid(game, info) && accept_earlier_reading(file, game, &info->symbols)))
        return true;
    const char *added = find_missing(&game->list.symbols, &info->symbols);
    const char *lost = find_missing(&info->symbols, &game->list.symbols);
    if (lost && !check_songs(file, item, info, lost, err))
        return false;
    error_format(
        err, CODE_MISMATCH,
        _("the format or the symbols of \"%s\" have changed since %s was dealt; change them "
          "back, or replace all the books with {bingo night print %s --new}"),
        file->programme->items[item]->name, game->index, file->path);
    if (game->list_path && (added || lost))
        error_reword(err,
                     added ? _("%s; \"%s\" is not on the cards")
                           : _("%s; \"%s\" is no longer in the list"),
                     err->text, added ? added : lost);
    return false;
}

struct deck *programme_deck_new(const struct programme_game *game)
{
    struct deck *deck = deck_new(game->format);
    symbols_free(&deck->info.symbols);
    deck->info.symbols = symbols_clone(&game->list.symbols);
    if (game->center)
        text_copy(deck->info.center, sizeof deck->info.center, game->center);
    return deck;
}

bool programme_deck_attach(struct programme_file *file, size_t item, const struct deck *deck,
                           struct error *err)
{
    Bingo__Item *game = file->programme->items[item];
    g_autofree char *folder = programme_deck_folder(file, item);
    SCOPED(card_set) numbers = {0};

    for (uint32_t i = 0; i < deck->info.card_count;) {
        const uint32_t first = deck_card(deck, i).number;
        uint32_t count = deck->info.card_count - i;
        /* Most decks have no gap, and are not walked. */
        if (deck_card(deck, i + count - 1).number != first + count - 1)
            for (count = 1; deck_card(deck, i + count).number == first + count;)
                count++;
        card_set_add(&numbers, first, first + count - 1);
        i += count;
        if (numbers.count > LIMIT_CARD_RANGES)
            return error_set(err, CODE_TOO_LARGE,
                             _("the numbers of the cards in %s have more than %d gaps, which is "
                               "too many for books"),
                             file->games[item].index, LIMIT_CARD_RANGES - 1);
    }
    game->deck = message_bytes(&file->pool, deck->info.hash, HASH_SIZE);
    game->media_set = media_set_of(deck, folder);
    game->cuts = media_cuts_of(deck);
    game->cards = game->paper ? NULL : codec_encode_cards(&file->pool, &numbers);
    game->pad_width = (uint32_t)deck->info.pad_width;
    return true;
}

struct deck *programme_deck_read(struct programme_file *file, size_t item, struct error *err)
{
    const struct programme_game *game = &file->games[item];
    if (game->source == DECK_PAPER) {
        struct deck *deck = programme_deck_new(game);
        g_autofree char *folder = programme_deck_folder(file, item);
        if (game->list_path)
            media_paths_move(&deck->info.symbols, game->list_path, folder);
        deck_seal(deck);
        return deck;
    }
    struct deck *deck = index_read(game->index, err);
    if (!deck || !programme_deck_check_current(file, item, &deck->info, err)) {
        deck_free(deck);
        return NULL;
    }
    cut_as_listed(&deck->info.symbols, &game->list.symbols);
    return deck;
}

bool programme_deck_send(struct programme_file *file, size_t item, const struct deck *deck,
                         struct link *link, struct error *err)
{
    const struct programme_game *game = &file->games[item];
    g_autofree char *folder = programme_deck_folder(file, item);
    SCOPED(notes) notes = {0};

    const bool ok = media_send_deck(link, deck, folder,
                                    programme_media_set(file->programme->items[item]), &notes, err);
    findings_copy_all(&file->warnings, game->line, &notes);
    return ok;
}
