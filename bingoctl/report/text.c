#include "bingoctl/report/text.h"

#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/present/prizes.h"
#include "common/util/clock.h"

#define TIME_COLUMNS 10 /* "20:15:00  " */

static void say(const char *sentence, bool applies)
{
    if (applies)
        output_wrapped(sentence, 0);
}

static void phrase_aim(GString *out, const struct game *game, int index)
{
    const struct stage *stage = &game->rules.stages[index];
    const char *title = PHRASE_STAGE(game, index);

    if (stage->winners == 0)
        g_string_append_printf(out, _("Stage %d: %s, to the last ball."), index + 1, title);
    else
        g_string_append_printf(out,
                               ngettext("Stage %d: %s, for %u winner.",
                                        "Stage %d: %s, for %u winners.", stage->winners),
                               index + 1, title, stage->winners);
}

static void phrase_sold(GString *out, const struct game *game)
{
    g_autoptr(GString) ranges = g_string_new(NULL);
    card_set_format(&game->rules.sold, ranges);
    if (game->sold_count == 0)
        g_string_append(out, _("No card is sold."));
    else
        g_string_append_printf(
            out, ngettext("%u card is sold: %s", "%u cards are sold: %s", game->sold_count),
            game->sold_count, ranges->str);
}

static void print_heading(const struct game *game)
{
    const struct rules *rules = &game->rules;
    const uint32_t cards = game->deck.card_count;
    g_autoptr(GString) line = g_string_new(NULL);
    char time[CLOCK_TEXT_SIZE];

    clock_local_text(time, game->opened_ms, "%Y-%m-%d %H:%M:%S %Z");
    if (*game->name)
        output_line(STYLE_BOLD, _("Session %s (%s), opened %s"), DECIMAL(game->id), game->name,
                    time);
    else
        output_line(STYLE_BOLD, _("Session %s, opened %s"), DECIMAL(game->id), time);
    say(_("A practice game: its order follows from a seed that the host chose."), rules->practice);
    say(_("The balls were typed in, so their order cannot be proved."), rules->manual);
    say(_("No cards were loaded, so no winners are recorded."), cards == 0);
    if (cards > 0)
        output_line(STYLE_PLAIN, ngettext("The deck has %u card.", "The deck has %u cards.", cards),
                    cards);
    output_line(STYLE_PLAIN, _("Format: %s"), FORMAT_NAME(game_format(game)));
    if (*game->deck.run)
        output_line(STYLE_PLAIN, _("Print run: %s"), game->deck.run);
    if (!symbols_are_numbers(&game->deck.symbols))
        output_line(STYLE_PLAIN, _("Symbols: %s"), game->deck.symbols.list);
    for (int i = 0; i < rules->stage_count && !rules->untitled; i++) {
        g_string_truncate(line, 0);
        phrase_aim(line, game, i);
        puts(line->str);
    }
    say(_("The stages are played side by side."), rules->together);
    say(_("A win counts only once it is verified."), rules->claims);
    say(_("A false claim bars its card."), rules->bar_false_claims);
    say(_("A claim must include the last ball."), rules->last_ball);
}

static void phrase_numbered(GString *out, const struct game *game, const char *format, int n,
                            uint32_t ball)
{
    g_autoptr(GString) spoken = g_string_new(NULL);
    phrase_ball(spoken, &game->deck, (int)ball);
    g_string_append_printf(out, format, n, spoken->str);
}

static void phrase_draws(GString *out, const struct game *game, int stage)
{
    const struct tiebreak *drawn = &game->stages[stage].tiebreak;

    g_string_append_printf(out, _("Tie-break of stage %d:"), stage + 1);
    for (uint32_t i = 0; i < drawn->count; i++) {
        g_autoptr(GString) drawer = g_string_new(NULL);
        prizes_phrase_drawer(drawer, game, NULL, stage, i);
        g_string_append(out, i ? ", " : " ");
        g_string_append_printf(out, _("%s draws %u"), drawer->str, drawn->balls[i]);
    }
    g_string_append(out, ". ");
    prizes_phrase_tiebreak(out, game, NULL, stage);
}

static const char *phrase_closed(Bingo__Closed__Reason reason)
{
    static const char *const reasons[] = {
        N_("The host closed the game."),
        N_("The host's next game closed this one."),
        N_("The game expired: it was closed because it was left untouched."),
        N_("The game was closed to make room for another."),
    };
    return (size_t)reason < G_N_ELEMENTS(reasons) ? _(reasons[reason]) : _("The game was closed.");
}

