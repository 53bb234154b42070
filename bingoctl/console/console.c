#include "bingoctl/console/console.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/console/jukebox.h"
#include "bingoctl/console/phones.h"
#include "bingoctl/console/slash.h"
#include "bingoctl/console/speech.h"
#include "bingoctl/console/typed.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/phrase.h"
#include "bingoctl/present/transcript.h"
#include "common/deck/card_code.h"
#include "common/game/typed_ball.h"
#include "common/util/descriptors.h"
#include "common/util/text.h"

enum {
    LONGEST_LINE = 64 * KIB,
    UNCLAIMED_SHOWN = 12,
    NAMES_SPOKEN = 12,
};

struct console {
    struct follower *follower;
    const struct console_night *night; /* or NULL */
    struct transcript transcript;
    struct speech speech;
    bool speaks;
    struct jukebox jukebox;
    bool plays;
    size_t buyers_spoken[LIMIT_STAGES]; /* of each stage's winners */
    bool on_terminal;
    GString *dealers_named;
    uint32_t answer; /* to the open clue, once the host has been told */
    GString *input;
    bool input_ended;
    uint32_t interval_ms; /* the last that automatic calling had */
    bool mid_action;      /* more of an action's events are on their way */
    bool lingers;         /* at the end of the game, for a claim or an undo */
    bool has_waited;      /* for ties, while the host may have pressed ENTER again */
    bool leaving;
};

/* Input */

static void read_input(struct console *console)
{
    GString *input = console->input;
    const ssize_t got = descriptors_read(STDIN_FILENO, input, BUFSIZ);
    if (got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN))
        console->input_ended = true;
    for (char *nul = input->str;
         (nul = memchr(nul, '\0', input->len - (size_t)(nul - input->str)));)
        *nul = '?';
    /* Limit the memory for an overlong line by dropping its start. The rest is still refused, as
     * one line. */
    if (input->len > LONGEST_LINE && !memchr(input->str, '\n', input->len))
        g_string_erase(input, 0, (gssize)(input->len - LONGEST_LINE));
    if (console->input_ended && input->len > 0 && input->str[input->len - 1] != '\n')
        g_string_append(input, "\n");
}

/* The next whole line, which the caller frees; or NULL. */
static char *take_line(struct console *console)
{
    const char *text = console->input->str;
    const size_t length = strcspn(text, "\n");
    if (!text[length])
        return NULL;
    char *line = g_strdup_printf("%.*s", (int)length, text);
    g_string_erase(console->input, 0, (gssize)(length + 1));
    return line;
}

/* A host who hammers ENTER while the daemon is away does not want that many balls on its return. */
static void discard_typing(struct console *console)
{
    if (console->on_terminal) {
        tcflush(STDIN_FILENO, TCIFLUSH);
        g_string_truncate(console->input, 0);
    }
}

/* Whether a line is a bar code or a card's number to verify. A number is if it cannot be a ball,
 * but only on a terminal: in a script, a wrong ball must stay an error. */
static bool is_card(const struct console *console, const char *line)
{
    const struct game *game = console->follower->game;
    const bool takes_balls = game->rules.manual && game->state == BINGO__STATE__OPEN;
    int ball;

    if (card_code_read(line, &(struct card_code){0}))
        return true;
    if (!console->on_terminal || game->deck.card_count == 0 ||
        !typed_card(line, &(uint32_t){0}, ERROR_IGNORED))
        return false;
    return !takes_balls || *line == '#' ||
           !typed_ball_read(&game->deck, line, &ball, ERROR_IGNORED);
}

static void remark_lingering(const struct console *console)
{
    if (console->night || console->follower->game->state != BINGO__STATE__FINISHED)
        return;
    if (console->on_terminal)
        output_remark(_("Type a card's number to check it, or /undo to take back the last ball. "
                        "/quit leaves, and /stop closes the game."));
    else if (console->lingers)
        output_remark(_("You can still /verify a card or /undo the last ball. ENTER leaves, and "
                        "/stop closes the game."));
}

static void obey(struct console *console, char *line)
{
    const struct game *game = console->follower->game;
    struct error err;
    Bingo__Action verify;

    if (*line == '/') {
        if (!slash_run(console->follower, line, console->interval_ms, &console->leaving, &err))
            output_refusal(&err);
    } else if (!*line && game_is_over(game)) {
        /* A host who has been pressing ENTER will press it once too often. */
        console->leaving = !console->on_terminal;
        if (console->on_terminal)
            remark_lingering(console);
    } else if (is_card(console, line)) {
        if (typed_verify(line, &verify, &err))
            follower_act(console->follower, &verify);
        else
            output_refusal(&err);
    } else if (*line && !game->rules.manual) {
        output_note(CODE_BAD_VALUE,
                    _("\"%.40s\" is not understood; ENTER alone calls, and /help lists the rest"),
                    line);
    } else {
        follower_act(console->follower, ACTION(DRAW, draw = line));
    }
}

