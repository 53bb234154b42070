/* Finds the name that someone meant to type. */
#pragma once

enum nearness {
    NEAR_SAME, /* except for case, accents, spaces, hyphens and underscores */
    NEAR_ONE_SLIP,
    NEAR_PART_OF_IT,
    NEAR_TWO_SLIPS,
    NEAR_NOT,
};

enum nearness nearest_judge(const char *typed, const char *name);

/* A search among names, which starts with only typed set. */
struct nearest {
    const char *typed;
    const char *name; /* the first of the nearest so far; NULL if none is near */
    enum nearness nearness;
};

/* Compares the typed text with word. If that is the nearest so far, name becomes the suggestion.
 * word is the name itself, or a synonym of it. */
void nearest_offer(struct nearest *search, const char *word, const char *name);
