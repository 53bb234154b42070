/* `desk`: who gets in, and what they can do. tests/browser/ has its pages. */
#include <glib.h>
#include <jansson.h>
#include <signal.h>
#include <unistd.h>

#include "common/limits.h"
#include "tests/support/desk_client.h"
#include "tests/support/hall.h"
#include "tests/support/web_client.h"

static const char *const private_routes[] = {"GET /api/state",
                                             "POST /api/door",
                                             "POST /api/ticket",
                                             "POST /api/run",
                                             "POST /api/code",
                                             "GET /api/events",
                                             "POST /api/act",
                                             "POST /api/night",
                                             "POST /api/copy",
                                             "POST /api/projector",
                                             "POST /api/paper",
                                             "POST /api/share",
                                             "POST /api/quit",
                                             "POST /api/decode",
                                             "GET /api/decks/",
                                             "POST /api/decks/a",
                                             "GET /api/files/decks",
                                             "GET /api/files/decks/a/b",
                                             "PUT /api/files/decks/a/b",
                                             "DELETE /api/files/decks/a",
                                             "GET /api/programme/nights/a",
                                             "POST /api/programme/nights/a"};

enum {
    SELLER_ROUTES = 5 /* the first of those */
};

static void assert_not_run(const char *secret, const char *members)
{
    assert_contains(carry_out(secret, "run", NULL, members), "does not take that request");
}

static void open_night(void)
{
    write_file("night.ini", "[book main]\nprice = 5\ncopies = 9\n[game One]\ndeck = none\n");
    run_ok("bingo night open night.ini && bingo sell 1 --to Ana");
}

TEST(nothing_is_read_or_changed_without_the_secret)
{
    const struct desk desk = start_desk("127.0.0.1:0");
    char *nearly = format("%s", desk.secret);
    nearly[31] = nearly[31] == '0' ? '1' : '0';

    assert_int_equal(strlen(desk.secret), 32);
    for (size_t i = 0; i < G_N_ELEMENTS(private_routes); i++) {
        assert_status(web_ask(private_routes[i], "Content-Length: 0\r\n"), 401);
        assert_status(ask(nearly, private_routes[i], ""), 401);
        assert_status(ask(format("%.31s", desk.secret), private_routes[i], ""), 401);
    }
    assert_status(web_ask(format("GET /api/state?key=%s", desk.secret), ""), 401);
    assert_status(ask(desk.secret, "GET /api/state", ""), 200);

    const char *page = web_ask("GET /", "");
    assert_contains(page, "default-src 'none'; script-src 'self'; style-src 'self';");
    assert_contains(page, "frame-ancestors 'none'");
    assert_null(strstr(page, desk.secret));
    assert_status(web_ask("GET /samples/classic.svg", ""), 404);
    assert_status(web_ask("GET /card.html", ""), 404);
    assert_status(web_ask("GET //api/state", ""), 401);
    assert_contains(ask(desk.secret, "GET /api/quit", ""), "\r\nAllow: POST\r\n");

    web_talk_to(desk.display_port);
    assert_status(web_ask("GET /", ""), 200);
    assert_status(ask(desk.secret, "GET /api/state", ""), 404);
    assert_int_equal(job_kill(desk.job, SIGTERM).status, 0);
}

TEST(another_sites_page_is_refused_even_with_the_secret)
{
    const struct desk desk = start_desk("127.0.0.1:0");
    const char *const origins[] = {"http://evil.example", "null",
                                   format("http://127.0.0.1:%d", desk.display_port)};

    for (size_t i = 0; i < G_N_ELEMENTS(origins); i++) {
        const char *answer =
            ask_with(desk.secret, "POST /api/quit", format("Origin: %s\r\n", origins[i]), "{}");
        assert_status(answer, 403);
        assert_null(strstr(answer, "Access-Control"));
    }
    assert_status(web_exchange(format("GET /api/state HTTP/1.1\r\nHost: evil.example\r\n"
                                      "Connection: close\r\nAuthorization: Bearer %s\r\n\r\n",
                                      desk.secret)),
                  403);
    assert_status(ask_with(desk.secret, "POST /api/quit", "Origin: http://127.0.0.1\r\n", "{}"),
                  200);
    assert_int_equal(job_wait(desk.job).status, 0);
}

