#include "bingod/store/schema.h"

#include <glib.h>

/* Parts of the triggers that maintain seat_counts. A phone is counted when it gets its first seat,
 * and no longer when it loses its last. */
#define COUNT_NEW_SEAT                                                                             \
    "INSERT INTO seat_counts VALUES (new.owner, new.room, 1, 1) ON CONFLICT (owner, room) DO "     \
    "UPDATE SET seats = seats + 1, phones = phones + NOT EXISTS (SELECT 1 FROM seats WHERE "       \
    "owner = new.owner AND room = new.room AND token = new.token AND card != new.card);"
#define UNCOUNT_OLD_SEAT                                                                           \
    "UPDATE seat_counts SET seats = seats - 1, phones = phones - NOT EXISTS (SELECT 1 FROM seats " \
    "WHERE owner = old.owner AND room = old.room AND token = old.token) "                          \
    "WHERE owner = old.owner AND room = old.room;"                                                 \
    "DELETE FROM seat_counts WHERE owner = old.owner AND room = old.room AND seats = 0;"

const char *const schema_migrations[] = {
    /* hash is NULL while a deck is being sent, and again once it waits to be swept away. */
    "CREATE TABLE decks ("
    "    id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "    hash BLOB UNIQUE,"
    "    owner INTEGER NOT NULL,"
    "    cards INTEGER NOT NULL,"
    "    created_ms INTEGER NOT NULL,"
    "    info BLOB NOT NULL);" /* a DeckInfo */
    "CREATE TABLE deck_chunks ("
    "    deck INTEGER NOT NULL REFERENCES decks,"
    "    skip INTEGER NOT NULL," /* how many cards come before it */
    "    records BLOB NOT NULL,"
    "    UNIQUE (deck, skip));"

    /* The events are the record. state, touched_ms and summary follow from them, for lists. */
    "CREATE TABLE sessions ("
    "    id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "    owner INTEGER NOT NULL,"
    "    name TEXT NOT NULL,"
    "    deck BLOB NOT NULL REFERENCES decks (hash),"
    "    secret BLOB NOT NULL,"
    "    state INTEGER NOT NULL DEFAULT 0," /* a State */
    "    touched_ms INTEGER NOT NULL DEFAULT 0,"
    "    summary BLOB);" /* a Session */
    "CREATE INDEX sessions_by_state ON sessions (state, owner);"
    "CREATE INDEX sessions_by_deck ON sessions (deck);"
    "CREATE TABLE events ("
    "    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,"
    "    seq INTEGER NOT NULL,"
    "    key INTEGER NOT NULL,"
    "    event BLOB NOT NULL," /* an Event */
    "    PRIMARY KEY (session, seq)) WITHOUT ROWID;"

    "CREATE TABLE players ("
    "    id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "    owner INTEGER NOT NULL,"
    "    name TEXT NOT NULL,"
    "    folded TEXT NOT NULL,"
    "    UNIQUE (owner, folded));"
    "CREATE TABLE plays ("
    "    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "    game TEXT NOT NULL,"
    "    count INTEGER NOT NULL,"
    "    PRIMARY KEY (player, game)) WITHOUT ROWID;"
    /* A player's score in one table game. It outlives the session. */
    "CREATE TABLE results ("
    "    session INTEGER NOT NULL,"
    "    place INTEGER NOT NULL,"
    "    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "    won INTEGER NOT NULL DEFAULT 0,"
    "    lost INTEGER NOT NULL DEFAULT 0,"
    "    PRIMARY KEY (session, place)) WITHOUT ROWID;"
    "CREATE INDEX results_by_player ON results (player);"

    "CREATE TABLE seats ("
    "    owner INTEGER NOT NULL,"
    "    card INTEGER NOT NULL,"
    "    token BLOB NOT NULL,"
    "    dealt_ms INTEGER NOT NULL,"
    "    missed INTEGER NOT NULL," /* the session that had begun without it, or 0 */
    "    PRIMARY KEY (owner, card),"
    "    UNIQUE (owner, token)) WITHOUT ROWID;",

    /* The next script drops these two again. */
    "ALTER TABLE decks ADD protocol INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE sessions ADD protocol INTEGER NOT NULL DEFAULT 1;"
    /* The ball of the open clue, which no event may hold. */
    "ALTER TABLE sessions ADD answer INTEGER NOT NULL DEFAULT 0;"
    /* See sessions/rooms.h. */
    "ALTER TABLE sessions ADD first_turn INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE sessions ADD turn INTEGER NOT NULL DEFAULT 0;"
    "UPDATE sessions SET first_turn = id, turn = id;"
    "CREATE INDEX sessions_by_turn ON sessions (turn);"
    "CREATE INDEX sessions_by_room ON sessions (owner, name, turn);"
    /* Seats get a room. Existing seats wait in SEATS_NO_ROOM until a dealer offers their cards. */
    "ALTER TABLE seats RENAME TO old_seats;"
    "CREATE TABLE seats ("
    "    owner INTEGER NOT NULL,"
    "    room TEXT NOT NULL,"
    "    card INTEGER NOT NULL,"
    "    token BLOB NOT NULL,"
    "    dealt_ms INTEGER NOT NULL,"
    "    missed INTEGER NOT NULL,"
    "    name TEXT NOT NULL," /* the same for all of a token's; may be empty */
    "    folded TEXT NOT NULL,"
    "    PRIMARY KEY (owner, room, card)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_name ON seats (owner, room, folded) WHERE folded != '';"
    "CREATE TABLE closed_doors ("
    "    owner INTEGER NOT NULL,"
    "    room TEXT NOT NULL," /* SEATS_NO_ROOM stands for all */
    "    PRIMARY KEY (owner, room)) WITHOUT ROWID;"
    "CREATE INDEX seats_by_token ON seats (owner, room, token, dealt_ms);"
    "CREATE INDEX seats_by_time ON seats (owner, room, dealt_ms) WHERE name != '';"
    /* Every join needs these, and counting them would read every seat. */
    "CREATE TABLE seat_counts ("
    "    owner INTEGER NOT NULL,"
    "    room TEXT NOT NULL,"
    "    seats INTEGER NOT NULL,"
    "    phones INTEGER NOT NULL,"
    "    PRIMARY KEY (owner, room)) WITHOUT ROWID;"
    "CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN " COUNT_NEW_SEAT "END;"
    "CREATE TRIGGER seat_removed AFTER DELETE ON seats BEGIN " UNCOUNT_OLD_SEAT "END;"
    "CREATE TRIGGER seat_moved AFTER UPDATE OF room ON seats WHEN new.room != old.room "
    "BEGIN " UNCOUNT_OLD_SEAT COUNT_NEW_SEAT "END;"
    "INSERT INTO seats SELECT owner, '0', card, token, dealt_ms, missed, '', '' FROM old_seats;"
    "DROP TABLE old_seats;"
    /* Who held each winning card. Events are public, so they hold no names, and the seat may later
     * go to another phone. */
    "CREATE TABLE winner_names ("
    "    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,"
    "    card INTEGER NOT NULL,"
    "    token BLOB NOT NULL,"
    "    name TEXT NOT NULL,"
    "    PRIMARY KEY (session, card)) WITHOUT ROWID;"

    /* The events are the ledger. The other columns follow from them, for lists. */
    "CREATE TABLE nights ("
    "    id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "    owner INTEGER NOT NULL,"
    "    room TEXT NOT NULL,"
    "    title TEXT NOT NULL,"
    "    practice INTEGER NOT NULL,"
    "    opened_ms INTEGER NOT NULL,"
    "    closed_ms INTEGER NOT NULL DEFAULT 0);"
    "CREATE UNIQUE INDEX open_nights ON nights (owner) WHERE closed_ms = 0;"
    "CREATE TABLE night_events ("
    "    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,"
    "    seq INTEGER NOT NULL,"
    "    key INTEGER NOT NULL,"
    "    event BLOB NOT NULL," /* a NightEvent */
    "    PRIMARY KEY (night, seq)) WITHOUT ROWID;"
    "CREATE INDEX night_events_by_key ON night_events (key);"
    "CREATE TABLE night_decks ("
    "    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,"
    "    deck BLOB NOT NULL REFERENCES decks (hash),"
    "    PRIMARY KEY (deck, night)) WITHOUT ROWID;"
    "CREATE TABLE night_keys ("
    "    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,"
    "    sale INTEGER NOT NULL," /* its seq */
    "    hash BLOB NOT NULL UNIQUE,"
    "    PRIMARY KEY (night, sale)) WITHOUT ROWID;"
    "ALTER TABLE sessions ADD night INTEGER NOT NULL DEFAULT 0;"

    /* A jackpot stands as its last move left it. Moves outlive their nights. */
    "CREATE TABLE jackpot_moves ("
    "    id INTEGER PRIMARY KEY,"
    "    owner INTEGER NOT NULL,"
    "    folded TEXT NOT NULL," /* its name, without case */
    "    move BLOB NOT NULL);"  /* a JackpotMove */
    "CREATE INDEX jackpot_moves_by_name ON jackpot_moves (owner, folded, id);",

    /* As money_code gives it; empty for none. upgrade_finish fills in the NULLs. */
    "ALTER TABLE jackpot_moves ADD currency TEXT COLLATE NOCASE;"

    "ALTER TABLE decks DROP protocol;"
    "ALTER TABLE sessions DROP protocol;"

    /* See sessions/rooms.h. An existing night is placed just after the last game before its end. */
    "ALTER TABLE sessions DROP first_turn;"
    "ALTER TABLE nights ADD turn INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE nights ADD place INTEGER NOT NULL DEFAULT 0;"
    "UPDATE nights SET place = id, turn = (SELECT coalesce(max(turn), 0) FROM sessions "
    "    WHERE night = nights.id OR touched_ms <= max(opened_ms, closed_ms));"
    "CREATE INDEX nights_by_turn ON nights (turn, place);"
    "CREATE INDEX sessions_by_night ON sessions (night) WHERE night != 0;"

    /* An existing seat counts as last seen at its room's last game. */
    "ALTER TABLE seats ADD seen_ms INTEGER NOT NULL DEFAULT 0;"
    "UPDATE seats SET seen_ms = 1000 * strftime('%s');"
    "UPDATE seats SET seen_ms = max(dealt_ms, last_ms) FROM (SELECT owner AS host, name AS hall, "
    "    max(touched_ms) AS last_ms FROM sessions GROUP BY owner, name) "
    "    WHERE owner = host AND room = hall;"
    "ALTER TABLE seats ADD address TEXT NOT NULL DEFAULT '';"
    "CREATE INDEX seats_by_address ON seats (owner, room, address) WHERE address != '';"

    /* See kept.h. */
    "CREATE TABLE kept_cards ("
    "    owner INTEGER NOT NULL,"
    "    room TEXT NOT NULL,"
    "    deck BLOB NOT NULL," /* empty until the room has a game */
    "    first INTEGER NOT NULL,"
    "    last INTEGER NOT NULL,"
    "    cards_each INTEGER NOT NULL,"
    "    seen_ms INTEGER NOT NULL,"
    "    PRIMARY KEY (owner, room, deck, first, last)) WITHOUT ROWID;"
    "ALTER TABLE sessions ADD kept BLOB;" /* a CardSet: those that were kept in this game */

    /* A phone's wins, so that it can be told of those that it missed while away. */
    "CREATE TABLE seat_wins ("
    "    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,"
    "    stage INTEGER NOT NULL,"
    "    card INTEGER NOT NULL,"
    "    call INTEGER NOT NULL,"
    "    title TEXT NOT NULL,"
    "    token BLOB NOT NULL,"
    "    place INTEGER NOT NULL,"          /* 2 for a second prize */
    "    lost INTEGER NOT NULL DEFAULT 0," /* in a tie-break */
    "    PRIMARY KEY (session, stage, card)) WITHOUT ROWID;"
    "CREATE INDEX seat_wins_by_token ON seat_wins (token);"

    /* Cards whose seats have ended, and which a game has yet to withdraw. */
    "CREATE TABLE left_cards ("
    "    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,"
    "    card INTEGER NOT NULL,"
    "    PRIMARY KEY (session, card)) WITHOUT ROWID;"
    "CREATE INDEX unclosed_phone_games ON sessions (owner, name) "
    "    WHERE state < 2 AND kept NOT NULL;"
    "CREATE TRIGGER seat_ended AFTER DELETE ON seats BEGIN "
    "    INSERT OR IGNORE INTO left_cards SELECT id, old.card FROM sessions "
    "    WHERE owner = old.owner AND name = old.room AND state < 2 AND kept NOT NULL;"
    "    DELETE FROM seat_wins WHERE token = old.token AND card = old.card;"
    "END;"

    "CREATE TABLE display_keys (owner INTEGER PRIMARY KEY, key BLOB NOT NULL);",

    /* See decks/media.h. A session has, for each path, the last medium that was given before it. */
    "CREATE TABLE media (hash TEXT PRIMARY KEY, size INTEGER NOT NULL, content BLOB NOT NULL);"
    "CREATE TABLE deck_media ("
    "    deck INTEGER NOT NULL REFERENCES decks,"
    "    owner INTEGER NOT NULL,"
    "    media_set INTEGER NOT NULL,"
    "    path TEXT NOT NULL,"
    "    medium TEXT NOT NULL REFERENCES media,"
    "    after_session INTEGER NOT NULL);"
    "CREATE INDEX deck_media_by_path ON deck_media (deck, owner, path);"
    "CREATE INDEX deck_media_by_medium ON deck_media (medium, owner);"
    "CREATE TRIGGER medium_unused AFTER DELETE ON deck_media "
    "    WHEN NOT EXISTS (SELECT 1 FROM deck_media WHERE medium = old.medium) BEGIN "
    "    DELETE FROM media WHERE hash = old.medium;"
    "END;"

    /* A user may have several nights open. */
    "DROP INDEX open_nights;"
    "CREATE INDEX open_nights ON nights (owner) WHERE closed_ms = 0;"
    "ALTER TABLE nights ADD date TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE seller_keys ("
    "    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,"
    "    seller INTEGER NOT NULL," /* its number */
    "    hash BLOB NOT NULL UNIQUE,"
    "    PRIMARY KEY (night, seller)) WITHOUT ROWID;",
};

const int schema_version = G_N_ELEMENTS(schema_migrations);
