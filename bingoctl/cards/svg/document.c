#include "bingoctl/cards/svg/document.h"

#define XML_DTD /* expat.h declares its limits on entities only then */
#include <expat.h>
#include <glib.h>
#include <string.h>

#include "bingoctl/files/encoding.h"
#include "common/util/i18n.h"

/* Expat 2.9 deprecates the only names that Debian 12's has. */
#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentByteIndex64 XML_GetCurrentByteIndex
#define XML_GetCurrentByteCount64 XML_GetCurrentByteCount
#define XML_GetCurrentLineNumber64 XML_GetCurrentLineNumber
#endif

static const char *const text_holders[] = {"text", "flowRoot", "foreignObject", NULL};
static const char *const undrawn[] = {"title", "desc", "metadata", "script", "style", NULL};

struct reader {
    XML_Parser parser;
    struct document *document;
    const char *name;
    GArray *elements; /* where the document's grow */
    GArray *letters;
    int open; /* the innermost open element */
    int depth;
    bool in_cdata;
    bool failed;
    struct error *err;
};

int element_prefix(const struct element *element)
{
    const char *colon = strchr(element->name, ':');
    return colon ? (int)(colon + 1 - element->name) : 0;
}

bool element_is(const struct element *element, const char *name)
{
    return strcmp(element->name + element_prefix(element), name) == 0;
}