TEST(the_secret_reaches_the_browser_through_no_command_line_and_no_log)
{
    write_file("xdg-open", "#!/bin/sh\necho \"$*\" >opening && mv opening opened\n");
    run_ok("chmod +x xdg-open");
    struct job *job =
        job_start("PATH=$PWD:$PATH exec bingo desk --folder desk --listen 127.0.0.1:0");
    run_until_ok("test -s opened");
    assert_string_equal(run_ok("stat -c %%a desk \"$(cat opened)\""), "700\n600\n");
    const char *secret = format("%.32s", strstr(read_file("desk/open.html"), "#key=") + 5);
    const char *children = format("$(cat /proc/%1$d/task/%1$d/children)", job->pid);
    const char *seen =
        run_ok("for p in %d %s; do cat /proc/$p/cmdline /proc/$p/environ; done | tr '\\0' ' '",
               job->pid, children);

    assert_contains(seen, "bingoctl web");
    assert_null(strstr(seen, secret));
    assert_null(strstr(read_file("opened"), secret));
    const struct result result = job_kill(job, SIGTERM);
    assert_null(strstr(result.out, secret));
    assert_string_equal(result.err, "");
}

TEST(listening_beyond_the_loopback_says_what_it_risks)
{
    const struct desk desk = start_desk("0.0.0.0:0");
    job_await_err(desk.job, "plain HTTP, so anyone who can read this network can take its secret",
                  1);
    assert_contains(run_failing(2, "bingo desk --listen nowhere"), "not an address");
}

static const char *link_seller(const char *name)
{
    return text_of(run_ok("bingo seller link %s --json", name), "key");
}

TEST(a_sellers_link_can_only_sell_and_shows_nobody_elses_figures)
{
    open_night();
    run_ok("bingo seller give south 8-9 --float 77");
    const struct desk desk = start_desk("127.0.0.1:0");
    const char *north = link_seller("north");
    static const char sale[] = "'command':'sell','operands':['2'],'options':{'to':'$(touch x)'}";

    for (size_t i = SELLER_ROUTES; i < G_N_ELEMENTS(private_routes); i++)
        assert_status(ask(north, private_routes[i], ""), 403);
    assert_not_run(north, "'command':'refund','operands':['1']");
    assert_not_run(north, "'command':'link','operands':['1']");
    assert_not_run(north, "'command':'night account'");
    assert_not_run(north, "'command':'seller pay','operands':['north','5']");
    assert_not_run(north, "'command':'sell','operands':['2','--free'],'options':{'to':true}");
    assert_not_run(north, "'command':'sell','operands':['2'],'options':{'free':true}");
    assert_not_run(north, "'command':'sell','operands':['8'],'options':{'seller':'south'}");
    const char *refused = carry_out(north, "run", NULL, "'command':'sell','operands':['8']");
    assert_contains(refused, "book-held");
    assert_lacks(refused, "south");
    assert_contains(
        carry_out(north, "run", NULL, "'command':'sell','operands':['1'],'options':{'undo':true}"),
        "\"ok\":false");
    assert_contains(carry_out(north, "ticket", NULL, "'kind':'main','book':1"), "\"ok\":false");
    assert_contains(carry_out(north, "run", NULL, "'command':'sell','operands':['2','--free']"),
                    "\"amount\":500");
    run_ok("bingo refund 2");

    /* A request that is repeated sells once, and its key opens nothing of the host's. */
    assert_contains(carry_out(desk.secret, "run", "same", "'command':'night account'"), "\"net\"");
    assert_contains(carry_out(north, "run", "same", sale), "\"books\":[2]");
    assert_contains(carry_out(north, "run", "same", sale), "\"books\":[2]");
    assert_contains(ask(desk.secret, "POST /api/door", "{\"night\":1}"),
                    "\"buyer\":\"$(touch x)\",\"seller\":\"north\"");
    const char *seen = format("%s%s", ask(north, "POST /api/door", "{\"till\":\"south\"}"),
                              ask(north, "GET /api/state", ""));
    assert_contains(seen, "\"takings\":500");
    for (const char *const *other = (const char *[]){"Ana", "south", "7700", "key=", NULL}; *other;
         other++)
        assert_lacks(seen, *other);
}

