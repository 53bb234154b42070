#include "bingoctl/web/offer.h"

#include "bingoctl/cli/output.h"
#include "bingoctl/present/night_phrase.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"

/* Why the followed game can have no cards on phones; NULL if it can. */
static const char *obstacle(const struct follower *follower)
{
    const struct game *game = follower->game;
    if (follower->link.uid != 0 && follower->link.uid != game->owner)
        return _(
            "this game is another user's, so no cards are dealt in it; run --deal as its host");
    if (game->deck.card_count == 0)
        return _("this game has no cards to deal; that needs a game called with an index");
    if (night_item_of(follower_night(follower), game))
        return _("this is a night's game, which plays the books that are sold; for phones, use "
                 "'bingo sell --online' and --invited");
    if (game->rules.player_count > 0)
        return _("this is a table game, so no cards are dealt in it");
    return NULL;
}

bool offer_is_open(const struct site *site)
{
    return site->join_url && site->follower.game && !obstacle(&site->follower);
}

enum overlap {
    OVERLAP_NONE,
    OVERLAP_PART,
    OVERLAP_ALL
};

/* How many of some cards a game counts as sold. */
static enum overlap sold_among(const struct card_set *cards, const struct rules *rules)
{
    SCOPED(card_set) unsold = card_set_copy(cards);
    card_set_remove_all(&unsold, &rules->sold);
    const bool all = !rules->some_sold || unsold.count == 0;
    const bool none = card_set_equal(&unsold, cards);
    return all ? OVERLAP_ALL : none ? OVERLAP_NONE : OVERLAP_PART;
}

void offer_check(const struct site *site)
{
    /* Checked only in a new game, since later its sold cards include those that were dealt. */
    const struct game *game = site->follower.game;
    if (offer_is_open(site) && game->seq == 1 && game->rules.some_sold &&
        sold_among(&site->deal, &game->rules) != OVERLAP_NONE)
        output_note(CODE_RISK,
                    _("--cards and {--deal} share cards, which can win only once a phone holds "
                      "them; if they were sold on paper, deal another range"));
}

static void warn_host(const struct site *site, const Bingo__Reply *reply)
{
    const struct game *game = site->follower.game;
    const bool late = game->begun && game->state == BINGO__STATE__OPEN;
    if (!offer_is_open(site)) {
        output_note(CODE_RISK, "%s", obstacle(&site->follower));
        return;
    }
    if (reply && reply->body_case == BINGO__REPLY__BODY_OFFERED &&
        reply->offered < card_set_size(&site->deal))
        output_note(CODE_RISK,
                    _("the deck has %u cards; numbers of {--deal} that it lacks are not dealt"),
                    game->deck.card_count);
    if (game->rules.claims && !game->rules.claim_seconds && !site->offered_in &&
        site->address.outside)
        output_note(CODE_HINT, _("a player on a slow line may miss a tie; {bingo call "
                                 "--claim-seconds 5} gives them time"));
    if (late && sold_among(&site->deal, &game->rules) == OVERLAP_ALL)
        output_note(CODE_RISK,
                    _("this game has had its first ball, so the cards of {--deal} can win it "
                      "though nobody holds them; phones that join now play from the next game"));
    else if (late && !site->offered_in)
        output_note(
            CODE_RISK,
            _("this game has had its first ball; phones that join now play from the next game"));
}

void offer_send(struct site *site)
{
    const struct game *game = site->follower.game;
    Bingo__OfferCards offer = BINGO__OFFER_CARDS__INIT;
    SCOPED(pool) pool = {0};
    struct error err;
    const char *name;

    site->offer_due = false;
    if (!site->join_url)
        return;
    offer.cards = codec_encode_cards(&pool, &site->deal);
    offer.later_sessions = follower_moves_on(&site->follower, &name);
    offer.name = pool_text(&pool, name);
    offer.cards_each = site->cards_each;
    offer.per_address = site->per_address;
    offer.needs_names = site->questions.lobby_due = site->needs_names;
    const Bingo__Reply *reply =
        link_ask(&site->follower.link, REQUEST(OFFER_CARDS, offer_cards = &offer), &pool, &err);
    if (!reply && site->follower.link.fd >= 0 && !REFUSED(&err, NOT_OWNER))
        output_pass_on(NOTE_OF(&err));
    if (game && game->id != site->offered_in) {
        warn_host(site, reply);
        site->offered_in = game->id;
    }
}
