"""Checks that a daemon still speaks as a recording says: replay.py SOCKET RECORDING.

Each line of a recording has a message's direction, its bytes, and its meaning as JSON. The bytes
must still mean that, and a fresh daemon must answer the recorded requests with at least the
recorded fields and values. If the daemon refuses the hello, this prints why and ends there.
"""
import json
import socket
import struct
import sys

from google.protobuf.json_format import MessageToDict

import bingo_pb2 as bingo

# These depend on the time, the machine or the wording, so only their type is compared.
VARYING = {
    "time_ms", "opened_ms", "touched_ms", "created_ms", "turned_ms", "closed_ms",
    "owner", "uid", "sentence", "status",
}


def meaning(message):
    return MessageToDict(message, preserving_proto_field_name=True)


def check(old, new, place):
    """Fails unless new has everything that old has."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in VARYING:
                check(value, new.get(key), f"{place}.{key}")
            elif not isinstance(new.get(key, value), type(value)):
                sys.exit(f"{place}.{key} has changed its type")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new)):
            check(*pair, f"{place}[{index}]")
    elif old != new:
        sys.exit(f"{place} was {old!r} and is now {new!r}")


def receive(stream):
    """The bytes of the next message that is not a heartbeat."""
    while True:
        size, = struct.unpack(">I", stream.read(4))
        frame = stream.read(size)
        if not bingo.Message.FromString(frame).HasField("heartbeat"):
            return frame


def main(path, recording):
    daemon = socket.socket(socket.AF_UNIX)
    daemon.connect(path)
    stream = daemon.makefile("rb")
    with open(recording, encoding="utf-8") as lines:
        steps = [json.loads(line) for line in lines]
    for number, step in enumerate(steps, 1):
        frame = bytes.fromhex(step["bytes"])
        kind = bingo.Request if step["from"] == "client" else bingo.Message
        check(step["means"], meaning(kind.FromString(frame)), f"line {number}")
        if step["from"] == "client":
            daemon.sendall(struct.pack(">I", len(frame)) + frame)
        else:
            answer = kind.FromString(receive(stream))
            if answer.reply.error.code == bingo.OLD_PROTOCOL:
                sys.exit(answer.reply.error.sentence)
            check(step["means"], meaning(answer), f"answer {number}")
    print(len(steps), "messages agree")


if __name__ == "__main__":
    main(*sys.argv[1:])
