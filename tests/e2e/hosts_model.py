"""Plays a host who keeps changing their mind, week after week, with the commands of the desk.

Usage: hosts_model.py SEED WEEKS, in an empty folder, with $BINGO_SOCKET free.

The referee opens no index and no record. It reads the books' PDFs, remembers the pages that each
buyer was handed, and judges by those alone. Money is in hundredths.
"""
import collections
import itertools
import json
import os
import random
import subprocess
import sys
import time
from typing import NamedTuple

from programs import Daemon, bingo

KINDS = {"main": (6, 2), "half": (4, 1)}  # copies, cards
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
PATTERNS = {"any-line": LINES, "blackout": [range(9)]}
START, ADD, WITHIN = 5000, 1000, 8
WAIT = 1  # second
NAMES = (f"{word} {number}" for number in itertools.count(1) for word in ("Año", "Early", "Gold"))
SEED = sys.argv[1]
dice = random.Random(SEED)
seen = collections.Counter()


def ask(*words):
    return json.loads(bingo(*words, "--json"))


def verify(card):
    done = subprocess.run(["bingo", "verify", str(card.number), "--json"], capture_output=True)
    told = json.loads(done.stdout.splitlines()[0])
    assert (told["cells"], told["run"]) == (card.cells, card.run), (card, told)
    return told["won"]


class Card(NamedTuple):
    number: int
    run: str
    cells: list

    def covers(self, pattern, balls):
        return any(all(self.cells[cell] in balls for cell in way) for way in PATTERNS[pattern])


class Terms(NamedTuple):
    """What a game's section says, but for its books. A prize of "10%" is of the sales."""
    name: str
    stages: list
    prizes: list
    claims: bool
    wait: int


def some_terms(name, waits=False):
    stages = dice.choice([["any-line"], ["any-line"], ["any-line", "blackout"]])
    prizes = [dice.choice(["10.01", "20", "20", "7%"]) for _ in stages]
    return Terms(name, stages, prizes, waits or dice.random() < 0.5, WAIT * waits)


class Game:
    """The same game to its host, whatever it is called and wherever it stands."""

    def __init__(self, jackpot=False):
        self.kinds = dice.choice([["main"], ["main", "half"]])
        self.terms = some_terms(next(NAMES))
        self.jackpot, self.printed_as, self.printed_look, self.was = jackpot, None, None, None

    def text(self):
        terms = self.terms
        return (f"[game {terms.name}]\nbook = {', '.join(self.kinds)}\n"
                f"type = {', '.join(terms.stages)}\nprize = {', '.join(terms.prizes)}\n"
                f"claims = {'yes' if terms.claims else 'no'}\nclaim-seconds = {terms.wait}\n"
                + ("jackpot = pot\n" if self.jackpot else "")
                + (f"was = {self.was}\n" if self.was else ""))


