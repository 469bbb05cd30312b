"""From ink on a page to what the network is shown: light, lens, sensor, JPEG, and levelling."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from raster import CANVAS, CELL, MARGIN, Raster, blank, blurred, clouds, noise, resized

# These and the levelling must agree with src/scan/patch.rs.
PATCH = 40
LIMIT = 1.5
_PAPER = slice(5, 35)
_MIDDLE = slice(9, 31)
_INK_PIXELS = 12

_STROKE = 0.07


@dataclass(frozen=True)
class Frame:
    """A square of the canvas. Its start, from the middle, and its span are in cells."""

    start: float
    span: float
    pixels: int
    # So many pixels at each edge may show the grid's lines, so their ink does not set the level.
    rim: int


NOTES_FRAME = Frame(-0.5 - MARGIN, 1 + 2 * MARGIN, 48, 9)
TOTAL_FRAME = Frame(-0.5 - MARGIN, 0.64, 32, 8)
SIDE_FRAME = Frame(-0.4, 0.8, 32, 0)


def cell_patch(darkness: Raster, blur_limit: float, dice: Random) -> Raster:
    """`darkness` is 1 for the grid's usual ink, and `blur_limit` is in cells."""
    picture, usual_ink = _picture_of(darkness, blur_limit, dice)
    return _levelled(resized(picture, PATCH, PATCH), usual_ink)


def detail_patch(darkness: Raster, frame: Frame, blur_limit: float, dice: Random) -> Raster:
    """What lies in `frame`, with its strongest ink made 1."""
    picture = resized(_picture_of(darkness, blur_limit, dice)[0], CANVAS, CANVAS)
    start, span = round(CANVAS / 2 + frame.start * CELL), round(frame.span * CELL)
    patch = resized(picture[start : start + span, start : start + span], frame.pixels, frame.pixels)
    paper = _ranked(patch, 0.5)
    darkness = (paper - patch) / max(paper, 0.2)
    inside = np.abs(
        darkness[frame.rim : frame.pixels - frame.rim, frame.rim : frame.pixels - frame.rim]
    )
    ink = _ranked(inside, 1 - _INK_PIXELS / inside.size)
    return np.clip(darkness / max(ink, 0.15), -LIMIT, LIMIT)


def _picture_of(darkness: Raster, blur_limit: float, dice: Random) -> tuple[Raster, float]:
    """Its brightness, and how dark the grid's usual ink comes out."""
    darkness = np.ascontiguousarray(darkness, np.float32)
    contrast = dice.uniform(0.3, 0.95)
    # A selected cell may have light digits on a dark tint.
    is_reversed = dice.random() < 0.03
    paper = dice.uniform(0.3, 0.55) if is_reversed else dice.uniform(0.35, 0.95)
    light = np.clip(paper * (1 + (contrast if is_reversed else -contrast) * darkness), 0.02, 1)
    finest = math.ceil(0.7 / max(blur_limit, 0.02))
    side = min(CANVAS, max(finest, round(dice.triangular(18, 100, 45))))
    if dice.random() < 0.2:
        picture, blur = resized(light, side, side), 0.0
    else:
        blur = blur_limit * dice.random() ** 1.3
        picture = _photographed(light, side, blur, dice)
    spread = math.hypot(blur, 0.5 / min(side, PATCH))
    usual_ink = contrast * math.erf(_STROKE / (2.83 * spread)) * dice.uniform(0.8, 1.2)
    return picture, usual_ink


def _levelled(patch: Raster, usual_ink: float) -> Raster:
    """Makes paper 0 and the cell's ink 1, but leaves faint what is far fainter than `usual_ink`."""
    paper = _ranked(patch[_PAPER, _PAPER], 0.5)
    darkness = (paper - patch) / max(paper, 0.2)
    middle = np.abs(darkness[_MIDDLE, _MIDDLE])
    own_ink = _ranked(middle, 1 - _INK_PIXELS / middle.size)
    return np.clip(darkness / max(own_ink, usual_ink / 2, 0.05), -LIMIT, LIMIT)


def _ranked(values: Raster, share: float) -> float:
    rank = round(values.size * share)
    return float(np.partition(values, rank, axis=None)[rank])


def _photographed(light: Raster, side: int, blur: float, dice: Random) -> Raster:
    light = light * (1 + dice.uniform(0, 0.05) * clouds(dice, dice.randrange(2, 6)))
    if dice.random() < 0.1:
        light = light * _shadow(dice)
    picture = resized(_defocused(light, blur * CELL, dice), side, side)
    grain = noise(dice, side) * dice.uniform(0, 0.03) * float(picture.mean())
    picture = picture + blurred(grain, dice.uniform(0, 1))
    if dice.random() < 0.4:
        # Phones sharpen, which leaves a halo round each stroke.
        picture += (picture - blurred(picture, dice.uniform(0.8, 2.5))) * dice.uniform(0.3, 1.4)
    if dice.random() < 0.6:
        pixels = np.clip(picture * 255, 0, 255).astype(np.uint8)
        _, file = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, dice.randrange(35, 95)])
        picture = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.float32) / 255
    return picture


def _shadow(dice: Random) -> Raster:
    rows, columns = np.indices((CANVAS, CANVAS), np.float32) - CANVAS / 2
    angle = dice.uniform(0, math.tau)
    distance = rows * math.sin(angle) + columns * math.cos(angle) + dice.uniform(-30, 30)
    shade = np.clip(distance / dice.uniform(4, 50) + 0.5, 0, 1)
    return np.asarray(1 - dice.uniform(0.1, 0.45) * shade, np.float32)


def _defocused(light: Raster, sigma: float, dice: Random) -> Raster:
    """A soft lens, a missed focus, or a shaking hand."""
    kind = dice.random()
    if kind < 0.6 or sigma < 1:
        return blurred(light, sigma)
    reach = math.ceil(2 * sigma)
    kernel = blank(2 * reach + 1)
    if kind < 0.8:
        cv2.circle(kernel, (reach, reach), round(1.6 * sigma), (1,), -1)
    else:
        angle = dice.uniform(0, math.pi)
        x, y = round(1.7 * sigma * math.cos(angle)), round(1.7 * sigma * math.sin(angle))
        cv2.line(kernel, (reach - x, reach - y), (reach + x, reach + y), (1,))
    return blurred(cv2.filter2D(light, -1, kernel / kernel.sum()), 0.45 * sigma)
