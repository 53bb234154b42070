#include "tests/support/dialogue.h"

#include <glib.h>
#include <sys/mman.h>
#include <unistd.h>

static struct {
    bool open;
    int saved[2]; /* the real stdin and stdout */
    char *printed;
} dialogue;

static void redirect(int fd, const char *bytes, size_t size)
{
    const int file = memfd_create("dialogue", 0);
    assert_int_equal(pwrite(file, bytes, size, 0), size);
    dialogue.saved[fd] = dup(fd);
    dup2(file, fd);
    close(file);
}

void dialogue_begin_bytes(const char *typed, size_t size)
{
    fflush(stdout);
    redirect(STDIN_FILENO, typed, size);
    redirect(STDOUT_FILENO, "", 0);
    /* Unbuffered, so that nothing typed in one dialogue is left for the next. */
    setvbuf(stdin, NULL, _IONBF, 0);
    clearerr(stdin);
    dialogue.open = true;
}

void dialogue_begin(const char *typed)
{
    dialogue_begin_bytes(typed, strlen(typed));
}

const char *dialogue_end(void)
{
    fflush(stdout);
    const size_t size = (size_t)lseek(STDOUT_FILENO, 0, SEEK_END);
    g_free(dialogue.printed);
    dialogue.printed = g_malloc0(size + 1);
    const ssize_t got = pread(STDOUT_FILENO, dialogue.printed, size, 0);
    for (int fd = STDIN_FILENO; fd <= STDOUT_FILENO; fd++) {
        dup2(dialogue.saved[fd], fd);
        close(dialogue.saved[fd]);
    }
    dialogue.open = false;
    assert_int_equal(got, size);

    return dialogue.printed;
}

int dialogue_teardown(void **state)
{
    (void)state;
    if (dialogue.open)
        dialogue_end();
    g_clear_pointer(&dialogue.printed, g_free);
    return 0;
}
