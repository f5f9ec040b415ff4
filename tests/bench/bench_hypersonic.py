"""Hypersonic: four normal bots, from generating each map to writing its result; and search"""

from measure import measure, report, ticks_of
from peers import compare

PLAY = "simbattle hypersonic --map classic --seed 1 --jobs 1"
NORMAL = f"{PLAY} {'--bot normal ' * 4} --matches 10000"
SEARCH = f"{PLAY} --bot search --bot normal --matches 4"


def main() -> None:
    compare("four normal bots, one thread", NORMAL, ticks_of(NORMAL), "turns", "POMCPP")
    search, = measure(SEARCH, runs=3)
    report("a turn of search, on average", f"{1000 * search.wall / ticks_of(SEARCH):.1f} ms")
