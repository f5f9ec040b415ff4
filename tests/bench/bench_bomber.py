"""Bomber: four normal bots on classic, from generating each map to writing its result"""

from measure import build_folder, measure, report, ticks_of
from peers import compare, compare_timer

MATCHES = 3000
PLAY = "simbattle bomber --map classic --seed 1 --jobs 1"
NORMAL = f"{PLAY} {'--bot normal ' * 4} --matches {MATCHES}"
SEARCH = f"{PLAY} --bot search --bot arcade --matches 20"
TICKS_IN_A_STEP = 13


def main() -> None:
    ticks = ticks_of(NORMAL)
    steps = compare("one thread", NORMAL, ticks / TICKS_IN_A_STEP, "steps", "POMCPP")
    report("the same in ticks", f"{steps * TICKS_IN_A_STEP / 1e6:.1f} million ticks/s, "
                                f"{ticks / MATCHES:,.0f} to a match")
    engine = f"'{build_folder()}/tests/bench/bomber_engine'"
    compare_timer("the rules alone, on recorded inputs", engine, TICKS_IN_A_STEP, "steps",
                  "POMCPP_STEP")
    for work, command in (("with all fourteen power-ups", f"{NORMAL} --set item_set=all"),
                          ("the same with --events", f"{NORMAL} --set item_set=all --events"),
                          ("search against arcade", SEARCH)):
        run, = measure(command, runs=3)
        report(work, f"{ticks_of(command) / run.cpu:,.0f} ticks/s")
