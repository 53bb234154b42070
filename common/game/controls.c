/* Opening and closing a game, its sold cards, its timer, its sound and its stages. */
#include "common/game/referee.h"

#include <glib.h>

#include "common/game/codec.h"
#include "common/game/ruling.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

/* A range may span gaps in the deck. But one that has no card of the deck, or runs past its last
 * card, is probably a typing mistake, and is refused. */
static bool check_in_deck(const struct planes *planes, const struct card_set *cards,
                          struct error *err)
{
    if (!ruling_check_has_cards(planes, err))
        return false;
    const uint32_t last = planes_number(planes, planes->count - 1);
    for (size_t i = 0; i < cards->count; i++) {
        if (cards->ranges[i].last > last ||
            planes_count_among(planes, &(struct card_set){&cards->ranges[i], .count = 1}) == 0) {
            g_autoptr(GString) range = g_string_new(NULL);
            card_set_format(&(struct card_set){&cards->ranges[i], .count = 1}, range);
            refuse(err, CARDS_NOT_IN_DECK, range->str, DECIMAL(planes_number(planes, 0)),
                   DECIMAL(last));
            return false;
        }
    }
    return true;
}

bool referee_open(struct referee *referee, const struct opening *opening, struct error *err)
{
    const struct rules *rules = opening->rules;
    uint8_t commitment[HASH_SIZE];

    if (!ruling_check_draw(opening->draw_version, err))
        return false;
    if ((rules->claims || rules->stages[0].winners > 0 || rules->player_count > 0) &&
        !ruling_check_has_cards(referee->planes, err))
        return false;
    if (rules->some_sold && !check_in_deck(referee->planes, &rules->sold, err))
        return false;
    if (rules->wild && deck_has_clues(opening->deck))
        return refuse(err, BAD_REQUEST, "a game with clues has no wild balls");
    if (rules->skipped_columns & ~rules_unused_columns(rules, opening->deck))
        return refuse(err, BAD_REQUEST, "a column that is skipped is in use");
    rules_commit(commitment, rules, opening->deck->hash, referee->secret);

    Bingo__Event *event = EVENT(referee, OPENED);
    Bingo__Opened *opened = event->opened = MESSAGE_NEW(referee->pool, opened);
    event->session = opening->id;
    opened->name = pool_text(referee->pool, opening->name);
    opened->owner = opening->owner;
    opened->deck = codec_encode_public_deck(referee->pool, opening->deck);
    opened->media = opening->media;
    opened->rules = codec_encode_rules(referee->pool, rules);
    opened->sold_count = rules->some_sold ? planes_count_among(referee->planes, &rules->sold)
                                          : referee->planes->count;
    opened->commitment = message_bytes(referee->pool, commitment, HASH_SIZE);
    opened->draw_version = opening->draw_version;
    if (rules->hot_ball) {
        const struct ball_set drawn = rules_balls(rules, opening->deck);
        opened->hot_ball =
            (uint32_t)(referee->known_ball
                           ? referee->known_ball
                           : draw_hot_ball(opening->deck->format.balls, &drawn, referee->secret));
    }
    return ruling_emit_judged(referee, event, err);
}

bool referee_close(struct referee *referee, Bingo__Closed__Reason reason, struct error *err)
{
    if (!ruling_check_unclosed(referee->game, err) ||
        !ruling_emit_end(referee, BINGO__END__REASON__STOPPED, err))
        return false;
    Bingo__Event *event = EVENT(referee, CLOSED);
    event->closed = MESSAGE_NEW(referee->pool, closed);
    event->closed->reason = reason;
    event->closed->secret = message_bytes(referee->pool, referee->secret, SECRET_SIZE);
    return ruling_emit(referee, event, err);
}

bool referee_salt(struct referee *referee, const char *words, struct error *err)
{
    if (!ruling_check_room(referee->game, err))
        return false;
    if (referee->game->rules.manual)
        return refuse(err, BALLS_ARE_TYPED);
    if (referee->game->begun)
        return refuse(err, SALT_TOO_LATE);
    if (!*words || !text_is_clean(words, LIMIT_PHRASE))
        return refuse(err, BAD_SALT, DECIMAL(LIMIT_PHRASE));

    Bingo__Event *event = EVENT(referee, SALT);
    event->salt = pool_text(referee->pool, words);
    return ruling_emit(referee, event, err);
}

bool referee_set_sold(struct referee *referee, const struct card_set *sold, bool by_dealer,
                      struct error *err)
{
    const struct game *game = referee->game;
    if (game->begun)
        return refuse(err, CARDS_TOO_LATE);
    if (by_dealer && game->rules.some_sold && card_set_equal(sold, &game->rules.sold))
        return true;
    if (!ruling_check_room(game, err))
        return false;
    if (sold->count > LIMIT_CARD_RANGES)
        return refuse(err, OVER_LIMIT, "card-ranges", DECIMAL(LIMIT_CARD_RANGES));

