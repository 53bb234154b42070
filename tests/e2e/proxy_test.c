/* The nginx configuration that is shipped, before two web processes. */
#include <netinet/in.h>
#include <signal.h>
#include <unistd.h>

#include "tests/support/web_client.h"

enum {
    PLAYERS = 500,
    FIRST_CARD = 501
};

static int port;
static struct job *nginx;

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(fd, (const struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(fd, (struct sockaddr *)&address, &size), 0);
    close(fd);
    return ntohs(address.sin_port);
}

static void start_nginx(int first, int second)
{
    run_ok("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 "
           "-subj /CN=localhost -keyout tls.key -out tls.pem");
    run_ok("sed -e 's/:8081 /:%d /; s/:8082 /:%d /; s/listen 443/listen 127.0.0.1:%d/' "
           "-e 's|/etc/ssl/.*pem|tls.pem|; s|/etc/ssl/.*key|tls.key|' "
           "$SOURCE/systemd/nginx.conf >site.conf",
           first, second, port);
    write_file(
        "nginx.conf",
        "daemon off; master_process off; pid nginx.pid; events { worker_connections 1000; }\n"
        "http { access_log access.log; client_body_temp_path .; proxy_temp_path .;\n"
        "fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .; include site.conf; }\n");
    nginx = job_start("exec nginx -p . -e error.log -c nginx.conf");
    run_until_ok("curl -sf --noproxy '*' --cacert tls.pem https://localhost:%d/setup", port);
}

/* Every player at once, over HTTP/2. Each answer goes to folder/PLAYER. */
static void ask_all(const char *folder, bool with_name)
{
    FILE *plan = fopen("plan", "we");
    assert_non_null(plan);
    for (int player = 0; player < PLAYERS; player++) {
        fprintf(plan,
                "%surl=https://localhost:%d/seat\ncacert=tls.pem\nnoproxy=*\nfail\n"
                "cookie=\"bingo_seat=%032x\"\noutput=%s/%d\nwrite-out=\"%%{http_version} \"\n",
                player ? "next\n" : "", port, player, folder, player);
        if (with_name)
            fprintf(plan, "data={\"name\":\"P%d\"}\n", player);
    }
    fclose(plan);
    assert_int_equal(
        count_occurrences(
            run_ok("mkdir %s && curl -sS --parallel --parallel-max 100 -K plan", folder), "2 "),
        PLAYERS);
}

static int card_of(const char *folder, int player)
{
    const char *seat = read_file(format("%s/%d", folder, player));
    const char *card = strstr(seat, "\"card\":");
    assert_non_null(card);
    assert_contains(seat, format("\"name\":\"P%d\"", player));
    return (int)strtol(card + strlen("\"card\":"), NULL, 10);
}

TEST(players_keep_their_cards_and_claim_when_one_of_two_processes_dies)
{
    int holders[PLAYERS] = {0};

    if (run("command -v nginx && command -v socat && command -v curl").status != 0)
        skip();
    port = free_port();
    job_start("exec socat UNIX-LISTEN:far.sock,fork UNIX-CONNECT:$BINGO_SOCKET");
    run_until_ok("test -S far.sock");
    const char *options = format("--deal 501-1000 --names --url https://localhost:%d/", port);
    struct job *near = web_start(options);
    const int near_port = web_port();
    web_start(format("%s --socket far.sock", options));
    start_nginx(near_port, web_port());

    ask_all("before", true);
    run_ok("bingo generate 1000 --index-only --seed deck && "
           "bingo call cards.idx -t any-line --claims --cards 501-1000 --seed draw --detach && "
           "bingo draw");
    job_kill(near, SIGKILL);
    ask_all("after", false);
    for (int player = 0; player < PLAYERS; player++) {
        const int card = card_of("after", player);
        assert_int_equal(card, card_of("before", player));
        assert_in_range(card, FIRST_CARD, FIRST_CARD + PLAYERS - 1);
        assert_int_equal(holders[card - FIRST_CARD], 0);
        holders[card - FIRST_CARD] = player + 1;
    }

    const char *curl =
        format("curl -sSfN --noproxy '*' --cacert tls.pem https://localhost:%d", port);
    struct job *display = job_start("exec %s/events", curl);
    job_await_out(display, "\"event\":\"state\"", 1);
    run_ok("for i in $(seq 73); do bingo draw; done");
    const int player = holders[0] - 1;
    assert_contains(run_ok("%s/claim -X POST -b bingo_seat=%032x", curl, player), "\"card\":501,");
    job_await_out(display, format("\"P%d\"", player), 1);
    assert_contains(run_ok("bingo report --names"), format("P%d", player));
    assert_contains(run_ok("%s/card -i", curl), "; Secure");
    job_kill(nginx, SIGTERM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(players_keep_their_cards_and_claim_when_one_of_two_processes_dies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
