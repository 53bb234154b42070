/* Every key of a programme, in the order in which the manual and the desk show them. keys.h
 * explains the fields, and defines KEY each time that it reads this file.
 *
 * A new key needs a row here and the code that acts on it. Its row gives it a place in programmes,
 * in the options of its commands, in the manual and at the desk. */
/* clang-format off */

KEY(NAME, "name", .sections = IN_BOOK | IN_GAME | IN_BREAK | IN_JACKPOT,
    .type = VALUE_TEXT, .max = LIMIT_NAME,
    .help = "the name, if it is not in the heading",
    .label = N_("Name"), .place = PLACE_OWN, .hints = "nombre title")

/* The night */

KEY(TITLE, "title", .sections = IN_NIGHT,
    .type = VALUE_TEXT, .max = LIMIT_NIGHT_TEXT,
    .help = "what the books and the screens call the night",
    .label = N_("Title"), .place = PLACE_TOP, .hints = "título name")
KEY(DATE, "date", .sections = IN_NIGHT,
    .type = VALUE_DATE,
    .help = "the day on which it is played; until then it takes no display",
    .label = N_("Date"), .place = PLACE_TOP, .hints = "fecha day when")
KEY(TIME, "time", .sections = IN_NIGHT,
    .type = VALUE_TEXT, .max = LIMIT_NAME,
    .help = "when it starts, in any words, for the tickets",
    .label = N_("Time"), .place = PLACE_TOP, .hints = "hora")
KEY(PLACE, "place", .sections = IN_NIGHT,
    .type = VALUE_TEXT, .max = LIMIT_NIGHT_TEXT,
    .help = "where it is played, for the tickets",
    .label = N_("Place"), .place = PLACE_TOP, .hints = "lugar venue where address")
KEY(CURRENCY, "currency", .sections = IN_NIGHT,
    .type = VALUE_TEXT, .max = LIMIT_CURRENCY, .example = "EUR",
    .help = "a code such as EUR, or a sign",
    .label = N_("Currency"), .place = PLACE_TOP, .hints = "moneda")
KEY(ROUND, "round", .sections = IN_NIGHT,
    .type = VALUE_AMOUNT, .min = 1, .max = LIMIT_PRICE,
    .help = "each winner's share is rounded up to this; by default, the currency's smallest unit",
    .label = N_("Round shares up to"), .place = PLACE_TOP, .hints = "redondeo rounding")
KEY(MINIMUM, "minimum", .sections = IN_NIGHT,
    .type = VALUE_AMOUNT, .max = LIMIT_PRICE,
    .help = "the least that a winner of a shared prize gets",
    .label = N_("Smallest share"), .hints = "mínimo")

/* A kind of book */

KEY(PRICE, "price", .sections = IN_BOOK,
    .type = VALUE_AMOUNT, .max = LIMIT_PRICE, .required = true, .initial = "5",
    .help = "what one book costs, which may be 0",
    .label = N_("Price"), .place = PLACE_TOP, .hints = "precio cost")
KEY(COPIES, "copies", .sections = IN_BOOK,
    .type = VALUE_NUMBER, .min = 1, .max = LIMIT_BOOKS_PRINTED, .required = true, .initial = "100",
    .help = "how many books are printed",
    .label = N_("Copies"), .place = PLACE_TOP,
    .hints = "copias ejemplares cantidad count quantity books")
KEY(CARDS, "cards", .sections = IN_BOOK,
    .type = VALUE_NUMBER, .min = 1, .max = LIMIT_BOOK_CARDS, .usual = 1,
    .help = "how many cards a book has for each game; if left out in a book of 90-ball games, a strip of 6",
    .label = N_("Cards a game"), .advice = N_("If empty, 1; in 90-ball, a strip of 6."), .place = PLACE_TOP, .hints = "cartones tickets faces")
