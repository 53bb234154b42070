#include "bingoctl/programme/game.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/interval.h"
#include "bingoctl/cli/language.h"
#include "bingoctl/cli/nearest.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/nicknames.h"
#include "bingoctl/files/pattern_file.h"
#include "bingoctl/files/patterns.h"
#include "bingoctl/programme/cards.h"
#include "bingoctl/programme/colors.h"
#include "bingoctl/programme/ini.h"
#include "bingoctl/programme/prizes.h"
#include "bingoctl/programme/values.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

static void refuse_name(struct programme_file *file, struct setting setting,
                        const struct nearest *search)
{
    if (search->name)
        findings_add(&file->mistakes, setting.line, setting.key, CODE_NOT_FOUND,
                     _("there is no [%s %.64s]; did you mean %s?"), setting.key, search->typed,
                     search->name);
    else
        findings_add(&file->mistakes, setting.line, setting.key, CODE_NOT_FOUND,
                     _("there is no [%s %.64s]; add that section, or name another"), setting.key,
                     search->typed);
}

static void add_book(struct programme_file *file, struct setting setting, const char *name,
                     Bingo__Item *game)
{
    const Bingo__Programme *programme = file->programme;
    const int kind = *name ? programme_find_kind(programme, name) : -1;
    struct nearest search = {.typed = name,
                             .name = programme->n_books == 1 ? programme->books[0]->name : NULL};

    for (size_t i = 0; kind < 0 && i < programme->n_books; i++)
        nearest_offer(&search, programme->books[i]->name, programme->books[i]->name);
    if (kind < 0) {
        refuse_name(file, setting, &search);
        return;
    }
    for (size_t i = 0; i < game->n_books; i++)
        if (game->books[i] == (uint32_t)kind) {
            findings_add(&file->mistakes, setting.line, setting.key, CODE_REPEATED,
                         _("the book %s is named twice; keep one"), name);
            return;
        }
    game->books[game->n_books++] = (uint32_t)kind;
}

static void read_books(struct programme_file *file, const struct section *section,
                       Bingo__Item *game)
{
    const Bingo__Programme *programme = file->programme;
    const struct setting setting = section->of[KEY_BOOK];
    struct ini_item item;

    game->books = pool_new(&file->pool, LIMIT_BOOK_KINDS, sizeof *game->books);
    if (!setting.text && programme->n_books > 1)
        value_require(file, section, KEY_BOOK, programme->books[0]->name);
    else if (!setting.text)
        game->n_books = programme->n_books;
    else if (programme_find_kind(programme, setting.text) >= 0)
        add_book(file, setting, setting.text, game);
    else
        for (const char *list = setting.text;
             !findings_are_full(&file->mistakes) && ini_next_item(&file->pool, &list, ",", &item);)
            add_book(file, setting, item.text, game);

    const uint64_t needed = programme_cards_needed(programme, game);
    if (needed > LIMIT_CARDS && !value_is_no(section->of[KEY_DECK]))
        findings_add(
            &file->mistakes, setting.line, setting.key, CODE_TOO_LARGE,
            _("the books hold %s cards of this game, and the limit is %d; lower their copies"),
            DECIMAL(needed), LIMIT_CARDS);
}

/* A built-in may be written as "Any line". A file lies beside the programme. */
static bool read_pattern(struct programme_file *file, struct setting setting,
                         const struct format *format, struct pattern *pattern)
{
    g_autofree char *name = g_strdelimit(g_strdup(setting.text), " _", '-');
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *beside = file_name_in(folder, setting.text);
    struct error err;

    if (patterns_find_builtin(name, format, pattern, &err))
        return true;
    if (!g_regex_match_simple("[/\\\\]|\\.\\w", name, 0, 0) &&
        !g_file_test(beside, G_FILE_TEST_IS_REGULAR))
        return value_refuse(file, setting, &err);
    const char *path = value_path(file, setting, false);
    return path &&
           (pattern_file_read(path, format, pattern, &err) || value_refuse(file, setting, &err));
}

/* With format NULL, only counts them. */
static void read_stages(struct programme_file *file, struct setting types,
                        const struct format *format, struct rules *rules)
{
    const char *list = types.text ? types.text : format ? patterns_usual(format) : "";
    for (struct ini_item item; ini_next_item(&file->pool, &list, ",", &item);) {
        if (rules->stage_count == LIMIT_STAGES) {
            findings_add(&file->mistakes, types.line, NULL, CODE_TOO_LARGE,
                         _("a game has at most %d stages"), LIMIT_STAGES);
            return;
        }
        struct stage *stage = &rules->stages[rules->stage_count++];
        stage->winners = 1;
        types.text = item.text;
        if (format && !findings_are_full(&file->mistakes))
            read_pattern(file, types, format, &stage->pattern);
    }
}

