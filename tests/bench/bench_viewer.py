"""The viewer: the page for an RTS match of 40 minutes"""

from pathlib import Path

from measure import measure, report, ticks_of

TICKS = 40 * 60 * 20

# Workers and buildings all but cannot die, so four armies fight on until time runs out.
MATCH = ("simbattle rts --map large --bot rush --bot balanced --bot expert --bot economy --seed 1 "
         "--set versus.time_limit_seconds=2400 --set tile_health=250 --set worker.health=5000 "
         "--set soldier.damage=1 --set soldier.health=40")


def main() -> None:
    assert ticks_of(f"{MATCH} --replay long.json") == TICKS
    [page] = measure("render long.json -o long.html", runs=1)
    report("making the page", f"{page.wall:.1f} s, {page.memory:.0f} MB of memory")
    report("its size", f"{Path('long.html').stat().st_size / 1e6:.1f} MB")
