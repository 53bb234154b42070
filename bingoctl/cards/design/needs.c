#include "bingoctl/cards/design/needs.h"

#include <glib.h>

#include "common/util/text.h"

#define PICTURE_LETTERS 16
#define CLUE_GAP 3 /* the letters between two clues */

static int longest_word(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    int longest = 0;
    for (char **word = words; *word; word++)
        longest = MAX(longest, text_width(*word));
    return longest;
}

static void note_symbol(struct needs *needs, const struct symbols *symbols, int ball)
{
    const struct symbol *symbol = &symbols->of[ball - 1];
    const bool has_picture = *symbol->picture.path != '\0';
    const bool shows_picture = has_picture && symbol->show != SHOW_TEXT;
    const int name = text_width(symbol->text);
    needs->pictures |= shows_picture;
    needs->symbol_width = MAX(needs->symbol_width, name);
    needs->word_width += shows_picture ? 0 : longest_word(symbol->text);

    int clue_letters = 0;
    int clue_pictures = 0;
    for (int i = 0; i < symbol->clue_count; i++) {
        const struct clue *clue = symbols_clue(symbols, ball, i);
        if (clue_is_clip(clue))
            continue;
        clue_letters += text_width(clue->text) + (i > 0) * CLUE_GAP;
        clue_pictures += clue_is_picture(clue);
    }
    /* A row with a picture is twice as tall, so its words need half the width. */
    const int tall = has_picture || clue_pictures > 0 ? 2 : 1;
    needs->called_pictures |= tall > 1;
    needs->answer_width = MAX(needs->answer_width, has_picture * PICTURE_LETTERS + name / tall);
    needs->clue_width =
        MAX(needs->clue_width, clue_pictures * PICTURE_LETTERS + (clue_letters + tall - 1) / tall);
    needs->several_clues |= symbol->clue_count > 1 && needs->clue_width > 0;
}

static void note_heads(struct needs *needs, const struct symbols *symbols)
{
    bool letters = true;
    bool any = false;
    needs->has_equal_columns = symbols->head_count > 0;
    for (int i = 0; i < symbols->head_count; i++) {
        const struct head *head = &symbols->heads[i];
        needs->has_equal_columns &= head->last * symbols->head_count == (i + 1) * symbols->count;
        letters &= g_ascii_isalnum(head->text[0]) && !head->text[1];
        any |= head->text[0] != '\0';
    }
    needs->has_word_heads = any && !letters;
    for (int i = 0; letters && i < symbols->head_count; i++)
        needs->letters[i] = symbols->heads[i].text[0];
}

struct needs needs_of(const struct deck_info *info)
{
    const struct symbols *symbols = &info->symbols;
    struct needs needs = {info->format, info->pad_width, .numbers = symbols_are_numbers(symbols)};
    for (int ball = 1; ball <= symbols->count; ball++)
        note_symbol(&needs, symbols, ball);
    needs.word_width /= symbols->count;
    note_heads(&needs, symbols);
    return needs;
}

char needs_letter(const struct needs *needs, int column)
{
    return needs->letters[0] ? needs->letters[column]
                             : format_column_letter(&needs->format, column);
}
