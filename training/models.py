"""The four networks: what each is shown, what it is asked, its shape and its training."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

import scenes
from camera import NOTES_FRAME, PATCH, SIDE_FRAME, TOTAL_FRAME
from contents import SYMBOLS, Kind
from scenes import Scene
from stock import Stock


@dataclass(frozen=True)
class Round:
    """One run of training, on samples of its own."""

    draw: Callable[[Stock, Random], Scene]
    samples: int
    epochs: int = 3
    # The highest rate of learning.
    rate: float = 2.5e-3
    # How many of each digit it takes from MNIST.
    mnist_count: int = 500


@dataclass(frozen=True)
class Model:
    """Its shape must agree with src/scan/models.rs."""

    name: str
    # The pixels to a side of its patch.
    side: int
    # The channels of each 3x3 convolution, and the side of the max pooling that follows it.
    convolutions: tuple[tuple[int, int], ...]
    hidden: int
    # How many answers each of its questions has.
    questions: tuple[int, ...]
    rounds: tuple[Round, ...]


MODELS = (
    Model(
        "cells",
        PATCH,
        ((16, 2), (48, 2), (64, 1), (64, 2), (96, 1)),
        96,
        (len(Kind), len(SYMBOLS), 2),
        (
            Round(scenes.cell, 650_000),
            # Handwriting is the slowest to learn.
            Round(partial(scenes.cell, is_mostly_pen=True), 700_000, 2, 1.3e-3, mnist_count=5400),
        ),
    ),
    Model(
        "sides",
        SIDE_FRAME.pixels,
        ((16, 2), (32, 2), (48, 2)),
        48,
        (2, 2),
        (Round(scenes.side, 120_000),),
    ),
    Model(
        "totals",
        TOTAL_FRAME.pixels,
        ((24, 2), (48, 2), (64, 1), (64, 2)),
        96,
        (2, 5, 10),
        (Round(scenes.total, 480_000),),
    ),
    # Its last pooling takes in the whole cell, since a note may stand anywhere.
    Model(
        "notes",
        NOTES_FRAME.pixels,
        ((16, 2), (32, 2), (48, 1), (64, 12)),
        64,
        (2,) * 9,
        (Round(scenes.notes, 160_000), Round(scenes.notes, 300_000, 2, 2e-3, mnist_count=5400)),
    ),
)
