#include "tests/support/test.h"

#include "bingoctl/lounge/combat_rules.h"
#include "bingoctl/lounge/fleet_rules.h"
#include "bingoctl/lounge/treasure_rules.h"

enum {
    TRIALS = 30000,
    GAMES = 200,
};

static const struct point up = {0, 1}, right = {1, 0}, left = {-1, 0};
static struct rng dice;

static int seed_dice(void **state)
{
    (void)state;
    rng_from_seed(&dice, "test", "lounge");
    return 0;
}

struct span {
    int least;
    int most;
};

static void widen(struct span *span, int value)
{
    if (span->least == 0 || value < span->least)
        span->least = value;
    if (value > span->most)
        span->most = value;
}

/* What many attacks from the same position came to. */
struct tally {
    struct span hitting_dice;
    struct span damage[2]; /* plain and critical */
};

static void count_blow(struct tally *tally, struct blow blow, int life_lost)
{
    assert_int_equal(blow.damage, life_lost);
    if (blow.damage > 0) {
        widen(&tally->hitting_dice, blow.die);
        widen(&tally->damage[blow.die == 20], blow.damage);
    }
}

static struct tally monster_attacks(struct combat start)
{
    struct tally tally = {0};
    start.player_life = 100;
    for (int i = 0; i < TRIALS; i++) {
        struct combat combat = start;
        struct blow blow;
        if (combat_monster_turn(&combat, &dice, &blow) == MONSTER_ATTACKS)
            count_blow(&tally, blow, 100 - combat.player_life);
    }
    return tally;
}

#define assert_span(span, from, to)                                                                \
    do {                                                                                           \
        assert_int_equal((span).least, from);                                                      \
        assert_int_equal((span).most, to);                                                         \
    } while (0)

TEST(the_player_hits_on_10_for_2d10_plus_5_and_double_on_20)
{
    struct tally tally = {0};
    for (int i = 0; i < TRIALS; i++) {
        struct combat combat = combat_begin();
        const struct blow blow = combat_attack(&combat, &dice);
        count_blow(&tally, blow, 80 - combat.monster_life);
    }
    assert_span(tally.hitting_dice, 10, 20);
    assert_span(tally.damage[0], 7, 25);
    assert_span(tally.damage[1], 14, 50);
}

