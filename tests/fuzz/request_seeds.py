"""Writes whole games as inputs for request_fuzz.c: request_seeds.py FOLDER."""
import pathlib
import sys

from google.protobuf import text_format

import bingo_pb2
import client

PEERS = ["host", "dealer", "watcher", "stranger", "root"]
DEEDS = ["send", "raw", "hang_up", "timers", "idle", "restart"]

LINE = 'stages { name: "a" title: "A" masks: [1, 2, 4, 8, 16] winners: 1 }'
PAIR = 'name: "b" title: "B" masks: [3, 6, 33] winners: 2'
TOKEN = 'token: "0123456789abcdef"'


def act(*bodies):
    return [f"host send act {{ session: 1 {body} }}" for body in bodies]


def opening(rules, name="hall", who="host"):
    return [f'{who} send open {{ name: "{name}" deck: "HASH" seed: "s" rules {{ {rules} }} }}']


def draws(count):
    return act('draw: ""') * count


CONSOLE = ["host send follow { session: 1 console: true }", "watcher send follow { session: 1 }"]
GAMES = {
    "stages": opening(f"{LINE} stages {{ {PAIR} }}") + CONSOLE
    + act('salt: "room"', "sell { bounds: [1, 2, 4, 5] }", 'key: 7 draw: ""', 'key: 7 draw: ""')
    + draws(12) + act("undo {}", "verify: 2", f"add_stage {{ {PAIR} }}")
    + [f"watcher send list_winners {{ session: 1 seq: {seq} }}" for seq in range(4, 9)]
    + ["host restart", "watcher send follow { session: 1 after: 3 }"] + draws(3) + act("stop {}")
    + ["stranger send read_deck { session: 1 skip: 2 }", "host send delete_session: 1",
       'host send delete_deck: "HASH"', "host timers"],
    "claims": opening(f"{LINE} stages {{ {PAIR} }} claims: true last_ball: true") + CONSOLE
    + ["dealer send follow { session: 1 }",
       'dealer send offer_cards { cards { bounds: [1, 4] } later_sessions: true name: "hall" }',
       f"dealer send ask_for_phones {{ questions {{ {TOKEN} take: true }} }}"]
    + (draws(2) + [f"dealer send ask_for_phones {{ questions {{ {TOKEN} claim: true }} }}"]
       + act("verify: 5")) * 6
    + ["host send release { cards { bounds: [1, 1] } }", "dealer hang_up"],
    "table": opening(f'{LINE} manual: true players {{ name: "Ana" first_card: 1 last_card: 2 }}'
                     ' players { name: "Bo" first_card: 3 last_card: 5 }')
    + act('draw: "B1"', 'draw: "i 17"', 'draw: "99"', "undo {}")
    + [f'host send change_player {{ name: "ana" {change} }}'
       for change in ["add {}", 'played: "quiz"', 'rename: "Bo"', 'rename: "Cy"', "remove {}"]]
    + ["host send list_players {}"],
    "auto": opening(f"{LINE} sold {{ bounds: [2, 2] }}") + CONSOLE + act("auto_ms: 60000")
    + ["host timers", "host hang_up"] + act("auto_ms: 60000")
    + ["host restart", "host idle"] + CONSOLE + draws(2) + ["host hang_up", "host idle"] + draws(1),
    "crowd": opening(LINE) + draws(9) + opening(LINE) * 4 + opening(LINE, "b", "stranger")
    + ["root send hello { version: 2 role: HOST wants_changes: true }",
       'root send find { name: "hall" states: OPEN changeable: true }',
       "watcher send ask_for_display { room { any: true } session: 1 }",
       "watcher send status {}", "watcher send list_decks {}",
       "watcher send list_sessions { page { before: 4 } closed_too: true }",
       "stranger send act { session: 3 stop {} }", "root send shutdown {}"],
}


def step(peer, deed, request):
    choice = DEEDS.index(deed) * len(PEERS) + PEERS.index(peer)
    return b"\n@@" + bytes([choice]) + request.SerializeToString()


def main(folder):
    info, records = client.describe(client.deal(5))
    escaped = "".join(f"\\x{byte:02x}" for byte in info.hash)
    upload = step("host", "send", bingo_pb2.Request(offer_deck=info))
    for part in records[:2], records[2:]:
        upload += step("host", "send", bingo_pb2.Request(deck_chunk={"records": b"".join(part)}))
    for name, lines in GAMES.items():
        steps = upload
        for line in lines:
            peer, deed, *words = line.replace("HASH", escaped).split(" ")
            steps += step(peer, deed, text_format.Parse(" ".join(words), bingo_pb2.Request()))
        pathlib.Path(folder, name).write_bytes(steps)


if __name__ == "__main__":
    main(sys.argv[1])