const char *element_attribute(const struct element *element, const char *name)
{
    for (char **pair = element->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return pair[1];
    return NULL;
}

const char *element_style(const struct element *element, const char *property)
{
    const char *found = element_attribute(element, property);
    size_t length = strlen(property);
    for (const char *at = element_attribute(element, "style"); at; at = strchr(at, ';')) {
        at += strspn(at, "; \t\n");
        if (strncmp(at, property, length) == 0 && strspn(at + length, ": ") > 0)
            found = at + length + strspn(at + length, ": ");
    }
    return found;
}

bool element_has_style(const struct element *element, const char *property, const char *value)
{
    const char *found = element_style(element, property);
    return found && g_str_has_prefix(found, value);
}

double element_number(const struct element *element, const char *name)
{
    const char *value = element_attribute(element, name);
    return value ? g_ascii_strtod(value, NULL) : 0;
}

int document_end_of(const struct document *document, int index)
{
    int end = index + 1;
    while (end < document->element_count && document->elements[end].parent >= index)
        end++;
    return end;
}

const struct element *document_find_id(const struct document *document, const char *id)
{
    for (int i = 0; i < document->element_count; i++)
        if (g_strcmp0(element_attribute(&document->elements[i], "id"), id) == 0)
            return &document->elements[i];
    return NULL;
}

static bool is_one_of(const struct element *element, const char *const *names)
{
    return g_strv_contains(names, element->name + element_prefix(element));
}

static void stop(struct reader *reader)
{
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void check_size(struct reader *reader)
{
    const struct document *document = reader->document;
    if (reader->depth <= LIMIT_SVG_DEPTH && document->element_count <= LIMIT_SVG_ITEMS &&
        document->letter_count <= LIMIT_SVG_ITEMS)
        return;
    error_format(reader->err, CODE_TOO_LARGE,
                 _("%s has more than %d elements or letters, or nests more than %d deep; simplify "
                   "the drawing"),
                 reader->name, LIMIT_SVG_ITEMS, LIMIT_SVG_DEPTH);
    stop(reader);
}

/* The bytes of what is being read, which within an entity are those of the reference to it. */
static size_t event_start(const struct reader *reader)
{
    return (size_t)XML_GetCurrentByteIndex64(reader->parser);
}

static size_t event_end(const struct reader *reader)
{
    return event_start(reader) + (size_t)XML_GetCurrentByteCount64(reader->parser);
}

static bool is_reference(const struct reader *reader, size_t offset)
{
    return reader->document->bytes->str[offset] == '&';
}

static void on_start(void *data, const char *name, const char **attributes)
{
    struct reader *reader = data;
    struct document *document = reader->document;
    int index = document->element_count++;
    document->elements = (void *)g_array_set_size(reader->elements, (guint)index + 1)->data;
    struct element parent =
        index > 0 ? document->elements[reader->open] : (struct element){.text = NO_ELEMENT};
    struct element *element = &document->elements[index];
    *element = (struct element){
        .name = g_strdup(name),
        .attributes = g_strdupv((char **)attributes),
        .parent = reader->open,
        .text = parent.text,
        .line = (unsigned)XML_GetCurrentLineNumber64(reader->parser),
        .start = event_start(reader),
        .content = event_end(reader),
    };
    if (element->text == NO_ELEMENT && is_one_of(element, text_holders))
        element->text = index;
    element->ignored = parent.ignored || is_one_of(element, undrawn) ||
                       element_has_style(element, "display", "none") ||
                       is_reference(reader, element->start);
    reader->open = index;
    reader->depth++;
    check_size(reader);
}

static void on_end(void *data, const char *name)
{
    (void)name;
    struct reader *reader = data;
    struct element *element = &reader->document->elements[reader->open];
    bool has_end_tag = event_end(reader) > element->content;
    element->content_end = has_end_tag ? event_start(reader) : element->content;
    element->end = has_end_tag ? event_end(reader) : element->content;
    reader->open = element->parent;
    reader->depth--;
}

static void on_text(void *data, const char *text, int length)
{
    struct reader *reader = data;
    struct document *document = reader->document;
    const struct element *element = &document->elements[reader->open];
    if (reader->failed || element->text == NO_ELEMENT || element->ignored)
        return;

    size_t at = event_start(reader);
    /* Expat reports each reference and each line end on its own. */
    bool whole = (is_reference(reader, at) && !reader->in_cdata) || text[0] == '\n';
    for (const char *next = text; next < text + length && !reader->failed;) {
        const char *letter = next;
        next = g_utf8_next_char(letter);
        size_t width = document->is_utf8 ? (size_t)(next - letter) : 1;
        size_t end = whole ? event_end(reader) : MIN(at + width, event_end(reader));
        document->letters =
            (void *)g_array_set_size(reader->letters, reader->letters->len + 1)->data;
        document->letters[document->letter_count++] =
            (struct letter){at, end, g_utf8_get_char(letter), reader->open, reader->in_cdata};
        at = whole ? at : end;
        check_size(reader);
    }
}

static void on_cdata_edge(void *data)
{
    struct reader *reader = data;
    reader->in_cdata = !reader->in_cdata;
}

/* Whatever opened a card would try to load it, so it is refused rather than skipped. */
static int on_external_entity(XML_Parser parser, const char *context, const char *base,
                              const char *system, const char *public)
{
    (void)context, (void)base, (void)public;
    struct reader *reader = XML_GetUserData(parser);
    error_format(reader->err, CODE_BAD_TEMPLATE,
                 _("%s:%lu: the external entity \"%.200s\" is never loaded; put its text in the "
                   "file itself"),
                 reader->name, (unsigned long)XML_GetCurrentLineNumber64(parser), system);
    reader->failed = true;
    return XML_STATUS_ERROR;
}

static void explain_failure(const struct reader *reader)
{
    enum XML_Error code = XML_GetErrorCode(reader->parser);
    unsigned long line = (unsigned long)XML_GetCurrentLineNumber64(reader->parser);
    if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        error_format(reader->err, CODE_TOO_LARGE,
                     _("%s:%lu: its entities expand to more than %ld MiB; save it as plain SVG"),
                     reader->name, line, LIMIT_SVG_ENTITIES / MIB);
    else if (reader->document->element_count == 0)
        error_format(reader->err, CODE_BAD_FILE,
                     _("%s is not an SVG file; export the design as plain SVG"), reader->name);
    else
        error_format(reader->err, CODE_BAD_FILE,
                     _("%s:%lu: [[{terminal}the XML is damaged (%s)|the file is damaged]]; export "
                       "the design again"),
                     reader->name, line, XML_ErrorString(code));
}

/* The encoding's name in the XML declaration, or NULL. */
static const char *find_declared(const char *text, size_t size, size_t *length)
{
    const char *end = memmem(text, size, "?>", 2);
    const char *start = end ? memmem(text, MIN(size, 8), "<?xml", 5) : NULL;
    const char *name = start && start < end ? g_strstr_len(start, end - start, "encoding") : NULL;
    if (!name)
        return NULL;
    name += strlen("encoding");
    name += strspn(name, " \t\r\n=\"'");
    *length = strcspn(name, "\"'?");
    return name;
}

/* As XML prescribes: a byte order mark, or a zero beside the first "<", or else the declaration. */
static const char *choose_encoding(const char *bytes, size_t size, const char *declared)
{
    const char *marked = encoding_of_mark(bytes, size);
    if (marked)
        return marked;
    if (size >= 2 && (!bytes[0] || !bytes[1]))
        return bytes[0] ? "UTF-16LE" : "UTF-16BE";
    /* If the declaration can be read as single bytes, the file is not UTF-16, whatever it says. An
     * editor has converted the file and left the declaration unchanged. */
    return declared && !g_str_has_prefix(declared, "UTF-16") ? declared : "UTF-8";
}

/* Keeps the bytes as they are where every XML parser can read them. */
static bool read_bytes(struct document *document, const char *name, const char *bytes, size_t size,
                       struct error *err)
{
    document->bytes = g_string_sized_new(size);
    size_t length = 0;
    const char *at = find_declared(bytes, size, &length);
    g_autofree char *declared = at ? g_ascii_strup(at, (gssize)length) : NULL;
    const char *encoding = choose_encoding(bytes, size, declared);

    document->is_utf8 = strcmp(encoding, "ISO-8859-1") != 0 && strcmp(encoding, "US-ASCII") != 0;
    g_autoptr(GString) text = g_string_new(NULL);
    if (document->is_utf8 && strcmp(encoding, "UTF-8") != 0) {
        if (!encoding_convert(bytes, size, encoding, text))
            return error_set(err, CODE_BAD_ENCODING,
                             _("%s cannot be read as %s text; save it again as UTF-8"), name,
                             encoding);
        bytes = text->str;
        size = text->len;
    }
    at = find_declared(bytes, size, &length);
    if (at && document->is_utf8 && g_ascii_strncasecmp(at, "UTF-8", length) != 0) {
        g_string_append_len(document->bytes, bytes, at - bytes);
        g_string_append(document->bytes, "UTF-8");
        size -= (size_t)(at - bytes) + length;
        bytes = at + length;
    }
    g_string_append_len(document->bytes, bytes, (gssize)size);
    return true;
}

bool document_parse(struct document *document, const char *name, const char *bytes, size_t size,
                    struct error *err)
{
    *document = (struct document){0};
    if (size == 0)
        return error_set(err, CODE_BAD_FILE, _("%s is empty; export the design again"), name);
    if (!read_bytes(document, name, bytes, size, err))
        return false;

    XML_Parser parser = XML_ParserCreate(NULL);
    struct reader reader = {parser,
                            document,
                            name,
                            g_array_new(FALSE, FALSE, sizeof(struct element)),
                            g_array_new(FALSE, FALSE, sizeof(struct letter)),
                            .open = NO_ELEMENT,
                            .err = err};
    XML_SetUserData(parser, &reader);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetCdataSectionHandler(parser, on_cdata_edge, on_cdata_edge);
    XML_SetExternalEntityRefHandler(parser, on_external_entity);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser, LIMIT_SVG_ENTITIES);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, 2);
    bool ok = XML_Parse(parser, document->bytes->str, (int)document->bytes->len, XML_TRUE) ==
              XML_STATUS_OK;
    if (!ok && !reader.failed)
        explain_failure(&reader);
    XML_ParserFree(parser);
    g_array_free(reader.elements, FALSE);
    g_array_free(reader.letters, FALSE);
    if (ok && !element_is(&document->elements[0], "svg"))
        return error_set(err, CODE_BAD_FILE,
                         _("%s is not an SVG file; export the design as plain SVG"), name);
    return ok;
}

void document_free(struct document *document)
{
    for (int i = 0; i < document->element_count; i++) {
        g_free(document->elements[i].name);
        g_strfreev(document->elements[i].attributes);
    }
    g_free(document->elements);
    g_free(document->letters);
    if (document->bytes)
        g_string_free(document->bytes, TRUE);
    *document = (struct document){0};
}

size_t letters_skip_blanks(const struct document *document, size_t letter, size_t end)
{
    while (letter < end && letter_is_blank(document->letters[letter].code))
        letter++;
    return letter;
}
