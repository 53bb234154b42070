#include "bingoctl/present/transcript.h"

#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/client/transfer.h"
#include "bingoctl/present/board.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/prizes.h"
#include "common/game/codec.h"

enum {
    RECAP_WINNERS = 20,
    SOLD_RANGES_BYTES = 200,
};

static void print_title(const struct game *game, int stage)
{
    const struct symbols *symbols = &game->deck.symbols;
    g_autofree char *numbers = g_strdup_printf(_("1 through %d"), symbols->count);
    const char *which = symbols_are_numbers(symbols) ? numbers : symbols->list;
    if (game->rules.untitled || prizes_are_together(game, NULL))
        output_line(STYLE_BOLD, _("Bingo call for symbols %s"), which);
    else
        output_line(STYLE_BOLD, _("%s Bingo call for symbols %s"), PHRASE_STAGE(game, stage),
                    which);
}

/* Says what is left to be won, in a game that has a choice. */
static void remark_stages_in_play(const struct game *game)
{
    const stage_set stages = game_stages_in_play(game);
    g_autoptr(GString) titles = g_string_new(NULL);

    phrase_stages(titles, game, stages);
    if (game->rules.stage_count > 1 && stages)
        output_remark(_("Playing for %s."), titles->str);
}

static void print_specials(const struct transcript *transcript, const struct game *game)
{
    g_autoptr(GString) text = g_string_new(NULL);

    prizes_phrase_specials(text, game, follower_night(transcript->follower));
    if (text->len)
        output_line(STYLE_NEW, "%s", text->str);
}

static void print_prompt(const struct transcript *transcript, const struct game *game)
{
    const bool numbers = symbols_are_numbers(&game->deck.symbols);
    if (!transcript->ongoing || game->state != BINGO__STATE__OPEN)
        return;
    if (game->rules.manual)
        puts(numbers ? _("Type the next number and press ENTER...")
                     : _("Type the next symbol and press ENTER..."));
    else
        puts(numbers ? _("Press ENTER key to call next number...")
                     : _("Press ENTER key to call next symbol..."));
}

static void remark_progress(const struct game *game)
{
    const int balls = game->ball_count;
    if (game->deck.card_count == 0)
        output_remark(_("Call %d of %d."), game->call_count, balls);
    else
        output_remark(_("Call %d of %d. Cards one away: %u, two away: %u."), game->call_count,
                      balls, game->one_away, game->two_away);
}

/* The first ranges only, since a hall's door can sell thousands. */
static void add_first_ranges(const struct card_set *cards, GString *text)
{
    for (size_t i = 0; i < cards->count; i++) {
        g_string_append(text, i ? "," : "");
        if (text->len > SOLD_RANGES_BYTES) {
            g_string_append(text, "…");
            return;
        }
        card_set_format(&(struct card_set){&cards->ranges[i], .count = 1}, text);
    }
}

static void remark_sold(const struct game *game)
{
    g_autoptr(GString) ranges = g_string_new(NULL);
    add_first_ranges(&game->rules.sold, ranges);
    if (game->sold_count == 0)
        output_remark(_("Sold: 0 of %u cards."), game->deck.card_count);
    else
        output_remark(_("Sold: %u of %u cards (%s)."), game->sold_count, game->deck.card_count,
                      ranges->str);
}

void transcript_remark_session(const struct game *game)
{
    char hex[HASH_HEX_SIZE];
    output_remark(_("Session %s%s%s, commitment %s"), DECIMAL(game->id), *game->name ? " " : "",
                  game->name, hash_to_hex(hex, game->commitment, HASH_SIZE));
    if (game->rules.practice)
        output_remark(_("This is a practice game: anyone who knows its seed knows its order."));
    if (game->rules.manual)
        output_remark(_("The balls are typed in, so their order cannot be proved."));
    if (game->rules.some_sold)
        remark_sold(game);
}