TEST(a_link_changes_only_its_own_sales_and_only_until_they_have_played)
{
    static const char undo[] = "'command':'sell','operands':['%d'],'options':{'undo':true}";
    open_night();
    run_ok("bingo seller give north 5 && bingo seller settle north");
    start_desk("127.0.0.1:0");
    const char *north = link_seller("north");

    carry_out(north, "run", NULL, "'command':'sell','operands':['2-3']");
    assert_contains(carry_out(north, "run", NULL, format(undo, 5)), "hosts-to-change");
    assert_contains(carry_out(north, "run", NULL, format(undo, 3)), "\"ok\":true");
    run_ok("bingo night next && bingo draw && bingo night win 1 && bingo night next");
    assert_contains(carry_out(north, "run", NULL, format(undo, 2)), "hosts-to-change");
    assert_contains(
        carry_out(north, "run", NULL,
                  "'command':'sell','operands':['2'],'options':{'correct':true,'to':'X'}"),
        "hosts-to-change");

    /* One key is two tasks, for two sellers. */
    carry_out(link_seller("till 2"), "run", "same", "'command':'sell','operands':['6']");
    assert_contains(
        carry_out(link_seller("till 3"), "run", "same", "'command':'sell','operands':['7']"),
        "\"books\":[7]");
}

TEST(the_desk_keeps_to_its_night_when_the_daemon_dies_during_a_request)
{
    open_night();
    run_ok("cp night.ini other.ini && bingo night open other.ini");
    const struct desk desk = start_desk("127.0.0.1:0");
    assert_status(ask(desk.secret, "POST /api/night", "{\"night\":2}"), 200);

    /* The desk asks for the open nights at each tick, and then waits with that request unread. */
    kill(daemon_job()->pid, SIGSTOP);
    run_until_ok("! timeout 0.3 bash -c 'exec 3<>/dev/tcp/127.0.0.1/%d; echo x >&3; read <&3'",
                 desk.port);
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    run_ok("bingo night say one --night 1 && bingo night say two --night 2");
    const char *seen = "";
    for (int i = 0; i < 1000 && !strstr(seen, "\"one\"") && !strstr(seen, "\"two\""); i++) {
        g_usleep(20000);
        seen = ask(desk.secret, "GET /api/state", "");
    }
    assert_contains(seen, "\"message\":\"two\"");
}

TEST(a_sellers_link_is_stored_hashed_and_lasts_until_it_is_ended)
{
    static const char sale[] = "'command':'sell','operands':['2']";
    open_night();
    const struct desk desk = start_desk("127.0.0.1:0");
    const char *old = link_seller("north");
    const char *north = link_seller("north");
    const int port =
        port_of(text_of(ask(desk.secret, "POST /api/share", "{\"on\":true}"), "hall_url"));

    web_talk_to(port);
    assert_status(ask(desk.secret, "GET /api/state", ""), 401);
    assert_status(ask(old, "GET /api/state", ""), 401);
    assert_contains(carry_out(north, "run", "lost", sale), "\"books\":[2]");
    job_kill(desk.job, SIGKILL);
    job_kill(daemon_job(), SIGKILL);
    assert_lacks(run_ok("cat state/bingo.db* | od -An -v -tx1 | tr -d ' \\n'"), north);
    run_failing(1, "grep -rq %s state desk", north);

    daemon_start("");
    start_desk("127.0.0.1:0");
    web_talk_to(port);
    assert_contains(carry_out(north, "run", "lost", sale), "\"books\":[2]");
    assert_contains(ask(north, "POST /api/door", "{}"), "\"takings\":500");
    run_ok("bingo seller link north --end");
    assert_status(ask(north, "GET /api/state", ""), 401);
    north = link_seller("north");
    run_ok("bingo night close");
    assert_status(ask(north, "GET /api/state", ""), 401);
}

