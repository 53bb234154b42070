"""Sells two nights at once at random, and follows every book and every coin for itself.

Usage: selling_model.py SEED ROUNDS, in an empty folder, with $BINGO_SOCKET free.

It knows only the rules in docs/selling.md. Money is in hundredths. Both nights play for one pot.
"""
import collections
import itertools
import json
import random
import sys

from programs import Daemon, bingo

COPIES = 14
KINDS = {"main": (200, {3: 500, 5: 799}), "half": (155, {})}  # price, offers
BOOKS = [(kind, number) for kind in KINDS for number in range(1, COPIES + 1)]
NAMES = ["north", "Íñigo", "till 1"]
FIGURES = ["given", "sold", "returned", "float", "takings", "paid"]
START, ADD = 5000, 1500
PROGRAMME = f"""[book main]\nprice = 2\noffer = 3 for 5, 5 for 7.99\ncopies = {COPIES}
[book half]\nprice = 1.55\ncopies = {COPIES}
[game One]\nbook = main, half\ndeck = none\njackpot = pot
[jackpot pot]\nstart = {START // 100}\nadd = {ADD // 100}\nwithin = 50\n"""
seen = set()
tokens = itertools.count()


def cheapest(kind, count):
    price, offers = KINDS[kind]
    return count and min(cost + cheapest(kind, count - books)
                         for books, cost in {1: price, **offers}.items() if books <= count)


def typed(books):
    return ",".join(f"{kind}:{number}" for kind, number in books)


def money(amount):
    return f"{amount / 100:.2f}"


def listed(lots):
    return [(lot["kind"], number) for lot in lots for part in lot["range"].split(",")
            for number in range(int(part.split("-")[0]), int(part.split("-")[-1]) + 1)]