void transcript_remark_calls(const struct game *game)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < game->call_count; i++)
        g_string_append_printf(list, "%s%s", i ? ", " : "",
                               symbols_text(&game->deck.symbols, game->called[i]));
    output_remark(_("Called so far: %s"), list->str);
}

/* For someone who joins a game that is under way. */
static void remark_story_so_far(const struct game *game)
{
    g_autoptr(GString) list = g_string_new(NULL);

    transcript_remark_calls(game);
    for (size_t i = 0; i < game->win_count && i < RECAP_WINNERS; i++) {
        g_string_append(list, i ? ", " : "");
        phrase_card(list, game, game->wins[i].card);
    }
    FOR_STAGES(stage, game->rules.together ? game_won_stages(game) : 0) {
        g_autoptr(GString) takers = g_string_new(NULL);
        prizes_phrase_takers(takers, game, NULL, stage);
        output_remark("%s: %s", PHRASE_STAGE(game, stage), takers->str);
    }
    if (game->win_count > 0 && !game->rules.together)
        output_remark(_("Winners so far (%u): %s%s"), game_total_winners(game), list->str,
                      game->win_count > RECAP_WINNERS ? ", ..." : "");
    remark_progress(game);
}

static void print_clue(const struct game *game)
{
    output_line(STYLE_NEW, _("Clue %d: %s"), game->call_count + 1, phrase_clue(game));
}

static void show_joining(const struct transcript *transcript, const struct game *game)
{
    transcript_remark_session(game);
    if (transcript->json) {
        output_json(game_json_state(game));
        return;
    }
    print_title(game, game_lead_stage(game));
    print_specials(transcript, game);
    if (game->call_count > 0)
        remark_story_so_far(game);
    if (game->rules.together && game->state == BINGO__STATE__OPEN)
        remark_stages_in_play(game);
    if (*game->clue)
        print_clue(game);
    if (game->state != BINGO__STATE__OPEN)
        output_remark("%s", PHRASE_END(game));
    print_prompt(transcript, game);
}

struct winner_lines {
    const struct game *game;
    uint32_t rank;
    const char *style;
    const char *plain;
    GString *card;
};

static struct winner_lines begin_winners(struct transcript *transcript, uint32_t count)
{
    const struct game *game = transcript->follower->game;
    output_line(STYLE_GOOD, "B I N G O ! ! !");
    transcript->prompt_owed = true;
    return (struct winner_lines){game, game_total_winners(game) - count, output_style(STYLE_GOOD),
                                 output_style(STYLE_PLAIN), g_string_new(NULL)};
}

static void print_winner(void *context, uint32_t card)
{
    struct winner_lines *lines = context;
    g_string_truncate(lines->card, 0);
    phrase_card(lines->card, lines->game, card);
    fputs(lines->style, stdout);
    printf(_("Winner %u: card # %s"), ++lines->rank, lines->card->str);
    puts(lines->plain);
}

/* With stages side by side, each one's winners come under its title. */
static void print_stage(const struct game *game, int stage)
{
    if (prizes_are_together(game, NULL))
        output_line(STYLE_BOLD, "%s", PHRASE_STAGE(game, stage));
}

static void print_winners(struct transcript *transcript, const Bingo__Event *event)
{
    const struct announced lists = game_announced(event);
    uint32_t count = 0;
    struct error err;

    for (size_t i = 0; i < lists.count; i++)
        count += lists.of[i]->total;
    if (count == 0)
        return;
    struct winner_lines lines = begin_winners(transcript, count);
    for (size_t i = 0; i < lists.count; i++) {
        print_stage(lines.game, game_stage_of_winners(lines.game, lists.of[i]));
        if (!transfer_each_winner(&transcript->follower->link, event, lists.of[i], print_winner,
                                  &lines, &err))
            output_note(CODE_STATUS,
                        _("the winners go on to number %u, and {bingo report} lists them all: %s"),
                        game_total_winners(lines.game), err.text);
    }
    g_string_free(lines.card, TRUE);
}

