/* Questions on stdout, answered a line at a time on stdin.
 *
 * Each function asks until it gets an answer that it understands. It returns false only when the
 * conversation is over, because the input has ended or the output is gone; every later question
 * then returns false too. Piped answers are echoed, so that the output reads like a terminal's.
 * A question comes translated and without a final space. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/limits.h"

struct answer {
    char text[LIMIT_ANSWER + 1]; /* clean (text_is_clean) and in TEXT_TIDY form */
};

/* Any line, even an empty one. */
bool prompt_line(const char *question, struct answer *answer);

/* A line that is not empty. */
bool prompt_text(const char *question, struct answer *answer);

bool prompt_number(const char *question, uint32_t min, uint32_t max, uint32_t *number);

/* ENTER alone means no. English and Spanish answers are both understood. */
bool prompt_yes(const char *question, bool *yes);

/* Prints the choices, numbered from 1, and sets chosen to the index of one, from 0. The user types
 * its number, its text, or a prefix that no other choice has, ignoring case and accents. Typing q
 * picks none: that also returns false, though the conversation is not over. */
bool prompt_choice(const char *question, const char *const *choices, size_t count, size_t *chosen);

/* The two halves of prompt_choice. */
void prompt_list(const char *const *choices, size_t count);
bool prompt_pick(const char *question, const char *const *choices, size_t count, size_t *chosen);

/* The index of the choice that equals what was typed, or else of the only one that starts with it.
 * Returns count if there is none. */
size_t prompt_match(const char *typed, const char *const *choices, size_t count);

/* Whether the answer is q, which quits in every language. */
bool prompt_is_quit(const struct answer *answer);

/* Whether the conversation is over. */
bool prompt_ended(void);