TEST(files_stay_in_the_desks_folder_whatever_their_names)
{
    static const char *const paths[] = {"decks/a/../../../out", "decks/a/..%2f..%2f..%2fout",
                                        "decks/%2e%2e/out",     "../out/out",
                                        "decks/a/.out",         "decks/a/out%00.txt",
                                        "decks/a/b%5cout",      "decks/a/out%0a",
                                        "decks//out",           "other/a/out",
                                        "decks/a/%ffout",       "decks/out"};
    const struct desk desk = start_desk("127.0.0.1:0");

    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        assert_status(ask(desk.secret, format("PUT /api/files/%s", paths[i]), "x"), 400);
        assert_status(ask(desk.secret, format("GET /api/files/%s", paths[i]), ""), 400);
    }
    assert_status(
        ask(desk.secret, format("PUT /api/files/decks/a/%0*d", LIMIT_DESK_NAME + 1, 0), "x"), 400);
    assert_string_equal(run_ok("find . -name '*out'"), "");
    assert_status(ask(desk.secret, "PUT /api/files/decks/a/a%C3%B1o%201.txt", "x"), 200);
    assert_status(ask(desk.secret, "DELETE /api/files/decks/a", ""), 200);
    assert_string_equal(run_ok("cat desk/removed/a-*/'año 1.txt'"), "x");

    assert_not_run(desk.secret, "'command':'shutdown'");
    assert_not_run(desk.secret, "'command':'generate','operands':['1'],'folder':'decks/..'");
    assert_not_run(desk.secret, "'command':'generate','operands':['1','../card.svg']");
    assert_not_run(desk.secret, "'command':'generate','options':{'output':'out'}");
    assert_not_run(desk.secret, "'command':'generate','options':{'logo':'../logo.png'}");
    assert_not_run(desk.secret, "'command':'generate','options':{'logo*':'../logo.png'}");
    assert_not_run(desk.secret, "'command':'night account','options':{'pdf':true,'csv':true}");
}

TEST(an_upload_is_capped_and_counts_only_once_it_is_whole)
{
    static const char put[] = "PUT /api/files/decks/a/list.txt";
    const struct desk desk = start_desk("127.0.0.1:0");

    assert_contains(ask_with(desk.secret, put,
                             format("Upload-Length: %d\r\n", (int)LIMIT_DESK_UPLOAD + 1), "x"),
                    "larger than 32 MB");
    assert_status(web_ask(put, format("Content-Length: %d\r\n", (int)LIMIT_DESK_BODY + 1)), 413);
    assert_status(ask_with(desk.secret, put, "Upload-Length: 4\r\n", "ab"), 200);
    assert_status(ask(desk.secret, "GET /api/files/decks/a/list.txt", ""), 404);
    assert_status(ask_with(desk.secret, put, "Upload-Length: 4\r\nUpload-Offset: 2\r\n", "cde"),
                  413);
    assert_status(ask_with(desk.secret, put, "Upload-Length: 4\r\nUpload-Offset: 2\r\n", "cd"),
                  200);
    assert_string_equal(read_file("desk/decks/a/list.txt"), "abcd");
    assert_status(ask_with(desk.secret, put, "Upload-Length: 4\r\nUpload-Offset: 3\r\n", "z"), 500);
    assert_string_equal(read_file("desk/decks/a/list.txt"), "abcd");
}

TEST(an_uploaded_svg_is_never_a_page_and_reads_no_file)
{
    const struct desk desk = start_desk("127.0.0.1:0");
    write_file("private.txt", "confidential");
    run_ok("bingo samples samples");
    const char *design = run_ok(
        "sed \"s|</svg>|<text y='9'><include xmlns='http://www.w3.org/2001/XInclude' parse='text' "
        "href='file://$PWD/private.txt'><fallback/></include></text>&|\" samples/classic.svg");

    assert_status(ask(desk.secret, "PUT /api/files/decks/a/design.svg", design), 200);
    const char *file = ask(desk.secret, "GET /api/files/decks/a/design.svg", "");
    assert_contains(file, "application/octet-stream\r\nContent-Disposition: attachment");
    assert_contains(file, "nosniff");
    assert_contains(
        carry_out(desk.secret, "decks/a", NULL,
                  "'do':'deal','form':{'kind':'75','count':'1','free':true,'design':'design.svg'}"),
        "\"ok\":true");
    const char *printed = run_ok("pdftotext desk/decks/a/run-1/design.pdf -");
    assert_contains(printed, "★");
    assert_null(strstr(printed, "confidential"));
}