class Office:
    """The programme, and the stack of books that was printed from it last."""

    def __init__(self):
        self.games = [Game(jackpot=number == 0) for number in range(4)]
        self.prices = {"main": 1000, "half": 455}
        self.stack = {}  # (kind, book): {game: its cards}
        self.played = set()  # the runs of the nights that have had a ball
        self.pot = START

    def save(self, path="night.ini"):
        with open(path, "w") as file:
            print("[night]\ntitle = t\ncurrency = EUR\nformat = 30\nmanual = yes",
                  *(f"[book {kind}]\nprice = {self.prices[kind] / 100}\ncopies = {copies}\n"
                    f"cards = {cards}" for kind, (copies, cards) in KINDS.items()),
                  *(game.text() for game in self.games),
                  f"[jackpot pot]\nstart = {START // 100}\nadd = {ADD // 100}\nwithin = {WITHIN}",
                  sep="\n", file=file)

    def look(self, game):
        """What its page shows, but for its name."""
        return self.games.index(game), game.terms[1:3], game.kinds, game.jackpot

    def settle(self):
        """Saves, and answers the desk's question of which printed game a renamed one is."""
        renamed = [game for game in self.games if game.terms.name != game.printed_as]
        looks = [game.printed_look for game in self.games]
        if all(self.look(game) in looks for game in renamed if not game.was):
            # Where games have taken each other's very looks, only the host can know it.
            for game in renamed:
                if self.look(game) != game.printed_look:
                    game.was = game.printed_as or "none"
        while True:
            self.save()
            items = ask("night", "check", "night.ini")["items"]
            unclear = [(game, item) for game, item in zip(self.games, items) if "may_be" in item]
            if not unclear:
                return
            game, question = unclear[0]
            game.was = game.printed_as or question["if_new"]
            seen["asked"] += 1

    def runs(self):
        return {card.run for pages in self.stack.values() for cards in pages.values()
                for card in cards}

    def print(self, *options):
        self.settle()
        self.stack = collections.defaultdict(lambda: collections.defaultdict(list))
        reader = os.path.join(os.path.dirname(__file__), "read_books.py")
        for made in ask("night", "print", "night.ini", "--seed", SEED, *options)["books"]:
            lines = subprocess.check_output([sys.executable, "-B", reader, made["pdf"]], text=True)
            for book, page, run, number, *cells in map(str.split, lines.splitlines()):
                self.stack[made["name"], int(book)][self.games[int(page) - 1]].append(
                    Card(int(number), run, list(map(int, cells))))
        for game in self.games:
            game.printed_as, game.printed_look, game.was = game.terms.name, self.look(game), None

    def rename(self):
        for game in dice.sample(self.games, dice.randint(1, 3)):
            game.terms = game.terms._replace(name=next(NAMES))

    def reorder(self):
        dice.shuffle(self.games)

    def edit(self):
        game = dice.choice(self.games)
        game.terms = some_terms(game.terms.name, bool(game.terms.wait))
        self.prices[dice.choice(list(KINDS))] = dice.choice([300, 455, 1000])

    def prepare(self):
        """The days before a night. Returns the options with which it can be opened."""
        same_cards = bool(self.runs() & self.played) and dice.random() < 0.2
        if self.runs() & self.played:
            self.settle()
            bingo("night", "open", "night.ini", ok=False)
        options = ["--same-cards"] if same_cards else []
        self.print(*options)
        assert same_cards or not self.runs() & self.played
        waiting = dice.sample(self.games, 1 if seen["hurry"] else 2)
        for game in self.games:
            game.terms = some_terms(game.terms.name, game in waiting)
        moves = [self.rename, self.reorder, self.edit, self.rename]
        for move in dice.sample(moves, len(moves)):
            move()
            if dice.random() < 0.2:
                self.print(*(options or dice.choice([[], ["--new"]])))
        self.settle()
        return options


class Sale:
    def __init__(self, buyer, price, pages):
        self.buyer, self.price, self.pages = buyer, price, dict(pages)


class Play:
    """A game as it is played, from its start or from a void."""

    def __init__(self, game):
        self.game, self.balls, self.wins = game, [], []
        self.terms = self.cards = self.takings = None  # from its first ball on

    def is_over(self):
        return bool(self.balls) and len(self.wins) == len(self.terms.stages)

    def complete(self):
        pattern = self.terms.stages[len(self.wins)]
        return [(card, book) for card, book in self.cards if card.covers(pattern, self.balls)]


