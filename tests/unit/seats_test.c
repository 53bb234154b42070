/* The store's seats: its running counts, and that a join does not read the whole room. */
#include "tests/support/test.h"

#include <glib.h>
#include <unistd.h>

#include "bingod/store/seats.h"
#include "bingod/store/upgrade.h"

static const struct room rooms[] = {{1, "hall"}, {1, "bar"}, {2, "hall"}};

static char *folder;

static struct store *begin(void)
{
    folder = g_dir_make_tmp("bingo-seats-XXXXXX", NULL);
    struct store *store = store_open(folder, upgrade_finish, ERROR_IGNORED);
    assert_non_null(store);
    store_begin(store);
    return store;
}

static void end(struct store *store)
{
    assert_true(store_end(store, ERROR_IGNORED));
    store_close(store);
    g_autofree char *path = g_build_filename(folder, "bingo.db", NULL);
    unlink(path);
    rmdir(folder);
    g_free(folder);
}

static void add(struct store *store, const struct room *room, uint32_t card, uint32_t phone)
{
    seats_add(store, room,
              &(struct seat){card, {sizeof phone, (uint8_t *)&phone}, card, 0, "", card, ""});
}

static void check_counts(struct store *store, const struct room *room)
{
    const struct value *values = VALUES(INT(room->owner), TEXT(room->name));
    SCOPED(pool) pool = {0};

    assert_int_equal(seats_count(store, room->owner),
                     store_number(store, "SELECT count(*) FROM seats WHERE owner = ?", values));
    assert_int_equal(
        seats_lobby(store, room, &pool)->phones,
        store_number(store, "SELECT count(DISTINCT token) FROM seats WHERE owner = ? AND room = ?",
                     values));
}

TEST(the_counts_follow_every_change)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    struct store *store = begin();

    for (int step = 0; step < 2000; step++) {
        const struct room *room = &rooms[g_rand_int(random) % G_N_ELEMENTS(rooms)];
        const uint32_t card = 1 + g_rand_int(random) % 12, change = g_rand_int(random) % 10;
        SCOPED(card_set) taken = seats_taken(store, room);
        SCOPED(card_set) cards = {0};

        card_set_add(&cards, card, card + 3);
        if (change == 0)
            seats_remove(store, room->owner, step % 2 ? room->name : NULL, &cards);
        else if (change == 1)
            seats_move(store, rooms[step % 2].name, room, &cards);
        else if (!card_set_has(&taken, card))
            add(store, room, card, g_rand_int(random) % 5);
        for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++)
            check_counts(store, &rooms[i]);
    }
    end(store);
}

/* The instructions that SQLite has run since this was last asked. */
static int take_steps(struct store *store)
{
    sqlite3 *db = sqlite3_db_handle(store_query(store, "SELECT 1", NULL));
    int steps = 0;

    for (sqlite3_stmt *one = NULL; (one = sqlite3_next_stmt(db, one));)
        steps += sqlite3_stmt_status(one, SQLITE_STMTSTATUS_VM_STEP, true);
    return steps;
}

static int steps_of_a_join(struct store *store, uint32_t card)
{
    SCOPED(pool) pool = {0};

    take_steps(store);
    SCOPED(card_set) taken = seats_taken(store, rooms);
    assert_true(card_set_has(&taken, card - 1));
    assert_int_equal(seats_count(store, rooms->owner), card - 1);
    add(store, rooms, card, card);
    assert_non_null(seats_rename(store, rooms, card, "Ana", &pool));
    assert_int_equal(seats_lobby(store, rooms, &pool)->phones, card);
    return take_steps(store);
}

TEST(a_join_costs_no_more_in_a_fuller_room)
{
    struct store *store = begin();
    SCOPED(pool) pool = {0};
    int steps[2];
    uint32_t card = 1;

    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        for (; card % 1000 != 0; card++) {
            add(store, rooms, card, card);
            seats_rename(store, rooms, card, "Ana", &pool);
        }
        steps[i] = steps_of_a_join(store, card++);
    }
    assert_in_range(steps[1], 1, steps[0] + 100);
    end(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_counts_follow_every_change),
        cmocka_unit_test(a_join_costs_no_more_in_a_fuller_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
