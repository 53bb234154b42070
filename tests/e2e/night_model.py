"""Plays random nights through the command line, and works out their accounts for itself.

Usage: night_model.py SEED NIGHTS, in an empty folder, with $BINGO_SOCKET free.

It knows only the rules in docs/nights.md and the cards in the index. Money is in hundredths.
"""
import collections
import json
import math
import random
import sys
from fractions import Fraction

from programs import Daemon, bingo

KINDS = {"main": (1000, 8, 2), "half": (455, 5, 1)}  # price, copies, cards
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
PATTERNS = {"any-line": LINES, "four-corners": [(0, 2, 6, 8)], "blackout": [range(9)]}
START, WITHIN, MAXIMUM, MUST_GO = 5000, 14, 9000, 8000
seen = collections.Counter()


class Game:
    def __init__(self, number, dice):
        self.name = f"g{number}"
        self.kinds = dice.choice([["main"], ["main", "half"], ["half", "main"]])
        self.stages = dice.choice([["any-line"], ["any-line", "blackout"], ["four-corners"]])
        self.prizes = [dice.choice([2000, 1001, 3, Fraction(25), Fraction(25, 2), "A ham"])
                       for _ in self.stages]
        self.claims, self.jackpot, self.instead = (dice.random() < 0.5 for _ in range(3))
        self.begin()

    def begin(self):
        self.balls, self.books, self.takings = [], None, None
        self.began = [0]
        self.wins = [{} for _ in self.stages]  # card: (complete on, accepted on)

    def text(self):
        prizes = [f"{float(p)}%" if isinstance(p, Fraction) else
                  f"{p / 100:.2f}" if isinstance(p, int) else p for p in self.prizes]
        return (f"[game {self.name}]\nbook = {', '.join(self.kinds)}\ndeck = cards.idx\n"
                f"manual = yes\ntype = {', '.join(self.stages)}\nprize = {', '.join(prizes)}\n"
                f"claims = {'yes' if self.claims else 'no'}\n"
                + ("at-least = 5\nat-most = 20\n" if any("%" in p for p in prizes) else "")
                + (f"jackpot = pot\ninstead = {'yes' if self.instead else 'no'}\n"
                   if self.jackpot else ""))

    def holders(self):
        """(kind, book) for each card, from card 1 on."""
        return [(kind, book) for kind in self.kinds for book in range(1, KINDS[kind][1] + 1)
                for _ in range(KINDS[kind][2])]

    def complete(self, cards, calls):
        out = set(self.balls[:calls])
        return [card for card, holder in enumerate(self.holders(), 1) if holder in self.books
                and any(all(cards[card][cell] in out for cell in way)
                        for way in PATTERNS[self.stages[len(self.began) - 1]])]

    def due(self):
        return self.wins[len(self.began) - 1] and len(self.began) < len(self.stages)

    def over(self):
        return bool(self.wins[-1]) or (len(self.balls) == 30 and not self.due())

    def draw(self, ball, cards):
        if self.due():
            self.began.append(len(self.balls))
        self.balls.append(ball)
        calls = len(self.balls)
        while not self.claims:
            winners = self.complete(cards, calls)
            self.wins[len(self.began) - 1] = dict.fromkeys(winners, (calls, calls))
            if not self.due():
                break
            self.began.append(calls)

    def undo(self):
        calls = len(self.balls)
        self.balls.pop()
        self.wins = [{card: (on, min(accepted, calls - 1)) for card, (on, accepted) in wins.items()
                      if on < calls} for wins in self.wins]
        self.began = [0] + [at for at in self.began[1:] if at < calls]
        if self.claims and self.began[1:] == [calls - 1] and not self.wins[1]:
            self.began.pop()

    def claim(self, card, cards):
        on = next(n for n in range(self.began[-1], 31) if card in self.complete(cards, n))
        self.wins[len(self.began) - 1].setdefault(card, (on, len(self.balls)))


