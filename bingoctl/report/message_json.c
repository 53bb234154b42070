#include "bingoctl/report/message_json.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/present/game_json.h"

#define AT(message, offset, type) ((type *)((char *)(message) + (offset)))

/* 0 for a type that is left out. */
static size_t size_of(const ProtobufCFieldDescriptor *field)
{
    static const size_t sizes[PROTOBUF_C_TYPE_MESSAGE + 1] = {
        [PROTOBUF_C_TYPE_UINT32] = sizeof(uint32_t),
        [PROTOBUF_C_TYPE_INT64] = sizeof(int64_t),
        [PROTOBUF_C_TYPE_UINT64] = sizeof(uint64_t),
        [PROTOBUF_C_TYPE_BOOL] = sizeof(protobuf_c_boolean),
        [PROTOBUF_C_TYPE_ENUM] = sizeof(int),
        [PROTOBUF_C_TYPE_STRING] = sizeof(char *),
        [PROTOBUF_C_TYPE_BYTES] = sizeof(ProtobufCBinaryData),
        [PROTOBUF_C_TYPE_MESSAGE] = sizeof(void *),
    };
    return sizes[field->type];
}

static json_t *write_enum(const ProtobufCEnumDescriptor *type, int number)
{
    const ProtobufCEnumValue *value = protobuf_c_enum_descriptor_get_value(type, number);
    g_autofree char *name = g_ascii_strdown(value ? value->name : "other", -1);
    return json_string(name);
}

static json_t *write_value(const ProtobufCFieldDescriptor *field, const void *value)
{
    const ProtobufCBinaryData *bytes = value;
    const ProtobufCMessage *const *message = value;
    switch (field->type) {
    case PROTOBUF_C_TYPE_UINT32:
        return json_integer(*(const uint32_t *)value);
    case PROTOBUF_C_TYPE_BOOL:
        return json_boolean(*(const protobuf_c_boolean *)value);
    case PROTOBUF_C_TYPE_ENUM:
        return write_enum(field->descriptor, *(const int *)value);
    case PROTOBUF_C_TYPE_STRING:
        return json_string(*(char *const *)value);
    case PROTOBUF_C_TYPE_BYTES:
        return game_json_hex(bytes->data, bytes->len);
    case PROTOBUF_C_TYPE_MESSAGE:
        return *message ? message_to_json(*message) : NULL;
    default:
        return json_integer(*(const int64_t *)value);
    }
}

/* NULL if the message does not have it. */
static json_t *write_field(const ProtobufCMessage *message, const ProtobufCFieldDescriptor *field)
{
    if (size_of(field) == 0 || (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF &&
                                *AT(message, field->quantifier_offset, uint32_t) != field->id))
        return NULL;
    if (field->label != PROTOBUF_C_LABEL_REPEATED)
        return write_value(field, AT(message, field->offset, void));
    json_t *list = json_array();
    const char *items = *AT(message, field->offset, char *);
    for (size_t i = 0; i < *AT(message, field->quantifier_offset, size_t); i++)
        json_array_append_new(list, write_value(field, items + i * size_of(field)));
    return list;
}

/* Whether a field is written even when it is empty. That is so for the fields that 1.0.0 had, which
 * are those up to these numbers. Any later field is left out when empty, since it would otherwise
 * change the fingerprint of every stored report. */
static bool is_always_written(const ProtobufCMessage *message,
                              const ProtobufCFieldDescriptor *field)
{
    static const struct {
        const char *message;
        uint32_t last_field;
    } released[] = {
        {"Event", 7},   {"Opened", 7},  {"DeckInfo", 9},     {"Rules", 8},
        {"Stage", 4},   {"CardSet", 1}, {"TablePlayer", 3},  {"Call", 3},
        {"Winners", 2}, {"Undo", 1},    {"StageStarted", 2}, {"End", 1},
        {"Closed", 2},  {"Sold", 3},    {"Auto", 2},         {"Verdict", 10},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(released); i++)
        if (strcmp(message->descriptor->short_name, released[i].message) == 0 &&
            field->id <= released[i].last_field)
            return true;
    return field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF;
}

