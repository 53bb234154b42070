/* Any bytes as the XML in a workbook, which a change to a packed file seldom reaches: its rows,
 * strings, styles and sheets, with a form feed between them. */
#include <glib.h>

#include "bingoctl/lists/symbol_list.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/workbook.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
    char *rest = text;
    struct workbook parts;
    struct error err = {0};
    g_autoptr(GString) bytes = g_string_new(NULL);
    SCOPED(symbol_list) list = {0};

    parts.rows = strsep(&rest, "\f");
    parts.strings = strsep(&rest, "\f");
    parts.styles = strsep(&rest, "\f");
    parts.sheets = rest;
    workbook_pack(parts, bytes);
    if (symbol_list_parse("words.xlsx", bytes->str, bytes->len,
                          (struct list_options){.column = "1"}, NULL, &list, NULL, &err))
        REQUIRE(list.symbols.count > 0);
    else
        fuzz_check_error(&err);
    return 0;
}
