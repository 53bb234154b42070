#include "bingoctl/cards/output/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/limits.h"

enum {
    COMPARED_AT_ONCE = 16 * KIB,
    COPIED_AT_ONCE = 16 * MIB,
};

static void close_if_open(int fd)
{
    const int cause = errno;
    if (fd >= 0)
        close(fd);
    errno = cause;
}

/* One entry at a time: scandir would hold a large run's names twice. */
GPtrArray *folder_list(int folder)
{
    const int fd = folder_open(folder, ".");
    DIR *stream = fd < 0 ? NULL : fdopendir(fd);
    if (!stream) {
        close_if_open(fd);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const struct dirent *entry; errno = 0, entry = readdir(stream);)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            g_ptr_array_add(names, g_strdup(entry->d_name));
    const int cause = errno;
    closedir(stream);
    if (cause)
        g_clear_pointer(&names, g_ptr_array_unref);
    errno = cause;
    return names;
}

int folder_open(int parent, const char *name)
{
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

bool folder_has(int folder, const char *name)
{
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
}

bool folder_sync(int folder)
{
    return fsync(folder) == 0 || errno == EINVAL;
}

static int open_file(int folder, const char *name)
{
    return openat(folder, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

bool folder_same_content(int folder, int other, const char *name)
{
    const int fds[] = {open_file(folder, name), open_file(other, name)};
    char bytes[2][COMPARED_AT_ONCE];
    bool same = fds[0] >= 0 && fds[1] >= 0;
    for (ssize_t size = 1; same && size > 0;) {
        size = read(fds[0], bytes[0], COMPARED_AT_ONCE);
        same = size >= 0 && read(fds[1], bytes[1], COMPARED_AT_ONCE) == size &&
               memcmp(bytes[0], bytes[1], (size_t)size) == 0;
    }
    close_if_open(fds[0]);
    close_if_open(fds[1]);
    return same;
}

static bool copy_file(int from, int to, const char *name)
{
    const int in = open_file(from, name);
    const int out = in < 0 ? -1 : openat(to, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    ssize_t sent = out < 0 ? -1 : 1;
    while (sent > 0)
        sent = sendfile(out, in, NULL, COPIED_AT_ONCE);
    const bool ok = sent == 0 && fsync(out) == 0;
    if (!ok && out >= 0)
        unlinkat(to, name, 0);
    close_if_open(in);
    close_if_open(out);
    return ok;
}

bool folder_share(int from, int to, const char *name)
{
    return linkat(from, name, to, name, AT_SYMLINK_FOLLOW) == 0 || copy_file(from, to, name);
}
