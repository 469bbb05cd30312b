"""Takes labelled screenshots of four Sudoku programs, for `cargo bench --bench pictures`.

Usage: screenshots.py NINEFOLD FOLDER COUNT SEED [KIND...], on a desktop of its own. See
screenshots.sh.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from games import Game, deal, label, run


@dataclass(frozen=True)
class Launch:
    command: list[str]
    environment: dict[str, str]
    opens_with_advice: bool = False


def write(file: Path, text: str) -> str:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return str(file)


def own_window(game: Game, home: Path, dice: Random) -> Launch:
    write(home / "ninefold/settings.ron", f"(theme: {dice.choice(('Dark', 'Light'))})")
    return Launch([sys.argv[1], write(home / "puzzle.json", game.to_json())], {})


def gnome_sudoku(game: Game, home: Path, dice: Random) -> Launch:
    cells = [
        {
            "position": divmod(cell, 9),
            "value": digit,
            "fixed": game.clues[cell] > 0,
            "earmarks": game.notes.get(cell, []),
        }
        for cell, digit in enumerate(game.board)
    ]
    save = {"difficulty_category": "Easy", "time_elapsed": 5.0, "cells": cells}
    write(home / "gnome-sudoku/savefile", json.dumps(save))
    return Launch(["gnome-sudoku"], {"GTK_THEME": dice.choice(("Adwaita:dark", "Adwaita"))})


def ksudoku(game: Game, home: Path, dice: Random) -> Launch:
    size = game.size

    def turned(cell: int) -> int:
        return cell % size * size + cell // size

    def letters(digits: list[int]) -> str:
        return "".join("_bcdefghijklmnopq"[digits[turned(cell)]] for cell in range(size * size))

    def listed(cells: list[int]) -> str:
        return " ".join(str(turned(cell)) for cell in cells)

    regions = game.regions()
    cliques = [[c for c, r in enumerate(regions) if r == region] for region in sorted(set(regions))]
    if game.has("Diagonal"):
        cliques += [
            [i * (size + 1) for i in range(size)],
            [(i + 1) * (size - 1) for i in range(size)],
        ]
    parts = ['<sudokugroups at="0" withblocks="0"/>']
    parts += [f'<clique size="{size}">{listed(cells)} </clique>' for cells in cliques]
    parts += [
        f'<cage operator="4" size="{len(cells)}" value="{total}"> {listed(cells)} </cage>'
        for total, cells in game.cages()
    ]
    kind = "KillerSudoku" if game.cages() else "XSudoku" if game.has("Diagonal") else "Jigsaw"
    graph = f"""<graph order="{size}" type="custom" name="{kind}" specific-type="{kind}"
        ncliques="{2 * size + len(cliques)}" sizeX="{size}" sizeY="{size}" sizeZ="1">
        {"".join(parts)}</graph>"""
    if not game.variant and size in (4, 9, 16):
        graph = f'<graph order="{size}" type="sudoku" specific-type="Plain"/>'
    events = [f'index="{turned(cell)}" value="{digit}"' for cell, digit in game.answers.items()]
    for cell, notes in game.notes.items():
        markers = "".join(str(int(digit in notes)) for digit in range(1, size + 1))
        events.append(f'index="{turned(cell)}" markers="{markers}"')
    save = f"""<!DOCTYPE ksudoku><ksudoku><game had-help="0" msecs-elapsed="0"><puzzle>{graph}
        <values>{letters(game.clues)}</values><solution>{letters(game.solution)}</solution>
        </puzzle><history>{"".join(f"<simple-event {event}/>" for event in events)}</history>
        </game></ksudoku>"""
    # It starts with its default theme whatever its settings say, so that one is replaced.
    theme = dice.choice(("default", "default", "ksudoku_scrible", "abstraction"))
    themes = shutil.copytree("/usr/share/ksudoku/themes", home / "ksudoku/themes")
    write(themes / "default.desktop", (themes / f"{theme}.desktop").read_text())
    command = ["ksudoku", write(home / "game.xml", save)]
    return Launch(command, {}, opens_with_advice=bool(game.cages()))


def solo(game: Game, home: Path, dice: Random) -> Launch:
    def place(cell: int) -> str:
        return f"{cell % game.size},{cell // game.size}"

    moves = [f"R{place(cell)},{digit}" for cell, digit in game.answers.items()]
    moves += [f"P{place(cell)},{digit}" for cell, notes in game.notes.items() for digit in notes]
    parameters, description = game.solo_id.split(":")
    fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        *[("VERSION", "1"), ("GAME", "Solo"), ("PARAMS", parameters), ("CPARAMS", parameters)],
        ("DESC", description),
        *[(key, str(len(moves) + 1)) for key in ("NSTATES", "STATEPOS")],
        *[("MOVE", move) for move in moves],
    ]
    save = "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields)
    # Solo follows no dark theme, but its colours can be set.
    dark = (
        "303030",
        "404040",
        "c0c0c0",
        "ffffff",
        "60d060",
        "505068",
        "ff6060",
        "80b0e0",
        "b0b040",
    )
    colours = {f"SOLO_COLOUR_{role}": colour for role, colour in enumerate(dark)}
    command = ["sgt-solo", "--load", write(home / "game.sav", save)]
    return Launch(command, dice.choice((colours, {})))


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
            if launch.opens_with_advice:
                run("xdotool", *search)
                time.sleep(0.7)
                run("xdotool", "key", "Return")
                time.sleep(0.3)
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
    folder.mkdir(parents=True)
    for kind in sys.argv[5:] or ["classic"]:
        programs = {"ksudoku": ksudoku, "solo": solo}
        if kind == "classic":
            programs |= {"ninefold": own_window, "gnome": gnome_sudoku}
        for name, launch in programs.items():
            for number in range(count):
                dice = Random(f"{seed} {kind} {name} {number}")
                game, file = deal(ninefold, kind, dice), folder / f"{kind}-{name}-{number}.png"
                with tempfile.TemporaryDirectory() as home:
                    shoot(launch(game, Path(home), dice), Path(home), file, dice)
                label(file, f"{kind} {name}", game)


if __name__ == "__main__":
    main()
