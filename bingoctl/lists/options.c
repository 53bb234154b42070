#include "bingoctl/lists/options.h"

#include <string.h>

#include "bingoctl/cli/keys.h"
#include "bingoctl/media/cut.h"
#include "common/deck/symbols.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    MOST_COLUMNS = 1000
};

bool list_options_is_number(const char *choice)
{
    return *choice && !choice[strspn(choice, "0123456789")];
}

GStrv list_options_split(const char *column)
{
    GStrv choices = g_strsplit(column ? column : "", ",", -1);
    for (char **choice = choices; *choice; choice++)
        g_strstrip(*choice);
    return choices;
}

static bool says_all(const char *column)
{
    return column && g_ascii_strcasecmp(column, "all") == 0;
}

bool list_options_want_lines(struct list_options options)
{
    return options.column && text_to_number(options.column, 0, &(uint64_t){0});
}

bool list_options_want_cells(struct list_options options)
{
    return options.keep_columns || says_all(options.column);
}

bool list_options_want_columns(struct list_options options)
{
    return (options.column || options.clue || options.picture) &&
           !list_options_want_lines(options) && !list_options_want_cells(options);
}

static bool is_choice(const char *choice)
{
    uint64_t number;
    return list_options_is_number(choice)
               ? text_to_number(choice, MOST_COLUMNS, &number) && number > 0
               : *choice != '\0';
}

static bool check_column(struct list_options options, struct error *err)
{
    g_auto(GStrv) choices = list_options_split(options.column);
    bool ok = *choices && g_strv_length(choices) <= LIST_MOST_JOINED;

    for (char **choice = choices; *choice; choice++)
        ok &= is_choice(*choice);
    if (options.keep_columns && options.column && !says_all(options.column))
        return key_refuse_together("keep-columns", "column", err);
    return !options.column || ok || list_options_want_lines(options) ||
           error_set(err, CODE_BAD_VALUE,
                     _("{--column} takes a number up to %d or a header's name, or up to %d of "
                       "them with commas, not \"%s\""),
                     MOST_COLUMNS, LIST_MOST_JOINED, options.column);
}

/* For the option of that name, which chooses one column. */
static bool check_single(struct list_options options, const char *name, const char *choice,
                         struct error *err)
{
    if (!choice)
        return true;
    if (list_options_want_lines(options))
        return error_set(err, CODE_CONFLICT,
                         _("{--column 0} keeps whole lines, which leaves no column for {--%s}"),
                         name);
    if (list_options_want_cells(options))
        return key_refuse_together(options.keep_columns ? "keep-columns" : "column all", name, err);
    return is_choice(choice) ||
           error_set(err, CODE_BAD_VALUE,
                     _("{--%s} takes a number from 1 to %d or a header's name, not \"%s\""), name,
                     MOST_COLUMNS, choice);
}

bool list_options_check(struct list_options options, struct error *err)
{
    return check_column(options, err) && check_single(options, "clue", options.clue, err) &&
           check_single(options, "picture", options.picture, err) &&
           cut_read(&(struct cut){0}, options.clip_start, options.clip_seconds, err) &&
           (!options.show || show_parse(options.show, &(enum show){0}) ||
            error_set(err, CODE_BAD_VALUE, _("{--show} takes text, picture or both, not \"%s\""),
                      options.show));
}

struct table_options list_options_for_table(struct list_options options)
{
    const bool has_columns = list_options_want_columns(options) || list_options_want_cells(options);

    return (struct table_options){.use = list_options_want_lines(options) ? TABLE_LINES
                                         : has_columns                    ? TABLE_COLUMNS
                                                                          : TABLE_LIST,
                                  .encoding = options.encoding,
                                  .skip = options.skip,
                                  .sheet = options.sheet,
                                  .separator = options.separator};
}
