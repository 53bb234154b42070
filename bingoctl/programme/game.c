#include "bingoctl/programme/game.h"

#include <glib.h>

#include "bingoctl/cli/language.h"
#include "bingoctl/cli/nearest.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/nicknames.h"
#include "bingoctl/files/pattern_file.h"
#include "bingoctl/files/patterns.h"
#include "bingoctl/programme/cards.h"
#include "bingoctl/programme/colors.h"
#include "bingoctl/programme/prizes.h"
#include "bingoctl/programme/text/items.h"
#include "bingoctl/programme/tickets.h"
#include "bingoctl/programme/values.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"
#include "common/wire/refusal.h"

static void refuse_name(struct programme_file *file, struct setting setting, const char *section,
                        const struct nearest *search)
{
    if (search->name)
        findings_add(&file->mistakes, setting.line, setting.name, CODE_NOT_FOUND,
                     _("[[{terminal}there is no [%1$s %2$.64s] in this file|{=%3$s} names "
                       "\"%2$.64s\", which is not in the programme]]; did you mean %4$s?"),
                     section, search->typed, setting.name, search->name);
    else
        findings_add(&file->mistakes, setting.line, setting.name, CODE_NOT_FOUND,
                     _("[[{terminal}there is no [%1$s %2$.64s] in this file|{=%3$s} names "
                       "\"%2$.64s\", which is not in the programme]]; add it, or name another"),
                     section, search->typed, setting.name);
}

static int find_book(struct programme_file *file, struct setting setting, const char *name)
{
    const Bingo__Programme *programme = file->programme;
    const int kind = *name ? programme_find_kind(programme, name) : -1;
    struct nearest search = {.typed = name,
                             .name = programme->n_books == 1 ? programme->books[0]->name : NULL};

    for (size_t i = 0; kind < 0 && i < programme->n_books; i++)
        nearest_offer(&search, programme->books[i]->name, programme->books[i]->name);
    if (kind < 0)
        refuse_name(file, setting, "book", &search);
    return kind;
}

size_t programme_game_read_books(struct programme_file *file, const struct section *section,
                                 enum key key, uint32_t kinds[LIMIT_BOOK_KINDS])
{
    const struct setting setting = section->of[key];
    const struct items names = items_of(&file->pool, section, key);
    uint32_t named = 0;
    size_t count = 0;

    for (size_t i = 0; i < names.count && !findings_are_full(&file->mistakes); i++) {
        const int kind = find_book(file, setting, names.of[i].text);
        if (kind < 0)
            continue;
        if (named >> kind & 1)
            findings_add(&file->mistakes, setting.line, setting.name, CODE_REPEATED,
                         _("the book %s is named twice; keep one"), names.of[i].text);
        else
            kinds[count++] = (uint32_t)kind;
        named |= 1U << kind;
    }
    return count;
}

