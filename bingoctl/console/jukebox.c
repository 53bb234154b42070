#include "bingoctl/console/jukebox.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/media/ffmpeg.h"
#include "common/util/descriptors.h"

#define PLAYER "ffplay"

bool jukebox_check(struct error *err)
{
    g_autofree char *path = g_find_program_in_path(PLAYER);
    return path || ffmpeg_refuse_missing(PLAYER, err);
}

void jukebox_stop(struct jukebox *jukebox)
{
    if (jukebox->player) {
        kill(jukebox->player, SIGKILL);
        waitpid(jukebox->player, NULL, 0);
    }
    jukebox->player = 0;
}

void jukebox_join(struct jukebox *jukebox, const struct game *game)
{
    jukebox_stop(jukebox);
    jukebox->heard = game->sound;
}

static void end_with_parent(void *unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* The player keeps our stderr, on which it says if there is no sound card. */
static bool start(struct jukebox *jukebox, struct link *link, struct error *err)
{
    char *words[] = {PLAYER, "-nodisp", "-autoexit", "-loglevel", "error", "-f", "mp3", "-", NULL};
    const GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL;
    g_autoptr(GError) cause = NULL;
    SCOPED(pool) pool = {0};
    const Bingo__Reply *reply =
        link_ask(link, REQUEST(READ_MEDIUM, read_medium = jukebox->heard.clip), &pool, err);

    if (!reply)
        return false;
    const int clip = descriptors_in_memory(reply->medium.data, reply->medium.len);
    const bool ok = g_spawn_async_with_fds(NULL, words, NULL, flags, end_with_parent, NULL,
                                           &jukebox->player, clip, -1, -1, &cause);
    close(clip);
    return ok || error_set(err, CODE_SYSTEM, "%s", cause->message);
}

void jukebox_follow(struct jukebox *jukebox, struct follower *follower)
{
    const struct sound before = jukebox->heard;
    const struct sound *now = &follower->game->sound;
    const bool is_here = *now->clip && !now->on_projector;
    const bool is_new = now->take != before.take;
    struct error err;

    jukebox->heard = *now;
    if (!is_here || is_new)
        jukebox_stop(jukebox);
    if (jukebox->player && waitpid(jukebox->player, NULL, WNOHANG) != 0)
        jukebox->player = 0;
    if (jukebox->player)
        kill(jukebox->player, now->paused ? SIGSTOP : SIGCONT);
    else if (is_here && !now->paused && (is_new || before.paused) &&
             !start(jukebox, &follower->link, &err))
        output_refusal(&err);
}
