#include "bingod/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bingod/log.h"
#include "bingod/store/schema.h"
#include "common/wire/places.h"
#include "common/wire/refusal.h"

/* Only someone who opens the database by hand can hold a lock on it. Every game waits meanwhile, so
 * the timeout is short. */
enum {
    BUSY_TIMEOUT_MS = 200
};

struct prepared {
    const char *sql;
    sqlite3_stmt *statement;
};

struct store {
    sqlite3 *db;
    struct prepared *prepared;
    size_t prepared_count;
    bool failed;
    struct error failure;
};

static void fail(struct store *store)
{
    const int code = sqlite3_errcode(store->db) & 0xFF;
    /* sqlite3_system_errno is not kept up to date by a COMMIT that fails. */
    const int cause = code == SQLITE_IOERR ? errno : 0;
    log_line("database: %s", sqlite3_errmsg(store->db));
    store->failed = true;
    if (code == SQLITE_FULL || cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
        refuse(&store->failure, DISK_FULL);
    else
        refuse(&store->failure, STORAGE_FAILED, sqlite3_errmsg(store->db));
}

void store_damaged(struct store *store, const char *what)
{
    if (store->failed)
        return;
    log_line("database: %s", what);
    store->failed = true;
    refuse(&store->failure, STORAGE_FAILED, what);
}

static sqlite3_stmt *prepare(struct store *store, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    for (size_t i = 0; i < store->prepared_count; i++)
        if (store->prepared[i].sql == sql)
            return store->prepared[i].statement;
    if (sqlite3_prepare_v2(store->db, sql, -1, &statement, NULL) != SQLITE_OK) {
        fail(store);
        return NULL;
    }
    store->prepared =
        g_realloc_n(store->prepared, store->prepared_count + 1, sizeof *store->prepared);
    store->prepared[store->prepared_count++] = (struct prepared){sql, statement};
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int position, const struct value *value)
{
    if (value->type == SQLITE_INTEGER)
        return sqlite3_bind_int64(statement, position, value->number);
    if (value->type == SQLITE_TEXT)
        return sqlite3_bind_text(statement, position, value->bytes, -1, SQLITE_STATIC);
    return sqlite3_bind_blob(statement, position, value->bytes ? value->bytes : "",
                             (int)value->number, SQLITE_STATIC);
}

sqlite3_stmt *store_query(struct store *store, const char *sql, const struct value *values)
{
    sqlite3_stmt *statement = store->failed ? NULL : prepare(store, sql);
    sqlite3_reset(statement);
    for (int i = 0; values && !store->failed && i < sqlite3_bind_parameter_count(statement); i++)
        if (bind_value(statement, i + 1, &values[i]) != SQLITE_OK)
            fail(store);
    return statement;
}

bool store_next(struct store *store, sqlite3_stmt *row)
{
    const int result = store->failed ? SQLITE_DONE : sqlite3_step(row);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        fail(store);
    return result == SQLITE_ROW;
}

int store_run(struct store *store, const char *sql, const struct value *values)
{
    sqlite3_stmt *statement = store_query(store, sql, values);
    while (store_next(store, statement))
        continue;
    return store->failed ? 0 : sqlite3_changes(store->db);
}

int64_t store_insert(struct store *store, const char *sql, const struct value *values)
{
    return store_run(store, sql, values) ? sqlite3_last_insert_rowid(store->db) : 0;
}

int64_t store_number(struct store *store, const char *sql, const struct value *values)
{
    sqlite3_stmt *row = store_query(store, sql, values);
    const int64_t number = store_next(store, row) ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_reset(row);
    return number;
}

char *store_text(sqlite3_stmt *row, int column, struct pool *pool)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return pool_text(pool, text ? (const char *)text : "");
}

ProtobufCBinaryData store_bytes(sqlite3_stmt *row, int column, struct pool *pool)
{
    const void *bytes = sqlite3_column_blob(row, column);
    return message_bytes(pool, bytes, (size_t)sqlite3_column_bytes(row, column));
}

void *store_message(struct store *store, sqlite3_stmt *row, int column, struct pool *pool,
                    const ProtobufCMessageDescriptor *type)
{
    const void *bytes = sqlite3_column_blob(row, column);
    void *message = message_unpack(pool, type, bytes, (size_t)sqlite3_column_bytes(row, column));
    if (message)
        return message;
    store_damaged(store, "a stored message is damaged");
    return message_new(pool, type);
}