static void print_claimed(struct transcript *transcript, const Bingo__Verdict *verdict)
{
    Bingo__StageWin wins[LIMIT_STAGES];
    const int count = game_verdict_wins(verdict, wins);
    uint32_t counted = 0;

    for (int i = 0; i < count; i++)
        counted += wins[i].counted != 0;
    struct winner_lines lines = begin_winners(transcript, counted);
    for (int i = 0; i < count; i++) {
        if (!wins[i].counted)
            continue;
        print_stage(lines.game, (int)wins[i].stage);
        print_winner(&lines, verdict->card);
    }
    g_string_free(lines.card, TRUE);
}

static void print_tiebreak(struct transcript *transcript, const struct game *game, int stage)
{
    const Bingo__ItemView *item = night_item_of(follower_night(transcript->follower), game);
    const struct tiebreak *drawn = &game->stages[stage].tiebreak;
    g_autoptr(GString) text = g_string_new(NULL);

    output_line(STYLE_BOLD, _("Tie-break: %s"), PRIZES_TITLE(game, item, stage));
    for (uint32_t i = 0; i < drawn->count; i++) {
        prizes_phrase_drawer(text, game, item, stage, i);
        output_line(STYLE_PLAIN, _("%s draws %u"), text->str, drawn->balls[i]);
        g_string_truncate(text, 0);
    }
    prizes_phrase_tiebreak(text, game, item, stage);
    output_line(STYLE_GOOD, "%s", text->str);
    transcript->prompt_owed = true;
}

static void print_wild(const struct game *game, const Bingo__Call *call)
{
    g_autoptr(GString) balls = g_string_new(NULL);

    for (size_t i = 0; i < call->n_wild; i++)
        g_string_append_printf(balls, "%s%u", i ? ", " : "", call->wild[i]);
    if (game->rules.wild && call->n == 1)
        output_line(STYLE_NEW, _("Wild: %s"), balls->str);
}

static void print_call(const struct game *game, const Bingo__Call *call)
{
    const struct symbols *symbols = &game->deck.symbols;
    board_print(game, call->n_wild ? game->call_count : game->call_count - 1);
    if (symbols_are_numbers(symbols))
        output_line(STYLE_NEW, _("Number: %u"), call->ball);
    else
        output_line(STYLE_NEW, _("Symbol %u: %s"), call->n, symbols_text(symbols, (int)call->ball));
    if (*rules_nickname(&game->rules, (int)call->ball)) {
        g_autoptr(GString) words = g_string_new(NULL);
        phrase_call(words, game, (int)call->ball);
        output_line(STYLE_NEW, "%s", words->str);
    }
    print_wild(game, call);
}

static void print_undo(const struct game *game, const Bingo__Undo *undo)
{
    if (!undo->ball) {
        output_line(STYLE_BAD, _("Undo: clue %d is taken back"), game->call_count + 1);
        return;
    }
    output_line(STYLE_BAD, _("Undo: %s is taken back, with any wins that needed it"),
                symbols_text(&game->deck.symbols, (int)undo->ball));
    remark_stages_in_play(game);
    remark_progress(game);
}

void transcript_show_verdict(struct transcript *transcript, const Bingo__Verdict *verdict)
{
    const struct game *game = transcript->follower->game;
    g_autoptr(GString) sentence = g_string_new(NULL);
    struct card card;

    if (transcript->json) {
        output_json(game_json_verdict(game, verdict));
        return;
    }
    if (codec_decode_card(&card, game_format(game), verdict->card, verdict->cells)) {
        board_print_card(game, &card, codec_mask(verdict));
        output_remark(_("[called]  *called, in the pattern*  (lacking)"));
    }
    phrase_verdict(sentence, game, verdict);
    output_line(verdict->result == BINGO__VERDICT__RESULT__WON ? STYLE_GOOD : STYLE_BAD, "%s",
                sentence->str);
    if (*game->deck.run && !verdict->by_dealer)
        output_remark(_("This is print run %s. A card that shows another is not in this game."),
                      game->deck.run);
    if (verdict->counted)
        print_claimed(transcript, verdict);
    fflush(stdout);
}

