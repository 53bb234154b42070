#include "bingoctl/desk/labels.h"

#include <string.h>

#include "bingoctl/cli/keys.h"

#include "common/deck/song_name.h"
#include "common/util/i18n.h"
#include "common/util/wording.h"

/* What a page puts before the name of a deck's upload, so that it replaces no other. */
#define UPLOAD_MARK "[0-9a-z]{8}~"

/* A programme's keys have their labels in the table of keys. */
const struct label labels[] = {
    {"generate,symbols", "symbols", N_("Your list")},
    {"symbols", "header", N_("The first row is a heading")},
    {"symbols", "skip", N_("Lines to leave out")},
    {"symbols", "column", N_("Column of the words")},
    {"symbols", "picture", N_("Column of the pictures")},
    {"symbols", "clue", N_("Column of the clues")},
    {"symbols", "separator", N_("Between the columns")},
    {"symbols", "keep-columns", N_("Keep each word in its column")},
    {"symbols,import", "sheet", N_("Sheet of the workbook")},
    {"generate,symbols", "clip-seconds", N_("Seconds of each song")},
    {"generate,symbols", "clip-start", N_("The clip starts at")},
    {"generate", "show", N_("A square shows")},
    {"generate", "format", N_("Squares on a card")},
    {"generate,print", "title", N_("Title")},
    {"generate,print", "logo", N_("Add a logo")},
    {"generate,print", "per-page", N_("Cards on a page")},
    {"generate,print,night print", "paper", N_("Paper")},
    {"forecast", "minutes", N_("Minutes that you have")},
    {"print", "cards", N_("Which cards")},
    {"import,call", "format", N_("Kind of bingo")},
    {"import", "card-column", N_("Column of the cards' numbers")},
    {"call", "type", N_("What wins")},
    {"call", "wild", N_("Wild balls")},
    {"call", "cards", N_("Cards that were handed out")},
    {"night print", "new", N_("Deal new cards: books printed earlier will no longer play")},
    {"night print,night open", "same-cards",
     N_("Use the old cards again: books that people kept can win")},
    {"night print", "books", N_("Book numbers")},
    {"night print", "per-sheet", N_("Books side by side")},
    {"night void", "reason", N_("Reason")},
    {"night win", "book", N_("Kind of book, if there are several")},
    {"night win", "calls", N_("Calls that it took")},
    {"night win", "stage", N_("What was won")},
    {"night win", "undo", N_("Take back the last winner")},
    {"night close", "attendance", N_("People who came, if you counted")},
    {"sell", "book", N_("Kind of book")},
    {"sell", "to", N_("Name")},
    {"sell", "price", N_("Price of each")},
    {"sell", "total", N_("Another price, for all together")},
    {"night print", "per-page", N_("Tickets on a page")},
    {"night print", "bleed", N_("Bleed for a print shop, in millimetres")},
    {"night account", "from", N_("From")},
    {"night account", "to", N_("To")},
    {"seller give,seller return", "book", N_("Kind of book")},
    {"seller give", "float", N_("Change for a till")},
    {"seller settle", "amount", N_("Another price, for all together")},
    {"refund", "amount", N_("Only so much for each book")},
    {"jackpot", "amount", N_("Amount")},
    {"jackpot", "within", N_("Within so many calls")},

    {"call", NULL, N_("Quick game")},
    {"reveal", NULL, N_("Show the answer")},
    {"undo", NULL, N_("Undo")},
    {"tiebreak", NULL, N_("Draw the tie-break")},
    {"bar", NULL, N_("Bar a card")},
    {"verify", NULL, N_("Bingo? Card number")},
    {"sell", NULL, N_("Sell books")},
    {"link", NULL, N_("Link")},
    {"night new", NULL, N_("New night")},
    {"night print", NULL, N_("Print the books")},
    {"night open", NULL, N_("Open the night")},
    {"night reload", NULL, N_("Update the open night")},
    {"night void", NULL, N_("Void this game")},
    {"stop", NULL, N_("End this game")},
    {"night close", NULL, N_("Close the night")},
    {"night reopen", NULL, N_("Reopen the night")},
    {0},
};

