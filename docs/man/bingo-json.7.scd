bingo-json(7)

# NAME

bingo-json - bingo's JSON, CSV and HTTP, for programs

# DESCRIPTION

Keys that do not apply are left out, and more keys and events may be added.
Money is in hundredths, chances run from 0 to 1, and times are in UTC, as
2030-01-31T20:15:00.250Z. _scripting.md_ in _share/doc/bingo_ has an example.

# ERRORS AND NOTES

With *--json*, a command that fails prints one object on stdout, as well as its
line on stderr:

```
{"error":{"code":"ambiguous","field":"column","text":"..."}}
```

_code_ says what kind of failure it is. _field_ is the option or the programme's
key at fault, without dashes, or an operand's name in lower case; it is left out
if there is none. _text_ is for a person, in their language, and may change in
any release.

A command that has a result although it fails, such as *night check*, adds
_error_ to that result. Where a command prints events, the object also has
_"event":"error"_. A console prints one for each line that it refuses, and goes
on. An answer of no, with exit status 3, is not an error.

Remarks come as _notes_, an array of objects in the same form. They are part of
the result, of the error's object, or of the next event. The mistakes behind a
*bad-programme* error are its notes.

The daemon's refusals have their names in _bingo.proto_ as codes, in lower case
and with hyphens: *no-night*, *book-sold*, *is-finished*, *over-limit* and so on.
More codes may be added. The others are:

*usage*
	The command line is wrong: an unknown command or option, or a missing operand.

*missing*
	Something that is needed was not given.

*conflict*
	Two options or keys do not go together.

*bad-value*
	A value is not of the right kind, or is out of range.

*not-found*
	A name or a number stands for nothing that exists.

*ambiguous*
	The input can be read in more than one way.

*repeated*
	Something occurs twice, and must not.

*too-few*
	There are not enough symbols or cards.

*too-large*
	A limit was passed.

*bad-encoding*
	A file is not in the encoding that it was read as.

*bad-file*
	A file is damaged, or of the wrong kind.

*bad-list*
	A line of a list cannot be used.

*bad-card*
	A card to import breaks the rules of its format.

*bad-template*
	A template cannot be used as it is.

*bad-programme*
	A programme has mistakes.

*mismatch*
	A file or a record does not agree with what it belongs to.

*too-new*
	It was written by a later version.

*unreadable*
	A file cannot be read.

*unwritable*
	A file or a folder cannot be written.

*exists*
	A file is in the way.

*not-dealt*
	A programme's cards have not been dealt yet.

*cards-played*
	An earlier night has played these cards.

*cards-in-play*
	The open night plays these cards.

*not-now*
	It cannot be done in the present state.

*not-allowed*
	This user or this request may not do it.

*busy*
	Another program is at work; try again.

*no-daemon*
	The daemon cannot be reached.

*interrupted*
	A signal or the end of the input stopped it.

*system*
	The system or a library failed.

These are mostly for notes:

*assumed*
	The input was read in one of several possible ways.

*no-effect*
	Something that was given changes nothing.

*hard-to-read*
	Something may print badly.

*risk*
	It works, but perhaps not as was meant.

*moved*
	Earlier files were put aside.

*status*
	What was done, or what is being waited for.

*hint*
	What could be done next.

# EVENTS

*watch*, *call*, *resume*, *draw*, *reveal*, *undo*, *stop*, *verify*, *bar*,
*tiebreak*, *hot-ball* and *night run* print one object a line. Each has _event_, and those of a game have
_session_.

*state*
	_pattern_, _cards_, _called_, _winners_, _winner_count_, _one_away_,
	_two_away_, _sold_, _name_, _state_, _reason_, _stage_, _stages_, _manual_,
	_claims_, _last_ball_, _practice_, _auto_ms_, _commitment_, _symbols_,
	_format_, _balls_, _rows_, _columns_, _run_, _language_, _expired_ and the
	open _clue_, with its _clue_picture_.

	A game of songs has _sound_: its _place_ (_host_ or _projector_), whether
	_phones_ may listen, the path of the latest _clip_ or "", whether that is
	_paused_, and a _take_ that changes whenever a clip begins. _unheard_ says
	that the projector could not play.

	Also _together_, _bar_false_claims_, _wild_ (_digit_ or _parity_), _hot_ball_,
	the _skipped_ balls, the _barred_ cards, the stages that are _open_ and not
	won, the _wins_ so far as in a call, and the _tiebreaks_ that stand. Stages
	count from 1. With stages side by side, _stage_ and _pattern_ are those of the
	first that is open.

