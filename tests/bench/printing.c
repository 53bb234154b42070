/* Making cards: SVG files, the index alone, a PDF, and a night's books. */
#include <fcntl.h>
#include <glib.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/files/text_file.h"
#include "tests/bench/house.h"
#include "tests/bench/report.h"
#include "tests/bench/trials.h"

enum {
    RUNS = 11,
    PDF_RUNS = 3, /* rsvg-convert takes many seconds */
};

/* A name not used yet, of a folder that is there or not, on a quiet disk. Nothing is deleted
 * between runs, as some file systems are slow to create files after that. */
static const char *next_folder(bool make)
{
    static char name[32];
    static int count;
    snprintf(name, sizeof name, "run-%d", ++count);
    need(!make || mkdir(name, 0777) == 0, "cannot make %s: %m", name);
    settle_disk();
    return name;
}

/* Times one thread as it writes files that it has in memory. It syncs nothing. */
static double time_plain_writes(const glob_t *files, const char *folder_name)
{
    GString **contents = g_new(GString *, files->gl_pathc);
    struct error err;
    for (size_t i = 0; i < files->gl_pathc; i++) {
        contents[i] = g_string_new(NULL);
        need(file_read(files->gl_pathv[i], LIMIT_TEMPLATE_FILE, contents[i], &err), "%s", err.text);
    }

    const double start = seconds_now();
    const int folder = open(folder_name, O_RDONLY | O_DIRECTORY);
    for (size_t i = 0; i < files->gl_pathc; i++) {
        const int fd = openat(folder, basename(files->gl_pathv[i]), O_WRONLY | O_CREAT, 0666);
        need(write(fd, contents[i]->str, contents[i]->len) == (ssize_t)contents[i]->len &&
                 close(fd) == 0,
             "cannot write in %s: %m", folder_name);
    }
    close(folder);
    const double seconds = seconds_now() - start;

    for (size_t i = 0; i < files->gl_pathc; i++)
        g_string_free(contents[i], TRUE);
    g_free(contents);
    return seconds;
}

/* Times the moving of those files to another folder. */
static double time_renames(const glob_t *files, const char *from_name)
{
    const int from = open(from_name, O_RDONLY | O_DIRECTORY);
    need(mkdirat(from, "moved", 0777) == 0, "cannot make a folder in %s: %m", from_name);
    const int to = openat(from, "moved", O_RDONLY | O_DIRECTORY);

    const double start = seconds_now();
    for (size_t i = 0; i < files->gl_pathc; i++) {
        const char *name = basename(files->gl_pathv[i]);
        need(renameat(from, name, to, name) == 0, "cannot move %s: %m", name);
    }
    const double seconds = seconds_now() - start;

    close(to);
    close(from);
    return seconds;
}

void trial_svg(void)
{
    const uint32_t cards = 10000;
    struct samples ours = {0};
    struct samples ours_new = {0};
    struct samples plain = {0};
    struct samples renames = {0};
    struct samples one_card = {0};
    glob_t files;

    house_generate(cards, "model", NULL);
    need(glob("model/*", 0, NULL, &files) == 0 && files.gl_pathc == cards + 1,
         "generate wrote other files than its cards and index");
    for (int run = 0; run < RUNS; run++) {
        samples_add(&ours, house_generate(cards, next_folder(true), NULL).seconds);
        const char *folder = next_folder(true);
        samples_add(&plain, time_plain_writes(&files, folder));
        samples_add(&renames, time_renames(&files, folder));
        samples_add(&one_card, house_generate(1, next_folder(true), NULL).seconds);
        samples_add(&ours_new, house_generate(cards, next_folder(false), NULL).seconds);
    }
    report_row("svg-10k-floor", &ours, &plain);
    report_row("svg-10k-new-folder", &ours_new, &plain);
    report_row("svg-10k-renames", &renames, &plain);
    report_row("svg-10k-start", &one_card, &plain);
    globfree(&files);
}

/* format is NULL for the released template. */
static void compare_with_hash(const char *row, const char *format)
{
    const uint32_t cards = 1000000;
    const char *index = format ? FORMAT_INDEX_IN("deck") : INDEX_IN("deck");
    struct samples ours = {0};
    struct samples hash = {0};

    for (int run = 0; run < RUNS; run++) {
        need(mkdir("deck", 0777) == 0, "cannot make a folder: %m");
        settle_disk();
        const struct process generate = format ? house_generate_format(cards, "deck", format, NULL)
                                               : house_generate(cards, "deck", "--index-only");
        samples_add(&ours, generate.seconds);
        samples_add(&hash, process_run(WORDS("b2sum", index)).seconds);
        remove_folder("deck");
    }
    report_row(row, &ours, &hash);
}

