#define NCURSES_WIDECHAR 1
#include "bingoctl/screen/screen.h"

#include <curses.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define CONTROL(letter) ((letter)&0x1F)

enum {
    OWN_COLOR = -1
};

static const struct {
    short color;
    attr_t attributes;
} inks[INK_COUNT] = {
    [INK_PLAIN] = {OWN_COLOR, A_NORMAL},
    [INK_FAINT] = {OWN_COLOR, A_DIM},
    [INK_BOLD] = {OWN_COLOR, A_BOLD},
    [INK_BAR] = {OWN_COLOR, A_REVERSE},
    [INK_NOTICE] = {COLOR_YELLOW, A_BOLD},
    [INK_GOOD] = {COLOR_GREEN, A_BOLD},
    [INK_BAD] = {COLOR_RED, A_BOLD},
    [INK_COOL] = {COLOR_CYAN, A_BOLD},
    [INK_MARKED] = {COLOR_CYAN, A_REVERSE},
    [INK_LAST] = {COLOR_YELLOW, A_REVERSE | A_BOLD},
    [INK_WIN] = {COLOR_GREEN, A_REVERSE | A_BOLD},
    [INK_ALARM] = {COLOR_RED, A_REVERSE | A_BOLD},
    [INK_COLUMN] = {COLOR_CYAN, A_BOLD},
    {COLOR_RED, A_BOLD},
    {OWN_COLOR, A_BOLD},
    {COLOR_GREEN, A_BOLD},
    {COLOR_MAGENTA, A_BOLD},
    {COLOR_YELLOW, A_BOLD},
    {COLOR_BLUE, A_BOLD},
    [INK_CALLED] = {COLOR_CYAN, A_REVERSE},
    {COLOR_RED, A_REVERSE},
    {OWN_COLOR, A_REVERSE},
    {COLOR_GREEN, A_REVERSE},
    {COLOR_MAGENTA, A_REVERSE},
    {COLOR_YELLOW, A_REVERSE},
    {COLOR_BLUE, A_REVERSE},
};

/* A column that halls call by a colour has that one. The others take turns with the first five. */
static int color_of(const struct format *format, int column)
{
    static const char *const names[SCREEN_COLORS] = {"cyan",    "red",    "white", "green",
                                                     "magenta", "yellow", "blue"};
    const char *name = format_column_color(format, column);
    for (int i = 0; name && i < SCREEN_COLORS; i++)
        if (strcmp(name, names[i]) == 0)
            return i;
    return column % 5;
}

enum ink ink_column(const struct format *format, int column)
{
    return (enum ink)(INK_COLUMN + color_of(format, column));
}

enum ink ink_called(const struct format *format, int column)
{
    return (enum ink)(INK_CALLED + color_of(format, column));
}

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE, SIGALRM, SIGUSR1,
                                    SIGUSR2, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,  SIGILL};

/* ncurses' handlers for these are swapped out while the screen is closed. They would bring the
 * screen back, or interrupt a read. */
static const int curses_signals[] = {SIGTSTP, SIGWINCH};

/* A process has one terminal, and a signal handler has to find it. */
static struct {
    SCREEN *curses;
    bool open;
    bool colored;
    bool has_keys;
    bool gone;
    int cursor_row; /* -1 to hide it */
    int cursor_column;
    struct termios modes;
    GString *farewell; /* what endwin would send, for the handler, which may not call it */
    struct sigaction before[G_N_ELEMENTS(fatal_signals)];
    struct sigaction others[G_N_ELEMENTS(curses_signals)]; /* whichever handlers are not in force */
    sigset_t mask;
} terminal;

/* Opening and closing */

static void restore_and_die(int number)
{
    if (write(STDOUT_FILENO, terminal.farewell->str, terminal.farewell->len) >= 0)
        tcsetattr(STDOUT_FILENO, TCSAFLUSH, &terminal.modes);
    raise(number);
}

static void prepare_farewell(void)
{
    static const char *const capabilities[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    terminal.farewell = g_string_new("\r\n");
    for (size_t i = 0; i < G_N_ELEMENTS(capabilities); i++) {
        const char *sequence = tigetstr(capabilities[i]);
        if (sequence) /* "$<2>" asks for a delay */
            g_string_append_len(terminal.farewell, sequence, (gssize)strcspn(sequence, "$"));
    }
}

static bool start_curses(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(curses_signals); i++)
        sigaction(curses_signals[i], NULL, &terminal.others[i]);
    terminal.curses = newterm(NULL, stdout, stdin);
    if (!terminal.curses || !tigetstr("cup"))
        return false;
    prepare_farewell();
    terminal.has_keys = isatty(STDIN_FILENO);
    terminal.colored =
        output_has_color() && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (short ink = 1; terminal.colored && ink < INK_COUNT; ink++)
        init_pair(ink, inks[ink].color, OWN_COLOR);
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(50);
    typeahead(-1);
    return true;
}

static void swap_handlers(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(curses_signals); i++) {
        const struct sigaction next = terminal.others[i];
        sigaction(curses_signals[i], &next, &terminal.others[i]);
    }
}

static void catch_signals(void)
{
    const struct sigaction fatal = {.sa_handler = restore_and_die, .sa_flags = (int)SA_RESETHAND};
    sigset_t resize;
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++) {
        sigaction(fatal_signals[i], NULL, &terminal.before[i]);
        if (terminal.before[i].sa_handler == SIG_DFL)
            sigaction(fatal_signals[i], &fatal, NULL);
    }
    /* SIGWINCH is unblocked only during the wait, so that one cannot arrive just before it and be
     * missed. */
    sigemptyset(&resize);
    sigaddset(&resize, SIGWINCH);
    sigprocmask(SIG_BLOCK, &resize, &terminal.mask);
}

