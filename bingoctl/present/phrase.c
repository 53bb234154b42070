#include "bingoctl/present/phrase.h"

#include <glib.h>
#include <stdio.h>

#include "common/game/codec.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

const char *phrase_prize(const char *title, uint32_t place, char text[PHRASE_SIZE])
{
    g_autofree char *whole = place < 2    ? g_strdup(_(title))
                             : place == 2 ? g_strdup_printf(_("%s, second prize"), _(title))
                             : place == 3 ? g_strdup_printf(_("%s, third prize"), _(title))
                                          : g_strdup_printf(_("%s, prize %u"), _(title), place);
    text_copy(text, PHRASE_SIZE, whole);
    return text;
}

const char *phrase_stage(const struct game *game, int stage, char text[PHRASE_SIZE])
{
    if (stage < 0 || stage >= game->rules.stage_count)
        stage = 0;
    return phrase_prize(game->rules.stages[stage].pattern.title, rules_place(&game->rules, stage),
                        text);
}

void phrase_stages(GString *out, const struct game *game, stage_set stages)
{
    const size_t start = out->len;
    FOR_STAGES(stage, stages)
        g_string_append_printf(out, "%s%s", out->len > start ? " · " : "",
                               PHRASE_STAGE(game, stage));
}

const char *phrase_column(const struct format *format, int column, char text[PHRASE_SIZE])
{
    const char *color = format_column_color(format, column);
    text_copy(text, PHRASE_SIZE,
              color ? _(color) : (char[]){format_column_letter(format, column), '\0'});
    return text;
}

const char *phrase_cell(const struct deck_info *deck, const struct card *card, int cell)
{
    if (cell < 0)
        return "";
    return card->cells[cell] == CARD_FREE ? deck->center
                                          : symbols_text(&deck->symbols, card->cells[cell]);
}

void phrase_ball(GString *out, const struct deck_info *deck, int ball)
{
    const char *column = PHRASE_COLUMN(&deck->format, format_ball_column(&deck->format, ball));
    if (*column && symbols_are_numbers(&deck->symbols))
        g_string_append_printf(out, "%s ", column);
    g_string_append(out, symbols_text(&deck->symbols, ball));
}

void phrase_call(GString *out, const struct game *game, int ball)
{
    if (*rules_nickname(&game->rules, ball))
        g_string_append_printf(out, "%s, ", rules_nickname(&game->rules, ball));
    phrase_ball(out, &game->deck, ball);
}

void phrase_undo(GString *out, const struct game *game, const Bingo__Undo *undo)
{
    g_autoptr(GString) ball = g_string_new(NULL);
    if (!undo->ball) {
        g_string_append(out, _("The clue is taken back."));
        return;
    }
    phrase_ball(ball, &game->deck, (int)undo->ball);
    g_string_append_printf(
        out, undo->n_wild ? _("%s is taken back, with its wild balls.") : _("%s is taken back."),
        ball->str);
}

void phrase_card(GString *out, const struct game *game, uint32_t card)
{
    const char *holder = game_card_name(game, card);
    char number[16];

    /* A call may have a million winners, and g_string_append_printf allocates for each. */
    snprintf(number, sizeof number, "%0*u", game->deck.pad_width, card);
    g_string_append(out, number);
    if (holder)
        g_string_append_printf(out, " (%s)", holder);
}

void phrase_commitment(GString *out, const struct game *game)
{
    char hex[HASH_HEX_SIZE];
    g_string_append_len(out, hash_to_hex(hex, game->commitment, HASH_SIZE), SHORT_COMMITMENT);
}

static const struct pattern *stage_pattern(const struct game *game, uint32_t stage)
{
    return &game->rules.stages[stage < LIMIT_STAGES ? stage : 0].pattern;
}

static void phrase_lacking(GString *out, const struct game *game, const Bingo__Verdict *verdict,
                           const char *number)
{
    const struct format *format = game_format(game);
    const struct pattern *pattern = stage_pattern(game, verdict->stage);
    g_autoptr(GString) balls = g_string_new(NULL);
    struct card card;
    uint64_t marks = UINT64_MAX;

    if (codec_decode_card(&card, format, verdict->card, verdict->cells))
        marks = game_marks(game, &card);
    for (int column = 0; marks != UINT64_MAX && column < format_printed_columns(format); column++) {
        for (int row = 0; row < format->rows; row++) {
            const int cell = card_cell_at(&card, format, row, column);
            if (cell >= 0 && (codec_mask(verdict) & ~marks) >> cell & 1) {
                g_string_append(balls, balls->len ? ", " : "");
                phrase_ball(balls, &game->deck, card.cells[cell]);
            }
        }
    }
    if (pattern->need)
        g_string_append_printf(out, _("Card # %s has not won. For %s it lacks any %d of %s."),
                               number, PHRASE_STAGE(game, verdict->stage),
                               pattern_lacking(pattern, codec_mask(verdict), marks), balls->str);
    else
        g_string_append_printf(out, _("Card # %s has not won. For %s it lacks %s."), number,
                               PHRASE_STAGE(game, verdict->stage), balls->str);
}

