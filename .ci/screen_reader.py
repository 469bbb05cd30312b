"""Presses keys in a window that has the gentle example open, and checks what AT-SPI reports."""

import subprocess
import time
from collections.abc import Callable
from typing import TypeVar

import pyatspi  # type: ignore[import-not-found]
from gi.repository import GLib  # type: ignore[import-not-found]

PATIENCE = 30

T = TypeVar("T")

heard: list[str] = []


def wait_for(find: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE
    while (found := find()) is None:
        if time.monotonic() > deadline:
            raise SystemExit(f"FAILED: no {what}; heard {heard}")
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.02)
    return found


def press(key: str, *expected: str) -> None:
    heard.clear()
    subprocess.run(["xdotool", "key", key], check=True)
    for words in expected:
        hear(words)


def hear(words: str) -> None:
    wait_for(lambda: next((said for said in heard if words in said), None), repr(words))


def find_role(root: pyatspi.Accessible, role: pyatspi.Role) -> pyatspi.Accessible:
    return pyatspi.findDescendant(root, lambda node: node.getRole() == role)


def main() -> None:
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )
    desktop = pyatspi.Registry.getDesktop(0)
    board = wait_for(lambda: find_role(desktop, pyatspi.ROLE_TABLE), "table")
    window = find_role(desktop, pyatspi.ROLE_FRAME)
    assert window.name == "gentle.ron — Ninefold", window.name
    assert [row.getRole() for row in board] == [pyatspi.ROLE_TABLE_ROW] * 9
    assert [cell.getRole() for row in board for cell in row] == [pyatspi.ROLE_TABLE_CELL] * 81
    assert board[0][1].name == "row 1, column 2, clue 4", board[0][1].name

    press("4", "row 1, column 1, answer 4, in conflict", "4 is twice in row 1 (r1c1 and r1c2)")
    press("Delete", "row 1, column 1, empty")
    press("F6", "Where to look\nLook at row 5")
    press("F6", "Full house", "Look at row 5")
    press("F6", "lacks only 7", "So r5c5 is 7")


if __name__ == "__main__":
    main()
