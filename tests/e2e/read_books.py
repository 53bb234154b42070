"""Usage: read_books.py BOOKS.pdf

Reads books from their paper alone, as a player would. Prints a line for each card, in the order of
the pages: its book, its game's number, its print run, its own number, and its cells row by row.
"""
import html
import re
import subprocess
import sys
from typing import NamedTuple

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
CARDS_TOP = 145  # points; above are the game and its stages
FOOTER = 45


class Word(NamedTuple):
    x: float
    y: float
    text: str


def rows_of(words: list[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.y):
        if not rows or word.y - rows[-1][-1].y > 6:
            rows.append([])
        rows[-1].append(word)
    return [sorted(row) for row in rows]


def read_cards(words: list[Word]) -> list[tuple[Word, list[Word]]]:
    """Each card's number, which stands beside or below its "Nº", and its cells."""
    marks = [word for word in words if word.text == "Nº"]
    rest = [word for word in words if word.text not in ("Nº", "★", *"BINGO")]
    numbers = [min(rest, key=lambda word: abs(word.x - mark.x) + 2 * abs(word.y - mark.y))
               for mark in marks]
    cells = [word for word in rest if word not in numbers]
    if numbers[0].y - marks[0].y > 6:  # tickets, one above the other
        return [(number, [word for word in cells
                          if number == min(numbers, key=lambda other: abs(other.y - word.y))])
                for number in sorted(numbers, key=lambda number: number.y)]
    cards = []
    top = 0.0
    for feet in rows_of(numbers):  # cards side by side, with as many cells each
        band = sorted(word for word in cells if top < word.y < feet[0].y)
        size = len(band) // len(feet)
        cards += [(number, band[i * size:(i + 1) * size]) for i, number in enumerate(feet)]
        top = feet[0].y
    return cards


def main() -> None:
    pages = subprocess.check_output(["pdftotext", "-bbox", sys.argv[1], "-"], text=True)
    for height, page in re.findall(r'<page [^>]*height="(.*?)">(.*?)</page>', pages, re.S):
        words = [Word((float(left) + float(right)) / 2, (float(top) + float(bottom)) / 2,
                      html.unescape(text))
                 for left, top, right, bottom, text in WORD.findall(page)]
        said = " ".join(word.text for word in words)
        heading = [re.findall(label + r" (\w+)", said)[0] for label in ("Book", "Game", "run")]
        body = [word for word in words if CARDS_TOP < word.y < float(height) - FOOTER]
        for number, cells in read_cards(body):
            print(*heading, number.text, *(cell.text for row in rows_of(cells) for cell in row))


if __name__ == "__main__":
    main()
