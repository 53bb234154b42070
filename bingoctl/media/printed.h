/* Which pictures a print run has on paper. An index names them only by their paths, so the cache
 * notes what those held when the cards were printed. The screens then agree with the paper, even if
 * a file is replaced or removed. So do the songs, whose names are on the paper. The paths start
 * from folder. */
#pragma once

#include "common/deck/deck.h"
#include "common/util/notes.h"

/* What new paper means for a run's earlier paper. */
enum printing {
    PRINTING_ALL,     /* it replaces that */
    PRINTING_SOME,    /* it joins that */
    PRINTING_IN_PLAY, /* the same, however much of it there is, since that has been sold */
};

/* The one name of a folder of media, by whatever path it is reached. The caller frees it. */
char *printed_media_folder(const char *folder);

/* Prepares the media of a run that is about to be printed. If one has changed, this warns where
 * all the paper is replaced, and otherwise fails. */
bool printed_media_check(const struct deck_info *info, const char *folder, enum printing printing,
                         struct notes *notes, struct error *err);

/* Notes the media of a run, once it has been printed. */
void printed_media_note(const struct deck_info *info, const char *folder);

/* A run's symbols, with the media that were printed, or else those of the files. A note tells of a
 * file that has changed. The caller frees them. */
struct symbols printed_media_recall(const struct deck_info *info, const char *folder,
                                    struct notes *notes);