class Night:
    def __init__(self, dice, title):
        with open("night.ini", "w") as file:
            file.write(f"[night]\ntitle = {title}\n{PROGRAMME}")
        self.dice, self.id = dice, int(bingo("night", "open", "night.ini"))
        self.piles = {}  # book: who holds it
        self.sold = {}  # book: (its seller, what was paid, whether it came from a pile)
        self.sellers = collections.defaultdict(collections.Counter)

    def ask(self, *words):
        return json.loads(bingo(*words, "--night", self.id, "--json"))

    def do(self, what, *words, ok=True):
        """Sometimes twice, as after an answer that was lost."""
        words = (*words, "--night", self.id, "--once", next(tokens))
        for _ in range(self.dice.choice([1, 1, 2])):
            bingo(*words, ok=ok)
        seen.add(what if ok else f"no-{what}")
        return ok

    def some(self, likely):
        books = likely if likely and self.dice.random() < 0.75 else BOOKS
        return sorted(self.dice.sample(books, min(len(books), self.dice.choice([1, 2, 4, 7]))))

    def pile(self, name):
        return [book for book in BOOKS if book not in self.sold and self.piles.get(book) == name]

    def give(self, name):
        books, change = self.some(self.pile(None)), self.dice.choice([0, 0, 2050])
        if self.do("give", "seller", "give", name, typed(books),
                   *(["--float", money(change)] if change else []),
                   ok=set(books) <= set(self.pile(None))):
            self.piles.update(dict.fromkeys(books, name))
            self.sellers[name].update({"given": len(books), "float": change})

    def take_back(self, name):
        books = self.some(self.pile(name))
        if self.do("return", "seller", "return", name.upper(), typed(books),
                   ok=set(books) <= set(self.pile(name))):
            for book in books:
                del self.piles[book]
            self.sellers[name]["returned"] += len(books)

    def record(self, name, books, total):
        """The night's own list says how a total fell on the kinds, whose books share it evenly."""
        sales = self.ask("night", "sales")["sales"]
        lots = [lot for lot in sales if lot["sale"] == sales[-1]["sale"]]
        assert sorted(listed(lots)) == sorted(books), (books, lots)
        assert sum(lot["amount"] for lot in lots) == total, (total, lots)
        for lot in lots:
            each, rest = divmod(lot["amount"], lot["count"])
            for place, book in enumerate(listed([lot])):
                self.sold[book] = (name, each + (place < rest), bool(self.piles.pop(book, None)))
        self.sellers[name].update(sold=len(books), takings=total)

    def sell(self, name):
        name = self.dice.choice([name, name, None])
        free = sorted({*self.pile(None), *self.pile(name)})
        books, own = self.some(free), self.dice.choice([None, None, 1001])
        if self.do("sell", "sell", typed(books), *(["--seller", name] if name else []),
                   *(["--total", money(own)] if own else []), ok=set(books) <= set(free)):
            counts = collections.Counter(kind for kind, _ in books)
            seen.update(["offer"] if counts["main"] >= 3 and not own else [])
            self.record(name, books, own or sum(cheapest(*lot) for lot in counts.items()))

    def settle(self, name):
        books, own = self.pile(name), self.dice.choice([None, 1999])
        if self.do("settle", "seller", "settle", name, *(["--amount", money(own)] if own else []),
                   ok=bool(books)):
            self.record(name, books, own or sum(KINDS[kind][0] for kind, _ in books))

    def pay(self, name):
        if self.do("pay", "seller", "pay", name, "7,77", ok=name in self.sellers):
            self.sellers[name]["paid"] += 777

    def refund(self, _):
        book = self.some(sorted(self.sold))[0]
        if self.do("refund", "refund", book[1], "--book", book[0], ok=book in self.sold):
            name, paid, _ = self.sold.pop(book)
            self.sellers[name]["takings"] -= paid

    def undo(self, _):
        books = self.some(sorted(self.sold))
        if self.do("undo", "sell", typed(books), "--undo", ok=set(books) <= set(self.sold)):
            for book in books:
                name, paid, from_pile = self.sold.pop(book)
                self.sellers[name].subtract(sold=1, takings=paid)
                self.piles.update({book: name} if from_pile else {})

    def step(self):
        self.dice.choice([self.give, self.give, self.sell, self.sell, self.take_back, self.settle,
                          self.pay, self.refund, self.undo])(self.dice.choice(NAMES))

    def check(self):
        places, account = self.ask("seller", "list"), self.ask("night", "account")
        held = [(book, seller["name"]) for seller in places["sellers"]
                for book in listed(seller["holds"])]
        assert dict(held) == self.piles, (places, self.piles)
        assert sorted([*listed(places["stock"]), *(book for book, _ in held),
                       *self.sold]) == sorted(BOOKS), (places, self.sold)
        assert sum(kind["sold"] - kind["refunded"] for kind in account["books"]) == len(self.sold)

        told = {seller["name"]: seller for seller in account["sellers"]}
        assert set(told) == set(self.sellers) - {None}, account
        for name, seller in told.items():
            own = self.sellers[name]
            assert [seller[key] for key in FIGURES] == [own[key] for key in FIGURES], (own, seller)
            assert seller["held"] == len(self.pile(name)), seller
            assert seller["owes"] == own["float"] + own["takings"] - own["paid"], seller
        assert (account["sales"] - account["refunds"]
                == sum(seller["takings"] for seller in told.values()) + account["without_seller"]
                == sum(paid for _, paid, _ in self.sold.values())), account

    def play(self, other, pot):
        """Returns what the pot is afterwards."""
        if self.piles:
            self.do("begin", "night", "next", ok=False)
        self.do("begin", "night", "next", "--unsettled")
        if other:
            other.do("pot", "night", "next", "--unsettled", ok=False)
        for book in [book for book in BOOKS if book not in self.sold][:2]:
            self.do("win", "night", "win", book[1], "--book", book[0], ok=False)
        won = self.dice.random() < 0.5
        self.do("win", "night", "win", "Ana", "--calls", 40 if won else 60)
        self.do("close", "night", "close")
        self.check()
        account, = self.ask("night", "account")["jackpots"]
        after = START if won else pot + ADD
        assert [account[key] for key in ("amount", "won", "next_amount")] == [pot, won, after]
        bingo("night", "audit", self.id)
        seen.add("won" if won else "rolled")
        return after


def main():
    dice = random.Random(sys.argv[1])
    rounds = int(sys.argv[2])
    daemon = Daemon()
    try:
        nights, pot = [Night(dice, "first")], START
        for turn in range(rounds):
            nights.append(Night(dice, f"night {turn}"))
            for _ in range(25):
                night = dice.choice(nights)
                night.step()
                night.check()
            daemon.kill()
            daemon.start()
            dice.shuffle(nights)
            pot = nights.pop().play(nights[0], pot)
            nights[0].check()
        nights[0].play(None, pot)
    finally:
        daemon.kill()
    print(*sorted(seen))


main()