bool screen_open(void)
{
    fflush(stdout);
    if (tcgetattr(STDOUT_FILENO, &terminal.modes) != 0)
        return false;
    catch_signals();
    if (terminal.curses)
        swap_handlers();
    terminal.open = terminal.curses ? tigetstr("cup") != NULL : start_curses();
    if (!terminal.open) {
        screen_close();
        return false;
    }
    erase();
    refresh();
    return true;
}

void screen_close(void)
{
    if (terminal.open)
        endwin();
    terminal.open = false;
    tcsetattr(STDOUT_FILENO, TCSADRAIN, &terminal.modes);
    swap_handlers();
    for (size_t i = 0; i < G_N_ELEMENTS(fatal_signals); i++)
        sigaction(fatal_signals[i], &terminal.before[i], NULL);
    sigprocmask(SIG_SETMASK, &terminal.mask, NULL);
}

/* Input */

int screen_key(void)
{
    wint_t key;
    if (terminal.gone)
        return SCREEN_END_KEY;
    if (!terminal.has_keys) {
        const struct area before = {0, 0, LINES, COLS};
        refresh(); /* takes in a new size */
        return before.rows == LINES && before.columns == COLS ? SCREEN_NO_KEY : SCREEN_OTHER_KEY;
    }
    const int kind = get_wch(&key);
    if (kind == ERR)
        return SCREEN_NO_KEY;
    if (kind == KEY_CODE_YES)
        return key == KEY_ENTER       ? SCREEN_ENTER_KEY
               : key == KEY_BACKSPACE ? SCREEN_ERASE_KEY
                                      : SCREEN_OTHER_KEY;
    switch (key) {
    case '\r':
    case '\n':
        return SCREEN_ENTER_KEY;
    case '\b':
    case 0x7F:
        return SCREEN_ERASE_KEY;
    case CONTROL('D'):
        return SCREEN_END_KEY;
    case CONTROL('L'):
        clearok(curscr, TRUE);
        return SCREEN_OTHER_KEY;
    default:
        return key < ' ' ? SCREEN_OTHER_KEY : (int)key;
    }
}

void screen_wait(const struct follower *follower, int ms)
{
    struct pollfd fds[] = {{STDOUT_FILENO, 0, 0},
                           {terminal.has_keys ? STDIN_FILENO : -1, POLLIN, 0},
                           {follower->link.fd, POLLIN, 0}};
    const int patience = follower_timeout_ms(follower);
    if (ms < 0 || ms > patience)
        ms = patience;
    const struct timespec limit = {ms / 1000, ms % 1000 * 1000000L};
    if (ppoll(fds, G_N_ELEMENTS(fds), &limit, &terminal.mask) > 0)
        terminal.gone = (fds[0].revents | fds[1].revents) & ~POLLIN;
}

/* Drawing */

static struct area whole_window(void)
{
    return (struct area){0, 0, LINES, COLS};
}

struct area screen_begin(void)
{
    terminal.cursor_row = -1;
    erase();
    return whole_window();
}

void screen_cursor(int row, int column)
{
    terminal.cursor_row = row;
    terminal.cursor_column = column;
}

void screen_end(void)
{
    curs_set(terminal.cursor_row >= 0);
    if (terminal.cursor_row >= 0)
        move(terminal.cursor_row, terminal.cursor_column);
    refresh();
}

static void use_ink(enum ink ink)
{
    attr_set(inks[ink].attributes, (short)(terminal.colored ? ink : 0), NULL);
}

void screen_fill(struct area area, enum ink ink, const char *character)
{
    use_ink(ink);
    for (int row = 0; row < area.rows; row++)
        for (int column = 0; column < area.columns; column++)
            mvaddstr(area.top + row, area.left + column, character);
}

int screen_print(struct area area, enum align align, enum ink ink, const char *format, ...)
{
    va_list values;
    if (area.rows < 1 || area.columns < 1)
        return 0;
    va_start(values, format);
    char *text = g_strdup_vprintf(format, values);
    va_end(values);

    text_scrub(text);
    const bool cut = text_width(text) > area.columns;
    text[text_fit(text, area.columns - cut)] = '\0';
    const int width = text_width(text) + cut;
    use_ink(ink);
    mvprintw(area.top + (area.rows - 1) / 2, area.left + (area.columns - width) * (int)align / 2,
             "%s%s", text, cut ? "…" : "");
    g_free(text);
    return width;
}

/* Where the line after text's first begins. */
static const char *next_line(const char *text, int columns)
{
    const size_t fits = text_fit(text, columns);
    const char *space = text[fits] ? memrchr(text, ' ', fits + 1) : NULL;
    return space ? space + 1 : text + fits;
}

void screen_paragraph(struct area area, enum ink ink, const char *text)
{
    int rows = 0;
    for (const char *rest = text; *rest && rows < area.rows; rest = next_line(rest, area.columns))
        rows++;
    area = area_middle(area, rows, area.columns);
    while (area.rows > 0) {
        const char *next = area.rows > 1 ? next_line(text, area.columns) : strchr(text, '\0');
        const int size = (int)(next - text) - (next > text && next[-1] == ' ');
        screen_print(area_cut_top(&area, 1), ALIGN_CENTER, ink, "%.*s", size, text);
        text = next;
    }
}

bool screen_require(int rows, int columns)
{
    if (LINES >= rows && COLS >= columns)
        return true;
    g_autofree char *plea =
        g_strdup_printf(_("This window is too small: it is %d×%d and needs %d×%d. Make it "
                          "larger, or its letters smaller."),
                        COLS, LINES, columns, rows);
    screen_paragraph(whole_window(), INK_BOLD, plea);
    return false;
}
