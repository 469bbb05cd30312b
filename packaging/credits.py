"""Prints the notices of all that is built into the program. Fails on a licence it does not allow.

Usage: credits.py, in the folder that has Cargo.toml.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

# MPL-2.0 binds only its own files, which are used unchanged.
ALLOWED = {
    *("0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "BSL-1.0", "CC0-1.0", "ISC", "MIT"),
    *("MPL-2.0", "Unicode-3.0", "Unlicense", "Zlib"),
}
ASSETS = ("fonts/OFL.txt", "model/README.md", "model/fonts.tsv", "fonts/Apache-2.0.txt")


def is_allowed(expression: str) -> bool:
    """Whether an SPDX expression can be met with allowed licences alone."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_allowed(inner[1]) else "none")
    choices = re.split(r" OR |/", expression)
    return any(all(part.strip() in ALLOWED for part in one.split(" AND ")) for one in choices)


def cargo(arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments.split(), "--locked"], encoding="utf-8")


def notices() -> str:
    # For every system, so that a build for another is covered too.
    tree = cargo("tree --edges normal --target all --prefix none")
    used = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    holders = defaultdict(list)
    lines = ["Ninefold is built with these crates. The source of each is on crates.io.\n"]
    for crate in json.loads(cargo("metadata --format-version 1"))["packages"]:
        name, version, licence = crate["name"], crate["version"], crate["license"] or "none"
        if (name, f"v{version}") not in used:
            continue
        if not is_allowed(licence):
            sys.exit(f"{name} {version} has a licence that is not allowed: {licence}")
        lines.append(", ".join([f"{name} {version} ({licence})", *crate["authors"]]))
        folder = Path(crate["manifest_path"]).parent
        # Fonts and colour profiles that a crate builds in have notices of their own.
        for file in sorted([*folder.iterdir(), *folder.glob("assets/*")]):
            is_notice = re.match(r"(?i)licen[cs]e|copying|copyright|notice|unlicense", file.name)
            if is_notice and file.is_file() and "GPL" not in file.name:
                holders[file.read_text("utf-8", errors="replace").strip()].append(name)
    for asset in ASSETS:
        lines.append(f"\n==== {asset}\n\n{Path('assets', asset).read_text('utf-8')}")
    for text, names in holders.items():
        lines.append(f"\n==== {', '.join(names)}\n\n{text}")
    return "\n".join(lines)


if __name__ == "__main__":
    print(notices())
