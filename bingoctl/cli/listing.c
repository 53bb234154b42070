#include "bingoctl/cli/listing.h"

#include <glib.h>
#include <pwd.h>
#include <stdarg.h>

#include "bingoctl/cli/output.h"
#include "common/util/clock.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

void listing_begin(struct listing_table *table, const char *const *headings, int columns)
{
    *table =
        (struct listing_table){.columns = columns, .cells = g_ptr_array_new_with_free_func(g_free)};
    for (int i = 0; i < columns; i++)
        listing_add(table, "%s", _(headings[i]));
}

void listing_add(struct listing_table *table, const char *format, ...)
{
    int *width = &table->widths[table->cells->len % (size_t)table->columns];
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    text_scrub(text);
    *width = MAX(*width, text_width(text));
    g_ptr_array_add(table->cells, g_strdup(*text ? text : "-"));
}

void listing_add_user(struct listing_table *table, uint32_t uid)
{
    const struct passwd *user = getpwuid(uid);
    listing_add(table, "%s", user ? user->pw_name : DECIMAL(uid));
}

void listing_add_time(struct listing_table *table, int64_t ms)
{
    listing_add(table, "%s", clock_local_text((char[CLOCK_TEXT_SIZE]){0}, ms, "%Y-%m-%d %H:%M"));
}

void listing_print(struct listing_table *table, const char *if_empty)
{
    const size_t columns = (size_t)table->columns;
    const bool empty = table->cells->len == columns;
    if (empty)
        output_note(CODE_STATUS, "%s", if_empty);
    for (size_t i = 0; i < table->cells->len; i++) {
        if (!empty && i % columns == columns - 1)
            puts(table->cells->pdata[i]);
        else if (!empty)
            output_padded(table->cells->pdata[i], table->widths[i % columns] + 2);
    }
    g_ptr_array_unref(table->cells);
}
