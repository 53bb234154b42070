bingo-input(5)

# NAME

bingo-input - the lists, cards, programmes and texts that bingo reads

# ANY TEXT FILE

Text is UTF-8, with any line ends. A byte order mark at its start, as UTF-16
files have, names another encoding and is always believed. Nothing is guessed: a
file with other bytes is refused, and the message names the first such line.

A list or a file of cards can stay as it is if *--encoding*, or a programme's
*encoding*, names its encoding:

	bingo generate 30 -s lista.txt --encoding WINDOWS-1250

The names are those that *iconv -l* lists. Excel's plain "CSV" is WINDOWS-1252 in
Western Europe and the Americas, WINDOWS-1250 in Central Europe and WINDOWS-1251
in Cyrillic. Others are MACINTOSH, SHIFT_JIS, GBK and UTF-16LE. For *import*, the
option applies to both the cards and the list.

The commands that read a programme take *--encoding* for the programme itself.
Any other file, such as patterns or nicknames, must be saved as UTF-8.

# SEPARATORS

In a list or a file of cards, the separator is the tab, semicolon, comma or bar
that splits the most rows. If several split about as many, it is the first in
that order, unless a later one occurs eight times as often. A first line such as
"sep=;" settles it.

*--separator* names any other text that stands between the cells:

	bingo generate 30 -s words.txt --separator /// --clue 2 --format 4x4

It also takes the words tab, comma, semicolon, colon, pipe and space. With a
space, a run of spaces counts as one. It splits the items of a playlist or of
Markdown too, so *--separator " - " --clue 1* calls songs by their artists.

# LISTS

The list of *-s* has one symbol a line. Commas inside phrases stay, and so does
any other text. These all give the same deck as a clean file:

- blank lines, stray or non-breaking spaces, and decomposed accents;
- a one-column CSV, with or without quotes;
- all on one line, between commas, semicolons, tabs or bars;
- lines that are numbered "1." or "1)" throughout.

A line that begins with "# " is a comment, and is left out with a note. "#1 fan",
"#tag", "# 5" and "# of legs" are symbols. So is any line below the first entry
that has a quoted cell, and every line with *--column 0*.

A grid uses the whole list, and an entry that is listed twice is one symbol, with
a note. Case makes no difference, except in one or two letters: CO and Co are two
symbols. A format of 75, 90, 80 or 30 balls uses the first so many entries, and
calls a repeat "word (2)".

Where a file is ambiguous, the message names the option that settles it.

## Columns, headers and titles

*--column* chooses a table's column by its number or by its header's name. A name
leaves out that header and up to four rows above it. *--column Artist,Title*
joins up to eight columns with a dash, at which a cell breaks its line first.
*--column 0* keeps whole lines.

A table needs no option if its header has just two or three of *name*, *picture*
and *clue*, or of *nombre*, *imagen* and *pista*. Its cells are taken as they
stand, so a name keeps a number such as "1." before it:

```
name,picture,clue
cat,pets/cat.jpg,It purrs
dog,🐕,It barks
```

A Markdown table's header is always left out. In a workbook, and with joined
columns, clues or pictures, so is a row that plainly is one; a note says so, and
*--skip 0* keeps it. A last row of totals is left out of chosen columns, with a
note.

In any other list a title is the first symbol, unless *--skip* or *--header*
leaves it out. *--skip* counts every line that is not empty, comments included.
*--header* leaves out the first row after those lines that is no comment.

## Pictures

An entry that ends in .png, .jpg, .jpeg or .svg is a picture. Its path starts
from the list's folder, and its name is that of its file.

To give pictures names of their own, choose their column with *--picture* and
that of the names with *--column*. A cell of that column may also be one emoji,
or be empty. In any list, an entry may be written as in Markdown:

	![The red ball](pics/p1.png)

*--show* says what a card's cell holds: *picture*, *text* or *both*. Without it,
a picture that has a name of its own shows both, and any other shows alone.

A folder is a list of its pictures, in natural order: _p2_ comes before _p10_. A
note counts its other files. Folders within it are not searched.

## Clues

*--clue* chooses a column of clues, which are called in place of the answers on
the cards. Every answer needs one. A table of two columns needs no *--column*.
A clue that is a picture's path is shown as that picture.

Rows with the same answer are one symbol with several clues, of which each game
asks one. So 2 × 6 and 3 × 4 both lead to the one square 12. Two pictures that
are called by their files' names stay two symbols, even if those names are the
same.

## Songs

A clue that ends in .mp3, .m4a, .flac, .ogg, .opus or .wav is a song, whose clip
is played. A song without a name gets that of its tags, or else of its file.

A folder is a list of its songs, with those in its own folders, unless it has
more than twice as many pictures. So is a file with a song's path on each line.
A song that ends before *--clip-start* keeps the usual start.

