/* bingo seats: who has joined on a phone, and what the host can do about it. */
#include <glib.h>
#include <string.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/night_option.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/night_record.h"
#include "bingoctl/present/game_json.h"
#include "common/game/codec.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

struct phone {
    const char *room; /* NULL for someone who bought online */
    const char *name;
    struct card_set cards;
    struct card_set books;
    const Bingo__SeatRow *seat; /* one of those that were dealt to it; or NULL */
};

struct lobby {
    const struct args *args;
    struct link link;
    struct pool pool;
    GPtrArray *phones;
    GHashTable *by_key; /* a room and a lowest card, or a night and a sale's seq */
    bool closed;
    uint64_t night; /* or 0 */
};

static void free_phone(void *data)
{
    struct phone *phone = data;
    card_set_free(&phone->cards);
    card_set_free(&phone->books);
    g_free(phone);
}

static struct phone *find_or_add(struct lobby *lobby, const char *room, uint64_t number,
                                 const char *name)
{
    char *key = g_strdup_printf("%s%s %s", room ? "+" : "", room ? room : "", DECIMAL(number));
    struct phone *phone = g_hash_table_lookup(lobby->by_key, key);

    if (!phone) {
        phone = g_memdup2(&(struct phone){.room = room, .name = pool_text(&lobby->pool, name)},
                          sizeof *phone);
        g_ptr_array_add(lobby->phones, phone);
    }
    g_hash_table_insert(lobby->by_key, key, phone);
    return phone;
}

static bool read_dealt(struct lobby *lobby, struct error *err)
{
    const char *room = args_value(lobby->args, "name");
    Bingo__ListSeats list = BINGO__LIST_SEATS__INIT;

    for (bool more = true; more; list.go_on = true) {
        const Bingo__Reply *reply =
            link_ask(&lobby->link, REQUEST(LIST_SEATS, list_seats = &list), &lobby->pool, err);
        if (!reply)
            return false;
        for (size_t i = 0; i < reply->seats->n_rows; i++) {
            const Bingo__SeatRow *row = reply->seats->rows[i];
            if (!room || text_same(room, row->room, TEXT_TIDY)) {
                struct phone *phone = find_or_add(lobby, row->room, row->phone, row->name);
                card_set_add(&phone->cards, row->card, row->card);
                phone->seat = row;
            }
            list.room = row->room;
            list.card = row->card;
        }
        lobby->closed = reply->seats->closed;
        more = reply->seats->more && reply->seats->n_rows > 0;
    }
    return true;
}

static void note_key(void *keyed, const struct night *night, const Bingo__NightEvent *event)
{
    (void)night;
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_LINKED)
        g_hash_table_add(keyed, GUINT_TO_POINTER(event->linked->sale));
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_SOLD && event->sold->key_hash.len > 0)
        g_hash_table_add(keyed, GUINT_TO_POINTER(event->seq));
}

/* Adds the online buyers, with their cards for the current game, or else for the next. */
static void read_buyers_of(struct lobby *lobby, uint64_t id)
{
    g_autoptr(GHashTable) keyed = g_hash_table_new(NULL, NULL);
    SCOPED(night) copy = {0};
    const struct night *night = &copy;

    if (!night_record_follow(&copy, &lobby->link, id, note_key, keyed, ERROR_IGNORED) ||
        night->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED)
        return;
    const Bingo__Item *game = night_game(night) ? night_game(night)->item : NULL;
    for (size_t i = 0; !game && i < night->to_come_count; i++)
        game = night->to_come[i]->is_break ? NULL : night->to_come[i];
    for (int kind = 0; kind < (int)night->programme->n_books; kind++) {
        for (uint32_t number = 1; number <= night->programme->books[kind]->copies; number++) {
            const struct book *book = books_at(&night->books, kind, number);
            if (!book->since || !g_hash_table_contains(keyed, GUINT_TO_POINTER(book->since)))
                continue;
            struct phone *phone =
                find_or_add(lobby, NULL, id << 32 | book->since, book->buyer ? book->buyer : "");
            card_set_add(&phone->books, number, number);
            if (game)
                programme_add_cards(night->programme, game, kind,
                                    (struct card_range){number, number}, &phone->cards);
        }
    }
}

