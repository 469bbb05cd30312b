"""One labelled patch for each network: a cell, its notes, its total, or one of its sides."""

from dataclasses import dataclass
from random import Random

import numpy as np

import cages
import marks
import page
import signs
from cages import HIGHEST_TOTAL, Outline
from camera import NOTES_FRAME, SIDE_FRAME, TOTAL_FRAME, cell_patch, detail_patch
from contents import Kind, any_content
from glyphs import DIGITS
from raster import CELL, PLACES, Raster, blank
from stock import Stock


@dataclass(frozen=True)
class Scene:
    patch: Raster
    # One for each question that the network answers, or -1 where that has no answer.
    labels: tuple[int, ...]
    # Where it comes from, for the report.
    source: str


def cell(stock: Stock, dice: Random, *, is_mostly_pen: bool = False) -> Scene:
    """Its kind, its symbol, and whether a setter's shape is in it."""
    content = any_content(stock, dice, is_mostly_pen=is_mostly_pen)
    # Pencil, coloured pens and a program's answers are paler than the clues.
    may_be_pale = content.kind not in (Kind.PRINTED, Kind.OTHER) or dice.random() < 0.25
    strength = dice.uniform(0.26, 1.25) if may_be_pale else dice.uniform(0.85, 1.1)
    is_empty = content.kind == Kind.EMPTY
    darkness, has_shape = page.printed_on(content.ink * strength, stock, dice), False
    extra = dice.random() * (0.45 if is_empty else 1)
    if extra < 0.17:
        darkness = _caged(darkness, dice.choice((0, _any_total(dice))), stock, dice)[0]
    elif extra < 0.2:
        darkness = page.under(darkness, signs.diagonal(dice))
    elif extra < 0.215:
        darkness = page.under(darkness, signs.line_through_cell(dice))
    elif extra < (0.27 if is_empty else 0.23):
        darkness, has_shape = page.under(darkness, signs.shape_in_cell(dice)), True
    patch = cell_patch(darkness, content.blur_limit, dice)
    return Scene(patch, (content.kind, content.symbol, int(has_shape)), content.source)


def notes(stock: Stock, dice: Random) -> Scene:
    """Whether each digit is noted."""
    is_typed = dice.random() < 0.45
    found = marks.typed(stock, dice) if is_typed else marks.written(stock, dice)
    ink, has_total = found.ink * dice.uniform(0.4, 1.1), dice.random() < 0.1
    if has_total:
        # Notes make way for a total.
        free = np.nonzero(ink[:, : len(PLACES) // 2].max(axis=1) > 0.2)[0]
        has_total = not len(free) or PLACES[free[0]] > -0.22
    darkness = page.printed_on(ink, stock, dice)
    if has_total or dice.random() < 0.07:
        darkness = _caged(darkness, _any_total(dice) * has_total, stock, dice)[0]
    patch = detail_patch(darkness, NOTES_FRAME, 0.1 * found.height, dice)
    labels = tuple(int(digit in found.digits) for digit in DIGITS)
    return Scene(patch, labels, "typed" if is_typed else "by hand")


def total(stock: Stock, dice: Random) -> Scene:
    """Whether there is one, its tens and its ones."""
    value = _any_total(dice) if dice.random() < 0.8 else 0
    ink = blank()
    if dice.random() < (0.45 if value else 0.85):
        ink = any_content(stock, dice).ink * dice.uniform(0.4, 1.1)
    if value:
        # Writers and programs leave the total clear, though only just.
        right, bottom = dice.uniform(-0.15, 0), dice.uniform(-0.24, -0.14)
        ink = ink * ~np.outer(bottom > PLACES, right > PLACES)
    darkness, height = page.printed_on(ink, stock, dice), 0.2
    if value or dice.random() < 0.7:
        darkness, height = _caged(darkness, value, stock, dice)
    labels = (1, *divmod(value, 10)) if value else (0, -1, -1)
    patch = detail_patch(darkness, TOTAL_FRAME, 0.13 * height, dice)
    return Scene(patch, labels, "total" if value else "none")


def side(stock: Stock, dice: Random) -> Scene:
    """Whether a cage's outline runs along it, and whether a setter's sign is on it."""
    has_cages, has_sign = dice.random() < 0.65, dice.random() < 0.2
    is_wall, outline = has_cages and dice.random() < 0.55, Outline.any(dice)
    middle, half = dice.gauss(0, dice.choice((0.01, 0.03, 0.05))), round(CELL / 2)
    is_turned, ink = dice.random() < 0.5, blank()
    for shift in (-half, half):
        own = any_content(stock, dice).ink if dice.random() < 0.6 else blank()
        own = page.under(
            own * dice.uniform(0.4, 1.1), signs.diagonal(dice) * (dice.random() < 0.08)
        )
        ink = np.maximum(ink, page.shifted(own.T if is_turned else own, shift))
    # Dashes on the line may stand in for it.
    is_ruled = not (is_wall and outline.inset == 0 and dice.random() < 0.4)
    is_light = is_wall and outline.inset < 0.06
    darkness = page.beside_a_line(ink, middle, stock, dice, is_ruled=is_ruled, is_light=is_light)
    if has_cages:
        darkness = np.maximum(darkness, _outlines(outline, middle, dice, is_wall=is_wall))
    if has_cages and dice.random() < (0.5 if is_wall else 0.08):
        darkness = darkness.T if is_turned else darkness
        shift_of_total = (0, 0.5 + middle) if is_turned else (0.5 + middle, 0)
        darkness = cages.with_total(darkness, _any_total(dice), stock, dice, shift_of_total)[0]
        darkness = darkness.T if is_turned else darkness
    if has_sign:
        darkness = signs.on_a_side(darkness, stock, dice)
    patch = detail_patch(darkness, SIDE_FRAME, 0.032 if has_cages or has_sign else 0.06, dice)
    return Scene(patch, (int(is_wall), int(has_sign)), "killer" if has_cages else "plain")


def _outlines(outline: Outline, middle: float, dice: Random, *, is_wall: bool) -> Raster:
    """Those along the side, and those at its ends, which go on across it unless it is a wall."""
    ink, near = blank(), 0.5 - outline.inset
    ends = [dice.random() < 0.6 for _ in range(2)]
    span = -near if ends[0] else -1, near if ends[1] else 1
    # The cell on one side may be in no cage.
    for way in dice.choices(((-1, 1), (-1,), (1,)), (86, 7, 7))[0] if is_wall else ():
        ink = np.maximum(ink, outline.upright(middle + way * outline.inset, *span, dice))
    gap = outline.inset if is_wall else 0
    for end, has_end in zip((-near, near), ends, strict=True):
        for start, stop in ((-1, middle - gap), (middle + gap, 1)) if has_end else ():
            ink = np.maximum(ink, outline.upright(dice.gauss(end, 0.01), start, stop, dice).T)
    return ink


def _any_total(dice: Random) -> int:
    return dice.randint(1, HIGHEST_TOTAL) if dice.random() < 0.6 else dice.randint(3, 25)


def _caged(darkness: Raster, value: int, stock: Stock, dice: Random) -> tuple[Raster, float]:
    """With the walls of a cage, and its total unless that is 0. Also returns the total's height."""
    style = dice.random()
    if style < 0.68:
        darkness = np.maximum(darkness, Outline.any(dice).round_a_cell(dice, is_first=value > 0))
    elif style < 0.9:
        darkness = np.maximum(darkness, cages.heavy_walls(dice, is_first=value > 0))
    return cages.with_total(darkness, value, stock, dice) if value else (darkness, 0.2)