A table with a header above a column of songs needs no options. Its _name_, or
its _artist_ and _title_, name them. Its _start_ and _seconds_ choose each clip,
in place of *--clip-start* and *--clip-seconds*, and may be called as those
options are. A file gives one clip.

## Sheets

A sheet under B I N G O is a list of its cells, column by column, and may have
any length. *--column all* reads any other sheet so. A full sheet of 5 columns
and 15 rows, or the other way round, needs no heading. For 90, 80 and 30 balls a
sheet has their columns.

With *--keep-columns*, each entry stays in its column of the cards, under that
column's head. The sheet must have as many columns as the cards. Its first row is
the heads, unless *--skip 0* says that it has none.

# KINDS OF FILE

*Markdown*
	Its bullets, numbered items or table, as GitHub reads them, without
	headings, task boxes, emphasis or link targets. A list between code fences
	counts too, as when it is copied from a chat. A note counts any other lines,
	which are left out. A file not named _.md_ counts if it is nearly all
	bullets, or a table.

	An item or a cell with one image is a picture. Its name is the text beside
	it, or else its alt text. An image on the web leaves just its alt text.

*JSON*
	An array's strings or numbers. With *--column*, also an array of objects or
	of arrays. The array may be the only one with items in an object, as in
	{"title": "Zoo", "words": [...]}; a file with several is refused.

*.m3u*, *.m3u8*
	Each track's artist and title, or else its file's name. If any of its files
	is there, it is a list of songs; *--column 1* then gives the names alone.

*Anki's notes in plain text*
	The file's header is followed: #separator, #html, and #columns, which names
	the columns. Those of guids, note types, decks and tags are left out, and the
	others keep their numbers. Sounds are dropped. With #html:true, tags are
	dropped too, and entities, <sup> and <sub> become letters. An <img> is a
	picture, so put the file in the folder that has Anki's media.

*.xlsx*
	See WORKBOOKS.

A PDF, a web page, rich text, a Word file, _.xls_ and _.ods_ are refused. So is
YAML, whatever its name, unless it is only plain bullets.

# WORKBOOKS

The first sheet that is not hidden is read. *--sheet* chooses another, by its
name in any case or by its number among those that are not hidden.

Each cell is read as the sheet shows it: 007, 15%, $7.50, 1 1/2, 1.23E+04, 2-Jan
and 10³. Halves are rounded away from zero. A workbook does not record its
country's marks, so decimals follow a point and thousands a comma.

A list leaves out rows that are hidden or filtered out, and hidden columns, with
a note. The other columns keep their numbers, so column C is always 3.

A cell that depends on the spreadsheet's settings is read like this, and a note
names the first:

- the country's short date is 2025-12-31, and its currency is $;
- months and days are English, unless their format is marked as Spanish;
- a number without a format is rounded to 11 characters, but a whole one keeps
  its digits;
- an error such as #N/A is that text.

These cells are refused by name, but only if they are used:

- a superscript or a subscript that Unicode lacks, such as a raised point or a
  lowered b;
- a format with another calendar, other digits, or the months of a third
  language;
- a date before March 1900, or a negative time;
- a formula whose result was never saved.

# CARDS TO IMPORT

*bingo import* reads a CSV, a sheet of a workbook, or JSON. The first
100 rows decide the file's shape, which all its cards must have. The command
says which shape it read, and *--json* has its name as _shape_:

*rows*
	One row for each card, with or without its number: 0412,1,16,31,46,61,2,17
	and so on.

*blocks*
	A block of rows for each card, with or without "Card 412" and B,I,N,G,O
	above it. Blocks may stand side by side, with an empty column between them.

*numbered-blocks*
	A block of rows beside the card's number, which is on every row or on one.

*json*
	For each card an array of rows, a flat array, {"number": 412, "rows": [...]}
	or {"id": 412, "B": [...], ...}. The cards are in an array, under "cards",
	or in an object by their numbers.

Numbers may run along the rows or down the columns; their ranges tell which. B7
and 7.0 are 7, and 1,007 is 1007. Commas, semicolons, tabs, bars or spaces separate the cells, and
titles, totals and other columns are skipped. Columns may come in any order
under a header that names the cells: B1, r1c1 or "Cell 1", or in a block B or
"Col 1". A free centre is left out, empty, 0, or a word or sign; either all the
cards have one or none has.

Cards' numbers keep their gaps and leading zeros, and may come in any order.
They are in the column called Card, No., ID or the like, or else in the one
where each card has its own; if two could be it, *--card-column* decides.
Without any, the cards count from 1.

A number outside its column or twice on a card, a missing or misplaced row, a
card number used twice, and two cards with the same numbers are errors that name
the rows.

A workbook's hidden rows and columns are read too, with a note, since hiding a
card does not take it off the paper. *--sheet* and *--separator* apply to the
cards. They apply to the list of *-s* instead if the cards are no workbook, or
do not have that separator.

## 90-ball tickets

