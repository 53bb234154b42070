#include "bingoctl/present/view/card.h"

#include "bingoctl/present/game_json.h"
#include "bingoctl/present/phrase.h"
#include "bingoctl/present/view/json_phrase.h"
#include "common/game/codec.h"

json_t *view_layout(const struct format *format)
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

json_t *view_places(const struct card *card, const struct format *format)
{
    json_t *places = json_array();
    for (int row = 0; row < format->rows; row++)
        for (int column = 0; column < format_printed_columns(format); column++)
            json_array_append_new(places, json_integer(card_cell_at(card, format, row, column)));
    return places;
}

json_t *view_verdict(const struct game *game, const Bingo__Verdict *verdict)
{
    json_t *event = game_json_verdict(game, verdict);
    struct card card;

    json_object_set_new(event, "sentence", JSON_PHRASE(phrase_verdict, game, verdict));
    if (codec_decode_card(&card, game_format(game), verdict->card, verdict->cells))
        json_object_set_new(event, "places", view_places(&card, game_format(game)));
    json_object_set_new(event, "seq", json_integer((json_int_t)game->seq));
    return event;
}
