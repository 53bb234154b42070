#include "bingoctl/report/audit_night.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/night_option.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/night_record.h"
#include "bingoctl/client/transfer.h"
#include "common/game/codec.h"
#include "common/wire/refusal.h"

struct inquiry {
    struct link link;
    struct night_record record;
    GHashTable *admitted; /* for each session's id, a digest of the cards that its books held */
    uint32_t games;
};

static void digest_cards(uint8_t digest[HASH_SIZE], const struct card_set *cards)
{
    struct hash hash;
    hash_begin(&hash, HASH_SIZE, "bingo cards");
    if (cards->count > 0)
        hash_bytes(&hash, cards->ranges, cards->count * sizeof *cards->ranges);
    hash_end(&hash, digest);
}

static void note_admission(void *context, const struct night *night, const Bingo__NightEvent *event)
{
    struct inquiry *inquiry = context;
    const struct play *game = night_game(night);
    if (!game || game->admitted != event->seq)
        return;
    SCOPED(card_set) cards = books_cards(&night->books, game->item);
    uint8_t *digest = g_malloc(HASH_SIZE);
    digest_cards(digest, &cards);
    g_hash_table_insert(inquiry->admitted, GSIZE_TO_POINTER(game->session), digest);
}

static bool has_rules_of(const struct game *game, const Bingo__Item *item)
{
    SCOPED(rules) rules = {0};
    if (!codec_decode_rules(&rules, game_format(game), item->rules, ERROR_IGNORED) ||
        rules.manual != game->rules.manual || rules.wild != game->rules.wild ||
        rules.skip_columns != game->rules.skip_columns || rules.hot_ball != game->rules.hot_ball)
        return false;
    bool same = rules.stage_count == game->rules.stage_count &&
                rules.claims == game->rules.claims && rules.last_ball == game->rules.last_ball &&
                rules.claim_seconds == game->rules.claim_seconds &&
                rules.together == game->rules.together &&
                rules.bar_false_claims == game->rules.bar_false_claims;
    for (int i = 0; same && i < rules.stage_count; i++)
        same = rules.stages[i].winners == game->rules.stages[i].winners &&
               pattern_same(&rules.stages[i].pattern, &game->rules.stages[i].pattern);
    return same || item->paper;
}

static bool check_agreement(const struct inquiry *inquiry, size_t index, struct error *err)
{
    const struct night *night = &inquiry->record.night;
    const struct play *play = &night->plays[index];
    const struct game *game = inquiry->record.games[index].game;
    const struct result *result = &inquiry->record.results[index];
    uint8_t played[HASH_SIZE];

    digest_cards(played, &game->rules.sold);
    if (memcmp(game->deck.hash, play->item->deck.data, HASH_SIZE) != 0 ||
        !has_rules_of(game, play->item))
        return error_set(err, CODE_MISMATCH,
                         _("It was not played with the deck and the rules of the programme."));
    if (game->state != BINGO__STATE__CLOSED)
        return error_set(err, CODE_MISMATCH, _("It is not closed, though its night is."));
    if (game->begun && !play->item->paper &&
        (!game->rules.some_sold ||
         memcmp(played, g_hash_table_lookup(inquiry->admitted, GSIZE_TO_POINTER(play->session)),
                HASH_SIZE) != 0))
        return error_set(
            err, CODE_MISMATCH,
            _("Its sold cards are not those of the books that were sold before its first ball."));
    for (const struct stage_result *stage = result->stages;
         !play->reason && stage < result->stages + LIMIT_STAGES; stage++) {
        for (const struct holder *winner = stage->winners;
             winner && winner < stage->winners + stage->listed; winner++) {
            const uint32_t since =
                winner->kind < 0 ? 1 : books_at(&night->books, winner->kind, winner->book)->since;
            if (!since || since > play->admitted)
                return error_set(err, CODE_MISMATCH, _("Book %u won it, and was refunded."),
                                 winner->book);
        }
    }
    return true;
}

static enum status check_game(struct inquiry *inquiry, size_t index, struct error *err)
{
    const struct audit_log log = inquiry->record.games[index].log;
    struct game *opened = audit_opening(log, err);
    struct deck *deck = opened ? transfer_read_deck(&inquiry->link, opened, err) : NULL;
    const bool ok = deck && audit_draw(log, opened, err) && audit_rulings(log, opened, deck, err) &&
                    check_agreement(inquiry, index, err);
    const enum status status = ok ? STATUS_DONE : opened && !deck ? STATUS_FAILED : STATUS_NO;

    if (status == STATUS_NO)
        error_reword(err, _("[[{terminal}%1$s (session %2$s): %3$s|%1$s: %3$s]]"),
                     inquiry->record.night.plays[index].item->name,
                     DECIMAL(inquiry->record.night.plays[index].session), err->text);
    deck_free(deck);
    game_free(opened);
    return status;
}

