"""Digits drawn as a pen would, in the shapes that are taught in Europe and in America."""

from functools import cache
from random import Random

import cv2
import numpy as np

from raster import Raster, trimmed

# A point is two figures from 0 to 9: across, then down. A curve runs smoothly through its points.
# After `>` the next curve starts at a corner, and after `/` the pen has been lifted.
SHAPES = {
    "1": [
        "50 54 59",
        "60 55 49",
        "33 51 60 > 60 65 69",
        "15 43 60 > 60 65 69",
        "07 44 60 > 60 65 79",
        "14 43 70 > 70 65 59",
        "32 50 > 50 55 59 / 19 59 99",
        "13 32 50 > 50 55 59 > 59 29 > 29 69 99",
        "23 42 60 > 60 54 49 > 49 19 > 19 58 98",
    ],
    "2": [
        "12 30 60 82 65 19 > 19 59 99",
        "21 50 71 73 46 19 > 19 48 69 98",
        "22 40 70 82 66 39 19 17 47 69 99",
        "11 40 61 54 27 29 59 98",
        "10 50 80 > 80 45 19 > 19 59 99",
        "33 21 50 72 56 19 > 19 37 59 88",
        "21 40 61 63 47 29 08 26 58 99",
    ],
    "3": [
        "11 40 71 63 34 > 34 75 87 59 18",
        "10 50 80 > 80 62 34 > 34 74 87 59 18",
        "21 50 71 53 44 > 44 75 77 49 19",
        "20 60 72 44 65 87 69 29",
        "12 30 60 72 44 > 44 84 97 69 39 17",
        "11 50 61 33 > 33 73 86 58 19",
    ],
    "4": [
        "60 33 06 > 06 56 96 / 60 65 69",
        "69 65 60 > 60 33 06 > 06 56 96",
        "20 23 15 > 15 55 95 / 70 75 79",
        "40 23 16 > 16 56 96 / 63 66 69",
        "40 23 16 46 85 / 74 66 59",
        "20 13 25 55 72 > 72 75 69",
        "30 13 16 46 73 > 73 66 79",
        "50 24 07 > 07 47 96 / 65 67 69",
        "10 14 > 14 44 74 / 80 75 69",
    ],
    "5": [
        "80 50 20 > 20 22 14 > 14 53 85 78 49 18",
        "30 22 24 > 24 54 76 68 39 18 / 30 60 90",
        "90 60 31 23 54 76 68 39 18",
        "31 23 34 65 77 49 19 / 31 61 90",
        "80 50 20 > 20 24 > 24 64 86 69 29",
        "20 13 > 13 53 75 68 29 / 31 60 90",
        "90 50 21 > 21 23 65 77 59 28",
    ],
    "6": [
        "70 41 14 17 49 78 86 54 26",
        "60 33 17 39 68 76 55 27",
        "81 60 31 15 28 59 87 75 45 16",
        "50 23 16 39 78 85 56 49",
        "60 32 15 28 59 77 66 36 07",
        "40 23 27 49 78 76 56 38",
    ],
    "7": [
        "10 50 90 > 90 64 39",
        "12 10 > 10 50 80 > 80 65 59",
        "11 41 80 > 80 64 49",
        "10 50 80 > 80 64 39 / 25 55 95",
        "11 40 70 > 70 65 49 / 25 65 94",
        "12 20 > 20 51 80 > 80 55 39 / 15 55 85",
        "00 40 71 64 59 / 26 65 95",
        "10 40 70 > 70 55 49 > 49 36 25 > 25 65 95",
        "10 41 70 > 70 64 59 / 45 65 95",
    ],
    "8": [
        "71 50 21 33 66 78 49 18 36 63 71",
        "80 40 22 44 77 59 28 36 63 91",
        "50 21 23 54 73 71 50 / 54 16 18 59 88 86 54",
        "61 40 21 44 67 49 28 45 72 80",
        "44 22 40 71 63 26 28 59 77 44",
        "60 31 33 76 78 39 17 44 72 50",
    ],
    "9": [
        "81 50 21 13 44 73 81 > 81 75 79",
        "81 50 21 13 44 73 81 > 81 85 78 49 18",
        "70 40 12 24 53 71 > 71 75 68 39 18",
        "71 50 21 23 53 81 > 81 65 39",
        "74 45 13 21 50 82 85 68 29",
        "60 30 12 33 62 70 > 70 74 77 59 19",
        "80 41 13 34 72 > 72 66 69",
        "71 40 11 24 63 71 > 71 86 79 49 27",
    ],
}

_HEIGHT = 56
_SHEET = 128
_STEPS = 6
_SUBPIXEL_BITS = 4


def drawn(digit: str, dice: Random, thickness: float) -> Raster:
    """One of the digit's shapes. `thickness` is a share of its height."""
    sheet = np.zeros((_SHEET, _SHEET), np.uint8)
    unit = _HEIGHT / 9
    size = np.array([dice.uniform(0.45, 0.85), 1.0]) * unit
    waist = dice.uniform(0.8, 1.25)
    width = max(1, round(thickness * _HEIGHT))
    for stroke in dice.choice(SHAPES[digit]).split("/"):
        points = _traced(stroke, dice)
        points[:, 1] = 9 * np.sign(points[:, 1]) * np.abs(points[:, 1] / 9) ** waist
        points = ((points - 4.5) * size + _SHEET / 2) * 2**_SUBPIXEL_BITS
        line = [points.astype(np.int32)]
        cv2.polylines(sheet, line, False, (255,), width, cv2.LINE_AA, _SUBPIXEL_BITS)
    return trimmed(sheet.astype(np.float32) / 255)


def _traced(stroke: str, dice: Random) -> Raster:
    shake = dice.uniform(0.12, 0.42)
    drift = np.array([dice.gauss(0, 0.3), dice.gauss(0, 0.25)])
    curves: list[Raster] = []
    for curve in stroke.split(">"):
        knots = np.array([[dice.gauss(int(f), shake) for f in point] for point in curve.split()])
        if curves:
            knots[0] = curves[-1][-1]
        curves.append(_spline(len(knots)) @ knots)
    points = np.concatenate(curves)
    # The pen lands late, lifts early, or leaves a hook.
    points = points[dice.randrange(3) : len(points) - dice.randrange(3)]
    if dice.random() < 0.15:
        hook = np.array([dice.gauss(0, 0.7), dice.gauss(0, 0.5)])
        ends = [points[:1] + hook, points] if dice.random() < 0.5 else [points, points[-1:] + hook]
        points = np.concatenate(ends)
    return points + drift


@cache
def _spline(knots: int) -> Raster:
    """The matrix that takes knots to points on their Catmull-Rom curve."""
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.linspace(0, 1, _STEPS), 4, increasing=True) @ basis
    padded = np.eye(knots)[[0, *range(knots), knots - 1]]
    return np.concatenate([weights @ padded[span : span + 4] for span in range(knots - 1)])
