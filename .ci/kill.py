"""Kills the real window in the middle of its writes, and sees what the next start brings back.

Usage: kill.py NINEFOLD ROUNDS, on a desktop of its own. See .ci/kill.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

NINEFOLD = sys.argv[1]
RECOVERY = Path(os.environ["XDG_DATA_HOME"], "ninefold/recovery")
DICE = Random(1)
# What is typed into the first puzzle of a collection. The others make a save take a while.
KEYS = "".join(DICE.choices("123456789", k=81))
OTHERS = ["1.....2..3.....4"] * 300


def run(*command: object, text: str | None = None) -> str:
    words = [str(word) for word in command]
    return subprocess.check_output(words, input=text, text=True, timeout=60)


def wait_for(what: str, is_done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not is_done():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: gave up waiting for {what}")
        time.sleep(0.03)


def keys_in(file: Path) -> int:
    """How many keys a saved file holds. One that is torn or jumbled ends the run."""
    first, *others = run(NINEFOLD, "convert", file, "--to", "line").split()
    if others != OTHERS or not KEYS.startswith(first.rstrip(".")):
        sys.exit(f"FAILED: the file is not whole: {first}")
    return len(first.rstrip("."))


def keys_in_recovery() -> int:
    texts = [file.read_text() for file in RECOVERY.glob("*.ron")]
    clues = [re.findall(r"clues: \[(.*?)\]", text, re.DOTALL)[1] for text in texts]
    return max((len(re.findall(r"\d", layer)) for layer in clues), default=0)


def drafts(folder: Path) -> list[Path]:
    return list(folder.glob(".ninefold-*"))


def start(file: Path) -> tuple[subprocess.Popen[bytes], int]:
    """Opens the window and saves all that it brings back. Returns how many keys that is."""
    program = subprocess.Popen([NINEFOLD, file])
    try:
        search = ("search", "--sync", "--all", "--onlyvisible", "--pid", program.pid)
        window = run("xdotool", *search, "--name", file.name).split()[-1]
        run("xdotool", "windowactivate", "--sync", window)
        before = file.stat().st_mtime_ns

        def is_saved() -> bool:
            if file.stat().st_mtime_ns == before:
                run("xdotool", "key", "ctrl+s", "sleep", 0.25)
                return False
            return not drafts(file.parent) and not list(RECOVERY.glob("*.ron"))

        wait_for("the save", is_saved)
        return program, keys_in(file)
    except BaseException:
        program.kill()
        raise


def type_and_kill(program: subprocess.Popen[bytes], file: Path, done: int) -> int:
    """Returns how many keys had been sent."""
    folder = DICE.choice((file.parent, RECOVERY))
    sent = done + DICE.randint(1, 8)
    keys = ["ctrl+1", "ctrl+Home", *["Down"] * (done // 9), *["Right"] * (done % 9)]
    run("xdotool", "key", "--delay", 2, *keys, "sleep", 0.2)
    keys = [f"{key} ctrl+s" if DICE.random() < 0.3 else key for key in KEYS[done:sent]]
    keys = " ".join(keys).split() + (["ctrl+s"] if folder == file.parent else [])
    with subprocess.Popen(["xdotool", "key", "--delay", "25", *keys]):
        # From a random moment on, the next write is the last. Now and then any moment will do.
        time.sleep(DICE.random() * 0.025 * len(keys))
        deadline = time.monotonic() + DICE.choice((0, 0.5, 0.5, 0.5))
        while time.monotonic() < deadline and not drafts(folder):
            pass
        program.kill()
    return sent


def start_afresh(file: Path) -> tuple[subprocess.Popen[bytes], int]:
    run(NINEFOLD, "convert", "--to", "ron", "-o", file, text="\n".join(["." * 81, *OTHERS]))
    return start(file)


def main(file: Path, rounds: int) -> None:
    hits: Counter[str] = Counter()
    program, back = start_afresh(file)
    try:
        for _ in range(rounds):
            if back > 70:
                program.kill()
                program.wait()
                program, back = start_afresh(file)
            sent = type_and_kill(program, file, back)
            program.wait()
            stored = max(back, keys_in(file), keys_in_recovery())
            for kind, folder in (("saves", file.parent), ("recovery writes", RECOVERY)):
                hits[kind] += bool(drafts(folder))
                for draft in drafts(folder):
                    draft.unlink()
            program, back = start(file)
            if not stored <= back <= sent:
                sys.exit(f"FAILED: {stored} keys were stored, and {back} came back")
    finally:
        program.kill()
    if list(RECOVERY.glob("*.damaged")):
        sys.exit("FAILED: a recovery file was torn")
    print(f"kill: {rounds} kills, with nothing torn or lost; in the middle of {dict(hits)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        main(Path(home, "work.ron"), int(sys.argv[2]))
