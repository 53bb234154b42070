/* Any bytes as a template. In one that is accepted, whatever may be cut out lies within it. */
#include "bingoctl/cards/template/template.h"
#include "tests/fuzz/fuzz.h"

static void check_places(const struct document *document)
{
    for (int i = 0; i < document->element_count; i++) {
        const struct element *element = &document->elements[i];
        REQUIRE(element->start <= element->end && element->end <= document->bytes->len);
    }
    for (size_t i = 0; i < document->letter_count; i++) {
        const struct letter *letter = &document->letters[i];
        REQUIRE(letter->start <= letter->end && letter->end <= document->bytes->len);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (enum template_kind kind = TEMPLATE_CARD; kind <= TEMPLATE_CALLING_CARD; kind++) {
        struct error err = {0};
        struct template *parsed = template_parse("card.svg", (const char *)data, size, kind, &err);
        if (parsed) {
            check_places(&parsed->document);
            if (template_set_logo(parsed, "data:,", &(bool){false}, &err))
                check_places(&parsed->document);
            template_free(parsed);
        } else {
            fuzz_check_error(&err);
        }
    }
    return 0;
}
