"""What setters draw for their rules: dots, letters, lines and shapes."""

from random import Random

import cv2
import numpy as np

from raster import CANVAS, CELL, Raster, blank, stamped
from stock import Stock

_SUBPIXEL_BITS = 3


def _point(x: float, y: float) -> tuple[int, int]:
    """From cells, counted from the middle of the canvas."""
    scale = 2**_SUBPIXEL_BITS
    return round((CANVAS / 2 + x * CELL) * scale), round((CANVAS / 2 + y * CELL) * scale)


def line(points: list[tuple[float, float]], width: float) -> Raster:
    sheet, pixels = np.zeros((CANVAS, CANVAS), np.uint8), max(1, round(width * CELL))
    path = [np.array([_point(*point) for point in points], np.int32)]
    cv2.polylines(sheet, path, False, (255,), pixels, cv2.LINE_AA, _SUBPIXEL_BITS)
    return sheet.astype(np.float32) / 255


def _disc(x: float, y: float, radius: float) -> Raster:
    return line([(x, y), (x, y)], 2 * radius)


def _ring(page: Raster, x: float, y: float, radius: float, dice: Random) -> Raster:
    rim, shade = dice.uniform(0.015, 0.04), dice.uniform(0.5, 1)
    return np.maximum(page, _disc(x, y, radius) * shade) * (1 - _disc(x, y, radius - rim))


def shape_in_cell(dice: Random) -> Raster:
    """A circle or a square for odd or even, or the bulb of a thermometer or an arrow."""
    radius, shade, kind = dice.uniform(0.28, 0.43), dice.uniform(0.12, 0.45), dice.random()
    x, y = dice.gauss(0, 0.02), dice.gauss(0, 0.02)
    if kind < 0.25:
        return _ring(blank(), x, y, radius, dice) * dice.uniform(0.4, 1)
    if kind < 0.5:
        square = blank()
        corners = _point(x - radius, y - radius), _point(x + radius, y + radius)
        cv2.rectangle(square, *corners, (shade,), -1, shift=_SUBPIXEL_BITS)
        return square
    stem = line([(x, y), _any_step(dice)], dice.uniform(0.15, 0.3)) * (dice.random() < 0.5)
    return np.maximum(_disc(x, y, radius), stem) * shade


def line_through_cell(dice: Random) -> Raster:
    """From the middle of one neighbour to that of another."""
    width, shade = _any_pen(dice)
    return line([_any_step(dice), (0, 0), _any_step(dice)], width) * shade


def diagonal(dice: Random) -> Raster:
    """One, or both. Their rule is played, so they are no sign of another."""
    width, shade, ink = dice.uniform(0.015, 0.06), dice.uniform(0.15, 0.8), blank()
    for slope in dice.choice(((1,), (-1,), (1,), (-1,), (1, -1))):
        slip = dice.gauss(0, 0.03)
        ink = np.maximum(ink, line([(-1, slip - slope), (1, slip + slope)], width) * shade)
    return ink


def on_a_side(page: Raster, stock: Stock, dice: Random) -> Raster:
    """The side runs down the middle of the canvas."""
    x, y, kind = dice.gauss(0, 0.025), dice.gauss(0, 0.03), dice.randrange(8)
    if kind == 0:
        return np.maximum(page, _disc(x, y, dice.uniform(0.07, 0.16)) * dice.uniform(0.6, 1))
    if kind == 1:
        return _ring(page, x, y, dice.uniform(0.08, 0.17), dice)
    if kind == 2:
        return _ring(page, x, dice.choice((-0.5, 0.5)), dice.uniform(0.22, 0.35), dice)
    if kind < 5:
        size = dice.uniform(0.17, 0.34)
        if kind == 3:
            ink = stamped(stock.any_face(dice)[dice.choice("XV")], size, (x, y))
            ink = ink if dice.random() < 0.5 else ink.T
        else:
            tip = dice.choice((-1, 1)) * size * dice.uniform(0.25, 0.45)
            ends = [(x - tip, y - size / 2), (x + tip, y), (x - tip, y + size / 2)]
            ink = line(ends, dice.uniform(0.02, 0.05))
        return np.maximum(page * (1 - _disc(x, y, size * 0.6) * (dice.random() < 0.6)), ink)
    width, shade = _any_pen(dice)
    return page + line([(-1, y), (1, y)], width) * shade * (1 - np.clip(page, 0, 1))


def _any_step(dice: Random) -> tuple[float, float]:
    return dice.choice([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y])


def _any_pen(dice: Random) -> tuple[float, float]:
    """A width and a darkness: broad and pale, or fine and dark."""
    if dice.random() < 0.6:
        return dice.uniform(0.1, 0.33), dice.uniform(0.12, 0.5)
    return dice.uniform(0.025, 0.08), dice.uniform(0.3, 0.9)