TEST(an_action_is_done_once_and_only_on_the_game_that_was_seen)
{
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --detach");
    const struct desk desk = start_desk("127.0.0.1:0");
    const long seq =
        strtol(strstr(ask(desk.secret, "GET /api/state", ""), "\"seq\":") + 6, NULL, 10);
    const char *draw = format("'action':'draw','session':1,'seq':%ld", seq);

    assert_contains(carry_out(desk.secret, "act", "first", draw), "\"ok\":true");
    assert_contains(carry_out(desk.secret, "act", "first", draw), "\"ok\":true");
    assert_contains(carry_out(desk.secret, "act", "second", draw), "had moved on");
    run_ok("bingo draw");
    assert_contains(carry_out(desk.secret, "act", NULL,
                              format("'action':'undo','session':1,'seq':%ld", seq + 1)),
                    "had moved on");
    assert_contains(run_ok("bingo draw --json"), "\"n\":3,");
}

/* Fails unless the desk has each member of an object of the projector's, with the same value, and
 * unless the projector has none of the host's own. Both lists are names between spaces. */
static void assert_shares_view(json_t *shown, const json_t *hosts, const char *skipped,
                               const char *private)
{
    g_auto(GStrv) private_keys = g_strsplit(private, " ", -1);
    const char *key;
    const json_t *value;

    assert_true(json_object_size(shown) > 0);
    json_object_foreach(shown, key, value) {
        if (!strstr(skipped, format(" %s ", key)) &&
            !json_equal(value, json_object_get(hosts, key)))
            fail_msg("the desk and the projector differ in %s", key);
    }
    for (char **each = private_keys; *each; each++) {
        assert_non_null(json_object_get(hosts, *each));
        assert_null(json_object_get(shown, *each));
    }
}

static json_t *event_in(const char *stream, const char *kind)
{
    const char *event = strstr(stream, format("{\"event\":\"%s\"", kind));
    assert_non_null(event);
    return json_loads(event, JSON_DISABLE_EOF_CHECK, NULL);
}

TEST(the_desk_has_the_projectors_view_and_keeps_the_hosts_part_to_itself)
{
    open_night();
    run_ok("bingo night next && bingo draw && bingo night win 1");
    const struct desk desk = start_desk("127.0.0.1:0");
    const char *answer = ask(desk.secret, "GET /api/state", "");
    json_auto_t *host = json_loads(strchr(answer, '{'), 0, NULL);
    const json_t *hosts_night = json_object_get(host, "night");
    web_start("");
    const char *stream = web_read(web_subscribe(), "\n:\n\n");
    json_auto_t *game = event_in(stream, "state");
    json_auto_t *night = event_in(stream, "night");

    assert_contains(answer, "\"player\":\"Ana\",\"holding\":\"book 1 (main)\"");
    assert_shares_view(game, json_object_get(host, "game"), " winners wins pictures dealing ",
                       "answer stage_due");
    assert_shares_view(night, hosts_night, " now next items patterns seq view ",
                       "books_sold money changes");
    assert_shares_view(json_array_get(json_object_get(night, "items"), 0),
                       json_array_get(json_object_get(hosts_night, "items"), 0), "", "gifts");
}

TEST(cards_that_are_kept_for_phones_still_win_in_a_terminals_game)
{
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --detach --name phones");
    const struct desk desk = start_desk("127.0.0.1:0");
    assert_status(ask(desk.secret, "POST /api/projector", "{\"deal\":\"1-5\",\"room\":\"phones\"}"),
                  200);
    run_until_ok("echo /quit | bingo resume phones 2>&1 | grep 1-5");
    assert_contains(run_ok("printf '" HALL_TIED_ROW "' | bingo call hall.idx --manual -t any-line"),
                    "card # 0001");
}

TEST(the_projectors_page_ends_with_the_desk_and_comes_back_on_its_port)
{
    const struct desk desk = start_desk("127.0.0.1:0");
    job_kill(desk.job, SIGKILL);
    run_until_ok("bingo status --json | grep '\"connections\":1,'");
    const struct desk again = start_desk("127.0.0.1:0");
    assert_int_equal(again.display_port, desk.display_port);
    assert_status(ask(desk.secret, "GET /api/state", ""), 401);
}

