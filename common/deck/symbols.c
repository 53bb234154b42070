#include "common/deck/symbols.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "common/util/text.h"

const char *const show_names[SHOW_KINDS] = {"picture", "text", "both"};

bool show_parse(const char *name, enum show *show)
{
    for (*show = 0; *show < SHOW_KINDS; ++*show)
        if (g_ascii_strcasecmp(name, show_names[*show]) == 0)
            return true;
    return false;
}

void symbols_reset(struct symbols *symbols, int count)
{
    symbols_free(symbols);
    symbols->count = count;
    symbols->of = g_malloc0_n((size_t)count, sizeof *symbols->of);
    symbols->users = g_malloc0(sizeof *symbols->users);
    *symbols->users = 1;
}

void symbols_set_numbers(struct symbols *symbols, int count)
{
    symbols_reset(symbols, count);
    for (int i = 0; i < count; i++)
        snprintf(symbols->of[i].text, sizeof symbols->of[i].text, "%d", i + 1);
}

struct clue *symbols_add_clue(struct symbols *symbols, int ball)
{
    struct symbol *symbol = &symbols->of[ball - 1];

    if (symbols->clue_count == LIMIT_CLUES)
        return NULL;
    if (symbol->clue_count++ == 0)
        symbol->first_clue = symbols->clue_count;
    symbols->clues = g_renew(struct clue, symbols->clues, (size_t)symbols->clue_count + 1);
    symbols->clues[symbols->clue_count] = (struct clue){0};
    return &symbols->clues[symbols->clue_count++];
}

struct symbols symbols_copy(const struct symbols *symbols)
{
    if (symbols->users)
        ++*symbols->users;
    return *symbols;
}

struct symbols symbols_clone(const struct symbols *symbols)
{
    struct symbols clone = *symbols;

    clone.of = g_memdup2(symbols->of, (size_t)symbols->count * sizeof *symbols->of);
    clone.clues = g_memdup2(symbols->clues, (size_t)symbols->clue_count * sizeof *symbols->clues);
    clone.users = g_memdup2(&(int){1}, sizeof(int));
    return clone;
}

void symbols_free(struct symbols *symbols)
{
    if (symbols->users && --*symbols->users == 0) {
        g_free(symbols->of);
        g_free(symbols->clues);
        g_free(symbols->users);
    }
    *symbols = (struct symbols){0};
}

static bool symbol_is_valid(const struct symbols *symbols, int index)
{
    const struct symbol *symbol = &symbols->of[index];
    char number[16];

    for (int earlier = 0; earlier < index; earlier++)
        if (strcmp(symbol->text, symbols->of[earlier].text) == 0)
            return false;
    snprintf(number, sizeof number, "%d", index + 1);
    if (symbols_are_numbers(symbols) && strcmp(symbol->text, number) != 0)
        return false;
    return *symbol->text && text_is_clean(symbol->text, LIMIT_SYMBOL) &&
           text_is_clean(symbol->picture.path, LIMIT_FILE_NAME) &&
           symbol->show < (*symbol->picture.path ? SHOW_KINDS : SHOW_PICTURE + 1) &&
           (symbol->clue_count > 0) == symbols_have_clues(symbols);
}

static bool clue_is_valid(const struct clue *clue)
{
    return !*clue->text != !*clue->file.path && text_is_clean(clue->text, LIMIT_SYMBOL) &&
           text_is_clean(clue->file.path, LIMIT_FILE_NAME);
}

static bool heads_are_valid(const struct symbols *symbols)
{
    int last = 0;

    for (const struct head *head = symbols->heads; head < symbols->heads + symbols->head_count;
         head++) {
        if (head->last <= last || !text_is_clean(head->text, LIMIT_NAME))
            return false;
        last = head->last;
    }
    return symbols->head_count == 0 || last == symbols->count;
}

bool symbols_are_valid(const struct symbols *symbols)
{
    for (int i = 0; i < symbols->count; i++)
        if (!symbol_is_valid(symbols, i))
            return false;
    for (int i = 0; i < symbols->clue_count; i++)
        if (!clue_is_valid(&symbols->clues[i]))
            return false;
    return text_is_clean(symbols->list, LIMIT_FILE_NAME) &&
           text_is_clean(symbols->center.path, LIMIT_FILE_NAME) && heads_are_valid(symbols);
}

bool symbols_have_rich_clues(const struct symbols *symbols)
{
    for (int i = 0; i < symbols->clue_count; i++)
        if (*symbols->clues[i].file.path)
            return true;
    return symbols->clue_count > symbols->count;
}

bool symbols_have_clips(const struct symbols *symbols)
{
    for (int i = 0; i < symbols->clue_count; i++)
        if (clue_is_clip(&symbols->clues[i]))
            return true;
    return false;
}

bool symbols_have_rich_cards(const struct symbols *symbols)
{
    for (int i = 0; i < symbols->count; i++)
        if (symbols->of[i].show != SHOW_PICTURE)
            return true;
    return symbols->head_count > 0 || *symbols->center.path;
}

bool symbols_have_same_cells(const struct symbols *a, const struct symbols *b)
{
    bool same = a->count == b->count && a->head_count == b->head_count;

    for (int i = 0; same && i < a->head_count; i++)
        same =
            strcmp(a->heads[i].text, b->heads[i].text) == 0 && a->heads[i].last == b->heads[i].last;
    for (int i = 0; same && i < a->count; i++)
        same = strcmp(a->of[i].text, b->of[i].text) == 0 && a->of[i].show == b->of[i].show;
    return same;
}

static void add_file(GPtrArray *files, struct media_file *file)
{
    if (*file->path)
        g_ptr_array_add(files, file);
}

GPtrArray *symbols_files(struct symbols *symbols)
{
    GPtrArray *files = g_ptr_array_new();

    for (int i = 0; i < symbols->count; i++)
        add_file(files, &symbols->of[i].picture);
    for (int i = 0; i < symbols->clue_count; i++)
        add_file(files, &symbols->clues[i].file);
    add_file(files, &symbols->center);
    return files;
}