/* News */

static void speak_name(const struct console *console, uint32_t card)
{
    const char *name = game_card_name(console->follower->game, card);
    if (name)
        speech_say(&console->speech, name);
}

static void speak(const struct console *console, const Bingo__Event *event)
{
    const struct game *game = console->follower->game;
    const struct announced lists = game_announced(event);
    const bool claimed = event->body_case == BINGO__EVENT__BODY_VERDICT && event->verdict->counted;
    g_autoptr(GString) words = g_string_new(NULL);

    if (event->body_case == BINGO__EVENT__BODY_CALL) {
        phrase_call(words, game, (int)event->call->ball);
        if (event->call->n_wild) {
            g_string_append(words, ". ");
            phrase_wild(words, game);
        }
        speech_say(&console->speech, words->str);
    }
    if (event->body_case == BINGO__EVENT__BODY_CLUE && !game_clue_is_clip(game))
        speech_say(&console->speech, phrase_clue(game));
    if (lists.count > 0 || claimed)
        speech_say(&console->speech, _("Bingo!"));
    if (claimed)
        speak_name(console, event->verdict->card);
    for (size_t i = 0; i < lists.count; i++) {
        if (game->rules.together)
            speech_say(&console->speech,
                       PHRASE_STAGE(game, game_stage_of_winners(game, lists.of[i])));
        for (size_t j = 0; j < lists.of[i]->n_cards && j < NAMES_SPOKEN; j++)
            speak_name(console, lists.of[i]->cards[j]);
    }
}

/* Speaks the names of a night's new winners. They come from the sales, so they arrive with the
 * night's next view, after the win itself. */
static void speak_buyers(struct console *console)
{
    const Bingo__ItemView *game =
        night_item_of(follower_night(console->follower), console->follower->game);

    for (size_t i = 0; i < LIMIT_STAGES; i++) {
        const size_t count = game && i < game->n_stages ? game->stages[i]->n_winners : 0;
        for (size_t j = console->buyers_spoken[i]; j < count && j < NAMES_SPOKEN; j++)
            speech_say(&console->speech, game->stages[i]->winners[j]->player);
        console->buyers_spoken[i] = count;
    }
}

static void remark_unclaimed(const struct game *game, const Bingo__Winners *unclaimed)
{
    g_autoptr(GString) cards = g_string_new(NULL);
    for (size_t i = 0; i < unclaimed->n_cards && i < UNCLAIMED_SHOWN; i++) {
        g_string_append(cards, i ? ", " : "");
        phrase_card(cards, game, unclaimed->cards[i]);
    }
    if (unclaimed->total > 0)
        output_remark(_("For you alone: complete but not claimed (%u): %s%s"), unclaimed->total,
                      cards->str, unclaimed->total > UNCLAIMED_SHOWN ? ", ..." : "");
}

static void take_event(struct console *console, const Bingo__Event *event)
{
    const struct game *game = console->follower->game;
    console->mid_action = event->continues;
    speak(console, event);
    if (console->plays)
        jukebox_follow(&console->jukebox, console->follower);
    if (!*game->clue)
        console->answer = 0;
    if (event->body_case == BINGO__EVENT__BODY_SOLD && event->sold->by_dealer)
        phones_remark_dealers(console->follower, console->dealers_named);
    if (game->auto_ms > 0)
        console->interval_ms = game->auto_ms;
    else if (event->body_case == BINGO__EVENT__BODY_AUTO_CALL && game->state == BINGO__STATE__OPEN)
        output_remark(_("/auto goes on, and ENTER calls one ball."));
    if (event->body_case == BINGO__EVENT__BODY_END && !event->continues)
        remark_lingering(console);
}

static void remark_sound(const struct console *console, const struct sound *sound)
{
    if (sound->on_projector)
        output_remark("%s", phrase_cue(BINGO__SOUND__CUE__PROJECTOR));
    else if (sound->has_clips && !console->plays)
        output_remark(_("This console plays no songs without --play. /sound projector plays them "
                        "in the browser's display."));
}

