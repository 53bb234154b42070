/* File names as users wrote them, and will read them again. The caller frees the results. */
#pragma once

/* The name without its folder and its extension. */
char *file_name_stem(const char *path);

/* The file that name means to someone in folder. Unlike g_build_filename, it leaves an absolute
 * name alone, and puts no "./" in front. */
char *file_name_in(const char *folder, const char *name);