/* The files that the desk names for itself, as patterns, and what a message calls them unless the
 * page gives the host's own name. */
static const char *const files[][2] = {
    {"night\\.ini(\\.typed)?", N_("your programme")},
    {"list\\.(txt|csv)", N_("your list")},
    {"list\\.xlsx", N_("your spreadsheet")},
    {"design\\.svg", N_("your design")},
    {"logo\\.\\w+", N_("your logo")},
    {"pattern-\\w+\\.txt", N_("your pattern")},
    {"(classic|babyshower)\\.svg", N_("this design")},
    {"callingcard\\.(svg|pdf)", N_("the caller's list")},
    {"(cards|design|classic|babyshower|night|account)(-\\S*)?\\.(pdf|svg)",
     N_("the file to print")},
    {"(cards|design|classic|babyshower|night-\\S*|" UPLOAD_MARK ".*)\\.idx",
     N_("your set of cards")},
    {"pictures-[0-9a-f]{8}", N_("your folder of files")},
    {"night-printed\\.json", N_("the record of your books")},
};

/* What is said, by its code, in place of an error that only makes sense at a terminal. */
static const char *const instead[][2] = {
    {"no-daemon", N_("the part of Bingo that keeps the games does not answer. Nothing is lost: if "
                     "this lasts, quit Bingo and open it again")},
    {"bad-name", N_("that name is empty, too long, or has a sign that cannot be shown; retype it")},
    {"bad-text", N_("that text is empty, too long, or has a sign that cannot be shown; retype it")},
    {"no-session", N_("that game is no longer here")},
    {"unknown-session", N_("that game is no longer here")},
    {"is-closed", N_("that game has been ended for good")},
    {"is-finished", N_("that game is over; to go on, take back its last ball")},
    {"has-expired", N_("your last game was left untouched for so long that it was closed")},
    {"was-crowded-out", N_("your last game was closed to make room for another")},
    {"no-cards", N_("this game is played on any paper cards, so check the winner yourself")},
    {"disk-full", N_("the disk is full; nothing was changed, so make room and try again")},
    {"storage-failed", N_("that could not be saved, so nothing was changed; try again")},
    {"too-many-closed", N_("there is no room for more past games and nights; ask whoever looks "
                           "after this computer to delete some")},
    {"bad-file", N_("the record of these cards is damaged; make or import the cards again")},
    {"too-new", N_("that was made by a newer version of Bingo; install that version")},
};

static const char *running;
static json_t *known; /* the variable's value */

static const char *find_label(const char *command, const char *option)
{
    for (const struct label *row = labels; row->label; row++) {
        g_auto(GStrv) commands = g_strsplit(row->commands, ",", -1);
        if (g_strcmp0(row->option, option) == 0 &&
            g_strv_contains((const char *const *)commands, command))
            return _(row->label);
    }
    return NULL;
}

/* "night print FILE --new" is the control of --new, under that of `night print`. */
static bool word_command(GString *out, const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    const bool is_pair = words[0] && strcmp(words[0], "night") == 0;
    g_autofree char *command = g_strjoin(" ", words[0], is_pair ? words[1] : NULL, NULL);
    const char *flag = g_strrstr(line, " --");
    const char *button = find_label(command, NULL);
    const char *option = flag ? find_label(command, flag + strlen(" --")) : NULL;

    if (!button || (flag && !option))
        return false;
    if (option)
        g_string_append_printf(out, _("“%s” under “%s”"), option, button);
    else
        g_string_append_printf(out, _("“%s”"), button);
    return true;
}

/* Such as NAME, which says nothing that the control's label does not. */
static bool is_placeholder(const char *value)
{
    return g_regex_match_simple("^[A-Z]{4,}$", value, 0, 0);
}

/* NULL unless the command reads a deck's table. */
static const json_t *lines_without_row(void)
{
    const json_t *lines = json_object_get(json_object_get(known, "names"), LABELS_TABLE);
    return json_is_array(lines) ? lines : NULL;
}

static long row_of(const char *line)
{
    const json_t *others = lines_without_row();
    const long number = strtol(line, NULL, 10);
    long row = number;

    for (size_t i = 0; i < json_array_size(others); i++)
        row -= json_integer_value(json_array_get(others, i)) <= number;
    return row;
}

