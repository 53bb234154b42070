#include "bingod/net/request.h"

static bool dispatch(struct request *request, const struct route *routes, size_t route_count,
                     struct error *err)
{
    const size_t kind = request->body->body_case;
    if ((kind == BINGO__REQUEST__BODY_HELLO) == request->connection->greeted)
        return refuse(err, BAD_REQUEST, "hello comes first, and once");
    if (kind >= route_count || !routes[kind].handler)
        return refuse(err, BAD_REQUEST, "it is of an unknown kind");
    /* A hello of another version gets its own refusal, whatever fields it has. */
    if (kind != BINGO__REQUEST__BODY_HELLO && message_has_unknown_field(&request->body->base))
        return refuse(
            err, BAD_REQUEST,
            "it has an unknown field, so the program and the daemon are of different releases");
    if (request->connection->role < routes[kind].least_role)
        return refuse(err, WRONG_ROLE);
    return routes[kind].handler(request, err);
}

bool request_handle(struct connection *connection, const struct route *routes, size_t route_count,
                    const void *bytes, size_t size)
{
    SCOPED(pool) pool = {0};
    Bingo__Reply reply = BINGO__REPLY__INIT;
    struct request request = {connection->daemon, connection,
                              MESSAGE_UNPACK(&pool, request, bytes, size), &pool, &reply};
    struct error err = {0};
    bool must_wait = false;

    if (request.body) {
        const bool ok = dispatch(&request, routes, route_count, &err);
        must_wait = !ok && err.refusal == ERROR_MUST_WAIT;
        reply.id = request.body->id;
        if (!must_wait)
            connection_reply(connection, &reply, ok ? NULL : &err);
        if (!connection->greeted)
            connection_drop(connection, err.text);
    } else {
        connection_reject(connection, "the frame is not a Request");
    }
    return !must_wait;
}