class Night:
    def __init__(self, dice, cards, daemon, pot):
        self.dice, self.cards, self.daemon, self.pot = dice, cards, daemon, pot
        self.round, self.minimum = dice.choice([1, 50]), dice.choice([0, 300])
        self.add = dice.choice([1500, Fraction(7)])
        self.games = [Game(number, dice) for number in range(3)]
        self.played = []
        self.held = {}  # (kind, book): [what is left of its price, the buyer]
        self.sales, self.refunds = collections.Counter(), collections.Counter()

    def text(self):
        add = f"{self.add}%" if isinstance(self.add, Fraction) else self.add // 100
        return "\n".join(
            [f"[night]\ntitle = t\nround = {self.round / 100}\nminimum = {self.minimum // 100}"]
            + [f"[book {kind}]\nprice = {price / 100}\ncopies = {copies}\ncards = {cards}"
               for kind, (price, copies, cards) in KINDS.items()]
            + [game.text() for game in self.games]
            + [f"[jackpot pot]\nstart = {START // 100}\nadd = {add}\nwithin = {WITHIN}\n"
               f"more-calls = 1\nmaximum = {MAXIMUM // 100}\nmust-go = {MUST_GO // 100}\n"])

    def some_books(self):
        kind = self.dice.choice(list(KINDS))
        first = self.dice.randint(1, KINDS[kind][1])
        last = min(first + self.dice.choice([0, 0, 2]), KINDS[kind][1])
        return kind, f"{first}-{last}", [(kind, book) for book in range(first, last + 1)]

    def sell(self):
        kind, typed, books = self.some_books()
        price, options = self.dice.choice(
            [(KINDS[kind][0], [])] * 3 + [(0, ["--free"]), (333, ["--price", "3,33"])])
        buyer = self.dice.choice(["Ana", "Íñigo"])
        ok = not any(book in self.held for book in books)
        bingo("sell", typed, "--book", kind, "--to", buyer, *options, ok=ok)
        for book in books if ok else []:
            self.held[book] = [price, buyer]
            self.sales[kind] += price

    def is_bound(self, book):
        game = self.played[-1] if self.played else None
        return (game and book in (game.books or ()) and book[0] in game.kinds) or any(
            game.holders()[card - 1] == book
            for game in self.played for wins in game.wins for card in wins)

    def refund(self):
        kind, typed, books = self.some_books()
        part = self.dice.choice([0, 0, 250])
        ok = all(book in self.held and (part <= self.held[book][0] if part
                                        else not self.is_bound(book)) for book in books)
        bingo("refund", typed, "--book", kind, *(["--amount", "2.5"] if part else []), ok=ok)
        seen["refund", ok] += 1
        for book in books if ok else []:
            self.refunds[kind] += part or self.held[book][0]
            self.held[book][0] -= part
            if not part:
                del self.held[book]

    def takings(self, game):
        return sum(self.sales[kind] - self.refunds[kind] for kind in game.kinds)

    def draw(self, game):
        if game.books is None:
            game.books, game.takings = set(self.held), self.takings(game)
        if len(game.balls) == 30:
            return bingo("undo"), game.undo()
        before = len(game.balls)
        while not game.over() and len(game.balls) < min(before + 9, 30):
            left = [ball for ball in range(1, 31) if ball not in game.balls]
            game.draw(self.dice.choice(left), self.cards)
        bingo("resume", typed="".join(f"{ball}\n" for ball in game.balls[before:]))

    def claim(self, game):
        for card in game.complete(self.cards, len(game.balls))[:self.dice.randint(1, 3)]:
            bingo("verify", card)
            game.claim(card, self.cards)

    def step(self, game):
        """Returns False once the game has been left for good."""
        roll = self.dice.random()
        if roll < 0.13:
            self.sell()
        elif roll < 0.28:
            self.refund()
        elif roll < 0.33:
            self.daemon.kill()
            self.daemon.start()
            seen["kill"] += 1
        elif roll < 0.36:
            bingo("night", "void", "--reason", "a test")
            game.begin()
            seen["void"] += 1
        elif roll < 0.45 and game.balls:
            bingo("undo")
            game.undo()
            seen["undo"] += 1
        elif roll < 0.7 and game.claims and game.balls:
            self.claim(game)
        elif game.over():
            return False
        else:
            self.draw(game)
        return True

    def prize(self, game, prize):
        if not isinstance(prize, Fraction):
            return prize if isinstance(prize, int) else 0
        return min(max(math.floor(game.takings * prize / 100), 500), 2000)

    def account(self):
        amount, within = self.pot
        games, won = [], False
        for game in self.played:
            stages = []
            for prize, wins in zip(game.prizes, game.wins):
                money, pot, gift = self.prize(game, prize), 0, isinstance(prize, str)
                if wins and wins is game.wins[-1] and game.jackpot and (
                        amount >= MUST_GO or min(at for _, at in wins.values()) <= within):
                    pot, amount, within, won = amount, START, WITHIN, True
                    money, gift = (0, False) if game.instead else (money, gift)
                share = math.ceil(Fraction(money + pot, len(wins) or 1) / self.round) * self.round
                share = share if gift else max(share, self.minimum)
                holders = {card: game.holders()[card - 1] for card in wins}
                stages.append((money, sorted((card, book[1], self.held[book][1], share)
                                             for card, book in holders.items())))
                seen["tie"] += len(wins) > 1
            games.append(stages)
        sales, refunds = sum(self.sales.values()), sum(self.refunds.values())
        if not won and any(game.jackpot for game in self.played):
            add = self.add if isinstance(self.add, int) else (sales - refunds) * self.add // 100
            amount, within = min(amount + add, MAXIMUM), within + 1
        seen["jackpot", won] += 1
        prizes = sum(winner[3] for stages in games for _, winners in stages for winner in winners)
        return [sales, refunds, prizes, sales - refunds - prizes], games, won, (amount, within)

    def run(self):
        with open("night.ini", "w") as file:
            file.write(self.text())
        bingo("night", "open", "night.ini")
        for _ in range(5):
            self.sell()
        self.refund()
        for game in self.games:
            bingo("night", "next")
            self.played.append(game)
            self.refund()
            while self.step(game):
                pass
        bingo("night", "close")
        totals, games, won, pot = self.account()
        told = json.loads(bingo("night", "account", "--json"))
        assert games == [[(stage["prize"], sorted(
            (w["card"], w["book"], w["player"], w["amount"]) for w in stage["winners"]))
            for stage in game["stages"]] for game in told["games"]], (games, told)
        assert totals == [told[key] for key in ("sales", "refunds", "prizes", "net")], told
        assert told["jackpots"] == [dict(name="pot", amount=self.pot[0], within=self.pot[1],
                                         won=won, next_amount=pot[0], next_within=pot[1])], told
        bingo("night", "audit")
        return pot


def main():
    dice = random.Random(sys.argv[1])
    bingo("generate", 21, "--format", 30, "--index-only", "--seed", sys.argv[1])
    with open("cards.idx") as index:
        rows = [list(map(int, line.replace("|", " ").split())) for line in index if " | " in line]
    cards = {row[0]: row[1:] for row in rows}
    daemon = Daemon()
    pot = (START, WITHIN)
    try:
        for _ in range(int(sys.argv[2])):
            pot = Night(dice, cards, daemon, pot).run()
    finally:
        daemon.kill()
    print(*sorted(str(kind) for kind, count in seen.items() if count))


main()