static bool word_lines(GString *out, const struct mention *mention)
{
    if (!lines_without_row())
        return wording_plain(out, mention);
    if (mention->value)
        g_string_append_printf(out, _("rows %ld and %ld"), row_of(mention->name),
                               row_of(mention->value));
    else
        g_string_append_printf(out, _("row %ld"), row_of(mention->name));
    return true;
}

static bool word_mention(GString *out, const struct mention *mention)
{
    const int key = mention->kind == MENTION_KEY ? key_find(mention->name) : -1;
    const char *label = NULL;

    if (mention->kind == MENTION_LINE)
        return word_lines(out, mention);
    if (mention->kind == MENTION_COMMAND)
        return word_command(out, mention->name);
    if (mention->kind == MENTION_OPTION)
        label = find_label(running, mention->name);
    else if (key >= 0 && key_table[key].label)
        label = _(key_table[key].label);

    if (label && mention->value && !is_placeholder(mention->value))
        g_string_append_printf(out, _("%s in “%s”"), mention->value, label);
    else if (label)
        g_string_append_printf(out, _("“%s”"), label);
    return label != NULL;
}

/* The name that a host knows a file by; NULL for a value that is none of the desk's files. */
static char *name_for(const char *value)
{
    const char *folder = json_string_value(json_object_get(known, "folder"));
    const bool is_whole_path = folder && g_str_has_prefix(value, folder);
    const bool is_path =
        is_whole_path ||
        g_regex_match_simple("^(\\.\\.?|(run|pictures|songs)-\\w+|\\w+-earlier-\\d+)/", value,
                             G_REGEX_RAW, 0);
    const char *name = is_path && strrchr(value, '/') ? strrchr(value, '/') + 1 : value;
    const char *own = json_string_value(json_object_get(json_object_get(known, "names"), name));

    if (own)
        return g_strdup_printf(_("“%s”"), own);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *whole = g_strdup_printf("^%s$", files[i][0]);
        if (g_regex_match_simple(whole, name, G_REGEX_RAW, 0))
            return g_strdup(_(files[i][1]));
    }
    if (g_regex_match_simple("^" UPLOAD_MARK, name, G_REGEX_RAW, 0))
        return g_strdup_printf(_("“%s”"), strchr(name, '~') + 1);
    if (is_path && (strstr(value, "../") || song_is_file(name)))
        return g_strdup_printf(_("“%s”"), name);
    if (is_whole_path || (is_path && strstr(value, "/.")) || strcmp(value, ".") == 0)
        return g_strdup(_("one of the desk's own files"));
    /* In quotes, so that a name with spaces holds together and is never capitalised. */
    if (folder && !strchr(value, '/') && g_file_test(value, G_FILE_TEST_IS_REGULAR))
        return g_strdup_printf(_("“%s”"), name);
    return is_path ? g_strdup(name) : NULL;
}

static void word_value(GString *out, const char *value, const char *line)
{
    g_autofree char *name = name_for(value);
    if (line && name && lines_without_row() && g_str_has_suffix(value, "/" LABELS_TABLE))
        g_string_append_printf(out, _("%s, row %ld"), name, row_of(line));
    else if (line)
        g_string_append_printf(out, _("%s, line %s"), name ? name : value, line);
    else
        g_string_append(out, name ? name : value);
}

static const char *word_instead(const char *code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(instead); i++)
        if (strcmp(instead[i][0], code) == 0)
            return _(instead[i][1]);
    return _("that cannot be done from the desk");
}

void labels_use(const char *command, const char *setting)
{
    static const struct wording wording = {word_mention, word_value, word_instead};
    running = command;
    json_decref(known);
    known = json_loads(setting, 0, NULL);
    wording_use(&wording);
}

char *labels_setting(const char *folder, const json_t *names)
{
    json_auto_t *setting = json_pack(
        "{ss? sO*}", "folder", g_utf8_validate(folder, -1, NULL) ? folder : NULL, "names", names);
    return json_dumps(setting, JSON_COMPACT);
}