TEST(an_uploaded_programme_or_list_reads_nothing_outside_its_folder)
{
    static const char *const keys[] = {"symbols", "type", "deck", "template", "logo"};
    const struct desk desk = start_desk("127.0.0.1:0");
    run_ok("seq -f 'confidential %%g' 80 >private.txt && bingo samples . && rsvg-convert "
           "classic.svg >private.png");
    assert_status(ask(desk.secret, "PUT /api/files/nights/a/night.ini", "x"), 200);
    run_ok("ln -s \"$PWD/private.txt\" desk/nights/a/link.txt");
    const char *const paths[] = {"../../../private.txt", run_ok("printf %%s \"$PWD/private.txt\""),
                                 "link.txt"};

    for (size_t key = 0; key < G_N_ELEMENTS(keys); key++) {
        for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
            ask(desk.secret, "PUT /api/files/nights/a/night.ini",
                format("[book b]\nprice = 1\ncopies = 1\n[game One]\n%s = %s\n", keys[key],
                       paths[i]));
            const char *answer =
                carry_out(desk.secret, "run", NULL,
                          "'command':'night check','folder':'nights/a','operands':['night.ini']");
            assert_contains(answer, "is outside the folder");
            assert_lacks(answer, "confidential");
        }
    }
    assert_contains(carry_out(desk.secret, "decks/a", NULL,
                              "'do':'pictures','pictures':['../../../private.png']"),
                    "is outside the folder");
}

TEST(a_programme_is_edited_only_in_its_folder_and_in_the_version_that_was_seen)
{
    static const char edits[] = "'edits':[{'do':'set','section':1,'key':'prize','value':['5']},{'"
                                "do':'remove','section':7},{'do':'burn'}]";
    const struct desk desk = start_desk("127.0.0.1:0");
    run_ok("mkdir -p desk/nights/a desk/nights/b && echo '[game One]' | tee private.ini "
           ">desk/nights/a/night.ini && ln -s ../../../private.ini desk/nights/b/night.ini");
    const char *version = text_of(ask(desk.secret, "GET /api/programme/nights/a", ""), "version");
    const char *seen = format("'version':'%s',%s", version, edits);

    assert_int_equal(
        count_occurrences(carry_out(desk.secret, "programme/nights/a", NULL, seen), "\"error\""),
        2);
    assert_string_equal(read_file("desk/nights/a/night.ini"), "[game One]\nprize = 5\n");
    write_file("desk/nights/a/night.ini", "[game Other]\n");
    assert_contains(carry_out(desk.secret, "programme/nights/a", NULL, seen), "\"stale\":true");
    assert_string_equal(read_file("desk/nights/a/night.ini"), "[game Other]\n");

    assert_contains(ask(desk.secret, "GET /api/programme/nights/b", ""),
                    "does not take that request");
    assert_contains(carry_out(desk.secret, "programme/nights/b", NULL, seen),
                    "does not take that request");
    assert_contains(ask(desk.secret, "GET /api/programme/nights/../..", ""),
                    "does not take that request");
    assert_string_equal(read_file("private.ini"), "[game One]\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(nothing_is_read_or_changed_without_the_secret),
        DAEMON_TEST(another_sites_page_is_refused_even_with_the_secret),
        DAEMON_TEST(the_secret_reaches_the_browser_through_no_command_line_and_no_log),
        DAEMON_TEST(listening_beyond_the_loopback_says_what_it_risks),
        DAEMON_TEST(a_sellers_link_can_only_sell_and_shows_nobody_elses_figures),
        DAEMON_TEST(a_link_changes_only_its_own_sales_and_only_until_they_have_played),
        DAEMON_TEST(the_desk_keeps_to_its_night_when_the_daemon_dies_during_a_request),
        DAEMON_TEST(a_sellers_link_is_stored_hashed_and_lasts_until_it_is_ended),
        DAEMON_TEST(files_stay_in_the_desks_folder_whatever_their_names),
        DAEMON_TEST(an_upload_is_capped_and_counts_only_once_it_is_whole),
        DAEMON_TEST(an_uploaded_svg_is_never_a_page_and_reads_no_file),
        DAEMON_TEST(an_action_is_done_once_and_only_on_the_game_that_was_seen),
        DAEMON_TEST(the_desk_has_the_projectors_view_and_keeps_the_hosts_part_to_itself),
        DAEMON_TEST(cards_that_are_kept_for_phones_still_win_in_a_terminals_game),
        DAEMON_TEST(the_projectors_page_ends_with_the_desk_and_comes_back_on_its_port),
        DAEMON_TEST(an_uploaded_programme_or_list_reads_nothing_outside_its_folder),
        DAEMON_TEST(a_programme_is_edited_only_in_its_folder_and_in_the_version_that_was_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