KEY(OFFER, "offer", .spelling = "offers", .sections = IN_BOOK,
    .type = VALUE_OTHER,
    .help = "prices for several books, such as 3 for 5, 10 for 15; a sale gets the cheapest mix",
    .label = N_("Offers"), .advice = N_("Such as 3 for 5, 10 for 15."), .place = PLACE_MAIN,
    .hints = "oferta promoción deal discount")
KEY(SAME_CARDS, "same-cards", .sections = IN_BOOK,
    .type = VALUE_YES_NO,
    .help = "a book is one ticket with a stub, whose cards play all of its games",
    .label = N_("One ticket, whose cards play every game"), .place = PLACE_MAIN,
    .hints = "ticket entrada boleto")

/* A game: what wins, and what is won */

KEY(BOOK, "book", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_BOOKS,
    .help = "the kinds of book that play, if there are several",
    .label = N_("Books that play"), .place = PLACE_OWN, .hints = "talonario libreta")
KEY(TYPE, "type", .sections = IN_NIGHT | IN_GAME, .commands = "call", .letter = 't',
    .type = VALUE_PATTERNS, .value = "TYPE",
    .help = N_("the pattern that wins: a name from 'bingo patterns', a file of your own, or stages "
               "such as any-line,blackout (default: blackout; in 90-ball, "
               "one-line,two-lines,full-house)"),
    .label = N_("What wins"), .place = PLACE_OWN, .hints = "tipo figura pattern stages")
KEY(PRIZE, "prize", .sections = IN_GAME,
    .type = VALUE_PRIZES,
    .help = "for each stage: an amount, a percentage of the sales, or a gift such as A ham",
    .label = N_("Prize"), .place = PLACE_OWN, .hints = "premio gift")
KEY(TOGETHER, "together", .sections = IN_NIGHT | IN_GAME, .commands = "call,odds,forecast",
    .type = VALUE_YES_NO,
    .help = N_("open every stage from the first ball, as in tambola"),
    .label = N_("All prizes are open from the first ball"), .place = PLACE_OWN,
    .hints = "juntos side-by-side")
KEY(JACKPOT, "jackpot", .sections = IN_GAME,
    .type = VALUE_JACKPOT,
    .help = "the jackpot that the last stage plays for",
    .heading = N_("Prizes"), .label = N_("Jackpot"), .hints = "acumulado bote pozo")
KEY(AT_LEAST, "at-least", .sections = IN_GAME,
    .type = VALUE_AMOUNT, .max = LIMIT_MONEY,
    .help = "the least that a percentage prize pays",
    .label = N_("A percentage is at least"), .hints = "minimum mínimo")
KEY(AT_MOST, "at-most", .sections = IN_GAME,
    .type = VALUE_AMOUNT, .min = 1, .max = LIMIT_MONEY,
    .help = "the most that a percentage prize pays",
    .label = N_("A percentage is at most"), .hints = "maximum máximo")
KEY(HOT_BALL, "hot-ball", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_AMOUNT, .max = LIMIT_MONEY,
    .help = "what is added to the last stage's prize if that is won on a ball drawn before the game",
    .label = N_("A hot ball adds"), .hints = "bonus money-ball")
KEY(WINNERS, "winners", .sections = IN_GAME, .commands = "call", .letter = 'w',
    .type = VALUE_OTHER, .value = "N", .example = "1",
    .help = N_("end the game, or each stage, once N cards have won; 3,1 gives each stage its own "
               "(default: 1; but call plays a single stage to the last ball)"),
    .label = N_("Winners who share a prize"), .hints = "ganadores")
KEY(TIES, "ties", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_CHOICE,
    .choices = {{"share", N_("Is shared")}, {"draw", N_("Is drawn for")}},
    .help = "whether tied winners share the money, or draw for all of it; a gift can always be drawn for",
    .label = N_("In a tie, the money"), .hints = "empates tie tiebreak")
