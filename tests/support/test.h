/* What every suite includes: cmocka and a few assertions of our own. */
#pragma once

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka jumps out of a failed test, which the analyser cannot see. */
#ifdef __clang_analyzer__
#undef assert_non_null
#undef assert_true
#undef fail
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define fail() abort()
#endif

/* With BINGO_TEST_NO_SKIP set, as it is in CI, a test that cannot run fails. */
#undef skip
#define skip()                                                                                     \
    (getenv("BINGO_TEST_NO_SKIP") ? _fail(__FILE__, __LINE__) : _skip(__FILE__, __LINE__))

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* How often part occurs in text. */
int count_occurrences(const char *text, const char *part);
