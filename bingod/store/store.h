/* The database.
 *
 * A failure is sticky: after one, statements do nothing and queries find nothing, until store_end
 * reports it. So a piece of work is written straight through and checked once:
 *
 *     store_begin(store);
 *     store_run(store, "DELETE FROM seats WHERE owner = ?", VALUES(INT(uid)));
 *     return store_end(store, err);
 *
 * Reading needs no store_begin, but ends the same way. */
#pragma once

#include <sqlite3.h>
#include <stdint.h>

#include "common/util/error.h"
#include "common/wire/message.h"

struct store;

struct value {
    int type;          /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB */
    int64_t number;    /* or a blob's size */
    const void *bytes; /* must last until the statement has run */
};

/* clang-format off */
#define INT(n) {SQLITE_INTEGER, (int64_t)(n), NULL}
#define TEXT(text) {SQLITE_TEXT, 0, text}
#define BLOB(bytes, size) {SQLITE_BLOB, (int64_t)(size), bytes}
#define VALUES(...) (const struct value[]){__VA_ARGS__}
/* clang-format on */

/* Opens bingo.db in a folder, and creates or migrates it if need be. A database of a newer version
 * is refused and left untouched. finish is called inside a migration's transaction, for the steps
 * that SQL cannot do. */
struct store *store_open(const char *folder, void (*finish)(struct store *store),
                         struct error *err);
void store_close(struct store *store);

void store_begin(struct store *store);

/* Commits what store_begin began. When it returns true, that is on disk; when false, undone. */
bool store_end(struct store *store, struct error *err);

/* Ends the work and undoes it. If the store had failed, that replaces the reason in err. */
void store_abandon(struct store *store, struct error *err);

/* Starts a query, to be read with store_next. sql is a literal, with a value for each parameter. */
sqlite3_stmt *store_query(struct store *store, const char *sql, const struct value *values);
bool store_next(struct store *store, sqlite3_stmt *row);

/* Runs a statement, and returns how many rows it changed. */
int store_run(struct store *store, const char *sql, const struct value *values);

/* Runs an INSERT, and returns the new row's id. */
int64_t store_insert(struct store *store, const char *sql, const struct value *values);

/* The first column of a query's first row; 0 if there is none. */
int64_t store_number(struct store *store, const char *sql, const struct value *values);

/* Copies of a row's columns. */
char *store_text(sqlite3_stmt *row, int column, struct pool *pool);
ProtobufCBinaryData store_bytes(sqlite3_stmt *row, int column, struct pool *pool);

/* The message in a column. If it is damaged the work fails, and the result is an empty message. */
#define STORE_MESSAGE(store, row, column, pool, type)                                              \
    store_message(store, row, column, pool, &bingo__##type##__descriptor)
void *store_message(struct store *store, sqlite3_stmt *row, int column, struct pool *pool,
                    const ProtobufCMessageDescriptor *type);

/* Fails the work, because what it read makes no sense. */
void store_damaged(struct store *store, const char *what);