static bool is_empty(const ProtobufCMessage *message, const ProtobufCFieldDescriptor *field)
{
    if (field->label == PROTOBUF_C_LABEL_REPEATED)
        return *AT(message, field->quantifier_offset, size_t) == 0;
    if (field->type == PROTOBUF_C_TYPE_STRING)
        return **AT(message, field->offset, char *) == '\0';
    if (field->type == PROTOBUF_C_TYPE_BYTES)
        return AT(message, field->offset, ProtobufCBinaryData)->len == 0;
    return sodium_is_zero(AT(message, field->offset, uint8_t), size_of(field));
}

json_t *message_to_json(const ProtobufCMessage *message)
{
    json_t *object = json_object();
    for (unsigned i = 0; i < message->descriptor->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &message->descriptor->fields[i];
        json_t *value = is_always_written(message, field) || !is_empty(message, field)
                            ? write_field(message, field)
                            : NULL;
        if (value)
            json_object_set_new(object, field->name, value);
    }
    return object;
}

static bool read_enum(const ProtobufCEnumDescriptor *type, const json_t *json, int *number)
{
    bool found = false;
    for (unsigned i = 0; i < type->n_values && !found; i++) {
        *number = type->values[i].value;
        json_auto_t *name = write_enum(type, *number);
        found = json_equal(name, json);
    }
    return found;
}

static bool read_bytes(struct pool *pool, const char *hex, ProtobufCBinaryData *bytes)
{
    bytes->len = strlen(hex) / 2;
    bytes->data = pool_new(pool, bytes->len, 1);
    return hash_from_hex(bytes->data, bytes->len, hex);
}

static bool read_value(struct pool *pool, const ProtobufCFieldDescriptor *field, const json_t *json,
                       void *value, const char **fault)
{
    const json_int_t number = json_integer_value(json);
    const char *text = json_string_value(json);
    *fault = field->name;
    switch (field->type) {
    case PROTOBUF_C_TYPE_UINT32:
        *(uint32_t *)value = (uint32_t)number;
        return json_is_integer(json) && number >= 0 && number <= UINT32_MAX;
    case PROTOBUF_C_TYPE_BOOL:
        *(protobuf_c_boolean *)value = json_is_true(json);
        return json_is_boolean(json);
    case PROTOBUF_C_TYPE_ENUM:
        return read_enum(field->descriptor, json, value);
    case PROTOBUF_C_TYPE_STRING:
        *(char **)value = text ? pool_text(pool, text) : NULL;
        return text != NULL;
    case PROTOBUF_C_TYPE_BYTES:
        return text && read_bytes(pool, text, value);
    case PROTOBUF_C_TYPE_MESSAGE:
        *(void **)value = message_from_json(pool, field->descriptor, json, fault);
        return *(void **)value != NULL;
    default:
        *(int64_t *)value = number;
        return json_is_integer(json) && (number >= 0 || field->type == PROTOBUF_C_TYPE_INT64);
    }
}

static bool read_field(struct pool *pool, void *message, const ProtobufCFieldDescriptor *field,
                       const json_t *json, const char **fault)
{
    *fault = field->name;
    if (field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF) {
        uint32_t *chosen = AT(message, field->quantifier_offset, uint32_t);
        if (*chosen)
            return false;
        *chosen = field->id;
    }
    if (field->label != PROTOBUF_C_LABEL_REPEATED)
        return read_value(pool, field, json, AT(message, field->offset, void), fault);

    const size_t count = json_array_size(json);
    char *items = pool_new(pool, count, size_of(field));
    *AT(message, field->offset, char *) = items;
    *AT(message, field->quantifier_offset, size_t) = count;
    for (size_t i = 0; i < count; i++)
        if (!read_value(pool, field, json_array_get(json, i), items + i * size_of(field), fault))
            return false;
    return json_is_array(json);
}

void *message_from_json(struct pool *pool, const ProtobufCMessageDescriptor *type,
                        const json_t *object, const char **fault)
{
    if (!json_is_object(object))
        return NULL;
    void *message = message_new(pool, type);
    for (unsigned i = 0; i < type->n_fields; i++) {
        const ProtobufCFieldDescriptor *field = &type->fields[i];
        const json_t *json = json_object_get(object, field->name);
        if (json && size_of(field) > 0 && !read_field(pool, message, field, json, fault))
            return NULL;
    }
    return message;
}