void trial_index(void)
{
    compare_with_hash("index-1m-hash", NULL);
}

void trial_index_90(void)
{
    compare_with_hash("index-1m-90-hash", "90");
}

static off_t size_of(const char *path)
{
    struct stat status;
    need(stat(path, &status) == 0, "%s was not written", path);
    return status.st_size;
}

void trial_pdf(void)
{
    const uint32_t cards = 1000;
    struct samples ours = {0};
    struct samples rsvg = {0};

    house_generate(cards, "model", NULL);
    house_generate(cards, "model-pdf", "--pdf");
    for (int run = 0; run < PDF_RUNS; run++) {
        samples_add(&ours, house_generate(cards, next_folder(true), "--pdf").seconds);
        samples_add(&rsvg, process_run(WORDS("sh", "-c",
                                             "exec rsvg-convert -f pdf -o rsvg.pdf model/*.svg"))
                               .seconds);
    }
    report_row("pdf-1k-rsvg", &ours, &rsvg);
    report_row("pdf-1k-size", SAMPLE(size_of("model-pdf/classic.pdf")),
               SAMPLE(size_of("rsvg.pdf")));
}

static void write_programme(const char *path, int books, int games)
{
    FILE *file = fopen(path, "we");
    need(file, "cannot write %s: %m", path);
    fprintf(file, "[night]\ntitle = Winter bingo\n[book main]\nprice = 10\ncopies = %d\n", books);
    for (int game = 1; game <= games; game++)
        fprintf(file, "[game Game %d]\ntemplate = classic.svg\nprize = 20\n", game);
    need(fclose(file) == 0, "cannot write %s: %m", path);
}

/* Ours deals the cards too, and heads each page. rsvg-convert gets the same cards, bare. */
void trial_books(void)
{
    const int books = 1000;
    const int games = 10;
    struct samples ours = {0};
    glob_t pages;

    for (int run = 0; run < PDF_RUNS; run++) {
        char *programme = g_build_filename(next_folder(true), "night.ini", NULL);
        write_programme(programme, books, games);
        samples_add(&ours, process_run(WORDS("bingo", "night", "print", programme)).seconds);
        g_free(programme);
    }
    process_run(WORDS("sh", "-ec",
                      "for index in $(find run-1 -name '*.idx'); do "
                      "bingo print $index classic.svg -o pages/$((n += 1)); done"));
    need(glob("pages/*/*.svg", 0, NULL, &pages) == 0 && pages.gl_pathc == (size_t)(books * games),
         "the books have other pages than the baseline");
    globfree(&pages);
    const struct process rsvg =
        process_run(WORDS("sh", "-c", "exec rsvg-convert -f pdf -o rsvg.pdf pages/*/*.svg"));
    report_row("books-1k-rsvg", &ours, SAMPLE(rsvg.seconds));
}

/* The template is the whole ticket, so that rsvg-convert can get the same one as an SVG file. */
void trial_tickets(void)
{
    const struct process daemon = house_open();
    struct samples ours = {0};

    process_run(
        WORDS("sh", "-ec",
              "bingo samples .; for text in 'ticket ${place}' 'bare The gym'; do "
              "sed \"s|</svg>|<text x='30' y='22' font-size='14'>${text#* }</text>"
              "<rect id='barcode' x='330' y='4' width='150' height='22'/>&|\" classic.svg "
              ">${text%% *}.svg; "
              "done; printf '[night]\\nplace = The gym\\n[book t]\\nprice = 4\\ncopies = 1000\\n"
              "same-cards = yes\\n[game One]\\ntemplate = ticket.svg\\n' >n.ini; "
              "bingo night print n.ini --index-only; bingo night open n.ini; bingo sell 1-1000; "
              "bingo print n-tickets.idx bare.svg -o pages"));
    for (int run = 0; run < PDF_RUNS; run++)
        samples_add(&ours, process_run(WORDS("bingo", "ticket", "1-1000", "--png", "-o",
                                             next_folder(false)))
                               .seconds);
    const struct process rsvg = process_run(
        WORDS("sh", "-c",
              "ls pages/*.svg | xargs -P $(nproc) -I @ rsvg-convert -b white -w 1080 -o @.png @"));
    report_row("tickets-1k-rsvg", &ours, SAMPLE(rsvg.seconds));
    house_close(&daemon);
}

static void compare_peaks(const char *row, uint32_t cards, const char *option)
{
    const double few = house_generate(cards / 10, next_folder(true), option).peak_bytes;
    const double many = house_generate(cards, next_folder(true), option).peak_bytes;
    report_row(row, SAMPLE(many), SAMPLE(few));
}

void trial_streaming(void)
{
    compare_peaks("flat-svg-memory", 100000, NULL);
    compare_peaks("flat-pdf-memory", 10000, "--pdf");
}
