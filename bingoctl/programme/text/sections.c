#include "bingoctl/programme/text/sections.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/nearest.h"
#include "bingoctl/programme/text/ini.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* Whoever types one of the hints is told the right word. */
static const struct {
    const char *name;
    const char *hints;
} kinds[SECTION_KINDS] = {
    [SECTION_NIGHT] = {"night", "noche general settings event"},
    [SECTION_BOOK] = {"book", "talonario libreta pack ticket"},
    [SECTION_GAME] = {"game", "partida juego round"},
    [SECTION_BREAK] = {"break", "descanso pausa receso interval intermission"},
    [SECTION_JACKPOT] = {"jackpot", "acumulado bote pozo snowball progressive"},
};

struct reader {
    struct sections *sections;
    struct pool *pool;
    struct findings *mistakes;
    unsigned line;
    bool started;            /* there has been a heading */
    struct section *section; /* NULL within one that was not understood */
    size_t counts[SECTION_KINDS];
};

const char *sections_word(enum section_kind kind)
{
    return kinds[kind].name;
}

int sections_kind(const char *word)
{
    for (int kind = 0; kind < SECTION_KINDS; kind++)
        if (strcmp(kinds[kind].name, word) == 0)
            return kind;
    return -1;
}

const struct section *sections_find(const struct sections *sections, enum section_kind kind,
                                    const char *name)
{
    for (size_t i = 0; name && i < sections->count; i++) {
        const char *its = sections->of[i]->of[KEY_NAME].text;
        if (sections->of[i]->kind == kind && its && text_same(its, name, TEXT_CASELESS))
            return sections->of[i];
    }
    return NULL;
}

bool setting_is_on(struct setting setting)
{
    return setting.text && !key_says_no(setting.text);
}

static void offer_word(struct nearest *search, const char *word, const char *hints)
{
    g_auto(GStrv) each = g_strsplit(hints ? hints : "", " ", 0);
    nearest_offer(search, word, word);
    for (char **hint = each; *hint; hint++)
        nearest_offer(search, *hint, word);
}

static struct section *add_section(const struct reader *in, enum section_kind kind)
{
    struct section *section = pool_new(in->pool, 1, sizeof *section);
    section->all = in->sections;
    section->kind = kind;
    section->line = in->line;
    for (enum key key = 0; key < KEY_COUNT; key++)
        section->of[key] = (struct setting){key, key_table[key].name, .line = in->line};
    return in->sections->of[in->sections->count++] = section;
}

static void set(const struct reader *in, enum key key, const char *typed)
{
    struct setting *setting = &in->section->of[key];
    const char *text = ini_unquote(in->pool, typed);
    if (setting->given)
        findings_add(in->mistakes, in->line, NULL, CODE_REPEATED,
                     _("%s is given on line %u already; keep one"), setting->name, setting->line);
    else
        *setting = (struct setting){key,   setting->name, *text ? text : NULL,
                                    typed, in->line,      .given = true};
}

/* Returns the kind that was meant, so that its keys can still be checked; or -1. */
static int refuse_section(const struct reader *in, const char *word)
{
    struct nearest search = {.typed = word};
    for (int kind = 0; kind < SECTION_KINDS; kind++)
        offer_word(&search, kinds[kind].name, kinds[kind].hints);
    if (search.name)
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("there is no section [%.40s]; did you mean [%s]?"), word, search.name);
    else
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("there is no section [%.40s]; write [night], [book NAME], [game NAME], "
                       "[break] or [jackpot NAME]"),
                     word);
    return search.name ? sections_kind(search.name) : -1;
}

static bool check_counts(const struct reader *in)
{
    const size_t *counts = in->counts;
    if (counts[SECTION_GAME] > LIMIT_NIGHT_GAMES)
        return findings_add(in->mistakes, in->line, NULL, CODE_TOO_LARGE,
                            _("a night has at most %d games"), LIMIT_NIGHT_GAMES);
    if (counts[SECTION_GAME] + counts[SECTION_BREAK] > LIMIT_NIGHT_ITEMS)
        return findings_add(in->mistakes, in->line, NULL, CODE_TOO_LARGE,
                            _("a night has at most %d games and breaks"), LIMIT_NIGHT_ITEMS);
    if (counts[SECTION_BOOK] > LIMIT_BOOK_KINDS)
        return findings_add(in->mistakes, in->line, NULL, CODE_TOO_LARGE,
                            _("a night has at most %d kinds of book"), LIMIT_BOOK_KINDS);
    return counts[SECTION_JACKPOT] <= LIMIT_JACKPOTS ||
           findings_add(in->mistakes, in->line, NULL, CODE_TOO_LARGE,
                        _("a night has at most %d jackpots"), LIMIT_JACKPOTS);
}

static bool start_section(struct reader *in, struct ini_line line)
{
    int kind = sections_kind(line.word);
    if (line.kind == INI_UNCLOSED)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("a heading ends with ], and has its line to itself"));
    if (kind < 0)
        kind = refuse_section(in, line.word);
    in->started = true;
    in->section = NULL;
    if (kind < 0)
        return true;
    in->counts[kind]++;
    if (!check_counts(in))
        return false;
    in->section =
        kind == SECTION_NIGHT ? in->sections->of[0] : add_section(in, (enum section_kind)kind);
    if (!in->section->line)
        in->section->line = in->line;
    in->section->last_line = in->line;
    if (*line.text)
        set(in, kind == SECTION_NIGHT ? KEY_TITLE : KEY_NAME, line.text);
    return true;
}

