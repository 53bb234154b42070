/* A command against a socket on which something else than this version's daemon answers. */
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/wire/message.h"
#include "common/wire/places.h"
#include "tests/support/sandbox.h"

#define NOT_UNDERSTOOD "is not a bingod that this program understands"

enum {
    DEADLINE_MS = 90000
};

static Bingo__Request__BodyCase
    asked_next; /* after the hello, by the last command; 0 for nothing */

static Bingo__Request__BodyCase read_request_kind(int client)
{
    char frame[BUFSIZ];
    SCOPED(pool) pool = {0};
    assert_int_equal(poll(&(struct pollfd){client, POLLIN, 0}, 1, DEADLINE_MS), 1);
    const ssize_t size = read(client, frame, sizeof frame) - FRAME_HEADER_SIZE;
    const Bingo__Request *request =
        size > 0 ? MESSAGE_UNPACK(&pool, request, frame + FRAME_HEADER_SIZE, (size_t)size) : NULL;
    return request ? request->body_case : BINGO__REQUEST__BODY__NOT_SET;
}

/* Answers the hello of a command with these bytes, hangs up at its next request, and returns its
 * error. */
static const char *error_of(const char *words, const void *bytes, size_t size)
{
    struct sockaddr_un address;
    struct error err;
    char hello[BUFSIZ];
    const int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(listener >= 0 && places_address(&address, "other.sock", &err));
    assert_true(bind(listener, (struct sockaddr *)&address, sizeof address) == 0);
    assert_true(listen(listener, 1) == 0);

    struct job *command = job_start("exec bingo %s --socket other.sock", words);
    assert_int_equal(poll(&(struct pollfd){listener, POLLIN, 0}, 1, DEADLINE_MS), 1);
    const int client = accept(listener, NULL, NULL);
    assert_true(client >= 0 && read(client, hello, sizeof hello) > 0);
    assert_int_equal(send(client, bytes, size, MSG_NOSIGNAL), size);
    asked_next = read_request_kind(client);
    close(client);
    const struct result end = job_wait(command);
    close(listener);
    unlink("other.sock");
    assert_int_equal(end.status, 1);
    return end.err;
}

static const char *error_at(const void *bytes, size_t size)
{
    return error_of("list", bytes, size);
}

static const char *error_at_reply(const char *words, Bingo__Reply *reply)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    GString *frame = g_string_new(NULL);
    message.body_case = BINGO__MESSAGE__BODY_REPLY;
    message.reply = reply;
    message_frame(frame, &message.base);
    const size_t size = frame->len;
    return error_of(words, sandbox_keep(g_string_free(frame, FALSE)), size);
}

TEST(another_programs_answer_is_not_taken_for_a_daemons)
{
    Bingo__Reply without_welcome = BINGO__REPLY__INIT;
    without_welcome.id = 1;
    assert_contains(error_at("HTTP/1.1 400\r\n", 14), NOT_UNDERSTOOD);
    assert_contains(error_at("\0\0\0\2\xFF\xFF", 6), NOT_UNDERSTOOD);
    assert_contains(error_at_reply("list", &without_welcome), NOT_UNDERSTOOD);
}

TEST(a_refusal_of_a_newer_kind_is_given_in_the_daemons_words)
{
    Bingo__Error refusal = BINGO__ERROR__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    refusal.code = BINGO__REFUSAL__PLAYER_EXISTS + 1000;
    refusal.sentence = "the hall is 100% shut";
    reply.body_case = BINGO__REPLY__BODY_ERROR;
    reply.error = &refusal;
    assert_contains(error_at_reply("list", &reply), ": the hall is 100% shut\n");
}

TEST(a_welcome_in_a_version_that_was_not_offered_ends_the_talk)
{
    Bingo__Welcome welcome = BINGO__WELCOME__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    reply.id = 1;
    reply.body_case = BINGO__REPLY__BODY_WELCOME;
    reply.welcome = &welcome;
    assert_contains(error_at_reply("list", &reply), NOT_UNDERSTOOD);
    welcome.version = PROTOCOL_VERSION + 1;
    assert_contains(error_at_reply("list", &reply), NOT_UNDERSTOOD);
}

TEST(a_daemon_of_an_earlier_release_is_named_before_it_can_give_a_wrong_answer)
{
    static const char *const commands[] = {"list", "call --detach", "watch --plain",
                                           "jackpot snowball", "night print night.ini"};
    Bingo__Welcome welcome = BINGO__WELCOME__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    reply.id = 1;
    reply.body_case = BINGO__REPLY__BODY_WELCOME;
    reply.welcome = &welcome;
    run_ok("bingo night new night.ini");
    for (welcome.version = 1; welcome.version <= PROTOCOL_VERSION; welcome.version++)
        for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
            assert_contains(error_at_reply(commands[i], &reply),
                            "is of an earlier release; end your own with 'bingo shutdown'");
            assert_int_equal(asked_next, BINGO__REQUEST__BODY__NOT_SET);
        }
}

TEST(a_daemon_of_an_earlier_release_is_still_asked_to_stop)
{
    Bingo__Welcome welcome = BINGO__WELCOME__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    welcome.version = 1;
    reply.id = 1;
    reply.body_case = BINGO__REPLY__BODY_WELCOME;
    reply.welcome = &welcome;
    error_at_reply("shutdown", &reply);
    assert_int_equal(asked_next, BINGO__REQUEST__BODY_SHUTDOWN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(another_programs_answer_is_not_taken_for_a_daemons),
        SANDBOX_TEST(a_refusal_of_a_newer_kind_is_given_in_the_daemons_words),
        SANDBOX_TEST(a_welcome_in_a_version_that_was_not_offered_ends_the_talk),
        SANDBOX_TEST(a_daemon_of_an_earlier_release_is_named_before_it_can_give_a_wrong_answer),
        SANDBOX_TEST(a_daemon_of_an_earlier_release_is_still_asked_to_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