*call*
	_n_, _ball_, _symbol_, _nickname_, _winners_, _winner_count_, _one_away_,
	_two_away_, and the _wild_ balls that count as further calls. _wins_ has
	_stage_, _pattern_ and _cards_ for each stage that the ball won. _winners_
	has each of those cards once.

*clue*, *answer*
	_n_ and _clue_; and for the host alone, its _ball_ and _symbol_. For a
	picture, _clue_ is "[picture]" and _picture_ its path on *bingo web*. For a
	song, it is "[clip]" and _clip_ the path of an MP3 there.

*sound*
	The _cue_, which is a word of *bingo sound*, or _unheard_.

*undo*
	_ball_ and _symbol_ (unless it is of a clue), _wild_, _pattern_, _one_away_,
	_two_away_.

*stage*
	_pattern_, _stage_ (from 1), _winners_, _winner_count_, _wins_, _one_away_,
	_two_away_.

*verify*
	_card_, _result_ (_won_, _lacks_, _late_, _barred_, _already_won_,
	_unsold_ or _not_in_deck_), _won_,
	_counted_ (this made it a winner), _stage_, _won_on_, _cells_ (balls by
	rows, 0 if free; a ticket has 15), _lacks_, _mask_ (bit n is cell n), _run_.
	_wins_ has each stage that the card has won, as in a call, with its _won_on_
	and _counted_. _barred_ is true if the card is barred now, and _lost_tiebreak_ if
	it has lost the draw for each of those wins. _already_won_ is for
	a card that covers a second prize and has the first.

*bar*
	_card_, _barred_ (false when the bar is lifted), _one_away_, _two_away_.

*tiebreak*
	_stage_, _draws_ (_card_, _ball_), _winner_ and _typed_. On bought
	paper the cards are 1, 2, 3 and so on, for the winners as they were entered.

*tiebreak_undone*
	_stage_.

*hot_ball*
	_ball_ and _symbol_, as the host typed it.

*stage_added*, *sold*, *salt*
	_pattern_; _sold_ and _ranges_; _words_.

*played_on*
	The game is open again, until its last stage has _wanted_ winners.

*withdrawn*
	Phones lost cards in mid-game; _sold_ and _ranges_ are those that play on.

*auto*
	_auto_ms_ (0 is paused), and _cause_: _host_, _win_, _claim_, _undo_,
	_console_left_, _restart_ or _failure_.

*end*
	_reason_: _winners_, _exhausted_ or _stopped_.

*closed*
	_secret_, and _reason_: _stopped_, _succeeded_ (by the next session of its
	name), _untouched_ or _crowded_out_.

*night*
	_phase_ (_welcome_, _game_, _break_, _end_ or _closed_), the items _now_ and
	_next_, _games_, _books_sold_, _break_ends_ and _message_. It has no totals.

*gone*, *lost*, *reconnected*
	The game was deleted or is no longer shown; the daemon went away; it is
	back, and the missed events follow.

# CARDS AND PATTERNS

*generate*, *print*, *import*
	_cards_ (how many it made), _deck_cards_, _run_, _hash_, _format_,
	_warnings_, and the paths _first_card_, _last_card_, _pdf_, _calling_card_,
	_last_calling_card_, _index_ and _earlier_ (the numbered folder). *import*
	adds _shape_: _rows_, _blocks_, _numbered-blocks_ or _json_, as in
	*bingo-input*(5). It also gives the file's first card as it was read:
	_first_ has its rows of texts, and _first_number_ its number as it is
	printed. A ticket's blank is "".

*samples*
	_files_, and those that were _kept_ as they were.

