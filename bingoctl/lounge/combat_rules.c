#include "bingoctl/lounge/combat_rules.h"

#include <glib.h>

enum {
    D20 = 20,
    DODGE_BONUS = 5,
    AIM_BONUS = 10,
};

/* Two dice of so many sides, and a number to add. */
struct roll {
    int sides;
    int plus;
};

struct fighter {
    int defence;
    int bonus;
    struct roll damage;
};

static const struct fighter player = {.defence = 15, .bonus = 8, .damage = {10, 5}};
static const struct fighter monster = {.defence = 18, .bonus = 5, .damage = {8, 3}};
static const struct roll potion = {8, 4};

/* One for each face of a die. */
static const enum monster_move monster_moves[] = {
    MONSTER_ATTACKS, MONSTER_ATTACKS, MONSTER_ATTACKS, MONSTER_AIMS, MONSTER_AIMS, MONSTER_WINDS_UP,
};

static int roll_die(int sides, struct rng *dice)
{
    return 1 + (int)rng_below(dice, (uint32_t)sides);
}

static int roll_dice(struct roll roll, struct rng *dice)
{
    const int first = roll_die(roll.sides, dice);
    return first + roll_die(roll.sides, dice) + roll.plus;
}

static int at_most(int value, int most)
{
    return value < most ? value : most;
}

static struct blow strike(struct roll damage, int bonus, int defence, struct rng *dice)
{
    struct blow blow = {.die = roll_die(D20, dice), .bonus = bonus, .defence = defence};
    blow.critical = blow.die == D20;
    if (blow.die + bonus >= defence)
        blow.damage = roll_dice(damage, dice) * (blow.critical ? 2 : 1);
    return blow;
}

struct combat combat_begin(void)
{
    return (struct combat){.player_life = COMBAT_PLAYER_LIFE,
                           .monster_life = COMBAT_MONSTER_LIFE,
                           .potions = COMBAT_POTIONS};
}

struct blow combat_attack(struct combat *combat, struct rng *dice)
{
    const struct blow blow = strike(player.damage, player.bonus, monster.defence, dice);
    combat->monster_life -= at_most(blow.damage, combat->monster_life);
    return blow;
}

int combat_drink(struct combat *combat, struct rng *dice)
{
    const int gained = at_most(roll_dice(potion, dice), COMBAT_PLAYER_LIFE - combat->player_life);
    combat->potions--;
    combat->player_life += gained;
    return gained;
}

static struct blow monster_attack(struct combat *combat, struct rng *dice)
{
    struct blow blow =
        strike(monster.damage, monster.bonus + (combat->prepared == MONSTER_AIMS ? AIM_BONUS : 0),
               player.defence + (combat->dodging ? DODGE_BONUS : 0), dice);
    if (combat->prepared == MONSTER_WINDS_UP)
        blow.damage *= 2;
    if (blow.damage > 0 && combat->guarding) {
        blow.damage /= 2;
        blow.halved = true;
        combat->guarding = false;
    }
    combat->player_life -= at_most(blow.damage, combat->player_life);
    return blow;
}

enum monster_move combat_monster_turn(struct combat *combat, struct rng *dice, struct blow *blow)
{
    const enum monster_move move = combat->prepared == MONSTER_ATTACKS
                                       ? monster_moves[rng_below(dice, G_N_ELEMENTS(monster_moves))]
                                       : MONSTER_ATTACKS;
    if (move == MONSTER_ATTACKS)
        *blow = monster_attack(combat, dice);
    combat->prepared = move;
    combat->dodging = false;
    return move;
}
