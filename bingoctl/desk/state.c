#include "bingoctl/desk/state.h"

#include <glib.h>

#include "bingoctl/cli/currency.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/phrase.h"
#include "bingoctl/present/winners.h"
#include "common/game/codec.h"

enum {
    NAMED = 30 /* cards of a list; the rest are counted */
};

/* What one of present/'s functions appends, as a string. */
#define WORDS(phrase, ...)                                                                         \
    __extension__({                                                                                \
        g_autoptr(GString) words_ = g_string_new(NULL);                                            \
        phrase(words_, __VA_ARGS__);                                                               \
        json_string(words_->str);                                                                  \
    })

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
        json_array_append_new(labels, WORDS(phrase_card, game, cards->cards[i]));
    return json_pack("{so sI}", "labels", labels, "total", (json_int_t)cards->total);
}

json_t *state_verdict(const struct game *game, const Bingo__Verdict *verdict,
                      const Bingo__Holder *holder, uint32_t id)
{
    const struct format *format = game_format(game);
    json_t *object = game_json_verdict(game, verdict);
    json_t *places = json_array();
    struct card card;

    if (codec_decode_card(&card, format, verdict->card, verdict->cells))
        for (int row = 0; row < format->rows; row++)
            for (int column = 0; column < format_printed_columns(format); column++)
                json_array_append_new(places,
                                      json_integer(card_cell_at(&card, format, row, column)));
    json_object_update_new(
        object,
        json_pack("{sI so so sb so*}", "id", (json_int_t)id, "places", places, "sentence",
                  WORDS(phrase_verdict, game, verdict), "by_phone", verdict->by_dealer, "holder",
                  holder && holder->book ? WORDS(night_phrase_holder, 0, holder) : NULL));
    return object;
}

static json_t *heads_json(const struct format *format)
{
    json_t *heads = json_array();
    for (int i = 0; i < format_printed_columns(format) && *PHRASE_COLUMN(format, i); i++)
        json_array_append_new(heads, json_pack("{ss si ss*}", "name", PHRASE_COLUMN(format, i),
                                               "last", format_column_balls(format, i).last, "color",
                                               format_column_color(format, i)));
    return heads;
}

static json_t *patterns_json(const struct game *game, const Bingo__NightView *night)
{
    struct pattern all[LIMIT_STAGES];
    const int count = night_patterns(game, night_item_of(night, game), all);
    json_t *patterns = json_array();

    for (const struct pattern *pattern = all; pattern < all + count; pattern++) {
        json_array_append_new(patterns, json_pack("{ss si sI}", "title", phrase_title(pattern),
                                                  "ways", pattern->mask_count, "mask",
                                                  (json_int_t)pattern->masks[0]));
    }
    return patterns;
}

/* Each winner is named by the night, if there is one, with their share. */
static json_t *win_json(const struct game *game, const Bingo__NightView *night,
                        struct winners_shown shown)
{
    const Bingo__ItemView *item = night_item_of(night, game);
    const Bingo__StageView *stage =
        item && (size_t)shown.stage < item->n_stages ? item->stages[shown.stage] : NULL;
    uint32_t cards[NAMED];
    const size_t count =
        stage ? MIN(stage->n_winners, NAMED) : winners_list(game, shown.stage, cards, NAMED);
    json_t *winners = json_array();

    for (size_t i = 0; i < count && !stage; i++) {
        g_autoptr(GString) label = g_string_new(NULL);
        phrase_card(label, game, cards[i]);
        json_array_append_new(winners, json_pack("{sI so}", "card", (json_int_t)cards[i], "who",
                                                 json_sprintf(_("card # %s"), label->str)));
    }
    for (size_t i = 0; i < count && stage; i++) {
        const Bingo__Holder *holder = stage->winners[i];
        json_array_append_new(
            winners,
            json_pack(
                "{sI ss ss so so}", "card", (json_int_t)(item->paper ? holder->book : holder->card),
                "kind", holder->kind, "player", holder->player, "who",
                WORDS(night_phrase_holder, (int)item->pad_width, holder), "share",
                WORDS(night_phrase_share, night, stage, holder, night_phrase_gift_given(stage))));
    }
    return json_pack("{so so sI sb sb}", "heading",
                     WORDS(night_phrase_heading, game, item, shown.stage, shown.total), "winners",
                     winners, "total", (json_int_t)shown.total, "fresh", shown.fresh, "gift_tied",
                     stage && *stage->gift && shown.total > 1);
}

static json_t *status_json(const struct game *game)
{
    if (game->state != BINGO__STATE__OPEN)
        return json_string(PHRASE_END(game));
    if (game->deck.card_count == 0 || game->call_count == 0)
        return json_string("");
    return json_sprintf(ngettext("%u card is one away", "%u cards are one away", game->one_away),
                        game->one_away);
}

