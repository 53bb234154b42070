#include "bingoctl/cli/keys.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/day.h"
#include "bingoctl/cli/interval.h"
#include "bingoctl/cli/language.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    IN_NIGHT = 1 << SECTION_NIGHT,
    IN_BOOK = 1 << SECTION_BOOK,
    IN_GAME = 1 << SECTION_GAME,
    IN_BREAK = 1 << SECTION_BREAK,
    IN_JACKPOT = 1 << SECTION_JACKPOT,
};

/* The commands that read a list of symbols. */
#define LIST_COMMANDS "generate,symbols,check,import,call,odds,forecast"

const struct key_row key_table[KEY_COUNT] = {
#define KEY(id, ...) [KEY_##id] = {__VA_ARGS__},
#include "bingoctl/cli/key_table.h"
#undef KEY
};

int key_find(const char *name)
{
    for (int key = 0; key < KEY_COUNT; key++)
        if (strcmp(key_table[key].name, name) == 0 || g_strcmp0(key_table[key].spelling, name) == 0)
            return key;
    return -1;
}

bool key_exists(const char *name)
{
    return key_find(name) >= 0;
}

bool key_is_in(enum key key, enum section_kind kind)
{
    return key_table[key].sections >> kind & 1;
}

bool key_is_option_of(enum key key, const char *command)
{
    g_auto(GStrv) commands =
        g_strsplit(key_table[key].commands ? key_table[key].commands : "", ",", -1);
    return g_strv_contains((const char *const *)commands, command);
}

bool key_is_list(enum key key)
{
    const enum value_type type = key_table[key].type;
    return type == VALUE_BOOKS || type == VALUE_PATTERNS || type == VALUE_PRIZES;
}

static bool is_among(const char *text, const char *const *words)
{
    g_autofree char *word = text_normalize(text ? text : "", TEXT_LOOSE);
    return g_strv_contains(words, word);
}

bool key_says_yes(const char *text)
{
    return is_among(text, (const char *[]){"yes", "y", "si", "s", "true", "on", "1", NULL});
}

bool key_says_no(const char *text)
{
    return is_among(
        text, (const char *[]){"no", "n", "false", "off", "0", "none", "ninguno", "ninguna", NULL});
}

bool key_refuse_alone(enum key key, struct error *err)
{
    return error_set(err, CODE_MISSING,
                     _("{--%s} does nothing without {--%s}; add that, or leave this out"),
                     key_table[key].name, key_table[key_table[key].needs].name);
}

bool key_refuse_together(const char *one, const char *other, struct error *err)
{
    return error_set(err, CODE_CONFLICT, _("{--%s} and {--%s} do not go together"), one, other);
}

