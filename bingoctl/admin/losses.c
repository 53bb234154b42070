#include "bingoctl/admin/losses.h"

#include <glib.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/present/game_json.h"
#include "common/game/codec.h"
#include "common/night/money.h"
#include "common/night/sale.h"
#include "common/util/clock.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* NULL if the statement cannot be run, as when a database is damaged or lacks the table. */
static sqlite3_stmt *query(sqlite3 *db, const char *sql)
{
    sqlite3_stmt *row = NULL;
    sqlite3_prepare_v2(db, sql, -1, &row, NULL);
    return row;
}

static json_t *text_at(sqlite3_stmt *row, int column)
{
    g_autofree char *text = g_strdup(
        sqlite3_column_text(row, column) ? (const char *)sqlite3_column_text(row, column) : "");
    text_scrub(text);
    return json_string(text);
}

static json_t *find_games(sqlite3 *db)
{
    sqlite3_stmt *row =
        query(db, "SELECT s.id, s.name, b.id NOT NULL FROM main.sessions s LEFT JOIN "
                  "backup.sessions b ON b.id = s.id AND b.secret = s.secret "
                  "WHERE b.id ISNULL OR (SELECT max(seq) FROM main.events WHERE session = s.id) > "
                  "(SELECT max(seq) FROM backup.events WHERE session = s.id) ORDER BY s.id");
    json_t *games = json_array();

    while (sqlite3_step(row) == SQLITE_ROW)
        json_array_append_new(
            games, json_pack("{sI so sb}", "session", (json_int_t)sqlite3_column_int64(row, 0),
                             "name", text_at(row, 1), "in_part", sqlite3_column_int(row, 2)));
    if (!row || sqlite3_finalize(row) != SQLITE_OK)
        g_clear_pointer(&games, json_decref);
    return games;
}

static void add_entry(json_t *night, const Bingo__NightEvent *event)
{
    json_t *entries = json_object_get(night, "entries");
    json_integer_set(entries, json_integer_value(entries) + 1);
    if (!event || event->body_case != BINGO__NIGHT_EVENT__BODY_SOLD)
        return;
    message_scrub(&event->sold->base);
    for (size_t i = 0; i < sale_lot_count(event->sold); i++) {
        const Bingo__Lot lot = sale_lot(event->sold, i);
        g_autoptr(GString) ranges = g_string_new(NULL);
        if (codec_format_cards(ranges, lot.books) > 0)
            json_array_append_new(json_object_get(night, "sales"),
                                  json_pack("{ss ss ss ss* sI}", "books", ranges->str, "kind",
                                            lot.kind, "buyer", event->sold->buyer, "seller",
                                            *event->sold->seller ? event->sold->seller : NULL,
                                            "amount", (json_int_t)sale_lot_total(&lot)));
    }
}

#define ENTRIES                                                                                    \
    "SELECT night, title, event FROM main.night_events e JOIN main.nights ON id = night "

/* Lists the ledger entries that the backup lacks. A backup made by 1.0.0 has no table of them, so
 * then the first query fails and the second lists every entry. */
static json_t *find_nights(sqlite3 *db)
{
    sqlite3_stmt *row =
        query(db, ENTRIES "WHERE NOT EXISTS (SELECT 1 FROM backup.night_events WHERE night = "
                          "e.night AND seq = e.seq AND event = e.event) ORDER BY night, seq");
    json_t *nights = json_array();
    json_t *night = NULL;

    row = row ? row : query(db, ENTRIES "ORDER BY night, seq");
    while (sqlite3_step(row) == SQLITE_ROW) {
        SCOPED(pool) pool = {0};
        const json_int_t id = sqlite3_column_int64(row, 0);
        if (json_integer_value(json_object_get(night, "night")) != id)
            json_array_append_new(nights,
                                  night = json_pack("{sI so si s[]}", "night", id, "title",
                                                    text_at(row, 1), "entries", 0, "sales"));
        const void *bytes = sqlite3_column_blob(row, 2);
        add_entry(night,
                  MESSAGE_UNPACK(&pool, night_event, bytes, (size_t)sqlite3_column_bytes(row, 2)));
    }
    sqlite3_finalize(row);
    return nights;
}

