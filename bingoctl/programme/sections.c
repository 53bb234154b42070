#include "bingoctl/programme/sections.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/nearest.h"
#include "bingoctl/programme/ini.h"
#include "common/util/i18n.h"

enum {
    NIGHT = 1 << SECTION_NIGHT,
    BOOK = 1 << SECTION_BOOK,
    GAME = 1 << SECTION_GAME,
    BREAK = 1 << SECTION_BREAK,
    JACKPOT = 1 << SECTION_JACKPOT,
};

/* Hints are no names, but whoever types one is told the name. */
struct word {
    const char *name;
    const char *hints;
    unsigned sections;
    const char *spelling; /* another that is as good */
};

static const struct word kinds[SECTION_KINDS] = {
    [SECTION_NIGHT] = {"night", "noche general settings event", 0, NULL},
    [SECTION_BOOK] = {"book", "talonario libreta pack ticket", 0, NULL},
    [SECTION_GAME] = {"game", "partida juego round", 0, NULL},
    [SECTION_BREAK] = {"break", "descanso pausa receso interval intermission", 0, NULL},
    [SECTION_JACKPOT] = {"jackpot", "acumulado bote pozo snowball progressive", 0, NULL},
};

static const struct word keys[KEY_COUNT] = {
    [KEY_NAME] = {"name", "nombre title", BOOK | GAME | BREAK | JACKPOT, NULL},
    [KEY_TITLE] = {"title", "título name", NIGHT, NULL},
    [KEY_CURRENCY] = {"currency", "moneda", NIGHT, NULL},
    [KEY_ROUND] = {"round", "redondeo rounding", NIGHT, NULL},
    [KEY_MINIMUM] = {"minimum", "mínimo", NIGHT, NULL},
    [KEY_PRICE] = {"price", "precio cost", BOOK, NULL},
    [KEY_COPIES] = {"copies", "copias ejemplares cantidad count quantity books", BOOK, NULL},
    [KEY_CARDS] = {"cards", "cartones tickets faces", BOOK, NULL},
    [KEY_WAS] = {"was", "era antes renamed old-name", GAME, NULL},
    [KEY_BOOK] = {"book", "talonario libreta", NIGHT | GAME, NULL},
    [KEY_TYPE] = {"type", "tipo figura pattern stages", NIGHT | GAME, NULL},
    [KEY_PRIZE] = {"prize", "premio gift", GAME, NULL},
    [KEY_AT_LEAST] = {"at-least", "minimum mínimo", GAME, NULL},
    [KEY_AT_MOST] = {"at-most", "maximum máximo", GAME, NULL},
    [KEY_JACKPOT] = {"jackpot", "acumulado bote pozo", GAME, NULL},
    [KEY_INSTEAD] = {"instead", "", GAME | JACKPOT, NULL},
    [KEY_COLOUR] = {"colour", "color", GAME, "color"},
    [KEY_DECK] = {"deck", "lote index", NIGHT | GAME, NULL},
    [KEY_FORMAT] = {"format", "formato balls", NIGHT | GAME, NULL},
    [KEY_FREE_CENTER] = {"free-center", "", NIGHT | GAME, "free-centre"},
    [KEY_SYMBOLS] = {"symbols", "símbolos list words", NIGHT | GAME, NULL},
    [KEY_COLUMN] = {"column", "columna", NIGHT | GAME, NULL},
    [KEY_CLUE] = {"clue", "pista", NIGHT | GAME, NULL},
    [KEY_SKIP] = {"skip", "", NIGHT | GAME, NULL},
    [KEY_ENCODING] = {"encoding", "charset", NIGHT | GAME, NULL},
    [KEY_TEMPLATE] = {"template", "plantilla design", NIGHT | GAME, NULL},
    [KEY_LOGO] = {"logo", "picture", NIGHT | GAME, NULL},
    [KEY_MANUAL] = {"manual", "cage tómbola", NIGHT | GAME, NULL},
    [KEY_CLAIMS] = {"claims", "reclamos", NIGHT | GAME, NULL},
    [KEY_LAST_BALL] = {"last-ball", "", NIGHT | GAME, NULL},
    [KEY_CLAIM_SECONDS] = {"claim-seconds", "claim-time", NIGHT | GAME, NULL},
    [KEY_AUTO] = {"auto", "automatic pace", NIGHT | GAME, NULL},
    [KEY_NICKNAMES] = {"nicknames", "apodos", NIGHT | GAME, NULL},
    [KEY_LANGUAGE] = {"language", "idioma", NIGHT | GAME, NULL},
    [KEY_MINUTES] = {"minutes", "minutos mins length duration time", BREAK, NULL},
    [KEY_START] = {"start", "inicio amount prize", JACKPOT, NULL},
    [KEY_WITHIN] = {"within", "calls balls jugadas bolas", JACKPOT, NULL},
    [KEY_ADD] = {"add", "aumento increase", JACKPOT, NULL},
    [KEY_MORE_CALLS] = {"more-calls", "add-calls", JACKPOT, NULL},
    [KEY_MAXIMUM] = {"maximum", "máximo at-most", JACKPOT, NULL},
    [KEY_MUST_GO] = {"must-go", "", JACKPOT, NULL},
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

static int find_word(const struct word *words, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (strcmp(words[i].name, name) == 0 || g_strcmp0(words[i].spelling, name) == 0)
            return i;
    return -1;
}

static void offer_word(struct nearest *search, const struct word *word)
{
    g_auto(GStrv) hints = g_strsplit(word->hints, " ", 0);
    nearest_offer(search, word->name, word->name);
    for (char **hint = hints; *hint; hint++)
        nearest_offer(search, *hint, word->name);
}

static struct section *new_section(const struct reader *in, enum section_kind kind)
{
    struct section *section = pool_new(in->pool, 1, sizeof *section);
    section->kind = kind;
    section->line = in->line;
    for (int key = 0; key < KEY_COUNT; key++)
        section->of[key] = (struct setting){.key = keys[key].name, .line = in->line};
    return section;
}

static void set(const struct reader *in, enum key key, const char *typed)
{
    struct setting *setting = &in->section->of[key];
    const char *text = ini_unquote(in->pool, typed);
    if (setting->given)
        findings_add(in->mistakes, in->line, NULL, CODE_REPEATED,
                     _("%s is given on line %u already; keep one"), setting->key, setting->line);
    else
        *setting = (struct setting){setting->key, *text ? text : NULL, typed, in->line, true};
}

/* Returns the kind that was meant, so that its keys can still be checked; or -1. */
static int refuse_section(const struct reader *in, const char *word)
{
    struct nearest search = {.typed = word};
    for (int kind = 0; kind < SECTION_KINDS; kind++)
        offer_word(&search, &kinds[kind]);
    if (search.name)
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("there is no section [%.40s]; did you mean [%s]?"), word, search.name);
    else
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("there is no section [%.40s]; write [night], [book NAME], [game NAME], "
                       "[break] or [jackpot NAME]"),
                     word);
    return search.name ? find_word(kinds, SECTION_KINDS, search.name) : -1;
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
    int kind = find_word(kinds, SECTION_KINDS, line.word);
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
    if (kind != SECTION_NIGHT)
        in->section = in->sections->of[in->sections->count++] =
            new_section(in, (enum section_kind)kind);
    else
        in->section = in->sections->night;
    if (*line.text)
        set(in, kind == SECTION_NIGHT ? KEY_TITLE : KEY_NAME, line.text);
    return true;
}

