"""Games of every kind that a picture may show, and the labels that benches/pictures.rs reads."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

# Debian installs Solo and the other games there, and not every user has it on the path.
os.environ["PATH"] += os.pathsep + "/usr/games"

SYMBOLS = ".123456789ABCDEFG"
# Solo makes each kind of puzzle from these parameters.
KINDS = {
    "classic": "3x3db",
    "killer": "3x3k",
    "jigsaw": "9j",
    "diagonal": "3x3x",
    "4x4": "2x2",
    "6x6": "2x3",
    "12x12": "3x4",
    "16x16": "4x4",
}


@dataclass(frozen=True)
class Game:
    """Cells are numbered in reading order, and 0 is no digit."""

    solo_id: str
    # As `ninefold convert --to json` writes it.
    puzzle: dict[str, Any]
    solution: list[int]
    answers: dict[int, int]
    notes: dict[int, list[int]]

    @property
    def size(self) -> int:
        return len(self.puzzle["clues"])

    @property
    def clues(self) -> list[int]:
        return [digit for row in self.puzzle["clues"] for digit in row]

    @property
    def board(self) -> list[int]:
        return [self.answers.get(cell, clue) for cell, clue in enumerate(self.clues)]

    @property
    def variant(self) -> dict[str, Any]:
        return self.puzzle.get("variant", {})

    def regions(self) -> list[int]:
        """The number of each cell's box or region."""
        if "regions" in self.variant:
            return [int(number) for row in self.variant["regions"] for number in row.split()]
        shape, size = self.variant or self.puzzle, self.size
        rows, columns = shape["box_rows"], shape["box_columns"]
        return [r // rows * size + c // columns for r in range(size) for c in range(size)]

    def cages(self) -> list[tuple[int, list[int]]]:
        """Each one's total and cells."""

        def cell(name: str) -> int:
            row, column = name[1:].split("c")
            return (int(row) - 1) * self.size + int(column) - 1

        cages = (rule["Cage"] for rule in self.variant.get("rules", []) if "Cage" in rule)
        return [(cage["total"], [cell(name) for name in cage["cells"].split()]) for cage in cages]

    def has(self, rule: str) -> bool:
        return any(rule in each for each in self.variant.get("rules", []))

    def to_json(self) -> str:
        lines = range(self.size)
        answers = [[self.answers.get(r * self.size + c, 0) for c in lines] for r in lines]
        notes = [[self.notes.get(r * self.size + c, []) for c in lines] for r in lines]
        return json.dumps({**self.puzzle, "answers": answers, "notes": notes})


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def deal(ninefold: str, kind: str, dice: Random) -> Game:
    """A game that is new, or under way. Now and then an answer is wrong."""
    solo_id = run("sgt-solo", "--generate", "1", f"{KINDS[kind]}#{dice.randrange(10**9)}").strip()
    puzzle = json.loads(run(ninefold, "convert", solo_id, "--to", "json"))
    solution = [SYMBOLS.index(s) for s in run(ninefold, "solve", solo_id, "--to", "line").strip()]
    game = Game(solo_id, puzzle, solution, {}, {})
    empty = [cell for cell, clue in enumerate(game.clues) if not clue]
    dice.shuffle(empty)
    answered = round(dice.choice((0, 0, 0.1, 0.4, 0.8)) * len(empty))
    game.answers.update({cell: solution[cell] for cell in empty[:answered]})
    if answered and dice.random() < 0.3:
        game.answers[empty[0]] = solution[empty[0]] % game.size + 1
    for cell in empty[answered:][: dice.choice((0, 8, 60))]:
        count = dice.randint(1, min(5, game.size))
        game.notes[cell] = sorted(dice.sample(range(1, game.size + 1), count))
    return game


def label(picture: Path, kind: str, game: Game) -> None:
    """Adds a line to the labels.tsv beside `picture`, and writes the whole game beside it too."""
    clues, board = ("".join(SYMBOLS[d] for d in digits) for digits in (game.clues, game.board))
    with (picture.parent / "labels.tsv").open("a") as labels:
        labels.write(f"{picture.name}\t{kind}\t{clues}\t{board}\n")
    picture.with_suffix(".json").write_text(game.to_json())