static json_t *find_dropped(const char *backup, const char *replaced)
{
    g_autofree char *old = g_canonicalize_filename(backup, NULL);
    g_autofree char *new = g_canonicalize_filename(replaced, NULL);
    char *attach = sqlite3_mprintf("ATTACH %Q AS backup", old);
    sqlite3 *db = NULL;
    json_t *games = NULL;

    if (sqlite3_open_v2(new, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
        sqlite3_exec(db, attach, NULL, NULL, NULL) == SQLITE_OK)
        games = find_games(db);
    json_t *dropped =
        games ? json_pack("{so so}", "games", games, "nights", find_nights(db)) : NULL;
    sqlite3_close(db);
    sqlite3_free(attach);
    return dropped;
}

/* The time of the last event in a backup. The file's own time is only a fallback, since it changes
 * whenever the file is copied. */
static int64_t time_of(const char *backup)
{
    g_autofree char *path = g_canonicalize_filename(backup, NULL);
    struct stat file = {0};
    sqlite3 *db = NULL;

    sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL);
    sqlite3_stmt *row = query(db, "SELECT max(touched_ms) FROM sessions");
    int64_t time_ms = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_finalize(row);
    row = query(db, "SELECT event, max(seq) FROM night_events GROUP BY night");
    while (sqlite3_step(row) == SQLITE_ROW) {
        SCOPED(pool) pool = {0};
        const void *bytes = sqlite3_column_blob(row, 0);
        const Bingo__NightEvent *last =
            MESSAGE_UNPACK(&pool, night_event, bytes, (size_t)sqlite3_column_bytes(row, 0));
        time_ms = MAX(time_ms, last ? last->time_ms : 0);
    }
    sqlite3_finalize(row);
    sqlite3_close(db);
    return time_ms || stat(path, &file) != 0 ? time_ms : file.st_mtime * INT64_C(1000);
}

json_t *losses_find(const char *backup, const char *replaced)
{
    const int64_t time_ms = time_of(backup);
    return json_pack("{so sI so*}", "backup_time", game_json_time(time_ms), "age_seconds",
                     (json_int_t)MAX(0, clock_wall_ms() - time_ms) / 1000, "dropped",
                     replaced ? find_dropped(backup, replaced)
                              : json_pack("{s[] s[]}", "games", "nights"));
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static long long number_of(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static void print_age(long long seconds)
{
    const unsigned long minutes = (unsigned long)seconds / 60;
    const unsigned long hours = minutes / 60;
    g_autofree char *age =
        hours >= 48  ? g_strdup_printf(_("%lu days"), hours / 24)
        : hours >= 2 ? g_strdup_printf(_("%lu hours"), hours)
                     : g_strdup_printf(ngettext("%lu minute", "%lu minutes", minutes), minutes);

    output_line(STYLE_PLAIN, _("The backup is %s old: it ends on %s."), age,
                clock_local_text((char[CLOCK_TEXT_SIZE]){0}, clock_wall_ms() - seconds * 1000,
                                 "%Y-%m-%d %H:%M"));
}

static void print_night(const json_t *night)
{
    const json_t *sales = json_object_get(night, "sales");
    const json_t *sale;
    size_t i;

    output_line(STYLE_PLAIN, _("Dropped from night %lld (%s): sales: %zu; other entries: %lld."),
                number_of(night, "night"), text_of(night, "title"), json_array_size(sales),
                number_of(night, "entries") - (long long)json_array_size(sales));
    json_array_foreach(sales, i, sale)
        output_line(STYLE_PLAIN, "  %s (%s): %s %s", text_of(sale, "books"), text_of(sale, "kind"),
                    MONEY_PLAIN(number_of(sale, "amount")), text_of(sale, "buyer"));
}

void losses_print(const json_t *losses)
{
    const json_t *dropped = json_object_get(losses, "dropped");
    const json_t *games = json_object_get(dropped, "games");
    const json_t *nights = json_object_get(dropped, "nights");
    const json_t *each;
    size_t i;

    print_age(number_of(losses, "age_seconds"));
    if (!dropped)
        output_line(
            STYLE_PLAIN, "%s",
            _("The games that it replaces cannot be read, so all since then counts as dropped."));
    else if (json_array_size(games) + json_array_size(nights) == 0)
        output_line(STYLE_PLAIN, "%s", _("No sale and no game is dropped."));
    json_array_foreach(nights, i, each)
        print_night(each);
    json_array_foreach(games, i, each)
        output_line(STYLE_PLAIN,
                    json_is_true(json_object_get(each, "in_part"))
                        ? _("Dropped: the later calls of session %lld %s")
                        : _("Dropped: the game of session %lld %s"),
                    number_of(each, "session"), text_of(each, "name"));
}