/* Of the night that is named, or else of every open one. */
static void read_buyers(struct lobby *lobby)
{
    const Bingo__NightList *open =
        night_option_open(&lobby->link, false, &lobby->pool, ERROR_IGNORED);

    for (size_t i = 0; open && i < open->n_nights; i++)
        if (!lobby->night || lobby->night == open->nights[i]->id)
            read_buyers_of(lobby, open->nights[i]->id);
}

static json_t *numbers_json(const struct card_set *set)
{
    json_t *numbers = json_array();
    for (size_t i = 0; i < set->count; i++)
        for (uint32_t number = set->ranges[i].first; number <= set->ranges[i].last; number++)
            json_array_append_new(numbers, json_integer(number));
    return numbers;
}

/* NULL for a room without a name, and for "0", where seats wait for their first game. */
static const char *room_of(const struct phone *phone)
{
    return phone->room && *phone->room && strcmp(phone->room, "0") != 0 ? phone->room : NULL;
}

static bool is_away(const struct phone *phone)
{
    return phone->seat && phone->seat->away;
}

static void print_json(const struct lobby *lobby)
{
    json_t *seats = json_array();
    for (guint i = 0; i < lobby->phones->len; i++) {
        const struct phone *phone = lobby->phones->pdata[i];
        json_array_append_new(
            seats, json_pack("{ss so ss* so* so*}", "name", phone->name, "cards",
                             numbers_json(&phone->cards), "room", room_of(phone), "books",
                             phone->books.count ? numbers_json(&phone->books) : NULL, "away_since",
                             is_away(phone) ? game_json_time(phone->seat->seen_ms) : NULL));
    }
    output_json(
        json_pack("{so so*}", "seats", seats, "closed", lobby->closed ? json_true() : NULL));
}

static void print_table(const struct lobby *lobby)
{
    static const char *const headings[] = {N_("NAME"), N_("CARDS"), N_("BOOKS"), N_("ROOM"),
                                           N_("AWAY SINCE")};
    struct listing_table table;

    listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (guint i = 0; i < lobby->phones->len; i++) {
        const struct phone *phone = lobby->phones->pdata[i];
        g_autoptr(GString) cards = g_string_new(NULL);
        g_autoptr(GString) books = g_string_new(NULL);
        card_set_format(&phone->cards, cards);
        card_set_format(&phone->books, books);
        listing_add(&table, "%s", phone->name);
        listing_add(&table, "%s", cards->str);
        listing_add(&table, "%s", books->str);
        listing_add(&table, "%s", room_of(phone) ? room_of(phone) : "");
        if (is_away(phone))
            listing_add_time(&table, phone->seat->seen_ms);
        else
            listing_add(&table, "%s", "");
    }
    listing_print(&table, _("nobody has joined on a phone"));
    if (lobby->closed)
        output_note(CODE_STATUS,
                    _("the door is closed to new phones; {bingo seats open} opens it"));
}

/* By its name, or else by one of its cards. */
static const struct phone *find_phone(const struct lobby *lobby, const char *who, struct error *err)
{
    const struct phone *found[2] = {0};
    int matches[2] = {0};
    uint64_t card = UINT32_MAX;

    text_to_number(who, LIMIT_CARD_NUMBER, &card);
    for (guint i = 0; i < lobby->phones->len; i++) {
        const struct phone *phone = lobby->phones->pdata[i];
        const bool by_card = card_set_has(&phone->cards, (uint32_t)card);
        if (by_card || (*phone->name && text_same(phone->name, who, TEXT_LOOSE))) {
            found[by_card] = phone;
            matches[by_card]++;
        }
    }
    const bool by_card = matches[true] > 0;
    if (matches[by_card] == 0)
        refuse(err, NO_SUCH_PHONE, who);
    else if (matches[by_card] > 1)
        error_format(err, CODE_AMBIGUOUS,
                     _("several rooms have a phone like that; choose one with {--name}"));
    return matches[by_card] == 1 ? found[by_card] : NULL;
}

