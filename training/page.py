"""What surrounds a cell's content: rules, tints, dirt, and the signs that programs paint."""

from random import Random

import cv2
import numpy as np

from glyphs import DIGITS, LOWER_CASE, OTHER_LETTERS
from raster import CANVAS, CELL, MARGIN, PLACES, Raster, blank, blurred, clouds, stamped
from stock import Stock

_POSITIONS = np.arange(CANVAS, dtype=np.float32) + 0.5
_ANY_PRINT = 3 * DIGITS + LOWER_CASE + OTHER_LETTERS


def printed_on(ink: Raster, stock: Stock, dice: Random) -> Raster:
    """The darkness of the whole canvas, as a share of the darkness of the grid's usual ink."""
    darkness = np.maximum(ink, _rules(dice))
    if dice.random() < 0.1:
        darkness = under(darkness, _tile(ink, dice))
    extras = ((_show_through, 0.25), (_dirt, 0.2), (_neighbour, 0.15), (_sign, 0.12))
    for extra, chance in extras:
        if dice.random() < chance:
            darkness = under(darkness, extra(stock, dice))
    return darkness


def beside_a_line(
    ink: Raster, middle: float, stock: Stock, dice: Random, *, is_ruled: bool, is_light: bool
) -> Raster:
    """The same for a canvas that has one of the grid's lines down its `middle`."""
    is_heavy = not is_light and dice.random() < 0.35
    width = dice.uniform(0.03, 0.11) if is_heavy else dice.uniform(0.008, 0.035)
    shade = dice.uniform(0.7, 1.4) if is_heavy else dice.uniform(0.12, 0.5 if is_light else 1.1)
    profile = np.clip((width / 2 - np.abs(PLACES - middle)) * CELL + 0.5, 0, 1) * shade * is_ruled
    darkness = np.maximum(ink, profile[None, :])
    if dice.random() < 0.3:
        darkness = under(darkness, ((middle < PLACES) * dice.gauss(0, 0.18))[None, :])
    for extra, chance in ((_show_through, 0.25), (_dirt, 0.2)):
        if dice.random() < chance:
            darkness = under(darkness, extra(stock, dice))
    return darkness


def under(darkness: Raster, layer: Raster) -> Raster:
    """A `layer` shows only where there is no ink already."""
    return darkness + layer * (1 - np.clip(darkness, 0, 1))


def shifted(ink: Raster, pixels: int) -> Raster:
    """Moved to the right."""
    return cv2.warpAffine(ink, np.array([[1.0, 0, pixels], [0, 1, 0]]), (CANVAS, CANVAS))


def _rules(dice: Random) -> Raster:
    """The four lines, each a little off its place, and the tints of the cells beyond them."""
    thin, heavy = dice.uniform(0.008, 0.045), dice.uniform(0.03, 0.13)
    faintness, slip = dice.uniform(0.15, 1.2), dice.choice((0.01, 0.02, 0.045))
    # Beside a pale or coloured ink, black lines are several times as dark.
    blackness = dice.uniform(1, 2.5) if dice.random() < 0.15 else 1
    has_tints, profiles = dice.random() < 0.25, []
    for _ in range(2):
        profile = np.zeros(CANVAS, np.float32)
        for side, outward in ((0, -1), (1, 1)):
            beyond = (_POSITIONS - (MARGIN + dice.gauss(side, slip)) * CELL) * outward
            is_heavy = dice.random() < 0.33
            width, darkness = (heavy, dice.uniform(0.7, 1.5)) if is_heavy else (thin, faintness)
            if has_tints and dice.random() < 0.5:
                profile += (beyond > 0) * dice.gauss(0, 0.3)
            if dice.random() < 0.96:
                profile += (
                    np.clip(width * CELL / 2 + 0.5 - np.abs(beyond), 0, 1) * darkness * blackness
                )
        profiles.append(profile)
    down, across = profiles[0][:, None], profiles[1][None, :]
    rules = np.where(np.abs(down) > np.abs(across), down, across)
    # Some dark themes rule their grids darker still than the cells.
    return rules * -0.3 if dice.random() < 0.06 else rules