*symbols*
	_symbols_, each with _name_, its _line_ in the file, and _clues_, of which
	each has a _text_, a _picture_, or the path of a _clip_ with any _start_ and
	_seconds_ that were chosen. A song that has only its file's name has
	_named_by_file_. A symbol with a picture has _picture_, a path
	as the list gives it or an emoji, and _show_ (_text_, _picture_ or _both_).
	With *--keep-columns*, _heads_ has the columns' heads, and a symbol's _head_
	counts them from 0.

	_pictures_ has a member for each of those paths. It has _url_, such as
	"pictures/5f2c…", where *bingo desk* serves the prepared picture; or else an
	_error_, which is also a note. The command still succeeds. _clips_ is the
	same for the songs. Beside a _url_ it has the _start_ and the time at which
	the _song_ends_, such as "3:25".

	Of a file it also gives _kind_ (_text_, _workbook_, _json_, _markdown_,
	_playlist_ or _anki_), _header_ (whether a row above the symbols was left
	out), and _columns_: the first four cells of each, for up to 64. A workbook
	has _sheets_, and the _sheet_ that was read. All but _header_ are there
	beside an _error_ too, so that a program can offer the choice.

*check*
	_template_, _ok_, _faults_, _warnings_; and unless nothing could be laid
	out, _proof_, _kind_ (_card_ or _calling_card_), _format_, _rows_,
	_columns_, _arrangement_ (_upright_, _rotated_, _mirrored_, _free_ or
	_swapped_), _width_mm_, _height_mm_, _scale_, _cells_, _fonts_ and
	_smallest_ (_text_, _points_). A cell has _field_, _line_, _fault_,
	_width_mm_, _height_mm_ and _from_ (_artwork_, _spacing_ or _stated_). A
	font has _name_, _used_ and _missing_.

*patterns*
	_name_, _title_, _grids_ (each an array of rows such as "X...X") and any
	_need_. Without a name, _patterns_, which add _group_ and _aliases_.

*odds*
	A line for each stage: _pattern_, _format_, _free_center_, and _by_call_,
	one card's cumulative chance. With an index, _simulation_ has _cards_,
	_games_, _median_, _p5_, _p95_, _shared_, and _by_call_ for any card. A second
	prize has its _place_. With *--wild*, only the simulation has _by_call_.

*forecast*
	_format_, _type_, _title_, the average _calls_ and _minutes_, _shared_ (the
	chance that the last stage is a tie) and, with *--minutes*, _fits_. The same
	for each of the _choices_ of pattern, and for up to two _suggestions_, the
	better last. Also _cards_, _cards_tried_, _balls_ and _call_seconds_.

*lists*
	_lists_, each with _file_, _title_, _language_, _format_, _icon_, and the
	_patterns_ that it is usually played for.

# NIGHTS

*night check*
	_ok_, and _mistakes_ and _warnings_, each with _text_ in the user's language
	and any _line_. If ok, also _title_, _currency_, _minutes_, _sales_,
	_prizes_, _items_, _books_ (_name_, _price_, _copies_, _cards_, _sold_,
	_percent_), _jackpots_ (_name_, _amount_, _within_, _chance_), and _cover_
	and _cover_with_jackpots_ (_books_ and _sales_, or null if all the copies
	are too few). _played_by_ is a night that has played the printed cards.

	An item has _item_ (_game_ or _break_), _name_, _line_ and _minutes_. A game
	adds _format_, _deck_ (_missing_, _dealt_, _own_ or _none_), _color_,
	_color_name_, _books_, _cards_, _cards_tried_, _trials_, _calls_, _jackpot_,
	_jackpot_chance_, _together_, _hot_ball_ and _stages_ (_pattern_, _title_, _prize_, _calls_,
	_shared_, _percent_, _gift_). _may_be_ names the printed games that one
	without cards may be, and _if_new_ is the *was* that says it is none of them.

*night print*
	_decks_ (_game_, _index_, _run_, _cards_, _dealt_), _books_ (_name_, _pdf_,
	_books_, and the _pages_ of each), _programme_, _earlier_, the night
	that the old cards were _played_by_, and an open night _to_reload_.