static bool change_phone(struct lobby *lobby, const char *who, const char *new_name,
                         struct error *err)
{
    const struct phone *phone = find_phone(lobby, who, err);
    Bingo__ChangeSeats change = BINGO__CHANGE_SEATS__INIT;
    Bingo__Release release = BINGO__RELEASE__INIT;
    Bingo__Room room = BINGO__ROOM__INIT;

    if (!phone)
        return false;
    room.name = (char *)phone->room;
    change.room = release.room = &room;
    change.card = phone->cards.ranges->first;
    change.body_case = BINGO__CHANGE_SEATS__BODY_RENAME;
    change.rename = (char *)new_name;
    release.keep_for_phones = true;
    release.cards = codec_encode_cards(&lobby->pool, &phone->cards);
    return link_ask(&lobby->link,
                    new_name ? REQUEST(CHANGE_SEATS, change_seats = &change)
                             : REQUEST(RELEASE, release = &release),
                    &lobby->pool, err);
}

static bool change_door(struct lobby *lobby, bool closed, struct error *err)
{
    Bingo__ChangeSeats change = BINGO__CHANGE_SEATS__INIT;
    Bingo__Room room = BINGO__ROOM__INIT;

    room.name = (char *)args_value(lobby->args, "name");
    change.room = room.name ? &room : NULL;
    change.body_case = BINGO__CHANGE_SEATS__BODY_CLOSE_DOOR;
    change.close_door = closed;
    return link_ask(&lobby->link, REQUEST(CHANGE_SEATS, change_seats = &change), &lobby->pool, err);
}

/* Every action ends by showing how the seats then stand. */
static bool act(struct lobby *lobby, const char *action, struct error *err)
{
    const char *const *operands = lobby->args->operands;

    if (operands[1] &&
        !(read_dealt(lobby, err) && change_phone(lobby, operands[1], operands[2], err)))
        return false;
    if (!operands[1] && strcmp(action, "list") != 0 &&
        !change_door(lobby, strcmp(action, "close") == 0, err))
        return false;
    g_hash_table_remove_all(lobby->by_key);
    g_ptr_array_set_size(lobby->phones, 0);
    if (!read_dealt(lobby, err))
        return false;
    read_buyers(lobby);
    (args_has(lobby->args, "json") ? print_json : print_table)(lobby);
    return true;
}

static bool check_usage(const struct args *args, const char *action, struct error *err)
{
    static const struct {
        const char *name;
        int operands;
    } actions[] = {{"list", 1}, {"open", 1}, {"close", 1}, {"remove", 2}, {"rename", 3}};

    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (strcmp(action, actions[i].name) == 0 &&
            MAX(args->operand_count, 1) == actions[i].operands)
            return true;
    return error_set(err, CODE_USAGE,
                     _("write one of: list, rename WHO NAME, remove WHO, close, open; put a "
                       "name with spaces in quotes"));
}

static enum status run(const struct args *args, struct error *err)
{
    const char *action = args->operands[0] ? args->operands[0] : "list";
    g_autoptr(GPtrArray) phones = g_ptr_array_new_with_free_func(free_phone);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct lobby lobby = {.args = args, .phones = phones, .by_key = by_key};

    if (!check_usage(args, action, err) || !night_option_read(args, NULL, &lobby.night, err))
        return STATUS_USAGE;
    const bool ok = link_open(&lobby.link, args_daemon(args), BINGO__ROLE__HOST, err) &&
                    act(&lobby, action, err);
    link_close(&lobby.link);
    pool_free(&lobby.pool);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"name", 0, "NAME", N_("only in the room of this name")},
    OPTION_NIGHT,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command seats_command = {
    .name = "seats",
    .operands = "[rename WHO NAME | remove WHO | close | open]",
    .max_operands = 3,
    .summary = N_("list, rename and remove the players on phones"),
    .details = N_("Lists the players who have cards on phones. WHO is a name, or one of the "
                  "player's cards. close turns new phones away, until open. Those who bought "
                  "online are listed too; 'bingo refund' and 'bingo link' are for them."),
    .example = "bingo seats rename 517 Ana",
    .options = options,
    .run = run,
};
