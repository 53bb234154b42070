#include "bingoctl/night/account/spreadsheet.h"

#include <time.h>
#include <unistd.h>
#include <xlsxwriter.h>

#include "bingoctl/files/text_file.h"
#include "bingoctl/night/account/kept_file.h"
#include "bingoctl/present/csv_cell.h"
#include "common/night/money.h"
#include "common/util/date.h"
#include "common/util/i18n.h"

struct spreadsheet {
    const char *path;
    lxw_col_t columns;
    /* The rest is for a workbook, which the library can only write to a file of some name. */
    char *draft;
    lxw_workbook *workbook;
    lxw_worksheet *sheet;
    lxw_format *head;
    lxw_format *formats[CELL_IS_TIME + 1];
    lxw_row_t row;
    lxw_error failure;
};

static bool refuse_path(const char *path, const char *cause, struct error *err)
{
    return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, cause);
}

struct spreadsheet *spreadsheet_new(const char *path, struct error *err)
{
    static const char *const patterns[] = {[CELL_IS_TEXT] = "@",
                                           [CELL_IS_MONEY] = "#,##0.00",
                                           [CELL_IS_DATE] = "yyyy-mm-dd",
                                           [CELL_IS_TIME] = "yyyy-mm-dd hh:mm"};
    g_autofree struct spreadsheet *out = g_new0(struct spreadsheet, 1);
    g_autoptr(GError) cause = NULL;

    if (!(out->path = path))
        return g_steal_pointer(&out);
    const int fd = g_file_open_tmp("bingo-XXXXXX.xlsx", &out->draft, &cause);
    if (fd < 0) {
        refuse_path(path, cause->message, err);
        return NULL;
    }
    close(fd);
    out->workbook = workbook_new(out->draft);
    format_set_bold(out->head = workbook_add_format(out->workbook));
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++)
        if (patterns[i])
            format_set_num_format(out->formats[i] = workbook_add_format(out->workbook),
                                  patterns[i]);
    return g_steal_pointer(&out);
}

void spreadsheet_begin(struct spreadsheet *out, const char *name, const struct column *columns)
{
    if (out->workbook) {
        out->sheet = workbook_add_worksheet(out->workbook, name);
        worksheet_freeze_panes(out->sheet, out->row = 1, 0);
    } else {
        fputs(TEXT_FILE_MARK, stdout); /* without which Excel misreads accents */
    }
    for (out->columns = 0; columns->key; columns++, out->columns++) {
        if (!out->workbook) {
            csv_cell_print(columns->key, columns[1].key ? ',' : '\n');
            continue;
        }
        worksheet_set_column(out->sheet, out->columns, out->columns, columns->width, NULL);
        worksheet_write_string(out->sheet, 0, out->columns, _(columns->label), out->head);
    }
}

/* A number is printed directly. csv_cell_print would escape its minus sign, as it does in users'
 * text, to keep that from being read as a formula. */
static void print_cell(struct cell cell, char end)
{
    if (cell.type == CELL_IS_COUNT)
        printf("%lld%c", (long long)cell.number, end);
    else if (cell.type == CELL_IS_MONEY)
        printf("%s%c", MONEY_PLAIN(cell.number), end);
    else if (cell.type == CELL_IS_TIME)
        printf("%s%c",
               clock_local_text((char[CLOCK_TEXT_SIZE]){0}, cell.number, "%Y-%m-%d %H:%M:%S"), end);
    else
        csv_cell_print(cell.text ? cell.text : "", end);
}

static lxw_datetime moment_of(struct cell cell)
{
    struct tm parts = {0};

    if (cell.type == CELL_IS_DATE)
        strptime(cell.text, "%F", &parts);
    else
        localtime_r(&(time_t){cell.number / 1000}, &parts);
    return (lxw_datetime){parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday,
                          parts.tm_hour,        parts.tm_min,     parts.tm_sec};
}

/* A workbook reads _x0041_ as the letter A, and this library does not escape it. */
static lxw_error write_text(const struct spreadsheet *out, lxw_col_t column, const char *text)
{
    g_autoptr(GString) escaped = g_string_new(text);

    g_string_replace(escaped, "_x", "_x005F_x", 0);
    return worksheet_write_string(out->sheet, out->row, column, escaped->str,
                                  out->formats[CELL_IS_TEXT]);
}

static lxw_error write_cell(const struct spreadsheet *out, lxw_col_t column, struct cell cell)
{
    lxw_format *format = out->formats[cell.type];

    if (cell.type == CELL_IS_COUNT || cell.type == CELL_IS_MONEY)
        return worksheet_write_number(out->sheet, out->row, column,
                                      (double)cell.number / (cell.type == CELL_IS_MONEY ? 100 : 1),
                                      format);
    if (cell.type != CELL_IS_TIME && !(cell.text && *cell.text))
        return LXW_NO_ERROR;
    if (cell.type == CELL_IS_TEXT)
        return write_text(out, column, cell.text);
    lxw_datetime moment = moment_of(cell);
    return worksheet_write_datetime(out->sheet, out->row, column, &moment, format);
}

void spreadsheet_add(struct spreadsheet *out, const struct cell *cells)
{
    for (lxw_col_t i = 0; i < out->columns && !out->failure; i++) {
        if (out->workbook)
            out->failure = write_cell(out, i, cells[i]);
        else
            print_cell(cells[i], i + 1 < out->columns ? ',' : '\n');
    }
    out->row++;
}

static bool close_workbook(const struct spreadsheet *out, struct error *err)
{
    const lxw_error closing = workbook_close(out->workbook);
    g_autoptr(GError) cause = NULL;
    g_autofree char *bytes = NULL;
    size_t size = 0;

    if (out->failure || closing)
        return refuse_path(out->path, lxw_strerror(out->failure ? out->failure : closing), err);
    return (g_file_get_contents(out->draft, &bytes, &size, &cause) ||
            refuse_path(out->path, cause->message, err)) &&
           kept_file_write(out->path, bytes, size, err);
}

bool spreadsheet_finish(struct spreadsheet *out, struct error *err)
{
    const bool ok = !out->workbook || close_workbook(out, err);

    if (out->draft)
        unlink(out->draft);
    g_free(out->draft);
    g_free(out);
    return ok;
}
