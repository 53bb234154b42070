/* The process's file descriptors. */
#pragma once

#include <glib.h>
#include <sys/types.h>

/* One read() of at most so many bytes, onto the end of a string. Returns as read() does. */
ssize_t descriptors_read(int fd, GString *bytes, size_t most);

/* Fills a closed stdin, stdout or stderr with a stand-in that cannot be used. Otherwise the next
 * socket or file would take its number, and be read or written in its place. */
void descriptors_reserve_standard(void);

/* A file in memory with those bytes, to be read from its start, which is closed on exec; or -1. A
 * child can read or write it at its own pace, with no pipe to fill. */
int descriptors_in_memory(const void *bytes, size_t size);
