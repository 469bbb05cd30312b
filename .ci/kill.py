"""Kills the real window at random moments, and sees what My puzzles holds and what comes back.

Usage: kill.py NINEFOLD ROUNDS SECONDS, on a desktop of its own. See .ci/kill.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import NoReturn

NINEFOLD, ROUNDS, GRACE = sys.argv[1], int(sys.argv[2]), float(sys.argv[3])
DATA = Path(os.environ["XDG_DATA_HOME"], "ninefold")
STORE, JOURNAL = DATA / "my-puzzles.sqlite", DATA / "my-puzzles.sqlite-journal"
DICE = Random(1)
# Keys are typed as the clues of a 16×16, the first of a collection. The others slow a save down.
CELLS = 256
OTHERS = ["1.....2..3.....4"] * 300
HITS: Counter[str] = Counter()
# For each kill, how long before it the oldest key that was lost had been pressed.
LOST: list[float] = [0]


def fail(cause: str) -> NoReturn:
    sys.exit(f"FAILED: {cause}")


def run(*command: object, text: str | None = None) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, input=text, text=True, timeout=60)


def wait_for(what: str, is_done: Callable[[], object], pause: float = 0.02) -> None:
    deadline = time.monotonic() + 60
    while not is_done():
        if time.monotonic() > deadline:
            fail(f"gave up waiting for {what}")
        time.sleep(pause)


def digits(count: int) -> str:
    return "".join(DICE.choices("123456789", k=count))


def stored() -> list[str]:
    """The clues of each puzzle. It reads a copy, and leaves any repair to the next start."""
    if list(DATA.rglob("*.damaged")):
        fail("something was set aside as damaged")
    with tempfile.TemporaryDirectory() as folder:
        for file in filter(Path.exists, (STORE, JOURNAL)):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, STORE.name))) as store:
            if store.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                fail("the store is damaged")
            if not store.execute("SELECT * FROM sqlite_schema").fetchall():
                return []
            edits = "SELECT count(*) FROM edits WHERE puzzle = id"
            rows = store.execute(f"SELECT rtrim(clues, '.'), ({edits}), file FROM puzzles")
            found = rows.fetchall()
    if any(file and len(clues) != edits for clues, edits, file in found):
        fail("a history does not have an edit for each key")
    return [clues for clues, _, _ in found]


@contextmanager
def launched(*arguments: Path) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([NINEFOLD, *arguments]) as program:
        try:
            yield program
        finally:
            program.kill()


@dataclass
class Typist:
    """Types on in one window, and remembers when."""

    program: subprocess.Popen[bytes]
    keys: str
    times: list[float] = field(default_factory=list)
    window: str = ""

    def activate(self, file: Path) -> None:
        if not self.window:
            search = ("search", "--sync", "--all", "--onlyvisible", "--pid", self.program.pid)
            self.window = run("xdotool", *search, "--name", file.name).split()[-1]
            time.sleep(0.7)
        run("xdotool", "windowactivate", "--sync", self.window, "sleep", 0.1)

    def press(self, key: str) -> None:
        self.times.append(time.monotonic())
        run("xdotool", "key", key, "sleep", DICE.uniform(0.02, 0.12))
        self.keys += key

    def check(self, killed_at: float) -> str:
        """Returns as many of its keys as are stored."""
        kept = max(filter(self.keys.startswith, stored()), key=len, default="")
        lost = len(self.keys) - len(kept)
        if lost > len(self.times):
            fail(f"{self.keys} had been stored, and only {kept} is left")
        if lost:
            LOST.append(killed_at - self.times[-lost])
        if max(LOST) > GRACE:
            fail(f"a key was lost {max(LOST):.2f} s after it was pressed")
        return kept


def type_and_kill(typists: list[Typist], file: Path) -> float:
    """Returns the moment of the kill."""
    end = time.monotonic() + DICE.uniform(0.3, GRACE + 1.5)
    while time.monotonic() < end:
        typist = DICE.choice(typists)
        if len(typists) > 1:
            typist.activate(file)
        for key in digits(3):
            typist.press(key)
        if len(typists) == 1 and DICE.random() < 0.3:
            run("xdotool", "key", "ctrl+s")
    # One more key, which the kill races. Mostly it waits for the middle of that key's write.
    typist.times.append(time.monotonic())
    typist.keys += "1"
    with subprocess.Popen(["xdotool", "key", "1"]):
        deadline = time.monotonic() + DICE.choice((DICE.random() * 0.06, 0.5, 0.5))
        while time.monotonic() < deadline and not JOURNAL.exists():
            pass
        time.sleep(DICE.random() * 0.002)
        killed_at = time.monotonic()
        for typist in typists:
            typist.program.kill()
    for typist in typists:
        typist.program.wait()
    HITS["in a transaction"] += JOURNAL.exists()
    first, *others = run(NINEFOLD, "convert", file, "--to", "line").split()
    if others != OTHERS or not typists[0].keys.startswith(first.rstrip(".")):
        fail(f"the file is not whole: {first}")
    return killed_at


def kill_one(file: Path, keys: str) -> str:
    """With `keys` stored, a start with no file must go on right after them."""
    with launched(*([] if keys else [file])) as program:
        typist = Typist(program, keys)
        typist.activate(file)
        return typist.check(type_and_kill([typist], file))


def kill_two(file: Path, keys: str) -> None:
    with launched() as first, launched() as second:
        typists = [Typist(first, keys), Typist(second, keys)]
        # Both have the same puzzle before either types, and they part at the first key.
        for typist in typists:
            typist.activate(file)
        for typist, key in zip(typists, "12", strict=True):
            typist.activate(file)
            typist.press(key)
        killed_at = type_and_kill(typists, file)
        for typist in typists:
            typist.check(killed_at)


def kill_migration() -> None:
    shutil.rmtree(DATA, ignore_errors=True)
    (DATA / "recovery").mkdir(parents=True)
    blank = run(NINEFOLD, "convert", "." * 81, "--to", "ron")
    work = {DATA / f"recovery/work-{number}.ron": digits(20) for number in range(12)}
    for file, clues in work.items():
        current = run(NINEFOLD, "convert", clues.ljust(81, "."), "--to", "ron")
        fields = f"file: None, imported: false, saved: {blank}, current: {current}"
        file.write_text(f"(version: 1, {fields})")
    with launched():
        left = DICE.randint(2, len(work))
        wait_for("the migration", lambda: STORE.exists() and sum(map(Path.exists, work)) <= left, 0)
        time.sleep(DICE.random() * 0.004)
    HITS["with recovery files left"] += any(map(Path.exists, work))
    HITS["in a transaction"] += JOURNAL.exists()
    if not {clues for file, clues in work.items() if not file.exists()} <= set(stored()):
        fail("a recovery file was removed before it was stored")
    with launched():
        wait_for("the rest of the migration", lambda: not any(map(Path.exists, work)))
    if sorted(stored()) != sorted(work.values()):
        fail("recovered work is missing, or is there twice")


def main(folder: Path) -> None:
    keys = ""
    for number in range(ROUNDS):
        if not keys:
            file = folder / f"work-{number}.ron"
            puzzles = "\n".join(["." * CELLS, *OTHERS])
            run(NINEFOLD, "convert", "--to", "ron", "-o", file, text=puzzles)
        kind = "migrating" if number % 5 == 4 else "one window"
        kind = "two windows" if number % 5 == 3 and keys else kind
        HITS[kind] += 1
        if kind == "one window":
            keys = kill_one(file, keys)
            continue
        if kind == "two windows":
            kill_two(file, keys)
        else:
            kill_migration()
        keys = ""
    print(f"kill: {ROUNDS} kills, and nothing damaged: {dict(HITS)}")
    print(f"kill: the oldest key that was lost was {1000 * max(LOST):.0f} ms old")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(Path(home))
