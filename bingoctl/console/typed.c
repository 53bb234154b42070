#include "bingoctl/console/typed.h"

#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

bool typed_card(const char *text, uint32_t *card, struct error *err)
{
    uint64_t number;
    if (!text_to_number(text + strspn(text, "# "), LIMIT_CARD_NUMBER, &number))
        return error_set(err, CODE_BAD_VALUE, _("\"%s\" is not a card's number"), text);
    *card = (uint32_t)number;
    return true;
}