static json_t *game_json(const struct live *live, const Bingo__NightView *night)
{
    const struct game *game = live->follower.game;
    const struct format *format = game_format(game);
    const int last = game->call_count ? game->called[game->call_count - 1] : 0;
    struct winners_shown shown[LIMIT_STAGES];
    const int stages = winners_in_night(game, night_item_of(night, game), shown);
    json_t *state = game_json_state(game);
    json_t *wins = json_array();

    for (int i = 0; i < stages; i++)
        json_array_append_new(wins, win_json(game, night, shown[i]));
    json_object_del(state, "winners");
    json_object_update_new(
        state,
        json_pack(
            "{sI so si si ss so so so sb ss so sI sO* sO*}", "seq", (json_int_t)game->seq, "heads",
            heads_json(format), "card_width", format_printed_columns(format), "board_width",
            format_board_width(format), "center", game->deck.center, "patterns",
            patterns_json(game, night), "wins", wins, "status", status_json(game), "stage_due",
            game_stage_is_due(game), "nickname", last ? rules_nickname(&game->rules, last) : "",
            "spoken", last ? WORDS(phrase_call, game, last) : json_string(""), "answer",
            (json_int_t)live->answer, "verdict", live->verdict, "unclaimed", live->unclaimed));
    return state;
}

static json_t *item_json(const Bingo__NightView *night, const Bingo__ItemView *item, int calls)
{
    static const char *const states[] = {"to_come", "now", "done", "skipped", "void"};
    json_t *prizes = json_array();

    for (size_t i = 0; i < item->n_stages; i++)
        json_array_append_new(prizes, WORDS(night_phrase_prize, night, item, item->stages[i]));
    return json_pack("{sb so ss sb sb sb sI sI so so so}", "begun", item->begun, "heading",
                     WORDS(night_phrase_item, night, item), "state",
                     (size_t)item->state < G_N_ELEMENTS(states) ? states[item->state] : "other",
                     "is_break", item->is_break, "paper", item->paper, "over", item->over, "stage",
                     (json_int_t)item->stage, "auto_ms", (json_int_t)item->auto_ms, "prizes",
                     prizes, "summary", WORDS(night_phrase_prizes, night, item), "jackpot",
                     WORDS(night_phrase_jackpot, night, item, calls));
}

static json_t *night_json(const struct live *live, const Bingo__NightView *night)
{
    const struct game *game = live->follower.game;
    const Bingo__ItemView *played = night_item_of(night, game);
    json_t *object = night_json_event(night);
    json_t *items = json_array();

    for (size_t i = 0; i < night->n_items; i++)
        json_array_append_new(items,
                              item_json(night, night->items[i],
                                        game && night->items[i] == played ? game->call_count : 0));
    json_object_del(object, "now");
    json_object_del(object, "next");
    json_object_update_new(object, json_pack("{so sI so sI}", "items", items, "turn",
                                             (json_int_t)night->turned_ms, "money",
                                             state_money(night->currency), "changes",
                                             (json_int_t)live->night_changes));
    return object;
}

static json_t *door_url_json(const struct app *app)
{
    const struct listener *shared = app_shared(app);
    g_autofree char *url = address_direct_url(&(shared ? shared : &app->own)->address);
    return json_sprintf("%s#key=%s", url, app->door_secret);
}

json_t *state_json(const struct app *app)
{
    const struct live *live = &app->live;
    const Bingo__NightView *night = app_night(app);
    const struct game *game = live->follower.game;
    const bool shows_game =
        game && (night ? night_item_of(night, game) != NULL : game->state != BINGO__STATE__CLOSED);

    return json_pack("{ss sI sb ss so? so? sO? ss? ss? sb so sb ss* ss* sO*}", "role", "host",
                     "version", live->version, "connected",
                     live->open && follower_is_connected(&live->follower), "trouble", live->trouble,
                     "game", shows_game ? game_json(live, night) : NULL, "night",
                     night ? night_json(live, night) : NULL, "sessions", live->sessions,
                     "display_url", app->projector.url, "display_trouble", app->projector.trouble,
                     "shared", app_shared(app) != NULL, "door_url", door_url_json(app),
                     "display_ready", app->projector.serving, "folder",
                     g_utf8_validate(app->folder, -1, NULL) ? app->folder : NULL, "display_query",
                     live->display_query, "expired", live->expired);
}

json_t *state_for_door(const struct app *app)
{
    const Bingo__NightView *night = app_night(app);
    return json_pack("{ss sb ss? sb so?}", "role", "door", "connected",
                     app->live.open && follower_is_connected(&app->live.follower), "display_url",
                     app->projector.url, "shared", app_shared(app) != NULL, "night",
                     night ? json_pack("{sI sI ss sI so}", "night", (json_int_t)night->id,
                                       "changes", (json_int_t)app->live.night_changes, "title",
                                       night->title, "books_sold", (json_int_t)night->books_sold,
                                       "money", state_money(night->currency))
                           : NULL);
}
