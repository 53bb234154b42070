#include "bingoctl/web/page_night.h"

#include <glib.h>

#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_phrase.h"

static json_t *winner_json(const Bingo__NightView *night, const Bingo__ItemView *item,
                           const Bingo__StageView *stage, const Bingo__Holder *winner)
{
    Bingo__Holder nameless = *winner;
    g_autoptr(GString) paper = g_string_new(NULL);
    g_autoptr(GString) share = g_string_new(NULL);

    nameless.player = (char[]){""};
    if (item->pad_width || winner->book || !*winner->player)
        night_phrase_holder(paper, (int)item->pad_width, &nameless);
    night_phrase_share(share, night, stage, winner, night_phrase_gift_given(stage));
    return json_pack("{sI ss ss ss ss}", "book", (json_int_t)winner->book, "kind", winner->kind,
                     "player", winner->player, "holding", paper->str, "share", share->str);
}

json_t *page_night_winners(const Bingo__NightView *night, const Bingo__ItemView *item, int stage,
                           size_t most)
{
    const Bingo__StageView *won = item->stages[stage];
    json_t *winners = json_array();
    for (size_t i = 0; i < won->n_winners && i < most; i++)
        json_array_append_new(winners, winner_json(night, item, won, won->winners[i]));
    return winners;
}

json_t *page_night_jackpot(const Bingo__NightView *night, const Bingo__ItemView *item, int calls)
{
    g_autoptr(GString) text = g_string_new(NULL);
    night_phrase_jackpot(text, night, item, calls);
    return text->len ? json_string(text->str) : NULL;
}

static json_t *stage_json(const Bingo__NightView *night, const Bingo__ItemView *item, int index)
{
    const Bingo__StageView *stage = item->stages[index];
    g_autoptr(GString) prize = g_string_new(NULL);

    night_phrase_prize(prize, night, item, stage);
    return json_pack("{ss ss so sI}", "title", _(stage->title), "prize", prize->str, "winners",
                     page_night_winners(night, item, index, SIZE_MAX), "winner_count",
                     (json_int_t)stage->winner_count);
}

static json_t *item_json(const Bingo__NightView *night, const Bingo__ItemView *item)
{
    static const char *const states[] = {"to_come", "now", "done", "skipped", "void"};
    json_t *heading =
        item->number ? json_sprintf(_("Game %u of %u"), item->number, night->games)
        : item->minutes
            ? json_sprintf(ngettext("%u minute", "%u minutes", item->minutes), item->minutes)
            : json_string("");
    json_t *stages = json_array();

    for (size_t i = 0; i < item->n_stages; i++)
        json_array_append_new(stages, stage_json(night, item, (int)i));
    return json_pack("{ss sI sI so ss ss ss ss so so*}", "state",
                     (size_t)item->state < G_N_ELEMENTS(states) ? states[item->state] : "other",
                     "number", (json_int_t)item->number, "session", (json_int_t)item->session,
                     "heading", heading, "name",
                     item->is_break && !*item->name ? _("Break") : item->name, "color", item->color,
                     "color_name", item->color_name, "reason", item->reason, "stages", stages,
                     "jackpot", page_night_jackpot(night, item, 0));
}

json_t *page_night_event(const Bingo__NightView *night)
{
    json_t *event = night_json_event(night);
    if (!night)
        return event;
    json_t *items = json_array();
    for (size_t i = 0; i < night->n_items; i++)
        json_array_append_new(items, item_json(night, night->items[i]));
    json_object_set_new(event, "items", items);
    json_object_del(event, "books_sold");
    return event;
}