TEST(the_monsters_blows_follow_what_both_sides_prepared)
{
    static const struct {
        struct combat start;
        int least_die;
        struct span plain;
        struct span critical;
    } cases[] = {
        {{0}, 10, {5, 19}, {10, 38}},
        {{.dodging = true}, 15, {5, 19}, {10, 38}},
        {{.guarding = true}, 10, {2, 9}, {5, 19}},
        {{.prepared = MONSTER_AIMS}, 1, {5, 19}, {10, 38}},
        {{.prepared = MONSTER_AIMS, .dodging = true}, 5, {5, 19}, {10, 38}},
        {{.prepared = MONSTER_WINDS_UP}, 10, {10, 38}, {20, 76}},
        {{.prepared = MONSTER_WINDS_UP, .guarding = true}, 10, {5, 19}, {10, 38}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const struct tally tally = monster_attacks(cases[i].start);
        assert_span(tally.hitting_dice, cases[i].least_die, 20);
        assert_span(tally.damage[0], cases[i].plain.least, cases[i].plain.most);
        assert_span(tally.damage[1], cases[i].critical.least, cases[i].critical.most);
    }
}

TEST(the_monster_chooses_3_to_2_to_1_and_always_attacks_after_preparing)
{
    int moves[3] = {0};
    for (int i = 0; i < TRIALS; i++) {
        struct combat combat = combat_begin();
        struct blow blow;
        const enum monster_move move = combat_monster_turn(&combat, &dice, &blow);
        moves[move]++;
        if (move != MONSTER_ATTACKS) {
            assert_int_equal(combat.player_life, 70);
            assert_int_equal(combat_monster_turn(&combat, &dice, &blow), MONSTER_ATTACKS);
            assert_int_equal(combat.prepared, MONSTER_ATTACKS);
        }
    }
    assert_in_range(moves[MONSTER_ATTACKS], TRIALS / 2 - 400, TRIALS / 2 + 400);
    assert_in_range(moves[MONSTER_AIMS], TRIALS / 3 - 400, TRIALS / 3 + 400);
    assert_in_range(moves[MONSTER_WINDS_UP], TRIALS / 6 - 400, TRIALS / 6 + 400);
}

TEST(a_dodge_lasts_a_turn_and_a_guard_until_a_blow_lands)
{
    for (int i = 0; i < GAMES; i++) {
        struct combat combat = {.player_life = 70, .dodging = true, .guarding = true};
        struct blow blow;
        combat_monster_turn(&combat, &dice, &blow);
        assert_false(combat.dodging);
        assert_int_equal(combat.guarding, combat.player_life == 70);
    }
}

TEST(a_potion_heals_2d8_plus_4_but_not_past_70)
{
    struct span healed = {0};
    for (int i = 0; i < TRIALS; i++) {
        struct combat combat = combat_begin();
        combat.player_life = 1;
        widen(&healed, combat_drink(&combat, &dice));
        combat.player_life = 68;
        assert_int_equal(combat_drink(&combat, &dice), 2);
        assert_int_equal(combat.player_life, 70);
        assert_int_equal(combat.potions, 1);
    }
    assert_span(healed, 6, 20);
}

TEST(squares_are_read_from_a1_to_i9)
{
    static const char *const wrong[] = {"", "a", "a0", "a10", "j1", "11", "ñ1", "a "};
    struct point square;
    assert_string_equal(fleet_read_square("I 9, w", &square), "w");
    assert_true(square.x == 8 && square.y == 8);
    assert_string_equal(fleet_read_square("b4", &square), "");
    assert_true(square.x == 1 && square.y == 3);
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_null(fleet_read_square(wrong[i], &square));
}

TEST(a_ship_neither_leaves_the_board_nor_crosses_another)
{
    struct fleet fleet = {0};
    assert_false(fleet_place(&fleet, (struct point){0, 0}, left));
    assert_false(fleet_place(&fleet, (struct point){0, 8}, up));
    assert_true(fleet_place(&fleet, (struct point){0, 1}, right));
    assert_false(fleet_place(&fleet, (struct point){1, 0}, up));
    assert_int_equal(fleet.ship_at[1][0], 0);
    assert_true(fleet_place(&fleet, (struct point){0, 0}, right));

    assert_int_equal(fleet_shoot(&fleet, (struct point){0, 0}), SHOT_HIT);
    assert_int_equal(fleet_shoot(&fleet, (struct point){0, 0}), SHOT_NONE);
    assert_int_equal(fleet_shoot(&fleet, (struct point){0, 1}), SHOT_HIT);
    assert_int_equal(fleet_shoot(&fleet, (struct point){2, 0}), SHOT_MISS);
    assert_int_equal(fleet_shoot(&fleet, (struct point){1, 0}), SHOT_SUNK);
    assert_int_equal(fleet.chart.at[0][0], SHOT_SUNK);
    assert_int_equal(fleet.chart.at[0][1], SHOT_HIT);
    assert_int_equal(fleet.sunk, 1);
}

/* From a square to the nearest damaged ship, or 0 if there is none. */
static int distance_to_damage(const struct chart *chart, struct point from)
{
    struct span distances = {0};
    for (int x = 0; x < FLEET_SIDE; x++)
        for (int y = 0; y < FLEET_SIDE; y++)
            if (chart->at[x][y] == SHOT_HIT)
                widen(&distances, grid_distance(from, (struct point){x, y}));
    return distances.least;
}

TEST(the_computer_never_repeats_follows_up_and_has_no_more_than_its_share_of_luck)
{
    int first_hits = 0;
    for (int game = 0; game < GAMES; game++) {
        struct fleet fleet = {0};
        int hits = 0;
        fleet_place_at_random(&fleet, &dice);
        for (int turn = 0; fleet.sunk < FLEET_SHIPS; turn++) {
            const struct point at = fleet_aim(&fleet.chart, &dice);
            assert_in_range(distance_to_damage(&fleet.chart, at), 0, 1);
            const enum shot shot = fleet_shoot(&fleet, at);
            assert_int_not_equal(shot, SHOT_NONE);
            hits += shot != SHOT_MISS;
            first_hits += turn == 0 && shot != SHOT_MISS;
        }
        assert_int_equal(hits, 6);
    }
    assert_in_range(first_hits, 3, 30); /* 6 in 81 makes about 15 */
}

TEST(the_treasure_is_anywhere_but_at_the_start)
{
    bool used[TREASURE_SIDE][TREASURE_SIDE] = {0};
    int squares = 0;
    for (int i = 0; i < TRIALS; i++) {
        const struct point at = treasure_bury(&dice).treasure;
        assert_true(grid_holds(11, at));
        squares += !used[at.x][at.y];
        used[at.x][at.y] = true;
    }
    assert_false(used[0][0]);
    assert_int_equal(squares, 120);
}

TEST(a_refused_move_costs_no_round_and_a_made_one_leaves_a_trail)
{
    static const char *const nonsense[] = {"", "x3", "w0", "w-1", "w1.5", "3", "ww"};
    static const char *const too_far[] = {"a", "s1", "w11", "d4294967297"};
    struct hunt hunt = {.treasure = {0, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(nonsense); i++)
        assert_int_equal(treasure_move(&hunt, nonsense[i]), MOVE_NOT_UNDERSTOOD);
    for (size_t i = 0; i < G_N_ELEMENTS(too_far); i++)
        assert_int_equal(treasure_move(&hunt, too_far[i]), MOVE_OFF_BOARD);
    assert_int_equal(hunt.rounds, 0);

    assert_int_equal(treasure_move(&hunt, "W 10"), MOVE_MADE);
    assert_int_equal(treasure_move(&hunt, "d"), MOVE_MADE);
    assert_int_equal(treasure_distance(&hunt), 9);
    assert_true(hunt.trail[0][5] && hunt.trail[1][10] && !hunt.trail[1][9]);
    assert_int_equal(hunt.rounds, 2);
}

#define SEEDED_TEST(test) cmocka_unit_test_setup(test, seed_dice)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEEDED_TEST(the_player_hits_on_10_for_2d10_plus_5_and_double_on_20),
        SEEDED_TEST(the_monsters_blows_follow_what_both_sides_prepared),
        SEEDED_TEST(the_monster_chooses_3_to_2_to_1_and_always_attacks_after_preparing),
        SEEDED_TEST(a_dodge_lasts_a_turn_and_a_guard_until_a_blow_lands),
        SEEDED_TEST(a_potion_heals_2d8_plus_4_but_not_past_70),
        SEEDED_TEST(squares_are_read_from_a1_to_i9),
        SEEDED_TEST(a_ship_neither_leaves_the_board_nor_crosses_another),
        SEEDED_TEST(the_computer_never_repeats_follows_up_and_has_no_more_than_its_share_of_luck),
        SEEDED_TEST(the_treasure_is_anywhere_but_at_the_start),
        SEEDED_TEST(a_refused_move_costs_no_round_and_a_made_one_leaves_a_trail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
