#include "bingoctl/cards/layout/content.h"

#include <glib.h>

#include "bingoctl/cards/layout/direction.h"
#include "bingoctl/cards/layout/wrap.h"
#include "common/util/i18n.h"

/* A content's pictures are added one after the other. An image without a path adds nothing. */
static void add_picture(struct contents *contents, struct content *content,
                        const struct media_file *image)
{
    if (!*image->path)
        return;
    if (content->picture_count++ == 0)
        content->first_picture = (int)contents->pictures->len;
    const struct content_picture picture = {.image = image};
    g_array_append_val(contents->pictures, picture);
}

static struct content words(const char *text)
{
    return (struct content){.text = g_strdup(text), .name = ""};
}

static struct content cell_of(struct contents *contents, const char *name,
                              const struct media_file *image, enum show show)
{
    struct content content = words(*image->path && show == SHOW_PICTURE ? "" : name);
    content.name = name;
    if (show != SHOW_TEXT)
        add_picture(contents, &content, image);
    return content;
}

static struct content clues_of(struct contents *contents, const struct symbols *symbols, int ball)
{
    struct content content = {.name = ""};
    GString *text = g_string_new(NULL);
    for (int i = 0; i < symbols->of[ball - 1].clue_count; i++) {
        const struct clue *clue = symbols_clue(symbols, ball, i);
        if (clue_is_picture(clue))
            add_picture(contents, &content, &clue->file);
        if (*clue->text)
            g_string_append_printf(text, "%s%s", text->len ? WRAP_BETWEEN_CLUES : "", clue->text);
    }
    content.text = g_string_free(text, FALSE);
    return content;
}

static bool has_printed_clue(const struct symbols *symbols, int ball)
{
    for (int i = 0; i < symbols->of[ball - 1].clue_count; i++)
        if (!clue_is_clip(symbols_clue(symbols, ball, i)))
            return true;
    return false;
}

/* The clues and their answer in one field. */
static struct content entry_of(struct contents *contents, const struct symbols *symbols, int ball)
{
    const struct symbol *symbol = &symbols->of[ball - 1];
    struct content content = clues_of(contents, symbols, ball);
    g_autofree char *clues = content.text;
    content.text = g_strdup_printf("%s%s%s %s", clues, *clues ? " " : "",
                                   direction_is_leftward(*clues ? clues : symbol->text) ? "←" : "→",
                                   symbol->text);
    content.ends_with_picture = *symbol->picture.path != '\0';
    add_picture(contents, &content, &symbol->picture);
    return content;
}

/* The list's own head, or else the format's letter or colour. */
static struct content head_of(const struct deck_info *info, int column)
{
    if (column >= info->format.columns)
        return words("");
    const char letter[] = {format_column_letter(&info->format, column), '\0'};
    const char *color = format_column_color(&info->format, column);
    if (column < info->symbols.head_count)
        return words(info->symbols.heads[column].text);
    return words(*letter || !color ? letter : _(color));
}

void contents_init(struct contents *contents, const struct template *template,
                   const struct deck_info *info, const char *const titles[DETAILS])
{
    const struct symbols *symbols = &info->symbols;
    const bool is_card = template->kind == TEMPLATE_CARD;
    const bool has_clue_fields = template_count(template, FIELD_CLUE) > 0;
    const size_t size = (size_t)info->format.balls + 1;
    *contents = (struct contents){
        info->format.balls, g_new0(struct content, size), g_new0(struct content, size),
        .pictures = g_array_new(FALSE, FALSE, sizeof(struct content_picture))};

    for (int column = 0; column < LIMIT_SIDE_MAX; column++)
        contents->heads[column] = head_of(info, column);
    for (int detail = 0; detail < DETAILS; detail++)
        contents->titles[detail] = words(titles[detail] ? titles[detail] : "");
    contents->symbols[CARD_FREE] =
        is_card ? cell_of(contents, info->center, &symbols->center, SHOW_PICTURE) : words("");
    contents->clues[CARD_FREE] = words("");
    for (int ball = 1; ball <= contents->balls; ball++) {
        const struct symbol *symbol = &symbols->of[ball - 1];
        contents->clues[ball] = has_clue_fields ? clues_of(contents, symbols, ball) : words("");
        contents->symbols[ball] = is_card || has_clue_fields || !has_printed_clue(symbols, ball)
                                      ? cell_of(contents, symbol->text, &symbol->picture,
                                                is_card ? symbol->show : SHOW_BOTH)
                                      : entry_of(contents, symbols, ball);
    }
}

void contents_free(struct contents *contents)
{
    for (int ball = 0; ball <= contents->balls; ball++) {
        g_free(contents->symbols[ball].text);
        g_free(contents->clues[ball].text);
    }
    for (int column = 0; column < LIMIT_SIDE_MAX; column++)
        g_free(contents->heads[column].text);
    for (int i = 0; i < (int)contents->pictures->len; i++) {
        picture_free(&contents_picture(contents, i)->picture);
        g_free(contents_picture(contents, i)->uri);
    }
    g_array_unref(contents->pictures);
    for (int detail = 0; detail < DETAILS; detail++)
        g_free(contents->titles[detail].text);
    g_free(contents->symbols);
    g_free(contents->clues);
}

const struct content *contents_of(const struct contents *contents, const struct field *field)
{
    if (field->kind == FIELD_TITLE)
        return &contents->titles[field->detail];
    if (field->kind == FIELD_HEAD)
        return &contents->heads[field->column];
    if (field->kind == FIELD_CLUE)
        return contents->clues;
    return field_shows_symbol(field) ? contents->symbols : NULL;
}

static bool is_mixed(const struct content *content)
{
    return *content->text && content->picture_count > 0;
}

bool contents_are_mixed(const struct contents *contents)
{
    for (int ball = 1; ball <= contents->balls; ball++)
        if (is_mixed(&contents->symbols[ball]) || is_mixed(&contents->clues[ball]))
            return true;
    return false;
}
