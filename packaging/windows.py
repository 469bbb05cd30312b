"""Builds Ninefold for Windows, and packs it as a zip with its icon, manual and credits.

Usage: windows.py, in the folder that has Cargo.toml. It prints the path of the zip.
"""

import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from credits import cargo, notices

IS_NATIVE = sys.platform == "win32"
TARGET = "x86_64-pc-windows-msvc" if IS_NATIVE else "x86_64-pc-windows-gnu"
# Otherwise the program would need Microsoft's C runtime to be installed first.
STATIC_RUNTIME = 'target.x86_64-pc-windows-msvc.rustflags=["-Ctarget-feature=+crt-static"]'
# MinGW keeps the symbols in the program itself, where they are nearly a third of its size.
STRIP = "profile.release.strip=true"
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")


def main() -> None:
    build = ["cargo", "build", "--release", "--locked", "--target", TARGET]
    subprocess.run([*build, "--config", STATIC_RUNTIME, "--config", STRIP], check=True)
    metadata = json.loads(cargo("metadata --format-version 1 --no-deps"))
    target, version = Path(metadata["target_directory"]), metadata["packages"][0]["version"]

    credits = notices()
    if not IS_NATIVE:
        credits += f"\n==== The MinGW-w64 runtime\n\n{MINGW_NOTICE.read_text(encoding='utf-8')}"
    archive = target / f"ninefold-{version}-windows.zip"
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as files:
        files.write(target / TARGET / "release" / "ninefold.exe", "Ninefold/ninefold.exe")
        files.write("assets/icon.ico", "Ninefold/ninefold.ico")
        files.write("LICENSE", "Ninefold/LICENSE.txt")
        files.writestr("Ninefold/CREDITS.txt", credits)
        for page in [Path("README.md"), *sorted(Path("docs").iterdir())]:
            files.write(page, f"Ninefold/{page.as_posix()}")
    print(archive)


if __name__ == "__main__":
    main()