static void phrase_event(GString *out, const struct game *game, const Bingo__Event *event)
{
    switch (event->body_case) {
    case BINGO__EVENT__BODY_OPENED:
        prizes_phrase_specials(out, game, NULL);
        g_string_append(out, out->len ? ". " : "");
        if (game->rules.some_sold)
            phrase_sold(out, game);
        break;
    case BINGO__EVENT__BODY_SOLD:
        phrase_sold(out, game);
        break;
    case BINGO__EVENT__BODY_BARRED:
        phrase_bar(out, game, event->barred);
        break;
    case BINGO__EVENT__BODY_TIEBREAK:
        phrase_draws(out, game, (int)event->tiebreak->stage);
        break;
    case BINGO__EVENT__BODY_TIEBREAK_UNDONE:
        g_string_append(out, _("The tie-break is taken back."));
        break;
    case BINGO__EVENT__BODY_SOUND:
        g_string_append(out, phrase_cue(event->sound->cue));
        break;
    case BINGO__EVENT__BODY_HOT_BALL:
        phrase_hot_ball(out, game);
        break;
    case BINGO__EVENT__BODY_WITHDRAWN:
        phrase_withdrawn(out, event->withdrawn);
        break;
    case BINGO__EVENT__BODY_CALL:
        phrase_numbered(out, game, _("Call %d: %s"), (int)event->call->n, event->call->ball);
        if (event->call->n_wild) {
            g_string_append(out, ". ");
            phrase_wild(out, game);
        }
        break;
    case BINGO__EVENT__BODY_CLUE:
        g_string_append_printf(out, _("Clue %d: %s"), game->call_count + 1, phrase_clue(game));
        break;
    case BINGO__EVENT__BODY_UNDO:
        if (!event->undo->ball)
            phrase_undo(out, game, event->undo);
        else
            phrase_numbered(out, game, _("Undo: call %d, %s, was taken back."),
                            game->call_count + 1, event->undo->ball);
        break;
    case BINGO__EVENT__BODY_STAGE_STARTED:
        g_string_append_printf(out, _("Stage %d begins: %s"), (int)event->stage_started->stage + 1,
                               PHRASE_STAGE(game, event->stage_started->stage));
        break;
    case BINGO__EVENT__BODY_STAGE_ADDED:
        g_string_append_printf(out, _("The host added stage %d: %s"), game->rules.stage_count,
                               PHRASE_STAGE(game, game->rules.stage_count - 1));
        break;
    case BINGO__EVENT__BODY_PLAYED_ON:
        g_string_append(out, _("The game goes on until one more card wins."));
        break;
    case BINGO__EVENT__BODY_END:
        g_string_append(out, PHRASE_END(game));
        break;
    case BINGO__EVENT__BODY_CLOSED:
        g_string_append(out, phrase_closed(event->closed->reason));
        break;
    case BINGO__EVENT__BODY_SALT:
        g_string_append_printf(out, _("Salt from the room: %s"), event->salt);
        break;
    case BINGO__EVENT__BODY_AUTO_CALL:
        phrase_auto(out, event->auto_call);
        break;
    case BINGO__EVENT__BODY_VERDICT:
        g_string_append(out, event->verdict->by_dealer ? _("Claim from a phone:") : _("Claim:"));
        g_string_append(out, " ");
        phrase_verdict(out, game, event->verdict);
        break;
    default:
        break;
    }
}

static void print_announced(const struct game *game, const Bingo__Winners *winners)
{
    g_autoptr(GString) line = g_string_new(NULL);

    for (size_t i = 0; i < winners->n_cards; i++) {
        g_string_truncate(line, 0);
        phrase_card(line, game, winners->cards[i]);
        if (game->rules.together)
            g_string_append_printf(line, ", %s",
                                   PHRASE_STAGE(game, game_stage_of_winners(game, winners)));
        output_padded("", TIME_COLUMNS);
        output_line(STYLE_GOOD, _("BINGO: card # %s"), line->str);
    }
}

static void print_event(const struct game *game, const Bingo__Event *event)
{
    const struct announced lists = game_announced(event);
    g_autoptr(GString) line = g_string_new(NULL);
    char time[CLOCK_TEXT_SIZE];

    phrase_event(line, game, event);
    if (line->len > 0) {
        output_padded(clock_local_text(time, event->time_ms, "%H:%M:%S"), TIME_COLUMNS);
        output_wrapped(line->str, TIME_COLUMNS);
    }
    for (size_t i = 0; i < lists.count; i++)
        print_announced(game, lists.of[i]);
}

static void print_winners(const struct game *game, const struct win *wins, size_t count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    phrase_ball(text, &game->deck, game_ball_of_call(game, wins->call));
    const char *title = PHRASE_STAGE(game, wins->stage);
    if (count == 1)
        output_line(STYLE_PLAIN, _("%s, on call %d (%s):"), title, wins->call, text->str);
    else
        output_line(STYLE_PLAIN, _("%s, on call %d (%s), a tie of %zu:"), title, wins->call,
                    text->str, count);
    for (size_t i = 0; i < count; i++) {
        g_string_truncate(text, 0);
        phrase_card(text, game, wins[i].card);
        output_padded("", 2);
        output_line(STYLE_PLAIN, _("card # %s"), text->str);
    }
}

void report_text_print(const struct record *record, const char *fingerprint)
{
    const struct game *game = record->game;
    char hex[2 * SECRET_SIZE + 1];

    print_heading(game);
    putchar('\n');
    record_walk(record, print_event);
    putchar('\n');
    if (game->deck.card_count > 0) {
        output_line(STYLE_BOLD, "%s", game->win_count > 0 ? _("Winners") : _("No winners"));
        record_walk_winners(record, print_winners);
        putchar('\n');
    }
    output_line(STYLE_PLAIN, _("Commitment: %s"), hash_to_hex(hex, game->commitment, HASH_SIZE));
    output_line(STYLE_PLAIN, _("Fingerprint: %s"), fingerprint);
    if (game->state == BINGO__STATE__CLOSED)
        output_line(STYLE_PLAIN, _("Secret: %s"), hash_to_hex(hex, game->secret, SECRET_SIZE));
    else
        output_line(STYLE_PLAIN,
                    _("The game can still change. 'bingo stop %s' closes it and shows its secret."),
                    DECIMAL(game->id));
}
