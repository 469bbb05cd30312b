"""Draws a game in the styles of papers and web sites, for prints.py."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw, ImageFont

from games import SYMBOLS, Game

CELL = 120
BORDER = 20
FONTS = ("DejaVuSans.ttf", "DejaVuSerif.ttf", "FreeSansBold.ttf", "FreeSerif.ttf", "FreeSans.ttf")
TINTS = ("#fdfd96", "#cfe7a0", "#cbe8fa", "#f8cfdf", "#e0d4f5", "#ffd9b0", "#e2e2e2")


@dataclass(frozen=True)
class Style:
    """Lengths are in pixels."""

    # How far inside its cells a cage's outline runs. With none, it has no outline.
    inset: int | None
    dash: int = 10
    gap: int = 8
    pen: int = 2
    is_tinted: bool = False
    # Cages have the heavy lines, and every other box is shaded.
    has_heavy_cages: bool = False
    # How 10 to 16 are written.
    has_letters: bool = False


STYLES = {
    "dashes": Style(12),
    "dots": Style(10, dash=4, gap=5, pen=3, has_letters=True),
    "hugging": Style(6, dash=14, gap=10),
    "crossing": Style(0, dash=12, gap=12, pen=6, has_letters=True),
    "solid": Style(9, dash=200, gap=0),
    "tints": Style(None, is_tinted=True),
    "both": Style(8, is_tinted=True, has_letters=True),
    "heavy": Style(None, has_heavy_cages=True),
}

Point = tuple[float, float]


def drawn(game: Game, style: Style, dice: Random) -> Image.Image:
    size, regions, cages = game.size, game.regions(), game.cages()
    page = Image.new("RGB", (size * CELL + 2 * BORDER,) * 2, "white")
    pen, font = ImageDraw.Draw(page), dice.choice(FONTS)
    cage_of = [
        next((i for i, (_, c) in enumerate(cages) if cell in c), -1) for cell in range(size**2)
    ]
    papers = _papers(game, style, cage_of if cages else regions, dice)
    for cell, paper in enumerate(papers):
        x, y = _corner(cell, size)
        pen.rectangle((x, y, x + CELL, y + CELL), paper, "#777", 1)
    if game.has("Diagonal") and not style.is_tinted:
        near, far = BORDER, BORDER + size * CELL
        for diagonal in ((near, near, far, far), (near, far, far, near)):
            pen.line(diagonal, "#999", 3)
    heavy = dice.randint(5, 9)
    for ends in _walls(cage_of if cages and style.has_heavy_cages else regions, size, 0):
        pen.line(ends, "black", heavy)
    for start, end in (
        _walls(cage_of, size, style.inset) if cages and style.inset is not None else ()
    ):
        _dashed(pen, start, end, style)
    small = ImageFont.truetype(font, dice.randint(27, 36))
    for total, cells in cages:
        x, y = _corner(min(cells), size)
        place = x + 7 + (style.inset or 0) / 3, y + 9 + (style.inset or 0) / 3
        left, top, right, bottom = pen.textbbox(place, str(total), small, "lt")
        pen.rectangle((left, top - 2, right + 2, bottom + 2), papers[min(cells)])
        pen.text(place, str(total), "black", small, "lt")
    large = ImageFont.truetype(font, dice.randint(62, 82))
    for cell, clue in enumerate(game.clues):
        x, y = _corner(cell, size)
        text = SYMBOLS[clue] if style.has_letters else str(clue)
        pen.text((x + CELL / 2, y + CELL / 2), text if clue else "", "black", large, "mm")
    return page


def _corner(cell: int, size: int) -> tuple[int, int]:
    return BORDER + cell % size * CELL, BORDER + cell // size * CELL


def _papers(game: Game, style: Style, groups: list[int], dice: Random) -> list[str]:
    size = game.size
    if game.cages() and style.has_heavy_cages:
        return [("white", "#ddd")[(cell // 27 + cell % 9 // 3) % 2] for cell in range(size**2)]
    if not style.is_tinted:
        return ["white"] * size**2
    if game.has("Diagonal"):
        places = (divmod(cell, size) for cell in range(size**2))
        return [
            TINTS[2] if row in (column, size - 1 - column) else "white" for row, column in places
        ]
    tints: dict[int, str] = {}
    for group in dict.fromkeys(groups):
        cells = [cell for cell, own in enumerate(groups) if own == group]
        near = {cell + step for cell in cells for step in (-size, -1, 1, size)}
        taken = {tints.get(groups[cell]) for cell in near if 0 <= cell < size**2}
        tints[group] = dice.choice([tint for tint in TINTS if tint not in taken] or ["white"])
    return [tints[group] for group in groups]


def _walls(groups: list[int], size: int, inset: int) -> Iterator[tuple[Point, Point]]:
    """The outline of each group, so far inside it."""

    def group(x: int, y: int) -> int | None:
        return groups[y * size + x] if 0 <= x < size and 0 <= y < size else None

    for cell, own in enumerate(groups):
        y, x = divmod(cell, size)
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if group(x + dx, y + dy) == own or (inset == 0 and dx + dy < 0 <= min(x + dx, y + dy)):
                continue
            ends = []
            for ex, ey in ((-abs(dy), -abs(dx)), (abs(dy), abs(dx))):
                goes_on, turns_in = (group(x + ex + k * dx, y + ey + k * dy) == own for k in (0, 1))
                reach = CELL / 2 + (inset * turns_in if goes_on else -inset)
                middle = BORDER + (x + 0.5) * CELL, BORDER + (y + 0.5) * CELL
                out = CELL / 2 - inset
                ends.append((middle[0] + dx * out + ex * reach, middle[1] + dy * out + ey * reach))
            yield ends[0], ends[1]


def _dashed(pen: ImageDraw.ImageDraw, start: Point, end: Point, style: Style) -> None:
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    for distance in range(0, round(length), style.dash + style.gap):
        shares = distance / length, min(distance + style.dash, length) / length
        points = [
            tuple(a + (b - a) * share for a, b in zip(start, end, strict=True)) for share in shares
        ]
        pen.line([(x, y) for x, y in points], "#222", style.pen)