static void phrase_won(GString *out, const struct game *game, const Bingo__Verdict *verdict,
                       const char *number)
{
    Bingo__StageWin wins[LIMIT_STAGES];
    const int count = game_verdict_wins(verdict, wins);

    for (int i = 0; i < count; i++) {
        if (i == 0) {
            g_string_append_printf(out, _("Card # %s won %s on call %u."), number,
                                   PHRASE_STAGE(game, wins[i].stage), wins[i].won_on);
            continue;
        }
        g_string_append(out, " ");
        g_string_append_printf(out, _("It also won %s on call %u."),
                               PHRASE_STAGE(game, wins[i].stage), wins[i].won_on);
    }
}

static const char *late_sentence(const struct game *game, const Bingo__Verdict *verdict)
{
    const int stage = (int)MIN(verdict->stage, LIMIT_STAGES - 1);

    if (game_tie_is_closed(game, stage))
        return _("Card # %s is too late: it had %s on call %u, but the tie-break was drawn "
                 "without its claim.");
    if (!game->rules.claims)
        return _("Card # %s is too late: it had %s on call %u, but was barred then.");
    return game->state == BINGO__STATE__CLOSED
               ? _("Card # %s is too late: it had %s on call %u, but the game was closed without "
                   "its claim.")
               : _("Card # %s is too late: it had %s on call %u, and a claim must include the last "
                   "ball.");
}

static void phrase_earlier_win(GString *out, const struct game *game, int stage, uint32_t call)
{
    g_string_append(out, " ");
    g_string_append_printf(out, _("Earlier it won %s, on call %u."), PHRASE_STAGE(game, stage),
                           call);
}

/* What else the card has won and lost. A verdict holds only the last of its earlier wins. */
static void phrase_history(GString *out, const struct game *game, const Bingo__Verdict *verdict)
{
    Bingo__StageWin wins[LIMIT_STAGES];
    stage_set told = 0;

    for (int i = game_verdict_wins(verdict, wins); i-- > 0;)
        told |= STAGE_BIT(wins[i].stage % LIMIT_STAGES);
    for (int stage = 0;
         verdict->earlier_won_on && stage < (int)MIN(verdict->earlier_stage, LIMIT_STAGES);
         stage++) {
        const struct win *win = game_find_win(game, stage, verdict->card);
        if (win && game->rules.together && !(told & STAGE_BIT(stage)))
            phrase_earlier_win(out, game, stage, win->call);
    }
    if (verdict->earlier_won_on)
        phrase_earlier_win(out, game, (int)verdict->earlier_stage, verdict->earlier_won_on);
    for (int stage = 0; stage < game->rules.stage_count; stage++) {
        const uint32_t ball = game_losing_ball(game, stage, verdict->card);
        if (!ball)
            continue;
        g_string_append(out, " ");
        g_string_append_printf(out, _("It lost the tie-break for %s, with %u."),
                               PHRASE_STAGE(game, stage), ball);
    }
}

void phrase_verdict(GString *out, const struct game *game, const Bingo__Verdict *verdict)
{
    const char *title = PHRASE_STAGE(game, verdict->stage);
    g_autoptr(GString) number = g_string_new(NULL);

    phrase_card(number, game, verdict->card);
    switch (verdict->result) {
    case BINGO__VERDICT__RESULT__WON:
        phrase_won(out, game, verdict, number->str);
        break;
    case BINGO__VERDICT__RESULT__LATE:
        g_string_append_printf(out, late_sentence(game, verdict), number->str, title,
                               verdict->won_on);
        break;
    case BINGO__VERDICT__RESULT__BARRED:
        g_string_append_printf(out, _("Card # %s is barred, and wins nothing more in this game."),
                               number->str);
        break;
    case BINGO__VERDICT__RESULT__ALREADY_WON:
        g_string_append_printf(out, _("Card # %s cannot win %s."), number->str, title);
        break;
    case BINGO__VERDICT__RESULT__UNSOLD:
        g_string_append_printf(
            out,
            game_card_was_sold_late(game, verdict->card)
                ? _("Card # %s was sold after the first ball, so it does not play this game.")
                : _("Card # %s is unsold, so it cannot win."),
            number->str);
        break;
    case BINGO__VERDICT__RESULT__NOT_IN_DECK:
        g_string_append_printf(out, _("Card # %s is not in the deck."), number->str);
        break;
    default:
        phrase_lacking(out, game, verdict, number->str);
    }
    if (verdict->bars) {
        g_string_append(out, " ");
        g_string_append(out, _("It is barred for the rest of this game."));
    }
    phrase_history(out, game, verdict);
}

