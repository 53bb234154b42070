#include "bingoctl/web/questions.h"

#include "common/util/clock.h"

enum {
    LOBBY_MS = 400 /* the least time between two requests for the lobby */
};

struct question *question_new(enum purpose purpose, const struct pass *pass)
{
    struct question *question = g_new0(struct question, 1);
    Bingo__Question *message = &question->message;

    question->purpose = purpose;
    question->pass = *pass;
    bingo__question__init(message);
    message->token = (ProtobufCBinaryData){pass->token_size, question->pass.token};
    message->is_key = pass->has_keys;
    message->name = question->name;
    message->address = question->address;
    if (purpose == FOR_STREAM || purpose == FOR_ROLL_CALL || purpose == FOR_SILENCE)
        message->display_key =
            (ProtobufCBinaryData){pass->display_key_size, question->pass.display_key};
    return question;
}

void questions_add(struct questions *questions, struct server *server,
                   struct evhttp_request *request, struct question *question)
{
    if (request)
        server_hold(server, request, &question->request);
    g_queue_push_tail(question->message.claim ? &questions->claims : &questions->others, question);
}

static void gather(struct questions *questions, GQueue *from, size_t most, Bingo__Questions *batch)
{
    for (struct question *next; batch->n_questions < most && (next = g_queue_peek_head(from)) &&
                                next->purpose != FOR_BOOK && next->purpose != FOR_SILENCE;) {
        g_queue_push_tail(&questions->sent, g_queue_pop_head(from));
        batch->questions[batch->n_questions++] = &next->message;
    }
}

static void send_alone(const struct question *question, struct link *link)
{
    Bingo__Silence silence = BINGO__SILENCE__INIT;

    silence.session = question->message.session;
    silence.display_key = question->message.display_key;
    link_post(link, question->purpose == FOR_BOOK
                        ? REQUEST(READ_BOOK, read_book = question->message.token)
                        : REQUEST(REPORT_SILENCE, report_silence = &silence));
}

bool questions_send(struct questions *questions, struct link *link)
{
    Bingo__Questions batch = BINGO__QUESTIONS__INIT;
    Bingo__Question *messages[LIMIT_QUESTIONS];
    const int64_t now = clock_steady_ms();

    if (questions->awaiting)
        return false;
    batch.questions = messages;
    batch.wants_lobby = questions->lobby_due && now - questions->lobby_asked_ms >= LOBBY_MS;
    gather(questions, &questions->claims, LIMIT_QUESTION_CLAIMS, &batch);
    gather(questions, &questions->others, LIMIT_QUESTIONS, &batch);
    questions->awaiting =
        batch.n_questions > 0 || batch.wants_lobby || !g_queue_is_empty(&questions->others);
    if (batch.wants_lobby) {
        questions->lobby_due = false;
        questions->lobby_asked_ms = now;
    }
    if (batch.n_questions > 0 || batch.wants_lobby) {
        link_post(link, REQUEST(ASK_FOR_PHONES, ask_for_phones = &batch));
    } else if (questions->awaiting) {
        struct question *single = g_queue_pop_head(&questions->others);
        g_queue_push_tail(&questions->sent, single);
        send_alone(single, link);
    }
    return questions->awaiting;
}

struct question *questions_take(struct questions *questions, struct server *server, bool all)
{
    struct question *question = g_queue_pop_head(&questions->sent);

    questions->awaiting = false;
    if (!question && all)
        question = g_queue_pop_head(g_queue_is_empty(&questions->claims) ? &questions->others
                                                                         : &questions->claims);
    if (question)
        question->request = server_take(server, &question->request);
    return question;
}
