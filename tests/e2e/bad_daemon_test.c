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

/* Answers the hello of `bingo list` with these bytes, and returns its error. */
static const char *error_at(const void *bytes, size_t size)
{
    struct sockaddr_un address;
    struct error err;
    char hello[BUFSIZ];
    const int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(listener >= 0 && places_address(&address, "other.sock", &err));
    assert_true(bind(listener, (struct sockaddr *)&address, sizeof address) == 0);
    assert_true(listen(listener, 1) == 0);

    struct job *command = job_start("exec bingo list --socket other.sock");
    assert_int_equal(poll(&(struct pollfd){listener, POLLIN, 0}, 1, DEADLINE_MS), 1);
    const int client = accept(listener, NULL, NULL);
    assert_true(client >= 0 && read(client, hello, sizeof hello) > 0);
    assert_int_equal(send(client, bytes, size, MSG_NOSIGNAL), size);
    const struct result end = job_wait(command);
    close(client);
    close(listener);
    unlink("other.sock");
    assert_int_equal(end.status, 1);
    return end.err;
}

static const char *error_at_reply(Bingo__Reply *reply)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    GString *frame = g_string_new(NULL);
    message.body_case = BINGO__MESSAGE__BODY_REPLY;
    message.reply = reply;
    message_frame(frame, &message.base);
    const size_t size = frame->len;
    return error_at(sandbox_keep(g_string_free(frame, FALSE)), size);
}

TEST(another_programs_answer_is_not_taken_for_a_daemons)
{
    Bingo__Reply without_welcome = BINGO__REPLY__INIT;
    without_welcome.id = 1;
    assert_contains(error_at("HTTP/1.1 400\r\n", 14), NOT_UNDERSTOOD);
    assert_contains(error_at("\0\0\0\2\xFF\xFF", 6), NOT_UNDERSTOOD);
    assert_contains(error_at_reply(&without_welcome), NOT_UNDERSTOOD);
}

TEST(a_refusal_of_a_newer_kind_is_given_in_the_daemons_words)
{
    Bingo__Error refusal = BINGO__ERROR__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    refusal.code = BINGO__REFUSAL__PLAYER_EXISTS + 1000;
    refusal.sentence = "the hall is 100% shut";
    reply.body_case = BINGO__REPLY__BODY_ERROR;
    reply.error = &refusal;
    assert_contains(error_at_reply(&reply), ": the hall is 100% shut\n");
}

TEST(a_welcome_in_a_version_that_was_not_offered_ends_the_talk)
{
    Bingo__Welcome welcome = BINGO__WELCOME__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    reply.id = 1;
    reply.body_case = BINGO__REPLY__BODY_WELCOME;
    reply.welcome = &welcome;
    assert_contains(error_at_reply(&reply), NOT_UNDERSTOOD);
    welcome.version = PROTOCOL_NEWEST + 1;
    assert_contains(error_at_reply(&reply), NOT_UNDERSTOOD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(another_programs_answer_is_not_taken_for_a_daemons),
        SANDBOX_TEST(a_refusal_of_a_newer_kind_is_given_in_the_daemons_words),
        SANDBOX_TEST(a_welcome_in_a_version_that_was_not_offered_ends_the_talk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
