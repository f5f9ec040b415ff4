"""Growth: CPU time and peak memory at ten times the size, as multiples"""

import json
from pathlib import Path

from measure import measure, output_of, report

# MAP is an island of SIDE by SIDE tiles.
SIZES = [{"SIDE": "100", "COUNT": "100", "CELLS": "300x240"},
         {"SIDE": "316", "COUNT": "1000", "CELLS": "949x759"}]
ISLAND = "mapgen island --tile hexagon --shape rectangle --width SIDE --height SIDE --seed 1"

# Each script is its first line, and then its second for a tenth of the tiles of the board.
SQUARES = "board tile=square width={side} height={side}"
SCRIPTS = {
    "road": (SQUARES, "road {x},{y} {next},{y}"),
    "wall": (SQUARES, "wall {x},{y}:e"),
    "box": (SQUARES, "box forest {x},{y} {next},{y}"),
    "ring": (SQUARES, "brush forest ring:3/{corner}"),
    "symmetry": (SQUARES, "symmetry {symmetry}\nbrush forest {x},{y}"),
    "infinite": ("board tile=square shape=infinite", "brush forest {x},{y}"),
    "npc": ("add-area Hall interior {side}x{side}", "npc passive {x},{y}"),
    "add-area": ("", "add-area room{step} interior 8x8"),
}
WORK = {
    "boardgen": "boardgen --tile triangle --shape rectangle --width SIDE --height SIDE",
    "boardgen edit": "boardgen edit MAP.json --do 'fill desert rim' --do 'brush forest ring:9..30'",
    **{f"edit: {name}": f"boardgen edit --script {name}-SIDE.txt"
                        f"{'' if first.startswith('board') else ' world.json'}"
       for name, (first, _) in SCRIPTS.items()},
    "boardgen --islands nearby": "boardgen --outline islands-SIDE.json --islands nearby --width 99",
    "mapgen island": ISLAND,
    "mapgen rts": "mapgen rts --size SIDE --players 2 --seed 1 --count 10",
    "mapgen world": "mapgen world --template dungeon --size CELLS --seed 1",
    "migrate to tiles": "migrate MAP.json --to tiles",
    "migrate to Tiled": "migrate MAP.json --to tmx",
    "migrate from Tiled": "migrate MAP.tmx",
    "render to PNG": "render MAP.json --tile-px 16",
    "render to SVG": "render MAP.json --format svg",
    "render to PDF": "render MAP.json --format pdf",
    "print": "print MAP.json --tile-mm 10",
    "simbattle": "simbattle bomber --map classic --matches COUNT --seed 1",
    "botarena": "rm -rf run; botarena run bomber --bot normal --bot easy --matches COUNT --out run",
}


def sized(command: str, size: dict[str, str]) -> str:
    for word, value in {"MAP": "map-SIDE", **size}.items():
        command = command.replace(word, value)
    return command


def write_scripts(side: int) -> None:
    for name, (first, repeated) in SCRIPTS.items():
        lines = [first.format(side=side)]
        for step in range(side * side // 10):
            y, x = divmod(step, side - 1)
            lines.append(repeated.format(x=x, y=y, next=x + 1, step=step, corner=step % 8,
                                         symmetry=("left-right", "up-down")[step % 2]))
        Path(f"{name}-{side}.txt").write_text("\n".join(lines))


def write_islands(side: int) -> None:
    """A chain of 2,000 or 20,000 small islands, in rows."""
    corners = [(0, 0), (0.05, 0), (0.05, 0.05), (0, 0.05), (0, 0)]
    islands = [[[[index % side / 10 + x, index // side / 10 + y] for x, y in corners]]
               for index in range(side * side // 5)]
    Path(f"islands-{side}.json").write_text(
        json.dumps({"type": "MultiPolygon", "coordinates": islands}))


def main() -> None:
    output_of("mapgen world --seed 1 -o world.json")
    for size in SIZES:
        write_scripts(int(size["SIDE"]))
        write_islands(int(size["SIDE"]))
        output_of(sized(f"{ISLAND} -o MAP.json; migrate MAP.json --to tmx -o MAP.tmx", size))
    for work, command in WORK.items():
        usual, large = measure(*(sized(command, size) for size in SIZES), runs=3)
        report(work, f"time {large.cpu / usual.cpu:4.1f}, memory {large.memory / usual.memory:4.1f}"
                     f"  ({large.cpu:.2f} s, {large.memory:.0f} MB)")
