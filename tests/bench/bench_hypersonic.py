"""Hypersonic: four normal bots, from generating each map to writing its result; and search"""

import json

from measure import measure, output_of, report

PLAY = "simbattle hypersonic --map classic --seed 1 --jobs 1"
NORMAL = f"{PLAY} {'--bot normal ' * 4} --matches 10000"
SEARCH = f"{PLAY} --bot search --bot normal --matches 4"


def turns_of(command: str) -> int:
    return sum(int(json.loads(line)["ticks"]) for line in output_of(command).splitlines())


def main() -> None:
    (normal,) = measure(NORMAL)
    report("four normal bots, one thread",
           f"{turns_of(NORMAL) / normal.wall / 1e6:.2f} million turns/s")
    (search,) = measure(SEARCH, runs=3)
    report("a turn of search, on average", f"{1000 * search.wall / turns_of(SEARCH):.1f} ms")