A ticket is three rows, or one with its 15 numbers in row order; sorted ones are
refused, since the rows cannot be known. Blanks are left out, or are empty, 0 or
a dash, and then each number must stand in its own column. A ticket's number
starts one of its rows or all three, or ends a line above it, in the same way
throughout the file. Tickets need not form strips.

## Grids

Words have no ranges, so they go row by row unless a header or the JSON key
"columns" says otherwise. Case makes no difference. The symbols are those on the
cards, or those of *-s*, which may add words, pictures and clues. A card may call
a listed picture by its name, its path or its file's name.

Other columns of words, such as players' names, need a header that names the
cells, as "Cell 1" or n1 does. Without one, a first or last column that seems to
hold names is refused.

The first row is a header if it is of another kind than the cards: words above
numbers, single letters or A1 and B1 above words, or names of places such as "Top
left". So is a row that stands above every block, and one that has no symbol of
*-s*. A first row is refused if it may be either: if it counts 1, 2, 3 among cards
of numbers, or shares no word with cards that share many.

With only a few cards of words, names or a header of any other words cannot be
told from symbols. Give *-s*, or hold the first card against the paper.

A free centre is left out, empty, FREE, LIBRE, a star or the text of *--center*;
or X or 0, if every card has it and no list does.

Where the symbols are numbers, a row of nine may be a whole 3x3 card, or a
card's number and eight cells around a free centre. It is the latter if a header
calls the first column Card or the like, or that column counts up by one over at
least three cards. Otherwise the file is refused: *--card-column 0* reads whole
cards, and *--card-column 1* numbered ones. The same holds for every grid that
has a centre.

# PROGRAMMES

_programme.md_ has an example. Sections and keys are English in every language.
Their case does not matter, an underscore or a space may stand for a hyphen, and
a colon for the equals sign. A key with nothing after it has its default, even
in a game for which [night] gives another value. No
two games, books or jackpots may have the same name, in any case.

A line that begins with # or ; is a comment. So is the rest of a line from " ;"
or " # ", unless that is within quotes or only a number follows the #.

A value, or an item of a list, may stand in straight or curly quotes, or between
« and ». A name that a heading cannot hold goes on a line of its own below it,
such as name = "A ] ; B".

An amount is 7, 7.50, 7,50 or 1,000.00, and may have the night's currency before
or after it: €7.50, 7,50 EUR, S/ 7. 1,000 and 1.000 are refused, since each
could be read in two ways, unless the currency has no decimals. A number with
another sign, another currency, a word of up to three letters or one such as
"cash" is an error; in quotes it is a gift.

A date is 2027-03-06. One with its year last, such as 25/3/2027, is taken if it
can be read in only one way. An offer is 3 for 5, and a list of them has a comma
and a space between each two.

Yes is yes, sí, true, on or 1, and no is no, false, off, 0 or none.

These are the keys of each section. Those marked • may also stand in [night],
for every game.

; @KEYS@

# PATTERNS

_patterns.md_ has the grids and the words that vary them. Case does not matter,
and cells may be parted by spaces, tabs, commas, semicolons or bars. Grids side
by side need a wider gap than their cells have. Lines that start with # and a B
I N G O heading are skipped. Without *need*, a grid that contains another is
dropped, as it could never win first.

# THE LOUNGE'S TEXTS

Files in _~/.local/share/bingo/lounge_ (or under *$XDG_DATA_HOME*) add to the
built-in texts, and those in its _en_ or _es_ folder add to that language alone.
*bingo lounge --check* finds their mistakes, each of which closes its pastime
until it is mended.

Each line is "field: text". The first field below starts an entry, and the
others follow in any order. Blank lines and lines that start with # are skipped.
The Spanish names in brackets work in any file.

_eight-ball.txt_
	*answer* (respuesta).

_jokes.txt_
	*joke* (chiste) and *punchline* (remate).

_riddles.txt_
	*riddle* (adivinanza), and 1 to 10 of *answer*, of which the first is shown.

_quiz.txt_
	*question* (pregunta), *right* (correcta), 1 to 5 of *wrong* (incorrecta),
	and *topic* (tema): history, geography, science or art (historia, geografía,
	ciencia, arte).

_recipes.txt_
	*recipe* (receta); *taste* (sabor): sweet or savoury (dulce, salado); 1 to 4
	of *meal* (comida): breakfast, lunch, snack or dinner (desayuno, almuerzo,
	merienda, cena); *serves* (raciones); and 1 to 50 each of *ingredient*
	(ingrediente) and *step* (paso).

Recipes are gluten-free. One is refused if it names wheat, barley, rye or the
like, or an ingredient such as flour or oats without "gluten-free" or "sin
gluten" on that line. This catches slips and cannot know every food, so yours
are shown as added by the host. Check the labels of packaged ingredients.

# SEE ALSO

*bingo*(1), and the pages in _share/doc/bingo_, where _limits.md_ has the
largest size of each file.