void transcript_show_answer(const struct transcript *transcript, uint32_t ball)
{
    const struct game *game = transcript->follower->game;
    if (ball == 0 || ball > (uint32_t)game_format(game)->balls)
        return;
    if (transcript->json)
        output_json(game_json_answer(game, ball));
    else
        output_remark(_("For you alone: the answer is %s"),
                      symbols_text(&game->deck.symbols, (int)ball));
}

static void remark_on(const struct game *game, const Bingo__Event *event)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char secret[2 * SECRET_SIZE + 1];
    switch (event->body_case) {
    case BINGO__EVENT__BODY_END:
        output_remark("%s", PHRASE_END(game));
        break;
    case BINGO__EVENT__BODY_PLAYED_ON:
        output_remark("%s", _("The game goes on until one more card wins."));
        break;
    case BINGO__EVENT__BODY_WITHDRAWN:
        phrase_withdrawn(text, event->withdrawn);
        output_remark("%s", text->str);
        break;
    case BINGO__EVENT__BODY_CLOSED:
        if (game_has_expired(game))
            output_remark("%s", PHRASE_END(game));
        output_remark(_("Session %s is closed. Its secret was %s"), DECIMAL(game->id),
                      hash_to_hex(secret, game->secret, SECRET_SIZE));
        break;
    case BINGO__EVENT__BODY_SALT:
        output_remark(_("The order now depends on the words \"%s\"."), event->salt);
        break;
    case BINGO__EVENT__BODY_SOLD:
        remark_sold(game);
        break;
    case BINGO__EVENT__BODY_AUTO_CALL:
        phrase_auto(text, event->auto_call);
        output_remark("%s", text->str);
        break;
    default:
        break;
    }
}

static void remark_due(const struct game *game)
{
    g_autoptr(GString) titles = g_string_new(NULL);

    phrase_stages(titles, game, game_due_stages(game));
    if (game->rules.claims && titles->len)
        output_remark(_("Ties can still be claimed. The next ball begins %s."), titles->str);
}

static void print_bar(const struct game *game, const Bingo__Bar *bar)
{
    g_autoptr(GString) text = g_string_new(NULL);

    phrase_bar(text, game, bar);
    output_line(bar->undo ? STYLE_NEW : STYLE_BAD, "%s", text->str);
}

static void print_event(struct transcript *transcript, const struct game *game,
                        const Bingo__Event *event)
{
    switch (event->body_case) {
    case BINGO__EVENT__BODY_CALL:
        print_call(game, event->call);
        print_winners(transcript, event);
        remark_progress(game);
        break;
    case BINGO__EVENT__BODY_STAGE_STARTED:
        if (!game->rules.together)
            print_title(game, (int)event->stage_started->stage);
        print_winners(transcript, event);
        break;
    case BINGO__EVENT__BODY_CLUE:
        print_clue(game);
        break;
    case BINGO__EVENT__BODY_UNDO:
        print_undo(game, event->undo);
        break;
    case BINGO__EVENT__BODY_VERDICT:
        transcript_show_verdict(transcript, event->verdict);
        if (event->verdict->counted)
            remark_due(game);
        break;
    case BINGO__EVENT__BODY_TIEBREAK:
        print_tiebreak(transcript, game, (int)event->tiebreak->stage);
        break;
    case BINGO__EVENT__BODY_TIEBREAK_UNDONE:
        output_line(STYLE_BAD, "%s", _("The tie-break is taken back."));
        break;
    case BINGO__EVENT__BODY_BARRED:
        print_bar(game, event->barred);
        break;
    case BINGO__EVENT__BODY_SOUND:
        output_remark("%s", phrase_cue(event->sound->cue));
        break;
    case BINGO__EVENT__BODY_HOT_BALL:
        print_specials(transcript, game);
        break;
    default:
        remark_on(game, event);
    }
    if (transcript->prompt_owed && !event->continues) {
        transcript->prompt_owed = false;
        if (game->rules.together)
            remark_stages_in_play(game);
        print_prompt(transcript, game);
    }
}

