"""Nodeworld: sieges and seasons on one thread, from generating each map to writing its result"""

from measure import measure, report

SIEGES = 5000
SEASONS = 5
GUILDS = "--bot baseline --bot rusher --bot turtle --bot encircler"


def main() -> None:
    siege = f"simbattle siege --bot assault --matches {SIEGES} --seed 1 --jobs 1"
    neutral, built, season, cheapest = measure(
        f"{siege} --map neutral-3", f"{siege} --map level-3",
        f"simbattle season --map galaxy {GUILDS} --matches {SEASONS} --seed 1 --jobs 1",
        "simbattle siege --map neutral-6 --cheapest --seed 1 --jobs 1")
    report("sieges of the neutral base of level 3", f"{SIEGES / neutral.wall:,.0f} a second")
    report("sieges of generated bases of level 3", f"{SIEGES / built.wall:,.0f} a second")
    report("a season of 28 days and 20 players", f"{season.wall / SEASONS:.2f} s")
    report("the cheapest army for the neutral base of level 6", f"{cheapest.wall:.2f} s")