    Bingo__Event *event = EVENT(referee, SOLD);
    event->sold = MESSAGE_NEW(referee->pool, sold);
    event->sold->cards = codec_encode_cards(referee->pool, sold);
    event->sold->count = planes_count_among(referee->planes, sold);
    event->sold->by_dealer = by_dealer;
    return ruling_emit_judged(referee, event, err);
}

bool referee_admit(struct referee *referee, const struct card_set *cards, bool adds,
                   struct error *err)
{
    if (referee->game->begun)
        return refuse(err, CARDS_TOO_LATE);
    Bingo__Event *event = EVENT(referee, SOLD);
    event->sold = MESSAGE_NEW(referee->pool, sold);
    event->sold->cards = codec_encode_cards(referee->pool, cards);
    event->sold->count =
        planes_count_among(referee->planes, cards) + (adds ? referee->game->sold_count : 0);
    event->sold->by_night = true;
    event->sold->adds = adds;
    return ruling_emit_judged(referee, event, err);
}

bool referee_withdraw(struct referee *referee, const struct card_set *cards, struct error *err)
{
    Bingo__Event *event = EVENT(referee, WITHDRAWN);
    event->withdrawn = codec_encode_cards(referee->pool, cards);
    return ruling_emit_judged(referee, event, err);
}

bool referee_sell(struct referee *referee, const struct card_set *more, struct error *err)
{
    if (!check_in_deck(referee->planes, more, err))
        return false;
    SCOPED(card_set) sold = card_set_copy(more);
    if (referee->game->host_named_sold)
        card_set_add_all(&sold, &referee->game->rules.sold);
    return referee_set_sold(referee, &sold, false, err);
}

bool referee_auto(struct referee *referee, uint32_t interval_ms, Bingo__Auto__Cause cause,
                  struct error *err)
{
    if (interval_ms == 0)
        return ruling_check_unclosed(referee->game, err) &&
               ruling_emit_auto(referee, 0, cause, err);
    if (referee->game->rules.manual)
        return refuse(err, BALLS_ARE_TYPED);
    if (interval_ms < LIMIT_AUTO_MIN_MS || interval_ms > LIMIT_AUTO_MAX_MS)
        return refuse(err, BAD_REQUEST, "the interval is out of range");
    return ruling_check_open(referee->game, err) && ruling_check_room(referee->game, err) &&
           ruling_emit_auto(referee, interval_ms, cause, err);
}

bool referee_sound(struct referee *referee, Bingo__Sound__Cue cue, struct error *err)
{
    struct sound trial = referee->game->sound;
    const bool pauses = sound_is_paused_by(&trial, cue);

    if (!ruling_check_room(referee->game, err))
        return false;
    if (!sound_apply(&trial, cue, 0))
        return refuse(err, NO_CLIP);

    Bingo__Event *event = EVENT(referee, SOUND);
    event->sound = MESSAGE_NEW(referee->pool, sound);
    event->sound->cue = cue;
    return ruling_emit(referee, event, err) &&
           (!pauses || ruling_emit_auto(referee, 0, BINGO__AUTO__CAUSE__HOST, err));
}

bool referee_add_stage(struct referee *referee, const struct stage *stage, struct error *err)
{
    const struct rules *rules = &referee->game->rules;
    if (!ruling_check_room(referee->game, err) || !ruling_check_has_cards(referee->planes, err))
        return false;
    if (rules->stage_count == LIMIT_STAGES)
        return refuse(err, OVER_LIMIT, "stages", DECIMAL(LIMIT_STAGES));
    if (rules->stages[rules->stage_count - 1].winners == 0)
        return refuse(err, ENDLESS_STAGE);
    if (rules->together || rules->skip_columns)
        return refuse(err, BAD_REQUEST,
                      "a game with together or skip_columns takes no more stages");

    Bingo__Event *event = EVENT(referee, STAGE_ADDED);
    event->stage_added = codec_encode_stage(referee->pool, stage);
    return ruling_emit(referee, event, err) && ruling_settle(referee, err);
}

bool referee_play_on(struct referee *referee, struct error *err)
{
    const struct game *game = referee->game;
    if (!ruling_check_room(game, err))
        return false;
    if (!game_can_play_on(game))
        return refuse(err, CANNOT_PLAY_ON);

    Bingo__Event *event = EVENT(referee, PLAYED_ON);
    event->played_on = game_stage_winners(game, game->rules.stage_count - 1) + 1;
    return ruling_emit(referee, event, err) && ruling_settle(referee, err);
}