static void show_event(struct transcript *transcript, const struct game *game,
                       const Bingo__Event *event)
{
    json_t *object = transcript->json ? game_json_event(game, event) : NULL;
    if (object)
        output_json(object);
    else if (!transcript->json)
        print_event(transcript, game, event);
}

/* A command that does one action prints, of the night, only the shares that it has changed. */
static void show_night(struct transcript *transcript)
{
    const Bingo__NightView *night = follower_night(transcript->follower);
    transcript->night.aside = !transcript->ongoing;
    transcript->night.silent = !transcript->ongoing && !transcript->night.heading;
    if (!transcript->json)
        night_lines_show(&transcript->night, night);
    else if (transcript->ongoing && night)
        output_json(night_json_event(night));
}

static void remark_jackpot(const struct follower *follower)
{
    const Bingo__NightView *night = follower_night(follower);
    const Bingo__ItemView *item = night_item_of(night, follower->game);
    g_autoptr(GString) text = g_string_new(NULL);

    if (!item || !item->jackpot || follower->game->call_count > (int)item->jackpot->within + 1)
        return;
    night_phrase_jackpot(text, night, item, follower->game->call_count);
    output_remark("%s", text->str);
}

void transcript_show_holder(const struct transcript *transcript, const Bingo__Outcome *outcome)
{
    const Bingo__Holder *holder = outcome->holder;
    g_autoptr(GString) text = g_string_new(NULL);

    night_phrase_unwon(text, outcome);
    if (text->len)
        output_note(CODE_STATUS, "%s", text->str);

    if (!holder || !holder->book || !outcome->verdict)
        return;
    night_phrase_holder(text, transcript->follower->game->deck.pad_width, holder);
    if (outcome->verdict->result != BINGO__VERDICT__RESULT__UNSOLD)
        output_remark(holder->online ? _("That is %s. It was sold online.") : _("That is %s."),
                      text->str);
    else if (holder->sold)
        output_remark(
            _("That is %s. The book was sold after the first ball, and plays from the next game."),
            text->str);
    else if (*holder->seller)
        output_remark(
            _("That is %s. The book is with %s, who has recorded no sale, so the card cannot win."),
            text->str, holder->seller);
    else
        output_remark(
            _("That is %s. The book is not sold, so the card cannot win, whatever it shows."),
            text->str);
}

void transcript_free(struct transcript *transcript)
{
    night_lines_free(&transcript->night);
}

void transcript_show(struct transcript *transcript, struct news news, const struct error *err)
{
    const struct game *game = transcript->follower->game;
    switch (news.kind) {
    case NEWS_JOINED:
        show_joining(transcript, game);
        break;
    case NEWS_EVENT:
        show_event(transcript, game, news.event);
        if (news.event->body_case == BINGO__EVENT__BODY_CALL && !transcript->json &&
            !news.event->continues)
            remark_jackpot(transcript->follower);
        break;
    case NEWS_NIGHT:
        show_night(transcript);
        break;
    case NEWS_WAITING:
        output_remark(_("Waiting: %s."), err->text);
        break;
    case NEWS_GONE:
        output_waiting(_("the game was deleted, or its night is over; waiting for the next"));
        if (transcript->json)
            output_json(json_pack("{ss}", "event", "gone"));
        break;
    case NEWS_LOST:
        output_waiting(_("%s; reconnecting"), err->text);
        if (transcript->json && transcript->ongoing)
            output_json(json_pack("{ss}", "event", "lost"));
        break;
    case NEWS_BACK:
        output_waiting(_("reconnected"));
        if (transcript->json && transcript->ongoing)
            output_json(json_pack("{ss}", "event", "reconnected"));
        break;
    default:
        break;
    }
    fflush(stdout);
}
