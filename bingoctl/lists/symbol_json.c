#include "bingoctl/lists/symbol_json.h"

#include "bingoctl/media/cut.h"

static json_t *clue_json(const struct clue *clue)
{
    const struct cut cut = clue->file.cut;

    if (!clue_is_clip(clue))
        return json_pack("{ss}", *clue->text ? "text" : "picture", clue_label(clue));
    g_autofree char *start = cut.has_start ? cut_time(cut.start_ms) : NULL;
    return json_pack("{ss ss* so*}", "clip", clue->file.path, "start", start, "seconds",
                     cut.seconds ? json_integer(cut.seconds) : NULL);
}

static json_t *clues_json(const struct symbols *symbols, int ball)
{
    json_t *clues = json_array();

    for (int i = 0; i < symbols->of[ball - 1].clue_count; i++) {
        json_array_append_new(clues, clue_json(symbols_clue(symbols, ball, i)));
    }
    return clues;
}

json_t *symbol_json_list(const struct symbols *symbols)
{
    json_t *list = json_array();
    int head = 0;

    for (int ball = 1; ball <= symbols->count; ball++) {
        const struct symbol *symbol = &symbols->of[ball - 1];
        const bool has_picture = *symbol->picture.path;
        while (head < symbols->head_count && ball > symbols->heads[head].last)
            head++;
        json_array_append_new(list, json_pack("{ss ss* ss* so so*}", "name", symbol->text,
                                              "picture", has_picture ? symbol->picture.path : NULL,
                                              "show", has_picture ? show_names[symbol->show] : NULL,
                                              "clues", clues_json(symbols, ball), "head",
                                              symbols->head_count ? json_integer(head) : NULL));
    }
    return list;
}
