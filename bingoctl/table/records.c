#include "bingoctl/table/records.h"

#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    COUNT_COLUMNS = 5
};

static int wider(int columns, const char *text)
{
    return text_width(text) > columns ? text_width(text) : columns;
}

/* Prints a count, right-aligned under its heading. */
static void print_count(const char *text, const char *heading)
{
    printf("  %*s%s", wider(wider(COUNT_COLUMNS, heading), text) - text_width(text), "", text);
}

static void print_player(const struct player *player, int name_columns, bool with_plays)
{
    char count[16];
    output_padded(player->name, name_columns);
    snprintf(count, sizeof count, "%u", player->won);
    print_count(count, _("Won"));
    snprintf(count, sizeof count, "%u", player->lost);
    print_count(count, _("Lost"));
    for (size_t i = 0; with_plays && i < player->play_count; i++)
        printf("%s %s %u", i ? "," : " ", player->plays[i].game, player->plays[i].count);
    putchar('\n');
}

void records_print(const struct players *players, bool with_plays)
{
    int name_columns = text_width(_("Player"));
    if (players->count == 0)
        return;
    for (size_t i = 0; i < players->count; i++)
        name_columns = wider(name_columns, players->all[i].name);

    fputs(output_style(STYLE_BOLD), stdout);
    output_padded(_("Player"), name_columns);
    print_count(_("Won"), _("Won"));
    print_count(_("Lost"), _("Lost"));
    if (with_plays)
        printf("  %s", _("Played"));
    puts(output_style(STYLE_PLAIN));
    for (size_t i = 0; i < players->count; i++)
        print_player(&players->all[i], name_columns, with_plays);
}
