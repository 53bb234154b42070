#include "bingoctl/present/night_lines.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/present/night_phrase.h"
#include "common/util/clock.h"

static void add_winners(GString *out, const Bingo__NightView *night, const Bingo__ItemView *game,
                        const char *indent)
{
    for (size_t i = 0; i < game->n_stages; i++) {
        const Bingo__StageView *stage = game->stages[i];
        const bool given = night_phrase_gift_given(stage);
        for (size_t j = 0; j < stage->n_winners; j++) {
            g_string_append_printf(out, "%s%s: ", indent, _(stage->title));
            night_phrase_holder(out, (int)game->pad_width, stage->winners[j]);
            g_string_append(out, ": ");
            night_phrase_share(out, night, stage, stage->winners[j], given);
            g_string_append(out, "\n");
        }
    }
    if (game->jackpot_won) {
        g_string_append(out, indent);
        night_phrase_jackpot(out, night, game, 0);
        g_string_append(out, "\n");
    }
}

static void add_item(GString *out, const Bingo__NightView *night, const Bingo__ItemView *item)
{
    night_phrase_item(out, night, item);
    if (item->minutes) {
        g_string_append(out, ", ");
        g_string_append_printf(out, ngettext("%u minute", "%u minutes", item->minutes),
                               item->minutes);
    }
    if (*item->color_name)
        g_string_append_printf(out, " (%s)", item->color_name);
    g_string_append(out, "\n");
    if (item->is_break)
        return;
    g_string_append(out, "  ");
    night_phrase_prizes(out, night, item);
    g_string_append(out, "\n");
    if (item->jackpot && !item->jackpot_won && !item->over) {
        g_string_append(out, "  ");
        night_phrase_jackpot(out, night, item, 0);
        g_string_append(out, "\n");
    }
}

static void add_heading(GString *out, const Bingo__NightView *night)
{
    const Bingo__ItemView *now = night_now(night);
    const Bingo__ItemView *next = night_next(night);

    if (night->phase == BINGO__NIGHT_VIEW__PHASE__WELCOME) {
        g_string_append_printf(out, _("Welcome to %s\n"), *night->title ? night->title : "Bingo");
        for (size_t i = 0; i < night->n_items; i++)
            if (night->items[i]->state == BINGO__ITEM_VIEW__STATE__TO_COME)
                add_item(out, night, night->items[i]);
    } else if (!now) {
        g_string_append_printf(out, "%s\n", _("That was the last game. Thank you for playing!"));
        for (size_t i = 0; i < night->n_items; i++) {
            if (night->items[i]->n_stages && night->items[i]->stages[0]->n_winners)
                g_string_append_printf(out, "%s\n", night->items[i]->name);
            add_winners(out, night, night->items[i], "  ");
        }
    } else {
        add_item(out, night, now);
    }
    if (night->break_ends_ms)
        g_string_append_printf(
            out, _("  We go on at %s.\n"),
            clock_local_text((char[CLOCK_TEXT_SIZE]){0}, night->break_ends_ms, "%H:%M"));
    if (now && now->is_break && next) {
        g_string_append(out, _("Next: "));
        add_item(out, night, next);
    }
}

static void print(const struct night_lines *lines, enum style style, const char *text)
{
    g_auto(GStrv) each = g_strsplit(text, "\n", -1);
    for (size_t i = 0; !lines->silent && each[i] && each[i + 1]; i++) {
        if (lines->aside)
            output_remark("%s", each[i]);
        else
            output_line(*each[i] == ' ' ? STYLE_PLAIN : style, "%s", each[i]);
    }
}

/* Prints a text. If it begins with the one that was shown last, prints only what is added. */
static void update(const struct night_lines *lines, char **shown, enum style style,
                   const char *text)
{
    print(lines, style, *shown && g_str_has_prefix(text, *shown) ? text + strlen(*shown) : text);
    g_free(*shown);
    *shown = g_strdup(text);
}

/* A heading is printed when the night turns to another item, not each time that a sale raises a
 * prize. */
static void update_heading(struct night_lines *lines, const Bingo__NightView *night)
{
    const Bingo__ItemView *now = night_now(night);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) mark = g_string_new(NULL);

    add_heading(text, night);
    if (now && now->session)
        g_string_append_printf(mark, "%" G_GUINT64_FORMAT, now->session);
    else
        g_string_append_printf(mark, "%" G_GUINT64_FORMAT " %" G_GINT64_FORMAT " %s", night->id,
                               night->break_ends_ms, text->str);
    if (g_strcmp0(mark->str, lines->heading) != 0)
        print(lines, STYLE_BOLD, text->str);
    g_free(lines->heading);
    lines->heading = g_strdup(mark->str);
}

void night_lines_show(struct night_lines *lines, const Bingo__NightView *night)
{
    const Bingo__ItemView *now = night_now(night);
    g_autoptr(GString) shares = g_string_new(NULL);
    g_autoptr(GString) message = g_string_new(NULL);

    if (!night)
        return;
    update_heading(lines, night);
    if (now)
        add_winners(shares, night, now, "");
    update(lines, &lines->shares, STYLE_GOOD, shares->str);
    if (*night->message)
        g_string_append_printf(message, _("Message: %s\n"), night->message);
    update(lines, &lines->message, STYLE_NEW, message->str);
}

void night_lines_free(struct night_lines *lines)
{
    g_free(lines->heading);
    g_free(lines->shares);
    g_free(lines->message);
}
