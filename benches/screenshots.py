"""Takes labelled screenshots of four Sudoku programs, for `cargo bench --bench pictures`.

Usage: screenshots.py NINEFOLD FOLDER COUNT SEED, on a desktop of its own. See screenshots.sh.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

CELLS = range(81)


@dataclass(frozen=True)
class Game:
    clues: str
    solution: str
    answers: dict[int, int]
    notes: dict[int, list[int]]
    is_dark: bool

    def board(self) -> str:
        return "".join(str(self.answers.get(cell, self.clues[cell])) for cell in CELLS)


@dataclass(frozen=True)
class Launch:
    command: list[str]
    environment: dict[str, str]


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=30).stdout


def deal(ninefold: str, dice: Random) -> Game:
    """A game that is new, or under way. Now and then an answer is wrong."""
    level, seed = dice.choice(("easy", "medium", "hard")), str(dice.randrange(10**9))
    clues = run(ninefold, "generate", "--level", level, "--seed", seed, "--to", "line").strip()
    solution = run(ninefold, "solve", clues, "--to", "line").strip()
    empty = [cell for cell in CELLS if clues[cell] == "."]
    dice.shuffle(empty)
    answered = dice.choice((0, 0, 5, 20, 40))
    answers = {cell: int(solution[cell]) for cell in empty[:answered]}
    if answers and dice.random() < 0.3:
        answers[empty[0]] = answers[empty[0]] % 9 + 1
    noted = empty[answered:][: dice.choice((0, 8, 60))]
    notes = {cell: sorted(dice.sample(range(1, 10), dice.randint(1, 5))) for cell in noted}
    return Game(clues, solution, answers, notes, dice.random() < 0.5)


def write(file: Path, text: str) -> str:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return str(file)


def own_window(game: Game, home: Path) -> Launch:
    def layer(text: Callable[[int], object]) -> str:
        return json.dumps([" ".join(str(text(9 * r + c)) for c in range(9)) for r in range(9)])

    write(home / "ninefold/settings.ron", f"(theme: {'Dark' if game.is_dark else 'Light'})")
    puzzle = f"""Ninefold(version: 1, layout: Classic(box_rows: 3, box_columns: 3),
        clues: {layer(game.clues.__getitem__)},
        answers: {layer(lambda cell: game.answers.get(cell, "."))},
        notes: {layer(lambda cell: "".join(map(str, game.notes.get(cell, "."))))})"""
    return Launch([sys.argv[1], write(home / "puzzle.ron", puzzle)], {})


def gnome_sudoku(game: Game, home: Path) -> Launch:
    cells = [
        {
            "position": divmod(cell, 9),
            "value": int(digit.replace(".", "0")),
            "fixed": game.clues[cell] != ".",
            "earmarks": game.notes.get(cell, []),
        }
        for cell, digit in enumerate(game.board())
    ]
    save = {"difficulty_category": "Easy", "time_elapsed": 5.0, "cells": cells}
    write(home / "gnome-sudoku/savefile", json.dumps(save))
    return Launch(["gnome-sudoku"], {"GTK_THEME": "Adwaita:dark" if game.is_dark else "Adwaita"})


def ksudoku(game: Game, home: Path) -> Launch:
    def turned(cell: int) -> int:
        return cell % 9 * 9 + cell // 9

    def letters(line: str) -> str:
        return "".join(line[turned(cell)] for cell in CELLS).translate(symbols)

    symbols = str.maketrans(".123456789", "_bcdefghij")
    events = [f'index="{turned(cell)}" value="{digit}"' for cell, digit in game.answers.items()]
    for cell, notes in game.notes.items():
        markers = "".join(str(int(digit in notes)) for digit in range(1, 10))
        events.append(f'index="{turned(cell)}" markers="{markers}"')
    save = f"""<!DOCTYPE ksudoku><ksudoku><game had-help="0" msecs-elapsed="0"><puzzle>
        <graph order="9" type="sudoku" specific-type="Plain"/>
        <values>{letters(game.clues)}</values><solution>{letters(game.solution)}</solution>
        </puzzle><history>{"".join(f"<simple-event {event}/>" for event in events)}</history>
        </game></ksudoku>"""
    # It starts with its default theme whatever its settings say, so that one is replaced.
    theme = "default" if game.is_dark else ("ksudoku_scrible", "abstraction")[len(events) % 2]
    themes = shutil.copytree("/usr/share/ksudoku/themes", home / "ksudoku/themes")
    write(themes / "default.desktop", (themes / f"{theme}.desktop").read_text())
    return Launch(["ksudoku", write(home / "game.xml", save)], {})


def solo(game: Game, home: Path) -> Launch:
    moves = [f"R{cell % 9},{cell // 9},{digit}" for cell, digit in game.answers.items()]
    moves += [f"P{c % 9},{c // 9},{digit}" for c, notes in game.notes.items() for digit in notes]
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        *[("VERSION", "1"), ("GAME", "Solo"), ("PARAMS", "3x3"), ("CPARAMS", "3x3")],
        ("DESC", "_".join(game.clues).replace(".", "a")),
        *[(key, str(len(moves) + 1)) for key in ("NSTATES", "STATEPOS")],
        *[("MOVE", move) for move in moves],
    ]
    save = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)
    # Solo follows no dark theme, but its colours can be set.
    dark = {
        "0": "303030",
        "2": "c0c0c0",
        "3": "ffffff",
        "4": "60d060",
        "5": "505068",
        "7": "80b0e0",
    }
    colours = {f"SOLO_COLOUR_{role}": colour for role, colour in dark.items() if game.is_dark}
    return Launch(["sgt-solo", "--load", write(home / "game.sav", save)], colours)


def wait_until_still(window: str) -> None:
    """A window that is still being redrawn shows only a part of its grid."""
    before = None
    for _ in range(5):
        time.sleep(0.35)
        signature = run("import", "-window", window, "-format", "%#", "info:")
        if signature == before:
            return
        before = signature


def shoot(launch: Launch, home: Path, file: Path, dice: Random) -> None:
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "CACHE")}
    environment = {**os.environ, **folders, **launch.environment}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(launch.command, env=environment, stdout=quiet, stderr=quiet) as program:
        try:
            search = ("search", "--sync", "--onlyvisible", "--pid", str(program.pid))
            window = run("xdotool", *search).split()[-1]
            height = dice.randrange(480, 1000)
            time.sleep(0.7)
            run("xdotool", "windowsize", window, str(round(height * 1.2)), str(height))
            time.sleep(0.5)
            if dice.random() < 0.6:
                # A selected cell brings the program's tints.
                run("xdotool", "key", *dice.choices(("Right", "Down"), k=dice.randrange(1, 9)))
            wait_until_still(window)
            run("import", "-window", dice.choice((window, "root")), str(file))
        finally:
            program.kill()


def main() -> None:
    ninefold, folder, count, seed = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
    programs = {"ninefold": own_window, "gnome": gnome_sudoku, "ksudoku": ksudoku, "solo": solo}
    labels = ["# file\tkind\tprinted digits\tall digits"]
    folder.mkdir(parents=True, exist_ok=True)
    for name, launch in programs.items():
        for number in range(count):
            dice, file = Random(f"{seed} {name} {number}"), f"{name}-{number}.png"
            game = deal(ninefold, dice)
            with tempfile.TemporaryDirectory() as home:
                shoot(launch(game, Path(home)), Path(home), folder / file, dice)
            labels.append(f"{file}\t{name}\t{game.clues}\t{game.board()}")
    write(folder / "labels.tsv", "\n".join(labels) + "\n")


if __name__ == "__main__":
    main()
