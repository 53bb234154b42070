#include "bingoctl/lounge/recipes_rules.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "bingoctl/lounge/words.h"
#include "common/util/i18n.h"

static const struct keyword tastes[RECIPE_TASTES + 1] = {
    {{"sweet", "dulce"}},
    {{"savoury", "salado", "savory"}},
};

static const struct keyword meals[RECIPE_MEALS + 1] = {
    {{"breakfast", "desayuno"}},
    {{"lunch", "almuerzo", "comida"}},
    {{"snack", "merienda"}},
    {{"dinner", "cena"}},
};

static const struct field fields[] = {
    [RECIPE_TITLE] = {{{"recipe", "receta"}}, 1, 1, NULL},
    [RECIPE_TASTE] = {{{"taste", "sabor"}}, 1, 1, tastes},
    [RECIPE_MEAL] = {{{"meal", "comida"}}, 1, RECIPE_MEALS, meals},
    [RECIPE_SERVES] = {{{"serves", "raciones", "porciones"}}, 1, 1, NULL},
    [RECIPE_INGREDIENT] = {{{"ingredient", "ingrediente"}}, 1, LIMIT_RECIPE_LINES, NULL},
    [RECIPE_STEP] = {{{"step", "paso"}}, 1, LIMIT_RECIPE_LINES, NULL},
};

/* These lists are spelt as words_of leaves them. */
/* clang-format off */

/* Foods that always have gluten. */
static const char *const grains[] = {
    "wheat", "wholewheat", "barley", "rye", "spelt", "triticale", "kamut", "durum", "farro",
    "semolina", "bulgur", "seitan", "malt", "malted", "trigo", "cebada", "centeno", "espelta",
    "semola", "malta", "escanda", "wheatgerm", "einkorn", "emmer", "freekeh", "bulgar", NULL,
};

/* Foods that have gluten unless they are made gluten-free. */
static const char *const products[] = {
    "oats", "oat", "oatmeal", "flour", "bread", "breadcrumbs", "pasta", "spaghetti",
    "macaroni", "noodles", "couscous", "pastry", "biscuits", "cookies", "crackers", "beer",
    "soy sauce", "avena", "harina", "pan", "panes", "fideos", "macarrones", "espaguetis",
    "cuscus", "hojaldre", "galletas", "cerveza", "salsa de soja", "salsa de soya",
    "toast", "croutons", "panko", "orzo", "gnocchi", "lasagne", "lasagna", "penne", "tagliatelle",
    "ravioli", "filo", "pitta", "pita", "baguette", "biscuit", "cookie", "oatcakes", "porridge",
    "muesli", "granola", "ale", "lager", "tallarines", "lasana", "noquis", "picatostes",
    "bizcocho", "bizcochos", "galleta", NULL,
};

/* Harmless, though they hold one of the words above. */
static const char *const lookalikes[] = {
    "rice flour", "corn flour", "maize flour", "almond flour", "chickpea flour",
    "buckwheat flour", "coconut flour", "potato flour", "tapioca flour",
    "rice noodles", "harina de arroz", "harina de maiz", "harina de almendra",
    "harina de garbanzo", "harina de coco", "harina de yuca",
    "harina de trigo sarraceno", "trigo sarraceno", "semola de maiz",
    "fideos de arroz", "pasta de tomate", "the pan", "a pan", "frying pan", "pan frying",
    "pan fried", NULL,
};
/* clang-format on */

static const char *const assurances[] = {"gluten free", "sin gluten", "libre de gluten", NULL};

/* The first of the phrases that is among the words, or NULL. Sets at to its place. */
static const char *find_phrase(char *words, const char *const *phrases, char **at)
{
    for (; *phrases; phrases++) {
        char spaced[64];
        snprintf(spaced, sizeof spaced, " %s ", *phrases);
        if ((*at = strstr(words, spaced)))
            break;
    }
    return *phrases;
}

static bool check_line(const struct entry *entry, const struct entry_line *line, struct error *err)
{
    (void)entry;
    g_autofree char *words = words_of(line->text);
    char *at;
    for (const char *harmless; (harmless = find_phrase(words, lookalikes, &at));)
        memset(at + 1, ' ', strlen(harmless));
    const char *grain = find_phrase(words, grains, &at);
    /* Only ingredients must say "gluten-free". A step may just say "the flour". */
    const bool vouched = line->field != RECIPE_INGREDIENT || find_phrase(words, assurances, &at);
    const char *product = vouched ? NULL : find_phrase(words, products, &at);

    if (grain)
        return error_set(err, CODE_BAD_FILE,
                         _("\"%s\" has gluten, and coeliacs rely on these recipes; leave it out"),
                         grain);
    if (product)
        return error_set(err, CODE_BAD_FILE,
                         _("\"%s\" usually has gluten; use a kind that has none, and write "
                           "\"gluten-free\" on this line"),
                         product);
    return true;
}

const struct entry_format recipe_format = {"recipes.txt", fields, G_N_ELEMENTS(fields), check_line};

bool recipe_suits(const struct entry *recipe, size_t taste, size_t meal)
{
    return entry_has_option(recipe, RECIPE_TASTE, taste) &&
           entry_has_option(recipe, RECIPE_MEAL, meal);
}
