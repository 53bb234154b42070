#include "bingoctl/web/page_json.h"

#include <glib.h>
#include <sys/param.h>

#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/phrase.h"
#include "bingoctl/present/winners.h"
#include "bingoctl/web/offer.h"
#include "bingoctl/web/page_night.h"
#include "bingoctl/web/page_view.h"
#include "common/game/codec.h"
#include "common/util/clock.h"

/* Frees the text. */
static json_t *take_text(GString *text)
{
    json_t *string = json_string(text->str);
    g_string_free(text, TRUE);
    return string;
}

static json_t *with_seq(json_t *event, const struct game *game)
{
    json_object_set_new(event, "seq", json_integer((json_int_t)game->seq));
    return event;
}

static json_t *with_view(json_t *event, const struct scene *scene)
{
    json_object_set_new(with_seq(event, scene->game), "view", page_view(scene->game, scene->night));
    return event;
}

static json_t *pattern_json(const struct pattern *pattern)
{
    json_t *masks = json_array();
    for (int i = 0; i < pattern->mask_count; i++)
        json_array_append_new(masks, json_integer((json_int_t)pattern->masks[i]));
    return json_pack("{ss so so*}", "title", phrase_title(pattern), "masks", masks, "need",
                     pattern->need ? json_integer(pattern->need) : NULL);
}

static json_t *with_patterns(json_t *event, const struct scene *scene)
{
    struct pattern all[LIMIT_STAGES];
    const int count = night_patterns(scene->game, night_item_of(scene->night, scene->game), all);
    json_t *patterns = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(patterns, pattern_json(&all[i]));
    json_object_set_new(event, "patterns", patterns);
    return event;
}

json_t *page_json_layout(const struct format *format)
{
    const int columns = format_printed_columns(format);
    json_t *heads = json_array();

    for (int column = 0; column < columns && *PHRASE_COLUMN(format, column); column++)
        json_array_append_new(heads, json_pack("{ss si ss*}", "name", PHRASE_COLUMN(format, column),
                                               "last", format_column_balls(format, column).last,
                                               "color", format_column_color(format, column)));
    return json_pack("{si so si}", "card_width", columns, "heads", heads, "board_width",
                     format_board_width(format));
}

/* The cell that is printed in each place of a card, by rows. */
json_t *page_json_places(const struct card *card, const struct format *format)
{
    json_t *places = json_array();
    for (int row = 0; row < format->rows; row++)
        for (int column = 0; column < format_printed_columns(format); column++)
            json_array_append_new(places, json_integer(card_cell_at(card, format, row, column)));
    return places;
}

json_t *page_json_state(const struct site *site, const struct scene *scene)
{
    const struct game *game = scene->game;
    const Bingo__NightView *night = scene->night;
    json_t *state = game_json_state(game);
    json_t *pictures = json_array();
    GString *commitment = g_string_new(NULL);

    for (int ball = 1; ball <= game_format(game)->balls; ball++) {
        const struct web_picture *picture =
            pictures_for(&site->pictures, symbols_text(&game->deck.symbols, ball));
        json_array_append_new(pictures, json_string(picture ? picture->path : ""));
    }
    phrase_commitment(commitment, game);
    json_object_update_new(state, json_pack("{so ss so sb so}", "short_commitment",
                                            take_text(commitment), "center", game->deck.center,
                                            "pictures", pictures, "dealing", offer_is_open(site),
                                            "layout", page_json_layout(game_format(game))));
    if (night)
        json_object_set_new(state, "night", json_integer((json_int_t)night->id));
    return with_view(with_patterns(state, scene), scene);
}

json_t *page_json_night(const struct scene *scene)
{
    const Bingo__NightView *night = scene->night;
    const Bingo__ItemView *item = night_item_of(night, scene->game);
    json_t *event = page_night_event(night);

    if (item && item->paper)
        with_patterns(event, scene);

    if (night && night->break_ends_ms)
        json_object_set_new(event, "break_ms",
                            json_integer(MAX(0, night->break_ends_ms - clock_wall_ms())));
    return scene->game ? with_view(event, scene) : event;
}

json_t *page_json_verdict(const struct game *game, const Bingo__Verdict *verdict)
{
    json_t *event = game_json_verdict(game, verdict);
    GString *sentence = g_string_new(NULL);
    struct card card;

    phrase_verdict(sentence, game, verdict);
    json_object_set_new(event, "sentence", take_text(sentence));
    if (codec_decode_card(&card, game_format(game), verdict->card, verdict->cells))
        json_object_set_new(event, "places", page_json_places(&card, game_format(game)));
    return with_seq(event, game);
}

json_t *page_json_event(const struct scene *scene, const Bingo__Event *event)
{
    const struct game *game = scene->game;
    const Bingo__Winners *winners = game_event_winners(event);
    json_t *object = event->body_case == BINGO__EVENT__BODY_VERDICT
                         ? page_json_verdict(game, event->verdict)
                         : game_json_event(game, event);
    if (!object)
        return NULL;
    if (event->body_case == BINGO__EVENT__BODY_STAGE_ADDED)
        with_patterns(object, scene);
    if (event->body_case == BINGO__EVENT__BODY_UNDO) {
        GString *sentence = g_string_new(NULL);
        phrase_undo(sentence, game, event->undo);
        json_object_set_new(object, "sentence", take_text(sentence));
    }
    if (winners->total > 0)
        json_object_set_new(object, "sentence", page_view_announcement(game, winners));
    return with_view(object, scene);
}

/* Those of the stages on view that a card has won. */
static json_t *won_stages_json(const struct game *game, uint32_t card)
{
    struct winners_shown shown[LIMIT_STAGES];
    const int count = winners_on_show(game, shown);
    json_t *stages = json_array();

    for (int i = 0; i < count; i++)
        if (game_find_win(game, shown[i].stage, card))
            json_array_append_new(stages, json_integer(shown[i].stage));
    return stages;
}

json_t *page_json_seat(const struct game *game, const Bingo__Seat *seat)
{
    struct card card;

    if (!game || !codec_decode_card(&card, game_format(game), seat->card, seat->cells))
        return json_pack("{sn sI so s[] sb sb s[] s[]}", "session", "card", (json_int_t)seat->card,
                         "label", json_sprintf("%u", seat->card), "cells", "playing", false, "won",
                         false, "won_stages", "places");
    json_t *stages = seat->playing ? won_stages_json(game, seat->card) : json_array();
    return json_pack("{sI sI so so sb sb so so}", "session", (json_int_t)game->id, "card",
                     (json_int_t)seat->card, "label",
                     json_sprintf("%0*u", game->deck.pad_width, seat->card), "cells",
                     game_json_balls(card.cells, (size_t)format_cells(game_format(game))),
                     "playing", seat->playing, "won", json_array_size(stages) > 0, "won_stages",
                     stages, "places", page_json_places(&card, game_format(game)));
}
