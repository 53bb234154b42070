#include "bingod/log.h"

#include <fcntl.h>
#include <glib.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/limits.h"
#include "common/util/text.h"

void log_line(const char *format, ...)
{
    char line[1200];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);
    text_scrub(line);
    fprintf(stderr, "bingod: %s\n", line);
}

void log_to_folder(const char *folder)
{
    char *path = g_build_filename(folder, "bingod.log", NULL);
    struct stat status;
    const int afresh = stat(path, &status) == 0 && status.st_size > MIB ? O_TRUNC : 0;
    const int fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | afresh, 0600);
    if (fd >= 0) {
        dup2(fd, STDERR_FILENO);
        close(fd);
    }
    g_free(path);
}
