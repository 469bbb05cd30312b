"""What stands in a cell: nothing, pencil marks, a printed or written symbol, or something else."""

from dataclasses import dataclass
from enum import IntEnum
from random import Random

import numpy as np

import marks
from glyphs import CAPITALS, DIGITS, LOWER_CASE, OTHER_LETTERS
from raster import Raster, blank, clouds, reweighted, side_by_side, stamped, wobbled
from stock import Stock

# In the order of src/scan/alphabet.rs. An I counts as a 1 and an O as a 0, as they often look it.
SYMBOLS = [str(number) for number in range(17)] + [c for c in CAPITALS if c not in "IO"]
_NUMBERS = SYMBOLS[10:17]


class Kind(IntEnum):
    EMPTY = 0
    MARKS = 1
    PRINTED = 2
    WRITTEN = 3
    OTHER = 4


@dataclass(frozen=True)
class Content:
    kind: Kind
    # Where it comes from, for the report.
    source: str
    ink: Raster
    # The most blur that leaves it legible, in cells.
    blur_limit: float
    text: str = ""

    @property
    def symbol(self) -> int:
        """Its place in SYMBOLS, or -1 for none."""
        text = self.text.upper().replace("I", "1").replace("O", "0")
        return SYMBOLS.index(text) if text else -1


def any_content(stock: Stock, dice: Random, *, is_mostly_pen: bool = False) -> Content:
    makers = (_empty, _marks, _printed, _written, _other)
    shares = (8, 16, 22, 50, 4) if is_mostly_pen else (7, 18, 30, 38, 7)
    return dice.choices(makers, shares)[0](stock, dice)


def _empty(_stock: Stock, dice: Random) -> Content:
    return Content(Kind.EMPTY, "empty", marks.dots(dice) if dice.random() < 0.04 else blank(), 0.07)


def _marks(stock: Stock, dice: Random) -> Content:
    if dice.random() < 0.38:
        ink = marks.typed(stock, dice, may_be_letters=True).ink
        return Content(Kind.MARKS, "typed marks", ink, 0.025)
    found = marks.written(stock, dice)
    ink = marks.struck_out(found.ink, dice) if dice.random() < 0.1 else found.ink
    return Content(Kind.MARKS, "hand marks", ink, 0.03 + 0.04 * found.height)


def _any_text(dice: Random, share_of_digits: float) -> str:
    if dice.random() < share_of_digits:
        return dice.choice(DIGITS)
    return dice.choice([*CAPITALS, *CAPITALS[:7], *LOWER_CASE, *_NUMBERS, *_NUMBERS, "0", "0"])


def _printed(stock: Stock, dice: Random) -> Content:
    text, height = _any_text(dice, 0.68), dice.triangular(0.3, 0.82, 0.48)
    face, source = stock.any_face(dice), "print" if text in [*DIGITS] else "print, 0 and 10 on"
    glyph = side_by_side([face[character] for character in text], dice.uniform(0.04, 0.22), dice)
    if text in [*"ace"]:
        height = max(0.75 * height, 0.27)
    ink = _set_in_type(glyph, height, dice)
    blur_limit = (0.135 if source == "print" else 0.09) * height
    return Content(Kind.PRINTED, source, ink, blur_limit, text)


def _written(stock: Stock, dice: Random) -> Content:
    text, height = _any_text(dice, 0.93), dice.triangular(0.27, 0.95, 0.6)
    if text in _NUMBERS:
        height = dice.uniform(0.42, 0.7)
    sources, figures = zip(*(stock.handwriting(c, height, dice) for c in text), strict=True)
    glyph = side_by_side(figures, dice.uniform(0.05, 0.3), dice, unevenness=0.08)
    ink = _penned(glyph, height, dice)
    if dice.random() < 0.06:
        # It was gone over a second time.
        ink = np.maximum(ink, wobbled(ink, dice, 2.2 * height))
    if height > 0.45 and dice.random() < 0.16:
        is_on_rim = dice.random() < 0.6
        old = marks.on_the_rim(stock, dice) if is_on_rim else marks.in_rows(stock, dice, 0.25)
        ink = np.maximum(ink, old.ink * dice.uniform(0.3, 1))
    source = sources[0] if text in [*DIGITS] else "hand, 0 and 10 on"
    return Content(Kind.WRITTEN, source, ink, 0.075 * height, text)