KEY(INSTEAD, "instead", .sections = IN_GAME | IN_JACKPOT,
    .type = VALUE_YES_NO, .needs = KEY_JACKPOT,
    .help = "the jackpot replaces the stage's prize; a game that leaves this out follows its jackpot",
    .label = N_("The jackpot replaces the prize"))

/* A game: how it is called */

KEY(MANUAL, "manual", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_YES_NO,
    .help = N_("type each ball, as it comes from a cage"),
    .heading = N_("Calling"), .label = N_("Balls come from a cage"), .hints = "cage tómbola")
KEY(CLAIMS, "claims", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_YES_NO,
    .help = N_("announce a winner only once the card is verified"),
    .label = N_("A card wins only once it is claimed"), .hints = "reclamos")
KEY(LAST_BALL, "last-ball", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_YES_NO, .implies = KEY_CLAIMS,
    .help = N_("play with claims, and a claim must include the last ball"),
    .label = N_("A claim must include the last ball"))
KEY(BAR_FALSE_CLAIMS, "bar-false-claims", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_YES_NO, .implies = KEY_CLAIMS,
    .help = N_("play with claims, and a card that claims falsely wins nothing more"),
    .label = N_("A false claim puts the card out"), .hints = "bar bogey")
KEY(SKIP_COLUMNS, "skip-columns", .sections = IN_NIGHT | IN_GAME, .commands = "call,odds,forecast",
    .type = VALUE_YES_NO,
    .help = N_("draw no balls of a column that no stage uses"),
    .label = N_("Skip the columns that no pattern uses"))
KEY(NICKNAMES, "nicknames", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_YES_OR_FILE,
    .help = N_("add the traditional calls, as in \"two little ducks, 22\", or your own from a file"),
    .label = N_("Say the traditional nicknames"), .hints = "apodos")
KEY(WILD, "wild", .sections = IN_NIGHT | IN_GAME, .commands = "call,odds,forecast",
    .type = VALUE_CHOICE, .value = "digit|parity",
    .choices = {{"no", N_("None")}, {"digit", N_("Same last digit")}, {"parity", N_("Odd or even")}},
    .help = N_("the first ball also calls every ball with its last digit, or its parity"),
    .label = N_("Wild balls"), .hints = "comodín")
KEY(AUTO, "auto", .sections = IN_NIGHT | IN_GAME, .commands = "call,resume",
    .type = VALUE_SECONDS, .excludes = KEY_MANUAL,
    .help = N_("call on a timer, pausing for wins and claims"),
    .label = N_("Seconds between balls"), .hints = "automatic pace")
KEY(CLAIM_SECONDS, "claim-seconds", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_NUMBER, .max = LIMIT_CLAIM_SECONDS, .implies = KEY_CLAIMS,
    .help = N_("play with claims, and the next ball waits so long after a claim, for ties"),
    .label = N_("Seconds to wait for ties"), .advice = N_("A card then wins only once it is claimed."),
    .hints = "claim-time")
KEY(LANGUAGE, "language", .sections = IN_NIGHT | IN_GAME, .commands = "call",
    .type = VALUE_LANGUAGE,
    .help = N_("the language in which voices read the symbols, such as fr or es-MX"),
    .label = N_("Language of the voice"), .advice = N_("A code such as fr or es-MX."), .hints = "idioma")

/* A game: its cards */

KEY(DECK, "deck", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_DECK,
    .help = "an index of your own, or none for bought paper",
    .heading = N_("Cards"), .label = N_("Played on bought paper"),
    .hints = "lote index")
KEY(FORMAT, "format", .sections = IN_NIGHT | IN_GAME,
    .commands = "generate,check,import,call,odds,forecast,patterns",
    .type = VALUE_FORMAT, .value = "FORMAT",
    .help = N_("75, 90, 80 or 30 balls, or a grid such as 4x4 for any list"),
    .label = N_("Kind of bingo"), .place = PLACE_OWN, .hints = "formato balls")
