"""Bomber: four normal bots on classic, from generating each map to writing its result"""

import json

from measure import measure, output_of, report

MATCHES = 3000
COMMAND = f"simbattle bomber --map classic {'--bot normal ' * 4} --matches {MATCHES} --seed 1"


def ticks_of(command: str) -> int:
    return sum(json.loads(line)["ticks"] for line in output_of(command).splitlines())


def main() -> None:
    ticks = ticks_of(COMMAND)
    one, two = measure(f"{COMMAND} --jobs 1", f"{COMMAND} --jobs 2")
    for work, run in (("one thread", one), ("two threads", two)):
        report(work, f"{ticks / run.wall / 1e6:.1f} million ticks/s, "
                     f"{MATCHES / run.wall:,.0f} matches/s")
    report("two threads against one", f"{one.wall / two.wall:.2f} times")
    report("mean length of a match", f"{ticks / MATCHES:,.0f} ticks")
    for name, flags in (("with all fourteen power-ups", "--set item_set=all"),
                        ("the same with --events", "--set item_set=all --events")):
        run, = measure(f"{COMMAND} {flags} --jobs 1", runs=3)
        report(f"{name}, one thread",
               f"{ticks_of(f'{COMMAND} {flags}') / run.cpu / 1e6:.1f} million ticks/s")
