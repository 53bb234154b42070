#include "bingoctl/commands.h"

#include <stddef.h>

#include "common/util/i18n.h"

/* Each is defined in its job's folder. */
extern const struct command generate_command;
extern const struct command call_command;
extern const struct command resume_command;
extern const struct command draw_command;
extern const struct command reveal_command;
extern const struct command sound_command;
extern const struct command undo_command;
extern const struct command verify_command;
extern const struct command bar_command;
extern const struct command tiebreak_command;
extern const struct command hot_ball_command;
extern const struct command stop_command;
extern const struct command watch_command;
extern const struct command web_command;
extern const struct command desk_command;
extern const struct command release_command;
extern const struct command report_command;
extern const struct command audit_command;
extern const struct command night_new_command;
extern const struct command night_check_command;
extern const struct command night_print_command;
extern const struct command night_open_command;
extern const struct command night_run_command;
extern const struct command night_next_command;
extern const struct command night_skip_command;
extern const struct command night_void_command;
extern const struct command night_say_command;
extern const struct command night_reload_command;
extern const struct command night_win_command;
extern const struct command night_gift_command;
extern const struct command night_income_command;
extern const struct command night_expense_command;
extern const struct command night_close_command;
extern const struct command night_reopen_command;
extern const struct command night_list_command;
extern const struct command night_account_command;
extern const struct command night_audit_command;
extern const struct command sell_command;
extern const struct command refund_command;
extern const struct command seller_give_command;
extern const struct command seller_return_command;
extern const struct command seller_settle_command;
extern const struct command seller_pay_command;
extern const struct command seller_link_command;
extern const struct command seller_rename_command;
extern const struct command seller_list_command;
extern const struct command ticket_command;
extern const struct command night_sales_command;
extern const struct command jackpot_command;
extern const struct command link_command;
extern const struct command seats_command;
extern const struct command symbols_command;
extern const struct command check_command;
extern const struct command print_command;
extern const struct command import_command;
extern const struct command samples_command;
extern const struct command lists_command;
extern const struct command patterns_command;
extern const struct command odds_command;
extern const struct command forecast_command;
extern const struct command play_command;
extern const struct command stats_command;
extern const struct command players_command;
extern const struct command lounge_command;
extern const struct command list_command;
extern const struct command decks_command;
extern const struct command delete_command;
extern const struct command status_command;
extern const struct command backup_command;
extern const struct command restore_command;
extern const struct command shutdown_command;

static const struct command night_group = {
    .name = "night",
    .operands = "COMMAND",
    .summary = N_("a whole night: its programme, books, games and account"),
    .details = N_("A night is a programme of games and breaks, played on books of cards that are "
                  "sold at the door. Write the programme, check it, print the books and open the "
                  "night. Then 'bingo sell' and 'bingo night run' are all that it takes."),
    .example = "bingo night new && bingo night check night.ini",
};

static const struct command seller_group = {
    .name = "seller",
    .operands = "COMMAND",
    .summary = N_("the people and tills that hold a night's books and cash"),
    .details =
        N_("Hand each seller a pile of books. When they come back, take back the unsold ones, "
           "settle the rest, and record their cash."),
    .example = "bingo seller give north 1-120",
};

const struct command *const commands[] = {
    /* A game */
    &generate_command,
    &call_command,
    &desk_command,
    &resume_command,
    &draw_command,
    &reveal_command,
    &sound_command,
    &undo_command,
    &verify_command,
    &bar_command,
    &tiebreak_command,
    &hot_ball_command,
    &stop_command,
    &watch_command,
    &web_command,
    &release_command,
    &report_command,
    &audit_command,
    /* A night */
    &night_group,
    &night_new_command,
    &night_check_command,
    &night_print_command,
    &night_open_command,
    &night_run_command,
    &night_next_command,
    &night_skip_command,
    &night_void_command,
    &night_say_command,
    &night_reload_command,
    &night_win_command,
    &night_gift_command,
    &night_income_command,
    &night_expense_command,
    &night_close_command,
    &night_reopen_command,
    &night_list_command,
    &night_sales_command,
    &night_account_command,
    &night_audit_command,
    &sell_command,
    &refund_command,
    &ticket_command,
    &seller_group,
    &seller_give_command,
    &seller_return_command,
    &seller_settle_command,
    &seller_pay_command,
    &seller_link_command,
    &seller_rename_command,
    &seller_list_command,
    &jackpot_command,
    &link_command,
    &seats_command,
    /* Cards and patterns */
    &symbols_command,
    &check_command,
    &print_command,
    &import_command,
    &samples_command,
    &lists_command,
    &patterns_command,
    &odds_command,
    &forecast_command,
    /* The table */
    &play_command,
    &stats_command,
    &players_command,
    &lounge_command,
    /* The daemon */
    &list_command,
    &decks_command,
    &delete_command,
    &status_command,
    &backup_command,
    &restore_command,
    &shutdown_command,
    NULL,
};
