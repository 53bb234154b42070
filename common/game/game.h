/* A session's state, which is nothing but its events applied in order. The daemon, its recovery,
 * every client and the audit all get theirs from game_apply. */
#pragma once

#include "common/game/rules.h"
#include "common/game/sound.h"
#include "common/wire/message.h"

#define SHORT_COMMITMENT 24 /* hex digits of a commitment that displays show */

/* The texts of the clues that are media. */
#define GAME_PICTURE_CLUE "[picture]"
#define GAME_CLIP_CLUE "[clip]"

#define GAME_TITLE_MS 4000 /* for which the timer shows a song's title, before the next clip */

struct win {
    uint32_t card;
    uint8_t stage;
    uint16_t call;
    uint16_t accepted; /* the calls so far when it was accepted; more than call for a slow claim */
};

/* The balls that a stage's tied cards have drawn. Zeroed, there was no such draw. */
struct tiebreak {
    uint32_t count;
    uint32_t *cards;
    uint32_t *balls;
    uint32_t winner; /* the index of the highest among those */
    uint64_t seq;    /* of its event */
    int tied_at;     /* the calls so far when the tie was accepted; 0 on bought paper */
    int drawn_at;    /* and when it was settled */
    uint64_t entry;  /* as in the protocol's Tiebreak */
};

/* How one stage stands. It waits, is open, and is then closed. A stage that has its winners stays
 * open, for ties, until the next ball or until a stage that waits for it opens. */
struct stage_state {
    int began;        /* the calls so far when it opened */
    int ended;        /* and when it closed */
    uint32_t winners; /* in all */
    uint32_t listed;  /* how many of those are among the game's wins */
    struct tiebreak tiebreak;
};

/* A claim that a dealer passed on. */
struct claim {
    uint32_t card;
    uint16_t call;
};

struct card_name {
    uint32_t card;
    char name[LIMIT_NAME + 1]; /* may be empty */
    bool sold_late;            /* its book was sold after the first ball */
};

struct game {
    uint64_t id;
    uint64_t seq; /* of the last event; 0 before the first, when nothing else is set */
    char name[LIMIT_NAME + 1];
    uint32_t owner;
    int64_t opened_ms;
    int64_t touched_ms;
    struct deck_info deck;
    uint64_t media_set; /* as in a night's Item; or 0 */

    struct rules rules; /* as they stand now */
    uint32_t sold_count;
    bool host_named_sold; /* the host, not just a dealer, has said which cards are sold */

    uint32_t draw_version;
    uint8_t commitment[HASH_SIZE];
    uint8_t salt[HASH_SIZE];
    uint8_t secret[SECRET_SIZE]; /* once closed */

    Bingo__State state;
    Bingo__End__Reason end_reason;   /* unless open */
    Bingo__Closed__Reason closed_by; /* once closed */
    uint32_t auto_ms;                /* 0 while paused */
    uint64_t timer_seq;              /* of the event from which the timer's wait is counted */
    int64_t timer_ms;                /* that event's time */

    int64_t begun_ms;
    bool begun;                  /* a ball or a clue has been called, even if it was taken back */
    char clue[LIMIT_SYMBOL + 1]; /* the open one, whose ball is not called yet; or empty */
    char clue_picture[HASH_HEX_SIZE]; /* its medium, or empty */
    struct sound sound;
    uint16_t called[LIMIT_BALLS];
    uint32_t called_seq[LIMIT_BALLS]; /* each one's event */
    int call_count;
    struct ball_set balls_in_play; /* the balls of this game: all but those of skipped columns */
    int ball_count;                /* how many those are */
    int first_calls; /* the calls that the first ball made: more than 1 with wild balls */
    int hot_ball;    /* or 0 */
    uint32_t one_away;
    uint32_t two_away;

