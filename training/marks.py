"""Pencil marks, as programs set them and as people write them."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from glyphs import CAPITALS, DIGITS
from raster import CANVAS, CELL, Raster, blank, side_by_side, stamped, wobbled
from stock import Stock


@dataclass(frozen=True)
class Marks:
    digits: list[str]
    ink: Raster
    # That of one digit, in cells.
    height: float


def typed(stock: Stock, dice: Random, *, may_be_letters: bool = False) -> Marks:
    face, count = stock.any_face(dice), dice.choice((1, 1, 2, 2, 3, 3, 4, 5, 7, 9))
    digits = sorted(dice.sample(range(9), count))
    pitch, height = dice.uniform(0.17, 0.34), dice.uniform(0.12, 0.27)
    style = dice.choice(("keypad", "keypad", "keypad", "packed", "packed", "row", "corners"))
    if style == "keypad":
        down = dice.choice((1, 1, 1, -1)) * pitch * dice.uniform(0.95, 1.25)
        places = [((d % 3 - 1) * pitch, (d // 3 - 1) * down) for d in digits]
        height = min(height, 0.9 * pitch, 0.24)
    elif style == "packed":
        across, rows = dice.choice((2, 3, 3)) if count < 5 else 3, max(2, (count + 2) // 3)
        down, left = dice.uniform(0.28, 0.42 if rows == 2 else 0.33), (across - 1) / 2
        height = min(height, 1.1 * pitch)
        places = [
            ((i % across - left) * pitch, (i // across - (rows - 1) / 2) * down)
            for i in range(count)
        ]
    elif style == "row":
        height, level = min(height, 0.25, 1.1 / count), dice.choice((0.0, 0.0, -0.3, 0.3))
        places = [((i - (count - 1) / 2) * height * 0.8, level) for i in range(count)]
    else:
        rim = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))
        places, height = [(0.3 * x, 0.3 * y) for x, y in rim[:count]], min(height, 0.22)
    right, low, stretch = dice.gauss(0, 0.035), dice.gauss(0, 0.04), dice.uniform(0.9, 1.2)
    alphabet = CAPITALS if may_be_letters and dice.random() < 0.1 else DIGITS
    inks = (
        stamped(face[alphabet[digit]], height, (x + right, y + low), stretch)
        * dice.choice((1, 1, 1, 1, 0.7))
        for digit, (x, y) in zip(digits, places, strict=True)
    )
    return Marks([DIGITS[digit] for digit in digits], np.maximum.reduce(list(inks)), height)


def written(stock: Stock, dice: Random) -> Marks:
    style = dice.choices((in_rows, on_the_rim, _in_their_places), (65, 25, 10))[0]
    return style(stock, dice)


def in_rows(stock: Stock, dice: Random, tallest: float = 0.5) -> Marks:
    """Side by side like a number, most often at the top of the cell."""
    count = dice.choices((1, 2, 3, 4, 5, 6), (8, 50, 24, 10, 5, 3))[0]
    digits = dice.sample(DIGITS, count)
    rows = [digits] if count < dice.choice((4, 5)) else [digits[:-2], digits[-2:]]
    # One digit that is any taller is an answer.
    tallest = min(tallest, 0.27 if count == 1 else 0.36 if len(rows) > 1 else 0.5)
    height = dice.triangular(0.17, tallest, min(0.33, tallest))
    room = 0.46 - len(rows) * height * 0.58
    is_at_top = dice.random() < 0.6 or tallest < 0.26
    top = dice.gauss(-room, 0.045) if is_at_top else dice.uniform(-room, room)
    across, slant, ink = dice.uniform(-1, 0.7), dice.gauss(0.08, 0.13), blank()
    for index, row in enumerate(rows):
        figures = [stock.handwriting(digit, height, dice)[1] for digit in row]
        glyph = side_by_side(figures, dice.uniform(-0.03, 0.3), dice, unevenness=0.1)
        stretch = min(dice.uniform(0.7, 1.1), 0.9 * glyph.shape[0] / glyph.shape[1] / height)
        width = height * stretch * glyph.shape[1] / glyph.shape[0]
        place = across * (0.46 - width / 2), top + (index - (len(rows) - 1) / 2) * height * 1.2
        ink = np.maximum(ink, stamped(glyph, height, place, stretch, slant, dice.gauss(0, 0.07)))
    return Marks(digits, wobbled(ink, dice, dice.uniform(0.2, 0.8)), height)


def on_the_rim(stock: Stock, dice: Random) -> Marks:
    rim = [(x, y) for y in (-0.31, 0.31) for x in (-0.32, -0.11, 0.11, 0.32)]
    count = dice.choice((1, 2, 2, 3, 4))
    places = rim[:count] if dice.random() < 0.4 else dice.sample(rim, count)
    return _at(places, dice.sample(DIGITS, count), dice.uniform(0.15, 0.32), stock, dice)


def _in_their_places(stock: Stock, dice: Random) -> Marks:
    """As on a keypad."""
    digits = dice.sample(range(9), dice.randint(1, 6))
    places = [((digit % 3 - 1) * 0.3, (digit // 3 - 1) * 0.3) for digit in digits]
    return _at(places, [DIGITS[digit] for digit in digits], dice.uniform(0.15, 0.25), stock, dice)


def _at(
    places: list[tuple[float, float]], digits: list[str], height: float, stock: Stock, dice: Random
) -> Marks:
    ink = blank()
    for digit, (x, y) in zip(digits, places, strict=True):
        _, glyph = stock.handwriting(digit, height, dice)
        place = (dice.gauss(x, 0.025), dice.gauss(y, 0.025))
        own_height, slant = height * dice.uniform(0.88, 1.1), dice.gauss(0.1, 0.15)
        ink = np.maximum(ink, stamped(glyph, own_height, place, dice.uniform(0.7, 1), slant))
    return Marks(digits, ink, height)


def struck_out(ink: Raster, dice: Random) -> Raster:
    """With a stroke or two through some part of it."""
    rows, columns = np.nonzero(ink > 0.3)
    struck = ink.copy()
    for _ in range(dice.randint(1, 2) if len(rows) else 0):
        at = dice.randrange(len(rows))
        x, y = int(columns[at]), int(rows[at])
        dx, dy = (round(dice.gauss(mean, 0.05) * CELL) for mean in (0.1, -0.11))
        cv2.line(struck, (x - dx, y - dy), (x + dx, y + dy), (0.9,), dice.randint(1, 3))
    return struck


def dots(dice: Random) -> Raster:
    """Some people mark a digit by a dot in its place on a keypad."""
    ink = blank()
    for digit in dice.sample(range(9), dice.randint(1, 6)):
        x, y = (
            round(CANVAS / 2 + dice.gauss(at - 1, 0.12) * 0.3 * CELL) for at in divmod(digit, 3)
        )
        cv2.circle(ink, (x, y), dice.randint(1, 4), (1,), -1)
    return ink