*night new*, *night open*, *night reopen*
	The programme's path, as _programme_; the id, as _night_. *night new --list*
	has _traditions_, each with _name_, _title_ and _summary_.

*night close*
	_night_, _net_, _jackpots_ and the games _not_played_.

*night next*, *night void*, *night skip*
	The _item_ that began, with its _name_ and _session_; the name that was
	_skipped_, or with *--undo* comes _next_.

*night reload*
	The items _to_come_, the _changes_ and what is _kept_. Each of those has
	_what_, any _name_, and _text_ in the user's language. _why_ it is kept is
	_printed_, _other_cards_, _played_, _started_, _in_play_ or _stored_.

*night list*, *night audit*
	_nights_, each with _night_, _title_, _state_, _practice_, _opened_,
	_closed_ and any _date_; _ok_, _result_, _night_ and _games_.

*sell*, *refund*, *link*
	_books_, _kind_, _amount_ and _night_. A link has _key_, _path_ and, with
	*--url*, _url_. A late sale has the game that it _misses_, and the sentence
	_late_. A correction's _amount_ is what it added. A sale has _lots_, one for
	each _kind_, with its _range_, _count_ and _amount_.

*seller give*, *seller return*, *seller settle*, *seller pay*, *seller link*, *seller rename*
	_night_, the _lots_ that moved, and the _seller_ as the account has it. A
	link has _key_, _path_ and, with *--url*, _url_.

*seller list*
	_night_, _currency_, _sellers_ with the lots that each _holds_, the lots in
	_stock_, and the _kinds_ with _name_ and _price_.

*ticket*
	The paths, as _files_.

*night sales*
	_night_, _currency_ and _sales_, with a row for each lot: the number of its
	_sale_, _time_, _kind_, _range_, _count_, _buyer_, _seller_, _amount_ and
	_refunded_.

*jackpot*
	_name_, _currency_, _amount_, _within_, _history_.

*night account*
	_night_, _title_, _currency_, _state_, _practice_, _opened_, _closed_,
	_attendance_, _sales_, _refunds_, _prizes_, _income_, _expenses_, _net_,
	_books_, _games_, _void_ (games with a _reason_), _skipped_, _not_played_,
	_entries_, _jackpots_. An entry's _kind_ is _income_, _expense_, _reload_,
	_correction_, _unsold_, _unskipped_ or _reopened_.

	A game has _name_, _session_, _number_, _jackpot_, _called_, _books_,
	_takings_, _run_ and _stages_. A stage has _pattern_, _title_, _prize_,
	_gift_, _jackpot_, _winner_count_, _call_, _rounding_ and _winners_ (_card_,
	_book_, _player_, _amount_, _kind_, _took_gift_). In the account, a stage's
	_label_ and a winner's _share_ say the same in words. A jackpot has _name_,
	_amount_ and _within_ as the night took it, _won_, _next_amount_ and
	_next_within_.

	A game may also have _together_, the amount of its _hot_ball_, and the ball as
	_hot_ball_drawn_. A stage may have its _place_ (2 for a second prize), the part
	of its _prize_ that the _hot_ball_ added, and _tiebreak_due_. A winner may have
	a _tiebreak_ball_; one who lost the draw for money has an _amount_ of 0.

	Each of the _sellers_ has _name_, _given_, _sold_, _returned_, _held_,
	_float_, _takings_, _paid_, _owes_, and _link_ while it has one. Their takings
	and those _without_seller_ add up to sales less refunds. The night may have a
	_date_ and a _place_.

*night account --from* _DATE_
	_from_, _to_, and the totals: _currency_, _attendance_, _sales_, _refunds_,
	_prizes_, _income_, _expenses_, _net_ and what sellers have _owed_. Each of the
	_nights_ has those too, with _night_, _date_, _title_ and _jackpots_.
	_currencies_ has the totals of each currency, which are never added together.

# REPORTS

