"""Labelled patches, the same for the same seed on any number of cores."""

from dataclasses import dataclass
from functools import cache, partial
from multiprocessing import get_context
from random import Random

import cv2
import numpy as np

from camera import LIMIT, patch_of
from contents import EMPTY, WRITTEN, Stock
from page import printed_on
from raster import Raster

# A patch is stored in bytes, so that a million fit in memory.
STEP = LIMIT / 127

_CHUNK = 5000


@dataclass(frozen=True)
class Samples:
    patches: Raster
    labels: Raster
    sources: Raster


def make(count: int, seed: int, *, kept_out: bool) -> Samples:
    seeds = [f"{seed} {kept_out} {chunk}" for chunk in range(count // _CHUNK)]
    with get_context("spawn").Pool() as pool:
        chunks = pool.map(partial(_chunk, kept_out=kept_out), seeds, chunksize=1)
    return Samples(*(np.concatenate(column) for column in zip(*chunks, strict=True)))


@cache
def _stock(*, kept_out: bool) -> Stock:
    cv2.setNumThreads(0)
    return Stock(kept_out=kept_out)


def _chunk(seed: str, *, kept_out: bool) -> tuple[Raster, Raster, Raster]:
    stock, dice = _stock(kept_out=kept_out), Random(seed)
    patches, labels, sources = [], [], []
    for _ in range(_CHUNK):
        content = stock.any_content(dice)
        # Pencil, coloured pens and a program's answers are paler than the clues.
        may_be_pale = content.label == EMPTY or content.label > WRITTEN or dice.random() < 0.25
        strength = dice.uniform(0.33, 1.25) if may_be_pale else dice.uniform(0.85, 1.1)
        darkness = printed_on(content.ink * strength, stock, dice).astype(np.float32)
        patch = patch_of(darkness, content.blur_limit, dice)
        patches.append(np.round(patch / STEP).astype(np.int8))
        labels.append(content.label)
        sources.append(content.source)
    return np.array(patches), np.array(labels), np.array(sources)