class Night:
    def __init__(self, office, daemon):
        self.office, self.daemon = office, daemon
        self.stack = office.stack  # on the table at the door
        self.moved_on = False  # the office has printed next week's books
        self.sold, self.plays, self.skipped = {}, [], []
        self.take_programme()

    def take_programme(self):
        gone = [play.game for play in self.plays] + self.skipped
        self.to_come = [game for game in self.office.games if game not in gone]
        self.terms = {game: game.terms for game in self.office.games}
        self.prices = dict(self.office.prices)

    def in_play(self):
        return self.plays and not self.plays[-1].is_over()

    # The host's moves, each of which returns whether it could be made.

    def sell(self, book=None):
        book = book or dice.choice(list(self.stack))
        buyer = dice.choice(["Ana", "Íñigo"])
        ok = book not in self.sold and any(game not in self.skipped for game in self.stack[book])
        bingo("sell", book[1], "--book", book[0], "--to", buyer, ok=ok)
        if ok:
            self.sold[book] = Sale(buyer, self.prices[book[0]], self.stack[book])
        return ok

    def correct(self):
        (kind, number), sale = dice.choice(list(self.sold.items()))
        sale.buyer, sale.price = dice.choice(["Eva", "Luis"]), dice.choice([0, 200, 1200])
        bingo("sell", number, "--book", kind, "--correct", "--to", sale.buyer,
              "--price", sale.price // 100)
        return True

    def reload(self):
        if not self.moved_on:
            for move in dice.sample([Office.rename, Office.reorder, Office.edit], 2):
                move(self.office)
            self.office.settle()
        tried = ask("night", "reload", "--dry-run")
        done = ask("night", "reload")
        assert [tried["changes"], tried["kept"]] == [done["changes"], done["kept"]], (tried, done)
        self.take_programme()
        return True

    def reload_another(self):
        if self.moved_on:
            return False
        os.makedirs("other", exist_ok=True)
        self.office.save("other/night.ini")
        subprocess.check_call(["sed", "-i", "/^was = /d", "other/night.ini"])
        bingo("night", "print", "other/night.ini", "--new", "--index-only", "--seed", "other")
        bingo("night", "reload", "other/night.ini")
        self.take_programme()
        return True

    def reprint(self):
        bingo("night", "print", "night.ini", "--new", ok=False)
        if not self.moved_on:
            self.office.print()
            self.stack = self.office.stack
        return not self.moved_on

    def add(self):
        """A further game, whose page is handed to those who have books."""
        if self.moved_on or len(self.office.games) > 4:
            return False
        game = Game()
        self.office.games.insert(dice.randint(0, 4), game)
        self.reprint()
        for book, sale in self.sold.items():
            sale.pages[game] = self.stack[book][game]
        bingo("night", "reload")
        self.take_programme()
        return True

    def skip(self):
        if not self.to_come:
            return False
        self.skipped.append(self.to_come.pop(0))
        bingo("night", "skip")
        return True

    def unskip(self):
        ok = bool(self.skipped)
        bingo("night", "skip", "--undo", ok=ok)
        if ok:
            self.to_come.insert(0, self.skipped.pop())
        return ok

    def void(self):
        if not self.in_play():
            return False
        bingo("night", "void", "--reason", "a test")
        self.plays[-1] = Play(self.plays[-1].game)
        return True

    def reopen(self):
        if self.in_play():
            return False
        self.close()
        if self.plays and not self.moved_on and len(self.to_come) < 2:
            self.office.print()
            self.moved_on = True
            seen["moved on"] += 1
        bingo("night", "reopen")
        return True

    def kill(self):
        self.daemon.kill()
        self.daemon.start()
        return True

    # Playing

    def draw(self, play):
        """Some balls, up to the first that completes a card."""
        if not play.balls:
            play.terms = self.terms[play.game]
            play.cards = [(card, book) for book, sale in self.sold.items()
                          for card in sale.pages.get(play.game, [])]
            play.takings = sum(sale.price for (kind, _), sale in self.sold.items()
                               if kind in play.game.kinds)
            self.office.played |= {card.run for card, _ in play.cards}
        before = len(play.balls)
        for ball in dice.sample(sorted(set(range(1, 31)) - set(play.balls)), 30 - before):
            play.balls.append(ball)
            if play.complete() or dice.random() < 0.1:
                break
        bingo("resume", typed="".join(f"{ball}\n" for ball in play.balls[before:]))

    def claim(self, play, complete):
        """Returns those who claimed in time. The host hurries on after the first."""
        claimants = dice.sample(complete, dice.randint(min(2, len(complete)), len(complete)))[:3]
        began = time.monotonic()
        assert verify(claimants[0][0])
        is_last = len(play.wins) == len(play.terms.stages) - 1
        hurry = play.terms.wait and is_last and subprocess.Popen(["bingo", "stop"],
                                                                 stderr=subprocess.PIPE)
        if hurry:
            hurry.stderr.readline()  # It says that it waits, unless it was too slow to have to.
            seen["hurry"] += 1
        winners = claimants[:1] + [each for each in claimants[1:] if verify(each[0])]
        assert winners == claimants or (hurry and time.monotonic() - began >= WAIT)
        if hurry:
            hurry.communicate()
            assert hurry.returncode == 0 and time.monotonic() - began >= WAIT
        return winners

    def play_on(self):
        if not self.in_play():
            game = self.to_come.pop(0)
            assert ask("night", "next")["name"] == self.terms[game].name
            self.plays.append(Play(game))
            return
        play = self.plays[-1]
        self.draw(play)
        complete = play.complete()
        winners = complete + [each for wins in play.wins for each in wins]
        losers = [card for card, book in play.cards if (card, book) not in winners]
        assert not any(map(verify, dice.sample(losers, min(2, len(losers)))))
        if complete:
            play.wins.append(self.claim(play, complete) if play.terms.claims else complete)

    def expected_games(self):
        """Also returns the jackpot as the close leaves it."""
        games, pot = [], self.office.pot
        for play in self.plays:
            stages = []
            for prize, wins in zip(play.terms.prizes, play.wins):
                money = (play.takings * int(prize[:-1]) // 100 if "%" in prize
                         else round(float(prize) * 100))
                if play.game.jackpot and wins is play.wins[-1]:
                    is_won = len(play.balls) <= WITHIN
                    money, pot = (money + pot, START) if is_won else (money, pot + ADD)
                stages.append(sorted((card.number, book[1], self.sold[book].buyer,
                                      -(-money // len(wins))) for card, book in wins))
                seen["tie"] += len(wins) > 1
            games.append((play.terms.name, stages))
        return games, pot

    def close(self):
        closed = ask("night", "close")
        assert closed["not_played"] == [self.terms[game].name for game in self.to_come], closed
        games, pot = self.expected_games()
        told = ask("night", "account")
        assert games == [(game["name"], [
            sorted((w["card"], w["book"], w["player"], w["amount"]) for w in stage["winners"])
            for stage in game["stages"]]) for game in told["games"]], (games, told)
        assert told["sales"] == sum(sale.price for sale in self.sold.values()), told
        assert told["jackpots"][0]["next_amount"] == pot, (pot, told)
        bingo("night", "audit")
        return pot

    def run(self):
        for number in dice.sample(range(1, KINDS["main"][0] + 1), 3):
            self.sell(("main", number))
        moves = [self.sell, self.sell, self.correct, self.reload, self.reload, self.reload_another,
                 self.reprint, self.add, self.skip, self.unskip, self.void, self.reopen, self.kill]
        turns = itertools.cycle(dice.sample(moves, len(moves)))
        sure = {0: [self.skip, self.unskip], 1: [self.void]}  # chance might leave these out
        for count in itertools.count():
            by_chance = itertools.islice(turns, dice.randint(0, 3) if count < 30 else 0)
            for move in [*sure.get(count, []), *by_chance]:
                seen[move.__name__] += move()
            if not self.to_come and not self.in_play():
                break
            self.play_on()
        seen["reopen"] += self.reopen()
        self.office.pot = self.close()


def main():
    daemon, office = Daemon(), Office()
    try:
        for _ in range(int(sys.argv[2])):
            bingo("night", "open", "night.ini", *office.prepare())
            Night(office, daemon).run()
            office.games = [game for game in office.games if game.jackpot] + [
                game for game in office.games if not game.jackpot][:3]
    finally:
        daemon.kill()
    print(*sorted(kind for kind, count in seen.items() if count), sep=", ")


main()