void programme_game_read_kinds(struct programme_file *file, const struct section *section,
                               Bingo__Item *game)
{
    const Bingo__Programme *programme = file->programme;
    const struct setting setting = section->of[KEY_BOOK];

    game->books = pool_new(&file->pool, LIMIT_BOOK_KINDS, sizeof *game->books);
    if (!setting.text && programme->n_books > 1)
        value_require(file, section, KEY_BOOK, programme->books[0]->name);
    else if (!setting.text)
        game->n_books = programme->n_books;
    else
        game->n_books = programme_game_read_books(file, section, KEY_BOOK, game->books);
    programme_tickets_put_first(programme, game);

    const uint64_t needed = programme_cards_needed(programme, game);
    if (needed > LIMIT_CARDS && !key_says_no(section->of[KEY_DECK].text))
        findings_add(
            &file->mistakes, setting.line, setting.name, CODE_TOO_LARGE,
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
static void read_stages(struct programme_file *file, const struct section *section,
                        const struct format *format, struct rules *rules)
{
    struct setting type = section->of[KEY_TYPE];
    const struct items names =
        type.text ? items_of(&file->pool, section, KEY_TYPE)
                  : items_split(&file->pool, format ? patterns_usual(format) : "", ",");

    if (names.count > LIMIT_STAGES)
        findings_add(&file->mistakes, type.line, type.name, CODE_TOO_LARGE,
                     _("a game has at most %d stages"), LIMIT_STAGES);
    for (size_t i = 0; i < names.count && i < LIMIT_STAGES; i++) {
        struct stage *stage = &rules->stages[rules->stage_count++];
        stage->winners = 1;
        type.text = names.of[i].text;
        if (format && !findings_are_full(&file->mistakes))
            read_pattern(file, type, format, &stage->pattern);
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

    if (found >= 0) {
        game->jackpot = programme->jackpots[found]->name;
    } else if (setting.text && !key_says_no(setting.text)) {
        for (size_t i = 0; i < programme->n_jackpots; i++)
            nearest_offer(&search, programme->jackpots[i]->name, programme->jackpots[i]->name);
        refuse_name(file, setting, "jackpot", &search);
    }
}

struct reading {
    struct programme_file *file;
    const struct section *section;
};

static int64_t value_in_section(void *context, enum key key)
{
    const struct reading *reading = context;
    return value_of(reading->file, reading->section->of[key]);
}

static void read_rules(struct programme_file *file, const struct section *section,
                       struct rules *rules, Bingo__Item *game)
{
    const struct setting winners = section->of[KEY_WINNERS];
    struct error err;

    key_read_rules(rules, value_in_section, &(struct reading){file, section});
    rules->together &= rules->stage_count > 1;
    if (winners.text && rules->stage_count > 0 && !key_read_winners(winners.text, rules, &err))
        value_refuse(file, winners, &err);
    game->auto_ms = value_number(file, section->of[KEY_AUTO]);
    game->instead = value_of(file, section->of[KEY_INSTEAD]) != 0;
    game->draws_ties = value_of(file, section->of[KEY_TIES]) != 0;
    game->hot_ball = value_of(file, section->of[KEY_HOT_BALL]);
    rules->hot_ball = game->hot_ball > 0;
}

/* A jackpot or a hot ball is won on one call, and several winners come on different ones. */
static void check_one_winner(struct programme_file *file, const struct section *section,
                             const struct rules *rules, const Bingo__Item *game)
{
    struct error err;

    if (rules->stage_count == 0 || rules->stages[rules->stage_count - 1].winners <= 1 ||
        !(*game->jackpot || game->hot_ball))
        return;
    error_format(
        &err, CODE_CONFLICT,
        _("a stage with {=%s} is for one winner, though a tie is shared; end {=winners} with 1"),
        key_table[*game->jackpot ? KEY_JACKPOT : KEY_HOT_BALL].name);
    value_refuse(file, section->of[KEY_WINNERS], &err);
}

/* What [night] asks of every game counts only for those whose cards it suits. */
static void fit_rules(struct programme_file *file, const struct section *section,
                      const struct programme_game *cards, struct rules *rules)
{
    const struct setting skip = section->of[KEY_SKIP_COLUMNS];
    struct error err;

    if (!key_check_wild(rules, &cards->list.symbols, &err)) {
        rules->wild = WILD_NONE;
        if (section->of[KEY_WILD].given)
            value_refuse(file, section->of[KEY_WILD], &err);
    }
    rules_complete(rules, &(struct deck_info){cards->format, .symbols = cards->list.symbols});
    if (skip.given && !key_check_skip(rules, &err))
        findings_add(&file->warnings, skip.line, skip.name, CODE_NO_EFFECT, "%s", err.text);
    rules->skip_columns = rules->skipped_columns != 0;
}

/* A key that shapes the cards of an own deck has its warning from programme_cards_read. */
static void check_relations(struct programme_file *file, const struct section *section,
                            enum deck_source source)
{
    struct error err;
    for (enum key key = 0; key < KEY_COUNT && !section->misspelt; key++) {
        const struct key_row *row = &key_table[key];
        if (section->of[key].overruled)
            findings_add(&file->warnings, section->of[key].line, row->name, CODE_NO_EFFECT,
                         _("{=%s} changes nothing, since {=%s} is turned off"), row->name,
                         key_table[row->implies].name);
        if (row->needs && section->of[key].given && setting_is_on(section->of[key]) &&
            !setting_is_on(section->of[row->needs]) && !(row->shapes_cards && source == DECK_OWN)) {
            key_refuse_alone(key, &err);
            value_refuse(file, section->of[key], &err);
        }
    }
}

static void read_wording(struct programme_file *file, const struct section *section,
                         const struct symbols *symbols, struct rules *rules)
{
    const char *language = value_text(file, section->of[KEY_LANGUAGE]);
    const struct setting nicknames = section->of[KEY_NICKNAMES];
    struct error err;

    if (*language)
        language_read_tag(rules->language, language);
    if (!nicknames.text || key_says_no(nicknames.text) || symbols->count == 0 ||
        (!nicknames.given && !symbols_are_numbers(symbols)))
        return;
    const char *path = key_says_yes(nicknames.text) ? "" : value_path(file, nicknames, false);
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

    const bool known = programme_cards_read(file, sections, item);
    read_stages(file, section, known ? &cards->format : NULL, &rules);
    programme_prizes_read(file, section, (size_t)rules.stage_count, game);
    read_jackpot(file, section, game);
    read_rules(file, section, &rules, game);
    check_one_winner(file, section, &rules, game);
    if (known)
        fit_rules(file, section, cards, &rules);
    check_relations(file, section, cards->source);
    read_wording(file, section, &cards->list.symbols, &rules);
    programme_colors_read(file, section->of[KEY_COLOUR], game);
    game->paper = cards->source == DECK_PAPER;
    game->format = codec_encode_format(&file->pool, &cards->format);
    game->rules = codec_encode_rules(&file->pool, &rules);
}
