/* A field that a later protocol adds must leave the fingerprints of earlier games alone. */
#include <glib.h>
#include <stddef.h>
#include <stdlib.h>

#include "bingoctl/report/message_json.h"
#include "tests/support/test.h"

/* An Undo as a later protocol might have it. */
struct later_undo {
    Bingo__Undo released;
    uint32_t number;
    char *text;
    ProtobufCBinaryData bytes;
    size_t n_list;
    uint32_t *list;
};

static ProtobufCFieldDescriptor added(const char *name, uint32_t id, ProtobufCType type,
                                      size_t offset)
{
    return (ProtobufCFieldDescriptor){.name = name,
                                      .id = id,
                                      .label = PROTOBUF_C_LABEL_NONE,
                                      .type = type,
                                      .offset = (unsigned)offset};
}

static void assert_written(struct later_undo undo, const char *expected)
{
    ProtobufCFieldDescriptor fields[] = {
        bingo__undo__descriptor.fields[0],
        added("number", 2, PROTOBUF_C_TYPE_UINT32, offsetof(struct later_undo, number)),
        added("text", 3, PROTOBUF_C_TYPE_STRING, offsetof(struct later_undo, text)),
        added("bytes", 4, PROTOBUF_C_TYPE_BYTES, offsetof(struct later_undo, bytes)),
        added("list", 5, PROTOBUF_C_TYPE_UINT32, offsetof(struct later_undo, list)),
    };
    ProtobufCMessageDescriptor type = bingo__undo__descriptor;

    fields[4].label = PROTOBUF_C_LABEL_REPEATED;
    fields[4].quantifier_offset = offsetof(struct later_undo, n_list);
    type.fields = fields;
    type.n_fields = G_N_ELEMENTS(fields);
    undo.released.base.descriptor = &type;
    json_t *json = message_to_json(&undo.released.base);
    char *text = json_dumps(json, JSON_COMPACT);
    assert_string_equal(text, expected);
    g_free(text);
    json_decref(json);
}

TEST(an_added_field_is_left_out_of_an_event_that_lacks_it)
{
    assert_written((struct later_undo){.text = ""}, "{\"ball\":0}");
}

TEST(an_added_field_is_written_for_an_event_that_has_it)
{
    assert_written((struct later_undo){.number = 7,
                                       .text = "a",
                                       .bytes = {1, (uint8_t[]){0}},
                                       .n_list = 1,
                                       .list = (uint32_t[]){0}},
                   "{\"ball\":0,\"number\":7,\"text\":\"a\",\"bytes\":\"00\",\"list\":[0]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_added_field_is_left_out_of_an_event_that_lacks_it),
        cmocka_unit_test(an_added_field_is_written_for_an_event_that_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
