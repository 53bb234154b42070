#include "common/util/descriptors.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

ssize_t descriptors_read(int fd, GString *bytes, size_t most)
{
    const size_t before = bytes->len;
    const ssize_t got = read(fd, g_string_set_size(bytes, before + most)->str + before, most);
    g_string_truncate(bytes, before + (size_t)MAX(got, 0));
    return got;
}

/* stdin is opened for writing and the others for reading, so that using them still fails. */
void descriptors_reserve_standard(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int descriptors_in_memory(const void *bytes, size_t size)
{
    const int fd = memfd_create("bingo", MFD_CLOEXEC);

    if (fd < 0 || size == 0 || pwrite(fd, bytes, size, 0) == (ssize_t)size)
        return fd;
    close(fd);
    return -1;
}