bool key_read_format(const char *text, struct format *format, struct error *err)
{
    g_autoptr(GRegex) frills =
        g_regex_new("[ -]?(balls?|bolas)$| ", G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autofree char *name = g_regex_replace_literal(frills, text, -1, 0, "", 0, NULL);

    return format_parse(format, name, err) || error_in(err, key_table[KEY_FORMAT].name);
}

/* People write thousands as 1,000 or 1.000 or 1 000. */
static char *without_grouping(const char *text)
{
    if (!g_regex_match_simple("^[1-9][0-9]{0,2}([., '])[0-9]{3}(\\1[0-9]{3})*$", text, G_REGEX_RAW,
                              0))
        return g_strdup(text);
    g_auto(GStrv) groups = g_strsplit_set(text, "., '", -1);
    return g_strjoinv("", groups);
}

bool key_read_number(const char *name, const char *text, uint32_t min, uint32_t max,
                     uint32_t *number, struct error *err)
{
    g_autofree char *digits = without_grouping(text);
    uint64_t value;

    if (!text_to_number(digits, max, &value) || value < min)
        return error_set(err, CODE_BAD_VALUE,
                         _("{--%s} takes a whole number from %u to %u, not \"%s\""), name, min, max,
                         text);
    *number = (uint32_t)value;
    return true;
}

bool key_read_winners(const char *text, struct rules *rules, struct error *err)
{
    g_auto(GStrv) counts = g_strsplit(text, ",", LIMIT_STAGES + 1);
    const int given = (int)g_strv_length(counts);

    if (given > 1 && given != rules->stage_count)
        return error_set(err, CODE_BAD_VALUE,
                         ngettext("{--winners} gives %d counts for %d stage; give one, or one for "
                                  "each stage of {--type}",
                                  "{--winners} gives %d counts for %d stages; give one, or one for "
                                  "each stage of {--type}",
                                  (unsigned)rules->stage_count),
                         given, rules->stage_count);
    for (int i = 0; i < rules->stage_count; i++) {
        uint64_t count = 0;
        if (given == 0 ||
            !text_to_number(text_trim(counts[given > 1 ? i : 0]), LIMIT_CARDS, &count) ||
            count == 0)
            return error_set(err, CODE_BAD_VALUE,
                             _("{--%s} takes a whole number from %u to %u, not \"%s\""), "winners",
                             1, LIMIT_CARDS, text);
        rules->stages[i].winners = (uint32_t)count;
    }
    return true;
}

bool key_check_wild(const struct rules *rules, const struct symbols *symbols, struct error *err)
{
    return !rules->wild || (symbols_are_numbers(symbols) && !symbols_have_clues(symbols)) ||
           error_set(err, CODE_CONFLICT,
                     _("{--wild} needs cards of numbers, without clues; leave it out"));
}

bool key_check_skip(const struct rules *rules, struct error *err)
{
    return !rules->skip_columns || rules->skipped_columns ||
           error_set(err, CODE_NO_EFFECT,
                     _("{--skip-columns} changes nothing, since this game needs the "
                       "balls of every column"));
}

void key_read_rules(struct rules *rules, int64_t (*value_of)(void *context, enum key key),
                    void *context)
{
    rules->together = value_of(context, KEY_TOGETHER);
    rules->manual = value_of(context, KEY_MANUAL);
    rules->claims = value_of(context, KEY_CLAIMS);
    rules->last_ball = value_of(context, KEY_LAST_BALL);
    rules->bar_false_claims = value_of(context, KEY_BAR_FALSE_CLAIMS);
    rules->claim_seconds = (uint32_t)value_of(context, KEY_CLAIM_SECONDS);
    rules->wild = (enum wild)value_of(context, KEY_WILD);
    rules->skip_columns = value_of(context, KEY_SKIP_COLUMNS);
}

static bool read_choice(const struct key_row *row, const char *text, int64_t *value,
                        struct error *err)
{
    const struct choice *choices = row->choices;
    int count = 0;

    for (; count < KEY_CHOICES && choices[count].word; count++) {
        *value = count;
        if (text_same(choices[count].word, text, TEXT_LOOSE) ||
            (key_says_no(choices[count].word) && key_says_no(text)))
            return true;
    }
    *value = 0;
    return error_set(err, CODE_BAD_VALUE, _("{--%s} takes %s or %s, not \"%.40s\""), row->name,
                     choices[count - 2].word, choices[count - 1].word, text);
}

static bool read_number(const struct key_row *row, const char *text, int64_t *value,
                        struct error *err)
{
    uint32_t number = 0;
    const bool ok =
        key_read_number(row->name, text, (uint32_t)row->min, (uint32_t)row->max, &number, err);
    *value = number;
    return ok;
}

static bool read_amount(const struct key_row *row, const char *text, const char *currency,
                        int64_t *value, struct error *err)
{
    return amount_parse(text, currency, value, err) == AMOUNT_READ &&
           ((*value >= row->min && *value <= row->max) ||
            error_set(err, CODE_BAD_VALUE, _("{--%s} takes an amount from %s to %s, not \"%.40s\""),
                      row->name, MONEY(row->min, ""), MONEY(row->max, ""), text));
}

static bool read_seconds(const char *text, int64_t *value, struct error *err)
{
    uint32_t ms = 0;
    const bool ok = interval_parse(text, &ms, err);
    *value = ms;
    return ok;
}

static bool read_as_type(const struct key_row *row, const char *text, const char *currency,
                         int64_t *value, struct error *err)
{
    switch (row->type) {
    case VALUE_TEXT:
        return text_is_clean(text, (size_t)row->max) ||
               error_set(err, CODE_BAD_VALUE,
                         _("{--%s} has room for about %u letters of plain text; shorten or retype "
                           "it"),
                         row->name, (unsigned)row->max);
    case VALUE_YES_NO:
        *value = key_says_yes(text);
        return *value || key_says_no(text) ||
               error_set(err, CODE_BAD_VALUE, _("{--%s} takes yes or no, not \"%.40s\""), row->name,
                         text);
    case VALUE_NUMBER:
        return read_number(row, text, value, err);
    case VALUE_AMOUNT:
        return read_amount(row, text, currency, value, err);
    case VALUE_CHOICE:
        return read_choice(row, text, value, err);
    case VALUE_SECONDS:
        return read_seconds(text, value, err);
    case VALUE_DATE:
        return day_read(row->name, text, (char[DATE_SIZE]){0}, err);
    case VALUE_LANGUAGE:
        return language_read_tag((char[LIMIT_LANGUAGE + 1]){0}, text) ||
               error_set(
                   err, CODE_BAD_VALUE,
                   _("{--%s} takes a language's code, such as en, fr or es-MX, not \"%.40s\""),
                   row->name, text);
    default:
        return true;
    }
}

bool key_read(enum key key, const char *text, const char *currency, int64_t *value,
              struct error *err)
{
    *value = 0;
    return read_as_type(&key_table[key], text, currency, value, err) ||
           error_in(err, key_table[key].name);
}
