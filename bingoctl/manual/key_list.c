#include "bingoctl/manual/key_list.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

#include "bingoctl/manual/page.h"
#include "bingoctl/programme/text/sections.h"

/* A heading gives the name, and a game's keys are listed once although [night] takes many too. */
static bool is_listed(enum key key, enum section_kind kind)
{
    return key_is_in(key, kind) && key != KEY_NAME &&
           !(kind == SECTION_NIGHT && key_is_in(key, SECTION_GAME));
}

static char *describe_value(const struct key_row *row)
{
    static const char *const types[VALUE_OTHER + 1] = {
        [VALUE_YES_NO] = "yes or no",
        [VALUE_AMOUNT] = "an amount",
        [VALUE_SECONDS] = "seconds",
        [VALUE_LANGUAGE] = "a code",
        [VALUE_DATE] = "a date",
        [VALUE_FILE] = "a file",
        [VALUE_YES_OR_FILE] = "yes, no or a file",
        [VALUE_DECK] = "a file, or none",
        [VALUE_FORMAT] = "a format",
        [VALUE_JACKPOT] = "a name",
        [VALUE_BOOKS] = "a list",
        [VALUE_PATTERNS] = "a list",
        [VALUE_PRIZES] = "a list",
    };
    GString *text = g_string_new(NULL);

    if (row->type == VALUE_NUMBER)
        g_string_printf(text, "%" PRId64 " to %" PRId64, row->min, row->max);
    else if (row->type != VALUE_CHOICE)
        g_string_assign(text, types[row->type] ? types[row->type] : "text");
    for (int i = 0; i < KEY_CHOICES && row->choices[i].word; i++) {
        const bool is_last = i + 1 == KEY_CHOICES || !row->choices[i + 1].word;
        g_string_append_printf(text, "%s%s",
                               i == 0    ? ""
                               : is_last ? " or "
                                         : ", ",
                               row->choices[i].word);
    }
    if (row->usual)
        g_string_append_printf(text, ", by default %" PRId64, row->usual);
    if (row->required)
        g_string_append(text, ", required");
    return g_string_free(text, FALSE);
}

static const char *name_part(enum section_kind kind)
{
    return kind == SECTION_NIGHT || kind == SECTION_BREAK ? "" : " NAME";
}

static const char *night_mark(enum key key, enum section_kind kind)
{
    return kind == SECTION_GAME && key_is_in(key, SECTION_NIGHT) ? " •" : "";
}

void key_list_print_scdoc(void)
{
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        printf("## [%s%s]\n\n", sections_word(kind), name_part(kind));
        for (enum key key = 0; key < KEY_COUNT; key++) {
            if (!is_listed(key, kind))
                continue;
            g_autofree char *value = describe_value(&key_table[key]);
            printf("*%s* (%s)%s\n\t", key_table[key].name, value, night_mark(key, kind));
            page_print_plain(key_table[key].help);
            printf("\n\n");
        }
    }
}

void key_list_print_markdown(void)
{
    for (enum section_kind kind = 0; kind < SECTION_KINDS; kind++) {
        printf("\n| `[%s%s]` | takes | meaning |\n| --- | --- | --- |\n", sections_word(kind),
               name_part(kind));
        for (enum key key = 0; key < KEY_COUNT; key++) {
            const struct key_row *row = &key_table[key];
            if (!is_listed(key, kind))
                continue;
            g_autofree char *value = describe_value(row);
            g_autofree char *spelling =
                row->spelling ? g_strdup_printf(", `%s`", row->spelling) : NULL;
            printf("| `%s`%s%s | %s | %s |\n", row->name, spelling ? spelling : "",
                   night_mark(key, kind), value, row->help);
        }
    }
    putchar('\n');
}
