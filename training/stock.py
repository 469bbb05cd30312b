"""The glyphs that are trained on, or those that are kept out, and the ways to pick one."""

from random import Random

import cv2
import numpy as np

import glyphs
import strokes
from glyphs import DIGITS, Face
from raster import Raster


class Stock:
    def __init__(self, mnist_count: int, *, kept_out: bool) -> None:
        families = [f for f in glyphs.families() if f.is_kept_out == kept_out]
        self.print_families = [f.faces() for f in families if not f.is_handwriting]
        self.hand_families = [f.faces() for f in families if f.is_handwriting]
        self.mnist = glyphs.mnist(mnist_count, kept_out=kept_out)

    def any_face(self, dice: Random) -> Face:
        return dice.choice(dice.choice(self.print_families))

    def handwriting(self, character: str, height: float, dice: Random) -> tuple[str, Raster]:
        """Where it comes from, and a glyph whose strokes suit a `height` of so many cells."""
        source = dice.choices(("strokes", "mnist", "hand fonts"), (42, 38, 20))[0]
        if source == "hand fonts" or character not in DIGITS:
            return "hand fonts", dice.choice(dice.choice(self.hand_families))[character]
        if source == "strokes":
            thickness = min(dice.triangular(0.015, 0.1, 0.035) / height, 0.15)
            return source, strokes.drawn(character, dice, thickness)
        glyph = dice.choice(self.mnist[character])
        return source, _thinned(glyph, dice) if dice.random() < 0.55 else glyph


def _thinned(glyph: Raster, dice: Random) -> Raster:
    """MNIST's strokes are a felt tip's. This keeps their spines, as a ballpoint would draw them."""
    padded = cv2.copyMakeBorder((glyph > 0.5).astype(np.uint8), 2, 2, 2, 2, cv2.BORDER_CONSTANT)
    depth = cv2.distanceTransform(padded, cv2.DIST_L2, 3)
    crest = cv2.dilate(depth, np.ones((5, 5), np.uint8))
    return np.clip(depth - crest + dice.uniform(1.6, 2.8), 0, 1) * padded
