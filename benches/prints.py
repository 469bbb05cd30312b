"""Makes labelled photos of printed puzzles, for `cargo bench --bench pictures`.

Usage: prints.py NINEFOLD FOLDER COUNT SEED KIND...

Each puzzle is printed by Solo, by Ninefold or in one of the styles of print_styles.py, and is then
bent, shaded and blurred. None of this shares any code with `training/`. It needs sgt-puzzles,
ghostscript, fonts-dejavu-core and fonts-freefont-ttf, and NumPy, OpenCV and Pillow.
"""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from games import Game, deal, label
from print_styles import STYLES, drawn

Pixels = NDArray[Any]


def output_of(command: list[str], given: bytes) -> bytes:
    return subprocess.run(command, input=given, check=True, capture_output=True).stdout


def decoded(file: bytes) -> Pixels:
    return np.asarray(cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_COLOR))


def printed(game: Game, style: str, dice: Random) -> Pixels:
    if style == "ninefold":
        return decoded(output_of([sys.argv[1], "convert", "--to", "png"], game.to_json().encode()))
    if style == "solo":
        script = output_of(["sgt-solo", "--print", "1x1"], f"{game.solo_id}\n".encode())
        options = ["-q", "-r250", "-sDEVICE=png16m", "-sOutputFile=-"]
        page = decoded(output_of(["gs", *options, "-"], script))
        left, top, width, height = cv2.boundingRect((page[..., 0] < 128).astype(np.uint8))
        return page[top : top + height, left : left + width]
    return np.asarray(drawn(game, STYLES[style], dice))


def photographed(page: Pixels, cells: int, dice: Random) -> Pixels:
    """From about above, with 45 to 110 pixels to a cell of a 9x9."""
    side = round(dice.uniform(45, 110) * 9 * (cells / 9) ** 0.5)
    sheet = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
    rows, columns = np.indices((round(1.5 * side),) * 2, np.float32) / side - 0.75
    turn, curl = dice.uniform(-0.25, 0.25), dice.uniform(-0.02, 0.02)
    depth = 1 + dice.uniform(-0.25, 0.25) * rows + dice.uniform(-0.25, 0.25) * columns
    x = (columns * np.cos(turn) - rows * np.sin(turn)) / depth
    y = (columns * np.sin(turn) + rows * np.cos(turn)) / depth
    places = x + curl * np.cos(4 * y), y + curl * np.sin(6 * x)
    across, down = (((place + 0.5) * side).astype(np.float32) for place in places)
    photo = cv2.remap(sheet, across, down, cv2.INTER_LINEAR, borderValue=(255, 255, 255))
    shadow = np.clip(8 * (columns * dice.uniform(-1, 1) + rows * dice.uniform(-1, 1)), 0, 1)
    light = dice.uniform(0.7, 0.95) * (1 - dice.uniform(0, 0.4) * shadow)
    photo = (0.12 * 255 + 0.88 * photo) * light[..., None] * (dice.uniform(0.85, 1), 0.97, 1)
    photo = cv2.GaussianBlur(photo, (0, 0), dice.uniform(0.5, 0.5 + side / 900))
    grain = np.random.default_rng(dice.randrange(2**32)).normal(0, dice.uniform(1, 5), light.shape)
    return np.clip(photo + grain[..., None], 0, 255).astype(np.uint8)


def main() -> None:
    ninefold, folder, count, seed = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
    folder.mkdir(parents=True)
    styles = ["solo", "ninefold", *STYLES]
    for kind in sys.argv[5:]:
        for number in range(count):
            dice, style = Random(f"{seed} {kind} {number}"), styles[number % len(styles)]
            game = replace(deal(ninefold, kind, dice), answers={}, notes={})
            photo = photographed(printed(game, style, dice), game.size, dice)
            file = folder / f"{kind}-{style}-{number}.jpg"
            cv2.imwrite(str(file), photo, [cv2.IMWRITE_JPEG_QUALITY, dice.randrange(60, 92)])
            label(file, f"{kind} print", game)


if __name__ == "__main__":
    main()