    int64_t claimed_ms; /* of the latest claim that was the first to win its stage */
    stage_set open;
    stage_set closed;
    struct stage_state stages[LIMIT_STAGES];
    uint32_t (*won)[LIMIT_STAGES]; /* won[call][stage]: how many cards won it on that call */
    /* The wins that events have listed. If an event could not list all its winners, `won` counts
     * more than these. */
    struct win *wins;
    size_t win_count;
    struct claim *claims;
    size_t claim_count;
    struct card_set barred;
    bool has_lifted_bar;

    /* The names that the daemon has sent to this client. The log itself has none. */
    struct card_name *names;
    size_t name_count;
};

struct game *game_new(void);
struct game *game_copy(const struct game *game);
void game_free(struct game *game);

/* Applies the next event. Fails, leaving the game as it was, for one that is malformed or cannot
 * come next. It does not judge: whether the winners are the right ones is for an audit. */
bool game_apply(struct game *game, const Bingo__Event *event, struct error *err);

/* The lists of winners that a Call or a StageStarted announces, one for each stage that has any.
 * Any other event has none. */
struct announced {
    Bingo__Winners *const *of;
    size_t count;
};
struct announced game_announced(const Bingo__Event *event);

/* The one of those whose own `stage` is wire_stage, or NULL. That counts from 1 where stages are
 * played side by side, and is 0 in a row, where only one is open. */
const Bingo__Winners *game_announced_in(const Bingo__Event *event, uint32_t wire_stage);

/* The stage of such a list, once its event has been applied. */
int game_stage_of_winners(const struct game *game, const Bingo__Winners *winners);

/* Lists the stages that a verdict says the card has won, the earliest first. Returns how many. */
int game_verdict_wins(const Bingo__Verdict *verdict, Bingo__StageWin wins[LIMIT_STAGES]);

static inline const struct format *game_format(const struct game *game)
{
    return &game->deck.format;
}

/* Whether a session was closed by the daemon, and not by what its host did. */
static inline bool game_closed_unasked(Bingo__Closed__Reason closed_by)
{
    return closed_by >= BINGO__CLOSED__REASON__UNTOUCHED;
}

/* Whether the daemon closed the game before its end, because it was abandoned. */
static inline bool game_has_expired(const struct game *game)
{
    return game->state == BINGO__STATE__CLOSED && game->end_reason == BINGO__END__REASON__STOPPED &&
           game_closed_unasked(game->closed_by);
}

/* The mask of a card's cells that are called or free. */
uint64_t game_marks(const struct game *game, const struct card *card);

static inline struct ball_set game_called(const struct game *game)
{
    return ball_set_of(game->called, game->call_count);
}

/* How many calls there were before the ball that made the nth. Wild balls come with the first. */
static inline int game_calls_before(const struct game *game, int n)
{
    return n <= game->first_calls ? 0 : n - 1;
}

/* The ball that was drawn to make the nth call. */
static inline int game_ball_of_call(const struct game *game, int n)
{
    return game->called[game_calls_before(game, n)];
}

/* The ball that was drawn last, and never one of its wild balls; 0 before the first. */
static inline int game_last_ball(const struct game *game)
{
    return game->call_count ? game_ball_of_call(game, game->call_count) : 0;
}

static inline bool game_has_balls_left(const struct game *game)
{
    return game->call_count < game->ball_count;
}

/* What a game's log has for a clue. */
static inline const char *game_clue_text(const struct clue *clue)
{
    return *clue->text ? clue->text : clue_is_clip(clue) ? GAME_CLIP_CLUE : GAME_PICTURE_CLUE;
}

static inline bool game_clue_is_clip(const struct game *game)
{
    return *game->clue && *game->sound.clip;
}

/* How long the timer waits as the game stands; 0 if it is paused. Among songs it takes two steps: a
 * whole interval for the clip, and a short one for its title. */
static inline uint32_t game_timer_wait_ms(const struct game *game)
{
    return game->sound.has_clips && !*game->clue ? MIN(game->auto_ms, GAME_TITLE_MS)
                                                 : game->auto_ms;
}

/* Stages */

static inline bool game_stage_is_open(const struct game *game, int stage)
{
    return game->open & STAGE_BIT(stage);
}

