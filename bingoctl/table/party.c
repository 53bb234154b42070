#include "bingoctl/table/party.h"

#include <glib.h>
#include <string.h>
#include <strings.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/cli/prompt.h"
#include "bingoctl/table/typed_card.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

static bool add_player(struct party *party, const char *text, struct error *err)
{
    if (party->player_count == LIMIT_TABLE_PLAYERS)
        return error_set(err, CODE_TOO_LARGE, _("a table seats at most %d players"),
                         LIMIT_TABLE_PLAYERS);
    char *name = party->players[party->player_count].name;
    if (!codec_decode_name(name, text, err))
        return false;
    for (int i = 0; i < party->player_count; i++)
        if (text_same(party->players[i].name, name, TEXT_CASELESS))
            return error_set(err, CODE_REPEATED,
                             _("%s is at the table already; each player needs another name"),
                             party->players[i].name);
    party->player_count++;
    return true;
}

static bool read_players(struct party *party, const char *list, struct error *err)
{
    g_autofree char *copy = g_strdup(list);
    bool ok = true;
    for (char *rest = copy; ok && rest;)
        ok = add_player(party, strsep(&rest, ","), err);
    return ok;
}

static bool read_source(const struct args *args, const char *option, enum source *source,
                        struct error *err)
{
    const char *value = args_value(args, option);
    if (!value)
        return true;
    *source = strcasecmp(value, "typed") == 0 ? SOURCE_TYPED : SOURCE_RANDOM;
    return *source == SOURCE_TYPED || strcasecmp(value, "random") == 0 ||
           error_set(err, CODE_BAD_VALUE, _("{--%s} is random or typed, not \"%.40s\""), option,
                     value);
}

bool party_init(struct party *party, const struct args *args, struct error *err)
{
    const char *players = args_value(args, "players");
    const char *seed = args_value(args, "seed");
    *party = (struct party){.seeded = seed != NULL};
    rng_from_seed(&party->rng, "table", seed);
    return (!players || read_players(party, players, err)) &&
           args_number(args, "cards", 1, LIMIT_TABLE_CARDS, &party->cards_each, err) &&
           read_source(args, "deal", &party->deal, err) &&
           read_source(args, "balls", &party->balls, err);
}

static bool ask_players(struct party *party)
{
    char question[LIMIT_ANSWER];
    struct answer answer;
    struct error err;
    uint32_t count;

    snprintf(question, sizeof question, _("How many players (1-%d)?"), LIMIT_TABLE_PLAYERS);
    if (!prompt_number(question, 1, LIMIT_TABLE_PLAYERS, &count))
        return false;
    while (party->player_count < (int)count) {
        snprintf(question, sizeof question, _("Name of player %d:"), party->player_count + 1);
        if (!prompt_text(question, &answer) || prompt_is_quit(&answer))
            return false;
        if (!add_player(party, answer.text, &err))
            output_refusal(&err);
    }
    return true;
}

/* Asks whether cards or balls are random or typed, unless that is known already. ENTER alone means
 * random. */
static bool ask_source(const char *question, enum source *source)
{
    const char *const words[] = {_("random"), _("typed"), "random", "typed", "1", "2"};
    for (struct answer answer; *source == SOURCE_UNSAID;) {
        if (!prompt_line(question, &answer) || prompt_is_quit(&answer))
            return false;
        for (size_t i = 0; i < G_N_ELEMENTS(words) && *source == SOURCE_UNSAID; i += 2) {
            const size_t match = answer.text[0] ? prompt_match(answer.text, words + i, 2) : 0;
            if (match < 2)
                *source = match ? SOURCE_TYPED : SOURCE_RANDOM;
        }
        if (*source == SOURCE_UNSAID)
            puts(_("Please type r for random or t for typed."));
    }
    return true;
}

bool party_gather(struct party *party)
{
    return (party->player_count > 0 || ask_players(party)) &&
           ask_source(_("Are the balls drawn at random, or typed in? [R/t]"), &party->balls);
}

static bool is_on_the_table(const struct party *party, const struct card *card)
{
    const struct format format = format_classic();
    const struct ball_set balls = card_balls(card, &format);
    for (int i = 0; i < party->card_count; i++) {
        const struct ball_set other = card_balls(&party->cards[i], &format);
        if (memcmp(&balls, &other, sizeof balls) == 0)
            return true;
    }
    return false;
}

static bool deal_card(struct party *party, const char *name, uint32_t nth)
{
    struct card card = {.number = (uint32_t)party->card_count + 1};
    const struct format format = format_classic();
    enum source source = party->deal;
    char question[LIMIT_ANSWER];

    snprintf(question, sizeof question, _("%s, card %u: dealt at random, or typed in? [R/t]"), name,
             nth);
    if (!ask_source(question, &source))
        return false;
    for (;;) {
        if (source == SOURCE_RANDOM)
            card_deal(&card, &format, &party->rng);
        else if (!typed_card_ask(&card, name, nth))
            return false;
        if (!is_on_the_table(party, &card))
            break;
        if (source == SOURCE_TYPED)
            puts(_("Another card at the table has the same numbers. Please type a different one."));
    }
    party->cards[party->card_count++] = card;
    return true;
}

bool party_deal(struct party *party)
{
    char question[LIMIT_ANSWER];
    party->card_count = 0;
    for (int place = 0; place < party->player_count; place++) {
        struct table_player *player = &party->players[place];
        uint32_t count = party->cards_each;
        snprintf(question, sizeof question, _("How many cards for %s (1-%d)?"), player->name,
                 LIMIT_TABLE_CARDS);
        if (count == 0 && !prompt_number(question, 1, LIMIT_TABLE_CARDS, &count))
            return false;
        player->cards.first = (uint32_t)party->card_count + 1;
        player->cards.last = (uint32_t)party->card_count + count;
        for (uint32_t nth = 1; nth <= count; nth++)
            if (!deal_card(party, player->name, nth))
                return false;
    }
    return true;
}

bool party_recall(struct party *party, const struct game *game, const struct deck *deck,
                  struct error *err)
{
    memcpy(party->players, game->rules.players, sizeof party->players);
    party->player_count = game->rules.player_count;
    party->balls = game->rules.manual ? SOURCE_TYPED : SOURCE_RANDOM;
    party->card_count = 0;
    for (int place = 0; place < party->player_count; place++) {
        const struct card_range held = party->players[place].cards;
        for (uint32_t number = held.first; number <= held.last; number++) {
            const uint32_t index = deck_find(deck, number);
            if (index == deck->info.card_count || deck_card(deck, index).number != number)
                return error_set(err, CODE_NOT_FOUND,
                                 _("{terminal}card %u is not in the session's deck"), number);
            party->cards[party->card_count++] = deck_card(deck, index);
        }
    }
    return true;
}
