#include "common/deck/card_code.h"

#include <string.h>

#include "common/util/bytes.h"
#include "common/util/hash.h"
#include "common/util/text.h"

enum {
    CHECKS = 100000,
    HEAD_DIGITS = 6,
    LEAST_NUMBER_DIGITS = 4,
};

uint32_t card_code_check(const struct card *card, const struct format *format)
{
    uint8_t record[CARD_RECORD_MAX];
    uint8_t digest[HASH_SIZE];
    struct hash hash;

    card_pack(card, format, record);
    hash_begin(&hash, HASH_SIZE, "bingo card code 1");
    hash_bytes(&hash, record, card_record_size(format));
    hash_end(&hash, digest);
    return 1 + bytes_get32(digest) % (CHECKS - 1);
}

const char *card_code_write(char text[CARD_CODE_SIZE], const struct card *card,
                            const struct format *format, bool of_book)
{
    int digits = LEAST_NUMBER_DIGITS;

    for (uint32_t rest = card->number / 10000; rest > 0; rest /= 100)
        digits += 2;
    g_snprintf(text, CARD_CODE_SIZE, "%d%05u%0*u", of_book ? 2 : 1, card_code_check(card, format),
               digits, card->number);
    return text;
}

bool card_code_read(const char *text, struct card_code *code)
{
    const size_t length = strlen(text);
    char head[HEAD_DIGITS + 1] = "";
    uint64_t mark;
    uint64_t number;

    g_strlcpy(head, text, sizeof head);
    if (length < HEAD_DIGITS + LEAST_NUMBER_DIGITS || length >= CARD_CODE_SIZE || length % 2 != 0 ||
        !text_to_number(head, 3 * CHECKS - 1, &mark) || mark < CHECKS || mark % CHECKS == 0 ||
        !text_to_number(text + HEAD_DIGITS, LIMIT_CARD_NUMBER, &number))
        return false;
    *code = (struct card_code){mark / CHECKS == 2, (uint32_t)(mark % CHECKS), (uint32_t)number};
    return true;
}
