#include "bingoctl/cli/prompt.h"

#include <glib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum reading {
    READ_LINE,
    READ_TOO_LONG,
    READ_NOT_TEXT,
    READ_NOTHING,
};

bool prompt_ended(void)
{
    return feof(stdin) || ferror(stdin) || ferror(stdout);
}

/* Takes a whole line however long it is, so that its tail never answers the next question. */
static enum reading read_line(struct answer *answer)
{
    size_t size = 0;
    bool too_long = false;
    int c;
    while ((c = getchar()) != EOF && c != '\n') {
        if (size < LIMIT_ANSWER)
            answer->text[size++] = (char)c;
        else if (c != '\r')
            too_long = true;
    }
    answer->text[size] = '\0';
    if (c == EOF && size == 0)
        return READ_NOTHING;
    if (too_long)
        return READ_TOO_LONG;
    if (strlen(answer->text) != size)
        return READ_NOT_TEXT;

    /* Checked before it is tidied, which would turn a bad byte into a question mark. */
    for (char *space = answer->text; (space = strpbrk(space, "\t\r"));)
        *space = ' ';
    if (!text_is_clean(answer->text, LIMIT_ANSWER))
        return READ_NOT_TEXT;
    g_autofree char *tidy = text_normalize(answer->text, TEXT_TIDY);
    const bool fits = text_copy(answer->text, sizeof answer->text, tidy);
    return fits ? READ_LINE : READ_TOO_LONG;
}

bool prompt_line(const char *question, struct answer *answer)
{
    for (;;) {
        printf("%s ", question);
        fflush(stdout);
        const enum reading reading = prompt_ended() ? READ_NOTHING : read_line(answer);
        if (!isatty(STDIN_FILENO) || feof(stdin))
            puts(reading == READ_LINE ? answer->text : "");
        if (reading == READ_LINE || reading == READ_NOTHING)
            return reading == READ_LINE;
        if (reading == READ_TOO_LONG)
            printf(_("That is too long. Please type at most %d bytes.\n"), LIMIT_ANSWER);
        else
            puts(_("That has a key or a character that is not text. Please type it again."));
    }
}

bool prompt_text(const char *question, struct answer *answer)
{
    while (prompt_line(question, answer))
        if (answer->text[0])
            return true;
    return false;
}

static bool read_number(const char *text, uint64_t min, uint64_t max, uint64_t *number)
{
    return text_to_number(text, max, number) && *number >= min;
}

static void ask_for_number(uint32_t min, uint32_t max)
{
    printf(_("Please type a number from %u to %u.\n"), min, max);
}

bool prompt_number(const char *question, uint32_t min, uint32_t max, uint32_t *number)
{
    for (struct answer answer; prompt_line(question, &answer); ask_for_number(min, max)) {
        uint64_t value;
        if (prompt_is_quit(&answer))
            return false;
        if (read_number(answer.text, min, max, &value)) {
            *number = (uint32_t)value;
            return true;
        }
    }
    return false;
}

size_t prompt_match(const char *typed, const char *const *choices, size_t count)
{
    g_autofree char *wanted = text_normalize(typed, TEXT_LOOSE);
    /* Index 0 is for the choices that only start with the text, and index 1 for those that equal
     * it. */
    size_t found[2] = {count, count};
    size_t matches[2] = {0, 0};
    size_t identical = count;

    for (size_t i = 0; i < count; i++) {
        g_autofree char *choice = text_normalize(choices[i], TEXT_LOOSE);
        if (*wanted && strncmp(choice, wanted, strlen(wanted)) == 0) {
            const bool whole = strcmp(choice, wanted) == 0;
            found[whole] = i;
            matches[whole]++;
        }
        if (strcmp(choices[i], typed) == 0)
            identical = i;
    }
    const bool whole = matches[true] > 0;
    return matches[whole] == 1 ? found[whole] : identical;
}

bool prompt_yes(const char *question, bool *yes)
{
    static const char *const words[] = {"yes", "sí", "no"};
    for (struct answer answer; prompt_line(question, &answer);) {
        const size_t word = prompt_match(answer.text, words, G_N_ELEMENTS(words));
        if (word < G_N_ELEMENTS(words) || !answer.text[0]) {
            *yes = word < 2;
            return true;
        }
        puts(_("Please type y for yes or n for no."));
    }
    return false;
}

bool prompt_is_quit(const struct answer *answer)
{
    return strcasecmp(answer->text, "q") == 0;
}

bool prompt_pick(const char *question, const char *const *choices, size_t count, size_t *chosen)
{
    for (struct answer answer; prompt_line(question, &answer); ask_for_number(1, (uint32_t)count)) {
        uint64_t number;
        if (prompt_is_quit(&answer))
            return false;
        const size_t match = read_number(answer.text, 1, count, &number)
                                 ? (size_t)number - 1
                                 : prompt_match(answer.text, choices, count);
        if (match < count) {
            *chosen = match;
            return true;
        }
    }
    return false;
}

void prompt_list(const char *const *choices, size_t count)
{
    const int digits = snprintf(NULL, 0, "%zu", count);
    for (size_t i = 0; i < count; i++)
        output_wrapped(choices[i], printf("  %*zu. ", digits, i + 1));
}

bool prompt_choice(const char *question, const char *const *choices, size_t count, size_t *chosen)
{
    prompt_list(choices, count);
    return prompt_pick(question, choices, count, chosen);
}
