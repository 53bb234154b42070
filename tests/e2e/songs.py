"""Songs that a test can tell apart by ear.

    songs.py write FOLDER COUNT   1.wav and so on. Song n is a tone of 200 + 100 n Hz, each 3 dB
                                  quieter than the last, and is tagged "Band n" and "Tune n". Its
                                  last two seconds of twelve are at 2000 Hz.
    songs.py measure FILE         its seconds, its pitch and its level in the middle, and how much
                                  quieter its first and its last moments are, in dB
"""

import array
import math
import pathlib
import struct
import subprocess
import sys

RATE = 8000


def chunk(name, body):
    return name + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def tone(hertz, seconds, level):
    wave = (level * math.sin(2 * math.pi * hertz * i / RATE) for i in range(RATE))
    return array.array("h", map(int, wave)).tobytes() * seconds


def write(folder, count):
    pathlib.Path(folder).mkdir(parents=True, exist_ok=True)
    for n in range(1, int(count) + 1):
        level = 30000 * 10 ** (-3 * n / 20)
        tags = chunk(b"IART", b"Band %d\0" % n) + chunk(b"INAM", b"Tune %d\0" % n)
        body = (
            chunk(b"fmt ", struct.pack("<HHIIHH", 1, 1, RATE, 2 * RATE, 2, 16))
            + chunk(b"LIST", b"INFO" + tags)
            + chunk(b"data", tone(200 + 100 * n, 10, level) + tone(2000, 2, level))
        )
        pathlib.Path(folder, f"{n}.wav").write_bytes(chunk(b"RIFF", b"WAVE" + body))


def decibels(samples):
    return 10 * math.log10(sum(each * each for each in samples) / len(samples) / 32768**2 + 1e-12)


def measure(path):
    words = ["ffmpeg", "-v", "error", "-i", path, "-f", "s16le", "-ac", "1", "-ar", str(RATE), "-"]
    samples = array.array("h", subprocess.run(words, capture_output=True, check=True).stdout)
    middle = samples[len(samples) * 3 // 8:len(samples) * 5 // 8]
    rises = sum(a < 0 <= b for a, b in zip(middle, middle[1:]))
    level = decibels(middle)
    ends = samples[:RATE // 12], samples[-RATE // 12:]
    print(len(samples) / RATE, round(rises * RATE / len(middle), -2), level, end=" ")
    print(*(level - decibels(end) for end in ends))


{"write": write, "measure": measure}[sys.argv[1]](*sys.argv[2:])
