#include "bingoctl/night/invite.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/console/typed.h"
#include "bingoctl/http/address.h"
#include "bingoctl/http/qr.h"
#include "common/util/text.h"

/* A browser sends what follows the # to no server, and puts it in no Referer. */
static const char *const paths[] = {[INVITE_PLAYER] = "/card#key=", [INVITE_SELLER] = "/#seller="};

static const char *given_url(const struct args *args)
{
    /* A seller's page is the desk's, and so is not at the players' address. */
    const bool is_sellers = g_str_has_prefix(args->command->name, "seller");
    const char *url =
        args_has(args, "url") || is_sellers ? args_value(args, "url") : getenv("BINGO_URL");
    return url && *url ? url : NULL;
}

bool invite_check_url(const struct args *args, struct error *err)
{
    SCOPED(address) address = {0};
    return address_parse(&address, NULL, given_url(args), err);
}

ProtobufCBinaryData invite_new_key(const struct verb_call *call)
{
    struct verb_memo *memo = call->memo;
    uint8_t key[KEY_SIZE];

    text_copy(memo->url, sizeof memo->url, given_url(call->args) ? given_url(call->args) : "");
    if (g_str_has_suffix(memo->url, "/"))
        memo->url[strlen(memo->url) - 1] = '\0';
    randombytes_buf(key, sizeof key);
    hash_to_hex(memo->key, key, sizeof key);
    key_hash(memo->key_hash, key, sizeof key);
    return message_bytes(call->pool, memo->key_hash, HASH_SIZE);
}

static bool is_stored(const struct verb_memo *memo, ProtobufCBinaryData stored)
{
    if (!*memo->key || stored.len != HASH_SIZE)
        return false;
    const bool same = memcmp(memo->key_hash, stored.data, HASH_SIZE) == 0;
    if (!same)
        output_note(CODE_STATUS, _("this was done before, and its link cannot be shown again; "
                                   "{bingo link} makes a new one"));
    return same;
}

json_t *invite_add_json(json_t *object, enum invite whose, const struct verb_memo *memo,
                        ProtobufCBinaryData stored)
{
    if (is_stored(memo, stored))
        json_object_update_new(
            object,
            json_pack("{ss ss+ so*}", "key", memo->key, "path", paths[whose], memo->key, "url",
                      *memo->url ? json_sprintf("%s%s%s", memo->url, paths[whose], memo->key)
                                 : NULL));
    return object;
}

void invite_print(enum invite whose, const struct verb_memo *memo, ProtobufCBinaryData stored)
{
    g_autofree char *link = g_strconcat(memo->url, paths[whose], memo->key, NULL);
    const bool color = output_has_color();
    g_autoptr(GString) code = g_string_new(NULL);

    if (!is_stored(memo, stored))
        return;
    output_line(STYLE_BOLD, _("Link: %s"), link);
    if (!*memo->url && whose == INVITE_SELLER)
        output_remark(_("Put the address of 'bingo desk' before it. With --url you get the whole "
                        "link and its QR code."));
    else if (!*memo->url)
        output_remark(_("Put the address of 'bingo web --invited' before it. With --url, or "
                        "BINGO_URL set, you get the whole link and its QR code."));
    else if (isatty(STDOUT_FILENO))
        qr_blocks(code, link, color ? "\033[97;40m" : "", color ? "\033[m" : "");
    fputs(code->str, stdout);
}

static enum status prepare(struct verb_call *call, struct error *err)
{
    Bingo__Link *link = VERB_BODY(call, LINK, link) = MESSAGE_NEW(call->pool, link);

    link->kind = verb_text(call, NULL, args_value(call->args, "book"));
    link->key_hash = invite_new_key(call);
    if (!typed_card(call->args->operands[0], &link->book, err))
        error_format(err, CODE_BAD_VALUE, _("\"%.40s\" is not a book's number"),
                     call->args->operands[0]);
    else if (invite_check_url(call->args, err))
        return STATUS_DONE;
    return STATUS_USAGE;
}

static void report(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__Link *link = outcome->event->linked;
    json_auto_t *books = json_array();

    for (size_t i = 0; i < link->n_books; i++)
        json_array_append_new(books, json_integer(link->books[i]));
    if (memo->json) {
        output_json(invite_add_json(json_pack("{sO ss}", "books", books, "kind", link->kind),
                                    INVITE_PLAYER, memo, link->key_hash));
        return;
    }
    invite_print(INVITE_PLAYER, memo, link->key_hash);
    output_remark(_("Any earlier link to this sale has ended."));
}

static const struct option_spec options[] = {
    OPTION_BOOK, OPTION_INVITE_URL, OPTION_NIGHT, OPTION_JSON, OPTIONS_DAEMON, {0},
};

VERB(link, prepare, report, .name = "link", .operands = "BOOK", .min_operands = 1,
     .max_operands = 1, .summary = N_("give a book's buyer a new link"),
     .details = N_(
         "Makes a new link to play this book on a phone, with any others of the same sale. The "
         "old link ends at once. Links are not stored, so a lost one cannot be shown again."),
     .example = "bingo link 17 --url https://hall.example/", .options = options);