def _tile(ink: Raster, dice: Random) -> Raster:
    """A program's raised tile: a sheen, bevelled edges, and a shadow under what stands on it."""
    tile = clouds(dice, dice.randrange(2, 5)) * dice.uniform(0, 0.22)
    for _ in range(dice.randrange(1, 3)):
        bevel = blank()
        left, top, right, bottom = (
            round(dice.gauss(MARGIN + 0.07, 0.035) * CELL) for _ in range(4)
        )
        corners = (left, top), (CANVAS - 1 - right, CANVAS - 1 - bottom)
        cv2.rectangle(bevel, *corners, (dice.uniform(-0.5, 0.7),), dice.randrange(1, 5))
        tile = tile + blurred(bevel, dice.uniform(0, 1.5))
    shadow = np.roll(
        blurred(ink, dice.uniform(1, 3)), (dice.randrange(4), dice.randrange(4)), (0, 1)
    )
    return tile - shadow * dice.uniform(0, 0.6)


def _show_through(stock: Stock, dice: Random) -> Raster:
    """Print on the back of the page, or a digit that was rubbed out."""
    face, height, ink = stock.any_face(dice), dice.uniform(0.2, 0.8), blank()
    for _ in range(1 if height > 0.45 else dice.randrange(2, 6)):
        place = (dice.uniform(-0.4, 0.4), dice.uniform(-0.4, 0.4))
        ink = np.maximum(ink, stamped(face[dice.choice(_ANY_PRINT)], height, place))
    if dice.random() < 0.3:
        # The other page has a grid too.
        ink[:, dice.randrange(CANVAS) :][:, : dice.randint(2, 5)] = 1
        ink[dice.randrange(CANVAS) :][: dice.randint(2, 5)] = 1
    if dice.random() < 0.2:
        return blurred(ink, dice.uniform(0.6, 2.5)) * dice.uniform(0.03, 0.15)
    # Paper blurs what it lets through, which tells that from faint pencil.
    strength = dice.triangular(0.03, 0.34, 0.08)
    return blurred(ink, dice.uniform(0.6 + 3 * strength, 2.8))[:, ::-1] * strength


def _dirt(_stock: Stock, dice: Random) -> Raster:
    """Specks, a smudge or a crease."""
    dirt, kind = blank(), dice.random()
    if kind < 0.45:
        for _ in range(dice.randrange(1, 4)):
            centre = (dice.randrange(CANVAS), dice.randrange(CANVAS))
            cv2.circle(dirt, centre, dice.randrange(1, 4), (dice.uniform(0.2, 1),), -1)
        return dirt
    if kind < 0.75:
        return np.clip(clouds(dice, dice.randrange(4, 24)) - 0.6, 0, 2) * dice.uniform(0.05, 0.2)
    ends = (0, dice.randrange(CANVAS)), (CANVAS, dice.randrange(CANVAS))
    cv2.line(dirt, *ends, (dice.uniform(-0.2, 0.35),), dice.randrange(1, 7))
    return blurred(dirt if dice.random() < 0.5 else dirt.T, dice.uniform(0.5, 3))


def _neighbour(stock: Stock, dice: Random) -> Raster:
    """The edge of a digit that strays in from the next cell."""
    glyph, distance = dice.choice(stock.mnist[dice.choice(DIGITS)]), dice.uniform(0.7, 0.9)
    place = [dice.choice((-1, 1)) * distance, dice.gauss(0, 0.1)]
    dice.shuffle(place)
    return stamped(glyph, 0.7, (place[0], place[1]))


def _sign(_stock: Stock, dice: Random) -> Raster:
    """A cursor's frame or underline, a flag in a corner, or a ring round the digit."""
    sign, shade, kind = blank(), (dice.uniform(0.2, 1),), dice.randrange(4)
    near = round((MARGIN + dice.uniform(0, 0.09)) * CELL)
    far, middle, width = CANVAS - 1 - near, CANVAS // 2, dice.randrange(1, 5)
    if kind == 0:
        cv2.rectangle(sign, (near, near), (far, far), shade, width)
    elif kind == 1:
        cv2.line(sign, (middle - 16, far - 3), (middle + 16, far - 3), shade, width)
    elif kind == 2:
        reach = near + dice.randrange(10, 30)
        corners = np.array([[near, near], [reach, near], [near, reach]], np.int32)
        cv2.fillConvexPoly(sign, corners, (shade[0] * (1 if reach < 30 else 0.3),))
        return np.rot90(sign, dice.randrange(4))
    else:
        cv2.circle(sign, (middle, middle), middle - near, shade, width, cv2.LINE_AA)
    return sign