static void read_jackpot(struct programme_file *file, const struct section *section,
                         Bingo__Item *game)
{
    const Bingo__Programme *programme = file->programme;
    const struct setting setting = section->of[KEY_JACKPOT];
    const int found = setting.text ? programme_find_jackpot(programme->jackpots,
                                                            programme->n_jackpots, setting.text)
                                   : -1;
    struct nearest search = {.typed = setting.text,
                             .name =
                                 programme->n_jackpots == 1 ? programme->jackpots[0]->name : NULL};

    game->instead =
        value_yes(file, section->of[KEY_INSTEAD], found >= 0 && file->jackpots[found].instead);
    if (found >= 0) {
        game->jackpot = programme->jackpots[found]->name;
    } else if (setting.text && !value_is_no(setting)) {
        for (size_t i = 0; i < programme->n_jackpots; i++)
            nearest_offer(&search, programme->jackpots[i]->name, programme->jackpots[i]->name);
        refuse_name(file, setting, &search);
    } else if (game->instead && !section->misspelt) {
        findings_add(&file->mistakes, section->of[KEY_INSTEAD].line, NULL, CODE_MISSING,
                     _("instead is for a game with a jackpot; add jackpot = NAME"));
    }
}

/* What a game says itself beats what [night] says of all. */
static void read_pace(struct programme_file *file, const struct section *section,
                      struct rules *rules, Bingo__Item *game)
{
    const struct setting pace = section->of[KEY_AUTO];
    const struct setting manual = section->of[KEY_MANUAL];
    struct error err;

    rules->manual = value_yes(file, manual, false);
    if (pace.text && !value_is_no(pace) && !interval_parse(pace.text, &game->auto_ms, &err))
        value_refuse(file, pace, &err);
    if (!rules->manual || !game->auto_ms)
        return;
    if (manual.given == pace.given)
        findings_add(&file->mistakes, pace.line, NULL, CODE_CONFLICT,
                     _("auto cannot call balls that are typed in; remove it, or manual"));
    else if (manual.given)
        game->auto_ms = 0;
    else
        rules->manual = false;
}

/* Whether a rule for claims stands in a game that has claims = no, from itself or from [night]. */
static bool beats_no_claims(struct programme_file *file, struct setting rule, struct setting claims)
{
    if (claims.given == rule.given)
        findings_add(&file->mistakes, rule.line, rule.key, CODE_CONFLICT,
                     _("%s is a rule for claims; remove it, or write claims = yes"), rule.key);
    return rule.given;
}

static void read_claims(struct programme_file *file, const struct section *section,
                        struct rules *rules)
{
    const struct setting claims = section->of[KEY_CLAIMS];
    const struct setting last_ball = section->of[KEY_LAST_BALL];
    const struct setting seconds = section->of[KEY_CLAIM_SECONDS];

    rules->last_ball = value_yes(file, last_ball, false);
    rules->claim_seconds = value_number(file, seconds, 0, LIMIT_CLAIM_SECONDS);
    rules->claims = value_yes(file, claims, rules->last_ball || rules->claim_seconds);
    if (rules->claims)
        return;
    rules->last_ball = rules->last_ball && beats_no_claims(file, last_ball, claims);
    rules->claim_seconds =
        rules->claim_seconds && beats_no_claims(file, seconds, claims) ? rules->claim_seconds : 0;
    rules->claims = rules->last_ball || rules->claim_seconds;
}

static void read_wording(struct programme_file *file, const struct section *section,
                         const struct symbols *symbols, struct rules *rules)
{
    const struct setting language = section->of[KEY_LANGUAGE];
    const struct setting nicknames = section->of[KEY_NICKNAMES];
    struct error err;

    if (language.text && !language_read_tag(rules->language, language.text))
        findings_add(&file->mistakes, language.line, language.key, CODE_BAD_VALUE,
                     _("language takes a language's code, such as en, fr or es-MX, not \"%.40s\""),
                     language.text);
    if (!nicknames.text || value_is_no(nicknames) || symbols->count == 0 ||
        (!nicknames.given && !symbols_are_numbers(symbols)))
        return;
    const char *path = value_is_yes(nicknames) ? "" : value_path(file, nicknames, false);
    if (path && !nicknames_read(path, *rules->language ? rules->language : language_code(), symbols,
                                &rules->nicknames, &err))
        value_refuse(file, nicknames, &err);
}

void programme_game_read(struct programme_file *file, const struct section *const *sections,
                         size_t item)
{
    const struct section *section = sections[item];
    const struct programme_game *cards = &file->games[item];
    Bingo__Item *game = file->programme->items[item];
    SCOPED(rules) rules = {0};

    read_books(file, section, game);
    const bool known = programme_cards_read(file, sections, item);
    read_stages(file, section->of[KEY_TYPE], known ? &cards->format : NULL, &rules);
    programme_prizes_read(file, section, (size_t)rules.stage_count, game);
    read_jackpot(file, section, game);
    read_pace(file, section, &rules, game);
    read_claims(file, section, &rules);
    read_wording(file, section, &cards->list.symbols, &rules);
    programme_colors_read(file, section->of[KEY_COLOUR], game);
    game->paper = cards->source == DECK_PAPER;
    game->format = codec_encode_format(&file->pool, &cards->format);
    game->rules = codec_encode_rules(&file->pool, &rules);
}
