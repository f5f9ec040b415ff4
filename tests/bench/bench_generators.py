"""Generators: the recipes, and `mapgen like` beside fast-wfc"""

import os
from pathlib import Path

from measure import measure, output_of, report
from peers import compare

RECIPES = ["settlers", "dungeon --set height=48", "caves", "hexcrawl", "maze-arena"]

# Rooms and corridors, with edges that fit together.
EXAMPLE = """\
###.########.###
###.########.###
#......#####.###
#......###.....#
................
#......###.....#
#......###.....#
###.########.###
###.########.###
###.######.....#
##...#####.....#
................
##...#####.....#
###.######.....#
###.########.###
###.########.###
"""
LIKE = "mapgen like --pattern 3 --turns 8 --wrap-example --seed 1 --jobs 1"


def compare_like(example: Path) -> None:
    """The peer's command finds its work in the variables EXAMPLE and SIDE."""
    for side, count in ((48, 300), (128, 40)):
        os.environ.update(EXAMPLE=str(example), SIDE=str(side))
        compare(f"like {example.name}, {side} by {side}",
                f'{LIKE} "$EXAMPLE" --size {side} --count {count}', count, "maps", "FAST_WFC")
    large = measure(f'{LIKE} "$EXAMPLE" --size 512 --count 10', runs=1)[0]
    report(f"like {example.name}, 512 by 512", f"{large.cpu / 10:.2f} s, {large.memory:.0f} MB")


def report_growth(work: str, command: str) -> None:
    usual, large = measure(*(command.format(side=side) for side in (100, 316)), runs=3)
    report(f"{work} at ten times the tiles", f"{large.cpu / usual.cpu:.1f} times the time")


def main() -> None:
    for recipe in RECIPES:
        run = measure(f"mapgen script {recipe} --seed 1 --count 1000 --jobs 1", runs=3)[0]
        report(f"1,000 of {recipe}", f"{run.cpu:.2f} s")
    for recipe in ("dungeon", "caves", "hexcrawl"):
        report_growth(recipe, f"mapgen script {recipe} --set width={{side}} --set height={{side}} "
                              "--seed 1 --count 20 --jobs 1")
    Path("rooms.txt").write_text(EXAMPLE)
    output_of("render rooms.txt --tile-px 1 --margin 0 --no-grid --no-textures -o rooms.png")
    report_growth("like", f"{LIKE} rooms.png --size {{side}} --count 20")
    others = os.environ.get("LIKE_EXAMPLES", "").split(":")
    for example in ["rooms.png", *filter(None, others)]:
        compare_like(Path(example).resolve())