def _other(stock: Stock, dice: Random) -> Content:
    """A misposed symbol tells how a picture is turned. The rest, that it is no Sudoku."""
    face, height, kind = stock.any_face(dice), dice.uniform(0.36, 0.75), dice.random()
    if kind < 0.58:
        ink = _misposed(_set_in_type(face[digit := dice.choice(DIGITS)], height, dice), digit, dice)
    elif kind < 0.64:
        ink = _set_in_type(face[dice.choice("ABFGJKPabefg")], height, dice)
        ink = np.rot90(ink, dice.choice((1, 3)))
    elif kind < 0.81:
        _, glyph = stock.handwriting(digit := dice.choice(DIGITS), height, dice)
        ink = _penned(glyph, height, dice)
        ink = _misposed(ink, digit, dice) if digit in "347" else np.rot90(ink, dice.choice((1, 3)))
    elif kind < 0.87:
        ink = _set_in_type(face[dice.choice(OTHER_LETTERS)], height, dice)
    elif kind < 0.94:
        number = side_by_side([face[figure] for figure in str(dice.randrange(17, 100))], 0.12, dice)
        ink = _set_in_type(number, height := dice.uniform(0.33, 0.5), dice)
    else:
        ink = np.clip(clouds(dice, dice.randrange(5, 16)) * 2 - dice.uniform(0, 1), 0, 1)
    return Content(Kind.OTHER, "other", np.ascontiguousarray(ink), 0.1 * height)


def _set_in_type(glyph: Raster, height: float, dice: Random) -> Raster:
    room = min(0.07, (1 - height) / 5)
    centre = (dice.gauss(0, 0.045), dice.gauss(0, room))
    stretch, slant, tilt = dice.uniform(0.82, 1.2), dice.gauss(0, 0.035), dice.gauss(0, 0.03)
    ink = stamped(glyph, height, centre, stretch, slant, tilt)
    if dice.random() < 0.3:
        ink = reweighted(ink, dice.uniform(0.25, 0.55))
    if dice.random() < 0.2:
        # Newsprint takes ink unevenly.
        ink = ink * np.clip(0.9 + 0.18 * clouds(dice, dice.randrange(8, 30)), 0.3, 1)
    return ink


def _penned(glyph: Raster, height: float, dice: Random) -> Raster:
    centre = (dice.gauss(0, 0.075), dice.gauss(0, 0.065))
    stretch, slant, tilt = dice.uniform(0.7, 1.25), dice.gauss(0.06, 0.14), dice.gauss(0, 0.08)
    ink = stamped(glyph, height, centre, stretch, slant, tilt)
    ink = wobbled(ink, dice, dice.uniform(0.6, 3.2) * height)
    pressure = 0.9 + dice.uniform(0, 0.22) * clouds(dice, dice.randrange(5, 20))
    return ink * np.clip(pressure, 0.25, 1)


def _misposed(ink: Raster, digit: str, dice: Random) -> Raster:
    """Turned or mirrored, in any way that does not make a digit again."""
    poses = [
        np.rot90(ink),
        np.rot90(ink, 3),
        np.rot90(ink),
        np.rot90(ink, 3),
        ink.T,
        ink[::-1, ::-1].T,
    ]
    if digit in "23457":
        poses += [ink[::-1, ::-1]] * 5
    if digit in "2345679":
        poses += [ink[:, ::-1]] * 2
    if digit in "245679":
        poses += [ink[::-1]] * 2
    return dice.choice(poses)
