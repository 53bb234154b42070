#include "bingoctl/lounge/pastime.h"

#include <glib.h>
#include <stdlib.h>

#include "bingoctl/lounge/recipes_rules.h"

static void show_recipe(const struct entry *recipe)
{
    const char *text;
    putchar('\n');
    pastime_say(STYLE_BOLD, "%s", entry_text(recipe, RECIPE_TITLE, 0));
    pastime_say(STYLE_PLAIN, _("Serves: %s"), entry_text(recipe, RECIPE_SERVES, 0));
    printf("\n%s\n", _("Ingredients:"));
    for (size_t i = 0; (text = entry_text(recipe, RECIPE_INGREDIENT, i)); i++)
        output_wrapped(text, printf("  - "));
    printf("\n%s\n", _("Steps:"));
    for (size_t i = 0; (text = entry_text(recipe, RECIPE_STEP, i)); i++)
        output_wrapped(text, printf("  %zu. ", i + 1));
    putchar('\n');
    if (!recipe->built_in)
        pastime_say(STYLE_NEW, _("Your host added this recipe: ask them if you are in doubt."));
    pastime_say(STYLE_NEW,
                _("Coeliacs: check that the label of every packet says gluten-free, above all "
                  "baking powder, stock, chocolate and spices, and use clean pans and utensils."));
}

static void pick_recipe(const struct entries *recipes, size_t taste, size_t meal)
{
    const char **titles = g_malloc0_n(recipes->count, sizeof *titles);
    g_autofree size_t *positions = g_new0(size_t, recipes->count);
    size_t count = 0;
    size_t chosen;
    for (size_t i = 0; i < recipes->count; i++) {
        if (recipe_suits(&recipes->items[i], taste, meal)) {
            titles[count] = entry_text(&recipes->items[i], RECIPE_TITLE, 0);
            positions[count++] = i;
        }
    }
    if (prompt_choice(_("Which recipe?"), titles, count, &chosen))
        show_recipe(&recipes->items[positions[chosen]]);
    g_free(titles);
}

static void play(const struct entries *texts, struct rng *dice)
{
    (void)dice;
    const char *const tastes[RECIPE_TASTES] = {_("Sweet"), _("Savoury")};
    const char *const meals[RECIPE_MEALS] = {_("Breakfast"), _("Lunch"), _("Snack"), _("Dinner")};
    size_t taste;
    size_t meal;
    if (prompt_choice(_("Sweet or savoury?"), tastes, RECIPE_TASTES, &taste) &&
        prompt_choice(_("For which meal?"), meals, RECIPE_MEALS, &meal))
        pick_recipe(texts, taste, meal);
}

const struct pastime recipes_pastime = {
    .name = "recipes",
    .summary = N_("find something gluten-free to cook"),
    .introduction = N_("Choose sweet or savoury, then a meal, then a recipe. They are gluten-free, "
                       "but may have milk, eggs or nuts."),
    .formats = {&recipe_format},
    .play = play,
};
