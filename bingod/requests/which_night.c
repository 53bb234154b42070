#include "bingod/requests/which_night.h"

static bool find_usual(const struct request *request, enum which_night usual, uint64_t *id,
                       struct error *err)
{
    struct store *store = request->daemon->store;
    const struct value *user = VALUES(INT(request_uid(request)));
    const int64_t count =
        store_number(store, "SELECT count(*) FROM nights WHERE owner = ? AND closed_ms = 0", user);
    const int64_t open =
        store_number(store, "SELECT max(id) FROM nights WHERE owner = ? AND closed_ms = 0", user);
    const int64_t closed = usual == WHICH_OPEN
                               ? 0
                               : store_number(store,
                                              "SELECT id FROM nights WHERE owner = ? AND closed_ms "
                                              "!= 0 ORDER BY closed_ms DESC, id DESC LIMIT 1",
                                              user);

    *id = (uint64_t)(!open || (closed && usual == WHICH_LAST_CLOSED) ? closed : open);
    return store_end(store, err) && (*id || refuse(err, NO_NIGHT)) &&
           (count < 2 || usual == WHICH_LAST_CLOSED || refuse(err, WHICH_NIGHT, DECIMAL(count)));
}

bool which_night(const struct request *request, enum which_night usual, uint64_t *id, bool *is_open,
                 struct error *err)
{
    struct store *store = request->daemon->store;

    if (!*id && !find_usual(request, usual, id, err))
        return false;
    sqlite3_stmt *row = store_query(store, "SELECT owner, closed_ms = 0 FROM nights WHERE id = ?",
                                    VALUES(INT(*id)));
    const bool is_own =
        store_next(store, row) &&
        connection_may_change(request->connection, (uid_t)sqlite3_column_int64(row, 0));
    *is_open = is_own && sqlite3_column_int(row, 1);
    return store_end(store, err) && (is_own || refuse(err, UNKNOWN_NIGHT, DECIMAL(*id)));
}

struct ledger *which_night_ledger(const struct request *request, uint64_t id, bool may_be_closed,
                                  struct error *err)
{
    bool is_open;

    if (!which_night(request, WHICH_OPEN, &id, &is_open, err))
        return NULL;
    if (is_open || may_be_closed)
        return ledger_get(request->daemon, id, err);
    refuse(err, NIGHT_IS_CLOSED, DECIMAL(id));
    return NULL;
}