const char *phrase_end(const struct game *game, char text[PHRASE_SIZE])
{
    switch (game->end_reason) {
    case BINGO__END__REASON__WINNERS:
        return _("The game has its winners.");
    case BINGO__END__REASON__EXHAUSTED:
        snprintf(text, PHRASE_SIZE, _("All %d balls have been called."), game->ball_count);
        return text;
    default:
        return game_has_expired(game)
                   ? _("The game has expired: it was left unfinished for too long.")
                   : _("The game was stopped.");
    }
}

void phrase_bar(GString *out, const struct game *game, const Bingo__Bar *bar)
{
    g_autoptr(GString) number = g_string_new(NULL);

    phrase_card(number, game, bar->card);
    g_string_append_printf(out,
                           bar->undo
                               ? _("Card # %s plays again.")
                               : _("Card # %s is barred, and wins nothing more in this game."),
                           number->str);
}

void phrase_wild(GString *out, const struct game *game)
{
    const int first = game->called[0];

    if (game->rules.wild && game->call_count == 0)
        g_string_append(out, phrase_wild_rule(game->rules.wild));
    else if (game->rules.wild == WILD_DIGIT)
        g_string_append_printf(out, _("Wild: all numbers that end in %d"), first % 10);
    else if (game->rules.wild == WILD_PARITY)
        g_string_append(out, first % 2 ? _("Wild: all odd numbers") : _("Wild: all even numbers"));
}

void phrase_skipped(GString *out, const struct game *game)
{
    const struct symbols *symbols = &game->deck.symbols;
    g_autoptr(GString) names = g_string_new(NULL);

    for (int column = 0; column < game_format(game)->columns; column++) {
        const char *name = symbols->head_count ? symbols->heads[column].text
                                               : PHRASE_COLUMN(game_format(game), column);
        if (game->rules.skipped_columns >> column & 1)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   *name ? name : DECIMAL(column + 1));
    }
    if (names->len)
        g_string_append_printf(out, _("Columns not called: %s"), names->str);
}

void phrase_hot_ball(GString *out, const struct game *game)
{
    g_autoptr(GString) ball = g_string_new(NULL);

    if (!game->hot_ball)
        return;
    phrase_ball(ball, &game->deck, game->hot_ball);
    g_string_append_printf(out, _("Hot ball: %s"), ball->str);
}

void phrase_withdrawn(GString *out, const Bingo__CardSet *cards)
{
    g_autoptr(GString) ranges = g_string_new(NULL);

    codec_format_cards(ranges, cards);
    g_string_append_printf(
        out, _("No phone holds these cards any more, so they win nothing from now on: %.400s"),
        ranges->str);
}

void phrase_auto(GString *out, const Bingo__Auto *change)
{
    static const char *const pauses[] = {
        [BINGO__AUTO__CAUSE__HOST] = N_("Automatic calling is paused."),
        [BINGO__AUTO__CAUSE__WIN] = N_("Automatic calling is paused for the win."),
        [BINGO__AUTO__CAUSE__CLAIM] = N_("Automatic calling is paused for the claim."),
        [BINGO__AUTO__CAUSE__UNDO] = N_("Automatic calling is paused for the undo."),
        [BINGO__AUTO__CAUSE__CONSOLE_LEFT] = N_("Automatic calling is paused: a console left."),
        [BINGO__AUTO__CAUSE__RESTART] = N_("Automatic calling is paused: the daemon restarted."),
        [BINGO__AUTO__CAUSE__FAILURE] =
            N_("Automatic calling is paused: the daemon could not store the game."),
    };
    if (change->interval_ms > 0)
        g_string_append_printf(out, _("Calling automatically, every %g s."),
                               change->interval_ms / 1000.0);
    else
        g_string_append(
            out, _(pauses[(size_t)change->cause < G_N_ELEMENTS(pauses) ? change->cause : 0]));
}

const char *phrase_clue(const struct game *game)
{
    if (game_clue_is_clip(game))
        return _("Name that song");
    return *game->clue_picture ? _("Look at the picture") : game->clue;
}

const char *phrase_cue(Bingo__Sound__Cue cue)
{
    static const char *const sentences[] = {
        [BINGO__SOUND__CUE__HOST] = N_("The songs play where the host is."),
        [BINGO__SOUND__CUE__PROJECTOR] = N_("The songs play on the projector."),
        [BINGO__SOUND__CUE__PHONES] = N_("Phones may listen."),
        [BINGO__SOUND__CUE__NO_PHONES] = N_("Phones may not listen."),
        [BINGO__SOUND__CUE__PAUSE] = N_("The song is paused."),
        [BINGO__SOUND__CUE__PLAY] = N_("The song goes on."),
        [BINGO__SOUND__CUE__AGAIN] = N_("The song is played again."),
        [BINGO__SOUND__CUE__UNHEARD] =
            N_("The projector is not playing, so the songs are paused. Click once on its page."),
    };
    return _(sentences[cue]);
}
