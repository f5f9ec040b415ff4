"""RTS, one thread: maps checked and written, and matches from generating the map to the result"""

import json
from pathlib import Path

from measure import measure, output_of, report, ticks_of
from peers import compare

# A map for three has no symmetry, so many are drafted for each that is balanced.
MAPS_BY_PLAYERS = {2: 1000, 3: 100}
MAPS = 2000
GENERATE = "mapgen rts --size large --seed 1 --jobs 1"
DUELS = "simbattle rts --map small --bot rush --bot balanced --matches 300 --seed 1 --jobs 1"
EXPERT = "simbattle rts --map small --bot expert --bot balanced --matches 100 --seed 1 --jobs 1"

# Two armies march across a large map and fight, while as many workers harvest behind them.
CROWD = """map size=large players=2 huts=0 forest=25 rock=8
rule versus.start_workers={count} versus.time_limit_seconds=40 versus.costs=false
unit soldier 0,0 count={count} seat=1
unit soldier {across} count={count} seat=2
"""
CROWD_MATCHES = 30


def crowd_command(count: int) -> str:
    """Matches that start with four times `count` units."""
    flags = "--size large --players 2 --huts 0 --forest 25 --rock 8 --seed 1"
    starts = json.loads(output_of(f"mapgen rts {flags}"))["areas"][0]["layers"]["start"]["tiles"]
    first, second = ([int(part) for part in tile.split("_")[1:]]
                     for tile in sorted(starts, key=starts.get))
    across = f"{second[1] - first[1]},{second[0] - first[0]}"
    Path("crowd.txt").write_text(CROWD.format(count=count, across=across))
    output_of(f"mapgen rts --scenario crowd.txt --seed 1 -o crowd-{count}.json")
    bots = "--bot rush:armories=0 --bot rush:armories=0"
    return f"simbattle rts crowd-{count}.json {bots} --matches {CROWD_MATCHES} --seed 1 --jobs 1"


def main() -> None:
    compare("rush against balanced, small maps", DUELS, ticks_of(DUELS), "ticks", "MICRORTS")
    expert, = measure(EXPERT)
    report("expert against balanced, small maps", f"{ticks_of(EXPERT) / expert.cpu:,.0f} ticks/s")
    compare("large maps, with JSON", f"{GENERATE} --count {MAPS}", MAPS, "maps", "MAP_GAME")
    for players, count in MAPS_BY_PLAYERS.items():
        maps, = measure(f"{GENERATE} --players {players} --count {count}")
        report(f"the same for {players} players", f"{count / maps.cpu:,.0f} maps/s")
    few, many = crowd_command(15), crowd_command(150)
    small, large = measure(few, many)
    ratio = (large.wall / ticks_of(many)) / (small.wall / ticks_of(few))
    report("a tick with 600 units against one with 60", f"{ratio:.1f} times")
