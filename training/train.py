"""Trains the networks that read a grid, and writes them with their credits. See README.md."""

import argparse
import json
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

import glyphs
import network
import samples
from models import MODELS, Model, Round
from samples import Samples

BATCH = 96
KEPT_OUT = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the networks to train, or else all")
    parser.add_argument("--seed", type=int, default=9)
    parser.add_argument("--share", type=float, default=1, help="of the samples, for a quick trial")
    parser.add_argument("--bfloat16", action="store_true", help="quicker, if the processor has it")
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "assets/model")
    options = parser.parse_args()

    options.output.mkdir(parents=True, exist_ok=True)
    (options.output / "fonts.tsv").write_text(font_credits())
    chosen = [model for model in MODELS if model.name in options.names or not options.names]
    with get_context("spawn").Pool() as pool:
        pool.map(partial(train, options=options), chosen, chunksize=1)


def train(model: Model, options: argparse.Namespace) -> None:
    # One thread each is the quickest in all, and gives the same sums on any number of cores.
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    torch.use_deterministic_algorithms(True)
    net = network.build(model)
    for seed, plan in enumerate(model.rounds, options.seed):
        count = round(plan.samples * options.share)
        data = samples.make(model, plan, count, seed, kept_out=False)
        fit(net, model, plan, data, is_rough=options.bfloat16)
        # The next round then depends on this one's weights alone.
        torch.manual_seed(seed + 1)
    net.eval()
    (options.output / f"{model.name}.bin").write_bytes(network.to_bytes(net))
    (options.output / f"{model.name}.json").write_text(reference(net, model))
    report(net, model, samples.make(model, plan, min(KEPT_OUT, count), options.seed, kept_out=True))


def as_input(patches: Tensor) -> Tensor:
    return (patches[:, None].float() * samples.STEP).contiguous(memory_format=torch.channels_last)


def fit(net: nn.Module, model: Model, plan: Round, data: Samples, *, is_rough: bool) -> None:
    patches, labels = torch.from_numpy(data.patches), torch.from_numpy(data.labels)
    batches = len(labels) // BATCH
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, max_lr=plan.rate, total_steps=plan.epochs * batches, pct_start=0.1
    )
    entropy = partial(nn.functional.cross_entropy, ignore_index=-1, reduction="sum")
    for epoch in range(plan.epochs):
        total = 0.0
        for batch in torch.randperm(len(labels))[: batches * BATCH].split(BATCH):
            with torch.autocast("cpu", enabled=is_rough):
                answers = net(as_input(patches[batch])).float().split(model.questions, 1)
            loss = torch.stack(list(map(entropy, answers, labels[batch].T))).sum() / BATCH
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{model.name}, epoch {epoch + 1}: loss {total / batches:.4f}", flush=True)


@torch.no_grad()
def report(net: nn.Module, model: Model, data: Samples) -> None:
    """For each source: the share with every answer right, and then that for each question."""
    scores = torch.cat([net(as_input(b)) for b in torch.from_numpy(data.patches).split(500)])
    found = torch.stack([each.argmax(1) for each in scores.split(model.questions, 1)], 1).numpy()
    is_right = (found == data.labels) | (data.labels < 0)
    for source in np.unique(data.sources):
        own = is_right[data.sources == source]
        shares = " ".join(f"{share:6.1%}" for share in (own.all(1).mean(), *own.mean(0)))
        print(f"{model.name:6} {source:18} {len(own):5} {shares}", flush=True)


@torch.no_grad()
def reference(net: nn.Module, model: Model) -> str:
    """The scores that the network gives a fixed pattern, which a Rust test must reproduce."""
    pattern = (torch.arange(model.side**2) * 7 % 23 / 22).reshape(1, 1, model.side, model.side)
    return json.dumps([round(score, 4) for score in net(pattern)[0].tolist()]) + "\n"


def font_credits() -> str:
    rows = ["font\tkind\tuse\tlicence\tcopyright"]
    for family in glyphs.families():
        kind = "handwriting" if family.is_handwriting else "print"
        use = "kept out" if family.is_kept_out else "training"
        rows.append(f"{family.name}\t{kind}\t{use}\t{family.licence}\t{family.holder}")
    return "\n".join(rows) + "\n"


if __name__ == "__main__":
    main()
