"""Trains the network that reads a cell, and writes it with its credits. See README.md."""

import argparse
import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

import glyphs
import network
import samples
from camera import PATCH
from contents import EMPTY, OTHER, WRITTEN
from samples import Samples

BATCH = 128


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=9)
    parser.add_argument("--samples", type=int, default=500_000)
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "assets/model")
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    torch.use_deterministic_algorithms(True)
    model = network.build()
    fit(model, samples.make(options.samples, options.seed, kept_out=False), options.epochs)
    model.eval()
    options.output.mkdir(parents=True, exist_ok=True)
    (options.output / "cells.bin").write_bytes(network.to_bytes(model))
    (options.output / "reference.json").write_text(reference(model))
    (options.output / "fonts.tsv").write_text(font_credits())
    report(model, samples.make(30_000, options.seed, kept_out=True))


def as_input(patches: Tensor) -> Tensor:
    return (patches[:, None].float() * samples.STEP).contiguous(memory_format=torch.channels_last)


def fit(model: nn.Module, data: Samples, epochs: int) -> None:
    patches, labels = torch.from_numpy(data.patches), torch.from_numpy(data.labels)
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, max_lr=2.5e-3, total_steps=epochs * batches, pct_start=0.1
    )
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(labels))[: batches * BATCH].split(BATCH):
            loss = nn.functional.cross_entropy(model(as_input(patches[batch])), labels[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)


@torch.no_grad()
def report(model: nn.Module, data: Samples) -> None:
    batches = torch.from_numpy(data.patches).split(500)
    found = torch.cat([model(as_input(batch)).argmax(1) for batch in batches]).numpy()
    found_digits, digits = (
        np.where((labels == EMPTY) | (labels == OTHER), labels, (labels - 1) % 9 + 1)
        for labels in (found, data.labels)
    )
    is_same_kind = (found > WRITTEN) == (data.labels > WRITTEN)
    print("source      cells  digit right  kind right")
    for source in np.unique(data.sources):
        chosen = data.sources == source
        right, same = (found_digits == digits)[chosen].mean(), is_same_kind[chosen].mean()
        print(f"{source:10} {chosen.sum():6} {right:12.2%} {same:11.2%}")


@torch.no_grad()
def reference(model: nn.Module) -> str:
    """The chances that the network gives a fixed pattern, which a Rust test must reproduce."""
    pattern = (torch.arange(PATCH * PATCH) * 7 % 23 / 22).reshape(1, 1, PATCH, PATCH)
    return json.dumps([round(x, 4) for x in model(pattern).log_softmax(1)[0].tolist()]) + "\n"


def font_credits() -> str:
    rows = ["font\tkind\tuse\tlicence\tcopyright"]
    for family in glyphs.families():
        kind = "handwriting" if family.is_handwriting else "print"
        use = "kept out" if family.is_kept_out else "training"
        rows.append(f"{family.name}\t{kind}\t{use}\t{family.licence}\t{family.holder}")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    main()
