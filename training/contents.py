"""What stands in a cell: nothing, pencil marks, a printed or written digit, or something else."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

import glyphs
import strokes
from glyphs import DIGITS, LETTERS, Face
from raster import Raster, blank, clouds, reweighted, stamped, wobbled

# The network's classes. Printed digits are 1 to 9, and written ones 10 to 18.
EMPTY = 0
WRITTEN = 9
OTHER = 19
CLASSES = 20


@dataclass(frozen=True)
class Content:
    label: int
    # Where it comes from, for the report.
    source: str
    ink: Raster
    # The most blur that leaves it legible, in cells.
    blur_limit: float


class Stock:
    """The glyphs that are trained on, or those that are kept out."""

    def __init__(self, *, kept_out: bool) -> None:
        families = [f for f in glyphs.families() if f.is_kept_out == kept_out]
        self.print_families = [f.faces() for f in families if not f.is_handwriting]
        self.hand_families = [f.faces() for f in families if f.is_handwriting]
        self.mnist = glyphs.mnist(kept_out=kept_out)

    def any_content(self, dice: Random) -> Content:
        makers = (self._empty, self._marks, self._printed, self._written, self._other)
        return dice.choices(makers, (7, 12, 29, 42, 10))[0](dice)

    def any_face(self, dice: Random) -> Face:
        return dice.choice(dice.choice(self.print_families))

    def _empty(self, _dice: Random) -> Content:
        return Content(EMPTY, "empty", blank(), 0.07)

    def _printed(self, dice: Random) -> Content:
        digit, height = dice.choice(DIGITS), dice.triangular(0.3, 0.82, 0.48)
        ink = _set_in_type(self.any_face(dice)[digit], height, dice)
        return Content(int(digit), "print", ink, 0.135 * height)

    def _written(self, dice: Random) -> Content:
        digit, height = dice.choice(DIGITS), dice.triangular(0.27, 0.95, 0.6)
        source, glyph = self._handwriting(digit, height, dice)
        ink = _penned(glyph, height, dice)
        if dice.random() < 0.06:
            # It was gone over a second time.
            ink = np.maximum(ink, wobbled(ink, dice, 2.2 * height))
        if height > 0.45 and dice.random() < 0.12:
            ink = np.maximum(ink, self._corner_marks(dice) * dice.uniform(0.4, 1))
        return Content(WRITTEN + int(digit), source, ink, 0.075 * height)

    def _handwriting(self, digit: str, height: float, dice: Random) -> tuple[str, Raster]:
        source = dice.choices(("strokes", "mnist", "hand fonts"), (42, 38, 20))[0]
        if source == "strokes":
            thickness = min(dice.triangular(0.015, 0.1, 0.035) / height, 0.15)
            return source, strokes.drawn(digit, dice, thickness)
        if source == "mnist":
            glyph = dice.choice(self.mnist[digit])
            return source, _thinned(glyph, dice) if dice.random() < 0.55 else glyph
        return source, dice.choice(dice.choice(self.hand_families))[digit]

    def _marks(self, dice: Random) -> Content:
        ink = self._typed_marks(dice) if dice.random() < 0.72 else self._corner_marks(dice)
        return Content(EMPTY, "marks", ink, 0.025)

    def _typed_marks(self, dice: Random) -> Raster:
        face, count = self.any_face(dice), dice.choice((1, 1, 2, 2, 3, 3, 4, 5, 7, 9))
        digits = sorted(dice.sample(range(9), count))
        pitch, height = dice.uniform(0.2, 0.34), dice.uniform(0.12, 0.27)
        style = dice.choice(("keypad", "keypad", "keypad", "packed", "packed", "row"))
        if style == "keypad":
            down = dice.choice((1, 1, -1)) * pitch * dice.uniform(0.95, 1.2)
            places = [((d % 3 - 1) * pitch, (d // 3 - 1) * down) for d in digits]
            height = min(height, 0.9 * pitch, 0.24)
        elif style == "packed":
            across, rows = dice.choice((2, 3, 3)) if count < 5 else 3, max(2, (count + 2) // 3)
            down, left = dice.uniform(0.3, 0.42 if rows == 2 else 0.33), (across - 1) / 2
            places = [
                ((i % across - left) * pitch, (i // across - (rows - 1) / 2) * down)
                for i in range(count)
            ]
        else:
            height, level = min(height, 0.22, 1.1 / count), dice.choice((0.0, 0.0, -0.3, 0.3))
            places = [((i - (count - 1) / 2) * height * 0.8, level) for i in range(count)]
        right, low, stretch = dice.gauss(0, 0.035), dice.gauss(0, 0.035), dice.uniform(0.9, 1.25)
        marks = (
            stamped(face[DIGITS[digit]], height, (x + right, y + low), stretch)
            * dice.choice((1, 1, 1, 0.65))
            for digit, (x, y) in zip(digits, places, strict=True)
        )
        return np.maximum.reduce(list(marks))

    def _corner_marks(self, dice: Random) -> Raster:
        rim = [(x, y) for y in (-0.31, 0.31) for x in (-0.32, -0.11, 0.11, 0.32)]
        count, ink = dice.choice((1, 2, 2, 3, 4)), blank()
        for x, y in rim[:count] if dice.random() < 0.5 else dice.sample(rim, count):
            height = dice.uniform(0.15, 0.3)
            _, glyph = self._handwriting(dice.choice(DIGITS), height, dice)
            place = (dice.gauss(x, 0.025), dice.gauss(y, 0.025))
            ink = np.maximum(ink, stamped(glyph, height, place, slant=dice.gauss(0.1, 0.15)))
        return ink

    def _other(self, dice: Random) -> Content:
        """A misposed digit tells how a picture is turned. The rest, that it is no Sudoku."""
        face, height, kind = self.any_face(dice), dice.uniform(0.36, 0.75), dice.random()
        if kind < 0.55:
            ink = _misposed(
                _set_in_type(face[digit := dice.choice(DIGITS)], height, dice), digit, dice
            )
        elif kind < 0.72:
            _, glyph = self._handwriting(digit := dice.choice(DIGITS), height, dice)
            ink = _penned(glyph, height, dice)
            ink = (
                _misposed(ink, digit, dice)
                if digit in "347"
                else np.rot90(ink, dice.choice((1, 3)))
            )
        elif kind < 0.84:
            ink = _set_in_type(face[dice.choice(LETTERS)], height, dice)
        elif kind < 0.94:
            height = dice.uniform(0.33, 0.5)
            pair = [face[dice.choice(DIGITS)], face[dice.choice(DIGITS + "0")]]
            left, right = (
                stamped(g, height, (x * height, 0)) for g, x in zip(pair, (-0.4, 0.4), strict=True)
            )
            ink = np.maximum(left, right)
        else:
            ink = np.clip(clouds(dice, dice.randrange(5, 16)) * 2 - dice.uniform(0, 1), 0, 1)
        return Content(OTHER, "other", np.ascontiguousarray(ink), 0.1 * height)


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


def _thinned(glyph: Raster, dice: Random) -> Raster:
    """MNIST's strokes are a felt tip's. This keeps their spines, as a ballpoint would draw them."""
    padded = cv2.copyMakeBorder((glyph > 0.5).astype(np.uint8), 2, 2, 2, 2, cv2.BORDER_CONSTANT)
    depth = cv2.distanceTransform(padded, cv2.DIST_L2, 3)
    crest = cv2.dilate(depth, np.ones((5, 5), np.uint8))
    return np.clip(depth - crest + dice.uniform(1.6, 2.8), 0, 1) * padded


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
