"""A killer's cages, in the many ways that papers and programs draw them."""

from dataclasses import dataclass
from random import Random

import numpy as np

from raster import CANVAS, CELL, PLACES, Raster, blank, side_by_side, stamped
from stock import Stock

HIGHEST_TOTAL = 45


@dataclass(frozen=True)
class Outline:
    """Lengths are in cells. With no inset it lies on the grid's line."""

    inset: float
    width: float
    darkness: float
    period: float
    # The share of each period that is ink.
    duty: float

    @staticmethod
    def any(dice: Random) -> "Outline":
        is_on_the_line = dice.random() < 0.14
        is_solid = not is_on_the_line and dice.random() < 0.25
        return Outline(
            inset=0 if is_on_the_line else dice.triangular(0.04, 0.17, 0.08),
            width=dice.uniform(0.03, 0.07)
            if is_on_the_line
            else dice.triangular(0.01, 0.05, 0.018),
            darkness=dice.uniform(0.6 if is_on_the_line else 0.3, 1.1),
            period=dice.uniform(0.11 if is_on_the_line else 0.05, 0.27),
            duty=1 if is_solid else dice.uniform(0.35, 0.7),
        )

    def upright(self, x: float, top: float, bottom: float, dice: Random) -> Raster:
        """A piece of it, placed from the middle of the canvas."""
        across = np.clip((self.width / 2 - np.abs(PLACES - x)) * CELL + 0.5, 0, 1)
        phase = np.abs((PLACES / self.period + dice.random()) % 1 - 0.5)
        along = np.clip((self.duty / 2 - phase) * self.period * CELL + 0.5 + (self.duty == 1), 0, 1)
        along = along * (top < PLACES) * (bottom > PLACES)
        return np.outer(along, across).astype(np.float32) * self.darkness

    def round_a_cell(self, dice: Random, *, is_first: bool) -> Raster:
        """A cage's first cell has a wall above it and one to its left."""
        ink, near = blank(), 0.5 - self.inset
        walls = [[is_first or dice.random() < 0.5, dice.random() < 0.6] for _ in range(2)]
        for way in range(2):
            slip, (has_start, has_end) = dice.gauss(0, 0.02), walls[1 - way]
            span = -near if has_start else -1, near if has_end else 1
            for side, is_wall in zip((-1, 1), walls[way], strict=True):
                if is_wall:
                    ink = np.maximum(ink, self.upright(slip + side * near, *span, dice))
                    ink = np.maximum(ink, self.upright(slip + side * (1 - near), *span, dice))
            ink = ink.T
        return ink


def with_total(
    page: Raster, total: int, stock: Stock, dice: Random, shift: tuple[float, float] = (0, 0)
) -> tuple[Raster, float]:
    """Puts `total` in the top left corner: bare, in a gap or on a badge. Also gives its height."""
    face, height = stock.any_face(dice), dice.triangular(0.115, 0.3, 0.17)
    glyph = side_by_side([face[figure] for figure in str(total)], dice.uniform(0.02, 0.22), dice)
    stretch = dice.uniform(0.85, 1.15)
    width = height * stretch * glyph.shape[1] / glyph.shape[0]
    left = min(dice.triangular(-0.02, 0.22, 0.1), 0.54 - width)
    top = dice.triangular(-0.02, 0.21, 0.1)
    x, y = shift[0] + left + width / 2 - 0.5, shift[1] + top + height / 2 - 0.5
    ink, style = stamped(glyph, height, (x, y), stretch), dice.random()
    pads = dice.uniform(0.01, 0.07), dice.uniform(0.01, 0.06)
    across, down = (
        np.clip((length / 2 + pad - np.abs(PLACES - middle)) * CELL + 0.5, 0, 1)
        for middle, length, pad in zip((x, y), (width, height), pads, strict=True)
    )
    # The paper behind it, and its ink.
    if style < 0.22:
        behind, colour = None, dice.uniform(0.55, 1.1)
    elif style < 0.72:
        behind, colour = 0.0, dice.uniform(0.5, 1.1)
    elif style < 0.87:
        behind, colour = dice.uniform(-0.3, 0.45), dice.uniform(0.9, 1.2)
    else:
        behind, colour = dice.uniform(0.45, 1), dice.uniform(-0.2, 0.05)
    if behind is not None:
        page = page + (behind - page) * np.outer(down, across)
    return (page + (colour - page) * ink).astype(np.float32), height


def heavy_walls(dice: Random, *, is_first: bool) -> Raster:
    """Some programs draw cages as broad lines, and no boxes."""
    width, darkness = dice.uniform(0.08, 0.24), dice.uniform(0.5, 1.1)
    profiles = np.zeros((2, CANVAS), np.float32)
    for profile in profiles:
        for side in (-0.5, 0.5):
            if (is_first and side < 0) or dice.random() < 0.6:
                distance = np.abs(PLACES - dice.gauss(side, 0.02))
                profile += np.clip((width / 2 - distance) * CELL + 0.5, 0, 1) * darkness
    return np.maximum(profiles[0][:, None], profiles[1][None, :])
