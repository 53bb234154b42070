"""Hosts a game with nothing but proto/bingo.proto and docs/protocol.md: client.py SOCKET CARDS.

Prints each stage's winners, and fails unless they are the ones that it works out itself.
"""
import hashlib
import random
import socket
import struct
import sys

import bingo_pb2 as bingo

CHUNK = 32768
ROWS = [0b11111 << 5 * row for row in range(5)]
CORNERS = [1 | 1 << 4 | 1 << 20 | 1 << 24]
ANY_CORNER = [1, 1 << 4, 1 << 20, 1 << 24]  # more winners than an event can list


class Connection:
    def __init__(self, path, role):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(path)
        self.input = self.socket.makefile("rb")
        self.events = []
        self.ask(hello=bingo.Hello(version=2, role=role))

    def ask(self, **body):
        request = bingo.Request(**body).SerializeToString()
        self.socket.sendall(number(len(request)) + request)
        while True:
            size, = struct.unpack(">I", self.input.read(4))
            message = bingo.Message.FromString(self.input.read(size))
            if message.HasField("event"):
                self.events.append(message.event)
            elif message.reply.HasField("error"):
                sys.exit(message.reply.error.sentence)
            elif message.HasField("reply"):
                return message.reply


def number(value):
    return struct.pack(">I", value)


def text(value):
    return number(len(value.encode())) + value.encode()


def deal(count):
    """Cards by number, each as 25 balls, row by row, with 0 in the centre."""
    rng = random.Random(count)
    cards = {}
    for card in range(1, count + 1):
        columns = [rng.sample(range(15 * column + 1, 15 * column + 16), 5) for column in range(5)]
        cards[card] = [0 if cell == 12 else columns[cell % 5][cell // 5] for cell in range(25)]
    return cards


def record(card, balls):
    places = "".join(f"{(ball - 1) % 15 + 1 if ball else 0:x}" for ball in balls)
    return number(card) + bytes.fromhex(places + "0")


def describe(cards):
    """A deck's DeckInfo and its records."""
    info = bingo.DeckInfo(card_count=len(cards), pad_width=3, free_center=True, center="★",
                          symbols=[str(ball) for ball in range(1, 76)])
    records = [record(card, balls) for card, balls in cards.items()]
    parts = [text("bingo deck 1"), number(info.card_count), number(info.pad_width),
             number(info.free_center), text(info.center), text(info.run), text(info.list)]
    parts += [text(symbol) + text("") for symbol in info.symbols]
    info.hash = hashlib.blake2b(b"".join(parts + records), digest_size=32).digest()
    return info, records


def upload(host, cards):
    info, records = describe(cards)
    reply = host.ask(offer_deck=info)
    while not reply.deck_progress.stored:
        reply = host.ask(deck_chunk=bingo.DeckChunk(records=b"".join(records[:CHUNK])))
        del records[:CHUNK]
    return info.hash


def covering(cards, masks, called):
    marked = {0, *called}
    shapes = [[cell for cell in range(25) if mask >> cell & 1] for mask in masks]
    return [card for card, balls in cards.items()
            if any(all(balls[cell] in marked for cell in shape) for shape in shapes)]


def all_winners(watcher, session, seq, listed):
    cards = list(listed.cards)
    while len(cards) < listed.total:
        rest = bingo.ListWinners(session=session, seq=seq, skip=len(cards))
        cards += watcher.ask(list_winners=rest).winners.cards
    return cards


def check(cards, stages, watcher, session):
    called = []
    for event in watcher.events:
        kind = event.WhichOneof("body")
        if kind == "opened":
            stage = stages[0]
        elif kind == "stage_started":
            stage = stages[event.stage_started.stage]
        elif kind == "call":
            called.append(event.call.ball)
        if kind in ("call", "stage_started"):
            winners = all_winners(watcher, session, event.seq, getattr(event, kind).winners)
            if winners != covering(cards, stage.masks, called):
                sys.exit(f"event {event.seq} has the wrong winners: {winners}")
            if winners:
                print(f"{stage.name} on call {len(called)}:", *winners)


def main(path, count):
    cards = deal(int(count))
    stages = [bingo.Stage(name="row", title="A row", masks=ROWS, winners=1),
              bingo.Stage(name="corners", title="Corners", masks=CORNERS, winners=1),
              bingo.Stage(name="corner", title="A corner", masks=ANY_CORNER, winners=1)]
    host = Connection(path, bingo.HOST)
    opening = bingo.Open(name="python", deck=upload(host, cards), rules={"stages": stages},
                         seed="python")
    session = host.ask(open=opening).session.id
    watcher = Connection(path, bingo.WATCHER)
    watcher.events += watcher.ask(follow=bingo.Follow(session=session)).snapshot.events

    told = []
    while not told or not told[-1].HasField("end"):
        draw = bingo.Action(session=session, key=random.getrandbits(64), draw="")
        told += host.ask(act=draw).outcome.events
    told += host.ask(act=bingo.Action(session=session, stop={})).outcome.events
    watcher.ask(status={})  # its reply comes after every event so far
    if watcher.events[1:] != told:
        sys.exit("the watcher saw another game than the host")
    check(cards, stages, watcher, session)


if __name__ == "__main__":
    main(*sys.argv[1:])