/* Only the owner's jackpots can be read. */
static enum status check_jackpot(struct inquiry *inquiry, const Bingo__Pot *next, struct error *err)
{
    const struct night *night = &inquiry->record.night;
    Bingo__JackpotChange ask = BINGO__JACKPOT_CHANGE__INIT;
    SCOPED(pool) pool = {0};
    int closes = 0; /* less those that were taken back */

    if (night->owner != inquiry->link.uid || !night_has_begun(night))
        return STATUS_DONE;
    ask.name = next->name;
    ask.night = night->id;
    const Bingo__Reply *reply =
        link_ask(&inquiry->link, REQUEST(CHANGE_JACKPOT, change_jackpot = &ask), &pool, err);
    if (!reply)
        return STATUS_FAILED;
    const Bingo__JackpotHistory *history = reply->jackpot;
    for (size_t i = 0; i < history->n_moves; i++)
        closes += history->moves[i]->cause == BINGO__JACKPOT_MOVE__CAUSE__REOPENED ? -1 : 1;
    if (night->open->practice ? history->n_moves == 0
                              : closes == 1 && history->moves[0]->amount == next->amount &&
                                    history->moves[0]->within == next->within)
        return STATUS_DONE;
    error_format(err, CODE_MISMATCH,
                 _("The stored jackpot %s did not move as this night's account says."), next->name);
    return STATUS_NO;
}

static enum status examine(struct inquiry *inquiry, struct error *err)
{
    const struct night_record *record = &inquiry->record;
    enum status status = STATUS_DONE;

    if (record->night.phase != BINGO__NIGHT_VIEW__PHASE__CLOSED) {
        refuse(err, NIGHT_IS_OPEN, DECIMAL(record->night.id));
        return STATUS_FAILED;
    }
    for (size_t i = 0; status == STATUS_DONE && i < record->night.play_count; i++) {
        inquiry->games += record->games[i].game != NULL;
        status = record->games[i].game ? check_game(inquiry, i, err) : STATUS_DONE;
    }
    for (size_t i = 0; status == STATUS_DONE && i < record->view->n_jackpots; i++)
        status = check_jackpot(inquiry, record->view->jackpots[i]->next, err);
    return status;
}

static void print_verdict(const struct inquiry *inquiry, const char *finding, bool json)
{
    const struct night *night = &inquiry->record.night;
    if (json) {
        output_json(json_pack("{sb ss sI ss* sI}", "ok", !finding, "result",
                              finding ? "failed" : "passed", "night", (json_int_t)night->id,
                              "problem", finding, "games", (json_int_t)inquiry->games));
    } else if (finding) {
        output_line(STYLE_BAD, "%s", _("The record fails the audit."));
        puts(finding);
    } else {
        output_line(STYLE_GOOD, _("Night %s passes the audit."), DECIMAL(night->id));
        output_line(STYLE_PLAIN,
                    _("Games checked: %u. Each one's draw and winners follow from its secret, its "
                      "deck and the programme's rules."),
                    inquiry->games);
        puts(_("Each played just the books that were sold before its first ball, and the jackpots "
               "moved as the account says."));
        puts(_("Typed balls, winners on bought paper and the money in the tin cannot be proved."));
        output_line(STYLE_PLAIN, _("Net: %s"),
                    MONEY(inquiry->record.view->totals->net, night->programme->currency));
    }
}

enum status audit_night_run(const struct args *args, struct error *err)
{
    g_autoptr(GHashTable) admitted = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    struct inquiry inquiry = {.admitted = admitted};
    enum status status = STATUS_FAILED;
    uint64_t id;

    if (!night_option_read(args, args->operands[0], &id, err))
        return STATUS_USAGE;
    if (link_open(&inquiry.link, args_daemon(args), BINGO__ROLE__HOST, err) &&
        night_record_fetch(&inquiry.record, &inquiry.link, id, note_admission, &inquiry, err))
        status = examine(&inquiry, err);
    else if (inquiry.link.fd >= 0 && inquiry.record.night.seq > 0)
        status = STATUS_NO; /* the ledger or a log does not add up, or a game is missing */
    if (status != STATUS_FAILED)
        print_verdict(&inquiry, status == STATUS_NO ? err->text : NULL, args_has(args, "json"));
    link_close(&inquiry.link);
    night_record_free(&inquiry.record);
    return status;
}

static const struct option_spec options[] = {OPTION_NIGHT, OPTION_JSON, OPTIONS_DAEMON, {0}};

const struct command night_audit_command = {
    .name = "night audit",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = N_("check a closed night whole"),
    .details = N_("Replays the ledger and every game of a night, or of your newest, and checks "
                  "that each game played the books that were sold, and that the jackpots moved "
                  "once. Exits with 3, and says what is wrong, if anything was changed."),
    .example = "bingo night audit",
    .options = options,
    .run = audit_night_run,
};
