#include "bingoctl/cli/night_option.h"

#include <stdlib.h>

#include "bingoctl/cli/output.h"
#include "common/util/text.h"

bool night_option_read(const struct args *args, const char *operand, uint64_t *id,
                       struct error *err)
{
    const char *option = args_has(args, "night") ? args_value(args, "night") : "";
    const char *text = operand ? operand : *option ? option : getenv("BINGO_NIGHT");

    *id = 0;
    if (operand && *option && !text_same(operand, option, TEXT_TIDY))
        return error_set(err, CODE_CONFLICT,
                         _("{terminal}name the night once, with ID or with {--night}"));
    return !text || !*text || link_operand_is_id(text, id) ||
           error_set_in(err, "night", CODE_BAD_VALUE,
                        _("{terminal}\"%.40s\" is not a night's id; {bingo night list} shows them"),
                        text);
}

const Bingo__NightView *night_option_view(struct link *link, uint64_t id, struct pool *pool,
                                          struct error *err)
{
    Bingo__ReadNight read = BINGO__READ_NIGHT__INIT;

    read.night = id;
    const Bingo__Reply *reply = link_ask(link, REQUEST(READ_NIGHT, read_night = &read), pool, err);
    return reply ? reply->night : NULL;
}

const Bingo__NightList *night_option_open(struct link *link, bool details, struct pool *pool,
                                          struct error *err)
{
    Bingo__ListNights list = BINGO__LIST_NIGHTS__INIT;

    list.open = true;
    list.details = details;
    const Bingo__Reply *reply =
        link_ask(link, REQUEST(LIST_NIGHTS, list_nights = &list), pool, err);
    return reply ? reply->nights : NULL;
}

void night_option_list(const struct args *args)
{
    SCOPED(pool) pool = {0};
    struct link link;
    const Bingo__NightList *open =
        link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, ERROR_IGNORED)
            ? night_option_open(&link, false, &pool, ERROR_IGNORED)
            : NULL;

    link_close(&link);
    for (size_t i = 0; open && i < open->n_nights; i++) {
        const Bingo__NightSummary *night = open->nights[i];
        g_autofree char *name =
            g_strjoin(*night->date ? "  " : "", night->date, night->title, NULL);
        output_note(CODE_STATUS, night->practice ? _("night %s: %s (practice)") : _("night %s: %s"),
                    DECIMAL(night->id), name);
    }
}
