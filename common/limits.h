/* Every size, count and time that the programs refuse to exceed. docs/limits.md lists them. */
#pragma once

#define KIB 1024L
#define MIB (1024 * KIB)

/* Decks. Text limits are in bytes of UTF-8. */
#define LIMIT_BALLS 1000
#define LIMIT_SIDE_MIN 3 /* rows, or columns, of a grid */
#define LIMIT_SIDE_MAX 7
#define LIMIT_CELLS 49
#define LIMIT_CARDS 10000000
#define LIMIT_CARD_NUMBER 999999999
#define LIMIT_PAD_WIDTH 9
#define LIMIT_SYMBOL 200
#define LIMIT_CLUES 2000    /* of all a deck's symbols, and so the rows of its list */
#define LIMIT_FILE_NAME 255 /* a list's name, a picture's relative path */
#define LIMIT_RUN_ID 16
#define LIMIT_MEDIUM (512 * KIB)       /* a prepared picture or clip, as the daemon keeps it */
#define LIMIT_MEDIUM_USE 256           /* what each use of one in a deck adds to the quota */
#define LIMIT_MEDIA_CACHE (1024 * MIB) /* of a user's media, in ~/.cache */
#define LIMIT_CLIP_SECONDS 60
#define LIMIT_CLIP_START 86400 /* seconds */

/* Files that users bring. */
#define LIMIT_TEXT_FILE (1 * MIB) /* a symbol list, a pattern file, a lounge file */
#define LIMIT_TEMPLATE_FILE (64 * MIB)
#define LIMIT_PICTURE_FILE (32 * MIB)
#define LIMIT_PICTURE_PIXELS 120000000
#define LIMIT_SONG_FILE (256 * MIB)
#define LIMIT_SONG_DEPTH 3      /* of the folders within a list's that are searched for songs */
#define LIMIT_FFMPEG_SECONDS 30 /* for one run on one song */
#define LIMIT_SVG_ITEMS 1000000 /* elements, and letters, in a template or an SVG picture */
#define LIMIT_SVG_DEPTH 200
#define LIMIT_SVG_FONT_SIZE 30000    /* as written, and in pixels of the page */
#define LIMIT_SVG_ENTITIES (8 * MIB) /* what entities may expand to */
#define LIMIT_TEMPLATE_FIELDS 1000
#define LIMIT_TEMPLATE_FONTS 32 /* that are listed as used or missing */
#define LIMIT_MARGIN 50         /* millimetres, of a PDF's page */
#define LIMIT_BLEED 10          /* the same */
#define LIMIT_CSV_FILE (256 * MIB)
#define LIMIT_SAMPLE_TEXT (64 * KIB) /* of a table, from which its separator is worked out */
#define LIMIT_MARKDOWN_CELLS 1000000 /* the widest row of a table times the lines of its file */
#define LIMIT_SAMPLE_ROWS 100        /* of a table of cards, from which its layout is worked out */
#define LIMIT_SAMPLE_COLUMNS 200
#define LIMIT_CARDS_ACROSS 24           /* blocks that stand side by side */
#define LIMIT_JSON_VALUES 4000000       /* in cards to import */
#define LIMIT_XLSX_UNPACKED (128 * MIB) /* the parts of a workbook that are read */
#define LIMIT_XLSX_TEXT (32 * MIB)      /* of a sheet of cards; a list's is LIMIT_TEXT_FILE */
#define LIMIT_XLSX_TAG (1 * MIB)        /* a tag, or the text between two */
#define LIMIT_XLSX_DEPTH 64
#define LIMIT_REPORT_FILE (256 * MIB)
#define LIMIT_PRINTED_FILE (4 * MIB) /* what `night print` keeps of its books */
#define LIMIT_SKIPPED_LINES 1000000
#define LIMIT_INI_LINE 4000
#define LIMIT_FINDINGS 100 /* mistakes, or warnings, that are named in one programme */
#define LIMIT_LOUNGE_LINE 1000
#define LIMIT_RECIPE_LINES 50 /* ingredients, or steps */
#define LIMIT_ANSWER 512      /* typed at a prompt */

/* Games. */
#define LIMIT_NAME 64     /* a session, a player, a pattern or its title */
#define LIMIT_PHRASE 256  /* a salt or a seed */
#define LIMIT_LANGUAGE 16 /* a tag such as es-MX */
#define LIMIT_MASKS 512
#define LIMIT_STAGES 20
#define LIMIT_CARD_RANGES 4096
#define LIMIT_TABLE_PLAYERS 3
#define LIMIT_TABLE_CARDS 4
#define LIMIT_PLAYER_GAMES 16 /* kinds of game counted for one player */
#define LIMIT_EVENTS 20000    /* past it, a session only draws and stops */
#define LIMIT_FALSE_CLAIMS 3  /* for one card and game; a dealer's further ones are not shown */
#define LIMIT_ODDS_GAMES 10000000
#define LIMIT_ODDS_STEPS 2000000 /* to count a pattern's winning sets */
#define LIMIT_ODDS_SURE_CELLS 25 /* a pattern on so few cells is counted whatever it takes */
#define LIMIT_AUTO_MIN_MS 10
#define LIMIT_AUTO_MAX_MS 3600000
#define LIMIT_GRACE_MS 300000 /* from a daemon's start until it closes untouched sessions */

/* Phones. */
#define LIMIT_PHONE_CARDS 12
#define LIMIT_PHONE_NAME 48 /* as typed, before a suffix such as " (2)" is added */
#define LIMIT_QUESTIONS 512 /* in one request */
#define LIMIT_QUESTION_CLAIMS 16
#define LIMIT_LOGGED_CLAIMS 500 /* from phones in one game */
#define LIMIT_LOBBY_NAMES 60
#define LIMIT_ADDRESS_PHONES 4 /* the default; web --per-address changes it */
#define LIMIT_SEAT_WINS 10     /* the past wins that are sent to a phone */

