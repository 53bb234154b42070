#include "bingoctl/desk/state.h"

#include <glib.h>

#include "bingoctl/cli/currency.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/prizes.h"
#include "bingoctl/present/view/card.h"
#include "bingoctl/present/view/game.h"
#include "bingoctl/present/view/json_phrase.h"
#include "bingoctl/present/view/night.h"

enum {
    NAMED = 30 /* cards of a list; the rest are counted */
};

json_t *state_money(const char *currency)
{
    const struct currency *known = currency_find(currency);
    return json_pack("{ss ss si ss*}", "zero", MONEY(0, currency), "number",
                     currency_number((char[MONEY_TEXT_SIZE]){0}, 0, currency), "digits",
                     known->digits, "locale", *known->code ? known->locale : NULL);
}

json_t *state_cards(const struct game *game, const Bingo__Winners *cards)
{
    json_t *labels = json_array();
    for (size_t i = 0; i < cards->n_cards && i < NAMED; i++)
        json_array_append_new(labels, JSON_PHRASE(phrase_card, game, cards->cards[i]));
    return json_pack("{so sI}", "labels", labels, "total", (json_int_t)cards->total);
}

json_t *state_verdict(const struct game *game, const Bingo__Verdict *verdict,
                      const Bingo__Holder *holder, uint32_t id)
{
    json_t *object = view_verdict(game, verdict);
    json_t *owner = holder && holder->book ? JSON_PHRASE(night_phrase_holder, 0, holder) : NULL;

    json_object_update_new(
        object, json_pack("{sI sb so* ss*}", "id", (json_int_t)id, "by_phone", verdict->by_dealer,
                          "holder", owner, "held_by",
                          owner && !holder->sold && *holder->seller ? holder->seller : NULL));
    return object;
}

/* The tied winners of a stage, in the order in which they draw. */
static json_t *drawers_json(const struct game *game, const Bingo__StageView *view,
                            const struct tie *tie)
{
    json_t *labels = json_array();

    for (uint32_t i = 0; i < MIN(tie->count, LIMIT_EVENT_WINNERS); i++)
        json_array_append_new(labels, JSON_PHRASE(prizes_phrase_card, game, view, tie->cards[i]));
    for (size_t i = 0; view && game->deck.card_count == 0 && i < view->n_winners; i++)
        if (i + view->tied >= view->n_winners)
            json_array_append_new(labels, JSON_PHRASE(night_phrase_holder, 0, view->winners[i]));
    return labels;
}

/* The ties that can be drawn for: those on view, and any that play has to wait for. */
static json_t *ties_json(const struct game *game, const Bingo__ItemView *item)
{
    json_t *ties = json_array();

    for (int stage = 0; game->state != BINGO__STATE__CLOSED && stage < prizes_count(game, item);
         stage++) {
        const Bingo__StageView *view = item ? item->stages[stage] : NULL;
        const struct tie tie = game_tie(game, stage);
        const bool must = view && view->tie == BINGO__STAGE_VIEW__TIE__MUST_DRAW;
        const bool may = view ? view->tie == BINGO__STAGE_VIEW__TIE__MAY_DRAW &&
                                    (int)view->last_call >= game->call_count
                              : tie.count > 1 && tie.count <= LIMIT_EVENT_WINNERS &&
                                    !tie.is_settled && tie.accepted == game->call_count;
        if (must || may)
            json_array_append_new(ties, json_pack("{si sb ss so}", "stage", stage, "must", must,
                                                  "gift", view ? view->gift : "", "drawers",
                                                  drawers_json(game, view, &tie)));
    }
    return ties;
}

static json_t *game_json(const struct live *live, const Bingo__NightView *night)
{
    const struct game *game = live->follower.game;
    json_t *state = view_state(game, night);

    /* The whole state is sent at each change, and these lists of every winner can be long. */
    json_object_del(state, "winners");
    json_object_del(state, "wins");
    json_object_set_new(state, "next_clip", game_json_clip(live->next_clip));
    json_object_set_new(state, "bingo_called", json_boolean(live->answer && live->bingo_called));
    json_object_set_new(state, "ties", ties_json(game, night_item_of(night, game)));
    json_object_update_new(state,
                           json_pack("{sb sb sI sO* sO*}", "stage_due", game_due_stages(game) != 0,
                                     "can_play_on", !night && game_can_play_on(game), "answer",
                                     (json_int_t)live->answer, "verdict", live->verdict,
                                     "unclaimed", live->unclaimed));
    return state;
}

/* What the host's controls need to know of a game or a break, beyond the players' view of it. */
static json_t *item_controls_json(const Bingo__NightView *night, const Bingo__ItemView *item)
{
    json_t *label = JSON_PHRASE(night_phrase_item, night, item);
    json_t *summary = JSON_PHRASE(night_phrase_prizes, night, item);
    json_t *gifts = json_array();

    for (size_t i = 0; i < item->n_stages; i++)
        json_array_append_new(gifts,
                              json_boolean(*item->stages[i]->gift && item->stages[i]->wanted == 1));
    return json_pack("{so so so sb sb sb sb sI}", "label", label, "summary", summary, "gifts",
                     gifts, "is_break", item->is_break, "paper", item->paper, "begun", item->begun,
                     "over", item->over, "auto_ms", (json_int_t)item->auto_ms);
}

static json_t *night_json(const struct live *live, const Bingo__NightView *night)
{
    json_t *object = view_night(night);
    const json_t *items = json_object_get(object, "items");

    for (size_t i = 0; i < night->n_items; i++)
        json_object_update_new(json_array_get(items, i),
                               item_controls_json(night, night->items[i]));
    /* These two repeat items, for scripts. */
    json_object_del(object, "now");
    json_object_del(object, "next");
    json_object_update_new(
        object, json_pack("{sI sI so sI}", "books_sold", (json_int_t)night->books_sold, "turn",
                          (json_int_t)night->turned_ms, "money", state_money(night->currency),
                          "changes", (json_int_t)live->night_changes));
    return object;
}

static json_t *hall_url_json(const struct app *app)
{
    const struct listener *shared = app_shared(app);
    g_autofree char *url = address_public_url(&(shared ? shared : &app->own)->address);
    return json_string(url);
}

json_t *state_json(const struct app *app)
{
    const struct live *live = &app->live;
    const Bingo__NightView *night = app_night(app);
    const struct game *game = live->follower.game;
    const bool shows_game =
        game && (night ? night_item_of(night, game) != NULL
                       : game->state != BINGO__STATE__CLOSED && !live->of_a_night);

    return json_pack(
        "{ss sI sb ss so? so? sO? ss? ss? sb so sb ss* sO* ss sI sO*}", "role", "host", "version",
        live->version, "connected", live->open && follower_is_connected(&live->follower), "trouble",
        live->trouble, "game", shows_game ? game_json(live, night) : NULL, "night",
        night ? night_json(live, night) : NULL, "sessions", live->sessions, "display_url",
        app->projector.url, "display_trouble", app->projector.trouble, "shared",
        app_shared(app) != NULL, "hall_url", hall_url_json(app), "display_ready",
        app->projector.serving, "display_query", live->display_query, "expired", live->expired,
        "paper", app->paper, "deck_changes", (json_int_t)app->deck_changes, "nights", live->nights);
}

json_t *state_for_seller(const struct app *app)
{
    return json_pack("{ss sb ss? sb}", "role", "seller", "connected", true, "display_url",
                     app->projector.url, "shared", app_shared(app) != NULL);
}
