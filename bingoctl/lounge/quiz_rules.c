#include "bingoctl/lounge/quiz_rules.h"

#include <ctype.h>
#include <glib.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

static const struct keyword topics[QUIZ_TOPICS + 1] = {
    {{"history", "historia"}},
    {{"geography", "geografía"}},
    {{"science", "ciencia", "ciencias"}},
    {{"art", "arte"}},
};

static const struct field fields[] = {
    [QUIZ_QUESTION] = {{{"question", "pregunta"}}, 1, 1, NULL},
    [QUIZ_TOPIC] = {{{"topic", "tema"}}, 1, 1, topics},
    [QUIZ_RIGHT] = {{{"right", "correcta"}}, 1, 1, NULL},
    [QUIZ_WRONG] = {{{"wrong", "incorrecta"}}, 1, QUIZ_CHOICES - 1, NULL},
};

static bool is_choice(const struct entry_line *line)
{
    return line->field == QUIZ_RIGHT || line->field == QUIZ_WRONG;
}

static bool check_line(const struct entry *entry, const struct entry_line *line, struct error *err)
{
    for (size_t i = 0; is_choice(line) && i < entry->count; i++)
        if (is_choice(&entry->lines[i]) && strcmp(entry->lines[i].text, line->text) == 0)
            return error_set(err, CODE_REPEATED,
                             _("the question already has the answer \"%.80s\"; change one"),
                             line->text);
    return true;
}

const struct entry_format quiz_format = {"quiz.txt", fields, G_N_ELEMENTS(fields), check_line};

static struct question shuffle_choices(const struct entry *entry, struct rng *dice)
{
    struct question question = {.text = entry_text(entry, QUIZ_QUESTION, 0)};
    uint16_t lines[QUIZ_CHOICES] = {0};
    for (size_t i = 0; i < entry->count; i++)
        if (is_choice(&entry->lines[i]))
            lines[question.count++] = (uint16_t)i;
    rng_shuffle(dice, lines, question.count);
    for (size_t i = 0; i < question.count; i++) {
        question.choices[i] = entry->lines[lines[i]].text;
        if (entry->lines[lines[i]].field == QUIZ_RIGHT)
            question.right = i;
    }
    return question;
}

size_t quiz_deal(const struct entries *entries, size_t topic, struct rng *dice,
                 struct question round[QUIZ_ROUND])
{
    g_autofree size_t *pool = g_new0(size_t, entries->count);
    uint32_t left = 0;
    size_t dealt = 0;
    for (size_t i = 0; i < entries->count; i++)
        if (entry_has_option(&entries->items[i], QUIZ_TOPIC, topic))
            pool[left++] = i;
    while (dealt < QUIZ_ROUND && left > 0) {
        size_t *drawn = &pool[rng_below(dice, left)];
        round[dealt++] = shuffle_choices(&entries->items[*drawn], dice);
        *drawn = pool[--left];
    }
    return dealt;
}

static size_t find_text(const struct question *question, const char *typed)
{
    size_t found = question->count;
    for (size_t i = 0; i < question->count; i++) {
        /* Choices may differ by an accent alone. */
        if (strcmp(question->choices[i], typed) == 0)
            return i;
        if (text_same(question->choices[i], typed, TEXT_LOOSE))
            found = i;
    }
    return found;
}

bool quiz_read_answer(const struct question *question, const char *typed, size_t *choice)
{
    const bool one_key = strlen(typed) == 1;
    const size_t readings[] = {
        one_key ? (size_t)(tolower((unsigned char)*typed) - 'a') : SIZE_MAX,
        find_text(question, typed),
        one_key ? (size_t)(*typed - '1') : SIZE_MAX,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(readings); i++) {
        *choice = readings[i];
        if (*choice < question->count)
            return true;
    }
    return false;
}