KEY(FREE_CENTER, "free-center", .spelling = "free-centre", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_YES_NO, .shapes_cards = true,
    .help = "whether the centre is free; by default, as the format or the template has it",
    .label = N_("The centre is free"), .place = PLACE_IF_GIVEN)
KEY(CENTER, "center", .spelling = "centre", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_TEXT, .max = LIMIT_SYMBOL, .shapes_cards = true,
    .help = "a text or a picture's file for a free centre, in place of a star",
    .label = N_("The free centre shows"), .place = PLACE_IF_GIVEN, .hints = "centro")
KEY(SYMBOLS, "symbols", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS ",web", .letter = 's',
    .type = VALUE_FILE, .shapes_cards = true,
    .help = N_("a list, or a folder of pictures or songs, in place of the numbers"),
    .label = N_("Upload a list"), .hints = "símbolos list words")
KEY(HEADER, "header", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS ",web",
    .type = VALUE_YES_NO, .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("leave out the list's first row, which names its columns"),
    .label = N_("The first row is a heading"), .hints = "encabezado heading")
KEY(SKIP, "skip", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS ",web",
    .type = VALUE_NUMBER, .max = LIMIT_SKIPPED_LINES, .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("leave out the list's first N lines, such as a title"),
    .label = N_("Lines to leave out"))
KEY(COLUMN, "column", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS ",web",
    .type = VALUE_OTHER, .value = "N", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("a table's column, by number or name, or several; 0 keeps whole lines, and all takes every cell"),
    .label = N_("Column of the words"), .hints = "columna")
KEY(CLUE, "clue", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS ",web",
    .type = VALUE_OTHER, .value = "N", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("the column of clues, which are called in place of the symbols"),
    .label = N_("Column of the clues"), .hints = "pista")
KEY(PICTURE, "picture", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_OTHER, .value = "N", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("the column of the pictures; --column gives their names"),
    .label = N_("Column of the pictures"), .hints = "imagen image pictures")
KEY(SHOW, "show", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_OTHER, .value = "text|picture|both", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("what a cell holds; by default a picture, with its name if it was given one"),
    .label = N_("A square shows"), .advice = N_("Type text, picture or both."), .hints = "mostrar")
KEY(KEEP_COLUMNS, "keep-columns", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_YES_NO, .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("keep each entry of a sheet in its column, under its head"),
    .label = N_("Keep each word in its column"))
KEY(SHEET, "sheet", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_OTHER, .value = "NAME", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("a workbook's sheet, in place of the first"),
    .label = N_("Sheet of the workbook"), .hints = "hoja tab")
KEY(SEPARATOR, "separator", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_OTHER, .value = "TEXT", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("what stands between a line's columns, such as /// or tab"),
    .label = N_("Between the columns"), .hints = "separador delimiter")
KEY(ENCODING, "encoding", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS ",web",
    .type = VALUE_OTHER, .value = "CHARSET", .needs = KEY_SYMBOLS, .shapes_cards = true,
    .help = N_("how the file was saved, such as WINDOWS-1251 or SHIFT_JIS"),
    .label = N_("How the file was saved"), .hints = "charset")
KEY(CLIP_SECONDS, "clip-seconds", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_NUMBER, .min = 1, .max = LIMIT_CLIP_SECONDS, .needs = KEY_SYMBOLS, .example = "30",
    .help = N_("how long each song's clip is (default: 30)"),
    .label = N_("Seconds of each song"), .hints = "segundos length")
KEY(CLIP_START, "clip-start", .sections = IN_NIGHT | IN_GAME, .commands = LIST_COMMANDS,
    .type = VALUE_OTHER, .value = "SECONDS", .needs = KEY_SYMBOLS, .example = "1:05",
    .help = N_("where in each song its clip starts, such as 0 or 1:05 (default: a third of the way in)"),
    .label = N_("The clip starts at"), .advice = N_("If empty, a third of the way in."), .hints = "inicio start")

