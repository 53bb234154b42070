#include "bingoctl/books/numbers.h"

#include "bingoctl/books/paint.h"
#include "bingoctl/cards/design/page.h"

static unsigned make_part(struct pages *pages, struct box box, struct paint_font type,
                          const char *text)
{
    paint_text(pages_begin_part(pages, box, 1), box, type, text);
    return pages_end_part(pages);
}

struct numbers numbers_make(struct pages *pages, struct box box, const char *word, uint32_t last)
{
    g_autofree char *start = g_strdup_printf("%s ", word);
    g_autofree char *longest = g_strdup_printf("%s%u", start, last);
    struct paint_font type = {22, true, PAGE_INK, PAINT_LEFT};

    type.size *= fmin(1, (box_width(box) - 5 * MM) / paint_text_width(type, longest));
    struct numbers numbers = {box_width(box), make_part(pages, box, type, start),
                              .word_width = paint_text_width(type, start),
                              .digit_width = paint_text_width(type, "0")};
    for (int digit = 0; digit < 10; digit++)
        numbers.digits[digit] = make_part(pages, box, type, (char[]){(char)('0' + digit), '\0'});
    return numbers;
}

void numbers_place(const struct numbers *numbers, struct pages *pages, struct point by,
                   uint32_t book)
{
    char digits[16];
    const int count = snprintf(digits, sizeof digits, "%u", book);
    const double left =
        by.x + (numbers->width - numbers->word_width - count * numbers->digit_width) / 2;

    paint_place(pages, numbers->word, (struct point){left, by.y});
    for (int i = 0; i < count; i++)
        paint_place(pages, numbers->digits[digits[i] - '0'],
                    (struct point){left + numbers->word_width + i * numbers->digit_width, by.y});
}