static void refuse_key(const struct reader *in, const char *word, int known)
{
    const char *section = kinds[in->section->kind].name;
    struct nearest search = {.typed = word};
    g_autoptr(GString) all = g_string_new(NULL);

    for (enum key key = 0; key < KEY_COUNT; key++) {
        if (!key_is_in(key, in->section->kind))
            continue;
        offer_word(&search, key_table[key].name, key_table[key].hints);
        g_string_append_printf(all, "%s%s", all->len ? ", " : "", key_table[key].name);
    }
    if (search.name && (known < 0 || search.nearness <= NEAR_ONE_SLIP))
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("[%s] has no key \"%.40s\"; did you mean %s?"), section, word, search.name);
    else if (known >= 0)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("%s belongs under [%s], not [%s]"), word,
                     kinds[key_is_in((enum key)known, SECTION_GAME)
                               ? SECTION_GAME
                               : g_bit_nth_lsf(key_table[known].sections, -1)]
                         .name,
                     section);
    else
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("[%s] has no key \"%.40s\"; its keys are %s"), section, word, all->str);
    in->section->misspelt = true;
}

static void add_key(const struct reader *in, struct ini_line line)
{
    const int key = key_find(line.word);
    if (in->section)
        in->section->last_line = in->line;
    if (!in->started)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("this line needs a heading above it, such as [night]"));
    else if (in->section && key >= 0 && key_is_in((enum key)key, in->section->kind))
        set(in, (enum key)key, line.text);
    else if (in->section)
        refuse_key(in, line.word, key);
}

static bool read_line(struct reader *in, const char *text)
{
    const struct ini_line line = ini_parse_line(in->pool, text);
    if (line.kind == INI_SECTION || line.kind == INI_UNCLOSED)
        return start_section(in, line);
    if (line.kind == INI_KEY)
        add_key(in, line);
    else if (line.kind == INI_TOO_LONG)
        findings_add(in->mistakes, in->line, NULL, CODE_TOO_LARGE,
                     _("this line is too long; a line holds about %d letters"), LIMIT_INI_LINE);
    else if (line.kind == INI_OTHER)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("\"%.40s\" is neither a [heading] nor key = value; a comment begins with #"),
                     line.text);
    if (in->section && line.kind > INI_KEY)
        in->section->misspelt = true;
    return true;
}

/* Where two settings disagree, the one that the game gives beats the one from [night]. */
static void settle_implied(struct setting *rule, struct setting *implied)
{
    const bool is_denied = key_says_no(implied->text);
    if (is_denied && (implied->given || !rule->given)) {
        rule->text = NULL;
        rule->overruled = rule->given == implied->given;
        return;
    }
    if (is_denied || !implied->text)
        implied->text = "yes";
    implied->implied = true;
}

static void settle_excluded(struct setting *rule, struct setting *excluded,
                            struct findings *mistakes)
{
    struct error err;
    if (!key_says_yes(excluded->text))
        return;
    if (rule->given != excluded->given) {
        (rule->given ? excluded : rule)->text = NULL;
        return;
    }
    key_refuse_together(rule->name, excluded->name, &err);
    findings_copy(mistakes, rule->line, rule->name, NOTE_OF(&err));
}

static void complete_game(struct section *game, struct findings *mistakes)
{
    const struct setting *night = game->all->of[0]->of;
    struct setting *of = game->of;

    for (enum key key = 0; key < KEY_COUNT; key++)
        if (!of[key].given && night[key].given) {
            of[key] = night[key];
            of[key].given = false;
        }
    if (!of[KEY_INSTEAD].text) {
        const struct section *jackpot =
            sections_find(game->all, SECTION_JACKPOT, of[KEY_JACKPOT].text);
        of[KEY_INSTEAD].text =
            jackpot && key_says_yes(jackpot->of[KEY_INSTEAD].text) ? "yes" : NULL;
    }
    for (enum key key = 0; key < KEY_COUNT; key++) {
        if (key_table[key].implies && setting_is_on(of[key]))
            settle_implied(&of[key], &of[key_table[key].implies]);
        if (key_table[key].excludes && setting_is_on(of[key]))
            settle_excluded(&of[key], &of[key_table[key].excludes], mistakes);
    }
}

static void capitalize_code(struct setting *currency, struct pool *pool)
{
    if (!currency->text || strlen(currency->text) != 3)
        return;
    g_autofree char *code = g_ascii_strup(currency->text, -1);
    currency->text = pool_text(pool, code);
}

bool sections_read(struct sections *sections, struct pool *pool, char *text,
                   struct findings *mistakes)
{
    struct reader in = {.sections = sections, .pool = pool, .mistakes = mistakes};

    add_section(&in, SECTION_NIGHT);
    for (const char *line; (line = strsep(&text, "\n"));) {
        in.line++;
        if (!read_line(&in, line) || findings_are_full(mistakes))
            return false;
    }
    for (size_t i = 0; i < sections->count; i++)
        if (sections->of[i]->kind == SECTION_GAME)
            complete_game(sections->of[i], mistakes);
    capitalize_code(&sections->of[0]->of[KEY_CURRENCY], pool);
    return true;
}
