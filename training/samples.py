"""Labelled patches, the same for the same seed."""

from dataclasses import dataclass
from random import Random

import numpy as np

from camera import LIMIT
from models import Model, Round
from raster import Raster
from stock import Stock

# A patch is stored in bytes, so that a million fit in memory.
STEP = LIMIT / 127


@dataclass(frozen=True)
class Samples:
    patches: Raster
    labels: Raster
    sources: Raster


def make(model: Model, plan: Round, count: int, seed: int, *, kept_out: bool) -> Samples:
    stock = Stock(plan.mnist_count, kept_out=kept_out)
    dice = Random(f"{seed} {model.name} {kept_out}")
    patches, labels, sources = np.empty((count, model.side, model.side), np.int8), [], []
    for patch in patches:
        scene = plan.draw(stock, dice)
        patch[:] = np.round(scene.patch / STEP)
        labels.append(scene.labels)
        sources.append(scene.source)
    return Samples(patches, np.array(labels), np.array(sources))
