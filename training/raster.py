"""Small operations on pictures of ink, where 0 is bare paper and 1 is fully covered."""

from collections.abc import Sequence
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Raster = NDArray[Any]

# A cell is drawn on a square canvas, with a margin of its neighbours. See src/scan/patch.rs.
CANVAS = 80
MARGIN = 0.08
CELL = CANVAS / (1 + 2 * MARGIN)
# Where the middle of each row or column is, in cells from the middle of the canvas.
PLACES = ((np.arange(CANVAS) + 0.5 - CANVAS / 2) / CELL).astype(np.float32)

_NOISE = np.random.default_rng(0).standard_normal((1024, 1024), np.float32)
_ROWS, _COLUMNS = np.indices((CANVAS, CANVAS), np.float32)


def blank(side: int = CANVAS) -> Raster:
    return np.zeros((side, side), np.float32)


def trimmed(ink: Raster) -> Raster:
    left, top, width, height = cv2.boundingRect((ink > 0.2).astype(np.uint8))
    return ink[top : top + height, left : left + width].copy() if width else ink


def resized(picture: Raster, width: int, height: int) -> Raster:
    method = cv2.INTER_AREA if height < picture.shape[0] else cv2.INTER_LINEAR
    return cv2.resize(picture, (max(width, 1), max(height, 1)), interpolation=method)


def blurred(picture: Raster, sigma: float) -> Raster:
    return cv2.GaussianBlur(picture, (0, 0), sigma) if sigma > 0.3 else picture


def noise(dice: Random, side: int) -> Raster:
    """White noise. It is cut from a stock, which is much faster than drawing it."""
    top, left = dice.randrange(1024 - side), dice.randrange(1024 - side)
    return _NOISE[top : top + side, left : left + side]


def clouds(dice: Random, knots: int, side: int = CANVAS) -> Raster:
    """Smooth noise, with about this many bumps across."""
    return cv2.resize(noise(dice, knots), (side, side), interpolation=cv2.INTER_CUBIC)


def stamped(
    glyph: Raster,
    height: float,
    centre: tuple[float, float],
    stretch: float = 1.0,
    slant: float = 0.0,
    tilt: float = 0.0,
) -> Raster:
    """A canvas with `glyph` on it. Lengths are in cells, and `centre` is from the cell's own."""
    rows, columns = glyph.shape
    scale = min(height * CELL / rows, 0.9 * CELL / (columns * stretch))
    glyph = resized(glyph, round(columns * scale * stretch), round(rows * scale))
    cos, sin = np.cos(tilt), np.sin(tilt)
    matrix = np.array([[cos, -sin - slant, 0], [sin, cos, 0]])
    middle = (np.array(glyph.shape[::-1]) - 1) / 2
    matrix[:, 2] = (CANVAS - 1) / 2 + np.array(centre) * CELL - matrix[:, :2] @ middle
    return cv2.warpAffine(glyph, matrix, (CANVAS, CANVAS))


def side_by_side(
    glyphs: Sequence[Raster], gap: float, dice: Random, unevenness: float = 0.0
) -> Raster:
    """One glyph of several. `gap` and `unevenness` are shares of their height."""
    if len(glyphs) == 1:
        return glyphs[0]
    height = 48
    sheet, left = np.zeros((2 * height, 2 * height * len(glyphs)), np.float32), 0
    for glyph in glyphs:
        rows = round(height * (1 + dice.uniform(-1.5, 1.5) * unevenness))
        columns = max(1, min(round(rows * glyph.shape[1] / glyph.shape[0]), rows))
        top = (2 * height - rows) // 2 + round(dice.uniform(-1, 1) * unevenness * height)
        place = sheet[top : top + rows, left : left + columns]
        np.maximum(place, resized(glyph, columns, rows), out=place)
        # A narrow 1 is given more room than it fills.
        left += columns + round((gap + 0.12 * (columns < 0.35 * rows)) * height)
    return trimmed(sheet)


def wobbled(ink: Raster, dice: Random, pixels: float) -> Raster:
    """Bent a little everywhere, as no hand draws a shape twice."""
    knots = dice.choice((4, 5, 6))
    across, down = (clouds(dice, knots) * pixels for _ in range(2))
    return cv2.remap(ink, _COLUMNS + across, _ROWS + down, cv2.INTER_LINEAR)


def reweighted(ink: Raster, level: float) -> Raster:
    """Thinner strokes for a `level` over 0.5, and thicker ones under it."""
    soft = blurred(ink, 1.2)
    return np.clip((soft / max(float(soft.max()), 1e-3) - level) * 3.5 + 0.5, 0, 1) * (soft > 0.02)