*report*
	_report_version_ (2 for a game with prizes side by side, a second prize, over 10
	stages or a side game, and else 1; a reader refuses a higher one), _session_, _state_
	(_open_, _finished_ or _closed_), _manual_, _practice_, _commitment_,
	_secret_ (once closed), _fingerprint_, _events_, and the _called_ balls and
	_winners_ that stand. A card is listed for each stage that it won; with
	claims, only if it was verified.

	Each event is an Event of _bingo.proto_ under the same field names, without
	its key, and with every winner. Bytes are hex, enums are their names in
	lower case, and _time_ms_ counts from 1970. *audit* accepts a report that
	was indented, reordered or saved in another Unicode form.

*audit*
	_result_, _ok_, _session_, _commitment_, _manual_, _practice_; then
	_problem_, or _order_proved_, _salted_ and _fingerprint_. The result is
	_passed_ (exit 0), _failed_ (3), or _incomplete_ (1) if the game is not
	closed or its cards cannot be read.

# THE DAEMON

*list*
	_sessions_, each with _session_, _name_, _owner_ (a uid), _state_, _paused_,
	_pattern_, _cards_, _called_, _winner_count_, _consoles_, _watchers_,
	_practice_, _deck_ (its hash), _commitment_, _format_, _opened_ and
	_touched_.

*decks*
	_decks_, each with _id_, _hash_, _owner_, _cards_, _run_, _list_, _format_,
	_sessions_ and _stored_.

*status*
	_version_, _pid_, _uid_, _socket_, _state_dir_, _on_demand_, _uptime_ms_,
	_connections_, _sessions_, _loaded_sessions_, _loaded_decks_, _deck_memory_,
	_limits_.

*backup*
	_file_, _state_dir_, _bytes_.

*restore*
	_file_, _state_dir_, and where the database that it _replaced_ is, or null.
	_backup_time_ and _age_seconds_ are of the backup's last event. _dropped_
	has _games_ (_session_, _name_, _in_part_) and _nights_ (_night_, _title_,
	the count of _entries_, and _sales_).

*delete*, *release*
	The ids of the _sessions_ and _decks_; how many cards were _released_.

*seats*
	_seats_, each with _name_, _cards_, _books_ and _away_since_, and whether
	the door is _closed_.

*stats*
	_players_, each with _name_, _won_, _lost_, and _plays_ by game.

*web*, *desk*
	_url_, _join_url_ and, with *--invited*, a _display_url_ that holds the
	projector's key; _url_, which holds the secret, and _display_url_.

# CSV

*report --csv* has the columns _session_, _time_, _event_, _call_, _ball_,
_symbol_, _stage_, _pattern_, _card_, _player_, _tie_ (how many cards share the
win) and _detail_. The events are _opened_, _rule_, _format_, _salt_, _sold_,
_withdrawn_, _call_, _bingo_, _undo_, _claim_, _stage_, _stage_added_, _played_on_,
_wild_, _hot_ball_, _bar_, _tiebreak_ (its winner), _tiebreak_ball_, _tiebreak_undone_,
_auto_, _sound_, _end_ and _closed_, and after those _winner_, _commitment_, _fingerprint_ and
_secret_. A bingo row is a win as it was announced, and the winner rows are
those that stand.

*night account --csv* has a row for each fact, named in _entry_; _count_ is a
number of books, winners or calls. It begins with a byte order mark, for Excel.
A seller has a row for each figure, from _seller_given_ to _seller_owes_.

In both, text that a spreadsheet would compute gets an apostrophe before it.

# HTTP

*bingo web* answers 403 unless Host is an IP address, localhost, this computer's
name or that of *--url*, and any Origin is its own or that of *--url*. Its
Content-Security-Policy allows only its own scripts, styles and images. Past
*--max-connections* it answers 503, and a stream that takes nothing for 30
seconds is dropped.

