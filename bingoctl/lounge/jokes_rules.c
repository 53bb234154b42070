#include "bingoctl/lounge/jokes_rules.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/lounge/words.h"

static const struct field joke_fields[] = {
    [JOKE_SETUP] = {{{"joke", "chiste"}}, 1, 1, NULL},
    [JOKE_PUNCHLINE] = {{{"punchline", "remate"}}, 1, 1, NULL},
};

static const struct field riddle_fields[] = {
    [RIDDLE_TEXT] = {{{"riddle", "adivinanza"}}, 1, 1, NULL},
    [RIDDLE_ANSWER] = {{{"answer", "respuesta"}}, 1, 10, NULL},
};

const struct entry_format joke_format = {"jokes.txt", joke_fields, G_N_ELEMENTS(joke_fields), NULL};
const struct entry_format riddle_format = {"riddles.txt", riddle_fields,
                                           G_N_ELEMENTS(riddle_fields), NULL};

/* The articles, and the like that people put before an answer: "it's my shadow". */
static const char *const fillers[] = {
    " a ",   " an ",   " the ",  " some ", " my ", " your ", " it ",  " s ",
    " its ", " is ",   " el ",   " la ",   " lo ", " los ",  " las ", " un ",
    " una ", " unos ", " unas ", " mi ",   " tu ", " es ",
};

static bool starts_with_filler(const char *words)
{
    for (size_t i = 0; i < G_N_ELEMENTS(fillers); i++)
        if (strncmp(words, fillers[i], strlen(fillers[i])) == 0)
            return true;
    return false;
}

/* The words of an answer run together, without fillers. The last word is always kept, since the
 * answer may be "the letter A". */
static char *gist_of(const char *text)
{
    char *words = words_of(text);
    char *end = words;
    for (const char *space = words; space[1];) {
        const size_t length = strcspn(space + 1, " ");
        const char *next = space + 1 + length;
        if (!next[1] || !starts_with_filler(space))
            end = (char *)memmove(end, space + 1, length) + length;
        space = next;
    }
    *end = '\0';
    return words;
}

bool riddle_is_solved(const struct entry *riddle, const char *guess)
{
    g_autofree char *guessed = gist_of(guess);
    bool solved = false;
    const char *answer;
    for (size_t i = 0; !solved && (answer = entry_text(riddle, RIDDLE_ANSWER, i)); i++) {
        g_autofree char *wanted = gist_of(answer);
        solved = strcmp(guessed, wanted) == 0;
    }
    return solved;
}