/* Nights. Money is in hundredths. */
#define LIMIT_NIGHT_GAMES 200
#define LIMIT_NIGHT_ITEMS 400 /* games and breaks */
#define LIMIT_NIGHT_PLAYS 600 /* those, with the replays */
#define LIMIT_BOOK_KINDS 20
#define LIMIT_BOOK_CARDS 100        /* in one game */
#define LIMIT_BOOKS_PRINTED 4000000 /* of all kinds */
#define LIMIT_BOOK_PAGES 1000000    /* that one `night print` writes */
#define LIMIT_TICKET_FILES 20000    /* that one `ticket` writes */
#define LIMIT_BOOKS_SOLD 1000000
#define LIMIT_OFFERS 8        /* of one kind of book */
#define LIMIT_TICKET_CARDS 12 /* of a book with same-cards, which is one page */
#define LIMIT_OPEN_NIGHTS 100 /* of one user */
#define LIMIT_SELLERS 1000
#define LIMIT_SELLING_ENTRIES 100000 /* a night's piles, returns, payments and corrections */
#define LIMIT_JACKPOTS 20
#define LIMIT_MONEY 100000000000 /* any one amount */
#define LIMIT_PRICE 1000000000   /* of a book */
#define LIMIT_NIGHT_TEXT 120     /* a title, a gift, a reason, a message, what money was for */
#define LIMIT_CURRENCY 8
#define LIMIT_BREAK_MINUTES 600
#define LIMIT_CLAIM_SECONDS 300
#define LIMIT_NIGHT_ENTRIES 5000    /* of the ledger, other than those and the sales */
#define LIMIT_PROGRAMME (512 * KIB) /* as it is sent */
#define LIMIT_PROGRAMME_PATH 4096
#define LIMIT_VIEW_WINNERS 600
#define LIMIT_SOLD_EVENT_RANGES 32768

/* The wire. */
#define LIMIT_FRAME (1 * MIB)
#define LIMIT_SMALL_FRAME (4 * KIB)     /* from a watcher, or before the greeting */
#define LIMIT_MESSAGE_MEMORY (16 * MIB) /* what unpacking one message may take */
#define LIMIT_CHUNK (544 * KIB)         /* of cards: 32,768 of 75-ball */
#define LIMIT_EVENT_WINNERS 1000
#define LIMIT_PAGE_WINNERS 100000
#define LIMIT_PAGE_ROWS 500
#define LIMIT_LISTED_OFFERS 4 /* dealers that are named with a session */
#define LIMIT_PAGE_BYTES (128 * KIB)
#define LIMIT_SILENCE_MS 4000 /* a client gives up on a daemon that says nothing for so long */
#define LIMIT_START_MS 30000  /* how long a client waits for a daemon's first reply */

/* The web display. */
#define LIMIT_WEB_CONNECTIONS 10000  /* the default; web --max-connections changes it */
#define LIMIT_WEB_HEADERS (16 * KIB) /* a request's line and headers */
#define LIMIT_WEB_BODY (1 * KIB)
#define LIMIT_WEB_MEDIA (64 * MIB)       /* that a server keeps in memory */
#define LIMIT_WEB_SPEECH (16 * MIB)      /* the same */
#define LIMIT_SPEECHES 32                /* different texts that wait to be spoken */
#define LIMIT_ADDRESS_SPEECHES 4         /* of those, from one address but the loopback */
#define LIMIT_SPOKEN_TEXT 400            /* bytes that a server says of one request */
#define LIMIT_WEB_QUEUE (1 * MIB)        /* events that one browser has yet to read */
#define LIMIT_WEB_ALL_QUEUES (256 * MIB) /* those of all browsers */

/* The desk. */
#define LIMIT_DESK_CONNECTIONS 256
#define LIMIT_DESK_BODY (512 * KIB)  /* a request's; a file comes in pieces */
#define LIMIT_DESK_UPLOAD (32 * MIB) /* one file, unless it is a song */
#define LIMIT_DESK_NAME 200          /* bytes of a file's name */
#define LIMIT_DESK_DEPTH 5           /* names in a path within a deck or a night */
#define LIMIT_DESK_COMMANDS 16       /* running at once */
#define LIMIT_DESK_OUTPUT (64 * MIB) /* of one of them */
#define LIMIT_DESK_RESULTS 256       /* kept, for requests that are repeated */

/* The daemon's defaults; bingod --limit NAME=VALUE changes them. */
#define LIMIT_USER_CONNECTIONS 16000
#define LIMIT_USER_SESSIONS 256
#define LIMIT_USER_PLAYERS 500
#define LIMIT_USER_SEATS 200000
#define LIMIT_USER_STORED_CARDS 100000000
#define LIMIT_USER_MEDIA (2048 * MIB)
#define LIMIT_USER_CLOSED_SESSIONS 100000
#define LIMIT_DECK_MEMORY (2048 * MIB) /* of which one user may have half */
#define LIMIT_FRAME_MS 10000
#define LIMIT_OUTPUT_QUEUE (2 * MIB)
#define LIMIT_USER_OUTPUT_QUEUE (256 * MIB)
#define LIMIT_USER_INPUT_QUEUE (256 * MIB)
#define LIMIT_STALL_MS 30000
#define LIMIT_DECK_IDLE_MS 120000
#define LIMIT_DAEMON_IDLE_MS 600000
#define LIMIT_UNTOUCHED_MS (7 * 24 * 3600 * 1000L)
#define LIMIT_SEAT_IDLE_MS (4 * 3600 * 1000L)
#define LIMIT_THANKS_MS (3600 * 1000L) /* how long displays show a night after its close */