static void refuse_key(const struct reader *in, const char *word, int known)
{
    const char *section = kinds[in->section->kind].name;
    struct nearest search = {.typed = word};
    g_autoptr(GString) all = g_string_new(NULL);

    for (int key = 0; key < KEY_COUNT; key++) {
        if (!(keys[key].sections >> in->section->kind & 1))
            continue;
        offer_word(&search, &keys[key]);
        g_string_append_printf(all, "%s%s", all->len ? ", " : "", keys[key].name);
    }
    if (search.name && (known < 0 || search.nearness <= NEAR_ONE_SLIP))
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("[%s] has no key \"%.40s\"; did you mean %s?"), section, word, search.name);
    else if (known >= 0)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("%s belongs under [%s], not [%s]"), word,
                     kinds[keys[known].sections & GAME ? SECTION_GAME
                                                       : g_bit_nth_lsf(keys[known].sections, -1)]
                         .name,
                     section);
    else
        findings_add(in->mistakes, in->line, NULL, CODE_NOT_FOUND,
                     _("[%s] has no key \"%.40s\"; its keys are %s"), section, word, all->str);
    in->section->misspelt = true;
}

static void add_key(const struct reader *in, struct ini_line line)
{
    const int key = find_word(keys, KEY_COUNT, line.word);
    if (!in->started)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("this line needs a heading above it, such as [night]"));
    else if (in->section && key >= 0 && keys[key].sections >> in->section->kind & 1)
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
        findings_add(in->mistakes, in->line, NULL, CODE_TOO_LARGE, _("a line has at most %d bytes"),
                     LIMIT_INI_LINE);
    else if (line.kind == INI_OTHER)
        findings_add(in->mistakes, in->line, NULL, CODE_BAD_VALUE,
                     _("\"%.40s\" is neither a [heading] nor key = value; a comment begins with #"),
                     line.text);
    if (in->section && line.kind > INI_KEY)
        in->section->misspelt = true;
    return true;
}

bool sections_read(struct sections *sections, struct pool *pool, char *text,
                   struct findings *mistakes)
{
    struct reader in = {.sections = sections, .pool = pool, .mistakes = mistakes};

    sections->night = new_section(&in, SECTION_NIGHT);
    for (const char *line; (line = strsep(&text, "\n"));) {
        in.line++;
        if (!read_line(&in, line) || findings_are_full(mistakes))
            return false;
    }
    for (size_t i = 0; i < sections->count; i++) {
        for (int key = 0; sections->of[i]->kind == SECTION_GAME && key < KEY_COUNT; key++) {
            struct setting *setting = &sections->of[i]->of[key];
            if (!setting->given && sections->night->of[key].given) {
                *setting = sections->night->of[key];
                setting->given = false;
            }
        }
    }
    return true;
}

bool sections_is_key(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (strcmp(keys[i].name, name) == 0)
            return true;
    return false;
}
