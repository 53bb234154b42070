#include "bingod/decks/upload.h"

#include "bingod/decks/cache.h"
#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

static int64_t stored_id(struct store *store, const uint8_t hash[HASH_SIZE])
{
    return store_number(store, "SELECT id FROM decks WHERE hash = ?",
                        VALUES(BLOB(hash, HASH_SIZE)));
}

static struct loaded_deck *find_upload(const struct connection *sender)
{
    struct loaded_deck *deck;
    SLIST_FOREACH(deck, &sender->daemon->cache->decks, link)
        if (deck->sender == sender)
            return deck;
    return NULL;
}

void upload_abandon(const struct connection *sender)
{
    struct loaded_deck *deck = find_upload(sender);
    if (deck)
        cache_unload(sender->daemon, deck);
}

static int64_t insert_deck(struct store *store, const struct loaded_deck *deck)
{
    SCOPED(pool) pool = {0};
    const ProtobufCBinaryData info =
        message_pack(&pool, &codec_encode_deck(&pool, &deck->info)->base);
    const int64_t id = store_insert(
        store, "INSERT INTO decks (owner, cards, created_ms, info) VALUES (?, ?, ?, ?)",
        VALUES(INT(deck->sender->user->uid), INT(deck->info.card_count), INT(clock_wall_ms()),
               BLOB(info.data, info.len)));
    pool_free(&pool);
    return id;
}

/* The last chunk gives the deck its hash, unless somebody else has sent the same deck meanwhile. */
static bool store_cards(struct store *store, struct loaded_deck *deck, uint32_t skip,
                        ProtobufCBinaryData records, struct error *err)
{
    store_begin(store);
    if (!deck->id)
        deck->id = insert_deck(store, deck);
    store_run(store, "INSERT INTO deck_chunks VALUES (?, ?, ?)",
              VALUES(INT(deck->id), INT(skip), BLOB(records.data, records.len)));
    const bool named =
        cache_is_whole(deck) && store_run(store, "UPDATE OR IGNORE decks SET hash = ? WHERE id = ?",
                                          VALUES(BLOB(deck->info.hash, HASH_SIZE), INT(deck->id)));
    if (!store_end(store, err))
        return false;
    if (named) {
        deck->state = DECK_READY;
        deck->sender = NULL;
    }
    return true;
}

bool upload_continue(struct connection *sender, ProtobufCBinaryData records, bool *stored,
                     struct error *err)
{
    struct loaded_deck *deck = find_upload(sender);
    if (!deck)
        return refuse(err, BAD_REQUEST, "no deck is being sent");
    const uint32_t skip = deck->planes.count;
    const bool ok = (cache_add_cards(deck, records.data, records.len) || refuse(err, BAD_DECK)) &&
                    store_cards(sender->daemon->store, deck, skip, records, err);
    *stored = cache_is_whole(deck);
    if (!ok || *stored)
        upload_abandon(sender);
    return ok;
}

bool upload_begin(struct connection *sender, const struct deck_info *info, bool *stored,
                  struct error *err)
{
    struct daemon *daemon = sender->daemon;
    upload_abandon(sender);
    *stored = stored_id(daemon->store, info->hash) != 0;
    const int64_t held = store_number(
        daemon->store, "SELECT sum(cards) FROM decks WHERE owner = ? AND hash NOT NULL",
        VALUES(INT(sender->user->uid)));
    if (!store_end(daemon->store, err))
        return false;
    if (*stored)
        return true;
    if (!settings_allow(daemon->settings, USER_STORED_CARDS, held + info->card_count, err))
        return false;

    struct loaded_deck *deck = cache_add(daemon, info, sender->user->uid, DECK_RECEIVING, err);
    if (!deck)
        return false;
    deck->sender = sender;
    return info->card_count > 0 || upload_continue(sender, (ProtobufCBinaryData){0}, stored, err);
}
