"""Pixel worlds, one thread: a village in play, and a street by night"""

import json

from measure import measure, output_of, report

TICKS_A_SECOND = 60
PLAYS = {
    "explorer": "--bot explorer --matches 200",
    "random": "--bot random --set player.hp=1000000 --matches 200",
}


def main() -> None:
    output_of("mapgen world --npcs 20 --seed 1 -o village.json")
    for bot, flags in PLAYS.items():
        command = f"simbattle world village.json {flags} --seed 1 --jobs 1"
        ticks = sum(json.loads(line)["ticks"] for line in output_of(command).splitlines())
        run, = measure(command, runs=3)
        report(f"a village with 20 NPCs, played by {bot}",
               f"{ticks / TICKS_A_SECOND / run.wall:,.0f} times real time")
    output_of("mapgen world --size 500x300 --seed 1 -o street.json")
    for pixels in (1, 4):
        run, = measure(f"render street.json --area Village --time night --tile-px {pixels} -j 1")
        report(f"a lit street of 500 by 300, at {pixels} px a cell", f"{1000 * run.wall:.0f} ms")
