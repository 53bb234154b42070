/* Protobuf messages that live in a pool, and their frames. */
#pragma once

#include <glib.h>
#include <proto/bingo.pb-c.h>
#include <stdbool.h>

#include "common/util/pool.h"

#define PROTOCOL_VERSION 2

#define FRAME_HEADER_SIZE 4

/* An empty message of a type named as in C: MESSAGE_NEW(pool, deck_info). */
#define MESSAGE_NEW(pool, type) message_new(pool, &bingo__##type##__descriptor)
void *message_new(struct pool *pool, const ProtobufCMessageDescriptor *type)
    __attribute__((returns_nonnull));

/* The message in those bytes, or NULL if they are not one or need more than LIMIT_MESSAGE_MEMORY.
 * Its strings are not checked. */
#define MESSAGE_UNPACK(pool, type, bytes, size)                                                    \
    message_unpack(pool, &bingo__##type##__descriptor, bytes, size)
void *message_unpack(struct pool *pool, const ProtobufCMessageDescriptor *type, const void *bytes,
                     size_t size);

/* A copy of a message, in a pool. */
void *message_copy(struct pool *pool, const ProtobufCMessage *message)
    __attribute__((returns_nonnull));

/* Whether two messages pack to the same bytes. */
bool message_equal(const ProtobufCMessage *a, const ProtobufCMessage *b);

/* Applies text_scrub to every string in an unpacked message, however deep. */
void message_scrub(ProtobufCMessage *message);

/* Whether an unpacked message, or any inside it, has a field that the schema lacks. */
bool message_has_unknown_field(const ProtobufCMessage *message);

ProtobufCBinaryData message_pack(struct pool *pool, const ProtobufCMessage *message);

/* Appends the message's length and then the message. */
void message_frame(GString *out, const ProtobufCMessage *message);

/* A copy of some bytes, for a bytes field. */
ProtobufCBinaryData message_bytes(struct pool *pool, const void *bytes, size_t size);

/* A shared value for fields of type Empty, which matter only by being set. */
extern Bingo__Empty message_empty;