void store_begin(struct store *store)
{
    store_run(store, "BEGIN IMMEDIATE", NULL);
}

static void reset_all(struct store *store)
{
    for (size_t i = 0; i < store->prepared_count; i++)
        sqlite3_reset(store->prepared[i].statement);
}

void store_abandon(struct store *store, struct error *err)
{
    if (store->failed)
        *err = store->failure;
    reset_all(store);
    /* Some failures roll back by themselves and some leave the transaction open. */
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    store->failed = false;
}

/* After a failed sync, the refused commit is still complete in the write-ahead log, and a restart
 * would apply it. So overwrite it with a commit that changes nothing, which works even if that sync
 * fails too. The exception is the very start of the log, where SQLite syncs before it writes. There
 * the log is truncated instead, which needs no sync. */
static void erase_refused_commit(struct store *store)
{
    const int64_t version = store_number(store, "PRAGMA user_version", NULL);
    char *stamp = g_strdup_printf("PRAGMA user_version = %lld", (long long)version);

    if (store->failed || sqlite3_exec(store->db, stamp, NULL, NULL, NULL) != SQLITE_OK)
        sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    store->failed = false;
    g_free(stamp);
}

bool store_end(struct store *store, struct error *err)
{
    reset_all(store);
    const bool commits = !store->failed && !sqlite3_get_autocommit(store->db);
    if (commits)
        store_run(store, "COMMIT", NULL);
    if (!store->failed)
        return true;
    const bool written = commits && sqlite3_extended_errcode(store->db) == SQLITE_IOERR_FSYNC;
    store_abandon(store, err);
    if (written)
        erase_refused_commit(store);
    return false;
}

static void run_script(struct store *store, const char *sql)
{
    if (!store->failed && sqlite3_exec(store->db, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail(store);
}

static bool migrate(struct store *store, void (*finish)(struct store *store), struct error *err)
{
    const int64_t version = store_number(store, "PRAGMA user_version", NULL);
    if (version > schema_version || version < 0) {
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        return error_set(err, CODE_TOO_NEW,
                         "it is of version %lld, from a newer bingod, and this one knows up to %d; "
                         "upgrade bingod",
                         (long long)version, schema_version);
    }
    if (version == 0)
        run_script(store, "PRAGMA auto_vacuum = INCREMENTAL");
    run_script(store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                      "PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST");
    /* A short log is soon reused, which makes its syncs cheaper, and holds up no call for long. */
    run_script(store, "PRAGMA wal_autocheckpoint = 100");
    /* A temporary file would need a free descriptor and a second disk with room. */
    run_script(store, "PRAGMA temp_store = MEMORY");
    if (version < schema_version) {
        char *stamp = g_strdup_printf("PRAGMA user_version = %d", schema_version);
        store_begin(store);
        for (int64_t step = version; step < schema_version; step++)
            run_script(store, schema_migrations[step]);
        finish(store);
        run_script(store, stamp);
        g_free(stamp);
    }
    return store_end(store, err);
}

static bool open_file(struct store *store, const char *path, struct error *err)
{
    /* It holds the secrets of running games. SQLite gives its other files this one's mode. */
    const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return error_set(err, CODE_SYSTEM, "%s", strerror(errno));
    close(fd);
    if (sqlite3_open_v2(path, &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK)
        return error_set(err, CODE_SYSTEM, "%s", sqlite3_errmsg(store->db));
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
    return true;
}

struct store *store_open(const char *folder, void (*finish)(struct store *store), struct error *err)
{
    struct store *store = g_new0(struct store, 1);
    char *path = g_build_filename(folder, PLACES_DATABASE_NAME, NULL);
    if (!open_file(store, path, err) || !migrate(store, finish, err)) {
        error_reword(err, "cannot use %s: %s", path, err->text);
        store_close(store);
        store = NULL;
    }
    g_free(path);
    return store;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    for (size_t i = 0; i < store->prepared_count; i++)
        sqlite3_finalize(store->prepared[i].statement);
    sqlite3_close(store->db);
    g_free(store->prepared);
    g_free(store);
}
