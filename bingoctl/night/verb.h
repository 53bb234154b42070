/* A command that is one action on a night, from a shell or from the night's console. */
#pragma once

#include "bingoctl/cli/night_option.h"
#include "bingoctl/client/follower.h"
#include "common/night/key.h"

/* clang-format off */
#define OPTION_BOOK {"book", 0, "KIND", N_("the kind of book, where the night has several")}
#define OPTIONS_VERB \
    OPTION_NIGHT, \
    {"once", 0, "TOKEN", N_("for scripts: if the same command was run with this token, do not do it again")}, \
    OPTION_JSON, \
    OPTIONS_DAEMON
/* clang-format on */

/* What a verb remembers between sending its action and reporting the outcome. */
struct verb_memo {
    bool json;
    bool dry_run;
    const char *text_field;     /* which is at fault if the daemon refuses a text; or NULL */
    char key[2 * KEY_SIZE + 1]; /* the key of a link that it generated; or empty */
    uint8_t key_hash[HASH_SIZE];
    char url[256]; /* of the web pages, if it was given */
};

struct verb_call {
    const struct args *args;
    struct link *link;
    struct pool *pool;
    Bingo__NightAction *action;
    struct verb_memo *memo;
};

/* Gives the action a body: VERB_BODY(call, SAY, say) = text. */
#define VERB_BODY(call, kind, field)                                                               \
    ((call)->action->body_case = BINGO__NIGHT_ACTION__BODY_##kind, (call)->action)->field

struct verb {
    const struct command *command;
    enum status (*prepare)(struct verb_call *call, struct error *err);
    void (*report)(const Bingo__NightOutcome *outcome, const struct verb_memo *memo);
};

/* Prepares the verb's action, and gives it to the follower to send. night is the console's, or 0.
 */
enum status verb_begin(const struct verb *verb, const struct args *args, uint64_t night,
                       struct follower *follower, struct verb_memo *memo, struct error *err);

/* Runs a verb as a command of its own: connects, acts and reports. */
enum status verb_run(const struct verb *verb, const struct args *args, struct error *err);

/* Defines NAME_verb, and NAME_command with the fields that follow. */
#define VERB(name, prepare, report, ...)                                                           \
    extern const struct command name##_command;                                                    \
    const struct verb name##_verb = {&name##_command, prepare, report};                            \
    static enum status run_##name(const struct args *args, struct error *err)                      \
    {                                                                                              \
        return verb_run(&name##_verb, args, err);                                                  \
    }                                                                                              \
    const struct command name##_command = {.run = run_##name, __VA_ARGS__}

extern const struct verb sell_verb, refund_verb, link_verb, night_income_verb, night_expense_verb,
    night_open_verb, night_reload_verb, night_next_verb, night_skip_verb, night_void_verb,
    night_say_verb, night_close_verb, night_reopen_verb, night_win_verb, night_gift_verb;

/* An amount that was typed for a command, in its night's currency. field is for an error. */
enum status verb_read_money(const struct verb_call *call, const char *field, const char *text,
                            int64_t *amount, struct error *err);

/* The same for one that may be negative, to take back a mistake. */
enum status verb_read_signed_money(const struct verb_call *call, const char *field,
                                   const char *text, int64_t *amount, struct error *err);

/* An operand or an option's value, tidied, in the call's pool; "" for NULL. field names it
 * if it is free text, and is NULL if it is the name of something. */
char *verb_text(const struct verb_call *call, const char *field, const char *text);