static void take_news(struct console *console, struct news news, const struct error *err)
{
    const struct game *game = console->follower->game;
    if (news.kind == NEWS_JOINED && console->on_terminal && !console->night)
        output_remark(_("/help lists what you can type. Ctrl-D leaves the game paused."));
    transcript_show(&console->transcript, news, err);
    switch (news.kind) {
    case NEWS_JOINED:
        console->lingers = console->on_terminal || game->rules.claims || game->rules.manual ||
                           game->state == BINGO__STATE__FINISHED;
        speech_stop(&console->speech);
        if (console->speaks)
            speech_start(&console->speech, game->rules.language);
        jukebox_join(&console->jukebox, game);
        remark_sound(console, &game->sound);
        phones_remark_dealers(console->follower, console->dealers_named);
        remark_lingering(console);
        break;
    case NEWS_EVENT:
        take_event(console, news.event);
        break;
    case NEWS_NOTE:
        if (news.note->unclaimed)
            remark_unclaimed(game, news.note->unclaimed);
        if (news.note->bingo_called)
            output_remark(_("A phone is calling bingo. Show the title, and its card is checked."));
        if (news.note->answer != console->answer)
            transcript_show_answer(&console->transcript, news.note->answer);
        console->answer = news.note->answer;
        break;
    case NEWS_DONE:
        if (console->has_waited)
            discard_typing(console);
        console->has_waited = false;
        if (news.outcome)
            transcript_show_holder(&console->transcript, news.outcome);
        break;
    case NEWS_NIGHT:
        speak_buyers(console);
        break;
    case NEWS_WAITING:
        console->has_waited = true;
        break;
    case NEWS_BACK:
        discard_typing(console);
        break;
    case NEWS_REFUSED:
        output_refusal(err);
        break;
    default:
        break;
    }
    if (console->night)
        console->night->hear(console->night->context, console->follower, news, &console->leaving);
}

/* The loop */

static bool is_over(const struct console *console)
{
    const struct game *game = console->follower->game;
    return game && !console->night && !console->mid_action &&
           (game->state == BINGO__STATE__CLOSED ||
            (game->state == BINGO__STATE__FINISHED && !console->lingers));
}

/* With no news: takes the next line if the game is ready for one, else waits. */
static void serve_input(struct console *console)
{
    struct follower *follower = console->follower;
    const bool idle = !follower_is_acting(follower) && !console->mid_action;
    char *line = idle && follower_is_connected(follower) ? take_line(console) : NULL;
    if (line) {
        char *typed = text_trim(line);
        if (!console->night ||
            !console->night->obey(console->night->context, follower, typed, &console->leaving))
            obey(console, typed);
        g_free(line);
    } else if (console->input_ended && (console->on_terminal || (idle && !console->input->len))) {
        console->leaving = true;
    } else {
        const bool wants_input =
            !console->input_ended && (console->on_terminal || !strchr(console->input->str, '\n'));
        if (follower_wait(follower, wants_input ? STDIN_FILENO : -1))
            read_input(console);
    }
}

static void remark_leaving(const struct game *game)
{
    if (game->state == BINGO__STATE__OPEN)
        output_remark(_("Session %1$s is paused after call %2$d. 'bingo resume %1$s' goes on."),
                      DECIMAL(game->id), game->call_count);
    else if (game->state == BINGO__STATE__FINISHED)
        output_remark(_("'bingo verify CARD' checks a card, 'bingo undo' takes back the last ball, "
                        "and 'bingo stop' closes session %s and reveals its secret."),
                      DECIMAL(game->id));
}

static bool run(struct follower *follower, const struct console_night *night, uint32_t interval_ms,
                const struct args *args, struct error *err)
{
    struct console console = {
        .input = g_string_new(NULL),
        .dealers_named = g_string_new(NULL),
        .follower = follower,
        .night = night,
        .transcript = {.follower = follower, .json = args_has(args, "json"), .ongoing = true},
        .speech = {-1},
        .speaks = args_has(args, "say"),
        .plays = args_has(args, "play"),
        .on_terminal = isatty(STDIN_FILENO),
        .interval_ms = interval_ms,
    };
    bool ok = !console.plays || jukebox_check(err);

    follower->console = true;
    /* Stop once stdout fails, so that no ball is drawn that nobody sees. */
    while (ok && !console.leaving && !ferror(stdout)) {
        const struct news news = follower_next(follower, err);
        ok = news.kind != NEWS_FAILED;
        if (news.kind != NEWS_NONE)
            take_news(&console, news, err);
        else if (is_over(&console))
            console.leaving = true;
        else
            serve_input(&console);
    }
    transcript_free(&console.transcript);
    speech_stop(&console.speech);
    jukebox_stop(&console.jukebox);
    g_string_free(console.input, TRUE);
    g_string_free(console.dealers_named, TRUE);
    return ok;
}

bool console_run(struct follower *follower, uint64_t session, const struct args *args,
                 struct error *err)
{
    const uint32_t interval_ms = args_key(args, KEY_AUTO);

    follower_follow(follower, session);
    if (interval_ms > 0)
        follower_act(follower, ACTION(AUTO_MS, auto_ms = interval_ms));
    command_use_slashes(slash_exists);
    const bool ok = run(follower, NULL, interval_ms, args, err);
    command_use_slashes(NULL);
    if (ok && follower->game)
        remark_leaving(follower->game);
    return ok;
}

bool console_run_night(struct follower *follower, const struct console_night *night,
                       const struct args *args, struct error *err)
{
    return run(follower, night, 0, args, err);
}