/* A game: its page */

KEY(TEMPLATE, "template", .sections = IN_NIGHT | IN_GAME,
    .type = VALUE_FILE, .extensions = ".svg",
    .help = "an SVG design for the cards, whose ${title} is the game's name",
    .heading = N_("The printed page"), .label = N_("Upload an SVG design"),
    .hints = "plantilla design")
KEY(LOGO, "logo", .sections = IN_NIGHT | IN_GAME, .commands = "generate,print,check",
    .type = VALUE_FILE, .extensions = ".png,.jpg,.jpeg,.svg",
    .help = N_("a PNG, JPEG or SVG picture to put beside the title"),
    .label = N_("Add a logo"))
KEY(COLOUR, "colour", .spelling = "color", .sections = IN_GAME,
    .type = VALUE_OTHER,
    .help = "the colour of the game's page: a common English or Spanish name, or #rrggbb",
    .label = N_("Colour of its page"), .hints = "color")
KEY(WAS, "was", .sections = IN_GAME,
    .type = VALUE_TEXT, .max = LIMIT_NAME,
    .help = "its name in the printed books, or none for a new game, if you are asked",
    .label = N_("Its name in the printed books"), .advice = N_("Empty this to be asked again."),
    .place = PLACE_IF_GIVEN, .hints = "era antes renamed old-name")

/* A break */

KEY(MINUTES, "minutes", .sections = IN_BREAK,
    .type = VALUE_NUMBER, .max = LIMIT_BREAK_MINUTES, .initial = "15",
    .help = "how long it lasts",
    .label = N_("Minutes"), .place = PLACE_TOP, .hints = "minutos mins length duration time")

/* A jackpot */

KEY(START, "start", .sections = IN_JACKPOT,
    .type = VALUE_AMOUNT, .max = LIMIT_MONEY, .required = true, .initial = "100",
    .help = "its amount at first, and after each win",
    .label = N_("Starts at"), .place = PLACE_TOP, .hints = "inicio amount prize")
KEY(WITHIN, "within", .sections = IN_JACKPOT,
    .type = VALUE_NUMBER, .min = 1, .max = LIMIT_BALLS, .required = true, .initial = "50",
    .help = "the most calls that win it",
    .label = N_("Within so many calls"), .place = PLACE_TOP, .hints = "calls balls jugadas bolas")
KEY(ADD, "add", .sections = IN_JACKPOT,
    .type = VALUE_AMOUNT, .max = LIMIT_MONEY,
    .help = "what it grows by after a night without a winner; this may be a percentage of the sales",
    .label = N_("Grows each night by"), .place = PLACE_MAIN, .hints = "aumento increase")
KEY(ADD_FROM, "add-from", .sections = IN_JACKPOT,
    .type = VALUE_BOOKS,
    .help = "the kinds of book of whose sales a percentage in add is taken; by default, all",
    .label = N_("A percentage is of these books only"), .place = PLACE_OWN)
KEY(MORE_CALLS, "more-calls", .sections = IN_JACKPOT,
    .type = VALUE_NUMBER, .max = LIMIT_BALLS,
    .help = "the calls that such a night adds to within",
    .label = N_("Extra calls each night"), .place = PLACE_MAIN, .hints = "add-calls")
KEY(MAXIMUM, "maximum", .sections = IN_JACKPOT,
    .type = VALUE_AMOUNT, .min = 1, .max = LIMIT_MONEY,
    .help = "the amount at which it stops growing",
    .label = N_("At most"), .hints = "máximo at-most")
KEY(MUST_GO, "must-go", .sections = IN_JACKPOT,
    .type = VALUE_AMOUNT, .min = 1, .max = LIMIT_MONEY,
    .help = "from this amount on, any number of calls wins it",
    .label = N_("Must be won from"))
