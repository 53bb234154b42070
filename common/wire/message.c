#include "common/wire/message.h"

#include <string.h>

#include "common/limits.h"
#include "common/util/bytes.h"
#include "common/util/text.h"

Bingo__Empty message_empty = BINGO__EMPTY__INIT;

void *message_new(struct pool *pool, const ProtobufCMessageDescriptor *type)
{
    void *message = pool_new(pool, 1, type->sizeof_message);
    protobuf_c_message_init(type, message);
    return message;
}

/* Limits the memory that unpacking may take. protobuf-c merges the repeats of a field by copying
 * all that came before, so one frame could otherwise take a hundred gigabytes. */
struct allowance {
    struct pool *pool;
    size_t left;
};

static void *take(void *context, size_t size)
{
    struct allowance *allowance = context;
    if (size > allowance->left)
        return NULL;
    allowance->left -= size;
    return pool_new(allowance->pool, 1, size);
}

static void leave(void *context, void *memory)
{
    (void)context, (void)memory;
}

void *message_unpack(struct pool *pool, const ProtobufCMessageDescriptor *type, const void *bytes,
                     size_t size)
{
    struct allowance allowance = {pool, LIMIT_MESSAGE_MEMORY};
    ProtobufCAllocator allocator = {take, leave, &allowance};
    return protobuf_c_message_unpack(type, &allocator, size, bytes);
}

/* The pointers that a string or message field holds, and how many. */
static void **field_values(const ProtobufCMessage *message, const ProtobufCFieldDescriptor *field,
                           size_t *count)
{
    void **member = (void **)((char *)message + field->offset);
    const void *quantifier = (char *)message + field->quantifier_offset;
    if (field->label == PROTOBUF_C_LABEL_REPEATED) {
        *count = *(const size_t *)quantifier;
        return *member;
    }
    const bool chosen =
        !(field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) || *(const uint32_t *)quantifier == field->id;
    *count = chosen && *member;
    return member;
}

void message_scrub(ProtobufCMessage *message)
{
    for (unsigned i = 0; i < message->descriptor->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
        size_t count;
        if (field->type != PROTOBUF_C_TYPE_STRING && field->type != PROTOBUF_C_TYPE_MESSAGE)
            continue;
        for (void **value = field_values(message, field, &count); count > 0; count--, value++) {
            if (field->type == PROTOBUF_C_TYPE_STRING)
                text_scrub(*value);
            else
                message_scrub(*value);
        }
    }
}

bool message_has_unknown_field(const ProtobufCMessage *message)
{
    for (unsigned i = 0; i < message->descriptor->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
        size_t count;
        if (field->type != PROTOBUF_C_TYPE_MESSAGE)
            continue;
        for (void **value = field_values(message, field, &count); count > 0; count--, value++)
            if (message_has_unknown_field(*value))
                return true;
    }
    return message->n_unknown_fields > 0;
}

ProtobufCBinaryData message_pack(struct pool *pool, const ProtobufCMessage *message)
{
    uint8_t *bytes = pool_new(pool, 1, protobuf_c_message_get_packed_size(message));
    return (ProtobufCBinaryData){protobuf_c_message_pack(message, bytes), bytes};
}

bool message_equal(const ProtobufCMessage *a, const ProtobufCMessage *b)
{
    SCOPED(pool) pool = {0};
    const ProtobufCBinaryData left = message_pack(&pool, a);
    const ProtobufCBinaryData right = message_pack(&pool, b);
    return left.len == right.len && memcmp(left.data, right.data, left.len) == 0;
}

void message_frame(GString *out, const ProtobufCMessage *message)
{
    const size_t size = protobuf_c_message_get_packed_size(message);
    const size_t before = out->len;
    g_string_set_size(out, before + FRAME_HEADER_SIZE + size);
    uint8_t *frame = (uint8_t *)out->str + before;
    bytes_put32(frame, (uint32_t)size);
    protobuf_c_message_pack(message, frame + FRAME_HEADER_SIZE);
}

ProtobufCBinaryData message_bytes(struct pool *pool, const void *bytes, size_t size)
{
    return (ProtobufCBinaryData){size, pool_copy(pool, bytes, size)};
}

void *message_copy(struct pool *pool, const ProtobufCMessage *message)
{
    SCOPED(pool) scratch = {0};
    const ProtobufCBinaryData packed = message_pack(&scratch, message);
    void *copy = message_unpack(pool, message->descriptor, packed.data, packed.len);
    return copy ? copy : message_new(pool, message->descriptor);
}
