"""Growth: CPU time and peak memory at ten times the size, as multiples"""

from measure import measure, output_of, report

# MAP is an island of SIDE by SIDE tiles.
SIZES = [{"SIDE": "100", "COUNT": "100", "CELLS": "300x240"},
         {"SIDE": "316", "COUNT": "1000", "CELLS": "949x759"}]
ISLAND = "mapgen island --tile hexagon --shape rectangle --width SIDE --height SIDE --seed 1"
WORK = {
    "boardgen": "boardgen --tile triangle --shape rectangle --width SIDE --height SIDE",
    "boardgen edit": "boardgen edit MAP.json --do 'fill desert rim' --do 'brush forest ring:9..30'",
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


def main() -> None:
    for size in SIZES:
        output_of(sized(f"{ISLAND} -o MAP.json; migrate MAP.json --to tmx -o MAP.tmx", size))
    for work, command in WORK.items():
        usual, large = measure(*(sized(command, size) for size in SIZES), runs=3)
        report(work, f"time {large.cpu / usual.cpu:4.1f}, memory {large.memory / usual.memory:4.1f}"
                     f"  ({large.cpu:.2f} s, {large.memory:.0f} MB)")