*GET /*, *GET /card*
	The display; a phone's page, which sets the cookie _bingo_seat_ to 128
	random bits.

*GET /setup*
	The pages' _language_, _join_url_, _display_url_, _names_ and _invited_.
	_texts_ maps the pages' English sentences to their translations, and is
	empty in English.

*POST /seat*
	Gives the cookie's _cards_, and deals some if it has none. GET never deals.
	The answer also has the current _session_ (null if there is none), the
	player's _name_, and their latest _wins_ (_session_, _card_, _stage_,
	_title_). A card has _session_, _card_, _label_, _playing_, _cells_,
	_places_ (each printed place's index in cells, or -1), _won_,
	_won_stages_ (from 0), the _lost_stages_ among them whose tie-break it lost,
	_barred_, and the second prizes from which it is
	_shut_out_.

	The body may have a _name_, or a buyer's _key_. A key is added to those in
	the cookie _bingo_key_, and then the answer also has _books_, their _kinds_
	and the first book's _kind_.

*POST /claim*
	Claims the body's _card_. Without one, it claims each of the phone's cards
	that wins, or else the nearest. The answer's _claims_ has a verify event for
	each. With a _session_ in the body, the claim counts in that game alone.

*GET /book*
	The cards of a key's books, for every game.

*GET /speech?text=*...*&language=*...
	The text as a WAV file, spoken by espeak-ng; 501 if that cannot speak it, and
	503 if too much is waiting.

*POST /silence*
	With the projector's key, pauses the songs that it should be playing.

*GET /events*
	The events above, as Server-Sent Events. A comment comes about once a
	second, so four silent seconds mean trouble. With *--invited*, only a
	request with a buyer's cookie or the projector's _?key=_ gets names and
	shares.

A refusal has an _error_: _no_cookie_ (403); _no_cards_left_, _no_seat_,
_not_playing_, _not_dealing_, _name_needed_, _bad_name_, _bad_key_,
_door_closed_, _deck_lacks_card_, _answer_hidden_, _too_many_cards_,
_address_has_enough_ or _too_late_ (409); or _failed_ (503).

## What /events adds

Worded values are in the language of *bingo web*.

*Each event of a game*
	_seq_, its place in the log; a _sentence_ for a verify, an undo or winners;
	and _view_: _stage_ (from 0), _progress_, _status_, _nickname_, _clue_,
	_clue_picture_, _jackpot_, _tie_ms_ and _wins_ (_stage_, _heading_, _total_, the latest 30
	_cards_, _rest_, _fresh_, _shares_, _takers_ once a tie is settled, and in a
	stage for several winners _places_, each with _title_, 10 _cards_, _rest_
	and _fresh_). A verify adds _places_ of its own, those of the printed card.
	The called balls are in the state's _called_, which each call and undo then
	changes.

	The view also has the last _ball_ that was drawn, the stages that are
	_claimable_ (from 0), and _specials_, the side games in words. It has _sound_
	as the state does, and while the timer runs, the _timer_ms_ to its next step.
	With stages side by side, _prizes_ has each one's _state_ (_waits_, _open_ or
	_won_) and _takers_. Until the next ball, a _tiebreak_ has _seq_, _stage_,
	_heading_, _sentence_, _rest_ and _draws_ (_card_, _label_, _ball_, _wins_).

*state*
	_patterns_ (_title_, _masks_, _need_; also in _stage_added_), _layout_
	(_card_width_, _board_width_, and _heads_ with _name_, _last_ and _color_),
	_short_commitment_, _center_, _dealing_, _night_. _pictures_ has a path on
	this server, or "", for each ball of the game's own deck. _shows_ says what a
	cell holds of each: picture, text or both; without it, the picture.
	_center_picture_ is the path of the free centre's.

*night*
	_break_ms_, _view_ and _items_, without _books_sold_; _night_ is null once
	it has gone. An item has _state_, _number_, _session_, _name_, _color_,
	_color_name_, _reason_, _heading_, _jackpot_ and _stages_ (_title_, _prize_,
	_winner_count_, _winners_). A winner or a share has _card_ (null on bought
	paper), _book_, _kind_, _player_, _holding_ and _share_.

*lobby*, *seats*
	The _count_ of phones, the latest _names_, and whether the door is _closed_;
	news that cards, a name or a link have changed.

Past 100 connections, news that makes phones ask for their cards has
_spread_ms_, of which each waits a random part: 1 ms a connection, up to 8
seconds.

# SEE ALSO

*bingo*(1), *bingo-input*(5)