static inline stage_set game_started_stages(const struct game *game)
{
    return game->open | game->closed;
}

static inline uint32_t game_stage_winners(const struct game *game, int stage)
{
    return game->stages[stage].winners;
}

uint32_t game_total_winners(const struct game *game);

/* Whether a stage has all the winners that it asks for; and the set of those that have. */
bool game_stage_is_won(const struct game *game, int stage);
stage_set game_won_stages(const struct game *game);

/* The stages that are played for. Side by side, one that is open only for ties is not. */
static inline stage_set game_stages_in_play(const struct game *game)
{
    return game->rules.together ? game->open & ~game_won_stages(game) : game->open;
}

/* The stages that can open now, because the one that each waits for is won. */
stage_set game_due_stages(const struct game *game);

/* The stages that are open, and those that have closed since the last ball came. */
stage_set game_recent_stages(const struct game *game);

/* Where only one stage can be named: the first open one that is still to be won, or else the last
 * that is open. */
int game_lead_stage(const struct game *game);

static inline const struct pattern *game_lead_pattern(const struct game *game)
{
    return &game->rules.stages[game_lead_stage(game)].pattern;
}

/* Whether no further ball or stage can come, unless the host takes one back or plays on. */
static inline bool game_is_over(const struct game *game)
{
    return game->state == BINGO__STATE__CLOSED ||
           (game->state == BINGO__STATE__FINISHED && !game_due_stages(game));
}

/* Whether the game ended with its winners, and another card could still win. A table game is scored
 * by its first winners, so it never can. */
bool game_can_play_on(const struct game *game);

/* How much longer the game waits for ties to be claimed; 0 if it does not. */
int64_t game_tie_wait_ms(const struct game *game, int64_t now_ms);

/* Whether a table player, by their place in the rules, has a card that won a stage. */
bool game_player_won(const struct game *game, int place, int stage);

/* A card's announced win in a stage, or NULL. */
const struct win *game_find_win(const struct game *game, int stage, uint32_t card);

/* Adds the announced winners of some stages to a set. */
void game_add_winners(const struct game *game, stage_set stages, struct card_set *cards);

/* Whether a dealer has passed on a claim of a card since the last ball. */
bool game_card_just_claimed(const struct game *game, uint32_t card);

/* A stage's latest winners that were accepted between the same two balls. Two or more are a tie. */
struct tie {
    uint32_t count;
    uint32_t cards[LIMIT_EVENT_WINNERS]; /* rising; as many as there is room for */
    int accepted;                        /* the calls so far at that time */
    bool is_settled;                     /* by the stage's tie-break */
};
struct tie game_tie(const struct game *game, int stage);

/* Whether a tie-break has settled the stage since the last ball, so that no card can join the tie.
 */
bool game_tie_is_closed(const struct game *game, int stage);

/* How many cards win a stage's tie-break: one, or as many as the stage has places left. */
uint32_t game_tiebreak_places(const struct game *game, int stage);

/* How many of a tie-break's balls are higher than one. */
uint32_t game_tiebreak_rank(const struct tiebreak *tiebreak, uint32_t index);

/* The ball with which a card has lost a stage's tie-break; 0 if it has not. */
uint32_t game_losing_ball(const struct game *game, int stage, uint32_t card);

/* Whether a verdict's card has won, and then lost the tie-break of each of those stages. */
bool game_verdict_is_beaten(const struct game *game, const Bingo__Verdict *verdict);

/* The stage of the tie-break that was drawn last; -1 if there is none. */
int game_last_tiebreak(const struct game *game);

/* Names */

/* Keeps the names that the daemon has sent for some cards. names may be NULL. */
void game_add_names(struct game *game, const Bingo__Names *names);

/* Whether the daemon has said that a card's book was sold too late for this game. */
bool game_card_was_sold_late(const struct game *game, uint32_t card);

/* Who holds a card, at a table or on a phone; NULL if that is not known. */
const char *game_card_name(const struct game *game, uint32_t card);
