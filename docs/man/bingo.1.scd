bingo(1)

# NAME

bingo, bingoctl - print bingo cards and call games

# SYNOPSIS

*bingo generate* _NUMBER_ _card.svg_ [*-s* _symbols.txt_] [*-c* _callingcard.svg_]++
*bingo call* [_card.idx_] [*-t* _type_] [*-s* _symbols.txt_] [*-w* _winners_]++
*bingo* _COMMAND_ [_operands_] [_options_]

# DESCRIPTION

*bingo* makes cards for 75, 90, 80 or 30 balls or from any list, and calls games
and whole nights with them.
*bingo generate* writes the cards and their index. *bingo call* draws a
ball at each ENTER and announces the cards of that index as they win. To try
both, with a template that is built in:

	bingo generate 100 classic.svg++
bingo call classic.idx -t any-line

Games are kept by *bingod*(8), which is started when it is needed. Each game is
a session. _SESSION_ is its id or its name; left out, it is the newest session
that the command can act on.

*bingoctl* is the same program.

# OPTIONS

Options may stand before or after operands.

*-h*, *--help*
	Print the list of commands or, after a command, its options and an example.

*--version*
	Print the version, and where to report problems.

# TYPES

The pattern that wins is *four-corners*, *straight-line*, *diagonal*,
*any-line*, *roving-L*, *blackout* (the default), one of the many more that
*bingo patterns* draws, or a file of five lines of five *X* or dots.

# COMMANDS

; @COMMANDS@
# EXIT STATUS

*0*
	Done.

*1*
	Failed.

*2*
	Wrong usage.

*3*
	The answer is no, from *verify*, *audit* or *check*.

# ENVIRONMENT

*BINGO_NIGHT*
	The same as *--night*: which of several open nights a command acts on.

*BINGO_SOCKET*
	The same as *--socket*. Without either, a command uses your own daemon if it
	is running, else the system's if you may connect to it, else your own,
	started for the purpose.

*XDG_RUNTIME_DIR*, *XDG_STATE_HOME*
	Where your own daemon has its socket and its games; see *bingod*(8).

*XDG_CACHE_HOME*
	Where prepared pictures and clips are kept, in _bingo_; by default _~/.cache_.

*LANGUAGE*, *LC_ALL*, *LC_MESSAGES*, *LANG*
	Choose English or Spanish. JSON is the same in both.

*LC_ALL*, *LC_PAPER*, *LANG*
	The first that is set names the locale whose paper is the default for
	*--paper*. A locale that is not generated means A4.

*NO_COLOR*
	Turns colour off.

# SEE ALSO

*bingo-input*(5), *bingo-json*(7), *bingod*(8), and the pages in
_share/doc/bingo_ under the prefix that bingo was installed in, beginning with
_first-night.md_.
